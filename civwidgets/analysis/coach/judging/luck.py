"""What the dice and draws of a fight or a raid were worth, against what they might have been."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import NamedTuple

from civwidgets.analysis.coach.words.grammar import a_chance, about
from civwidgets.analysis.coach.words.story import Fight, narrator
from civwidgets.analysis.odds.attack import targets
from civwidgets.bots.search.strategy import searcher
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Event, Fought, Removed, Rolled
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.text.names import join

from .course import Course
from .settling import expected, fight_after
from .verdicts import Stroke, when

_MATTERS = 0.04  # in the chance to win
_UPSET = 1 / 3  # a result that was less likely than this is told for a quarter of that
_EXPECTED = 0.5  # a result that was likelier than this is no stroke of luck


class Gamble(NamedTuple):
    """The move at `ply` led to dice or draws, and all was settled by `end`."""

    ply: int
    end: int
    events: tuple[Event, ...]
    again: tuple[int, ...] = ()  # the plies of further attacks on the same space

    @property
    def fought(self) -> Fought | None:
        """Its last fight, if it had one."""
        return next((it for it in reversed(self.events) if isinstance(it, Fought)), None)

    def concerns(self, seat: Seat) -> bool:
        """The two sides of a fight, and everyone when the barbarians move."""
        fought = self.fought
        return fought is None or seat in (fought.attacker, fought.defender)


def gambles(course: Course) -> list[Gamble]:
    """In the order of play. A turn's attacks on one space are one gamble, until one succeeds."""
    found: list[Gamble] = []
    for gamble in _throws(course):
        if found and _is_another_try(course, found[-1], gamble):
            first = found.pop()
            events, again = first.events + gamble.events, (*first.again, gamble.ply)
            gamble = Gamble(first.ply, gamble.end, events, again)
        found.append(gamble)
    return found


def _is_another_try(course: Course, first: Gamble, second: Gamble) -> bool:
    one, other = first.fought, second.fought
    if not (one and other) or one.attacker_won:
        return False
    edited = any(it.seat is None for it in course.path[first.end + 1 : second.ply + 1])
    same_round = course.states[first.ply].round == course.states[second.ply].round
    return same_round and not edited and (one.attacker, one.space) == (other.attacker, other.space)


def _throws(course: Course) -> Iterator[Gamble]:
    """One that is still open, or has an edit in it, is left out."""
    unsettled, start = narrator(course.name).is_unsettled, 0
    for end in range(1, len(course.path)):
        if unsettled(course.states[end]):
            continue
        made = course.path[start + 1 : end + 1]
        if course.states[start].round and all(it.seat is not None for it in made):
            events = tuple(entry.event for it in made for entry in it.news if entry.event)
            diced = any(isinstance(it, Fought | Rolled) for it in events)
            if diced and not unsettled(course.states[start]):
                yield Gamble(start, end, events)
        start = end


def stroke(course: Course, gamble: Gamble, seat: Seat, own_fault: float) -> Stroke | None:
    """None unless it mattered. `own_fault` is what the seat's choices in the midst of it lost."""
    plies = (gamble.ply, *gamble.again)
    tries = [(course.view(ply, seat), Action(course.path[ply + 1].move)) for ply in plies]
    if any(move not in view.engine.dealt(Random(0)).legal for view, move in tries):
        return None  # a rival played a card that was unseen
    (view, move), fought = tries[0], gamble.fought
    fight = _together([_as_on_the_map(*each) for each in tries])
    if fought and (fight is None or _chance_of_result(fight, fought) > _EXPECTED):
        return None
    wins, after = searcher(course.name).WINS, course.view(gamble.end, seat).engine.node.state
    swing = wins.chances(after)[seat] + own_fault - expected(course, view, move)
    words = (
        _of_a_fight(fight, fought, seat, len(tries))
        if fight and fought
        else _of_a_raid(gamble, seat, swing)
    )
    upset = fight and fought and _chance_of_result(fight, fought) < _UPSET
    if abs(swing) < (_MATTERS / 4 if upset else _MATTERS) or words.good != (swing > 0):
        return None
    before = course.states[gamble.ply]
    return Stroke(
        seat=seat,
        round=before.round,
        ply=gamble.ply,
        end=gamble.end,
        title=f"{'good' if words.good else 'bad'} luck: {words.title}",
        text=about(before.name(seat), words.text),
        _to_seat=words.text,
        _when=when(course.rules.round_word, before.round, before.name(seat)),
        swing=swing,
        spaces=words.spaces,
    )


def _as_on_the_map(view: View, move: Action) -> Fight | None:
    """With the odds that the table shows, as the coach's quick estimate counts no battle cards."""
    fight = fight_after(view, move)
    if fight is None or fight.exact:
        return fight
    shown = targets(view, among={move}).get(fight.space)
    return Fight.estimated(fight.space, shown[1].win, fight.rule) if shown else None


def _together(fights: Sequence[Fight | None]) -> Fight | None:
    """With the chance that any of them is won."""
    known = [it for it in fights if it]
    if len(known) < len(fights):
        return None
    return known[0]._replace(chance=1 - prod(1 - it.chance for it in known))


def _chance_of_result(fight: Fight, fought: Fought) -> float:
    return fight.chance if fought.attacker_won else 1 - fight.chance


class _Words(NamedTuple):
    good: bool
    title: str
    text: str
    spaces: tuple[str, ...]


def _of_a_fight(fight: Fight, fought: Fought, seat: Seat, tries: int) -> _Words:
    attacking = fought.attacker == seat
    won = fought.attacker_won == attacking
    chance = a_chance(fight.chance if attacking else 1 - fight.chance)
    verb, deed = "won" if won else "lost", "attacked" if attacking else "defended"
    own, other = (fought.attack, fought.defence) if attacking else (fought.defence, fought.attack)
    over = f" over {tries} attacks" if tries > 1 else ""
    text = (
        f"You {deed} {fought.space} with {'' if fight.exact else 'about '}{chance} chance{over}, "
        f"and {verb}, {int(own)} to {int(other)}."
    )
    return _Words(won, f"{verb} {chance} fight", text, (fought.space,))


def _of_a_raid(gamble: Gamble, seat: Seat, swing: float) -> _Words:
    losses = [it for it in gamble.events if isinstance(it, Removed) and it.hurts]
    own = [it for it in losses if seat in it.hurts]
    struck = own if swing < 0 else [it for it in losses if it not in own]
    things, spaces = join(f"{it.piece} on {it.space}" for it in struck), [it.space for it in struck]
    if swing < 0:
        text = f"destroyed your {things}" if struck else "did more harm to you than to others"
    else:
        text = f"destroyed a rival's {things}" if struck else "spared you"
    return _Words(swing > 0, "the barbarians' roll", f"The barbarians {text}.", tuple(spaces))
