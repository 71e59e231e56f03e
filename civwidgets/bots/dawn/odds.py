"""The chances of an attack."""

from __future__ import annotations

from itertools import product

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.combat import attack_bonus, begin_attack, defence_bonus
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.trade import lasting_tokens

_ROLLS = [ours - theirs for ours, theirs in product(range(6), repeat=2)]
_ODDS = {lead: sum(roll + lead > 0 for roll in _ROLLS) / 36 for lead in range(-5, 7)}


def odds_with(lead: int) -> float:
    """The attacker's chance when ahead by `lead` before the dice."""
    return _ODDS[max(-5, min(lead, 6))]


def spendable(state: State, seat: Seat, place: int) -> int:
    """How many times `spend` can still be played on a card."""
    lasting = [name for name in lasting_tokens(state, seat, place) if name not in state.used]
    return state.players[seat].row[place].trade + len(lasting)


def reserves(state: State, defender: Seat | None, first: int = 0) -> int:
    """What a defender can add after the dice, from military cards at place `first` or later."""
    if defender is None:
        return 0
    player = state.players[defender]
    places = [place for place in places_of(state, player, "military") if place >= first]
    # A city-state lies on both of two military cards, but serves once.
    lasting = {name for place in places for name in lasting_tokens(state, defender, place)}
    return sum([player.row[place].trade for place in places]) + len(lasting.difference(state.used))


def lead(state: State, fight: Fight, use: Use) -> int:
    """The attacker's lead before the dice, if both sides would spend all that they can."""
    attack = attack_bonus(state, fight, use) + spendable(state, fight.attacker, use.place)
    return attack - defence_bonus(state, fight) - reserves(state, fight.defender)


def lead_if_declared(state: State, fight: Fight, use: Use) -> int:
    """The `lead` of an attack not yet made, which will first send diplomacy cards back."""
    if state.players[fight.attacker].diplomacy:
        state = state.copy()
        begin_attack(state, fight.attacker, use, fight.cell)
    return lead(state, fight, use)
