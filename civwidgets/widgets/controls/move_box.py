"""A box for typing moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from ipywidgets import Text

from civwidgets.table.timing import Later

from .maker import WidgetMaker

_WAIT, _PATIENCE = 0.3, 5.0  # seconds


class MoveBox:
    """Plays on Enter, and never on merely leaving the box.

    The page reports Enter just before the new text, and sends no text if it has not changed.
    So Enter waits a moment for it, and on a slow link also plays a text that comes late.
    """

    def __init__(
        self, maker: WidgetMaker, play: Callable[[str], None], classes: str, title: str
    ) -> None:
        self._play, self._title = play, title
        self._guarded_submit = partial(maker.guard, self._submit)
        self._entered = Later(self._guarded_submit)
        self.widget = maker.named(Text(continuous_update=False), title, classes)
        self.widget.on_msg(self._message)
        self.widget.observe(self._typed, "value")
        self._deadline = 0.0
        self._version = 0

    def _message(self, widget: object, content: dict[str, Any], buffers: object) -> None:
        if content.get("event") == "submit":
            self._deadline = monotonic() + _PATIENCE
            self._entered.set(_WAIT)

    def _typed(self, change: Any) -> None:
        expected, self._deadline = monotonic() < self._deadline, 0.0
        if expected and change.new:
            self._entered.cancel()
            self._guarded_submit()

    def _submit(self) -> None:
        if self.widget.value.strip():
            self._play(self.widget.value)

    def show(self, example: str | None, version: int) -> None:
        """What has been typed stays, unless the `version` is a new one."""
        if version != self._version:
            self._version, self.widget.value = version, ""
        self.widget.placeholder = f"{self._title}: {example}" if example else self._title

    def close(self) -> None:
        """Drop an Enter that is still waiting for its text."""
        self._entered.cancel()
