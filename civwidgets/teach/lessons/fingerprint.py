"""A short name for all that decides how a lesson plays, and for nothing that it merely says.

Progress is filed under it, so a change here would untick everyone's lessons. That is why it reads
the lesson's own data, and never what the engine makes of it.
"""

from __future__ import annotations

import json
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .lesson import Lesson


def fingerprint(lesson: Lesson) -> str:
    """The same for a teacher's copy and the students', however either is worded."""
    options = {name: value for name, value in lesson.options.items() if name != "packs"}
    deciding = {
        "game": lesson.id.partition("/")[0],
        "start": _position(lesson.save) if lesson.save else {"seed": 1, **options},
        "packs": _packs(lesson.save.get("options") if lesson.save else lesson.options),
        "setup": lesson.setup,
        "you": _words(lesson.you or ""),
        "chance": {_words(kind): [*map(_words, dice)] for kind, dice in lesson.chance.items()},
        "opponent": _words(lesson.opponent),
        "replies": [*map(_words, lesson.replies)],
        "goal": sorted(map(_words, lesson.goal)),
        "within": _words(lesson.within),
        "dead_ends": sorted(_words(end.when) for end in lesson.dead_ends),
        # Never the answer, which could be found by trying each against the hash.
        "question": _words(lesson.question),
        "choices": sorted(map(_words, lesson.choices)),
    }
    text = json.dumps(_without_blanks(deciding), sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=8).hexdigest()


def _position(save: dict[str, Any]) -> dict[str, Any]:
    current = save["nodes"][save["current"]]
    if current.get("position"):
        return {
            "seed": save["seed"],
            "position": current["position"],
            "draws": current.get("draws"),
        }
    moves = [[node["parent"], node["move"], node.get("outcomes")] for node in save["nodes"]]
    return {"seed": save["seed"], "options": save["options"], "moves": moves, "at": save["current"]}


def _packs(options: object) -> list[str]:
    """Each as a text, since a pack's `false` or empty list is no blank."""
    packs = options.get("packs") if isinstance(options, dict) else None
    said = ("name", "about")
    return [
        json.dumps({k: v for k, v in pack.items() if k not in said}, sort_keys=True)
        for pack in (packs if isinstance(packs, list | tuple) else [packs])
        if isinstance(pack, dict)
    ]


def _words(text: object) -> str:
    return " ".join(str(text).casefold().split())


def _without_blanks(value: object) -> object:
    """So that a field which a later format adds makes no difference while it is unused."""
    if isinstance(value, dict):
        filled = {key: _without_blanks(item) for key, item in value.items()}
        return {key: item for key, item in filled.items() if item or type(item) is int}
    if isinstance(value, list | tuple):
        return [*map(_without_blanks, value)]
    return value
