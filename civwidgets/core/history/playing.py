"""Makes moves without keeping the positions that nobody looks at.

Most of a game between programs is never read. So a move changes its parent's state in place, unless
somebody has read that state, and a position that is wanted after all is worked out again.
"""

from __future__ import annotations

from typing import Any

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import advance, carry_out
from civwidgets.core.engine.state import Seat

from .record import Record
from .tree import Node

KEEP_EVERY = 32  # plies, so that no position is further than this from one that is at hand

_NONE_SPARE: list[Any] = []


class Mover:
    """Makes one game's moves. It is for those that take their dice from the seed."""

    __slots__ = ("dice", "rules")

    def __init__(self, record: Record) -> None:
        self.rules, self.dice = record.rules, Dice(record.seed, record.ask, (), record.loaded)

    def again(self, state: Any, move: Action) -> tuple[Any, tuple[Action, ...]]:
        """The state after a move, and its legal moves. It needs no lock, and leaves `state`."""
        dice = self.dice
        return advance(self.rules, state, move, Dice(dice.seed, dice.ask, (), dice.loaded))


class PlayedNode(Node):
    """A node that can work out its `state` and `legal` again, and so need not keep them.

    Its state begins as a spare, which goes to whoever asks first: a reader, for whom it then never
    changes, or the next move. The spare is in a list because only one thread can `pop` it.
    """

    __slots__ = ("_legal", "_mover", "_spare", "_state", "to_move")
    _legal: tuple[Action, ...] | None
    _mover: Mover
    _spare: list[Any]
    to_move: Seat | None

    @classmethod
    def after(cls, parent: Node, move: Action, mover: Mover) -> PlayedNode:
        """The node that a legal move leads to. If the move fails, `parent` is as good as it was."""
        state, dice = parent.state_to_change(), mover.dice
        dice.outcomes = ()
        legal = carry_out(mover.rules, state, move, dice)
        self = object.__new__(cls)
        self.parent, self.move, self.outcomes = parent, move, dice.outcomes
        self.seat = dice.mover
        self.to_move = state.steps[-1].seat if legal else None
        self.pinned = self.stale = False
        self.note = self.saved = ""
        self.seen = self._state = None
        self._legal, self._spare, self._mover = legal, [state], mover
        return self

    def state_to_change(self) -> Any:
        try:
            state = self._spare.pop()
        except IndexError:
            return self.state.copy()
        self._legal, self._spare = None, _NONE_SPARE
        state.forget_news()
        return state

    def keep_state(self) -> None:
        if self._state is not None:
            return
        try:
            self._hold(self._spare.pop())
        except IndexError:
            self._replay()

    @property
    def state(self) -> Any:
        """The position, which never changes."""
        if self._state is None:
            self.keep_state()
        return self._state

    @state.setter
    def state(self, state: Any) -> None:
        self._state, self._spare = state, _NONE_SPARE

    @property
    def legal(self) -> tuple[Action, ...]:
        """The legal moves."""
        legal = self._legal
        return self._replay() if legal is None else legal

    @legal.setter
    def legal(self, legal: tuple[Action, ...]) -> None:
        self._legal = legal

    def _hold(self, state: Any) -> None:
        if self.parent and self.parent.has_state():
            state.drop_needless_copies(self.parent.state)
        self._state, self._spare = state, _NONE_SPARE

    def has_state(self) -> bool:
        return self._state is not None

    def _replay(self) -> tuple[Action, ...]:
        """Make the moves again from the last position at hand, and keep those on the way."""
        missing, known = [self], self.parent
        while isinstance(known, PlayedNode) and not known.has_state():
            missing.append(known)
            known = known.parent
        assert known is not None
        state = known.state
        for node in reversed(missing):
            state, legal = node._mover.again(state, node.move)  # noqa: SLF001
            node.legal = legal
            node._hold(state)  # noqa: SLF001
        return legal
