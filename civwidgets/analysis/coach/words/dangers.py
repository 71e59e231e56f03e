"""What a plan does about the threats to its seat."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent

from .story import DECISIVE, LARGE, NOTABLE, SMALL, Phrase, Story

_WEIGHTS = {"game": DECISIVE, "city": LARGE + 1, "siege": LARGE, "wonder": LARGE, "army": NOTABLE}
_CHANGE = 0.15  # in a threat's chance, that is worth telling


def weight(threat: Threat) -> float:
    """By what is at stake, and then by how likely it is."""
    return _WEIGHTS.get(threat.kind, SMALL) + threat.chance - 1


def chance_after(story: Story, threat: Threat) -> float:
    """The threat's chance once the moves are made, and any fight among them is won.

    Little is gained if the rival can strike as well elsewhere, so its like count too.
    """
    if _meets(story, threat):
        return 0
    if story.threats is None:
        return threat.chance
    left = [
        other.chance
        for other in story.threats
        if other.key == threat.key or (threat.rival is not None and other.key[:2] == threat.key[:2])
    ]
    return max(left, default=0)


def _meets(story: Story, threat: Threat) -> bool:
    """Whether the figures that threaten are themselves attacked."""
    fight = story.account.fight
    return bool(fight and threat.rival is not None and threat.spaces[:-1] == (fight.space,))


def stopped(story: Story, before: Sequence[Threat]) -> list[Phrase]:
    """The gravest threat that it ends or lessens, if there is one."""
    found = []
    for threat in before:
        left = chance_after(story, threat)
        if not left:
            found.append(Phrase("stop", threat.what, weight(threat)))
        elif left <= threat.chance - _CHANGE:
            own = next((it.chance for it in story.threats or () if it.key == threat.key), 0)
            thing = f"the odds of {threat.what} from {percent(threat.chance)} to {percent(own)}"
            phrase = Phrase("cut", thing) if own else Phrase("stop", threat.what)
            found.append(phrase._replace(weight=weight(threat)))
    return sorted(found, key=lambda it: -it.weight)[:1]


def left_open(story: Story, others: Sequence[Story], before: Sequence[Threat]) -> list[Threat]:
    """The threats after it that another plan would lessen or avoid, the worst first."""

    def avoids(other: Story, threat: Threat) -> bool:
        known = other.threats is not None or is_new(threat, before)
        return known and chance_after(other, threat) <= threat.chance - _CHANGE

    found = [
        threat
        for threat in story.threats or ()
        if chance_after(story, threat) and any(avoids(other, threat) for other in others)
    ]
    return sorted(found, key=weight, reverse=True)


def is_new(threat: Threat, before: Sequence[Threat]) -> bool:
    """Whether it was not among those before."""
    return all(it.key != threat.key for it in before)


def risk(threat: Threat, before: Sequence[Threat]) -> Phrase:
    """A threat that is left open, or is new."""
    verb = "invite" if is_new(threat, before) else "allow"
    odds = f" ({percent(threat.chance)})" if threat.chance < 1 else ""
    return Phrase(verb, threat.what + odds, weight(threat), rule=threat.rule)
