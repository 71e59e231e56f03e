"""The 42 cards of the great person deck, by type."""

from . import artists, builders, generals, humanitarians, industrialists, scientists

CARDS = (
    *artists.CARDS,
    *builders.CARDS,
    *generals.CARDS,
    *humanitarians.CARDS,
    *industrialists.CARDS,
    *scientists.CARDS,
)
