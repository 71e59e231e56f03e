"""The frames of a review: the usual ones, with the coach's bar, column and chart."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.draw.marks import Marks
from civwidgets.table.frame import Frame, MapFrame, Panels
from civwidgets.table.markup import html
from civwidgets.table.panels.bar import bar
from civwidgets.table.panels.source import Source

from . import chart
from .column import line_column, retry_column, review_column
from .modes import LineMode, RetryMode

if TYPE_CHECKING:
    from .screen import ReviewScreen

_OVER_THE_MAP = ("stage", "choices", "report")


class ReviewPanels(Panels):
    keeps_its_cards = True

    def __init__(self, screen: ReviewScreen) -> None:
        super().__init__(screen)
        self._screen = screen

    def frame(self, source: Source, show_map: Callable[[MapFrame], None]) -> Frame:
        mode = self._screen.mode
        if isinstance(mode, RetryMode):  # Undo goes no further back than the turn
            can_undo = source.status.ply > mode.turn.ply
            source = replace(source, status=source.status._replace(can_undo=can_undo))
        frame = super().frame(source, show_map)
        if source.mode == "review":
            frame["layout"]["foot"] = chart.HEIGHT
        if sketched := [it for sketch in source.marks.sketches for it in sketch.spaces]:
            frame["marks"]["focus"] = sketched
        return frame

    def _add_marks(self, source: Source) -> Marks:
        marks = super()._add_marks(source)
        return marks._replace(recent=()) if marks.sketches else marks

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen, panels = self._screen, super()._playing(source, marks, tips)
        mode, inspected = screen.mode, self.inspector.part(tips, self.odds)
        if isinstance(mode, RetryMode):
            panels["side"] = retry_column(screen, mode) + Markup(panels["side"])
            if mode.verdict:
                panels["stage"] = panels["choices"] = ""
            return panels
        panels |= dict.fromkeys(_OVER_THE_MAP, "")
        panels["bar"] = bar(source, html("<b>Review</b>"), source.prompt.buttons, Markup())
        if isinstance(mode, LineMode):
            panels["side"] = line_column(screen, mode, source.status.ply) + inspected
        else:
            panels["side"] = inspected + review_column(screen, source)
            panels["strip"] = self._chart(source)
        return panels

    def _chart(self, source: Source) -> Markup:
        screen = self._screen
        whose = "Your" if screen.seat == screen.you else f"{screen.called(screen.seat)}'s"
        turns = screen.findings.turns
        return chart.Chart(screen.review, screen.seat, turns, screen.round_word).part(
            f"{whose} chance to win, by {screen.round_word}",
            screen.findings.listed(screen.lists_all),
            screen.chosen,
            source.status.ply,
            screen.chosen.round if screen.chosen else source.choices.state.round,
        )
