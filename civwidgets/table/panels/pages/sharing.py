"""The Copy and Paste pages, by which a position leaves or reaches the table as a line of text."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from civwidgets.analysis.odds.sides import is_staged
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.errors import CivError
from civwidgets.core.history.sight import keeps_secrets
from civwidgets.core.saves.format import Opened
from civwidgets.core.sharing import finding, games
from civwidgets.core.sharing.envelope import GAME, LESSONS, SIDE, Contents
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import attributes, button, concat, html, sends
from civwidgets.table.panels.source import Source

from .pages import framed

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_CLOSE = Button("Close", intent("close_page"))


class Copy(NamedTuple):
    """Something that may be copied."""

    label: str
    about: str
    make: Callable[[], str]


class Sharing:
    """A code is part of the frame, so it is offered only if the viewer may know all of it."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._chosen = ""  # a label
        self._made: tuple[object, Markup] = None, Markup()  # a code, after what it was made from
        self._typed = self._fault = ""

    def part(self, source: Source, page: object) -> Markup:
        """The page of this id, if it is one of these two."""
        if page == "paste":
            return framed("Paste", _paste_page(self._fault), _CLOSE, "paste")
        self._typed = self._fault = ""
        if page == "copy":
            return framed("Copy", self._copy_page(source), _CLOSE, "copy")
        return Markup()

    def copies(self) -> list[Copy]:
        """What is on offer, with the usual one first."""
        game, seat = self._screen.game, self._screen.side.seat
        if keeps_secrets(game) and not is_staged(game.engine.options):
            about = "The position with nobody's secrets, which anyone may see."
            public = Copy("In public", about, partial(game.share, public=True))
            if seat == ONLOOKER:
                return [public]
            name = game.engine.node.state.name(seat)
            about = f"The position with {name}'s secrets and no others. Keep it from your rivals."
            return [Copy(f"{name}'s side", about, partial(game.share, seat=seat)), public]
        save = self._screen.host.autosave.text
        return [
            Copy("This position", "With its comment, arrows and dice to come.", game.share),
            Copy("Whole game", "Every move and variation.", lambda: games.game_code(save())),
        ]

    def do_choose_copy(self, label: str) -> None:
        """Show another of the codes on offer."""
        self._chosen = label

    def _copy_page(self, source: Source) -> Markup:
        copies = self.copies()
        chosen = next((it for it in copies if it.label == self._chosen), copies[0])
        if (made_from := (chosen.label, source.changes)) != self._made[0]:
            self._made = made_from, _code_part(chosen)
        switches = (
            html(
                '<button class="cw-button" aria-pressed="{}"{}>{}</button>',
                str(it is chosen).lower(),
                sends("do", intent("choose_copy", label=it.label)),
                it.label,
            )
            for it in copies
        )
        return html(
            '<div class="cw-buttons">{}</div><p>{}</p>{}',
            concat(switches) if len(copies) > 1 else html("<b>{}</b>", chosen.label),
            *(chosen.about, self._made[1]),
        )

    def do_type_code(self, text: str) -> None:
        """Keep what is in the box, for its button."""
        self._typed, self._fault = text, ""

    def do_paste(self, text: str | None = None) -> None:
        """Open the code in a text. A lesson stands in for the table, and a game goes on it."""
        try:
            self._open(self._typed if text is None else text)
        except CivError as error:
            self._fault = str(error)
        else:
            self._screen.panels.pages.do_close_page()

    def _open(self, text: str) -> None:
        contents = finding.read_text(text)
        if contents.kind == LESSONS:
            self._screen.display.step_aside("shared", text)
        else:
            self.put(contents, next((bot.name for bot in self._screen.host.bots.values()), None))

    def put(self, contents: Contents, bot: str | None) -> None:
        """Put a code's game on the table. As a rule, `bot` takes all the seats but one."""
        self._screen.panels.files.open_pasted(partial(seated, contents, bot))


def seated(contents: Contents, bot: str | None) -> Opened:
    """The person gets the seat whose side it is, or else the one that is to move.

    A whole game that was played against bots keeps them.
    """
    opened = games.open_code(contents)
    if contents.kind == GAME and any(opened.bots):
        return opened
    history = opened.record.history
    node, person = history.line[history.ply], games.seat_of_side(opened)
    if contents.kind == SIDE and person != ONLOOKER:
        return opened._replace(bots=[name and (bot or name) for name in opened.bots])
    person = node.to_move or 0
    return opened._replace(bots=[None if seat == person else bot for seat in node.state.seats])


def _code_part(chosen: Copy) -> Markup:
    """The page itself answers "copy_code", as it has the clipboard and the site's address."""
    try:
        code = chosen.make()
    except CivError as error:
        return html('<p role="alert">{}</p>', error)
    return html(
        '<div class="cw-share-text" tabindex="0" role="group" aria-label="The code">'
        '<span></span>{}</div><div class="cw-buttons">{}{}</div>'
        '<p class="cw-share-told cw-muted" role="status">{} characters. Paste opens it.</p>',
        code,
        button(Button("Copy link", intent("copy_code", link=True), primary=True), "cw-share-link"),
        button(Button("Copy code", intent("copy_code", link=False), primary=True)),
        f"{len(code):,}",
    )


def _paste_page(fault: str) -> Markup:
    return html(
        "<p>Paste a code, a link, or a whole message that has one.</p>"
        '<input name="text" aria-label="A code or a link" autocomplete="off" data-first{}{}{}>'
        '<p role="alert">{}</p><div class="cw-buttons">{}</div>',
        attributes(placeholder="civ1…", maxlength=finding.MAX_TEXT + 1, data_version="kept"),
        *(sends("on-input", intent("type_code")), sends("on-enter", intent("paste"))),
        fault,
        button(Button("Open it", intent("paste"), primary=True)),
    )
