"""What a plan does about the threats to its seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent

from .story import DECISIVE, LARGE, NOTABLE, SMALL, Phrase, Story

_WEIGHTS = {"game": DECISIVE, "city": LARGE + 1, "siege": LARGE, "wonder": LARGE, "army": NOTABLE}
_LIKELY, _LONG_SHOT = 0.2, 0.05
_CHANGE = 0.15  # in a threat's chance, that is worth telling


def weight(threat: Threat) -> float:
    """By what is at stake, and then by how likely it is."""
    return _WEIGHTS.get(threat.kind, SMALL) + threat.chance - 1


def pressing(threats: Iterable[Threat]) -> list[Threat]:
    """Those that call for a defence: to the game, or likely to take a city or a wonder."""
    return [
        it
        for it in threats
        if not it.faint
        and (it.kind == "game" or (it.kind in ("city", "wonder") and it.chance >= _LIKELY))
    ]


def _is_the_same(one: Threat, other: Threat) -> bool:
    """An attack on a space is the same attack, though what is at stake there may change."""
    put_off = "siege" in (one.kind, other.kind)
    return one.key == other.key or (one.key[1:] == other.key[1:] and not put_off)


def chance_after(story: Story, threat: Threat) -> float:
    """The threat's chance once the moves are made, and any fight among them is won."""
    if _meets(story, threat):
        return 0
    if story.threats is None:
        return threat.chance
    return max([it.chance for it in story.threats if _is_the_same(it, threat)], default=0)


def odds_after(story: Story, threat: Threat) -> float:
    """The chance of a threat that there was before, given that a fight may be lost."""
    won = story.account.fight.chance if story.account.fight else 1
    return won * chance_after(story, threat) + (1 - won) * threat.chance


def lessens(story: Story, threat: Threat) -> bool:
    """Whether the moves end a threat that there was before, or cut its odds by much.

    Against a threat to the game, a long shot counts too.
    """
    left = odds_after(story, threat)
    enough = _LONG_SHOT if threat.kind == "game" else max(_CHANGE, threat.chance / 4)
    return left <= max(threat.chance / 2, threat.chance - enough)


def _meets(story: Story, threat: Threat) -> bool:
    """Whether the figures that threaten are themselves attacked."""
    fight = story.account.fight
    return bool(fight and threat.rival is not None and threat.spaces[:-1] == (fight.space,))


def stopped(story: Story, before: Sequence[Threat]) -> list[Phrase]:
    """The gravest threat that it ends or lessens, and a second if that is grave too."""
    found = []
    for threat in before:
        left = chance_after(story, threat)
        if not left:
            found.append(Phrase("stop", threat.what, weight(threat)))
        elif left <= max(threat.chance / 2, threat.chance - _CHANGE):
            thing = f"the odds of {threat.what} from {percent(threat.chance)} to {percent(left)}"
            found.append(Phrase("cut", thing, weight(threat)))
    found.sort(key=lambda it: -it.weight)
    return found[:1] + [it for it in found[1:2] if it.weight >= LARGE - 0.5]


def left_open(story: Story, others: Sequence[Story], before: Sequence[Threat]) -> list[Threat]:
    """The threats after it that another plan would lessen or avoid, the worst first."""

    def avoids(other: Story, threat: Threat) -> bool:
        if is_new(threat, before):
            if threat.rival is None and _round_after(other) != _round_after(story):
                return False  # the barbarians' next move is not yet in sight of the other plan
            return chance_after(other, threat) <= threat.chance - _CHANGE
        return lessens(other, threat)

    after = before if story.threats is None and not story.result else story.threats or ()
    cut = [it.key[1:] for it in before if chance_after(story, it) <= it.chance - _CHANGE]
    found = [
        threat
        for threat in after
        if not threat.faint
        and threat.key[1:] not in cut
        and chance_after(story, threat)
        and any(avoids(other, threat) for other in others)
    ]
    return sorted(found, key=weight, reverse=True)


def _round_after(story: Story) -> int | None:
    return story.account.after.round if story.account.after else None


def is_new(threat: Threat, before: Sequence[Threat]) -> bool:
    """Whether it was not among those before."""
    return all(it.key != threat.key for it in before)


def risk(threat: Threat, before: Sequence[Threat]) -> Phrase:
    """A threat that is left open, or is new."""
    verb = "allow"
    if is_new(threat, before):  # a raid may be new only because its round has come
        verb = "risk" if threat.rival is None else "invite"
    odds = f" ({percent(threat.chance)})" if threat.chance < 1 else ""
    return Phrase(verb, threat.what + odds, weight(threat), rule=threat.rule)
