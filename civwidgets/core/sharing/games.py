"""A position, one seat's side of it, or a whole game as a code. Each is a save inside."""

from __future__ import annotations

import json
from random import Random

from civwidgets.core.content.rules import EDITING
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.errors import CivError
from civwidgets.core.history.knowledge import Knowledge
from civwidgets.core.history.record import Record
from civwidgets.core.history.tree import EDIT, History, Node, Note
from civwidgets.core.saves import files
from civwidgets.core.saves import format as saves
from civwidgets.core.saves.replay import checksum
from civwidgets.core.text.log import Entry

from . import finding
from .envelope import GAME, LESSONS, POSITION, SIDE, Contents, pack

_SEEDS = 10**9
_STAND_IN = "greedy"  # the bot for the other seats of a side


def game_code(save: str) -> str:
    """All that a save holds."""
    return _code(GAME, save)


def position_code(record: Record) -> str:
    """The current position, with its secrets, its notes and its dice to come, but no past."""
    history = record.history
    node = history.line[history.ply]
    alone = History(Node(None, None, EDIT, (), node.state.copy(), node.legal, pinned=True))
    alone.notes[alone.line[0]] = history.notes.get(node, Note())
    return _code(POSITION, saves.dumps(record._replace(history=alone)))


def side_code(known: Knowledge) -> str:
    """A game that fits what one seat knows. Even its deal and its seed follow from that alone."""
    rng = Random(checksum(known.rules.to_data(known.node.state)))
    root = known.dealt(rng)
    root.state.draws = {}
    record = Record(known.rules, known.options, rng.randrange(_SEEDS), known.ask, History(root))
    bots = [None if known.seat in (seat, ONLOOKER) else _STAND_IN for seat in root.state.seats]
    return _code(SIDE, saves.dumps(record, bots))


def _code(kind: str, save: str) -> str:
    return pack(kind, json.dumps(json.loads(save), separators=(",", ":")))


def read(source: object) -> saves.Opened:
    """Open a code, a text or a link that has one, or a file with either a code or a save."""
    if finding.is_code(source):
        return open_code(finding.read_text(str(source)))
    return loads(files.read_bytes(source), str(files.as_path(source)))


def loads(data: bytes, source: str) -> saves.Opened:
    """The game in a file. A chat may have made one of a long message."""
    contents = finding.read_file(data, source)
    if contents:
        return open_code(contents, source)
    try:
        return saves.loads(data, source)
    except CivError:
        from civwidgets.core.house.misplaced import refuse_as_save

        with files.opening(source):
            refuse_as_save(data)
        raise


def open_code(contents: Contents, source: str = finding.THE_CODE) -> saves.Opened:
    """The game in a code. A side says in its comment and its log what has been made up."""
    if contents.kind == LESSONS:
        raise CivError(f"{source} holds a lesson, not a game. Open it with cw.lesson.")
    opened = saves.loads(contents.data, source)
    if contents.kind == SIDE:
        history, told = opened.record.history, _about_side(opened)
        history.line[0].state.news = [Entry(told, EDITING.id)]
        history.notes[history.line[0]] = Note(told)
    return opened


def seat_of_side(opened: saves.Opened) -> int:
    """The one seat that its save gives to no bot, or else the onlooker."""
    seats = opened.record.history.line[0].state.seats
    free = [seat for seat, bot in zip(seats, opened.bots, strict=False) if bot is None]
    return free[0] if len(free) == 1 else ONLOOKER


def _about_side(opened: saves.Opened) -> str:
    seat, state = seat_of_side(opened), opened.record.history.line[0].state
    who = "an onlooker" if seat == ONLOOKER else state.name(seat)
    unseen = "All that was unseen is dealt afresh, and the dice"
    made_up = unseen if opened.record.rules.has_secrets else "The dice"
    return f"This is the position as {who} knew it. {made_up} and draws to come are new."
