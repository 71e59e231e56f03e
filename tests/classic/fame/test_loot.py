import pytest

from tests.classic.table import (
    FAME,
    ME,
    RIVAL,
    about,
    battle,
    choices,
    held,
    march,
    play,
    refusal,
    scene,
    stand_off,
)

RICH = {
    "trade": 5,
    "culture": 2,
    "holds": "silk spy",
    "hand": "drought",
    "techs": "pottery banking",
    "coin_tokens": {"pottery": 2},
}
FOR_ONE = {"trade", "culture", "silk", "hut", "discard pottery"}


def beaten(**rival):
    return stand_off(battle("strong-infantry", "", box=FAME, rival={**RICH, **rival}))


def sacked(at=None):
    rival = {**RICH, "at": {"city": "k6", **(at or {})}}
    game = scene("move", box=FAME, at={"army": "k5", "general": "a1 b1"}, rival=rival)
    return stand_off(march(game, "move k5 k6"))


def test_beating_figures_gives_one_loot():
    game = beaten()
    assert choices(game, "loot") == FOR_ONE
    assert (play(game, "loot trade").players[RIVAL].trade, choices(game, "loot")) == (2, set())


def test_a_city_gives_two_loot_which_may_buy_the_same_twice():
    game = sacked()
    assert choices(game, "loot") == FOR_ONE | {"pottery", "metalworking", "ancient", "coin pottery"}
    assert [p.trade for p in play(game.copy(), "loot trade", "loot trade").players] == [5, 0]
    assert play(game.copy(), *["loot discard pottery"] * 2).players[RIVAL].coins == 0
    me = play(game, "loot silk", "loot hut").players[ME]
    assert (held(me.resources), me.markers) == ({"silk": 1}, ("hut-spy",))


def test_what_two_loot_buy():
    game = sacked()
    assert refusal(game, "loot banking").rule == "research.pyramid"
    assert "pottery" in play(game.copy(), "loot pottery").players[ME].techs
    assert play(game.copy(), "loot ancient").players[ME].hand == ("drought",)
    play(game, "loot coin pottery")
    assert [dict(p.coin_tokens) for p in game.players] == [{"america": 1}, {"pottery": 1}]
    assert not choices(game, "loot")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("loot pottery", "That takes 2 loot, and you have 1."),
        ("loot iron", "Germany does not have that."),
        ("loot discard", "Write `loot discard pottery`."),
        ("loot discard infrastructure", "Write `loot discard pottery`."),
        ("loot spy", "picked by their backs"),
        ("loot drought", "picked by their backs"),
        ("loot flooding", "picked by their backs"),
        ("loot army", "not among the loot"),
    ],
)
def test_wrong_loot(move, reason):
    why = refusal(beaten(), move)
    assert why.rule == "battle.loot-errata"
    assert reason in why.reason


def test_printed_coins_cannot_be_looted():
    game = beaten(coin_tokens={}, techs="civil-service")
    assert refusal(game, "loot discard civil-service").reason == (
        "Germany has no coin token that can be taken."
    )


@about("great-wall")
def test_the_great_wall_takes_one_from_the_loot_unless_it_has_just_fallen():
    assert "America gets no loot." in [line.text for line in beaten(at={"great-wall": "j3"}).log]
    assert choices(sacked({"great-wall": "j3"}), "loot") == FOR_ONE
    assert "pottery" in choices(sacked({"great-wall": "j7"}), "loot")
