"""What a side's cards can do on its battle turns, found by trying each in the real engine.

No card is named here, so a house rule's card counts if it does one of the things in `Kind`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeVar

from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.effects.common import Cancels
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Fighter, State, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities import paying
from civwidgets.classic.rules.abilities.plays import Use, is_open, usable
from civwidgets.classic.rules.military.fronts import BattleTurn, change_side
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum

T = TypeVar("T")

_HEALTH, _WOUNDS = 100, 50  # of the two units on which a card is tried


class Kind(Enum):
    """The first two come before a side plays its unit, and the others after."""

    STRENGTHEN = auto()
    WAIT = auto()
    WOUND = auto()
    HEAL = auto()
    BONUS = auto()


class Effect(NamedTuple):
    kind: Kind
    amount: int


@dataclass(frozen=True, eq=False)
class Kit:
    """The effects that a side can still afford, each with the kit that it would leave."""

    before: tuple[tuple[Effect, Kit], ...]
    after: tuple[tuple[Effect, Kit], ...]
    revenge: int  # wounds that it deals for each unit of its own that dies
    points: int  # about what all the effects together are worth
    heals: int  # the most wounds that one effect heals
    is_empty: bool


@lru_cache(maxsize=1024)
def kit_with(uses: tuple[tuple[Effect, Kit], ...], revenge: int) -> Kit:
    """Equal kits are one object, so that a position is quick to hash."""
    before = tuple(use for use in uses if use[0].kind in (Kind.STRENGTHEN, Kind.WAIT))
    after = tuple(use for use in uses if use not in before)
    points = max([0, *(_points(effect) + rest.points for effect, rest in uses)])
    heals = max([0, *(effect.amount for effect, _ in uses if effect.kind is Kind.HEAL)])
    return Kit(before, after, revenge, points, heals, not (uses or revenge))


def _points(effect: Effect) -> int:
    if effect.kind is Kind.HEAL:
        return min(effect.amount, 4) // 2
    # A stronger unit adds to the total, and also wins a clash that it would have lost.
    return 2 * effect.amount if effect.kind is Kind.STRENGTHEN else effect.amount


class Reading(NamedTuple):
    """A side's kit, the ids of the cards behind it, and of those that do something else."""

    kit: Kit
    counted: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    pays: bool = False  # whether any of the effects is a resource ability, which can be cancelled


def read(state: State, side: int) -> Reading:
    """For a battle in which neither seat holds a card whose face is unknown."""
    own, rival = state.fight.sides[side], state.fight.sides[1 - side]
    if own.barbarian:
        return Reading(kit_with((), 0))
    trial, seat = _trial(state, side), own.seat
    effects: dict[Use, Effect] = {}
    counted: list[str] = []
    left_out: list[str] = []
    revenge = 0
    for use in _open(trial, seat, "battle"):
        act = use.ability.effect
        if effect := None if use.ability.aims else _effect(trial, side, act, use.play):
            effects[use] = effect
        (counted if effect else left_out).append(use.play.card)
    for card, react in trial.players[seat].powers[hooks.UNIT_KILLED]:
        effect = _effect(trial, side, react, seat)
        if effect and effect.kind is Kind.WOUND:
            revenge += effect.amount
            counted.append(card.id)
        else:
            left_out.append(card.id)
    left_out += [use.play.card for use in _open(trial, seat, "aftermath")]
    pays = any(use.ability.cost for use in effects)
    for _ in cancellers(state, rival.seat):
        if paid := [use for use in effects if use.ability.cost and _paid(trial, use)]:
            best = max(paid, key=lambda use: effects[use].amount)
            trial = _paid(trial, best) or trial
            del effects[best]
    return Reading(_kit(trial, effects, revenge), tuple(counted), tuple(left_out), pays)


def cancellers(state: State, seat: Seat) -> list[str]:
    """The cards with which a seat can cancel a resource ability."""
    player = state.players[seat]
    return [
        use.play.card
        for use, _ in usable(player, seat, "ability").held
        if state.box.powers[use.play.card].phrase(Cancels) and use.key not in player.used
    ]


def _open(state: State, seat: Seat, when: str) -> Iterator[Use]:
    return (use for use, _ in usable(state.players[seat], seat, when).held if is_open(state, use))


def _trial(state: State, side: int) -> State:
    """The start of the side's turn, with a wounded unit each. Cards that stay are turned up."""
    trial, seat, unit = state.copy(), state.fight.sides[side].seat, next(iter(state.box.units))
    trial.logged = False
    units = tuple(Fighter(n + 1, n, unit, _HEALTH, _HEALTH, _WOUNDS) for n in (0, 1))
    trial.battle = trial.fight._replace(fighters=units, fronts=2)
    change_side(trial, side, edge=0)
    trial.push(BattleTurn(seat, side))
    for use in list(_open(trial, seat, "battle")):
        card = state.box.hand_cards.get(use.play.card)
        if card and card.stays and card.played(use.play.nth):
            piles.take(trial.players[seat], card.id)
            change(trial, seat, cards=plus(trial.players[seat].cards, card.id))
    return trial


def _effect(trial: State, side: int, act: Callable[[State, T], None], given: T) -> Effect | None:
    """What it does, if that is one thing that the odds can play."""
    after = trial.copy()
    act(after, given)
    turn, *pushed = after.steps[len(trial.steps) - 1 :]
    wounds = {fighter.side: fighter.wounds for fighter in after.fight.fighters}
    was, now = trial.fight.sides[side], after.fight.sides[side]
    if len(wounds) < 2 or [it.hand for it in after.fight.sides] != [
        it.hand for it in trial.fight.sides
    ]:
        return None
    found = [
        Effect(Kind.STRENGTHEN, now.edge),
        Effect(Kind.WAIT, int(isinstance(turn, BattleTurn) and turn.played)),
        Effect(Kind.WOUND, wounds[1 - side] - _WOUNDS),
        Effect(Kind.HEAL, _WOUNDS - wounds[side]),
        Effect(Kind.BONUS, Sum(now.bonus) - Sum(was.bonus)),
    ]
    for step in pushed:
        if not isinstance(step, ShareWounds):
            return None
        found.append(Effect(Kind.HEAL if step.verb == "heal" else Kind.WOUND, step.left))
    found = [effect for effect in found if effect.amount]
    return found[0] if len(found) == 1 and 0 < found[0].amount <= _HEALTH else None


def _paid(state: State, use: Use) -> State | None:
    """Once the use is paid for, if it can be."""
    if not (cost := use.ability.cost):
        return state
    if not (ways := paying.payments(state.box, state.players[use.play.seat], cost)):
        return None
    after = state.copy()
    player = after.players[use.play.seat]
    for word in ways[0]:
        piles.take(player, word)
    paying.use_swap(state.box, player, cost, ways[0])
    return after


def _kit(state: State, effects: dict[Use, Effect], revenge: int) -> Kit:
    uses = []
    for use, effect in effects.items():
        if after := _paid(state, use):
            rest = {other: it for other, it in effects.items() if other is not use}
            uses.append((effect, _kit(after, rest, revenge)))
    return kit_with(tuple(uses), revenge)
