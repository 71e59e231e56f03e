"""The wonder market, and wonders that become obsolete."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.changes import change_table
from civwidgets.classic.model.components import ERAS
from civwidgets.classic.model.events import WonderChanged
from civwidgets.classic.model.state import State, minus, plus
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import area_of
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Chance, step

MARKET = Rule(
    "wonders.market",
    "Producing wonders",
    "Four wonders are on offer. The deck has 4 of each era, picked at random if an expansion adds "
    "more: first the ancient, then the medieval, then the modern. Some cost less if you know a "
    "certain tech. A wonder stands on any land square, one to a city, and is not a building. One "
    "that is replaced or destroyed leaves the game.",
)
OBSOLETE = Rule(
    "wonders.obsolete",
    "Obsolete wonders",
    "An obsolete wonder keeps its square and its culture, but loses its ability for good. One made "
    "obsolete in the market leaves the game, and the next is drawn.",
)


def wonder_cost(box: Box, techs: tuple[str, ...], wonder: str) -> int:
    """The printed cost, or the lower one for a player with its tech among these."""
    card = box.wonders[wonder]
    return card.discount[1] if card.discount and card.discount[0] in techs else card.cost


def deck(state: State) -> list[str]:
    """The wonders still to come."""
    if state.learning:
        return []
    gone = {*state.sites.values(), *state.wonders_on_offer, *state.discards}
    gone.update(*(player.reserve for player in state.players))
    eras = [state.box.wonders[wonder].era for wonder in gone if wonder in state.box.wonders]
    left = [
        card
        for card in state.box.wonders.values()
        if eras.count(card.era) < state.box.numbers.wonders_in_an_era
    ]
    return [card.id for card in left if card.id not in gone]


def open_market(state: State) -> None:
    """Fill an empty market with no draws, if it holds exactly the wonders of the next era."""
    first = DrawWonder(state.turn).outcomes(state)
    if not state.wonders_on_offer and len(first) == state.box.numbers.wonders_on_offer:
        state.wonders_on_offer = tuple(sorted(first))


def leave_market(state: State, wonder: str) -> None:
    """Take a wonder off offer, and queue the draw of the next."""
    state.wonders_on_offer = minus(state.wonders_on_offer, wonder)
    state.push(FillMarket())


def make_obsolete(state: State, seat: Seat, wonder: str) -> None:
    """End a wonder's ability. One that is on offer leaves the game."""
    if wonder in state.wonders_on_offer:
        leave_market(state, wonder)
        state.discards = plus(state.discards, wonder)
    else:
        change_table(state, obsolete=plus(state.obsolete, wonder))
    where = area_of(cell for cell, site in state.sites.items() if site == wonder)
    owners = tuple(n for n, player in enumerate(state.players) if player.outskirts & where)
    says, at = "{who} makes {wonder:title} obsolete.", state.map.named(where)
    state.tell(WonderChanged(seat, OBSOLETE, says, wonder, obsolete=True, at=at, victims=owners))


@step("classic.fill-market")
class FillMarket(Auto[State]):
    def run(self, state: State) -> None:
        if len(state.wonders_on_offer) < state.box.numbers.wonders_on_offer and deck(state):
            state.push(DrawWonder(state.turn), self)


@step("classic.draw-wonder")
class DrawWonder(Chance[State]):
    rule = MARKET
    stream = "wonder"

    def prompt(self, state: State) -> str:
        return "draw a wonder for the market"

    def outcomes(self, state: State) -> Sequence[str]:
        left = deck(state)
        era = min((state.box.wonders[wonder].era for wonder in left), key=ERAS.index, default=None)
        return [wonder for wonder in left if state.box.wonders[wonder].era == era]

    def settle(self, state: State, outcome: str) -> None:
        state.wonders_on_offer = plus(state.wonders_on_offer, outcome)
        state.tell(WonderChanged(None, MARKET, "{wonder:title} is on offer.", outcome))

    def conflict(self, state: State) -> str | None:
        full = len(state.wonders_on_offer) >= state.box.numbers.wonders_on_offer
        return "a wonder is being drawn" if full or not deck(state) else None
