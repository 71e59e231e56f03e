"""The face of a village that the expansions have in common."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Find
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import mint
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat


def _wealth(state: State, seat: Seat, cell: Cell, back: str) -> None:
    mint(state, seat, state.word(seat), "wealth")


CARDS = (
    Find(
        "Wealth",
        "Put a coin token on your sheet. Each expansion has one such village.",
        effect=_wealth,
        source="rulebook",
    ),
)
