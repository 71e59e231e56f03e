"""What the page animates as one frame gives way to the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, TypedDict

from civwidgets.core.engine.events import Moved, Placed, Removed
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry
from civwidgets.draw.theme import seat_colour
from civwidgets.table.markup import die, html, icon
from civwidgets.table.panels.news import moves_since
from civwidgets.table.panels.source import Source

from .sprites import Sprites

_MOST_MOVES = 6  # more than these have not been watched, as when a cell plays them


class Effect(TypedDict):
    kind: Literal["glide", "arrive", "lose", "win", "turn", "roll"]
    cells: list[str]  # for a glide, its path
    look: str  # a glide's sprite, a prize's or a roll's HTML, a loss's place, or else a colour


class EffectsPart(TypedDict):
    position: int  # so that the same effects twice running are two parts
    effects: list[Effect]


class Effects:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._part: EffectsPart | None = None
        self._knower: Seat | None = None

    def part(self, source: Source, radius: float) -> EffectsPart:
        """Those of the moves since the last frame of another position."""
        last = self._part and self._part["position"]
        if self._part is None or last != source.line[0]:
            moves = moves_since(source, last)
            entries = [it for move in moves for it in move.news if len(moves) <= _MOST_MOVES]
            effects = [
                effect
                for number, entry in enumerate(entries)
                for effect in self._of(entry, entries[number + 1 :], source, radius)
            ]
            self._part = EffectsPart(position=source.line[0], effects=effects)
        elif source.choices.known.seat != self._knower:  # a prize may be the last viewer's secret
            self._part = EffectsPart(position=source.line[0], effects=[])
        self._knower = source.choices.known.seat
        return self._part

    def _of(
        self, entry: Entry, later: Sequence[Entry], source: Source, radius: float
    ) -> Iterator[Effect]:
        event, table, colour = entry.event, source.table, seat_colour(entry.seat)
        if entry.die and entry.rule not in table.fight_rules:
            yield Effect(kind="roll", cells=[], look=html("{} {}", die(entry.die), entry.text))
        if event is None:
            return
        if tile := table.turned_up(event):
            yield Effect(kind="turn", cells=list(tile), look=colour)
        elif prize := table.prize(event, [it.event for it in later if it.event]):
            look = html("{} {}", icon(prize.icon), prize.name)
            yield Effect(kind="win", cells=[prize.space], look=look)
        elif isinstance(event, Moved) and (shapes := table.moving_piece(event)):
            yield Effect(
                kind="glide", cells=list(event.path), look=self._sprites.name(shapes, radius)
            )
        elif isinstance(event, Placed):
            yield Effect(kind="arrive", cells=[event.space], look=colour)
        elif isinstance(event, Removed) and (event.hurts or event.owner is None):
            place = "corner" if table.is_occupied(event.space) else "middle"
            yield Effect(kind="lose", cells=[event.space], look=place)
