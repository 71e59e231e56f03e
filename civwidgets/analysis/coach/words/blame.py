"""What a seat did, and what was wrong with it. All is in the past tense, and said to the seat."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat

from . import dangers
from .advice import odds, telling, unlike
from .grammar import clauses, past
from .story import LARGE, NOTABLE, SLIGHT, Phrase, Story

_LONG_ODDS, _HOPELESS = 0.45, 0.2
_FIGURE = re.compile(r"\b\d+\b")
_AMOUNTS = ("add", "earn", "gain")  # verbs after which a greater figure is better
_DEEDS = 3  # the most that are told


class Blame(NamedTuple):
    """A short `title`, what was `done`, what was `wrong` with it, and the id of a rule."""

    title: str
    done: str
    chiefly: str  # the one deed that is most to blame
    wrong: str
    rule: str
    explained: bool = True  # whether a reason could be given


def recap(played: Story) -> Blame:
    """Of moves with which nothing was wrong."""
    deeds = telling(played.account.deeds, [], _DEEDS)
    main = max(deeds, key=lambda it: it.weight)
    return Blame(main.name, clauses(deeds, past), clauses([main], past), "", main.rule)


def _own_costs(played: Story, better: Story) -> list[Phrase]:
    """Of a kind that the better moves do not have, the weightiest first."""
    shared = {(it.verb, it.rule) for it in better.account.costs}
    return [it for it in unlike(played.account.costs, []) if (it.verb, it.rule) not in shared]


def has_plain_fault(played: Story, better: Story) -> bool:
    """Whether any player would see what is wrong: a wasted action, or a hopeless attack."""
    fight = played.account.fight
    if played.loses and not better.loses:
        return True
    if fight and fight.chance < _HOPELESS and fight != better.account.fight:
        return True
    return any(cost.weight >= LARGE for cost in _own_costs(played, better))


def is_decisive(played: Story, better: Story, before: Sequence[Threat]) -> bool:
    """Whether the moves pass up a win, or allow a rival's that the better ones would hinder."""
    if (better.may_win and not played.may_win) or (played.loses and not better.loses):
        return True
    return any(it.kind == "game" for it in dangers.left_open(played, [better], before))


def _as_a_deed(gain: Phrase) -> Phrase:
    """A plan "gives you" a card, but a player has the chance to "get" it."""
    if gain.verb in ("give", "get") and gain.thing.startswith("you "):
        return Phrase("get", gain.thing.removeprefix("you "))
    return gain


def _matches(own: Phrase, gain: Phrase) -> bool:
    """Whether the seat's own gain is of the same sort, and no less."""
    if own.verb != gain.verb:
        return False
    sorts = [_FIGURE.sub("", it.thing).rstrip("s") for it in (own, gain)]
    if own.verb != "bring" and sorts[0] != sorts[1]:  # progress is of one sort, whatever its goal
        return False
    figures = [[*map(int, _FIGURE.findall(it.thing))] for it in (own, gain)]
    return figures[0] >= figures[1] if own.verb in _AMOUNTS else own.weight >= gain.weight


def _missed(played: Story, better: Story) -> list[Phrase]:
    """What only the better moves gain, the weightiest first."""
    own = played.account.gains
    gains = [it for it in unlike(better.account.gains, own) if it.weight > SLIGHT]
    return [gain for gain in gains if not any(_matches(it, gain) for it in own)]


def blame(
    played: Story, better: Story, before: Sequence[Threat], came_true: Callable[[Threat], bool]
) -> Blame:
    """The gravest fault that the better moves do not share, and the gain that was missed."""
    own, other = played.account, better.account
    apart = [it for it in own.deeds if unlike([it], other.deeds)]
    deeds = telling(apart or own.deeds, [other.deeds], _DEEDS)
    main = (unlike(own.deeds, other.deeds) or unlike(own.deeds, []))[0]
    instead = (unlike(other.deeds, own.deeds) or unlike(other.deeds, []))[0]
    title, rule, wrong = main.name, instead.rule, []
    costs = [it for it in _own_costs(played, better) if it.name or it.weight >= NOTABLE]
    advice = f"to {clauses([instead])}"
    if apart and not unlike(other.deeds, own.deeds):
        advice = f"not to {clauses([main])}"
    done, chiefly = clauses(deeds, past), f"{clauses([main], past)}, when it was better {advice}"
    if played.loses and not better.loses:
        return Blame(title, done, chiefly, "That lost the game at once.", main.rule)
    if own.fight and own.fight.chance < _LONG_ODDS and own.fight != other.fight:
        chance = f"only {odds(own.fight)}" if own.fight.chance else "no chance"
        wrong.append(f"The attack had {chance}.")
        rule = own.fight.rule
    elif costs:
        wrong.append(f"That {clauses(costs[:1], past)}.")
        title, rule = costs[0].name or title, costs[0].rule or rule
    gains = _missed(played, better)
    missed = [it for it in gains if it.weight >= NOTABLE]
    threats = dangers.left_open(played, [better], before)
    if own.fight:  # what a win would have brought on may never have arisen
        threats = [it for it in threats if it.kind == "game" or not dangers.is_new(it, before)]
    that = "It also" if wrong else "That"
    if threats and (not missed or dangers.weight(threats[0]) >= NOTABLE):
        risk = clauses([dangers.risk(threats[0], before)], past)
        outcome = ", and it came about" if came_true(threats[0]) else ""
        wrong.append(f"{that} {risk}{outcome}.")
        wrong.append(f"It was better {advice}.")
        rule = threats[0].rule
    elif missed:
        chance = odds(other.fight) if other.fight and other.fight.chance < 1 else "the chance"
        wrong.append(f"{that} passed up {chance} to {clauses(map(_as_a_deed, missed[:2]))}.")
    elif not wrong or (costs and not costs[0].weight):
        if gains:
            wrong.append(f"It was better {advice}, and so {clauses(map(_as_a_deed, gains[:2]))}.")
        else:
            explained = bool(wrong)
            wrong.append(f"It was better {advice}, by the search, but no plain reason shows.")
            return Blame(title, done, chiefly, " ".join(wrong), rule, explained)
    return Blame(title, done, chiefly, " ".join(wrong), rule)
