"""What the search bot gives for each feature.

The learned weights say what goes with winning in the games of weaker bots. These say what is worth
a move. They are on the same scale, and as they are fixed, training does not change the bots.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from operator import mul

from civwidgets.bots.search.chances import Features, blend

from .standings import PROGRESS

_WHOLE_GAME = 16  # turns of work at the start, as the estimates count them

# For the opening, the middle and the end.
_WORTHS = {
    "progress on agendas": (0.06, 0.09, 0.12),
    "nearness to victory": (1.0, 1.3, 1.6),
    "progress on the hardest card": (0.02, 0.05, 0.15),
    "every card marked": (1.5, 1.5, 1.5),
    "a turn in hand": (0.35, 0.4, 0.5),
    "the next move": (0.08, 0.08, 0.08),
    "cities": (0.24, 0.19, 0.11),
    "land": (0.055, 0.045, 0.022),
    "wonders": (0.34, 0.26, 0.2),
    "focus cards": (0.09, 0.065, 0.033),
    "military card": (0.085, 0.055, 0.042),
    "strong cards in high slots": (0.08, 0.07, 0.05),
    "trade and resources": (0.08, 0.055, 0.028),
    "strong cities": (0.01, 0.009, 0.004),
    "safety from barbarians": (0.4, 0.45, 0.5),
    "attacks in prospect": (0.07, 0.08, 0.09),
    "safety from the next attack": (0.2, 0.2, 0.21),
    "safety in the long run": (0.12, 0.14, 0.14),
}


def lateness(seats: Sequence[Features]) -> float:
    """From 0 to 1, by the work that the leader has left."""
    return 1 + max(seat[PROGRESS] for seat in seats) / _WHOLE_GAME


def worths(seats: Sequence[Features]) -> dict[str, float]:
    """By feature and in their order, at the stage that these seats have reached."""
    shares = blend(lateness(seats))
    return {name: fsum(map(mul, shares, _WORTHS[name])) for name in seats[0]}
