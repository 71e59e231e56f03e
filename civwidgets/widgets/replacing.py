"""Frees what a cell showed the last time that it ran, once it shows something else."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from . import notebook
from .hosts import CellBox, Output, open_widgets

_shown: dict[str, tuple[int, list[Any]]] = {}  # by cell: which run it was, and what it showed
ON_SHOWN: WeakSet[Callable[[], None]] = WeakSet()  # see `tell_of_change`


class Replaceable(CellBox):
    """A board or a shell. It sleeps while no cell shows it, and wakes when it is shown again."""

    _asleep = False  # its widgets are closed

    def _wake(self) -> None:
        raise NotImplementedError

    @property
    def model_id(self) -> str:
        """ipywidgets asks for this when a box that holds it is shown, which wakes it."""
        self._wake()
        model_id: str = super().model_id
        return model_id

    def _repr_mimebundle_(self, **kwargs: Any) -> Output:
        self._wake()
        shown(self)
        return super()._repr_mimebundle_(**kwargs)

    def __del__(self) -> None:
        # One that sleeps has nothing open, and what is in it may still be shown elsewhere.
        if not self._asleep:
            self.close()


def shown(widget: Any) -> None:
    """The running cell is showing a board or a shell."""
    cell, run = notebook.cell_id(), notebook.run_number()
    if not cell:
        return
    last_run, earlier = _shown.get(cell, (run, []))
    _shown[cell] = run, [*earlier, widget] if last_run == run else [widget]
    for replaced in earlier:
        free(replaced)
    tell_of_change()


def tell_of_change() -> None:
    """A cell shows something new, or a table has turned to another game."""
    for listener in list(ON_SHOWN):
        listener()


def place_of(widget: Any) -> tuple[str, int] | None:
    """The cell that shows a board or a shell, and how many that cell showed before it."""
    for cell, (_, widgets) in _shown.items():
        if widget in widgets:
            return cell, widgets.index(widget)
    return None


def shown_at(place: tuple[str, int]) -> Any:
    """What is now at a place that `place_of` gave, or None."""
    cell, number = place
    widgets = _shown[cell][1]
    return widgets[number] if number < len(widgets) else None


def free(widget: Any) -> None:
    """Put a board or a shell to sleep, unless a cell or any open box may still show it."""
    in_a_cell = any(widget in widgets for _, widgets in _shown.values())
    if not in_a_cell and not any(widget in getattr(box, "children", ()) for box in open_widgets()):
        widget._sleep()  # noqa: SLF001 (a public name would be a promise to users)


def forget(widget: Any) -> None:
    """It has been closed."""
    for _, widgets in _shown.values():
        widgets[:] = [other for other in widgets if other is not widget]
