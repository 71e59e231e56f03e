"""The City Management phase: one action for each city."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.components import CARD_EFFECTS, UNIT_TYPES, WALLS
from civwidgets.classic.model.events import Payment
from civwidgets.classic.model.square_map import EVERYWHERE, moves_onto
from civwidgets.classic.model.state import Spare, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import ONLY_DONE, PhasePart
from civwidgets.classic.rules.map.pieces import city_of
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import STOP, Checked, Exclusion, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import capitalized, count

from . import yields
from .city_actions import (
    ACTIONS,
    HARVEST,
    Devote,
    Harvest,
    Produce,
    action_exclusions,
    harvesting,
    harvests,
    idle_cities,
    pay_for,
    ready_cities,
    rushed_by,
    take_action,
    trade_to_rush,
    why_idle,
)
from .culture import ADVANCE, Advance, advancing, can_advance, price_for
from .producing import PRODUCING, Market, produce

RUSHING = Rule(
    "cities.rush",
    "Rushing with trade",
    "Each 3 trade that you spend adds 1 to a city's production for one action. Write `rush` in "
    "place of `build`, and you pay just what is needed.",
)


def city_budgets(state: State, seat: Seat) -> dict[Cell, int]:
    """The production that each city could spend now."""
    player = state.players[seat]
    ready = cells(ready_cities(player, Produce.kind))
    budgets = {city: yields.production_total(state, seat, city) for city in ready}
    if spare := player.spare:
        return (
            {spare.city: 0} | budgets | {spare.city: max(spare.amount, budgets.get(spare.city, 0))}
        )
    return budgets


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

    def own_actions(self, state: State) -> Sequence[Action]:
        board, player = state.map, state.players[self.seat]
        ready = ready_cities(player)
        legal = self._affordable(state) if ready or player.spare else []
        if ready:
            choosy = player.powers[hooks.SECOND_CAPITAL_ACTION]
            devout = ready_cities(player, Devote.kind) if choosy else ready
            legal += moves_onto(board.blank, devout, "devote")
            for city in cells(ready_cities(player, Harvest.kind) if choosy else ready):
                legal += harvests(state, self.seat, city)
        if can_advance(state, self.seat):
            legal.append(ADVANCE)
        return (*legal, DONE) if legal else ONLY_DONE

    def surely_a_choice(self, state: State) -> bool:
        return ready_cities(state.players[self.seat], Devote.kind) != 0

    def _affordable(self, state: State) -> list[Action]:
        """The moves of `_producing`, without the reasons against the others."""
        board, player, market = state.map, state.players[self.seat], Market(state, self.seat)
        idle, boost = idle_cities(player), rushed_by(player, player.trade)
        awake = ~board.block(player.whole(idle)) if idle else EVERYWHERE
        budgets = [
            (board.block(player.whole(1 << city)) & awake, have)
            for city, have in city_budgets(state, self.seat).items()
        ]
        legal: list[Action] = []
        most = max([have for _, have in budgets], default=0) + boost
        for item, cost in market.costs().items():
            if cost > most:
                continue
            build = rush = 0
            for area, have in budgets:
                if have >= cost:
                    build |= area
                elif have + boost >= cost:
                    rush |= area
            if build or rush:
                squares = market.squares(item)
                if build := build & squares:
                    legal += moves_onto(board.blank, build, "build", item)
                if rush := rush & squares:
                    legal += moves_onto(board.blank, rush, "rush", item)
        return legal

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        board, player = state.map, state.players[self.seat]
        ready = ready_cities(player, Harvest.kind)
        reaping = OnMap(board, (), action_exclusions(player, Harvest.kind))
        vague = HARVEST.refuse("Name a city and a resource, as in `harvest c2 silk`.")

        def no_harvest(words: Words) -> Refusal:
            return (words[0] in board.index and reaping.refuse(words[:1])) or vague

        return [
            *self._producing(state),
            OnMap(board, ("devote",), action_exclusions(player, Devote.kind)),
            *[harvesting(state, self.seat, city) for city in cells(ready)],
            Checked(("harvest",), (), no_harvest),
            advancing(state, self.seat),
            STOP,
        ]

    def _producing(self, state: State) -> list[Offer]:
        board, player, market = state.map, state.players[self.seat], Market(state, self.seat)

        def land(cities: Area) -> Area:
            return board.block(player.whole(cities))

        budgets = [(land(1 << city), have) for city, have in city_budgets(state, self.seat).items()]
        boost, spent = rushed_by(player, player.trade), ~sum([area for area, _ in budgets])
        busy: list[Exclusion] = [
            (land(idle_cities(player)), CARD_EFFECTS, why_idle(player, "that city")),
            (spent & land(ready_cities(player)), CARD_EFFECTS, "Its two actions must differ."),
            (spent, ACTIONS, "That city has taken its action."),
        ]
        offers: list[Offer] = []
        for item in market.items():
            cost = market.cost(item)
            build = market.exclusions(item) + busy
            rush = build.copy()
            for area, have in budgets:
                if have >= cost:
                    rush.append((area, RUSHING, "That city has the production. Write `build`."))
                    continue
                name = capitalized(state.title(item))
                short = f"{name} costs {cost} production, and that city has {have}."
                build.append((area, PRODUCING, short))
                if have + boost < cost:
                    trade = trade_to_rush(player, cost - have)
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
                _, rushed = pay_for(state, seat, item, spare.amount)
                produce(state, seat, item, cell, Payment(rushed, split=card))
            else:
                take_action(state, Produce(seat, city, item, cell))

    def _spare_for(self, state: State, item: str, city: Cell) -> Spare | None:
        """The leftover that pays for this item, if it is the second of a split."""
        player = state.players[self.seat]
        if player.spare is None or player.spare.city != city:
            return None
        enough = min(Market(state, self.seat).cost(item), city_budgets(state, self.seat)[city])
        return player.spare if player.spare.amount >= enough else None

    def label(self, state: State, action: Action) -> str:
        player, (verb, *rest) = state.players[self.seat], action.words
        if verb == "advance":
            culture, trade = price_for(state, self.seat, player.culture_level + 1)
            price = f"{culture} culture, {trade} trade" if trade else f"{culture} culture"
            return f"Advance ({price})"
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
            trade = trade_to_rush(player, cost - city_budgets(state, self.seat)[city])
            extra = f", with {trade} trade" if trade else ""
            afar = rest[0] in state.box.figures and state.map.names[city] == rest[1]
            where = f"in {rest[1]}, to place afar" if afar else f"on {rest[1]}"
            return f"{verb.capitalize()} {state.title(rest[0])} {where} ({cost}{extra})"
        if action == DONE and (idle := ready_cities(player).bit_count()):
            return f"{super().label(state, action)} ({count(idle, 'city', 'cities')} idle)"
        return super().label(state, action)
