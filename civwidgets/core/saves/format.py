"""The save file: versioned JSON that holds moves, their outcomes, and plain positions.

`docs/saves.md` describes the format.
"""

from __future__ import annotations

import json
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Scope
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, SETUP, History, Node, Note
from civwidgets.core.text.names import one_of, quote
from civwidgets.core.text.text_map import stored

from . import files
from .codec import converter, structure
from .migrations import VERSION, upgrade
from .replay import SavedLine, SavedNode, checksum, rebuild

FORMAT = "civwidgets"
MAX_NODES = 200_000  # a long four-player game has a few thousand
MAX_DRAFT_STEPS = 30  # the latest; those before them become one
_compact = json.JSONEncoder(separators=(",", ":")).encode


@dataclass
class _Stored:
    draws: dict[str, int]
    position: dict[str, Any]
    check: str


@dataclass
class _Draft:
    node: int
    steps: list[_Stored]


@dataclass
class _File:
    format: str
    version: int
    game: str
    options: dict[str, Any]
    seed: int
    chance: str
    current: int
    line_end: int
    nodes: list[SavedNode]
    bots: list[str | None] = field(default_factory=list)
    fixed: list[tuple[str, int, str]] = field(default_factory=list)
    draft: _Draft | None = None


class Opened(NamedTuple):
    record: Record
    bots: list[str | None]  # by seat, if a table saved the game
    draft: list[Node]  # its steps, whose parent is the position that it began from


class Summary(NamedTuple):
    """What a list of saves shows of one."""

    name: str
    players: tuple[str, ...]
    bots: list[str | None]
    moves: int
    finished: bool
    has_draft: bool
    packs: tuple[str, ...] = ()  # their names
    first_round: int = 0  # if it begins in the middle of a game


def dumps(record: Record, bots: list[str | None] | None = None, draft: Sequence[Node] = ()) -> str:
    """The text of a save. A game too large to open again is refused."""
    history = record.history
    nodes = history.nodes()
    numbers = {node: number for number, node in enumerate(nodes)}
    current = history.line[history.ply]
    head = {
        "format": FORMAT,
        "version": VERSION,
        "game": record.rules.name,
        "options": record.options,
        "seed": record.seed,
        "chance": "ask" if record.ask else "auto",
        **({"bots": bots} if bots else {}),
        **({"fixed": [(*key, it) for key, it in record.loaded.items()]} if record.loaded else {}),
        "current": numbers[current],
        "line_end": numbers[history.line[-1]],
    }
    lines = []
    for node in nodes:
        note = history.notes.get(node, Note())
        data: dict[str, Any] = {
            "parent": numbers[node.parent] if node.parent else None,
            "seat": node.seat,
            "move": node.move,
        }
        extras = {
            "outcomes": node.outcomes,
            "note": node.note,
            "comment": note.comment,
            "arrows": note.arrows,
        }
        data |= {key: value for key, value in extras.items() if value}
        line = _compact(data)
        # A stale node only borrows its position, which a later load must not take for the truth.
        if not node.stale and (node is current or _is_landmark(node, history)):
            position = node.saved or _position(record, node)
            if node is not current and node in history.children:
                node.saved = position
            line = f"{line[:-1]},{position[1:]}"
        lines.append(line)
    tail = ""
    if draft and (base := draft[0].parent):
        for step in draft[-MAX_DRAFT_STEPS:]:
            step.saved = step.saved or _compact(_stored(record, step))
        steps = ",\n".join(step.saved for step in draft[-MAX_DRAFT_STEPS:])
        tail = f', "draft": {{"node": {numbers[base]}, "steps": [\n{steps}\n]}}'
    # One node to a line keeps the file readable and its diffs small.
    text = json.dumps(head)[:-1] + ', "nodes": [\n' + ",\n".join(lines) + f"\n]{tail}}}\n"
    too_long = f"it has more than {MAX_NODES:,} moves" if len(nodes) > MAX_NODES else None
    if excess := too_long or files.too_large(text.encode()):
        raise CivError(
            f"This game would not open again, as {excess}. "
            "Delete some variations or comments first."
        )
    return text


def _stored(record: Record, node: Node) -> dict[str, Any]:
    position = record.rules.to_data(node.state)
    return {"draws": node.state.draws, "position": position, "check": checksum(position)}


def _position(record: Record, node: Node) -> str:
    data = _stored(record, node)
    if node.move == EDIT and node.news:
        lines = [SavedLine(*entry[:-1]) for entry in node.news]
        return _compact({"log": converter.unstructure(lines, list[SavedLine]), **data})
    return _compact(data)


def _is_landmark(node: Node, history: History) -> bool:
    """Whether to store this position, so that it outlives any correction to the rules."""
    parent = node.parent
    if parent is None or node.pinned or node not in history.children:
        return True
    return parent.stale or parent.state.round != node.state.round


def loads(data: bytes, source: str) -> Opened:
    """`source` names the file in messages."""
    with files.opening(source):
        return _open(_parse(data), source)


def _parse(data: bytes) -> _File:
    raw = files.parse(data, FORMAT, VERSION, "save")
    if isinstance(nodes := raw.get("nodes"), list) and len(nodes) > MAX_NODES:
        raise CivError(f"it has more than {MAX_NODES:,} nodes")
    file = structure(upgrade(raw), _File)
    if not file.nodes or file.nodes[0].move not in (SETUP, EDIT):
        raise CivError("its first node must be the setup")
    named = {"current": file.current, "line_end": file.line_end}
    for name, number in (named | ({"draft.node": file.draft.node} if file.draft else {})).items():
        if not 0 <= number < len(file.nodes):
            raise CivError(f"{name} is {number}, but there is no such node")
    return file


def summary(data: bytes, source: str) -> Summary:
    """Quicker than `loads`, as it plays no move. It describes the main line."""
    with files.opening(source):
        file = _parse(data)
        end, moves, position = 0, 0, file.nodes[0].position
        for number, node in enumerate(file.nodes):
            if node.parent == end:
                end, moves, position = number, moves + 1, node.position or position
        packs = registry.read_packs(file.game, stored(file.options).get("packs"))
        rules, root = registry.ruleset(file.game, packs), file.nodes[0]
        state = rules.from_data(position or {})
        first_round = rules.from_data(root.position or {}).round if root.move == EDIT else 0
        try:
            players = tuple(map(state.name, state.seats))
        except LookupError as error:
            raise CivError(f"there is no civilization {error}") from None
    names, finished = tuple(pack.name for pack in rules.house_packs), bool(state.result)
    return Summary(
        file.game, players, file.bots, moves, finished, bool(file.draft), names, first_round
    )


def _open(file: _File, source: str) -> Opened:
    options = stored(file.options)
    rules, options = registry.read_options(file.game, options.pop("players", None), options)
    ask = one_of(file.chance, ("auto", "ask"), "way of chance") == "ask"
    nodes, doubts = rebuild(rules, options, file.seed, ask, file.nodes, file.version)
    history = History(nodes[0])
    children: dict[Node, list[Node]] = {}
    for number, (node, saved) in enumerate(zip(nodes, file.nodes, strict=True)):
        if node.parent:
            children.setdefault(node.parent, []).append(node)
        if saved.comment or saved.arrows:
            history.notes[node] = Note(saved.comment, _arrows(rules, node, number, saved))
    history.children = {parent: tuple(found) for parent, found in children.items()}
    history.line = nodes[file.line_end].path()
    while following := history.children.get(history.line[-1]):
        history.line.append(following[0])
    if nodes[file.current] not in history.line:
        raise CivError("its current node is not on the line that leads to line_end")
    history.ply = history.line.index(nodes[file.current])
    if doubts:
        more = f" ({len(doubts) - 3} more like these.)" if len(doubts) > 3 else ""
        warnings.warn(
            f"{source} does not replay as saved, so its stored positions are used. "
            + " ".join(doubts[:3])
            + more,
            stacklevel=6,
        )
    fixed = {(stream, number): outcome for stream, number, outcome in file.fixed}
    steps = file.draft.steps[-MAX_DRAFT_STEPS:] if file.draft else []
    draft = [_draft(rules, step, nodes[file.draft.node]) for step in steps if file.draft]
    return Opened(Record(rules, options, file.seed, ask, history, fixed or None), file.bots, draft)


def _draft(rules: Ruleset[Any], saved: _Stored, base: Node) -> Node:
    """A draft need not be a possible position, so only its check vouches for it."""
    if saved.check != checksum(saved.position):
        raise CivError("its draft was changed after it was saved, as its check no longer fits")
    state = rules.from_data(saved.position)
    if state.seats != base.state.seats:
        raise CivError("its draft has another number of players")
    state.draws = saved.draws
    return Node(base, None, EDIT, (), state, ())


def _arrows(
    rules: Ruleset[Any], node: Node, number: int, saved: SavedNode
) -> tuple[tuple[str, str], ...]:
    # A stale node only borrows its position, whose map may lack spaces that were laid later.
    if saved.arrows and not node.stale:
        spaces = set(rules.position(Scope(node.state)).map)
        for end in (end for arrow in saved.arrows for end in arrow if end not in spaces):
            raise CivError(f"node {number} has an arrow at {quote(end)}, which is no space")
    return tuple(saved.arrows)
