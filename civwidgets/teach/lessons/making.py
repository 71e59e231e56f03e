"""Turns a game's position into a lesson."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from numbers import Real
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.tree import EDIT, Node
from civwidgets.core.saves import format as saves
from civwidgets.core.saves.codec import structure
from civwidgets.core.text.names import one_of, quote, slug

from .checking import checked
from .framing import panels_for
from .lesson import Lesson, Step, fingerprint_of, written
from .referee import Referee
from .start import beginning_here

KEYWORDS = [f.name for f in fields(Lesson) if f.name not in ("options", "save", "setup")]
_LISTS = ("goal", "hints", "solution", "replies", "rules", "panels", "steps")
_NUMBERS = ("answer", "tolerance", "choices")


def from_game(game: Game, keywords: Mapping[str, Any]) -> Lesson:
    """A checked lesson that begins at the game's current position. No draft may be open."""
    given = {one_of(key, KEYWORDS, "field of a lesson"): value for key, value in keywords.items()}
    if not (given.get("goal") or given.get("question")):
        raise CivError('A lesson needs a goal, such as goal="you.cities >= 2", or a question.')
    if given.get("question") and not str(given.get("answer", "")).strip():
        raise CivError('A question needs its answer, such as answer="15/36".')
    given |= {key: _as_written(given[key]) for key in _NUMBERS if key in given}
    with game.engine.lock:
        if game.engine.draft:
            raise CivError("A draft is open. Apply or discard it first.")
        record, history = beginning_here(game), game.engine.record.history
        ahead = history.line[history.ply + 1 :]
        data: dict[str, Any] = {"title": "My lesson", "arrows": game.arrows, "text": game.comment}
        data |= {k: [v] if k in _LISTS and isinstance(v, str) else v for k, v in given.items()}
        comment = "" if "text" in given else game.comment
        if data.get("you") is not None:
            data["you"] = game.players[data["you"]].name
    data["save"] = json.loads(saves.dumps(record._replace(loaded=None)))
    data = _plain(data)
    if isinstance(data.get("steps"), list):
        data["steps"] = [{"do": it} if isinstance(it, str) else it for it in data["steps"]]
    if "id" not in data:  # its mark tells apart two lessons of one title
        mark = fingerprint_of(structure({**data, "id": game.name}, Lesson))[:4]
        data["id"] = f"{game.name}/{slug(str(data['title']))}-{mark}"
    if comment:  # so that `hiding` knows the text for the teacher's own note
        data["save"]["nodes"][0]["comment"] = comment
    lesson = structure(data, Lesson)
    if "panels" not in given:
        data["panels"] = panels_for(lesson, [player.name for player in game.players])
        lesson = structure(data, Lesson)
    if ahead and "solution" not in given and not lesson.question:
        lesson = _as_played(data, ahead) or lesson
    return checked(lesson)


def _as_written(value: object) -> object:
    if isinstance(value, list | tuple | range):
        return [*map(_as_written, value)]
    return written(value) if isinstance(value, Real) and not isinstance(value, bool) else value


def _plain(value: Any) -> Any:
    if isinstance(value, Step):
        return asdict(value)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [*map(_plain, value)]
    if not isinstance(value, int | None):
        raise CivError(f"A lesson holds only texts, whole numbers and lists, not {quote(value)}.")
    return value


def _as_played(data: dict[str, Any], ahead: list[Node]) -> Lesson | None:
    """With the moves that follow as its solution, replies and dice, if they do solve it."""
    you = Referee(structure(data, Lesson)).you
    if any(node.move == EDIT for node in ahead):
        return None
    chance: dict[str, list[str]] = {}
    for stream, outcome in (outcome for node in ahead for outcome in node.outcomes):
        chance.setdefault(stream, []).append(outcome)
    chosen = [node for node in ahead if node.parent and len(node.parent.legal) > 1]
    played = {
        "chance": chance,
        "replies": list(dict.fromkeys(str(node.move) for node in chosen if node.seat != you)),
        "solution": [str(node.move) for node in chosen if node.seat == you],
    }
    try:
        return checked(structure(played | data, Lesson))
    except CivError:
        return None
