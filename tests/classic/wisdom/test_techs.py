"""The techs, the Shipyard and the wonders."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    WISDOM,
    about,
    choices,
    figures,
    play,
    refusal,
    scene,
    types,
    until,
)

UNDER = {1: "", 2: "writing", 3: "writing pottery sailing irrigation"}
FOUR = "incense iron silk wheat"


@pytest.mark.parametrize(
    ("card", "level"), [("navy", 1), ("bureaucracy", 2), ("logistics", 2), ("education", 3)]
)
def test_a_techs_level(card, level):
    game = scene("research", box=WISDOM, techs=UNDER[level], trade=1 + 5 * level)
    assert card in play(game, f"research {card}").players[ME].pyramid[level - 1]


@about("navy", "shipyard")
def test_navy_unlocks_the_shipyard():
    assert "You need Navy" in refusal(scene("city", box=WISDOM), "build shipyard c2").reason
    game = scene("city", box=WISDOM, techs="navy", trade=3)
    assert (game.players[ME].costs["shipyard"], game.state.supply["shipyard"]) == (5, 5)
    assert (
        refusal(game, "rush shipyard a3").reason == "a3 is grassland, and a Shipyard needs water."
    )
    game.play("rush shipyard c2")
    assert (game["b2"].production, game["b2"].trade, game.players[ME].combat_bonus) == (6, 1, 2)


@about("shipyard")
def test_a_shipyard_is_limited_and_no_upgrade_of_the_harbor():
    game = scene("city", box=WISDOM, techs="navy navigation", trade=27, at={"market": "a3"})
    assert refusal(game, "build shipyard c2").rule == "cities.limited"
    assert game.why_not("rush harbor c2") is None


@about("navy")
def test_navy_sends_an_army_to_a_city_with_a_shipyard():
    pieces = {"city": "b6", "shipyard": "c2"}
    game = scene("city", box=WISDOM, techs="navy", policies="pacifism", trade=27, at=pieces)
    assert {refusal(game, move).rule for move in ("rush scout b6", "build army b2")} == {
        "cities.figures"
    }
    game.play("rush army b6")
    why = refusal(game, "place army c2")
    assert (why.rule, why.reason) == (
        "move.water",
        "c2 is water, and your figures cannot stay on it.",
    )
    assert refusal(game, "place army d2").rule == "cities.figures"
    game.play("place c3")
    assert (figures(game, "c3"), game.players[ME].ready_cities) == (["army"], ("b2",))


@about("navy")
def test_a_blockaded_shipyard_draws_no_army():
    theirs = {"techs": "sailing", "at": {"army": "c2"}}
    game = scene(
        "city",
        box=WISDOM,
        techs="navy",
        trade=27,
        at={"city": "b6", "shipyard": "c2"},
        rival=theirs,
    )
    assert refusal(game, "rush army b6").rule == "cities.figures"


def test_navy_reaches_the_city_states_of_a_capital_with_a_shipyard():
    pieces = {"city": "b6", "shipyard": "c2", "scout": "e2"}
    squares = {"e2": {"city_state": "trading-city-state"}}
    game = scene("city", box=WISDOM, techs="navy", trade=27, at=pieces, squares=squares)
    assert figures(play(game, "rush army b6", "place e2"), "e2") == ["army", "scout"]


@about("bureaucracy")
def test_bureaucracy_has_a_coin_and_switches_one_policy_before_research():
    game = scene("research", box=WISDOM, techs="bureaucracy", trade=6)
    play(game, "use bureaucracy", "switch patronage organized-religion")
    assert "already used" in refusal(game, "use bureaucracy").reason
    assert (game.players[ME].coins, game.players[ME].policies) == (2, ("organized-religion",))
    assert (
        "Research"
        in refusal(scene("city", box=WISDOM, techs="bureaucracy"), "use bureaucracy").reason
    )


@about("logistics")
def test_logistics_raises_three_ranks_and_lowers_none():
    ranks = scene("city", box=WISDOM, techs="logistics gunpowder").players[ME].ranks
    assert dict(ranks) == {"artillery": 2, "infantry": 3, "mounted": 2, "aircraft": 0}
    assert scene("city", box=WISDOM, techs="logistics").players[ME].ranks["infantry"] == 2


def test_germany_draws_three_units_and_takes_one_resource_for_logistics():
    game = scene("research", box=WISDOM, civs="Germany America", techs="writing", trade=11)
    play(game, "research logistics", "take iron")
    assert (types(game.players[ME]), choices(game, "take")) == (
        ["artillery", "infantry", "mounted"],
        set(),
    )


@about("education")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_education_gains_a_coin_for_the_first_wonder_of_a_turn(before, after):
    tokens = {"education": before}
    game = scene(
        "city",
        box=WISDOM,
        techs="education metalworking",
        offer="stonehenge colossus",
        trade=27,
        coin_tokens=tokens,
        at={"city": "b6"},
    )
    play(game, "rush stonehenge a3", "rush colossus a5")
    assert (len(game.players[ME].wonders), game.players[ME].coins) == (2, after)


@about("education")
def test_education_teaches_any_tech_for_one_of_each_resource():
    game = scene("city", box=WISDOM, techs="education", holds="silk silk iron wheat")
    assert refusal(game, "use education").rule == "cards.resources"
    game = play(scene("city", box=WISDOM, techs="education writing", holds=FOUR), "use education")
    assert refusal(game, "learn flight").rule == "research.pyramid"
    me = play(game, "learn sailing").players[ME]
    assert ("sailing" in me.techs, sum(me.resources.values()), me.trade) == (True, 0, 0)


def test_the_coin_has_moved_from_metal_casting_to_railroad():
    assert [
        scene("city", box=WISDOM, techs=t).players[ME].coins for t in ("metal-casting", "railroad")
    ] == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("card", "cost", "tech", "cheaper", "culture"),
    [
        ("statue-of-zeus", 15, "navigation", 15, 1),
        ("great-lighthouse", 15, "navigation", 10, 1),
        ("leonardos-workshop", 20, "mathematics", 15, 2),
        ("notre-dame", 20, "education", 15, 2),
        ("internet", 25, "computers", 15, 3),
        ("pentagon", 25, "ballistics", 15, 3),
    ],
)
def test_a_wonders_cost_and_culture(card, cost, tech, cheaper, culture):
    assert scene("city", box=WISDOM, offer=card).players[ME].costs[card] == cost
    game = scene("city", box=WISDOM, offer=card, techs=tech, trade=27)
    assert game.players[ME].costs[card] == cheaper
    assert play(game, f"rush {card} a3")["b2"].culture == 1 + culture


def test_the_deck_has_4_wonders_of_each_era_the_ancient_first():
    cards, game, seen = cw.cards("classic"), scene("city", box=WISDOM), []
    while offer := game.state.wonders_on_offer:
        seen.append({cards[wonder].era for wonder in offer})
        oldest = min(offer, key=lambda w: ("ancient", "medieval", "modern").index(cards[w].era))
        with game.edit() as position:
            position.place(ME, oldest, "a3")  # which discards the last
    gone = Counter(cards[wonder].era for wonder in (*game.state.discards, game["a3"].wonder))
    assert (gone, seen[0], seen[4]) == (
        {"ancient": 4, "medieval": 4, "modern": 4},
        {"ancient"},
        {"medieval"},
    )


@about("statue-of-zeus")
def test_the_statue_of_zeus_adds_6_until_it_is_obsolete():
    theirs = {"techs": "monarchy", "holds": "silk"}
    game = scene(
        "city", box=WISDOM, who=1, at={"statue-of-zeus": "a3"}, offer="oracle", rival=theirs
    )
    assert game.players[ME].combat_bonus == 6
    assert play(game, "use monarchy", "target statue-of-zeus").players[ME].combat_bonus == 0


@about("great-lighthouse")
@pytest.mark.parametrize(
    ("mine", "theirs", "income"),
    [
        ({}, {}, 1 + 2 + 2),
        ({"army": "c2"}, {}, 1 + 2 + 2),
        ({}, {"army": "c2"}, 1 + 2),
        ({"shipyard": "c2"}, {}, 1 + 2),
    ],
)
def test_the_lighthouse_adds_trade_for_empty_water_in_every_city(mine, theirs, income):
    pieces = {"great-lighthouse": "a3", "city": "b6", **mine}
    rival, squares = {"techs": "sailing", "at": theirs}, {"b5": {"terrain": "water"}}
    game = scene("city", box=WISDOM, techs="sailing", at=pieces, rival=rival, squares=squares)
    assert game.players[ME].income == income


@about("leonardos-workshop")
def test_leonardos_workshop_caps_units_alone_at_5():
    game = scene("city", box=WISDOM, techs="flight gunpowder", at={"leonardos-workshop": "a3"})
    costs = game.players[ME].costs
    assert [costs[item] for item in ("aircraft", "infantry", "mounted", "scout")] == [5, 5, 5, 6]


def cathedral(trade, **fields):
    return scene("research", box=WISDOM, trade=trade, at={"notre-dame": "a3"}, **fields)


@about("notre-dame")
def test_notre_dame_teaches_a_second_tech_no_higher_for_6_more():
    assert choices(play(cathedral(11), "research writing"), "learn") == set()
    game = play(cathedral(12), "research writing")
    assert "level I at most" in refusal(game, "learn sailing").reason
    assert game.why_not("done") is None
    assert play(game, "learn pottery").players[ME].techs == ("currency", "pottery", "writing")
    assert choices(game, "learn") == set()


@pytest.mark.parametrize(("second", "kept"), [("irrigation", 0), ("civil-service", 1)])
def test_a_coin_on_notre_dames_second_tech_keeps_trade(second, kept):
    game = cathedral(17, techs="writing pottery", reserve="artist", rival={"reserve": "scientist"})
    play(game, "research sailing", f"learn {second}")
    assert game.players[ME].trade == kept


@about("internet")
def test_the_internet_lets_a_tech_hold_6_coin_tokens():
    fields = {"techs": "democracy", "trade": 27, "coin_tokens": {"democracy": 5}}
    game = play(scene("city", box=WISDOM, at={"internet": "a3"}, **fields), "use democracy")
    assert game.players[ME].coins == 6
    assert "already holds 6" in refusal(until(game, "city"), "use democracy").reason
