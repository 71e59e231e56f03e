"""Which agenda marked a card, and how a tie was broken, wherever they are told."""

import base64
import gzip
import re

import pytest

import civwidgets as cw
from tests.dawn.table import THREE, focus, give, open_round, play, table
from tests.widgets.page import choose, held, markup, press, text

ALL = ["civilized", "populous", "technophile"]
CARD = "populous-preservationist"


@pytest.fixture
def lapsed():
    """Rome completed Preservationist, lost both natural wonders, and has a mature city."""
    game = table("N G@ N . G . G@ G", cities="e1")
    focus(game, "culture", 5)
    play(game, "place a1", "place c1")
    with game.edit() as position:
        position.remove("token", "a1", "c1")
    rome = game.players["Rome"]
    assert (len(rome.mature_cities), len(rome.natural_wonders)) == (1, 0)
    return game


@pytest.fixture
def board_of():
    boards = []

    def board_of(game, viewer=0):
        boards.append(cw.Board(game, autosave=False))
        boards[-1].viewer = viewer
        return boards[-1]

    yield board_of
    for board in boards:
        board.close()


def exported(game, folder):
    """The texts of an exported page, which holds them gzipped."""
    cw.export(game, path := folder / "game.html")
    packed = re.search(r"H4sI[\w+/=]+", path.read_text("utf-8"))[0]
    return gzip.decompress(base64.b64decode(packed)).decode()


def test_an_agenda_that_marked_its_card_stays_complete_for_a_cell_too(lapsed):
    agendas = lapsed.players["Rome"].agendas
    assert (agendas["Populous"], agendas["Preservationist"]) == ((1, 5), (2, 2))
    assert lapsed.players["Egypt"].agendas["Preservationist"] == (0, 2)


def test_goals_names_the_agenda_that_was_completed(lapsed, board_of):
    mine = text(board_of(lapsed), "cw-table")
    assert "2 natural wonders done" in mine
    assert "5 mature cities" not in mine
    assert "Rome: done (2 natural wonders)" in markup(board_of(lapsed, 1), "cw-at-side")


def test_so_do_the_player_the_export_and_a_save(lapsed, tmp_path):
    lapsed.save(tmp_path / "game.civ.json")
    rome = cw.load(tmp_path / "game.civ.json").players["Rome"]
    assert (rome.claims, rome.completed) == ((CARD,), ("Preservationist",))
    assert "1 of 3 (Preservationist)" in rome._repr_html_()
    assert "1 of 3 (Preservationist)" in exported(lapsed, tmp_path)


@pytest.mark.parametrize(
    ("claims", "completed"),
    [
        ([], ()),
        ([CARD], ("Preservationist",)),
        (["Populous"], ("Populous",)),
        ([CARD, "money grubber"], ("Money Grubber", "Preservationist")),
        (["civilized-money-grubber"], ()),
    ],
)
def test_an_edit_names_an_agenda_or_keeps_it(lapsed, claims, completed):
    give(lapsed, "Rome", claims=claims)
    assert lapsed.players["Rome"].completed == completed


def test_a_card_marked_by_its_id_takes_an_agenda_that_is_met():
    game = table("G@ G", tech=24, claims=["technophile-scholarly"])
    assert game.players["Rome"].completed == ("Technophile",)


def test_a_card_marked_with_no_agenda_shows_both(board_of):
    game = table("G@ G", claims=[CARD])
    assert "2 natural wonders , or 5 mature cities done" in text(board_of(game), "cw-table")


def test_an_agenda_leaves_the_game_with_its_card(lapsed):
    with lapsed.edit() as position:
        position.victory_cards = ["civilized", "explorer", "technophile"]
    assert lapsed.players["Rome"].completed == ()


def test_the_editor_marks_a_card_by_an_agenda(lapsed, board_of):
    board = board_of(lapsed)
    press(board, "Edit")
    press(board, "Rome", "cw-at-side")
    choose(board, "Victory marks", "Scholarly")
    assert held(board, "Victory marks") == ["Preservationist", "Scholarly"]


@pytest.mark.parametrize(
    ("rome", "egypt", "tie_break", "told"),
    [
        ({"tokens": "b1"}, {"wonder": "oracle"}, "world wonders", "Egypt wins"),
        ({"tokens": "b1"}, {}, "friendly spaces", "Rome wins"),
        ({"tokens": "b1"}, {"tokens": "c1"}, "friendly spaces", "Rome and Egypt share the win"),
    ],
)
def test_a_win_on_a_tie_break_says_so(rome, egypt, tie_break, told, board_of, tmp_path):
    game = table("G G G G", THREE, claims=ALL, **rome)
    give(game, "Egypt", claims=ALL, **egypt)
    give(game, "France", claims=ALL)
    open_round(game, 2)
    told += f" on a tie-break, with the most {tie_break}"
    assert game.result.tie_break == tie_break
    assert (game.prompt, game.log[-1].text) == (f"Game over: {told}", f"{told}.")
    ending = f"{told}. Rome, Egypt and France each met all 3 goals."
    assert ending in text(board_of(game), "cw-prompt")
    assert told in game._repr_svg_()
    assert f"Game over: {told}" in exported(game, tmp_path)


@pytest.mark.parametrize(
    ("egypt", "told"), [([], "Rome wins"), (ALL, "Rome and Egypt share the win")]
)
def test_no_tie_break_is_told_where_none_decided(egypt, told):
    game = table("G G", claims=ALL)
    give(game, "Egypt", claims=egypt)
    open_round(game, 2)
    assert (game.prompt, game.result.tie_break) == (f"Game over: {told}", "")
