"""Keeps a game on the shelf as it changes, so that a dead kernel loses nothing."""

from __future__ import annotations

import atexit
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.history.tree import EDIT
from civwidgets.core.saves.format import Opened
from civwidgets.table.timing import Later, live

from .listing import SLOTS
from .slot import Slot, folder

if TYPE_CHECKING:
    from civwidgets.table.hosting.host import Host

_IDLE = 0.25  # seconds without a change before the game is written
_LONGEST_WAIT = 2.0  # seconds, if the changes never pause
_RETRY = 5.0  # seconds after a failure
_OPEN: WeakSet[Autosave] = WeakSet()


def origin_of(cell: str, game: Game) -> str:
    """Tells one table's games from others: by folder, cell and options."""
    text = json.dumps([os.getcwd(), cell, game.name, dict(game.options)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class Autosave:
    """All tables on one game share it. It writes to the shelf once one of them gives an origin."""

    def __init__(self, host: Host) -> None:
        self._host, self._game = host, host.game
        self.origin: str | None = None
        self.listeners: list[Callable[[str | None], None]] = []  # get each new text, or None
        self.trouble = ""  # why the last attempt failed
        self.written: Path | None = None  # the file that the last attempt wrote, if it did
        self._slot = SLOTS.setdefault(self._game, Slot())
        self._by_cells = not self._slot.path  # until somebody works at the table
        self._start_is_work = False  # as a position that was pasted is, before any move
        # The work that needs no writing, since it is on the shelf or is not worth keeping.
        self._settled = self._work() if self._slot.is_filled else None
        self._waiting_since: float | None = None
        self._soon = Later(self.flush)
        self._game.engine.watchers.insert(0, self._changed)
        _OPEN.add(self)

    def _work(self) -> tuple[Any, ...] | None:
        """All that is worth keeping, or None. Which move is being looked at is no part of it."""
        history, draft = self._game.engine.record.history, self._game.engine.drafted
        notes = {node: note for node, note in history.notes.items() if any(note)}
        work = history.children.copy(), notes, draft
        return work if any(work) or self._start_is_work else None

    @property
    def at_risk(self) -> bool:
        """Whether the table has work that is nowhere else. Flush first."""
        work = self._work()
        deleted = self._slot.path is not None and not self._slot.is_filled
        return work is not None and (work != self._settled or deleted)

    def holds(self, path: Path) -> bool:
        """Whether this file of the shelf is the game's."""
        return path == self._slot.path

    def move_house(self) -> None:
        """The data folder may be another one now."""
        if self._slot.path and self._slot.path.parent != folder():
            self._settled = None
            self.flush()

    def text(self) -> str:
        """The game as a save, with its bots' names."""
        bots, seats = self._host.bots, self._game.engine.node.state.seats
        names = [bots[seat].name if seat in bots else None for seat in seats]
        return self._game.engine.dumps(names if bots else None)

    def disregard(self) -> None:
        """What has happened so far was nobody's work, such as the bots' opening moves."""
        self._settled = self._work()

    def replace(self, opened: Opened, slot: Slot | None) -> None:
        """Turn the game into another, from this `slot` of the shelf or from a file."""
        self._slot = SLOTS[self._game] = slot or Slot()
        self._by_cells, self._settled = False, None
        self._start_is_work = opened.record.history.line[0].move == EDIT
        watchers = self._game.engine.watchers
        watchers.remove(self._changed)
        try:
            self._game.engine.become(opened)
        finally:
            watchers.insert(0, self._changed)
        if slot:
            self.disregard()
        self.flush()

    def _changed(self, change: Change) -> None:
        self._by_cells &= not self._host.by_hand
        if self._waiting_since is None:
            self._waiting_since = monotonic()
        if monotonic() - self._waiting_since > _LONGEST_WAIT:
            self.flush()
        elif live() or not (change == "play" and self._host.due):  # a script's bots go on at once
            self._soon.set(_IDLE)

    def catch_up(self) -> None:
        """Flush, if anything has changed since the last time."""
        if self._waiting_since is not None or self.trouble:
            self.flush()

    def flush(self) -> None:
        """Write now. A failure is tried again, and is never raised."""
        with self._game.engine.lock:
            self._soon.cancel()
            text = self.written = None
            try:
                text = self.text()
                self._write(text)
                self.trouble = ""
            except CivError as error:
                self.trouble = str(error)
                if text and live():
                    self._soon.set(_RETRY)
            self._waiting_since = None
            for listener in self.listeners:
                listener(text)

    def _write(self, text: str) -> None:
        work = self._work()
        # A table that only looks through a game leaves it to whoever wrote it.
        if self.origin is None or (work == self._settled and not self._slot.is_own):
            return
        if not self._slot.is_own and not self._has_all_of(self._settled):
            self._slot = SLOTS[self._game] = Slot()  # another table may still have that game
        if work is None:
            self._slot.empty()
        else:
            self._slot.write(text.encode(), self.origin, self._by_cells)
            self.written = self._slot.path
        self._settled = work

    def _has_all_of(self, work: tuple[Any, ...] | None) -> bool:
        """Whether every move and note of that earlier work is still in the game."""
        children, notes, _ = work or ({}, {}, None)
        history = self._game.engine.record.history
        moves_kept = all(node in history for nodes in children.values() for node in nodes)
        return moves_kept and all(history.notes.get(node) == it for node, it in notes.items())

    def close(self) -> None:
        """Write what is waiting, and stop."""
        _OPEN.discard(self)
        self.listeners.clear()
        self.catch_up()
        self._soon.cancel()
        self._game.engine.watchers.remove(self._changed)


@atexit.register
def _write_all() -> None:
    home.ON_CHANGE.clear()
    for autosave in list(_OPEN):
        autosave.listeners.clear()
        autosave.catch_up()
