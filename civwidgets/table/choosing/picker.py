"""Turns clicks into a move. It marks each legal move's next word that can be pointed at."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Mapping
from itertools import permutations

from civwidgets.core.engine.actions import Action, Words


class Picker:
    def __init__(
        self,
        paths: Mapping[Action, Words],
        unordered: Collection[str] = (),
        min_clicks: Mapping[str, int] | None = None,
        shortcuts: Iterable[tuple[Words, Action]] = (),
        in_menu: Container[str] = (),
        under_way: Words = (),
    ) -> None:
        """`paths` has the clicks for each move. A verb in `min_clicks` needs all of them, and at
        least its number; with fewer, a button finishes the move.

        `shortcuts` are further paths, whose first clicks are not marked. A card that is `in_menu`
        can take the place of another that was picked there. While the pick is the piece that is
        `under_way`, the other first clicks stay marked.
        """
        self.picked: Words = ()
        self._min_clicks = min_clicks or {}
        self._shortcuts, self._in_menu = list(shortcuts), in_menu
        self._under_way = under_way
        self._paths = [
            (order, action)
            for action, path in paths.items()
            for order in (permutations(path) if action.verb in unordered else [path])
        ]

    def _following(self, picked: Words) -> list[tuple[Words, Action]]:
        size, paths = len(picked), self._paths + self._shortcuts if picked else self._paths
        return [(path[size:], action) for path, action in paths if path[:size] == picked]

    @property
    def is_under_way(self) -> bool:
        """Whether the pick is a piece that has set out."""
        return bool(self.picked) and self.picked == self._under_way

    def _marked(self) -> list[tuple[Words, Action]]:
        onward = [(rest, move) for rest, move in self._following(self.picked) if rest]
        if not self.is_under_way:
            return onward
        taken = {*self.picked, *(rest[0] for rest, _ in onward)}
        return onward + [(path, it) for path, it in self._paths if path and path[0] not in taken]

    @property
    def marks(self) -> list[str]:
        """The cells and cards to click next."""
        return list(dict.fromkeys(rest[0] for rest, _ in self._marked()))

    @property
    def following(self) -> dict[str, list[Action]]:
        """For each of the `marks`, the moves that would be left after a click on it."""
        found: dict[str, list[Action]] = {}
        for rest, action in self._marked():
            if action not in found.setdefault(rest[0], []):
                found[rest[0]].append(action)
        return found

    def leads_on(self, word: str) -> bool:
        """Whether another click can follow one on this mark, or on this last pick."""
        picked = self.picked if self.picked[-1:] == (word,) else (*self.picked, word)
        if self.is_under_way and not self._following(picked):
            picked = (word,)
        return any(rest for rest, _ in self._following(picked))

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
        tries = [(*self.picked, word), (word,)]
        if word in self._in_menu:
            tries += [(*self.picked[:kept], word) for kept in range(1, len(self.picked))]
        for picked in tries:
            left = {action: rest for rest, action in self._following(picked)}
            if len(left) == 1 and (len(picked) > 1 or not self.picked):
                ((action, rest),) = left.items()
                fewest = self._min_clicks.get(action.verb)
                if fewest is None or (len(picked) >= fewest and not rest):
                    self.picked = ()
                    return action
            if left:
                self.picked = picked
                return True
        return False
