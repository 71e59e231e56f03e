"""A game reads its cards and numbers from its own box, whatever other games are being played."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.bots.classic.judging.mints import mints_in
from civwidgets.classic.content.kinds import Building, Tech
from civwidgets.classic.content.library import box_for, library
from civwidgets.classic.content.pack import Pack
from civwidgets.classic.effects.buying import BuysCoin, BuysCulture
from civwidgets.classic.model.components import Icons
from civwidgets.classic.options import expansions
from civwidgets.classic.packs.wisdom.wonders import SellsSecondTech
from civwidgets.classic.rules import hooks
from civwidgets.classic.ruleset import CLASSIC, Classic
from civwidgets.core import registry
from civwidgets.core.content.packs import declared_in
from civwidgets.core.content.rules import SHARED_RULES, Rule
from civwidgets.table.classic.reading import pages
from tests.classic.table import WISDOM, begin, choices, give, logged, march, play, refusal, scene

HOUSE = Pack(
    id="house",
    name="House rules",
    cards=[
        Tech("Astronomy", "Speed 5.", level=1, building="observatory", hooks=[hooks.SPEED(5)]),
        Building("Observatory", "3 trade.", cost=2, icons=Icons(trade=3), supply=1),
    ],
    changes={
        "temple": {"cost": 5},
        "currency": {"does": (BuysCulture(4),)},
        "mathematics": {"ranks": {"artillery": 3}},
    },
    numbers={"coins_to_win": 3},
)
SOURCE = Path(cw.__file__).parent


@pytest.fixture
def both(monkeypatch):
    """Builds one scene by the usual rules and with the house's."""

    def build(*given, **named):
        usual = scene(*given, **named)
        with monkeypatch.context() as patch:
            patch.setattr(registry, "ruleset", lambda name, packs=(): Classic(HOUSE))
            return usual, scene(*given, **named)

    return build


def test_two_games_with_different_packs_run_side_by_side(both):
    usual, house = both("city", techs="philosophy mathematics", holds="incense", trade=12)
    for game, cost, rank, culture in (usual, 7, 2, 3), (house, 5, 3, 4), (usual.copy(), 7, 2, 3):
        assert (game.players[0].costs["temple"], game.players[0].ranks["artillery"]) == (cost, rank)
        play(game, "use currency", "rush temple a3")
        # The capital has 3 production, and America gets 2 more for each 3 trade.
        spent = {7: 6, 5: 3}[cost]
        assert game.players[0].culture == culture
        assert f"builds Temple on a3, rushing with {spent} trade" in str(game.log)
    assert cw.cards("classic")["temple"].cost == 7


def test_a_packs_new_cards_are_in_its_own_games_alone(both):
    usual, house = both("research", trade=6, rival={"trade": 6})
    assert "not a space, card or word here" in refusal(usual, "research astronomy").reason
    assert "astronomy" not in cw.cards("classic")
    play(house, "research Astronomy", "research nothing")
    assert (house.players[0].speed, usual.players[0].speed) == (5, 2)
    with house.edit() as position:
        position.begin("city", 0)
    assert "observatory a3" in choices(house, "build")
    assert "Observatory" in pages.page(house.engine.node.state, 0, "market")
    house.play("build observatory a3")
    assert (house["a3"].icons.trade, house.state.supply["observatory"]) == (3, 0)
    assert "<svg" in house._repr_svg_()


def test_what_wins_is_a_packs_number_and_the_bots_know_it(both):
    usual, house = both("city", techs="democracy", trade=6, coin_tokens={"america": 2})
    assert cw.bot("greedy", 0).choose(house) == "use democracy"
    play(usual, "use democracy")
    play(house, "use democracy")
    assert (usual.result, house.result.kind) == (None, "economic")


def test_a_position_of_a_house_game_comes_back_with_its_box(both):
    _, house = both("city", techs="philosophy")
    state = house.engine.rules.from_data(house.to_dict())
    assert state.box.buildings["temple"].cost == state.players[0].box.buildings["temple"].cost == 5


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cards": [Tech("Pottery", "", level=2)]}, "Mine has a second card called 'pottery'"),
        ({"neutral_tiles": {"n01": "G"}}, "Mine has a second tile called 'n01'"),
        ({"changes": {"shipyard": {"cost": 1}}}, "'shipyard', which is not in this game"),
        ({"changes": {"temple": {"price": 1}}}, "'price', which Temple lacks"),
        ({"numbers": {"research_costs": (6, 11, 16, 21)}}, "level 5, in a pyramid of 4 rows"),
        ({"numbers": {"research_costs": ()}}, "must have 2 to 10 rows"),
    ],
)
def test_a_box_refuses_a_pack_that_does_not_fit(fields, message):
    with pytest.raises(cw.CivError, match=message):
        box_for((), (Pack(id="mine", name="Mine", **fields),))


@pytest.fixture
def house(monkeypatch):
    """Has the games that follow played with a pack of these fields."""

    def use(**fields):
        rules = Classic(Pack(id="mine", name="Mine", **fields))
        monkeypatch.setattr(registry, "ruleset", lambda name, packs=(): rules)

    return use


def test_the_dial_and_the_sheets_numbers_are_a_packs(house):
    house(numbers={"most_trade": 40, "speed": 3, "stacking_limit": 4, "hand_size": 1})
    game = scene("start", trade=39, at={"army": "d5 d5 d5 d5"})
    player = game.players[0]
    assert (player.speed, player.stacking_limit, player.hand_size) == (3, 4, 1)
    begin(game, "trade")
    assert game.players[0].trade == 40  # of 39 and an income of 2
    with pytest.raises(cw.CivError, match="40"):
        give(game, 0, trade=41)


def test_so_are_those_of_rushing_and_of_a_siege(house):
    house(numbers={"rush_price": 1, "capital_bonus": 9, "battle_hand": 1, "units_for_a_city": 1})
    game = play(scene("city", trade=2), "rush army a3")  # it costs 4, and the capital has 3
    assert logged(game, "rushing with 1 trade")
    rival = {"units": "weak-infantry weak-mounted weak-artillery"}
    game = scene("move", at={"army": "j2"}, units="strong-infantry strong-mounted", rival=rival)
    battle = march(game, "move j2 k2").state.battle
    assert (len(battle.attacker.hand), len(battle.defender.hand), battle.defender.bonus) == (
        1,
        2,
        9,
    )


def test_a_lower_pyramid_is_won_at_its_own_top(house):
    lowered = {word: {"level": 2} for word, card in library().techs.items() if card.level > 2}
    lowered = {word: it for word, it in lowered.items() if word in box_for(()).techs}
    house(numbers={"research_costs": (1, 4)}, changes=lowered)
    game = scene("research", trade=4, techs="pottery", rival={"trade": 1})
    assert len(game.players[0].pyramid) == 2
    assert cw.bot("greedy", 0).choose(game) == "research space-flight"
    assert play(game, "research flight", "research nothing").result.kind == "tech"


def test_notre_dames_price_is_on_its_card(house):
    house(changes={"notre-dame": {"hooks": [hooks.RESEARCHED(SellsSecondTech("notre-dame", 2))]}})
    game = scene("research", box=WISDOM, trade=8, at={"notre-dame": "a3"})
    assert "a second tech for 2 more trade" in play(game, "research pottery").prompt
    assert logged(play(game, "learn writing"), "learns Writing for 2 more trade")


def test_so_is_the_culture_for_a_city_states_ruins(house):
    house(changes={"city-state": {"ruins": 5}})
    squares = {"b6": {"city_state": "trading-city-state"}}
    game = scene("start", box=WISDOM, squares=squares, at={"scout": "b6"})
    assert play(game, "found b6").players[0].culture == 5


def test_a_cards_page_names_a_card_of_its_own_box():
    mine = Pack(
        id="mine",
        name="Mine",
        cards=[Tech("Star Lore", "", level=1)],
        changes={"oracle": {"discount": ("star-lore", 5)}},
    )
    assert "(5 with Star Lore)" in repr(box_for((), (mine,)).cards["oracle"])


def test_a_changed_card_keeps_its_note():
    card = library().cards["code-of-laws"]
    assert replace(card, level=2).note == card.note


def test_every_rule_that_is_declared_is_in_the_rulebook():
    declared = {it for it in declared_in("civwidgets.classic") if isinstance(it, Rule)}
    assert declared - {*SHARED_RULES} == {*CLASSIC.rules.values()}


@pytest.mark.parametrize("folder", ["base", "fame", "wisdom"])
def test_no_code_outside_a_pack_names_it(folder):
    """An expansion's cards may name those of the base box, which every game has."""
    packs = [p for p in library().packs if folder in (p.id, *p.needs) and not p.required]
    words = [word for pack in packs for word in (pack.id, *(card.id for card in pack.cards))]
    named = re.compile("|".join([rf"packs\.{folder}\b", *(f"[\"']{word}[\"']" for word in words)]))
    ours = [path for path in SOURCE.rglob("*.py") if "classic" in str(path.relative_to(SOURCE))]
    outside = [path for path in ours if folder not in path.relative_to(SOURCE).parts]
    assert {path: found for path in outside if (found := named.findall(path.read_text()))} == {}


def test_the_bots_name_no_card_of_the_base_box():
    named = re.compile("|".join(f"[\"']{word}[\"']" for word in box_for(()).powers))
    paths = (SOURCE / "bots" / "classic").rglob("*.py")
    assert {path: found for path in paths if (found := named.findall(path.read_text()))} == {}


def test_the_bots_know_a_tech_that_earns_coins_by_what_it_does():
    guilds = Tech("Guilds", "", level=1, holds_coins=True, does=(BuysCoin((1, "any")),))
    mints = mints_in(box_for((), (Pack(id="mine", name="Mine", cards=[guilds]),)))
    assert mints == (("code-of-laws",), ("pottery", "guilds"), ("printing-press",))


def test_the_expansions_are_listed_with_their_own_options():
    additions = {"great_person_deck": "Great person deck", "investments": "Investments"}
    assert expansions() == [
        ("fame", "Fame and Fortune", additions),
        ("wisdom", "Wisdom and Warfare", {}),
    ]


def test_a_game_that_is_saved_and_loaded_imports_no_hints(tmp_path):
    program = (
        "import sys, civwidgets as cw; cw.Game('classic').save(sys.argv[1]); "
        "game = cw.load(sys.argv[1]); game.engine.rules.from_data(game.to_dict()); "
        "print([name for name in sys.modules if 'bots' in name or 'hints' in name])"
    )
    command = [sys.executable, "-c", program, str(tmp_path / "a.civ.json")]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_cards_numbers_are_frozen_data():
    price = BuysCulture(3)
    assert repr(replace(price, amount=4)) == "BuysCulture(amount=4, cost=(1, 'incense'))"
    with pytest.raises(AttributeError, match="amount"):
        price.amount = 4
