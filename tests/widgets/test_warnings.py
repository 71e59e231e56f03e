"""A click that would cost the viewer something of their own says what, and asks."""

import random
from collections import Counter

import pytest

import civwidgets as cw
from civwidgets.table.choosing.choices import Choices
from tests.table.games import ALL, wander
from tests.widgets import classic_tables, page

OWN_ARMY, OWN_TEMPLE = ("Rome", "army", "a4"), ("Rome", "temple", "a1")
RIVALS = [("Rome", "army", "d2"), ("China", "barracks", "e2")]


@pytest.fixture
def table(play):
    def table(*arguments, **options):
        board = classic_tables.table(play, *arguments, bots="random", **options)
        with board.game.edit() as position:
            position.remove("walls", "f2")  # or Sabotage would always have them to aim at
        return board

    return table


def choose(board, move):
    """Press the move's button, and give the question that it brings, if any."""
    page.send(board, {"do": "play", "move": move, "ply": board.game.ply})
    return page.words_of(page.document(board).select_one(".cw-notice [role=alert]"))


@pytest.mark.parametrize(
    ("phase", "rome", "figures", "move", "harm"),
    [
        (
            *("move", {"hand": ["defection"]}, [OWN_ARMY], "play defection"),
            "Defection would destroy your army on a4.",
        ),
        (
            *("start", {"hand": ["sabotage"]}, [OWN_TEMPLE], "play sabotage"),
            "Sabotage would destroy your Temple on a1.",
        ),
        (
            *("start", {"hand": ["sabotage"]}, [OWN_TEMPLE, ("Rome", "library", "c3")]),
            "play sabotage",
            "Whatever you chose next, Sabotage would destroy your Temple on a1 "
            "or your Library on c3.",
        ),
        (
            *("start", {"reserve": ["artist"]}, [OWN_TEMPLE], "place artist a1"),
            "This would replace your Temple on a1.",
        ),
        (
            *("city", {}, [("Rome", "artist", "a3")], "build trading-post a3"),
            "This would unseat your Artist on a3.",
        ),
    ],
)
def test_a_loss_is_named_and_waits_for_a_yes(table, phase, rome, figures, move, harm):
    board = table(phase, rome, figures=figures)
    assert choose(board, move) == f"Are you sure? {harm}"
    page.press(board, "Cancel", "cw-notice")
    assert board.game.moves == ("edit", "edit")
    choose(board, move)
    page.press(board, "Go ahead")
    assert board.game.moves[2] == move


def test_with_a_rivals_building_in_range_only_a_click_on_ones_own_is_asked_about(table):
    board = table("start", {"hand": ["sabotage"]}, figures=[OWN_TEMPLE, *RIVALS])
    assert not choose(board, "play sabotage")
    assert page.tooltip(board, "a1").startswith("Use Sabotage here, on your own")
    assert "your Temple on a1" in choose(board, "target a1")
    assert not choose(board, "target e2")
    assert board.game["e2"].building is None


def test_one_yes_is_enough_where_every_target_is_ones_own(table):
    board = table("start", {"hand": ["sabotage"]}, figures=[OWN_TEMPLE, ("Rome", "library", "c3")])
    choose(board, "play sabotage")
    page.press(board, "Go ahead")
    assert not choose(board, "target a1")
    assert board.game["a1"].building is None


def test_making_ones_own_wonder_obsolete_is_asked_about(table):
    rome = {"techs": ["code-of-laws", "pottery", "monarchy"], "resources": {"silk": 1}}
    board = table("city", rome, figures=[("Rome", "stonehenge", "a1")])
    assert not choose(board, "use monarchy silk")
    assert "end the ability of your Stonehenge on a1" in choose(board, "target stonehenge")


def test_a_response_that_a_rival_might_hold_hides_no_loss(table):
    board = table("move", {"hand": ["defection"]}, {"hand": ["drought"]}, figures=[OWN_ARMY])
    assert "your army on a4" in choose(board, "play defection")


def test_a_tech_that_must_grow_the_capital_over_a_building_says_so(play):
    layout = "G G G G G G G G/G G@ G G G G G@ G/G G G G G G G G"
    board = play(["Rome", "China"], "classic", map=layout, expansions=["fame"], bots="random")
    with board.game.edit() as position:
        position.place("Rome", "temple", "c2")
        position.players["Rome"].trade = position.players["China"].trade = 6
        position.begin("research", "Rome")
    assert "replace your Temple on c2" in choose(board, "research agriculture")
    assert not choose(board, "research pottery")


def test_what_is_plainly_given_up_is_not_asked_about(play):
    layout = "G G G G G G G G G/G G@ G G G G G G@ G/G G G G G G G G G"
    board = play(["Rome", "China"], "classic", map=layout, expansions=["fame"], bots="random")
    with board.game.edit() as position:
        position.place("Rome", "scout", "e2")
        position.place("Rome", "army", "a1")
        position.begin("start", "Rome")
    assert not choose(board, "found e2")
    with board.game.edit() as position:
        position.begin("move", "Rome")
    assert not choose(board, "disband army a1 b2")
    assert board.game["b2"].fortification


def test_a_program_is_never_asked(table):
    board = table("start", {"reserve": ["artist"]}, figures=[OWN_TEMPLE])
    board.click("artist")
    board.click("a1")
    assert board.game["a1"].great_person == "artist"


def belongings(game, seat):
    state = game.engine.node.state
    sites = (cell for cell, site in state.sites.items() if state.owner(cell) == seat)
    return Counter(
        sites=sum(state.sites[cell] not in state.box.landmarks for cell in sites),
        figures=len(state.players[seat].figures),
        units=len(state.players[seat].units),
        walls=state.players[seat].walls.bit_count(),
    )


def test_no_card_in_a_random_game_takes_away_a_piece_unasked():
    """The pieces are counted in the true game, so this does not rest on events."""
    rng, bot, asked = random.Random(2), cw.bot("greedy", seed=0), 0
    game = cw.Game("classic", 4, seed=2, **ALL)
    while game.result is None and game.ply < 600:
        seat, state = game.to_move, game.engine.node.state
        for move in game.legal_actions():
            if move.verb in ("play", "use") and not state.battle:
                had, ply = belongings(game, seat), game.ply
                warning = Choices(game.view(seat), seat).table.warning(move)
                game.play(move)
                assert warning or not had - belongings(game, seat), move
                asked += bool(warning)
                game.goto(ply)
        game.play(wander(game, rng) if rng.random() < 0.1 else bot.choose(game))
    assert asked
