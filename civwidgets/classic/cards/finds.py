"""The face of a village that the expansions have in common."""

from __future__ import annotations

from ...core.grid import Cell
from ...core.state import Seat
from ..catalog import FINDS, Find, fill
from ..pieces import add_coin_token
from ..state import State
from ..yields import log_coin


def _wealth(state: State, seat: Seat, cell: Cell, back: str) -> None:
    add_coin_token(state, seat, state.word(seat))
    log_coin(state, seat, "wealth")


fill(
    FINDS,
    Find(
        "Wealth",
        "Put a coin token on your sheet. Each expansion has one such village.",
        effect=_wealth,
        source="rulebook",
    ),
)
