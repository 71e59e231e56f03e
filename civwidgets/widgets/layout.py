"""Lays the table out, and gives each panel its part of a frame."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from ipywidgets import Widget

from civwidgets.table.controls import Intent, intent
from civwidgets.table.frame import Display, Frame
from civwidgets.table.panels.files import Files
from civwidgets.table.panels.map import MapPart
from civwidgets.table.panels.notice import NoticePart

from .controls.aim import Aim
from .controls.maker import WidgetMaker, set_classes, show
from .controls.rows import Send
from .panels.drawer import DrawerPanel
from .panels.editor import EditorPanel
from .panels.files import FilesPanel
from .panels.hint import HintPanel
from .panels.history import HistoryPanel
from .panels.map import MapPanel
from .panels.move_box import MoveBoxPanel
from .panels.notice import NoticePanel
from .panels.overlay import OverlayPanel
from .panels.panel import CardsPanel, HtmlPanel, Panel, TextPanel
from .panels.prompt import PromptPanel
from .panels.story import StoryPanel
from .panels.study import StudyPanel
from .panels.tabs import TabsPanel
from .style.page_style import page_style

_LOW = 1.8  # a map this many times wider than high gets its own layout
_TINY = 560  # unless it is narrower than this


class Layout(Display):
    paints = True

    def __init__(
        self,
        maker: WidgetMaker,
        send: Send,
        files: Files,
        wanted: Collection[str],
        height: int | None,
    ) -> None:
        self._maker, self._send, self._wanted, self._height = maker, send, wanted, height
        self.on_catch_up: Callable[[], None] = lambda: None
        self.on_step_aside: Callable[..., None] = lambda *about: None
        self._panels: dict[str, Panel] = {}  # by the part of a frame that each paints
        self._large = False
        self._style = maker.html("cw-style")
        self._aim = maker.keep(Aim(), "cw-unseen cw-aim")
        aimed = self._send_aimed
        add = self._add

        self._story = maker.box(
            "cw-story",
            add("notice", NoticePanel(maker, send)),
            add("odds", HtmlPanel(maker, "cw-odds")),
            add("story", StoryPanel(maker)),
        )
        self._side = maker.box(
            "cw-side",
            add("status", HtmlPanel(maker, "cw-muted cw-status")),
            add("players", CardsPanel(maker, "cw-players", send)),
            add("tabs", TabsPanel(maker, send)),
            add("inspector", HtmlPanel(maker, "cw-panel cw-inspector")),
        )
        files_panel = FilesPanel(maker, send, files)
        self._foot = self._make_foot(files_panel)
        self._grid = maker.box(
            "",
            add("prompt", PromptPanel(maker, send, aimed)),
            add("map", MapPanel(maker, aimed)),
            self._story,
            add("cards", CardsPanel(maker, "cw-strip", aimed)),
            self._side,
            self._foot,
        )
        announcer = add("announcement", TextPanel(maker, "cw-live cw-unseen"))
        self.children = [self._style, add("files", files_panel), self._grid, announcer, self._aim]

    def _make_foot(self, files: FilesPanel) -> Widget:
        maker, send, wanted = self._maker, self._send, self._wanted
        self._zoom = maker.button("", self._toggle_zoom, "cw-icon-only")
        tip = "Variations, comments, arrows and other dice"
        self._study = maker.button("Study", partial(send, intent("toggle_study")), tooltip=tip)
        tip = "Set up or correct the position"
        edit = maker.button("Edit", partial(send, intent("edit")), tooltip=tip)
        tools = [self._add("move_box", MoveBoxPanel(maker, send))]
        if "tools" in wanted:
            overlays = self._add("overlay", OverlayPanel(maker, send))
            tools += [self._zoom, overlays, self._study, edit, *files.buttons]
        history = self._add("history", HistoryPanel(maker, send))
        bar = maker.box("cw-foot-bar", history, maker.box("cw-tools", *tools))
        drawer = DrawerPanel(maker, send)
        foot = maker.box("", bar, drawer.handles, self._add("drawer", drawer))
        set_classes(foot, "cw-foot", crowded="tools" in wanted or "history" in wanted)
        return foot

    def _add(self, part: str, panel: Panel) -> Widget:
        """Have a panel paint this part of each frame. Returns its widget, to be put in a box."""
        self._panels[part] = panel
        return panel.widget

    def _add_when_first_needed(self, frame: Frame) -> None:
        """These are seldom opened, and new widgets are slow."""
        maker, send = self._maker, self._send
        if "editor" in frame and "editor" not in self._panels:
            editor = EditorPanel(maker, send)
            self._story.children += (self._add("editor", editor),)
            self._grid.children += editor.beside_the_map
        if frame.get("hint") and "hint" not in self._panels:
            self._story.children += (self._add("hint", HintPanel(maker, send)),)
        if "study" in frame and "study" not in self._panels:
            self._side.children += (self._add("study", StudyPanel(maker, send)),)

    def _send_aimed(self, asked: Intent) -> None:
        self._send(self._aim.aimed(asked))

    def _toggle_zoom(self) -> None:
        self._large = not self._large

    def close(self) -> None:
        """Stop whatever a panel has set for later. The maker closes the widgets."""
        for panel in self._panels.values():
            panel.close()

    def show_map(self, part: MapPart) -> None:
        self._panels["map"].paint(part)

    def show(self, frame: Frame) -> None:
        self._add_when_first_needed(frame)
        self._arrange(frame)
        parts: Mapping[str, Any] = frame
        for name, panel in self._panels.items():
            panel.paint(parts.get(name))
        self._aim.shown = frame["aim"]

    def show_failure(self, part: NoticePart, aim: int) -> None:
        self._panels["notice"].paint(part)
        set_classes(self._story, "cw-story", noticed=True)
        self._aim.shown = aim

    def catch_up(self) -> None:
        self.on_catch_up()

    def step_aside(self, role: str, *about: str) -> None:
        self.on_step_aside(role, *about)

    def _arrange(self, frame: Frame) -> None:
        editing, studying, hinting = "editor" in frame, "study" in frame, frame.get("hint")
        width, height, wanted = frame["map"]["width"], frame["map"]["height"], self._wanted
        low = width > max(_LOW * height, _TINY) and "tabs" in wanted
        fixed_height, sizing = "", ""
        if self._height:
            fixed_height = f"cw-height-{self._height}"
            sizing = (
                f"<style>.cw-table .cw-grid.{fixed_height}{{--cw-fit:{self._height}px}}</style>"
            )
        self._style.value = page_style(tuple(frame["icons"])) + sizing
        set_classes(
            self._grid,
            f"cw-grid {fixed_height}",
            broad=(self._large or low) and not editing,
            large=self._large,
            editing=editing,
            no_story=not ("events" in wanted or "odds" in wanted or editing or hinting),
            hinting=hinting,
            few=not ("tabs" in wanted or editing or studying),
            no_side=not ({"players", "tabs", "inspector"} & {*wanted} or editing or studying),
        )
        set_classes(self._story, "cw-story", noticed=frame.get("notice"))
        set_classes(self._study, primary=studying)
        show(self._side, not editing)
        show(self._foot, not editing)
        self._zoom.icon = "compress" if self._large else "expand"
        self._zoom.description = self._zoom.tooltip = "Smaller map" if self._large else "Larger map"
