"""The six civilizations, their setup and the twelve tiles."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    RIVAL,
    WISDOM,
    about,
    battle,
    choices,
    figures,
    play,
    refusal,
    scene,
    set_up_wisdom,
    stand_off,
    standing,
    types,
    until,
)

HOMES = ("aztec", "england", "france", "japan", "mongolia", "zulu")
NEUTRALS = tuple(f"n{number}" for number in range(22, 28))
COUNTED = ("grassland", "forest", "mountain", "desert", "water", "wheat", "silk", "incense", "iron")


def tile(name):
    text = f"tile {name} 0,0 up\n. . . . . G@0 G G G@1"
    game = cw.Game("classic", map=text, expansions=["wisdom"], seed=0)
    return {f"{c}{r}": game[f"{c}{r}"] for r in range(1, 5) for c in "abcd"}


@pytest.mark.parametrize(
    ("tiles", "counts"),
    [
        (HOMES, (11, 22, 21, 15, 27, 6, 9, 4, 3, 2, 0, 0, 0, 0)),
        (NEUTRALS, (23, 21, 18, 18, 16, 3, 2, 1, 2, 0, 2, 4, 4, 2)),
    ],
)
def test_what_the_tiles_hold(tiles, counts):
    squares = [square for name in tiles for square in tile(name).values()]
    found = Counter(
        word for s in squares for word in (s.terrain, s.feature, s.marker, s.relic and "relic")
    )
    words = (*COUNTED, "natural wonder", "coin", "hut", "village", "relic")
    assert tuple(found[word] for word in words) == counts


@pytest.mark.parametrize(
    ("card", "name", "terrain", "trade"),
    [("attilas-village", "n22", "grassland", 0), ("ark-of-the-covenant", "n23", "desert", 1)],
)
def test_a_relic_comes_with_its_tile(card, name, terrain, trade):
    square = tile(name)["c2"]
    assert (square.relic, square.terrain, square.icons.trade) == (card, terrain, trade)


@pytest.mark.parametrize(
    ("card", "tech", "government", "extra", "capital", "icons", "resources"),
    [
        ("aztec", "irrigation", "despotism", "", "c15", (4, 4, 0), "incense wheat"),
        ("england", "navy", "despotism", "", "c15", (3, 6, 1), "silk wheat"),
        ("france", "pottery", "despotism", "", "b14", (3, 5, 0), "iron silk wheat"),
        ("japan", "chivalry", "feudalism", "", "b14", (3, 6, 0), "iron silk wheat"),
        ("mongolia", "horseback-riding", "despotism", "mounted", "b15", (4, 6, 0), "incense silk"),
        ("zulu", "animal-husbandry", "despotism", "artillery", "b14", (3, 5, 0), "incense silk"),
    ],
)
def test_how_a_civilization_starts(card, tech, government, extra, capital, icons, resources):
    game = set_up_wisdom("America", card)
    player, city = game.players[1], game[capital]
    assert (player.pyramid[0], player.government, player.capital) == ((tech,), government, capital)
    assert types(player) == sorted(["artillery", "infantry", "mounted", *extra.split() * 2])
    assert len(player.policies) == 1 + (card == "france")
    assert (player.ranks["mounted"], player.speed) == (
        1 + (card == "japan"),
        2 + (card == "mongolia"),
    )
    assert (city.trade, city.production - (government == "despotism"), city.culture - 1) == icons
    assert city.resources == tuple(resources.split())


def test_the_aztecs_have_three_sites_for_a_capital():
    game = cw.Game("classic", players=["Aztecs", "Rome"], expansions=["wisdom"], seed=0)
    assert choices(game, "found") == {"f2", "f3", "g2"}
    why = refusal(game, "found g3")
    assert (why.rule, why.reason) == ("founding.land", "g3 is water.")


def test_a_civilization_needs_its_box():
    with pytest.raises(cw.CivError, match=r'expansions=\["wisdom"\]'):
        cw.Game("classic", players=["Zulu", "Rome"])


@about("aztec")
@pytest.mark.parametrize(("spare", "trade"), [(" sturdy-mounted", 3), ("", 0)])
def test_the_aztecs_gain_culture_for_all_the_dead_and_trade_only_for_a_win(spare, trade):
    game = battle(f"fierce-infantry{spare}", "fierce-infantry", box=WISDOM, civs="Aztecs Germany")
    game.play("attack fierce-infantry 1")
    assert game.state.battle is None
    assert (game.players[ME].culture, game.players[ME].trade) == (2, trade)


@about("aztec")
def test_the_aztecs_gain_nothing_for_running_the_barbarians():
    game = scene("move", box=WISDOM, civs="America Aztecs", at={"army": "h5"})
    stand_off(play(game, "move h5 h6"))
    assert (game.players[ME].armies, game.players[RIVAL].trade) == ((), 0)


@about("aztec")
def test_a_great_person_brings_the_aztecs_two_units():
    game = scene("city", box=WISDOM, civs="Aztecs Germany", culture=3, culture_level=2)
    play(game, "advance", "done")  # into the reserve
    assert choices(game, "build") == {"artillery", "infantry", "mounted"}
    play(game, "build mounted", "build infantry")
    assert (types(game.players[ME]), game.players[ME].ready_cities) == (
        ["infantry", "mounted"],
        ("b2",),
    )
    assert "free" not in game.prompt


@about("england")
def test_englands_armies_gather():
    game = scene(
        "start",
        box=WISDOM,
        civs="England Germany",
        at={"army": "j1 a7", "city": "e7"},
        squares={"e6": {"marker": None}},
    )
    assert (game["b2"].production, game["b2"].resources) == (4 + 2, ("silk", "wheat"))
    assert refusal(game, "gather d4 e7").reason == "No figure of yours began the turn on d4."
    game.play("gather j1 e7")
    assert (game["b2"].production, game["e7"].production) == (4, 1 + 2)
    assert scene("start", box=WISDOM, at={"army": "j1"})["b2"].production == 4


@about("england")
def test_england_crosses_water_but_does_not_stay():
    game = scene("move", box=WISDOM, civs="England Germany", at={"army": "d4", "scout": "e3"})
    assert refusal(game, "move d4 e4").rule == "move.water"
    assert {"d4 f4", "e3 e5"} <= choices(game, "move")


@about("france")
def test_france_has_a_combat_bonus_and_a_policy_more():
    game = scene("start", box=WISDOM, civs="France Germany", at={"scout": "b6"})
    assert (game.players[ME].combat_bonus, len(game.players[ME].policies)) == (2, 2)
    play(game, "found b6", "adopt expansionism")
    assert (len(game.players[ME].policies), choices(game, "adopt")) == (3, set())


@about("japan")
def test_japans_infantry_are_stronger_but_no_healthier():
    units = "balanced-infantry balanced-artillery sturdy-artillery"
    for unit, strength in ("balanced-infantry", 3), ("balanced-artillery", 2):
        game = play(battle(units, "", box=WISDOM, civs="Japan Germany"), f"deploy {unit}")
        assert standing(game.state.battle.attacker) == [(strength, 2, 0)]


@about("japan")
@pytest.mark.parametrize(("tech", "trade"), [("masonry", 3), ("sailing", 8)])
def test_japan_researches_with_3_less_trade(tech, trade):
    japan = {"civs": "Japan Germany", "techs": "pottery writing bureaucracy"}
    assert scene("research", box=WISDOM, trade=trade, **japan).why_not(f"research {tech}") is None
    game = scene("research", box=WISDOM, trade=trade - 1, **japan)
    assert f"needs {trade} trade" in refusal(game, f"research {tech}").reason


@about("mongolia")
def test_the_mongols_get_more_loot_as_the_attacker_only():
    game = battle("sturdy-infantry", "", box=WISDOM, civs="Mongols Germany", rival={"trade": 27})
    play(game, "loot trade", "loot trade")
    assert (game.players[RIVAL].trade, choices(game, "loot")) == (21, set())
    game = battle("", "sturdy-infantry", box=WISDOM, civs="America Mongols", trade=27)
    game.play("loot trade")
    assert (game.players[ME].trade, choices(game, "loot")) == (24, set())


@about("zulu")
def test_the_zulu_take_a_village_with_no_battle_and_no_coin_for_one():
    game = scene("move", box=WISDOM, civs="Zulu Germany", techs="code-of-laws", at={"army": "h5"})
    game.play("move h5 h6", chance=["iron"])
    me = game.players[ME]
    assert (game.state.battle, me.markers, me.armies, me.coins) == (
        None,
        ("village-iron",),
        ("h6",),
        0,
    )


@about("zulu")
def test_the_zulu_found_a_city_by_huts_and_explore_them():
    huts = {"d7": {"marker": "hut"}}
    game = scene("start", box=WISDOM, civs="Zulu Germany", at={"scout": "d6 g5"}, squares=huts)
    assert refusal(game, "found g5").rule == "founding.neighbours"  # the village on h6
    play(game, "found d6")
    game.play("adopt expansionism", chance=["iron", "city-state"])
    assert (game["e6"].marker, game["d7"].marker) == (None, None)
    assert (game["e6"].city_state, game["d7"].city_state) == (None, None)
    assert (game.players[ME].markers, game.players[ME].culture) == (("hut-iron",), 3)
    other = scene("start", box=WISDOM, reserve="artist", at={"scout": "d6"})
    why = refusal(other, "found d6")
    assert (why.rule, why.reason) == ("founding.neighbours", "d6 is by a hut or village.")


def test_england_harvests_what_an_army_gathers():
    game = until(scene("start", box=WISDOM, civs="England Germany", at={"army": "a7"}), "city")
    assert (figures(game, "a7"), choices(game, "harvest")) == (["army"], {"b2 silk", "b2 wheat"})
