"""A box's numbers in words, for the rules in brief and for the rules that quote them."""

from __future__ import annotations

from itertools import groupby

from civwidgets.classic.model.components import (
    BASIC_UNITS,
    MILITARY_CARDS,
    NUMERALS,
    UNIT_TYPES,
    ordinal,
)
from civwidgets.core.text.names import join

from .box import Box
from .kinds import Tech


def nth(number: int) -> str:
    """Such as "21st"."""
    ending = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def last_city(box: Box) -> str:
    """The one that ends a learning game, such as "a third city"."""
    return f"a {ordinal(box.numbers.cities_to_end_learning)} city"


def winning_tech(box: Box) -> str:
    """Its name, or "a level IV tech" where there are several."""
    top = [tech.name for tech in box.techs.values() if tech.level == box.levels[-1]]
    return top[0] if len(top) == 1 else f"a level {NUMERALS[box.levels[-1]]} tech"


def research_costs(box: Box) -> str:
    """Such as "6, 11 or 16"."""
    return join(box.numbers.research_costs, "or")


def stretches(box: Box) -> list[tuple[int, int, int]]:
    """Each run of culture spaces at one price: its last space, its culture and its trade."""
    spaces = enumerate(box.numbers.culture_track, 1)
    runs = groupby(spaces, lambda it: (it[1].culture, it[1].trade))
    return [([*run][-1][0], *price) for price, run in runs]


def most_cities(box: Box) -> str:
    """Such as "2 cities, or 3 with Irrigation"."""
    usual = box.numbers.city_limit
    more = [
        f"{most} with {card.name}"
        for card in box.cards.values()
        if isinstance(card, Tech) and (most := card.values.get("city_limit", 0)) > usual
    ]
    return ", or ".join([f"{usual} {'city' if usual == 1 else 'cities'}", *more])


def costs_of(box: Box, type: str) -> tuple[int, ...]:
    """A type of unit's, by rank. Of a library's two decks, it is the one that a pack corrected."""
    decks = (unit.costs for unit in box.units.values() if unit.type == type)
    usual = MILITARY_CARDS[type].costs
    return next((costs for costs in decks if costs != usual), usual)


def unit_costs(box: Box) -> str:
    """Such as "5, 7, 9 or 11", and each type's own where they differ."""
    ranked = {type: join(costs_of(box, type), "or") for type in BASIC_UNITS}
    if len({*ranked.values()}) == 1:
        return next(iter(ranked.values()))
    return join(f"{costs} for {type}" for type, costs in ranked.items())


def trumps(box: Box) -> dict[str, str | None]:
    """What each type of unit trumps. Of two sets of units, one that was corrected is told of."""
    printed = {it: MILITARY_CARDS[it].trumps for it in ("infantry", "mounted", *UNIT_TYPES)}
    units = box.units.values()
    return printed | {it.type: it.trumps for it in units if it.trumps != printed[it.type]}
