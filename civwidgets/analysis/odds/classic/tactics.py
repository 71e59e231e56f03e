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

_WORTH = 40  # the highest byte of a packed unit
_ENDING = 8  # the size from which a narrow search tries every play
_WIDE = 4  # how far above its depth it tries more than one
_REMEMBERED = 300_000  # positions, at about 300 bytes each


class Unit(NamedTuple):
    """`worth` is what it adds to the final total, and `life` the wounds that would kill it."""

    worth: int
    life: int
    strength: int
    type: int  # as one bit; 0 if it cannot be trumped
    trumps: int
    scarred: int  # 1 if wounds come off its worth

    def packed(self) -> int:
        """Quick to hash, and in order of worth."""
        return int.from_bytes(bytes(self))

    def hurt(self, wounds: int) -> int:
        """Packed, or 0 if it dies."""
        if wounds >= self.life:
            return 0
        worth = self.worth - wounds * self.scarred
        return self._replace(worth=worth, life=self.life - wounds).packed()


@lru_cache(maxsize=1 << 16)
def _clash(played: int, met: int) -> tuple[int, int, int]:
    """What an attack gains, and which of the two is left alone on the front, as 0 if not."""
    one, other = Unit(*played.to_bytes(6)), Unit(*met.to_bytes(6))

    def blow(by: Unit, at: Unit) -> int:
        return 0 if at.trumps & by.type and at.strength >= by.life else by.strength

    own, enemy = one.hurt(blow(other, one)), other.hurt(blow(one, other))
    gain = (own >> _WORTH) - one.worth + other.worth - (enemy >> _WORTH)
    return (gain, 0, 0) if own and enemy else (gain, own, enemy)


@lru_cache(maxsize=1 << 14)
def _choices(units: Units) -> tuple[tuple[int, Units], ...]:
    """Each different unit, with the rest."""
    return tuple({unit: units[:n] + units[n + 1 :] for n, unit in enumerate(units)}.items())


@lru_cache(maxsize=1 << 14)
def _with(units: Units, unit: int) -> Units:
    return tuple(sorted((*units, unit))) if unit else units


@lru_cache(maxsize=1 << 14)
def _plays(hand: Units, enemies: Units) -> tuple[tuple[int, Units, int, Units], ...]:
    """Each play's gain, the hand left, the unit left open, and the enemy's fronts. Best first."""
    plays = []
    for unit, rest in _choices(hand):
        plays.append((0, rest, unit, enemies))
        for enemy, others in _choices(enemies):
            gain, own, survivor = _clash(unit, enemy)
            plays.append((gain, rest, own, _with(others, survivor)))
    return tuple(sorted(plays, key=lambda play: (-play[0], play[2])))


def plays(fronts: Fronts) -> Iterator[tuple[int, Fronts]]:
    """What each play gains, and the position that the other side then faces."""
    hand, own, rival_hand, enemies = fronts
    for gain, rest, unit, left in _plays(hand, enemies):
        yield gain, (rival_hand, left, rest, _with(own, unit))


@lru_cache(maxsize=1 << 14)
def _best_gain(hand: Units, enemy: int) -> int:
    return max([0, *(_clash(unit, enemy)[0] for unit in hand)])


@lru_cache(maxsize=1 << 14)
def _most(kills: int, hand: Units, fronts: Units) -> int:
    """The most that a side can lose to so many attacks."""
    return sum([unit >> _WORTH for unit in sorted(hand + fronts, reverse=True)[:kills]])


def _promise(play: tuple[int, Fronts]) -> float:
    """A play's gain, less the best reply's, and a little for what each side keeps in hand."""
    gain, (rival_hand, enemies, hand, own) = play
    reply = max([0, *(_best_gain(rival_hand, unit) for unit in own)])
    threat = max([0, *(_best_gain(hand, enemy) for enemy in enemies)])
    return gain - reply + 0.5 * threat + 0.1 * sum([unit >> _WORTH for unit in hand])


def _size(fronts: Fronts) -> int:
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
        if len(self._bounds) > _REMEMBERED:
            self._bounds.clear()
        if _size(fronts) <= self._depth:
            return self._search(fronts, needed)
        self.exact = False
        return self._narrow(fronts, needed)

    def _narrow(self, fronts: Fronts, needed: int) -> bool:
        hand, own, rival_hand, enemies = fronts
        size = _size(fronts)
        if size <= _ENDING:
            return self._search(fronts, needed)
        if needed <= -_most(len(rival_hand), hand, own):
            return True
        if needed > _most(len(hand), rival_hand, enemies):
            return False
        if not hand:
            return not self._narrow((rival_hand, enemies, hand, own), 1 - needed)
        width = self._width if size <= self._depth + _WIDE else 1
        likeliest = nlargest(width, plays(fronts), key=_promise)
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
            -_most(len(rival_hand), hand, own),
            _most(len(hand), rival_hand, enemies),
        )
        if needed <= low or needed > high:
            return needed <= low
        for gain, rest, unit, left in _plays(hand, enemies):
            if not self._search((rival_hand, left, rest, _with(own, unit)), gain + 1 - needed):
                self._bounds[fronts] = needed, high
                return True
        self._bounds[fronts] = low, needed - 1
        return False
