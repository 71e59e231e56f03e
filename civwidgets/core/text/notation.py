"""Reads a typed move, and says why it cannot be played."""

from __future__ import annotations

import re
from typing import Any

from civwidgets.core.content.rules import EDITING, GAME_OVER, NOTATION, Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import CELL, Action, Words
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import EDIT, Node

from .names import join, quote, suggest

MAX_LENGTH = 300
MAX_NOTE = 500
_EXAMPLES = 6
# Control codes, and the marks that would turn the rest of a line round. Not `isprintable`, which
# also rejects the joiners that Persian, Indian scripts and emoji need.
_UNSHOWN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def judge(rules: Ruleset[Any], node: Node, move: object) -> Action | Refusal:
    """The legal action that `move` stands for at `node`, or why there is none."""
    decision, state = node.decision, node.state
    if decision is None:
        return GAME_OVER.refuse("The game is over.")
    words: Words | Refusal = ()
    if isinstance(move, str) and len(move) <= MAX_LENGTH:
        words = rules.read_move(state, move, node.legal)
    if isinstance(words, Refusal):
        return words
    if not words:
        return NOTATION.refuse(
            f"{quote(move)} is not a move. A move is a few words, such as {node.legal[0]!r}."
        )
    verb, *rest = words = decision.tidy(state, words)
    if verb == EDIT:
        return EDITING.refuse("An edit is not a move. Choose Edit in a full table's menu.")
    if verb not in rules.verbs_in(node.state):
        hint = suggest(verb, rules.verbs_in(node.state)) or f" {_legal_now(node)}"
        return NOTATION.refuse(f"No move begins with {quote(verb)}.{hint}")
    for word in rest:
        if not (word in rules.vocabulary_in(node.state) or word.isdigit() or CELL.fullmatch(word)):
            likely = dict.fromkeys(w for action in node.legal for w in action.words[1:])
            hint = suggest(word, filter(None, rules.vocabulary_in(node.state).values())) or suggest(
                word, likely
            )
            return NOTATION.refuse(f"{quote(word)} is not a space, card or word here.{hint}")

    offers = [offer for offer in decision.offers(state) if offer.prefix[0] == verb]
    if not offers:
        return decision.rule.refuse(
            f"It is not the moment for {verb!r}. "
            f"{state.name(decision.seat)}, you are to {decision.prompt(state)}."
        )
    offers = [offer for offer in offers if words[: len(offer.prefix)] == offer.prefix]
    closest = max((len(offer.prefix) for offer in offers), default=0)
    for offer in offers:
        if len(offer.prefix) == closest and offer.fits(words):
            return offer.refuse(words) or Action(" ".join(words))
    typed = " ".join(words)
    if any(action.startswith(typed + " ") for action in node.legal):
        return NOTATION.refuse(f"{quote(typed)} needs more words. {_legal_now(node, typed + ' ')}")
    return decision.rule.refuse(
        f"{quote(typed)} is not one of the choices. {_legal_now(node, verb)}"
    )


def one_line(text: str) -> str:
    """A user's text with single spaces, and with nothing that would upset the line it is in."""
    return " ".join(_UNSHOWN.sub(" ", text).split())


def read_note(node: Node, action: Action, note: object) -> str:
    """The note for a legal move, on one line."""
    if not isinstance(note, str):
        raise CivError(f"A note must be a text, not {quote(note)}.")
    text = one_line(note)
    if len(text) > MAX_NOTE:
        raise CivError(f"A note may have at most {MAX_NOTE} characters, not {len(text)}.")
    if text and not (node.decision and node.decision.takes_note(action)):
        raise CivError(f"The move {quote(action)} takes no note.")
    return text


def _legal_now(node: Node, start: str = "") -> str:
    moves = [move for move in node.legal if move.startswith(start)] or list(node.legal)
    shown = [repr(move) for move in moves[:_EXAMPLES]]
    more = [f"{len(moves) - _EXAMPLES} more"] if len(moves) > _EXAMPLES else []
    return f"You can play {join(shown + more, 'or')}."
