"""What a seat can pay for in its next City Management, and in the research that follows."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import TypeVar

from civwidgets.classic.content.kinds import Phrase, Tech
from civwidgets.classic.effects.buying import BuysCoin, BuysCulture, CoinOnceATurn
from civwidgets.classic.model.components import NUMERALS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.paying import can_cover_all, ways_to_cover
from civwidgets.classic.rules.abilities.plays import use_key
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import ready_cities
from civwidgets.classic.rules.city.culture import price_for
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.turn.research import learn, trade_needed, unlearnable
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat

from .timing import has_begun, has_researched, is_over

P = TypeVar("P", bound=Phrase)


class Means:
    """It counts only what lies face up. A hut or village pays for "any resource" and no more."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.this_turn = not is_over(state, seat, "city")  # or else that is in the next
        self.coins = int(yields.coins(state, seat))
        self.income = yields.income_total(state, seat)
        coming = 0 if self.this_turn and has_begun(state, "trade") else self.income
        self.trade = min(state.box.numbers.most_trade, self.player.trade + coming)
        self.cities = cells(ready_cities(self.player) if self.this_turn else self.player.cities)

    def _unused(self, kind: type[P]) -> Iterator[tuple[Tech, P]]:
        used = self.player.used if self.this_turn else ()
        for card in map(self.state.box.techs.__getitem__, self.player.techs):
            for nth, phrase in enumerate(card.does):
                if isinstance(phrase, kind) and use_key(card.id, nth) not in used:
                    yield card, phrase

    def room_on(self, tech: str) -> int:
        """How many more coin tokens one of its techs can hold."""
        most = self.state.box.numbers.tokens_on_a_tech
        most += hooks.total(self.state, self.seat, hooks.TOKEN_LIMIT)
        return max(0, most - self.player.coin_tokens.get(tech, 0))

    def _devotion(self, cities: list[Cell]) -> int:
        return sum([yields.culture(self.state, self.seat, city) for city in cities])

    @property
    def full_devotion(self) -> int:
        """The culture of a turn in which every city is devoted to the arts."""
        return self._devotion(cells(self.player.cities))

    @cached_property
    def culture(self) -> int:
        """The most that it can have to spend."""
        total, held = self.player.culture + self._devotion(self.cities), list(self.player.resources)
        for _, deal in sorted(self._unused(BuysCulture), key=lambda it: -it[1].amount):
            if ways := ways_to_cover(self.state.box, tuple(held), deal.cost):
                total += deal.amount
                for resource in ways[0]:
                    held.remove(resource)
        return total

    @cached_property
    def track_left(self) -> tuple[int, int]:
        """The culture and the trade for the rest of the culture track."""
        spaces = range(self.player.culture_level + 1, self.state.box.last_space + 1)
        prices = [price_for(self.state, self.seat, space) for space in spaces]
        return sum([culture for culture, _ in prices]), sum([trade for _, trade in prices])

    def can_research(self, tech: Tech, trade: int) -> bool:
        """With so much on the dial."""
        affordable = trade >= trade_needed(self.state, self.seat, tech.level)
        return affordable and not unlearnable(self.player, tech.id)

    def coins_to_come(self) -> list[str]:
        """The ids of the most cards that can each give it a coin, with no battle."""
        mints = [(card.id, it) for card, it in self._unused(BuysCoin) if self.room_on(card.id)]
        best: list[str] = []
        for size in range(len(mints) + 1):
            for chosen in combinations(mints, size):
                trade = self.trade - sum([price.trade for _, price in chosen])
                if trade >= 0 and self._can_pay([price for _, price in chosen]):
                    found = [*(card for card, _ in chosen), *self.coins_from_research(trade)]
                    best = max(best, found, key=len)
        return [*best, *max(self._coin_buildings(), key=len, default=[])]

    def _can_pay(self, prices: list[BuysCoin]) -> bool:
        held = self.player.resources + self.player.markers
        if not can_cover_all(self.state.box, held, [it.cost for it in prices if it.cost]):
            return False
        return sum([price.culture for price in prices]) <= self.culture

    def coins_from_research(self, trade: int) -> list[str]:
        """The id of the tech that would bring the most coins at once, as often as it brings one."""
        found = [[it.id] * n for it, n in self._coin_techs if self.can_research(it, trade)]
        return max(found, key=len, default=[])

    @cached_property
    def _coin_techs(self) -> list[tuple[Tech, int]]:
        """Each with its printed coin, and the coins of the buildings that it upgrades."""
        state, found = self.state, []
        held = self.player.outskirts & state.built & ~state.enemies(self.seat)
        sites = [state.sites[cell] for cell in cells(held)]
        for tech in state.box.techs.values():
            coins = hooks.printed_coins(tech)
            if tech.building and (old := state.box.buildings[tech.building].upgrades):
                new, was = (state.box.buildings[it].icons.coins for it in (tech.building, old))
                coins += (new - was) * sites.count(old)
            if coins > 0:
                found.append((tech, coins))
        return found

    def after_research(self) -> Iterator[tuple[str, Means]]:
        """Each tech that it can research before its cities act again, in words, and its means."""
        if self.this_turn or has_researched(self.state):
            return
        levels = set()
        for tech in self.state.box.techs.values():
            # Of the techs that only make room in the pyramid, one of each level will do.
            useful = self._leads_to_victory(tech)
            if (useful or tech.level not in levels) and self.can_research(tech, self.player.trade):
                levels.add(tech.level)
                name = tech.name if useful else f"a level {NUMERALS[tech.level]} tech"
                yield name, Means(self._with_tech(tech), self.seat)

    def _leads_to_victory(self, tech: Tech) -> bool:
        building = self.state.box.buildings[tech.building] if tech.building else None
        return bool(
            tech.holds_coins
            or hooks.printed_coins(tech)
            or (building and building.icons.coins)
            or any(isinstance(phrase, BuysCulture) for phrase in tech.does)
        )

    def _with_tech(self, tech: Tech) -> State:
        state = self.state.copy()
        learn(state, self.seat, tech.id, "by research")
        state.steps = self.state.steps.copy()
        player = state.players[self.seat]
        player.trade = min(player.trade, int(yields.coins(state, self.seat)))
        return state

    def _coin_buildings(self) -> list[list[str]]:
        """The id of each that it can produce, as often as it shows a coin."""
        state, market, found = self.state, Market(self.state, self.seat), []
        for item, cost in market.costs().items():
            if item in state.box.sites and state.box.sites[item].icons.coins:
                squares = [
                    c for c in cells(market.squares(item)) if not yields.icons_at(state, c).coins
                ]
                for city in self.cities:
                    near = any(yields.worked(state, self.seat, city) >> c & 1 for c in squares)
                    if near and yields.production_total(state, self.seat, city) >= cost:
                        found.append([item] * state.box.sites[item].icons.coins)
        return found

    def battle_mints(self) -> list[str]:
        """Its techs that still have room for a coin from a won battle."""
        cards = [
            it for _, it in self.player.powers[hooks.BATTLE_WON] if isinstance(it, CoinOnceATurn)
        ]
        used = () if is_over(self.state, self.seat, "move") else self.player.used
        return [it.card for it in cards if self.room_on(it.card) and it.card not in used]
