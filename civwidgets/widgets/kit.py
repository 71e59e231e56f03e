"""Makes a table's widgets, and remembers them all so that it can close them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ipywidgets import HTML, Box, Button, Widget

from civwidgets.table.controls import Command, Face, Handler


class Kit:
    def __init__(self, guard: Callable[[Handler], None]) -> None:
        """`guard` runs each handler."""
        self.guard = guard
        self._made: list[Widget] = []

    def keep(self, widget: Any, classes: str = "") -> Any:
        self._made.append(widget)
        if classes:
            set_classes(widget, classes)
        return widget

    def named(self, widget: Any, name: str, classes: str = "") -> Any:
        """Keep an input, with a label that only a screen reader shows."""
        widget.description = name
        return self.keep(widget, f"cw-named-input {classes}")

    def html(self, classes: str = "", value: str = "") -> HTML:
        return self.keep(HTML(value), classes)

    def box(self, classes: str, *children: Widget) -> Box:
        return self.keep(Box(children), classes)

    def button(self, label: str, run: Handler, classes: str = "", **traits: str) -> Button:
        button = self.keep(Button(description=label, **traits), classes)
        button.on_click(lambda _: self.guard(run))
        return button

    def listen(self, widget: Widget, hear: Callable[[dict[str, Any], list[Any]], None]) -> None:
        """Give `hear` each message from the widget's script, with its binary parts."""
        widget.on_msg(lambda _, message, buffers: self.guard(partial(hear, message, buffers)))

    def close(self) -> None:
        for widget in self._made:
            close_parts(widget)
            widget.close()
        self._made.clear()


def close_parts(widget: Widget) -> None:
    """A widget's layout and style are widgets too, which closing it leaves open."""
    for name in ("layout", "style"):
        if isinstance(part := getattr(widget, name, None), Widget):
            part.close()


def set_classes(widget: Widget, classes: str) -> None:
    widget._dom_classes = tuple(classes.split())


def show(widget: Widget, visible: object) -> None:
    widget.layout.display = None if visible else "none"


class Buttons:
    """A row of buttons that are used again and again, since new widgets are slow."""

    def __init__(self, kit: Kit, classes: str, meant: Callable[[], bool] = lambda: True) -> None:
        """A press is dropped unless it was `meant`."""
        self._kit, self._meant = kit, meant
        self._commands: Sequence[Command] = ()
        self._pool: list[Button] = []
        self.widget = kit.box(classes)

    def show(self, commands: Sequence[Command]) -> None:
        self._commands = commands
        for number in range(len(self._pool), len(commands)):
            self._pool.append(self._kit.button("", partial(self._press, number)))
        for button, command in zip(self._pool, commands, strict=False):
            with button.hold_sync():
                button.description, button.tooltip = command.label, command.tooltip
                set_classes(button, "cw-primary" if command.primary else "")
        self.widget.children = self._pool[: len(commands)]

    def _press(self, number: int) -> None:
        if self._meant() and number < len(self._commands):  # its button may have gone
            self._commands[number].run()


class Cards:
    """A row or column of cards. Each is HTML with a clear button laid over it."""

    def __init__(self, kit: Kit, classes: str, on_click: Callable[[Face], None]) -> None:
        self._kit, self._on_click = kit, on_click
        self._faces: Sequence[Face] = ()
        self._pool: list[Box] = []
        self.widget = kit.box(classes)

    def show(self, faces: Sequence[Face], states: Callable[[Face], str] | None = None) -> None:
        kit, self._faces = self._kit, faces
        for number in range(len(self._pool), len(faces)):
            hit = kit.button("", partial(self._press, number), "cw-hit")
            self._pool.append(kit.box("cw-card", kit.html(), hit))
        for card, face in zip(self._pool, faces, strict=False):
            picture, hit = card.children
            picture.value = face.html
            with hit.hold_sync():
                hit.description, hit.tooltip = face.title, face.text or face.title
            state = states(face) if states and face.word else ""
            set_classes(card, f"cw-card {face.style} {'cw-active' * face.active} {state}")
            show(hit, face.word)
        self.widget.children = self._pool[: len(faces)]

    def _press(self, number: int) -> None:
        if number < len(self._faces):
            self._on_click(self._faces[number])
