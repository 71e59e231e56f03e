"""Building cities and wonders."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    FOUR,
    choices,
    focus,
    give,
    held,
    next_up,
    offer,
    play,
    refused,
    table,
    turn,
)


def pottery(row, slot=2, **holdings):
    """Rome can always afford Petra, so the choice is asked even with no site for a city."""
    game = table(row, resources={"oil": 3}, **holdings)
    offer(game, "petra")
    focus(game, "pottery", slot)
    return game


@pytest.mark.parametrize("site", ["W", "Gm", "G!A", "C", "N", "G C", "G G@"])
def test_where_a_city_cannot_stand(site):
    assert refused(pottery(f"G@ G {site}"), "build c1") == "cities.site"


def test_a_city_cannot_be_next_to_its_own_capital_or_on_a_rival_token():
    game = pottery("G@ G G")
    give(game, "Egypt", tokens="c1")
    assert refused(game, "build b1") == refused(game, "build c1") == "cities.site"


@pytest.mark.parametrize("between", ["W", "F", "G!A"])
def test_what_a_city_cannot_be_counted_through(between):
    assert refused(pottery(f"G@ {between} G"), "build c1") == "cities.range"


def test_a_rival_token_blocks_the_count_and_a_rival_caravan_does_not():
    game = pottery("G G G@ G G")
    give(game, "Egypt", tokens="b1", caravans="d1")
    assert refused(game, "build a1") == "cities.range"
    assert game.why_not("build e1") is None


def test_a_city_replaces_a_friendly_token_and_shares_with_a_caravan():
    game = pottery("G@ G G", reinforced="c1")
    give(game, "Egypt", caravans="c1")
    assert refused(game, "attack c1") == "industry.build"
    game.play("build c1")
    assert (game["c1"].piece, game["c1"].caravans, game["c1"].reinforced) == ("city", (1,), False)
    assert game.players["Rome"].tokens_left == 31
    assert next_up(game)


def test_range_counts_from_tokens():
    assert pottery("G@ M G G G", tokens="c1").why_not("build e1") is None


def test_production_is_slot_plus_two_a_resource_plus_one_a_trade_token():
    game = table(
        "G@ G", resources={"oil": 1, "diamond": 1, "marble": 2}, trade={"industry": 2, "science": 3}
    )
    offer(game, "petra")
    focus(game, "industry", 3)
    game.play("build petra a1")
    assert choices(game, "pay") == {"oil diamond", "oil trade trade", "diamond trade trade"}
    for payment in ("marble marble", "oil trade", "oil oil", "oil diamond trade"):
        assert refused(game, f"pay {payment}") == "wonders.pay"
    game.play("pay 2 trade and oil")
    assert held(game.players["Rome"].resources) == {"diamond": 1, "marble": 2}
    assert held(game.players["Rome"].trade) == {"science": 3}
    assert game.state.supply["oil"] == 8


def test_a_wonder_must_be_face_up_affordable_and_have_a_free_city():
    game = table("G@ G G G G", cities="c1", wonder="oracle", resources={"oil": 1})
    offer(game, "petra")
    offer(game, "stonehenge")
    game.play("focus industry")
    assert refused(game, "build pentagon c1") == "wonders.decks"
    assert refused(game, "build stonehenge c1") == "wonders.pay"
    assert refused(game, "build petra a1") == refused(game, "build petra b1") == "wonders.city"
    give(game, "Rome", wonders={"c1": "kremlin"})
    assert refused(game, "build petra c1") == "wonders.city"


@pytest.mark.parametrize("deck", ["culture", "economy", "military", "science"])
@pytest.mark.parametrize(("players", "ancient", "medieval"), [(2, 1, 1), (3, 1, 2), (4, 2, 2)])
def test_the_decks_run_through_the_eras_and_are_trimmed(deck, players, ancient, medieval):
    game, eras = table("G@" + " G" * 12, FOUR[:players], cities="c1 e1 g1 i1 k1 m1"), []
    for city in ("a1", "c1", "e1", "g1", "i1", "k1", "m1"):
        if not (wonder := game.state.wonders_on_offer[deck]):
            break
        card = cw.cards("dawn")[wonder]
        eras.append(card.era)
        turn(game, "Rome")
        give(game, "Rome", resources={card.resources[0]: 4})
        focus(game, "pottery", 5)
        game.play(f"build {wonder} {city}")
    assert eras == ["ancient"] * ancient + ["medieval"] * medieval + ["modern"] * 2


def test_a_natural_wonder_is_spent_once_a_turn_and_kept():
    game = table(
        "G@ N=mt-everest G G G G",
        tokens="b1",
        cities="d1 f1",
        wonder="venetian-arsenal",
        resources={"diamond": 2},
    )
    offer(game, "petra")
    offer(game, "colossus")
    focus(game, "industry", 5)
    play(game, "build petra d1", "pay everest")
    later = game.copy()
    game.play("use venetian-arsenal")
    assert next_up(game), "1 + 2 diamonds is 5, and Colossus would need Everest again"
    turn(later, "Rome")
    focus(later, "industry", 1)
    later.play("build colossus f1")
    assert later.players["Rome"].natural_wonders == ("mt-everest",)
    assert later["f1"].wonder == "colossus"


@pytest.mark.parametrize(
    ("city", "moves"),
    [("c1", ["focus industry", "build e1"]), ("d1", ["focus culture", "place e1"])],
)
def test_an_abandoned_wonder_goes_to_a_city_or_token(city, moves):
    game = table("G@ G G G G", cities=city, wonders={"e1": "petra"})
    assert game.players["Rome"].wonders == ()
    play(game, *moves)
    assert game.players["Rome"].wonders == ("petra",)


def test_a_city_on_ones_own_natural_wonder_keeps_it():
    game = table("G@ G N=pantanal", tokens="c1")
    focus(game, "pottery", 5)
    game.play("build c1")
    assert (game["c1"].piece, game.players["Rome"].natural_wonders) == ("city", ("pantanal",))
