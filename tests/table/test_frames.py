"""What a frame holds, and how the modes follow one another."""

import json
from dataclasses import dataclass

import pytest
from civwidgets.table.panels.events import event_data

import civwidgets as cw
from civwidgets.core.content.problem import Problem
from civwidgets.core.engine.events import Gained, Removed
from civwidgets.table.controls import intent
from civwidgets.table.modes.lesson import LessonMode
from tests.table.games import ALL


def send(screen, do, **details):
    screen.carry_out(intent(do, **details))
    return json.loads(json.dumps(screen.frame()))


def labels(buttons):
    return [button["label"] for button in buttons]


def test_a_frame_marks_the_targets_and_gives_its_buttons_as_intents(screen_on):
    frame = send(screen_on(), "click", word="culture")
    assert "f3" in frame["map"]["marks"]["targets"]
    assert "f4" not in frame["map"]["marks"]["targets"]  # Rome's capital
    assert [move["intent"] for move in frame["prompt"]["moves"]] == [
        {"do": "play", "move": "done", "ply": 1}
    ]


def test_the_prompt_explains_the_tags_that_are_on_the_map(screen_on):
    frame = send(screen_on(), "click", word="military")
    assert frame["prompt"]["what"].endswith("its tag is your chance to win")
    assert frame["map"]["marks"]["odds"]["f6"].endswith("%")


def test_the_events_are_those_since_the_seat_last_chose(screen_on):
    screen = screen_on(bots="greedy")
    send(screen, "click", word="culture")
    before = len(screen.game.log)
    frame = send(screen, "play", move="done")
    since = screen.game.log[before:]
    assert {entry.seat for entry in since} >= {1}
    assert [line["text"] for line in frame["events"]] == [entry.text for entry in since]
    played = [line["event"] for line in frame["events"] if line["event"] and line["seat"] == 1]
    assert "Played" in played[0]["kinds"]  # Egypt's focus card


def test_any_event_becomes_data_without_its_template_or_its_cover():
    @dataclass(slots=True)
    class Razed(Removed):
        by: object
        loot: dict

    rule, card = cw.rules("dawn")["turn.steps"], cw.cards("dawn")["oracle"]
    cover = Gained(0, rule, "{who} gains something.", "something")
    event = Razed(0, rule, "{who} razes.", "city", "c2", 1, card, {"oil": (1, 2)}, cover=cover)
    assert json.loads(json.dumps(event_data(event))) == {
        **{"seat": 0, "rule": "turn.steps", "piece": "city", "space": "c2", "owner": 1},
        **{"by": "oracle", "loot": {"oil": [1, 2]}, "kinds": ["Razed", "Removed"], "hurts": [1]},
    }


@pytest.mark.parametrize(("name", "options"), [("dawn", {}), ("classic", ALL)])
def test_every_event_of_a_game_is_plain_data(name, options):
    game, bot = cw.Game(name, seed=2, **options), cw.bot("greedy", seed=0)
    while game.result is None:
        game.play(bot.choose(game))
    for entry in game.log:
        if entry.event:
            data = event_data(entry.event)
            assert json.loads(json.dumps(data)) == data
            assert (data["seat"], data["rule"]) == (entry.seat, entry.rule)


def test_costly_parts_are_made_only_while_they_are_open(screen_on):
    screen = screen_on()
    closed = screen.frame()
    assert (closed["hint"], closed["drawer"]["html"], "study" in closed) == (None, "", False)
    assert "Geneva" in send(screen, "toggle_drawer", page="board")["drawer"]["html"]
    assert labels(send(screen, "toggle_study")["study"]["rows"]) == ["Start"]


def test_each_mode_reads_a_click_in_its_own_way_and_gives_way_to_play(screen_on):
    screen = screen_on()
    game = screen.game
    send(screen, "click", word="military")
    assert send(screen, "toggle_arrows")["mode"] == "arrows"
    send(screen, "click", word="f4")
    assert send(screen, "click", word="f6")["map"]["marks"]["arrows"] == [["f4", "f6"]]
    assert send(screen, "play", move="attack f6")["mode"] == "play"

    assert send(screen, "choose_dice")["mode"] == "dice"
    send(screen, "click", word="roll 6")
    assert send(screen, "click", word="roll 1")["mode"] == "play"
    assert [entry.die for entry in game.log if entry.die][:2] == [6, 1]

    assert send(screen, "edit")["mode"] == "edit"
    ply = game.ply
    assert "No tool in hand" in send(screen, "click", word="f3")["notice"]["html"]
    assert (send(screen, "ask_to_discard")["mode"], game.ply) == ("play", ply)


def test_a_lesson_gives_nothing_away_counts_refusals_and_stops_when_decided(screen_on):
    screen, broken = screen_on(), []
    screen.playing = LessonMode(screen, lambda: screen.game.ply == 2, broken.append)
    assert send(screen, "click", word="culture")["move_box"]["example"] is None
    assert labels(send(screen, "click", word="b1")["notice"]["buttons"]) == []
    assert broken == ["culture.place"]
    assert send(screen, "click", word="f3")["map"]["marks"]["targets"] == []
    assert "This play is over" in send(screen, "play", move="done")["notice"]["html"]
    assert screen.game.ply == 2


def test_a_problem_rings_its_own_cells_and_not_the_words_in_its_sentence(screen_on, monkeypatch):
    screen = screen_on()
    problems = [Problem("Unlike f3, this is wrong.", ["f5"])]
    monkeypatch.setattr(type(screen.game.engine.rules), "problems", lambda *_: problems)
    assert send(screen, "edit")["map"]["marks"]["faulty"] == ["f5"]
