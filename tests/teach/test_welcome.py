import os

from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.bots.bot import strategy_of
from civwidgets.classic.options import Expansion
from civwidgets.core import home
from civwidgets.teach.progress import learners
from civwidgets.teach.welcome import new_game
from tests.widgets import page
from tests.widgets.shells import buttons, find, markup, press, table, text


def presses(welcome, *labels):
    for label in labels:
        press(welcome, label)


def heading(welcome):
    return page.soup(markup(welcome, "cw-learning")).h2.text


def an_hour_passes():
    for path in home.folder().rglob("*"):
        os.utime(path, (path.stat().st_mtime - 3600,) * 2)


def test_a_newcomer_starts_and_continue_is_the_lesson_that_they_left_or_the_next():
    welcome, (first, second, third, *_) = cw.welcome(), cw.lessons("dawn").values()
    assert "Continue" not in buttons(welcome)
    press(welcome, "Start learning")
    for move in first.solution:
        welcome.game.play(move)
    press(welcome, "Home")
    assert heading(welcome) == second.title
    presses(welcome, "Continue", "Skip lesson")
    welcome.close()

    welcome = cw.welcome()
    press(welcome, "Continue")
    assert find(welcome, "cw-lesson").id == third.id
    welcome.close()


def test_lessons_that_were_solved_in_a_notebook_are_gone_on_from():
    ids = list(cw.lessons("classic"))
    lesson = cw.lesson(ids[1])
    for move in cw.lessons()[ids[1]].solution:
        lesson.game.play(move)
    assert heading(cw.welcome()) == cw.lessons()[ids[2]].title


def test_continue_is_whatever_came_last_but_not_a_cells_game_or_an_earlier_learners():
    welcome, lesson = cw.welcome(), cw.lessons()["dawn/focus-row"].title
    presses(welcome, "Start learning", "Home")
    an_hour_passes()
    by_cells = cw.play("dawn", seed=1)
    by_cells.game.play("focus science")
    by_cells.close()
    assert heading(cw.welcome()) == lesson

    press(welcome, "Play")
    page.type_move(table(welcome), "focus science")
    game = welcome.game
    presses(welcome, "Home", "Continue")
    assert welcome.game is game
    press(welcome, "Home")
    assert f"Or go back to: {lesson}" in buttons(welcome)
    learners.switch("Ada")
    an_hour_passes()
    learners.switch("Bob")
    assert "Continue" not in buttons(welcome)
    welcome.close()


def test_a_lesson_that_was_never_opened_is_not_one_to_go_back_to():
    welcome, (first, second, *_) = cw.welcome(), cw.lessons("dawn").values()
    press(welcome, "Start learning")
    for move in first.solution:
        welcome.game.play(move)
    press(welcome, "Home")
    an_hour_passes()
    press(welcome, "Play")
    page.type_move(table(welcome), "focus science")
    press(welcome, "Home")
    assert [it for it in buttons(welcome) if it.startswith("Or ")] == [
        f"Or the next lesson: {second.title}"
    ]
    welcome.close()


def test_continue_goes_on_with_a_guided_game_and_its_guide():
    welcome = cw.welcome()
    press(welcome, "Guided first game")
    page.type_move(table(welcome), welcome.game.legal_actions()[0])
    moves = welcome.game.moves
    welcome.close()
    welcome = cw.welcome()
    assert "Your guided game" in buttons(welcome)
    assert heading(welcome) == "Your guided game of The Board Game"
    press(welcome, "Continue")
    assert find(welcome, "cw-guided-table").game.moves == moves != ()
    welcome.close()


def test_a_game_waits_while_you_look_at_the_lessons_and_closing_frees_it():
    before, chooser = len(_instances), cw.welcome()
    presses(chooser, "The Board Game", "Wisdom", "Fame", "Easy", "Play")
    game = chooser.game
    assert game.options["expansions"] == ("fame", "wisdom")
    assert "easy bot" in page.markup(table(chooser), "cw-players")
    presses(chooser, "Home", "All lessons")
    assert find(chooser, "cw-contents")
    presses(chooser, "Home", "Back to your game")
    assert chooser.game is game
    presses(chooser, "Home", "New game")
    assert chooser.game is not game
    chooser.close()
    assert len(_instances) == before


def test_an_earlier_game_opens_from_the_shelf_with_its_bot():
    board = cw.play("dawn", ["Japan", "France"], seed=1, bots="greedy")
    board.click("science")
    board.close()
    welcome = cw.welcome()
    presses(welcome, "Earlier games", "Open")
    assert welcome.game.moves == board.game.moves
    assert "greedy bot" in page.markup(table(welcome), "cw-players")
    welcome.close()


def test_a_newcomer_meets_the_easiest_level_and_the_shelf_and_a_rematch_keep_it():
    welcome = cw.welcome()
    assert [*new_game.OPPONENTS] == [
        *(cw.bot("search", level=n).name for n in range(1, 6)),
        "friend",
    ]
    press(welcome, "Play")
    table(welcome).click("science")
    moves = welcome.game.moves
    welcome.close()

    def level():
        assert "beginner bot" in page.text(table(welcome), "cw-players")
        return strategy_of(table(welcome).screen.host.bots[1]).limit.level

    welcome = cw.welcome()
    presses(welcome, "Earlier games", "Open")
    assert (welcome.game.moves, level()) == (moves, 1)
    table(welcome).screen.send({"do": "rematch"})
    assert (welcome.game.moves, level()) == ((), 1)
    welcome.close()


def test_each_visitor_of_a_voila_has_progress_of_their_own(monkeypatch):
    monkeypatch.setenv("VOILA_BASE_URL", "/")

    def has_begun(visitor, solve=False):
        monkeypatch.setattr(home, "_visitor", None)
        welcome = cw.welcome()
        find(welcome, "cw-keeper")._handle_custom_msg({"visitor": visitor}, [])
        found = "1 of" in text(welcome, "cw-learning")
        if solve:
            press(welcome, "Start learning")
            welcome.game.play("focus science")
        welcome.close()
        return found

    assert [has_begun("ada", solve=True), has_begun("bob"), has_begun("ada")] == [
        False,
        False,
        True,
    ]


def test_the_expansions_come_from_the_packs_and_a_friend_needs_no_bot(monkeypatch):
    monkeypatch.setattr(new_game, "expansions", lambda: [Expansion("wisdom", "Other", {})])
    welcome = cw.welcome()
    assert "Other" not in buttons(welcome)
    presses(welcome, "The Board Game", "Other", "A friend", "Play")
    assert welcome.game.options["expansions"] == ("wisdom",)
    assert table(welcome).screen.host.bots == {}
    welcome.close()
