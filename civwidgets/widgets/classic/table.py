"""How the 2010 game fills the table's panels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence

from markupsafe import Markup

from ...classic import yields
from ...classic.catalog import GOVERNMENTS
from ...classic.cities import ManageCities
from ...classic.components import PHASE_NAMES, PHASES
from ...classic.culture import LAST_SPACE
from ...classic.movement import Move
from ...classic.start import StartTurn
from ...classic.state import State
from ...classic.victory import COINS_TO_WIN
from ...core.actions import DONE, Action, Words
from ...core.state import Seat
from ...draw.classic import look
from ...draw.classic.scene import OVERLAYS, scene
from ...draw.classic.terrain import terrain
from ...draw.marks import Marks
from ...draw.shapes import Scene
from ...draw.theme import SEATS
from ..kit import Face
from ..markup import bar, concat, html, icon
from ..table import Table
from . import tabs
from .battle import NEW_FRONT
from .faces import sign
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
}
_ENDINGS = {
    "culture": "A culture victory: the end of the culture track.",
    "tech": "A tech victory: Space Flight.",
    "economic": "An economic victory: 15 coins.",
    "military": "A military victory: a capital has fallen.",
    "learning": "A third city ends the learning game.",
}
_CAREFUL = (
    *("devote", "harvest", "build", "gather", "move", "discover", "govern", "research", "learn"),
    *("use", "play", "target", "discard", "save"),
)
_CHORES = {"deal": "deals", "govern anarchy": "Anarchy"}
_FEWEST_TECHS = 15  # a pyramid with Space Flight on top


class ClassicTable(Table):
    tabs = tuple(_TABS)
    overlays = OVERLAYS
    secrets = True
    chores = _CHORES
    cell_word = "square"
    icons = (
        *(each.icon for each in (*look.YIELDS.values(), *look.RESOURCES.values())),
        *look.SITES.values(),
        *look.PIECES.values(),
        *look.KINDS.values(),
        look.HUT,
        "star",
    )
    welcome = (
        "Win by reaching the end of the culture track, learning Space Flight, holding 15 coins, "
        "or taking a capital. The bar on top always says what to do next. If in doubt, press Hint."
    )

    @property
    def _state(self) -> State:
        state: State = self.view._node.state
        return state

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks)

    def cells(self) -> Collection[str]:
        return terrain(self._state.map).centres

    def cards(self, choosing: bool) -> Sequence[Face]:
        node = self.view._node
        decision, legal = (node.decision, node.legal) if choosing else (None, ())
        return strip(self._state, self.view.seat, self.view.state.deal, decision, legal)

    def path(self, move: Action, pointable: Container[str]) -> Words:
        if move.verb in DEALING and (both := " ".join(move.words[:2])) in pointable:
            return (both,)
        if move.verb == "deploy":
            return move.words[1], NEW_FRONT
        if move.verb in ("use", "play"):  # what pays for it is chosen with buttons
            return move.words[1:2] if move.words[1] in pointable else ()
        return () if move.verb == "send" else super().path(move, pointable)

    def careful(self) -> Mapping[str, int]:
        verbs = list(_CAREFUL)
        verbs += ["found"] if isinstance(self.view._node.decision, StartTurn) else []
        verbs += [] if self.view.state.deal else ["give"]
        return {**dict.fromkeys(verbs, 2), "rush": 3}  # so that its button shows the price

    def snap(self, word: str, marks: Collection[str]) -> str:
        """Any square of a face-down tile will do for discovering it."""
        board = self._state.map
        for tile in (board.named(board.tile(corner)) for corner in board.face_down):
            if word in tile and word not in marks:
                return next((name for name in marks if name in tile), word)
        return word

    def guess(self, word: str) -> str | None:
        state, own = self._state, self._state.players[self.seat]
        if word in own.hand:
            return f"play {word}"
        starting = isinstance(self.view._node.decision, StartTurn)
        return f"found {word}" if starting and word in state.map.named(own.scouts) else None

    def usual(self, moves: Sequence[Action]) -> Action | None:
        verbs = {move.verb for move in self.view._node.legal}
        if verbs == {"send"}:
            return moves[0]  # everyone
        unusual = [m for m in self.view._node.legal if m not in self.chores and m != DONE]
        return DONE if all(move.verb in ("deal", "gather") for move in unusual) else None

    def next_click(self) -> str | None:
        return "an enemy unit, or New front" if self._state.battle else None

    def advice(self) -> str | None:
        decision = self.view._node.decision
        verbs = {move.verb for move in self.view._node.legal}
        if isinstance(decision, ManageCities) and "devote" in verbs:
            return "click an item to produce, or the city for the arts or a harvest"
        if isinstance(decision, Move) and verbs & {"move", "discover"}:
            return "click a figure, then where it goes"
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
        state, player = self._state, self._state.players[seat]
        numbers: list[tuple[Markup, int]] = [
            *((sign(name), number) for name, number in Counter(player.resources).items()),
            (icon(look.HUT), len(player.markers)),
            (icon(look.KINDS["culture event"]), len(player.hand)),
            (sign("infantry"), len(player.units)),
        ]
        numbers = [
            (sign("trade"), player.trade),
            (sign("culture"), player.culture),
            *(n for n in numbers if n[1]),
        ]
        races = [
            ("Culture", player.culture_level, LAST_SPACE),
            ("Techs", len(player.techs), _FEWEST_TECHS),
            ("Coins", int(yields.coins(state, seat)), COINS_TO_WIN),
        ]
        return html(
            '<div class="cw-player cw-dense" style="--seat:{}"><div class="cw-spread">'
            '<span><b>{}</b> <span class="cw-muted">{}</span></span>'
            '<span class="cw-muted">{}</span></div>'
            '<div class="cw-numbers">{}</div><div class="cw-races">{}</div></div>',
            SEATS[seat],
            state.name(seat),
            role,
            GOVERNMENTS[player.government].name,
            concat(html("<span>{} {}</span>", *pair) for pair in numbers),
            concat(
                html("<div>{} {}/{}{}</div>", mark, have, goal, bar(have, goal, SEATS[seat]))
                for mark, have, goal in races
            ),
        )

    def ending(self) -> str:
        kind = self.view.result.kind if self.view.result else ""
        return _ENDINGS.get(kind, "")

    def fact_icon(self, label: str) -> Markup:
        return icon(_FACT_ICONS[label]) if label in _FACT_ICONS else sign(label)

    def fitting_tab(self) -> str:
        return _PHASE_TABS.get(self._state.phase, "Techs")

    def tab(self, name: str) -> Markup:
        if not self._state.players[self.seat].civilization:
            return Markup("The civilizations are still being drawn.")
        return _TABS[name](self._state, self.seat)
