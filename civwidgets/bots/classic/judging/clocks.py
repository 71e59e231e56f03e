"""About how many turns, after this one, a seat needs for each victory if it goes all out for it."""

from __future__ import annotations

from functools import cached_property
from math import fsum, sqrt

from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import ready_cities
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat

from .goals import CULTURE, ECONOMIC, MILITARY, TECH, missing_rows
from .outlook import Outlook
from .sieges import Arms, Siege, arms, distance, holds
from .turn import is_to_play, is_trade_to_come, research_due

NEVER = 25.0
STACK = 3  # the armies that a capital usually takes
_MINTED = 0.7  # the share of turns in which a tech that could give a coin does
_GROWTH = 1.3  # of trade or culture income, in a turn
_BUILT_UP = 2.3  # what a city's action adds to a battle, with the techs that come meanwhile


class Clocks(Outlook):
    """They count what is still to come in this turn as done, so they run smoothly through it."""

    @cached_property
    def trade(self) -> int:
        """With any income that is about to be collected."""
        coming = self.income if is_trade_to_come(self.state) else 0
        return min(self.box.numbers.most_trade, self.player.trade + coming)

    @cached_property
    def ready(self) -> list[Cell]:
        """The cities that will still act in this turn."""
        return cells(ready_cities(self.player)) if self.is_to_manage else []

    @cached_property
    def is_to_manage(self) -> bool:
        """Whether its City Management is under way or still to come."""
        return is_to_play(self.state, self.seat, "city")

    @cached_property
    def arts(self) -> dict[Cell, int]:
        """The culture that each city would give."""
        cities = cells(self.player.cities)
        return {city: int(yields.culture(self.state, self.seat, city)) for city in cities}

    @cached_property
    def room(self) -> dict[str, int]:
        """For each of its techs that earn coin tokens, how many more it can hold."""
        most = self.box.numbers.tokens_on_a_tech
        most += hooks.total(self.state, self.seat, hooks.TOKEN_LIMIT)
        known = (*self.player.techs, self.player.research)
        techs = [tech for tech in self.hints.mint_shares if tech in known]
        return {tech: most - self.player.coin_tokens.get(tech, 0) for tech in techs}

    @cached_property
    def unused_mints(self) -> dict[str, BuysCoin]:
        """The techs from which it may still buy a coin in this turn, with their prices."""
        found = {}
        for tech, room in self.room.items() if self.is_to_manage else ():
            price = self.box.techs[tech].phrase(BuysCoin)
            if room > 0 and price and not any(use.startswith(tech) for use in self.player.used):
                found[tech] = price
        return found

    @cached_property
    def coins_due(self) -> dict[str, BuysCoin]:
        """Those of the `unused_mints` that it can pay for as things stand."""
        held = self.player.resources + self.player.markers
        return {
            tech: price
            for tech, price in self.unused_mints.items()
            if price.trade <= self.trade
            and price.culture <= self.player.culture
            and (not price.cost or holds(held, price.cost))
        }

    @cached_property
    def trade_for_research(self) -> int:
        """What is left after the `coins_due`."""
        return self.trade - sum([price.trade for price in self.coins_due.values()])

    @cached_property
    def research_due(self) -> int:
        """The level of the tech that it will learn in this turn, or 0."""
        return research_due(self.state, self.seat, self.trade_for_research)

    @cached_property
    def arms(self) -> Arms:
        """Its standing forces."""
        return arms(self.state, self.seat)

    def siege(self, owner: Seat, city: Cell | None = None) -> Siege:
        """Of a rival's capital, or of another of its cities."""
        city = self.state.players[owner].capital.bit_length() - 1 if city is None else city
        return Siege(self.state, self.seat, owner, city, self.arms, arms(self.state, owner))

    @cached_property
    def target(self) -> Siege:
        """Of the capital that is nearest to its figures and cities, and least defended."""
        state, own = self.state, cells(self.player.armies or self.player.cities)

        def effort(rival: Seat) -> float:
            other = state.players[rival]
            steps = sum([distance(state, cell, other.capital.bit_length() - 1) for cell in own])
            walls = 3 if other.walls & other.capital else 0
            return steps / max(1, len(own)) + len(other.units) + walls

        return self.siege(min(state.rivals(self.seat), key=effort))

    @cached_property
    def marches(self) -> list[int]:
        """The steps to the `target` for each army, the nearest first."""
        squares = [figure.square for figure in self.player.figures if figure.kind == ARMY]
        return sorted(distance(self.state, square, self.target.city) for square in squares)

    @cached_property
    def stack(self) -> int:
        """The armies that the `target` calls for."""
        for armies in range(1, STACK):
            if self.target.margin(armies, recruits=2, defenders=2) > 4:
                return armies
        short = self.target.margin(STACK, recruits=9, defenders=3) < -1
        return STACK + 1 if short and stacking_limit(self.player) > STACK else STACK

    @cached_property
    def longest_march(self) -> int:
        """The steps for the last army of the `stack`, which may have yet to be built."""
        if len(self.marches) >= self.stack:
            return self.marches[self.stack - 1]
        homes = [distance(self.state, city, self.target.city) for city in cells(self.player.cities)]
        return min(homes, default=0) - 2 + (0 if self.ready else self.speed)

    @cached_property
    def marching_turns(self) -> float:
        """Until the `stack` could attack."""
        steps = self.longest_march + min(2, len(self.board.face_down) / 2)
        steps -= self.speed if is_to_play(self.state, self.seat, "move") else 0
        return max(0, steps) / (
            self.speed + (1 if steps > 2 * self.speed and self.speed < 4 else 0)
        )

    @cached_property
    def arming_turns(self) -> float:
        """Until the `stack` would win, though the defender recruits too."""
        now = self.target.margin(self.stack)
        answered = self.target.margin(self.stack, defenders=min(3, round(self.marching_turns)))
        lacking = 3.5 - (now + answered) / 2 + _BUILT_UP * max(0, self.stack - len(self.marches))
        lacking += 2 * max(0, self.stack - stacking_limit(self.player))
        work = fsum([min(1, (1 + made) / 7) for made in self.production.values()])
        work += 0.6 if len(self.production) == 1 and self.player.scouts else 0
        return max(0, lacking / _BUILT_UP - len(self.ready)) / max(0.5, work)

    def _conquest(self) -> float:
        if self.state.learning:
            return NEVER
        slower, quicker = sorted((self.marching_turns, self.arming_turns), reverse=True)
        return slower + 0.15 * quicker + (2 if self.player.powers[hooks.NO_SIEGES] else 0)

    def _turns_to_learn(self, level: int, income: float) -> float:
        return max(1, self.box.numbers.research_costs[level - 1] / income)

    def _coins(self) -> float:
        lacking: float = self.coins_to_win - self.coins - len(self.coins_due)
        rows, income = [len(row) for row in pyramid(self.player)], self.income + self.coins + 3
        wait = -1.0 if self.research_due and self.player.research not in self.room else 0.0
        sources = []  # each with the turns until it begins, its coins a turn, and its room
        for tech, share in sorted(self.hints.mint_shares.items(), key=lambda item: -item[1]):
            if tech in self.room:
                room = self.room[tech] - (1 if tech in self.coins_due else 0)
                sources.append((0.0, _MINTED * share, room))
                continue
            level = self.box.techs[tech].level
            under = max(0, rows[level - 1] + 2 - rows[level - 2]) if level > 1 else 0
            rows[level - 1] += 1
            rows[level - 2] += under
            wait += under + self._turns_to_learn(level, income)
            sources.append((wait, _MINTED * share, self.box.numbers.tokens_on_a_tech))
        other, before = 0.1 + 0.018 * income, 0.0  # from techs, banks, great people and the map
        for turns in range(1, int(NEVER)) if lacking > 0 else ():
            minted = [min(room, rate * (turns - at)) for at, rate, room in sources if turns > at]
            gained = other * turns + fsum(minted)
            if gained >= lacking:
                return turns - (gained - lacking) / (gained - before)
            before = gained
        return NEVER if lacking > 0 else 0

    def _culture(self) -> float:
        spaces = self.box.numbers.culture_track[self.player.culture_level :]
        off = hooks.total(self.state, self.seat, hooks.ADVANCE_CULTURE_OFF)
        culture = sum([space.culture - off for space in spaces]) - self.player.culture
        culture -= sum([self.arts[city] for city in self.ready])
        trade = sum([space.trade for space in spaces]) - self.trade
        return max(_turns_for(culture, sum(self.arts.values())), _turns_for(trade, self.income))

    def _tech(self) -> float:
        levels = [n for n, gap in enumerate(missing_rows(self.player), 1) for _ in range(gap)]
        if self.research_due in levels:
            levels.remove(self.research_due)
        turns, income = 0.0, self.income + self.coins + 1
        for level in levels:
            turns += self._turns_to_learn(level, income + _GROWTH * turns)
        return turns

    @cached_property
    def clocks(self) -> dict[str, float]:
        """By victory."""
        turns = {
            ECONOMIC: self._coins(),
            MILITARY: self._conquest(),
            CULTURE: self._culture(),
            TECH: self._tech(),
        }
        return {victory: min(NEVER, left) for victory, left in turns.items()}

    @cached_property
    def peaceful_turns(self) -> float:
        """To the nearest victory that takes no battle."""
        return min(self.clocks[ECONOMIC], self.clocks[CULTURE], self.clocks[TECH])


def _turns_for(amount: int, income: int) -> float:
    """To gather so much, with an income that grows."""
    return (sqrt(income * income + 2 * _GROWTH * max(0, amount)) - income) / _GROWTH
