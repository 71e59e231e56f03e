"""The cards that the 2010 odds count, what they rest on, and their interval."""

from random import Random

import pytest

import civwidgets as cw
from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.classic.abilities import Effect, Kind, _effect, _trial
from civwidgets.classic.rules.military.fronts import change_side
from tests.analysis.test_odds_classic import best_play
from tests.classic.table import PEOPLE, WISDOM, attack, begin, duel, face_off, give, stand_off

MOVE = "move d3 d4"
EVERY_VERB = ("deploy", "attack", "use", "wound", "heal", "done")
IRON = {"holds": "iron"}


def odds_of(mine, theirs, seat=0, samples=30, **more):
    """America attacks Germany, which plays first and wins a tie."""
    return cw.odds(face_off(mine, theirs, **more), MOVE, seat=seat, samples=samples)


def counted(found):
    return next((line for line in repr(found).splitlines() if "counted:" in line), "")


@pytest.mark.parametrize("tech", ["metalworking", "mathematics", "ballistics"])
def test_a_tech_counts_if_its_iron_is_there(tech):
    """An infantry 1 loses to any other. With +3, or with 3 wounds to deal, it beats any."""
    hands = "weak-infantry", "strong-infantry"
    without = odds_of(*hands, techs=tech)
    assert (without.win, counted(without)) == (0, "")
    for payment in (IRON, {"markers": "hut-iron"}):
        found = odds_of(*hands, techs=tech, **payment)
        assert found.win == 1
        assert f"America's {tech.title()}" in counted(found)


def test_one_iron_pays_for_one_ability():
    """Against 3 and a bonus of 2: wounds alone make it 1 to 2, and strength alone 4 to 2."""
    defender = {"units": "infantry 3", "bonus": 2}
    for bonus, iron, expected in (2, 1, 1), (4, 1, 0), (2, 0, 0):
        attacker = {"units": "infantry 1", "techs": "mathematics", "resources": {"iron": iron}}
        assert cw.odds(cw.battle("classic", attacker, defender | {"bonus": bonus})).win == expected
    # Against two such units, each ability kills one.
    for iron, expected in (1, 0), (2, 1):
        attacker = {"units": "infantry 1, infantry 1", "techs": "mathematics"}
        fight = cw.battle("classic", attacker | {"resources": {"iron": iron}}, "2 infantry 3, +3")
        assert cw.odds(fight).win == best_play(fight, EVERY_VERB) == expected


def test_the_rivals_public_ability_counts_and_a_spy_cancels_it():
    hands, rival = ("strong-infantry", "weak-infantry"), {"techs": "metalworking", **IRON}
    assert odds_of(*hands).win > 0.5
    found = odds_of(*hands, rival=rival)
    assert (found.win, "Germany's Metalworking" in counted(found)) == (0, True)
    found = odds_of(*hands, rival=rival, techs="mass-media", holds="spy")
    assert (found.win > 0.5, "America's Mass Media" in counted(found)) == (True, True)


def test_a_side_with_no_units_still_has_its_last_turn():
    assert odds_of("strong-infantry", "").win == 1
    assert odds_of("strong-infantry", "", rival={"techs": "mathematics", **IRON}).win == 0


@pytest.mark.parametrize("box", [{}, WISDOM])
def test_with_abilities_the_odds_are_the_engines_best_play(box):
    rng, results = Random(0), []
    for _ in range(10):
        sides = []
        for _ in range(2):
            types = rng.choices(["infantry", "mounted", "artillery"], k=2)
            units = [f"{type} {n}" for type, n in zip(types, rng.sample([1, 2, 3], 2), strict=True)]
            tech = rng.choice(["animal-husbandry", "biology", "metalworking", "ballistics"])
            units = [it for it in units if tech != "ballistics" or "artillery" not in it]
            sides.append({"units": units or "mounted 2", "techs": tech, "resources": {"iron": 1}})
        fight = cw.battle("classic", *sides, players=["Rome", "America"], seed=0, **box)
        results.append(cw.odds(fight).win)
        assert results[-1] == best_play(fight, EVERY_VERB), sides
    assert set(results) == {0, 1}


def test_an_event_that_builds_units_counts():
    """A single infantry 1 cannot beat anything. Two more units mostly do."""
    hands = "weak-infantry", "average-infantry"
    assert odds_of(*hands, box=PEOPLE).win == 0
    found = odds_of(*hands, box=PEOPLE, hand="nationalism")
    assert (found.win > 0.8, "America's Nationalism" in counted(found)) == (True, True)


@pytest.mark.parametrize(
    ("card", "name", "mine", "more"),
    [
        # The general's marker adds 4. Three infantry 3 kill the infantry 1, and lead 9 to 4.
        ("leonidas", "Leonidas", "strong-infantry " * 3, {}),
        ("joan-of-arc", "Joan of Arc", "strong-infantry " * 3, {"culture": 9}),
    ],
)
def test_a_great_person_counts_for_the_seat_that_holds_it(card, name, mine, more):
    def asked(down):
        return odds_of(mine, "weak-infantry", 1, box=PEOPLE, rival={"down": down, **more})

    assert asked("hannibal").win > 0.5
    assert (asked(card).win, f"Germany's {name}" in counted(asked(card))) == (0, True)


def test_what_a_card_does_is_found_by_trying_it():
    state = cw.battle("classic", "infantry, mounted", "2 artillery", seed=0).engine.node.state

    def rally(state, amount):
        change_side(state, 0, bonus=(("Rally", amount),))

    def rout(state, side):
        change_side(state, side, hand=())

    assert _effect(_trial(state, 0), 0, rally, 5) == Effect(Kind.BONUS, 5)
    assert _effect(_trial(state, 0), 0, rout, 1) is None


@pytest.mark.parametrize("card", ["georgy-zhukov", "sun-tzu"])
@pytest.mark.parametrize("side", ["down", "up"])
def test_a_general_who_stays_counts_face_up_or_down(card, side):
    """America's infantry 3 kills Germany's 2, and its barracks make that 5 against a general's 4.

    Sun Tzu lets the 2 be played last, in safety. Zhukov adds a wound to its two, and kills the 3.
    """
    mine, at = "strong-infantry", {"barracks": "c1"}

    def asked(**rival):
        game = face_off(mine, "average-infantry", at=at, box=PEOPLE, rival={"trade": 3, **rival})
        give(game, 1, oracle="l1")
        begin(game, "move", 0)
        while game.state.battle is None or "play a unit" not in game.prompt:
            if game.state.battle and game.to_move == 1 and "first unit" in game.prompt:
                break
            game.play(MOVE if MOVE in game.legal_actions() else "pass")
        return cw.odds(game, seat=1).win

    assert (asked(down="hannibal"), asked(**{side: card})) == (1, 0)


def test_units_seen_in_an_earlier_battle_count():
    found = []
    for memory in (True, False):
        game = duel(memory=memory)
        attack(game, ["weak-infantry"], ["weak-infantry"])
        stand_off(game)
        begin(game, "start")
        give(game, 0, units=["average-infantry"], army="d4")
        begin(game, "move", 0)
        found.append(cw.odds(game, "move d4 e4", samples=100).win)
    assert found[0] == 1  # a 2 against the 1 that it saw
    assert found[1] < 0.4  # against any infantry, of which a fifth are weak


def test_the_rivals_face_down_cards_are_guessed_and_never_read():
    answers = []
    for marker, event, general in (
        ("hut-iron", "duty-and-honor", "leonidas"),
        ("hut-silk", "drought", "hannibal"),
    ):
        rival = {"techs": "metalworking", "markers": marker, "hand": event, "down": general}
        game = face_off("strong-infantry strong-mounted", "weak-infantry", box=PEOPLE, rival=rival)
        asked = [cw.odds(game, MOVE, seat=seat, samples=40) for seat in (0, 1)]
        before = targets(game, 0)
        game.play(MOVE)
        answers.append((asked[0], before, cw.odds(game, seat=0, samples=40), asked[1]))
    assert answers[0][:3] == answers[1][:3]
    assert 0 < answers[0][0].win < 1
    assert counted(answers[0][0]) == "  counted: what Germany may hold face down"
    assert answers[0][3].win < answers[1][3].win  # Germany does know them
    assert "Germany's Leonidas" in counted(answers[0][3])


def test_the_interval_is_wide_only_for_a_battle_that_is_close():
    def width(bonus):
        fight = cw.battle("classic", f"3 average infantry, +{bonus}", "3 infantry", seed=0)
        low, high = cw.odds(fight, samples=400).interval
        return high - low

    assert width(20) < 0.03
    assert 0.15 < width(1) < 0.6


def test_a_card_that_the_odds_cannot_play_is_named_and_opens_the_interval(monkeypatch):
    attacker = {"units": "infantry 1", "resources": {"iron": 1}}
    fight = cw.battle("classic", attacker, "infantry 3")
    monkeypatch.setattr("civwidgets.analysis.odds.classic.abilities._effect", lambda *_: None)
    found = cw.odds(fight)
    assert (found.win, found.interval) == (0, (0, 1))
    assert "left out: what Germany's Metalworking could" in repr(found)
