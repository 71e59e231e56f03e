"""How the 2010 game fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping, Sequence

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import TwoSided
from civwidgets.classic.content.library import library
from civwidgets.classic.content.looks import Gesture
from civwidgets.classic.model.components import PHASE_NAMES, PHASES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Fact, facts_of, heading_of
from civwidgets.core.text.names import join
from civwidgets.draw.classic import look
from civwidgets.draw.classic.scene import scene
from civwidgets.draw.classic.terrain import terrain
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene
from civwidgets.table.controls import Face
from civwidgets.table.markup import concat, html, icon
from civwidgets.table.presenter import Table

from . import tabs
from .battle import NEW_FRONT, battle_result
from .faces import label, sign
from .players import summary
from .strip import DEALING, strip

_TABS = {
    "Techs": tabs.techs,
    "Market": tabs.market,
    "Hand": tabs.hand,
    "Culture": tabs.culture_track,
}
_PHASE_TABS = {"city": "Market", "move": "Hand"}
_SHORT_NAMES = {"start": "Start", "city": "Cities"}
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


def _chores(box: Box) -> dict[str, str]:
    # These cards are held for many turns, and could be played or used in each of them.
    held = {word: card for word, card in box.hand_cards.items() if word not in box.events}
    return {
        "deal": "deals",
        "govern anarchy": "Anarchy",
        **{verb: gesture.chore for verb, gesture in box.gestures.items() if gesture.chore},
        **{f"play {word}": card.name for word, card in held.items()},
        **{f"use {w}": card.name for w, card in box.deck(TwoSided).items() if card.abilities},
    }


class ClassicTable(Table):
    tabs = tuple(_TABS)
    sampled_odds = True
    secrets = True
    chores = _chores(library())
    cell_word = "square"
    icons = (
        *(each.icon for each in (*look.YIELDS.values(), *look.RESOURCES.values())),
        *(symbol.icon for symbol in library().symbols.values()),
        *look.PIECES.values(),
        *look.KINDS.values(),
        look.HUT,
        look.DISASTER,
        "star",
    )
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
        node = self.view.engine.node
        decision, legal = (node.decision, node.legal) if choosing else (None, ())
        faces = strip(self._state, self.view.seat, self.view.state.deal, decision, legal)
        return [*battle_result(self._state, self.view.engine.past, self.view.seat), *faces] or [
            _NO_CARDS
        ]

    def path(self, move: Action, pointable: Container[str]) -> Words:
        if move.verb in DEALING and (both := " ".join(move.words[:2])) in pointable:
            return (both,)
        if move.verb == "deploy":
            return move.words[1], NEW_FRONT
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

    def guess(self, word: str) -> str | None:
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

    def next_click(self, picked: Words) -> str | None:
        state, legal = self._state, self.view.engine.node.legal
        for gesture in self._gestures():
            if gesture.next_click:
                return gesture.next_click
        if picked[0] in state.box.figures:
            cities = state.map.named(state.players[self.seat].cities)
            if any(move.words[1:] == (picked[0], city) for move in legal for city in cities):
                return "a marked square, or a marked city to have it place one afar"
        return "an enemy unit, or New front" if state.battle else None

    def advice(self) -> str | None:
        decision = self.view.engine.node.decision
        verbs = {move.verb for move in self.view.engine.node.legal}
        added = self._gestures()
        if isinstance(decision, ManageCities) and "devote" in verbs:
            others = ["the arts", "a harvest", *(it.city_action for it in added if it.city_action)]
            return f"click an item to produce, or the city for {join(others, 'or')}"
        asides = [f"({it.destination})" for it in added if it.destination]
        if isinstance(decision, Move) and (verbs & {"move", "discover"} or asides):
            return " ".join(["click a figure, then where it goes", *asides])
        for gesture in added:
            if gesture.advice:
                return gesture.advice
        if verbs == {"move"}:
            return "click the figure, then where it stops"
        if verbs & {"deploy", "attack"}:
            return "click a unit in your hand, then an enemy or a new front"
        return "click what to add" if verbs & {"ask", "offer"} else None

    def banner(self) -> Markup:
        state = self._state
        if not state.round:
            return Markup("<b>Setup</b>")
        phases = (
            html(
                '<span class="{}" title="{}">{}</span>',
                "cw-now" if phase == state.phase and not state.result else "cw-muted",
                PHASE_NAMES[phase],
                _SHORT_NAMES.get(phase, PHASE_NAMES[phase]),
            )
            for phase in PHASES
        )
        return html("<b>Turn {}</b>{}", state.round, concat(phases))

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

    def inspect_player(self, seat: Seat) -> Markup:
        return super().inspect_player(seat) + tabs.face_up(self._state, seat)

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

    def fitting_tab(self) -> str:
        return _PHASE_TABS.get(self._state.phase, "Techs")

    def tab(self, name: str) -> Markup:
        if not self._state.players[self.seat].civilization:
            return Markup("The civilizations are still being drawn.")
        return _TABS[name](self._state, self.seat)
