"""The odds on the table: a tag on each target, a list beside the map, and the inspector's lines."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from civwidgets.analysis.odds.attack import targets
from civwidgets.analysis.odds.chances import Odds, percent
from civwidgets.core.engine.actions import Action
from civwidgets.draw.marks import ODDS_ICON
from civwidgets.table.markup import concat, html, icon
from civwidgets.table.moment import Moment
from civwidgets.table.timing import Later, live

from .kit import Kit, show

Targets = Mapping[str, tuple[Action | None, Odds]]
_AFTER_PAINT = 0.08  # seconds


class OddsPanel:
    """Odds that must be sampled come just after the position is painted."""

    def __init__(self, kit: Kit) -> None:
        self._moment: Moment | None = None
        self._ready = False
        self._found: Targets = {}
        self._sample = Later(partial(kit.guard, self._take_samples))
        self.widget = kit.html("cw-odds")

    def update(self, moment: Moment) -> None:
        last, self._moment = self._moment, moment
        table = moment.table
        if moment is not last:
            self._sample.cancel()
            self._ready = not (table.sampled_odds and live())
        if moment.curtain or not (moment.choosing or table.fighting()):
            self._found = {}
        elif self._ready:
            picked = moment.picker.picked
            among = {m for m, path in moment.paths.items() if path[: len(picked)] == picked}
            self._found = targets(table.view, among=among if picked else None)
        elif moment is not last:
            # A fight's last figure stays for the moment, or the panel would jump at each play.
            same = last and last.table.view.seat == table.view.seat and table.fighting()
            self._found = self._found if same and self.in_fight else {}
            self._sample.set(_AFTER_PAINT)

    def _take_samples(self) -> None:
        assert self._moment is not None
        self._found = {}
        targets(self._moment.table.view)  # which keeps them
        self._ready = True

    def close(self) -> None:
        self._sample.cancel()

    @property
    def in_fight(self) -> bool:
        return any(move is None for move, _ in self._found.values())

    def _worth_showing(self) -> dict[str, Odds]:
        """The best first. An attack that is not even on offer yet is left out if it is hopeless."""
        legal = self._moment.paths if self._moment else {}
        ranked = sorted(self._found.items(), key=lambda item: -item[1][1].win)
        return {name: o for name, (move, o) in ranked if o.win or move is None or move in legal}

    def tags(self) -> dict[str, str]:
        return {name: _figure(odds) for name, odds in self._worth_showing().items()}

    def show(self, crowded: bool) -> None:
        """If the column is `crowded`, only a fight gets room in it."""
        listed = {} if crowded and not self.in_fight else self._worth_showing()
        show(self.widget, listed)
        if not listed or self._moment is None:
            self.widget.value = ""
            return
        attacker = next(iter(listed.values())).attacker
        on_offer = self.in_fight or self._found[next(iter(listed))][0] in self._moment.paths
        rows = (
            html(
                "<details{}><summary><b>{}</b> v {}, {}</summary>{}</details>",
                " open" * (on_offer and len(listed) == 1),
                *(_figure(odds), odds.defender, name, _terms(odds)),
            )
            for name, odds in listed.items()
        )
        self.widget.value = html(
            '<div class="cw-muted">{} Odds for {}</div>{}',
            *(icon(ODDS_ICON), attacker, concat(rows)),
        )

    def about(self, name: str) -> Markup:
        """For the inspector."""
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
    return "~" * bool(odds.samples) + percent(odds.win)


def _terms(odds: Odds) -> Markup:
    lines = odds._facts()[:-1]
    if odds.samples:
        low, high = map(percent, odds.interval)
        lines.insert(0, ("likely", f"{low} to {high}, from {odds.samples} random hands"))
    rows = (html('<div><span class="cw-muted">{}:</span> {}</div>', *line) for line in lines)
    return html('<div title="{}">{}</div>', odds.how, concat(rows))
