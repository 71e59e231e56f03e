"""What has happened in a battle, read from the events that a seat has seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from civwidgets.classic.model.events import (
    Attacked,
    Received,
    Spent,
    UnitKilled,
    UnitPlayed,
    UnitsChanged,
    UnitsHealed,
    UnitWounded,
    Used,
)
from civwidgets.classic.model.state import DEFENDER, Fighter, State, minus
from civwidgets.classic.model.units import Ranked
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.seen import Past
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import capitalized, count, join

Seats = Sequence[Seat | None]  # the attacker and the defender, with None for barbarians


class Unit(NamedTuple):
    """One that has been played, at the rank that names it."""

    fighter: Fighter
    rank: int
    fallen: bool = False

    @property
    def card(self) -> Ranked:
        """What it is, wherever it stands."""
        it = self.fighter
        return Ranked(it.unit, self.rank, it.strength, it.health)

    def name(self, state: State) -> str:
        """Such as "Archer 1"."""
        return self.card.name(state.box)


def entries_of_battle(past: Past) -> list[Entry]:
    """From the attack that began the latest battle to this move, oldest first."""
    entries: list[Entry] = []
    at: Past | None = past
    while at and at.round >= past.round - 1:
        for entry in reversed(at.news):
            entries.append(entry)
            if isinstance(entry.event, Attacked):
                return entries[::-1]
        at = at.parent
    return entries[::-1]


def played_unasked(past: Past, seat: Seat) -> list[UnitPlayed]:
    """The seat's plays in the latest battle that were made for it, having no other move."""
    plays: list[UnitPlayed] = []
    at: Past | None = past
    while at and at.round >= past.round - 1:
        events = [entry.event for entry in at.news]
        own = [it for it in events if isinstance(it, UnitPlayed) and it.seat == seat]
        chose = at.seat == seat and not at.forced and at.move.startswith(("deploy", "attack"))
        plays[:0] = own[1:] if chose else own
        if any(isinstance(it, Attacked) for it in events):
            break
        at = at.parent
    return plays


def viewers_part(state: State, past: Past, seats: Seats, players: Seats, viewer: Seat) -> list[str]:
    """For a battle that is going on: why the viewer plays barbarians, and `played_for`."""
    lines = []
    attacker, defender = seats
    if attacker is not None and defender is None and players[DEFENDER] == viewer:
        lines.append(
            f"The barbarians are yours to play, as you come after {state.name(attacker)} "
            "in turn order."
        )
    return lines + played_for(state, past, viewer)


def played_for(state: State, past: Past, viewer: Seat) -> list[str]:
    """Which units were played for the viewer, if any were."""
    lines = []
    if names := [Unit(it.unit, it.rank).name(state) for it in played_unasked(past, viewer)]:
        were = "was" if len(names) == 1 else "were"
        lines.append(f"{join(names)} {were} played for you, as you had no other move.")
    return lines


def units_fallen(entries: Sequence[Entry]) -> list[Unit]:
    """In the order of their deaths."""
    deaths = (entry.event for entry in entries if isinstance(entry.event, UnitKilled))
    return [Unit(it.unit, it.rank, fallen=True) for it in deaths]


def side_called(state: State, seat: Seat | None) -> str:
    """As it begins a sentence."""
    return "The barbarians" if seat is None else state.name(seat)


def whose(state: State, seat: Seat | None, viewer: Seat) -> str:
    """As it stands before a unit's name, inside a sentence."""
    if seat is None:
        return "the barbarians'"
    return "your" if seat == viewer else f"{state.name(seat)}'s"


def so_far(state: State, entries: Sequence[Entry], seats: Seats, viewer: Seat) -> list[str]:
    """A line for each unit played and each card used."""
    return [capitalized(line) for line in _lines(state, entries, seats, viewer)]


def _lines(state: State, entries: Sequence[Entry], seats: Seats, viewer: Seat) -> Iterator[str]:
    told: tuple[tuple[int, int], ...] = ()  # the deaths that the last attack's line has told

    def named(fighter: Fighter, rank: int) -> str:
        return f"{whose(state, seats[fighter.side], viewer)} {Unit(fighter, rank).name(state)}"

    for entry in entries:
        event: Event | None = entry.event
        if isinstance(event, UnitPlayed):
            told = tuple((it.front, it.side) for it in event.kills)
            enemy = named(event.enemy, event.enemy_rank) if event.enemy else ""
            yield _play(event, named(event.unit, event.rank), enemy)
        elif isinstance(event, UnitKilled):
            if (place := (event.unit.front, event.unit.side)) in told:
                told = minus(told, place)
            else:
                yield f"{named(event.unit, event.rank)} died."
        elif isinstance(event, Used | UnitsHealed | UnitWounded | UnitsChanged | Received | Spent):
            yield entry.text


def _play(event: UnitPlayed, unit: str, enemy: str) -> str:
    if event.enemy is None:
        return f"{unit} opened front {event.unit.front}."
    killed, died = event.enemy in event.kills, event.unit in event.kills
    if event.trumped:
        if killed:
            return f"{unit} trumped {enemy} and killed it."
        return f"{unit} attacked {enemy}, whose trump struck first and killed it."
    trump = ""
    if event.trump:
        trump = " with a trump" if event.trump == event.unit else ", which had the trump"
    if killed and died:
        return f"{unit} attacked {enemy}{trump}. Both died."
    if died:
        return f"{unit} attacked {enemy}{trump}, dealt {count(event.dealt, 'wound')} and died."
    if killed:
        return f"{unit} killed {enemy}{trump}, and took {count(event.taken, 'wound')}."
    return f"{unit} attacked {enemy}{trump}. Both stand, engaged."
