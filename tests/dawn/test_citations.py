"""The rules that only define things are cited too, where a learner meets them."""

import civwidgets as cw
from tests.dawn.table import focus, open_round, play, refused, table


def cited(game, rule):
    return [entry.text for entry in game.log if entry.rule == rule]


def test_the_token_that_closes_the_ring_announces_a_mature_city():
    game = table("G G@ G G")
    focus(game, "culture", 1)
    game.play("place a1")
    assert cited(game, "cities.mature") == []
    game.play("place c1")
    assert cited(game, "cities.mature") == ["Rome's city on b1 is now mature."]


def test_a_city_can_be_mature_as_soon_as_it_is_built():
    game = table("G@ G G", tokens="b1")
    focus(game, "industry", 1)
    game.play("build c1")
    assert cited(game, "industry.build") == ["Rome builds a city on c1."]
    assert cited(game, "cities.mature") == ["Rome's city on c1 is now mature."]


def test_a_trip_that_needs_a_mature_city_says_so():
    game = table("G@ G G G G G G G", ("Egypt", "Rome"), cities="d1")
    focus(game, "economy", 1)
    assert refused(game, "send g1") == "cities.mature"
    assert refused(game, "send h1") == "economy.move"
    assert refused(game, "send z9") == "game.notation"


def test_a_trade_event_without_a_mature_city_says_why_nothing_is_gained():
    game = table("G@ G G@ G")
    open_round(game, 4)
    assert cited(game, "events.trade") == ["Nobody has a mature city, so nobody gains trade."]


def test_attacking_ones_own_space_cites_friendly_spaces():
    game = table("G@ G G", tokens="b1 c1")
    focus(game, "military", 1)
    assert refused(game, "attack a1") == refused(game, "attack b1") == "map.friendly"


def test_a_city_on_hard_ground_cites_terrain():
    game = table("G@ G F / G G G")
    focus(game, "industry", 2)
    assert refused(game, "build c1") == "map.terrain"


def test_a_card_or_slot_that_the_row_lacks_cites_the_row():
    game = table("G@ G")
    assert refused(game, "focus 6") == refused(game, "focus currency") == "turn.row"


def test_a_better_economy_card_announces_its_caravans():
    game = table("G@ G")
    focus(game, "science", 3)
    play(game, "upgrade currency")
    assert cited(game, "economy.caravans") == ["Rome now has 2 caravans."]


def test_a_second_caravan_at_level_one_cites_their_number():
    game = table("G@ G G", caravans="b1")
    focus(game, "economy", 1)
    assert refused(game, "send c1") == "economy.caravans"


def test_a_finished_map_cites_the_setup():
    game = cw.Game("dawn", 2, seed=0, map="random")
    assert "The map is complete, with each piece on its icon." in cited(game, "setup.players")


def test_resolving_a_card_cites_the_row_for_its_slot():
    game = table("G@ G")
    focus(game, "science", 2)
    assert cited(game, "turn.row") == ["Rome resolves Astrology (science) in slot 2."]


def test_the_first_tile_laid_by_hand_cites_the_core():
    game = cw.Game("dawn", 2, seed=0, map="build")
    for _ in ("tile", "lay"):
        game.play(game.legal_actions()[0])
    assert cited(game, "map-building.core") == ["It touches the core."]
