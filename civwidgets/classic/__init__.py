"""The 2010 board game: one file for each topic of the rules, and `cards/` for what is on cards."""

import sys
from importlib import import_module

from civwidgets.core.registry import EXPANSIONS

# The decks must be full before any other file here is used.
from .packs import base as cards

for _expansion in EXPANSIONS["classic"]:
    import_module(_expansion)

# words.py reads the catalog once, on import, so it would lack the cards declared after that.
if f"{__name__}.words" in sys.modules:
    raise ImportError(f"{__name__}.words was imported before every card was declared.")

__all__ = ["cards"]
