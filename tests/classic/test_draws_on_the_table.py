"""A table offers its viewer what that seat cannot rule out, whoever's draw it is."""

import pytest

import civwidgets as cw
from tests.classic.table import ME, RIVAL, battle, play, scene
from tests.harness.secrecy import opened
from tests.widgets import page

INFANTRY = ["Spearman 1", "Spearman 2", "Spearman 3"]


@pytest.fixture
def table(tmp_path):
    boards = []

    def table(game, *moves, chance="ask"):
        game = play(opened(game, game.to_dict(), tmp_path / "game.civ.json", chance), *moves)
        boards.append(cw.Board(game, bots={RIVAL: "random"}, pace=0, autosave=False))
        return boards[-1]

    yield table
    for board in boards:
        board.close()


def offered(board):
    return list(page.buttons(board, "cw-at-strip"))


def decree(table, units):
    game = scene("city", techs="monarchy", holds="silk", rival={"units": units})
    return table(game, "use monarchy", "target germany")


def test_a_bot_s_hand_is_not_shown_and_any_unit_can_be_reported(table):
    board, twin = decree(table, "weak-infantry " * 2), decree(table, "strong-infantry " * 2)
    assert offered(board) == offered(twin) == INFANTRY
    for typed in ("draw pottery", "draw", "xyzzy", "draw weak-infantry germany"):
        for each in (board, twin):
            page.type_move(each, typed)
        assert page.text(board, "cw-table") == page.text(twin, "cw-table")
    page.type_move(board, "draw strong-infantry")
    assert board.game.state.discards == ("strong-infantry",)
    assert board.game.players[RIVAL].units == ("weak-infantry",)


def test_reporting_a_rival_s_draw_never_takes_your_own_card(table):
    # The box has two Droughts.
    game = scene("city", who=RIVAL, hand="drought", rival={"hand": "drought", "culture": 3})
    board = table(game, "advance")
    page.press(board, "Drought")
    assert board.game.players[ME].hand == ("drought",)
    assert board.game.players[RIVAL].hand.count("drought") == 1


def test_an_unknown_card_gives_way_to_a_known_one_even_in_a_battle(table):
    def edited(theirs):
        game = battle("weak-mounted weak-mounted", theirs)
        board = table(play(game, "deploy weak-infantry"), chance="auto")
        page.press(board, "Edit")
        page.press(board, "America", "cw-at-side")
        page.choose(board, "Units", "Spearman 1")
        return board

    # The box has three weak infantry, and the rival has played one of them.
    board = edited("average-artillery " + "weak-infantry " * 3)
    assert board.game.draft().problems == ()
    players = board.game.draft().state.players
    assert players[ME].units.count("weak-infantry") == 1
    assert players[RIVAL].units.count("weak-infantry") == 1


def test_choose_the_dice_offers_a_card_that_a_rival_holds(table):
    game = scene("city", culture=3, rival={"hand": "disoriented"})
    board = table(game, "advance", chance="auto")
    page.press(board, "Study")
    page.press(board, "Choose the dice")
    page.press(board, "Disoriented")
    assert board.game.players[ME].hand == ("disoriented",)
    assert board.game.players[RIVAL].hand != ("disoriented",)
