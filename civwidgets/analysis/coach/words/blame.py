"""What a seat did, and what was wrong with it. All is in the past tense, and said to the seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat

from . import dangers
from .advice import odds, telling, unlike
from .grammar import clauses, past
from .story import DECISIVE, LARGE, NOTABLE, Phrase, Story

_LONG_ODDS, _HOPELESS = 0.45, 0.2
_DEEDS = 3  # the most that are told


class Blame(NamedTuple):
    """A short `title`, what was `done`, what was `wrong` with it, and the id of a rule."""

    title: str
    done: str
    chiefly: str  # the one deed that is most to blame
    wrong: str
    rule: str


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
    if fight and fight.chance < _HOPELESS and fight != better.account.fight:
        return True
    return any(cost.weight >= LARGE for cost in _own_costs(played, better))


def is_decisive(played: Story, better: Story, before: Sequence[Threat]) -> bool:
    """Whether the moves pass up a win, or allow a rival's that the better ones would hinder."""
    wins = [any(gain.weight >= DECISIVE for gain in it.account.gains) for it in (played, better)]
    if wins == [False, True]:
        return True
    return any(it.kind == "game" for it in dangers.left_open(played, [better], before))


def _as_a_deed(gain: Phrase) -> Phrase:
    """A plan "gives you" a card, but a player has the chance to "get" it."""
    if gain.verb in ("give", "get") and gain.thing.startswith("you "):
        return Phrase("get", gain.thing.removeprefix("you "))
    return gain


def blame(
    played: Story, better: Story, before: Sequence[Threat], came_true: Callable[[Threat], bool]
) -> Blame:
    """The gravest fault that the better moves do not share, and the gain that was missed."""
    own, other = played.account, better.account
    deeds = telling(own.deeds, [other.deeds], _DEEDS)
    main = (unlike(own.deeds, other.deeds) or unlike(own.deeds, []))[0]
    instead = (unlike(other.deeds, own.deeds) or unlike(other.deeds, []))[0]
    title, rule, wrong = main.name, instead.rule, []
    costs = [it for it in _own_costs(played, better) if it.name or it.weight >= NOTABLE]
    if own.fight and own.fight.chance < _LONG_ODDS and own.fight != other.fight:
        chance = f"only {odds(own.fight)}" if own.fight.chance else "no chance"
        wrong.append(f"The attack had {chance}.")
        rule = own.fight.rule
    elif costs:
        wrong.append(f"That {clauses(costs[:1], past)}.")
        title, rule = costs[0].name or title, costs[0].rule or rule
    missed = [it for it in unlike(other.gains, own.gains) if it.weight >= NOTABLE]
    threats = dangers.left_open(played, [better], before)
    if own.fight:  # what a win would have brought on may never have arisen
        threats = [it for it in threats if not dangers.is_new(it, before)]
    that = "It also" if wrong else "That"
    if threats and (not missed or dangers.weight(threats[0]) >= NOTABLE):
        risk = clauses([dangers.risk(threats[0], before)], past)
        outcome = ", and it came about" if came_true(threats[0]) else ""
        wrong.append(f"{that} {risk}{outcome}.")
        rule = threats[0].rule
    elif missed:
        chance = odds(other.fight) if other.fight and other.fight.chance < 1 else "the chance"
        wrong.append(f"{that} passed up {chance} to {clauses(map(_as_a_deed, missed[:2]))}.")
    elif not wrong or (costs and not costs[0].weight):
        wrong.append(f"It was better to {clauses([instead])}.")
    return Blame(title, clauses(deeds, past), clauses([main], past), " ".join(wrong), rule)
