"""Giving a seat another civilization inside an edit."""

from __future__ import annotations

from civwidgets.classic.rules.turn.research import upgrade_buildings
from civwidgets.core.engine.grid import area_of
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError

from . import tiling
from .changes import change, move_capital
from .restarting import begin_again
from .state import State
from .text_map import lay_tile


def reseat(state: State, seat: Seat, civilization: str) -> None:
    """If another seat has that civilization, the two exchange theirs."""
    sheet = state.box.civilizations[civilization]
    if missing := state.box.missing(civilization):
        raise CivError(missing)
    if state.learning and not sheet.for_learning:
        raise CivError(f"The learning game has no {sheet.name}.")
    if state.players[seat].civilization == civilization:
        return
    begin_again(state)
    new = {other: state.word(seat) for other in state.seats if state.word(other) == civilization}
    new[seat] = civilization
    corners = tiling.face_up(state)
    elsewhere = corners.keys() - {state.word(each) for each in new}  # the box has one of each
    homes = {
        each: (corner, laid.arrow)
        for each in new
        if new[each] not in elsewhere
        and (corner := corners.get(state.word(each))) is not None
        and (laid := tiling.laid_at(state, corner))
    }
    for each, word in new.items():
        _exchange_sheet(state, each, word)
    for each, (corner, arrow) in homes.items():
        if face := state.box.every_tile.get(new[each]):
            tiling.replace(state, new[each], corner, arrow)
            if state.players[each].capital & state.map.water & state.map.tile(corner):
                usual = lay_tile(state.map, face, corner, arrow).capitals
                move_capital(state, each, area_of(usual) or state.players[each].capital)


def _exchange_sheet(state: State, seat: Seat, word: str) -> None:
    """The starting tech goes with the sheet, and so does a government that was never changed."""
    player, sheets = state.players[seat], state.box.civilizations
    old, new = sheets[state.word(seat)], sheets[word]
    techs = {*player.techs} - {old.tech} | {new.tech}
    player.rows = tuple(row for row in player.rows if row[0] not in (old.tech, new.tech))
    tokens = ((word if card == old.id else card, n) for card, n in player.coin_tokens.items())
    player.coin_tokens = dict(sorted(tokens))
    government = new.government if player.government == old.government else player.government
    change(state, seat, civilization=word, techs=tuple(sorted(techs)), government=government)
    upgrade_buildings(state, seat)
