"""Setting a battle hand inside an edit, for when a real table shows what was only guessed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from civwidgets.classic.rules.military.fronts import change_side, side_of
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, quote

from .hidden import memory, piles
from .state import Side, State, minus, plus
from .unit_words import Wanted, card_for, cards_for, printed


def side_played_by(state: State, seat: Seat) -> Side | None:
    """The seat's own side of the battle, or the barbarians' if it plays them."""
    sides = state.battle.sides if state.battle else ()
    return next((side for side in sides if side.seat == seat), None)


def drawn_from(state: State, side: Side) -> tuple[str, ...]:
    """The units whose types the hand must keep to, as everyone has seen their backs."""
    return side.hand if side.barbarian else state.players[side.seat].units


def set_battle_hand(state: State, seat: Seat, wanted: Sequence[Wanted]) -> None:
    """A card that the side does not have takes the place of one of its type."""
    side = side_played_by(state, seat)
    if side is None:
        raise CivError(f"{state.name(seat)} is in no battle.")
    if len(wanted) != len(side.hand):
        raise CivError(f"That battle hand has {count(len(side.hand), 'unit')}, not {len(wanted)}.")
    hand, before = [_card(state, side, unit) for unit in wanted], drawn_from(state, side)
    backs, units = state.box.backs, before
    types = Counter(backs[unit] for unit in before)
    for type in Counter(backs[unit] for unit in hand) - types:
        whose = "The barbarians have" if side.barbarian else f"{state.name(seat)} has"
        raise CivError(f"{whose} {count(types[type], f'{type} unit')} left to play.")
    seen = Counter[str]() if side.barbarian else memory.remembered(state, ONLOOKER, seat)
    for card in (Counter(hand) - Counter(before)).elements():
        spare = Counter(unit for unit in units if backs[unit] == backs[card]) - Counter(hand)
        # A face that was only guessed gives way before one that has been seen.
        old = min(spare, key=lambda unit: (units.count(unit) <= seen[unit], unit not in side.hand))
        piles.make_available(state, seat, card)
        if card not in piles.pile(state, backs[card]):
            name = printed(state.box.units[card]).name(state.box)
            raise CivError(f"No {name} is left: every copy is in play or discarded.")
        units = plus(minus(units, old), card)
        if side.barbarian:
            change_side(state, side_of(state, seat), hand=units)
        else:
            state.players[seat].units = units
    change_side(state, side_of(state, seat), hand=tuple(sorted(hand)))
    if state.memory:
        state.memory = minus(state.memory, *memory.mistaken(state))


def _card(state: State, side: Side, unit: Wanted) -> str:
    if unit.is_open:
        raise CivError(f"Give the strength of {quote(unit.text)}, as in 'Spearman 2'.")
    found = cards_for(state, side.seat, unit, fighting=True)
    return found[0] if found else card_for(state, None if side.barbarian else side.seat, unit)
