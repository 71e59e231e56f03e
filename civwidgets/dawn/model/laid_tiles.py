"""Turning, replacing and lifting a tile that is on the map, inside an edit.

A state keeps only what is printed on each space, so a tile is told by its spaces.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import give_natural_wonder

from .box import Box
from .hexmap import Axial, HexMap, Print
from .state import State
from .text_map import tile_prints
from .tiles import shape
from .tiling import axial, cells_by_place, move_pieces, print_tile, reprint

TURNS = 6
_REPAINTED = 2  # the most spaces in which a tile may differ from the box's, and still be told


class Laid(NamedTuple):
    """A tile on the map."""

    side: str
    centre: Axial
    turns: int

    @property
    def places(self) -> list[Axial]:
        """In the order of its side's spaces, however it is turned."""
        return [
            (self.centre[0] + q, self.centre[1] + r) for q, r in shape(self.side[-1], self.turns)
        ]


@lru_cache(maxsize=8)
def _survey(box: Box, board: HexMap) -> Mapping[Cell, Laid]:
    printed = {axial(board, cell): it._replace(seat=None) for cell, it in board.prints.items()}
    faces = {side: [*tile_prints(box, side, (0, 0), 0, None).values()] for side in box.tiles.sides}
    centres = [axial(board, cell) for cell in cells(board.spaces & ~board.edge)]
    matches = []
    for letter in "ab":
        sides = {side: face for side, face in faces.items() if side.endswith(letter)}
        for outline in (Laid(letter, at, turns) for at in centres for turns in range(TURNS)):
            there = [printed.get(place) for place in outline.places]
            for side, face in sides.items() if all(there) else ():
                if (unlike := sum(map(tuple.__ne__, face, there))) <= _REPAINTED:
                    matches.append((unlike, outline._replace(side=side)))
    at, found = cells_by_place(board), dict[Cell, Laid]()
    for _, laid in sorted(matches):
        covered = [at[place] for place in laid.places]
        if found.keys().isdisjoint(covered):
            found |= dict.fromkeys(covered, laid)
    return found


def laid_at(state: State, cell: Cell) -> Laid | None:
    """The box's tile that has this space, if one has."""
    return _survey(state.box, state.map).get(cell)


def tile_on(state: State, cell: Cell) -> Laid:
    """The same, or a `CivError`."""
    if laid := laid_at(state, cell):
        return laid
    raise CivError(f"{state.map.names[cell]} is not on a whole tile of the box.")


def area_under(board: HexMap, places: Iterable[Axial]) -> Area:
    """The spaces that are at any of these places."""
    at = cells_by_place(board)
    return area_of(at[place] for place in places if place in at) & board.spaces


def in_the_way(board: HexMap, old: Laid, new: Laid) -> Area:
    """The spaces of other tiles that `new` would cover, in place of `old`."""
    return area_under(board, {*new.places} - {*old.places})


def pieces(state: State) -> Area:
    """The spaces with a city, token, caravan or wonder."""
    caravans = (cell for player in state.players for cell in player.caravans)
    return spaces.controlled(state) | area_of([*caravans, *state.wonders.values()])


def _cells_for(board: HexMap, old: Laid, new: Laid, start: int) -> tuple[list[Cell], list[Cell]]:
    """`start` is the way round from which the user counts `turns`."""
    at, name = cells_by_place(board), f"tile {new.side.upper()}"
    if covered := in_the_way(board, old, new):
        ways = (new._replace(turns=(start + n) % TURNS) for n in range(TURNS))
        fits = [str(n) for n, it in enumerate(ways) if it != old and not in_the_way(board, old, it)]
        hint = f"It fits with turns={join(fits, 'or')}." if fits else "It fits no other way."
        raise CivError(
            f"That way round, {name} would cover {join(board.named(covered))}. "
            f"{hint} To move its centre, take it off and lay it again."
        )
    if not at.keys() >= {*new.places}:
        raise CivError(f"That way round, {name} sticks out of the map's frame. Make room first.")
    return [at[place] for place in old.places], [at[place] for place in new.places]


def _move(state: State, moved: Mapping[Cell, Cell], prints: Mapping[Cell, Print]) -> None:
    board = state.map
    staying = {cell: cell for cell in board.prints}
    move_pieces(state, board.reprinted({**dict.fromkeys(moved), **prints}), {**staying, **moved})


def turn(state: State, laid: Laid, sixths: int, start: int) -> None:
    """Turn a tile with all that is on it, to so many sixths clockwise from the way `start`."""
    turned = laid._replace(turns=(start + sixths) % TURNS)
    moved = dict(zip(*_cells_for(state.map, laid, turned, start), strict=True))
    _move(state, moved, {to: state.map.prints[at] for at, to in moved.items()})


def replace(state: State, laid: Laid, side: str, turns: int) -> None:
    """The pieces stay, but for those on a tail that has moved and a capital on its icon."""
    if side == laid.side:
        turn(state, laid, turns, 0)
        return
    board = state.map
    old, new = _cells_for(board, laid, Laid(side, laid.centre, turns), 0)
    prints = dict(zip(new, tile_prints(state.box, side, (0, 0), turns, None).values(), strict=True))
    moved = {cell: cell for cell in old}
    moved |= zip(sorted({*old} - {*new}), sorted({*new} - {*old}), strict=True)
    capitals = area_of(cell for player in state.players for cell in cells(player.capital))
    was = next((c for c in old if board.prints[c].capital and capitals >> c & 1), None)
    icon = next((cell for cell in old if prints[moved[cell]].capital), None)
    if was is not None and icon is not None:
        moved[was], moved[icon] = moved[icon], moved[was]
    _take_off_tokens(state, old, prints.values())
    _move(state, moved, prints)
    _put_on_tokens(state, prints)


def lay(state: State, side: str, centre: Cell, turns: int) -> None:
    """Print a tile over whatever is there. A tile that is mostly under it goes altogether."""
    board = state.map
    covered = area_under(board, Laid(side, axial(board, centre), turns).places)
    for old, number in Counter(laid_at(state, cell) for cell in cells(covered)).items():
        if old and 2 * number > len(old.places):
            reprint(state, dict.fromkeys(cells(area_under(board, old.places) & ~covered)))
    print_tile(state, side, centre, turns)


def _take_off_tokens(state: State, old: list[Cell], coming: Iterable[Print]) -> None:
    """All that came with a tile goes with it, even a barbarian that has left it."""
    board = state.map
    camps = {board.prints[cell].barbarian for cell in old}
    gone = {board.prints[cell].city_state for cell in old} - {it.city_state for it in coming}
    state.barbarians = {it: at for it, at in state.barbarians.items() if it not in camps}
    state.resources = {at: kind for at, kind in state.resources.items() if at not in old}
    for cell in board.natural_wonders.keys() & old:
        give_natural_wonder(state, None, board.natural_wonders[cell])
    for player in state.players:
        player.diplomacy = tuple(held for held in player.diplomacy if held.card not in gone)


def _put_on_tokens(state: State, prints: Mapping[Cell, Print]) -> None:
    """Where a piece stands, the resource has been taken and the barbarian beaten."""
    taken = pieces(state)
    for cell, found in prints.items():
        if found.natural_wonder and (owner := state.owner(cell)) is not None:
            give_natural_wonder(state, owner, found.natural_wonder)
        if found.resource and not (spaces.controlled(state) >> cell & 1):
            state.resources = {**state.resources, cell: found.resource}
        if found.barbarian and not taken >> cell & 1:
            state.barbarians = {found.barbarian: cell, **state.barbarians}


def lift(state: State, laid: Laid) -> None:
    """Take a tile off the map. Of the players' pieces only a capital may go with it."""
    area = area_under(state.map, laid.places)
    capitals = area_of(cell for player in state.players for cell in cells(player.capital))
    if held := area & (pieces(state) & ~capitals | area_of(state.wonders.values())):
        raise CivError(f"Take the pieces off {join(state.map.named(held))} first.")
    _take_off_tokens(state, [*cells(area)], ())
    reprint(state, dict.fromkeys(cells(area)))
