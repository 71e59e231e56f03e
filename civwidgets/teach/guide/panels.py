"""The panels of a guided game: the usual ones, with the guide at the head of the column."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Button, intent
from civwidgets.table.frame import Frame, MapFrame, Panels
from civwidgets.table.markup import attributes, button, buttons, concat, html, icon, prose, tip
from civwidgets.table.panels.pages.pages import Pages, framed
from civwidgets.table.panels.pages.shelf import ShelfList
from civwidgets.table.panels.source import Source

from .advice import Aim
from .notes import Told
from .reading import Page
from .script import LONG, Note, Term, script

if TYPE_CHECKING:
    from .screen import GuideScreen

_NOTES = "The guide's notes"
_SHORT = "The real rules, on a small map and with a head start for both sides"


class _GuidePages(Pages):
    """The usual pages, one with the rules behind the latest note, and one with every note."""

    def __init__(self, shelf: ShelfList, page: Callable[[], Page]) -> None:
        super().__init__(shelf)
        self._page = page

    def offered(self, source: Source) -> Mapping[str, tuple[str, str]]:
        return {"notes": (_NOTES, "graduation-cap"), **super().offered(source)}

    def part(self, source: Source) -> Markup:
        told, game = self._page().told, source.view.name
        close = Button("Close", intent("close_page"))
        if self._open == "rules":
            return framed(told[-1].note.title, _rules(told[-1].note, game), close, "rules")
        if self._open == "notes":
            notes = concat(_earlier(it, game) for it in told[::-1])
            return framed(_NOTES, notes + _glossary(self._page().terms), close, "notes")
        return super().part(source)


def _rules(note: Note, game: str) -> Markup:
    book = registry.rules(game)
    return concat(
        html("<p><b>{}.</b> {}</p>", book[id].title, prose(book[id].text)) for id in note.rules
    )


def _earlier(told: Told, game: str) -> Markup:
    return html(
        '<div class="cw-earlier-note" data-key="{}"><b>{}</b><p>{}</p>'
        "<details><summary>The full rule</summary>{}</details></div>",
        *(told.note.title, told.note.title, prose(told.note.say), _rules(told.note, game)),
    )


def _terms(terms: Sequence[Term]) -> Markup:
    template = '<div class="cw-term"><b>{}:</b> {}</div>'
    return concat(html(template, it.name, it.means) for it in terms)


def _glossary(terms: Sequence[Term]) -> Markup:
    return html('<div class="cw-earlier-note">{}</div>', _terms(terms)) if terms else Markup()


class GuidePanels(Panels):
    keeps_its_cards = True

    def __init__(self, screen: GuideScreen) -> None:
        super().__init__(screen)
        self._screen, self.race = screen, script(screen.game.name).race
        self.pages = _GuidePages(self.files.shelf, lambda: screen.reading.page())

    def frame(self, source: Source, show_map: Callable[[MapFrame], None]) -> Frame:
        frame, page = super().frame(source, show_map), self._screen.reading.page()
        if page.fresh and not frame["marks"]["in_question"]:
            frame["marks"]["in_question"] = list(page.told[-1].spaces)
        return frame

    def _add_marks(self, source: Source) -> Marks:
        marks, page = super()._add_marks(source), self._screen.reading.page()
        if page.aim and source.choices.choosing and not self.hint.is_open(source.choices):
            marks = marks._replace(hinted=_pointed_at(page.aim, source))
        return marks

    def _playing(self, source: Source, marks: Marks, tips: dict[str, str]) -> dict[str, str]:
        screen, page = self._screen, self._screen.reading.page()
        self.stage.ways_on = screen.ways_on()
        panels = super()._playing(source, marks, tips)
        # A hint needs the room, and says what to aim for itself.
        folded = " cw-folded" if self.hint.is_open(source.choices) else ""
        guide = html(
            '<div class="cw-guide{}" role="group" aria-label="The guide">{}'
            '<div class="cw-guide-words" aria-live="polite">{}{}</div>'
            '<div class="cw-guide-more" aria-live="polite">{}{}</div></div>',
            folded,
            _head(screen.ways.back_label, len(page.told)),
            _note(page) if page.aim else _farewell(source, screen.reviewed),
            _aim(page),
            _new_terms(page),
            _way_to_stop(screen) if page.aim and source.choices.state.round > LONG else "",
        )
        return panels | {"steps": guide, "foot": ""}  # which would show the last move as code


def _pointed_at(aim: Aim, source: Source) -> Sequence[str]:
    """A bulb on a space that is for later would be taken for the place to click."""
    card = [aim.card] if aim.card in source.marks.targets else []
    return card if aim.waits else [*aim.spaces, *card]


def _head(back_label: str, told: int) -> Markup:
    back = Button(back_label, intent("leave"), f"{back_label}. This game waits for you.")
    notes = Button(f"Notes ({told})", intent("toggle_page", page="notes"), "Read them again")
    return html(
        '<div class="cw-guide-head">{}<span{}>Short guided game</span>{}</div>',
        button(back, "cw-bare cw-quiet", "chevron-left") if back_label else "",
        tip(_SHORT),
        button(notes, "cw-link"),
    )


def _note(page: Page) -> Markup:
    if page.stale:
        return Markup()
    note, spaces = page.told[-1]
    return html(
        '<div{}><b class="cw-guide-title">{}</b> <span>{}</span> {}</div>',
        attributes(
            class_="cw-guide-note cw-fresh" if page.fresh else "cw-guide-note",
            data_key=note.title,
            data_spaces=" ".join(spaces),
        ),
        *(note.title, prose(note.say)),
        button(Button("Full rule", intent("toggle_page", page="rules")), "cw-link"),
    )


def _new_terms(page: Page) -> Markup:
    template = '<div class="cw-guide-terms" role="group" aria-label="New words">{}</div>'
    return html(template, _terms(page.new_terms)) if page.new_terms else Markup()


def _way_to_stop(screen: GuideScreen) -> Markup:
    return html(
        '<div class="cw-guide-stop">You have played {} rounds, which is enough to learn from. '
        "Follow the aim to the end, or stop here.{}</div>",
        *(LONG, buttons(screen.ways_to_stop())),
    )


def _aim(page: Page) -> Markup:
    if page.aim is None:
        return Markup()
    return html(
        '<div class="cw-guide-aim"{}>{}<div><b class="cw-guide-title">Your aim'
        '<span class="cw-muted">{}</span></b> <span>{}</span></div></div>',
        attributes(data_spaces=" ".join(page.aim.spaces)),
        *(icon("lightbulb"), page.progress, prose(page.aim_text)),
    )


def _farewell(source: Source, reviewed: bool) -> Markup:
    result = source.view.result
    assert result is not None
    title = "You won" if source.view.seat in result.winners else "Not this time"
    text = "The **review** goes through your turns, and lets you try the weaker ones again."
    if reviewed:
        text = "A **full game** has the same rules, with a larger map and no head start."
    template = '<div class="cw-guide-note cw-fresh"><b class="cw-guide-title">{}</b> {}</div>'
    return html(template, title, html("<span>{}</span>", prose(text)))
