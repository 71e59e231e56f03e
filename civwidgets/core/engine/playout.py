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

    def __init__(self, rules: Ruleset[S], state: S, dice: int | Dice) -> None:
        """`state` is copied. Unless a seat is to choose in it or the game is over, `resume` first.

        `dice` is a seed, or a source of outcomes of the caller's own.
        """
        self._rules, self.state = rules, state.copy()
        self.state.logged = False
        self.dice = dice if isinstance(dice, Dice) else Dice(dice)
        self._legal: tuple[Action, ...] | None = None
        self._asked = False

    def copy(self) -> Playout[S]:
        """Another playout from here, for a second line. The two share their `dice`."""
        return Playout(self._rules, self.state, self.dice)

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

    def resume(self) -> None:
        """Go on to the next choice, after the caller has changed `state` by hand."""
        self._legal = run(self._rules, self.state, self.dice, listing=False) or None
