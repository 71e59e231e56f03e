"""What attacks and barbarians may soon take, in turns of work."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from civwidgets.bots.dawn.odds import odds_with
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.dawn.model.box import STANDARD, Box
from civwidgets.dawn.model.components import SLOTS
from civwidgets.dawn.model.hexmap import DIRECTIONS, NATURAL, HexMap
from civwidgets.dawn.model.state import Player, bare_state
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict.barbarians import landing

from .survey import Survey

_FURTHER_TARGETS = (1, 0.6, 0.25)  # a second attack may be needed for the first target


class Spoils(NamedTuple):
    """What attacks would win and destroy on average: from the card's slot `now`, and from the
    last slot `later`."""

    won_now: float = 0
    won_later: float = 0
    lost_now: float = 0
    lost_later: float = 0


def piece_of(player: Player, cell: Cell) -> str:
    """The kind of the player's piece on a space that it holds."""
    if player.cities >> cell & 1:
        return "capital" if player.capital >> cell & 1 else "city"
    return "token"


def spoils(attacker: Survey, victim: Survey) -> Spoils:
    """Of one military card's attacks on the victim's cities and wonders."""
    board, military = attacker.board, attacker.held["military"]
    prizes = victim.player.cities | victim.player.tokens & board.terrain[NATURAL]
    if not (prizes := prizes & attacker.attack_range() & ~attacker.barbarians):
        return _NO_SPOILS
    targets = []
    for cell in cells(prizes):
        edge, piece = attacker.edge(cell), piece_of(victim.player, cell)
        if later := odds_with(edge + SLOTS):
            gain, loss = attacker.stake(cell, piece), victim.stake(cell, piece)
            now = odds_with(edge + military.slot)
            targets.append(((now + later) * (gain + loss), now, later, gain, loss))
    targets.sort(reverse=True)
    won_now = won_later = lost_now = lost_later = 0.0
    shares: Sequence[float] = _FURTHER_TARGETS[: military.card.attacks]
    for share, (_, now, later, gain, loss) in zip(shares, targets, strict=False):
        won_now += share * now * gain
        won_later += share * later * gain
        lost_now += share * now * loss
        lost_later += share * later * loss
    return Spoils(won_now, won_later, lost_now, lost_later)


_NO_SPOILS = Spoils()


def barbarian_losses(me: Survey) -> float:
    """What the seat loses on average when the barbarians next move."""
    state = me.state
    area, odds = _landings(state.box, me.board, me.barbarians)
    for _, proof in me.powers[hooks.BARBARIAN_PROOF]:
        area &= ~proof(state, me.seat)
    total = 0.0
    for cell in cells(area & me.own & ~state.reinforced):
        piece = piece_of(me.player, cell)
        total += odds[cell] * (0.15 if piece == "capital" else me.stake(cell, piece))
    for cell in me.player.caravans:
        total += 0.2 * odds.get(cell, 0)
    return total


@lru_cache(maxsize=256)
def _landings(box: Box, board: HexMap, barbarians: Area) -> tuple[Area, dict[Cell, float]]:
    """Where they can land on an open map, and the odds for each such space."""
    empty, odds = bare_state(box, [], STANDARD), dict[Cell, float]()
    empty.map = board
    for start in cells(barbarians):
        for direction in range(len(DIRECTIONS)):
            if (end := landing(empty, start, direction)) != start:
                odds[end] = odds.get(end, 0) + 1 / len(DIRECTIONS)
    return area_of(odds), odds
