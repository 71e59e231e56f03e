"""A user's pack, checked for its outline. Its game checks the names and the values in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import find, names_in, quote, several, shorten
from civwidgets.core.text.notation import one_line

MAX_NAME = 60
MAX_TEXT = 600
MAX_ADDED = 30
_SHOWN_SOURCE = 300


class HousePack(NamedTuple):
    """`docs/packs.md` describes each part."""

    name: str
    about: str = ""
    game: str = ""
    numbers: Mapping[str, Any] = {}
    cards: Mapping[str, Mapping[str, Any]] = {}
    tiles: Mapping[str, Mapping[str, Any]] = {}
    remove: tuple[str, ...] = ()
    add: tuple[Mapping[str, Any], ...] = ()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Put the pack's name, and the place from any `at`, ahead of whatever is found wrong."""
        with reading(f"The pack {quote(self.name)}"):
            yield


class _PlacedError(CivError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(cause)
        self.place = place


@contextmanager
def at(*keys: str | int) -> Iterator[None]:
    """Note the place in a pack that is being read. Blocks nest, as in `cards.temple.cost`."""
    try:
        yield
    except CivError as error:
        here = "".join(f"[{key}]" if isinstance(key, int) else f".{_shown(key)}" for key in keys)
        raise _PlacedError(here + getattr(error, "place", ""), str(error)) from None


def _shown(key: str) -> str:
    return key[:MAX_NAME] if key.isprintable() else quote(key)


@contextmanager
def reading(source: str) -> Iterator[None]:
    """Put the `source`, and the place from any `at`, ahead of whatever is found wrong."""
    try:
        yield
    except CivError as error:
        place = f", at {error.place.removeprefix('.')}" if isinstance(error, _PlacedError) else ""
        raise CivError(f"{shorten(source, _SHOWN_SOURCE)}{place}: {error}") from None


def source_of(data: Mapping[str, Any], unnamed: str) -> str:
    """What messages call a pack that has not been checked yet."""
    name = data.get("name")
    return f"The pack {quote(name)}" if isinstance(name, str) and name else unnamed


def text(given: object, most: int = MAX_TEXT) -> str:
    """A user's text on one line."""
    if not isinstance(given, str):
        raise CivError(f"It must be a text, not {quote(given)}.")
    if len(given) > most:
        raise CivError(f"It is longer than {most} characters.")
    return one_line(given)


def table(given: object) -> Mapping[str, Any]:
    """A dict, or a table of TOML."""
    if not isinstance(given, Mapping):
        raise CivError(f"It must be a table of names and values, not {quote(given)}.")
    return given


def _tables(given: object) -> dict[str, Mapping[str, Any]]:
    found = {}
    for name, inner in table(given).items():
        with at(name):
            found[name] = table(inner)
    return found


def _names(given: object) -> tuple[str, ...]:
    return tuple(text(name, MAX_NAME) for name in names_in(given, "It"))


def _added(given: object) -> tuple[Mapping[str, Any], ...]:
    items, found = [given] if isinstance(given, Mapping) else several(given, "It"), []
    if len(items) > MAX_ADDED:
        raise CivError(f"A pack can add at most {MAX_ADDED} cards.")
    for number, item in enumerate(items):
        with at(number):
            found.append(table(item))
    return tuple(found)


_PARTS: Mapping[str, Any] = {
    "name": lambda given: text(given, MAX_NAME),
    "about": text,
    "game": text,
    "numbers": table,
    "cards": _tables,
    "tiles": _tables,
    "remove": _names,
    "add": _added,
}


def outline(data: Mapping[str, Any]) -> HousePack:
    """The pack that plain data describes."""
    if str(data.get("format")).startswith("civwidgets"):
        raise CivError("It is a save or a file of lessons, not a pack.")
    parts = {}
    for key, given in data.items():
        part = find(key, {name: name for name in _PARTS}, "part of a pack")
        with at(key):
            parts[part] = _PARTS[part](given)
    pack = HousePack(**{**parts, "name": parts.get("name") or "House rules"})
    _check_nothing_strayed(pack)
    return pack


def _check_nothing_strayed(pack: HousePack) -> None:
    """TOML puts a line in the table above it, however far below that it is written."""
    tables: list[tuple[tuple[str | int, ...], Mapping[str, Any]]] = [
        (("numbers",), pack.numbers),
        *((("cards", name), values) for name, values in pack.cards.items()),
        *((("tiles", name), spaces) for name, spaces in pack.tiles.items()),
        *((("add", number), card) for number, card in enumerate(pack.add)),
    ]
    for place, inner in tables:
        for part in ("remove", "game"):
            if part in inner:
                with at(*place):
                    raise CivError(
                        f"{part!r} belongs at the top of the pack. In TOML, write it above the "
                        "first [table]."
                    )
