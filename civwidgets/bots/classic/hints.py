"""What a pack tells the bots about its cards. The unit of worth is about one trade."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules.military.fronts import BattleTurn
from civwidgets.core.engine.actions import Action

if TYPE_CHECKING:
    from .judging.outlook import Outlook
    from .managing import CityPlanner

Use = Callable[["CityPlanner", Play], float]
Aiming = Callable[["CityPlanner", Play, str], float]  # given the target
Answer = Callable[["CityPlanner", Any, Action], float]  # given the decision

# The values of a card with which its worth grows.
_GAINS = (
    "gain_culture",
    "gain_trade",
    "gain_production",
    "city_production",
    "city_trade",
    "spaces",
    "of_each",
    "events",
    "research_discount",
    "extra_coin_tokens",
    "combat_bonus",
    "strength",
    "wounds",
    "actions",
)


class Worth(NamedTuple):
    """What a card is worth to anyone, and to a seat that is heading for a certain victory."""

    anyone: float
    goals: Mapping[str, float] = {}

    def to(self, outlook: Outlook) -> float:
        """Its worth to that seat."""
        return self.goals.get(outlook.goal, self.anyone)

    def times(self, factor: float) -> Worth:
        """That of a card that gives so many times as much."""
        return Worth(self.anyone * factor, {goal: n * factor for goal, n in self.goals.items()})


def value_of(planner: CityPlanner, play: Play, name: str) -> Any:
    """One of the values of the card that is played, as this game's box has it."""
    return planner.outlook.box.powers[play.card].values[name]


@dataclass(frozen=True, kw_only=True)
class Hints:
    """Most tables go by a card's id. A card that is in none is judged by its numbers alone.

    Nothing worth 0 or less is done, unless the rules leave no choice.
    """

    leanings: Mapping[str, str] = field(default_factory=dict)  # the victory for a civilization
    battle_prizes: Mapping[str, float] = field(default_factory=dict)  # its gain from winning one
    techs: Mapping[str, Worth] = field(default_factory=dict)  # besides its level and building
    # For a seat that races to an economic victory: what that adds to a tech's worth, and what
    # share of a tech's missing coin tokens it can count on.
    race_techs: Mapping[str, float] = field(default_factory=dict)
    mint_shares: Mapping[str, float] = field(default_factory=dict)
    wonders: Mapping[str, Worth] = field(default_factory=dict)  # a site's ability, for each turn
    events: Mapping[str, float] = field(default_factory=dict)  # to hold
    spends: Mapping[str, float] = field(default_factory=dict)  # a tech's resource ability
    governments: Mapping[str, Callable[[Outlook], float]] = field(default_factory=dict)
    uses: Mapping[str, Use] = field(default_factory=dict)  # an ability with no target
    aims: Mapping[str, Aiming] = field(default_factory=dict)  # its next target
    # Whether to use it on this battle turn, in a battle that is not yet safely won.
    in_battle: Mapping[str, Callable[[State, BattleTurn], bool]] = field(default_factory=dict)
    decisions: Mapping[type, Answer] = field(default_factory=dict)  # by the kind of step
    verbs: Mapping[str, Callable[[CityPlanner, Action], float]] = field(default_factory=dict)


@lru_cache(maxsize=64)
def hints_for(box: Box) -> Hints:
    """Those of all the box's packs, as one table of each kind."""
    given = [import_module(pack.hints).HINTS for pack in box.packs if pack.hints]
    given = [hints(box) if callable(hints) else hints for hints in given]
    merged: dict[str, Any] = {
        table.name: {key: it for hints in given for key, it in getattr(hints, table.name).items()}
        for table in fields(Hints)
    }
    merged["wonders"] = {
        word: worth.times(_gain(box, word)) for word, worth in merged["wonders"].items()
    }
    merged["spends"] = {word: worth * _gain(box, word) for word, worth in merged["spends"].items()}
    shares = merged["mint_shares"].items()  # a user's pack may have taken a tech out
    return Hints(**merged | {"mint_shares": {tech: it for tech, it in shares if tech in box.techs}})


def _gain(box: Box, word: str) -> float:
    """How many times as much the card gives in this box as the one that its hint is for."""
    card, printed = box.cards.get(word), box.library.cards.get(word)
    if card is None or printed is None or card is printed:
        return 1
    now, was = card.values, printed.values
    ratios = [now[name] / was[name] for name in _GAINS if was.get(name)]
    return sum(ratios) / len(ratios) if ratios else 1
