"""Tells a click that was made on a position which has since gone.

While a cell runs, or on a slow link, people click again. The second click must not make a move
in a position that they have not seen.
"""

from __future__ import annotations

from typing import Any

import traitlets
from anywidget import AnyWidget

from civwidgets.table.controls import Intent
from civwidgets.widgets.frontend import script


class Aim(AnyWidget):
    _esm = script("aim")
    shown = traitlets.Int().tag(sync=True)  # the frame's aim; set it last in each repaint

    def __init__(self) -> None:
        super().__init__()
        self._aimed_at: int | None = None
        self.on_msg(self._hear)

    def _hear(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        self._aimed_at = message["shown"]

    def aimed(self, intent: Intent) -> Intent:
        """The intent of the click in hand, with the aim of the frame that the page was showing."""
        aimed_at, self._aimed_at = self._aimed_at, None
        return intent if aimed_at is None else {**intent, "aim": aimed_at}
