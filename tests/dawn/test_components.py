"""The limits on components."""

from tests.dawn.table import (
    FOUR,
    all_tokens_out,
    attack,
    choices,
    focus,
    give,
    march,
    offer,
    play,
    refused,
    table,
    types,
)


def test_with_no_token_left_one_may_come_off_the_map():
    game = all_tokens_out()
    play(game, "focus culture", "place b1")
    assert refused(game, "remove c1") == "tokens.none-left"
    game.play("remove a3")
    assert (game["b1"].owner, game["a3"].owner) == (0, None)
    assert len(game.players["Rome"].tokens) == 31


def test_declining_to_free_a_token_places_nothing():
    game = all_tokens_out()
    play(game, "focus culture", "place b1", "done")
    assert game["b1"].owner is None


def test_a_beaten_token_goes_even_if_none_replaces_it():
    game = all_tokens_out()
    give(game, "Egypt", tokens="b1")
    game.play("focus military")
    attack(game, "b1")
    game.play("done")
    assert game["b1"].owner is None


def test_an_agenda_must_be_marked_with_one_of_the_31():
    game = all_tokens_out()
    give(game, "Rome", tech=24)
    assert refused(game, "done") == "tokens.none-left"
    game.play("remove a3")
    rome = game.players["Rome"]
    assert (len(rome.claims), len(rome.tokens), rome.tokens_left) == (1, 30, 0)


def test_there_is_no_ninth_city():
    game = table("G@" + " G" * 16, cities="c1 e1 g1 i1 k1 m1 o1", resources={"oil": 2})
    offer(game, "petra")
    game.play("focus industry")
    assert refused(game, "build q1") == "components.limits"


def test_a_destroyed_city_can_be_built_again():
    game = table("G@" + " G" * 14 + " G!A", cities="c1 e1 g1 i1 k1 m1 o1")
    march(game, 5)
    with game.edit() as position:
        position["o1"].barbarian = None
    play(game, "focus industry", "build o1")
    assert len(game.players["Rome"].cities) == 8


def test_the_eight_tokens_of_a_resource_include_those_on_the_map():
    game = table("G@ Go")
    give(game, "Egypt", resources={"oil": 7})
    focus(game, "replaceable-parts", 1)
    assert refused(game, "gain oil") == "components.limits"
    assert choices(game, "gain") == {"marble", "mercury", "diamond"}


def test_trade_tokens_never_run_out():
    game = table("G@ C=seoul", FOUR)
    for seat in (1, 2, 3):
        give(game, seat, trade=dict.fromkeys(types(game), 3))
    play(game, "focus economy", "send b1")
    assert sum(sum(player.trade.values()) for player in game.players) == 47
