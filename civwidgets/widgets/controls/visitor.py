"""Under Voila, asks the page who its visitor is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget

from civwidgets.table.shelf import home
from civwidgets.widgets.frontend import script

from .maker import WidgetMaker


class _Greeter(AnyWidget):
    _esm = script("visitor")


def greeters(maker: WidgetMaker, then: Callable[[], None]) -> list[AnyWidget]:
    """A widget to put in the page, if one is needed. `then` runs once the data folder is known."""
    if not home.is_shared():
        return []

    def greet(message: dict[str, Any], buffers: list[Any]) -> None:
        home.admit(message["visitor"])
        then()

    greeter = maker.keep(_Greeter(), "cw-unseen")
    maker.listen(greeter, greet)
    return [greeter]
