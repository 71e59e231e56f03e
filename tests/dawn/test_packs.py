"""A game is played with the box that its packs make up, and with nothing else."""

import re
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.core import registry
from civwidgets.core.content.rules import Rule
from civwidgets.dawn.model.box import Pack
from civwidgets.dawn.model.kinds import Wonder
from civwidgets.dawn.packs import installed_packs
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.modifiers import CombatBonus
from civwidgets.dawn.ruleset import DAWN, Dawn
from tests.dawn.table import bonuses, choices, focus, give, offer, price, refused, table
from tests.widgets.page import text

BASE = DAWN.boxes["standard"]
GREAT_WALL = Wonder(
    "Great Wall",
    "+4 when defending.",
    type="military",
    era="ancient",
    cost=5,
    resources=("marble", "oil"),
    hooks=[hooks.DEFENCE(CombatBonus(4))],
)
HOUSE = Pack(
    id="house",
    name="House rules",
    cards=[GREAT_WALL],
    changes={"terracotta-army": {"cost": 11, "hooks": [hooks.ATTACK(CombatBonus(5))]}},
    spellings={"wall": "great-wall"},
)


@pytest.fixture
def with_packs(monkeypatch):
    """`with_packs(packs, ...)` is `table(...)`, with more packs in the box."""

    def with_packs(packs, *rows, **holdings):
        with monkeypatch.context() as patch:
            patch.setattr(registry, "ruleset", lambda name: Dawn([*installed_packs(), *packs]))
            return table(*rows, **holdings)

    return with_packs


def test_two_games_with_different_packs_run_side_by_side(with_packs):
    usual, house = table("G@ G!A / G G"), with_packs([HOUSE], "G@ G!A / G G")
    games = usual, house, usual, house  # in turn, so that a shared cache would show
    assert [price(game, "terracotta-army") for game in games] == [8, 11, 8, 11]
    for game in (usual, house):
        give(game, "Rome", "terracotta-army")
    assert [bonuses(game, "b1")[0] for game in games] == [1 + 2, 1 + 5, 1 + 2, 1 + 5]
    assert cw.cards("dawn")["terracotta-army"].cost == 8


def test_an_added_card_and_its_words_are_in_that_game_alone(with_packs):
    usual, house = table("G@ G"), with_packs([HOUSE], "G@ G")
    offer(house, "great-wall")
    for game in (usual, house):
        focus(game, "industry", 5)
    assert refused(usual, "build great wall") == "game.notation"
    house.play("build wall")
    assert house["a1"].defence.terms[-1] == ("Great Wall", 4)
    assert "Rome now controls Great Wall." in repr(house.log)
    assert "great-wall" not in cw.cards("dawn")
    with pytest.raises(cw.CivError, match="no wonder"):
        give(usual, "Rome", "great-wall")


def test_the_odds_the_bot_and_the_table_read_the_games_box(with_packs):
    game = with_packs([HOUSE], "G@ M!A", wonder="terracotta-army")
    offer(game, "great-wall")
    focus(game, "military", 1)
    assert cw.odds(game, "attack b1").win == pytest.approx(21 / 36)  # a die + 6 v a die + 5
    game.play("done")
    focus(game, "industry", 5)
    game.play(cw.bot("greedy", 0).choose(game))
    assert game.players["Egypt"].wonders == ("great-wall",)
    board = cw.Board(game, autosave=False)
    try:
        board.selected = game.players["Egypt"].capital
        assert "Great Wall" in text(board, "cw-table")
    finally:
        board.close()


def test_counts_and_thresholds_are_a_packs_data(with_packs):
    card = BASE.victory["civilized-money-grubber"]
    agendas = card.agendas[0]._replace(needed=2), card.agendas[1]
    small = Pack(
        id="small",
        name="A small game",
        components=BASE.components._replace(cities=2),
        changes={card.id: {"agendas": agendas}},
    )
    game = with_packs([small], "G@ G G G G", cities="c1")
    assert game.players["Rome"].completed == ("Civilized",)
    focus(game, "industry", 1)

    assert choices(game, "build") == set()
    with pytest.raises(cw.CivError, match="only 2 cities"):
        give(game, "Rome", cities="e1")


def test_so_are_the_numbers_that_a_cards_own_decision_reads(with_packs):
    gardens = Pack(id="g", name="G", changes={"hanging-gardens": {"numbers": {"difficulty": 5}}})
    for packs, sites in (([], {"c1"}), ([gardens], {"a1", "c1"})):
        game = with_packs(packs, "M G@ G", wonder="hanging-gardens")
        game.play("use hanging-gardens")
        assert choices(game, "place") == sites


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cards": [BASE.wonders["petra"]]}, "second card called 'petra'"),
        ({"rules": [Rule("turn.row", "Rows", "Again.")]}, "Two rules are called 'turn.row'"),
        ({"changes": {"petre": {"cost": 1}}}, "no such card. Did you mean 'petra'"),
        ({"changes": {"petra": {"costs": 1}}}, "'costs' of Petra. Did you mean 'cost'"),
    ],
)
def test_a_pack_that_does_not_fit_is_refused(fields, message):
    with pytest.raises(cw.CivError, match=message):
        len(Dawn([*installed_packs(), Pack(id="house", name="House rules", **fields)]).rules)


@pytest.mark.parametrize("pack", installed_packs(), ids=lambda pack: pack.id)
def test_no_file_outside_a_pack_names_it(pack):
    package = Path(cw.__file__).parent
    names = [rf"packs\.{pack.id}\b", rf"packs import .*\b{pack.id}\b", f"[\"']{pack.id}[\"']"]
    if pack.is_edition:
        names.append(pack.id)
    own = [path for path in package.rglob("*.py") if "dawn" in path.relative_to(package).as_posix()]
    assert len(own) > 50
    naming = [
        path.relative_to(package).as_posix()
        for path in own
        if package / "dawn" / "packs" / pack.id not in path.parents
        and re.search("|".join(names), path.read_text(encoding="utf-8"), re.IGNORECASE)
    ]
    assert naming == []
