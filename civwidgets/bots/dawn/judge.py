"""The search bot's evaluation: the greedy bot's, with more regard for agendas and rivals."""

from __future__ import annotations

from dataclasses import replace

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State

from .evaluation import EVALUATION

_SPITE = 0.5  # what a rival's loss is worth, in a game for two


class Judge:
    """Weighs the positions that may follow from `start`."""

    def __init__(self, start: State, seat: Seat) -> None:
        self.start, self.seat = start, seat
        # Looking ahead shows what growth is good for, so it needs less credit of its own.
        done = len(start.players[seat].claims) / max(1, len(start.victory_cards))
        self.own = EVALUATION.scaled(
            {
                "progress on agendas": 1.5 + 0.6 * done,
                "victory cards": 1.3,
                "danger from barbarians": 2,
                "danger from rivals": 2,
            }
        )
        self._rivals: dict[object, float] = {}

    def __call__(self, state: State) -> float:
        return self.own(state, self.seat) + self._harm(state)

    def reasons(self, before: State, after: State) -> list[tuple[str, float]]:
        """How much each term changed between two positions."""
        harm = self._harm(after) - self._harm(before)
        return [*self.own.reasons(before, after, self.seat), ("rivals' strength", harm)]

    def _harm(self, state: State) -> float:
        """Rivals are judged by what is left of their holdings, which seldom changes."""
        total, rivals = 0.0, state.rivals(self.seat)
        for seat in rivals:
            now = state.players[seat]
            key = seat, now.cities, now.tokens, now.wonders, now.natural_wonders
            if key not in self._rivals:
                left = self.start.copy()
                left.players[seat] = replace(
                    left.players[seat],
                    cities=now.cities,
                    tokens=now.tokens,
                    wonders=now.wonders,
                    natural_wonders=now.natural_wonders,
                )
                self._rivals[key] = EVALUATION(left, seat)
            total += self._rivals[key]
        return -_SPITE * total / len(rivals)
