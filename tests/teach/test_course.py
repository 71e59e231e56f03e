"""Every lesson and puzzle of the course. `-k dawn/focus-row` picks one."""

import re
from collections import Counter

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.checking import checked
from civwidgets.teach.lessons.referee import Referee

COURSE = cw.lessons()
LESSONS = [id for id, lesson in COURSE.items() if not lesson.difficulty]
PUZZLES = [id for id, lesson in COURSE.items() if lesson.difficulty]
# The largest share of all plays that may solve a puzzle.
LUCK = {"easy": 1 / 3, "medium": 1 / 10, "hard": 1 / 30}
MOST_POSITIONS = 20_000


def census(referee):
    """How many whole plays solve it, and how many there are, against the lesson's rivals."""
    wins = plays = positions = 0
    waiting = [referee.settled(referee.root)]
    while waiting:
        node, positions = waiting.pop(), positions + 1
        assert positions < MOST_POSITIONS, "too large to search"
        if verdict := referee.verdict(node):
            wins, plays = wins + verdict.solved, plays + 1
        else:
            waiting += [referee.settled(referee.after(node, move)) for move in node.legal]
    return wins, plays


@pytest.mark.parametrize("id", COURSE)
def test_it_starts_unsolved_and_its_solution_solves_it_and_cites_its_rules(id):
    data, lesson = COURSE[id], cw.lesson(id)
    game, cited = lesson.game, set()
    assert checked(data) == data
    for number, move in enumerate([*data.solution, None]):
        cited |= {game.why_not(it.move).rule for it in data.mistakes if it.after == number}
        if move:
            assert lesson.status.startswith("Not solved yet.")
            game.play(move)
    assert lesson.solved
    assert COURSE.solved == (id,)
    assert not set(lesson.rules) - cited - {entry.rule for entry in game.log}
    lesson.close()


@pytest.mark.parametrize("id", COURSE)
def test_it_is_short_and_whole(id):
    lesson = COURSE[id]
    sentences = len(re.findall(r"[.!?](?:\s|$)", lesson.text))
    assert 1 <= sentences <= 3
    assert len(lesson.text) <= 380
    assert len(lesson.task) <= 140
    assert len(lesson.title) <= 32
    assert all([lesson.task, lesson.success, lesson.hints, lesson.solution])
    assert lesson.rules or lesson.difficulty


@pytest.mark.parametrize("id", PUZZLES)
def test_a_puzzle_can_be_solved_and_most_plays_fail(id):
    wins, plays = census(Referee(COURSE[id]))
    assert 0 < wins <= plays * LUCK[COURSE[id].difficulty], f"{wins} of {plays} plays solve it"


@pytest.mark.parametrize("game", ["dawn", "classic"])
def test_the_lessons_teach_every_rule(game):
    taught = {rule for id in LESSONS if id.startswith(f"{game}/") for rule in COURSE[id].rules}
    assert not set(cw.rules(game)) - taught


def test_the_course_has_enough_of_each_kind():
    grades = Counter(COURSE[id].difficulty for id in PUZZLES)
    assert len(LESSONS) >= 45
    assert len(PUZZLES) >= 20
    assert min(grades[grade] for grade in LUCK) >= 4
