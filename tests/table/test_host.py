"""The host, with no widgets."""

import json
import subprocess
import sys

import pytest

import civwidgets as cw
from civwidgets.table.controls import intent
from tests.widgets import page


def done_button(screen):
    (button,) = page.soup(screen.frame()["panels"]["bar"]).select(".cw-moves button")
    return json.loads(button["data-do"])


def test_a_move_whose_ply_is_past_is_dropped(screen_on):
    host = screen_on().host
    assert host.play(0, 0, "focus culture") == "focus culture"
    assert host.play(0, 1, "place f3") == "place f3"
    assert host.game.why_not("done") is None
    assert host.play(0, 1, "done") is None
    assert host.game.moves == ("focus culture", "place f3")


def test_a_second_press_does_not_play_the_next_round_too(screen_on):
    host = screen_on(bots="greedy").host
    host.play(0, 0, "focus science")
    moves = host.game.moves
    assert (host.game.to_move, host.game.why_not("focus science")) == (0, None)
    assert host.play(0, 0, "focus science") is None
    assert host.game.moves == moves


def test_a_frames_button_is_for_that_frames_ply_alone(screen_on):
    screen = screen_on()
    screen.game.play("focus culture")
    done = done_button(screen)
    screen.game.play("place f3")
    screen.send(done)
    assert (screen.game.ply, screen.frame()["notice"]) == (2, None)
    done = done_button(screen)
    screen.send(done)
    assert screen.game.moves[2] == "done"


def test_a_late_click_is_only_a_look_even_at_the_same_ply(screen_on):
    screen = screen_on()
    screen.game.play("focus military")
    aim = screen.frame()["aim"]
    screen.game.undo()
    screen.game.play("focus culture")
    screen.send(intent("click", word="f3", aim=aim))
    assert screen.game.moves == ("focus culture",)
    assert screen.frame()["marks"]["selected"] == "f3"


def test_a_seat_that_is_not_to_move_learns_only_whose_move_it_is(screen_on):
    host = screen_on().host
    refusals = [host.play(1, 0, move) for move in ("focus culture", "attack z9")]
    assert [refusal.reason for refusal in refusals] == ["This move is for Rome."] * 2
    assert host.game.ply == 0


def test_an_illegal_move_is_refused_with_its_rule(screen_on):
    host = screen_on().host
    host.play(0, 0, "focus culture")
    assert host.play(0, 1, "place b1").rule == "culture.place"
    assert host.game.ply == 1


def test_an_unknown_intent_is_refused_but_one_of_a_mode_that_has_ended_is_dropped(screen_on):
    screen = screen_on()
    screen.carry_out(intent("apply_draft"))
    with pytest.raises(cw.CivError, match="knows no intent 'dance'"):
        screen.carry_out(intent("dance"))


def test_a_table_and_a_lesson_are_played_with_no_jupyter_loaded():
    script = """
import sys
import civwidgets as cw
from civwidgets.table.modes.lesson import LessonMode
from civwidgets.table.screen import Screen
from civwidgets.teach.attempt import Attempt

attempt = Attempt(cw.lessons()["dawn/control-tokens"])
screen = Screen(attempt.game, attempt.rivals)
screen.playing = LessonMode(screen, lambda: bool(attempt.status), attempt.refused)
for word in ("culture", "c2", "c1"):
    screen.send({"do": "click", "word": word})
print(screen.frame()["layout"]["mode"], attempt.status.solved)
print({"ipywidgets", "ipycanvas", "anywidget", "traitlets", "IPython"} & {*sys.modules})
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout.splitlines() == ["lesson True", "set()"], said.stderr
