import pytest

from tests.classic.table import (
    MAP,
    ME,
    PEOPLE,
    RIVAL,
    about,
    battle,
    choices,
    dials,
    figures,
    play,
    refusal,
    reloaded,
    scene,
    skip_to,
)

# A humanitarian's marker has 1 each of trade, production, culture and coins.
LAKES = MAP.format("").replace("F  M  D", "W  W  W", 1)


@about("martin-luther-king")
def test_kings_city_actions_cannot_be_cancelled_but_his_abilities_can():
    rival = {"down": "mark-twain", "techs": "writing", "holds": "spy"}
    game = play(
        scene("city", box=PEOPLE, up="martin-luther-king", holds="incense", rival=rival),
        "devote b2",
    )
    assert (game.to_move, dials(game)) == (ME, (0, 2))
    assert dials(play(game, "use currency", "play mark-twain")) == (0, 2)


@about("martin-luther-king")
def test_king_changes_government_directly():
    game = scene("start", box=PEOPLE, down="martin-luther-king", techs="code-of-laws")
    assert "must go through Anarchy" in refusal(game, "govern republic").reason
    play(game, "play martin-luther-king", "govern republic")
    assert game.players[ME].government == "republic"


def test_king_cannot_be_forced_into_anarchy():
    game = scene(
        "start",
        box=PEOPLE,
        hand="the-citizens-are-revolting",
        rival={"up": "martin-luther-king"},
        third={},
    )
    me, rival, third = play(game, "play the-citizens-are-revolting").players
    assert (me.hand, rival.government, third.government) == ((), "despotism", "anarchy")


def _two_losses():
    """Seat 0's two weak units die, and its aircraft is ahead, 7 to 6."""
    mine = "weak-infantry weak-infantry strong-aircraft"
    game = battle(
        mine, "strong-infantry " * 2, box=PEOPLE, down="florence-nightingale", at={"army": "d3 d3"}
    )
    play(game, "deploy strong-infantry", "attack weak-infantry 1")
    return play(game, "attack weak-infantry 2", "deploy strong-aircraft")


@about("florence-nightingale")
def test_nightingale_returns_the_killed_units_which_still_cost_an_army():
    game = _two_losses()
    assert play(game.copy(), "pass").players[ME].units == ("strong-aircraft",)
    game = play(reloaded(game), "play florence-nightingale")
    assert game.players[ME].units == ("strong-aircraft", "weak-infantry", "weak-infantry")
    assert (figures(game, "d4"), "weak-infantry" in game.state.discards) == (["army"], False)


def test_nightingale_helps_a_loser_but_does_not_change_the_outcome():
    game = battle("average-infantry", "strong-artillery", box=PEOPLE, down="florence-nightingale")
    me = play(game, "attack average-infantry 1", "play florence-nightingale").players[ME]
    assert (me.units, me.armies) == (("average-infantry",), ())


def test_nightingale_is_not_offered_when_no_unit_was_lost():
    game = battle("strong-infantry", "weak-infantry", box=PEOPLE, down="florence-nightingale")
    assert play(game, "attack strong-infantry 1").state.battle is None


@about("jacques-cousteau")
def test_cousteau_builds_up_to_3_locked_harbors_on_water():
    game = scene(
        "start", box=PEOPLE, down="jacques-cousteau", reserve="artist", options={"map": LAKES}
    )
    play(game, "play jacques-cousteau")
    assert choices(game, "build") == {f"harbor {at}" for at in ("a1", "b1", "c1", "c2")}
    assert refusal(game, "build harbor b3").reason == "b3 is grassland, and a Harbor needs water."
    game = reloaded(play(game, "build harbor a1"))
    assert choices(play(game.copy(), "done"), "build") == set()
    play(game, "build harbor b1", "build harbor c2")
    assert [game[at].building for at in ("a1", "b1", "c1", "c2")] == [
        "harbor",
        "harbor",
        None,
        "harbor",
    ]
    assert choices(game, "build") == set()


@about("jim-henson")
def test_henson_pays_each_turn_for_the_wonders_built_while_he_was_face_up():
    mine = {
        "techs": "metalworking irrigation",
        "trade": 24,
        "at": {"city": "b6 h3", "oracle": "h2"},
    }
    game = scene("city", box=PEOPLE, up="jim-henson", offer="stonehenge colossus", **mine)
    game = reloaded(play(game, "rush stonehenge b3", "rush colossus b5"))
    with game.edit() as position:
        position.obsolete = ["stonehenge", "colossus"]
        position.begin("start", ME)
        position.players[ME].reserve = ["artist"]
    assert dials(game) == (2, 2)


@about("jim-henson")
def test_henson_turned_up_after_a_wonder_has_no_counter_for_it():
    game = scene("city", box=PEOPLE, down="jim-henson", offer="stonehenge", trade=9)
    play(game, "rush stonehenge b3", "play jim-henson")
    assert skip_to(game, "trade", ME).players[ME].culture == 1  # Stonehenge's own


@about("mother-teresa")
def test_teresa_gives_a_coin_token_away_for_an_advance_once_a_turn():
    mine = {"techs": "pottery", "coin_tokens": {"pottery": 2}, "culture_level": 7}
    game = play(
        scene("start", box=PEOPLE, up="mother-teresa", third={}, **mine), "use mother-teresa"
    )
    assert refusal(game, "target america").reason == "Mother Teresa needs another player."
    me, _, third = (game := play(reloaded(game), "target russia")).players
    assert (dict(me.coin_tokens), dict(third.coin_tokens)) == ({"pottery": 1}, {"russia": 1})
    assert (me.culture_level, len(me.hand), dials(game)) == (8, 1, (0, 0))
    assert refusal(game, "use mother-teresa").reason == "Mother Teresa was already used this turn."


def test_teresa_needs_a_coin_token_and_her_marker():
    game = scene("start", box=PEOPLE, up="mother-teresa", reserve="artist")
    assert "needs a card of yours with a coin token" in refusal(game, "use mother-teresa").reason
    game = scene(
        "start",
        box=PEOPLE,
        up="mother-teresa",
        coin_tokens={"america": 1},
        rival={"at": {"scout": "a3"}},
    )
    assert (
        refusal(game, "use mother-teresa").reason
        == "Mother Teresa needs an unblockaded humanitarian of yours on the map."
    )


def test_teresas_gift_can_win_the_game_for_the_rival():
    game = scene(
        "start",
        box=PEOPLE,
        up="mother-teresa",
        coin_tokens={"america": 1},
        rival={"coin_tokens": {"germany": 14}},
    )
    result = play(game, "use mother-teresa").result
    assert (result.winners, result.kind) == ((RIVAL,), "economic")


@about("francis-of-assisi")
@pytest.mark.parametrize(("civs", "unbuilt"), [("America Germany", 4), ("Russia Germany", 5)])
def test_francis_gains_3_culture_for_each_unbuilt_army(civs, unbuilt):
    game = scene(
        "city", box=PEOPLE, civs=civs, down="francis-of-assisi", at={"army": "d3 d3", "scout": "d4"}
    )
    assert dials(play(game, "play francis-of-assisi")) == (0, 3 * unbuilt)


@about("susan-b-anthony")
def test_anthony_adds_2_production_in_each_of_your_cities():
    game = scene("city", box=PEOPLE, up="susan-b-anthony", at={"city": "b6"})
    assert [game[city].production for city in ("b2", "b6", "k2")] == [4 + 2, 0 + 2, 3]
