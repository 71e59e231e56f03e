"""The odds of an attack, from what one seat knows."""

from __future__ import annotations

from collections.abc import Container
from functools import lru_cache
from random import Random
from typing import Any
from weakref import ref

from civwidgets.analysis.asking import view_for
from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import Game, read_seed
from civwidgets.core.history.tree import EDIT, Node
from civwidgets.core.text.names import join, whole_number
from civwidgets.core.text.notation import judge

from .chances import Odds
from .sides import is_staged

_MOST_SAMPLES = 1_000_000


def odds(
    game: Any,
    move: str | None = None,
    *,
    seat: Seat | str | None = None,
    samples: int | None = None,
    seed: int | None = 0,
) -> Odds:
    """The attacker's chance after `move` or, with no move, in the fight at hand.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    >>> cw.odds(game, "attack f6").win
    0.0

    `game` is a game, a board or a view. The answer rests only on what `seat` knows: by default
    the seat to move. A New Dawn's odds are exact. The 2010 game's come from `samples` deals of
    the unseen units, which are the same for the same `seed`.
    """
    view = view_for(game, seat)
    staged = is_staged(view.engine.options)
    if staged and seat is None and move is None and isinstance(game, Game):
        view = game.view(0)  # whoever made up a fight asks as its attacker
    if samples is not None:
        samples = whole_number(samples, "samples", 1, _MOST_SAMPLES)
    rng = Random(read_seed(seed))
    if view.result:
        raise CivError("The game is over, so there is nothing to fight.")
    part = registry.part(view.name, "odds")
    node = _fitting(view.engine.rules, view.engine.whole, view.seat)
    if move is None and staged:
        move = registry.part(view.name, "battle").opening(node)
    action = None
    if move is not None:
        node = part.ready(view.engine.rules, node, view.seat, move)
        verdict = judge(view.engine.rules, node, move)
        if isinstance(verdict, Refusal):
            raise IllegalAction(verdict)
        action = verdict
    found: Odds | None = part.odds(view.engine.rules, node.state, view.seat, action, samples, rng)
    if found:
        return found
    attacks = list(part.attacks(view.engine.rules, node))
    cause = f"{str(action)!r} starts no fight" if action else "No fight is going on"
    hint = (
        f"Ask about {join(map(repr, attacks[:6]), 'or')}." if attacks else "Nor can one start now."
    )
    raise CivError(f"{cause}. {hint}")


def _fitting(rules: Ruleset[Any], whole: Node, seat: Seat) -> Node:
    """The position with what the seat cannot see dealt afresh, as `View.sample` deals it.

    Unlike a sample, it stays at a die or a draw that is being asked for.
    """
    state = rules.deal(rules.hide(whole.state, seat).copy(), Random(0))
    return Node(None, None, EDIT, (), state, tuple(state.steps[-1].actions(state)))


def targets(
    game: Any, seat: Seat | str | None = None, among: Container[str] | None = None
) -> dict[str, tuple[Action | None, Odds]]:
    """For each space that the seat to move can attack: the best move there, and its odds.

    `among` limits the moves. In a fight, it gives that fight's space, with no move. It takes few
    samples and remembers its answers, to keep up with a table.
    """
    view = view_for(game, seat)
    best: dict[str, tuple[Action | None, Odds]] = {}
    for move, found in _glance(view.engine.rules, ref(view.engine.whole), view.seat):
        allowed = move is None or among is None or move in among
        if allowed and (found.target not in best or found.win > best[found.target][1].win):
            best[found.target] = move, found
    return best


@lru_cache(maxsize=64)
def _glance(
    rules: Ruleset[Any], at: ref[Node], seat: Seat
) -> tuple[tuple[Action | None, Odds], ...]:
    """The reference is weak, or the cache would keep a closed game's whole history."""
    whole = at()
    if whole is None or not whole.legal:
        return ()
    return tuple(
        registry.part(rules.name, "odds").glance(rules, _fitting(rules, whole, seat), seat)
    )
