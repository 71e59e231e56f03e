"""The pack that "My card is different" writes. The data folder keeps one for each game."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.house import files as pack_files
from civwidgets.core.house.pack import outline
from civwidgets.core.saves import files
from civwidgets.core.text.names import slug
from civwidgets.table.shelf import home

NAME = "My box"
Pack = dict[str, Any]


def file_name(game: str) -> str:
    """In the data folder, and as a download."""
    return f"my-{game}-box.json"


def _path(game: str) -> Path:
    return home.folder() / "packs" / file_name(game)


def _kept(game: str) -> Pack:
    """A card that was set back has an empty table here, which outweighs an older game's."""
    path = _path(game)
    return pack_files.read_packs(path)[0] if os.path.isfile(path) else {}


def _merged(game: str, in_play: Sequence[Pack]) -> Pack:
    """A game may have corrections that the folder lacks, as one from another computer does."""
    parts: Pack = {}
    cards: Pack = {}
    for pack in [*(it for it in in_play if it.get("name") == NAME), _kept(game)]:
        parts |= {slug(key): value for key, value in pack.items()}
        cards |= {slug(name): values for name, values in outline(pack).cards.items()}
    return {"name": "", "game": game} | parts | {"name": NAME, "cards": cards}


def _tidy(pack: Pack) -> Pack:
    return pack | {"cards": {name: values for name, values in pack["cards"].items() if values}}


def read(game: str, in_play: Sequence[Pack] = ()) -> Pack | None:
    """The user's corrections, or None. `in_play` are the packs of the game on the table."""
    pack = _tidy(_merged(game, in_play))
    found = outline(pack)
    return pack if any((found.cards, found.numbers, found.tiles, found.remove, found.add)) else None


def with_card(game: str, in_play: Sequence[Pack], card: str, values: Mapping[str, Any]) -> Pack:
    """The same, if one card had these corrections and no others."""
    return _tidy(_with_card(game, in_play, card, values))


def _with_card(game: str, in_play: Sequence[Pack], card: str, values: Mapping[str, Any]) -> Pack:
    pack = _merged(game, in_play)
    return pack_files.read_packs(pack | {"cards": pack["cards"] | {card: values}})[0]


def keep(game: str, in_play: Sequence[Pack], card: str, values: Mapping[str, Any]) -> None:
    """Write one card's corrections. The file is read afresh, as another table may have written."""
    path = _path(game)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CivError(f"{path.parent} cannot be made: {error.strerror}.") from None
    files.write(path, as_text(_with_card(game, in_play, card, values)))


def as_text(pack: Pack) -> str:
    """What its file holds."""
    return json.dumps(pack, indent=1, ensure_ascii=False) + "\n"


def ahead_of(packs: Sequence[Pack], own: Pack | None) -> list[Pack]:
    """A game's packs with today's corrections. Those come first, as house rules build on a box."""
    return [*filter(None, [own]), *(it for it in packs if it.get("name") != NAME)]
