"""A box's numbers, as the rules' texts and the turn summary quote them."""

from __future__ import annotations

from collections import Counter
from itertools import groupby, product
from typing import Any

from civwidgets.core.text.names import join
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import ERAS, WONDER_TYPES
from civwidgets.dawn.model.kinds import NUMERALS

_WORDS = ("no", "one", "two", "three", "four", "five", "six")


def in_words(number: int, one: str = "", many: str = "") -> str:
    """Such as "three", or with a noun, "one copy"."""
    return f"{_WORDS[number]} {one if number == 1 else many}".strip()


def quoted(box: Box) -> dict[str, Any]:
    """By the names that the texts use."""
    numbers, dial = box.components, box.components.tech_dial
    marks = sorted(dial.levels)
    again = [mark for mark in marks if mark >= dial.restart]
    economy = sorted((it.level, it.caravans) for it in box.focus.values() if it.type == "economy")
    decks = Counter((wonder.type, wonder.era) for wonder in box.wonders.values())
    even = all(decks[pile] == 2 for pile in product(WONDER_TYPES, ERAS))
    printed_events = box.packs[0].components and box.packs[0].components.event_dial
    dealt = in_words(numbers.victory_cards, "victory card is", "victory cards are")
    spare, copies = numbers.spare_victory_cards, numbers.city_state_cards
    return {
        **numbers._asdict(),
        **numbers.difficulties._asdict(),
        "more_cities": numbers.cities - 1,
        "most_caravans": max(caravans for _, caravans in economy),
        "first_caravans": in_words(economy[0][1], "caravan", "caravans"),
        "caravans_by_level": _by_level(economy),
        "city_state_cards": in_words(copies, "copy", "copies"),
        "its_diplomacy_cards": f"{'both ' if copies == 2 else ''}its diplomacy cards",
        "diplomacy_cards": in_words(len(box.diplomacy), "card", "different cards"),
        "two_of_each": ", two of each" if even else "",
        "dial_end": dial.end,
        "dial_restart": dial.restart,
        "reached_again": f", so {join(again)} can be reached again" if again else "",
        **{f"level_{n}_at": tuple(at for at in marks if dial.levels[at] == n) for n in (2, 3, 4)},
        "events": ", ".join(numbers.event_dial),
        "source_of_events": " This order rests on one source."
        if numbers.event_dial == printed_events
        else "",
        "victory_cards_dealt": f"{dealt.capitalize()} dealt",
        "epic_cards": in_words(numbers.victory_cards + 1),
        "enough_cards": f"all but {in_words(spare)} of the victory cards"
        if spare
        else "every victory card",
    }


def _by_level(economy: list[tuple[int, int]]) -> str:
    """Such as "1 at level I, 2 at levels II and III"."""
    parts = []
    for caravans, cards in groupby(economy, lambda card: card[1]):
        levels = [*dict.fromkeys(NUMERALS[level] for level, _ in cards)]
        parts.append(f"{caravans} at level{'s' if len(levels) > 1 else ''} {join(levels)}")
    return ", ".join(parts)
