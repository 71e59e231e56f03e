"""What has happened since the viewer last moved: what hurt them, and a line for each seat."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.history.seen import Past
from civwidgets.core.text.log import Entry
from civwidgets.draw.theme import seat_colour
from civwidgets.table.controls import Button, Headline, intent
from civwidgets.table.markup import attributes, button, concat, html, icon, section, tip
from civwidgets.table.panels.news import absence, own_deeds
from civwidgets.table.panels.source import Source

_TOOL = "cw-bare cw-quiet"
_FURTHER_BACK = 10  # moves, as not every position is shown
_OWN_DEEDS = 2  # the viewer's earlier moves are told only while there are no more than these


class Digest:
    """It remembers the scores that it has shown, so as to explain one that falls."""

    def __init__(self) -> None:
        self._shown: list[tuple[Past, Mapping[Seat, Sum]]] = []

    def part(self, source: Source) -> Markup:
        """How to play, until the first move. Then all the news, and the viewer's own last move."""
        past, welcome = source.view.engine.past, source.prompt.welcome
        if welcome and past.parent is None:
            if "hint" in source.wanted and not source.status.asks_for_dice:
                welcome += " If in doubt, press the light bulb."
            return section("How to play", html("<p>{}</p>", welcome))
        away = absence(source.view, source.choices.viewer)
        news = [*source.table.headlines(away.entries), *self._setbacks(source, away.moves_back)]
        links = button(Button("Full log", intent("toggle_page", page="log")), _TOOL, "list")
        if away.entries and source.mode != "watch":
            again = Button("Watch again", intent("watch_again"))
            links = button(again, _TOOL, "rotate-right") + links
        told = _lines(news)
        heading = "Recent news" if away.played_on else "Since your last move"
        scrolling = html(
            '<div class="cw-news" tabindex="0" role="group" aria-label="News">{}</div>', told
        )
        return html(
            '<div class="cw-digest">{}<div class="cw-links">{}</div>{}</div>',
            section(heading, told and scrolling),
            links,
            section("Your last move", _lines(_latest_deeds(source))),
        )

    def _setbacks(self, source: Source, moves_back: int) -> Sequence[Headline]:
        """Against the scores that were last shown before the news began."""
        now = source.view.engine.past
        self._shown.append((now, source.table.scores()))
        seen = {id(past): scores for past, scores in self._shown}
        at: Past | None = now
        kept = []
        for back in range(moves_back + _FURTHER_BACK):
            if at is None:
                break
            if id(at) in seen:
                kept.append((at, seen[id(at)]))
                if back >= moves_back:
                    break
            at = at.parent
        self._shown = kept
        return source.table.setbacks(kept[-1][1])


def _latest_deeds(source: Source) -> Sequence[Headline]:
    """All that the viewer's last move did, and the moves just before it if they are brief."""
    entries: list[Entry] = []
    told: Sequence[Headline] = ()
    for move in own_deeds(source.view, source.choices.viewer):
        entries[:0] = move
        more = source.table.headlines(entries)
        if told and len(more) > _OWN_DEEDS:
            break
        told = more
    return told


def _lines(headlines: Sequence[Headline]) -> Markup:
    """What hurts comes first. The seats follow in the order in which they began.

    What is no seat's doing has a line to itself.
    """
    lines: list[list[Headline]] = []
    by_seat: dict[Seat, list[Headline]] = {}
    for it in headlines:
        if it.hurts:
            continue
        if it.seat in by_seat:
            by_seat[it.seat].append(it)
        else:
            lines.append([it])
            if it.seat is not None:
                by_seat[it.seat] = lines[-1]
    harm = concat(
        html(
            '<div class="cw-headline cw-hurts"{}>{}<span>{}</span></div>',
            *(_lights(it), icon(it.icon), _explained(it.text, it)),
        )
        for it in headlines
        if it.hurts
    )
    return harm + concat(_seats_line(some[0].seat, some) for some in lines)


def _seats_line(seat: Seat | None, headlines: Sequence[Headline]) -> Markup:
    """The seat is named once for each run of its deeds. The weightiest gives the icon."""
    heaviest = max(it.weight for it in headlines)
    picture = next(it.icon for it in headlines if it.weight == heaviest)
    clauses: list[Markup] = []
    named = False
    for it in headlines:
        words = _explained(it.deed or it.text, it)
        if it.deed and not named:
            words = html("<b>{}</b> {}", it.text.removesuffix(it.deed).strip(), words)
        if clauses:
            clauses.append(Markup("; " if it.deed and named else ". "))
        clauses.append(html("<span{}>{}</span>", _lights(it), words))
        named = bool(it.deed)
    return html(
        '<div class="cw-headline" style="--seat:{}">{}<span>{}</span></div>',
        *(seat_colour(seat, "currentColor"), icon(picture), concat(clauses)),
    )


def _explained(text: str, headline: Headline) -> Markup:
    """With a tooltip on the name of each card."""
    if not headline.cards:
        return html("{}", text)
    names = "|".join(map(re.escape, sorted(headline.cards, key=len, reverse=True)))
    return concat(
        html('<span class="cw-card-name"{}>{}</span>', tip(headline.cards[part]), part)
        if part in headline.cards
        else part
        for part in re.split(f"({names})", text)
    )


def _lights(headline: Headline) -> Markup:
    return attributes(data_spaces=" ".join(headline.spaces))


def code_part(source: Source) -> Markup:
    """The last move made here, as a line for a cell. A click copies it."""
    made = source.last_move
    if made is None:
        return Markup()
    note = f", note={made.note!r}" if made.note else ""
    line = f'{source.name_of_game()}.play("{made.move}"{note})'
    copy = Button("Copy your last move as code", intent("copy", text=line))
    template = '<div class="cw-code">{}<code>{}</code>{}</div>'
    return html(template, icon("code"), line, button(copy, "cw-bare cw-quiet", "copy"))
