"""The options of a game, and the setup that follows from them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from civwidgets.core.content.ruleset import read_players, refuse_other_options, seat_count
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, flag, join, one_of, quote, several, slug
from civwidgets.core.text.text_map import read_option

from .content.box import Box
from .content.library import box_for, library
from .content.pack import Pack
from .model.changes import change, work_out
from .model.state import Player, State
from .model.text_map import face_down_map, put_down, read_map
from .rules.hooks import CITY_LIMIT
from .rules.turn.phases import NewTurn
from .rules.turn.setup import DrawCivilization, MoveIn, give_civilization

FLAGS = ("learning", "tie_breaker", "errata")
STANDARD = "standard"
EXPANSIONS = {word: pack for word, pack in library().optional.items() if not pack.needs}
ADDITIONS = {word: pack for word, pack in library().optional.items() if pack.needs}
ADVANCED = sorted(map(library().title, library().variants))  # those with a variant in the FAQ


def _advanced(*civilizations: str) -> dict[str, Any]:
    return {
        "name": f"Advanced {join(civilizations)}",
        "about": "From the official FAQ, for experienced players.",
        "game": "classic",
        "cards": {slug(name): {"advanced": True} for name in civilizations},
    }


NAMED_PACKS = {f"advanced-{slug(name)}": _advanced(name) for name in ADVANCED}
NAMED_PACKS["advanced"] = _advanced(*ADVANCED)


class Expansion(NamedTuple):
    """An `id` for the `expansions` option. Its own `options` are flags, each with a short label."""

    id: str
    title: str
    options: Mapping[str, str]


def expansions() -> list[Expansion]:
    """Those that come with the game, for a page that offers them."""
    return [
        Expansion(
            word, pack.name, {it.id: _label(it) for it in ADDITIONS.values() if word in it.needs}
        )
        for word, pack in EXPANSIONS.items()
    ]


def _label(addition: Pack) -> str:
    name = addition.name.removeprefix("the ")
    return name[:1].upper() + name[1:]


def read_options(
    players: object, options: Mapping[str, object], house: tuple[Pack, ...]
) -> dict[str, Any]:
    """`players` and every option, checked and in their usual spelling."""
    refuse_other_options(
        "The 2010 game", options, ["map", "expansions", "memory", *FLAGS, *ADDITIONS]
    )
    chosen: dict[str, Any] = {"expansions": _read_expansions(options.get("expansions", ()))}
    chosen |= {name: flag(options.get(name, False), name) for name in (*FLAGS, *ADDITIONS)}
    if not flag(options.get("memory", True), "memory"):
        chosen["memory"] = False
    box = box_of(chosen, house)
    known, most = box.civilizations.with_others, max(box.most_players, library().most_players)
    seated = read_players(players, known.values(), most, box.vocabulary)
    sheets = [] if isinstance(seated, int) else [known[slug(name)] for name in seated]
    for sheet in sheets:
        if chosen["learning"] and not sheet.for_learning:
            raise CivError(
                f"{sheet.name} is not in the learning game. Choose another civilization."
            )
        # An addition that a civilization needs comes with it, unless it was turned off.
        if set(sheet.needs) - ADDITIONS.keys() <= set(chosen["expansions"]):
            chosen |= {w: True for w in sheet.needs if w in ADDITIONS and w not in options}
    box = box_of(chosen, house)
    for sheet in sheets:
        if missing := box.missing(sheet.id):
            raise CivError(f"{missing} Or choose another civilization.")
    _check_packs(box, seat_count(seated))
    if house:
        with house[-1].reading():
            _check_house(box, seat_count(seated), chosen["learning"])
    return {"players": seated, "map": _read_layout(options, seat_count(seated), box), **chosen}


def _optional_packs(options: Mapping[str, Any]) -> tuple[str, ...]:
    return *options["expansions"], *(word for word in ADDITIONS if options[word])


def box_of(options: Mapping[str, Any], house: tuple[Pack, ...] = ()) -> Box:
    """What a game with these options is played with."""
    return box_for(_optional_packs(options), house)


def _read_expansions(given: object) -> list[str]:
    names = [given] if isinstance(given, str) else several(given, "expansions")
    for word in ADDITIONS.keys() & {name for name in names if isinstance(name, str)}:
        raise CivError(f"{quote(word)} is an option of its own: pass {word}=True.")
    titles = {slug(pack.name): word for word, pack in EXPANSIONS.items()}
    titles |= {title.replace("-and-", "-"): word for title, word in titles.items()}
    chosen = {one_of(name, EXPANSIONS, "expansion", titles) for name in names}
    return [word for word in EXPANSIONS if word in chosen]


def _check_packs(box: Box, players: int) -> None:
    for pack in box.packs:
        if not all(map(box.has, pack.needs)):
            raise CivError(f"{pack.id}=True cannot be used. {box.how_to_add(pack.needs)}")
    if players > box.most_players:
        larger = [pack.id for pack in library().packs if players in pack.seatings]
        raise CivError(f"This game is not for {players} players. {box.how_to_add(larger[:1])}")


def _check_house(box: Box, players: int, learning: bool) -> None:
    """Refuse a game that a user's packs leave with an empty seat, or with no end."""
    sheets = [it for it in box.civilizations.values() if it.for_learning or not learning]
    if len(sheets) < players:
        raise CivError(f"{count(len(sheets), 'civilization')} cannot fill {players} seats.")
    limits = (n for it in (*sheets, *box.techs.values()) for on, n in it.hooks if on is CITY_LIMIT)
    most, goal = max([box.numbers.city_limit, *limits]), box.numbers.cities_to_end_learning
    if learning and most < goal:
        raise CivError(
            f"A learning game ends at {goal} cities, and nobody could have more than {most}. "
            "Lower numbers.cities_to_end_learning, or raise numbers.city_limit."
        )


def _read_layout(options: Mapping[str, object], players: int, box: Box) -> str:
    layout = read_option(options.get("map", STANDARD), [STANDARD])
    if layout != STANDARD:
        read_map(layout, players, box)
    return layout


def new_state(options: Mapping[str, Any], house: tuple[Pack, ...]) -> State:
    """An empty table, with setup waiting as steps."""
    players = options["players"]
    number = seat_count(players)
    flags = {name: options[name] for name in FLAGS}
    state = State(
        players=[Player() for _ in range(number)], modules=_optional_packs(options), **flags
    )
    state.use_box(box_of(options, house))
    state.memory = () if options.get("memory", True) else None
    if options["map"] == STANDARD:
        state.map = face_down_map(state.box.seatings[number])
    else:
        laid = read_map(options["map"], number, state.box)
        state.tiles = laid.tiles
        put_down(state, laid)
        for cell, seat in laid.capitals.items():
            state.players[seat or 0].capital = 1 << cell
            change(state, seat or 0, cities=1 << cell)
    state.push(MoveIn(), NewTurn())
    if isinstance(players, int):
        state.push(*map(DrawCivilization, state.seats))
    else:
        for seat, name in enumerate(players):
            give_civilization(state, seat, slug(name))
    work_out(state)
    return state
