"""A plan's title and its reasons, which dwell on how it differs from the other plans."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core.text.names import capitalized, join

from . import dangers
from .grammar import a_chance, clauses, present
from .story import DECISIVE, LARGE, NOTABLE, SLIGHT, SMALL, Account, Fight, Phrase, Story, alike

_GAINS, _COSTS = 3, 2  # the most that are told
_TITLE = 64  # letters, within which a title may name a third deed


def _same(one: Phrase, other: Phrase) -> bool:
    return one[:2] == other[:2]


def unlike(phrases: Sequence[Phrase], others: Sequence[Phrase]) -> list[Phrase]:
    """Those that are not among the others, the weightiest first."""
    found = [it for it in phrases if not any(_same(it, other) for other in others)]
    return sorted(found, key=lambda it: -it.weight)


def telling(
    phrases: Sequence[Phrase], rivals: Sequence[Sequence[Phrase]], most: int
) -> list[Phrase]:
    """The weightiest, with the one that best sets them apart from the rival lists, in order."""
    ranked = sorted(dict.fromkeys(phrases), key=lambda it: -it.weight)
    if not ranked:
        return []
    rarest = min(ranked, key=lambda it: sum(not unlike([it], others) for others in rivals))
    worth_telling = [it for it in ranked if it.weight > SLIGHT] or ranked
    chosen = list(dict.fromkeys([worth_telling[0], rarest, *worth_telling]))[:most]
    return [it for it in dict.fromkeys(phrases) if it in chosen]


def words(
    story: Story, better: Sequence[Story], worse: Sequence[Story], before: Sequence[Threat]
) -> tuple[str, str]:
    """Its title and its text, beside the other plans. `before` are the threats that there are."""
    title = _title(story, [*better, *worse])
    if any(dangers.lessens(story, it) for it in dangers.pressing(before)):
        title = capitalized(clauses(story.account.deeds))  # any of them may be the defence
    return title, _reasons(story, better, worse, before)


def _title(story: Story, others: Sequence[Story]) -> str:
    rivals = [other.account.deeds for other in others]
    first, *rest = story.account.deeds
    if len(others) > 1:  # a minor deed that every plan goes on to says nothing of this one
        rest = [it for it in rest if it.weight > NOTABLE or any(unlike([it], r) for r in rivals)]
    long, short = (clauses(telling([first, *rest], rivals, most)) for most in (3, 2))
    return capitalized(long if len(long) <= _TITLE else short)


def odds(fight: Fight) -> str:
    """Such as "an 83% chance"."""
    return f"{'' if fight.exact else 'about '}{a_chance(fight.chance)} chance"


def _reasons(
    story: Story, better: Sequence[Story], worse: Sequence[Story], before: Sequence[Threat]
) -> str:
    """What it stops and gains, and then what it risks and costs."""
    if story.loses and story.result:
        winners = join(map(story.account.after.name, story.result.winners))
        how = [it for it in story.account.costs if it.weight >= DECISIVE]
        return f"It loses at once, as it {clauses(how, present) or f'gives the game to {winners}'}."
    others = [*better, *worse]
    account, fight = story.account, story.account.fight
    if story.wins:  # nothing else matters then
        account = Account(account.deeds, [it for it in account.gains if it.weight >= DECISIVE])
        before, others = (), []
    gains = sorted([*dangers.stopped(story, before), *account.gains], key=lambda it: -it.weight)
    gains = telling(gains, [other.account.gains for other in others], _GAINS)
    risks = [dangers.risk(it, before) for it in dangers.left_open(story, others, before)]
    costs = [it for it in (*risks[:1], *account.costs) if it.weight >= SLIGHT]
    if better and not (gains or costs):
        costs = [it for it in account.costs if it.weight]
    costs = sorted(costs, key=lambda it: -it.weight)[:_COSTS]
    good, bad = clauses(gains, present), clauses(costs, present)
    if fight and not fight.chance:
        return "No roll of the dice can win this attack."
    if fight and fight.chance == 1:
        said = [f"The attack cannot fail, and it {good}." if gains else "The attack cannot fail."]
    elif fight:
        said = [f"The attack has {odds(fight)}{f', and a win {good}' if gains else ''}."]
    else:
        said = [f"It {good}."] if gains else []
    if account.aside and (not costs or costs[0].weight < LARGE):
        said.append(account.aside)
    if costs and (len(said) < 2 or costs[0].weight > SMALL):
        said.append(f"But it {bad}." if said else f"It {bad}.")
    said = said or ["It gains nothing at once."]
    plain = better or story.may_win or dangers.stopped(story, before)
    if not plain and any(_worth(it) > _worth(story) + NOTABLE for it in worse):
        said.append("Other plans gain more now, but this one looks better a few turns on.")
    return " ".join(said)


def _worth(story: Story) -> float:
    """Of the greater gains that can be told, by their odds."""
    gains, fight = story.account.gains, story.account.fight
    told = sorted(gain.weight for gain in gains if gain.weight > SMALL)[-_GAINS:]
    return sum(told) * (fight.chance if fight else 1)


def echo(story: Story, better: Story) -> tuple[str, str]:
    """A title and a text for a plan that would read like a better one."""
    title = capitalized(clauses(story.account.deeds))
    if alike(story, better):
        return title, f"It is the plan above in another order, beginning with “{story.first}”."
    return title, f"It comes to much the same as the plan to {clauses(better.account.deeds)}."
