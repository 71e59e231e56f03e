"""What a unit card is to its owner, and the one name by which people know it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.rules import hooks
from civwidgets.core.engine.state import Seat

from .components import BASIC_UNITS, UNIT_TYPES
from .state import Fighter, State


class Ranked(NamedTuple):
    """A unit card at its owner's rank, with what the owner's cards add to its strength."""

    unit: str
    rank: int
    strength: int
    health: int

    def name(self, box: Box) -> str:
        """Such as "Archer 1", or "Archer 1/3" if the card has a health of its own."""
        card = box.units[self.unit]
        health = f"/{self.health}" if card.healths else ""
        return f"{card.names[self.rank - 1]} {self.strength}{health}"


@lru_cache(maxsize=512)
def ranks_with(box: Box, techs: tuple[str, ...]) -> Mapping[str, int]:
    """The rank of each type of unit for a player with these techs; 0 for one that is locked."""
    found = dict.fromkeys(UNIT_TYPES, 0) | dict.fromkeys(BASIC_UNITS, 1)
    for tech in techs:
        for type, rank in box.techs[tech].ranks.items():
            found[type] = max(found[type], rank)
    return found


def ranked(state: State, seat: Seat, unit: str | Fighter, fighting: bool = False) -> Ranked:
    """A unit of the seat's standing forces, or a `Fighter` as it stands in its front.

    With `fighting`, it is a card of the side that the seat plays in the battle, as it would be
    played now. That side may be the barbarians.
    """
    if isinstance(unit, Fighter):
        rank = ranked(state, seat, unit.unit, fighting=True).rank
        return Ranked(unit.unit, rank, unit.strength, unit.health)
    card = state.box.units[unit]
    side = next(it for it in state.fight.sides if it.seat == seat) if fighting else None
    more = side.edge if side else 0
    if side and side.barbarian:
        rank = side.rank
    else:
        rank = max(1, ranks_with(state.box, state.players[seat].techs)[card.type])
        more += hooks.total(state, seat, hooks.STRENGTH)
        more += hooks.total(state, seat, hooks.TYPE_STRENGTH[card.type])
    strength = card.strengths[rank - 1] + more
    return Ranked(unit, rank, strength, card.healths[rank - 1] if card.healths else strength)


def unit_name(state: State, seat: Seat, unit: str | Fighter, fighting: bool = False) -> str:
    """What people read for a unit that is given as for `ranked`, such as "Archer 1".

    A back, or any other word, keeps its usual title.
    """
    if isinstance(unit, str) and unit not in state.box.units.with_others:
        return state.title(unit)
    return ranked(state, seat, unit, fighting).name(state.box)
