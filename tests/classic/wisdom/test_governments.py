import pytest

from tests.classic.table import (
    ME,
    WISDOM,
    about,
    battle,
    choices,
    play,
    refusal,
    scene,
    set_up_wisdom,
    until,
)

FIVE = "sturdy-infantry sturdy-infantry sturdy-infantry sturdy-mounted sturdy-mounted"


@pytest.mark.parametrize(
    ("card", "trade", "production", "culture", "coins", "combat", "battle_hand"),
    [
        ("despotism-wisdom", 0, (4, 1), 0, 0, 0, 3),
        ("anarchy-wisdom", 0, (3, 0), 0, 0, 0, 3),
        ("republic-wisdom", 0, (3, 0), 0, 0, 0, 3),
        ("monarchy-wisdom", 0, (3, 0), 0, 0, 0, 3),
        ("democracy-wisdom", 2, (3, 0), 0, 1, 0, 3),
        ("feudalism-wisdom", 0, (3, 0), 0, 0, 0, 3),
        ("communism-wisdom", 0, (3, 3), 0, 0, 0, 4),
        ("fundamentalism-wisdom", 0, (3, 0), 2, 0, 4, 3),
    ],
)
def test_a_government_has_its_new_numbers_and_none_of_the_old(
    card, trade, production, culture, coins, combat, battle_hand
):
    government = card.removesuffix("-wisdom")
    pieces = {"city": "b6", "army": "e2 e2", "scout": "f2"}
    game = scene("start", box=WISDOM, government=government, trade=0, at=pieces)
    me = game.players[ME]
    assert (me.trade, me.income, me.culture) == (trade, 2, culture)
    assert (game["b2"].production, game["b6"].production) == production
    assert (game["b2"].culture, me.coins, me.combat_bonus, me.hand_size) == (1, coins, combat, 2)
    game = battle(FIVE, "sturdy-artillery sturdy-artillery", box=WISDOM, government=government)
    assert len(game.state.battle.attacker.hand) == battle_hand


def test_rome_and_russia_start_under_the_new_cards():
    game = set_up_wisdom("Russia", "Rome")
    assert game[game.players[ME].capital].production == 6  # no longer 2 more
    assert "armies may build cities" in repr(game.players[1])


@about("anarchy-wisdom")
def test_anarchy_idles_the_capital_and_the_policies():
    policies = "organized-religion patronage"
    game = scene("city", box=WISDOM, government="anarchy", policies=policies, at={"city": "b6"})
    for move in "devote b2", "program b2":
        why = refusal(game, move)
        assert (why.rule, why.reason) == (
            "cards.effects",
            "Your government, Anarchy, gives b2 no action.",
        )
    assert (game.players[ME].coins, len(game.players[ME].policies)) == (0, 2)
    game = scene(
        "start", box=WISDOM, government="anarchy", culture=1, policies=policies, at={"city": "b6"}
    )
    assert "Under Anarchy" in refusal(game, "use patronage").reason
    game.play("govern despotism")
    assert (game.players[ME].coins, game.why_not("use patronage")) == (1, None)


@about("republic-wisdom")
def test_a_republics_armies_build_cities_but_its_scouts_explore_nothing():
    game = scene("start", box=WISDOM, government="republic", at={"army": "b6"})
    assert refusal(game, "found b5").reason == "You have no scout or army on b5."
    assert play(game, "found b6").players[ME].cities == ("b2", "b6")
    game = scene("move", box=WISDOM, government="republic", at={"scout": "e5"})
    why = refusal(game, "move e5 e6")
    assert (why.rule, why.reason) == ("move.scouts", "A scout cannot explore the hut on e6.")


def test_a_democracy_may_attack_a_city():
    game = scene("move", box=WISDOM, government="democracy", at={"army": "j2"})
    assert game.why_not("move j2 k2") is None


@about("monarchy-wisdom")
@pytest.mark.parametrize("first", ["devote b2", "harvest b2 silk", "program b2", "rush army a3"])
def test_a_monarchs_capital_takes_two_different_actions(first):
    game = scene(
        "city", box=WISDOM, government="monarchy", policies="pacifism", trade=27, at={"city": "b6"}
    )
    game.play(first)
    why = refusal(game, first)
    assert (why.rule, why.reason.endswith("must differ.")) == ("cards.effects", True)
    assert play(game, "devote b6").players[ME].ready_cities == ("b2",)
    game.play("devote b2" if first != "devote b2" else "program b2")
    assert game.players[ME].ready_cities == ()


@about("feudalism-wisdom")
def test_feudalism_harvests_once_at_the_start_of_turn_and_uses_the_icon_up():
    game = scene("start", box=WISDOM, government="feudalism", at={"city": "b6"})
    assert choices(game, "harvest") == {"b2 silk", "b6 wheat"}
    assert refusal(game, "harvest b2 wheat").rule == "cities.harvest"
    game.play("harvest b6 wheat")
    assert (game.players[ME].resources["wheat"], choices(game, "harvest")) == (1, set())
    while game.state.phase != "city":
        game.play("done")
    assert choices(game, "harvest") == {"b2 silk"}
    assert choices(until(game, "start"), "harvest") == {"b2 silk", "b6 wheat"}


@pytest.mark.parametrize("move", ["harvest silk", "harvest silk b2", "harvest b2 silk"])
def test_the_feudal_harvest_is_written_like_any_other(move):
    assert (
        play(scene("start", box=WISDOM, government="feudalism"), move).players[ME].resources["silk"]
        == 1
    )


@about("communism-wisdom")
def test_communism_lifts_only_the_outskirts_and_follows_a_blockade():
    pieces = {"city": "b6", "library": "a3", "granary": "b3"}  # the granary has 1 production
    game = scene(
        "city", box=WISDOM, government="communism", policies="urban-development", at=pieces
    )
    assert (game["b2"].production, game["b6"].production) == (4 + 3, 4)
    game = scene(
        "city", box=WISDOM, government="communism", at={"city": "b6"}, rival={"at": {"army": "a1"}}
    )
    assert (game["b2"].production, game["b6"].production) == (1, 1)
