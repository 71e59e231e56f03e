"""A New Dawn (2017)."""

# The decks must be full before any other file here is used.
from .packs import base

__all__ = ["base"]
