"""The games from which the win chance is learned."""

from __future__ import annotations

from random import Random
from typing import Any

from civwidgets.dawn.model.box import STANDARD
from civwidgets.dawn.packs import installed_packs

from .ideas import IDEAS

_SIMPLE = ("greedy", *IDEAS)


def training_table(rng: Random) -> tuple[dict[str, Any], list[str]]:
    """Nearly half are two greedy bots. The rest vary the bots, the players and the options."""
    kind = rng.random()
    if kind < 0.45:
        return {}, ["greedy", "greedy"]
    editions = [pack.id for pack in installed_packs() if pack.is_edition]
    options = {
        "map": rng.choice(["first", "first", "random"]),
        "edition": rng.choice([STANDARD, STANDARD, STANDARD, *editions]),
        "epic": rng.random() < 0.1,
    }
    players = rng.choice([2, 2, 2, 2, 2, 2, 3, 4])
    bots = [rng.choice(_SIMPLE) for _ in range(players)]
    if kind > 0.65:
        for seat in rng.sample(range(players), rng.choice([1, 2, 2])):
            bots[seat] = "search level 2"
    return options, bots
