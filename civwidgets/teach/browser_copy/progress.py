"""Learners and their progress as entries.

Every data folder calls its first learner "0", so in a browser each goes by a key of their own.

    learner/<key>             their name and token
    journal/<key>/<journal>   one kernel's part of their work; its stamp is its edition
    place/<key>               the lesson that they opened last
    current                   the key of the one who is learning
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from civwidgets.core.errors import CivError
from civwidgets.core.saves.stamps import backdate, stamp_of
from civwidgets.teach.progress import journal, learners, records, store
from civwidgets.teach.progress.learners import Learner

from .entries import KEY, Item

_MAX_LEARNERS = 200
_MAX_WORDS = 2000  # bytes, of any entry but a journal
_TOKEN = re.compile("[0-9a-f]{1,32}")


def _key(learner: Learner) -> str:
    key = store.text(learner.folder / "key.txt") or ""
    return key if KEY.fullmatch(f"learner/{key}") else ""


def _by_key() -> dict[str, Learner]:
    return {key: it for it in learners.everyone() if (key := _key(it))}


def give_keys() -> None:
    """To those who lack one. Restore first, as a learner with no key may be one in the browser."""
    for learner in learners.everyone():
        if not _key(learner) and (learner.place or not learner.is_blank):
            store.write(learner.folder / "key.txt", journal.new_name())


def _card(learner: Learner) -> str:
    return json.dumps({"name": learner.name, "token": learner.token})


def _text(path: Path) -> str:
    if (text := store.text(path)) is None:
        raise CivError(f"{path} cannot be read.")
    return text


def items() -> dict[str, Item]:
    """All that there is of the learners who have a key."""
    if trouble := store.names(learners.current_file().parent)[1]:
        raise CivError(trouble)  # or they would all pass for deleted
    found, current = {}, learners.current()
    # The first learner is chosen by giving a name.
    if chosen := stamp_of(learners.current_file()) or stamp_of(current.folder / "name.txt"):
        found["current"] = Item(chosen, partial(_key, current))
    for key, learner in _by_key().items():
        named = max(stamp_of(learner.folder / "name.txt"), 1)
        found[f"learner/{key}"] = Item(named, partial(_card, learner))
        if stamp := stamp_of(place := learner.folder / "place.txt"):
            found[f"place/{key}"] = Item(stamp, partial(_text, place))
        for name, (edition, path) in journal.editions(learner.folder).items():
            found[f"journal/{key}/{name}"] = Item(edition, partial(_text, path))
    return found


def in_order(texts: Mapping[str, bytes]) -> list[str]:
    """The keys as they are to be restored: the learners, and then what is theirs.

    Work that a cell did before the browser answered is that of the browser's current learner,
    so they come first if there is any.
    """
    current = texts.get("current", b"").decode()
    first = "" if learners.current().is_blank else f"learner/{current}"
    return sorted(texts, key=lambda key: (key != first, not key.startswith("learner/"), key))


def _settle(key: str, name: str = "") -> Learner:
    """The learner who has this key, or gets it now."""
    known = _by_key()
    if key in known:
        return known[key]
    if len(known) >= _MAX_LEARNERS:
        raise CivError(f"There are more than {_MAX_LEARNERS} learners.")
    free = [it for it in learners.everyone() if it not in known.values()]
    namesakes = [it for it in free if name and records.person(it.name) == records.person(name)]
    nameless = [it for it in free if not it.name and (it == learners.current() or it.is_blank)]
    learner = next(iter(namesakes + nameless), Learner(key))
    if learner in known.values() or (learner in free and learner not in namesakes + nameless):
        raise CivError("A learner's key is another's.")
    store.write(learner.folder / "key.txt", key)
    return learner


def _write(path: Path, text: str, stamp: int) -> None:
    store.write(path, text)
    backdate(path, stamp)


def _read_card(data: bytes) -> tuple[str, str]:
    try:
        card = json.loads(data)
    except (ValueError, RecursionError):
        card = None
    match card:
        case {"name": str(name), "token": str(token)} if _TOKEN.fullmatch(token):
            return records.tidy_name(name), token
    raise CivError("A learner's name cannot be read.")


def restore(key: str, stamp: int, data: bytes) -> None:
    """Take in one entry, which is newer than any version here."""
    kind, *ids = key.split("/")
    if kind != "journal" and len(data) > _MAX_WORDS:
        raise CivError("A name is too long.")
    if kind == "learner":
        name, token = _read_card(data)
        learner = _settle(ids[0], name)
        store.write(learner.folder / "token.txt", token)
        _write(learner.folder / "name.txt", name, stamp)
    elif kind == "journal":
        records.loads(data, "Some progress")
        journal.take_in(_settle(ids[0]).folder, ids[1], stamp, data.decode())
    elif kind == "place":
        _write(_settle(ids[0]).folder / "place.txt", data.decode(), stamp)
    elif chosen := _by_key().get(data.decode()):
        _write(learners.current_file(), chosen.id, stamp)
