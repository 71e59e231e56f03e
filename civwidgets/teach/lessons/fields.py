"""Names a field of a position in text, as in `Rome.trade.military` or `c2.owner`.

Only documented fields can be reached, so a file that names one runs no code of its own.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from civwidgets.core.engine.actions import CELL
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError, UnknownNameError
from civwidgets.core.history.position import Part, state_of
from civwidgets.core.text.names import quote, slug, suggest

Path = tuple[str, ...]


def read_path(text: object) -> Path:
    """The names in a field such as "Rome.trade". Whether they exist is not checked."""
    path = tuple(map(slug, text.split("."))) if isinstance(text, str) else ()
    if not path or not all(path):
        raise CivError(f"{quote(text)} is not a field. Write one as Rome.trade or c2.owner.")
    return path


def read(position: Any, path: Path, you: Seat) -> Any:
    """The field's value, or None if a part on the way is missing, such as the battle."""
    value = position
    for depth, name in enumerate(path):
        if value is None:
            break
        value = _inside(value, name) if depth else _first(position, name, you)
    return value


def write(position: Any, path: Path, value: object, you: Seat) -> None:
    """Set a field of a position, inside an edit."""
    holder = read(position, path[:-1], you)
    if isinstance(holder, Part):
        setattr(holder, path[-1].replace("-", "_"), value)
    elif isinstance(holder, Mapping) and hasattr(holder, "__setitem__"):
        holder[path[-1]] = value
    else:
        raise CivError(f"{'.'.join(path)} cannot be set.")


def _first(position: Any, name: str, you: Seat) -> Any:
    if name == "you":
        return position.players[you]
    if CELL.fullmatch(name):
        return position[name]
    if name == "result":
        return state_of(position).result
    if isinstance(getattr(type(position), name.replace("-", "_"), None), property):
        return _inside(position, name)
    if name in position.players:
        return position.players[name]
    known = ["you", *(player.name for player in position.players), *_names(position), "result"]
    raise UnknownNameError(
        f"There is no player, space or field {quote(name)}.{suggest(name, known)}"
    )


def _inside(holder: Any, name: str) -> Any:
    field = name.replace("-", "_")
    if isinstance(holder, Part) and isinstance(getattr(type(holder), field, None), property):
        return getattr(holder, field)
    if isinstance(holder, Mapping) and name in holder:
        return holder[name]
    known = _names(holder)
    if field in known:
        return getattr(holder, field)
    # A count from 1, as fronts and slots go by.
    if isinstance(holder, Sequence) and name.isdecimal() and len(name) < 4 and int(name):
        return holder[int(name) - 1] if int(name) <= len(holder) else None
    raise UnknownNameError(f"There is no field {quote(name)}.{suggest(name, known)}")


def _names(holder: Any) -> list[str]:
    if isinstance(holder, Part):
        kind = type(holder)
        names = [*vars(holder), *(n for n in dir(kind) if isinstance(getattr(kind, n), property))]
        return [name for name in names if not name.startswith("_")]
    if isinstance(holder, Mapping):
        return list(holder)
    if is_dataclass(holder):
        return [field.name for field in fields(holder)]
    return list(getattr(holder, "_fields", ()))
