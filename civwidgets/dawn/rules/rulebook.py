"""Gathers the rules that the other files declare, in the order of a rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from civwidgets.core.content.packs import declared_in
from civwidgets.core.content.rules import Rule
from civwidgets.core.content.ruleset import by_topic
from civwidgets.core.errors import CivError
from civwidgets.core.house.wording import filled
from civwidgets.core.text.names import quote
from civwidgets.dawn.model.box import Box, Pack

from .quoted import quoted

_TOPICS = (
    "setup turn map cities culture tokens science economy trade diplomacy industry wonders "
    "military combat conquest city-states events barbarians victory components map-building"
)

# These open their topics. The others follow in the order in which they are found.
_FIRST = ("turn.row", "map.terrain", "map.friendly", "cities.mature", "victory.agendas")


def rulebook(box: Box, packs: Iterable[Pack]) -> dict[str, Rule]:
    """Every rule by id: the game's own by topic, and then those that the packs add.

    The game's own quote the numbers of the `box`, by the names that `quoted` gives them.
    """
    found = [each for each in declared_in("civwidgets.dawn.rules") if isinstance(each, Rule)]
    found.sort(key=lambda rule: _FIRST.index(rule.id) if rule.id in _FIRST else len(_FIRST))
    added = [rule for pack in packs for rule in pack.rules]
    seen: dict[str, Rule] = {}
    for rule in (*found, *added):
        if seen.setdefault(rule.id, rule) is not rule:
            raise CivError(f"Two rules are called {quote(rule.id)}.")
    words = quoted(box)
    worded = {rule.id: replace(rule, text=filled(rule.text, words)) for rule in found}
    own = by_topic(worded, _TOPICS.split())
    return own | {rule.id: rule for rule in added}
