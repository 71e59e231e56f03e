"""The pages that open under every table: its moves and board in words, and help with the game."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from typing import TypedDict

from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View
from civwidgets.draw import guide
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, button, intent
from civwidgets.table.markup import html

from .narration import board_as_text
from .reference import reference
from .source import Source

# Each page's label and tooltip.
_PAGES = {
    "moves": ("Legal moves", "Pick a move from a list"),
    "board": ("Board as text", "Every piece and all the terrain, in words"),
    "legend": ("Legend", "What the pictures mean"),
    "summary": ("Turn summary", "The rules on one page, to read or print"),
    "search": ("Rule search", "Look up any rule or card"),
}


class DrawerPart(TypedDict):
    handles: list[Button]
    page: str | None  # the one that is open
    moves: list[Button]  # on the page "moves"
    html: str  # on any other


class Drawer:
    def __init__(self) -> None:
        self._page: str | None = None
        self._search = ""
        self._kept: tuple[object, str] = None, ""  # a page, after what it was made from

    def do_toggle_drawer(self, page: str) -> None:
        """Open a page, or close the drawer if that one is open."""
        self._page = None if page == self._page else page

    def do_search_drawer(self, text: str) -> None:
        """Set the words that the page of rules looks for."""
        self._search = text.strip()

    def part(self, source: Source) -> DrawerPart:
        """Only the open page is worked out."""
        listed = source.choices.paths if self._page == "moves" and not source.prompt.closed else ()
        ply = source.status.ply
        return DrawerPart(
            handles=[
                button(label, intent("toggle_drawer", page=page), tip, page == self._page)
                for page, (label, tip) in _PAGES.items()
            ],
            page=self._page,
            moves=[
                button(_line(source.choices, move), intent("play", move=str(move), ply=ply))
                for move in listed
            ],
            html=self._html(source.choices),
        )

    def _html(self, choices: Choices) -> str:
        page, view = self._page, choices.view
        if page == "search":
            return reference(view.name, self._search)
        if page == "board":
            return self._once((choices, choices.picker.picked), lambda: board_as_text(choices))
        if page in ("legend", "summary"):
            return self._once((page, view.name, view.engine.options), lambda: _guide(page, view))
        return ""

    def _once(self, made_from: object, make: Callable[[], str]) -> str:
        if made_from != self._kept[0]:
            self._kept = made_from, make()
        return self._kept[1]


def _line(choices: Choices, move: Action) -> str:
    """The notation, which can be typed, and whatever its button would add."""
    label = choices.label(move)
    return f"{move} · {label}" if set(label.lower().split()) - set(move.words) else str(move)


def _guide(page: str, view: View) -> str:
    options = {name: value for name, value in view.engine.options.items() if name != "map"}
    if page == "legend":
        return guide.legend(view.name, **options)
    link = html(
        '<div class="cw-save"><a download="{}-turn-summary.html" href="data:text/html;base64,{}">'
        "Download as a page to print</a></div>",
        view.name,
        b64encode(guide.summary_page(view.name, **options).encode()).decode(),
    )
    return str(link) + guide.turn_summary(view.name, **options)
