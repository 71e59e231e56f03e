"""The panels of a lesson's table: the usual ones, with the lesson's own column."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Button, intent
from civwidgets.table.frame import Frame, MapFrame, Panels
from civwidgets.table.markup import concat, html, prose
from civwidgets.table.panels.bar import MoveButtons
from civwidgets.table.panels.menu import menu_part
from civwidgets.table.panels.pages.pages import Pages, framed
from civwidgets.table.panels.pages.shelf import ShelfList
from civwidgets.table.panels.source import Source
from civwidgets.teach import chapters
from civwidgets.teach.lessons.framing import named_spaces

from . import column, controls, rewards
from .pointing import next_click
from .readings import readings
from .sharing import LessonSharing

if TYPE_CHECKING:
    from .screen import LessonScreen

_RULES = "The rules in full"
_LARGE = 200  # cells, as when a map is being built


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
        book = registry.rules(source.view)
        rules = (book[id] for id in self._rules)
        body = concat(html("<p><b>{}.</b> {}</p>", it.title, prose(it.text)) for it in rules)
        return framed(_RULES, body, Button("Close", intent("close_page")), "rules")


class LessonPanels(Panels):
    undo_in_bar = names_bots = False
    keeps_its_cards = True

    def __init__(self, screen: LessonScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.pages = _LessonPages(self.files.shelf, screen.attempt.whole.rules)
        self.sharing = LessonSharing(screen)
        self.plain_clock = screen.attempt.whole.id in chapters.before_events()

    def frame(self, source: Source, show_map: Callable[[MapFrame], None]) -> Frame:
        frame, screen = super().frame(source, show_map), self._screen
        attempt = screen.attempt
        playing = source.mode == "lesson" and not (attempt.showing or screen.at_chapter_end)
        if playing and (move := attempt.move_to_point_at()):
            reporting = self.stage.is_reporting(source.table)
            frame["marks"]["pointer"] = next_click(source, move, reporting, self.stage.is_peeking)
        # On the map of a whole game, the view begins where the task is.
        untouched = screen.game.engine.node is screen.start and not source.choices.picker.picked
        frame["layout"]["close"] = bool(attempt.lesson.save) or len(frame["scene"].centres) > _LARGE
        if attempt.lesson.save and untouched:
            named = named_spaces(attempt.lesson, source.choices.cells)
            frame["marks"]["focus"] = named or frame["marks"]["focus"]
        return frame

    def _menu(self, source: Source, moves: MoveButtons) -> Markup:
        pages, switches = self.pages.offered(source), self.forecast.switches(source)
        return menu_part(source, pages, moves.rare, switches, controls.in_menu(self._screen))

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen, panels = self._screen, super()._playing(source, marks, tips)
        at_foot = controls.at_foot(screen, source.status.can_undo, Markup(panels.pop("menu")))
        goal, beside = screen.attempt.lesson.goal, Markup(panels.get("side", ""))
        return panels | {
            "lesson": column.opening(screen),
            "steps": column.now(screen),
            "side": concat([readings(source, goal), column.mistakes(screen), beside]),
            "foot": self._history(source) + at_foot,
            "cheer": rewards.cheer(screen),
            "ending": rewards.chapter_end(screen) if screen.at_chapter_end else "",
        }

    def _history(self, source: Source) -> Markup:
        return self.history.part(source) if "history" in source.wanted else Markup()
