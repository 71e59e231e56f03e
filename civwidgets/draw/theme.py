"""Colours that every game shares. Seats also differ by letter, and terrain by motif."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.state import BaseState, Seat

# From the Okabe-Ito palette, which stays distinct under colour blindness; darkened for white text.
SEATS = ("#0072b2", "#d55e00", "#b8508f", "#00795a", "#6b5b00")
INK, PAPER, MUTED = "#1f2328", "#ffffff", "#1f2328cc"
NEUTRAL, GOLD, WRONG = "#2b2730", "#f5b820", "#d1242f"
SEA, SHALLOWS, TARGET = "#27445f", "#345574", "#ffd23f"
FONT = "Inter, system-ui, Helvetica, Arial, sans-serif"


class Look(NamedTuple):
    icon: str
    colour: str
    ink: str = ""


TERRAIN = {
    "grassland": Look("seedling", "#a9cf7c", "#83b356"),
    "hills": Look("mound", "#c9c47f", "#98994e"),
    "forest": Look("tree", "#7db46f", "#3f8a53"),
    "desert": Look("sun-plant-wilt", "#f0d99c", "#d4b262"),
    "mountain": Look("mountain", "#b5ada2", "#766e66"),
    "water": Look("water", "#74b6dc", "#b4dcf1"),
}


def paler(colour: str, share: float) -> str:
    """The colour, mixed with this much white."""
    return "#" + bytes(round(n + (255 - n) * share) for n in bytes.fromhex(colour[1:])).hex()


def seat_colour(seat: Seat | None, nobody: str = NEUTRAL) -> str:
    """A seat's colour, or `nobody` for no seat."""
    return nobody if seat is None else SEATS[seat]


def initials(state: BaseState) -> list[str]:
    """A letter for each seat, or two where names begin alike."""
    names = [state.name(seat) for seat in state.seats]
    firsts = [name[0] for name in names]
    return [
        name[-1] if name[-1].isdigit() else name[: 1 if firsts.count(name[0]) == 1 else 2]
        for name in names
    ]
