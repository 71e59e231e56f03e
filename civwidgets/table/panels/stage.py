"""What lies over the map: a list to choose from, a fight's report, the curtain, and the end."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.table.controls import Button, Report, intent
from civwidgets.table.hosting.host import Host
from civwidgets.table.markup import attributes, badge, button, buttons, concat, html, icon, sends
from civwidgets.table.presenter import Table

from .bar import MoveButtons
from .source import Source

_WAYS_ON = (
    Button("Review the game", intent("open_review"), "Where it turned, and what was better"),
    Button("Rematch", intent("rematch"), "The same players, with a new deal", primary=True),
)


class Stage:
    """It remembers what has been put away."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.ways_on: Sequence[Button] = _WAYS_ON  # at the end of the game
        self._dismissed: object = None  # the key of a report
        self._shown: Report | None = None
        self._peeking_at: int | None = None  # the position in which the map was asked for
        self._position = 0

    def do_dismiss_report(self) -> None:
        """Put the report of a fight away, and let the bots that waited for it go on."""
        self._dismissed = self._shown and self._shown.key
        self._host.release()

    def put_report_away(self, table: Table) -> None:
        """Whoever plays on has no more use for a report that covers the map."""
        if (report := table.report()) and report.on_stage:
            self._dismissed = report.key

    def is_reporting(self, table: Table) -> bool:
        """Whether a report covers the map."""
        report = table.report()
        return bool(report and report.on_stage and report.key != self._dismissed)

    @property
    def is_peeking(self) -> bool:
        """Whether somebody is looking at the map under the stage."""
        return self._peeking_at == self._position

    def do_toggle_stage(self) -> None:
        """Look at the map under the stage, or go back. The next position brings the stage back."""
        self._peeking_at = None if self.is_peeking else self._position

    def report(self, source: Source) -> Report | None:
        """The table's report, unless it has been dismissed."""
        report = self._shown = source.table.report()
        if report is None and source.table.fighting():  # after an Undo, it may end the same way
            self._dismissed = None
        return report if report and report.key != self._dismissed else None

    def part(
        self, source: Source, moves: MoveButtons, report: Report | None, odds: Markup
    ) -> Markup:
        """What covers the map, and over it what is asked of people who share the screen."""
        self._position = source.line[0]
        if report and report.on_stage:
            go_on = Button("Continue", intent("dismiss_report"), primary=True)
            return self._covering(html("{}{}", report.html, buttons([go_on], "cw-go-on")))
        body = _ending(source, self.ways_on) or source.table.stage(source.choices, moves.staged)
        return self._covering(body and body + odds) + _shared_screen(source)

    def _covering(self, body: Markup) -> Markup:
        """While somebody looks at the map, there is only the button that brings it back."""
        if not body:
            return Markup()
        if self.is_peeking:
            back = Button("Back", intent("toggle_stage"), primary=True)
            return button(back, "cw-peek", "arrow-left")
        look = Button("Map", intent("toggle_stage"), "Look at the map")
        return html('<div class="cw-cover">{}</div>{}', body, button(look, "cw-peek", "map"))


def _shared_screen(source: Source) -> Markup:
    """The curtain and the public question leave the map or the battle in sight."""
    prompt, choices = source.prompt, source.choices
    if prompt.curtain:
        return html(
            '<div class="cw-dialog cw-curtain">{}<h2>{}</h2><p>{}</p>{}</div>',
            badge(choices.state, choices.viewer),
            *(prompt.what, prompt.aside, buttons(prompt.curtain)),
        )
    if prompt.question:
        return html(
            '<div class="cw-dialog cw-question"><h2>{}</h2><p>{}</p>{}{}</div>',
            *(prompt.what, prompt.aside, buttons(prompt.question)),
            concat(button(it, "cw-link", "bell-slash") for it in prompt.mutes),
        )
    return Markup()


def _ending(source: Source, ways_on: Sequence[Button]) -> Markup:
    state, result = source.choices.state, source.view.result
    if result is None or source.mode != "play":
        return Markup()
    standings = (
        html(
            '<div class="cw-standing">{}<b>{} {}</b><div>{}</div></div>',
            badge(state, seat),
            state.name(seat),
            icon("trophy", "#d69e00") if seat in result.winners else "",
            how_far,
        )
        for seat, how_far in source.table.standings()
    )
    return html(
        '<div class="cw-dialog cw-ending"><h2>{}</h2><p>{}</p>{}{}</div>',
        *(source.view.prompt, source.table.ending(), concat(standings), buttons(ways_on)),
    )


def report_part(report: Report | None) -> Markup:
    """A report that floats over the map."""
    if report is None or report.on_stage:
        return Markup()
    close = button(Button("Close", intent("dismiss_report")), "cw-bare cw-close", "xmark")
    return close + report.html


def choices_part(source: Source, moves: MoveButtons) -> Markup:
    """The game's own menu, and then the moves that the bar has no room for."""
    own = source.table.menu(source.choices, moves.staged)
    return own + _note(source) + _listed(moves.listed)


def _listed(moves: Sequence[Button]) -> Markup:
    body = concat(button(it._replace(primary=False), "cw-item", it.picture) for it in moves)
    return html('<div class="cw-group cw-moves">{}</div>', body) if body else Markup()


def _note(source: Source) -> Markup:
    decision = source.choices.decision
    if decision is None or not any(map(decision.takes_note, source.prompt.moves)):
        return Markup()
    return html(
        '<input class="cw-note" name="text" aria-label="Promise" '
        'placeholder="A promise, if you like"{}{}>',
        attributes(value=source.note),
        sends("on-input", intent("write_note")),
    )
