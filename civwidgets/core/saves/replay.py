"""Rebuilds a saved tree by playing its moves again. Where that disagrees with a stored
position, the position wins."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

from civwidgets.core.content.rules import EDITING, NOTATION, SHARED_RULES, Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import advance, run
from civwidgets.core.engine.steps import DIE
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import EDIT, SETUP, Node
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import quote
from civwidgets.core.text.notation import judge, read_note

_MOST_PASSES = 20
# Well-typed data can still name a card or seat that its steps cannot work with.
_MISFITS = (LookupError, ValueError, TypeError, AttributeError, AssertionError, StopIteration)


class SavedLine(NamedTuple):
    """An entry of the log, without its event."""

    text: str
    rule: str
    seat: int | None = None
    spaces: tuple[str, ...] = ()
    die: int | None = None
    cover: str | None = None


@dataclass
class SavedNode:
    parent: int | None
    seat: int | None
    move: str
    outcomes: list[tuple[str, str]] = field(default_factory=list)
    note: str = ""
    comment: str = ""
    arrows: list[tuple[str, str]] = field(default_factory=list)
    log: list[SavedLine] = field(default_factory=list)  # of an edit, which no replay can tell
    draws: dict[str, int] = field(default_factory=dict)
    position: dict[str, Any] | None = None
    check: str | None = None


def checksum(position: dict[str, Any]) -> str:
    """Vouches for a stored position where no replay can, as it shows any later change."""
    text = json.dumps(position, sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=8).hexdigest()


def rebuild(
    rules: Ruleset[Any],
    options: dict[str, Any],
    seed: int,
    ask: bool,
    saved: list[SavedNode],
    version: int,
) -> tuple[list[Node], list[str]]:
    """The nodes, and a sentence for each place where the replay went wrong."""
    nodes: list[Node] = []
    doubts: list[str] = []
    for number, entry in enumerate(saved):
        if not (entry.parent is None if number == 0 else entry.parent in range(number)):
            raise CivError(f"node {number} has the parent {entry.parent}, not an earlier node")
        parent = None if entry.parent is None else nodes[entry.parent]
        where = f"node {number} ({quote(entry.move)})"
        if (entry.seat is None) != (parent is None or entry.move == EDIT):
            raise CivError(f"{where} cannot have the seat {entry.seat}")
        node = None
        if entry.move != EDIT and not (parent and parent.stale):
            spare = _after_passes(saved, number)
            dice = Dice(seed, ask, [outcome for _, outcome in entry.outcomes] + spare)
            try:
                node = _replay(rules, options, parent, entry, dice, len(spare), version)
            except CivError as error:
                doubts.append(f"At {where}: {error}")
            except _MISFITS as error:
                raise CivError(f"before {where}, {_misfit(error)}") from None
        if entry.position is None:
            if node is None and (parent is None or entry.move == EDIT):
                raise CivError(f"{where} has no position")
        elif node is None or not _agrees(rules.to_data(node.state), entry.position):
            try:
                stored = _restore(rules, parent, node, entry, Dice(seed, ask))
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
        node.note = entry.note
        nodes.append(node)
    return nodes, doubts


def _agrees(replayed: dict[str, Any], stored: dict[str, Any]) -> bool:
    """Whether two positions are equal, but for what version 1 did not store.

    That is the agendas by which cards were marked, and what broke a tie. Only a replay can tell.
    """
    if replayed == stored:
        return True
    older = {
        **replayed,
        "result": _as_far_as(replayed["result"], stored.get("result"), "tie_break"),
    }
    players = stored.get("players")
    if isinstance(players, list) and len(players) == len(replayed.get("players", ())):
        pairs = zip(replayed.get("players", ()), players, strict=True)
        older["players"] = [_as_far_as(new, old, "completed") for new, old in pairs]
    return older == stored


def _as_far_as(new: Any, old: Any, added: str) -> Any:
    """`new`, without the field `added` if `old` lacks it."""
    if isinstance(new, dict) and isinstance(old, dict) and added not in old:
        return {key: value for key, value in new.items() if key != added}
    return new


def _after_passes(saved: list[SavedNode], number: int) -> list[str]:
    """The outcomes of the passes that follow a node. They are its own if nobody is now asked."""
    found: list[str] = []
    for parent, entry in enumerate(saved[number + 1 : number + 1 + _MOST_PASSES], number):
        if entry.move != PASS or entry.parent != parent:
            break
        found += [outcome for _, outcome in entry.outcomes]
    return found


def _replay(
    rules: Ruleset[Any],
    options: dict[str, Any],
    parent: Node | None,
    entry: SavedNode,
    dice: Dice,
    spare: int,
    version: int,
) -> Node:
    """The last `spare` outcomes in `dice` need not be used."""
    if parent is None:
        state = rules.new_state(options)
        legal = run(rules, state, dice)
        dice.check_all_used(spare)
        return Node(None, None, SETUP, dice.outcomes, state, legal)

    # Who is asked to respond may differ between releases, so a pass may be missing or surplus.
    at, news = parent, list[Entry]()
    for _ in range(_MOST_PASSES):
        asked = at.decision
        verdict = judge(rules, at, entry.move)
        if asked and asked.seat == entry.seat and not isinstance(verdict, Refusal):
            note = read_note(at, verdict, entry.note)
            state, legal = advance(rules, at.state, verdict, dice, note)
            pinned = False
            for _ in range(_MOST_PASSES):
                # The next saved move is no answer to a question that is newer than the save.
                unasked = PASS in legal and state.steps[-1].since > version
                if not (
                    unasked or (PASS in legal and _fell_short(rules, state, entry, dice, spare))
                ):
                    break
                pinned = True
                news += state.news
                state, legal = advance(rules, state, PASS, dice)
            dice.check_all_used(spare)
            state.news[:0] = news
            return Node(parent, entry.seat, verdict, dice.outcomes, state, legal, pinned)
        if entry.move == PASS and not (
            PASS in at.legal and _fell_short(rules, at.state, entry, dice, spare)
        ):
            state = at.state.copy()
            state.news = news
            return Node(parent, entry.seat, PASS, dice.outcomes, state, at.legal)
        if PASS not in at.legal:
            break
        at = Node(at, None, PASS, (), *advance(rules, at.state, PASS, dice))
        news += at.news
    raise CivError(verdict.reason if isinstance(verdict, Refusal) else "It is another seat's move.")


def _fell_short(rules: Ruleset[Any], state: Any, entry: SavedNode, dice: Dice, spare: int) -> bool:
    """Whether the saved move went on further than this, with nobody asked to respond."""
    if len(dice.rigged) > spare:
        return True
    return entry.position is not None and not _agrees(rules.to_data(state), entry.position)


def _restore(
    rules: Ruleset[Any], parent: Node | None, replayed: Node | None, entry: SavedNode, dice: Dice
) -> Node:
    try:
        state = rules.from_data(entry.position or {})
        state.draws = entry.draws
        if parent and state.seats != parent.state.seats:
            raise CivError("the number of players has changed")
        if problem := next(rules.problems(state), None):
            raise CivError(problem)
        if entry.check not in (None, checksum(entry.position or {})):
            raise CivError(
                "something was changed after it was saved, as its check no longer fits. "
                "Take that change back, and make it as an edit of the game"
            )
        if nearest := replayed or parent:
            rules.recall(state, entry.position or {}, nearest.state)
        legal = run(rules, state, dice)
        node = Node(parent, entry.seat, Action(entry.move), tuple(entry.outcomes), state, legal)
        if node.decision:
            node.decision.prompt(state)
    except CivError:
        raise
    except _MISFITS as error:
        raise CivError(_misfit(error)) from None
    if entry.move == EDIT:
        state.news = [_logged(rules, state, Entry(*line)) for line in entry.log]
    else:
        state.news = [_unreplayed(entry)]
    node.pinned = True
    return node


def _logged(rules: Ruleset[Any], state: Any, line: Entry) -> Entry:
    if line.seat is not None and line.seat not in state.seats:
        raise CivError(f"the log names the seat {line.seat}, which is not at the table")
    if line.die is not None and str(line.die) not in DIE:
        raise CivError(f"the log has a die that shows {line.die}")
    # A rule may have been renamed since.
    known = line.rule in rules.rules or any(line.rule == rule.id for rule in SHARED_RULES)
    return line if known else line._replace(rule=EDITING.id)


def _misfit(error: Exception) -> str:
    return f"the parts do not fit together ({quote(error)})"


def _unreplayed(entry: SavedNode) -> Entry:
    return Entry(f"The saved move {quote(entry.move)} could not be replayed.", NOTATION.id)
