"""Orders the lines of a hint. Where the game is plainly at stake, that overrules the search."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.bots.search.strategy import Line

from .words import dangers
from .words.story import Story

_TERM = "the game at stake"
_MARGIN = 1.0  # points
_LIKELY = 0.5
_NOT_YET_WON = 0.99


class Option(NamedTuple):
    """A line, and what its moves come to."""

    line: Line
    story: Story
    named: bool = False  # by the user


def _behind(option: Option, leader: Line) -> Option:
    line = option.line
    terms = {**line.terms, _TERM: min(0.0, leader.value - _MARGIN - line.value)}
    chance = min(line.chance, leader.chance, _NOT_YET_WON)
    return option._replace(line=line._replace(terms=terms, chance=chance))


def _saves(story: Story, threats: Sequence[Threat]) -> int:
    """How many of the likelier ways to lose it makes at most half as likely."""
    fatal = [it for it in threats if it.kind == "game" and it.chance >= _LIKELY]
    return sum(dangers.odds_after(story, it) <= it.chance / 2 for it in fatal)


def ranked(options: Sequence[Option], threats: Sequence[Threat]) -> list[Option]:
    """The best first: the shortest win, or else the best way to stop a rival's.

    Other wins are left out, and so are plans that lose at once, unless they are named.
    """
    playable = [it for it in options if not it.story.loses]
    if winning := [it for it in options if it.story.wins]:
        first = min(winning, key=lambda it: (len(it.story.moves), -it.line.value))
        if first.story.result:
            first = first._replace(line=first.line._replace(chance=1.0))
        others = [it for it in playable if not it.story.wins]
        also = [it for it in winning if it.named and it.story is not first.story]
        level = [it._replace(line=first.line._replace(moves=it.line.moves)) for it in also]
        playable = [first, *level, *(_behind(it, first.line) for it in others)]
    elif most := max([_saves(it.story, threats) for it in playable], default=0):
        saving = [it.line for it in playable if _saves(it.story, threats) == most]
        leader = max(saving, key=lambda line: line.value)
        playable = [
            it if _saves(it.story, threats) == most or it.story.may_win else _behind(it, leader)
            for it in playable
        ]
    found = sorted(playable, key=lambda it: -it.line.value)
    for option in options:
        if option.story.loses and (option.named or not found):
            last = found[-1].line if found else option.line
            found.append(_behind(option, last._replace(chance=0.0)))
    return found
