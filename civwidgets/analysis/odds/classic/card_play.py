"""How to play a deal in which a side has abilities to use.

Wounds and healing come after the side's unit, and are shared out by rule of thumb. When to use
each ability is searched, like the plays.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import combinations
from random import Random
from typing import NamedTuple

from civwidgets.classic.model.state import minus

from .abilities import Effect, Kind, Kit, kit_with
from .tactics import (
    REMEMBERED,
    WORTH,
    Fronts,
    Solver,
    Unit,
    Units,
    choices,
    clash,
    most_lost,
    promise,
    size_of,
    with_unit,
)

SEARCHED = 9  # the size of a battle from which more than one turn is tried
_ENDING = 9, 2  # the depth and width of the plain search, once the last ability is used
_MOST_KILLS = 3  # that one volley is aimed to make

# Above `SEARCHED`, a turn is chosen by rule of thumb. One fixed rule would make the same mistake
# in every deal, so each deal has its own thrift with abilities, and its own whims.
_THRIFT = 0.9, 1.5  # what an ability is worth while it is kept, for each of its points
_WHIM = 3.0  # the most that chance adds to a turn's promise
_LIKELY = 3  # plays among which it chooses


class Force(NamedTuple):
    """One side. Its `fronts` can be attacked. Its `engaged` units face the rival's, in order."""

    hand: Units
    fronts: Units
    engaged: Units
    kit: Kit


class Position(NamedTuple):
    """`own` is to play, and wins if it gains `needed`. Its next unit has `edge` more strength."""

    own: Force
    rival: Force
    needed: int
    attacking: bool
    edge: int = 0
    played: bool = False  # whether only the rest of its turn is left

    @property
    def has_abilities(self) -> bool:
        """Whether either side has one left."""
        return not (self.own.kit.is_empty and self.rival.kit.is_empty)


Turn = tuple[int, Force, Force]  # what it gains, and the side that took it and its rival after it


class _Play(NamedTuple):
    gain: int
    hand: Units
    unit: int  # as it ends the clash; 0 if dead
    enemies: Units  # the fronts that it did not attack
    enemy: int | None  # the unit that it attacked, likewise


def _worth(units: Units) -> int:
    return sum([unit >> WORTH for unit in units])


@lru_cache(maxsize=1 << 14)
def _plays(hand: Units, enemies: Units, edge: int) -> tuple[_Play, ...]:
    found = []
    for card, rest in choices(hand):
        unit = Unit.of(card)
        more = 0 if unit.scarred else edge  # only a unit with no health of its own bears more
        stronger = unit._replace(
            worth=unit.worth + more,
            life=unit.life + more,
            strength=unit.strength + edge,
            healthy=unit.healthy and unit.healthy + more,
        ).packed()
        found.append(_Play(more, rest, stronger, enemies, None))
        for enemy, others in choices(enemies):
            gain, own, survivor = clash(stronger, enemy)
            found.append(_Play(gain + more, rest, own, others, survivor))
    return tuple(sorted(found, key=lambda play: (-play.gain, play.unit)))


@lru_cache(maxsize=1 << 14)
def _volley(wounds: int, units: Units) -> Units:
    """Each unit after it, or 0. It kills the most worth that it can, and then wounds the best."""
    life = [Unit.of(unit).life for unit in units]
    order = sorted(range(len(units)), key=units.__getitem__, reverse=True)
    weak = [n for n in order if life[n] <= wounds]
    groups = (group for size in range(_MOST_KILLS + 1) for group in combinations(weak, size))
    dead = max(
        (group for group in groups if sum([life[n] for n in group]) <= wounds),
        key=lambda group: sum([units[n] >> WORTH for n in group]),
    )
    after = list(units)
    for n in (*dead, *minus(tuple(order), *dead)):
        if dealt := min(wounds, life[n]):
            after[n] = Unit.of(units[n]).hurt(dealt)
            wounds -= dealt
    return tuple(after)


@lru_cache(maxsize=1 << 14)
def _healed(wounds: int, fronts: Units, engaged: Units) -> tuple[int, Units, Units]:
    """The gain, and the units. The best of those that can be attacked come first."""
    units = []
    for unit in map(Unit.of, (*reversed(fronts), *engaged)):
        mended = min(wounds, unit.healthy - unit.life)
        wounds -= mended
        units.append(unit.hurt(-mended))
    gain = _worth(tuple(units)) - _worth(fronts + engaged)
    return gain, tuple(sorted(units[: len(fronts)])), tuple(units[len(fronts) :])


def _wound(wounds: int, own: Force, rival: Force) -> Turn:
    before = rival.engaged + rival.fronts
    after = _volley(wounds, before)
    gain, kills = _worth(before) - _worth(after), after.count(0)
    engaged, fronts = after[: len(rival.engaged)], after[len(rival.engaged) :]
    if 0 in engaged:  # the unit that faced it can be attacked again
        pairs = list(zip(own.engaged, engaged, strict=True))
        freed = [unit for unit, enemy in pairs if not enemy]
        still = tuple([unit for unit, enemy in pairs if enemy])
        own = Force(own.hand, tuple(sorted((*own.fronts, *freed))), still, own.kit)
    fronts, engaged = tuple(sorted(filter(None, fronts))), tuple(filter(None, engaged))
    rival = Force(rival.hand, fronts, engaged, rival.kit)
    if kills and rival.kit.revenge:
        lost, rival, own = _wound(kills * rival.kit.revenge, rival, own)
        gain -= lost
    return gain, own, rival


def _play(play: _Play, own: Force, rival: Force, kit: Kit) -> Turn:
    gain, hand, unit, enemies, enemy = play
    if unit and enemy:
        own = Force(hand, own.fronts, (*own.engaged, unit), kit)
        return gain, own, Force(rival.hand, enemies, (*rival.engaged, enemy), rival.kit)
    own = Force(hand, with_unit(own.fronts, unit), own.engaged, kit)
    rival = Force(rival.hand, with_unit(enemies, enemy or 0), rival.engaged, rival.kit)
    if not unit and kit.revenge:
        more, own, rival = _wound(kit.revenge, own, rival)
        gain += more
    if enemy == 0 and rival.kit.revenge:
        lost, rival, own = _wound(rival.kit.revenge, rival, own)
        gain -= lost
    return gain, own, rival


def _use(effect: Effect, left: Kit, own: Force, rival: Force) -> Turn | None:
    """None if it would change nothing."""
    if effect.kind is Kind.HEAL:
        gain, fronts, engaged = _healed(effect.amount, own.fronts, own.engaged)
        changed = (fronts, engaged) != (own.fronts, own.engaged)
        return (gain, Force(own.hand, fronts, engaged, left), rival) if changed else None
    own = Force(own.hand, own.fronts, own.engaged, left)
    if effect.kind is Kind.BONUS:
        return effect.amount, own, rival
    return _wound(effect.amount, own, rival) if rival.fronts or rival.engaged else None


def _endings(gain: int, own: Force, rival: Force) -> Iterator[Turn]:
    """The ways to end a turn once its unit is played. Abilities lapse with a side's last turn."""
    for effect, left in own.kit.after:
        used = _use(effect, left, own, rival)
        # Wounds that gain nothing yet can as well wait.
        if used and (used[0] > 0 or effect.kind is Kind.HEAL):
            yield from _endings(gain + used[0], used[1], used[2])
    if not own.hand:
        own = Force((), own.fronts, own.engaged, kit_with((), own.kit.revenge))
    yield gain, own, rival


def _turns(own: Force, rival: Force, edge: int, most: int | None = None) -> Iterator[Turn]:
    """With `most`, only so many of the likeliest plays for each way to begin the turn."""
    starts, fronts = [(edge, own.kit)], (own.hand, own.fronts, rival.hand, rival.fronts)
    for effect, left in own.kit.before:
        if effect.kind is Kind.WAIT:
            yield from _endings(0, own._replace(kit=left), rival)
        else:
            starts.insert(int(len(own.hand) > 1), (effect.amount, left))
    for more, kit in starts:
        if most:
            plays = _likeliest(fronts, more, _heals(rival))[:most]
        else:
            plays = _plays(own.hand, rival.fronts, more)
        for play in plays:
            yield from _endings(*_play(play, own, rival, kit))


@lru_cache(maxsize=1 << 14)
def _likeliest(fronts: Fronts, edge: int, rival_heals: int) -> tuple[_Play, ...]:
    hand, own, rival_hand, enemies = fronts

    def score(play: _Play) -> float:
        gain, rest, unit, others, enemy = play
        if unit and enemy:
            unit = enemy = 0
        left = _once_healed(rival_heals, with_unit(others, enemy or 0))
        return promise((gain, (rival_hand, left, rest, with_unit(own, unit))))

    return tuple(sorted(_plays(hand, enemies, edge), key=score, reverse=True))


def _once_healed(wounds: int, fronts: Units) -> Units:
    """To soften up a unit is no use if its side will heal it."""
    return _healed(wounds, fronts, ())[1] if wounds else fronts


def _heals(force: Force) -> int:
    return force.kit.heals if force.hand else 0


def _promise(turn: Turn, thrift: float = 1.1) -> float:
    gain, own, rival = turn
    after = rival.hand, _once_healed(_heals(rival), rival.fronts), own.hand, own.fronts
    return promise((gain, after)) + thrift * own.kit.points


class CardSolver:
    """Plays the deals of one battle, and hands each that has no ability to `plain`."""

    def __init__(self, plain: Solver, thorough: bool, rng: Random) -> None:
        self._plain, self._ending, self._rng = plain, Solver(*_ENDING), rng
        self._every_turn, self._width = (5, 3) if thorough else (4, 2)
        self._bounds: dict[tuple[Force, Force], tuple[int, int]] = {}
        self._whims = Random(0)
        self._thrift, self._seed = 0.0, 0
        self._solver = plain

    def attacker_wins(self, position: Position) -> bool:
        """In a new deal."""
        if position.has_abilities:
            self._thrift, self._seed = self._rng.uniform(*_THRIFT), self._rng.getrandbits(32)
        return self.wins_again(position, 0)

    def wins_again(self, position: Position, handicap: int) -> bool:
        """The last deal in the same style, with so many points off the attacker's total."""
        own, rival, needed, attacking, edge, played = position
        needed += handicap if attacking else -handicap
        self._solver = self._plain
        if position.has_abilities:
            self._solver = self._ending
            self._whims.seed(self._seed)
        if not (played or edge):
            return self._gains(own, rival, needed) == attacking
        turns = _endings(0, own, rival) if played else _turns(own, rival, edge)
        return self._any_gains(turns, needed) == attacking

    def _any_gains(self, turns: Iterable[Turn], needed: int) -> bool:
        return any(not self._gains(rival, own, gain + 1 - needed) for gain, own, rival in turns)

    def _gains(self, own: Force, rival: Force, needed: int) -> bool:
        fronts = own.hand, own.fronts, rival.hand, rival.fronts
        if own.kit.is_empty and rival.kit.is_empty:
            return self._solver.gains(fronts, needed)
        if not own.hand:
            if rival.hand:
                return not self._gains(rival, own, 1 - needed)
            return _last_word(own, rival) - _last_word(rival, own) >= needed
        low, high = self._bounds.get((own, rival)) or (-_reach(rival, own), _reach(own, rival))
        if needed <= low or needed > high:
            return needed <= low
        size, turns = size_of(fronts), _turns(own, rival, 0)
        if size > SEARCHED:
            turn = max(_turns(own, rival, 0, _LIKELY), key=self._fancy)
            return self._any_gains([turn], needed)
        if size > self._every_turn:
            turns = iter(nlargest(self._width, _turns(own, rival, 0, self._width), key=_promise))
        gains = self._any_gains(turns, needed)
        if len(self._bounds) > REMEMBERED:
            self._bounds.clear()
        self._bounds[own, rival] = (needed, high) if gains else (low, needed - 1)
        return gains

    def _fancy(self, turn: Turn) -> float:
        return _promise(turn, self._thrift) + _WHIM * self._whims.random()


def _last_word(own: Force, rival: Force) -> int:
    """What a side that drew no units gains in the last turn, which is its only one."""
    return max([gain for gain, _, _ in _endings(0, own, rival)])


def _reach(own: Force, rival: Force) -> int:
    """More than a side can gain."""
    if own.kit.after or own.kit.revenge:
        lost = _worth(rival.hand + rival.fronts + rival.engaged)
    else:
        lost = most_lost(len(own.hand), rival.hand, rival.fronts)
    mended = sum([Unit.of(it).healthy for it in own.fronts + own.engaged]) if own.kit.heals else 0
    return lost + own.kit.points + mended
