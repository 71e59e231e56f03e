"""What a rival's military card could take from a seat."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.analysis.odds.dawn.odds import Fighting, count_dice
from civwidgets.bots.dawn.odds import lead_if_declared, odds_with
from civwidgets.bots.dawn.planning.timing import next_turn
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict import conquest
from civwidgets.dawn.rules.conflict.combat import fight_at
from civwidgets.dawn.rules.focus.military import Military, targets
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import vacate

_WORTH_TELLING = {"city": 0.45, "wonder": 0.45, "trade": 0.7}  # the least chance, by the stake
_RULES = {"capital": conquest.CAPITAL, "city": conquest.CITY, "token": conquest.TOKEN}


class Stake(NamedTuple):
    """What a seat would lose with a space: the `kind` of threat, and the thing's `name`."""

    kind: str
    name: str


def stake_at(state: State, cell: Cell) -> Stake | None:
    """Of a city or a control token. A token with nothing under it has none."""
    wonder = spaces.wonder_at(state, cell)
    is_city = spaces.piece_at(state, cell) == "city"
    if is_city or cell in state.map.city_states:
        name = "city" if is_city else f"city-state {state.title(state.map.city_states[cell])}"
        return Stake("city", f"{name} with {state.title(wonder)}" if wonder else name)
    if prize := wonder or state.map.natural_wonders.get(cell):
        return Stake("wonder", state.title(prize))
    return None


def _stake_against(state: State, seat: Seat, rival: Seat, cell: Cell) -> Stake | None:
    player = state.players[seat]
    if not player.capital >> cell & 1:
        return stake_at(state, cell)
    if (wonder := spaces.wonder_at(state, cell)) and spaces.cities_without_wonder(state, rival):
        return Stake("wonder", state.title(wonder))
    plunder = state.box.components.capital_plunder
    rich = sum([card.trade for card in player.row]) >= plunder
    return Stake("trade", count(plunder, "trade token")) if rich else None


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


class _Way(NamedTuple):
    chance: float
    through: str = ""  # a space that must fall first


def _once(state: State, rival: Seat, use: Use, cell: Cell) -> float:
    fight = fight_at(state, rival, cell)
    return odds_with(lead_if_declared(state, fight, use)) if fight else 0


def _in_a_row(first: float, second: float, attacks: int) -> float:
    """The chance to win one fight and then another, with so many attacks for both."""
    return sum(
        (1 - first) ** lost * first * (1 - (1 - second) ** (attacks - lost - 1))
        for lost in range(attacks - 1)
    )


def _ways(
    state: State, rival: Seat, use: Use, attacks: int, prizes: Area
) -> Iterator[tuple[Cell, _Way]]:
    """To each prize that is in range, or would be once a piece in the way has fallen."""
    in_range, board = targets(state, rival, use).area, state.map
    for cell in cells(in_range & prizes):
        yield cell, _Way(1 - (1 - _once(state, rival, use, cell)) ** attacks)
    if attacks == 1:
        return
    screened, reach = prizes & ~in_range, state.box.focus[use.card].distance
    capitals = sum(player.capital for player in state.players)
    screens = in_range & spaces.controlled(state) & ~capitals & board.within(screened, reach)
    for screen in cells(screens):
        opened = state.copy()
        vacate(opened, screen)  # the rival may pass through it, but not attack from it
        for cell in cells(targets(opened, rival, use).area & screened):
            odds = _once(state, rival, use, screen), _once(opened, rival, use, cell)
            yield cell, _Way(_in_a_row(*odds, attacks), board.names[screen])


def _best_ways(state: State, seat: Seat, rival: Seat) -> dict[Cell, _Way]:
    """For each space with something at stake, if the rival spends every attack on it."""
    found: dict[Cell, _Way] = {}
    fighting = next((it for it in reversed(state.steps) if isinstance(it, Fighting)), None)
    if fighting and (fighting.fight.attacker, fighting.fight.defender) == (rival, seat):
        found[fighting.fight.cell] = _Way(count_dice(state, fighting).win)
    held = cells(state.players[seat].spaces & ~spaces.barbarians(state))
    prizes = area_of([cell for cell in held if _stake_against(state, seat, rival, cell)])
    for at, use, attacks in _cards(state, rival):
        for cell, way in _ways(at, rival, use, attacks, prizes):
            if cell not in found or way.chance > found[cell].chance:
                found[cell] = way
    return found


def attacks(state: State, seat: Seat, rival: Seat) -> Iterator[Threat]:
    """Both sides spend all the trade tokens that would help them."""
    who = state.name(rival)
    for cell, (chance, through) in _best_ways(state, seat, rival).items():
        stake = _stake_against(state, seat, rival, cell)
        if stake is None or not chance:
            continue
        name, piece = state.map.names[cell], spaces.piece_at(state, cell) or ""
        if piece == "capital":
            deed = f"beat your capital on {name} and take {stake.name}"
        else:
            deed = f"take {'your ' if stake.kind == 'city' else ''}{stake.name} on {name}"
        if through:
            deed = f"break through on {through}, and then {deed}"
        prize = stake.name if (piece, stake.kind) == ("token", "wonder") else f"your {piece}"
        odds = ", whatever the dice" if chance == 1 else f" ({percent(chance)})"
        yield Threat(
            kind=stake.kind,
            text=f"{who} can {deed}{odds}.",
            what=f"{who}'s attack on {prize} on {name}",
            chance=chance,
            rule=_RULES[piece].id,
            rival=rival,
            target=name,
            spaces=(name,),
            faint=chance < _WORTH_TELLING[stake.kind],
        )
