"""What a box needs for any game, and for a game with certain options."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from civwidgets.core.content.cards import Card
from civwidgets.core.content.ruleset import seat_count
from civwidgets.core.errors import CivError
from civwidgets.core.house.pack import HousePack, reading
from civwidgets.core.text.names import count, join, quote
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import RESOURCES, TYPES
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.kinds import Agenda, Focus, Leader, PlayerDiplomacy, Victory
from civwidgets.dawn.model.text_map import first_game_map, map_problems
from civwidgets.dawn.options import BUILT_MAPS
from civwidgets.dawn.rules import measures
from civwidgets.dawn.rules.focus.wonders import deck_size

from .tiles import read_sides

_FEWEST = {Leader.kind: 2, Victory.kind: 1, PlayerDiplomacy.kind: 1}


def check_decks(cards: Sequence[Card]) -> None:
    """There must be enough of each kind, and a focus card of each type to start with."""
    kinds = Counter(card.kind for card in cards)
    for kind, fewest in _FEWEST.items():
        if kinds[kind] < fewest:
            raise CivError(f"A game needs at least {count(fewest, f'{kind} card')}.")
    starting = [card for card in cards if isinstance(card, Focus) and card.level == 1]
    for type in TYPES:
        if len(names := [card.name for card in starting if card.type == type]) != 1:
            left = join(names) if names else "none"
            raise CivError(f"Players start with one level I {type} card, and it leaves {left}.")


def check_setup(packs: Sequence[HousePack], box: Box, options: Mapping[str, Any]) -> None:
    """Refuse a game that could not be set up, or that nobody could win."""
    players, names = seat_count(options["players"]), join(quote(pack.name) for pack in packs)
    with reading(f"With the pack{'s' if len(packs) > 1 else ''} {names}"):
        if len(box.leaders) < players:
            raise CivError(f"There are only {len(box.leaders)} leaders for {players} players.")
        if len(box.victory) < (dealt := box.components.victory_cards + options["epic"]):
            raise CivError(
                f"This game deals {dealt} victory cards, and there are only {len(box.victory)}. "
                "Lower numbers.victory_cards."
            )
        first = first_game_map(box, players) if options["map"] == "first" else None
        _check_resources(box, first, options["map"] in BUILT_MAPS)
        _check_agendas(box, first, players)


def _check_resources(box: Box, first: HexMap | None, built: bool) -> None:
    """A text map is checked as it is read."""
    advice = "Raise numbers.resource_tokens."
    if first:
        for problem in map_problems(box, first):
            raise CivError(f"{problem} {advice}")
    elif built:
        tiles: dict[str, Counter[str | None]] = {}
        for side, spaces in read_sides(box).items():
            shown = Counter(found.resource for found in spaces.values())
            tiles[side[:-1]] = tiles.get(side[:-1], shown) | shown
        most, tokens = sum(tiles.values(), Counter[str | None]()), box.components.resource_tokens
        for resource in RESOURCES:
            if most[resource] > tokens:
                raise CivError(
                    f"The tiles can show {most[resource]} {resource}, but there are only {tokens} "
                    f"tokens. {advice}"
                )


def _check_agendas(box: Box, first: HexMap | None, players: int) -> None:
    """Only the `first` game's map counts: a built one is not known yet, and a puzzle's is tiny."""
    most = partial(_most, box, first, players)
    hopeless = [
        card for card in box.victory.values() if all(it.needed > most(it) for it in card.agendas)
    ]
    if len(hopeless) > box.components.spare_victory_cards:
        causes = (
            f"{it.name} needs {measures.short_text(it)}, and the most is {most(it)}"
            for it in hopeless[0].agendas
        )
        raise CivError(f"Nobody could mark {hopeless[0].name}: {'; '.join(causes)}.")


def _most(box: Box, board: HexMap | None, players: int, agenda: Agenda) -> int:
    """As far as the pieces and the map go."""
    pieces = box.components
    match agenda.measure:
        case measures.Cities() | measures.MatureCities():
            return pieces.cities
        case measures.Coast():
            held = pieces.cities + pieces.control_tokens
            return min(held, (board.coast & ~board.water).bit_count()) if board else held
        case measures.Tech():
            return pieces.tech_dial.end
        case measures.NaturalWonders() if board:
            return sum(bool(found.natural_wonder) for found in board.prints.values())
        case measures.NaturalWonders():
            return len(set(box.tiles.sites["n"].values()))
        case measures.Wonders(type=type):
            return deck_size(box, type, players)
    return agenda.needed
