"""The notice beside the map: a refusal, a question, an error or a comment."""

from __future__ import annotations

from typing import TypedDict

from civwidgets.core import registry
from civwidgets.table.controls import Button, Notice
from civwidgets.table.markup import html, prose


class NoticePart(TypedDict):
    html: str
    tone: str
    rule: str | None
    buttons: list[Button]


def notice_part(notice: Notice, game: str, with_rule: bool = False) -> NoticePart:
    """It names the notice's rule and, `with_rule`, gives its text too."""
    cited: str = ""
    if notice.rule:
        rule = registry.rules(game)[notice.rule]
        cited = html(' <span class="cw-muted">Rule: {}.</span>', rule.title)
        if with_rule:
            cited = html('<div class="cw-cited">{} {}</div>', cited, prose(rule.text))
    return NoticePart(
        html=html('<div role="alert"><b>{}</b> {}{}</div>', notice.title, notice.text, cited),
        tone=notice.tone,
        rule=notice.rule,
        buttons=list(notice.buttons),
    )
