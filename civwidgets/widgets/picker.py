"""Turns clicks into a move. It marks each legal move's next word that can be pointed at."""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence
from itertools import permutations

from ..core.actions import Action, Words


class Picker:
    def __init__(
        self, legal: Sequence[Action], pointable: Container[str], unordered: Collection[str] = ()
    ) -> None:
        self.picked: Words = ()
        self._paths: list[tuple[Words, Action]] = []
        for action in legal:
            path = tuple([word for word in action.words[1:] if word in pointable])
            orders = permutations(path) if action.verb in unordered else [path]
            self._paths += [(order, action) for order in orders]

    def _following(self, picked: Words) -> list[tuple[Words, Action]]:
        size = len(picked)
        return [(path[size:], action) for path, action in self._paths if path[:size] == picked]

    @property
    def marks(self) -> list[str]:
        """The cells and cards to click next."""
        return list(dict.fromkeys(rest[0] for rest, _ in self._following(self.picked) if rest))

    @property
    def buttons(self) -> list[Action]:
        """The moves that match the clicks so far and have nothing more to point at."""
        return list(dict.fromkeys(move for rest, move in self._following(self.picked) if not rest))

    def click(self, word: str) -> Action | bool:
        """The move, if only one is left. Otherwise whether the click meant anything."""
        if word in self.picked and word not in self.marks:
            self.picked = self.picked[: self.picked.index(word)]
            return True
        # A click that does not go on from the last ones may start again.
        for picked in ((*self.picked, word), (word,)):
            left = {action for _, action in self._following(picked)}
            if len(left) == 1 and (len(picked) > 1 or not self.picked):
                self.picked = ()
                return left.pop()
            if left:
                self.picked = picked
                return True
        return False
