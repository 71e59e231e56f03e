"""What a lesson's goal tests, where neither the map nor a player's card shows it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from civwidgets.core.text.names import join
from civwidgets.table.markup import concat, html
from civwidgets.table.panels.source import Source

_PRODUCTION = re.compile(r"\b(\w+)\.production\b")


def readings(source: Source, goal: Iterable[str]) -> Markup:
    """A line for each, as it stands now."""
    if source.view.name != "classic":
        return Markup()
    lines = _read(source, " ".join(goal).lower())
    return concat(html('<div class="cw-reading">{}: <b>{}</b></div>', *line) for line in lines)


def _read(source: Source, goal: str) -> Iterator[tuple[str, object]]:
    choices = source.choices
    state, player = choices.state, choices.state.players[choices.viewer]
    for square in dict.fromkeys(_PRODUCTION.findall(goal)):
        production = square in state.map.index and source.view.state.map[square].production
        if production:
            yield f"Production of {square}", int(production)
    if "you.government" in goal:
        yield "Your government", state.title(player.government)
    if "you.policies" in goal:
        yield "Your policies", join(map(state.title, source.view.players[choices.viewer].policies))
