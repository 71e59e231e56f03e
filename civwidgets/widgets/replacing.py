"""Frees what a cell showed the last time that it ran, once it shows something else."""

from __future__ import annotations

from typing import Any
from weakref import WeakSet

from . import notebook

_shown: dict[str, tuple[int, list[Any]]] = {}  # by cell: which run it was, and what it showed
shells: WeakSet[Any] = WeakSet()  # those that are awake, and so may be showing their children


def shown(widget: Any) -> None:
    """The running cell is showing a board or a shell."""
    cell, run = notebook.cell_id(), notebook.run_number()
    if not cell:
        return
    last_run, earlier = _shown.get(cell, (run, []))
    _shown[cell] = run, [*earlier, widget] if last_run == run else [widget]
    for replaced in earlier:
        free(replaced)


def free(widget: Any) -> None:
    """Put a board or a shell to sleep, unless a cell or a shell still shows it."""
    in_a_cell = any(widget in widgets for _, widgets in _shown.values())
    if not in_a_cell and not any(widget in shell.children for shell in shells):
        widget._sleep()  # noqa: SLF001 (a public name would be a promise to users)


def forget(widget: Any) -> None:
    """It has been closed."""
    shells.discard(widget)
    for _, widgets in _shown.values():
        widgets[:] = [other for other in widgets if other is not widget]
