"""Paying for a resource ability with tokens, markers and gift cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations, product

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Cost
from civwidgets.classic.model.components import ANY, EACH, MARKERS, RARE_RESOURCES, RESOURCES
from civwidgets.classic.model.state import Player, minus, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.hooks import Swap
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import Words
from civwidgets.core.text.names import count, join

Swaps = tuple[Swap, ...]

RESOURCE_ABILITIES = Rule(
    "cards.resources",
    "Resource abilities",
    "Each ability that costs resources works once a turn. Pay with tokens, which return to the "
    "market; with huts and villages, which leave the game; or with a gift card. If the gift is "
    "cancelled the ability does nothing, and the rest of its cost stays spent.",
)


@cache
def _worth(box: Box, word: str) -> frozenset[str]:
    """The resources that this can stand for. A back can if any of its faces can."""
    if box.is_back(word):
        return frozenset().union(*(_worth(box, face) for face in box.piles[word]))
    if word in box.events:
        return frozenset([*box.events[word].pays, ANY] if box.events[word].pays else [])
    face = word.partition("-")[2] if box.backs.get(word) in MARKERS else word
    return frozenset([face, ANY] if face in RESOURCES + RARE_RESOURCES else [])


def wallet(player: Player) -> Words:
    """All that might pay or be played: tokens first, then markers, then cards."""
    return player.resources + player.markers + player.hand + player.face_down


def swaps(player: Player) -> Swaps:
    """Those that the player can still make this turn."""
    found = player.powers[hooks.SWAP]
    return tuple([s for c, s in found if not (s.once and c.id in player.used)]) if found else ()


def _needs(cost: Cost) -> Words:
    return RESOURCES if cost[1] == EACH else (cost[1],) * cost[0]


def _bills(cost: Cost, swaps: Swaps) -> list[Words]:
    """Each list of resources that would do, the printed one first."""
    needs, bills = _needs(cost), []
    for made in product(*([None, *(it for it in swaps if n in it.resources)] for n in needs)):
        if not any(swap and swap.once and made.count(swap) > 1 for swap in made):
            parts = ((ANY,) * it.number if it else (n,) for n, it in zip(needs, made, strict=True))
            bills.append(tuple(sorted(sum(parts, ()))))
    return list(unique(bills))


def _ways(box: Box, held: Words, bill: Words) -> list[Words]:
    able = [word for word in held if _worth(box, word).intersection(bill)]
    orders = set(permutations(bill))
    return [
        way
        for way in unique(combinations(able, len(bill)))
        if any(all(n in _worth(box, w) for w, n in zip(way, o, strict=True)) for o in orders)
    ]


def ways_to_cover(box: Box, held: Words, cost: Cost, swaps: Swaps = ()) -> list[Words]:
    """Each way to pay, in the order of the wallet. Those with no swap come first."""
    if not swaps and cost[1] != EACH:  # the usual case, which is asked all the time
        able = [word for word in held if cost[1] in _worth(box, word)]
        return [*unique(combinations(able, cost[0]))] if able else []
    ways: dict[Words, None] = {}
    for bill in _bills(cost, swaps):
        shorter = [set(way) for way in ways if len(way) < len(bill)]
        ways |= {w: None for w in _ways(box, held, bill) if not any(s <= set(w) for s in shorter)}
    return list(ways)


def can_cover_all(box: Box, held: Words, costs: Sequence[Cost]) -> bool:
    """Whether these would pay for all the abilities together, with no swap."""
    if not costs:
        return True
    ways = ways_to_cover(box, held, costs[0])
    return any(can_cover_all(box, minus(held, *way), costs[1:]) for way in ways)


def payments(box: Box, player: Player, cost: Cost) -> list[Words]:
    """Each way in which the player could pay now."""
    return ways_to_cover(box, wallet(player), cost, swaps(player))


def use_swap(box: Box, player: Player, cost: Cost, paid: Words) -> None:
    """If this payment needs a swap that works once a turn, use that up."""
    free = tuple([swap for swap in swaps(player) if not swap.once])
    for card, swap in player.powers[hooks.SWAP]:
        needed = swap.once and not set(_needs(cost)).isdisjoint(swap.resources)
        if needed and paid not in ways_to_cover(box, paid, cost, free):
            player.use_up(card.id)


def tidy(box: Box, player: Player, cost: Cost, typed: Words) -> Words:
    """Payment in any order, a marker by its resource alone, or none where the choice is plain."""
    ways = payments(box, player, cost)
    if not typed:
        plain = ways_to_cover(box, wallet(player), cost) if cost[1] != ANY else []
        return ways[0] if len(ways) == 1 or plain else ()
    for way in ways:
        if sorted(way) == sorted(typed):
            return way
    for way in ways:
        if sorted(word.rpartition("-")[2] for word in way) == sorted(typed):
            return way
    return typed


def in_words(cost: Cost) -> str:
    """Such as "1 silk" or "2 resources"."""
    number, resource = cost
    if resource == EACH:
        return join(RESOURCES)
    return count(
        number, *{ANY: ["resource"], "spy": ["spy", "spies"]}.get(resource, [resource] * 2)
    )


def refuse(name: str, cost: Cost, ways: list[Words]) -> Refusal:
    """For a payment that is not among the `ways`. It says what would do."""
    price = in_words(cost)
    if not ways:
        return RESOURCE_ABILITIES.refuse(f"{name} costs {price}, which you do not have.")
    held = join(unique(word for way in ways for word in way), "or")
    return RESOURCE_ABILITIES.refuse(f"{name} costs {price}. You can pay with {held}.")
