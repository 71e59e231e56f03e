"""What has just happened, or how to play."""

from __future__ import annotations

from civwidgets.table.panels.story import StoryPart
from civwidgets.widgets.controls.maker import WidgetMaker

from .panel import Panel


class StoryPanel(Panel):
    def __init__(self, maker: WidgetMaker) -> None:
        self._heading, self._feed = maker.html("cw-heading"), maker.html("cw-feed")
        self._code = maker.html("cw-code")
        self.widget = maker.box("cw-events", self._heading, self._feed, self._code)

    def show(self, part: StoryPart) -> None:
        self._heading.value = part["heading"]
        self._feed.value = part["feed"]
        self._code.value = part["code"]

    def empty(self) -> None:
        self._feed.value = self._code.value = ""
