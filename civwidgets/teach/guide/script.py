"""A guided game as data: where it begins, and all that its guide says."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from civwidgets.core.game import Game, game_from
from civwidgets.core.saves.codec import converter
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.teach.lessons.start import set_up

LEARNER = 0  # the seat
RIVAL = "search level 1"
LONG = 12  # rounds, after which the learner has seen enough and may stop


@dataclass(frozen=True)
class Note:
    """It is due at a choice for which all that it has of `asked`, `can` and `when` hold.

    With none of those, or with an `event` as well, it is due just after the log has cited one of
    its `rules` in a line about the learner.
    """

    title: str
    say: str
    rules: tuple[str, ...]
    asked: tuple[str, ...] = ()  # the ids of decisions, one of which the learner is to make
    can: str = ""  # the first words of a legal move
    when: str = ""  # one of the game's `MOMENTS`
    event: str = ""  # the kind of event that the line of the log must have
    by: Literal["anyone", "you", "rival"] = "anyone"  # whose line it must be
    explains: tuple[str, ...] = ()  # the names of terms, which then need no line of their own


@dataclass(frozen=True)
class Term:
    """A word of the game, which gets a line when it is first met.

    That is when the note or the aim has one of its `words`, or anybody's line of the log cites one
    of its `rules`, or `when` holds. A choice brings a few at most, so as to leave room for the
    news: first those that the guide has just used, and then the earliest in the script.
    """

    name: str
    means: str
    words: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    when: str = ""  # one of the game's `MOMENTS`


@dataclass(frozen=True)
class Start:
    """As in a lesson."""

    options: dict[str, Any]
    setup: tuple[list[Any], ...]


@dataclass(frozen=True)
class Script:
    start: Start
    aims: dict[str, str]  # by id. The game's `aim` chooses one, and fills it in.
    notes: tuple[Note, ...]  # of several that are due, the first is told and the others wait
    unsaid: tuple[str, ...]  # the rules that need no note
    terms: tuple[Term, ...] = ()
    race: str = ""  # the way to win that the aims lead to, in a game that has several


@cache
def script(name: str) -> Script:
    """That of "dawn" or "classic"."""
    text = (files(__package__) / "content" / f"{name}.toml").read_text("utf-8")
    return converter.structure(tomllib.loads(text), Script)


def new_game(name: str) -> Game:
    """The guided game, with the learner to make its first move."""
    start = script(name).start
    lesson = Lesson(
        id=f"{name}/guided", title="", goal=(), options=start.options, setup=start.setup
    )
    return game_from(set_up(lesson))
