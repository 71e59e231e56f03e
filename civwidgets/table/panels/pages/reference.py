"""The search of a game's rules and cards, as a page."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.table.markup import concat, html, prose

_UNFOLDED = 3  # of the best matches


@lru_cache(maxsize=8)
def reference(game: str, search: str) -> Markup:
    """What mentions the words, with matches in a title first. With no words, everything."""
    rules, cards = registry.rules(game).search(search), registry.cards(game).search(search)
    found: list[tuple[str, str, str]] = [
        (rule.title, "", prose(rule.text)) for rule in rules.values()
    ]
    found += [(card.name, card.facts, card.text) for card in cards.values() if card.kind != "tile"]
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
