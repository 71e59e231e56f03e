"""A pack's counts and thresholds reach the rules, their texts, the table and the tools."""

import pytest

import civwidgets as cw
from civwidgets.dawn.house.numbers import NUMBERS
from civwidgets.draw.guide import legend, turn_summary
from tests.dawn.table import (
    attack,
    bonuses,
    choices,
    focus,
    give,
    march,
    offer,
    open_round,
    table,
)
from tests.widgets.page import text


def house(rows, holdings=(), **numbers):
    return table(rows, packs={"numbers": numbers}, **dict(holdings))


def shown(game):
    board = cw.Board(game, autosave=False)
    try:
        return text(board, "cw-table")
    finally:
        board.close()


# Each number, another for it, a rule that quotes it, and words of that rule and of the summary.
QUOTED = {
    "victory_cards": (2, "victory.agendas", "Two victory cards are dealt, or three", "are two"),
    "victory_cards_to_win": (2, "victory.win", "all but one of", "marked two of them"),
    "cities": (2, "components.limits", "1 more city,", ""),
    "control_tokens": (20, "components.limits", "20 control tokens", ""),
    "resource_tokens": (9, "components.limits", "9 tokens of each", ""),
    "water_tokens": (3, "map-building.holes", "the 3 water tokens", ""),
    "city_state_cards": (1, "diplomacy.take", "has one copy of", ""),
    "city_state_defence": (6, "combat.defence", "adds 6,", "plus 6 for a city-state"),
    "trade_on_a_card": (4, "trade.limit", "at most 4 trade tokens", "holds 4 at most"),
    "caravan_trade": (1, "economy.arrive", "you 1 trade token and", "with 1 trade token and"),
    "capital_plunder": (3, "conquest.capital", "up to 3 trade", "up to 3 trade"),
    "barbarian_plunder": (4, "barbarians.raid", "discards 4 trade", "loses 4 trade"),
    "resource_production": (3, "wonders.pay", "plus 3 for each resource", "plus 3 for each"),
    "tech_dial_end": (30, "science.dial", "After 30 comes 15", "After 30 comes 15"),
    "tech_dial_restart": (20, "science.dial", "comes 20, so 24 can", "comes 20"),
    "level_2_cards_at": ([5, 2], "science.upgrade", "passes 2 or 5 you", "at 2 and 5,"),
    "level_3_cards_at": (9, "science.upgrade", "at 9 a level III", "III at 9,"),
    "level_4_cards_at": (16, "science.upgrade", "at 16 a level IV", "IV at 16."),
    "event_dial": (["trade", "nothing"], "events.dial", ": trade, nothing, and", "trade, nothing."),
    "grassland_difficulty": (2, "map.terrain", "grassland 2", "grassland 2"),
    "hills_difficulty": (1, "map.terrain", "hills 1", "hills 1"),
    "forest_difficulty": (4, "map.terrain", "forest 4", "forest 4"),
    "desert_difficulty": (3, "map.terrain", "desert 3", "desert 3"),
    "mountain_difficulty": (4, "map.terrain", "mountain 4", "mountain 4, natural wonder 5"),
    "natural_wonder_difficulty": (3, "culture.terrain", "difficulty 3", "natural wonder 3"),
}


@pytest.mark.parametrize("name", [it.name for it in NUMBERS])
def test_the_rules_and_the_summary_quote_each_number(name):
    new, rule, in_rule, in_summary = QUOTED[name]
    packs = {"numbers": {name: new}}
    assert in_rule in cw.rules("dawn", packs)[rule].text
    assert in_summary in turn_summary("dawn", packs=packs)


def test_texts_that_quote_another_part_of_the_box():
    packs = {"numbers": {"trade_on_a_card": 5}, "cards": {"currency": {"caravans": 4}}}
    packs["remove"] = ["Embassy", "Petra"]
    cards, rules = cw.cards("dawn", packs), cw.rules("dawn", packs)
    assert cards["america"].text.endswith("towards the 5.")
    assert "all 3 diplomacy cards" in cards["potala-palace"].text
    assert "1 at level I, 4 at level II, 2 at level III" in rules["economy.caravans"].text
    assert "three different cards" in rules["diplomacy.take"].text
    assert "two of each" not in rules["wonders.decks"].text


def test_a_terrains_difficulty_holds_in_one_game_alone():
    usual, swapped = table("F G@ D!A"), house("F G@ D!A", forest_difficulty=4, desert_difficulty=3)
    assert [bonuses(game, "c1")[1] for game in (usual, swapped)] == [4, 3]
    assert "3 up to desert 4 up to forest" in shown(swapped)
    for game in (usual, swapped):
        focus(game, "culture", 3)
    assert (choices(usual, "place"), choices(swapped, "place")) == ({"a1"}, set())
    assert "Difficulty 3." not in legend("dawn", packs={"numbers": {"forest_difficulty": 2}})


def test_it_holds_on_every_kind_of_map_and_after_a_save(tmp_path):
    for layout in ("first", "random"):
        game = cw.Game("dawn", seed=1, map=layout, packs={"numbers": {"grassland_difficulty": 2}})
        with game.edit() as position:
            position.make_room()
        game.save(tmp_path / "a.civ.json")
        spaces = cw.load(tmp_path / "a.civ.json").state.map.values()
        assert {it.difficulty for it in spaces if it.terrain == "grassland"} == {2}
    assert "1 no terrain 2 up to grassland" in shown(
        house("G@", grassland_difficulty=2, hills_difficulty=3)
    )


def test_the_event_dial():
    game = house("G@ W / . / G!A G", event_dial=["trade", "barbarians spawn"])
    assert game.state.next_event == "trade"
    open_round(game, 4)
    assert "Round 4. Event: trade." in repr(game.log)
    assert not (cw.arrays(game)["barbarian_risk"] > 0).any()


def test_a_winner_may_leave_a_victory_card_unmarked():
    game = house("G@ G", victory_cards_to_win=2)
    assert "Meet any 2 goals to win" in shown(game)
    give(game, 0, claims=["civilized"])
    give(game, 1, claims=["populous", "technophile"])
    assert cw.forecast(game).turns["Egypt"]["agendas"] == 0
    assert cw.forecast(game).wins["Egypt"] > 0.9
    open_round(game, 2)
    assert game.result.winners == (1,)


def test_more_victory_cards_must_all_be_marked_and_epic_deals_one_more():
    game = cw.Game("dawn", epic=True, packs={"numbers": {"victory_cards": 4}})
    assert "0 of 5" in repr(game.players[0])


def test_the_trade_that_changes_hands():
    game = house("G@ C=seoul", caravan_trade=3)
    focus(game, "economy", 1)
    game.play("send b1")
    assert game.players[0].trade["science"] == 3

    game = house("G@ G@", capital_plunder=3)
    give(game, 1, trade={"science": 3})
    focus(game, "military", 5)
    attack(game, "b1")
    assert "(3 left)" in game.prompt

    game = house("G@ G!A", {"trade": {"culture": 3}}, barbarian_plunder=1)
    march(game, 5)
    assert game.players[0].trade["culture"] == 2


@pytest.mark.parametrize(
    ("worth", "payments"),
    [(1, {"oil oil oil trade", "oil oil trade trade"}), (3, {"oil oil", "oil trade"})],
)
def test_what_a_resource_pays(worth, payments):
    held = {"resources": {"oil": 3}, "trade": {"industry": 2}}
    game = house("G@ G", held, resource_production=worth)
    offer(game, "terracotta-army")  # which costs 8, and takes oil
    focus(game, "industry", 4)
    game.play("build terracotta-army a1")
    assert choices(game, "pay") == payments
    assert f"a resource gives {worth}" in game.prompt


def test_the_tech_dial():
    marks = {"level_2_cards_at": 1, "level_3_cards_at": 2, "level_4_cards_at": 8}
    game = house("G@ G", {"tech": 7}, tech_dial_end=8, tech_dial_restart=2, **marks)
    focus(game, "science", 2)
    assert (game.players[0].tech, game.prompt) == (2, "Rome: take a level IV focus card")
    game.play("done")
    assert game.prompt == "Rome: take a level III focus card"


def test_a_made_up_fight_has_the_packs_numbers_and_leaders():
    packs = {"numbers": {"city_state_defence": 5, "hills_difficulty": 4}, "remove": ["Rome"]}
    packs["cards"] = {"masonry": {"range": 1}}
    fight = cw.battle("dawn", "slot 5", "city-state", packs=packs)
    assert cw.odds(fight).win == pytest.approx(15 / 36)  # level, and a tie is lost
    assert attack(cw.battle("dawn", "slot 1", "city, hills", packs=packs), "c2") == (1, 8)
