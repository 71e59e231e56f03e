import pytest

from tests.classic.table import FAME, INVESTING, ME, about, choices, play, refusal, scene, until

ARTS, ARMS = "endowment-for-the-arts", "military-industrial-complex"


def invested(card, markers, **more):
    """The last of so many markers has just been put on the card."""
    game = scene(
        "start", box=INVESTING, investments={card: markers - 1}, coin_tokens={"america": 1}, **more
    )
    return play(game, f"invest {card}")


def test_one_coin_token_a_turn_becomes_a_marker_that_is_no_coin():
    tokens = {"america": 1, "pottery": 2}
    game = scene("start", box=INVESTING, techs="pottery", coin_tokens=tokens, reserve="artist")
    whence = "investments.invest", "Add the card that the token comes from: america or pottery."
    for move in ("invest infrastructure", "invest infrastructure currency"):
        why = refusal(game, move)
        assert (why.rule, why.reason) == whence
    assert "Name one of the four investments" in refusal(game, "invest pottery").reason
    me = play(game, "invest infrastructure pottery").players[ME]
    assert (me.coins, dict(me.investments)) == (2, {"infrastructure": 1})
    assert refusal(game, f"invest {ARTS} america").reason == "You have already invested this turn."
    until(game, "start").play(f"invest {ARTS} america")
    assert dict(game.players[ME].investments) == {"infrastructure": 1, ARTS: 1}


def test_printed_coins_and_a_wonder_s_tokens_cannot_be_invested():
    game = scene(
        "start", box=INVESTING, techs="civil-service", at={"panama-canal": "a1"}, reserve="artist"
    )
    assert game.players[ME].coins == 2
    assert "no coin token to invest" in refusal(game, "invest infrastructure").reason


def test_investing_belongs_to_the_start_of_turn_of_a_game_with_investments():
    assert not choices(scene("city", box=INVESTING, coin_tokens={"america": 1}), "invest")
    assert not choices(
        scene("start", box=FAME, coin_tokens={"america": 1}, reserve="artist"), "invest"
    )


def test_a_tech_may_refill_the_place_of_an_invested_token():
    game = scene(
        "start", box=INVESTING, techs="pottery", coin_tokens={"pottery": 4}, holds="silk iron"
    )
    game.play("invest infrastructure")
    while game.state.phase != "city":
        game.play("done")
    assert play(game, "use pottery").players[ME].coin_tokens["pottery"] == 4


@about("infrastructure")
@pytest.mark.parametrize(("markers", "more"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_infrastructure_adds_production_in_every_city(markers, more):
    game = invested("infrastructure", markers, at={"city": "b6"})
    assert (game["b2"].production, game["b6"].production) == (3 + more, more)


@about(ARTS)
@pytest.mark.parametrize(("markers", "price"), [(1, 3), (2, 2), (3, 2), (4, 1), (5, 1)])
def test_the_endowment_enlarges_the_hand_and_cheapens_advances(markers, price):
    me = play(
        scene("city", box=INVESTING, investments={ARTS: markers}, culture=3), "advance"
    ).players[ME]
    assert (me.hand_size, me.culture) == (3, 3 - price)


@about(ARMS)
@pytest.mark.parametrize(("markers", "bonus"), [(1, 0), (2, 4), (3, 4), (4, 8), (5, 8), (6, 12)])
def test_the_military_industrial_complex_adds_combat_bonus(markers, bonus):
    assert invested(ARMS, markers).players[ME].combat_bonus == bonus


@about("public-education")
@pytest.mark.parametrize("markers", [2, 3, 4, 6, 9, 12])
def test_public_education_teaches_a_tech_with_the_third_sixth_and_ninth_marker(markers):
    game = invested("public-education", markers, techs="pottery")
    assert ("chivalry" in choices(game, "learn")) == (markers in (3, 6, 9))
    assert "banking" not in choices(game, "learn")


@about("public-education")
def test_it_teaches_nothing_for_another_card_and_its_government_needs_no_anarchy():
    game = scene(
        "start", box=INVESTING, investments={"public-education": 3}, coin_tokens={"america": 1}
    )
    assert not choices(play(game, "invest infrastructure"), "learn")
    game = play(invested("public-education", 3), "learn code-of-laws", "govern republic")
    assert game.players[ME].government == "republic"
