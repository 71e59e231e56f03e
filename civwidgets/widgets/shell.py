"""`Shell`: what the widgets round a table share, such as a lesson or the welcome page."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import traitlets
from anywidget import AnyWidget
from ipywidgets import Box, Widget

from civwidgets.core.saves.files import MAX_BYTES
from civwidgets.table.controls import Handler, Intent

from . import notebook, replacing
from .controls.maker import WidgetMaker, suspend
from .controls.transfer import Receiver
from .frontend import script, style_sheet
from .hosts import Output


class _Script(AnyWidget):
    _esm = script("shell")
    _css = style_sheet("colours", "shell", "stars", "course", "welcome")

    begins = traitlets.Bool(False).tag(sync=True)  # whether Run All is to end with it in view
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class Shell(replacing.Replaceable):
    """Its children are its own parts, and any tables or other shells.

    Once its cell shows something else it sleeps: its widgets are closed, but keep their values.
    So it still works from cells, and it wakes when it is shown again.
    """

    children: Any
    _open = False

    def __init__(self, kind: str) -> None:
        """`kind` is its CSS class."""
        super().__init__(_dom_classes=("cw-shell", kind))
        self._open = True
        self._maker = WidgetMaker(self._guard)
        self._script = self._maker.keep(_Script(), "cw-script")
        self._receiver = Receiver(self._take_file)
        self._maker.listen(self._script, self._hear)
        self._listeners: list[tuple[WeakSet[Callable[[], None]], Callable[[], None]]] = []

    def _guard(self, handler: Handler) -> None:
        """Run what a control asks for, and show any error, which would otherwise vanish."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Output:
        self._script.begins = "begin-here" in notebook.cell_tags()
        return super()._repr_mimebundle_(**kwargs)

    def _hear(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if "do" in message:
            self._carry_out(message)
        else:
            self._receiver.receive(message, buffers)

    def _take_file(self, name: str, data: bytes) -> None:
        """Answer the file that was chosen after a button with the intent "open"."""

    def _carry_out(self, asked: Intent) -> None:
        """Answer a button in its HTML, if it has any."""

    def _part(self, classes: str, *children: Widget) -> Box:
        """A box of its own widgets. The style sheet applies only inside these."""
        return self._maker.box(f"cw-part {classes}", *children)

    def _lay_out(self, *children: Widget) -> None:
        self.children = [self._script, *children]

    def _nested(self) -> list[Any]:
        """The boards and shells that sleep and close with it."""
        return []

    def _listen(self, listeners: WeakSet[Callable[[], None]], listener: Callable[[], None]) -> None:
        """Be among the listeners until it is closed, or nothing names it."""
        listeners.add(listener)
        self._listeners.append((listeners, listener))

    def _sleep(self) -> None:
        if self._open and not self._asleep:
            suspend(self)
            self._maker.suspend()
            self._asleep = True
            for widget in self._nested():
                replacing.free(widget)

    def _wake(self) -> None:
        if self._asleep:
            self._asleep = False
            self._maker.reopen()
            self.layout.open()
            self.open()

    def close(self) -> None:
        """Free its widgets for good, and those of any table in it."""
        if self._open:
            self._open = self._asleep = False
            replacing.forget(self)
            for listeners, listener in self._listeners:
                listeners.discard(listener)
            for widget in self._nested():
                widget.close()
            self._maker.close()
            self.layout.close()
        super().close()
