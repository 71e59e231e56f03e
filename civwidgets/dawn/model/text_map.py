"""Reads and writes text maps. `docs/dawn-maps.md` describes the format."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from civwidgets.core.content.problem import Problem
from civwidgets.core.engine.grid import Cell
from civwidgets.core.errors import CivError
from civwidgets.core.text.map_rows import Line, check_indents, read_lines
from civwidgets.core.text.names import join, one_of, quote, slug
from civwidgets.core.text.text_map import check_size, on_line, seat_capitals

from .box import Box
from .components import BARBARIANS
from .hexmap import NATURAL, WATER, Axial, HexMap, Print, from_axial, hex_map

_TERRAINS = {"g": "grassland", "h": "hills", "f": "forest", "d": "desert", "m": "mountain"}
_TERRAINS |= {"w": WATER, "n": NATURAL, "c": "grassland"}
_RESOURCES = {"m": "marble", "q": "mercury", "o": "oil", "d": "diamond"}
_LETTERS = {terrain: letter for letter, terrain in reversed(_TERRAINS.items())}
_MARKS = {resource: mark for mark, resource in _RESOURCES.items()}

_SPACE = re.compile(r"([ghfdm])(?:([mqod])|!([a-i])|(@)([0-3])?)?|([nc])(?:=(.+))?|(w)")
_START = re.compile(r"(-?\d{1,4})\s*,\s*(-?\d{1,4})\s*\|(.*)")
_TILE = re.compile(r"tile\s*(\d+)\s*([ab])\s+(-?\d{1,4}) (-?\d{1,4})(?: ([0-5]))?")

_WHAT = {"n": "natural wonder", "c": "city-state"}
_UNNAMED = "?"


def read_space(box: Box, word: str) -> Print:
    """One word of a text map, such as `Gm` or `C=seoul`. A site may be left unnamed."""
    match = _SPACE.fullmatch(word.casefold())
    if not match:
        raise CivError(
            f"{quote(word)} is not a space. Write G, H, F, D, M, W, N or C, or . for a gap. "
            "The first five may carry one mark: m, q, o or d, !A to !I, or @."
        )
    land, resource, barbarian, capital, seat, site, name, water = match.groups()
    if site:
        name = (
            one_of(name, box.tiles.sites[site], _WHAT[site], box.vocabulary) if name else _UNNAMED
        )
        city_state, natural_wonder = (name, None) if site == "c" else (None, name)
        return Print(_TERRAINS[site], city_state=city_state, natural_wonder=natural_wonder)
    letter = barbarian.upper() if barbarian else None
    owner = int(seat) if seat else None
    return Print(_TERRAINS[land or water], _RESOURCES.get(resource), letter, bool(capital), owner)


def write_space(found: Print | None) -> str:
    """The word that `read_space` reads, or a dot for a gap."""
    if found is None:
        return "."
    if name := found.city_state or found.natural_wonder:
        return f"{'C' if found.city_state else 'N'}={name}"
    mark = _MARKS.get(found.resource or "", "") + (f"!{found.barbarian}" if found.barbarian else "")
    if found.capital:
        mark += "@" if found.seat is None else f"@{found.seat}"
    return _LETTERS[found.terrain].upper() + mark


def write_rows(board: HexMap) -> list[str]:
    """A line of words for each row, with no indent."""
    return list(_written(board))


@lru_cache(maxsize=16)  # most positions of a game share one map
def _written(board: HexMap) -> tuple[str, ...]:
    return tuple(" ".join(map(write_space, row)) for row in board.rows)


def read_rows(box: Box, rows: list[str]) -> HexMap:
    """The inverse of `write_rows`."""
    # While tiles are laid in a draft, the map's frame is one larger than a finished map.
    check_size(len(rows) - 1, max((len(row.split()) for row in rows), default=0) - 1)
    return hex_map(tuple(_row(box, row) for row in rows), box.components.difficulties)


def tile_prints(
    box: Box, side: str, centre: Axial, turns: int, seat: int | None
) -> dict[Axial, Print]:
    """The spaces of a tile laid on `centre`. Any capital on it is the seat's."""
    prints = {}
    for (q, r), word in box.tiles.turned(side, turns).items():
        found = read_space(box, word)
        prints[centre[0] + q, centre[1] + r] = found._replace(seat=seat) if found.capital else found
    return prints


@lru_cache(maxsize=16)
def first_game_map(box: Box, players: int) -> HexMap:
    """The map that the rulebook suggests for this many players, with their capitals seated."""
    seats = {side: seat for seat, side in enumerate(box.tiles.first_game_seats[players])}
    prints: dict[Axial, Print] = {}
    for side, centre, turns, fewest in box.tiles.first_game:
        if players >= fewest:
            laid = box.tiles.two_player_swaps.get(side, side) if players == 2 else side
            prints |= tile_prints(box, laid, centre, turns, seats.get(side))
    return from_axial(prints, box.components.difficulties)


def read_map(box: Box, text: str, players: int) -> HexMap:
    """A user's text map, with every capital, city-state and natural wonder given its name."""
    lines = read_lines(text, partial(_joined, box))
    placed = any("|" in line.text or line.text.startswith("tile") for line in lines)
    rows: list[tuple[Print | None, ...]] = []
    prints: dict[Axial, Print] = {}
    for line in lines:
        with on_line(line.number):
            if not placed:
                rows.append(_row(box, line.text))
                continue
            added = _placed(box, line.text)
            if twice := added.keys() & prints.keys():
                raise CivError("the space {},{} is already on the map.".format(*min(twice)))
            prints |= added
    if not prints and not any(map(any, rows)):
        raise CivError("The map has no spaces.")
    if placed:
        down, across = [r for _, r in prints], [q + r // 2 for q, r in prints]
        check_size(max(down) - min(down) + 1, max(across) - min(across) + 2)
        board = from_axial(prints, box.components.difficulties)
    else:
        check_size(len(rows), max(map(len, rows)))
        _check_indents(lines)
        board = hex_map(tuple(rows), box.components.difficulties)
    board = board.reprinted(
        _seats(board, players) | _names(box, board, "n") | _names(box, board, "c")
    )
    if problems := list(map_problems(box, board)):
        raise CivError(" ".join(problems))
    return board


def _joined(box: Box, line: str) -> str:
    """With `n = mt. everest` as one word, as blanks otherwise part one space from the next."""
    first, *rest = line.split("=")
    line = "=".join([first.rstrip(), *(part.strip() for part in rest)])
    names = [name for sites in box.tiles.sites.values() for name in sites]
    spaced = "|".join(name.replace("-", r"\.?\s+") for name in names)
    return re.sub(spaced, lambda match: slug(match[0]), line)


def _row(box: Box, line: str) -> tuple[Print | None, ...]:
    return tuple(None if word == "." else read_space(box, word) for word in line.split())


def _placed(box: Box, line: str) -> dict[Axial, Print]:
    if match := _START.fullmatch(line):
        q, r = int(match[1]), int(match[2])
        return {(q + n, r): found for n, found in enumerate(_row(box, match[3])) if found}
    if match := _TILE.fullmatch(line):
        side = one_of(match[1] + match[2], box.tiles.sides, "tile")
        return tile_prints(box, side, (int(match[3]), int(match[4])), int(match[5] or 0), None)
    raise CivError(
        "once one line gives its place, all must, as in `2,-1 | G H F` for a row or "
        "`tile 4A 2,4 1` for a tile with its centre and 0 to 5 turns."
    )


def _check_indents(lines: list[Line]) -> None:
    odd, even = ([it.indent for it in lines[n::2] if it.indent is not None] for n in (0, 1))
    if len(odd) > 1 and even and min(odd) > max(even):
        raise CivError(
            "The map is drawn with rows 1, 3, ... to the right, but it is rows 2, 4, ... that lie "
            "half a space to the right. Begin with a row that holds only a dot."
        )
    check_indents(lines, staggered=True)


def _seats(board: HexMap, players: int) -> dict[Cell, Print]:
    capitals = {cell: found for cell, found in board.prints.items() if found.capital}
    seats = seat_capitals({cell: found.seat for cell, found in capitals.items()}, players)
    return {cell: capitals[cell]._replace(seat=seat) for cell, seat in seats.items()}


def _names(box: Box, board: HexMap, letter: str) -> dict[Cell, Print]:
    """Unnamed sites take side A of the unused tokens, in reading order."""
    sites = board.city_states if letter == "c" else board.natural_wonders
    tokens = box.tiles.sites[letter]
    if len(sites) > (most := len(set(tokens.values()))):
        raise CivError(
            f"The map has {len(sites)} {_WHAT[letter]}s, but there are only {most} tokens."
        )
    taken = {tokens.get(name) for name in sites.values()}
    fronts = {tile: name for name, tile in reversed(tokens.items())}
    free = (name for name, tile in tokens.items() if fronts[tile] == name and tile not in taken)
    unnamed = [cell for cell, name in sites.items() if name == _UNNAMED]
    return {cell: read_space(box, f"{letter}={next(free)}") for cell in unnamed}


def map_problems(box: Box, board: HexMap) -> Iterator[Problem]:
    """Where a map asks for pieces that the box does not have."""
    for letter, sites in (("c", board.city_states), ("n", board.natural_wonders)):
        tokens, what = box.tiles.sites[letter], _WHAT[letter]
        needed: defaultdict[str | None, list[str]] = defaultdict(list)
        for cell, name in sites.items():
            needed[tokens.get(slug(name))].append(board.names[cell])
        if unnamed := needed.pop(None, None):
            yield Problem(f"A {what} on the map has no name.", unnamed)
        for tile, places in needed.items():
            if len(places) > 1:
                sides = join(name for name, number in tokens.items() if number == tile)
                text = f"The map needs one {what} token twice: {sides} are its two sides."
                yield Problem(text, places)
    icons: defaultdict[str | None, list[str]] = defaultdict(list)
    for cell, found in board.prints.items():
        icons[found.barbarian or found.resource].append(board.names[cell])
    for letter in BARBARIANS:
        if len(icons[letter]) > 1:
            yield Problem(f"The map has barbarian {letter} more than once.", icons[letter])
    most = box.components.resource_tokens
    for resource in _MARKS:
        if (number := len(icons[resource])) > most:
            text = f"The map has {number} {resource}, but there are only {most} tokens."
            yield Problem(text, icons[resource])
