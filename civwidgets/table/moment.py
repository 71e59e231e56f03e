"""One position as the table shows it."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.analysis.arrays.overlays import Overlay, heat_map, overlay
from civwidgets.bots.bot import Bot
from civwidgets.core import registry
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import Game, View, game_from
from civwidgets.core.history.tree import History, Node

from .controls import Face
from .outcomes import outcome_faces, outcome_moves
from .picker import Picker
from .presenter import Table


class Moment:
    """One position as one seat sees it, and the clicks made in it so far."""

    def __init__(
        self, game: Game, node: Node, viewer: Seat, curtain: bool, due: Bot | None
    ) -> None:
        """`node` may be one that is not in the game: a draft, or a move that awaits its dice."""
        if node is not game.engine.node:
            game = game_from(game.engine.record._replace(history=History(node)))
        self.curtain = curtain
        self.node, self.viewer, self.due = node, viewer, due
        view = View(game, ONLOOKER if curtain else viewer)
        self.table: Table = registry.part(game.name, "table")(view, viewer)
        self.decision = decision = self.node.decision
        self.choosing = not curtain and bool(
            decision and not self.due and (decision.seat == viewer or isinstance(decision, Chance))
        )
        self.chance = decision if self.choosing and isinstance(decision, Chance) else None
        self.cells = self.table.cells()
        self.cards: Sequence[Face]
        self.paths: dict[Action, Words]
        legal = self.node.legal if self.choosing else ()
        if self.chance:
            legal = outcome_moves(node, viewer)
            self.cards = outcome_faces(view, self.chance, legal)
            self.paths = {move: (move,) for move in legal}
        else:
            self.cards = self.table.cards(self.choosing)
            pointable = {*self.cells, *(face.word for face in self.cards)}
            self.paths = {move: self.table.path(move, pointable) for move in legal}
        self.picker = Picker(self.paths, game.engine.rules.unordered, self.table.careful())
        self.named: tuple[Action, ...] | None = None  # once a hint is asked for: moves to score
        self._shaded: tuple[object, Overlay | None] = None, None

    def overlay(self, chosen: object) -> Overlay | None:
        """For a name or an array. Behind the curtain there is no seat to give a named one for."""
        if chosen is None or (self.curtain and isinstance(chosen, str)):
            return None
        if chosen is not self._shaded[0]:
            view = self.table.view
            made = overlay(view, chosen) if isinstance(chosen, str) else heat_map(view, chosen)
            self._shaded = chosen, made
        return self._shaded[1]

    def label(self, action: Action) -> str:
        assert self.decision is not None
        return self.decision.label(self.node.state, action)
