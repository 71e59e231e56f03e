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
from tests.dawn.hexes import around, axial
from tests.dawn.table import attack, bonuses, choices, focus, give, offer, price, refused, table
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

    def with_packs(more, *rows, **holdings):
        with monkeypatch.context() as patch:
            patch.setattr(
                registry, "ruleset", lambda name, packs=(): Dawn([*installed_packs(), *more])
            )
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


def printed_anew(**numbers):
    return Pack(id="anew", name="Anew", components=BASE.components._replace(**numbers))


def test_so_are_a_cards_room_for_trade_and_a_city_states_defence(with_packs):
    pack = printed_anew(trade_on_a_card=5, city_state_defence=2)
    game = with_packs([pack], "G@ G C=seoul", trade={"science": 4})
    assert bonuses(game, "c1")[1] == 2
    focus(game, "economy", 1)
    game.play("send c1")
    assert game.players["Rome"].trade["science"] == 5
    assert "Rome has no room for 1 trade token." in repr(game.log)


@pytest.mark.parametrize("distance", [1, 2, 3, 5])
def test_so_is_the_reach_of_mass_media(with_packs, distance):
    pack = Pack(id="m", name="M", changes={"mass-media": {"distance": distance}})
    tokens = ["b1", "c1", "d1", "e1", "g1", "g2", "a3", "g3"]
    game = with_packs([pack], "G@ G G G G . G / W W W W W W G / G W W W W W G")
    give(game, "Egypt", tokens=" ".join(tokens))
    focus(game, "mass-media", 1)
    near = {axial("a1")}
    for _ in range(distance):
        near |= around(near)
    assert choices(game, "sway") == {name for name in tokens if axial(name) in near}


def test_a_made_up_fight_and_an_agent_have_their_games_box(monkeypatch):
    pack = Pack(id="h", name="H", cards=[GREAT_WALL], changes={"masonry": {"bonus": 9}})
    rules = Dawn([*installed_packs(), pack, printed_anew(trade_on_a_card=5)])
    monkeypatch.setattr(registry, "ruleset", lambda name, packs=(): rules)
    fight = cw.battle("dawn", "slot 1, bonus 9, trade 5", "barbarian, grassland")
    assert attack(fight, "c2") == (1 + 9, 1)

    env = cw.env("dawn")
    features = env.unpack(env.observe("player_0")["observation"])
    assert "great-wall" in features["players/0/wonders"]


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
