"""What a city does with its action, and which cities have one left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from civwidgets.classic.model.components import CARD_EFFECTS, RESOURCES
from civwidgets.classic.model.events import Payment, Received
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Play, Player, Spare, State, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import RESPONSES, Pending, cancel, pending, withdraw
from civwidgets.classic.rules.abilities.plays import use_key
from civwidgets.classic.rules.abilities.using import ask_rivals, refund
from civwidgets.classic.rules.map.pieces import city_name
from civwidgets.core.content.cards import Card
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words, act
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import STOP, Choice, Exclusion, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step

from . import yields
from .producing import Market, produce

ACTIONS = Rule(
    "cities.actions",
    "City actions",
    "Each of your cities takes one action a turn: it produces, is devoted to the arts, or "
    "harvests. Several may do the same, and a city may do nothing.",
)

ARTS = Rule(
    "cities.arts",
    "Devoting a city to the arts",
    "Gain 1 culture, and 1 for each culture icon that the city has.",
)

HARVEST = Rule(
    "cities.harvest",
    "Harvesting",
    "Take one token from the market for a resource icon that the city has. The market holds one of "
    "each resource per player. An icon can be harvested once a turn.",
)

_FAR = {it: HARVEST.refuse(f"That city has no {it} left to harvest.") for it in RESOURCES}

_SOLD_OUT = HARVEST.refuse("The market has none left.")


def _governed_idle(player: Player) -> Area:
    idle = 0
    for _, area in player.powers[hooks.IDLE_CITIES]:
        idle |= area(player)
    return idle


def idle_cities(player: Player) -> Area:
    """Those that get no action at all this turn."""
    idle = _governed_idle(player)
    return idle and idle & ~area_of(player.granted)


def why_idle(player: Player, city: str = "{cell}") -> str:
    """The reason to give for one of the `idle_cities`."""
    name = player.box.governments[player.government].name
    return f"Your government, {name}, gives {city} no action."


def ready_cities(player: Player, kind: str | None = None) -> Area:
    """Those with an action left; with `kind`, those that may take one of that kind."""
    idle, second = _governed_idle(player), player.powers[hooks.SECOND_CAPITAL_ACTION]
    if not (second or player.granted):
        area = player.cities & ~idle
        for city in player.acted:
            if player.acted.count(city) > player.extra_actions:
                area &= ~(1 << city)
        return area
    area = 0
    for city in cells(player.cities):
        alike = player.granted.count(city) + (0 if idle >> city & 1 else 1 + player.extra_actions)
        actions = alike + 1 if second and player.capital >> city & 1 else alike
        if player.acted.count(city) < actions and player.used.count(f"{kind} {city}") < alike:
            area |= 1 << city
    return area


def action_exclusions(player: Player, kind: str) -> list[Exclusion]:
    """The squares that are not a city that may take this kind of action."""
    return [
        (~player.cities, ACTIONS, "{cell} is not one of your city centres."),
        (idle_cities(player), CARD_EFFECTS, why_idle(player)),
        (~ready_cities(player), ACTIONS, "The city on {cell} has taken its action."),
        (~ready_cities(player, kind), CARD_EFFECTS, "The two actions of {cell} must differ."),
    ]


def trade_to_rush(player: Player, short: int) -> int:
    """What the player must pay to make up so much production."""
    times = max(0, -(-short // hooks.best(player, hooks.RUSH, 1)))
    return times * player.box.numbers.rush_price


def rushed_by(player: Player, trade: int) -> int:
    """The production that so much trade would buy."""
    return trade // player.box.numbers.rush_price * hooks.best(player, hooks.RUSH, 1)


def _icons(state: State, seat: Seat, city: Cell, again: Area = 0) -> dict[str, Cell]:
    """A square for each resource that the city could harvest; its own, if it has one."""
    player, fresh = state.players[seat], ~state.players[seat].harvested | again
    shared = cells(player.cities) if player.powers[hooks.SHARED_HARVEST] else []
    return {
        resource: cell
        for source in (*shared, city)
        for cell, resource in yields.resource_icons(
            state, yields.worked(state, seat, source) & fresh
        )
    }


def harvesting(state: State, seat: Seat, city: Cell, again: Area = 0) -> Choice:
    """What a city could harvest. The icons of `again` count even if they have been harvested."""
    options: dict[str, Refusal | None] = dict(_FAR)
    for resource in _icons(state, seat, city, again):
        options[resource] = None if piles.in_market(state, resource) else _SOLD_OUT
    return Choice(("harvest", state.map.names[city]), options)


def harvests(state: State, seat: Seat, city: Cell) -> list[Action]:
    """The moves of `harvesting`."""
    near, name = _icons(state, seat, city), state.map.names[city]
    return [act("harvest", name, r) for r in RESOURCES if r in near and piles.in_market(state, r)]


def harvest(state: State, seat: Seat, city: Cell, resource: str, again: Area = 0) -> Cell:
    """Take a token, and return the square whose icon gave it."""
    player, cell = state.players[seat], _icons(state, seat, city, again)[resource]
    if not again >> cell & 1:
        player.use_up(f"harvest/{cell}")
    if player.used.count(f"harvest/{cell}") > player.extra_actions:  # each may use it again
        player.harvested |= 1 << cell
    piles.give(player, resource)
    says, names = "{who} harvests {what} in {source}.", state.map.names
    state.tell(Received(seat, HARVEST, says, resource, at=(names[cell],), source=names[city]))
    return cell


def pay_for(state: State, seat: Seat, item: str, have: int) -> tuple[int, int]:
    """Rush what is lacking. Returns the production left over, and the trade that it took."""
    player, cost = state.players[seat], Market(state, seat).cost(item)
    trade = trade_to_rush(player, cost - have)
    player.trade -= trade
    return have + rushed_by(player, trade) - cost, trade


@dataclass(frozen=True, eq=False, repr=False)
class CityAction(Pending):
    """A city's action, which a rival may still cancel."""

    city: Cell
    kind: ClassVar[str]


def spend_action(player: Player, city: Cell, kind: str) -> None:
    """Use up one of the city's actions, which ends any split of production."""
    player.acted, player.spare = plus(player.acted, city), None
    if player.powers[hooks.SECOND_CAPITAL_ACTION]:
        player.use_up(f"{kind} {city}")


def _protector(state: State, action: CityAction) -> Card | None:
    """The card that keeps this action from being cancelled."""
    player = state.players[action.seat]
    cards = player.powers[hooks.SURE_ACTION]
    return (
        next((card for card, holds in cards if holds(player, action.city)), None) if cards else None
    )


def take_action(state: State, action: CityAction) -> None:
    """Announce a city's action. It is spent even if a rival then cancels it."""
    player, sure = state.players[action.seat], _protector(state, action)
    spend_action(player, action.city, action.kind)
    state.push(action)
    if not sure:
        ask_rivals(state, action.seat, "action")


@step("classic.cancel-action")
class CancelAction(Auto[State]):
    """It fails if the action's owner has just turned up a card against it."""

    play: Play

    def run(self, state: State) -> None:
        action = pending(state)
        assert isinstance(action, CityAction)
        if card := _protector(state, action):
            state.push(withdraw(state))  # nobody else need be asked about it
            text = f"{card.name} keeps {state.title(self.play.card)} from cancelling the action."
            state.log(action.seat, text, RESPONSES)
        else:
            cancel(state, self.play)

    def conflict(self, state: State) -> str | None:
        waiting = any(isinstance(other, CityAction) for other in state.steps)
        return None if waiting else "a city action is being cancelled"


@step("classic.devote")
class Devote(CityAction):
    kind = "devote"

    def describe(self, state: State) -> str:
        return f"{state.name(self.seat)}'s devoting {state.map.names[self.city]} to the arts"

    def run(self, state: State) -> None:
        culture = yields.culture(state, self.seat, self.city)
        state.players[self.seat].culture += culture
        says, at = (
            "{who} devotes {at[0]} to the arts for {amount} culture.",
            (state.map.names[self.city],),
        )
        state.tell(Received(self.seat, ARTS, says, "culture", int(culture), at=at))
        for rival in state.rivals(self.seat):
            hooks.happen(state, rival, hooks.RIVAL_DEVOTED)
        for _, react in state.players[self.seat].powers[hooks.DEVOTED]:
            react(state, self.seat, int(culture))


@step("classic.harvest")
class Harvest(CityAction):
    resource: str
    kind = "harvest"

    def describe(self, state: State) -> str:
        return f"{state.name(self.seat)}'s harvest of {self.resource}"

    def run(self, state: State) -> None:
        cell = harvest(state, self.seat, self.city, self.resource)
        if card := hooks.unused(state.players[self.seat], hooks.DOUBLE_HARVEST):
            state.push(HarvestAgain(self.seat, self.city, cell, card))

    def conflict(self, state: State) -> str | None:
        options = harvesting(state, self.seat, self.city).options
        refused = self.resource not in options or options[self.resource]
        return f"{self.describe(state)} is waiting" if refused else None


@step("classic.harvest-again")
class HarvestAgain(Decision[State]):
    city: Cell
    square: Cell
    cause: str
    rule = HARVEST

    def prompt(self, state: State) -> str:
        return f"harvest a second resource ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        return harvesting(state, self.seat, self.city, 1 << self.square), STOP

    def tidy(self, state: State, words: Words) -> Words:
        return tuple(city_name(state, word) for word in words)

    def apply(self, state: State, action: Action) -> None:
        state.players[self.seat].use_up(self.cause)
        harvest(state, self.seat, self.city, action.words[2], 1 << self.square)

    def label(self, state: State, action: Action) -> str:
        return "No more" if action == DONE else f"Harvest {action.words[2]}"


@step("classic.produce")
class Produce(CityAction):
    item: str
    square: Cell
    free: str | None = None  # the card that pays for it
    kind = "produce"

    def describe(self, state: State) -> str:
        return (
            f"{state.name(self.seat)}'s {state.title(self.item)} on {state.map.names[self.square]}"
        )

    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        have = yields.production_total(state, seat, self.city)
        for _, react in player.powers[hooks.PRODUCED_IN]:
            react(state, seat, self.city)
        if self.free:
            produce(state, seat, self.item, self.square, Payment(free=self.free))
            return
        left, rushed = pay_for(state, seat, self.item, have)
        player.boosts = tuple([boost for boost in player.boosts if boost.city != self.city])
        if hooks.unused(player, hooks.SPLIT_PRODUCTION):
            player.spare = Spare(self.city, left)
        produce(state, seat, self.item, self.square, Payment(rushed))

    def cancelled(self, state: State) -> None:
        player = state.players[self.seat]
        for boost in [b for b in player.boosts if b.city == self.city and not self.free]:
            for word in (boost.card,) if boost.card in state.box.hand_cards else boost.paid:
                refund(state, self.seat, word)
            abilities = enumerate(state.box.powers[boost.card].abilities)
            keys = [use_key(boost.card, n) for n, ability in abilities if "city" in ability.when]
            player.used = tuple(key for key in player.used if key not in keys)
            player.boosts = tuple(other for other in player.boosts if other is not boost)

    def conflict(self, state: State) -> str | None:
        player, market = state.players[self.seat], Market(state, self.seat)
        if self.item in market.items() and market.squares(self.item) >> self.square & 1:
            short = market.cost(self.item) - yields.production(state, self.seat, self.city)
            if self.free or trade_to_rush(player, short) <= player.trade:
                return None
        return f"{self.describe(state)} is waiting"
