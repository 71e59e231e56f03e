"""How much work each agenda still needs, in turns."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import fsum

from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.kinds import Agenda, Wonder
from civwidgets.dawn.rules.focus.wonders import cost, deck_size, next_in_deck
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.measures import (
    Cities,
    Coast,
    Conquests,
    MatureCities,
    NaturalWonders,
    Tech,
    Wonders,
)

from .outlook import Outlook

HOPELESS = 14.0
WONDER_AGENDAS = {type: Wonders(type).kind for type in WONDER_TYPES}
_SECOND_AGENDA = 0.2  # the share of a card's worth that keeps its harder agenda alive


def turns_left(me: Outlook) -> float:
    """The work left on the victory cards that are still to be marked."""
    works = []
    for card in me.state.victory_cards:
        if card not in me.player.claims:
            agendas = me.state.box.victory[card].agendas
            easy, hard = sorted([_effort(me, agenda) for agenda in agendas])
            works.append(easy + _SECOND_AGENDA * (min(hard, HOPELESS) - easy))
    total = 0.0
    for work in still_needed(me, works):  # `sum` rounds differently from Python 3.12 on
        total += work
    return total


def still_needed(me: Outlook, works: list[float]) -> list[float]:
    """Of the work on each unmarked victory card, all but the hardest that a winner may leave."""
    if not me.state.box.components.spare_victory_cards:
        return works
    return sorted(works)[: max(0, me.state.cards_to_win - len(me.player.claims))]


def _effort(me: Outlook, agenda: Agenda) -> float:
    if estimate := _EFFORT.get(agenda.measure.kind):
        return estimate(me, agenda.needed)
    # Of a pack's own measure, all that is known is how far along it is.
    return HOPELESS / 2 * max(0, 1 - agenda.progress(me.state, me.seat) / agenda.needed)


def prizes(me: Outlook) -> Area:
    """The spaces that an open agenda makes worth going for."""
    state, area = me.state, 0
    if NaturalWonders.kind in me.agendas:
        area |= me.natural
    if Conquests.kind in me.agendas:
        area |= me.board.city_state_area | sum(player.capital for player in state.players)
    for wonder, cell in state.wonders.items():
        if WONDER_AGENDAS[me.state.box.wonders[wonder].type] in me.agendas:
            area |= 1 << cell
    return area & ~me.own


def shortfall(me: Outlook, wonder: Wonder, printed: int = 5) -> int:
    """The production lacking for a wonder when the industry card gives `printed`."""
    player = me.player
    goods = sum([player.resources[kind] for kind in wonder.resources])
    for name in player.natural_wonders:
        goods += me.state.box.natural_wonders[name].resource in wonder.resources
    goods *= me.state.box.components.resource_production
    return cost(me.state, me.seat, wonder) - printed - goods - me.trade("industry")


def _conquest(me: Outlook, cell: Cell) -> float:
    """Getting in range of a space and strong enough, then attacking it."""
    if "military" not in me.cards:
        return HOPELESS
    state, board, row_card = me.state, me.board, me.cards["military"][1]
    card, bit = me.state.box.focus[row_card.card], 1 << cell
    if me.rivals & bit:
        defence = board.difficulty(cell) * (2 if spaces.all_cities(state) & bit else 1) + 1
        defence += (state.reinforced & me.rivals & (board.around[cell] | bit)).bit_count()
    else:
        defence = state.box.components.city_state_defence
    weakness = max(0, defence + 2 - (5 + card.bonus + row_card.trade))
    return 1.5 + 0.35 * weakness + 0.5 * max(0, me.distance(cell, me.own) - card.distance)


def _claim(me: Outlook, cell: Cell) -> float:
    """Getting a token on a space."""
    if me.rivals >> cell & 1:
        return 1 + _conquest(me, cell)
    if me.beside_cities >> cell & 1:
        return 1.4
    steps = me.distance(cell, me.own)
    return 2.4 + 0.35 * steps + (0 if me.state.cities_left(me.player) else 3)


def _cheapest(efforts: list[float], needed: int) -> float:
    return fsum(sorted(efforts + [HOPELESS / 2] * needed)[: max(0, needed)])


def _cities(me: Outlook, goal: int) -> float:
    return 1.2 * (goal - len(me.gaps))


def _wonders(type: str, me: Outlook, goal: int) -> float:
    state, player = me.state, me.player
    needed = goal - [me.state.box.wonders[wonder].type for wonder in player.wonders].count(type)
    efforts = [
        _claim(me, cell)
        for wonder, cell in state.wonders.items()
        if me.state.box.wonders[wonder].type == type and wonder not in player.wonders
    ]
    coming = [state.offer[type]] if type in state.offer else next_in_deck(state, type)
    if coming and "industry" in me.cards:
        top = me.state.box.focus[me.cards["industry"][1].card].top_production
        lacking = sum([max(0, shortfall(me, me.state.box.wonders[w], top)) for w in coming]) / len(
            coming
        )
        room = player.cities & ~area_of(state.wonders.values())
        first = 1.6 + 0.4 * lacking + (0 if room else 0.8)
        efforts.append(first)
        if needed > 1 and _left_in_deck(me, type) > 1:
            efforts.append(max(first, 4.2))
    return _cheapest(efforts, needed)


def _left_in_deck(me: Outlook, type: str) -> int:
    built = [me.state.box.wonders[wonder].type for wonder in me.state.wonders].count(type)
    return deck_size(me.state.box, type, len(me.state.players)) - built


def _conquests(me: Outlook, goal: int) -> float:
    capitals = sum([player.capital for player in me.state.players]) & ~me.own
    city_states = me.board.city_state_area
    efforts = [_conquest(me, cell) for cell in cells(city_states & ~me.own)]
    both = _cheapest(efforts, goal - (city_states & me.own).bit_count())
    easy, hard = sorted([both, min([_conquest(me, cell) for cell in cells(capitals)])])
    return easy + _SECOND_AGENDA * (hard - easy)


def _coast(me: Outlook, goal: int) -> float:
    coast = me.board.coast
    needed = goal - (me.own & coast).bit_count()
    return 0.42 * needed + 0.15 * max(0, needed - (me.sites & coast).bit_count())


def _tech(me: Outlook, goal: int) -> float:
    return 0.28 * max(1, goal - me.player.tech - 0.7 * me.trade("science"))


def _mature_cities(me: Outlook, goal: int) -> float:
    hard = ~me.board.up_to[3]
    efforts = [
        0.35 * gap.bit_count()
        + 0.15 * (gap & hard).bit_count()
        + 0.6 * (gap & me.rivals).bit_count()
        for gap in me.gaps
    ]
    return fsum(sorted(efforts + [2.8] * me.state.cities_left(me.player))[:goal])


def _natural_wonders(me: Outlook, goal: int) -> float:
    efforts = [_claim(me, cell) for cell in cells(me.natural)]
    return _cheapest(efforts, goal - len(me.player.natural_wonders))


_EFFORT: dict[str, Callable[[Outlook, int], float]] = {
    Cities.kind: _cities,
    Conquests.kind: _conquests,
    Coast.kind: _coast,
    Tech.kind: _tech,
    MatureCities.kind: _mature_cities,
    NaturalWonders.kind: _natural_wonders,
    **{name: partial(_wonders, type) for type, name in WONDER_AGENDAS.items()},
}
