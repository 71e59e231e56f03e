"""Frees what a cell showed the last time that it ran, once it shows something else."""

from __future__ import annotations

from collections.abc import Callable

from . import notebook

Free = Callable[[], None]

_shown: dict[str, tuple[int, list[Free]]] = {}  # by cell: which run it was, and what it showed


def shown(free: Free) -> None:
    """The running cell is showing something, which `free` frees when no cell shows it any more."""
    cell, run = notebook.cell_id(), notebook.run_number()
    if not cell:
        return
    last_run, earlier = _shown.get(cell, (run, []))
    _shown[cell] = run, [*earlier, free] if last_run == run else [free]
    for replaced in earlier:
        if not any(replaced in frees for _, frees in _shown.values()):
            replaced()


def forget(free: Free) -> None:
    """It has been closed."""
    for _, frees in _shown.values():
        frees[:] = [other for other in frees if other != free]
