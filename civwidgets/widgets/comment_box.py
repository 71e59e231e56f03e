"""The box for a position's comment. What is typed goes to the position on which typing began."""

from __future__ import annotations

from typing import Any
from weakref import WeakValueDictionary

import traitlets
from anywidget import AnyWidget

from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.table.seats import Seats

from .frontend import script
from .kit import Kit


class _Box(AnyWidget):
    _esm = script("comment")
    position = traitlets.Int().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)


class CommentBox:
    def __init__(self, kit: Kit, seats: Seats) -> None:
        self._seats, self._game = seats, seats.game
        self._positions: WeakValueDictionary[int, Node] = WeakValueDictionary()
        self._paused_at: Node | None = None  # where the bots wait for the typing to end
        self.widget = kit.keep(_Box(), "cw-comment")
        kit.listen(self.widget, self._hear)

    def show(self) -> None:
        box, node = self.widget, self._game.engine.node
        with box.hold_sync():
            if self._positions.get(box.position) is not node:
                box.position += 1
                self._positions[box.position] = node
            box.text = self._game.comment

    def _hear(self, message: dict[str, Any], buffers: list[Any]) -> None:
        seats, game = self._seats, self._game
        if message["event"] == "begin":
            self._paused_at = game.engine.node if seats.thinking else None
            seats.stop()
        elif message["event"] == "write":
            self._write(self._positions.get(message["position"]), message["text"])
        elif self._paused_at is game.engine.node:
            self._paused_at = None
            seats.start()

    def _write(self, node: Node | None, text: str) -> None:
        if node is None or node not in self._game.engine.record.history:
            raise CivError(f"That position is no longer in the game. Your comment was: {text}")
        self._game.engine.annotate(node, comment=text)
