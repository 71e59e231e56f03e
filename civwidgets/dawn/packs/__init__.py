"""The base box and the editions, a folder for each. A folder's `PACK` is all that is seen of it."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules

from civwidgets.dawn.model.box import Pack


def installed_packs() -> list[Pack]:
    """The pack of each folder here, in order of name."""
    return [import_module(f"{__name__}.{found.name}").PACK for found in iter_modules(__path__)]
