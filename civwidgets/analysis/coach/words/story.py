"""What some moves come to, as phrases from which sentences are made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core import registry
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Result
from civwidgets.core.game import View

from .replay import Replay, replay, stage

SLIGHT, SMALL, NOTABLE, LARGE, DECISIVE = 1, 2, 4, 6, 10  # weights
# A button's label that begins with one of these reads as a deed.
_VERBS = ("Ask", "Give", "Heal", "Move", "Place", "Save", "Spend", "Take", "Use", "Wound")


class Phrase(NamedTuple):
    """A verb in its plain form and what follows it, said to the seat: "raise", "your trade".

    The `name` and the `rule` are for when it turns out to be a mistake. A cost with no weight is
    told only then, and one that is less than `SLIGHT` only if there is nothing else to tell.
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

    @classmethod
    def estimated(cls, space: str, chance: float, rule: str) -> Fight:
        """An estimate is never certain."""
        return cls(space, min(0.99, max(0.01, chance)), False, rule)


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


class Story:
    """An `account` of as many of the seat's `moves` as can be foreseen together.

    A `brief` one that begins within a fight, or among its spoils, ends with them.
    """

    def __init__(self, view: View, moves: Sequence[Action], brief: bool = False) -> None:
        unsettled = narrator(view.name).is_unsettled
        brief = brief and unsettled(view.engine.node.state)
        played, self._view = replay(view, moves, lambda at: brief and not unsettled(at)), view
        asked = played.before.steps[-1]
        self.moves = tuple(move for _, move in played.steps)
        self.first = label = asked.label(played.before, moves[0])
        self.account = narrator(view.name).account(played)
        after = self.account.after
        self.next_moves = () if after is None or self.account.fight else played.next_moves
        # How the moves themselves end the game. The end of a round is not their doing.
        ended = (
            after is not None and not self.account.fight and stage(after) == stage(played.before)
        )
        self.result: Result | None = after.result if ended else None
        if not self.account.deeds:
            verb, _, thing = label.partition(" ")
            if verb not in _VERBS or not thing:
                verb, thing = "choose", f"“{label}”"
            deed = Phrase(verb.lower(), thing, name=f"the choice “{label}”", rule=asked.rule.id)
            self.account = self.account._replace(deeds=[deed])

    @property
    def loses(self) -> bool:
        """Whether the moves give the game to a rival at once."""
        winners = self.result.winners if self.result else ()
        return bool(winners) and self._view.seat not in winners

    @property
    def may_win(self) -> bool:
        """Whether they reach a victory, if any fight among them is won."""
        return any(gain.weight >= DECISIVE for gain in self.account.gains)

    @property
    def wins(self) -> bool:
        """Whether they reach a victory for certain, and no rival is seen to better it."""
        fight = self.account.fight
        if not self.may_win or self.loses or (fight and fight.chance < 1):
            return False
        return all(threat.kind != "game" or threat.faint for threat in self.threats or ())

    @cached_property
    def threats(self) -> Sequence[Threat] | None:
        """Those that there are afterwards, with the faint ones, or None if that cannot be told."""
        after, rules, seat = self.account.after, self._view.engine.rules, self._view.seat
        if after is None or not after.round or after.result:
            return None
        return list(registry.parts(self._view.name).threats(rules, rules.hide(after, seat), seat))


def alike(one: Story, other: Story) -> bool:
    """Whether they do the same things, in whatever order."""
    deeds = [sorted(deed[:2] for deed in it.account.deeds) for it in (one, other)]
    same_gains = {*one.account.gains} == {*other.account.gains}
    return sorted(one.moves) == sorted(other.moves) or (deeds[0] == deeds[1] and same_gains)
