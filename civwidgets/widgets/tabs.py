"""The tabs beside the map: a game's own, the log, and the rules."""

from __future__ import annotations

from functools import lru_cache, partial

from ipywidgets import Text
from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.table.controls import Command, Handler
from civwidgets.table.markup import concat, html, prose
from civwidgets.table.presenter import Table
from civwidgets.table.story import full_log

from .kit import Buttons, Kit, show

_LOG_LINES = 150
_SEARCH = "Search the rules and cards"


class Tabs:
    def __init__(self, kit: Kit) -> None:
        self._current: str | None = None
        self._rule: str | None = None
        self._buttons = Buttons(kit, "cw-tab-row")
        self._search = search_box(kit, partial(self._select, "Rules"))
        self._body = kit.html("cw-panel cw-tab-body")
        self.widget = kit.box("cw-tabs", self._buttons.widget, self._search, self._body)

    def _select(self, name: str) -> None:
        self._current, self._rule = name, None

    def open_rule(self, rule: str) -> None:
        self._rule = rule

    def close_rule(self) -> None:
        self._rule = None

    def show(self, table: Table) -> None:
        names = (*table.tabs, "Log", "Rules")
        current = self._current if self._current in names else table.fitting_tab()
        current = "Rules" if self._rule else current
        self._buttons.show(
            [Command(n, partial(self._select, n), primary=n == current) for n in names]
        )
        show(self._search, current == "Rules" and not self._rule)
        game = table.view.name
        if current == "Log":
            self._body.value = full_log(table.view.log, registry.rules(game), _LOG_LINES)
        elif current != "Rules":
            self._body.value = table.tab(current)
        elif self._rule:
            rule = registry.rules(game)[self._rule]
            self._body.value = html(
                '<div class="cw-rule"><b>{}</b><br>{}</div>', rule.title, prose(rule.text)
            )
        else:
            self._body.value = reference(game, self._search.value.strip())


def search_box(kit: Kit, typed: Handler) -> Text:
    box = kit.named(Text(placeholder=_SEARCH), _SEARCH, "cw-search")
    box.observe(lambda _: kit.guard(typed), "value")
    return box


@lru_cache(maxsize=8)
def reference(game: str, search: str) -> Markup:
    rules, cards = registry.rules(game).search(search), registry.cards(game).search(search)
    found: list[tuple[str, str, str]] = [
        (rule.title, "", prose(rule.text)) for rule in rules.values()
    ]
    found += [(card.name, card.facts, card.text) for card in cards.values()]
    found.sort(key=lambda item: search.casefold() not in item[0].casefold())
    entries = (
        html(
            '<details{}><summary>{} <span class="cw-muted">{}</span></summary>{}</details>',
            " open" if search and number < 3 else "",
            *item,
        )
        for number, item in enumerate(found)
    )
    return concat(entries) or html("Nothing mentions {!r}.", search)
