"""All that a pack can correct on a card: what its kind prints, and then its effects' numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any

from civwidgets.classic.model.components import (
    ANARCHY,
    ANY,
    BASIC_UNITS,
    DESPOTISM,
    EACH,
    ERAS,
    RARE_RESOURCES,
    RESOURCES,
    UNIT_TYPES,
    WALLS,
)
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import Allowed, Level, ListOf, OneOf, Whole, YesNo
from civwidgets.core.house.values import Path, Value, changed

from .kinds import (
    Ability,
    Building,
    Civilization,
    Component,
    CultureEvent,
    FigureKind,
    GreatPerson,
    Landmark,
    Site,
    Tech,
    Unit,
    Wonder,
)
from .library import library
from .numbered import BY_HOOK, RESOURCE_COUNT, TOP_LEVEL, Number, NumberHook, Word

_COST = Value("cost", "Cost", Whole(1, 60), ("cost",))
_ERA = Value("era", "Era", OneOf("era", ERAS), ("era",))
_COPIES = Value("copies", "Copies", Whole(1, 12), ("copies",))
_ICONS = {"trade": 9, "production": 9, "culture": 9, "coins": 3, "combat": 20}  # the most of each
_SPENT = (*RESOURCES, *RARE_RESOURCES)


def values_of(card: Component) -> tuple[Value, ...]:
    """A name that comes again on one card gets `_2`. An effect that it has twice counts once."""
    found, seen = [], Counter[str]()
    for value in (*of_its_kind(card), *_in_effects(card)):
        seen[value.name] += 1
        if (nth := seen[value.name]) > 1:
            value = value._replace(name=f"{value.name}_{nth}", label=f"{value.label} ({nth})")
        found.append(value)
    return tuple(found)


def _field(name: str, label: str, allowed: Allowed) -> Value:
    return Value(name, label, allowed, (name,))


def of_its_kind(card: Component) -> Iterator[Value]:
    """What the card has in common with the others of its kind."""
    match card:
        case Civilization():
            yield _field("tech", "Starting tech", OneOf("tech"))
            yield _field("government", "Starting government", _governments(ANARCHY))
        case Tech() if card.level < library().levels[-1]:  # the top one wins, and does no more
            yield from _of_tech()
        case Building():
            yield from _of_building(card)
        case Wonder():
            yield _ERA
            yield _COST._replace(put=_put_cost)
            tech = OneOf("tech", optional=True)
            yield _field("discount_tech", "Cheaper with", tech)._replace(put=_put_discount_tech)
            lower = _field("discount_cost", "Cost with that tech", _COST.allowed)
            yield lower._replace(put=_put_discount_cost)
        case GreatPerson():
            yield _COPIES
        case Landmark(outpost=True):
            yield _field("defence", "Combat bonus to defend it", Whole(0, 20))
        case CultureEvent():
            yield from (_ERA, _COPIES)
            if card.pays:
                resources = ListOf(OneOf("resource", _SPENT), 1, len(_SPENT), distinct=True)
                yield _field("pays", "It can be spent as", resources)
        case Unit():
            yield from _of_unit(card)
        case FigureKind():
            yield from (_COST, _field("supply", "Figures for each player", Whole(1, 10)))
    if isinstance(card, Site):
        yield from _icons(card)


def _governments(*but: str, optional: bool = False) -> OneOf:
    return OneOf("government", [it for it in library().governments if it not in but], optional)


def _of_tech() -> Iterator[Value]:
    yield _field("level", "Level", Level(1, library().levels[-2]))
    yield _field("building", "Building that it unlocks", OneOf("building", optional=True))
    governments = _governments(ANARCHY, DESPOTISM, optional=True)
    yield _field("government", "Government that it unlocks", governments)
    for type in UNIT_TYPES:
        allowed = Whole(1, 4) if type in BASIC_UNITS else Whole(0, 1)
        label = f"{type.capitalize()} rank ({allowed.low} for no change)"
        put = partial(_put_rank, type, allowed.low)
        yield Value(f"{type}_rank", label, allowed, ("every_rank", type), put)


def _put_rank(type: str, lowest: int, card: Tech, rank: int) -> Tech:
    ranks = {**card.ranks, type: rank if rank > lowest else 0}
    return replace(card, ranks={it: ranks[it] for it in UNIT_TYPES if ranks.get(it)})


def _of_building(card: Building) -> Iterator[Value]:
    yield _COST
    if card.id != WALLS and not card.upgrades:  # an upgrade is the back of the same marker
        terrain = OneOf("terrain", tuple(TERRAINS), optional=True)
        yield _field("terrain", "Terrain (none for any land)", terrain)
        yield _field("limited", "Limited", YesNo())
        yield _field("supply", "Markers in the market", Whole(1, 30))


def _put_cost(card: Wonder, cost: int) -> Wonder:
    """Its tech never makes it dearer."""
    discount = card.discount and (card.discount[0], min(cost, card.discount[1]))
    return replace(card, cost=cost, discount=discount)


def _put_discount_tech(card: Wonder, tech: str | None) -> Wonder:
    return replace(card, discount=(tech, card.discount_cost) if tech else None)


def _put_discount_cost(card: Wonder, cost: int) -> Wonder:
    if cost > card.cost:
        raise CivError(f"It cannot be more than the cost without the tech, which is {card.cost}.")
    if not card.discount and cost < card.cost:
        raise CivError(f"No tech makes {card.name} cheaper. Name one as its discount_tech.")
    return replace(card, discount=card.discount and (card.discount[0], cost))


def _of_unit(card: Unit) -> Iterator[Value]:
    def by_rank(high: int) -> ListOf:
        return ListOf(Whole(1, high), len(card.names), len(card.names))

    yield _COPIES
    yield _field("strengths", "Strength by rank", by_rank(20))
    if card.healths:
        yield _field("healths", "Health by rank", by_rank(20))
    yield _field("costs", "Cost by rank, for its whole type", by_rank(60))
    others = OneOf("type of unit", [it for it in UNIT_TYPES if it != card.type], optional=True)
    yield _field("trumps", "What its whole type trumps", others)


def _icons(card: Site) -> Iterator[Value]:
    for icon in ["combat"] if card.id == WALLS else _ICONS:
        label = f"{icon.removesuffix('s').capitalize()} icons"
        yield Value(icon, label, Whole(0, _ICONS[icon]), ("icons", icon))
    if isinstance(card, Landmark) and card.outpost:
        resource = OneOf("resource", (*RESOURCES, ANY), optional=True)
        yield Value("resource", "Resource icon", resource, ("icons", "resource"))


def _in_effects(card: Component) -> Iterator[Value]:
    shared: dict[object, list[Value]] = {}
    for key, value in _inside(card, (), None):
        shared.setdefault(key, []).append(value)
    for first, *others in shared.values():
        paths = [value.path for value in (first, *others)]
        yield first._replace(put=partial(_put_in_each, paths)) if others else first


def _put_in_each(paths: list[Path], card: Component, new: object) -> Component:
    """The copies stay one object, so that they are still found to be one."""
    holder: Any = card
    for key in paths[0][:-1]:
        holder = holder[key] if isinstance(key, int) else getattr(holder, key)
    holder = changed(holder, paths[0][-1:], new)
    for path in paths:
        card = changed(card, path[:-1], holder)
    return card


def _inside(part: Any, path: Path, hook: object) -> Iterator[tuple[object, Value]]:
    """The named fields in a part of a card, each with a key that only its copies share."""
    if isinstance(part, Ability):
        yield from _price(part, path)
        yield from _inside(part.effect, (*path, "effect"), hook)
    elif is_dataclass(part):
        yield from _price(part, path)
        for it in fields(part):
            here, held = (*path, it.name), getattr(part, it.name)
            if what := it.metadata.get("named"):
                what = hook.number if what is BY_HOOK and isinstance(hook, NumberHook) else what
                yield from (((id(part), it.name), value) for value in _named(what, held, here))
            elif it.name == "hooks":
                for nth, (inner, effect) in enumerate(held):
                    yield from _inside(effect, (*here, nth, 1), inner)
            elif it.name == "does":
                for nth, phrase in enumerate(held):
                    yield from _inside(phrase, (*here, nth), None)
            elif is_dataclass(held):
                yield from _inside(held, here, hook)
    elif type(part) is int and isinstance(hook, NumberHook):
        yield from ((path, value) for value in _named(hook.number, part, path))


def _named(what: Number | Word, now: Any, path: Path) -> Iterator[Value]:
    """Its value, if the card prints it."""
    items = now if isinstance(now, tuple) else (now,)
    one: Whole | OneOf
    if isinstance(what, Word):
        one = OneOf(what.label.lower(), what.words)
        fits = all(it in what.words for it in items)
    else:
        one = (Level if what is TOP_LEVEL else Whole)(what.low, what.high)
        fits = all(it is not None and it >= what.low for it in items) and what is not BY_HOOK
    if fits and isinstance(now, tuple) and len(now) > 1:
        yield Value(what.name, what.label, ListOf(one, len(now), len(now)), path)
    elif fits:
        yield Value(what.name, what.label, one, (*path, 0) if isinstance(now, tuple) else path)


def _price(part: object, path: Path) -> Iterator[tuple[object, Value]]:
    """An ability's `cost` in resources."""
    if isinstance(cost := getattr(part, "cost", None), tuple):
        words = (*_SPENT, ANY, EACH) if cost[1] == EACH else (*_SPENT, ANY)
        for nth, what in ((1, Word("resource", "Resource", words)), (0, RESOURCE_COUNT)):
            here = (*path, "cost", nth)
            for value in _named(what, cost[nth], here):
                yield here, value._replace(put=None if nth else partial(_put_count, value))


def _put_count(count: Value, card: Component, number: int) -> Component:
    resource = count._replace(path=(*count.path[:-1], 1)).of(card)
    if resource == EACH and number != len(RESOURCES):
        raise CivError(f"One of each resource makes {len(RESOURCES)}. Change its resource too.")
    corrected: Component = changed(card, count.path, number)
    return corrected
