"""The shelf as a list, from which a game is opened or deleted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from markupsafe import Markup

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import buttons, concat, html
from civwidgets.table.shelf.listing import ShelvedGame, describe, shelf

from .pages import framed

_PAGE = 6  # games


class ShelfList:
    """It starts closed, and reads the shelf afresh each time that it is opened."""

    def __init__(
        self,
        on_open: Callable[[ShelvedGame], None],
        on_table: Callable[[Path], bool] = lambda path: False,
        before_reading: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_open, self._on_table, self._before_reading = on_open, on_table, before_reading
        self._open = False
        self._games: dict[str, ShelvedGame] = {}  # by the name of the file
        self._trouble = ""
        self._first = 0
        self._doomed: str | None = None

    def part(self) -> Markup:
        """One page of games, or nothing while it is closed."""
        if not self._open:
            return Markup()
        first, about = self._first, self._trouble or count(len(self._games), "game")
        paging = [
            Button(label, intent("turn_shelf", first=to))
            for label, to in (("Newer", first - _PAGE), ("Older", first + _PAGE))
            if 0 <= to < len(self._games)
        ]
        rows = concat(map(self._row, list(self._games)[first : first + _PAGE]))
        body = html('<p role="status">{}</p>{}{}', about, rows, buttons(paging))
        return framed("The shelf", body, Button("Close the shelf", intent("close_shelf")), "shelf")

    def _row(self, file: str) -> Markup:
        game = self._games[file]
        here = " (on this table)" if self._on_table(game.path) else ""
        line = html(
            '<span class="cw-muted">{}</span><span><b>{}</b> {}</span><span>{}{}</span>',
            *describe(game),
            here,
        )
        choices = [
            Button("Open", intent("open_shelved", file=file)),
            Button("Delete", intent("ask_to_delete_shelved", file=file)),
        ]
        if file == self._doomed:  # Keep takes the place of Delete, where a second click would land
            choices = [
                Button("Delete for good", intent("delete_shelved", file=file)),
                Button("Keep it", intent("ask_to_delete_shelved", file=None), primary=True),
            ]
        classes = "cw-shelf-row cw-doomed" if file == self._doomed else "cw-shelf-row"
        return html('<div class="{}"><div>{}</div>{}</div>', classes, line, buttons(choices))

    def _read(self) -> None:
        try:
            self._games, self._trouble = {game.path.name: game for game in shelf()}, ""
        except CivError as error:
            self._games, self._trouble = {}, str(error)
        last_page = max(len(self._games) - 1, 0) // _PAGE
        self.do_turn_shelf(min(self._first, last_page * _PAGE))

    def do_toggle_shelf(self) -> None:
        """Open the list at its newest games, or close it."""
        self._before_reading()
        self._open = not self._open
        if self._open:
            self._first = 0
            self._read()

    def do_close_shelf(self) -> None:
        """Close the list, if it is open."""
        self._open = False

    def do_turn_shelf(self, first: int) -> None:
        """Show the page that begins with this game, counted from the newest."""
        self._first, self._doomed = first, None

    def do_open_shelved(self, file: str) -> None:
        """Hand one of the listed games to whoever owns the list."""
        self._on_open(self._games[file])

    def do_ask_to_delete_shelved(self, file: str | None) -> None:
        """Ask about one game in its own row, or with None stop asking."""
        self._doomed = file

    def do_delete_shelved(self, file: str) -> None:
        """Delete a listed game for good."""
        self._games[file].delete()
        self._read()
