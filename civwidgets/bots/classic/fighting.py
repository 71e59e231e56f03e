"""Playing a battle, for a player or for the barbarians."""

from __future__ import annotations

from civwidgets.classic.effects.battle import Bombards, Strengthens
from civwidgets.classic.model.components import UNSEEN
from civwidgets.classic.model.state import Fighter, State
from civwidgets.classic.rules.military.battle import battle_total, wounds_count
from civwidgets.classic.rules.military.fronts import (
    BattleTurn,
    blows,
    fighter_for,
    fighters,
    side_of,
)
from civwidgets.core.engine.actions import Action

from .hints import hints_for
from .judging.forces import SAFE, force, likely_unit
from .judging.outlook import Outlook


def _in_hand(state: State, side: int) -> float:
    own = state.fight.sides[side]
    if UNSEEN in own.hand:
        return len(own.hand) * force(state, own.seat).strength
    return sum([fighter_for(state, side, likely_unit(state.box, u)).health for u in own.hand])


def battle_margin(state: State, side: int) -> float:
    """The side's lead if no more units died."""
    own, other = (battle_total(state, s) + _in_hand(state, s) for s in (side, 1 - side))
    return own - other


def _unit_worth(state: State, side: int, action: Action) -> float:
    """The strength killed, less the strength lost or left open to a reply."""
    unit = action.words[1]
    new = fighter_for(state, side, unit)
    replies = bool(state.fight.sides[1 - side].hand)
    if action.verb == "deploy":
        return -0.2 * new.health if replies else 0
    enemy = fighters(state, 1 - side)[action.words[2]]
    taken, dealt = blows(state, new, enemy)
    if wounds_count(state):
        return _exchange(state, new, enemy, replies)
    softened = 0.5 * dealt if len(state.fight.sides[side].hand) > 1 else 0  # for a later unit
    gain = enemy.strength if enemy.wounds + dealt >= enemy.strength else softened
    if taken >= new.strength:
        return gain - 1.05 * new.strength
    exposure = 0.1 * new.strength + 0.3 * taken if replies else 0
    return gain - exposure - 0.01 * new.strength


def _health(fighter: Fighter) -> int:
    return fighter.health - fighter.wounds


def _exchange(state: State, new: Fighter, enemy: Fighter, replies: bool) -> float:
    """Where every wound counts. If both survive they are engaged, and safe from a reply."""
    taken, dealt = blows(state, new, enemy)
    swing = min(dealt, _health(enemy)) - min(taken, new.health)
    killed = dealt >= _health(enemy)
    if taken >= new.health:
        return swing + (0.4 if killed else 0) - 0.5
    exposure = 0.2 * (new.health - taken) if replies else 0
    return swing + (0.4 - exposure) if killed else swing


def _ability_worth(state: State, turn: BattleTurn, card: str) -> float:
    side = turn.side
    needed = battle_margin(state, side) < 2 * SAFE
    power, hinted = state.box.powers[card], hints_for(state.box).in_battle
    if card in hinted:
        return 20 if needed and hinted[card](state, turn) else -20
    if shelling := power.phrase(Bombards):
        kills = any(_health(f) <= shelling.most for f in fighters(state, 1 - side).values())
        return 20 if needed and kills and turn.played else -20
    if power.phrase(Strengthens):
        return 20 if needed else -20
    wounds = sum([fighter.wounds for fighter in fighters(state, side).values()])
    replies = len(state.fight.sides[1 - side].hand)
    return 20 if turn.played and replies and (wounds > 1 or replies == 1) else -20


def battle_worth(outlook: Outlook, turn: BattleTurn, action: Action) -> float:
    """Of a move on a battle turn. Ending the turn is worth 0."""
    if action.verb in ("deploy", "attack"):
        return _unit_worth(outlook.state, turn.side, action)
    if action.verb == "play" and outlook.box.hand_cards[action.words[1]].stays:
        return 30
    if action.verb in ("use", "play"):
        gifts = len([word for word in action.words[2:] if word in outlook.box.events])
        return _ability_worth(outlook.state, turn, action.words[1]) - gifts
    return 0


def wound_worth(outlook: Outlook, left: int, action: Action) -> float:
    """Wounds go to the strongest unit that they can kill, and healing to the strongest."""
    side = side_of(outlook.state, outlook.seat)
    if action.verb == "heal":
        return fighters(outlook.state, side)[action.words[1]].health
    enemy = fighters(outlook.state, 1 - side)[action.words[1]]
    return 1 + (enemy.health + enemy.wounds / 10 if _health(enemy) <= left else 0)
