"""Tells a click that was made on a position which has since gone.

While a cell runs, or on a slow link, people click again. The second click must not make a move
in a position that they have not seen.
"""

from __future__ import annotations

from typing import Any

import traitlets
from anywidget import AnyWidget

from .frontend import script


class Aim(AnyWidget):
    _esm = script("aim")
    shown = traitlets.Int().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._position: object = None
        self._aimed_at: int | None = None
        self.on_msg(self._hear)

    def _hear(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        self._aimed_at = message["shown"]

    def show(self, position: object) -> None:
        """Call this last in each repaint."""
        if position != self._position:
            self._position = position
            self.shown += 1

    def in_time(self, position: object) -> bool:
        """Whether the click in hand was made on this position."""
        aimed_at, self._aimed_at = self._aimed_at, None
        return aimed_at is None or (aimed_at, position) == (self.shown, self._position)
