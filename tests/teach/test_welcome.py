from ipywidgets import Dropdown
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.bots.bot import strategy_of
from civwidgets.classic.options import Expansion
from civwidgets.table.shelf import home
from civwidgets.widgets.lessons import welcome as chooser_module
from tests.widgets import page
from tests.widgets.shells import find, press, table, visible


def choose(chooser, label, words):
    box = next(w for w in visible(chooser) if isinstance(w, Dropdown) and w.description == label)
    box.value = next(option for label, option in box.options if words in label)


def test_it_opens_the_first_lesson_that_is_not_solved():
    chooser, (first, second, *_) = cw.welcome(), cw.lessons("dawn").values()
    press(chooser, "Learn")
    for move in first.solution:
        chooser.game.play(move)
    press(chooser, "Menu")
    press(chooser, "Learn")
    assert find(chooser, "cw-lesson").id == second.id


def test_a_game_waits_while_you_look_at_the_lessons_and_closing_frees_it():
    before, chooser = len(_instances), cw.welcome()
    choose(chooser, "Game", "both expansions")
    choose(chooser, "Opponent", "Easy")
    press(chooser, "Play")
    game = chooser.game
    assert game.options["expansions"] == ("fame", "wisdom")
    assert "easy bot" in page.markup(table(chooser), "cw-players")
    press(chooser, "Menu")
    press(chooser, "All lessons")
    assert find(chooser, "cw-contents")
    press(chooser, "Menu")
    press(chooser, "Back to your game")
    assert chooser.game is game
    press(chooser, "Menu")
    press(chooser, "New game")
    assert chooser.game is not game
    chooser.close()
    assert len(_instances) == before


def test_an_earlier_game_opens_from_the_shelf_with_its_bot():
    board = cw.play("dawn", ["Japan", "France"], seed=1, bots="greedy")
    board.click("science")
    board.close()
    welcome = cw.welcome()
    press(welcome, "Earlier games")
    press(welcome, "Open")
    assert welcome.game.moves == board.game.moves
    assert "greedy bot" in page.markup(table(welcome), "cw-players")
    welcome.close()


def test_a_newcomer_meets_the_easiest_level_and_the_shelf_and_a_rematch_keep_it():
    welcome = cw.welcome()
    offered = [name for _, name in welcome._opponent.options]
    assert offered == [*(cw.bot("search", level=n).name for n in range(1, 6)), "friend"]
    press(welcome, "Play")
    table(welcome).click("science")
    moves = welcome.game.moves
    welcome.close()

    def level():
        assert "beginner bot" in page.text(table(welcome), "cw-players")
        return strategy_of(table(welcome).screen.host.bots[1]).limit.level

    welcome = cw.welcome()
    press(welcome, "Earlier games")
    press(welcome, "Open")
    assert (welcome.game.moves, level()) == (moves, 1)
    table(welcome).screen.send({"do": "rematch"})
    assert (welcome.game.moves, level()) == ((), 1)
    welcome.close()


def test_each_visitor_of_a_voila_has_progress_of_their_own(monkeypatch):
    monkeypatch.setenv("VOILA_BASE_URL", "/")

    def ticks(visitor, solve=False):
        monkeypatch.setattr(home, "_visitor", None)
        welcome = cw.welcome()
        welcome.children[-1]._handle_custom_msg({"visitor": visitor}, [])
        found = sum("✓" in label for label, _ in welcome._lesson.options)
        if solve:
            press(welcome, "Learn")
            welcome.game.play("focus science")
        welcome.close()
        return found

    assert [ticks("ada", solve=True), ticks("bob"), ticks("ada")] == [0, 0, 1]


def test_games_and_opponents_go_by_id_and_the_expansions_come_from_the_packs(monkeypatch):
    monkeypatch.setattr(chooser_module, "expansions", lambda: [Expansion("wisdom", "Other", {})])
    welcome = cw.welcome()
    games = {id: label for label, id in welcome._game.options}
    assert list(games) == ["dawn", "classic", "classic+wisdom"]
    assert games["classic+wisdom"].endswith("with Other")
    welcome._game.value, welcome._opponent.value = "classic+wisdom", "friend"
    press(welcome, "Play")
    assert welcome.game.options["expansions"] == ("wisdom",)
    assert table(welcome).screen.host.bots == {}
    welcome.close()
