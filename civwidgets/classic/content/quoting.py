"""What a wording can quote besides its card's values, and the styles in which it can.

It can quote any of the box's `Numbers`, and a phrase from `_PHRASES` such as `{price}`. A style
from `_STYLES` follows a colon, with its own words after bars: `{builds:up to|unlocked unit}`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from civwidgets.classic.model.components import (
    ANY,
    BASIC_UNITS,
    DESPOTISM,
    EACH,
    HUT,
    NUMERALS,
    RESOURCES,
    VILLAGE,
    WALLS,
    article,
    ordinal,
)
from civwidgets.core.house.wording import Wording
from civwidgets.core.text.names import capitalized, count, join

from .box import Box
from .kinds import Building, Civilization, Component, CultureEvent, Tech, Unit

_SPELT = ("no", "one", "two", "three", "four", "five")
_ARTICLED = ("republic", "democracy", "monarchy")  # a player is one of these, and under any other


def text_of(card: Component, box: Box) -> str:
    """A phrase may be empty, and leaves no gap."""
    return " ".join(_Styled().vformat(card.wording, (), _Quotes(card, box)).split())


class _Quotes(dict[str, Any]):
    def __init__(self, card: Component, box: Box) -> None:
        super().__init__(card.values if "{" in card.wording else {})
        self.card, self.box = card, box

    def __missing__(self, name: str) -> Any:
        if name in ("price", "price_2"):
            nth = name.removeprefix("price")
            return price((self[f"resource_count{nth}"], self[f"resource{nth}"]))
        if name in _PHRASES:
            return _PHRASES[name](self.card, self.box)
        return getattr(self.box.numbers, name)


def price(cost: tuple[int, str]) -> str:
    """Such as "silk", "2 spies" or "any 3 resources"."""
    number, resource = cost
    if resource == EACH:
        return join(RESOURCES)
    if resource == ANY:
        return f"any {number} resources" if number > 1 else "any resource"
    return f"{number} {resource.replace('spy', 'spies')}" if number > 1 else resource


def _one(resource: str) -> str:
    return "a spy" if resource == "spy" else resource


def _unlocks(card: Tech, box: Box) -> str:
    things = [box.governments[card.government].name] if card.government else []
    if card.building:
        things.append(("" if card.building == WALLS else "the ") + box.title(card.building))
    things += [
        f"the {box.title(it)}"
        for it, tech in box.unlocks.items()
        if tech == card.id and it != card.building
    ]
    things += [type for type in card.ranks if type not in BASIC_UNITS]
    sentences = [f"Unlocks {join(things)}."] if things else []
    for rank in sorted(set(card.ranks.values())):
        if types := [type for type in BASIC_UNITS if card.ranks.get(type) == rank]:
            sentences.append(f"{join(types).capitalize()} rank {rank}.")
    return " ".join(sentences)


def _regime(card: Civilization, box: Box) -> str:
    name = box.governments[card.government].name
    return f"as a {name}" if card.government in _ARTICLED else f"under {name}"


def _starts(card: Civilization, box: Box) -> str:
    return "" if card.government == DESPOTISM else f"You start {_regime(card, box)}."


def _needs(card: Building, box: Box) -> str:
    also = box.unlocks.get(card.id)
    if card.id in box.unlocks and also is None:
        return "Needs no tech."
    techs = [it.name for it in box.techs.values() if it.building == card.id or it.id == also]
    return f"Needs {join(techs, 'or')}." if techs else "No tech unlocks it."


def _where(card: Building, box: Box) -> str:
    limit = ", one limited building to a city" if card.limited else ""
    return f"On {card.terrain or 'any land'}{limit}"


def _by_rank(card: Unit, box: Box) -> str:
    healths = [f"/{health}" for health in card.healths] or [""] * len(card.names)
    ranks = zip(card.names, card.strengths, healths, card.costs, strict=True)
    return join(f"{name} {n}{health} (cost {cost})" for name, n, health, cost in ranks)


def _spent_as(card: CultureEvent, box: Box) -> str:
    return join(map(_one, sorted(card.pays)), "or")


def _extra(kind: str) -> Callable[[Component, Box], str]:
    """The figure that comes on top of a player's supply: "a seventh army"."""

    def phrase(card: Component, box: Box) -> str:
        nth = ordinal(box.figures[kind].supply + 1)
        return f"{article(nth)} {nth} {kind}"

    return phrase


_PHRASES: Mapping[str, Callable[[Any, Box], object]] = {
    "icons": lambda card, box: str(card.icons),
    "unlocks": _unlocks,
    "regime": _regime,
    "starts": _starts,
    "needs": _needs,
    "where": _where,
    "by_rank": _by_rank,
    "trumped": lambda card, box: card.trumps or "nothing",
    "spent_as": _spent_as,
    "extra_army": _extra("army"),
    "extra_scout": _extra("scout"),
    "huts": lambda card, box: box.piles[HUT][f"{HUT}-{card.id}"],
    "villages": lambda card, box: box.piles[VILLAGE][f"{VILLAGE}-{card.id}"],
}


def _counted(number: int, nouns: str) -> str:
    return count(number, *nouns.split("/"))


def _a(number: int, nouns: str) -> str:
    one = nouns.partition("/")[0]
    return f"{article(one)} {one}" if number == 1 else _counted(number, nouns)


def _spelt(number: int, nouns: str = "") -> str:
    return (
        _counted(number, nouns).replace(str(number), _SPELT[number], 1) if nouns else _SPELT[number]
    )


def _levels(top: int) -> str:
    return "I" if top == 1 else f"I {'or' if top == 2 else 'to'} {NUMERALS[top]}"


def _nth(numbers: Sequence[int]) -> str:
    endings = {1: "st", 2: "nd", 3: "rd"}
    return join(f"the {n}{endings.get(n, 'th')}" for n in sorted(set(numbers)))


def _if(value: object, same: str, then: str, otherwise: str = "") -> str:
    return then if _Styled().format_field(value, "") == same else otherwise


_STYLES: Mapping[str, Callable[..., str]] = {
    "a": _a,  # a unit, 2 units
    "up to": lambda number, nouns: ("up to " if number > 1 else "") + _a(number, nouns),
    "spelt": _spelt,  # two spaces
    "more": lambda number: f"{abs(number)} {'less' if number < 0 else 'more'}",
    "plus": lambda numbers: join((f"+{number}" for number in numbers), "or"),
    "roman": NUMERALS.__getitem__,
    "levels": _levels,  # I to III
    "times": lambda number: {1: "once", 2: "twice"}.get(number, f"{number} times"),
    "nth": _nth,  # the 3rd and the 6th
    "there": lambda number: f"There {'is' if number == 1 else 'are'} {number}",
    "added to": lambda number, base: str(number + int(base)),
    "one": _one,  # a spy, silk
    "capital": capitalized,
    "if": _if,
    "at least": lambda number, least, then: then if number >= int(least) else "",
}


class _Styled(Wording):
    def format_field(self, value: Any, format_spec: str) -> str:
        style, *words = format_spec.split("|")
        if style in _STYLES:
            return _STYLES[style](value, *words)
        return super().format_field(value, format_spec)
