"""The City Management phase: one action for each city."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from ..core.actions import DONE, Action, Words
from ..core.grid import Area, Cell, area_of, cells
from ..core.names import count
from ..core.offers import STOP, Bar, Checked, Choice, Offer, OnMap
from ..core.rules import Refusal
from ..core.state import Seat
from ..core.steps import Decision, step
from . import hooks, piles, yields
from .abilities import Pending, PhasePart, ask_rivals, refund, report, use_key
from .book import rule
from .catalog import FIGURES, HAND_CARDS, POWERS, title
from .components import CARD_EFFECTS, RESOURCES, UNIT_TYPES, WALLS
from .culture import Advance, advancing, price_for
from .pieces import city_name, city_of
from .producing import PRODUCING, Market, produce
from .state import Player, Spare, State, plus

RUSH_PRICE = 3

ACTIONS = rule(
    "cities.actions",
    "City actions",
    "Each of your cities takes one action a turn: it produces, is devoted to the arts, or "
    "harvests. Several may do the same, and a city may do nothing.",
)
RUSHING = rule(
    "cities.rush",
    "Rushing with trade",
    "Each 3 trade that you spend adds 1 to a city's production for one action. Write `rush` in "
    "place of `build`, and you pay just what is needed.",
)
ARTS = rule(
    "cities.arts",
    "Devoting a city to the arts",
    "Gain 1 culture, and 1 for each culture icon that the city has.",
)
HARVEST = rule(
    "cities.harvest",
    "Harvesting",
    "Take one token from the market for a resource icon that the city has. The market holds one of "
    "each resource per player. An icon can be harvested once a turn.",
)

_FAR = HARVEST.refuse("That city has no such icon left to harvest.")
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
        actions = alike + bool(second and player.capital >> city & 1)
        if player.acted.count(city) < actions and player.used.count(f"{kind} {city}") < alike:
            area |= 1 << city
    return area


def action_bars(player: Player, kind: str) -> list[Bar]:
    """The squares that are not a city that may take this kind of action."""
    return [
        (~player.cities, ACTIONS, "{cell} is not one of your city centres."),
        (idle_cities(player), CARD_EFFECTS, "Your government gives {cell} no action."),
        (~ready_cities(player), ACTIONS, "The city on {cell} has taken its action."),
        (~ready_cities(player, kind), CARD_EFFECTS, "The two actions of {cell} must differ."),
    ]


def _budgets(state: State, seat: Seat) -> dict[Cell, int]:
    """The production that each city could spend now."""
    player = state.players[seat]
    ready = cells(ready_cities(player, Produce.kind))
    budgets = {city: int(yields.production(state, seat, city)) for city in ready}
    if spare := player.spare:
        return (
            {spare.city: 0} | budgets | {spare.city: max(spare.amount, budgets.get(spare.city, 0))}
        )
    return budgets


def _rushes(player: Player, short: int) -> int:
    return max(0, -(-short // hooks.best(player, hooks.RUSH, 1)))


def _most_rushed(player: Player) -> int:
    """The production that all the player's trade would buy."""
    return player.trade // RUSH_PRICE * hooks.best(player, hooks.RUSH, 1)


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
    options: dict[str, Refusal | None] = dict.fromkeys(RESOURCES, _FAR)
    for resource in _icons(state, seat, city, again):
        options[resource] = None if piles.in_market(state, resource) else _SOLD_OUT
    return Choice(("harvest", state.map.names[city]), options)


def harvest(state: State, seat: Seat, city: Cell, resource: str, again: Area = 0) -> Cell:
    player, cell = state.players[seat], _icons(state, seat, city, again)[resource]
    if not again >> cell & 1:
        player.use_up(f"harvest/{cell}")
    if player.used.count(f"harvest/{cell}") > player.extra_actions:  # each may use it again
        player.harvested |= 1 << cell
    piles.give(player, resource)
    report(state, seat, f"harvests {resource} in {state.map.names[city]}", HARVEST, cell)
    return cell


@step("classic.manage-cities")
class ManageCities(PhasePart):
    rule = ACTIONS

    def prompt(self, state: State) -> str:
        player = state.players[self.seat]
        if ready := state.map.named(ready_cities(player)):
            which = "the city" if len(ready) == 1 else "a city"
            return f"choose an action for {which} at {' or '.join(ready)}"
        if player.spare:
            return (
                f"produce a second item with the {player.spare.amount} production left, or finish"
            )
        return "spend culture or use a card, or finish City Management"

    def own_actions(self, state: State) -> list[Action]:
        board, player = state.map, state.players[self.seat]
        ready = ready_cities(player)
        legal = self._affordable(state) if ready or player.spare else []
        if ready:
            choosy = player.powers[hooks.SECOND_CAPITAL_ACTION]
            legal += board.moves(
                ("devote",), ready_cities(player, Devote.kind) if choosy else ready
            )
            for city in cells(ready_cities(player, Harvest.kind) if choosy else ready):
                legal += harvesting(state, self.seat, city).legal
        return [*legal, *advancing(state, self.seat).actions(), DONE]

    def _affordable(self, state: State) -> list[Action]:
        """The moves of `_producing`, without the reasons against the others."""
        board, player, market = state.map, state.players[self.seat], Market(state, self.seat)
        awake, boost = ~board.block(player.whole(idle_cities(player))), _most_rushed(player)
        budgets = [
            (board.block(player.whole(1 << city)) & awake, have)
            for city, have in _budgets(state, self.seat).items()
        ]
        legal: list[Action] = []
        for item in market.items():
            cost, build, rush = market.cost(item), 0, 0
            for area, have in budgets:
                if have >= cost:
                    build |= area
                elif have + boost >= cost:
                    rush |= area
            if build or rush:
                squares = market.squares(item)
                legal += board.moves(("build", item), build & squares)
                legal += board.moves(("rush", item), rush & squares)
        return legal

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        board, player = state.map, state.players[self.seat]
        ready = ready_cities(player, Harvest.kind)
        reaping = OnMap(board, (), action_bars(player, Harvest.kind))
        vague = HARVEST.refuse("Name a city and a resource, as in `harvest c2 silk`.")

        def no_harvest(words: Words) -> Refusal:
            return (words[0] in board.index and reaping.refuse(words[:1])) or vague

        return [
            *self._producing(state),
            OnMap(board, ("devote",), action_bars(player, Devote.kind)),
            *[harvesting(state, self.seat, city) for city in cells(ready)],
            Checked(("harvest",), (), no_harvest),
            advancing(state, self.seat),
            STOP,
        ]

    def _producing(self, state: State) -> list[Offer]:
        board, player, market = state.map, state.players[self.seat], Market(state, self.seat)

        def land(cities: Area) -> Area:
            return board.block(player.whole(cities))

        budgets = [(land(1 << city), have) for city, have in _budgets(state, self.seat).items()]
        boost, spent = _most_rushed(player), ~sum([area for area, _ in budgets])
        busy: list[Bar] = [
            (land(idle_cities(player)), CARD_EFFECTS, "Your government gives it no action."),
            (spent & land(ready_cities(player)), CARD_EFFECTS, "Its two actions must differ."),
            (spent, ACTIONS, "That city has taken its action."),
        ]
        offers: list[Offer] = []
        for item in market.items():
            cost = market.cost(item)
            build = market.bars(item) + busy
            rush = build.copy()
            for area, have in budgets:
                if have >= cost:
                    rush.append((area, RUSHING, "That city has the production. Write `build`."))
                    continue
                name = title(item)
                short = f"{name[0].upper()}{name[1:]} costs {cost}, and that city has {have}."
                build.append((area, PRODUCING, short))
                if have + boost < cost:
                    trade = RUSH_PRICE * _rushes(player, cost - have)
                    reason = f"{short} Rushing it takes {trade} trade, and you have {player.trade}."
                    rush.append((area, RUSHING, reason))
            offers += [OnMap(board, ("build", item), build), OnMap(board, ("rush", item), rush)]
        for verb in ("build", "rush"):
            offers.append(Checked((verb,), (), lambda words: market.locked(words[0])))
        return offers

    def tidy(self, state: State, words: Words) -> Words:
        player = state.players[self.seat]
        if player.annex and words[0] not in ("use", "play"):  # either centre square names the city
            (annex,), (capital,) = state.map.named(player.annex), state.map.named(player.capital)
            words = tuple([capital if word == annex else word for word in words])
        verb, *rest = words
        if verb in ("build", "rush", "harvest") and len(rest) == 2:
            square_first = verb == "harvest"
            if (rest[0] in state.map.index) != square_first:
                return (verb, rest[1], rest[0])
        cities = state.map.named(ready_cities(state.players[self.seat]))
        if len(cities) == 1 and len(rest) < 2 and not set(rest) & state.map.index.keys():
            if verb == "harvest" or words == ("devote",):
                return (verb, *cities, *rest)
            if verb in ("build", "rush") and rest and rest[0] in (*UNIT_TYPES, WALLS):
                return (*words, *cities)
        return super().tidy(state, words)

    def act(self, state: State, action: Action) -> None:
        seat, player, index = self.seat, state.players[self.seat], state.map.index
        state.push(self)
        if action.verb == "advance":
            state.push(Advance(seat))
        elif action.verb == "devote":
            take_action(state, Devote(seat, index[action.words[1]]))
        elif action.verb == "harvest":
            take_action(state, Harvest(seat, index[action.words[1]], action.words[2]))
        else:
            item, cell = action.words[1], index[action.words[2]]
            city = city_of(state, cell)
            if spare := self._spare_for(state, item, city):
                player.spare = None
                player.use_up(card := hooks.unused(player, hooks.SPLIT_PRODUCTION) or "")
                _, how = _pay(state, seat, item, spare.amount)
                produce(state, seat, item, cell, f" ({title(card)}){how}")
            else:
                take_action(state, Produce(seat, city, item, cell))

    def _spare_for(self, state: State, item: str, city: Cell) -> Spare | None:
        """The leftover that pays for this item, if it is the second of a split."""
        player = state.players[self.seat]
        if player.spare is None or player.spare.city != city:
            return None
        enough = min(Market(state, self.seat).cost(item), _budgets(state, self.seat)[city])
        return player.spare if player.spare.amount >= enough else None

    def label(self, state: State, action: Action) -> str:
        player, (verb, *rest) = state.players[self.seat], action.words
        if verb == "advance":
            culture, trade = price_for(state, self.seat, player.culture_level + 1)
            return f"Advance ({culture} culture" + f", {trade} trade" * bool(trade) + ")"
        if verb == "devote":
            culture = yields.culture(state, self.seat, state.map.index[rest[0]])
            return f"Devote {rest[0]} to the arts (+{culture} culture)"
        if verb == "harvest":
            return f"Harvest {rest[1]} in {rest[0]}"
        if verb in ("build", "rush"):
            cost, city = (
                Market(state, self.seat).cost(rest[0]),
                city_of(state, state.map.index[rest[1]]),
            )
            trade = RUSH_PRICE * _rushes(player, cost - _budgets(state, self.seat)[city])
            extra = f", with {trade} trade" * bool(trade)
            afar = rest[0] in FIGURES and state.map.names[city] == rest[1]
            where = f"in {rest[1]}, to place afar" if afar else f"on {rest[1]}"
            return f"{verb.capitalize()} {title(rest[0])} {where} ({cost}{extra})"
        if action == DONE and (idle := ready_cities(player).bit_count()):
            return f"{super().label(state, action)} ({count(idle, 'city', 'cities')} idle)"
        return super().label(state, action)


def _pay(state: State, seat: Seat, item: str, have: int) -> tuple[int, str]:
    """Rush what is lacking. Returns the production left over, and words for the log."""
    player, cost = state.players[seat], Market(state, seat).cost(item)
    rushes = _rushes(player, cost - have)
    player.trade -= RUSH_PRICE * rushes
    left = have + rushes * hooks.best(player, hooks.RUSH, 1) - cost
    return left, f", rushing with {RUSH_PRICE * rushes} trade" * bool(rushes)


@dataclass(frozen=True)
class CityAction(Pending):
    city: Cell
    kind: ClassVar[str]


def spend_action(player: Player, city: Cell, kind: str) -> None:
    player.acted, player.spare = plus(player.acted, city), None
    if player.powers[hooks.SECOND_CAPITAL_ACTION]:
        player.use_up(f"{kind} {city}")


def take_action(state: State, action: CityAction) -> None:
    player = state.players[action.seat]
    sure = any(holds(player, action.city) for _, holds in player.powers[hooks.SURE_ACTION])
    spend_action(player, action.city, action.kind)
    state.push(action)
    if not sure:
        ask_rivals(state, action.seat, "action")


@step("classic.devote")
class Devote(CityAction):
    kind = "devote"

    def describe(self, state: State) -> str:
        return f"{state.name(self.seat)}'s devoting {state.map.names[self.city]} to the arts"

    def run(self, state: State) -> None:
        culture = yields.culture(state, self.seat, self.city)
        state.players[self.seat].culture += culture
        deed = f"devotes {state.map.names[self.city]} to the arts for {culture} culture"
        report(state, self.seat, deed, ARTS, self.city)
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
        refused = harvesting(state, self.seat, self.city).options.get(self.resource, _FAR)
        return f"{self.describe(state)} is waiting" if refused else None


@step("classic.harvest-again")
class HarvestAgain(Decision[State]):
    city: Cell
    square: Cell
    cause: str
    rule = HARVEST

    def prompt(self, state: State) -> str:
        return f"harvest a second resource ({title(self.cause)})"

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
        return f"{state.name(self.seat)}'s {title(self.item)} on {state.map.names[self.square]}"

    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        have = yields.production(state, seat, self.city)
        for _, react in player.powers[hooks.PRODUCED_IN]:
            react(state, seat, self.city)
        if self.free:
            produce(state, seat, self.item, self.square, f" free ({title(self.free)})")
            return
        left, how = _pay(state, seat, self.item, have)
        player.boosts = tuple([boost for boost in player.boosts if boost.city != self.city])
        if hooks.unused(player, hooks.SPLIT_PRODUCTION):
            player.spare = Spare(self.city, left)
        produce(state, seat, self.item, self.square, how)

    def cancelled(self, state: State) -> None:
        player = state.players[self.seat]
        for boost in [b for b in player.boosts if b.city == self.city and not self.free]:
            for word in (boost.card,) if boost.card in HAND_CARDS else boost.paid:
                refund(state, self.seat, word)
            abilities = enumerate(POWERS[boost.card].abilities)
            keys = [use_key(boost.card, n) for n, ability in abilities if "city" in ability.when]
            player.used = tuple(key for key in player.used if key not in keys)
            player.boosts = tuple(other for other in player.boosts if other is not boost)

    def conflict(self, state: State) -> str | None:
        player, market = state.players[self.seat], Market(state, self.seat)
        if self.item in market.items() and market.squares(self.item) >> self.square & 1:
            short = market.cost(self.item) - yields.production(state, self.seat, self.city)
            if self.free or RUSH_PRICE * _rushes(player, short) <= player.trade:
                return None
        return f"{self.describe(state)} is waiting"
