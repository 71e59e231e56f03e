"""Which victory a seat plays for, and what it must guard against meanwhile."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from civwidgets.bots.classic.judging.clocks import Clocks
from civwidgets.bots.classic.judging.goals import MILITARY, progress
from civwidgets.bots.classic.judging.sieges import Siege, Strike, arms, distance
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import figures_out
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat

_WARNING = 2  # turns: an attack that is further off is not yet prepared for
_CAUTION = 2.8  # turns added to a conquest, which a rival can resist as it cannot resist a race
_NEARLY = 1.5  # turns: a victory that is so much further off is still a sound aim


class Plan(NamedTuple):
    """A way to play a whole game."""

    goal: str
    defends: bool = True
    raids: bool = True  # its spare armies prey on the leader
    attacks: bool = True  # if not, it leaves rivals' figures and cities alone
    raiders: int = 0  # armies that it keeps just for raiding


def choose_plan(state: State, seat: Seat) -> Plan:
    """For the victory that is fewest turns away. Whatever is done for it brings it nearer still."""
    outlook = Clocks(state, seat)
    turns = dict(outlook.clocks)
    caution = _CAUTION + (len(state.players) - 2) / 2  # the others race on, while two fight
    # What it has put into either plan holds it to that one, so that it does not waver.
    caution += 0.4 * len(outlook.room) - 0.25 * min(4, max(0, outlook.arms.units - 3))
    caution -= 0.3 * min(2, max(0, len(outlook.marches) - 1))
    # War is a gamble, which suits whoever is behind in the race.
    quickest = min(Clocks(state, rival).peaceful_turns for rival in state.rivals(seat))
    caution += 0.6 * max(-1.5, min(1.5, quickest - outlook.peaceful_turns))
    turns[MILITARY] += caution * min(1, 0.2 + turns[MILITARY] / 5)
    return Plan(min(turns, key=turns.__getitem__))


def sound_plans(state: State, seat: Seat) -> list[Plan]:
    """For each victory that a good player might head for, whichever the bot would choose."""
    outlook = Clocks(state, seat)
    latest = outlook.peaceful_turns + _NEARLY
    return [Plan(victory) for victory, turns in outlook.clocks.items() if turns <= latest]


class Threat(NamedTuple):
    """A rival's `strike` at a city, and its `margin` if it recruits until then."""

    margin: float
    strike: Strike
    siege: Siege


class Stance(Clocks):
    """The outlook of a seat that has a plan."""

    def __init__(self, state: State, seat: Seat, plan: Plan) -> None:
        super().__init__(state, seat)
        self.plan, self.goal = plan, plan.goal

    @cached_property
    def horizon(self) -> float:
        if self.goal == MILITARY:
            return max(1, min(5, self.arming_turns, 7 - self.state.round / 2))
        return max(1, 7 - 7 * max(progress(self.state, self.seat).values()) - self.state.round / 8)

    @cached_property
    def prey(self) -> Cell | None:
        barred = self.player.powers[hooks.NO_SIEGES] or self.state.learning
        return self.target.city if self.goal == MILITARY and not barred else None

    @cached_property
    def leader(self) -> Seat:
        """The rival who is nearest to a peaceful victory."""
        return max(self.rival_progress, key=self.rival_progress.__getitem__)

    @cached_property
    def threats(self) -> dict[Cell, Threat]:
        """The worst for each city that might soon fall."""
        state, found = self.state, dict[Cell, Threat]()
        for rival in state.rivals(self.seat) if self.plan.defends else ():
            other = state.players[rival]
            steps = (_WARNING + 1) * travel_speed(other)
            for city in cells(self.player.cities):
                if all(distance(state, army, city) > steps for army in cells(other.armies)):
                    continue
                siege = Siege(state, rival, self.seat, city, arms(state, rival), self.arms)
                for strike in siege.strikes():
                    recruits = other.cities.bit_count() * (strike.turns + 1)
                    margin = siege.margin(strike.armies, recruits) + strike.turns
                    least = -2 if city == self.capital else 1 + strike.turns
                    worst = found[city].margin if city in found else least
                    if strike.turns <= _WARNING and margin > worst:
                        found[city] = Threat(margin, strike, siege)
        return found

    @cached_property
    def danger(self) -> dict[Cell, float]:
        return {city: threat.margin for city, threat in self.threats.items()}

    @cached_property
    def alarm(self) -> float:
        """What one more point of defence is worth."""
        if self.threats:
            return 14 if any(map(self._is_pressing, self.threats.values())) else 7
        return 4 if self._is_outarmed() else 0

    def _is_pressing(self, threat: Threat) -> bool:
        """Any city counts, as the units that die with it would have defended the capital."""
        if threat.siege.city == self.capital:
            return threat.strike.turns < _WARNING or threat.margin > 2
        return threat.margin > 2 + threat.strike.turns

    def _is_outarmed(self) -> bool:
        """Whether a rival is raising a force that could take its cities, wherever that is now."""
        state = self.state
        for rival in state.rivals(self.seat) if self.plan.defends else ():
            other = state.players[rival]
            armies = figures_out(other, ARMY)
            if armies < 2 or len(other.units) < 5 or other.powers[hooks.NO_SIEGES]:
                continue
            siege = Siege(state, rival, self.seat, self.capital, arms(state, rival), self.arms)
            steps = min(distance(state, army, self.capital) for army in cells(other.armies))
            if steps <= 4 * travel_speed(other) and siege.margin(armies, recruits=2) > -4:
                return True
        return False
