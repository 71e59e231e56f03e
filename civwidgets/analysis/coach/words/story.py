"""What some moves come to, as phrases from which sentences are made."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core import registry
from civwidgets.core.engine.actions import Action
from civwidgets.core.game import View

from .replay import Replay, replay

SLIGHT, SMALL, NOTABLE, LARGE, DECISIVE = 1, 2, 4, 6, 10  # weights


class Phrase(NamedTuple):
    """A verb in its plain form and what follows it, said to the seat: "raise", "your trade".

    The `name` and the `rule` are for when it turns out to be a mistake. A cost with no weight is
    told only then.
    """

    verb: str
    thing: str
    weight: float = SMALL
    name: str = ""  # such as "the attack on k8"
    rule: str = ""  # an id
    spaces: tuple[str, ...] = ()
    arrow: tuple[str, str] | None = None


class Fight(NamedTuple):
    """An attack that is about to be decided, and the attacker's chance."""

    space: str
    chance: float
    exact: bool
    rule: str


class Account(NamedTuple):
    """What the seat does, gains and gives up. With a `fight`, the gains are those of a win."""

    deeds: Sequence[Phrase]
    gains: Sequence[Phrase] = ()
    costs: Sequence[Phrase] = ()
    fight: Fight | None = None
    aside: str = ""  # a sentence, such as what a new card does
    after: Any = None  # the state to look for threats in, unless it rests on something unseen


class Narrator(Protocol):
    """What the coach needs to know of one game."""

    def account(self, replay: Replay[Any]) -> Account:
        """It tells nothing that the seat could not know beforehand."""

    def fight_in(self, state: Any) -> Fight | None:
        """The attack that waits for its dice or draws in this state, if there is one."""

    def is_unsettled(self, state: Any) -> bool:
        """Whether a fight or a raid is still being played out."""


def narrator(game: str) -> Narrator:
    """A game's narrator."""
    return registry.parts(game).narrator


class Story(NamedTuple):
    """An account of some `moves`, and the threats that there are afterwards, if that is known."""

    moves: tuple[Action, ...]
    first: str  # the label of the first
    account: Account
    threats: Sequence[Threat] | None


def story(view: View, moves: Sequence[Action]) -> Story:
    """Of as many of the moves as can be foreseen together."""
    played, rules = replay(view, moves), view.engine.rules
    account = narrator(view.name).account(played)
    asked = played.before.steps[-1]
    label = asked.label(played.before, moves[0])
    if not account.deeds:
        deed = Phrase("choose", f"“{label}”", name=f"the choice “{label}”", rule=asked.rule.id)
        account = account._replace(deeds=[deed])
    after, left = account.after, None
    if after is not None and after.round and not after.result:
        left = list(
            registry.parts(view.name).threats(rules, rules.hide(after, view.seat), view.seat)
        )
    return Story(tuple(move for _, move in played.steps), label, account, left)


def alike(one: Story, other: Story) -> bool:
    """Whether they do the same things, in whatever order."""
    deeds = [sorted(deed[:2] for deed in it.account.deeds) for it in (one, other)]
    same_gains = {*one.account.gains} == {*other.account.gains}
    return sorted(one.moves) == sorted(other.moves) or (deeds[0] == deeds[1] and same_gains)
