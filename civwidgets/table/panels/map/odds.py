"""The odds on the table: a tag on each target, and the lines of its tooltip."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.chances import Odds, percent
from civwidgets.core.engine.actions import Action
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Handler
from civwidgets.table.markup import concat, html, tip
from civwidgets.table.timing import Later, live

_AFTER_PAINT = 0.08  # seconds


class TargetOdds:
    """Odds that must be sampled come just after the position is painted."""

    def __init__(self, guard: Callable[[Handler], None]) -> None:
        self._choices: Choices | None = None
        self._ready = False
        self._found: Mapping[str, tuple[Action | None, Odds]] = {}
        self._sample = Later(partial(guard, self._take_samples))

    def update(self, choices: Choices) -> None:
        """Work out the odds for these choices, and the clicks made so far."""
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
            found = targets(choices.known, among=among).items()
            # An attack's odds show only once its space is the next to be clicked.
            marks = choices.picker.marks
            self._found = {name: it for name, it in found if name in marks or it[0] is None}
        elif choices is not last:
            # A fight's last figure stays for the moment, or the panel would jump at each play.
            same = last and last.view.seat == choices.view.seat and table.fighting()
            self._found = self._found if same and self._in_fight else {}
            self._sample.set(_AFTER_PAINT)

    def _take_samples(self) -> None:
        assert self._choices is not None
        self._found = {}
        targets(self._choices.known)  # which keeps them
        self._ready = True

    def close(self) -> None:
        """Take no more samples."""
        self._sample.cancel()

    @property
    def _in_fight(self) -> bool:
        return any(move is None for move, _ in self._found.values())

    @property
    def tags(self) -> dict[str, str]:
        """The figure for each space that can be attacked, or for that of the fight in hand."""
        return {name: _figure(odds) for name, (_, odds) in self._found.items()}

    def of_fight(self) -> Markup:
        """The attacker's chance in the fight in hand, if there is one."""
        for name, (move, odds) in self._found.items():
            if move is None:
                template = '<div class="cw-chance"{}><b>{}</b> that {} wins</div>'
                return html(template, tip(self.about(name)), _figure(odds), odds.attacker)
        return Markup()

    def about(self, name: str) -> Markup:
        """Whose odds they are and how they come about, or nothing if the space has none."""
        if name not in self._found:
            return Markup()
        assert self._choices is not None
        move, odds = self._found[name]
        if own := self._choices.table.explain_odds(move, odds, _figure(odds)):
            return own
        lines = odds._facts()[:-1]  # noqa: SLF001
        if odds.samples:
            low, high = map(percent, odds.interval)
            lines.insert(0, ("likely", f"{low} to {high}, from {odds.samples} random hands"))
        return html(
            '<div class="cw-odds"><b>{}</b> <span>that {} wins against {}</span></div>{}',
            *(_figure(odds), odds.attacker, odds.defender),
            concat(html('<div><span class="cw-muted">{}</span> {}</div>', *it) for it in lines),
        )


def _figure(odds: Odds) -> str:
    return f"~{percent(odds.win)}" if odds.samples else percent(odds.win)
