"""The frames of the author's table: numbers under the map, and the form or the set beside it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Button, intent
from civwidgets.table.frame import Frame, MapFrame, Panels
from civwidgets.table.markup import button, buttons, concat, html, sends
from civwidgets.table.panels.bar import bar
from civwidgets.table.panels.source import Source

from .filling import Filling
from .form_column import form_column
from .set_column import set_column

if TYPE_CHECKING:
    from .screen import AuthorScreen

_TRAY_HEIGHT = 124  # pixels


class AuthorPanels(Panels):
    keeps_its_cards = True

    def __init__(self, screen: AuthorScreen) -> None:
        super().__init__(screen)
        self._screen = screen

    def frame(self, source: Source, show_map: Callable[[MapFrame], None]) -> Frame:
        frame = super().frame(source, show_map)
        frame["layout"]["foot"] = _TRAY_HEIGHT
        frame["marks"]["focus"] = []  # the map stays put between two clicks
        return frame

    def _add_marks(self, source: Source) -> Marks:
        return source.marks

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen = self._screen
        found, trouble = screen.listed()
        names = {"lesson": "This lesson", "set": f"The set ({len(found.lessons)})"}
        tabs = (
            Button(label, intent("open_tab", tab=tab), primary=tab == screen.tab)
            for tab, label in names.items()
        )
        body = set_column(screen, found) if screen.tab == "set" else form_column(screen.playing)
        back = Button("Back to the table", intent("leave"))
        return {
            "bar": bar(source, source.table.clock(), [back], Markup()),
            "strip": _tray(screen.playing),
            "lesson": buttons(tabs, "cw-author-tabs"),
            "side": html('<div class="cw-author-form" data-key="{}">{}</div>', screen.tab, body),
            "foot": _foot(screen, trouble),
        }


def _tray(filling: Filling) -> Markup:
    """A player's numbers, or the moves, each to be clicked."""
    phrases, asks = filling.phrases, filling.form.asks
    pages = {player.seat: player.name for player in filling.game.players}
    seat = phrases.you if filling.tray is None and asks else filling.tray
    tabs = (
        Button(name, intent("open_tray", seat=it), primary=it == seat)
        for it, name in (pages if asks else {**pages, None: "Moves"}).items()
    )
    if seat is None:
        offered = [*phrases.moves, *(it._replace(words="Learn a tech") for it in phrases.techs[:1])]
        chips = concat(button(Button(it.words, intent("add_test", test=it.test))) for it in offered)
    else:
        chips = concat(
            html(
                '<button class="cw-button"{}><span class="cw-muted">{}</span> {}</button>',
                *(sends("do", intent("click_number", seat=seat, field=it.field)), it.label, it.now),
            )
            for it in phrases.counts(seat)
        )
    template = '<div class="cw-palette">{}<div class="cw-tray">{}</div></div>'
    return html(template, buttons(tabs, "cw-tabs"), chips)


def _foot(screen: AuthorScreen, trouble: str) -> Markup:
    text, undo = screen.remark
    keep = Button("Save changes" if screen.editing else "Add to the set", intent("keep"))
    try_it = Button("Try it", intent("try"), "Solve it, and your moves become its solution")
    main = [try_it, keep._replace(primary=True)]
    if screen.tab == "set":
        main = [Button("New lesson", intent("new_lesson"), "At the table's position")]
    return html(
        '<div class="cw-author-remark" role="status">{}{}</div>{}',
        html("<span>{} {}</span>", text, trouble) if text or trouble else "",
        button(Button("Undo", intent("undo_remark"))) if undo else "",
        buttons(main, "cw-author-main"),
    )
