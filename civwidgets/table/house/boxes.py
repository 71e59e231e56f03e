"""A game's cards and numbers as they would be with other packs, or with none."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from civwidgets.core import registry
from civwidgets.core.content.cards import Card
from civwidgets.core.game import View
from civwidgets.core.house.pack import outline
from civwidgets.core.house.values import Value


class Contents(NamedTuple):
    """What is in a box."""

    cards: Mapping[str, Card]
    numbers: Sequence[tuple[Value, Any]]


def in_play(view: View) -> Contents:
    """The game's own."""
    rules, state = view.engine.rules, view.engine.node.state
    return Contents(rules.cards_in(state), rules.numbers_in(state))


def with_only(view: View, packs: Sequence[Mapping[str, Any]] = ()) -> Contents:
    """For the same edition, expansions and seats. No map is laid, so the game's plays no part."""
    rules = printed = registry.ruleset(view.name)
    if packs:  # not through the registry, which would keep each draft of a form
        rules = printed.with_house([*map(outline, packs)])
    own = {k: v for k, v in view.engine.options.items() if k not in ("players", "packs", "map")}
    state = rules.new_state(rules.read_options(len(view.engine.node.state.seats), own))
    return Contents(rules.cards_in(state), rules.numbers_in(state))
