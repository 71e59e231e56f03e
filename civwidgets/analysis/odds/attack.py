"""The odds of an attack, from what one seat knows."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Protocol
from weakref import ref

from civwidgets.analysis.asking import view_for
from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import Game, View, read_seed
from civwidgets.core.history.seen import Past
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import join, whole_number
from civwidgets.core.text.notation import judge

from .chances import Odds
from .sides import is_staged

_MOST_SAMPLES = 1_000_000


class OddsModel(Protocol):
    """A game's `odds` module. Each position that it is given has the unseen dealt at random."""

    def ready(self, rules: Ruleset[Any], node: Node, seat: Seat, move: object) -> Node:
        """The position in which to read `move`, which may first need a card or a phase."""

    def odds(
        self,
        rules: Ruleset[Any],
        state: Any,
        seat: Seat,
        action: Action | None,
        samples: int | None,
        rng: Random,
        /,
    ) -> Odds | None:
        """For the fight that the action starts, or the one at hand; None if there is none."""

    def attacks(self, rules: Ruleset[Any], node: Node) -> list[str]:
        """The moves that would start a fight."""

    def glance(
        self, rules: Ruleset[Any], node: Node, seat: Seat
    ) -> Iterator[tuple[Action | None, Odds]]:
        """Quick odds for each of those, or for the fight at hand."""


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
    part = registry.parts(view.name).odds
    node = view.engine.dealt(Random(0))
    if move is None and staged:
        move = registry.parts(view.name).battle.opening(node)
    action = None
    if move is not None:
        node = part.ready(view.engine.rules, node, view.seat, move)
        verdict = judge(view.engine.rules, node, move)
        if isinstance(verdict, Refusal):
            raise IllegalAction(verdict)
        action = verdict
    found = part.odds(view.engine.rules, node.state, view.seat, action, samples, rng)
    if found:
        return found
    attacks = list(part.attacks(view.engine.rules, node))
    cause = f"{str(action)!r} starts no fight" if action else "No fight is going on"
    hint = (
        f"Ask about {join(map(repr, attacks[:6]), 'or')}." if attacks else "Nor can one start now."
    )
    raise CivError(f"{cause}. {hint}")


def targets(
    game: Any, seat: Seat | str | None = None, among: Container[str] | None = None
) -> dict[str, tuple[Action | None, Odds]]:
    """For each space that the seat to move can attack: the best move there, and its odds.

    `among` limits the moves. In a fight, it gives that fight's space, with no move. It takes few
    samples and remembers its answers, to keep up with a table.
    """
    view = view_for(game, seat)
    best: dict[str, tuple[Action | None, Odds]] = {}
    for move, found in _glance(view):
        allowed = move is None or among is None or move in among
        if allowed and (found.target not in best or found.win > best[found.target][1].win):
            best[found.target] = move, found
    return best


def _glance(view: View) -> Sequence[tuple[Action | None, Odds]]:
    remembered = _memory(ref(view.engine.past))
    if view.seat not in remembered:
        model, node = registry.parts(view.name).odds, view.engine.dealt(Random(0))
        found = model.glance(view.engine.rules, node, view.seat) if node.legal else ()
        remembered[view.seat] = tuple(found)
    return remembered[view.seat]


@lru_cache(maxsize=64)
def _memory(moment: ref[Past]) -> dict[Seat, Sequence[tuple[Action | None, Odds]]]:
    """The reference is weak, or the cache would keep a closed game's whole history."""
    return {}
