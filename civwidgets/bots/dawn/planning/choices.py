"""For each kind of decision, the few moves that the search bot looks into."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from civwidgets.bots.dawn.judging.row import level_worth, slot_worth
from civwidgets.bots.dawn.judging.survey import Survey
from civwidgets.bots.dawn.shortlists import shortlist
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.focus.culture import PlaceTokens
from civwidgets.dawn.rules.focus.economy import MoveCaravans
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.science import Upgrade
from civwidgets.dawn.rules.trade import GainTrade

from . import places
from .places import Moves, top, trade_worth, wanted_resources

Chooser = Callable[[Survey, Any, Moves, int], Moves]


def choices(state: State, legal: Moves, width: int) -> Moves:
    """At least one move for the waiting decision, and about `width`, the likeliest first.

    It is for any decision but the choice of a focus card.
    """
    step = state.steps[-1]
    choose = (
        _BY_STEP.get(type(step))
        or _BY_PURPOSE.get(state.box.purposes.get(type(step), ""))
        or _BY_VERB.get(legal[0].verb, _as_greedy)
    )
    return choose(Survey(state, step.seat), step, legal, width) or legal[:1]


def _as_greedy(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    return shortlist(me, legal, width)[: 1 if width == 1 else width + 2]


def _acts(legal: Moves) -> list[Action]:
    return [move for move in legal if move != DONE]


def _type(me: Survey, word: str) -> str:
    """Of the focus card that a move names by its type or by its id."""
    return me.state.box.type_of.get(word, word)


def _upgrade(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    def gain(move: Action) -> float:
        card = me.state.box.focus[move.words[1]]
        old = me.held[card.type]
        if not old.slot:
            return 20
        return (level_worth(card) - level_worth(old.card)) * (2 + trade_worth(me, card.type))

    better = [move for move in _acts(legal) if gain(move) > 0]
    return top(better, gain, width) or ([DONE] if DONE in legal else legal)


def _put_trade(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    def worth(move: Action) -> float:
        if (type := _type(me, move.words[-1])) not in me.held:  # a wonder that stores trade
            return 0.5
        return trade_worth(me, type) + 0.08 * me.held[type].slot

    if isinstance(step, GainTrade) and step.owner != me.seat:
        return top(_acts(legal), lambda move: -worth(move), width)
    return top(_acts(legal), worth, width)


def _discard(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    return top(_acts(legal), lambda move: -trade_worth(me, _type(me, move.words[1])), width)


def _steal(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    """Military trade first, as it would defend against the next attack."""
    return top(_acts(legal), lambda move: _type(me, move.words[1]) == "military", width)


def _gain_resource(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    wanted = wanted_resources(me)
    return top(_acts(legal), lambda move: wanted.count(move.words[1]), width)


def _take_diplomacy(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    deck = me.state.box.diplomacy
    moves = top(_acts(legal), lambda move: deck[move.words[1]].worth, width)
    held = [deck[card].worth for card, giver in me.player.diplomacy if giver is not None]
    if DONE in legal and len(held) >= len(me.state.players) - 1:
        keep = min(held) >= deck[moves[0].words[1]].worth
        return ([DONE, *moves] if keep else [*moves, DONE])[:width]
    return moves


def _swap_cards(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    def gain(move: Action) -> float:
        total, types = 0.0, [_type(me, word) for word in move.words[1:]]
        for type, other in (types, types[::-1]):
            rise = slot_worth(type, me.held[other].slot) - slot_worth(type, me.held[type].slot)
            urgency = 3 if type == "military" and me.state.won_attack else trade_worth(me, type)
            total += rise * (1 + urgency)
        return total

    best = top(_acts(legal), gain, width)
    return ([*best, DONE] if gain(best[0]) > 0 else [DONE, *best])[: 2 * width - 1]


def _another_card(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    """A second card, from a low slot."""
    order = ("economy", "industry", "culture", "science", "military")
    strong = me.held["military"].card.level > 2

    def worth(move: Action) -> float:
        type = _type(me, move.words[1])
        return 0 if type == "military" and not strong else order.index(type)

    return top(_acts(legal), worth, 2 * width - 1)


def _anything_but_done(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    return _acts(legal)[:width]


def _carry_wonder(me: Survey, step: object, legal: Moves, width: int) -> Moves:
    board = me.board
    return top(_acts(legal), lambda move: board.difficulty(board.index[move.words[1]]), width)


def _boost(me: Survey, step: Boost, legal: Moves, width: int) -> Moves:
    """Spend only if that can turn the fight. A barbarian is worth one token at most."""
    if step.fight.target == "barbarian" and step.defence > step.attack:
        return [DONE]
    return shortlist(me, legal, width)


_BY_STEP: dict[type, Chooser] = {
    PlaceTokens: places.place_tokens,
    Build: places.build,
    MoveCaravans: places.move_caravans,
    Military: places.military,
    Upgrade: _upgrade,
    Boost: _boost,
}
_BY_PURPOSE: dict[str, Chooser] = {"gain a space": places.gain_a_space, "upgrade a card": _upgrade}
_BY_VERB: dict[str, Chooser] = {
    "trade": _put_trade,
    "put": _put_trade,
    "discard": _discard,
    "steal": _steal,
    "gain": _gain_resource,
    "take": _take_diplomacy,
    "swap": _swap_cards,
    "focus": _another_card,
    "use": _anything_but_done,
    "conquer": _anything_but_done,
    "carry": _carry_wonder,
}
