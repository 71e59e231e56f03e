"""The guided games on the shelf, which is all that remembers them."""

from __future__ import annotations

from hashlib import sha256
from typing import Literal

from civwidgets.core.errors import CivError
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.table.shelf.slot import listing

from .script import LONG


def origin(name: str) -> str:
    """What a guided game is shelved under. It is the same from any cell or folder."""
    return sha256(f"guided {name}".encode()).hexdigest()[:16]


def _games(name: str) -> list[ShelvedGame]:
    try:
        return [game for game in map(ShelvedGame, listing(origin(name))) if game.name == name]
    except CivError:  # the course goes on though the shelf cannot be read
        return []


def under_way(name: str) -> ShelvedGame | None:
    """The guided game that was played last, unless it is over."""
    return next((game for game in _games(name)[:1] if not game.finished), None)


def stage(name: str) -> Literal["new", "under way", "finished"]:
    """How the guided game of "dawn" or "classic" that was played last stands."""
    games = _games(name)
    if not games:
        return "new"
    return "finished" if games[0].finished else "under way"


def was_finished(name: str) -> bool:
    """Whether any guided game of this kind on the shelf has been played to its end."""
    return any(game.finished for game in _games(name))


def was_played(name: str) -> bool:
    """Whether one was played to its end, or for so long that the guide offered to stop."""
    if was_finished(name):
        return True
    kept = under_way(name)
    try:
        return kept is not None and kept.open().state.round > LONG
    except CivError:  # opening it from the course will say what is wrong
        return False


def is_under_way(kept: ShelvedGame) -> bool:
    """Whether this game of the shelf is the guided one that would be resumed."""
    latest = under_way(kept.name)
    return latest is not None and latest.path == kept.path
