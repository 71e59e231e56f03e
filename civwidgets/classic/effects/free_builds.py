"""Building free, with no city action."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.components import CARD_EFFECTS, UNIT_TYPES, WALLS
from civwidgets.classic.model.events import Ordered, Payment
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.city.producing import FIGURE, UNIT, Market, produce
from civwidgets.classic.rules.turn.research import ranks, upgrade_buildings
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import STOP, Exclusion, Just, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.core.text.names import join

from .common import caused

Items = Callable[[Player], tuple[str, ...]]


def unit_types(player: Player) -> tuple[str, ...]:
    """Those that are unlocked."""
    return tuple(type for type, rank in ranks(player).items() if rank)


@printed
class BuildsFree:
    """Build up to `most` things free: any of a list, or of those that a function finds."""

    cause: str
    items: tuple[str, ...] | Items
    most: int = named(Number("builds", "Things built free", 1, 5), default=1)

    def __call__(self, state: State, seat: Seat, *given: object) -> None:
        items = self.items(state.players[seat]) if callable(self.items) else self.items
        state.push(FreeBuild(seat, items, self.cause, self.most))


@step("classic.free-build")
class FreeBuild(Decision[State]):
    """A unit needs no square: `build infantry`."""

    items: tuple[str, ...]
    cause: str
    left: int = 1
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        kinds = dict.fromkeys(
            "unit" if item in UNIT_TYPES else "figure" if item in state.box.figures else "building"
            for item in self.items
        )
        left = f", {self.left} left" if self.left > 1 else ""
        return f"build a {join(kinds, 'or')} free ({state.title(self.cause)}{left})"

    def exclusions(self, state: State, market: Market, item: str) -> list[Exclusion]:
        """Where a figure or building cannot go."""
        centres = state.cities if item in state.box.figures else 0
        return [(centres, FIGURE, "A figure cannot stay on {cell}."), *market.exclusions(item)]

    def offers(self, state: State) -> Sequence[Offer]:
        market, empty = Market(state, self.seat), UNIT.refuse("That deck is empty.")
        offers: list[Offer] = [
            Just(("build", item), None if piles.left(state, item) else empty)
            if item in UNIT_TYPES
            else OnMap(state.map, ("build", item), self.exclusions(state, market, item))
            for item in self.items
        ]
        wrong = f"{state.title(self.cause)} gives {join(map(state.title, self.items), 'or')}."
        return [*offers, Offer(("build",), CARD_EFFECTS.refuse(wrong)), STOP]

    def tidy(self, state: State, words: Words) -> Words:
        player = state.players[self.seat]
        if words[1:] == (WALLS, *state.map.named(player.annex)) and player.annex:
            return (*words[:2], *state.map.named(player.capital))
        return words[:2] if len(words) == 3 and words[1] in UNIT_TYPES else words

    def apply(self, state: State, action: Action) -> None:
        _, item, *where = action.words
        if self.left > 1:
            state.push(replace(self, left=self.left - 1))
        if where:
            self.place(state, item, state.map.index[where[0]])
        else:
            says = caused("produces {one} free")
            state.tell(
                Ordered(
                    self.seat, CARD_EFFECTS, says, item, Payment(free=self.cause), cause=self.cause
                )
            )
            self.draw(state, item)

    def place(self, state: State, item: str, cell: Cell) -> None:
        """Put a figure or building on its square. A known upgrade comes at once."""
        produce(state, self.seat, item, cell, Payment(free=self.cause))
        upgrade_buildings(state, self.seat)

    def draw(self, state: State, type: str) -> None:
        """Add a unit of this type to the standing forces."""
        state.push(Draw(self.seat, type))

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "Build nothing"
        _, item, *where = action.words
        return " on ".join([f"Free {state.title(item)}", *where])

    def conflict(self, state: State) -> str | None:
        known = {*UNIT_TYPES, *state.box.figures, *state.box.buildings}
        return None if known.issuperset(self.items) else "there is no such item to build"
