"""A card for each player, beside the map."""

from __future__ import annotations

from civwidgets.core.engine.state import Seat
from civwidgets.table.controls import Card, Face, card, intent

from .source import Source


def players_part(source: Source) -> list[Card]:
    """In seat order, with the player to move marked."""
    return [_player(source, seat) for seat in source.choices.state.seats]


def _player(source: Source, seat: Seat) -> Card:
    name, role = source.choices.state.name(seat), ""
    if seat in source.status.bots:
        role = f"{source.status.bots[seat]} bot"
    elif seat == source.choices.viewer:
        role = "you"
    face = Face(
        word=str(seat),
        title=f"Inspect {name}",
        html=source.table.player(seat, role),
        text=f"Click to see what {name}'s numbers mean",
        active=seat == source.status.to_move,
    )
    return card(face, intent("inspect_player", seat=seat))
