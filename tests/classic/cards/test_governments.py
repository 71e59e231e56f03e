import pytest

from tests.classic.table import ME, about, battle, choices, play, refusal, scene, until

FIVE = "weak-infantry weak-infantry weak-infantry weak-mounted weak-mounted"


@pytest.mark.parametrize(
    ("card", "trade", "production", "capital_culture", "coins", "hand", "battle_hand"),
    [
        ("despotism", 0, 0, 0, 0, 2, 3),
        ("anarchy", 0, 0, 0, 0, 2, 3),
        ("republic", 0, 0, 0, 0, 2, 3),
        ("monarchy-government", 0, 0, 1, 0, 3, 3),
        ("democracy-government", 2, 0, 0, 0, 2, 3),
        ("feudalism", 0, 0, 0, 1, 2, 3),
        ("communism-government", 0, 2, -1, 0, 2, 3),
        ("fundamentalism", -2, 0, 0, 0, 2, 4),
    ],
)
def test_a_government_changes_its_own_numbers_and_no_others(
    card, trade, production, capital_culture, coins, hand, battle_hand
):
    government = card.removesuffix("-government")
    game = scene("start", government=government, at={"city": "b6", "library": "a3"})
    me = until(game, "city").players[ME]
    assert me.trade == 2 * (3 + trade)
    assert (game["b2"].production, game["b6"].production) == (3 + production, production)
    assert (game["b2"].culture, game["b6"].culture) == (2 + capital_culture, 1)
    assert (me.coins, me.hand_size) == (coins, hand)
    game = battle(FIVE, "weak-artillery weak-artillery", government=government)
    assert len(game.state.battle.attacker.hand) == battle_hand


@pytest.mark.parametrize(
    ("card", "government"),
    [
        ("code-of-laws", "republic"),
        ("monarchy", "monarchy"),
        ("democracy", "democracy"),
        ("chivalry", "feudalism"),
        ("communism", "communism"),
        ("theology", "fundamentalism"),
    ],
)
def test_a_tech_unlocks_its_government(card, government):
    game = scene("start", government="anarchy", techs=card)
    assert choices(game, "govern") == {"despotism", government}
    assert play(game, f"govern {government}").players[ME].government == government


@about("anarchy")
def test_anarchy_idles_the_capital_alone():
    game = scene("city", government="anarchy", trade=27, at={"city": "b6"})
    for move in "devote b2", "harvest b2 silk", "rush army a3", "rush infantry b2":
        assert "government" in refusal(game, move).reason
    assert play(game, "devote b6").players[ME].culture == 1


@about("republic")
def test_only_a_republics_armies_build_cities():
    game = play(scene("start", government="republic", at={"army": "b6"}), "found b6")
    assert (game.players[ME].cities, game.players[ME].armies) == (("b2", "b6"), ())
    assert (
        "no scout"
        in refusal(scene("start", reserve="artist", at={"army": "b6"}), "found b6").reason
    )


@about("republic")
def test_only_a_republics_scouts_explore_huts_and_none_explore_villages():
    game = scene("move", government="republic", at={"scout": "e5 h5"})
    assert "cannot explore" in refusal(game, "move h5 h6").reason
    game.play("move e5 e6", chance=["iron"])
    assert game.players[ME].markers == ("hut-iron",)
    assert "cannot explore" in refusal(scene("move", at={"scout": "e5"}), "move e5 e6").reason


@about("democracy-government")
def test_a_democracy_attacks_figures_and_villages_but_no_city():
    theirs = {"at": {"city": "k6", "army": "j3"}}
    game = scene("move", government="democracy", at={"army": "j2 j6"}, rival=theirs)
    for move in "move j2 k2", "move j6 k6":
        assert "government" in refusal(game, move).reason
    assert {"j2 j3", "j6 h6"} <= choices(game, "move")


@about("feudalism")
def test_feudal_cities_share_their_icons_but_each_is_harvested_once():
    assert choices(scene("city", at={"city": "b6"}), "harvest") == {"b2 silk", "b6 wheat"}
    game = play(scene("city", government="feudalism", at={"city": "b6"}), "harvest b2 wheat")
    assert game.players[ME].resources["wheat"] == 1
    assert choices(game, "harvest") == {"b6 silk"}


@about("communism-government", "fundamentalism")
def test_a_penalty_stops_at_nothing():
    assert play(scene("city", government="communism"), "devote b2").players[ME].culture == 0
    game = scene("start", government="fundamentalism", trade=5, at={"builder": "c1"})
    assert until(game, "city").players[ME].trade == 5


@about("monarchy-government")
def test_leaving_monarchy_shrinks_the_hand_at_once():
    game = scene("start", government="monarchy", techs="monarchy", hand="lost drought sabotage")
    assert choices(play(game, "govern anarchy"), "discard") == {"lost", "drought", "sabotage"}
