"""How A New Dawn fills the table's panels."""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence

from markupsafe import Markup

from civwidgets.analysis.odds.dawn.odds import Fighting
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.events import Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Fact, facts_of
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import join
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import rounds
from civwidgets.dawn.rules.turn import NO_EFFECT, RESET
from civwidgets.draw.dawn import look
from civwidgets.draw.dawn.scene import bare_map, piece_shapes, scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene, Shape
from civwidgets.draw.theme import GOLD
from civwidgets.table.controls import Face, Headline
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
    pages = {"wonders": ("Wonders", look.WONDER)}  # noqa: RUF012
    strip_height = 112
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

    def clock(self) -> Markup:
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
            (icon(look.TECH), "tech dial", f"{player.tech}/{state.box.components.tech_dial.end}"),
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
            '<div><div class="cw-spread">'
            '<span><b>{}</b> <span class="cw-muted">{}</span></span>'
            '<span role="img" aria-label="{} victory cards marked">{}</span></div>'
            '<div class="cw-numbers">{}</div></div>',
            state.name(seat),
            role,
            len(player.claims),
            concat(stars),
            concat(tally(*number) for number in numbers if number[2]),
        )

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
        return any(isinstance(step, Fighting) for step in self._state.steps)

    def ending(self) -> str:
        state = self._state
        needed = len(state.victory_cards)
        level = [state.name(s) for s in state.seats if len(state.players[s].claims) == needed]
        if len(level) < 2:
            return f"All {needed} victory cards are marked."
        return f"{join(level)} each marked all {needed} victory cards."

    def fact_icon(self, kind: str) -> Markup:
        return icon(_FACT_ICONS[kind]) if kind in _FACT_ICONS else Markup()

    def sheet(self, seat: Seat) -> Markup:
        player, own = self.view.players[seat], self._state.players[seat]
        held = (*own.wonders, *(card for card, _ in own.diplomacy), *own.natural_wonders)
        box = self._state.box
        cards = [Fact(box.title(card), box.cards[card].text, "card") for card in held]
        return self._explain(player.name, [*facts_of(player), *cards])

    def bearings(self, name: str) -> Sequence[tuple[str, str]]:
        return [("next to", ", ".join(self.view.state.map[name].neighbours))]

    def goals(self) -> Markup:
        return goals(self._state, self.seat)

    def page(self, id: str) -> Markup:
        return self._wonders()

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
