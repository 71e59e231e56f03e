"""Reads the user's bots, be they functions, files or a folder. None of their code is run here."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple

from civwidgets.analysis.simulation.simulate import told_apart
from civwidgets.bots.bot import STRATEGIES, bot
from civwidgets.core.errors import CivError, UnknownNameError
from civwidgets.core.saves import files
from civwidgets.core.text.names import count, quote, several
from civwidgets.core.text.notation import one_line

from .playing.copies import Entrant, frozen

MOST_BOTS = 1_000
LONGEST_NAME = 200


class Field(NamedTuple):
    """All who take part."""

    entrants: tuple[Entrant, ...]
    left_out: tuple[str, ...]  # what else was in a folder, which may be a hand-in gone wrong


def read_field(bots: object) -> Field:
    """Bots by name, a list of bots, files and folders, or one folder."""
    named: list[tuple[str | None, Any]] = []
    left_out: list[str] = []
    if isinstance(bots, Mapping):
        named = [(_read_name(name), given) for name, given in bots.items()]
    else:
        for given in [bots] if isinstance(bots, str | os.PathLike) else several(bots, "bots"):
            if not _is_folder(given):
                named.append((None, given))
                continue
            for path in _inside(given):
                if path.suffix.lower() == ".py" and path.is_file():
                    named.append((None, path))
                else:
                    left_out.append(one_line(path.name))
    if len(named) > MOST_BOTS:
        raise CivError(f"A tournament takes at most {MOST_BOTS:,} bots, not {len(named):,}.")
    entrants = [_entrant(name, given) for name, given in named]
    if len(entrants) < 2:
        raise CivError(
            f"A tournament needs at least two bots, and {quote(bots)} has "
            f"{count(len(entrants), 'bot')}. In a folder, each bot is a .py file."
        )
    names = told_apart([entrant.name for entrant in entrants])
    return Field(
        tuple(it._replace(name=name) for it, name in zip(entrants, names, strict=True)),
        tuple(left_out),
    )


def _read_name(name: object) -> str:
    """A student's number will do."""
    text = str(name) if isinstance(name, Integral) and abs(int(name)) < 10**50 else name
    if not isinstance(text, str) or len(text) > LONGEST_NAME or not one_line(text):
        raise CivError(
            f"A bot's name must be a text of 1 to {LONGEST_NAME} characters, not {quote(name)}."
        )
    return one_line(text)


def _is_folder(given: object) -> bool:
    if not isinstance(given, str | os.PathLike) or given in list(STRATEGIES):
        return False
    return os.path.isdir(os.path.expanduser(given))


def _inside(folder: Any) -> Iterator[Path]:
    try:
        paths = list(Path(folder).expanduser().iterdir())
    except OSError as error:
        raise CivError(f"{folder} cannot be opened: {error.strerror}.") from None
    by_name = sorted(paths, key=lambda path: path.name)
    return (path for path in by_name if not path.name.startswith((".", "_")))


def _entrant(name: str | None, given: Any) -> Entrant:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.lower().endswith(".py")):
        path = files.as_path(given)
        name = name or one_line(path.stem) or "bot"
        return Entrant(name, files.read_bytes(path), str(path.absolute()))
    try:
        found = bot(given)
    except UnknownNameError as error:
        whose = f" for {quote(name)}" if name else ""
        raise CivError(
            f"{error} Or give a function, a .py file{whose or ' or a folder that exists'}."
        ) from None
    name = name or one_line(str(found.name))[:LONGEST_NAME] or "bot"
    return Entrant(name, frozen(found, name))
