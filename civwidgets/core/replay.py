"""Rebuilds a saved tree by playing its moves again. Where that disagrees with a stored
position, the position wins."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .actions import PASS, Action
from .chance import Dice
from .engine import advance, run
from .errors import CivError
from .history import EDIT, SETUP, Node
from .log import Entry
from .names import quote
from .notation import judge
from .rules import EDITING, NOTATION, Refusal
from .ruleset import Ruleset

_MOST_PASSES = 20


@dataclass
class SavedNode:
    parent: int | None
    seat: int | None
    move: str
    outcomes: list[tuple[str, str]] = field(default_factory=list)
    comment: str = ""
    arrows: list[tuple[str, str]] = field(default_factory=list)
    draws: dict[str, int] = field(default_factory=dict)
    position: dict[str, Any] | None = None


def rebuild(
    rules: Ruleset[Any], options: dict[str, Any], seed: int, ask: bool, saved: list[SavedNode]
) -> tuple[list[Node], list[str]]:
    """The nodes, and a sentence for each place where the replay went wrong."""
    nodes: list[Node] = []
    doubts: list[str] = []
    for number, entry in enumerate(saved):
        if not (entry.parent is None if number == 0 else entry.parent in range(number)):
            raise CivError(f"node {number} has the parent {entry.parent}, not an earlier node")
        parent = None if entry.parent is None else nodes[entry.parent]
        where = f"node {number} ({quote(entry.move)})"
        node = None
        if entry.move != EDIT and not (parent and parent.stale):
            dice = Dice(seed, ask, [outcome for _, outcome in entry.outcomes])
            try:
                node = _replay(rules, options, parent, entry, dice)
            except CivError as error:
                doubts.append(f"At {where}: {error}")
        if entry.position is None:
            if node is None and (parent is None or entry.move == EDIT):
                raise CivError(f"{where} has no position")
        elif node is None or rules.to_data(node.state) != entry.position:
            try:
                stored = _restore(rules, parent, entry, Dice(seed, ask))
            except CivError as error:
                raise CivError(f"in the position of {where}, {error}") from None
            # An older file may spell an equal position in another way.
            if node is None or rules.to_data(node.state) != rules.to_data(stored.state):
                if node:
                    doubts.append(f"The moves up to {where} now lead to another position.")
                    stored.state.news = node.news
                node = stored
        if node is None:
            assert parent is not None
            state = parent.state.copy()
            state.news = [_unreplayed(entry)]
            move, outcomes = Action(entry.move), tuple(entry.outcomes)
            node = Node(parent, entry.seat, move, outcomes, state, parent.legal, stale=True)
        if node.seat is not None and node.seat not in node.state.seats:
            raise CivError(f"{where} has the seat {node.seat}, which is not at the table")
        nodes.append(node)
    return nodes, doubts


def _replay(
    rules: Ruleset[Any], options: dict[str, Any], parent: Node | None, entry: SavedNode, dice: Dice
) -> Node:
    if parent is None:
        state = rules.new_state(options)
        legal = run(rules, state, dice)
        dice.check_all_used()
        return Node(None, None, SETUP, dice.outcomes, state, legal)

    # Who is asked to respond may differ between releases, so a pass may be missing or surplus.
    at, news = parent, list[Entry]()
    for _ in range(_MOST_PASSES):
        asked = at.decision
        verdict = judge(rules, at, entry.move)
        if asked and asked.seat == entry.seat and not isinstance(verdict, Refusal):
            state, legal = advance(rules, at.state, verdict, dice)
            dice.check_all_used()
            state.news[:0] = news
            return Node(parent, entry.seat, verdict, dice.outcomes, state, legal)
        if entry.move == PASS:
            return Node(parent, entry.seat, PASS, (), parent.state.copy(), parent.legal)
        if PASS not in at.legal:
            break
        at = Node(at, None, PASS, (), *advance(rules, at.state, PASS, dice))
        news += at.news
    raise CivError(verdict.reason if isinstance(verdict, Refusal) else "It is another seat's move.")


def _restore(rules: Ruleset[Any], parent: Node | None, entry: SavedNode, dice: Dice) -> Node:
    try:
        state = rules.from_data(entry.position or {})
        state.draws = entry.draws
        if problem := next(rules.problems(state), None):
            raise CivError(problem)
        legal = run(rules, state, dice)
        node = Node(parent, entry.seat, Action(entry.move), tuple(entry.outcomes), state, legal)
        if node.decision:
            node.decision.prompt(state)
    except CivError:
        raise
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        # Well-typed data can still name a card or seat that its steps cannot work with.
        raise CivError(f"the parts do not fit together ({error!r})") from None
    if entry.move == EDIT:
        state.news = [Entry("The position is edited.", EDITING.id)] if parent else []
    else:
        state.news = [_unreplayed(entry)]
    node.pinned = True
    return node


def _unreplayed(entry: SavedNode) -> Entry:
    return Entry(f"The saved move {quote(entry.move)} could not be replayed.", NOTATION.id)
