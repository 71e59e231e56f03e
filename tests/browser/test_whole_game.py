"""Whole games by pointer, and a turn of each game by keys alone and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.stranger import Stranger
from tests.browser.table import Table

CELL = """
import civwidgets as cw
board = cw.play({!r}, ["Rome", "Egypt"], seed=1, bots={{"Egypt": "greedy"}}, pace=0)
board
"""
OWN_VERBS = "sorted({it.move.verb for it in board.game.engine.node.path() if it.seat == 0})"
GAMES = {"dawn": {"focus", "place", "build", "send"}, "classic": {"build", "move", "research"}}


@pytest.fixture(scope="module")
def lab():
    with open_lab([""], run=False, has_touch=True, reduced_motion="reduce") as lab:
        yield lab
        assert lab.errors == []


def table_of(lab, game, **options):
    lab.forget()
    lab.set_cells([CELL.format(game)])
    lab.run_all()
    return Table(lab, **options).bring_into_view()


def in_round(table, number):
    clock = table.root.locator(".cw-clock b").first
    return lambda: clock.inner_text().split()[-1] == str(number)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_pointer_ends_on_its_result_and_a_rematch(lab, game):
    table = table_of(lab, game)
    Stranger(table).play_until()
    ending = table.root.locator(".cw-ending")
    winner = table.ask("board.game.players[board.game.result.winners[0]].name")
    expect(ending.get_by_role("heading")).to_contain_text(winner)
    expect(ending.locator(".cw-standing")).to_have_count(2)
    assert GAMES[game] <= set(table.ask(OWN_VERBS))

    ending.get_by_role("button", name="Rematch").click()
    expect(ending).to_have_count(0)
    assert table.ask("[board.game.result, board.game.players[0].name]") == [None, "Rome"]


@pytest.mark.parametrize("game", GAMES)
def test_turns_by_keys_alone(lab, game):
    table, keys = table_of(lab, game), lab.page.keyboard
    stranger, done = Stranger(table), in_round(table, 3)
    lab.page.locator(".jp-Cell").first.focus()
    inside = "root => root.contains(document.activeElement)"
    while not table.root.evaluate(inside):
        keys.press("Tab")
    while not done():
        assert stranger.clicks < 80
        for _ in range(stranger.rng.randint(1, 4)):
            keys.press("n")
        keys.press("Enter")
        stranger.clicks += 1
        stranger.in_sight()
    assert len(table.ask(OWN_VERBS)) >= 2


@pytest.mark.parametrize("game", GAMES)
def test_turns_by_touch_on_a_phone(lab, game):
    lab.page.set_viewport_size({"width": 390, "height": 844})
    try:
        if lab.page.locator(".jp-FileBrowser").is_visible():
            lab.command("application:toggle-left-area")
        table = table_of(lab, game, touch=True)
        assert table.root.evaluate("e => e.scrollWidth <= e.clientWidth")
        Stranger(table).play_until(in_round(table, 3), most=80)
        assert len(table.ask(OWN_VERBS)) >= 2
    finally:
        lab.page.set_viewport_size({"width": 1366, "height": 768})
