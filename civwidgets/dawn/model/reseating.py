"""Giving a seat another civilization inside an edit."""

from __future__ import annotations

from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError

from .state import Player, State
from .tiling import restart


def reseat(state: State, seat: Seat, leader: str) -> None:
    """If another seat has that leader, the two exchange theirs."""
    leaders = [player.leader for player in state.players if player.leader]
    if len(leaders) < len(state.players):
        raise CivError("Finish drawing the leaders before you edit the position.")
    if leaders[seat] == leader:
        return
    if leader in leaders:
        other = leaders.index(leader)
        _exchange_sheet(state, state.players[other], leader, leaders[seat])
    _exchange_sheet(state, state.players[seat], leaders[seat], leader)
    if state.round and state.result is None:
        restart(state)


def _exchange_sheet(state: State, player: Player, old: str, new: str) -> None:
    """A row that is still in the old leader's starting order takes the new one's."""
    box = state.box
    # Only a leader's ability lays a natural wonder on a card. The player keeps the token.
    row = [card._replace(natural_wonders=()) for card in player.row]
    if [box.type_of[it.card] for it in row] == list(box.leaders[old].row):
        row.sort(key=lambda it: box.leaders[new].row.index(box.type_of[it.card]))
    player.leader, player.row = new, tuple(row)
