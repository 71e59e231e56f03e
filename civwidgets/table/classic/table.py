"""How the 2010 game fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Mapping, Sequence

from markupsafe import Markup

from civwidgets.classic.model.components import PHASE_NAMES, PHASES
from civwidgets.classic.model.kinds import EVENTS, FIGURES, HAND_CARDS
from civwidgets.classic.model.state import State
from civwidgets.classic.packs.wisdom.adopting import POLICIES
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
    "investments": look.KINDS["investment"],
    "great people": look.KINDS["great person card"],
    "face down": look.KINDS["great person card"],
    "relics": look.KINDS["relic"],
    "changed": look.DISASTER,
    "relic": look.KINDS["relic"],
    "city-state": look.KINDS["city-state"],
    "building program": look.CITY_MARKERS["building-program"].icon,
}
_ENDINGS = {
    "culture": "A culture victory: the end of the culture track.",
    "tech": "A tech victory: Space Flight.",
    "economic": "An economic victory: 15 coins.",
    "military": "A military victory: a capital has fallen.",
    "learning": "A third city ends the learning game.",
}
_NO_CARDS = label(Markup('<span class="cw-muted">Cards to choose from appear here.</span>'))
_CAREFUL = (
    *("devote", "harvest", "build", "gather", "move", "discover", "govern", "research", "learn"),
    *("use", "play", "target", "discard", "save", "keep"),
    *("invest", "adopt", "abandon", "program", "grow"),
)
_PRICED = ("rush", "disband", "switch")  # two clicks, then a button that says what is given up
_BY_ONE_CARD = ("use", "play", "invest")  # what pays for these is chosen with buttons
_CHORES = {
    "deal": "deals",
    "govern anarchy": "Anarchy",
    "invest": "investing",
    # Cards that are held for many turns, and could be played or used in each of them.
    **{f"play {word}": card.name for word, card in HAND_CARDS.items() if word not in EVENTS},
    **{f"use {word}": card.name for word, card in POLICIES.items() if card.abilities},
}


class ClassicTable(Table):
    tabs = tuple(_TABS)
    sampled_odds = True
    secrets = True
    chores = _CHORES
    cell_word = "square"
    icons = (
        *(each.icon for each in (*look.YIELDS.values(), *look.RESOURCES.values())),
        *(each.icon for each in look.CITY_MARKERS.values()),
        *look.SITES.values(),
        *look.POLICIES.values(),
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

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks, self.view.seat)

    def cells(self) -> Collection[str]:
        return terrain(self._state.map).centres

    def cards(self, choosing: bool) -> Sequence[Face]:
        node = self.view.engine.node
        decision, legal = (node.decision, node.legal) if choosing else (None, ())
        faces = strip(self._state, self.view.seat, self.view.state.deal, decision, legal)
        return [*battle_result(self.view.engine.whole, self.view.seat), *faces] or [_NO_CARDS]

    def path(self, move: Action, pointable: Container[str]) -> Words:
        if move.verb in DEALING and (both := " ".join(move.words[:2])) in pointable:
            return (both,)
        if move.verb == "deploy":
            return move.words[1], NEW_FRONT
        if move.verb in _BY_ONE_CARD:
            return move.words[1:2] if move.words[1] in pointable else ()
        if move.verb == "disband":
            return move.words[2:]
        return () if move.verb in ("send", "loot") else super().path(move, pointable)

    def min_clicks(self) -> Mapping[str, int]:
        verbs = list(_CAREFUL)
        verbs += ["found"] if isinstance(self.view.engine.node.decision, StartTurn) else []
        verbs += [] if self.view.state.deal else ["give"]
        return {**dict.fromkeys(verbs, 2), **dict.fromkeys(_PRICED, 3)}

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
        return DONE if all(m.verb in ("deal", "gather", "invest") for m in unusual) else None

    def next_click(self, picked: Words) -> str | None:
        state, legal = self._state, self.view.engine.node.legal
        if any(move.verb == "switch" for move in legal):
            return "the policy to take its place"
        if picked[0] in FIGURES:
            cities = state.map.named(state.players[self.seat].cities)
            if any(move.words[1:] == (picked[0], city) for move in legal for city in cities):
                return "a marked square, or a marked city to have it place one afar"
        return "an enemy unit, or New front" if state.battle else None

    def advice(self) -> str | None:
        decision = self.view.engine.node.decision
        verbs = {move.verb for move in self.view.engine.node.legal}
        if isinstance(decision, ManageCities) and "devote" in verbs:
            others = "the arts, a harvest or a program" if "program" in verbs else None
            return f"click an item to produce, or the city for {others or 'the arts or a harvest'}"
        if isinstance(decision, Move) and verbs & {"move", "discover", "disband"}:
            disband = " (a city of yours, to disband it)" * ("disband" in verbs)
            return f"click a figure, then where it goes{disband}"
        if "switch" in verbs:
            return "click one of yours, then the one to take its place"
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
                facts.insert(1, Fact("metropolis", f"on {join(state.map.named(whole))}"))
        if state.disasters & bit:
            facts.append(Fact("changed", "A card has changed its terrain."))
        return self._explain(heading_of(square), facts)

    def inspect_player(self, seat: Seat) -> Markup:
        return super().inspect_player(seat) + tabs.face_up(self._state, seat)

    def fighting(self) -> bool:
        return self._state.battle is not None

    def ending(self) -> str:
        result = self.view.result
        ending = _ENDINGS.get(result.kind, "") if result else ""
        if result and result.tie_break:
            return f"{ending} A rival reached a victory in the same turn, but scored less."
        return ending

    def fact_icon(self, kind: str) -> Markup:
        return icon(_FACT_ICONS[kind]) if kind in _FACT_ICONS else sign(kind)

    def fitting_tab(self) -> str:
        return _PHASE_TABS.get(self._state.phase, "Techs")

    def tab(self, name: str) -> Markup:
        if not self._state.players[self.seat].civilization:
            return Markup("The civilizations are still being drawn.")
        return _TABS[name](self._state, self.seat)
