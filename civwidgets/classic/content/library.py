"""The packs that come with the game, found by their folders, and the boxes made of them."""

from __future__ import annotations

from contextlib import nullcontext
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules

from civwidgets.classic import packs
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote

from .box import Box, Library
from .pack import Pack


@cache
def library() -> Library:
    """Each folder of `packs/` lists its own as `PACKS`."""
    folders = (f"{packs.__name__}.{found.name}" for found in iter_modules(packs.__path__))
    shipped: list[Pack] = [pack for name in folders for pack in import_module(name).PACKS]
    return Library(sorted(shipped, key=lambda pack: not pack.required))


@lru_cache(maxsize=64)
def box_for(chosen: tuple[str, ...], house: tuple[Pack, ...] = ()) -> Box:
    """The box with these of the library's packs, and then any of a user's own."""
    shipped = library()
    for word in set(chosen) - shipped.optional.keys():
        raise CivError(f"there is no expansion or addition {quote(word)}")
    used = [pack for pack in shipped.packs if pack.required or pack.id in chosen]
    with house[-1].reading() if house else nullcontext():
        return Box([*used, *house], shipped)
