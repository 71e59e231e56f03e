"""What a seat has gained between two positions, as goals that a lesson can set."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import state_of
from civwidgets.core.text.names import count, slug

# Fields of a player, the weightiest first. Each game has some of them.
_CARDS = {"wonders": "get", "techs": "learn", "row": "upgrade to"}
_GREAT_COUNTS = {
    "claims": ("agenda", "agendas"),
    "cities": ("city", "cities"),
    "mature_cities": ("mature city", "mature cities"),
    "coins": ("coin", "coins"),
    "culture_level": ("step on the culture track", "steps on the culture track"),
}
_SMALL_COUNTS = {
    "armies": ("army", "armies"),
    "scouts": ("scout", "scouts"),
    "units": ("unit", "units"),
    "tokens": ("control token", "control tokens"),
    "tech": ("point on the tech dial", "points on the tech dial"),
    "diplomacy": ("diplomacy card", "diplomacy cards"),
    "markers": ("hut or village", "huts and villages"),
    "resources": ("resource", "resources"),
    "culture": ("culture", "culture"),
    "trade": ("trade", "trade"),
}


class Gain(NamedTuple):
    test: str  # such as "you.cities >= 3"
    words: str  # the same as an order, such as "have 3 cities"
    weighty: bool = False  # whether it leads straight towards a victory


def gains(before: Any, after: Any, seat: Seat, spaces: Sequence[str]) -> Iterator[Gain]:
    """The weightiest first. Of the map, only these `spaces` are looked at."""
    result = state_of(after).result
    if result and seat in result.winners:
        yield Gain("result.winners has you", "win the game")
        return
    old, new = before.players[seat], after.players[seat]
    title = state_of(after).title
    yield from (gain._replace(weighty=True) for gain in _counts(old, new, _GREAT_COUNTS))
    for field, verb in _CARDS.items():
        for card in getattr(new, field, ()):
            if card not in getattr(old, field):
                yield Gain(f"you.{field} has {card}", f"{verb} {title(card)}", weighty=True)
    if getattr(new, "government", None) != getattr(old, "government", None):
        yield Gain(f"you.government is {new.government}", f"change to {title(new.government)}")
    for name in spaces:
        yield from _on_space(before, after, seat, name)
    yield from _counts(old, new, _SMALL_COUNTS)
    for field, figure in (("armies", "an army"), ("scouts", "a scout"), ("caravans", "a caravan")):
        for name in dict.fromkeys(getattr(new, field, ())):
            if name not in getattr(old, field):
                yield Gain(f"you.{field} has {name}", f"have {figure} on {name}")


def _counts(old: Any, new: Any, nouns: Mapping[str, tuple[str, str]]) -> Iterator[Gain]:
    for field, noun in nouns.items():
        if (number := size_of(getattr(new, field, 0))) > size_of(getattr(old, field, 0)):
            yield Gain(f"you.{field} >= {number}", f"have {count(number, *noun)}")


def size_of(value: Any) -> int:
    """A number itself, how many a list holds, or the total of counts by kind."""
    if isinstance(value, int):
        return int(value)
    return sum(value.values()) if isinstance(value, Mapping) else len(value)


def _on_space(before: Any, after: Any, seat: Seat, name: str) -> Iterator[Gain]:
    old, new = before[name], after[name]
    if getattr(old, "barbarian", None) and not new.barbarian:
        yield Gain(f"{name}.barbarian is none", f"defeat the barbarian on {name}")
    if new.owner == seat != old.owner:
        yield Gain(f"{name}.owner is you", f"hold {name}")
    elif old.owner not in (None, seat, new.owner):
        rival = before.players[old.owner].name
        yield Gain(f"{name}.owner is not {slug(rival)}", f"drive {rival} from {name}")
    if getattr(new, "reinforced", False) and not old.reinforced:
        yield Gain(f"{name}.reinforced is true", f"reinforce {name}")
    if (building := getattr(new, "building", None)) and building != old.building:
        title = state_of(after).title(building)
        yield Gain(f"{name}.building is {building}", f"build the {title} on {name}")
