"""Shows a table in its own JupyterLab tab, beside the notebook."""

from __future__ import annotations

from typing import Any

from IPython.display import display

from civwidgets.core.errors import CivError

from .controls.maker import close_parts

_docks: dict[object, tuple[Any, Any]] = {}  # by the cell that opened it: (the board, its tab)


def open_beside(board: Any, title: str, cell: str) -> None:
    """Show the board in a new tab, in place of any that it or this cell has already."""
    try:
        from sidecar import Sidecar
    except ImportError:
        raise CivError(
            "dock() needs the sidecar package. Run `%pip install sidecar` and reload the page."
        ) from None
    close(board)
    if cell in _docks:  # running a cell again should not pile up tabs
        close(_docks[cell][0])
    tab = Sidecar(title=title, anchor="split-right")
    _docks[cell or board] = board, tab
    with tab:
        display(board)  # type: ignore[no-untyped-call]


def is_docked(board: Any) -> bool:
    """Whether the board has a tab of its own."""
    return any(shown is board for shown, _ in _docks.values())


def close(board: Any) -> None:
    """Close the board's tab, if it has one. The board itself stays open."""
    for key, (shown, tab) in list(_docks.items()):
        if shown is board:
            del _docks[key]
            close_parts(tab)
            tab.close()
