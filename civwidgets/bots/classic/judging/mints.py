"""The techs that earn coin tokens, sorted by how they earn them."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.effects.buying import BuysCoin, CoinOnceATurn
from civwidgets.classic.rules import hooks


class Mints(NamedTuple):
    """Each is some techs' ids."""

    by_battle: tuple[str, ...]
    by_resources: tuple[str, ...]
    by_culture: tuple[str, ...]


@lru_cache(maxsize=64)
def mints_in(box: Box) -> Mints:
    """Those of a box, from what their cards do."""
    prices = {word: price for word, card in box.techs.items() if (price := card.phrase(BuysCoin))}
    return Mints(
        tuple(
            word
            for word, card in box.techs.items()
            if isinstance(dict(card.hooks).get(hooks.BATTLE_WON), CoinOnceATurn)
        ),
        tuple(word for word, price in prices.items() if price.resources),
        tuple(word for word, price in prices.items() if price.culture),
    )
