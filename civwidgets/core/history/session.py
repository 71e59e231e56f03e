"""What lies behind a `Game`: its record, its lock, its draft, and whoever watches it.

The package's own layers reach it as `game.engine`. It is no part of the public API.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any, Literal

from civwidgets.core.content.rules import EDITING
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import run
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.log import Entry

from .draft import Draft, latest_of, steps_of
from .playing import Mover
from .position import Scope, find_seat, finish_edit
from .record import Record
from .tree import EDIT, Node, Note

if TYPE_CHECKING:
    from civwidgets.core.saves.format import Opened

Change = Literal["play", "other"]


class Session:
    """Every change to a game is made under `lock`, and then told to the `watchers`."""

    __slots__ = ("draft", "history", "lock", "mover", "record", "rules", "watchers")

    def __init__(self, record: Record) -> None:
        self._take(record)
        self.draft: Draft | None = None
        self.lock = RLock()  # clicks can arrive on another thread while a cell runs
        self.watchers: list[Callable[[Change], None]] = []

    def _take(self, record: Record) -> None:
        parts = record, record.rules, record.history, Mover(record)
        self.record, self.rules, self.history, self.mover = parts

    @property
    def node(self) -> Node:
        """The current position."""
        history = self.history
        return history.line[history.ply]

    @property
    def options(self) -> dict[str, Any]:
        """The game's options, as its ruleset read them."""
        return self.record.options

    @property
    def vocabulary(self) -> Mapping[str, str]:
        """The words of this game's moves."""
        return self.rules.vocabulary_in(self.node.state)

    @property
    def note(self) -> Note:
        """The current position's comment and arrows."""
        return self.history.notes.get(self.node, Note())

    @property
    def drafted(self) -> Node | None:
        """The draft's position, if anything has been entered."""
        return latest_of(self.draft) if self.draft and self.draft.changes else None

    def draft_begins_after(self, node: Node) -> bool:
        """Whether a draft is open that began at this position or a later one of its line."""
        return self.draft is not None and node in latest_of(self.draft).path()

    def seat_of(self, who: object) -> Seat:
        """The seat that a user means by a number or a name."""
        return find_seat(self.node.state, who, self.vocabulary)

    def tell(self, change: Change) -> None:
        """Let the watchers know."""
        for watcher in tuple(self.watchers):
            watcher(change)

    def go(self, node: Node) -> None:
        """Step to any node of the tree."""
        with self.lock:
            self.history.go(node)
            self.tell("other")

    def branch(self, node: Node) -> None:
        """Add a node that no move made, such as one with other dice, and go there."""
        with self.lock:
            self.history.add(node)
            self.tell("other")

    def annotate(self, node: Node, **changes: Any) -> None:
        """Set a position's `comment` or `arrows`."""
        with self.lock:
            notes = self.history.notes
            notes[node] = notes.get(node, Note())._replace(**changes)
            self.tell("other")

    @contextmanager
    def edit(self) -> Iterator[Scope[Any]]:
        """Give a copy of the position to change. Then check it, and add it to the history."""
        with self.lock:
            record, node = self.record, self.node
            scope = Scope(node.state.copy(), editing=True)
            try:
                yield scope
            finally:
                scope.editing = False
            if self.node is not node:
                raise CivError("The game moved on inside edit(), so the edit was dropped.")
            finish_edit(record.rules.position(scope))
            state = scope.state
            if problems := list(dict.fromkeys(record.rules.problems(state))):
                raise CivError(" ".join(["The edit was not made.", *problems]))
            state.news = [Entry("The position is edited.", EDITING.id)]
            dice = Dice(record.seed, record.ask)
            legal = run(record.rules, state, dice)
            self.branch(Node(node, None, EDIT, dice.outcomes, state, legal, pinned=True))

    def become(self, opened: Opened) -> None:
        """Turn into a saved game, so that every name for this game follows."""
        with self.lock:
            self._take(opened.record)
            self.draft = Draft(self, opened.draft) if opened.draft else None
            self.tell("other")

    def dumps(self, bots: list[str | None] | None = None) -> str:
        """The text of a save."""
        from civwidgets.core.saves import format as saves

        with self.lock:
            return saves.dumps(self.record, bots, steps_of(self.draft)[1:] if self.draft else ())
