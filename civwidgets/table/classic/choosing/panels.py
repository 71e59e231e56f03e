"""Small panels over the map, for a choice that the bar has no room to explain."""

from __future__ import annotations

from collections.abc import Iterable

from markupsafe import Markup

from civwidgets.classic.model.state import State
from civwidgets.classic.rules.map.movement import ChooseGroup
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, concat, html


def who_goes(state: State, decision: ChooseGroup, moves: Iterable[Button]) -> Markup:
    """It stands beside the square that was clicked. Cancel takes that click's move back."""
    names = state.map.names
    items = [*(it._replace(primary=False) for it in moves), Button("Cancel", intent("undo"))]
    return html(
        '<div class="cw-group cw-moves" data-near="{} {}">{}</div>',
        *(names[decision.to], names[decision.origin]),
        concat(button(it, "cw-item") for it in items),
    )


def great_person(state: State, piece: str, may_wait: bool) -> Markup:
    """What one gives once placed, and what the reserve is."""
    if piece not in state.box.great_people:
        return Markup()
    reserve = "In reserve it gives nothing, and you may place it at any later Start of Turn."
    return html(
        '<div class="cw-site"><h2>{}</h2><div>Gives {}, in place of its square\'s icons.</div>'
        '<div class="cw-muted">{}</div></div>',
        *(state.title(piece), str(state.box.sites[piece].icons), reserve if may_wait else ""),
    )
