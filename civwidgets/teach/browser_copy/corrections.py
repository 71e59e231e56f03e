"""My box as entries, `card/<game>/<id>`. The latest word on each card stands."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.house import own_pack
from civwidgets.core.saves.stamps import stamp_of

from .entries import KEY, Item, text_of

PREFIX = "card/"


def items() -> dict[str, Item]:
    """Each card that has been corrected, or put back."""
    return {
        key: Item(stamp_of(path), partial(text_of, path))
        for game in registry.GAMES
        for card, path in own_pack.paths(game).items()
        if KEY.fullmatch(key := f"{PREFIX}{game}/{card}")
    }


def restore(entries: Mapping[str, tuple[int, bytes]]) -> Iterator[CivError | None]:
    """Take in those that leave a box that can be played with. Give each one's fault, or None."""
    for game in registry.GAMES:
        start = f"{PREFIX}{game}/"
        own = {key.removeprefix(start): it for key, it in entries.items() if key.startswith(start)}
        values = {}
        for card in sorted(own, key=own.__getitem__):  # the oldest first
            try:
                values[card] = _values(game, card, own[card][1])
            except CivError as error:
                yield error
        # Two cards may be possible only together, as when they have exchanged a value.
        together = bool(values) and not _fault(game, values)
        for card, new in values.items():
            if not (fault := None if together else _fault(game, {card: new})):
                own_pack.keep(game, card, new, own[card][0])
            yield fault


def _values(game: str, card: str, data: bytes) -> Mapping[str, Any]:
    if card not in registry.ruleset(game).cards:
        raise CivError(f"There is no card {card!r} to correct.")
    return own_pack.values_in(data, card, "A correction")


def _fault(game: str, new: own_pack.Corrections) -> CivError | None:
    try:
        pack = own_pack.as_pack(game, {**own_pack.corrections(game), **new})
        registry.ruleset(game, registry.read_packs(game, pack))
    except CivError as error:
        return error
    return None
