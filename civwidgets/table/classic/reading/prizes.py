"""What a hut, a village, a relic or a city-state gave, as far as the viewer saw."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model import events
from civwidgets.classic.model.components import VILLAGE
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.map.exploring import HUTS, VILLAGES
from civwidgets.core.engine.events import Event
from civwidgets.core.text.names import capitalized
from civwidgets.table.classic.faces import icon_name, name_of
from civwidgets.table.controls import Prize


def prize(state: State, event: Event, later: Sequence[Event]) -> Prize | None:
    """As for `Table.prize`."""
    match event:
        case events.Taken(owner=None, space=space, piece=piece):
            pass
        case events.BattleEnded(defender=None, attacker_won=True, space=space):
            piece = VILLAGE
        case _:
            return None
    box = state.box
    if not box.is_back(piece):
        return Prize(space, icon_name(box, piece), name_of(box, piece))
    face = next(filter(None, (_face(it) for it in later if it.seat == event.seat)), piece)
    name = face.partition("-")[2].replace("-", " ") or f"secret {piece} prize"
    return Prize(space, icon_name(box, face), capitalized(name))


def _face(event: Event) -> str:
    """Such as "hut-silk", or only "hut" for a rival's."""
    if isinstance(event, events.Found):
        return f"{event.back}-{event.face}"
    if isinstance(event, events.Received) and event.rule in (HUTS, VILLAGES):
        return event.what
    return ""
