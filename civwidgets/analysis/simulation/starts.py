"""A position that many games go on from, each with its own dice."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import run
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, History, Node


class Start(NamedTuple):
    """It can be pickled. What a `knower` cannot see in the `game` is only a stand-in."""

    game: Game  # with no history
    knower: Seat | None  # None if every secret is to be kept as it is

    def with_seed(self, seed: int) -> Game:
        """A new game in this position. The seed gives its dice, and deals what is unseen."""
        rules, state = self.game.engine.rules, self.game.engine.node.state
        if self.knower is not None:
            state = rules.deal(rules.hide(state, self.knower).copy(), Random(seed))
        state, dice = state.copy(), Dice(seed)
        legal = run(rules, state, dice)
        root = Node(None, None, EDIT, dice.outcomes, state, legal, pinned=True)
        return game_from(Record(rules, self.game.engine.options, seed, False, History(root)))


def start_at(source: Game | View) -> Start:
    """The present position of a game, or all that a view knows of one."""
    if isinstance(source, View):
        knower, node = source.seat, source.engine.dealt(Random(0))
    else:
        knower, node = None, source.engine.node
    if node.state.result:
        raise CivError("The game is over, so there is nothing to play. Undo a move first.")
    root = Node(None, None, EDIT, (), node.state.copy(), node.legal, pinned=True)
    asking = isinstance(node.decision, Chance)
    record = Record(source.engine.rules, source.engine.options, 0, asking, History(root))
    return Start(game_from(record), knower)
