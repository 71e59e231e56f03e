"""Runs the stack of steps from one real choice to the next."""

from __future__ import annotations

from typing import Any

from civwidgets.core.content.ruleset import Ruleset

from .actions import DONE, Action, act
from .chance import Dice
from .events import Noted
from .steps import Decision, S


def run(rules: Ruleset[S], state: S, dice: Dice, listing: bool = True) -> tuple[Action, ...]:
    """Change `state` in place until someone must choose, and return the legal moves.

    Without `listing`, it returns none where it can tell without them that there is a choice.
    """
    steps = state.steps
    while state.result is None:
        if state.changed:
            seats, state.changed = state.changed, 0
            rules.review(state, seats)
            continue
        step: Any = steps[-1]
        decided_by = step.decided_by
        if decided_by == "rules":
            steps.pop()
            step.run(state)
        elif decided_by == "chance":
            outcome = dice.resolve(state, step)
            if outcome is None:
                return tuple(step.actions(state))
            steps.pop()
            step.apply(state, act(step.verb, outcome))
        elif not listing and (step.always_asked or step.surely_a_choice(state)):
            return ()
        else:
            legal = step.actions(state)
            if len(legal) > 1 or step.always_asked or step.guards_secret(state):
                return tuple(legal)
            answer(state, legal[0], forced=True)
    steps.clear()
    return ()


def answer(state: S, action: Action, forced: bool = False) -> None:
    """Give a legal move to the decision on top of the stack."""
    step: Decision[S] = state.steps.pop()
    if action == DONE:
        step.finish(state, forced)
    else:
        step.apply(state, action)


def advance(
    rules: Ruleset[S], state: S, action: Action, dice: Dice, note: str = ""
) -> tuple[S, tuple[Action, ...]]:
    """The state after a legal move, and its legal moves. `state` itself is untouched."""
    after = state.copy()
    return after, carry_out(rules, after, action, dice, note)


def carry_out(
    rules: Ruleset[S], state: S, action: Action, dice: Dice, note: str = ""
) -> tuple[Action, ...]:
    """Change `state` in place by a legal move, and return the moves that are legal then."""
    asked = state.steps[-1]
    dice.mover = asked.seat
    if asked.decided_by == "chance":
        asked.arrange(state, action.words[1], asked.reporter(state, action.words), dice.seed)
    answer(state, action)
    if note:
        state.tell(Noted(asked.seat, asked.rule, '{who} adds: "{text}"', note))
    return run(rules, state, dice)
