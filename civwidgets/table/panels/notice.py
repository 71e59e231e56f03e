"""The notice over the map: a refusal, a question or an error."""

from __future__ import annotations

from typing import Any, TypedDict

from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.markup import button, buttons, html, prose


class NoticePart(TypedDict):
    html: str
    tone: str
    beside: str | None  # a cell or a card
    stays: bool  # otherwise the page takes it away once there has been time to read it
    number: int  # so that the same refusal twice is shown twice


class Notices:
    def __init__(self) -> None:
        self._last: Notice | None = None
        self._number = 0

    def is_showing(self, number: int, notice: Notice | None) -> bool:
        """Whether this notice is the one that the page knows by that number."""
        return notice is self._last and number == self._number

    def part(self, notice: Notice | None, rules: Ruleset[Any]) -> NoticePart | None:
        """Its rule is named, and opens to show the text."""
        if notice is None:
            return None
        if notice is not self._last:
            self._last, self._number = notice, self._number + 1
        cited: str = ""
        if notice.rule:
            rule = registry.rules_of(rules)[notice.rule]
            template = '<details class="cw-cited"><summary>Rule: {}</summary>{}</details>'
            cited = html(template, rule.title, prose(rule.text))
        return NoticePart(
            html=html(
                '{}<div role="alert"><b>{}</b> {}</div>{}{}',
                button(Button("Close", intent("dismiss")), "cw-bare cw-close", "xmark"),
                *(notice.title, notice.text, cited, buttons(notice.buttons)),
            ),
            tone=notice.tone,
            beside=next(iter(notice.words), None),
            stays=notice.tone in ("question", "error"),
            number=self._number,
        )
