"""The battle in progress."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.classic.rules.military.battle import battle_total
from civwidgets.classic.rules.military.fronts import describe, fighters, rank_of, side_name
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.history.position import Fact, Part

from .state import ATTACKER, DEFENDER, Fighter, State
from .units import unit_name


class Front(NamedTuple):
    """A unit in play: its card, and its `name` at its owner's rank."""

    number: int
    unit: str
    name: str
    strength: int
    health: int
    wounds: int


class Force(NamedTuple):
    """One side. `total` is what it would score if the battle ended now."""

    seat: Seat
    barbarian: bool
    hand: tuple[str, ...]
    fronts: tuple[Front, ...]
    killed: tuple[str, ...]
    bonus: Sum
    total: Sum


def _front(state: State, unit: Fighter) -> Front:
    name = state.box.units[unit.unit].names[rank_of(state, unit) - 1]
    return Front(unit.front, unit.unit, name, unit.strength, unit.health, unit.wounds)


class Battle(Part[State]):
    """The battle that is being fought."""

    @property
    def square(self) -> str:
        """The one that is fought over."""
        return self._state.map.names[self._state.fight.square]

    @property
    def target(self) -> str:
        """village, figures, city or capital."""
        return self._state.fight.target

    def _force(self, number: int) -> Force:
        state, side = self._state, self._state.fight.sides[number]
        fronts = tuple(_front(state, unit) for unit in fighters(state, number).values())
        total = battle_total(state, number)
        return Force(
            side.seat, side.barbarian, side.hand, fronts, side.killed, Sum(side.bonus), total
        )

    @property
    def attacker(self) -> Force:
        """The side that came to the square."""
        return self._force(ATTACKER)

    @property
    def defender(self) -> Force:
        """The side that wins a tie."""
        return self._force(DEFENDER)

    def _heading(self) -> str:
        return f"the battle for the {self.target} on {self.square}"

    def _facts(self) -> list[Fact]:
        state, facts = self._state, []
        for number, force in enumerate((self.attacker, self.defender)):
            names = (unit_name(state, force.seat, unit, fighting=True) for unit in force.hand)
            hand = ", ".join(names) or "none"
            facts.append(
                Fact(side_name(state, number), f"{force.total!r}; in hand: {hand}", "side")
            )
            facts += [
                Fact(f"front {front}", f"{describe(state, unit)}, wounds {unit.wounds}", "front")
                for front, unit in fighters(state, number).items()
            ]
        return facts
