"""How A New Dawn fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence

from markupsafe import Markup

from civwidgets.analysis.odds.dawn.odds import Fighting
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Fact, facts_of
from civwidgets.core.text.names import join
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import rounds
from civwidgets.dawn.rules.focus.economy import MoveCaravans
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.science import DIAL_END
from civwidgets.dawn.rules.turn import NO_EFFECT, RESET
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import bare_map, scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene
from civwidgets.draw.theme import GOLD, SEATS
from civwidgets.table.controls import Face
from civwidgets.table.markup import concat, entry, html, icon, tally
from civwidgets.table.presenter import Table

from .cards import price, strip
from .goals import goals

_EVENT_ICONS = {rounds.SPAWN: look.BARBARIAN, rounds.MOVE: look.BARBARIAN, rounds.TRADE: "coins"}
_FACT_ICONS = {  # by a fact's kind
    "cities": look.CITY,
    "tech": look.TECH,
    "wonders": look.WONDER,
    "resources": "gem",
    "diplomacy": look.DIPLOMACY,
    "victory": look.VICTORY,
}
_LOOKS = (*look.TERRAIN.values(), *look.TYPES.values(), *look.RESOURCES.values())


class DawnTable(Table):
    tabs = ("Goals", "Wonders")
    icons = (*(each.icon for each in _LOOKS), *_FACT_ICONS.values(), look.BARBARIAN)
    quiet_rules = frozenset({RESET.id})
    welcome = (
        "Each turn, play one of the five focus cards under the map: the further right it lies, the "
        "stronger it is. To win, meet one goal of each pair under Goals."
    )

    @property
    def _state(self) -> State:
        state: State = self.view.engine.node.state
        return state

    def scene(self, marks: Marks) -> Scene:
        return scene(self._state, marks)

    def cells(self) -> Collection[str]:
        return bare_map(self._state).centres

    def cards(self, choosing: bool) -> Sequence[Face]:
        return strip(self._state, self.seat, self.view.engine.node.decision if choosing else None)

    def path(self, move: Action, pointable: Container[str]) -> Words:
        # One click on a card is to resolve it in full.
        return () if move.verb == NO_EFFECT else super().path(move, pointable)

    def status(self) -> Markup:
        state = self._state
        if not state.round:
            return Markup("Setting up")
        if state.result:
            return html("The game ended before round {}", state.round)
        needed = len(state.victory_cards)
        if any(len(player.claims) == needed for player in state.players):
            return html("Round {} · <b>the last round</b>", state.round)
        event = rounds.event_before(state.round + 1)
        if event == rounds.NOTHING:
            return html("Round {} · no event after it", state.round)
        return html("Round {} · then {} {}", state.round, icon(_EVENT_ICONS[event]), event)

    def player(self, seat: Seat, role: str) -> Markup:
        state, player = self._state, self._state.players[seat]
        numbers: list[tuple[Markup, str, object]] = [
            (icon(look.CITY), "cities", player.cities.bit_count()),
            (icon(look.TECH), "tech dial", f"{player.tech}/{DIAL_END}"),
            (icon(look.WONDER), "wonders", len(player.wonders)),
            *((icon(it.icon), name, player.resources[name]) for name, it in look.RESOURCES.items()),
            (icon(look.NATURAL_WONDER), "natural wonders", len(player.natural_wonders)),
            (icon(look.DIPLOMACY), "diplomacy cards", len(player.diplomacy)),
        ]
        stars = (
            icon(look.VICTORY, GOLD if number < len(player.claims) else "#8884")
            for number in range(len(state.victory_cards))
        )
        return html(
            '<div class="cw-player" style="--seat:{}"><div class="cw-spread">'
            '<span><b>{}</b> <span class="cw-muted">{}</span></span>'
            '<span role="img" aria-label="{} victory cards marked">{}</span></div>'
            '<div class="cw-numbers">{}</div></div>',
            SEATS[seat],
            state.name(seat),
            role,
            len(player.claims),
            concat(stars),
            concat(tally(*number) for number in numbers if number[2]),
        )

    def fighting(self) -> bool:
        return any(isinstance(step, Fighting) for step in self._state.steps)

    def advice(self) -> str | None:
        verbs = {move.verb for move in self.view.legal_actions()}
        if "attack" in verbs:
            bonuses = "a tag such as 3 v 2 is your die's bonus against theirs"
            return (
                f"click a marked space; {'its tag is your chance to win' if self.odds else bonuses}"
            )
        if isinstance(self.view.engine.node.decision, MoveCaravans):
            ways = {"move": "a caravan to move it", "send": "a marked space to send one there"}
            open_ways = [ways[verb] for verb in ways if verb in verbs]
            return f"click {', or '.join(open_ways)}" if open_ways else None
        return None

    def ending(self) -> str:
        state = self._state
        needed = len(state.victory_cards)
        level = [state.name(s) for s in state.seats if len(state.players[s].claims) == needed]
        if len(level) < 2:
            return f"All {needed} victory cards are marked."
        return f"{join(level)} each marked all {needed} victory cards."

    def fact_icon(self, kind: str) -> Markup:
        return icon(_FACT_ICONS[kind]) if kind in _FACT_ICONS else Markup()

    def inspect_player(self, seat: Seat) -> Markup:
        player, own = self.view.players[seat], self._state.players[seat]
        held = (*own.wonders, *(card for card, _ in own.diplomacy), *own.natural_wonders)
        box = self._state.box
        cards = [Fact(box.title(card), box.cards[card].text, "card") for card in held]
        return self._explain(player.name, [*facts_of(player), *cards])

    def bearings(self, name: str) -> Sequence[tuple[str, str]]:
        return [("next to", ", ".join(self.view.state.map[name].neighbours))]

    def fitting_tab(self) -> str:
        return (
            "Wonders"
            if isinstance(self.view.engine.node.decision, Build) and self.view.legal_actions()
            else "Goals"
        )

    def tab(self, name: str) -> Markup:
        return goals(self._state, self.seat) if name == "Goals" else self._wonders()

    def _wonders(self) -> Markup:
        state, seat = self._state, self.seat
        asides = {
            state.offer[type]: price(state, seat, state.box.wonders[state.offer[type]])
            for type in WONDER_TYPES
            if type in state.offer
        }
        for wonder, cell in sorted(state.wonders.items()):
            owner = state.owner(cell)
            whose = "abandoned" if owner is None else state.name(owner)
            asides[wonder] = html("{}, {}", whose, state.map.names[cell])
        return concat(
            entry(
                html("{} {}", icon(*look.TYPES[wonder.type][:2]), wonder.name),
                asides[wonder.id],
                f"{wonder.era.capitalize()} {wonder.type}; takes {' or '.join(wonder.resources)}. "
                + wonder.text,
            )
            for wonder in map(state.box.wonders.__getitem__, asides)
        )
