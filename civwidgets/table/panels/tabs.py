"""The tabs beside the map: a game's own, the log, and the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from civwidgets.core import registry
from civwidgets.table.controls import Button, Notice, button, intent
from civwidgets.table.markup import html, prose

from .reference import reference
from .source import Source
from .story import full_log

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_LOG, _RULES = "log", "rules"
_LOG_LINES = 150


class TabsPart(TypedDict):
    buttons: list[Button]
    searching: bool
    body: str


class Tabs:
    """A refusal opens its rule here, until it goes or another tab is picked."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._picked: str | None = None
        self._search = ""
        self._turned_from: Notice | None = None

    def part(self, source: Source) -> TabsPart:
        """Only the open tab's body is worked out."""
        table, notice = source.table, source.notice
        rule = notice.rule if notice and notice is not self._turned_from else None
        labels = {**{tab: tab for tab in table.tabs}, _LOG: "Log", _RULES: "Rules"}
        tab = self._picked if self._picked and self._picked in labels else table.fitting_tab()
        if rule:
            tab = _RULES
        return TabsPart(
            buttons=[
                button(label, intent("open_tab", tab=id), primary=id == tab)
                for id, label in labels.items()
            ],
            searching=tab == _RULES and not rule,
            body=self._body(source, tab, rule),
        )

    def _body(self, source: Source, tab: str, rule_id: str | None) -> str:
        game = source.view.name
        if rule_id:
            rule = registry.rules(game)[rule_id]
            return html('<div class="cw-rule"><b>{}</b><br>{}</div>', rule.title, prose(rule.text))
        if tab == _RULES:
            return reference(game, self._search)
        if tab == _LOG:
            return full_log(source.view.log, registry.rules(game), _LOG_LINES)
        return source.table.tab(tab)

    def do_open_tab(self, tab: str) -> None:
        """Keep this tab open from now on, in place of the one that fits the phase."""
        self._picked, self._turned_from = tab, self._screen.notice

    def do_search_tab(self, text: str) -> None:
        """Open the Rules tab on what mentions these words."""
        self._search = text.strip()
        self.do_open_tab(_RULES)
