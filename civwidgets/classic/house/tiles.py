"""A pack's corrections to map tiles, and the home tile of an added civilization."""

from __future__ import annotations

from collections.abc import Mapping

from civwidgets.classic.content.library import library
from civwidgets.classic.content.tiles import SIDE
from civwidgets.classic.model.square_map import WATER
from civwidgets.classic.model.text_map import read_square
from civwidgets.core.engine.grid import cell_name
from civwidgets.core.errors import CivError
from civwidgets.core.house.pack import at, text
from civwidgets.core.text.names import one_of, quote, several, slug

PLAIN_HOME = "G F M W / Fw G@ D Mi / M D F W / W Gs F D"  # for a civilization that brings none
ROWS = "rows"

_CAPITAL = "@"
_NAMES = [cell_name(column, row) for row in range(SIDE) for column in range(SIDE)]
_CENTRES = [row * SIDE + column for row in (1, 2) for column in (1, 2)]
_AROUND = [row * SIDE + column for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]
_FIRST_FIGURES = 3  # the most that a civilization places round its capital


def tile_called(name: object, faces: Mapping[str, str]) -> str:
    """By its id, or by any name that `cw.cards` gives it."""
    aliases = dict(library().peoples)
    for tile in faces:
        names = (f"{tile}-tile", f"tile-{tile}", f"{tile}-home-tile", f"{tile}-s-home-tile")
        aliases |= dict.fromkeys(names, tile)
    return one_of(name, faces, "tile", aliases)


def corrected_tile(face: str, given: Mapping[str, object], home: bool) -> str:
    """`given` has new words for some squares, or whole new `rows`."""
    words = face.replace("/", " ").split()
    for key in sorted(given, key=lambda key: slug(key) != ROWS):
        with at(key):
            if slug(key) == ROWS:
                words = _read_rows(given[key])
            else:
                _put(words, _square_called(key), _read_word(given[key]))
    return _checked(words, home)


def home_tile(given: object, faces: Mapping[str, str]) -> str:
    """A copy of another civilization's, or four rows."""
    if isinstance(given, str) and "/" not in given and len(given.split()) < SIDE * 2:
        homes = {tile: face for tile, face in faces.items() if _CAPITAL in face}
        return homes[tile_called(given, homes)]
    return _checked(_read_rows(given), home=True)


def _square_called(key: str) -> int:
    if (name := slug(key).replace("-", "")) not in _NAMES:
        raise CivError(
            f"There is no square {quote(key)}. A tile's go from {_NAMES[0]} at the top left to "
            f"{_NAMES[-1]}, or give all its {ROWS!r}."
        )
    return _NAMES.index(name)


def _put(words: list[str], square: int, word: str) -> None:
    """The usual square for the capital stays where it is, unless the new word takes it."""
    if _CAPITAL in word:
        words[:] = [other.replace(_CAPITAL, "") for other in words]
    elif _CAPITAL in words[square] and not read_square(word)[1]:
        word += _CAPITAL
    words[square] = word


def _read_word(given: object) -> str:
    word = "".join(text(given).split()).capitalize()
    try:
        mark = read_square(word)[1]
    except CivError:
        raise CivError(
            f"{quote(given)} is not a square. Write G, F, M, D or W, then perhaps one of w s n i "
            "* $, then perhaps h, v, r or @."
        ) from None
    if len(mark) > 1:
        raise CivError(f"A tile belongs to no seat, so write @ with no number, not {quote(given)}.")
    return word


def _read_rows(given: object) -> list[str]:
    lines = (
        given.replace("/", "\n").splitlines() if isinstance(given, str) else several(given, "It")
    )
    rows = [row for line in lines if (row := text(line).split())]
    if [*map(len, rows)] != [SIDE] * SIDE:
        raise CivError(f"A tile has {SIDE} rows of {SIDE} squares, as in {PLAIN_HOME!r}.")
    return [_read_word(word) for row in rows for word in row]


def _checked(words: list[str], home: bool) -> str:
    squares = [read_square(word) for word in words]
    land = {nth for nth, (printed, _) in enumerate(squares) if printed.terrain != WATER}
    marks = {nth: mark for nth, (_, mark) in enumerate(squares) if mark}
    if home:
        _check_home(land, marks)
    elif _CAPITAL in marks.values():
        raise CivError("Only a home tile has an @, the usual square for a capital.")
    for nth in sorted(marks.keys() - land):
        if marks[nth] != "r":
            raise CivError(f"{_NAMES[nth]} is water, which holds no hut or village.")
    return " / ".join(" ".join(words[row : row + SIDE]) for row in range(0, len(words), SIDE))


def _check_home(land: set[int], marks: Mapping[int, str]) -> None:
    if others := [nth for nth, mark in marks.items() if mark != _CAPITAL]:
        raise CivError(f"A home tile has no hut, village or relic, but {_NAMES[others[0]]} has.")
    sites = [nth for nth in _CENTRES if nth in land]
    if len(marks) != 1 or marks.keys() - sites:
        raise CivError(
            "A home tile has one @, the usual square for its capital. It must be on land, and on "
            "b2, c2, b3 or c3."
        )
    for site in sites:
        if sum(site + step in land for step in _AROUND) < _FIRST_FIGURES:
            raise CivError(
                f"A capital on {_NAMES[site]} would have fewer than {_FIRST_FIGURES} squares of "
                "land around it for its first figures."
            )
