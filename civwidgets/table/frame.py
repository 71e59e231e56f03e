"""A `Frame`: all that one seat's table shows, as JSON data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Required, TypedDict

from .controls import Card, Notice
from .panels.cards import cards_part
from .panels.drawer import Drawer, DrawerPart
from .panels.editor import EditorPart, editor_part
from .panels.events import Line, events_part, rivals_lines
from .panels.files import Files, FilesPart
from .panels.hint import Hint, HintPart
from .panels.history import HistoryBar, HistoryPart
from .panels.inspector import Inspector
from .panels.map import Map, MapPart
from .panels.move_box import MoveBoxPart, move_box_part
from .panels.narration import Announcer
from .panels.notice import NoticePart, notice_part
from .panels.odds import OddsList
from .panels.overlay import OverlayChoice, OverlayPart
from .panels.players import players_part
from .panels.prompt import PromptPart, prompt_part
from .panels.source import Source
from .panels.story import StoryPart, story_part
from .panels.study import Study, StudyPart
from .panels.tabs import Tabs, TabsPart

if TYPE_CHECKING:
    from .screen import Screen


class Frame(TypedDict, total=False):
    """A panel whose part is missing or None is hidden, and its part was never worked out."""

    mode: Required[str]
    aim: Required[int]  # an intent that names an earlier frame's is late
    icons: Required[list[str]]  # those that its HTML may use
    map: Required[MapPart]
    files: Required[FilesPart]
    announcement: Required[str]  # for a screen reader
    notice: NoticePart | None
    editor: EditorPart  # the edit mode has none of the parts below
    prompt: PromptPart
    events: list[Line]  # since this seat last chose
    story: StoryPart
    cards: list[Card]
    odds: str | None
    hint: HintPart | None
    status: str | None
    players: list[Card]
    tabs: TabsPart
    inspector: str
    study: StudyPart
    history: HistoryPart
    move_box: MoveBoxPart
    overlay: OverlayPart
    drawer: DrawerPart


class Display:
    """What a screen shows its frames on. This one shows nothing, so none is made for it."""

    paints = False

    def show_map(self, part: MapPart) -> None:
        """Paint the next frame's map ahead of the rest, as it is what the eye is waiting for."""

    def show(self, frame: Frame) -> None:
        """Paint a whole frame."""

    def show_failure(self, part: NoticePart, aim: int) -> None:
        """Paint a notice on its own, as a frame may be impossible to make."""

    def catch_up(self) -> None:
        """Hear that the ply, the viewer, the selected space or the overlay may have changed."""

    def step_aside(self, role: str, *about: str) -> None:
        """Give the table's place to a rule's "lesson", or to the form of a lesson's "author"."""


class Panels:
    """The panels of one screen that remember something, such as which tab is open."""

    def __init__(self, screen: Screen) -> None:
        self.map = Map()
        self.announcer = Announcer()
        self.tabs = Tabs(screen)
        self.drawer = Drawer()
        self.inspector = Inspector(screen)
        self.overlay = OverlayChoice(screen)
        self.odds = OddsList(screen.guard)
        self.hint = Hint(screen)
        self.history = HistoryBar(screen)
        self.study = Study(screen)
        self.files = Files(screen)

    def listeners(self) -> list[object]:
        """Every panel above, to be offered intents."""
        return [*vars(self).values(), self.files.shelf]

    def drop_what_no_longer_fits(self) -> None:
        """Open or an edit may bring another game, or a map of another shape."""
        self.inspector.drop_lost_space()
        self.overlay.drop_unfitting()

    def close(self) -> None:
        """Write what is waiting, and stop all work for later."""
        self.files.close()
        self.history.stop_replay()
        self.odds.close()
        self.hint.close()

    def frame(self, source: Source, show_map: Callable[[MapPart], None]) -> Frame:
        """`show_map` is given the map's part before the others are made."""
        map_part = self._map_part(source)
        show_map(map_part)
        icons = source.table.icons + (source.palette.editor.icons if source.palette else ())
        frame = Frame(
            mode=source.mode,
            aim=source.aim,
            icons=list(icons),
            map=map_part,
            files=self.files.part(),
            announcement="" if source.palette else self.announcer.part(source),
            notice=self._notice_part(source),
        )
        if source.palette:
            frame["editor"] = editor_part(source, source.palette)
        else:
            self._add_play(frame, source)
        return frame

    def _map_part(self, source: Source) -> MapPart:
        marks = source.marks
        if not source.palette:
            marks = marks._replace(
                selected=self.inspector.selected,
                recent=rivals_lines(source.view),
                overlay=self.overlay.shading(source.choices),
            )
            if "odds" in source.wanted:
                marks = self.odds.mark(source.choices, marks)
            marks = self.hint.mark(source.choices, marks)
        return self.map.part(source, marks)

    def _notice_part(self, source: Source) -> NoticePart | None:
        if source.notice:
            no_rules_tab = self.study.open or "tabs" not in source.wanted
            return notice_part(source.notice, source.view.name, with_rule=no_rules_tab)
        if source.status.comment and not (self.study.open or source.palette):
            return notice_part(Notice("Comment.", source.status.comment), source.view.name)
        return None

    def _add_play(self, frame: Frame, source: Source) -> None:
        wanted, hint = source.wanted, self.hint.part(source)
        frame["prompt"] = prompt_part(source)
        frame["events"] = events_part(source)
        frame["odds"] = self.odds.part(crowded=hint is not None)
        frame["hint"] = hint
        frame["status"] = source.table.status() or None
        frame["move_box"] = move_box_part(source)
        frame["drawer"] = self.drawer.part(source)
        if "cards" in wanted:
            frame["cards"] = cards_part(source, frame["map"]["marks"])
        if "events" in wanted and hint is None:
            frame["story"] = story_part(source)
        if "players" in wanted:
            frame["players"] = players_part(source)
        if "history" in wanted:
            frame["history"] = self.history.part(source)
        if "tools" in wanted:
            frame["overlay"] = self.overlay.part(source)
        if self.study.open:  # it takes the place of the tabs and the inspector
            frame["study"] = self.study.part(source)
            return
        if "tabs" in wanted:
            frame["tabs"] = self.tabs.part(source)
        if "inspector" in wanted:
            shading = self.overlay.shading(source.choices)
            frame["inspector"] = self.inspector.part(source, self.odds, shading)
