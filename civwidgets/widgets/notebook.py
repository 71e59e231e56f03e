"""What the table can learn from the notebook that it runs in."""

from __future__ import annotations

import sys
from typing import Any


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def _about_the_cell() -> dict[str, Any]:
    message = getattr(_shell(), "parent_header", None) or {}
    return dict(message.get("metadata", {}))


def cell_id() -> str:
    """The running cell's id, which JupyterLab keeps across restarts; "" if there is none."""
    return str(_about_the_cell().get("cellId", ""))


def cell_tags() -> list[str]:
    """The running cell's tags, which JupyterLab and Notebook send with its code."""
    return list(_about_the_cell().get("tags", ()))


def run_number() -> int:
    """A number that is the same only within one run of a cell."""
    return int(getattr(_shell(), "execution_count", 0))


def name_of_game(game: object, board: object) -> str:
    """An expression that gives the game in the user's own cells."""
    names: dict[str, object] = dict(getattr(_shell(), "user_ns", {}))
    found = [name for name, value in names.items() if value is game]
    found += [f"{name}.game" for name, value in names.items() if value is board]
    # `_3` keeps its value, unlike `_` and `__`, but a name that the user chose is better.
    lasting = [name for name in found if name.split(".")[0].strip("_")]
    return min(lasting, key=lambda name: name.startswith("_"), default="game")
