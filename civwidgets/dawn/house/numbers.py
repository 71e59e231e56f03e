"""The counts and thresholds that a pack's `numbers` can change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import Allowed, ListOf, OneOf, Whole
from civwidgets.core.house.values import Value, corrected
from civwidgets.dawn.model.components import EVENTS, Components, Difficulties, TechDial
from civwidgets.dawn.model.kinds import NUMERALS

from .values import DIAL_SPACE, SLOT, TRADE

_LEVELS = {f"level_{level}_cards_at": level for level in (2, 3, 4)}
_DIFFICULTIES = [f"{terrain}_difficulty" for terrain in Difficulties._fields]


def _number(name: str, label: str, allowed: Allowed) -> Value:
    return Value(name, label, allowed, (name,))


NUMBERS = (
    _number("victory_cards", "Victory cards dealt, and one more if epic", Whole(1, 5)),
    _number("victory_cards_to_win", "Victory cards to mark, and one more if epic", Whole(1, 5)),
    _number("cities", "Each player's cities, with the capital", Whole(2, 12)),
    # A winner marks up to 5 cards, and must have tokens left to take off the map for that.
    _number("control_tokens", "Each player's control tokens", Whole(10, 60)),
    _number("resource_tokens", "Tokens of each resource", Whole(2, 16)),
    _number("water_tokens", "Water tokens, for holes in a built map", Whole(2, 20)),
    _number("city_state_cards", "Diplomacy cards of each city-state", Whole(1, 4)),
    _number("city_state_defence", "What a city-state adds to its die", Whole(0, 20)),
    _number("trade_on_a_card", "Trade tokens that a focus card holds", TRADE),
    _number("caravan_trade", "Trade tokens that a caravan brings", TRADE),
    _number("capital_plunder", "Trade tokens taken from a beaten capital", TRADE),
    _number("barbarian_plunder", "Trade tokens that a barbarian takes at a capital", TRADE),
    _number("resource_production", "Production from a resource", Whole(1, 5)),
    _number("tech_dial_end", "The tech dial's last number", DIAL_SPACE._replace(low=6)),
    _number("tech_dial_restart", "The number that comes after it", DIAL_SPACE),
    *(
        _number(
            name,
            f"Where the dial gives a level {NUMERALS[level]} card",
            ListOf(DIAL_SPACE, 1, 4, distinct=True),
        )
        for name, level in _LEVELS.items()
    ),
    _number("event_dial", "The events, from round 2 on", ListOf(OneOf("event", EVENTS), 1, 12)),
    *(
        _number(name, f"Difficulty of {name.removesuffix('_difficulty').replace('_', ' ')}", SLOT)
        for name in _DIFFICULTIES
    ),
)


def numbers_of(components: Components) -> dict[str, Any]:
    """By the names in `NUMBERS`, which can read it."""
    dial = components.tech_dial
    return {
        **components._asdict(),
        "victory_cards_to_win": components.victory_cards - components.spare_victory_cards,
        "tech_dial_end": dial.end,
        "tech_dial_restart": dial.restart,
        **{
            name: tuple(at for at in sorted(dial.levels) if dial.levels[at] == level)
            for name, level in _LEVELS.items()
        },
        **dict(zip(_DIFFICULTIES, components.difficulties, strict=True)),
    }


def with_numbers(components: Components, given: Mapping[str, object]) -> Components:
    """Until a pack says how many victory cards win, that is all that are dealt."""
    before = {**numbers_of(components), "victory_cards_to_win": components.victory_cards_to_win}
    numbers = corrected(before, NUMBERS, given, {})
    dealt, needed = numbers["victory_cards"], numbers["victory_cards_to_win"]
    if needed and needed > dealt:
        raise CivError(f"victory_cards_to_win is {needed}, but victory_cards deals only {dealt}.")
    numbers["tech_dial"] = _dial(numbers)
    numbers["difficulties"] = Difficulties(*(numbers[name] for name in _DIFFICULTIES))
    return Components(*(numbers[name] for name in Components._fields))


def _dial(numbers: Mapping[str, Any]) -> TechDial:
    end, restart = numbers["tech_dial_end"], numbers["tech_dial_restart"]
    if restart >= end:
        raise CivError(f"tech_dial_restart is {restart}, and must be less than the end, {end}.")
    marks: dict[int, str] = {}
    for name in _LEVELS:
        for space in numbers[name]:
            if space > end:
                raise CivError(f"{name} has {space}, but tech_dial_end is {end}.")
            if space in marks:
                raise CivError(f"{marks[space]} and {name} both have {space}.")
            marks[space] = name
    return TechDial(end, restart, {space: _LEVELS[marks[space]] for space in sorted(marks)})
