"""The odds on the table: a tag on each target, a list beside the map, and the inspector's lines."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.chances import Odds, percent
from civwidgets.core.engine.actions import Action
from civwidgets.draw.marks import ODDS_ICON, Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Handler
from civwidgets.table.markup import concat, html, icon
from civwidgets.table.timing import Later, live

_AFTER_PAINT = 0.08  # seconds


class OddsList:
    """Odds that must be sampled come just after the position is painted."""

    def __init__(self, guard: Callable[[Handler], None]) -> None:
        self._choices: Choices | None = None
        self._ready = False
        self._found: Mapping[str, tuple[Action | None, Odds]] = {}
        self._sample = Later(partial(guard, self._take_samples))

    def mark(self, choices: Choices, marks: Marks) -> Marks:
        """Work out the odds for these choices, and add a tag for each target."""
        self._update(choices)
        tags = {name: _figure(odds) for name, odds in self._worth_showing().items()}
        return marks._replace(odds=tags)

    def _update(self, choices: Choices) -> None:
        last, self._choices = self._choices, choices
        table = choices.table
        if choices is not last:
            self._sample.cancel()
            self._ready = not (table.sampled_odds and live())
        if choices.curtain or not (choices.choosing or table.fighting()):
            self._found = {}
        elif self._ready:
            picked = choices.picker.picked
            among = {move for move, path in choices.paths.items() if path[: len(picked)] == picked}
            self._found = targets(choices.view, among=among if picked else None)
        elif choices is not last:
            # A fight's last figure stays for the moment, or the panel would jump at each play.
            same = last and last.view.seat == choices.view.seat and table.fighting()
            self._found = self._found if same and self._in_fight else {}
            self._sample.set(_AFTER_PAINT)

    def _take_samples(self) -> None:
        assert self._choices is not None
        self._found = {}
        targets(self._choices.view)  # which keeps them
        self._ready = True

    def close(self) -> None:
        """Take no more samples."""
        self._sample.cancel()

    @property
    def _in_fight(self) -> bool:
        return any(move is None for move, _ in self._found.values())

    def _worth_showing(self) -> dict[str, Odds]:
        """The best first. An attack that is not even on offer yet is left out if it is hopeless."""
        legal = self._choices.paths if self._choices else {}
        ranked = sorted(self._found.items(), key=lambda item: -item[1][1].win)
        return {name: o for name, (move, o) in ranked if o.win or move is None or move in legal}

    def part(self, crowded: bool) -> str | None:
        """The list for the last choices marked. If the column is `crowded`, only a fight's."""
        listed = {} if crowded and not self._in_fight else self._worth_showing()
        if not listed or self._choices is None:
            return None
        best_move, best = self._found[next(iter(listed))]
        unfolded = len(listed) == 1 and (self._in_fight or best_move in self._choices.paths)
        rows = (
            html(
                "<details{}><summary><b>{}</b> v {}, {}</summary>{}</details>",
                " open" if unfolded else "",
                *(_figure(odds), odds.defender, name, _terms(odds)),
            )
            for name, odds in listed.items()
        )
        return html(
            '<div class="cw-muted">{} Odds for {}</div>{}',
            *(icon(ODDS_ICON), best.attacker, concat(rows)),
        )

    def about(self, name: str) -> Markup:
        """The inspector's lines on a space, which are empty unless it is a target."""
        if name not in self._found:
            return Markup()
        move, odds = self._found[name]
        return html(
            '<div class="cw-aside">{} <b>{}</b> that {} wins {}{}</div>',
            *(icon(ODDS_ICON), _figure(odds), odds.attacker),
            html("with <code>{}</code>", move) if move else "this fight",
            _terms(odds),
        )


def _figure(odds: Odds) -> str:
    return f"~{percent(odds.win)}" if odds.samples else percent(odds.win)


def _terms(odds: Odds) -> Markup:
    lines = odds._facts()[:-1]  # noqa: SLF001
    if odds.samples:
        low, high = map(percent, odds.interval)
        lines.insert(0, ("likely", f"{low} to {high}, from {odds.samples} random hands"))
    rows = (html('<div><span class="cw-muted">{}:</span> {}</div>', *line) for line in lines)
    return html('<div title="{}">{}</div>', odds.how, concat(rows))
