"""Why a space is out of a card's range: it is too far, or something is in the way."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Words
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.offers import Exclusion, OnMap
from civwidgets.core.text.names import count
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.state import State

from . import spaces


class InRange(OnMap):
    """An offer of the spaces in `near`. Why one is not is worked out only when someone asks."""

    __slots__ = ("near", "why_far")

    def __init__(
        self,
        board: HexMap,
        prefix: Words,
        exclusions: Sequence[Exclusion],
        near: Area,
        why_far: Callable[[Cell], Refusal],
    ) -> None:
        super().__init__(board, prefix, exclusions)
        self.area &= near
        self.near, self.why_far = near, why_far

    def refuse(self, words: Words) -> Refusal | None:
        if refusal := super().refuse(words):
            return refusal
        cell = self.grid.index[words[-1]]
        return None if self.near >> cell & 1 else self.why_far(cell)


def _steps_to(board: HexMap, start: Area, through: Area, cell: Cell) -> int | None:
    rings = board.rings(start, through, len(board.names))
    return next((steps for steps, ring in enumerate(rings) if ring >> cell & 1), None)


def out_of_range(
    state: State,
    cell: Cell,
    start: Area,
    whence: str,
    steps: int,
    through: Area,
    rivals: Area = 0,
    slot: int = 0,
) -> str:
    """Why `steps` from `start`, which a refusal calls `whence`, do not reach a space.

    `rivals` are the spaces that are not in `through` because another player holds them. `slot` is
    the card's, if difficult terrain stops it.
    """
    board, name = state.map, state.map.names[cell]
    straight = _steps_to(board, start, board.spaces, cell)
    if straight is None:
        return f"No way across the map leads to {name} from {whence}."
    if straight > steps:
        return f"{name} is {count(straight, 'step')} from {whence}, and the limit is {steps}."
    way = board.way(start, board.spaces, cell)
    obstacle = next(it for it in way[1:] if not through >> it & 1)
    blocked = f"The way to {name} is blocked: {_obstacle(state, obstacle, rivals, slot)}."
    if detour := _steps_to(board, start, through, cell):
        return f"{blocked} Going round takes {detour} steps, and the limit is {steps}."
    return blocked


def _obstacle(state: State, cell: Cell, rivals: Area, slot: int) -> str:
    board, name = state.map, state.map.names[cell]
    if spaces.barbarians(state) >> cell & 1:
        return f"a barbarian is on {name}"
    if rivals >> cell & 1:
        return f"a rival holds {name}"
    if slot and not board.water >> cell & 1:
        return f"{name} is {board.describe(cell)}, and your card is in slot {slot}"
    return f"{name} is {board.describe(cell)}"
