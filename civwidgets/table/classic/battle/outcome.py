"""The report of a battle that has ended: who won, why, what it cost and what was won."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from markupsafe import Markup

from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.model.events import (
    Attacked,
    BattleEnded,
    Destroyed,
    Found,
    Learned,
    Received,
    UnitPlayed,
    UnitsChanged,
    party,
)
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.exploring import VILLAGES
from civwidgets.classic.rules.military.battle import OUTCOME, RAZING
from civwidgets.classic.rules.military.loot import CORRECTED_LOOT, LOOT, Loot
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.sums import Sum
from civwidgets.core.history.seen import Past
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import join
from civwidgets.table.classic.reading.headlines import headlines
from civwidgets.table.controls import Report
from civwidgets.table.markup import card, concat, html, section
from civwidgets.table.presenter import Table

from . import pieces
from .story import Unit, entries_of_battle, played_for, side_called, so_far, units_fallen, whose

_NO_CHOICE = (DONE, PASS, "research nothing")  # the table may have made these for a person
_AFTERMATH = ("loot", "save", "roll", "draw")
_SPOILS = (LOOT.id, CORRECTED_LOOT.id, RAZING.id, VILLAGES.id)


class _Ended(NamedTuple):
    event: BattleEnded
    move: Past  # in which it ended
    aftermath: list[Entry]


def report_of(table: Table) -> Report | None:
    """A person's own battle takes the stage. One between others floats while they play on."""
    state: State = table.view.engine.node.state
    ended = None if state.battle else _last_battle(table)
    if ended is None:
        return None
    event = ended.event
    key = ended.move.round, event.space, event.seats, int(event.attack), int(event.defence)
    if any(seat in table.people for seat in event.seats):
        return Report(key, _Telling(table, ended).in_full(), on_stage=True)
    if table.view.to_move in table.people or ended.move.round != state.round:
        return None
    return Report(key, _Telling(table, ended).in_brief())


def _last_battle(table: Table) -> _Ended | None:
    """The latest, unless a person has made a choice since."""
    later: list[Past] = []
    past = table.view.engine.past
    at: Past | None = past
    while at and at.round >= past.round - 1:
        for number, entry in reversed(list(enumerate(at.news))):
            if isinstance(entry.event, BattleEnded):
                after = [it for move in reversed(later) if _is_aftermath(move) for it in move.news]
                return _Ended(entry.event, at, [*at.news[number + 1 :], *after])
        chose = at.seat in table.people and not at.forced and at.move not in _NO_CHOICE
        if at.seat is None or (chose and at.move.split()[0] not in ("roll", "draw")):
            return None
        later.append(at)
        at = at.parent
    return None


def _is_aftermath(move: Past) -> bool:
    return move.move.split()[0] in _AFTERMATH


def _paragraphs(heading: str, lines: Iterable[str]) -> Markup:
    return section(heading, concat(html("<p>{}</p>", line) for line in lines))


class _Telling:
    def __init__(self, table: Table, ended: _Ended) -> None:
        self._state: State = table.view.engine.node.state
        self._viewer, self._event, self._aftermath = table.view.seat, ended.event, ended.aftermath
        event = ended.event
        entries = entries_of_battle(ended.move)
        ends = [n for n, entry in enumerate(entries) if entry.event is event]
        self._entries = entries[: ends[0]] if ends else []
        self._units = [*units_fallen(self._entries), *(Unit(*it) for it in event.survivors)]
        self._seats = event.attacker, event.defender
        self._totals = cast("tuple[Sum, Sum]", (event.attack, event.defence))
        self._winner = ATTACKER if event.attacker_won else DEFENDER
        self._part = played_for(self._state, ended.move, self._viewer)
        self._near = DEFENDER if event.seats[DEFENDER] == table.seat else ATTACKER

    def in_brief(self) -> Markup:
        """For a battle between others."""
        return html("<b>{}</b><p>{}</p>", self._heading(), self._why())

    def in_full(self) -> Markup:
        """The last position, and under it the reasons and the losses."""
        state, near = self._state, self._near
        fronts = pieces.fronts(state, self._units, self._seats, near)
        lines = so_far(state, self._entries, self._seats, self._viewer)
        last = [f"Last play: {line}" for line in lines[-1:]]
        parts = (
            _paragraphs("Why", [self._why(), *last, *self._part]),
            _paragraphs("Losses", self._losses()) + _paragraphs("Spoils", self._spoils()),
        )
        return html(
            '<div class="cw-battle cw-ended"><h2>{}</h2>{}{}<div class="cw-fronts">{}</div>'
            '<div class="cw-reckoning cw-paper"><div>{}</div><div>{}</div></div></div>',
            *(self._heading(), self._score(1 - near), self._score(near)),
            concat(card(face._replace(word="")) for face in fronts),
            *parts,
        )

    def _score(self, side: int) -> Markup:
        verb = "won with" if side == self._winner else "scored"
        return pieces.score(self._state, self._seats, side, self._totals[side], self._units, verb)

    def _heading(self) -> str:
        winner, space = self._seats[self._winner], self._event.space
        if self._viewer in self._seats:
            return f"You {'won' if winner == self._viewer else 'lost'} the battle on {space}"
        return f"{side_called(self._state, winner)} won the battle on {space}"

    def _own(self, side: int) -> list[Unit]:
        return [unit for unit in self._units if unit.fighter.side == side]

    def _why(self) -> str:
        state, side = self._state, self._winner
        won, lost = self._totals[side], self._totals[1 - side]
        name, names = side_called(state, self._seats[side]), self._unit_names(side)
        if won == lost:
            reasons = [f"It ended {won} to {lost}, and the defender wins a tie."]
        else:
            reasons = [f"{name} scored {won} to {lost}."]
        if pieces.counted(state) == "health":
            reasons.append("A surviving unit scores its health, not its strength.")
        bonuses = [term for term in won.terms if term[0] not in names and term[1] > 0]
        without = won - sum(value for _, value in bonuses)
        if bonuses and (without < lost or (without == lost and side == ATTACKER)):
            listed = join(f"{label} +{value}" for label, value in bonuses)
            owner = whose(state, self._seats[side], self._viewer)
            reasons.append(f"Without {owner} bonus ({listed}) it would have gone the other way.")
        if self._walls_mattered():
            reasons.append("The walls also made the attacker play first.")
        return " ".join(reasons)

    def _unit_names(self, side: int) -> set[str]:
        return {unit.name(self._state) for unit in self._own(side)}

    def _walls_mattered(self) -> bool:
        attacks = [it.event for it in self._entries if isinstance(it.event, Attacked)]
        for_city = bool(attacks) and attacks[0].target in ("city", "capital")
        sides = [it.event.unit.side for it in self._entries if isinstance(it.event, UnitPlayed)]
        return for_city and DEFENDER in sides and sides[0] == ATTACKER

    def _losses(self) -> Iterator[str]:
        for side in (self._near, 1 - self._near):
            seat = self._seats[side]
            who = "You" if seat == self._viewer else side_called(self._state, seat)
            losses = [*self._units_lost(side), *self._figures_lost(side)]
            yield f"{who} lost {join(losses)}."
        yield from (it.text for it in self._aftermath if isinstance(it.event, UnitsChanged))

    def _spoils(self) -> Iterator[str]:
        for entry in self._aftermath:
            looted = isinstance(entry.event, Learned) and entry.event.victim is not None
            found = entry.rule == VILLAGES.id and isinstance(entry.event, Received | Found)
            if found or self._is_reward(entry):
                yield from (f"{it.text}." for it in headlines(self._state, self._viewer, [entry]))
            elif entry.rule in _SPOILS or looted:
                yield entry.text
        for step in self._state.steps:
            if isinstance(step, Loot):
                yield f"{self._state.name(step.seat)} now takes loot."

    def _is_reward(self, entry: Entry) -> bool:
        """Whether a card gave it for the battle, as Code of Laws gives a coin."""
        event = entry.event
        if not isinstance(event, Received) or event.seat is None:
            return False
        powers = self._state.players[event.seat].powers
        rewarding = (*powers[hooks.BATTLE_WON], *powers[hooks.AFTER_BATTLE])
        return any(giver.id == event.cause for giver, _ in rewarding)

    def _units_lost(self, side: int) -> Sequence[str]:
        # One that died in sight is named as it fought, which may have been with extra strength.
        seen = [unit.card for unit in self._own(side) if unit.fallen]
        lost = []
        for unit in self._event.killed[side]:
            same = next((it for it in seen if it.unit == unit.unit), None)
            if same:
                seen.remove(same)
            lost.append(same or unit)
        for event in (entry.event for entry in self._entries):
            if isinstance(event, UnitsChanged) and event.seat == self._seats[side]:
                lost += () if event.saved else event.units  # killed in the hand
        return [unit.name(self._state.box) for unit in lost]

    def _figures_lost(self, side: int) -> list[str]:
        if side != self._winner:
            armies, scouts = self._event.fallen.count(ARMY), self._event.fallen.count(SCOUT)
        else:
            paid = (it for it in self._aftermath if it.rule == OUTCOME.id)
            armies, scouts = sum(isinstance(it.event, Destroyed) for it in paid), 0
        return [party(armies, scouts)] if armies or scouts else []
