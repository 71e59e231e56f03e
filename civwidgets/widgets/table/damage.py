"""Finds the parts of a picture that must be painted again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

import numpy as np

from civwidgets.draw.shapes import Circle, Icon, Shape, Text

Area = tuple[float, float, float, float]  # left, top, right, bottom

_BLUR = 1.5  # how far the smoothing of an edge may reach


class Damage:
    """It remembers one list of shapes, and where each lies."""

    def __init__(self) -> None:
        self._shapes: Sequence[Shape] = ()
        self._areas: dict[Shape, Area] = {}

    def since_last(self, shapes: Sequence[Shape]) -> list[Area]:
        """Take these shapes in place of the last. Gives areas that hold all that came or went."""
        if shapes is self._shapes:
            return []
        old, self._shapes = self._areas, shapes
        self._areas = new = {shape: old.get(shape) or _area(shape) for shape in shapes}
        if not old:
            return [_joined(list(new.values()))] if new else []
        changed = [old[it] for it in old.keys() - new.keys()]
        changed += [new[it] for it in new.keys() - old.keys()]
        return _merged(sorted(changed))

    def touching(self, areas: Sequence[Area]) -> list[Shape]:
        """The shapes that may show in any of the areas, in their order."""
        if not self._shapes:
            return []
        own = np.array([self._areas[shape] for shape in self._shapes])[:, None]
        theirs = np.array(areas)
        meets = (own[..., :2] < theirs[:, 2:]) & (own[..., 2:] > theirs[:, :2])
        return list(compress(self._shapes, np.any(np.all(meets, axis=2), axis=1)))


def _area(shape: Shape) -> Area:
    if isinstance(shape, Text):  # no letter is much wider than its type is high
        across, down = 0.6 * shape.style.width * len(shape.text), shape.style.width
        return shape.x - across, shape.y - down, shape.x + across, shape.y + down
    edge = shape.style.width / 2 + _BLUR
    if isinstance(shape, Circle | Icon):
        reach = edge + (shape.radius if isinstance(shape, Circle) else shape.size / 2)
        return shape.x - reach, shape.y - reach, shape.x + reach, shape.y + reach
    xs, ys = zip(*shape.points, strict=True)
    return min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge


def _joined(areas: Sequence[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _size(area: Area) -> float:
    return (area[2] - area[0]) * (area[3] - area[1])


def _merged(areas: Sequence[Area]) -> list[Area]:
    """Fewer areas that cover these. Two become one where that is no larger than both."""
    kept: list[Area] = []
    for area in areas:
        for at in reversed(range(max(len(kept) - 8, 0), len(kept))):
            both = _joined([kept[at], area])
            if _size(both) <= _size(kept[at]) + _size(area):
                kept[at] = both
                break
        else:
            kept.append(area)
    return kept
