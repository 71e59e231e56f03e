"""The few moves that are worth trying: each leads to another plan than the first thought does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from civwidgets.bots.classic import settling
from civwidgets.bots.classic.fighting import battle_worth
from civwidgets.bots.classic.judging.worth import city_worth
from civwidgets.bots.classic.plans.armies import Marshal, blockade_worth
from civwidgets.bots.classic.plans.building import AT_ONCE
from civwidgets.bots.classic.plans.cards import PlannedHand
from civwidgets.bots.classic.plans.policy import card_worths, first_thought
from civwidgets.bots.classic.plans.research import research_worths
from civwidgets.bots.classic.plans.stance import Plan, Stance
from civwidgets.classic.model.components import ANARCHY, UNIT_TYPES
from civwidgets.classic.rules.abilities.using import Acting, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.military.fronts import BattleTurn
from civwidgets.classic.rules.turn.research import Research
from civwidgets.classic.rules.turn.trade import Propose
from civwidgets.core.engine.actions import DONE, PASS, Action, act
from civwidgets.core.engine.grid import Cell, cells

from .playing import Deal

_LONGEST_PART = 12  # moves


def _ranked(worths: dict[Action, float]) -> list[Action]:
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _kind(move: Action) -> tuple[str, ...]:
    if move.verb in ("build", "rush"):
        return ("unit",) if move.words[1] in UNIT_TYPES else move.words[1:2]
    return ("harvest", move.words[2]) if move.verb == "harvest" else move.words[:2]


def _unlike(moves: Iterable[Action]) -> list[Action]:
    """The first move for each item, card or resource."""
    firsts: dict[tuple[str, ...], Action] = {}
    for move in moves:
        firsts.setdefault(_kind(move), move)
    return list(firsts.values())


def _in_turn(*lists: Sequence[Action]) -> list[Action]:
    """The first of each list, then the second of each, and so on."""
    return [move for moves in zip_longest(*lists) for move in moves if move]


def usual_moves(deal: Deal, plan: Plan) -> list[Action]:
    """The seat's first thoughts for the rest of its part of this phase."""
    playout = deal.playout()
    state, moves = playout.state, list[Action]()
    seat, phase = state.steps[-1].seat, state.phase
    while not state.result and state.phase == phase and len(moves) < _LONGEST_PART:
        mine = state.steps[-1].seat == seat
        if not mine and PASS not in playout.legal:
            break
        move = first_thought(state, playout.legal, plan) if mine else PASS
        moves += [move] if mine else []
        playout.play(move)
    return moves


def _city_actions(hand: PlannedHand, legal: Sequence[Action], usual: list[Action]) -> list[Action]:
    """With the same item elsewhere, or the same moves in another order, nothing is learned."""
    planner, taken = hand.planner, {_kind(move) for move in usual}
    worths = planner.worths(legal)
    if hand.outlook.threats:  # every kind of defence is worth a look
        taken -= {("unit",)}
    fresh = [it for it in _ranked(worths) if _kind(it) not in taken and it not in usual]
    fresh = _unlike(move for move in fresh if -25 < worths[move] < AT_ONCE)
    producing = [move for move in fresh if move.verb in ("build", "rush")]
    return _in_turn(producing[::2], [it for it in fresh if it not in producing], producing[1::2])


def _buys_more(hand: PlannedHand, gather: Action, usual: list[Action]) -> bool:
    """Whether sending a square to another city would let that city produce something better."""
    square, city = map(hand.outlook.cell, gather.words[1:])
    if act("found", gather.words[1]) in usual or city not in hand.planner.ready:
        return False
    return hand.planner.boost_gain(city, icons_at(hand.state, square).production) > 0


def _march_worth(marshal: Marshal, origin: Cell, to: Cell, sites: int) -> float:
    outlook, state = marshal.outlook, marshal.state
    if outlook.board.hidden >> to & 1:
        return 5
    if outlook.player.armies >> origin & 1:
        if marshal.towns >> to & 1:
            return marshal.assault_margin(origin, to) + 25
        if marshal.hostile >> to & 1:
            return 16 + marshal.battle_lead(origin, to)
        if state.huts >> to & 1:
            return 15
        return 2 * blockade_worth(outlook, to) + (12 if marshal.bars_the_way(to) else 0)
    if outlook.board.coins >> to & 1:
        return 14
    return city_worth(outlook, to) if sites >> to & 1 else 12 if state.huts >> to & 1 else 0


def _marches(outlook: Stance, legal: Sequence[Action], usual: list[Action]) -> list[Action]:
    """Attacks, huts, sites, blockades and discoveries that the first thoughts would leave out."""
    marshal, visited = Marshal(outlook), {it.words[2] for it in usual if it.words[2:]}
    sites = settling.legal_sites(outlook) if settling.cities_wanted(outlook) > 0 else 0
    worths = {}
    for move in legal:
        if move.verb in ("move", "discover") and move.words[2] not in visited:
            origin, to = map(outlook.cell, move.words[1:])
            if (worth := _march_worth(marshal, origin, to, sites)) > 3:
                worths[move] = worth
    by_square = {move.words[2]: move for move in reversed(_ranked(worths))}
    ranked = [move for move in _ranked(worths) if by_square[move.words[2]] is move]
    by_figure = [
        [it for it in ranked if outlook.cell(it.words[1]) == origin]
        for origin in cells(outlook.player.occupied)
    ]
    firsts = sorted(filter(None, by_figure), key=lambda moves: -worths[moves[0]])
    return _in_turn(*firsts)


def second_thoughts(outlook: Stance, legal: Sequence[Action], usual: list[Action]) -> list[Action]:
    """The likeliest first. `usual` are the first thoughts for the rest of the phase."""
    step, hand = outlook.state.steps[-1], PlannedHand(outlook)
    if isinstance(step, BattleTurn):
        return _ranked({move: battle_worth(outlook, step, move) for move in legal})
    if isinstance(step, Target):
        aims = [move for move in legal if move != DONE]
        return _ranked({move: hand.target_worth(step.play, move.words[1]) for move in aims})
    if isinstance(step, Propose):
        return [move for move in legal if len(move.words) == 1]
    if not isinstance(step, Acting):
        sites = {
            it: city_worth(outlook, outlook.cell(it.words[1])) for it in legal if it.verb == "found"
        }
        return _ranked(sites) or list(legal)
    played = {_kind(move) for move in usual}
    cards = _unlike(it for it in _ranked(card_worths(hand, step, legal)) if _kind(it) not in played)
    if type(step) is ManageCities:
        own = _city_actions(hand, legal, usual)
    elif type(step) is Move:
        own = _marches(outlook, legal, usual)
    elif type(step) is Research:
        own = _ranked(research_worths(outlook, legal))
    else:
        rest = [it for it in legal if it.verb not in ("use", "play", "deal") and it not in usual]
        rest = [it for it in rest if it.verb != "gather" or _buys_more(hand, it, usual)]
        own = _unlike(move for move in rest if ANARCHY not in move.words)
        own += [move for move in legal if move in (DONE, PASS)]
    return [*own[:3], *cards[:1], *own[3:], *cards[1:]]
