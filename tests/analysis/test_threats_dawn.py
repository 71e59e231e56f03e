"""Rome, in seat 0, asks. A map of one row has east on a die of 2."""

import pytest

import civwidgets as cw
from tests.dawn.table import arrange, give, table, turn

TWO_CARDS = ["civilized", "populous"]


def threats(game):
    return cw.forecast(game, 0).threats


def border(slot, rows="G@ G H G G@", **romes):
    """Egypt's Masonry reaches c1, and attacks twice."""
    game = table(rows, **(romes or {"cities": "c1"}))
    arrange(game, "masonry", slot, "Egypt")
    return game


def test_a_quiet_position_has_none():
    assert threats(cw.Game("dawn", 4, seed=1)) == ()
    assert threats(border(1)) == ()  # 1 against 4 wins 3 rolls of 36
    assert threats(border(5, "G@ G H G G G@")) == ()  # out of range


def test_an_attack_on_a_city_counts_the_slot_the_trade_tokens_and_both_attacks():
    game = border(5)
    (threat,) = threats(game)
    assert threat.chance == pytest.approx(1 - (15 / 36) ** 2)  # 5 against 4 wins 21 of 36
    assert threat.text == "Egypt can take your city on c1 (83%)."
    assert (threat.key, threat.spaces, threat.rule) == (("city", 1, "c1"), ("c1",), "conquest.city")
    give(game, "Egypt", trade={"military": 1})
    assert threats(game)[0].chance == pytest.approx(1 - (10 / 36) ** 2)
    give(game, "Rome", trade={"military": 2})
    assert threats(game)[0].chance == pytest.approx(1 - (21 / 36) ** 2)


def test_the_odds_follow_a_fight_and_the_card_that_is_about_to_be_reset():
    game = border(5)
    turn(game, "Egypt")
    game.play("focus military")
    game.play("attack c1", chance=[1, 6])
    assert threats(game)[0].chance == pytest.approx(21 / 36)  # one attack is left
    give(game, "Rome", trade={"military": 1})
    game.play("attack c1", chance=[6, 1])
    assert (game.to_move, threats(game)[0].chance) == (0, 1)


def test_a_wonder_under_the_capital_needs_a_city_to_go_to():
    game = border(5, "G@ G G@ G G G", wonder="pyramids")
    (threat,) = threats(game)
    assert (threat.kind, threat.target, threat.rule) == ("wonder", "a1", "conquest.capital")
    give(game, "Egypt", wonder="stonehenge")
    assert threats(game) == ()


def test_a_token_in_the_way_can_fall_to_the_first_attack_and_the_city_to_the_second():
    game = border(5, cities="c1", tokens="d1")
    (threat,) = threats(game)
    # Slot 5 wins 33 rolls of 36 against grassland's 1, and 21 against a city on hills.
    assert threat.chance == pytest.approx(33 / 36 * 21 / 36)
    assert threat.text == "Egypt can break through on d1, and then take your city on c1 (53%)."


def test_many_threats_of_a_kind_show_as_one_line():
    game = border(5, "G@ G G G G@ G G G G", cities="c1 g1 i1")
    arrange(game, "flight", 5, "Egypt")
    assert len(threats(game)) == 3
    assert repr(cw.forecast(game, 0)).count("Egypt can") == 1


def test_barbarians_by_their_die_and_only_before_they_move():
    game = table("G@ G G G G", cities="c1")
    with game.edit() as position:
        position["d1"].barbarian = "A"
    assert threats(game) == ()  # round 2 opens with nothing
    with game.edit() as position:
        position.round = 2
    (threat,) = threats(game)
    assert (threat.key, threat.spaces, threat.chance) == (("city", None, "c1"), ("d1", "c1"), 1 / 6)
    assert "1 roll in 6 would cost you your city on c1" in threat.text


@pytest.mark.parametrize(
    ("row", "start", "says"),
    [
        ("G@ G G G", "d1", "2 rolls in 6 would cost you your city on c1, as they turn round at"),
        ("G@ G G W G G", "e1", "1 roll in 6 would cost you your city on c1, as they cross water."),
    ],
)
def test_a_threat_says_how_a_barbarian_comes_by_a_way_that_is_not_plain(row, start, says):
    game = table(row, cities="c1")
    with game.edit() as position:
        position[start].barbarian, position.round = "A", 2
    assert says in threats(game)[0].text


def test_small_losses_to_barbarians_are_one_line():
    game = table("G@ G G G G", tokens="b1 d1")
    with game.edit() as position:
        position["c1"].barbarian, position.round = "A", 2
    assert [(it.kind, it.chance) for it in threats(game)] == [("token", 2 / 6)]
    give(game, "Rome", reinforced="b1")
    assert threats(game) == ()


def technophile(tech, cards=TWO_CARDS):
    game = table("G@ G G G G G G@")
    give(game, "Egypt", claims=cards, tech=tech)
    arrange(game, "astrology", 3, "Egypt")
    return game


def test_an_agenda_that_would_mark_the_last_card():
    (threat,) = threats(technophile(21))
    assert threat.text == "Egypt can win by completing the goal “tech 24” with its science card."
    assert (threat.key, threat.chance, threat.rule) == (("game", 1, "agendas"), 1, "victory.win")
    assert threats(technophile(21, TWO_CARDS[:1])) == ()
    game = technophile(20)
    assert threats(game) == ()
    give(game, "Egypt", trade={"science": 1})
    assert threats(game)[0].kind == "game"


def test_a_last_agenda_that_needs_an_attack_has_its_odds():
    game = border(5, "G@ G H G G@ G G", cities="c1", wonders={"c1": "pyramids"})
    give(game, "Egypt", claims=TWO_CARDS, wonder="oracle")
    first, second = threats(game)
    assert (first.kind, first.spaces, second.kind) == ("game", ("c1",), "city")
    assert first.chance == pytest.approx(second.chance)


def test_a_rival_that_has_marked_every_card_unless_it_loses_the_tie():
    game = technophile(0, [*TWO_CARDS, "technophile"])
    assert "wins when this round ends" in threats(game)[0].text
    give(game, "Rome", claims=[*TWO_CARDS, "technophile"], wonder="pyramids")
    assert threats(game) == ()


def test_the_chances_follow_a_win_that_is_in_sight():
    game = technophile(21)
    assert cw.forecast(game).wins["Egypt"] > 0.94
    turn(game, "Egypt")
    assert cw.forecast(game).wins["Egypt"] == 1
    assert cw.forecast(technophile(0, [*TWO_CARDS, "technophile"])).wins["Rome"] == 0


def test_a_seat_with_a_turn_left_can_still_win_the_tie():
    game = technophile(0, [*TWO_CARDS, "technophile"])
    give(game, "Rome", claims=TWO_CARDS, tech=23, wonder="pyramids")
    assert cw.forecast(game).wins["Rome"] == 1
