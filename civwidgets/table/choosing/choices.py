"""What one seat can choose in one position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from civwidgets.core import registry
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import View
from civwidgets.core.history.sight import covered
from civwidgets.table.controls import Face
from civwidgets.table.presenter import Table

from .outcomes import outcome_faces
from .picker import Picker


class Choices:
    """A view's cells and cards, the clicks that make each move, and those made so far."""

    def __init__(
        self,
        view: View,
        viewer: Seat,
        bot_due: bool = False,
        outcomes: Sequence[Action] = (),
        public: Sequence[Action] = (),
        closed: bool = False,
    ) -> None:
        """Behind the curtain, `view` is only an onlooker's, and `viewer` is who will lift it.

        `outcomes` is what the viewer may report, if a die or a draw is asked for. With `public`
        moves, the viewer chooses among those, with their own secrets still covered. If play is
        `closed`, there is nothing to choose.
        """
        self.known = view  # for analysis, which would take a guess at a covered card for a fact
        if public:
            view = covered(view, viewer, public)
        self.view, self.viewer, self.bot_due = view, viewer, bot_due
        self.in_public = bool(public)
        self.curtain = view.seat == ONLOOKER
        self.state = view.engine.node.state
        self.table: Table = registry.parts(view.name).table(view, viewer)
        self.decision = decision = view.engine.node.decision
        for_viewer = isinstance(decision, Chance) or view.to_move == viewer
        self.choosing = for_viewer and not self.curtain and not bot_due and not closed
        self.chance = decision if self.choosing and isinstance(decision, Chance) else None
        self.cells = self.table.cells()
        self.cards: Sequence[Face]
        self.paths: dict[Action, Words]
        shortcuts: list[tuple[Words, Action]] = []
        if self.chance:
            self.cards = outcome_faces(view, self.chance, outcomes)
            self.paths = {move: (move,) for move in outcomes}
        else:
            self.cards = self.table.cards(self.choosing)
            pointable = {*self.cells, *(face.word for face in self.cards)}
            legal = view.legal_actions() if self.choosing else ()
            self.paths = {move: self.table.path(move, pointable) for move in legal}
            shortcuts = [(path, move) for move in legal if (path := self.table.shortcut(move))]
        self._in_menu = {face.word for face in self.cards if face.place == "menu"}
        unordered, fewest = view.engine.rules.unordered, self.table.min_clicks()
        under_way = self.table.under_way()
        self.picker = Picker(self.paths, unordered, fewest, shortcuts, self._in_menu, under_way)

    @cached_property
    def closed(self) -> Choices:
        """The same position, with nothing to choose."""
        closed = Choices(self.known, self.viewer, closed=True)
        closed.table.people, closed.table.odds = self.table.people, self.table.odds
        return closed

    @property
    def can_hint(self) -> bool:
        """Whether the viewer has a choice to make. Reporting a die is none.

        A hint would tell of the viewer's secrets, so there is none in public.
        """
        return self.choosing and not self.chance and not self.in_public

    @property
    def movable(self) -> list[str]:
        """What can be dragged to where its move ends, in place of two clicks.

        A piece on the map can be, though another is picked.
        """
        at_hand = {*self.picker.picked, *self.picker.marks}
        return [
            word
            for word in sorted(self._starts)
            if word in self.cells or (word in at_hand and self.picker.leads_on(word))
        ]

    @cached_property
    def _starts(self) -> set[str]:
        longer = (path for path in self.paths.values() if len(path) > 1)
        return {path[0] for path in longer if path[1] not in self._in_menu}

    def label(self, move: Action) -> str:
        """The words on a move's button."""
        assert self.decision is not None
        return self.decision.label(self.state, move)
