"""My box: the pack that "My card is different" writes in the data folder, one for each game.

Each card has a file of its own there, so two tables or two servers never undo each other's work.
A card that was put back keeps its file, with no values, which outweighs any older correction.
"""

from __future__ import annotations

import json
import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.core.saves import files
from civwidgets.core.saves.stamps import backdate, stamp_of
from civwidgets.core.text.names import slug

from .files import loads
from .pack import outline

NAME = "My box"
Pack = dict[str, Any]
Corrections = Mapping[str, Mapping[str, Any]]  # the values of each card, by its id


def _folder(game: str) -> Path:
    return home.folder() / "corrections" / game


def paths(game: str) -> dict[str, Path]:
    """The file of each card that has ever been corrected, by its id."""
    folder = _folder(game)
    try:
        found = [folder / name for name in sorted(os.listdir(folder))]
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise CivError(f"{folder} cannot be read: {error.strerror}.") from None
    return {it.stem: it for it in found if it.name == f"{slug(it.stem)}.json"}


def values_in(data: bytes, card: str, source: str) -> Mapping[str, Any]:
    """What a card's file says of it."""
    cards = outline(loads(data, source)).cards
    if card not in cards:
        raise CivError(f"{source} does not correct {card}.")
    return cards[card]


def corrections(game: str) -> dict[str, Mapping[str, Any]]:
    """All that the folder has, with the cards that were put back."""
    found = paths(game).items()
    return {card: values_in(files.read_bytes(path), card, str(path)) for card, path in found}


def keep(game: str, card: str, values: Mapping[str, Any], stamp: int | None = None) -> None:
    """Write one card's corrections. A `stamp` is when they were made, in milliseconds."""
    path = _folder(game) / f"{card}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The last may be from a server whose clock is ahead, and this one must count as newer.
        when = stamp or max(time.time_ns() // 10**6, stamp_of(path) + 1)
        files.write(path, json.dumps({"cards": {card: values}}))
        backdate(path, when)
    except OSError as error:
        raise CivError(f"{path.parent} cannot be written: {error.strerror}.") from None


def as_pack(game: str, cards: Corrections) -> Pack:
    """It leaves out the cards that were put back."""
    changed = {card: values for card, values in cards.items() if values}
    return {"name": NAME, "game": game, "cards": changed}


def read(game: str) -> Pack | None:
    """The user's corrections, or None if there are none."""
    pack = as_pack(game, corrections(game))
    return pack if pack["cards"] else None


def asked_for(game: str) -> Pack:
    """The same, for `packs="My box"`."""
    if pack := read(game):
        return pack
    raise CivError(
        f"{NAME} has no corrections to {game!r} yet. Make one with a card's pen on the table, or "
        "give the name of a pack's file."
    )


def laid_over(game: str, packs: Sequence[Pack]) -> list[Pack]:
    """A game's packs with today's corrections in place of its My box, or else ahead of the rest.

    A game from another computer keeps those of its own box that the user has not changed.
    """
    parts: Pack = {}
    cards: Pack = {}
    for pack in packs:
        if pack.get("name") == NAME:
            parts |= {slug(key): value for key, value in pack.items()}
            cards |= {slug(name): values for name, values in outline(pack).cards.items()}
    today = as_pack(game, cards | corrections(game))
    if today == as_pack(game, cards):
        return [*packs]
    own = parts | today
    found = outline(own)
    used = any((found.cards, found.numbers, found.tiles, found.remove, found.add))
    place = next((n for n, it in enumerate(packs) if it.get("name") == NAME), 0)
    others = [it for it in packs if it.get("name") != NAME]
    return [*others[:place], *[own] * used, *others[place:]]
