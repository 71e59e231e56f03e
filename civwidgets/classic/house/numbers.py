"""The counts and thresholds under a pack's `numbers`. Packs store their names, so those stay."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.library import library
from civwidgets.classic.content.pack import Numbers, Space
from civwidgets.classic.model.components import ERAS, MARKERS, NUMERALS
from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import Allowed, Level, ListOf, Whole
from civwidgets.core.house.values import Value

Settings = Mapping[str, Any]  # by the names that a pack gives them

_LONGEST_TRACK = 40
_SPACE = Whole(1, _LONGEST_TRACK)
_YIELDS = ("trade", "production", "culture")

# Those that are a field of `Numbers`, under the same name.
_FIELDS: Mapping[str, tuple[str, Allowed]] = {
    "coins_to_win": ("Coins for an economic victory", Whole(1, 60)),
    "cities_to_end_learning": ("Cities that end a learning game", Whole(2, 5)),
    "most_trade": ("Most trade on the dial", Whole(1, 60)),
    "rush_price": ("Trade for 1 production", Whole(1, 9)),
    "tokens_on_a_tech": ("Most coin tokens on a tech", Whole(1, 15)),
    "wonders_on_offer": ("Wonders on offer", Whole(1, 8)),
    "wonders_in_an_era": ("Wonders of each era in the deck", Whole(1, 20)),
    "disaster_markers": ("Disaster markers, for the base box's events", Whole(0, 30)),
    "speed": ("Travel speed at the start", Whole(1, 8)),
    "stacking_limit": ("Stacking limit at the start", Whole(1, 8)),
    "city_limit": ("Most cities at the start", Whole(1, 5)),
    "hand_size": ("Culture hand size at the start", Whole(0, 9)),
    "battle_hand": ("Battle hand size", Whole(1, 6)),
    "units_per_army": ("Units drawn for each further army", Whole(0, 3)),
    "units_for_a_city": ("Units drawn to defend a city", Whole(0, 5)),
    "city_bonus": ("Combat bonus for defending a city", Whole(0, 30)),
    "capital_bonus": ("Combat bonus for defending a capital", Whole(0, 30)),
    "units_per_lost_army": ("Lost units that cost the winner an army", Whole(1, 9)),
    "most_looted": ("Most trade or culture for one loot", Whole(1, 27)),
}
_TRACKS: Mapping[str, tuple[str, Allowed]] = {
    "tech_level_to_win": ("Level of the tech that wins", Level(3, 5)),
    "research_costs": ("Trade to research, for levels I to V", ListOf(Whole(1, 60), 5, 5)),
    "culture_spaces_to_win": ("Spaces on the culture track", Whole(2, _LONGEST_TRACK)),
    "first_medieval_space": ("First medieval space", _SPACE),
    "first_modern_space": ("First modern space", _SPACE),
    "culture_costs": ("Culture for a space, by era", ListOf(Whole(1, 30), 3, 3)),
    "culture_trade_costs": ("Trade for a space, by era", ListOf(Whole(0, 27), 3, 3)),
    "great_person_spaces": (
        "Spaces that give a great person",
        ListOf(_SPACE, 0, _LONGEST_TRACK, distinct=True),
    ),
}


@cache
def _markers() -> Mapping[str, str]:
    """Each face of a hut or village, such as "hut-silk", by its number's name: `silk_huts`."""
    return {
        f"{face.partition('-')[2]}_{back}s".replace("-", "_"): face
        for back in MARKERS
        for face in sorted(library().piles[back])
    }


def _described() -> Iterator[tuple[str, tuple[str, Allowed]]]:
    yield from {**_TRACKS, **_FIELDS}.items()
    for terrain in library().numbers.terrains:
        for icon in _YIELDS:
            yield f"{terrain}_{icon}", (f"{icon.capitalize()} icons on {terrain}", Whole(0, 5))
    for name, face in _markers().items():
        back, _, shown = face.partition("-")
        yield name, (f"{back.capitalize()}s that show: {shown.replace('-', ' ')}", Whole(0, 20))


@cache
def values() -> tuple[Value, ...]:
    """Each is a key of the `Settings`, and what wins comes first."""
    found = [Value(name, label, allowed, (name,)) for name, (label, allowed) in _described()]
    return tuple(sorted(found, key=lambda value: not value.name.endswith("_to_win")))


@cache
def printed() -> Settings:
    """The counts of huts and villages are None, as they depend on the expansions."""
    numbers = library().numbers
    eras = [space.era for space in numbers.culture_track]
    firsts = [numbers.culture_track[eras.index(era)] for era in ERAS]
    return {
        **{name: getattr(numbers, name) for name in _FIELDS},
        **dict.fromkeys(_markers()),
        "tech_level_to_win": len(numbers.research_costs),
        "research_costs": numbers.research_costs,
        "culture_spaces_to_win": len(eras),
        **{f"first_{era}_space": eras.index(era) + 1 for era in ERAS[1:]},
        "culture_costs": tuple(space.culture for space in firsts),
        "culture_trade_costs": tuple(space.trade for space in firsts),
        "great_person_spaces": tuple(
            number for number, space in enumerate(numbers.culture_track, 1) if space.great_person
        ),
        **{
            f"{terrain}_{icon}": getattr(icons, icon)
            for terrain, icons in numbers.terrains.items()
            for icon in _YIELDS
        },
    }


def in_box(box: Box, settings: Settings) -> list[tuple[Value, Any]]:
    """Each that this game has, and what it is."""
    faces = {face: n for back in MARKERS for face, n in box.piles[back].items()}
    counts = {name: faces.get(face, 0) for name, face in _markers().items() if box.can_hold(face)}
    now = {name: it for name, it in settings.items() if name not in _markers()} | counts
    return [(value, now[value.name]) for value in values() if value.name in now]


def check(settings: Settings) -> None:
    """Raise for numbers that do not fit each other."""
    medieval, modern = settings["first_medieval_space"], settings["first_modern_space"]
    if modern < medieval:
        raise CivError(
            f"first_modern_space is {modern}, which is before first_medieval_space, {medieval}."
        )
    numbers = as_numbers(settings)
    dial = f"and most_trade is {numbers.most_trade}. Raise that, or lower"
    for level, cost in enumerate(numbers.research_costs, 1):
        if cost > numbers.most_trade:
            raise CivError(
                f"Nobody could pay for a tech victory: level {NUMERALS[level]} needs {cost} trade, "
                f"{dial} research_costs."
            )
    for number, space in enumerate(numbers.culture_track, 1):
        if space.trade > numbers.most_trade:
            raise CivError(
                f"Nobody could pay for a culture victory: space {number} costs {space.trade} "
                f"trade, {dial} culture_trade_costs."
            )


def marker_copies(settings: Settings) -> dict[str, int]:
    """Those that the packs have set, by face."""
    return {face: settings[name] for name, face in _markers().items() if settings[name] is not None}


def as_numbers(settings: Settings) -> Numbers:
    """What the rules read."""

    def space(number: int) -> Space:
        era = sum(number >= settings[f"first_{it}_space"] for it in ERAS[1:])
        price = settings["culture_costs"][era], settings["culture_trade_costs"][era]
        return Space(ERAS[era], *price, great_person=number in settings["great_person_spaces"])

    return Numbers(
        **{name: settings[name] for name in _FIELDS},
        research_costs=settings["research_costs"][: settings["tech_level_to_win"]],
        culture_track=tuple(map(space, range(1, settings["culture_spaces_to_win"] + 1))),
        terrains={
            terrain: icons._replace(**{icon: settings[f"{terrain}_{icon}"] for icon in _YIELDS})
            for terrain, icons in library().numbers.terrains.items()
        },
    )
