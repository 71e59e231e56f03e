"""How the 2010 game fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.content.library import library
from civwidgets.classic.content.looks import Gesture
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.events import Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Fact, facts_of, heading_of
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import join
from civwidgets.draw.classic import look
from civwidgets.draw.classic.scene import piece_shapes, scene
from civwidgets.draw.classic.terrain import terrain
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene, Shape
from civwidgets.table.controls import Button, Face, Headline, Preview, Report
from civwidgets.table.markup import icon
from civwidgets.table.presenter import Table

from . import battle, phases, tabs
from .faces import label, sign
from .players import summary
from .strip import DEALING, strip

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices

_TABS = {
    "Techs": tabs.techs,
    "Market": tabs.market,
    "Hand": tabs.hand,
    "Culture": tabs.culture_track,
}
_PHASE_TABS = {"city": "Market", "move": "Hand"}
_FACT_ICONS = {
    "units": look.PIECES["infantry"],
    "culture events": look.KINDS["culture event"],
    "techs": look.KINDS["tech"],
    "changed": look.DISASTER,
    "relic": look.KINDS["relic"],
}
_ENDINGS = {
    "culture": "A culture victory: the end of the culture track.",
    "tech": "A tech victory: Space Flight.",
    "economic": "An economic victory: {coins} coins.",
    "military": "A military victory: a capital has fallen.",
    "learning": "A third city ends the learning game.",
}
_NO_CARDS = label(Markup('<span class="cw-muted">Cards to choose from appear here.</span>'))
_CAREFUL = (
    *("devote", "harvest", "build", "gather", "move", "discover", "govern", "research", "learn"),
    *("use", "play", "target", "discard", "save", "keep"),
)
_PRICED = {"rush": 3}  # two clicks, then a button that says what is given up


class ClassicTable(Table):
    pages = {id: (id, "list") for id in _TABS}  # noqa: RUF012
    strip_height = 112
    sampled_odds = True
    secrets = True
    chores = phases.chores(library())
    flow = phases.ClassicFlow()
    cell_word = "square"
    welcome = (
        "Win by reaching the end of the culture track, learning Space Flight, holding 15 coins, "
        "or taking a capital. The bar on top always says what to do next."
    )

    @property
    def _state(self) -> State:
        state: State = self.view.engine.node.state
        return state

    def _gestures(self) -> list[Gesture]:
        """Those of the packs' verbs that have a legal move."""
        verbs = {move.verb for move in self.view.engine.node.legal}
        return [it for verb, it in self._state.box.gestures.items() if verb in verbs]

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks, self.view.seat)

    def cells(self) -> Collection[str]:
        return terrain(self._state.map).centres

    def cards(self, choosing: bool) -> Sequence[Face]:
        if battle.has_stage(self._state):
            return battle.cards(self, choosing)
        node = self.view.engine.node
        decision, legal = (node.decision, node.legal) if choosing else (None, ())
        faces = strip(self._state, self.view.seat, self.view.state.deal, decision, legal)
        return faces or [_NO_CARDS]

    def path(self, move: Action, pointable: Container[str]) -> Words:
        if move.verb in DEALING and (both := " ".join(move.words[:2])) in pointable:
            return (both,)
        if battle.has_stage(self._state):
            clicks = battle.path(self, move, pointable)
            if clicks is not None:
                return clicks
        gesture = self._state.box.gestures.get(move.verb, Gesture())
        if move.verb in ("use", "play") or gesture.by_card:
            return move.words[1:2] if move.words[1] in pointable else ()
        if gesture.unclicked:
            return move.words[1 + gesture.unclicked :]
        return () if move.verb in ("send", "loot") else super().path(move, pointable)

    def min_clicks(self) -> Mapping[str, int]:
        verbs = list(_CAREFUL)
        verbs += ["found"] if isinstance(self.view.engine.node.decision, StartTurn) else []
        verbs += [] if self.view.state.deal else ["give"]
        added = {verb: gesture.clicks for verb, gesture in self._state.box.gestures.items()}
        return {**dict.fromkeys(verbs, 2), **_PRICED, **added}

    def snap(self, word: str, marks: Collection[str]) -> str:
        """Any square of a face-down tile will do for discovering it, and either of a metropolis."""
        board, players = self._state.map, self._state.players
        wholes = [*map(board.tile, board.face_down), *(p.capital | p.annex for p in players)]
        for whole in map(board.named, wholes):
            if word in whole and word not in marks:
                return next((name for name in marks if name in whole), word)
        return word

    def guess(self, word: str, picked: Words) -> str | None:
        if picked:
            return None
        state, own = self._state, self._state.players[self.seat]
        if word in (*own.hand, *own.face_down, *own.markers):
            return f"play {word}"
        moving = state.phase == "move" and not state.battle
        if moving and word in state.map.named(own.armies | own.scouts):
            return f"move {word} {word}"  # it is refused if they have finished
        starting = isinstance(self.view.engine.node.decision, StartTurn)
        if starting and word in state.map.named(own.scouts):
            return f"found {word}"
        # Where a great person could go, a click is no attempt at a city.
        places = (move for move in self.view.engine.node.legal if move.verb == "place")
        return next((move for move in places if starting and move.words[-1] == word), None)

    def usual(self, moves: Sequence[Action]) -> Action | None:
        verbs = {move.verb for move in self.view.engine.node.legal}
        if verbs == {"send"}:
            return moves[0]  # everyone
        unusual = [m for m in self.view.engine.node.legal if m not in self.chores and m != DONE]
        routine = ["deal", "gather", *(v for v, it in self._state.box.gestures.items() if it.chore)]
        return DONE if all(m.verb in routine for m in unusual) else None

    def clock(self) -> Markup:
        return phases.clock(self)

    def wording(self, choices: Choices) -> tuple[str, str] | None:
        return battle.wording(choices) if battle.has_stage(self._state) else None

    def preview(self, word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
        return battle.preview(self, word, moves) if battle.has_stage(self._state) else None

    def on_stage(self, move: Action) -> bool:
        return battle.has_stage(self._state) and battle.on_stage(self, move)

    def stage(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        return battle.stage(choices, moves) if battle.has_stage(self._state) else Markup()

    def report(self) -> Report | None:
        return battle.report(self)

    def player(self, seat: Seat, role: str) -> Markup:
        return summary(self._state, seat, role)

    def inspect_space(self, name: str) -> Markup:
        square, state = self.view.state.map.get(name), self._state
        if square is None:
            return super().inspect_space(name)
        bit, facts = 1 << state.map.index[name], list(facts_of(square))
        for whole in (p.capital | p.annex for p in state.players if p.annex):
            if whole & bit:
                facts.insert(
                    1, Fact(state.box.annex, f"on {join(state.map.named(whole))}", "annex")
                )
        if state.disasters & bit:
            facts.append(Fact("changed", "A card has changed its terrain.", "changed"))
        return self._explain(heading_of(square), facts)

    def sheet(self, seat: Seat) -> Markup:
        player = self.view.players[seat]
        return self._explain(player.name, facts_of(player)) + tabs.face_up(self._state, seat)

    def moving_piece(self, event: Moved) -> tuple[Shape, ...]:
        return piece_shapes(self._state, event.piece, event.seat)

    def standings(self) -> Sequence[tuple[Seat, Markup]]:
        winners = self._state.result.winners if self._state.result else ()
        return [
            (seat, Markup()) for seat in sorted(self._state.seats, key=lambda s: s not in winners)
        ]

    def headlines(self, entries: Sequence[Entry]) -> Sequence[Headline]:
        return [
            Headline(it.text, "flag", 1, self.seat in it.event.hurts, it.spaces)
            for it in entries
            if it.event and it.rule not in self.quiet_rules
        ]

    def fighting(self) -> bool:
        return self._state.battle is not None

    def ending(self) -> str:
        result = self.view.result
        ending = _ENDINGS.get(result.kind, "") if result else ""
        ending = ending.format(coins=self._state.box.numbers.coins_to_win)
        if result and result.tie_break:
            return f"{ending} A rival reached a victory in the same turn, but scored less."
        return ending

    def fact_icon(self, kind: str) -> Markup:
        if symbol := self._state.box.symbols.get(kind):
            return icon(symbol.icon)
        return icon(_FACT_ICONS[kind]) if kind in _FACT_ICONS else sign(kind)

    def page(self, id: str) -> Markup:
        if not self._state.players[self.seat].civilization:
            return Markup("The civilizations are still being drawn.")
        return _TABS[id](self._state, self.seat)
