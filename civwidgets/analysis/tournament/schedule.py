"""Who meets whom, and on which deal.

Everybody meets everybody equally often, and plays every deal equally often from each seat. A pair
plays only some of the deals, so that a large class needs few games and still sees many deals.
"""

from __future__ import annotations

from typing import NamedTuple


class Fixture(NamedTuple):
    """One game of the schedule."""

    deal: int
    seated: tuple[int, int]  # the bots, by their place in the list


class Schedule(NamedTuple):
    """In a cycle each pair plays one deal twice, with the seats swapped."""

    bots: int
    cycles: int

    @classmethod
    def of(cls, bots: int, games: int) -> Schedule:
        """The shortest in which each bot has at least so many games."""
        return cls(bots, -(-games // (2 * (bots - 1))))

    @property
    def games(self) -> int:
        """How many there are in all."""
        return self.cycles * self.bots * (self.bots - 1)

    def fixture(self, number: int) -> Fixture:
        """The game with this number. It is the same in a longer schedule."""
        meeting, swapped = divmod(number, 2)
        if self.bots % 2:
            # So that nobody sits out, all stand in a ring and meet those a distance to each side.
            deal, first = divmod(meeting, self.bots)
            second = (first + 1 + deal % (self.bots // 2)) % self.bots
        else:
            # The circle method: the last bot stays where it is, and the ring turns.
            ring = self.bots - 1
            deal, table = divmod(meeting, self.bots // 2)
            first, second = (deal + table) % ring, (deal - table) % ring if table else ring
        return Fixture(deal, (second, first) if swapped else (first, second))
