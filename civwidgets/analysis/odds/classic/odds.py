"""Odds for the 2010 game: deal the unseen units many times, and play each deal well."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from civwidgets.analysis.odds.chances import Odds
from civwidgets.analysis.simulation.rates import wilson
from civwidgets.classic.model.components import ARMY, UNSEEN
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.military.fronts import BattleTurn, change_side, side_name
from civwidgets.core.content.cards import Hook
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.engine.sums import Sum
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count, join

from .deals import attacker_wins, march
from .tactics import Solver

DEPTH = 13  # units in hand that minimax plays to the end: three armies against a city
WIDTH = 3  # plays tried each turn in a larger battle

# For a table: the work that all targets share, where a deal of a small battle counts as 1.
_GLANCE, _FEWEST, _MOST = 150, 12, 100
_GLANCE_SEARCH = 9, 2
_ROUGH = "rough", "too many units to try every play, so a close battle may go the other way"
_LEFT_OUT: tuple[Hook[Any], ...] = (
    *(hooks.ABILITIES[when] for when in ("muster", "opening", "battle")),
    hooks.UNIT_KILLED,
)


def _opening(rules: Ruleset[State], state: State, seat: Seat, move: Action | None) -> State | None:
    """The battle that a move starts, as the seat knows it before anyone has drawn a hand."""
    state = state.copy()
    if move:
        answer(state, move)
    if not march(state, Dice(0)):
        return None
    for number, side in enumerate(state.fight.sides):
        hand = piles.backs(state.box, side.hand) if side.barbarian else (UNSEEN,) * len(side.hand)
        change_side(state, number, hand=hand, face_up=False)
    return rules.hide(state, seat)


def _in_hand(state: State) -> int:
    return sum([len(side.hand) for side in state.fight.sides])


def _all_known(known: State) -> bool:
    for side in known.fight.sides:
        units = known.players[side.seat].units
        forced = len(side.hand) == len(units) or len(set(units)) == 1
        if (
            not set(units if UNSEEN in side.hand and forced else side.hand)
            <= known.box.units.keys()
        ):
            return False
    return True


def _draws(rules: Ruleset[State], known: State, move: Action | None) -> bool:
    """Whether a card is drawn before the next battle turn."""
    state, dice = rules.deal(known.copy(), Random(0)), Dice(0)
    if move:
        answer(state, move)
    march(state, dice)
    return bool(dice.outcomes)


def _sampled(
    rules: Ruleset[State],
    known: State,
    seat: Seat,
    move: Action | None,
    samples: int | None,
    rng: Random,
    search: tuple[int, int] = (DEPTH, WIDTH),
) -> Odds:
    """`known` is the seat's view of a battle, and `move` is played in each deal of it."""
    asker = "an onlooker" if seat == ONLOOKER else known.name(seat)
    shown = rules.deal(known.copy(), Random(0))
    march(shown, Dice(0))  # for the sizes of hands that are still being drawn
    size = _in_hand(shown)
    certain = _all_known(known) and size == _in_hand(known) and not _draws(rules, known, move)
    samples = 1 if certain else samples or (1000 if size <= 8 else 400 if size <= 10 else 200)
    solver, wins = Solver(*search), 0
    for _ in range(samples):
        state = rules.deal(known.copy(), rng)
        if move:
            answer(state, move)
        march(state, Dice(rng.getrandbits(32)))
        wins += attacker_wins(state, solver)
    play = "by minimax" if solver.exact else "by minimax over the likeliest plays"
    dealt = (
        f"{asker[0].upper()}{asker[1:]} knows both hands, so there is one deal,"
        if certain
        else f"{count(samples, 'deal')} of what {asker} cannot see, each"
    )
    battle, rate = known.fight, wilson(wins, samples)
    whose = "the" if battle.sides[DEFENDER].barbarian else f"{side_name(known, DEFENDER)}'s"
    return Odds(
        win=rate.rate,
        interval=(rate.rate, rate.rate) if certain else (rate.low, rate.high),
        samples=0 if certain else samples,
        how=f"{dealt} played {play}, with both hands face up.",
        attacker=side_name(known, ATTACKER),
        defender=f"{whose} {battle.target}",
        target=known.map.names[battle.square],
        _details=(*_details(shown), *([] if solver.exact else [_ROUGH])),
    )


def _details(state: State) -> Iterator[tuple[str, str]]:
    """Only what is public, as `state` is a deal."""
    unused = []
    for label, side in zip(("attack", "defence"), state.fight.sides, strict=True):
        yield label, f"{count(len(side.hand), 'unit')} in hand, bonus {Sum(side.bonus)!r}"
        if not side.barbarian:
            powers = state.players[side.seat].powers
            cards = [card for hook in _LEFT_OUT for card, _ in powers[hook]]
            unused += [f"{state.name(side.seat)}'s {card.name}" for card in cards]
    if unused:
        yield "left out", f"what {join(dict.fromkeys(unused))} could still do in the battle"


def odds(
    rules: Ruleset[State],
    state: State,
    seat: Seat,
    action: Action | None,
    samples: int | None,
    rng: Random,
) -> Odds | None:
    """The chances in the battle in hand, or in the one that a move starts, if there is one."""
    if state.battle:
        return _sampled(rules, rules.hide(state, seat), seat, action, samples, rng)
    known = _opening(rules, state, seat, action)
    return _sampled(rules, known, seat, None, samples, rng) if known else None


def ready(rules: Ruleset[State], node: Node, seat: Seat, move: object) -> Node:
    """The position in which to judge a move."""
    mover = node.state.steps[-1].seat
    if isinstance(node.decision, Chance):
        raise CivError("A draw is due. Report it first, or ask with no move.")
    if node.state.battle and mover != seat:
        raise CivError(
            f"Only {node.state.name(mover)} knows which moves it has in this battle. "
            "Ask as that seat, or with no move."
        )
    return node


def _openings(rules: Ruleset[State], node: Node, seat: Seat) -> Iterator[tuple[Action, State]]:
    state = node.state
    mover = state.steps[-1].seat
    rivals = state.enemies(mover) | state.cities & ~state.players[mover].centres
    hostile = set(state.map.named(rivals | state.villages))
    for move in node.legal:
        marching = move.verb in ("move", "target") or ARMY in move.words
        if marching and move.words[-1] in hostile and (known := _opening(rules, state, seat, move)):
            yield move, known


def attacks(rules: Ruleset[State], node: Node) -> list[str]:
    """The legal moves that start a battle."""
    return [str(move) for move, _ in _openings(rules, node, node.state.steps[-1].seat)]


def glance(rules: Ruleset[State], node: Node, seat: Seat) -> Iterator[tuple[Action | None, Odds]]:
    """Rough odds, quick enough for a table: of the battle in hand, or else of each attack."""
    state = node.state
    at_hand = rules.hide(state, seat) if state.battle else _opening(rules, state, seat, None)
    battles: list[tuple[Action | None, State]] = [(None, at_hand)] if at_hand else []
    battles = battles or [*_openings(rules, node, seat)]
    # Battles that differ only in where they are fought share their deals.
    alike = {_likeness(known): known for _, known in battles}
    found = {}
    for key, known in alike.items():
        effort = 1 if _in_hand(known) <= 6 else 3 if _in_hand(known) <= 8 else 8
        samples = max(_FEWEST, min(_GLANCE // effort // len(alike), _MOST))
        found[key] = _sampled(rules, known, seat, None, samples, Random(0), _GLANCE_SEARCH)
    for move, known in battles:
        yield move, replace(found[_likeness(known)], target=known.map.names[known.fight.square])


def _likeness(known: State) -> object:
    turn = known.steps[-1]
    powers = tuple([player.powers for player in known.players])  # a blockade can silence a wonder
    return known.fight.target, known.fight.sides, isinstance(turn, BattleTurn) and turn, powers
