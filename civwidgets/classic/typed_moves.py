"""Reads a typed move whose unit goes by the name that the table shows, such as "Archer 2"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

from civwidgets.core.content.rules import NOTATION, Refusal
from civwidgets.core.engine.actions import Action, Words, read_words
from civwidgets.core.text.names import plain

from .model.hidden.draws import SecretDraw
from .model.state import State
from .model.unit_words import Wanted, cards_for, unit_called
from .model.units import ranked
from .rules.military.fronts import BattleTurn

_LONGEST_NAME = 3  # words
_ENDS_IN_HEALTH = re.compile(r"/\s*\d+\W*$")


def read_move(state: State, text: str, legal: Sequence[Action]) -> Words | Refusal:
    """The move's words. A unit that fits no one card becomes its type, for the step to refuse."""
    words = read_words(text, state.box.vocabulary)
    if " ".join(words) in legal:
        return words
    for length in range(_LONGEST_NAME, 0, -1):
        if len(words) > length and (unit := unit_called(state.box, "-".join(words[1:][:length]))):
            break
    else:
        return words
    verb, rest = words[0], words[1 + length :]
    if verb in ("build", "rush"):
        return _wrong_rank(state, unit) or (verb, unit.card or unit.type, *rest)
    numbers = [*map(int, takewhile(str.isdecimal, rest))]
    if verb == "attack" and not _ENDS_IN_HEALTH.search(plain(text)):
        numbers = numbers[:-1]  # the last is the front
    unit = unit._replace(**dict(zip(("strength", "health"), numbers, strict=False)))  # type: ignore[arg-type]
    return (verb, _word_for(state, unit, legal), *rest[len(numbers[:2]) :])


def _wrong_rank(state: State, unit: Wanted) -> Refusal | None:
    """A unit is built at its owner's rank and price, so another rank's name is a mistake."""
    seat, card = state.steps[-1].seat, next(iter(state.box.piles[unit.type]))
    rank = ranked(state, seat, card).rank
    if unit.rank in (None, rank):
        return None
    name = state.box.units[card].names[rank - 1]
    return NOTATION.refuse(f"{state.name(seat)}'s {unit.type} is the {name} now.")


def _word_for(state: State, unit: Wanted, legal: Sequence[Action]) -> str:
    step = state.steps[-1]
    if unit.card and unit.strength is None:
        return unit.card
    if isinstance(step, SecretDraw):  # a rival may report it, so the legal moves must play no part
        cards = cards_for(state, step.seat, unit, step.fighting)
    else:
        offered = {word for action in legal for word in action.words[1:2]}
        cards = cards_for(state, step.seat, unit, isinstance(step, BattleTurn))
        cards = [card for card in cards if card in offered]
    return cards[0] if len(cards) == 1 else unit.type
