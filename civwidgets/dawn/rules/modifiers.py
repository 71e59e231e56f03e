"""Common effects of cards, as data: a bot can read their numbers, and a pack can change them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from civwidgets.core.content.cards import Binding
from civwidgets.core.engine.grid import Area
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.components import ERAS
from civwidgets.dawn.model.kinds import Wonder
from civwidgets.dawn.model.state import Player, State

from .hooks import ATTACK, DEFENCE, Fight


@dataclass(frozen=True)
class CombatBonus:
    """Adds to a combat value: only `against` these targets and `on` these terrains, if given.

    `times` counts how often it applies, for a card that says "for each" or "if".
    """

    amount: int
    against: tuple[str, ...] = ()
    on: tuple[str, ...] = ()
    times: Callable[[State, Seat, Fight], int] | None = None
    is_shared: bool = field(default=False, compare=False)  # see `either_way`

    def __call__(self, state: State, seat: Seat, fight: Fight) -> int:
        if self.against and fight.target not in self.against:
            return 0
        if self.on and state.map.prints[fight.cell].terrain not in self.on:
            return 0
        return self.amount * self.times(state, seat, fight) if self.times else self.amount


def either_way(bonus: CombatBonus) -> list[Binding]:
    """The hooks of one bonus that counts in attack and in defence."""
    shared = replace(bonus, is_shared=True)
    return [ATTACK(shared), DEFENCE(shared)]


@dataclass(frozen=True)
class Discount:
    """Takes production off a wonder's cost, as often as `times` says."""

    amount: int
    times: Callable[[State, Seat, Wonder], int] | None = None

    def __call__(self, state: State, seat: Seat, wonder: Wonder) -> int:
        return self.amount * self.times(state, seat, wonder) if self.times else self.amount


@dataclass(frozen=True)
class EasierTerrain:
    """Gives some terrains a lower difficulty: only for focus cards of some types, if given."""

    difficulty: int
    terrains: tuple[str, ...]
    for_types: tuple[str, ...] = ()
    on_coast_only: bool = False

    def __call__(self, state: State, type: str | None) -> tuple[Area, int]:
        area = 0
        if not self.for_types or type in self.for_types:
            for terrain in self.terrains:
                area |= state.map.terrain[terrain]
        return area & state.map.coast if self.on_coast_only else area, self.difficulty


@dataclass(frozen=True)
class MoreTokens:
    """More control tokens from the culture card."""

    amount: int

    def __call__(self, state: State, player: Player) -> int:
        return self.amount


@dataclass(frozen=True)
class TokensByEra:
    """More control tokens, by the latest era among a player's wonders."""

    ancient: int
    medieval: int
    modern: int

    def __call__(self, state: State, player: Player) -> int:
        eras = [state.box.wonders[wonder].era for wonder in player.wonders]
        return getattr(self, max(eras, key=ERAS.index)) if eras else 0
