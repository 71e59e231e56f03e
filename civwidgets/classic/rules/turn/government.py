"""Changing governments."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.components import ANARCHY, DESPOTISM
from civwidgets.classic.model.events import Adopted, remark
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import threaten
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, step

CHANGING = Rule(
    "government.change",
    "Changing governments",
    "At the Start of Turn you may change straight to a government that you unlocked since the last "
    "one, or during this one. Any other change goes through Anarchy: change to that now, and from "
    "the next turn on you may leave it for any government that you know. A player who is "
    "immune to anarchy changes straight to any, once a turn, and no event can force it on them.",
)

_CHANGED = "government"
_LOCKED = CHANGING.refuse("You have not unlocked that government.")
_CURRENT = CHANGING.refuse("That is already your government.")
_STUCK = CHANGING.refuse("Anarchy began this turn, and lasts until the next.")
_TOO_LATE = CHANGING.refuse("You did not just unlock it, so you must go through Anarchy first.")
_ONCE = CHANGING.refuse("You have already changed your government this turn.")
_IMMUNE = CHANGING.refuse("You are immune to anarchy, so change straight to a government.")
_NO_OTHER = CHANGING.refuse("You know no other government to go on to.")


def known_governments(player: Player) -> tuple[str, ...]:
    """Those that the player has unlocked, by their words."""
    if player.powers[hooks.ALL_GOVERNMENTS]:
        return tuple(word for word in player.box.governments if word != ANARCHY)
    return _unlocked_by(player.box, player.techs)


@lru_cache(maxsize=1024)
def _unlocked_by(box: Box, techs: tuple[str, ...]) -> tuple[str, ...]:
    return DESPOTISM, *filter(None, [box.techs[tech].government for tech in techs])


def government_choice(player: Player) -> Choice:
    """Each government, with the reason why the player cannot change to it now."""
    known, immune = known_governments(player), bool(player.powers[hooks.NO_ANARCHY])
    now, new, changed = player.government, player.new_governments, _CHANGED in player.used
    return _choice(player.box, known, now, new, changed, immune)


@lru_cache(maxsize=512)
def _choice(box: Box, known: Words, now: str, new: Words, changed: bool, immune: bool) -> Choice:
    options: dict[str, Refusal | None] = dict.fromkeys(box.governments, _LOCKED)
    for word in known:
        if now == ANARCHY:
            options[word] = _STUCK if changed else None
        elif immune and word not in new:
            options[word] = _ONCE if changed else None
        else:
            options[word] = None if word in new else _TOO_LATE
    options[ANARCHY] = _ONCE if changed else None if known[1:] else _NO_OTHER
    if immune:
        options[ANARCHY] = _IMMUNE
    options[now] = _CURRENT
    return Choice(("govern",), options)


def govern(state: State, seat: Seat, word: str, forced: bool = False) -> None:
    """Change the seat's government, with no check that it may."""
    player = state.players[seat]
    new, old = state.box.governments[word].id, state.box.governments[player.government].id

    player.new_governments = tuple(other for other in player.new_governments if other != word)
    player.use_up(_CHANGED)
    change(state, seat, government=word)
    says, victims = "{who} changes to {new:title}.", (seat,) if forced else ()
    state.tell(Adopted(seat, CHANGING, says, new, old, victims=victims))


def overthrow(state: State, seat: Seat, lapsed: bool = False) -> None:
    """Force Anarchy on the seat. With `lapsed`, it cannot keep its government even if immune."""
    threaten(state, seat, "anarchy", Overthrow(seat, lapsed))


@step("classic.overthrow")
class Overthrow(Auto[State]):
    seat: Seat
    lapsed: bool

    def run(self, state: State) -> None:
        if not state.players[self.seat].powers[hooks.NO_ANARCHY]:
            govern(state, self.seat, ANARCHY, forced=True)
        elif self.lapsed:
            govern(state, self.seat, DESPOTISM, forced=True)
        else:
            remark(state, self.seat, "is immune to anarchy, and keeps its government", CHANGING)


@step("classic.adopt")
class Adopt(Decision[State]):
    """For a government unlocked in the Start of Turn phase, after the seat's own part of it."""

    government: str
    rule = CHANGING

    def prompt(self, state: State) -> str:
        present = state.title(state.players[self.seat].government)
        return f"change to {state.title(self.government)}, or keep {present}"

    def offers(self, state: State) -> Sequence[Offer]:
        why = government_choice(state.players[self.seat]).options[self.government]
        return Choice(("govern",), {self.government: why}), STOP

    def apply(self, state: State, action: Action) -> None:
        govern(state, self.seat, self.government)

    def label(self, state: State, action: Action) -> str:
        return "Keep my government" if action == DONE else f"Change to {action.words[1].title()}"
