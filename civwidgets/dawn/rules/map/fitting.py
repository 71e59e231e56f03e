"""Where a tile fits on a map that is being built, and the holes that tiles enclose."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from civwidgets.core.engine.grid import Area
from civwidgets.dawn.model.hexmap import Axial, HexMap
from civwidgets.dawn.model.tiles import shape


def offset_of(board: HexMap, place: Axial) -> int:
    """What to add to a cell to go this far across and down."""
    return place[1] * board.stride + place[0]


def holes(board: HexMap) -> Area:
    """The gaps in the map from which no way leads out to the frame's rim."""
    gaps = board.frame & ~board.spaces
    outside = gaps & ~_inner(board)
    while (more := outside | board.touching(outside) & gaps) != outside:
        outside = more
    return gaps & ~outside


def _inner(board: HexMap) -> Area:
    """The frame without its rim."""
    inner = board.frame
    for offset in board.steps:
        inner &= _shift(board.frame, offset)
    return inner


def _shift(area: Area, offset: int) -> Area:
    """The cells from which `offset` leads into `area`."""
    return area >> offset if offset >= 0 else area << -offset


@dataclass(frozen=True)
class Spots:
    """For each of the six turns, the centres that pass the first, two and all three tests."""

    free: list[Area]
    touching: list[Area]
    legal: list[Area]
    overlapping: list[Area]  # those that are not free because a tile is there
    by_the_core: bool  # whether the legal ones touch the core itself


@lru_cache(maxsize=8)
def find_spots(board: HexMap, core: Area, beside_core: Area) -> dict[str, Spots]:
    """All tiles have one shape, so only the side matters."""
    free: dict[str, list[Area]] = {"a": [], "b": []}
    touching: dict[str, list[Area]] = {"a": [], "b": []}
    overlapping: dict[str, list[Area]] = {"a": [], "b": []}
    near: list[dict[str, list[Area]]] = [{"a": [], "b": []}, {"a": [], "b": []}]
    for letter in "ab":
        for turns in range(6):
            body = {offset_of(board, place) for place in shape(letter, turns)}
            rim = {offset + step for offset in body for step in board.steps} - body
            fits, overlaps = board.frame, 0
            for offset in body:
                fits &= _shift(board.frame & ~board.spaces, offset)
                overlaps |= _shift(board.spaces, offset)
            at_least = [fits, 0, 0, 0, 0]  # centres whose rim holds 0, 1, ... 4 spaces
            for offset in rim:
                there = _shift(board.spaces, offset)
                for n in (4, 3, 2, 1):
                    at_least[n] |= at_least[n - 1] & there
            free[letter].append(fits)
            overlapping[letter].append(overlaps)
            touching[letter].append(at_least[4])
            for ring, tiles in zip(near, (core, beside_core), strict=True):
                touches = 0
                for offset in rim:
                    touches |= _shift(tiles, offset)
                ring[letter].append(at_least[4] & touches)
    legal = next((ring for ring in near if any(ring["a"] + ring["b"])), touching)
    return {
        letter: Spots(
            free[letter], touching[letter], legal[letter], overlapping[letter], legal is near[0]
        )
        for letter in "ab"
    }
