"""What a frame holds, and how the modes follow one another."""

import json

from civwidgets.core.content.problem import Problem
from civwidgets.table.controls import intent
from civwidgets.table.modes.lesson import LessonMode
from tests.widgets.page import soup, words_of


def send(screen, do, **details):
    screen.carry_out(intent(do, **details))
    frame = screen.frame()
    del frame["scene"]  # which is for the canvas
    return json.loads(json.dumps(frame))


def mode(frame):
    return frame["layout"]["mode"]


def test_a_frame_marks_the_targets_and_gives_its_buttons_as_intents(screen_on):
    frame = send(screen_on(), "click", word="culture")
    assert "f3" in frame["marks"]["targets"]
    assert "f4" not in frame["marks"]["targets"]  # Rome's capital
    buttons = soup(frame["panels"]["bar"]).select(".cw-moves button")
    assert [json.loads(it["data-do"]) for it in buttons] == [
        {"do": "play", "move": "done", "ply": 1}
    ]


def test_a_targets_preview_explains_its_tag(screen_on):
    frame = send(screen_on(), "click", word="military")
    tag = frame["marks"]["tags"]["f6"]
    assert tag.endswith("%")
    assert words_of(frame["previews"]["f6"]["body"]).startswith(f"{tag} to win")


def test_costly_parts_are_made_only_while_they_are_open(screen_on):
    screen = screen_on()
    closed = screen.frame()["panels"]
    assert "page" not in closed
    assert not soup(closed["side"]).select(".cw-hint, .cw-study, .cw-review")
    assert "Geneva" in send(screen, "toggle_page", page="board")["panels"]["page"]
    assert (
        soup(send(screen, "toggle_study")["panels"]["side"]).select(".cw-tree")[0].text == "Start"
    )


def test_each_mode_reads_a_click_in_its_own_way_and_gives_way_to_play(screen_on):
    screen = screen_on()
    game = screen.game
    send(screen, "click", word="military")
    assert mode(send(screen, "toggle_arrows")) == "arrows"
    send(screen, "click", word="f4")
    send(screen, "click", word="f6")
    assert game.arrows == (("f4", "f6"),)
    assert mode(send(screen, "play", move="attack f6")) == "play"

    assert mode(send(screen, "choose_dice")) == "dice"
    send(screen, "click", word="roll 6")
    assert mode(send(screen, "click", word="roll 1")) == "play"
    assert [entry.die for entry in game.log if entry.die][:2] == [6, 1]

    assert mode(send(screen, "edit")) == "edit"
    ply = game.ply
    assert "No tool in hand" in send(screen, "click", word="f3")["notice"]["html"]
    assert (mode(send(screen, "ask_to_discard")), game.ply) == ("play", ply)


def test_a_lesson_gives_nothing_away_counts_refusals_and_stops_when_decided(screen_on):
    screen, broken = screen_on(), []
    screen.playing = LessonMode(screen, lambda: screen.game.ply == 2, broken.append)
    send(screen, "click", word="culture")
    moves = soup(send(screen, "toggle_page", page="moves")["panels"]["page"])
    assert moves.input["placeholder"] == "Type a move"  # with no example
    notice = send(screen, "click", word="b1")["notice"]["html"]
    assert ("Not there" in notice, "Learn this rule" in notice) == (True, False)
    assert broken == ["culture.place"]
    assert send(screen, "click", word="f3")["marks"]["targets"] == []
    assert "This play is over" in send(screen, "play", move="done")["notice"]["html"]
    assert screen.game.ply == 2


def test_a_problem_rings_its_own_cells_and_not_the_words_in_its_sentence(screen_on, monkeypatch):
    screen = screen_on()
    problems = [Problem("Unlike f3, this is wrong.", ["f5"])]
    monkeypatch.setattr(type(screen.game.engine.rules), "problems", lambda *_: problems)
    assert send(screen, "edit")["marks"]["faulty"] == ["f5"]
