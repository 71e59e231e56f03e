"""The hand that points at a lesson's next click."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

import civwidgets as cw
from civwidgets.table.controls import intent
from civwidgets.teach.course import LessonSet
from civwidgets.teach.table.screen import LessonScreen, Ways
from tests.teach.scenes import oil, play
from tests.widgets import page

COURSE = cw.lessons()


def pointer(lesson):
    return page.marks(lesson.board)["pointer"]


def pointed_at(frame):
    """What a click there sends. The page must have the thing, with no battle lying over it."""
    wanted, panels = frame["marks"]["pointer"], frame["panels"]
    covered = 'class="cw-cover"' in panels.get("stage", "")
    if wanted.get("word") in frame["geometry"]["centres"] and not covered:
        return wanted
    places = ("bar", "stage", "foot") if covered else panels
    shown = "".join(panels.get(it, "") for it in places) + (frame["notice"] or {}).get("html", "")
    sent = [json.loads(unescape(it)) for it in re.findall('data-do="(.*?)"', shown)]
    sent += [intent("click", word=it) for it in re.findall('data-word="(.*?)"', shown)]
    return next(it for it in sent if wanted.items() <= it.items())


@pytest.mark.parametrize("id", COURSE)
def test_clicking_only_what_is_pointed_at_solves_it(id):
    lesson = replace(COURSE[id], point=True, difficulty=None)
    screen = LessonScreen(LessonSet("One", [lesson]), lesson, Ways(print))
    for _ in range(60):
        if screen.solved:
            break
        screen.send(pointed_at(screen.frame()))
        assert not screen.notice or screen.notice.tone not in ("wrong", "error"), screen.notice
    assert screen.solved
    assert screen.frame()["marks"]["pointer"] is None
    screen.close()


def test_it_follows_another_order_of_the_same_moves_and_stops_off_the_line():
    goal = ["you.resources has oil", "you.resources has marble"]
    lesson = oil(point=True, goal=goal, solution=["focus culture", "place b1", "place b3"])
    assert pointer(lesson) == intent("click", word="culture")
    play(lesson, "focus culture", "place b3")
    assert pointer(lesson) == intent("click", word="b1")
    slow = oil(
        point=True, within="2 rounds", solution=["focus science", "focus culture", "place b1"]
    )
    play(slow, "focus military")
    assert not slow.attempt.status
    assert pointer(slow) is None


def test_after_a_wrong_pick_it_points_at_the_way_back():
    lesson = cw.lessons([replace(COURSE["classic/buildings"], point=True)]).open()
    for word in ("b2", "b2 army"):
        page.send(lesson.board, intent("click", word=word))
    assert pointer(lesson) == intent("unpick")
    page.send(lesson.board, pointer(lesson))
    assert pointer(lesson) == intent("click", word="b2")


def test_a_puzzle_a_hidden_set_and_a_lesson_that_does_not_ask_have_none(tmp_path):
    assert pointer(oil()) is None
    assert pointer(oil(point=True, difficulty="easy")) is None
    assert pointer(cw.lesson("dawn/control-tokens"))
    cw.lessons(["dawn/control-tokens"]).save(tmp_path / "set.json", hide_answers=True)
    assert pointer(cw.lessons(tmp_path / "set.json").open()) is None
    assert pointer(cw.lesson("dawn/control-tokens")) is None
