"""The 2010 game's table drops no choice in silence, and its numbers can be believed."""

from contextlib import closing
from itertools import pairwise

import pytest

import civwidgets as cw
from civwidgets.draw.classic.scene import scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Line
from tests.widgets import classic_tables, page
from tests.widgets.classic_tables import by_hand, stage


@pytest.fixture
def table(play):
    def table(*arguments, **options):
        board = classic_tables.table(play, *arguments, **options)
        board.screen.side.do_trust()
        page.send(board, {"do": "sit", "seat": 0})
        return board

    return table


def opener(view, moves, rng):
    wanted = ("deploy", "done", "pass")
    return next((move for verb in wanted for move in moves if move.verb == verb), moves[-1])


def click(board, *words):
    for word in words:
        page.send(board, {"do": "click", "word": word, "aim": page.parts(board)["aim"]})


@pytest.fixture
def battle():
    """Rome, with Metalworking, iron and Code of Laws, faces a Spearman 2 on front 1."""
    game = cw.Game("classic", ["Rome", "China"], seed=1, map=classic_tables.MAP.format(third="G"))
    with game.edit() as position:
        rome, china = position.players
        rome.techs, rome.resources = ["code-of-laws", "metalworking"], {"iron": 1}
        rome.units = ["weak-artillery", "strong-mounted", "strong-infantry"]
        china.units = ["average-infantry", "average-infantry"]
        china.trade, china.markers = 5, ["village-iron"]
        position.place("Rome", "army", "d4")
        position.place("China", "army", "e4")
        position.begin("move", "Rome")
    with closing(cw.Board(game, {"China": opener}, pace=0, autosave=False)) as board:
        by_hand(board, "move d4 e4")
        yield board


def iron(board):
    return board.game.players["Rome"].resources["iron"]


def test_a_click_on_a_unit_asks_about_the_ability_that_was_picked_and_then_goes_on(battle):
    click(battle, "metalworking")
    assert "Spend iron" in page.buttons(battle, "cw-options")
    click(battle, "weak-artillery")
    assert "Use Metalworking first?" in page.text(battle, "cw-notice")
    assert page.parts(battle)["notice"]["beside"] == "weak-artillery"
    page.press(battle, "Spend iron", "cw-notice")
    click(battle, "1")
    assert iron(battle) == 0
    assert "Your Archer 4 trumped" in stage(battle)


def test_no_run_of_clicks_plays_a_unit_past_a_picked_ability_until_it_is_declined(battle):
    ply = battle.game.ply
    click(battle, "metalworking", "weak-artillery", "1", "weak-artillery")
    assert battle.game.ply == ply
    page.press(battle, "Go on without it")
    assert "wounded units" not in stage(battle)
    click(battle, "1")
    assert iron(battle) == 1
    assert "strength 4 (wounded units score in full)" in stage(battle)


def test_a_card_is_asked_about_on_the_map_too(table):
    held = {"silk": 1, "wheat": 1, "iron": 1}
    board = table("city", {"techs": ["code-of-laws", "pottery"], "resources": held})
    click(board, "pottery", "b2")
    assert "Use Pottery first?" in page.text(board, "cw-notice")
    page.press(board, "Go on without it")
    assert "Capital on b2" in page.text(board, "cw-at-choices")


def test_a_rivals_hand_is_secret_but_the_types_that_it_came_from_are_not(battle):
    assert "1 unit in hand unseen, out of 1 infantry" in page.text(battle, "cw-far")


def test_spoils_have_a_cards_coin_and_loot_says_what_it_is(battle):
    while battle.game.state.battle:
        by_hand(battle, opener(None, battle.game.legal_actions(), None))
    assert "coin with Code of Laws" in page.text(battle, "cw-reckoning")
    page.press(battle, "Continue")
    assert "Choose one prize." in page.text(battle, "cw-prompt")
    assert "Take a village marker" in page.buttons(battle, "cw-prizes")


def test_who_goes_is_asked_beside_the_square_and_can_be_cancelled(table):
    board = table("move", figures=[("Rome", "army", "a4"), ("Rome", "scout", "a4")])
    ply = board.game.ply
    click(board, "a4", "b4")
    assert page.find(board, "cw-at-choices").select_one("[data-near]")["data-near"] == "b4 a4"
    page.press(board, "Cancel", "cw-at-choices")
    assert board.game.ply == ply


def test_a_second_limited_building_is_offered_only_as_a_replacement(table):
    rome = {"techs": ["code-of-laws", "currency"], "trade": 20}
    board = table("city", rome, figures=[("Rome", "barracks", "a1")])
    click(board, "b2")
    replacing = [row for row in page.buttons(board, "cw-city") if "Replaces your Barracks" in row]
    assert [row.split()[0] for row in replacing] == ["Market"]
    click(board, "b2 market")
    assert "It can only replace your Barracks." in page.text(board, "cw-prompt")


def test_a_citys_numbers_name_the_scout_that_gathers_for_it(table):
    board = table("city", figures=[("Rome", "scout", "d1")])
    click(board, "b2")
    assert "The scout on d1 gathers" in page.markup(board, "cw-totals")


def test_a_great_person_says_what_it_gives_and_what_the_reserve_is(table):
    board = table("city", {"culture_level": 2, "culture": 3})
    board.game.play("advance", chance=["builder"])
    told = page.text(board, "cw-site")
    assert "2 production" in told
    assert "1 coin" in told
    assert "In reserve it gives nothing" in told


def test_the_trade_kept_by_research_counts_a_coin_on_the_new_tech(table):
    board = table("research", {"techs": ["code-of-laws", "pottery"], "trade": 14})
    assert "14 → 0 or 1 trade" in page.text(board, "cw-bill")
    assert "With Civil Service, 1." in page.text(board, "cw-bill")
    click(board, "civil-service")
    assert "14 → 1 trade" in page.text(board, "cw-bill")


@pytest.mark.parametrize(
    ("rome", "victory", "counted"),
    [({}, "economic", "coins"), ({"culture_level": 20, "culture": 9}, "culture", "culture")],
)
def test_the_bar_and_the_clock_are_of_one_victory(table, rome, victory, counted):
    board = table("city", {"government": "democracy", "trade": 6, **rome})
    turns = cw.forecast(board.game).turns["Rome"][victory]
    assert page.text(board, "cw-forecast").startswith(f"~{turns} turn")
    assert page.text(board, "cw-race").endswith(counted)
    assert page.find(board, "cw-player").select('[aria-label="techs victory"]')


def test_a_trail_follows_the_steps_that_were_taken(table):
    game = table("move", figures=[("Rome", "army", "d4")]).game
    before = len(game.log)
    game.play("move d4 e3")
    picture = scene(game.engine.node.state, Marks(recent=list(game.log)[before:]))
    (trail,) = [it.points for it in picture.pieces if isinstance(it, Line) and len(it.points) == 3]
    assert [picture.cell_at(*trail[0]), picture.cell_at(*trail[-1])] == ["d4", "e3"]
    assert all(x == next_x or y == next_y for (x, y), (next_x, next_y) in pairwise(trail))
