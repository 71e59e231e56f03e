"""A row of buttons. Its widgets are used again and again, since new ones are slow."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import ipywidgets

from civwidgets.table.controls import Handler

from .maker import WidgetMaker, set_classes


class Command(NamedTuple):
    """A button that runs a function, for the shells round a table."""

    label: str
    run: Handler
    tooltip: str = ""
    primary: bool = False


class Commands:
    def __init__(self, maker: WidgetMaker, classes: str) -> None:
        self._maker = maker
        self._commands: Sequence[Command] = ()
        self._pool: list[ipywidgets.Button] = []
        self.widget = maker.box(classes)

    def show(self, commands: Sequence[Command]) -> None:
        """Have a button for each of these, and no other."""
        self._commands = commands
        for number in range(len(self._pool), len(commands)):
            self._pool.append(self._maker.button("", partial(self._press, number)))
        for button, command in zip(self._pool, commands, strict=False):
            with button.hold_sync():
                button.description, button.tooltip = command.label, command.tooltip
                set_classes(button, primary=command.primary)
        self.widget.children = self._pool[: len(commands)]

    def _press(self, number: int) -> None:
        if number < len(self._commands):  # its button may have gone
            self._commands[number].run()
