"""`cw.shelf`: every game that has been worked on at a table, whichever cell or kernel made it."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import overload
from weakref import WeakKeyDictionary

from civwidgets.core import home, registry
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from_save
from civwidgets.core.saves import files
from civwidgets.core.saves import format as saves
from civwidgets.core.text import html
from civwidgets.core.text.names import count, item_at, items_in, join

from .slot import ShelfFile, Slot, game_id, listing

SLOTS: WeakKeyDictionary[Game, Slot] = WeakKeyDictionary()  # so a game keeps its place
_OFFERED = 3
_DAMAGED = saves.Summary("", (), [], 0, False, False)


class ShelvedGame:
    """A game on the shelf. A file that cannot be read has no `name`, and `open` says why."""

    def __init__(self, file: ShelfFile) -> None:
        self._file = file

    @cached_property
    def _summary(self) -> saves.Summary:
        try:
            return saves.summary(files.read_bytes(self.path), str(self.path))
        except CivError:
            return _DAMAGED

    @property
    def path(self) -> Path:
        """Its file, which `cw.load` reads too."""
        return self._file.path

    @property
    def when(self) -> datetime:
        """When it was last changed, in local time."""
        return datetime.fromtimestamp(self._file.modified)

    @property
    def name(self) -> str:
        """Which game it is, such as "dawn"."""
        return self._summary.name

    @property
    def players(self) -> tuple[str, ...]:
        """The civilizations, in seat order."""
        return self._summary.players

    @property
    def bots(self) -> dict[int, str]:
        """The seats that bots played, as `cw.Board` takes them."""
        return known_bots(self._summary.bots)

    @property
    def moves(self) -> int:
        """The length of its main line."""
        return self._summary.moves

    @property
    def finished(self) -> bool:
        """Whether its main line ends the game."""
        return self._summary.finished

    def open(self) -> Game:
        """The game, with its variations and draft. A board on it goes on in the same place."""
        opened, slot = read(self)
        game = game_from_save(opened)
        SLOTS[game] = slot
        return game

    def delete(self) -> None:
        """Take it off the shelf for good."""
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise CivError(f"{self.path} cannot be deleted: {error.strerror}.") from None
        home.changed()

    def __repr__(self) -> str:
        return ", ".join(filter(None, describe(self)))


def known_bots(names: Sequence[str | None]) -> dict[int, str]:
    """A file cannot hold a user's own function, so the greedy bot stands in for one."""
    from civwidgets.bots.bot import STRATEGIES

    return {seat: it if it in STRATEGIES else "greedy" for seat, it in enumerate(names) if it}


def describe(game: ShelvedGame) -> tuple[str, str, str, str]:
    """Its date, title, players and length, in words."""
    when = f"{game.when.day} {game.when:%b %Y %H:%M}"
    if not game.name:
        return when, "A file that cannot be read", game.path.name, ""
    bots = game.bots
    players = (f"{it} (bot)" if seat in bots else it for seat, it in enumerate(game.players))
    packs = game._summary.packs  # noqa: SLF001
    who = join(players) + (f", with {join(packs)}" if packs else "")
    return when, registry.ruleset(game.name).title, who, length(game)


def length(game: ShelvedGame) -> str:
    """Such as "60 moves, finished", or "4 moves from round 7"."""
    summary, words = game._summary, count(game.moves, "move")  # noqa: SLF001
    if summary.first_round:
        start = f"from {registry.ruleset(game.name).round_word} {summary.first_round}"
        words = f"{words} {start}" if game.moves else start
    words += ", finished" if game.finished else ""
    return f"{words} and a draft" if summary.has_draft else words


def read(game: ShelvedGame) -> tuple[saves.Opened, Slot]:
    """Open it, or what has become of it if another table has played on since it was listed."""
    paths = [file.path for file in listing() if game_id(file.path) == game_id(game.path)]
    if not paths:
        raise CivError("That game is no longer on the shelf.")
    path = game.path if game.path in paths else paths[0]
    data = files.read_bytes(path)
    return saves.loads(data, str(path)), Slot(path, data)


def to_resume(origin: str) -> list[ShelvedGame]:
    """The few games of one cell that its table offers.

    Running a notebook again may play a little game each time. Those must not hide a real one.
    """
    latest = listing(origin)
    at_table = [file for file in latest if not file.by_cells]
    largest = sorted(latest, key=lambda file: file.size, reverse=True)
    offered: list[ShelvedGame] = []
    for file in dict.fromkeys([*at_table[:1], *largest[:1], *latest[:1], *at_table, *latest]):
        if len(offered) < _OFFERED and (game := ShelvedGame(file)).name:
            offered.append(game)
    return offered


class Shelf(Sequence[ShelvedGame]):
    """The games as they were listed, the latest first."""

    def __init__(self, games: Sequence[ShelvedGame]) -> None:
        self._games = games

    def __len__(self) -> int:
        return len(self._games)

    @overload
    def __getitem__(self, index: int) -> ShelvedGame: ...
    @overload
    def __getitem__(self, index: slice) -> Shelf: ...
    def __getitem__(self, index: int | slice) -> ShelvedGame | Shelf:
        if isinstance(index, slice):
            return Shelf(items_in(self._games, index))
        return item_at(self._games, index, "a game on the shelf")

    def _heading(self) -> str:
        return f"The shelf: {count(len(self), 'game')}"

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(f"{n}: {game}" for n, game in enumerate(self))])

    def _repr_html_(self) -> str:
        rows = ((number, *describe(game)) for number, game in enumerate(self))
        return html.table(rows, ["", "when", "game", "players", "length"], self._heading())


def shelf() -> Shelf:
    """The games that tables have kept, the latest first.

    ``cw.Board(kept.open(), kept.bots)`` puts one back on a table, and ``kept.delete()`` deletes it.
    """
    return Shelf([*map(ShelvedGame, listing())])
