"""What a march is for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import LARGE, NOTABLE, SLIGHT, SMALL, Phrase
from civwidgets.classic.model import events
from civwidgets.classic.model.components import HUT, SCOUT
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import FIRST_FIGURES, city_limit, site_exclusions
from civwidgets.classic.rules.city.yields import icons_at
from civwidgets.classic.rules.map.movement import ChooseGroup
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join

_FARTHEST = 16  # squares, at which a goal is still named


def joined_up(told: Iterable[Event]) -> list[Event]:
    """The same events, but a group that goes on from where it stopped has made one march."""
    found: list[Event] = []
    for event in told:
        last = found[-1] if found else None
        if isinstance(last, events.Marched) and isinstance(event, events.Marched):
            same = last.end == event.path[0] and last.party == event.party
            if same and not (last.cause or event.cause):
                found[-1] = replace(event, path=(*last.path, *event.path[1:]))
                continue
        found.append(event)
    return found


def discovers(state: State, move: Action) -> bool:
    """Whether the move turns up a tile, or says who is to."""
    asked = state.steps[-1]
    sent = isinstance(asked, ChooseGroup) and bool(state.map.hidden >> asked.to & 1)
    return sent or move.verb == "discover"


def aims(replay: Replay[State]) -> Iterator[Phrase]:
    """Those of the groups that march, where they can be seen."""
    if any(it.piece == HUT for it in replay.own(events.Taken)):
        yield Phrase("gain", "the hut's hidden prize", SMALL + 1)
    if any(discovers(*step) for step in replay.steps):
        yield Phrase("show", "new land, with any huts and villages on it", SMALL + 1)
    found = [aim for _, aim in _journeys(replay) if aim]
    yield from {aim.weight: aim for aim in reversed(found)}.values()  # one of each sort is enough


def aimless(replay: Replay[State]) -> Iterator[Phrase]:
    """What is to be said of marches that have no aim at all."""
    journeys = list(_journeys(replay))
    if journeys and not any(aims(replay)):
        who = "your scout" if journeys[0][0] else "your army"
        yield Phrase("bring", f"{who} no nearer to a prize", SLIGHT / 2)


def _journeys(replay: Replay[State]) -> Iterator[tuple[bool, Phrase | None]]:
    """For each group that ends on a plain square: whether it has a scout, and its aim."""
    state, seat, index = replay.before, replay.seat, replay.before.map.index
    taken = {it.space for it in replay.own(events.Taken)}
    journeys = [
        (index[it.path[0]], index[it.end], bool(it.scouts))
        for it in joined_up(replay.own(Event))
        if isinstance(it, events.Marched) and it.end not in taken and it.owner in (None, seat)
    ]
    placed = replay.own(events.Built)
    if not state.round and placed and all(it.rule is FIRST_FIGURES for it in placed):
        capital = cells(state.players[seat].capital)[0]
        journeys += [(capital, index[it.space], it.piece == SCOUT) for it in placed]
    for start, end, scouting in journeys:
        aim = _of_a_scout(state, seat, start, end) if scouting else None
        yield scouting, aim or _of_any_figure(state, seat, start, end, scouting)


def _distance(state: State, seat: Seat, cell: Cell, goal: Area) -> int:
    """Over the face-up squares that the seat's figures can cross."""
    board, powers = state.map, state.players[seat].powers
    sails = powers[hooks.CROSS_WATER] or powers[hooks.STOP_ON_WATER]
    ground = goal | (board.revealed if sails else board.revealed & ~board.water)
    near = (n for n in range(_FARTHEST) if board.within(1 << cell, n, ground) & goal)
    return next(near, _FARTHEST)


def _of_a_scout(state: State, seat: Seat, start: Cell, end: Cell) -> Phrase | None:
    player, name = state.players[seat], state.map.names[end]
    sites = state.map.spaces if player.cities.bit_count() < city_limit(player) else 0
    for area, _, _ in site_exclusions(state, seat):
        sites &= ~area
    if sites >> end & 1:
        return Phrase("let", f"you found a city on {name} next turn", LARGE)
    if (steps := _distance(state, seat, end, sites)) < _distance(state, seat, start, sites):
        return Phrase(
            "bring", f"your scout within {count(steps, 'square')} of a city site", NOTABLE
        )
    icons = icons_at(state, end)
    if any(icons) and not player.outskirts >> end & 1:
        return Phrase(
            "let",
            f"your scout gather {join(str(icons).split(', '))}",
            NOTABLE if icons.coins else SMALL,
        )
    return None


def _of_any_figure(
    state: State, seat: Seat, start: Cell, end: Cell, scouting: bool
) -> Phrase | None:
    """The nearest thing that it comes nearer to."""
    player = state.players[seat]
    goals = [("unexplored land", state.map.hidden)]
    if not scouting:
        goals = [("a hut", state.huts), ("a village", state.villages), *goals]
        for rival in state.rivals(seat):
            other, name = state.players[rival], state.name(rival)
            goals += [(f"{name}'s capital", other.capital), (f"{name}'s city", other.cities)]
        if state.round and player.outskirts >> end & 1 and not player.outskirts >> start & 1:
            return Phrase("bring", "an army home to guard your outskirts", SMALL)
        if player.scouts >> end & 1:
            return Phrase("guard", f"your scout on {state.map.names[end]}", SMALL)
    nearer = [
        (steps, name)
        for name, goal in goals
        if 0 < (steps := _distance(state, seat, end, goal)) < _distance(state, seat, start, goal)
    ]
    if not nearer:
        return None
    steps, name = min(nearer, key=lambda it: it[0])
    who = "your scout" if scouting else "an army"
    if steps <= travel_speed(player):
        return Phrase("bring", f"{who} within one move of {name}", SMALL)
    return Phrase("bring", f"{who} within {steps} squares of {name}", SLIGHT + 0.5)
