"""Each quick answer about the legal moves agrees with the offers, which are the source of them."""

from collections import Counter
from random import Random

from civwidgets.core.engine.offers import any_move
from civwidgets.core.engine.steps import Decision
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.wonders import base_production, most_production, spendable_on
from tests.dawn.table import give, lively_move, well_equipped


def positions():
    for seed in range(6):
        game, rng = well_equipped(seed), Random(seed)
        give(game, 1, diplomacy=["geneva"])
        give(game, 2, "oracle")
        while not game.result and game.ply < 400:
            yield game.engine.node.state
            game.play(lively_move(game, rng))


def test_the_shortcuts_agree_with_the_offers():
    sure, asked = Counter(), set()
    for state in positions():
        step = state.steps[-1]
        assert [*step.actions(state)] == Decision.actions(step, state)
        # Those that wait lower down may have nothing to offer, which is the case that matters.
        for waiting in state.steps:
            if isinstance(waiting, Decision) and waiting.surely_a_choice(state):
                assert len(Decision.actions(waiting, state)) > 1, waiting
                sure[type(waiting).__name__] += 1
        for seat, player in enumerate(state.players):
            for card, ability in state.effects(player)[hooks.TURN_START]:
                can_act = ability(seat).can_act(state)
                assert can_act == any_move(ability(seat).offers(state)), card.id
                asked.add((card.id, can_act))
        if isinstance(step, Build):
            for wonder in state.box.wonders.values():
                means = spendable_on(state, step.seat, step.use, wonder).values()
                most = base_production(state, step.use) + sum(n * worth for n, worth in means)
                assert most_production(state, step.seat, step.use, wonder) == most
    assert set(sure) >= {"ChooseFocus", "Military", "MoveCaravans", "PlaceTokens", "Build", "Boost"}
    assert asked >= {("seoul", True), ("oracle", True), ("geneva", True), ("geneva", False)}
