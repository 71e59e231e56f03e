"""Sets up a lesson's position and its dice."""

from __future__ import annotations

import json
from inspect import signature
from itertools import groupby
from typing import Any

from civwidgets.core.engine.actions import read_words
from civwidgets.core.engine.chance import Loaded
from civwidgets.core.engine.steps import DIE, Chance, steps_in
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, History, Node
from civwidgets.core.saves import format as saves
from civwidgets.core.text.names import one_of, quote, slug
from civwidgets.core.text.text_map import stored

from . import fields
from .lesson import Lesson, game_name

MAX_STEPS = 500
_EDITS = ("place", "remove", "lay", "turn_tile", "replace_tile", "begin")
_DICE = ("combat", "barbarians")


def set_up(lesson: Lesson) -> Record:
    """A game whose history begins at the lesson's position."""
    game = _new_game(lesson)
    if len(lesson.setup) > MAX_STEPS:
        raise CivError(f"Its setup has more than {MAX_STEPS} steps.")
    steps = [(_verb(step), step[1:]) for step in lesson.setup]
    for playing, group in groupby(steps, lambda step: step[0] == "play"):
        if playing:
            for _, (move, *chance) in group:
                game.play(move, chance or None)
        else:
            with game.edit() as position:
                for verb, words in group:
                    _edit(position, verb, words)
    record = beginning_here(game) if steps else game.engine.record
    return record._replace(loaded=_loaded(lesson, game))


def saved_start(lesson: Lesson) -> str:
    """The lesson's position as a save, with no past and none of its dice."""
    return saves.dumps(beginning_here(game_from(set_up(lesson)))._replace(loaded=None))


def beginning_here(game: Game) -> Record:
    """The current position alone, with no past."""
    node = game.engine.node
    root = Node(None, None, EDIT, (), node.state.copy(), node.legal, pinned=True)
    return game.engine.record._replace(history=History(root))


def _new_game(lesson: Lesson) -> Game:
    if lesson.save is not None:
        if lesson.options:
            raise CivError("It has both a save and options. Keep one.")
        game = game_from(saves.loads(json.dumps(lesson.save).encode(), "Its save").record)
        if game.name != game_name(lesson):
            raise CivError(f"Its id must begin with {game.name + '/'!r}, like its save's game.")
        return game_from(beginning_here(game)._replace(ask=False))
    options = {"seed": 1, **stored(lesson.options)}
    if taken := {"name", "self", "chance"} & options.keys():
        raise CivError(f"A lesson has no option {taken.pop()!r}.")
    return Game(game_name(lesson), **options)


def _verb(step: list[Any]) -> str:
    if len(step) < 2:
        raise CivError(f"A step of its setup is a verb and its words, not {quote(step)}.")
    return one_of(step[0], (*_EDITS, "set", "play"), "step of a setup")


def _edit(position: Any, verb: str, words: list[Any]) -> None:
    def set_field(field: object, value: object) -> None:
        fields.write(position, fields.read_path(field), None if value == "none" else value, 0)

    do = set_field if verb == "set" else getattr(position, verb, None)
    if do is None:
        raise CivError(f"This game's positions have no {verb!r}.")
    try:
        signature(do).bind(*words)
    except TypeError as error:
        raise CivError(f"The step {quote([verb, *words])} does not fit: {error}.") from None
    do(*words)


def streams(game: str) -> list[str]:
    """The kinds of dice and draws that a game has."""
    steps = steps_in(f"civwidgets.{game}").values()
    names = (getattr(step, "stream", None) for step in steps if issubclass(step, Chance))
    return sorted({name for name in names if isinstance(name, str)})


def _loaded(lesson: Lesson, game: Game) -> Loaded:
    loaded = {}
    for name, outcomes in lesson.chance.items():
        stream = one_of(name, streams(game.name), "kind of die or draw")
        for number, outcome in enumerate(outcomes, game.engine.node.state.draws.get(stream, 0)):
            words = read_words(str(outcome), game.engine.rules.vocabulary)
            loaded[stream, number] = word = "-".join(words) or slug(str(outcome))
            if word not in DIE and stream in _DICE:
                raise CivError(f"{quote(outcome)} cannot come up on a die.")
    return loaded
