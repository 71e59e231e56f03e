"""Which page is open over the map, and what is on it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.draw import guide
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import attributes, badge, button, concat, html, sends
from civwidgets.table.panels.source import Source

from .log import full_log
from .narration import board_as_text
from .reference import reference

if TYPE_CHECKING:
    from .shelf import ShelfList

_ON_EVERY_TABLE = {
    "log": ("Log", "list"),
    "moves": ("Legal moves", "keyboard"),
    "board": ("Board as text", "align-left"),
    "legend": ("Legend", "map"),
    "summary": ("Turn summary", "book-open"),
    "search": ("Rule search", "magnifying-glass"),
}


def framed(heading: object, body: object, closes: Button, id: str) -> Markup:
    """A page, under its heading and the button that closes it."""
    return html(
        '<div class="cw-sheet cw-page-{}" data-key="{}">'
        '<div class="cw-sheet-head"><h2>{}</h2>{}</div>'
        '<div class="cw-sheet-body" tabindex="0" role="group" aria-label="The open page">'
        "{}</div></div>",
        *(id, id, heading, button(closes, "cw-bare cw-close", "xmark"), body),
    )


class Pages:
    def __init__(self, shelf: ShelfList) -> None:
        self._shelf = shelf  # which opens in the same place
        self._open: str | Seat | None = None  # a page's id, or the seat of a sheet
        self._search = ""
        self._kept: tuple[object, Markup] = None, Markup()  # a page, after what it was made from

    @property
    def opened(self) -> str | Seat | None:
        """Which is open. Another panel may be the one to fill it."""
        return self._open

    def do_toggle_page(self, page: str) -> None:
        """Open a page, or close it if it is the open one."""
        self._toggle(page)

    def do_toggle_sheet(self, seat: Seat) -> None:
        """The same, for a player's sheet."""
        self._toggle(seat)

    def _toggle(self, page: str | Seat) -> None:
        self._open = None if page == self._open and not self._shelf.part() else page
        self._shelf.do_close_shelf()

    def do_close_page(self) -> None:
        """Close whichever page is open."""
        self._open = None

    def do_search(self, text: str) -> None:
        """Set the words that the page of rules looks for."""
        self._search = text

    def offered(self, source: Source) -> Mapping[str, tuple[str, str]]:
        """Each page's label and icon, by its id."""
        return {**(source.table.pages if "tabs" in source.wanted else {}), **_ON_EVERY_TABLE}

    def part(self, source: Source) -> Markup:
        """Only the open page is worked out."""
        page, state = self._open, source.choices.state
        close = Button("Close", intent("close_page"))
        if isinstance(page, int) and page in state.seats:
            heading = html("{} {}", badge(state, page), state.name(page))
            return framed(heading, source.table.sheet(page), close, "player")
        pages = {**source.table.pages, **_ON_EVERY_TABLE}
        if isinstance(page, str) and page in pages:
            return framed(pages[page][0], self._body(page, source), close, page)
        return Markup()

    def _body(self, page: str, source: Source) -> Markup:
        choices, view = source.choices, source.view
        match page:
            case "log":
                return self._once((page, choices), lambda: full_log(choices))
            case "moves":
                return _legal_moves(source)
            case "board":
                return self._once((choices, choices.picker.picked), lambda: board_as_text(choices))
            case "legend" | "summary":
                made_from = page, view.name, view.engine.options
                return self._once(made_from, lambda: _guide(page, view))
            case "search":
                return html(
                    '<input name="text" type="search" aria-label="Search the rules and cards" '
                    'placeholder="Search the rules and cards" data-first{}{}><div>{}</div>',
                    attributes(value=self._search),
                    sends("on-input", intent("search")),
                    reference(view.engine.rules, self._search.strip(), _in_box(view)),
                )
        return source.table.page(page)

    def _once(self, made_from: object, make: Callable[[], Markup]) -> Markup:
        if made_from != self._kept[0]:
            self._kept = made_from, make()
        return self._kept[1]


def _in_box(view: View) -> frozenset[str]:
    return frozenset(view.engine.rules.cards_in(view.engine.node.state))


def _legal_moves(source: Source) -> Markup:
    """The box is emptied only when the game changes, so a refused move stays to be mended."""
    choices, example = source.choices, source.prompt.example
    moves = (
        Button(_line(choices, move), intent("play", move=str(move), ply=source.status.ply))
        for move in (() if source.prompt.closed else choices.paths)
    )
    return html(
        '<input class="cw-type" name="move" aria-label="Type a move" data-first{}{}>'
        '<div class="cw-group cw-move-list">{}</div>',
        attributes(
            placeholder=f"Type a move: {example}" if example else "Type a move",
            data_version=source.changes,
        ),
        sends("on-enter", intent("play")),
        concat(button(it, "cw-item") for it in moves) or "You have no move to make now.",
    )


def _line(choices: Choices, move: Action) -> str:
    """The notation, which can be typed, and whatever its button would add."""
    label = choices.label(move)
    return f"{move} · {label}" if set(label.lower().split()) - set(move.words) else str(move)


def _guide(page: str, view: View) -> Markup:
    options = {name: value for name, value in view.engine.options.items() if name != "map"}
    if page == "legend":
        return Markup(guide.legend(view.name, **options))
    link = html(
        '<p><a download="{}-turn-summary.html" href="data:text/html;base64,{}">'
        "Download as a page to print</a></p>",
        view.name,
        b64encode(guide.summary_page(view.name, **options).encode()).decode(),
    )
    return link + Markup(guide.turn_summary(view.name, **options))
