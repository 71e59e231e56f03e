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

_WHOLE_GAME = 12  # turns of work at the start, as the estimates count them

# For the opening, the middle and the end.
_WORTHS = {
    "progress on agendas": (0.12, 0.12, 0.12),
    "nearness to victory": (1.8, 1.8, 1.8),
    "progress on the hardest card": (0.03, 0.05, 0.08),
    "victory cards": (0.2, 0.2, 0.2),
    "every card marked": (1.5, 1.5, 1.5),
    "a turn in hand": (0.5, 0.55, 0.6),
    "the next move": (0.02, 0.02, 0.02),
    "cities": (0.2, 0.15, 0.08),
    "land": (0.025, 0.02, 0.01),
    "resources": (0.06, 0.05, 0.025),
    "world wonders": (0.25, 0.22, 0.2),
    "focus cards": (0.05, 0.04, 0.02),
    "military card": (0.055, 0.05, 0.035),
    "strong cards in high slots": (0.04, 0.035, 0.025),
    "trade and diplomacy": (0.05, 0.045, 0.03),
    "strong cities": (0.008, 0.007, 0.004),
    "safety from barbarians": (0.45, 0.5, 0.55),
    "attacks ready": (0.1, 0.1, 0.1),
    "attacks in prospect": (0.05, 0.05, 0.05),
    "safety from the next attack": (0.18, 0.2, 0.22),
    "safety in the long run": (0.1, 0.1, 0.1),
}


def lateness(seats: Sequence[Features]) -> float:
    """From 0 to 1, by the work that the leader has left."""
    return 1 + max(seat[PROGRESS] for seat in seats) / _WHOLE_GAME


def worths(seats: Sequence[Features]) -> dict[str, float]:
    """By feature and in their order, at the stage that these seats have reached."""
    shares = blend(lateness(seats))
    return {name: fsum(map(mul, shares, _WORTHS[name])) for name in seats[0]}
