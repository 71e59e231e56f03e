"""A `Frame`: all that one seat's table shows, as JSON data."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

from markupsafe import Markup

from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene

from .house.panel import HouseRules
from .markup import html
from .panels import editor
from .panels.bar import MoveButtons, bar_part, move_buttons
from .panels.files import Files
from .panels.map.effects import Effects, EffectsPart
from .panels.map.marks import (
    Geometry,
    MarksPart,
    Tips,
    geometry,
    marks_part,
    previews,
    previews_part,
)
from .panels.map.odds import TargetOdds
from .panels.map.overlay import OverlayChoice, legend
from .panels.map.sprites import DETAIL_REACH, Sprites
from .panels.menu import menu_part
from .panels.news import absence
from .panels.notice import NoticePart, Notices
from .panels.pages.narration import Announcer
from .panels.pages.pages import Pages
from .panels.pages.sharing import Sharing
from .panels.side.digest import Digest, code_part
from .panels.side.forecast import ForecastPanel
from .panels.side.hint import Hint
from .panels.side.history import HistoryBar
from .panels.side.inspector import Inspector
from .panels.side.players import players_part, secrets_button
from .panels.side.review import ReviewDoor
from .panels.side.study import Study
from .panels.source import Source
from .panels.stage import Stage, choices_part, report_part

if TYPE_CHECKING:
    from .screen import Screen

_AT_THE_SIDE = frozenset({"events", "players", "tabs", "inspector", "history", "hint", "threats"})


class Layout(TypedDict):
    game: str
    mode: str
    side: bool  # whether there is a column beside the map
    foot: int  # pixels under the map that are kept for cards
    close: NotRequired[bool]  # whether the view goes close, though the whole map would do


class MapFrame(TypedDict):
    """The part that is made and shown first, as it is what the eye is waiting for."""

    scene: Scene  # for the canvas
    effects: EffectsPart
    sprites: dict[str, str]


class Frame(MapFrame):
    aim: int  # an intent that names an earlier frame's is late
    layout: Layout
    geometry: Geometry
    marks: MarksPart
    previews: dict[str, dict[str, Any]]  # by target
    tips: dict[str, str]  # by cell
    detail: dict[str, str]  # the sprite of each cell that has one
    notice: NoticePart | None
    panels: dict[str, str]  # HTML, by the name of its place in the page. An empty one is left out.


class Display:
    """What a screen shows its frames on. This one shows nothing, so none is made for it."""

    paints = False

    def show_map(self, part: MapFrame) -> None:
        """Paint the next frame's map ahead of the rest."""

    def show(self, frame: Frame) -> None:
        """Paint a whole frame."""

    def show_failure(self, part: NoticePart | None, aim: int) -> None:
        """Paint a notice on its own, as a frame may be impossible to make."""

    def catch_up(self) -> None:
        """Hear that the ply, the viewer, the selected space or the overlay may have changed."""

    def step_aside(self, role: str, *about: str) -> None:
        """Give the table's place to a rule's "lesson", a lesson's "author", or a "review".

        A "public author" has the secrets dealt afresh, and "shared" is the lesson in a pasted
        text. With "table", take it back.
        """


class Panels:
    """The panels of one screen that remember something, such as which page is open."""

    plain_clock = False  # whether the bar has the round, and not what comes after it
    undo_in_bar = True
    names_bots = True  # whether a player's card says which bot plays it
    race = ""  # the way to win that the players' cards show, if not each one's nearest
    keeps_its_cards = False  # whether the user's corrections cannot be put in play here
    shows_code = True  # whether the last move is shown as a line of Python

    def __init__(self, screen: Screen) -> None:
        self.sprites = Sprites()
        self.effects = Effects(self.sprites)
        self.tips = Tips()
        self.notices = Notices()
        self.announcer = Announcer()
        self.stage = Stage(screen.host)
        self.inspector = Inspector(screen)
        self.overlay = OverlayChoice(screen)
        self.odds = TargetOdds(screen.guard)
        self.forecast = ForecastPanel()
        self.digest = Digest()
        self.hint = Hint(screen)
        self.history = HistoryBar(screen)
        self.study = Study(screen)
        self.review = ReviewDoor(screen)
        self.house = HouseRules(screen, restarts=not self.keeps_its_cards)
        self.files = Files(screen)
        self.pages = Pages(self.files.shelf)
        self.sharing = Sharing(screen)

    def listeners(self) -> list[object]:
        """Every panel above, to be offered intents."""
        return [*vars(self).values(), self.files.shelf]

    def drop_what_no_longer_fits(self) -> None:
        """Open or an edit may bring another game, or a map of another shape."""
        self.inspector.drop_lost_space()
        self.overlay.drop_unfitting()
        self.review.drop_unfitting()

    def close(self) -> None:
        """Write what is waiting, and stop all work for later."""
        self.files.close()
        self.history.stop_replay()
        self.odds.close()
        self.hint.close()
        self.review.close()

    def frame(self, source: Source, show_map: Callable[[MapFrame], None]) -> Frame:
        """`show_map` is given the map's part before the others are made."""
        marks = source.marks if source.palette else self._add_marks(source)
        scene = source.table.scene(marks)
        effects = self.effects.part(source, scene.radius)
        show_map(MapFrame(scene=scene, effects=effects, sprites=dict(self.sprites.by_name)))

        if not source.palette:
            marks = self.forecast.mark(source, marks)
        if "odds" in source.wanted and not source.palette:
            self.odds.update(source.choices)
            marks = marks._replace(odds=self.odds.tags)
        detail = {
            name: self.sprites.name(shapes, scene.radius * DETAIL_REACH)
            for name, shapes in scene.detail.items()
            if shapes
        }
        found, tips = previews(source, self.odds), self.tips.part(source.choices, marks.overlay)
        panels = self._editing(source) if source.palette else self._playing(source, marks, tips)
        panels["banner"] = self.files.banner()
        return Frame(
            scene=scene,
            effects=effects,
            sprites=dict(self.sprites.by_name),
            aim=source.aim,
            layout=_layout(source, "side" in panels),
            geometry=geometry(scene),
            marks=marks_part(source, marks, found),
            previews=previews_part(found),
            tips=tips,
            detail=detail,
            notice=self.notices.part(source.notice, source.view.engine.rules),
            panels={place: part for place, part in panels.items() if part},
        )

    def _add_marks(self, source: Source) -> Marks:
        view, viewer = source.view, source.choices.viewer
        traced = source.mode != "watch" and view.engine.past.seat != viewer
        marks = source.marks._replace(
            selected=self.inspector.selected if self.inspector.open else None,
            recent=absence(view, viewer).entries if traced else (),
            overlay=self.overlay.shading(source.choices),
        )
        return self.hint.mark(source.choices, marks)

    def _editing(self, source: Source) -> dict[str, str]:
        palette, draft = source.palette, source.status.draft
        assert palette is not None
        assert draft is not None
        return {
            "bar": editor.editor_bar(source, draft),
            "menu": editor.editor_menu(),
            "strip": editor.palette_part(source, palette),
            "side": editor.sheet_part(source, palette, draft),
        }

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        wanted, moves, report = source.wanted, move_buttons(source), self.stage.report(source)
        stage = self.stage.part(source, moves, report, self.odds.of_fight())
        panels: dict[str, str] = {
            "bar": bar_part(source, moves.in_bar, self.undo_in_bar, self.plain_clock),
            "menu": self._menu(source, moves),
            "strip": source.table.strip(source.choices) if "cards" in wanted else "",
            "choices": choices_part(source, moves),
            "report": report_part(report),
            "stage": stage,
            "page": self.files.shelf.part()
            or self.house.part(source)
            or self.sharing.part(source, self.pages.opened)
            or self.pages.part(source),
            "overlays": self.overlay.part(source) if "tools" in wanted else "",
            "announcement": self.announcer.part(source),
        }
        side = self._side(source, marks, tips)
        shared = source.table.secrets and len(source.table.people) > 1
        if side or shared or _AT_THE_SIDE.intersection(wanted):
            panels["side"] = side
            panels["foot"] = html(
                "{}{}{}",
                secrets_button(source),
                code_part(source) if self.shows_code and "events" in wanted else "",
                self.history.part(source) if "history" in wanted else "",
            )
        return panels

    def _menu(self, source: Source, moves: MoveButtons) -> Markup:
        pages = self.pages.offered(source)
        return menu_part(source, pages, moves.rare, self.forecast.switches(source))

    def _side(self, source: Source, marks: Marks, tips: dict[str, str]) -> Markup:
        """Under the players goes whichever one thing was asked for, or else the news."""
        wanted, comment = source.wanted, source.status.comment
        asked_for = self.hint.part(source) or self.study.part(source)
        parts = []
        if "players" in wanted and not (self.study.open or self.hint.is_open(source.choices)):
            parts.append(players_part(source, self.forecast, self.names_bots, self.race))
        if comment and not self.study.open:
            parts.append(html('<div class="cw-comment"><b>Comment.</b> {}</div>', comment))
        if marks.overlay:
            parts.append(legend(marks.overlay))
        if "inspector" in wanted:
            parts.append(self.inspector.part(tips, self.odds))
        if asked_for:
            parts.append(asked_for)
        else:
            parts.append(self.forecast.part(source))
            parts.append(source.table.goals() if "tabs" in wanted else Markup())
            parts.append(self.digest.part(source) if "events" in wanted else Markup())
        return Markup().join(parts)


def _layout(source: Source, side: bool) -> Layout:
    foot = source.table.strip_height if "cards" in source.wanted else 0
    return Layout(
        game=source.view.name,
        mode=source.mode,
        side=side,
        foot=editor.PALETTE_HEIGHT if source.palette else foot,
    )
