"""How many turns a seat still needs for each victory card.

Unlike the greedy bot's estimates, these count the slots, the trade and the odds in hand.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from math import fsum

from civwidgets.bots.dawn.agendas import WONDER_AGENDAS, still_needed
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import SLOTS
from civwidgets.dawn.model.kinds import Agenda
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.wonders import deck_size
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.measures import (
    Cities,
    Coast,
    Conquests,
    MatureCities,
    NaturalWonders,
    Tech,
)

from .survey import Survey

_OUT_OF_REACH = 7.0  # turns for one thing that there is no way to get
_A_SECOND_WAY = 0.2  # the share that is saved where two ways are equally quick
# Turns lost while a card climbs one slot, with one, two or more victory cards left to work on.
_A_SLOT = (0.45, 0.24, 0.14)
_MEANWHILE = 0.3  # the share of a wait that is left if there is other work to do first
_A_POINT = 0.4  # turns to find one more point of production or of combat value
_SETBACKS = (0.85, 0.5, 0.25, 0.1, 0)  # turns lost to failed attacks, by the lead from 0 up


def efforts(me: Survey) -> list[float]:
    """The turns for each card that is still to be marked."""
    found = []
    for card in me.state.victory_cards:
        if card not in me.player.claims:
            first, second = me.state.box.victory[card].agendas
            found.append(_either(effort(me, first), effort(me, second)))
    return still_needed(me, found)


def effort(me: Survey, agenda: Agenda) -> float:
    """The turns for one agenda."""
    if estimate := _ESTIMATES.get(agenda.measure.kind):
        return max(1, estimate(me, agenda.needed))
    # Of a pack's own measure, all that is known is how far along it is.
    return 1 + _OUT_OF_REACH * max(0, 1 - agenda.progress(me.state, me.seat) / agenda.needed)


def _either(one: float, other: float) -> float:
    easy, hard = (one, other) if one < other else (other, one)
    return easy * (1 - _A_SECOND_WAY * easy / hard)


def _cheapest(turns: list[float], needed: int) -> float:
    turns.sort()
    return fsum(turns[:needed]) + _OUT_OF_REACH * max(0, needed - len(turns)) if needed > 0 else 0


def _climb(me: Survey, type: str, slot: float) -> float:
    """Waiting for a card to reach a slot."""
    if (slots := slot - me.held[type].slot) <= 0:
        return 0
    return slots * _A_SLOT[max(0, min(3, me.state.cards_to_win - len(me.player.claims))) - 1]


def _conquest(me: Survey, cell: Cell) -> float:
    """Getting in range of a space and strong enough, then attacking it."""
    military, edge = me.held["military"], me.edge(cell)
    lead = edge + SLOTS
    turns = 1 + (_SETBACKS[min(lead, 4)] if lead >= 0 else _SETBACKS[0] - _A_POINT * lead)
    wait = _climb(me, "military", min(SLOTS, 3 - edge))
    if me.attack_range() >> cell & 1:
        return turns + wait
    beyond = max(0, me.steps_to(cell) - military.card.distance)
    return turns + 0.75 + 0.35 * beyond + _MEANWHILE * wait


def _claim(me: Survey, cell: Cell) -> float:
    """Getting a piece on a space."""
    if me.rivals >> cell & 1:
        return _conquest(me, cell)
    turns = 1.5 if me.barbarians >> cell & 1 else 1
    wait = _climb(me, "culture", me.board.difficulty(cell))
    if me.beside_cities >> cell & 1:
        return turns + 0.2 + 1.3 * wait
    beyond = max(0, me.steps_to(cell) - 1 - me.held["industry"].card.distance)
    turns += 1.5 + 0.4 * beyond + _MEANWHILE * wait
    return turns if me.state.cities_left(me.player) else turns + 3


def _tokens_a_turn(me: Survey) -> float:
    culture = me.held["culture"].card
    tokens = culture.tokens + (0.5, 0.7, 1.4, 1.2)[culture.level - 1]
    for _, more in me.powers[hooks.EXTRA_TOKENS]:
        tokens += more(me.state, me.player)
    return tokens


def _cities(me: Survey, goal: int) -> float:
    board, needed = me.board, goal - len(me.gaps)
    settled = spaces.all_cities(me.state) | board.city_state_area
    room = board.up_to[4] & ~(settled | board.touching(settled) | me.rivals | me.resources)
    near = board.reach(me.own, board.land, me.held["industry"].card.distance + 1)
    # A city uses up two or three sites.
    crowding = max(0, needed - (room & near).bit_count() / 2.5 - (room & ~near).bit_count() / 6)
    return needed + 0.35 * crowding + _climb(me, "industry", 3)


def _wonders(type: str, me: Survey, goal: int) -> float:
    state, needed = me.state, goal
    left = deck_size(state.box, type, len(state.players))
    turns = []
    for wonder, cell in state.wonders.items():
        if state.box.wonders[wonder].type == type:
            left -= 1
            if wonder in me.player.wonders:
                needed -= 1
            else:
                turns.append(0.2 + _claim(me, cell))
    if type in state.offer:
        turns += _building(me, type)[:left]
    return _cheapest(turns, needed)


def _building(me: Survey, type: str) -> tuple[float, float]:
    """The turns for the face-up wonder of a type, and for the one under it."""
    state, player, industry = me.state, me.player, me.held["industry"]
    wonder = state.box.wonders[state.offer[type]]
    kinds, a_resource = wonder.resources, state.box.components.resource_production
    lasting = industry.card.top_production
    for name in player.natural_wonders:
        if state.box.natural_wonders[name].resource in kinds:
            lasting += a_resource
    for _, less in me.powers[hooks.DISCOUNT]:
        lasting += less(state, me.seat, wonder)
    fitting = player.resources[kinds[0]] + player.resources[kinds[1]]
    goods = a_resource * fitting + industry.trade
    spare = lasting + goods - wonder.cost
    close = 0.0  # resources that the culture card could fetch, at a part of their worth
    if me.sites & me.resources:
        for cell, kind in state.resources.items():
            if kind in kinds and me.sites >> cell & 1:
                close += 0.8
    wait = _climb(me, "industry", SLOTS - max(0, spare))
    if spare < 0:
        first = 1.4 + _A_POINT * max(-spare - close, -spare / 2) + 2 * _MEANWHILE * wait
    else:
        first = 1 + wait
    room = spaces.cities_without_wonder(state, me.seat).bit_count()
    left_over = max(0, min(goods, spare) + close) + 0.7 * (sum(player.resources.values()) - fitting)
    second = 2 + _A_POINT * max(0, _later_cost(state.box, type) - lasting - left_over)
    return first + (0 if room else 0.7), max(first, second + (0 if room > 1 else 0.4))


@lru_cache(maxsize=64)
def _later_cost(box: Box, type: str) -> int:
    costs = sorted([wonder.cost for wonder in box.wonders.values() if wonder.type == type])
    return costs[len(costs) // 2]


def _conquests(me: Survey, goal: int) -> float:
    city_states = me.board.city_state_area
    turns = [_conquest(me, cell) for cell in cells(city_states & ~me.own)]
    capitals = sum([player.capital for player in me.state.players]) & ~me.own
    return _either(
        max(1, _cheapest(turns, goal - (city_states & me.own).bit_count())),
        min([_conquest(me, cell) for cell in cells(capitals)], default=_OUT_OF_REACH),
    )


def _coast(me: Survey, goal: int) -> float:
    coast, culture = me.board.coast, me.held["culture"]
    needed = goal - (me.own & coast).bit_count()
    turns = 0.6 + max(0, needed - 0.7 * culture.trade) / _tokens_a_turn(me)
    turns += 0.17 * max(0, needed - (me.sites & coast).bit_count())
    return turns + 0.5 * _climb(me, "culture", 4)


def _tech(me: Survey, goal: int) -> float:
    science = me.held["science"]
    after_one_turn = goal - me.player.tech - science.trade - 0.7 * science.slot
    return 1 + 0.25 * max(0, after_one_turn)


def _mature_cities(me: Survey, goal: int) -> float:
    board, culture, a_token = me.board, me.held["culture"], 1 / _tokens_a_turn(me)
    hard = ~board.up_to[3]
    turns = [
        a_token * gap.bit_count()
        + 0.15 * (gap & hard).bit_count()
        + 0.6 * (gap & me.rivals).bit_count()
        for gap in me.gaps
    ]
    turns += [1.1 + 3.5 * a_token] * min(goal, me.state.cities_left(me.player))
    return 0.6 + _cheapest(turns, goal) - 0.7 * a_token * culture.trade


def _natural_wonders(me: Survey, goal: int) -> float:
    turns = [_claim(me, cell) for cell in cells(me.natural)]
    return _cheapest(turns, goal - len(me.player.natural_wonders))


_ESTIMATES: dict[str, Callable[[Survey, int], float]] = {
    Cities.kind: _cities,
    Conquests.kind: _conquests,
    Coast.kind: _coast,
    Tech.kind: _tech,
    MatureCities.kind: _mature_cities,
    NaturalWonders.kind: _natural_wonders,
    **{name: partial(_wonders, type) for type, name in WONDER_AGENDAS.items()},
}
