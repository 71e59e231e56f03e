"""The rules that hold at all times, checked whenever a seat's holdings change."""

from __future__ import annotations

from civwidgets.dawn.model.state import State

from . import hooks
from .diplomacy import ReturnDiplomacy, over_limit
from .focus.economy import RecallCaravan, usable_caravans
from .victory import claim_agendas


def review(state: State, seats: int) -> None:
    """For each seat with a bit in `seats`: queue what it must give back, and mark its agendas."""
    for seat, player in enumerate(state.players):
        if seats >> seat & 1:
            if player.caravans and len(player.caravans) > usable_caravans(state, player):
                state.push(RecallCaravan(seat))
            if len(player.diplomacy) > 1 and over_limit(state, seat):
                state.push(ReturnDiplomacy(seat))
            claim_agendas(state, seat)
        elif state.effects(player)[hooks.MATURITY]:  # a rival's token can mature this seat's city
            claim_agendas(state, seat)
