"""Rules of thumb that pick, for each kind of decision, the few moves worth looking into."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.dawn.model.box import Purpose
from civwidgets.dawn.model.components import RESOURCES
from civwidgets.dawn.rules.conflict.combat import Boost, fight_at
from civwidgets.dawn.rules.conflict.conquest import Plunder
from civwidgets.dawn.rules.diplomacy import TakeDiplomacy
from civwidgets.dawn.rules.focus.culture import PlaceTokens
from civwidgets.dawn.rules.focus.economy import MoveCaravans, destinations
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.row import row_words
from civwidgets.dawn.rules.focus.science import AdvanceDial, Replace, Upgrade
from civwidgets.dawn.rules.focus.wonders import Pay
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import FreeUpToken, target
from civwidgets.dawn.rules.measures import Cities, Coast, MatureCities, NaturalWonders, Tech
from civwidgets.dawn.rules.trade import GainTrade
from civwidgets.dawn.rules.victory import MarkAgenda

from .agendas import WONDER_AGENDAS, prizes
from .evaluation import card_worth, trade_worth
from .odds import lead_if_declared, odds_with, reserves, spendable
from .outlook import Outlook

Moves = Sequence[Action]
Shortlist = Callable[[Outlook, Any, Moves, int], Moves]

_FAIR_ODDS = 0.25  # a longer shot is tried only when the card has nothing else to do
_ATTACKS_FORESEEN = 2  # each doubles the lines to follow
_WORTH_A_TRADE_TOKEN = 1.5  # as `_token_worth` counts


def shortlist(me: Outlook, legal: Moves, width: int) -> Moves:
    """About `width` moves for the waiting decision, which is `me`'s, the likeliest first."""
    step = me.state.steps[-1]
    pick = _SHORTLISTS.get(type(step)) or _BY_PURPOSE[me.state.box.purposes.get(type(step))]
    return pick(me, step, legal, width)


def _anything(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    return [DONE] if width == 1 and DONE in legal else legal


def _with(verb: str, legal: Moves) -> list[Action]:
    return [move for move in legal if move.verb == verb]


def _top(moves: Moves, worth: Callable[[Action], float], width: int) -> list[Action]:
    return sorted(moves, key=worth, reverse=True)[:width]


def _spend(legal: Moves) -> list[Action]:
    """One way to spend: a token that lasts, before one that is used up."""
    return _top(_with("spend", legal), lambda move: move.words[1] != "trade", 1)


def _stop(legal: Moves) -> list[Action]:
    return [DONE] if DONE in legal else []


# Control tokens


def _token_worth(me: Outlook, cell: Cell) -> float:
    """Roughly what holding a space is worth."""
    board, bit, agendas = me.board, 1 << cell, me.agendas
    worth = 0.15 * board.difficulty(cell) + 2.5 * bool(me.resources & bit)
    if cell in board.natural_wonders:
        worth += 20 if NaturalWonders.kind in agendas else 5
    if cell in me.state.wonders.values():
        worth += 12
    if Coast.kind in agendas and board.coast & bit:
        worth += 3.5
    for city in cells(board.around[cell] & me.player.cities):
        others = (board.around[city] & me.blocking_maturity & ~bit).bit_count()
        worth += (
            (2 + 3 / (1 + others)) if MatureCities.kind in agendas else (0.5 + 1.5 / (1 + others))
        )
    return worth


def _on_best_spaces(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    """For placing a token, or taking a rival's."""
    moves = [move for move in legal if move != DONE and move.verb != "spend"]
    best = _top(moves, lambda move: _token_worth(me, target(me.state, move)), width)
    return best if best and me.state.tokens_left(me.player) else best + _stop(legal)


def _place_tokens(me: Outlook, step: Any, legal: Moves, width: int) -> Moves:
    if step.left or not (spend := _spend(legal)):
        return _on_best_spaces(me, step, legal, width)
    sites = _with("place", replace(step, left=1).actions(me.state))
    best = max([_token_worth(me, target(me.state, move)) for move in sites], default=0)
    if not me.state.tokens_left(me.player):
        return [DONE]
    return [*spend, DONE] if best > _WORTH_A_TRADE_TOKEN or spend != ["spend trade"] else [DONE]


def _give_up(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    moves = [move for move in legal if move != DONE]
    return _top(moves, lambda move: -_token_worth(me, target(me.state, move)), width) + _stop(legal)


def _shift_token(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    if width == 1:
        return [DONE]
    moves = _with("move", legal)
    names = {name for move in moves for name in move.words[1:]}
    worth = {name: _token_worth(me, me.board.index[name]) for name in names}
    return [*_top(moves, lambda move: worth[move.words[2]] - worth[move.words[1]], width), DONE]


def _strike(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    theirs = spaces.rival_tokens(me.state, me.seat)

    def harm(move: Action) -> float:
        cell = target(me.state, move)
        blast = me.board.around[cell] | 1 << cell
        return (blast & theirs).bit_count() - 3 * (blast & me.player.tokens).bit_count()

    return [DONE] if width == 1 else [*_top(_with("strike", legal), harm, width), DONE]


def _push_barbarian(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    def relief(move: Action) -> float:
        start, end = (me.board.around[me.board.index[name]] & me.own for name in move.words[1:])
        return start.bit_count() - end.bit_count()

    return [*_top(_with("move", legal), relief, width), DONE]


# Industry and science


def _build(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    state, board, agendas = me.state, me.board, me.agendas
    goals = cells(prizes(me))
    gaps = {goal: me.distance(goal, me.own) for goal in goals}
    new = board.land & ~(me.own | me.rivals | me.beside_cities)

    def site(move: Action) -> float:
        cell = target(state, move)
        around = board.around[cell]
        worth = 0.8 * (around & new & me.resources).bit_count() - 2 * bool(around & me.barbarians)
        worth += (around & new & me.natural).bit_count() * (
            9 if NaturalWonders.kind in agendas else 2
        )
        worth -= (around & me.blocking_maturity).bit_count() * (
            2 if MatureCities.kind in agendas else 0.1
        )
        worth -= (around & me.rivals).bit_count() + 0.8 * (me.own >> cell & 1)
        if Coast.kind in agendas:
            worth += (around & new & board.coast).bit_count() + 3 * (board.coast >> cell & 1)
        worth += 0.5 * board.difficulty(cell)
        nearer = [(gaps[g] - me.distance(g, 1 << cell)) * 6 / (3 + gaps[g]) for g in goals]
        return worth + 2 * max([0, *nearer])

    def shelter(move: Action) -> float:
        cell = target(state, move)
        return board.difficulty(cell) + 3 * (me.player.capital >> cell & 1)

    cities = _top([move for move in legal if len(move.words) == 2], site, width)
    wonders = []
    for wonder in state.offer.values():
        wonders += _top([move for move in legal if wonder in move.words], shelter, 1)
    wanted = [
        move
        for move in wonders
        if WONDER_AGENDAS[me.state.box.wonders[move.words[1]].type] in agendas
    ]
    return [*wanted, *cities, *(move for move in wonders if move not in wanted)] or [DONE]


def _pay(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    def saving(move: Action) -> float:
        return -sum([2 * (word in RESOURCES) + (word == "trade") for word in move.words])

    return _top(legal, saving, width)


def _advance_dial(me: Outlook, step: AdvanceDial, legal: Moves, width: int) -> Moves:
    """Spend what is free, and what reaches a new card or hastens the dial's agenda."""
    spend = _spend(legal)
    if spend != ["spend trade"]:
        return spend or [DONE]
    end = me.player.tech + step.use.slot + step.extra
    most = end + spendable(me.state, me.seat, step.use.place)
    dial = me.state.box.components.tech_dial
    hurry = Tech.kind in me.agendas and end < dial.end
    useful = not me.player.reached_24 and any(end < space <= most for space in dial.levels)
    return spend if hurry or useful else [DONE]


def _upgrade(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    def gain(move: Action) -> float:
        card = me.state.box.focus[move.words[1]]
        held = me.cards.get(card.type)
        return card_worth(card) - (card_worth(me.state.box.focus[held[1].card]) if held else -20)

    better = [move for move in _with("upgrade", legal) if gain(move) > 0]
    return _top(better, gain, width) or _stop(legal) or legal


def _replace(me: Outlook, step: Any, legal: Moves, width: int) -> Moves:
    return _top(legal, lambda move: move.words[-1] == me.state.box.focus[step.card].type, width)


# Caravans and trade


def _move_caravans(me: Outlook, step: MoveCaravans, legal: Moves, width: int) -> Moves:
    state = me.state
    goals = destinations(state, me.seat) & ~state.visited

    def trips(moves: Moves) -> list[Action]:
        return [move for move in moves if move.verb in ("send", "move")]

    def arrivals(moves: Moves) -> list[Action]:
        return [move for move in moves if goals >> target(state, move) & 1]

    moves = trips(legal)
    if arriving := arrivals(moves):
        return _top(arriving, lambda move: move.verb == "move", width)
    if spend := _spend(legal):
        further = replace(step, extra=step.extra + spendable(state, me.seat, step.use.place))
        if arrivals(trips(further.actions(state))):
            return spend
    rings = me.board.rings(goals, me.board.land, 12)
    danger = me.board.touching(me.barbarians)

    def nearness(cell: Cell) -> float:
        steps = next((n for n, ring in enumerate(rings) if ring >> cell & 1), len(rings))
        return 2.5 * (me.barbarians >> cell & 1) - 0.6 * (danger >> cell & 1) - steps

    def progress(move: Action) -> float:
        gain = nearness(target(state, move))
        return gain - nearness(me.board.index[move.words[1]]) if move.verb == "move" else gain + 13

    onward = [move for move in _top(moves, progress, min(width, 2)) if progress(move) > 0]
    return onward or [DONE]


def _gain_trade(me: Outlook, step: GainTrade, legal: Moves, width: int) -> Moves:
    if width > 1 or step.owner != me.seat:
        return legal
    types = {
        w: me.state.box.focus[c.card].type
        for w, c in zip(row_words(me.state, me.player), me.player.row, strict=True)
    }
    worth = {word: trade_worth(me, type) for word, type in types.items()}
    return _top(legal, lambda move: worth.get(move.words[-1], 0), 1)


def _something(me: Outlook, step: object, legal: Moves, width: int) -> Moves:
    """For a gift, which is better taken than left."""
    return sorted(legal, key=lambda move: move == DONE)


# Fighting


def _military(me: Outlook, step: Military, legal: Moves, width: int) -> Moves:
    state, goals = me.state, prizes(me)
    cities, near = spaces.all_cities(state) | me.board.city_state_area, me.board.touching(me.own)
    odds, gains = {}, {}
    if width == 1 and step.attacks == _ATTACKS_FORESEEN:
        return [DONE]
    for move in _with("attack", legal):
        cell = target(state, move)
        if fight := fight_at(state, me.seat, cell):
            if fight.target == "barbarian":
                worth = 1.2 + 2 * (near >> cell & 1)
            elif fight.target == "capital":
                worth = 3 + 25 * (goals >> cell & 1)
            elif cities >> cell & 1:
                worth = 8 + 10 * (Cities.kind in me.agendas) + 15 * (goals >> cell & 1)
            else:
                worth = 1 + _token_worth(me, cell)
            odds[move] = odds_with(lead_if_declared(state, fight, step.use))
            gains[move] = odds[move] * worth

    def exposure(move: Action) -> float:
        cell = target(state, move)
        around = me.board.around[cell]
        threat = 4 * bool(around & me.barbarians) + bool(around & me.rivals)
        return (
            threat
            + (around & me.player.cities).bit_count()
            + 3 * (cell in me.board.natural_wonders)
        )

    reinforce = _top(_with("reinforce", legal), exposure, 1)
    least = _FAIR_ODDS if reinforce else 0
    attacks = _top([move for move in odds if odds[move] > least], gains.__getitem__, width)
    return attacks + (reinforce or [DONE])


def _boost(me: Outlook, step: Boost, legal: Moves, width: int) -> Moves:
    """Spend only if that can turn the fight, whatever the defender then does."""
    state, defender = me.state, step.fight.defender
    if me.seat == defender:
        lacking, means = step.attack - step.defence, reserves(state, defender, step.place)
    else:
        lacking = step.defence + reserves(state, defender) + 1 - step.attack
        means = spendable(state, me.seat, step.place)
    return (_spend(legal) if 0 < lacking <= means else []) or [DONE]


_SHORTLISTS: dict[type, Shortlist] = {
    PlaceTokens: _place_tokens,
    FreeUpToken: _give_up,
    MarkAgenda: _give_up,
    Build: _build,
    Pay: _pay,
    AdvanceDial: _advance_dial,
    Upgrade: _upgrade,
    Replace: _replace,
    MoveCaravans: _move_caravans,
    GainTrade: _gain_trade,
    TakeDiplomacy: _something,
    Plunder: _something,
    Military: _military,
    Boost: _boost,
}

# For the decisions that a pack's cards add.
_BY_PURPOSE: dict[Purpose | None, Shortlist] = {
    "gain a space": _on_best_spaces,
    "give up a space": _give_up,
    "move a token": _shift_token,
    "move a barbarian": _push_barbarian,
    "strike an area": _strike,
    "upgrade a card": _upgrade,
    None: _anything,
}
