"""A position that is being entered, and need not be possible yet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from civwidgets.core.errors import CivError
from civwidgets.core.text import html
from civwidgets.core.text.names import count

from .position import Scope, finish_edit
from .tree import EDIT, Node

if TYPE_CHECKING:
    from .session import Session


class Draft:
    """An edit in several steps, from `Game.draft`. The game is untouched until `apply`."""

    __slots__ = ("_base", "_nodes", "_problems", "_session")

    def __init__(self, session: Session, saved: Sequence[Node] = ()) -> None:
        """`saved` has the steps of a draft that a save kept."""
        self._session, self._base = session, (saved[0].parent if saved else None) or session.node
        self._nodes = [self._as_node(self._base.state.copy()), *saved]
        self._problems: dict[Node, tuple[str, ...]] = {}

    def _as_node(self, state: Any) -> Node:
        return Node(self._base, None, EDIT, (), state, ())

    @property
    def _node(self) -> Node:
        return self._nodes[-1]

    @property
    def state(self) -> Any:
        """The position as entered so far, read-only."""
        return self._session.rules.position(Scope(self._node.state))

    @property
    def changes(self) -> int:
        """How many steps `undo` can take back."""
        return len(self._nodes) - 1

    @property
    def problems(self) -> tuple[str, ...]:
        """What keeps the position from being applied, a sentence for each."""
        node, rules = self._node, self._session.rules
        if node not in self._problems:
            scope = Scope(node.state.copy())
            try:
                finish_edit(rules.position(scope))
                self._problems[node] = tuple(dict.fromkeys(rules.problems(scope.state)))
            except CivError as error:
                self._problems[node] = (str(error),)
        return self._problems[node]

    @contextmanager
    def edit(self) -> Iterator[Any]:
        """One step, as in `Game.edit`, but the position may be left with problems."""
        with self._changing():
            node = self._node
            scope = Scope(node.state.copy(), editing=True)
            try:
                yield self._session.rules.position(scope)
            finally:
                scope.editing = False
            if self._node is not node or self._session.draft is not self:
                raise CivError("The draft changed inside edit(), so this step was dropped.")
            self._nodes.append(self._as_node(scope.state))

    def undo(self) -> None:
        """Take back the last step."""
        with self._changing():
            if not self.changes:
                raise CivError("The draft has no change to undo.")
            self._nodes.pop()

    def apply(self) -> None:
        """Make it an edit of the position that it began from, and go there."""
        session = self._session
        with self._changing():
            if self.changes:
                if self.problems:
                    raise CivError(" ".join(["The draft is not finished.", *self.problems]))
                session.history.go(self._base)
                with session.edit() as scope:
                    scope.state = self._node.state.copy()
            session.draft = None

    def discard(self) -> None:
        """Close it and leave the game as it is."""
        with self._changing():
            self._session.draft = None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._session.lock:
            if self._session.draft is not self:
                raise CivError("This draft is closed. game.draft() opens a new one.")
            yield
            self._session.tell("other")

    def _heading(self) -> str:
        if self._session.draft is not self:
            return "A closed draft"
        problems = count(len(self.problems), "problem") if self.problems else "no problems"
        return f"A draft with {count(self.changes, 'change')} and {problems}"

    def __repr__(self) -> str:
        return "\n  ".join([self._heading(), *self.problems])

    def _repr_html_(self) -> str:
        return html.table(([problem] for problem in self.problems), title=self._heading())


def latest_of(draft: Draft) -> Node:
    """The position as entered so far. Its parent is the one that the draft began from."""
    return steps_of(draft)[-1]


def steps_of(draft: Draft) -> Sequence[Node]:
    """The position that it began with, and the one after each change."""
    return draft._nodes  # noqa: SLF001
