"""What a rival's military card could take from a seat."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.analysis.odds.dawn.odds import Fighting, count_dice
from civwidgets.bots.dawn.odds import lead_if_declared, odds_with
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict import conquest
from civwidgets.dawn.rules.conflict.combat import fight_at
from civwidgets.dawn.rules.focus.military import Military, targets
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.map import spaces

from .timing import next_turn

_WORTH_TELLING = {"city": 0.45, "wonder": 0.45, "trade": 0.7}  # the least chance, by the stake
_PLUNDER = 2  # trade tokens, from a capital
_RULES = {"capital": conquest.CAPITAL, "city": conquest.CITY, "token": conquest.TOKEN}


class Stake(NamedTuple):
    """What a seat would lose with a space: the `kind` of threat, and the thing's `name`."""

    kind: str
    name: str


def stake_at(state: State, cell: Cell) -> Stake | None:
    """Of a city or a control token. A token with nothing under it has none."""
    wonder = spaces.wonder_at(state, cell)
    if spaces.piece_at(state, cell) == "city" or cell in state.map.city_states:
        return Stake("city", f"city with {state.title(wonder)}" if wonder else "city")
    if prize := wonder or state.map.natural_wonders.get(cell):
        return Stake("wonder", state.title(prize))
    return None


def _stake_against(state: State, seat: Seat, rival: Seat, cell: Cell) -> Stake | None:
    player = state.players[seat]
    if not player.capital >> cell & 1:
        return stake_at(state, cell)
    if (wonder := spaces.wonder_at(state, cell)) and spaces.cities_without_wonder(state, rival):
        return Stake("wonder", state.title(wonder))
    rich = sum([card.trade for card in player.row]) >= _PLUNDER
    return Stake("trade", f"{_PLUNDER} trade tokens") if rich else None


def _cards(state: State, rival: Seat) -> Iterator[tuple[State, Use, int]]:
    """Each way to attack, with its position and number of attacks: this turn's, and the next's."""
    for step in state.steps:
        if isinstance(step, Military) and step.seat == rival and step.left(state)[0]:
            yield state, step.use, step.left(state)[0]
    if after := next_turn(state, rival):
        player = after.players[rival]
        lowest = max([1, *(slot for _, slot in after.effects(player)[hooks.LOWEST_SLOT])])
        for place in places_of(after, player, "military"):
            card = after.box.focus[player.row[place].card]
            yield after, Use(card.id, place, max(lowest, place + 1)), card.attacks


def _chances(state: State, seat: Seat, rival: Seat) -> dict[Cell, float]:
    """For each space with something at stake, if the rival spends every attack on it."""
    found: dict[Cell, float] = {}
    fighting = next((it for it in reversed(state.steps) if isinstance(it, Fighting)), None)
    if fighting and (fighting.fight.attacker, fighting.fight.defender) == (rival, seat):
        found[fighting.fight.cell] = count_dice(state, fighting).win
    for at, use, attacks in _cards(state, rival):
        for cell in cells(targets(at, rival, use).area & at.players[seat].spaces):
            fight = fight_at(at, rival, cell)
            if fight and fight.defender == seat and _stake_against(at, seat, rival, cell):
                once = odds_with(lead_if_declared(at, fight, use))
                found[cell] = max(found.get(cell, 0), 1 - (1 - once) ** attacks)
    return found


def attacks(state: State, seat: Seat, rival: Seat) -> Iterator[Threat]:
    """Both sides spend all the trade tokens that would help them."""
    who = state.name(rival)
    for cell, chance in _chances(state, seat, rival).items():
        stake = _stake_against(state, seat, rival, cell)
        if stake is None or chance < _WORTH_TELLING[stake.kind]:
            continue
        name, piece = state.map.names[cell], spaces.piece_at(state, cell) or ""
        if piece == "capital":
            deed = f"beat your capital on {name} and take {stake.name}"
        else:
            deed = f"take {'your ' if stake.kind == 'city' else ''}{stake.name} on {name}"
        odds = ", whatever the dice" if chance == 1 else f" ({percent(chance)})"
        yield Threat(
            kind=stake.kind,
            text=f"{who} can {deed}{odds}.",
            what=f"{who}'s attack on your {piece} on {name}",
            chance=chance,
            rule=_RULES[piece].id,
            rival=rival,
            target=name,
            spaces=(name,),
        )
