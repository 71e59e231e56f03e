"""The present position in a game with other packs, where it is still a possible one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from civwidgets.core import registry
from civwidgets.core.content.rules import EDITING
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import run
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, History, Node, Note
from civwidgets.core.text.log import Entry

_INSTEAD = "Start a new game with them instead."


def carried_on(game: Game, packs: Sequence[Mapping[str, Any]]) -> Record:
    """With the same dice to come, and no past, as the moves so far were made by other rules."""
    record, node = game.engine.record, game.engine.node
    options = {**record.options, "packs": packs}
    rules, options = registry.read_options(game.name, options.pop("players"), options)
    try:
        state = rules.from_data(record.rules.to_data(node.state))
        problem = next(rules.problems(state), None)
    except CivError as error:
        problem = str(error)
    if problem:
        # Its cause may lie in a hand or a face-down tile.
        cause = "" if rules.has_secrets else f"{problem} "
        raise CivError(f"This position is not possible with your cards. {cause}{_INSTEAD}")
    told = f"This game carries on from move {game.ply} of another, with other values on its cards."
    state.draws, state.news = dict(node.state.draws), [Entry(told, EDITING.id)]
    state.changed = (1 << len(state.seats)) - 1
    dice = Dice(record.seed, record.ask)
    legal = run(rules, state, dice)
    history = History(Node(None, None, EDIT, dice.outcomes, state, legal, pinned=True))
    history.notes[history.line[0]] = Note(told)
    return Record(rules, options, record.seed, record.ask, history)
