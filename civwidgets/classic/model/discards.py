"""Setting the discards inside an edit."""

from __future__ import annotations

from collections import Counter

from civwidgets.classic.content.box import Box
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, entries, quote

from .components import UNIT_TYPES
from .hidden import piles
from .player import names_from
from .state import State
from .unit_words import card_for, read_unit


def discardable(box: Box) -> list[str]:
    """All of this game's cards and markers that can lie among the discards."""
    return [*(face for pile in box.piles.values() for face in pile), *box.wonders, *box.landmarks]


def _copies(box: Box, face: str) -> int:
    return box.piles[box.backs[face]][face] if face in box.backs else 1


def _in_play(state: State, face: str) -> int:
    if back := state.box.backs.get(face):
        return piles.in_use(state, back).count(face)
    return [*state.sites.values()].count(face)


def set_discards(state: State, given: object) -> None:
    """A wonder comes out of the market. Anything else must be in its pile."""
    box, faces = state.box, Counter[str]()
    for item in entries(given, "The discards"):
        if isinstance(item, str) and (units := read_unit(box, item)) is not None:
            faces.update(card_for(state, None, unit) for unit in units)
        else:
            faces.update(names_from(box, [item], discardable(box), "card or marker to discard"))
        if faces.keys() & UNIT_TYPES:
            raise CivError(f"Discards lie face up, so give the strength of {quote(item)}.")
    for face, number in faces.items():
        copies, used = _copies(box, face), _in_play(state, face)
        if number > max(copies - used, state.discards.count(face)):
            held = f", with {used} in play. Take that away first" if used else ""
            has = count(copies, "copy", "copies")
            raise CivError(
                f"{number} of {state.title(face)} cannot be discarded: the box has {has}{held}."
            )
    state.discards = tuple(sorted(faces.elements()))
    state.wonders_on_offer = tuple(it for it in state.wonders_on_offer if it not in faces)


def take_out_those_in_play(state: State) -> None:
    """What an edit has put in play comes out of the discards."""
    kept = []
    for face, number in Counter(state.discards).items():
        if back := state.box.backs.get(face):
            room = state.box.piles.get(back, Counter())[face] - _in_play(state, face)
        else:
            room = not _in_play(state, face) and face not in state.wonders_on_offer
        kept += [face] * min(number, room)
    state.discards = tuple(kept)
