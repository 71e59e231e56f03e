"""Targets and effects that cards of several kinds share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from civwidgets.classic.content.kinds import Ability, Aim, Cost, Phrase, Targets
from civwidgets.classic.content.numbered import (
    BY_HOOK,
    GAIN_CULTURE,
    GAIN_TRADE,
    SPACES,
    Number,
    Word,
    named,
)
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.changes import set_figures
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, RESOURCES, UNIT_TYPES, WALLS
from civwidgets.classic.model.events import (
    Destroyed,
    Earned,
    Marched,
    Names,
    Received,
    piece_of,
)
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.square_map import SquareMap
from civwidgets.classic.model.state import (
    MOVED,
    MOVING,
    READY,
    Boost,
    Figure,
    Play,
    State,
    minus,
    plus,
)
from civwidgets.classic.rules.abilities.pending import cancel, pending
from civwidgets.classic.rules.abilities.using import threaten
from civwidgets.classic.rules.city.city_actions import CancelAction, Produce, ready_cities
from civwidgets.classic.rules.city.culture import Advance
from civwidgets.classic.rules.city.great_people import gain_great_person
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.hooks import Reaction
from civwidgets.classic.rules.map.exploring import claim_landmark
from civwidgets.classic.rules.map.pieces import set_site
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import Choice, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step


def square(state: State, play: Play, nth: int = 0) -> Cell:
    """The play's `nth` target, which must be a square."""
    return state.map.index[play.targets[nth]]


def squares(state: State, area: Area) -> Targets:
    """These squares as targets, each belonging to the city that it is part of."""
    if not area:
        return {}
    names = state.map.names
    found: dict[str, Seat | None] = {names[cell]: None for cell in cells(area)}
    for seat, player in enumerate(state.players):
        found |= {names[cell]: seat for cell in cells(area & (player.centres | player.outskirts))}
    return found


def square_in(what: str, area: Callable[[State, Play], Area]) -> Aim:
    """An aim at one of the `squares` of an area."""
    return Aim(what, lambda state, play: squares(state, area(state, play)), exists=area)


def _rivals(state: State, play: Play) -> Targets:
    return {state.word(seat): seat for seat in state.rivals(play.seat)}


RIVAL = Aim("another player", _rivals, exists=lambda state, play: True)


def caused(says: str) -> str:
    """The sentence for an event that a card brought about, with that card's name after it."""
    return "{who} " + says + " ({cause:title})."


@printed
class Gains:
    """Gain culture and trade: once, or so much `per` something."""

    cause: str
    culture: int = named(GAIN_CULTURE, default=0)
    trade: int = named(GAIN_TRADE, default=0)
    per: Callable[[State, Seat], int] | None = None

    def __call__(self, state: State, seat: Seat) -> None:
        times = self.per(state, seat) if self.per else 1
        culture, trade = self.culture * times, self.trade * times
        state.players[seat].culture += culture
        state.players[seat].gain_trade(trade)
        if culture or trade:
            what, amount = ("culture", culture) if culture else ("trade", trade)
            says = caused("gains {amounts}")
            state.tell(
                Earned(seat, CARD_EFFECTS, says, what, amount, None, culture, trade, self.cause)
            )


@printed
class CoinsPer:
    """1 for every so many of the holder's coins."""

    coins: int = named(Number("per_coins", "For every so many coins", 1, 15))

    def __call__(self, state: State, seat: Seat) -> int:
        return coins(state, seat) // self.coins


@printed
class Times:
    """For a hook that adds up: an amount for each of something."""

    amount: int = named(BY_HOOK)
    per: Callable[[State, Seat], int]

    def __call__(self, state: State, seat: Seat) -> int:
        return self.amount * self.per(state, seat)


@printed
class AsEffect:
    """A reaction, as what an ability does for the seat that uses it."""

    react: Reaction

    def __call__(self, state: State, play: Play) -> None:
        self.react(state, play.seat)


def no_effect(state: State, play: Play) -> None:
    """For a card whose hooks, or what it pays, are all that it does."""


@printed
class DrawsUnits:
    """Draw units of one type, even a locked one."""

    type: str = named(Word("unit_type", "Type of unit", UNIT_TYPES))
    number: int = named(Number("units", "Units drawn", 1, 5), default=2)

    def __call__(self, state: State, seat: Seat) -> None:
        state.push(*[Draw(seat, self.type)] * self.number)


@printed
class GainsGreatPeople:
    """Gain great people, one after another."""

    number: int = named(Number("great_people", "Great people gained", 1, 3), default=1)

    def __call__(self, state: State, seat: Seat) -> None:
        state.push(*[NextGreatPerson(seat)] * (self.number - 1))
        gain_great_person(state, seat)


@step("classic.next-great-person")
class NextGreatPerson(Auto[State]):
    """A step of its own, as the one before may have been the last."""

    seat: Seat

    def run(self, state: State) -> None:
        gain_great_person(state, self.seat)


def grant_action(state: State, play: Play) -> None:
    """Give the targeted city one more action this turn."""
    player, city = state.players[play.seat], square(state, play)
    player.granted = plus(player.granted, city)
    says, at = caused("gives {at[0]} another action"), play.targets[:1]
    state.tell(Received(play.seat, CARD_EFFECTS, says, "action", at=at, cause=play.card))


def carried(
    play: Play, says: str, figures: Sequence[Figure], path: Names, owner: Seat | None = None
) -> Marched:
    """The event for figures that a card takes to another square, with no steps of theirs."""
    armies = sum(figure.kind == ARMY for figure in figures)
    scouts = len(figures) - armies
    piece = piece_of(armies, scouts)
    return Marched(play.seat, CARD_EFFECTS, says, piece, path, armies, scouts, play.card, owner)


def carry(state: State, play: Play, figures: Sequence[Figure], to: Cell, status: str = "") -> None:
    """Put the seat's figures from one square straight on another, perhaps with a new status."""
    player, names, origin = state.players[play.seat], state.map.names, figures[0].square
    moved = [Figure(to, f.kind, status or (READY if f.status == READY else MOVED)) for f in figures]
    set_figures(state, play.seat, minus(player.figures, *figures) + tuple(moved))
    if not any(figure.status == MOVING for figure in player.figures):
        player.steps_left = 0
    says = caused("takes its {piece} {route}" if len(figures) == 1 else "takes its figures {route}")
    state.tell(carried(play, says, figures, (names[origin], names[to])))
    claim_landmark(state, play.seat, to)


@printed
class FreeAdvance:
    """Advance on the culture track free. It fits any hook, whatever else that is given."""

    cause: str
    spaces: int = named(SPACES, default=1)

    def __call__(self, state: State, seat: Seat, *given: object) -> None:
        state.push(*[Advance(seat, self.cause)] * self.spaces)


@printed
class MoreProduction(Phrase):
    """One city has more production for its next item."""

    amount: int = named(Number("gain_production", "Production gained", 1, 30))
    cost: Cost | None = None

    def ability(self) -> Ability:
        def cities(state: State, play: Play) -> Area:
            return ready_cities(state.players[play.seat], Produce.kind)

        def effect(state: State, play: Play) -> None:
            player, city = state.players[play.seat], square(state, play)
            player.boosts = (*player.boosts, Boost(city, play.card, self.amount, play.paid))
            says, at = caused("adds {amount} production in {at[0]}"), play.targets[:1]
            gain = Received(
                play.seat, CARD_EFFECTS, says, "production", self.amount, None, at, play.card
            )
            state.tell(gain)

        return Ability(
            ("city",), effect, (square_in("a city of yours that can still act", cities),), self.cost
        )


def _cancel(state: State, play: Play) -> None:
    if play.when == "action":
        threaten(state, pending(state).seat, "cancel", CancelAction(play))
    else:
        cancel(state, play)


@printed
class Cancels(Phrase):
    """Cancel what is waiting to take effect, at one of these timings."""

    when: tuple[str, ...]
    cost: Cost | None = None

    def ability(self) -> Ability:
        return Ability(self.when, _cancel, cost=self.cost)


def buildings(state: State) -> Area:
    """The squares with a building. Walls are one, in their city's centre."""
    area = state.survey.buildings
    for player in state.players:
        area |= player.walls
    return area


def destroy_building(state: State, seat: Seat, cell: Cell, cause: str) -> None:
    """Take a building off the map, or the walls off a city."""
    piece, name = state.sites.get(cell, WALLS), state.map.names[cell]
    says = caused(
        "destroys the walls on {space}"
        if piece == WALLS
        else "destroys the {piece:title} on {space}"
    )
    state.tell(Destroyed(seat, CARD_EFFECTS, says, piece, name, state.owner(cell), cause))
    for player in state.players:
        player.walls &= ~(1 << cell)
    set_site(state, cell, None)


def take_resource(state: State, seat: Seat, resource: str, cause: str) -> None:
    """Give the seat a token from the market, which must have one."""
    piles.give(state.players[seat], resource)
    state.tell(Received(seat, CARD_EFFECTS, caused("takes {what}"), resource, cause=cause))


@step("classic.take-resource")
class TakeResource(Decision[State]):
    cause: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"take a resource from the market ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        gone = CARD_EFFECTS.refuse("The market has none left.")
        options = {r: None if piles.in_market(state, r) else gone for r in RESOURCES}
        return or_stop([Choice(("take",), options)])

    def apply(self, state: State, action: Action) -> None:
        take_resource(state, self.seat, action.words[1], self.cause)


@lru_cache(maxsize=16)
def nobodys(board: SquareMap, area: Area) -> Targets:
    """These squares as targets that belong to nobody. Cached, as it may be the whole map."""
    return dict.fromkeys(board.named(area))
