"""Picks the lines of a hint so that each is a plan of its own, and puts them into words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.bots.search.strategy import Line
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .plans import Plan, moves_of, plan_of
from .words import advice
from .words.blame import has_plain_fault
from .words.story import Story, alike

PLANS = 5
_FEWEST = 2  # plans, to have something to compare


class _Option(NamedTuple):
    line: Line
    story: Story
    named: bool  # by the user


def different_plans(
    view: View, lines: Sequence[Line], named: Collection[Action], threats: Sequence[Threat]
) -> list[Plan]:
    """The best first. Those that begin with a `named` move are all kept."""
    ranked = sorted(lines, key=lambda line: -line.value)
    found = [
        _Option(it, Story(view, moves_of(it), brief=True), moves_of(it)[0] in named)
        for it in ranked
    ]
    options: list[_Option] = []
    for option in found:
        rivals = [*options, *(other for other in found if other.named)]
        again = any(alike(option.story, other.story) for other in rivals)
        wasteful = len(options) >= _FEWEST and has_plain_fault(option.story, options[0].story)
        if option.named or not (again or wasteful):
            options.append(option)
    while True:
        shown = [it for n, it in enumerate(options) if n < PLANS or it.named]
        words = [_words([it.story for it in shown], n, threats) for n in range(len(shown))]
        echoes = [it for n, it in enumerate(shown) if not it.named and _is_needless(words, n)]
        if not echoes:
            break
        options = [option for option in options if option is not echoes[-1]]
    plans = []
    for number, (option, (title, text)) in enumerate(zip(shown, words, strict=True)):
        if same := [n for n in range(number) if title == words[n][0] or text == words[n][1]]:
            title, text = advice.echo(option.story, shown[same[-1]].story)
        plans.append(plan_of(option.line, [it.line for it in shown], option.story, title, text))
    return plans


def _words(stories: Sequence[Story], number: int, threats: Sequence[Threat]) -> tuple[str, str]:
    return advice.words(stories[number], stories[:number], stories[number + 1 :], threats)


def _is_needless(words: Sequence[tuple[str, str]], number: int) -> bool:
    """Whether a better plan has the same title or the same reasons."""
    (title, text), (titles, texts) = words[number], zip(*words, strict=True)
    return title in titles[:number] or (text in texts[:number] and len(words) > _FEWEST)
