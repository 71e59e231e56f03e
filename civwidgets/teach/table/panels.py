"""The panels of a lesson's table: the usual ones, with the lesson's own column."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Button, intent
from civwidgets.table.frame import Panels
from civwidgets.table.markup import concat, html, prose
from civwidgets.table.panels.bar import MoveButtons
from civwidgets.table.panels.menu import menu_part
from civwidgets.table.panels.pages.pages import Pages, framed
from civwidgets.table.panels.pages.shelf import ShelfList
from civwidgets.table.panels.source import Source

from . import column, controls

if TYPE_CHECKING:
    from .screen import LessonScreen

_RULES = "The rules in full"


class _LessonPages(Pages):
    """The usual pages, and one with the rules that the lesson teaches."""

    def __init__(self, shelf: ShelfList, rules: tuple[str, ...]) -> None:
        super().__init__(shelf)
        self._rules = rules

    def offered(self, source: Source) -> Mapping[str, tuple[str, str]]:
        own = {"rules": (_RULES, "scale-balanced")} if self._rules else {}
        return {**own, **super().offered(source)}

    def part(self, source: Source) -> Markup:
        if self._open != "rules":
            return super().part(source)
        book = registry.rules(source.view.name)
        rules = (book[id] for id in self._rules)
        body = concat(html("<p><b>{}.</b> {}</p>", it.title, prose(it.text)) for it in rules)
        return framed(_RULES, body, Button("Close", intent("close_page")), "rules")


class LessonPanels(Panels):
    undo_in_bar = False

    def __init__(self, screen: LessonScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.pages = _LessonPages(self.files.shelf, screen.attempt.whole.rules)

    def _menu(self, source: Source, moves: MoveButtons) -> Markup:
        pages, switches = self.pages.offered(source), self.forecast.switches(source)
        return menu_part(source, pages, moves.rare, switches, controls.in_menu(self._screen))

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen, panels = self._screen, super()._playing(source, marks, tips)
        at_foot = controls.at_foot(screen, source.status.can_undo, Markup(panels.pop("menu")))
        return panels | {
            "lesson": column.opening(screen),
            "steps": column.now(screen),
            "side": column.mistakes(screen) + Markup(panels.get("side", "")),
            "foot": self._history(source) + at_foot,
        }

    def _history(self, source: Source) -> Markup:
        return self.history.part(source) if "history" in source.wanted else Markup()
