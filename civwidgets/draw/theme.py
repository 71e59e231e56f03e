"""Colours that every game shares. Seats also differ by letter, and terrain by icon."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.state import BaseState, Seat

# From the Okabe-Ito palette, which stays distinct under colour blindness; darkened for white text.
SEATS = ("#0072b2", "#d55e00", "#b8508f", "#00795a", "#6b5b00")
INK, PAPER, MUTED = "#1f2328", "#ffffff", "#1f2328cc"
NEUTRAL, GOLD, WRONG = "#3a3033", "#f5b820", "#d1242f"
SEA, TARGET = "#27445f", "#ffd23f"
FONT = "Inter, Helvetica, Arial, sans-serif"


class Look(NamedTuple):
    icon: str
    colour: str
    ink: str = ""


TERRAIN = {
    "grassland": Look("seedling", "#b9d68a", "#93b85c"),
    "hills": Look("mound", "#d6cf8e", "#b3aa60"),
    "forest": Look("tree", "#80ae80", "#568a59"),
    "desert": Look("sun-plant-wilt", "#f1dfae", "#d3b872"),
    "mountain": Look("mountain", "#b8b2ad", "#8d8680"),
    "water": Look("water", "#a6cee8", "#84b5d7"),
}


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
