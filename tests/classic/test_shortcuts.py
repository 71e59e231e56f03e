"""Each quick answer agrees with the offers, exclusions and sums that are the source of it."""

from collections import Counter
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model.components import PHASES, UNIT_TYPES
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.rules.abilities.plays import is_open, obstacle, usable
from civwidgets.classic.rules.abilities.using import Interlude, PhasePart
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.producing import Market
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.engine.steps import Decision
from tests.classic.table import RIVAL, choices, give, scene
from tests.harness.classic import CLASSIC
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose

GAMES = [(CLASSIC, 1), (CLASSIC, 2), (CLASSIC, 6), *((EXPANSIONS, n) for n in (0, 1, 4, 6, 7))]


@pytest.fixture(scope="module")
def positions():
    found = []
    for entry, seed in GAMES:
        game, rng = cw.Game("classic", seed=seed, **entry.setups[seed]), Random(seed)
        while not game.result and game.ply < 250:
            found.append(game.engine.node.state)
            game.play(choose(game, rng, entry.weights))
            entry.hasten(game, rng)
    return found


def test_a_decision_lists_the_moves_of_its_offers_in_their_order(positions):
    sure = Counter()
    for state in positions:
        step = state.steps[-1]
        legal = Decision.actions(step, state)
        if type(step).__name__ in ("Move", "ManageCities"):  # these list in an order of their own
            assert sorted(step.actions(state)) == sorted(legal)
        else:
            assert [*step.actions(state)] == legal
        sure[type(step).__name__] += 1
    assert set(sure) >= {"Move", "ChooseGroup", "ManageCities", "Research", "Propose", "Respond"}


def test_what_is_surely_a_choice_is_asked(positions):
    sure = set()
    for state in positions:
        # A part that waits lower down may have nothing left to offer, which is the case to fear.
        waiting = [it for it in state.steps[:-1] if isinstance(it, PhasePart) and not state.battle]
        for step in (*waiting, state.steps[-1]):
            if step.surely_a_choice(state):
                assert len(Decision.actions(step, state)) > 1 or step.guards_secret(state), step
                sure.add(type(step).__name__)
    assert sure >= {"Move", "ManageCities", "Negotiate", "StartTurn", "Respond"}


def test_a_card_is_open_just_when_nothing_stands_in_its_way(positions):
    answers = set()
    for state in positions[::3]:
        step = state.steps[-1]
        timings = [step.when] if isinstance(step, Interlude) else PHASES if state.round else []
        for seat, when in ((seat, when) for seat in state.seats for when in timings):
            for use in usable(state.players[seat], seat, when).possible:
                assert is_open(state, use) == (obstacle(state, use.play) is None), use.play
                answers.add((use.play.card, is_open(state, use)))
    for card in ("russia", "egypt", "defection", "mass-defection", "sabotage"):
        assert {(card, True), (card, False)} <= answers, card


def test_the_market_and_the_totals_agree_with_their_explanations(positions):
    for state in (state for state in positions[::7] if state.round):
        box = state.box
        for seat, player in enumerate(state.players):
            market = Market(state, seat)
            for item in (*box.figures, *UNIT_TYPES, *box.buildings, *state.wonders_on_offer):
                barred = OnMap(state.map, (), market.exclusions(item), state.map.revealed)
                assert market.squares(item) == barred.area, item
            assert yields.income_total(state, seat) == yields.income(state, seat)
            for city in cells(player.cities):
                total = yields.production_total(state, seat, city)
                assert total == yields.production(state, seat, city)
            figures = [f for other in state.players if other is not player for f in other.figures]
            assert set(cells(state.enemies(seat))) == {figure.square for figure in figures}


def test_a_unit_cannot_be_produced_once_all_of_its_deck_is_held():
    game = scene("city", trade=27)
    deck = ["weak-infantry"] * 3 + ["average-infantry"] * 9 + ["strong-infantry"] * 3
    give(game, RIVAL, units=deck[1:])
    assert "b2" in choices(game, "rush infantry")
    give(game, RIVAL, units=deck)
    assert piles.is_empty(game.engine.node.state, "infantry")
    assert (choices(game, "rush infantry"), choices(game, "rush mounted")) == (set(), {"b2"})
