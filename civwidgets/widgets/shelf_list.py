"""The shelf as a list, from which a game is opened or deleted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count
from civwidgets.table.controls import Command
from civwidgets.table.markup import html
from civwidgets.table.shelf.listing import ShelvedGame, describe, shelf

from .kit import Buttons, Kit, set_classes, show

_PAGE = 6  # games


class ShelfList:
    """It starts hidden, and reads the shelf afresh each time that it is opened."""

    def __init__(
        self,
        kit: Kit,
        on_open: Callable[[ShelvedGame], None],
        on_table: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        self._kit, self._on_open, self._on_table = kit, on_open, on_table
        self._games: list[ShelvedGame] = []
        self._first = 0
        self._doomed: ShelvedGame | None = None  # while its deletion waits to be confirmed
        self._shown = False
        self._rows: list[tuple[Any, Buttons]] = []
        self._heading, self._paging = kit.html("cw-grow cw-live"), Buttons(kit, "cw-buttons")
        self._head = kit.box("cw-shelf-row", self._heading, self._paging.widget)
        self.widget = kit.box("cw-shelf")
        self.hide()

    def toggle(self) -> None:
        if self._shown:
            self.hide()
        else:
            self._shown, self._first = True, 0
            self._read()

    def hide(self) -> None:
        self._shown = False
        show(self.widget, False)

    def _read(self) -> None:
        trouble = ""
        try:
            self._games = list(shelf())
        except CivError as error:
            self._games, trouble = [], str(error)
        about = trouble or count(len(self._games), "game")
        self._heading.value = html("<b>The shelf</b> {}", about)
        self._turn_to(min(self._first, max(len(self._games) - 1, 0) // _PAGE * _PAGE))

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._ask_about(None)

    def _ask_about(self, doomed: ShelvedGame | None) -> None:
        self._doomed = doomed
        self._show()

    def _delete(self, game: ShelvedGame) -> None:
        game.delete()
        self._read()

    def _show(self) -> None:
        first, kit = self._first, self._kit
        turns = {"Newer": first - _PAGE, "Older": first + _PAGE}
        paging = [
            Command(label, partial(self._turn_to, to))
            for label, to in turns.items()
            if 0 <= to < len(self._games)
        ]
        self._paging.show([*paging, Command("Close the shelf", self.hide)])
        games = self._games[first : first + _PAGE]
        while len(self._rows) < len(games):
            buttons = Buttons(kit, "cw-buttons")
            self._rows.append((kit.box("", kit.html("cw-grow"), buttons.widget), buttons))
        for (row, buttons), game in zip(self._rows, games, strict=False):
            when, title, players, length = describe(game)
            here = " (on this table)" if self._on_table(game.path) else ""
            row.children[0].value = html(
                '<span class="cw-muted">{}</span><span><b>{}</b> {}</span><span>{}{}</span>',
                *(when, title, players, length, here),
            )
            set_classes(row, "cw-shelf-row cw-doomed" if game is self._doomed else "cw-shelf-row")
            buttons.show(self._commands(game))
        self.widget.children = [self._head, *(row for row, _ in self._rows[: len(games)])]
        show(self.widget, True)

    def _commands(self, game: ShelvedGame) -> list[Command]:
        if game is self._doomed:  # Keep takes the place of Delete, where a second click would land
            return [
                Command("Delete for good", partial(self._delete, game)),
                Command("Keep it", partial(self._ask_about, None), primary=True),
            ]
        return [
            Command("Open", partial(self._on_open, game)),
            Command("Delete", partial(self._ask_about, game)),
        ]
