"""Paying for a resource ability with tokens, markers and gift cards."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from ..core.actions import Words
from ..core.names import count, join
from ..core.rules import Refusal
from .book import rule
from .catalog import BACKS, EVENTS, PILES
from .components import ANY, MARKERS
from .state import Player, unique

Cost = tuple[int, str]

RESOURCE_ABILITIES = rule(
    "cards.resources",
    "Resource abilities",
    "Each ability that costs resources works once a turn. Pay with tokens, which return to the "
    "market; with huts and villages, which leave the game; or with a gift card. If the gift is "
    "cancelled the ability does nothing, and the rest of its cost stays spent.",
)


@cache
def _pays(word: str, resource: str) -> bool:
    """Whether this can stand for the resource. A back can if any of its faces can."""
    if word in PILES:
        return any(_pays(face, resource) for face in PILES[word])
    if word in EVENTS:
        return bool(EVENTS[word].pays) and resource in (ANY, *EVENTS[word].pays)
    return resource in (ANY, word.partition("-")[2] if BACKS.get(word) in MARKERS else word)


def wallet(player: Player) -> Words:
    """All that might pay: tokens first, then markers, then cards."""
    return player.resources + player.markers + player.hand


def payments(player: Player, cost: Cost) -> list[Words]:
    """Each way to pay, in the order of the wallet."""
    return ways_to_cover(wallet(player), cost)


def ways_to_cover(held: Words, cost: Cost) -> list[Words]:
    able = [word for word in held if _pays(word, cost[1])]
    return list(unique(combinations(able, cost[0])))


def might_cover(held: Words, cost: Cost | None) -> bool:
    return cost is None or sum([_pays(BACKS.get(w, w), cost[1]) for w in held]) >= cost[0]


def tidy(player: Player, cost: Cost, typed: Words) -> Words:
    """Payment in any order, a marker by its resource alone, or none where the choice is plain."""
    ways = payments(player, cost)
    if not typed:
        return ways[0] if len(ways) == 1 or (ways and cost[1] != ANY) else ()
    for way in ways:
        if sorted(way) == sorted(typed):
            return way
    for way in ways:
        if sorted(word.rpartition("-")[2] for word in way) == sorted(typed):
            return way
    return typed


def refuse(name: str, cost: Cost, ways: list[Words]) -> Refusal:
    price = count(cost[0], "resource") if cost[1] == ANY else f"{cost[0]} {cost[1]}"
    if not ways:
        return RESOURCE_ABILITIES.refuse(f"{name} costs {price}, which you do not have.")
    held = join(unique(word for way in ways for word in way), "or")
    return RESOURCE_ABILITIES.refuse(f"{name} costs {price}. You can pay with {held}.")
