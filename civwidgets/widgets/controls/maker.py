"""Makes widgets, and remembers them all so that it can close them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, Box, Button, Widget

from civwidgets.table.controls import Handler


class WidgetMaker:
    """`classes` are always CSS classes, with spaces between them."""

    def __init__(self, guard: Callable[[Handler], None]) -> None:
        """`guard` runs each handler."""
        self.guard = guard
        self._made: list[Widget] = []
        self._suspended = False

    def keep(self, widget: Any, classes: str = "") -> Any:
        """Take over a widget that was made elsewhere, and give it back."""
        self._made.append(widget)
        if classes:
            set_classes(widget, classes)
        if self._suspended:
            suspend(widget)
        return widget

    def named(self, widget: Any, name: str, classes: str = "") -> Any:
        """Keep an input, with a label that only a screen reader shows."""
        widget.description = name
        return self.keep(widget, f"cw-named-input {classes}")

    def html(self, classes: str = "", value: str = "") -> HTML:
        """A widget that shows HTML as it is given, with nothing escaped."""
        return self.keep(HTML(value), classes)

    def box(self, classes: str, *children: Widget) -> Box:
        """A container, whose layout is left to the style sheet."""
        return self.keep(Box(children), classes)

    def button(self, label: str, run: Handler, classes: str = "", **traits: str) -> Button:
        """A button whose handler runs under the guard."""
        button = self.keep(Button(description=label, **traits), classes)
        button.on_click(lambda _: self.guard(run))
        return button

    def listen(self, widget: Widget, hear: Callable[[dict[str, Any], list[Any]], None]) -> None:
        """Give `hear` each message from the widget's script, with its binary parts."""
        widget.on_msg(lambda _, message, buffers: self.guard(partial(hear, message, buffers)))

    def suspend(self) -> None:
        """Take its widgets out of the page, and any that it makes, until `reopen`."""
        self._suspended = True
        for widget in self._made:
            suspend(widget)

    def reopen(self) -> None:
        """Give the page its widgets again, as they are now."""
        self._suspended = False
        for widget in self._made:
            reopen(widget)

    def close(self) -> None:
        """Close every widget that it has made or kept."""
        for widget in self._made:
            close_parts(widget)
            widget.close()
        self._made.clear()


def _parts(widget: Widget) -> list[Widget]:
    found = (getattr(widget, name, None) for name in ("layout", "style"))
    return [part for part in found if isinstance(part, Widget)]


def close_parts(widget: Widget) -> None:
    """A widget's layout and style are widgets too, which closing it leaves open."""
    for part in _parts(widget):
        part.close()


def suspend(widget: Widget) -> None:
    """Close a widget's link to the page. It keeps its values, which can still be set."""
    close_parts(widget)
    Widget.close(widget)
    vars(widget).pop("_repr_mimebundle_", None)  # which closing has set to None


def reopen(widget: Widget) -> None:
    """Undo `suspend`. The page must have all that a widget names before the widget itself."""
    if widget.comm is None:
        for part in (*_parts(widget), *getattr(widget, "children", ())):
            reopen(part)
        widget.open()


def set_classes(widget: Widget, always: str = "", **when: object) -> None:
    """Replace its CSS classes in one message. ``no_side=True`` adds "cw-no-side"."""
    chosen = [f"cw-{name.replace('_', '-')}" for name, holds in when.items() if holds]
    widget.set_trait("_dom_classes", (*always.split(), *chosen))


def show(widget: Widget, visible: object) -> None:
    """Hide a widget or show it again. A hidden one keeps its contents in the page."""
    # Not None, which JupyterLite's kernel leaves out of a message.
    widget.layout.display = "" if visible else "none"
