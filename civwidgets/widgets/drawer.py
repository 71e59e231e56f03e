"""The pages that open under every table: its moves and board in words, and help with the game."""

from __future__ import annotations

from base64 import b64encode
from functools import partial
from typing import Any

from ipywidgets import Select, Text

from civwidgets.core.game import Game
from civwidgets.draw import guide
from civwidgets.table.controls import Command
from civwidgets.table.markup import html
from civwidgets.table.moment import Moment
from civwidgets.table.sitting import Sitting

from .kit import Buttons, Kit, set_classes, show
from .narration import board_as_text
from .tabs import reference, search_box

_MOVES, _BOARD, _SEARCH = "Legal moves", "Board as text", "Rule search"
_LEGEND, _SUMMARY = "Legend", "Turn summary"
_NO_MOVES = "You have no move to make now."
_PAGES = {
    _MOVES: "Pick a move from a list",
    _BOARD: "Every piece and all the terrain, in words",
    _LEGEND: "What the pictures mean",
    _SUMMARY: "The rules on one page, to read or print",
    _SEARCH: "Look up any rule or card",
}


class Drawer:
    """Only the open page is worked out, and its widgets are made when one is first opened."""

    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._kit, self._sitting = kit, sitting
        self._open: str | None = None
        self._shown: object = None  # what the page was made from
        self._buttons = Buttons(kit, "cw-tab-row cw-handles")
        self.handles, self.widget = self._buttons.widget, kit.box("cw-drawer")

    def _toggle(self, page: str) -> None:
        self._open = None if page == self._open else page
        if not self.widget.children:
            kit = self._kit
            self._moves, self._page = MoveList(kit, self._sitting), kit.html("cw-panel cw-page")
            self._search = search_box(kit, lambda: None)
            self.widget.children = [self._moves.widget, self._search, self._page]

    def show(self) -> None:
        page, moment = self._open, self._sitting.moment
        self._buttons.show(
            [Command(n, partial(self._toggle, n), tip, n == page) for n, tip in _PAGES.items()]
        )
        show(self.widget, page)
        if page is None:
            self._empty()
            return
        set_classes(self.widget, "cw-drawer" + " cw-listing" * (page == _MOVES))
        show(self._moves.widget, page == _MOVES)
        show(self._search, page == _SEARCH)
        show(self._page, page != _MOVES)
        game = self._sitting.game
        if page == _MOVES:
            self._empty()
            self._moves.show(None if self._sitting.seats.halted() else moment)
        elif page == _SEARCH:
            self._shown = None
            self._page.value = reference(game.name, self._search.value.strip())
        elif page == _BOARD:
            if self._stale(moment, moment.picker.picked):
                self._page.value = board_as_text(moment)
        elif self._stale(page, game.name, game.engine.record.options):
            self._page.value = _guide(page, game)

    def _stale(self, *source: object) -> bool:
        shown, self._shown = self._shown, source
        return shown != source

    def _empty(self) -> None:
        """So that one seat's secrets do not stay in the page for the next."""
        if self.widget.children:
            self._shown, self._page.value = None, ""
            if self._open != _MOVES:
                self._moves.show(None)


def _guide(page: str, game: Game) -> str:
    options = {name: value for name, value in game.options.items() if name != "map"}
    if page == _LEGEND:
        return guide.legend(game.name, **options)
    link = html(
        '<div class="cw-save"><a download="{}-turn-summary.html" href="data:text/html;base64,{}">'
        "Download as a page to print</a></div>",
        game.name,
        b64encode(guide.summary_page(game.name, **options).encode()).decode(),
    )
    return str(link) + guide.turn_summary(game.name, **options)


class MoveList:
    """Arrows only browse it. On Enter or Play, table.js puts the line in a hidden box."""

    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._sitting = sitting
        self._moment: Moment | None = None
        self._moves: dict[str, str] = {}
        self._list = kit.named(Select(options=[_NO_MOVES], rows=5), _MOVES, "cw-tree")
        self._chosen = kit.named(Text(), "The chosen move", "cw-chosen")
        self._chosen.observe(lambda change: kit.guard(partial(self._play, change)), "value")
        play = kit.html(
            "cw-play",
            '<button class="jupyter-button cw-primary">Play this move</button>'
            '<div class="cw-muted">Or use the arrow keys, and Enter.</div>',
        )
        self.widget = kit.box("cw-move-list", self._list, play, self._chosen)

    def _play(self, change: Any) -> None:
        self._chosen.value = ""
        if change.new in self._moves:
            self._sitting.play(self._moves[change.new])

    def show(self, moment: Moment | None) -> None:
        if moment is self._moment:
            return
        self._moment = moment
        self._moves = {_line(moment, move): move for move in moment.paths} if moment else {}
        self._list.options = [*self._moves] or [_NO_MOVES]
        self._list.index = 0


def _line(moment: Moment, move: Any) -> str:
    """The notation, which can be typed, and whatever its button would add."""
    label = moment.label(move)
    return f"{move} · {label}" if set(label.lower().split()) - set(move.words) else str(move)
