"""The map as named numpy arrays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from civwidgets.analysis.asking import acting_seat, view_for
from civwidgets.core import registry
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Named
from civwidgets.core.text import html
from civwidgets.core.text.names import quote, suggest

from .layers import NOBODY, OFF_MAP, Layer, flags

# For each kind of layer: what a cell holds when it has no value, and when it is off the map.
_BLANKS: dict[str, tuple[object, object]] = {
    "text": ("", ""),
    "flag": (False, False),
    "seat": (NOBODY, OFF_MAP),
    "number": (np.nan, np.nan),
}
_TYPES = {"text": str, "flag": bool, "seat": int, "number": float}


class Arrays(Named[NDArray[Any]]):
    """Made by `cw.arrays`. Each array is an item and an attribute; all have one `shape`."""

    def __init__(
        self,
        layers: Mapping[str, Layer],
        shape: tuple[int, int],
        at: Mapping[Cell, tuple[int, int]],
    ) -> None:
        made: dict[str, NDArray[Any]] = {}
        for name, layer in layers.items():
            blank, off_map = _BLANKS[layer.kind]
            grid = np.full(shape, off_map, dtype=object)
            for cell, place in at.items():
                value = layer.values.get(cell)
                grid[place] = blank if value is None else value
            made[name] = grid.astype(_TYPES[layer.kind])
        super().__init__("array", made, {"defense": "defence"})
        self.shape = shape
        self._meanings = {name: layer.meaning for name, layer in layers.items()}

    def __getattr__(self, name: str) -> NDArray[Any]:
        made: dict[str, NDArray[Any]] = vars(self).get("_items", {})
        if name not in made:
            raise AttributeError(f"There is no array {quote(name)}.{suggest(name, made)}")
        return made[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Arrays)
            and list(self) == list(other)
            and all(np.array_equal(a, other[k], a.dtype.kind == "f") for k, a in self.items())
        )

    def _heading(self) -> str:
        return "Arrays of {} rows and {} columns".format(*self.shape)

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(f"  {k}: {v}" for k, v in self._meanings.items())])

    def _repr_html_(self) -> str:
        rows = ([k, self[k].dtype.type.__name__.rstrip("_"), v] for k, v in self._meanings.items())
        return html.table(rows, ["array", "type", "meaning"], self._heading())


def arrays(game: Any, seat: Seat | str | None = None) -> Arrays:
    """The map as named arrays, indexed ``[row, column]``, so that ``[1, 2]`` is c2.

    >>> import civwidgets as cw
    >>> found = cw.arrays(cw.Game("dawn", ["Rome", "Egypt"], seed=1))
    >>> found.name[found.owner == 0].tolist()
    ['f4']

    `game` is a game, a board or a view. Reach, defence and threats are those of `seat`, by
    default the seat to move, and nothing rests on what that seat cannot see. Off the map, a
    text is "", a number NaN, a flag False and a seat -2; nobody's seat is -1.
    """
    view = view_for(game, seat)
    state, part = view.engine.node.state, registry.parts(view.name).arrays
    layers = {
        "name": Layer("text", "Its name, as in a move.", state.map.names),
        "on_map": flags("Whether it is part of the map.", state.map.spaces),
        **part.layers(state, acting_seat(view)),
    }
    return Arrays(layers, *part.places(state))
