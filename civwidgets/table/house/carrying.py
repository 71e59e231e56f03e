"""The present position in a game with other packs, where it is still a possible one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from civwidgets.core import registry
from civwidgets.core.content.rules import EDITING
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import run
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import S
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, History, Node, Note
from civwidgets.core.text.log import Entry


def carried_on(game: Game, packs: Sequence[Mapping[str, Any]]) -> Record:
    """With the same dice to come, and no past, as the moves so far were made by other rules."""
    record, node = game.engine.record, game.engine.node
    options = {**record.options, "packs": packs}
    rules, options = registry.read_options(game.name, options.pop("players"), options)
    state = _moved(node.state, record.rules, rules, options)
    told = "This game carries on from another, with other values on its cards."
    state.draws, state.news = dict(node.state.draws), [Entry(told, EDITING.id)]
    state.changed = (1 << len(state.seats)) - 1
    dice = Dice(record.seed, record.ask, loaded=record.loaded)
    legal = run(rules, state, dice)
    history = History(Node(None, None, EDIT, dice.outcomes, state, legal, pinned=True))
    history.notes[history.line[0]] = Note(told)
    return Record(rules, options, record.seed, record.ask, history, record.loaded)


def _moved(state: S, old: Ruleset[S], new: Ruleset[S], options: Mapping[str, Any]) -> S:
    """Whether it is refused, and why, follows only from what everyone at the table can see."""
    hidden = old.hide(state, ONLOOKER)
    if not old.secrets_fit(hidden, new.new_state(options)):
        raise _refusal("A card that is face down now might not fit them. ")
    for seen in (old.deal(hidden.copy(), Random(0)), state):
        try:
            moved = new.from_data(old.to_data(seen))
            problem = next(new.problems(moved), None)
        except CivError as error:
            problem = str(error)
        if problem:
            raise _refusal("" if seen is state else f"{problem} ")
    return moved


def _refusal(cause: str) -> CivError:
    return CivError(
        f"This position cannot go on with your cards. {cause}Start a new game with them instead."
    )
