"""Sampled odds, against battles played through the engine."""

from collections import Counter
from itertools import product
from math import sqrt
from random import Random

import pytest

import civwidgets as cw
from civwidgets.analysis.odds.attack import targets
from tests.classic.table import begin, duel, give, table

TYPES = ("artillery", "infantry", "mounted")
COPIES = {"weak": 3, "average": 9, "strong": 3}
OWN = ["average-infantry", "strong-mounted", "weak-artillery", "average-mounted"]
RIVAL = ["average-infantry", "weak-mounted", "strong-artillery", "average-artillery"]


def standoff(own=OWN, rival=RIVAL, **options):
    """Germany's army on d4 is to move, beside America's on e4 and a village on d5."""
    game = duel(squares={"d5": "Gv"}, **options)
    give(game, 0, units=own, army="d4")
    give(game, 1, units=rival, army="e4")
    begin(game, "move", 0)
    return game


def best_play(game, verbs=("deploy", "attack")):
    """Whether the attacker wins when both sides try every way to play their units."""
    battle = game.state.battle
    if battle is None:
        entries = (entry for entry in reversed(game.log) if " the battle, " in entry.text)
        return next(entries).seat == 0
    attacking = game.to_move == battle.attacker.seat
    plays = [move for move in game.legal_actions() if move.verb in verbs]
    for move in plays or ["done"]:
        game.play(move)
        won = best_play(game, verbs)
        game.undo()
        if won == attacking:
            return won
    return not attacking


def unseen(type, known):
    deck = Counter({f"{grade}-{type}": n for grade, n in COPIES.items()})
    return list((deck - Counter(known)).elements())


def open_battle(rng, sizes, **options):
    """Both hands are face up, and the bonuses leave the two sides about level."""
    sides = [
        {"rank": {type: rng.randint(1, 3) for type in TYPES}, "units": [], "bonus": 0}
        for _ in sizes
    ]
    cards = rng.sample([*product(TYPES, range(3))] * 3, sum(sizes))
    mass = [0, 0]
    for number, (type, step) in enumerate(cards):
        seat = int(number >= sizes[0])
        strength = sides[seat]["rank"][type] + step
        sides[seat]["units"].append(f"{type} {strength}")
        mass[seat] += strength
    walls = rng.random() < 0.3
    lead = mass[0] - mass[1] - 10 * walls + rng.randint(-2, 2)
    sides[lead > 0]["bonus"] = abs(lead)
    return cw.battle("classic", sides[0], sides[1] | {"walls": walls}, seed=0, **options)


def check_the_solver(number, **options):
    rng, results = Random(0), Counter()
    for _ in range(number):
        sizes = rng.choice([(3, 3), (3, 3), (2, 4), (4, 2), (4, 3), (3, 1)])
        game = open_battle(rng, sizes, **options)
        while game.state.battle:
            won = best_play(game.copy())
            assert cw.odds(game).interval == (won, won), game.state.battle
            results[won] += 1
            game.play(rng.choice(game.legal_actions()))
    assert min(results[True], results[False]) > number


def test_with_open_hands_the_odds_are_the_engines_best_play_at_every_turn():
    check_the_solver(30)


def test_so_they_are_with_health_and_engaged_fronts():
    check_the_solver(30, expansions=["fame", "wisdom"])


def test_a_card_that_stops_trumping_counts():
    """Mounted 3/1 meets infantry 1/3. Trumped, it dies for nothing; if not, both die."""
    for wonders, expected in (({}, 0), ({"pentagon": "a2"}, 1)):
        game = standoff(["fierce-mounted"], ["sturdy-infantry"], expansions=["wisdom"])
        give(game, 0, barracks="a1", **wonders)
        begin(game, "move", 0)
        while "move d4 e4" not in game.legal_actions():  # social policies come first
            game.play(game.legal_actions()[0])
        game.play("move d4 e4")
        assert cw.odds(game, "attack fierce-mounted 1").win == expected
        game.play("attack fierce-mounted 1")
        assert best_play(game) == expected


def test_random_play_with_both_expansions_has_odds_on_its_targets():
    rng, fights = Random(0), 0
    game = cw.Game("classic", 5, seed=2, expansions=["fame", "wisdom"])
    while fights < 15:
        for square, (move, quick) in targets(game).items():
            assert cw.odds(game, move, samples=3).target == quick.target == square
            fights += 1
            break
        game.play(rng.choice(game.legal_actions()))


def test_sampled_odds_agree_with_battles_really_played():
    game, rng, wins, battles = standoff(), Random(0), 0, 150
    found = cw.odds(game, "move d4 e4")
    results = {}
    for _ in range(battles):
        rival = [*rng.sample(unseen("artillery", OWN), 2)]
        rival += [rng.choice(unseen(type, OWN)) for type in ("infantry", "mounted")]
        own, rival = hands = tuple(tuple(sorted(rng.sample(it, 3))) for it in (OWN, rival))
        if hands not in results:
            results[hands] = best_play(cw.battle("classic", own, rival, seed=0))
        wins += results[hands]
    assert 0.2 < found.win < 0.8
    assert found.win == pytest.approx(wins / battles, abs=2.5 * sqrt(0.25 / battles))


def test_the_interval_holds_the_true_odds_against_a_village():
    own = OWN[:3]
    game, truth = standoff(own, rival=[]), 0
    for hand in product(*[Counter(unseen(type, own)).items() for type in TYPES]):
        real = game.copy()
        real.play("move d4 d5", chance=[card for card, _ in hand])
        truth += best_play(real) * hand[0][1] * hand[1][1] * hand[2][1] / 14**3
    found = cw.odds(game, "move d4 d5", samples=2000)
    low, high = found.interval
    assert found.win == pytest.approx(truth, abs=0.025)
    assert 0.1 < low < truth < high < low + 0.3
    assert (found.samples, found.defender) == (2000, "the village")


def test_the_answer_is_the_same_when_only_unseen_items_differ():
    other = ["strong-infantry", "strong-mounted", "weak-artillery", "weak-artillery"]
    games = standoff(), standoff(rival=other, seed=5)
    give(games[0], 1, markers=["hut-iron"])
    give(games[1], 1, markers=["hut-silk"])

    def answers(seat, *move):
        return [(cw.odds(g, *move, seat=seat, samples=200), targets(g, seat)) for g in games]

    one, two = answers(0, "move d4 e4")
    assert one == two
    one, two = answers(1, "move d4 e4")
    assert one[0].win > two[0].win  # America does know its own units
    for game, rival in zip(games, (RIVAL, other), strict=True):
        game.play("move d4 e4", chance=[*OWN[:3], *rival[:3]])
    one, two = answers(0)
    assert one == two
    assert 0 < one[0].win < 1


def test_a_seed_gives_the_same_deals_and_asking_changes_nothing():
    game = standoff()
    before = game.to_dict()
    wins = [cw.odds(game, "move d4 e4", samples=300, seed=seed).win for seed in (1, 1, 2, 3)]
    assert wins[0] == wins[1]
    assert len(set(wins)) > 1
    assert game.to_dict() == before


def test_a_move_in_a_battle_has_its_own_odds():
    game = cw.battle("classic", "infantry 2", "mounted 2, bonus 1")
    assert cw.odds(game, "attack average-infantry 1").win == 1  # the trump kills, 2 to 1
    assert cw.odds(game, "deploy average-infantry").win == 0  # 2 to 3
    with pytest.raises(cw.CivError, match="Only Germany knows which moves"):
        cw.odds(game, "deploy average-infantry", seat=1)


def test_an_ability_counts_before_and_after_it_is_used():
    game = cw.battle("classic", {"units": "infantry 1", "resources": {"iron": 1}}, "infantry 3")
    assert cw.odds(game).win == 1
    assert "counted: Germany's Metalworking" in repr(cw.odds(game))
    assert cw.odds(game, "deploy weak-infantry").win == 0  # too late for the iron
    assert cw.odds(game, "use metalworking").win == 1
    game.play("use metalworking")
    assert cw.odds(game).win == 1


def test_wounds_that_are_being_shared_out_count():
    attacker = {"units": "infantry 1", "techs": "mathematics", "resources": {"iron": 1}}
    game = cw.battle("classic", attacker, "infantry 3", players=["Rome", "America"])
    game.play("use mathematics")
    assert (cw.odds(game).win, cw.odds(game, "done").win) == (1, 0)


def test_every_army_goes_unless_the_move_says_otherwise():
    game = standoff(own=[*OWN, "average-artillery"])
    give(game, 0, army="d4")
    both = cw.odds(game, "move d4 e4", samples=100)
    game.play("move d4 e4")
    assert cw.odds(game, samples=100) == cw.odds(game, "send all", samples=100) == both
    assert "5 units in hand" in repr(both)
    assert cw.odds(game, "send 1 0", samples=100).win < both.win - 0.2


def test_a_walled_capital_and_a_large_battle():
    game = table("Germany", "China")
    give(
        game, 0, units=[f"average-{type}" for type in TYPES] * 3, techs=["masonry"], army="h2 " * 3
    )
    give(game, 1, units=[f"average-{type}" for type in TYPES] * 2)
    begin(game, "move", 0)
    found = cw.odds(game, "move h2 i2", samples=10)
    assert found.win == 0  # 14 strength in all, against a bonus of 16
    assert all(part in repr(found) for part in ("capital +12, walls +4", "by minimax,"))


def siege(attacker, defender, bonus):
    """Each word has the strengths of a type's units, so both hands lie face up."""
    own, rival = (
        [f"{type} {n}" for type, word in zip(TYPES, side.split(), strict=True) for n in word]
        for side in (attacker, defender)
    )
    sides = [*own, "rank 2"], [*rival, "rank 2", "city", f"+{bonus}"]
    return cw.battle("classic", *sides, players=["America", "Egypt"], seed=0)


def test_a_close_siege_is_worth_what_the_defenders_best_opening_leaves():
    fight = siege("22 333 34", "32 34 23", bonus=1)
    openings = [move for move in fight.legal_actions() if move.verb == "deploy"]
    assert fight.to_move == 1
    assert {cw.odds(fight, move).win for move in openings} == {0, 1}
    assert cw.odds(fight).win == 0


def test_a_battle_too_large_for_minimax_tries_several_plays_a_turn():
    fight = siege("233 324 433", "33 23 44", bonus=8)
    found = cw.odds(fight)
    assert "likeliest plays" in found.how
    assert "rough: too many units" in repr(found)
    assert found.win == 1  # as a search of every play finds
    assert found.interval == (0, 1)  # it is close, and the rough search cannot be sure of that


def test_hands_that_are_still_being_drawn_at_a_real_table():
    game = standoff()
    expected = cw.odds(game, "move d4 e4")
    asking = cw.Game("classic", seed=0, **{**game.options, "chance": "ask"})
    while asking.legal_actions()[0].verb == "draw":
        asking.play(asking.legal_actions()[-1])
    begin(asking, "start")
    give(asking, 0, units=OWN, army="d4")
    give(asking, 1, units=RIVAL, army="e4", reserve=[])
    begin(asking, "move", 0)
    assert cw.odds(asking, "move d4 e4") == expected
    asking.play("move d4 e4")
    assert asking.legal_actions()[0].verb == "draw"
    with pytest.raises(cw.CivError, match="A draw is due"):
        cw.odds(asking, asking.legal_actions()[0])
    assert cw.odds(asking).win == pytest.approx(expected.win, abs=0.06)


def test_every_target_has_odds_near_the_full_ones():
    game = standoff()
    give(game, 1, scout="c4")
    found = targets(game)
    assert {square: move for square, (move, _) in found.items()} == {
        "e4": "move d4 e4",
        "d5": "move d4 d5",
    }
    for move, quick in found.values():
        low, high = quick.interval
        assert low < cw.odds(game, move).win < high
    assert all(targets(game)[name][1] is odds for name, (_, odds) in found.items())
    with pytest.raises(cw.CivError, match=r"'move d4 c4' starts no fight\. Ask about 'move d4 e4'"):
        cw.odds(game, "move d4 c4")
    game.play("move d4 e4")
    assert [(square, move) for square, (move, _) in targets(game).items()] == [("e4", None)]


def test_a_finished_game_has_no_odds():
    game = cw.battle("classic", "infantry, mounted, bonus 20", "capital")
    while not game.result:
        game.play(game.legal_actions()[0])
    assert targets(game) == {}
    with pytest.raises(cw.CivError, match="The game is over"):
        cw.odds(game)
