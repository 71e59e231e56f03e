"""Compares the data folder with a browser's copy, and brings each what it lacks.

A browser only ever adds to the data folder. It notes which folders have had each entry. So an entry
that is missing from one of those was deleted, and one that is missing from a new server is wanted.
"""

from __future__ import annotations

import os
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from civwidgets.core import home
from civwidgets.core.errors import CivError
from civwidgets.teach.progress import store

from . import corrections, games, progress
from .entries import MAX_TEXT, Head, Item, read_heads

MAX_GAMES = 100  # the latest go to a browser, and come from one
_DAMAGED = "Some of the copy in this browser is damaged, and was left out."

Change = dict[str, Any]  # a key and a stamp, with a `text`, with `gone`, or else only to be held


def copy_name() -> str:
    """Which of a browser's copies is this folder's. Another folder at the same address has its own.

    A hub gives all its users the same path. So does Binder, whose user is new each time.
    """
    user = "" if "BINDER_REPO_URL" in os.environ else os.environ.get("JUPYTERHUB_USER", "")
    return sha256(ascii([user, os.path.abspath(home.folder())]).encode()).hexdigest()[:16]


def folder_id() -> str:
    """Tells this folder from an earlier or later one with the same path."""
    with store.LOCK:
        path = home.folder() / "id.txt"
        if not (id := store.text(path)):
            store.write(path, id := uuid.uuid4().hex[:12])
        return id


@dataclass
class Answer:
    want: list[str] = field(default_factory=list)  # the keys of texts that the browser is to send
    # Each list is stored whole or not at all, so that a full browser keeps a game's last file.
    changes: list[list[Change]] = field(default_factory=list)
    restored: bool = False
    trouble: str = ""

    def note(self, fault: CivError | OSError | None) -> None:
        """An entry has been restored, or left out for this fault."""
        if fault is None:
            self.restored = True
        else:
            why = fault.strerror if isinstance(fault, OSError) else fault
            self.trouble = f"Some of the copy in this browser was left out. {why}"


class Merger:
    def __init__(self) -> None:
        self._tried: set[tuple[str, int]] = set()  # so that a damaged entry is fetched only once

    def answer(self, raw_heads: object, texts: object) -> Answer:
        """Take the browser's list, with the texts that were wanted of it."""
        answer = Answer()
        try:
            heads, damaged = read_heads(raw_heads)
            answer.trouble = _DAMAGED if damaged else ""
            with store.LOCK:
                self._restore(heads, texts if isinstance(texts, dict) else {}, answer)
                answer.want = _one_message(self._lacking(heads), heads)
                if not answer.want:
                    progress.give_keys()
                    answer.changes = _grouped(_changes(heads, answer))
        except CivError as error:
            answer.trouble = f"The copy in this browser is not being kept up. {error}"
        return answer

    def _lacking(self, heads: Mapping[str, Head]) -> list[str]:
        """Learners and corrections come first, then the learners' work, then the latest games."""
        here = progress.items() | corrections.items() | games.items()
        kept = sorted(
            (k for k in heads if heads[k].size is not None), key=lambda k: -heads[k].stamp
        )
        shelf = [key for key in kept if key.startswith(games.PREFIX)]
        rest = [key for key in kept if not key.startswith(games.PREFIX)]
        return [
            key
            for key in sorted(rest, key=lambda it: it.startswith("journal/")) + shelf[:MAX_GAMES]
            if not heads[key].held
            and (key, heads[key].stamp) not in self._tried
            and (key not in here or here[key].stamp < heads[key].stamp)
        ]

    def _restore(self, heads: Mapping[str, Head], texts: dict[str, Any], answer: Answer) -> None:
        sound = {}
        for key in self._lacking(heads) if texts else ():
            if key in texts:
                self._tried.add((key, heads[key].stamp))
                if isinstance(texts[key], str) and len(texts[key]) <= MAX_TEXT:
                    sound[key] = texts[key].encode(errors="replace")
                else:
                    answer.trouble = _DAMAGED
        cards = [key for key in sound if key.startswith(corrections.PREFIX)]
        for fault in corrections.restore({it: (heads[it].stamp, sound.pop(it)) for it in cards}):
            answer.note(fault)
        for key in progress.in_order(sound) if sound else ():
            restore = games.restore if key.startswith(games.PREFIX) else progress.restore
            try:
                restore(key, heads[key].stamp, sound[key])
                answer.note(None)
            except (CivError, OSError) as error:
                answer.note(error)


def _one_message(keys: list[str], heads: Mapping[str, Head]) -> list[str]:
    room = MAX_TEXT
    for number, key in enumerate(keys):
        room -= heads[key].size or 0
        if room < 0:
            return keys[:number]
    return keys


def _changes(heads: Mapping[str, Head], answer: Answer) -> Iterator[Change]:
    shelf = games.items()
    here, older = progress.items() | corrections.items() | shelf, set(list(shelf)[MAX_GAMES:])
    for key, item in here.items():
        head = heads.get(key)
        if head and head.stamp >= item.stamp:
            if head.stamp == item.stamp and head.size is not None and not head.held:
                yield {"key": key, "stamp": item.stamp}
        elif key not in older and (text := _read(item)):
            if len(text.encode()) <= MAX_TEXT:
                yield {"key": key, "stamp": item.stamp, "text": text}
            else:
                answer.trouble = "A game is too large to keep in this browser. Use Save."
    for key, head in heads.items():
        if head.held and head.size is not None and key not in here:
            yield {"key": key, "stamp": head.stamp, "gone": True}


def _read(item: Item) -> str:
    try:
        return item.read()
    except CivError:  # another kernel has just replaced it
        return ""


def _grouped(changes: Iterator[Change]) -> list[list[Change]]:
    groups = defaultdict(list)
    for change in changes:
        key = change["key"]
        groups[games.game_of(key) if key.startswith(games.PREFIX) else ""].append(change)
    return list(groups.values())
