"""What a panel is, and three that need no file of their own."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from ipywidgets import Widget
from markupsafe import escape

from civwidgets.table.controls import Card
from civwidgets.widgets.controls.maker import WidgetMaker, show
from civwidgets.widgets.controls.rows import Cards, Send


class Panel(ABC):
    widget: Widget

    def paint(self, part: Any) -> None:
        """Show its part of a frame, or hide if the frame has none."""
        if part is None:
            self.empty()
        else:
            self.show(part)
        show(self.widget, part is not None)

    @abstractmethod
    def show(self, part: Any) -> None:
        """Set its widgets from the part. An intent that this makes an input send is dropped."""

    def empty(self) -> None:  # noqa: B027
        """Take out of the page whatever could be one seat's secret, as it is being hidden."""

    def close(self) -> None:  # noqa: B027
        """Stop any work for later."""


class HtmlPanel(Panel):
    """Its part is HTML."""

    def __init__(self, maker: WidgetMaker, classes: str) -> None:
        self.widget = maker.html(classes)

    def show(self, part: str) -> None:
        self.widget.value = part

    def empty(self) -> None:
        self.widget.value = ""


class TextPanel(HtmlPanel):
    """Its part is plain text."""

    def show(self, part: str) -> None:
        self.widget.value = escape(part)


class CardsPanel(Panel):
    """Its part is a list of cards."""

    def __init__(self, maker: WidgetMaker, classes: str, send: Send) -> None:
        self._cards = Cards(maker, classes, send)
        self.widget = self._cards.widget

    def show(self, part: list[Card]) -> None:
        self._cards.show(part)
