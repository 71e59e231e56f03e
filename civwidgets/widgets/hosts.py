"""All that differs in Colab, and between ipywidgets 8 and the 7.7 that Colab pins."""

from __future__ import annotations

from typing import Any

from anywidget import AnyWidget
from ipywidgets import Box, Widget
from ipywidgets.widgets import widget as registry

Output = dict[str, Any] | tuple[dict[str, Any], dict[str, Any]]  # with its metadata, if it has any

_VIEW = "application/vnd.jupyter.widget-view+json"


def open_widgets() -> list[Any]:
    """Every widget of this kernel that has not been closed."""
    by_id = registry._instances if hasattr(registry, "_instances") else Widget.widgets  # noqa: SLF001
    return list(by_id.values())


class CellBox(Box):  # type: ignore[misc]
    """A box that a cell can show. One of its children must be an anywidget."""

    _ipython_display_ = None  # version 7's way of showing a widget, which has no room for a picture

    def _still(self) -> dict[str, str]:
        """What readers with no kernel get, by MIME type."""
        return {}

    def _repr_mimebundle_(self, **kwargs: Any) -> Output:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        data = {"text/plain": repr(self), _VIEW: view} | self._still()
        # In Colab, anywidget turns on the custom widget manager, and names it in its own metadata.
        # Colab adds that name to what `display` shows, but not to a cell's last value.
        script = next(child for child in self.children if isinstance(child, AnyWidget))
        _, metadata = script._repr_mimebundle_() or ({}, {})
        return (data, metadata) if metadata else data

    def close(self) -> None:
        """From now on a cell shows it as plain text, as version 8 does by itself."""
        super().close()
        self._repr_mimebundle_ = None  # type: ignore[assignment, method-assign]
