"""A pack's numbers and tiles, and the texts that quote them."""

import pickle

import pytest

import civwidgets as cw
from civwidgets.classic.content.library import library
from civwidgets.classic.house import texts
from civwidgets.draw import guide
from tests.classic.table import FAME, ME, march, play, refusal, scene


def with_numbers(**numbers):
    return {"packs": {"numbers": numbers}}


def test_each_quoted_part_is_once_in_its_printed_rule():
    book = cw.rules("classic")
    assert [it for it in texts.quotes(library()) if book[it[0]].text.count(it[1]) != 1] == []


def test_the_rules_the_summary_the_legend_and_the_cards_follow():
    options = with_numbers(
        coins_to_win=12, most_trade=30, tokens_on_a_tech=5, water_production=1, speed=3
    )
    book, summary = cw.rules("classic", **options), guide.turn_summary("classic", **options)
    assert book["victory.economic"].text == "You win the moment that you have 12 coins."
    assert "stops at 30" in book["trade.collect"].text
    assert "a desert 1 trade, water 1 trade with 1 production" in book["map.terrain"].text
    assert all(it in summary for it in ("have 12 coins", "up to 30", "Speed starts at 3"))
    assert "1 trade, 1 production. Figures need" in guide.legend("classic", **options)
    assert "up to 5" in cw.cards("classic", **options)["pottery"].text
    assert "15 coins" in cw.rules("classic")["victory.economic"].text


def test_a_shorter_track_has_its_own_prices_prizes_and_end():
    options = with_numbers(
        culture_spaces_to_win=3,
        first_medieval_space=2,
        culture_costs=[1, 2, 9],
        culture_trade_costs=[0, 1, 9],
        great_person_spaces=[],
    )
    game = scene("city", options=options, culture=5, trade=2)
    play(game, "advance", "advance")
    you = game.players[ME]
    assert (you.culture, you.trade) == (2, 1)
    assert sorted(cw.cards(game)[card].era for card in you.hand) == ["ancient", "medieval"]
    assert play(game, "advance").result.kind == "culture"
    text = "1 culture for space 1, then 2 culture and 1 trade. The spaces give an ancient"
    assert text in cw.rules(game)["culture.track"].text


def test_a_lower_level_wins_at_the_packs_price_and_a_bot_takes_it():
    options = with_numbers(tech_level_to_win=3, research_costs=[1, 2, 9, 20, 30])
    known = "currency pottery writing chivalry sailing"
    game = scene("research", options=options, techs=known, trade=8)
    assert refusal(game, "research biology").reason == "Biology needs 9 trade, and you have 8."
    assert "level III wins" in refusal(game, "research flight").reason
    game = scene("research", options=options, techs=known, trade=9)
    assert play(game, cw.bot("greedy", 0).choose(game)).result.kind == "tech"


def test_terrain_yields_hold_for_their_own_game_and_come_back_from_a_save():
    game = scene("city", options=with_numbers(forest_production=5, grassland_culture=1))
    for each in game, pickle.loads(pickle.dumps(game)):
        assert (each["a1"].icons.production, each["a3"].icons.culture) == (5, 1)
    assert play(game, "devote b2").players[ME].culture == 1 + 4
    assert scene("city")["a1"].icons.production == 2


def test_a_tiles_picture_shows_the_packs_yields():
    def picture(**numbers):
        return cw.cards("classic", **with_numbers(**numbers))["rome-tile"].picture

    assert picture(speed=3) == cw.cards("classic")["rome-tile"].picture
    assert picture(forest_production=3) != picture(speed=3)


def test_a_small_dial_will_do_for_the_prices_that_are_in_play():
    assert cw.Game("classic", **with_numbers(most_trade=16, tech_level_to_win=3)).legal_actions()


def test_a_learning_game_must_be_able_to_end():
    for packs in {"remove": ["Irrigation"]}, {"numbers": {"cities_to_end_learning": 4}}:
        with pytest.raises(cw.CivError, match=r"ends at . cities, and nobody could have more"):
            cw.Game("classic", learning=True, packs=packs)
        assert cw.Game("classic", packs=packs).legal_actions()
    assert cw.Game("classic", learning=True, **with_numbers(speed=3)).legal_actions()


def test_a_find_says_how_many_of_it_there_are():
    text = cw.cards("classic", **with_numbers(native_art_huts=3))["native-art"].text
    assert text.endswith("There are 3 such huts and 1 village.")


def test_the_huts_are_those_that_the_pack_counts():
    none = dict.fromkeys(("incense_huts", "iron_huts", "silk_huts", "spy_huts", "wheat_huts"), 0)
    options = with_numbers(**none, uranium_huts=1, teacher_huts=9)  # no teacher without its box
    game = scene("move", options=options, at={"army": "e5"})
    assert game.state.supply["hut"] == 1
    assert march(game, "move e5 e6").players[ME].markers == ("hut-uranium",)


def test_a_games_numbers_are_listed_as_they_are_in_it():
    game = cw.Game("classic", **FAME, **with_numbers(speed=3, silk_huts=1))
    found = {it.name: now for it, now in game.engine.rules.numbers_in(game.engine.node.state)}
    assert [found[it] for it in ("speed", "coins_to_win", "silk_huts", "wheat_huts")] == [
        3,
        15,
        1,
        7,
    ]
    assert "city_state_huts" not in found


def test_a_tile_is_corrected_by_square_or_by_rows():
    tiles = {"Rome's home tile": {"A1": "ds", "c3": "f"}, "N01": {"rows": ["W W W W"] * 4}}
    layout = "tile rome 0,0 up\ntile n01 0,4 up\ntile china 0,8 up"
    game = cw.Game("classic", ["Rome", "China"], map=layout, packs={"tiles": tiles})
    assert "As printed, its rows are M Dn M Fs /" in cw.cards(game)["rome-tile"].note
    assert (game["a1"].terrain, game["a1"].feature) == ("desert", "silk")
    assert (game["c3"].terrain, game["c3"].city, game["e1"].terrain) == (
        "forest",
        "capital",
        "water",
    )


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        ({"numbers": {"coins": 3, "speed": 1}}, "at numbers: There is no value 'coins'"),
        ({"numbers": {"coin_to_win": 3}}, "Did you mean 'coins_to_win'"),
        ({"numbers": {"speed": 0}}, "at numbers.speed: It must be from 1 to 8"),
        ({"numbers": {"first_modern_space": 4}}, "before first_medieval_space, 8"),
        ({"numbers": {"most_trade": 10}}, "level II needs 11 trade, and most_trade is 10"),
        ({"numbers": {"research_costs": [6, 11, 16, 21, 28]}}, "level V needs 28 trade"),
        ({"numbers": {"most_trade": 5, "research_costs": [5] * 5}}, "space 15 costs 6 trade"),
        ({"tiles": {"n1": {}}}, "at tiles.n1: .*Did you mean 'n"),
        ({"tiles": {"n01": {"e1": "G"}}}, "at tiles.n01.e1: There is no square"),
        ({"tiles": {"n01": {"a1": "X"}}}, "'X' is not a square"),
        ({"tiles": {"n01": {"a1": "G@"}}}, "Only a home tile"),
        ({"tiles": {"n01": {"a1": "Wh"}}}, "a1 is water"),
        ({"tiles": {"n01": {"rows": "G G"}}}, "4 rows of 4 squares"),
        ({"tiles": {"rome": {"c3": "W"}}}, "must be on land"),
        ({"tiles": {"rome": {"a1": "Gv"}}}, "no hut, village or relic, but a1 has"),
        ({"tiles": {"rome": {"rows": "W W W W/W G@ W W/W W W W/W W W W"}}}, "fewer than 3 squares"),
    ],
)
def test_what_is_wrong_is_named_with_its_place(pack, message):
    with pytest.raises(cw.CivError, match=message):
        cw.Game("classic", packs=pack)
