"""America, in seat 0, has its capital on b2. Germany's is on k2."""

import pytest

import civwidgets as cw
from tests.classic.table import FAME, give, march, scene

STRONG = "strong-infantry strong-mounted strong-artillery " * 2 + "average-infantry"
PYRAMID = (
    "pottery writing masonry navigation democracy sailing monarchy printing-press "
    "banking theology biology computers flight"
)


def threats(game, kind=None):
    return [it for it in cw.forecast(game, 0).threats if kind in (None, it.kind)]


def invaded(armies, phase="city", rival=(), **mine):
    theirs = {
        "units": STRONG,
        "techs": "masonry chivalry mathematics",
        "at": {"army": armies},
        **dict(rival),
    }
    return scene(phase, rival=theirs, **mine)


def test_a_quiet_position_has_none():
    assert threats(scene("city", at={"army": "c3", "scout": "a1"})) == []


def test_three_armies_one_move_from_the_capital_come_first():
    game = invaded("b4 b4 b4", at={"scout": "c4", "city": "b6"})
    first, *rest = threats(game)
    assert first.text == (
        "Germany can attack your capital on b2 with 3 armies from b4: "
        ">99% to take it and win the game."
    )
    assert (first.what, first.spaces) == ("Germany's attack on your capital", ("b4", "b2"))
    assert (first.key, first.rule) == (("game", 1, "b2"), "victory.military")
    assert [it.kind for it in rest] == ["city", "scout"]


def test_the_chance_is_near_that_of_the_battle_played_out():
    game = invaded("b4", "move", who=1, units="average-infantry " * 3, at={"army": "c4"})
    played_out = cw.odds(game, "move b4 c4", seat=0, samples=40).win
    assert threats(game, "army")[0].chance == pytest.approx(played_out, abs=0.2)


def test_reach_is_as_the_rules_have_it():
    assert not threats(invaded("d2 d2 d2"), "game")  # the water on c2 is between
    assert threats(invaded("d2 d2 d2", rival={"techs": "masonry chivalry navigation"}), "game")
    assert not threats(invaded("b4 b4 b4", at={"army": "b3"}), "game")
    assert not threats(invaded("b4 b4 b4", rival={"government": "democracy"}), "game")


def test_armies_that_have_moved_will_be_ready_again():
    game = march(invaded("b6 b6 b6", "move", who=1, rival={"trade": 6}), "move b6 b4", "send all")
    assert threats(game)[0].spaces == ("b4", "b2")


def test_armies_on_different_squares_need_a_move_to_join():
    (siege,) = threats(invaded("a5 b5 c5", units="weak-infantry"))
    assert (siege.kind, siege.spaces) == ("siege", ("a5", "b5", "c5", "b2"))
    assert "In two moves Germany can attack your capital on b2 with 3 armies" in siege.text


def test_a_hopeless_attack_is_no_threat():
    assert threats(invaded("b4", rival={"units": "weak-infantry"}, units="weak-mounted")) == []


def test_the_battle_in_hand_is_still_the_same_threat():
    game = invaded("b4 b4 b4", "move", who=1, units="weak-infantry weak-mounted")
    before = threats(game)[0]
    march(game, "move b4 b2", "send all")
    while game.state.battle:
        (during,) = threats(game, "game")
        assert (during.key, during.chance > 0.5) == (before.key, True)
        game.play(max(game.legal_actions(), key=lambda move: move.verb == "deploy"))
    assert game.result.kind == "military"


def test_a_third_players_capital_ends_the_game_too():
    (threat,) = threats(invaded("h8 h8 h8", third={}))
    assert (threat.kind, threat.what) == ("game", "Germany's attack on Egypt's capital")


def test_an_army_a_wonder_and_a_coin():
    rich = {"coin_tokens": {"america": 7}, "units": "weak-infantry"}
    game = invaded("b4", at={"army": "c5", "colossus": "a3", "builder": "c3"}, **rich)
    found = [(it.kind, it.target, it.rule) for it in threats(game)]
    assert found == [
        ("wonder", "a3", "cities.blockade"),
        ("army", "c5", "battle.start"),
        ("coin", "c3", "cities.blockade"),
    ]


@pytest.mark.parametrize(
    ("way", "enough", "short"),
    [
        # The last space costs 7 culture and 6 trade, and devoting the capital gives 1.
        ("culture", {"culture_level": 20, "culture": 6, "trade": 6}, {"culture": 5}),
        ("culture", {"culture_level": 20, "culture": 6, "trade": 6}, {"trade": 5}),
        ("tech", {"techs": PYRAMID, "trade": 26}, {"trade": 25}),
        (
            "economic",
            {"coin_tokens": {"germany": 14}, "techs": "pottery", "holds": "silk iron"},
            {"holds": "silk"},
        ),
        (
            "economic",
            {"coin_tokens": {"germany": 14}, "techs": "democracy", "trade": 6},
            {"trade": 5},
        ),
    ],
)
def test_a_rival_with_the_means_to_win(way, enough, short):
    (threat,) = threats(scene("city", rival=enough))
    assert (threat.key, threat.chance, threat.rule) == (("game", 1, way), 1, f"victory.{way}")
    assert threats(scene("city", rival=enough | short)) == []


def test_next_turns_trade_counts_once_the_rivals_cities_have_acted():
    rival = {"culture_level": 20, "culture": 7, "trade": 4}  # and 2 to collect
    assert threats(scene("city", rival=rival)) == []
    assert "next turn" in threats(scene("move", rival=rival, at={"army": "c3"}))[0].text


def test_a_coin_from_a_battle_has_that_battles_chance():
    rival = {"techs": "code-of-laws", "coin_tokens": {"germany": 14}, "at": {"army": "h5"}}
    (threat,) = threats(scene("city", rival=rival | {"units": STRONG}))  # a village is on h6
    assert 0.5 < threat.chance < 1
    assert "with Code of Laws, if it wins a battle" in threat.text
    assert threats(scene("city", rival=rival)) == []


def test_a_victory_that_waits_for_the_tie_breaker():
    game = scene("city", box=FAME, options={"tie_breaker": True})
    give(game, 1, culture_level=21)
    assert [it.rule for it in threats(game)] == ["victory.tie-breaker"]
    assert cw.forecast(game).turns[1]["culture"] == 0


def after_the_cities(**rival):
    """America moves first, and Germany has its movement and its research to come."""
    return scene("move", rival=rival, at={"army": "c3"})


def test_this_turns_research_can_bring_the_last_coin():
    rival = {"techs": "pottery writing", "coin_tokens": {"germany": 14}}
    (threat,) = threats(after_the_cities(**rival, trade=11))
    assert threat.text == "Germany has 14 coins, and can win this turn with Civil Service."
    assert "next turn" in threats(after_the_cities(**rival, trade=10))[0].text


def test_this_turns_battle_can_bring_the_last_coin():
    rival = {"techs": "code-of-laws", "coin_tokens": {"germany": 14}, "at": {"army": "h5"}}
    (threat,) = threats(after_the_cities(**rival, units=STRONG))
    assert "can win this turn with Code of Laws, if it wins a battle" in threat.text


def test_banking_brings_a_coin_for_each_market():
    rival = {
        "techs": "currency writing masonry sailing monarchy",
        "coin_tokens": {"germany": 13},
        "at": {"city": "k6", "market": "j3 j5"},
    }
    (threat,) = threats(after_the_cities(**rival, trade=16))
    assert threat.text == "Germany has 13 coins, and can win this turn with Banking."


def test_this_turns_research_can_make_room_for_next_turns():
    """One level I tech holds up no level II tech. Its 14 coins keep Germany's trade."""
    rival = {"coin_tokens": {"germany": 14}, "trade": 9}
    (threat,) = threats(after_the_cities(**rival))
    assert "next turn with Civil Service, after researching a level I tech" in threat.text


def test_two_techs_from_space_flight():
    """It needs 26 trade: 12 that its coins keep, and 14 that it collects."""
    sites = {"city": "k6", "university": "j2 j3 k3 l3 j5 k5"}
    rival = {"techs": PYRAMID.removesuffix(" flight"), "trade": 21, "at": sites}

    def ways(coins):
        found = threats(after_the_cities(**rival, coin_tokens={"germany": coins - 1}))
        return [it.next_turn for it in found if it.target == "tech"]

    assert ways(12) == [True]
    assert ways(11) == []


def test_this_turns_attack_comes_before_next_turns_victory():
    rival = {"culture_level": 20, "culture": 7, "trade": 6}
    found = threats(invaded("b4 b4 b4", "move", rival=rival, at={"army": "e3"}), "game")
    assert [(it.target, it.next_turn) for it in found] == [("b2", False), ("culture", True)]
