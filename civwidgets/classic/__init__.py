"""The 2010 board game: one file for each topic of the rules, and `cards/` for what is on cards."""

from importlib import import_module

from ..core.registry import EXPANSIONS

# The decks must be full before any other file here is used.
from . import cards

for _expansion in EXPANSIONS["classic"]:
    import_module(_expansion)

__all__ = ["cards"]
