"""The search of a game's rules and cards, as a page."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.table.markup import concat, html, is_different, prose

_UNFOLDED = 3  # of the best matches


@lru_cache(maxsize=8)
def reference(game: Ruleset[Any], search: str, in_box: frozenset[str]) -> Markup:
    """What mentions the words, with matches in a title first. With no words, everything.

    The cards that are `in_box` can be corrected.
    """
    rules, cards = registry.rules_of(game).search(search), registry.cards_of(game).search(search)
    found: list[tuple[str, str, str]] = [
        (rule.title, "", prose(rule.text)) for rule in rules.values()
    ]
    for id, card in cards.items():
        if card.kind == "tile":  # without its picture it is only noise, and the editor has that
            continue
        pen = is_different(card, in_words=True) if id in in_box else ""
        found.append((card.name, card.facts, html("{} {}", card.text, pen)))
    found.sort(key=lambda item: search.casefold() not in item[0].casefold())
    entries = (
        html(
            '<details{}><summary>{} <span class="cw-muted">{}</span></summary>{}</details>',
            " open" if search and number < _UNFOLDED else "",
            *item,
        )
        for number, item in enumerate(found)
    )
    return concat(entries) or html("Nothing mentions {}.", repr(search))
