"""A battle's fronts in small numbers, and how to play them with both hands face up.

A position is four sorted tuples of units: the hand and the open fronts of the side to play, and
then the other side's. A front with two units is settled, so it counts only in the lead.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

Units = tuple[int, ...]
Fronts = tuple[Units, Units, Units, Units]

WORTH = 48  # the highest byte of a packed unit
_ENDING = 8  # the size from which a narrow search tries every play
_WIDE = 4  # how far above its depth it tries more than one
REMEMBERED = 300_000  # positions, at about 300 bytes each


class Unit(NamedTuple):
    """`worth` is what it adds to the final total, and `life` the wounds that would kill it."""

    worth: int
    life: int
    strength: int
    type: int  # as one bit; 0 if it cannot be trumped
    trumps: int
    scarred: int  # 1 if wounds come off its worth
    healthy: int  # its life with no wounds; 0 if its side cannot heal, so that more units are alike

    @classmethod
    def of(cls, packed: int) -> Unit:
        """The reverse of `packed`."""
        return cls(*packed.to_bytes(len(cls._fields)))

    def packed(self) -> int:
        """Quick to hash, and in order of worth."""
        return int.from_bytes(bytes(self))

    def hurt(self, wounds: int) -> int:
        """Packed, or 0 if it dies. Negative wounds heal."""
        if wounds >= self.life:
            return 0
        worth = self.worth - wounds * self.scarred
        return self._replace(worth=worth, life=self.life - wounds).packed()


@lru_cache(maxsize=1 << 16)
def clash(played: int, met: int) -> tuple[int, int, int]:
    """What an attack gains, and the two units after it, with 0 for one that dies."""
    one, other = Unit.of(played), Unit.of(met)

    def blow(by: Unit, at: Unit) -> int:
        return 0 if at.trumps & by.type and at.strength >= by.life else by.strength

    own, enemy = one.hurt(blow(other, one)), other.hurt(blow(one, other))
    gain = (own >> WORTH) - one.worth + other.worth - (enemy >> WORTH)
    return gain, own, enemy


@lru_cache(maxsize=1 << 14)
def choices(units: Units) -> tuple[tuple[int, Units], ...]:
    """Each different unit, with the rest."""
    return tuple({unit: units[:n] + units[n + 1 :] for n, unit in enumerate(units)}.items())


@lru_cache(maxsize=1 << 14)
def with_unit(units: Units, unit: int) -> Units:
    """Sorted. A unit of 0 is none."""
    return tuple(sorted((*units, unit))) if unit else units


@lru_cache(maxsize=1 << 14)
def _plays(hand: Units, enemies: Units) -> tuple[tuple[int, Units, int, Units], ...]:
    """Each play's gain, the hand left, the unit left open, and the enemy's fronts. Best first."""
    plays = []
    for unit, rest in choices(hand):
        plays.append((0, rest, unit, enemies))
        for enemy, others in choices(enemies):
            gain, own, survivor = clash(unit, enemy)
            if own and survivor:
                own = survivor = 0
            plays.append((gain, rest, own, with_unit(others, survivor)))
    return tuple(sorted(plays, key=lambda play: (-play[0], play[2])))


def plays(fronts: Fronts) -> Iterator[tuple[int, Fronts]]:
    """What each play gains, and the position that the other side then faces."""
    hand, own, rival_hand, enemies = fronts
    for gain, rest, unit, left in _plays(hand, enemies):
        yield gain, (rival_hand, left, rest, with_unit(own, unit))


@lru_cache(maxsize=1 << 14)
def _best_gain(hand: Units, enemy: int) -> int:
    return max([0, *(clash(unit, enemy)[0] for unit in hand)])


@lru_cache(maxsize=1 << 14)
def most_lost(kills: int, hand: Units, fronts: Units) -> int:
    """The most that a side can lose to so many attacks."""
    return sum([unit >> WORTH for unit in sorted(hand + fronts, reverse=True)[:kills]])


@lru_cache(maxsize=1 << 15)
def _threats(hand: Units, targets: Units) -> tuple[int, int, int]:
    """What a hand could gain from the best target, from all that it has turns for, and from all."""
    gains = sorted([_best_gain(hand, target) for target in targets], reverse=True)
    return sum(gains[:1]), sum(gains[: len(hand)]), sum(gains)


@lru_cache(maxsize=1 << 15)
def _kept(hand: Units, rival_hand: Units) -> float:
    """What it is worth to have these units still to play."""
    mass = sum([0.33 * unit.worth + 0.17 * unit.strength for unit in map(Unit.of, hand)])
    return mass + 0.22 * _threats(hand, rival_hand)[2] - 0.55 * _threats(rival_hand, hand)[2]


def promise(play: tuple[int, Fronts]) -> float:
    """For ranking the plays of one turn. The weights are a fit to minimax in small battles."""
    gain, (rival_hand, enemies, hand, own) = play
    reply, replies, _ = _threats(rival_hand, own)
    threats = _threats(hand, enemies)[1]
    return gain - 0.17 * reply - 0.69 * replies + 0.62 * threats + _kept(hand, rival_hand)


def size_of(fronts: Fronts) -> int:
    """The units in hand, and half the open fronts, as more fronts give more plays."""
    hand, own, rival_hand, enemies = fronts
    return len(hand) + len(rival_hand) + min(len(own) + len(enemies), 2 * _ENDING) // 2


class Solver:
    """Minimax for a battle of up to `depth` units. A larger one tries `width` plays a turn.

    One play a turn is not enough: a side that opens by rule of thumb throws close battles away.
    """

    def __init__(self, depth: int, width: int) -> None:
        self._depth, self._width = depth, width
        self.exact = True  # until a battle is too large for minimax
        self._bounds: dict[Fronts, tuple[int, int]] = {}  # on what the side to play can gain

    def gains(self, fronts: Fronts, needed: int) -> bool:
        """Whether the side to play ends at least `needed` better off than if no blow fell."""
        if len(self._bounds) > REMEMBERED:
            self._bounds.clear()
        if size_of(fronts) <= self._depth:
            return self._search(fronts, needed)
        self.exact = False
        return self._narrow(fronts, needed)

    def _narrow(self, fronts: Fronts, needed: int) -> bool:
        hand, own, rival_hand, enemies = fronts
        size = size_of(fronts)
        if size <= _ENDING:
            return self._search(fronts, needed)
        if needed <= -most_lost(len(rival_hand), hand, own):
            return True
        if needed > most_lost(len(hand), rival_hand, enemies):
            return False
        if not hand:
            return not self._narrow((rival_hand, enemies, hand, own), 1 - needed)
        width = self._width if size <= self._depth + _WIDE else 1
        likeliest = nlargest(width, plays(fronts), key=promise)
        return any(not self._narrow(after, gain + 1 - needed) for gain, after in likeliest)

    def _search(self, fronts: Fronts, needed: int) -> bool:
        hand, own, rival_hand, enemies = fronts
        if not hand:
            if not rival_hand:
                return needed <= 0
            return not self._search((rival_hand, enemies, hand, own), 1 - needed)
        if not rival_hand and len(hand) == 1:
            return _plays(hand, enemies)[0][0] >= needed
        # Nobody has to attack, so a side loses no more than a unit to each enemy in hand.
        low, high = self._bounds.get(fronts) or (
            -most_lost(len(rival_hand), hand, own),
            most_lost(len(hand), rival_hand, enemies),
        )
        if needed <= low or needed > high:
            return needed <= low
        for gain, rest, unit, left in _plays(hand, enemies):
            if not self._search((rival_hand, left, rest, with_unit(own, unit)), gain + 1 - needed):
                self._bounds[fronts] = needed, high
                return True
        self._bounds[fronts] = low, needed - 1
        return False
