"""Rows of buttons and of cards. Their widgets are used again and again, since new ones are slow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import ipywidgets

from civwidgets.table.controls import Button, Card, Handler, Intent

from .maker import WidgetMaker, set_classes, show

Send = Callable[[Intent], None]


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


class Buttons:
    """A frame's buttons. Each gives its intent to `send`."""

    def __init__(self, maker: WidgetMaker, classes: str, send: Send) -> None:
        self._commands, self._send = Commands(maker, classes), send
        self._shown: Sequence[Button] = []
        self.widget = self._commands.widget

    def show(self, buttons: Sequence[Button]) -> None:
        """Have these, and no other."""
        if buttons == self._shown:
            return
        self._shown = buttons
        self._commands.show(
            [
                Command(
                    it["label"], partial(self._send, it["intent"]), it["tooltip"], it["primary"]
                )
                for it in buttons
            ]
        )


class Cards:
    """A row or column of cards. Each is HTML with a clear button laid over it."""

    def __init__(self, maker: WidgetMaker, classes: str, send: Send) -> None:
        self._maker, self._send = maker, send
        self._cards: Sequence[Card] = []
        self._pool: list[ipywidgets.Box] = []
        self.widget = maker.box(classes)

    def show(self, cards: Sequence[Card]) -> None:
        """Have these, and no other."""
        if cards == self._cards:
            return
        maker, self._cards = self._maker, cards
        for number in range(len(self._pool), len(cards)):
            hit = maker.button("", partial(self._press, number), "cw-hit")
            self._pool.append(maker.box("cw-card", maker.html(), hit))
        for box, card in zip(self._pool, cards, strict=False):
            picture, hit = box.children
            picture.value = card["html"]
            with hit.hold_sync():
                hit.description, hit.tooltip = card["title"], card["tooltip"]
            set_classes(box, " ".join(["cw-card", *card["classes"]]))
            show(hit, card["intent"])
        self.widget.children = self._pool[: len(cards)]

    def _press(self, number: int) -> None:
        if number < len(self._cards) and (asked := self._cards[number]["intent"]):
            self._send(asked)
