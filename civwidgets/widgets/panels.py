"""Lays the table out, and brings every panel into line with the game."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup, escape

from civwidgets.core import registry
from civwidgets.core.engine.state import Seat
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Face
from civwidgets.table.markup import html, prose
from civwidgets.table.sitting import Notice, Sitting
from civwidgets.table.story import feed, recent

from .aim import Aim
from .canvas import MapCanvas
from .drawer import Drawer
from .edit_panels import EditPanels
from .files import Files
from .hint import HintPanel
from .history_bar import HistoryBar
from .kit import Buttons, Cards, Kit, set_classes, show
from .move_box import MoveBox
from .narration import Announcer
from .odds_panel import OddsPanel
from .overlay_box import OverlayBox
from .page_style import page_style
from .prompt_bar import PromptBar
from .study import Study
from .tabs import Tabs

PANELS = ("cards", "events", "players", "tabs", "inspector", "history", "odds", "hint", "tools")
_LOW = 1.8  # a map this many times wider than high gets its own layout
_TINY = 560  # unless it is narrower than this
_FOLLOWING = (
    "Enter each move as the real table plays it, and click each die or draw as it comes up. "
    "For a card that you cannot see, press At random. If the real table breaks a rule, "
    "press Edit, set the position as it stands, and go on."
)


class Host(Protocol):
    """The board, as its panels see it."""

    selected: Any
    overlay: Any

    def _click(self, word: str | None, acting: bool = True) -> None: ...


class Panels:
    def __init__(
        self,
        kit: Kit,
        host: Host,
        sitting: Sitting,
        files: Files,
        wanted: Collection[str],
        height: int | None,
    ) -> None:
        self._kit, self._host, self._sitting = kit, host, sitting
        self._editor: EditPanels | None = None
        self._study: Study | None = None
        self._hint: HintPanel | None = None
        self._studying = False
        self.inspected: str | Seat | None = None  # a card's word or a seat, if no space is selected
        self._explained: Notice | None = None

        self._style = kit.html("cw-style")
        self._aim = kit.keep(Aim(), "cw-unseen cw-aim")
        self._canvas = MapCanvas(
            kit, lambda name: kit.guard(lambda: self._click(name)), lambda: kit.guard(lambda: None)
        )
        self._prompt = PromptBar(kit, sitting, "hint" in wanted, self._in_time)
        self._cards = Cards(kit, "cw-strip", lambda face: self._click(face.word))
        self._players = Cards(kit, "cw-players", self._inspect_player)
        self._status = kit.html("cw-muted cw-status")
        self._tabs = Tabs(kit)
        self._inspector = kit.html("cw-panel cw-inspector")
        self._notice_text = kit.html()
        self._notice_buttons = Buttons(kit, "cw-buttons")
        self._notice = kit.box("cw-notice", self._notice_text, self._notice_buttons.widget)
        self._feed = kit.html("cw-feed")
        self._code = kit.html("cw-code")
        self._history = HistoryBar(kit, sitting.game)
        self._move_box = MoveBox(kit, sitting.play, "cw-type", "Type a move")
        self._large = False
        self._zoom = kit.button("", self._toggle_zoom, "cw-icon-only")
        self._overlay = OverlayBox(kit, partial(setattr, host, "overlay"))
        self._odds, self._with_odds = OddsPanel(kit), "odds" in wanted

        self._banner = kit.html("cw-banner")
        self._stage = kit.box("cw-stage", self._banner, self._canvas.widget, self._overlay.legend)
        self._heading = kit.html("cw-heading")
        events = self._events = kit.box("cw-events", self._heading, self._feed, self._code)
        side = [self._status, self._players.widget, self._tabs.widget, self._inspector]
        self._study_button = kit.button(
            "Study", self._toggle_study, tooltip="Variations, comments, arrows and other dice"
        )
        edit = kit.button("Edit", sitting.edit, tooltip="Set up or correct the position")
        extras = [self._zoom, self._overlay.widget, self._study_button, edit]
        extras += files.buttons
        tools = kit.box("cw-tools", self._move_box.widget, *extras * ("tools" in wanted))
        self._story = kit.box("cw-story", self._notice, self._odds.widget, events)
        self._side = kit.box("cw-side", *side)
        self._drawer, self._announcer = Drawer(kit, sitting), Announcer(kit)
        crowded = " cw-crowded" * ("tools" in wanted or "history" in wanted)
        bar = kit.box("cw-foot-bar", self._history.widget, tools)
        foot = kit.box(f"cw-foot{crowded}", bar, self._drawer.handles, self._drawer.widget)
        optional = {
            "cards": self._cards.widget,
            "events": events,
            "players": self._players.widget,
            "tabs": self._tabs.widget,
            "inspector": self._inspector,
            "history": self._history.widget,
        }
        self._unwanted = {widget for name, widget in optional.items() if name not in wanted}
        self._for_play = [self._prompt.widget, self._side, foot, *optional.values()]
        self._few = "tabs" not in wanted
        self._bare = not {"players", "tabs", "inspector"}.intersection(wanted)
        self._with_events, self._with_hint = "events" in wanted, "hint" in wanted
        self._layout = "cw-grid"
        self._grid = kit.box(
            "", self._prompt.widget, self._stage, self._story, self._cards.widget, self._side, foot
        )
        self._sizing = ""
        if height:
            self._layout += f" cw-height-{height}"
            self._sizing = (
                f"<style>.cw-table .cw-grid.cw-height-{height}{{--cw-fit:{height}px}}</style>"
            )
        self.children = [self._style, files.widget, self._grid, self._announcer.widget, self._aim]

    def _in_time(self) -> bool:
        return bool(self._aim.in_time(self._sitting.position))

    def _click(self, word: str | None) -> None:
        """A click that comes too late for its position is only a look."""
        self._host._click(word, self._in_time())

    def moved_on(self) -> None:
        """The game has changed, by whatever means."""
        self._history.stop()
        self._move_box.clear()

    def close(self) -> None:
        self._history.stop()
        self._move_box.close()
        self._odds.close()
        if self._hint:
            self._hint.close()

    def _inspect_player(self, face: Face) -> None:
        self._host.selected = None
        self.inspected = int(face.word)

    def _toggle_zoom(self) -> None:
        self._large = not self._large

    def _toggle_study(self) -> None:
        self._studying = not self._studying
        if self._study is None:
            self._study = Study(self._kit, self._sitting)
            self._side.children += (self._study.widget,)

    def _arrange(self, editing: bool, hinting: bool) -> None:
        """Show the panels of one mode. The editor's are built when they are first needed."""
        if editing and self._editor is None:
            self._editor = EditPanels(self._kit, self._sitting)
            self._grid.children += tuple(self._editor.widgets)
            self._story.children += (self._editor.problems,)
        covered = [self._tabs.widget, self._inspector] * self._studying + [self._events] * hinting
        for widget in self._for_play:
            show(widget, not (editing or widget in self._unwanted or widget in covered))
        if self._hint:
            show(self._hint.widget, hinting)
        if self._study:
            show(self._study.widget, self._studying)
        for widget in [*self._editor.widgets, self._editor.problems] if self._editor else []:
            show(widget, editing)
        set_classes(self._study_button, "cw-primary" * self._studying)

    def _analyse(self, marks: Marks) -> Marks:
        """Add the overlay, the odds and the hint. The hint's panel is built when first needed."""
        moment = self._sitting.moment
        marks = marks._replace(overlay=moment.overlay(self._host.overlay))
        if self._with_odds:
            self._odds.update(moment)
            marks, moment.table.odds = marks._replace(odds=self._odds.tags()), True
        if moment.named is not None and self._hint is None:
            self._hint = HintPanel(self._kit, self._sitting)
            self._story.children += (self._hint.widget,)
        if self._hint:
            self._hint.update(moment)
            marks = self._hint.mark(marks)
        return marks

    def show(self, name_of_game: Callable[[], str]) -> None:
        try:
            self._show(name_of_game)
        finally:
            self._aim.show(self._sitting.position)

    def _show(self, name_of_game: Callable[[], str]) -> None:
        sitting, host = self._sitting, self._host
        moment = sitting.moment
        table, viewer = moment.table, moment.table.view.seat
        if moment.curtain:
            self.inspected = None
        # The map goes first: it is what the eye is waiting for.
        fresh = [entry for entry in recent(moment.node, viewer, 0)[0] if entry.seat != viewer]
        marks, editing = sitting.marks(), sitting.editing
        if not editing:
            marks = self._analyse(marks._replace(selected=host.selected, recent=fresh))
        hinting = moment.named is not None and not editing
        scene = table.scene(marks)
        self._canvas.paint(scene)
        broad = self._large or (scene.width > max(_LOW * scene.height, _TINY) and not self._few)
        modes = {
            "cw-broad": broad and not editing,
            "cw-large": self._large,
            "cw-editing": editing,
            "cw-no-story": not (self._with_events or self._with_odds or editing or hinting),
            "cw-hinting": hinting,
            "cw-few": self._few and not (editing or self._studying),
            "cw-no-side": self._bare and not (editing or self._studying),
        }
        set_classes(self._grid, " ".join([self._layout, *(m for m, on in modes.items() if on)]))
        self._arrange(bool(editing), hinting)
        self._banner.value = table.banner()
        show(self._banner, self._banner.value)
        self._overlay.show_legend(marks.overlay)
        extras = " cw-bannered" * bool(self._banner.value) + " cw-keyed" * bool(marks.overlay)
        set_classes(self._stage, f"cw-stage{extras}")
        if editing and self._editor:
            self._style.value = page_style(table.icons + editing.editor.icons) + self._sizing
            self.show_notice()
            show(self._odds.widget, False)
            self._editor.show()
            return
        self._zoom.icon = "compress" if self._large else "expand"
        self._zoom.description = self._zoom.tooltip = "Smaller map" if self._large else "Larger map"

        def card_state(face: Face) -> str:
            lit = face.word in marks.picked or face.word in marks.hinted
            states = {
                "cw-target": face.word in marks.targets,
                "cw-lit": lit,
                "cw-refused": face.word == marks.refused,
            }
            return " ".join(name for name, on in states.items() if on)

        self._style.value = page_style(table.icons) + self._sizing
        self._prompt.show()
        self._announcer.show(moment, "" if sitting.seats.halted() else self._prompt.said)
        self._cards.show(moment.cards, card_state)
        self.show_notice()
        self._odds.show(crowded=hinting)
        if self._hint and hinting:
            self._hint.show()
        begun = moment.node.parent is not None or sitting.in_lesson
        self._heading.value = "What happened" if begun else "How to play"
        welcome = _FOLLOWING if sitting.game.engine.record.ask else table.welcome
        welcome += " If in doubt, press Hint." * (
            self._with_hint and not sitting.game.engine.record.ask
        )
        self._feed.value = (
            feed(moment.node, viewer, table.quiet_rules) if begun else escape(welcome)
        )
        self._status.value = table.status()
        show(self._status, self._status.value)
        self._players.show([self._player(seat) for seat in moment.node.state.seats])
        if self._study and self._studying:
            self._study.show()
        else:
            self._tabs.show(table)
            self._inspector.value = self._inspection()
        self._history.show()
        self._drawer.show()
        example = moment.choosing and not sitting.in_lesson  # it could give a puzzle away
        self._move_box.suggest(moment.node.legal[0] if example else None)
        self._overlay.show_choice(table.overlays, host.overlay)
        self._code.value = self._as_code(name_of_game)

    def _as_code(self, name_of_game: Callable[[], str]) -> str:
        click, table = self._sitting.last_click, self._sitting.moment.table
        if click is None or (table.secrets and click.viewer != table.view.seat):
            return ""
        note = f", note={click.note!r}" if click.note else ""
        code = html('<code>{}.play(<wbr>"{}"{})</code>', name_of_game(), click.move, note)
        return html('<span class="cw-muted">Your last move, as code:</span><br>{}', code)

    def _player(self, seat: Seat) -> Face:
        sitting = self._sitting
        bots, name = sitting.seats.bots, sitting.moment.node.state.name(seat)
        role = f"{bots[seat].name} bot" if seat in bots else "you" * (seat == sitting.viewer)
        summary = sitting.moment.table.player(seat, role)
        text = f"Click to see what {name}'s numbers mean"
        return Face(str(seat), f"Inspect {name}", summary, text, seat == sitting.game.to_move)

    def show_notice(self) -> None:
        game, notice = self._sitting.game, self._sitting.notice
        if notice is None and game.comment and not (self._studying or game.engine.draft):
            notice = Notice("Comment.", game.comment)
        if notice is not self._explained:
            self._explained = notice
            if notice and notice.rule:
                self._tabs.open_rule(notice.rule)
            else:
                self._tabs.close_rule()
        show(self._notice, notice)
        set_classes(self._story, "cw-story" + " cw-noticed" * bool(notice))
        if notice is None:
            return
        cited: str = ""
        if notice.rule:
            rule = registry.rules(game.name)[notice.rule]
            cited = html(' <span class="cw-muted">Rule: {}.</span>', rule.title)
            if self._studying or self._few:
                cited = html('<div class="cw-cited">{} {}</div>', cited, prose(rule.text))
        set_classes(self._notice, f"cw-notice cw-{notice.tone}")
        self._notice_text.value = html(
            '<div role="alert"><b>{}</b> {}{}</div>', notice.title, notice.text, cited
        )
        self._notice_buttons.show(notice.commands)

    def _inspection(self) -> Markup:
        moment, thing = self._sitting.moment, self.inspected
        if name := self._host.selected:
            about = self._odds.about(name) + moment.table.inspect_space(name)
            overlay = moment.overlay(self._host.overlay)
            if overlay and name in overlay.cells:
                line = '<div><span class="cw-muted">{}</span> {}</div>'
                about += html(line, f"{overlay.title.lower()} overlay", overlay.cells[name].label)
            return about
        for face in moment.cards:
            if face.word == thing and face.text:
                return html("<b>{}</b><br>{}", face.title, face.text)
        if isinstance(thing, int) and thing in moment.node.state.seats:
            return moment.table.inspect_player(thing)
        idle = f"Click any {moment.table.cell_word} or player to have it explained here."
        return html('<span class="cw-muted cw-idle">{}</span>', idle)
