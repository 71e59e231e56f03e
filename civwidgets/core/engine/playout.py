"""Plays on from a position as quickly as possible, for a bot that looks ahead."""

from __future__ import annotations

from typing import Any, Generic

from civwidgets.core.content.ruleset import Ruleset

from .actions import Action
from .chance import Dice
from .runner import answer, run
from .steps import Decision, S


class Playout(Generic[S]):
    """It changes one `state` in place, keeps no history or log, and checks no move.

    It reaches the same positions as a `Game` with the same seed, which the harness holds it to.
    """

    __slots__ = ("_asked", "_legal", "_rules", "dice", "state")

    def __init__(self, rules: Ruleset[S], state: S, seed: int) -> None:
        """`state` is copied. It must be one in which a seat is to choose, or the game is over."""
        self._rules, self.state, self.dice = rules, state.copy(), Dice(seed)
        self._legal: tuple[Action, ...] | None = None
        self._asked = False

    @property
    def decision(self) -> Decision[Any] | None:
        """What is being asked, or None once the game is over."""
        return None if self.state.result else self.state.steps[-1]

    @property
    def legal(self) -> tuple[Action, ...]:
        """The legal moves. They are listed only if somebody asks."""
        self._asked = True
        if self._legal is None:
            state = self.state
            self._legal = () if state.result else tuple(state.steps[-1].actions(state))
        return self._legal

    def play(self, move: Action) -> None:
        """Make a legal move. Afterwards `dice.outcomes` has its dice and draws."""
        state, self.dice.outcomes = self.state, ()
        listing, self._asked = self._asked, False  # whoever wanted the last moves wants the next
        state.forget_news()
        answer(state, move)
        self._legal = run(self._rules, state, self.dice, listing) or None
