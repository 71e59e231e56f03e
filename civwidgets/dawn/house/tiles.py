"""A pack's corrections to the map tiles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.house.pack import at, text
from civwidgets.core.text.names import join, one_of, slug
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.hexmap import Print
from civwidgets.dawn.model.text_map import read_space, write_space
from civwidgets.dawn.model.tiles import TileSet

# By place in a side's rows: the letter counts along the row, and the number is the row's.
SPACES = ("a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2", "a3", "b3")
Sides = dict[str, dict[str, Print]]


def read_sides(box: Box) -> Sides:
    """Each side's spaces by name."""
    return {
        side: dict(
            zip(
                SPACES,
                (read_space(box, it) for it in box.tiles.turned(side, 0).values()),
                strict=True,
            )
        )
        for side in box.tiles.sides
    }


def with_sides(tiles: TileSet, sides: Sides) -> TileSet:
    """The same tiles, and the same first game, with these spaces."""

    def rows(spaces: Mapping[str, Print]) -> str:
        return " / ".join(
            " ".join(write_space(spaces[name]) for name in SPACES if name[1] == row)
            for row in "123"
        )

    return replace(tiles, sides={side: rows(spaces) for side, spaces in sides.items()})


def _site(found: Print) -> str | None:
    return found.city_state or found.natural_wonder


def clear_site(sides: Sides, card: str) -> None:
    """Leave grassland where a city-state or a natural wonder was."""
    for spaces in sides.values():
        spaces |= {name: Print("grassland") for name, it in spaces.items() if _site(it) == card}


def correct(printed: Box, sides: Sides, tile: str, given: Mapping[str, Any]) -> None:
    """Print some spaces of one side anew."""
    side = one_of(slug(tile).replace("-", "").removeprefix("tile"), sides, "tile")
    for name, word in given.items():
        with at(name):
            space = one_of(name, SPACES, "space of a tile called")
            if (word := text(word)) == ".":
                raise CivError("A tile has no gaps. Write W for water.")
            found = read_space(printed, "=".join(map(str.strip, word.split("="))))
            if found.seat is not None:
                raise CivError("A tile's capital is nobody's yet. Write @ with no number.")
            if _site(found) and _site(found) not in printed.cards:
                raise CivError("Name it, as in C=seoul or N=pantanal.")
            sides[side][space] = found
    spaces, wanted = sides[side].values(), int(side[:-1] in printed.tiles.with_capital)
    if (capitals := sum(found.capital for found in spaces)) != wanted:
        raise CivError(f"It must have {'one' if wanted else 'no'} capital, not {capitals}.")
    for what in ("city_state", "natural_wonder"):
        if len(sites := [name for it in spaces if (name := getattr(it, what))]) > 1:
            raise CivError(f"It has {join(map(printed.title, sites))}, and has room for one.")


def check_pieces(sides: Sides, sites: Collection[str], printed: Box) -> None:
    """Each of the `sites` must be on one side, and no map may need a barbarian twice."""
    places: defaultdict[str, list[str]] = defaultdict(list)
    for side, spaces in sides.items():
        for found in spaces.values():
            places[_site(found) or found.barbarian or ""].append(side)
    del places[""]
    for name in sites:
        if name not in places:
            raise CivError(
                f"{printed.title(name)} is then on no tile. Give it a space, or `remove` it."
            )
    for name, found_on in places.items():
        is_site, where = name in printed.cards, join(side.upper() for side in found_on)
        if is_site and name not in sites:
            raise CivError(f"{printed.title(name)} is on {where}, but a pack has removed it.")
        back_to_back = (
            len(set(found_on)) == len(found_on) == 2 and len({it[:-1] for it in found_on}) == 1
        )
        if len(found_on) > 1 and (is_site or not back_to_back):
            what = printed.title(name) if is_site else f"Barbarian {name}"
            raise CivError(f"{what} is then on {where}, and there is only one.")
