"""Every seat's features in a position between two turns. More of each is better."""

from __future__ import annotations

from math import fsum, sqrt

from civwidgets.core.engine.grid import cells
from civwidgets.dawn.model.components import MOVE
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.economy import destinations
from civwidgets.dawn.rules.rounds import event_before

from .dangers import barbarian_losses, spoils
from .efforts import efforts
from .row import level_worth
from .survey import Survey, rings_round

PROGRESS = "progress on agendas"
BARBARIANS = "safety from barbarians"

_UNMARKED = 1  # turns for each victory card, as work on it can be undone until it is marked
_CITY_STATE_CARD = 1.5
_SAFE_DEFENCE = 10


def standings(state: State) -> list[dict[str, float]]:
    """By seat."""
    seats = [Survey(state, seat) for seat in state.seats]
    found = [_own_standing(me) for me in seats]
    for attacker, gains in zip(seats, found, strict=True):
        for victim, losses in zip(seats, found, strict=True):
            if victim is attacker:
                continue
            won_now, won_later, lost_now, lost_later = spoils(attacker, victim)
            losses["safety in the long run"] -= lost_later
            if _wait(state, attacker.seat) < _wait(state, victim.seat):
                losses["safety from the next attack"] -= lost_now
                prospect = won_now + won_later / 2
            else:  # the victim has a turn in which to prevent it
                prospect = won_now / 4 + won_later / 2
            gains["attacks in prospect"] = max(gains["attacks in prospect"], prospect)
    return found


def _wait(state: State, seat: int) -> int:
    """How many other turns come before the seat's."""
    return (seat - state.turn) % len(state.players)


def _own_standing(me: Survey) -> dict[str, float]:
    state, player, row = me.state, me.player, me.row
    turns = efforts(me)
    total, military = fsum(turns), level_worth(me.held["military"].card)
    barbarians_soon = event_before(state, state.round + 1) == MOVE
    return {
        PROGRESS: -total - _UNMARKED * len(turns),
        "nearness to victory": -sqrt(total + 0.5),
        "progress on the hardest card": -max(turns, default=0),
        "every card marked": 0 if turns else 1,
        "a turn in hand": 1 if me.seat >= state.turn else 0,
        "the next move": 1 - 2 * _wait(state, me.seat) / len(state.players),
        "cities": len(me.gaps),
        "land": _land(me),
        "wonders": len(player.wonders) + 0.6 * len(player.natural_wonders),
        "focus cards": row.levels - military + 0.6 * _tech(me),
        "military card": military,
        "strong cards in high slots": row.slots,
        "trade and resources": _trade(me) + sum(player.resources.values()),
        "strong cities": -_weakness(me),
        BARBARIANS: -barbarian_losses(me) * (1 if barbarians_soon else 0.6),
        "attacks in prospect": 0,
        "safety from the next attack": 0,
        "safety in the long run": 0,
    }


def _tech(me: Survey) -> int:
    return me.state.box.components.tech_dial.end if me.player.reached_24 else me.player.tech


def _land(me: Survey) -> float:
    """In control tokens: those on the map, mature cities, and what the next tokens could take."""
    tokens, sites = me.player.tokens, me.sites
    total = tokens.bit_count() + 0.3 * (me.state.reinforced & tokens).bit_count()
    for gap in me.gaps:
        total += 3 / (1 + gap.bit_count())
    total += (sites & me.resources).bit_count() + 2 * (sites & me.natural).bit_count()
    return total + 0.2 * min(sites.bit_count(), 8)


def _trade(me: Survey) -> float:
    """In trade tokens: those held, those that caravans are about to bring, and the cards."""
    state, player = me.state, me.player
    total = me.row.trade + 0.8 * player.stored_trade
    total += 2.5 * (me.own & me.board.city_state_area).bit_count()
    for card, giver in player.diplomacy:
        total += _CITY_STATE_CARD if giver is None else state.box.diplomacy[card].worth
    if player.caravans:
        rings = rings_round(me.board, destinations(state, me.seat))
        for cell in player.caravans:
            for steps, ring in enumerate(rings):
                if ring >> cell & 1:
                    total += 3 / (2 + steps)
                    break
    return total


def _weakness(me: Survey) -> float:
    """The defence that cities lack, whether or not a rival is yet in range. Wonders count most."""
    board, wonders = me.board, me.state.wonders.values()
    strong, total = me.state.reinforced & me.own, 0.0
    for cell in cells(me.player.cities):
        defence = 2 * board.difficulty(cell) + (strong & board.around[cell]).bit_count()
        if defence < _SAFE_DEFENCE:
            total += (_SAFE_DEFENCE - defence) * (3 if cell in wonders else 1)
    return total
