"""Positions of A New Dawn with one plainly right move."""

from contextlib import contextmanager

import pytest

import civwidgets as cw
from civwidgets.bots.dawn.evaluation import EVALUATION

# Rome's capital is b2, next to a natural wonder on c2 and marble on b1. Egypt's is h4.
MAP = """
G  Gm G  G  G  G  G  G  G
 G  G@ N  G  G  G  G  G  G
G  G  G  G  G  G  G  G  G
 G  G  G  G  G  G  G  G@ G
G  C=kabul G  G  N  G  G  G  G
"""
TYPES = ["science", "economy", "military", "industry", "culture"]


@pytest.fixture
def game():
    return cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)


@contextmanager
def edit(game, fifth, agendas=("Preservationist", "Technophile", "Civilized")):
    with game.edit() as position:
        position.victory_cards = agendas
        position.players["Rome"].row = sorted(TYPES, key=fifth.__eq__)
        yield position


def choice(game):
    """The move that the bot makes whatever its seed."""
    (move,) = {cw.bot("greedy", seed).choose(game) for seed in range(4)}
    return move


def play_turn(game):
    start = game.ply
    while game.state.turn == 0:
        game.play(cw.bot("greedy", 0).choose(game))
    return game.moves[start:]


def test_it_claims_the_natural_wonder_that_completes_an_agenda(game):
    with edit(game, "culture") as position:
        position.place("Rome", "token", "e5")
    assert set(play_turn(game)) == {"focus culture", "place c2", "place b1"}
    assert len(game.players["Rome"].claims) == 1


def test_it_attacks_for_the_natural_wonder_that_it_needs(game):
    with edit(game, "military") as position:
        position.place("Rome", "token", "e5")
        position.place("Egypt", "token", "c2", "a2")
    assert choice(game) == "focus military"
    game.play("focus military")
    assert choice(game) == "attack c2"


def test_it_reinforces_rather_than_make_a_hopeless_attack(game):
    with edit(game, "culture") as position:
        position.place("Rome", "token", "b3")
    game.play("focus military")  # slot 3 against a city-state's 8
    assert game.why_not("attack b5") is None
    assert choice(game) == "reinforce b3"


@pytest.mark.parametrize("diplomacy", [[], ["joint-war egypt"]])
def test_joint_war_does_not_tempt_it_to_attack_the_giver(game, diplomacy):
    with edit(game, "culture") as position:
        position.place("Rome", "token", "e5")
        position.place("Egypt", "token", "c2")
        position.players["Rome"].diplomacy = diplomacy
    game.play("focus military")  # slot 3 against 5 wins 6 rolls of 36; 2 more would win 15
    assert game.why_not("attack c2") is None
    assert choice(game) == "reinforce e5"


@pytest.mark.parametrize(
    ("dice", "spent"), [([6, 1], 0), ([4, 1], 1), ([3, 1], 2), ([2, 1], 3), ([1, 1], 0)]
)
def test_an_attacker_spends_exactly_what_wins(game, dice, spent):
    with edit(game, "military") as position:
        position.place("Rome", "token", "b3")
        position.players["Rome"].trade["military"] = 3
    game.play("focus military")
    game.play("attack b5", chance=dice)  # 5 against 8, and the defender wins a tie
    while game.why_not("spend trade") is None and (move := choice(game)) != "done":
        game.play(move)
    assert game.players["Rome"].trade["military"] == 3 - spent


@pytest.mark.parametrize(("dice", "spent"), [([1, 4], 0), ([1, 2], 2), ([3, 2], 0)])
def test_a_defender_spends_exactly_what_holds(game, dice, spent):
    with edit(game, "military") as position:
        position.place("Egypt", "city", "d2")
        position.players["Egypt"].trade["military"] = 3
    game.play("focus military")
    game.play("attack d2", chance=dice)  # 5 against 2
    while game.to_move == 1:
        game.play(choice(game))
    assert game.players["Egypt"].trade["military"] == 3 - spent


def test_a_city_state_serves_a_defender_with_two_military_cards_once(game):
    with edit(game, "military") as position:
        position.place("Egypt", "city", "d2", "b5")  # Kabul is a military city-state
        position.players["Egypt"].row = ["masonry", "iron-working", *TYPES[:2], "industry"]
        position.players["Rome"].trade["military"] = 2
    game.play("focus military")
    game.play("attack d2", chance=[1, 4])  # 6 against 6, and Kabul can make it 7
    while game.why_not("spend trade") is None and (move := choice(game)) != "done":
        game.play(move)
    assert game.players["Rome"].trade["military"] == 0


def test_it_builds_the_wonder_that_completes_an_agenda(game):
    with edit(game, "industry", ("Scholarly", "Civilized", "Populous")) as position:
        position.wonders_on_offer["science"] = "Oracle"
        position.place("Rome", "city", "e2")
        position["e2"].wonder = "Pyramids"
        position.wonders_on_offer["culture"] = "Stonehenge"
        position.players["Rome"].resources["marble"] = 2
    assert play_turn(game)[:2] == ("focus industry", "build oracle b2")


def test_it_spends_trade_to_reach_the_end_of_the_dial(game):
    with edit(game, "science") as position:
        position.players["Rome"].tech = 17
        position.players["Rome"].trade["science"] = 3
    assert play_turn(game)[:4] == ("focus science", "spend trade", "spend trade", "done")
    assert game.players["Rome"].tech == 24


def test_a_caravan_goes_where_it_arrives(game):
    game.play("focus economy")
    assert choice(game) == "send b5"


def test_it_uses_a_turn_start_ability_first(game):
    with edit(game, "culture", ("Technophile", "Civilized", "Warmonger")) as position:
        position.place("Rome", "token", "b3")
        position["b2"].wonder = "Hanging Gardens"
    assert play_turn(game)[:2] == ("use hanging-gardens", "place b1")


def test_it_resolves_no_card_for_nothing():
    # On these islands only science can do anything, and it lies in slot 1.
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ W W W W W W G@")
    with edit(game, "culture", ("Warmonger", "Explorer", "Populous")) as position:
        position.players["Rome"].tech = 24
    assert choice(game) == "focus science"


def test_the_evaluation_is_the_sum_of_its_terms(game):
    with edit(game, "culture"):
        pass
    game.play("focus culture")
    before = game.engine.node.state
    game.play("place c2")
    after = game.engine.node.state
    old, new = (EVALUATION.by_term(state, 0) for state in (before, after))
    reasons = {term: new[term] - old[term] for term in new if new[term] != old[term]}
    assert reasons["natural wonders"] > 0
    assert reasons["progress on agendas"] > 0
    assert "tech dial" not in reasons
    assert sum(reasons.values()) == pytest.approx(EVALUATION(after, 0) - EVALUATION(before, 0))
