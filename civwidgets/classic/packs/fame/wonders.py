"""The 9 wonders. The corrected Angkor Wat is among the base game's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from civwidgets.classic.content.kinds import Wonder
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import TakeResource, caused, take_resource
from civwidgets.classic.effects.free_builds import BuildsFree
from civwidgets.classic.model.components import ANARCHY, CARD_EFFECTS, ERAS, RESOURCES, WALLS, Icons
from civwidgets.classic.model.events import Forfeited
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.turn.government import known_governments, overthrow
from civwidgets.classic.rules.turn.research import unlocked
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.offers import Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step
from civwidgets.core.text.names import count

from .investments import INVESTED
from .words import FAME, INVESTMENTS

_PYRAMIDS = "pyramids"


def without_the_pyramids(state: State, seat: Seat) -> None:
    """A counter remembers who had their ability, so that its loss is seen."""
    player = state.players[seat]
    had, has = _PYRAMIDS in player.counters, _PYRAMIDS in player.wonders
    if had != has:
        player.count(_PYRAMIDS, int(has))
        if player.government not in (ANARCHY, *known_governments(player)) and had:
            says = caused("loses its government")
            state.tell(Forfeited(seat, CARD_EFFECTS, says, "government", cause=_PYRAMIDS))
            overthrow(state, seat, lapsed=True)


def _tribute(state: State, seat: Seat, card: str) -> None:
    player = state.players[seat]
    if "machu-picchu" not in player.used:
        player.use_up("machu-picchu")
        state.push(TakeResource(seat, "machu-picchu"))


@printed
class TakesEach:
    """Take so many of each resource, as far as the market has them."""

    cause: str
    number: int = named(Number("of_each", "Taken of each resource", 1, 3), default=1)

    def __call__(self, state: State, seat: Seat) -> None:
        for resource in RESOURCES * self.number:
            if piles.in_market(state, resource):
                self.take(state, seat, resource)

    def take(self, state: State, seat: Seat, resource: str) -> None:
        """One token, with a line in the log."""
        take_resource(state, seat, resource, self.cause)


@step("fame.commission")
class Commission(Auto[State]):
    """A step of its own, so that a tech just learned from a relic counts."""

    seat: Seat

    def run(self, state: State) -> None:
        BuildsFree("taj-mahal", unlocked)(state, self.seat)


@printed
class DrawsEvents:
    """Draw so many culture events, from a deck of the holder's choice."""

    card: str
    number: int = named(Number("events", "Culture events drawn", 1, 5))

    def __call__(self, state: State, seat: Seat) -> None:
        state.push(ChooseDeck(seat, self.card))


@step("fame.choose-deck")
class ChooseDeck(Decision[State]):
    cause: str
    rule = CARD_EFFECTS

    def _number(self, state: State) -> int:
        return state.box.powers[self.cause].hooked(DrawsEvents).number

    def prompt(self, state: State) -> str:
        events = count(self._number(state), "culture event")
        return f"choose the deck to draw {events} from ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        return [Choice(("take",), unique(ERAS))]

    def apply(self, state: State, action: Action) -> None:
        state.push(*[Draw(self.seat, action.words[1])] * self._number(state))


def _wonder(name: str, text: str, era: str, **facts: Any) -> Wonder:
    note = "The culture icons rest on one source, and which expansion has it is recalled."
    made = partial(Wonder, needs=(FAME,), icons=Icons(culture=1 + ERAS.index(era)), note=note)
    return made(name, text, era=era, **facts)


CARDS = (
    _wonder(
        "Chichen Itza",
        "Each of your cities has +{city_production} production.",
        "ancient",
        cost=15,
        discount=("currency", 10),
        hooks=[hooks.PRODUCTION(3)],
        note="The culture icons rest on one source.",
    ),
    _wonder(
        "Great Wall",
        "Whoever beats you or kills your scouts gets {less_loot} less loot, unless they have just "
        "destroyed this wonder or stand on it. Start of Turn: you may give {builds:spelt} of your "
        "cities walls, free.",
        "ancient",
        cost=15,
        discount=("masonry", 10),
        hooks=[
            hooks.LOOT_DENIED(1),
            hooks.TURN_START(BuildsFree("great-wall", (WALLS,))),
        ],
        ruling="it counts when scouts are killed, and not when the winner has destroyed it or "
        "stands on it.",
    ),
    _wonder(
        "Pyramids",
        "You have every government unlocked, and are immune to anarchy. The moment that this is "
        "obsolete or blockaded, even by a figure in passing, a government that you have no tech "
        "for falls into Anarchy, or into Despotism if you are still immune.",
        "ancient",
        cost=15,
        discount=("pottery", 10),
        hooks=[hooks.ALL_GOVERNMENTS(True), hooks.NO_ANARCHY(True)],
        ruling="a figure in passing blockades it, and a player who is still immune falls into "
        "Despotism.",
    ),
    _wonder(
        "Brandenburg Gate",
        "Rivals' figures cannot stop in your outskirts, and so cannot attack figures there. They "
        "may pass through, and attack your cities. Any that are there must leave in their next "
        "Movement, if they can, and discover nothing before they do.",
        "medieval",
        cost=15,
        hooks=[hooks.CLOSED_OUTSKIRTS(True)],
        ruling="figures that must leave discover nothing first.",
    ),
    _wonder(
        "Machu Picchu",
        "The first time each turn that you invest, take a resource from the market. It is in the "
        "deck only in a game with investments.",
        "medieval",
        cost=20,
        discount=("irrigation", 15),
        needs=(FAME, INVESTMENTS),
        hooks=[INVESTED(_tribute)],
        ruling="it is left out of a game without investments.",
    ),
    _wonder(
        "Taj Mahal",
        "Start of Turn: you may build an unlocked building free.",
        "medieval",
        cost=20,
        discount=("chivalry", 15),
        hooks=[hooks.TURN_START(lambda state, seat: state.push(Commission(seat)))],
    ),
    _wonder(
        "Big Ben",
        "Start of Turn: take {of_each:spelt} of each resource that the market has.",
        "modern",
        cost=25,
        discount=("banking", 20),
        hooks=[hooks.TURN_START(TakesEach("big-ben"))],
    ),
    _wonder(
        "Cristo Redentor",
        "Culture hand size +{hand_size}. Start of Turn: draw {events:culture event} from a deck "
        "of your choice.",
        "modern",
        cost=25,
        discount=("mass-media", 15),
        hooks=[
            hooks.HAND_SIZE(4),
            hooks.TURN_START(DrawsEvents("cristo-redentor", 2)),
        ],
    ),
    _wonder(
        "Kremlin",
        "Once a turn, you may pay {resource_count:if|1|any resource|any {resource_count} "
        "resources} in place of {in_place_of:one}.",
        "modern",
        cost=25,
        discount=("communism", 20),
        hooks=[hooks.SWAP(hooks.SwapOnce(("spy",), 2))],
    ),
)
