"""An agent's words and observations. Each game's own module adds its map and its rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from civwidgets.core import registry
from civwidgets.core.engine.grid import Grid
from civwidgets.core.engine.steps import steps_in
from civwidgets.core.game import Game, View

from .features import Layout, Sheet, Special, Vector, Writer

END = "."  # closes a move that a longer legal move begins with
LIMIT = 10_000  # of any number that is observed
_NUMBERS = 64  # at least: a move's numbers are amounts, fronts of a battle and turns of a tile


class Observations(Protocol):
    """What one game adds, from its module in this folder."""

    @property
    def WORDS(self) -> Sequence[str]:
        """Words that its states hold, beside those of its moves."""

    @property
    def VALUES(self) -> Mapping[str, Iterable[str]]:
        """What each text field can be, by the field's name."""

    @property
    def SPECIAL(self) -> Mapping[str, Special]:
        """The fields that are laid out in a way of their own."""

    @property
    def largest_number(self) -> int:
        """The most that a move can name with this box."""

    def printed(self, layout: Layout) -> Writer:
        """Lay out what is printed on the map, and give the function that writes it."""


def _shape(*grids: Grid) -> tuple[int, int]:
    """The rows and columns that hold them all."""
    names = [re.split(r"(?<=\D)(?=\d)", name) for grid in grids for name in grid.index]
    return len({row for _, row in names}), len({column for column, _ in names})


class Encoding:
    """The same for every game with these options, unless an edit has enlarged its map."""

    def __init__(self, game: Game) -> None:
        rules = game.engine.rules
        # Before setup, the map is the whole frame on which tiles may be laid.
        state = rules.new_state(game.engine.record.options)
        own = registry.parts(game.name).encoding(rules, state)
        # The words of the other editions and expansions keep their places, used or not.
        names = sorted({*rules.vocabulary.values(), *rules.vocabulary_in(state).values()} - {""})
        shape = _shape(state.map, game.engine.node.state.map)
        self.layout = layout = Layout(
            shape, len(state.seats), [*names, *own.WORDS], own.VALUES, own.SPECIAL
        )
        numbers = map(str, range(max(_NUMBERS, own.largest_number + 1)))
        self.words = tuple(dict.fromkeys([*layout.cells, *names, *numbers, END]))
        self.index = {word: number for number, word in enumerate(self.words)}

        self._printed = own.printed(layout)
        self._seat = layout.tally("seat", map(str, state.seats))
        self._table = layout.record("", type(state), skip={"players", "result"})
        self._players = [layout.record(f"players/{n}", type(state.players[0])) for n in state.seats]
        steps = dict(sorted(steps_in(state.package).items()))
        asked = {id: step for id, step in steps.items() if step.decided_by == "seat"}
        self._asking = layout.tally("decision/kind", asked)
        self._decisions = {id: layout.record("decision", s, pooled=True) for id, s in asked.items()}
        self._waiting = layout.tally("waiting/kind", steps)
        self._steps = {id: layout.record("waiting", s, pooled=True) for id, s in steps.items()}
        self._said = layout.tally("said", self.words)
        self._last = layout.tally("said/last", self.words)
        self._map: tuple[Grid, Sheet] | None = None

    def position(self, view: View) -> Vector:
        """Only the view is read, so the vector cannot hold another seat's secret."""
        state = view.engine.node.state
        if self._map is None or self._map[0] is not state.map:
            blank = Sheet(np.zeros(self.layout.size, np.float32), 0, self.layout.places(state.map))
            self._printed(blank, state.map)
            self._map = state.map, blank
        sheet = Sheet(self._map[1].vector.copy(), view.seat, self._map[1].places)
        self._seat(sheet, str(view.seat))
        self._table(sheet, state)
        for n, write in enumerate(self._players):
            write(sheet, state.players[(view.seat + n) % len(state.players)])
        if state.steps:
            *waiting, step = state.steps
            self._asking(sheet, step.id)
            self._decisions[step.id](sheet, step)
            for step in waiting:
                self._waiting(sheet, step.id)
                self._steps[step.id](sheet, step)
        return sheet.vector.clip(-LIMIT, LIMIT, out=sheet.vector)

    def with_words(self, position: Vector, said: Sequence[str]) -> Vector:
        """A copy of a position's vector, with the words of the move that is being said."""
        sheet = Sheet(position.copy(), 0, {})
        for word in said:
            self._said(sheet, word)
        if said:
            self._last(sheet, said[-1])
        return sheet.vector

    def unpack(self, vector: Vector) -> dict[str, Any]:
        """A vector's features by name: each an array, or a dict of them by label."""
        parts: dict[str, Any] = {}
        for name, (start, shape, labels) in self.layout.features.items():
            array = vector[start : start + int(np.prod(shape))].reshape(shape)
            parts[name] = dict(zip(labels, array, strict=True)) if labels else array
        return parts
