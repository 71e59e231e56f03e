"""Running a cell again frees what it showed before, and a program that holds that loses nothing."""

import gc
import weakref
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets import VBox
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.widgets import dock, notebook, replacing
from tests.widgets import page, shells

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a cell that shows these things. Gives the widgets of its output."""
    kernel = SimpleNamespace(execution_count=0)
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(notebook, "_shell", lambda: kernel)
    monkeypatch.setattr(replacing, "_shown", {})
    before = set(_instances)

    def run(*things, cell="first"):
        kernel.execution_count += 1
        kernel.parent_header = {"metadata": {"cellId": cell}}
        return [_instances[DisplayFormatter().format(it)[0][WIDGET]["model_id"]] for it in things]

    yield run
    for id in set(_instances) - before:
        if id in _instances:
            _instances[id].close()


def table():
    return cw.play("dawn", ["Rome", "Egypt"], seed=1, bots="greedy")


def lesson():
    return cw.lesson("dawn/focus-row")


def welcome_with_a_game_and_a_lesson():
    welcome = cw.welcome()
    for label in ("Play", "Home", "All lessons", "Start"):
        shells.press(welcome, label)
    return welcome


def review():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus science")
    return cw.review(game)


def is_live(widget):
    """Whether a page could show it: it is open, and so is every widget that it names."""
    if widget.comm is None:
        return False
    named = [*getattr(widget, "children", ()), *filter(None, [getattr(widget, "layout", None)])]
    return widget.model_id in _instances and all(map(is_live, named))


KINDS = [table, lesson, lambda: cw.lessons("dawn"), welcome_with_a_game_and_a_lesson, review]


@pytest.mark.parametrize("make", KINDS)
def test_what_is_replaced_frees_its_widgets_and_is_collected(run, make):
    gone = weakref.ref(run(make())[0])
    count = len(_instances)
    (new,) = run(make())
    assert len(_instances) == count
    assert is_live(new)
    gc.collect()
    assert gone() is None


@pytest.mark.parametrize("make", KINDS)
def test_what_was_replaced_comes_back_when_it_is_shown_again(run, make):
    (old,) = run(make())
    run(table())
    assert not is_live(old)
    assert run(old, cell="second") == [old]
    assert is_live(old)


@pytest.mark.parametrize("make", [table, lesson])
def test_it_comes_back_inside_a_box_too(run, make):
    (old,) = run(make())
    run(table())
    assert is_live(VBox([old]))


@pytest.mark.parametrize("make", [table, lesson])
def test_it_stays_awake_in_a_box_that_already_held_it(run, make):
    (old,) = run(make())
    box = VBox([old])
    run(table())
    assert old.comm is not None
    assert is_live(box)


def test_a_replaced_table_still_works_from_cells_and_shows_that_afterwards(run):
    (old,), plies, clicks = run(table()), [], []
    old.observe(lambda change: plies.append(change.new), "ply")
    old.on_click(clicks.append)
    run(table())
    count = len(_instances)
    old.click("science")
    old.click("f4")
    assert (old.game.to_move, old.game.state.round) == (0, 2)  # its bot has replied
    assert (plies[-1], old.selected, clicks) == (old.game.ply, "f4", ["f4"])
    assert [it.moves for it in cw.shelf()] == [old.game.ply]
    assert len(_instances) == count
    run(old)
    assert page.find(old, "cw-history").input["value"] == str(old.game.ply)
    page.click_map(old, "f3")
    assert clicks == ["f4", "f3"]


def test_a_replaced_lesson_is_still_solved_from_cells_and_shows_that_afterwards(run):
    (old,) = run(lesson())
    run(lesson())
    count = len(_instances)
    old.game.play("focus culture")
    old.retry()
    old.board.click("science")
    assert old.solved
    assert cw.lessons().solved == ("dawn/focus-row",)
    assert len(_instances) == count
    run(old)
    assert is_live(old)
    assert "Solved" in shells.text(old)
    shells.press(old, "Next")
    assert is_live(old)


def test_a_game_that_waited_behind_a_replaced_welcome_page_comes_back(run):
    (old,) = run(welcome_with_a_game_and_a_lesson())
    run(table())
    run(old)
    shells.press(old, "All lessons")
    shells.press(old, "Home")
    shells.press(old, "Back to your game")
    assert is_live(shells.table(old))


def test_all_that_one_run_shows_stays_and_so_does_what_is_shown_again(run):
    first, second = run(table(), table())
    assert is_live(first)
    run(second)
    assert (is_live(first), is_live(second)) == (False, True)


def test_a_table_stays_while_another_cell_shows_it(run):
    (board,) = run(table())
    run(board, cell="second")
    run(table())
    assert is_live(board)
    run(table(), cell="second")
    assert not is_live(board)


@pytest.mark.parametrize("order", [("first", "second"), ("second", "first")])
def test_a_lessons_table_stays_while_either_it_or_the_lesson_is_shown(run, order):
    (shown,) = run(lesson())
    run(shown.board, cell="second")
    run(table(), cell=order[0])
    assert is_live(shown.board)
    run(table(), cell=order[1])
    assert not is_live(shown.board)


def test_a_docked_table_stays(run, monkeypatch):
    monkeypatch.setattr(dock, "display", lambda board: None)
    (board,) = run(table())
    board.dock()
    run(table())
    assert is_live(board)


@pytest.mark.parametrize("make", [table, lesson])
def test_one_that_was_replaced_can_be_closed_for_good(run, make):
    (old,) = run(make())
    run(table())
    count = len(_instances)
    old.close()
    with pytest.raises(cw.CivError, match="closed"):
        getattr(old, "board", old).click("science")
    assert len(_instances) == count
