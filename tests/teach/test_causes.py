"""A dead end says what happened, and what is left undone."""

from dataclasses import replace

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.hiding import hidden
from civwidgets.teach.lessons.lesson import DeadEnd, Step, fingerprint_of
from civwidgets.teach.lessons.referee import Referee

COURSE = cw.lessons()


def bare(id, **fields):
    """One of the course's, as a teacher might write it: with no words for what can go wrong."""
    return replace(COURSE[id], **{"dead_ends": (), "causes": (), "steps": (), **fields})


def told(lesson, *moves):
    referee = Referee(lesson)
    status = referee.status(referee.replay(moves))
    return status and status.text


@pytest.mark.parametrize(
    ("id", "moves", "words"),
    [
        (
            "dawn/focus-row",
            ["focus military"],
            "You played Masonry. That was your one card for the turn. "
            "You have 14 points on the tech dial, and the goal is 18.",
        ),
        (
            "dawn/control-tokens",
            ["focus culture", "place c2", "done"],
            "You ended your turn. You have no oil.",
        ),
        (
            "classic/produce",
            ["build infantry b2"],
            "You trained an infantry unit. That used the city's action. You have no army.",
        ),
        ("classic/move", ["done"], "You ended the Move phase. You have no army on c2."),
        ("classic/loot", ["move c2 d3", "done"], "You chose “Take nothing”. You have no silk."),
        ("classic/responses", ["pass"], "You passed. There is no Barracks on c2."),
        (
            "classic/pyramid",
            ["research nothing"],
            "You skipped research. There is no Aqueduct on c2.",
        ),
        (  # 6 + 6 + 7 against a capital's 12, walls' 4 and a Spearman 3
            "classic/military-victory",
            ["move d2 f2", "deploy strong-aircraft", *["deploy average-aircraft"] * 2],
            "You lost the fight for f2, by 19 to 19 (units 3, capital 12, walls 4). "
            "The defender wins a tie. You have not won the game.",
        ),
    ],
)
def test_it_names_the_cause_and_the_part_of_the_goal(id, moves, words):
    assert told(bare(id), *moves) == words


def test_a_lost_attack_gives_both_sums():
    lesson = bare("dawn/close-fight", chance={"combat": [1, 6]}, solution=())
    words = told(lesson, "focus military", "attack c2", "done", "done")
    assert words.startswith(
        "You lost the fight for c2, by 4 (die 1, slot 3) to 10 (die 6, forest 3"
    )


def test_a_step_with_no_tick_stands_for_the_goal():
    steps = (Step("Take the marble", "you.resources has marble"), Step("Take the oil"))
    words = told(bare("dawn/control-tokens", steps=steps), "focus culture", "place c2", "done")
    assert words == "You ended your turn. That leaves “Take the oil” undone."


def test_a_cause_words_a_dead_end_but_makes_none_and_keeps_the_fingerprint():
    plain = bare("dawn/control-tokens")
    worded = replace(plain, causes=(DeadEnd("played focus culture", "Use both tokens."),))
    assert fingerprint_of(worded) == fingerprint_of(plain)
    assert told(worded, "focus culture", "place c2") is None
    assert told(worded, "focus culture", "place c2", "done") == "Use both tokens."


def test_a_hidden_lesson_does_not_name_a_goal_that_is_its_answer():
    moves = "found e2", "adopt rationalism"
    assert "Organized Religion" in told(bare("classic/policies"), *moves)
    words = told(hidden(COURSE["classic/policies"]), *moves)
    assert words == "You adopted Rationalism. This play does not lead to the goal."


@pytest.mark.parametrize("goal", ["Rome.units lacks weak-infantry", "cited battle.raze"])
def test_it_tells_no_secret_of_a_rivals_and_no_raw_test(goal):
    words = told(bare("classic/attack-a-city", goal=(goal,)), "done")
    assert words == "You ended the Move phase. That leaves the task undone."
