"""Picks the lines of a hint so that each is a plan of its own, and puts them into words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.bots.search.strategy import Line
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .plans import Plan, moves_of, plan_of
from .ranking import Option, ranked
from .words import advice, dangers
from .words.blame import has_plain_fault
from .words.story import SLIGHT, Story, alike

PLANS = 5
_FEWEST = 2  # plans, to have something to compare
_HOPELESS, _NO_CHANCE = 0.02, 0.005  # chances to win, with and without a rival's win in sight


class Advice(NamedTuple):
    """The `plans` come the best first. The `defence` is one of them."""

    plans: Sequence[Plan]
    defence: Plan | None = None
    unanswered: Sequence[Threat] = ()  # pressing, and lessened by no plan
    lost: bool = False


def different_plans(
    view: View, lines: Sequence[Line], named: Collection[Action], threats: Sequence[Threat]
) -> Advice:
    """The best defence is always kept, and so are the plans that begin with a `named` move."""
    stories = [Story(view, moves_of(line), brief=True) for line in lines]
    found = ranked(
        [Option(it, told, told.moves[0] in named) for it, told in zip(lines, stories, strict=True)],
        threats,
    )
    pressing = [] if found[0].story.wins else dangers.pressing(threats)
    fatal = [it for it in pressing if it.kind == "game"]
    lost = found[0].line.chance < (_HOPELESS if fatal else _NO_CHANCE)
    if lost:  # all look alike to the search then
        found = [it for it in found if it.named or not _wastes(it.story)] or found
    defence = _defence(found, fatal if lost and fatal else pressing)
    unanswered = [it for it in pressing if not any(dangers.lessens(o.story, it) for o in found)]
    most = 1 if lost and fatal else PLANS

    def is_kept(option: Option) -> bool:
        return option.named or option is defence

    options: list[Option] = []
    for option in found:
        rivals = [*options, *(other for other in found if other.named)]
        again = any(alike(option.story, other.story) for other in rivals)
        wasteful = len(options) >= _FEWEST and (
            has_plain_fault(option.story, options[0].story) or _is_aimless(option.story, threats)
        )
        if is_kept(option) or not (again or wasteful):
            options.append(option)
    while True:
        room = max(1, most - 1) if any(it is defence for it in options[most:]) else most
        shown = [it for n, it in enumerate(options) if n < room or is_kept(it)]
        words = [_words([it.story for it in shown], n, threats) for n in range(len(shown))]
        echoes = [it for n, it in enumerate(shown) if not is_kept(it) and _is_needless(words, n)]
        if not echoes:
            break
        options = [option for option in options if option is not echoes[-1]]
    plans = []
    for number, (option, (title, text)) in enumerate(zip(shown, words, strict=True)):
        if same := [n for n in range(number) if title == words[n][0] or text == words[n][1]]:
            title, text = advice.echo(option.story, shown[same[-1]].story)
        plans.append(plan_of(option.line, [it.line for it in shown], option.story, title, text))
    defending = (plan for plan, it in zip(plans, shown, strict=True) if it is defence)
    return Advice(plans, next(defending, None), unanswered, lost)


def _wastes(story: Story) -> bool:
    return any(cost.verb == "waste" for cost in story.account.costs)


def _is_aimless(story: Story, threats: Sequence[Threat]) -> bool:
    """Whether all that could be said of it is that it leads nowhere."""
    account = story.account
    if account.gains or account.aside or account.fight or dangers.stopped(story, threats):
        return False
    return any(0 < cost.weight < SLIGHT for cost in account.costs)


def _defence(options: Sequence[Option], threats: Sequence[Threat]) -> Option | None:
    """Against the worst threat that has an answer, the best of those that do about the most."""
    for threat in threats:
        if answers := [it for it in options if dangers.lessens(it.story, threat)]:
            return min(answers, key=lambda it: round(dangers.odds_after(it.story, threat), 1))
    return None


def _words(stories: Sequence[Story], number: int, threats: Sequence[Threat]) -> tuple[str, str]:
    return advice.words(stories[number], stories[:number], stories[number + 1 :], threats)


def _is_needless(words: Sequence[tuple[str, str]], number: int) -> bool:
    """Whether a better plan has the same title or the same reasons."""
    (title, text), (titles, texts) = words[number], zip(*words, strict=True)
    return title in titles[:number] or (text in texts[:number] and len(words) > _FEWEST)
