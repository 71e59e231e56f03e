"""The search bot's first thoughts: the greedy bot's, but set on the quickest victory.

That is the economic one, for every civilization, unless another is well under way.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from civwidgets.classic.effects.buying import BuysCoin, BuysCulture
from civwidgets.classic.model.components import ARMY, SCOUT, UNIT_TYPES
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.founding import PlaceFigure
from civwidgets.classic.rules.city.great_people import PlaceFromReserve
from civwidgets.classic.rules.city.yields import culture, icons_at
from civwidgets.classic.rules.map.movement import ChooseGroup, Move
from civwidgets.classic.rules.turn.research import NOTHING, Research
from civwidgets.classic.rules.turn.setup import PlaceCapital
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Negotiate
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.game import View

from . import greedy
from .cards import Hand
from .judging.goals import ECONOMIC, progress
from .judging.outlook import Outlook
from .judging.worth import can_mint
from .managing import should_advance
from .techs import research_worth

_HEAD_START = 0.3  # how much nearer another victory must be

_CARD, _ADVANCE = 2000, 1500  # these come before any city's action
_CITY_ACTIONS = ("build", "rush", "devote", "harvest")

# What a race adds to the greedy bot's worths. These were tuned on games against a rival who passes.
_ITEMS = {ARMY: 6, SCOUT: 1.5, **dict.fromkeys(UNIT_TYPES, -2)}
_NO_RESEARCH = -2


class RaceEstimate(Outlook):
    """The outlook of a seat that is set on the quickest victory."""

    @cached_property
    def progress(self) -> dict[str, float]:
        """Towards each peaceful victory, from 0 to 1."""
        return progress(self.state, self.seat)

    @cached_property
    def goal(self) -> str:
        scores = {**self.progress, ECONOMIC: self.progress[ECONOMIC] + _HEAD_START}
        return max(scores, key=scores.__getitem__)

    @cached_property
    def horizon(self) -> float:
        return 7 - 4.5 * max(self.progress.values())

    def may_mint(self, tech: str) -> bool:
        """Whether the tech can still give its coin this turn."""
        return can_mint(self, [tech]) and not any(use.startswith(tech) for use in self.player.used)


def city_worths(outlook: RaceEstimate, actions: Sequence[Action]) -> dict[Action, float]:
    """Of the moves in City Management that a race has a view on. Doing nothing is worth 0."""
    hand, player = Hand(outlook), outlook.player
    planner, racing = hand.planner, outlook.goal == ECONOMIC
    held = len(player.resources + player.markers)
    harvesters = len({action.words[1] for action in actions if action.verb == "harvest"})
    prices = [
        outlook.box.techs[tech].phrase(BuysCoin) for tech in player.techs if outlook.may_mint(tech)
    ]
    coin_culture = sum(price.culture for price in prices if price)
    lacking = coin_culture - player.culture if coin_culture else 0

    def extra(action: Action) -> float:
        word = action.words[1]
        if action.verb == "harvest":
            wanted = any(map(outlook.may_mint, outlook.mints.by_resources))
            return 5 if wanted and held < 2 <= held + harvesters else 0
        if action.verb == "devote":
            made = {city: culture(outlook.state, outlook.seat, city) for city in planner.ready}
            if not 0 < lacking <= sum(made.values()):
                return 0
            return 6 + 8 * min(1, made.get(outlook.cell(word), 0) / lacking)
        if word not in outlook.box.sites:
            return _ITEMS.get(word, 0)
        new, old = (
            outlook.box.sites[word].icons,
            icons_at(outlook.state, outlook.cell(action.words[2])),
        )
        return (
            (2 * (new.trade - old.trade) if outlook.income < 16 else 0)
            + 2 * (new.coins - old.coins)
            + 1.2 * (new.culture - old.culture)
            - 0.8 * (new.production - old.production)
        )

    worths: dict[Action, float] = {}
    for action in actions:
        if action == DONE:
            worths[action] = 0
        elif action.verb in ("use", "play"):
            helps = lacking > 0 and outlook.box.powers[action.words[1]].phrase(BuysCulture)
            worth = hand.worth(action, "city") + (5 if helps else 0)
            worths[action] = worth + _CARD if worth > 0 else worth - 1
        elif action.verb == "advance":
            saving = racing and can_mint(outlook, outlook.mints.by_culture) and player.culture < 15
            worths[action] = _ADVANCE if should_advance(outlook) and not saving else -0.5
        elif action.verb in _CITY_ACTIONS and (worth := planner.worth(action)) != -1:
            worths[action] = worth + (extra(action) if racing else 0)
    return worths


def tech_worths(outlook: RaceEstimate, actions: Sequence[Action]) -> dict[Action, float]:
    """Of each choice in Research, with what a race adds for techs that give coins."""
    extras = {**outlook.hints.race_techs, NOTHING: _NO_RESEARCH} if outlook.goal == ECONOMIC else {}
    techs = {action: action.words[1] for action in actions if action.verb == "research"}
    return {
        move: research_worth(outlook, tech) + extras.get(tech, 0) for move, tech in techs.items()
    }


# The decisions that a race weighs for itself, each with the verbs that it knows.
_WEIGHED: dict[
    type, tuple[Callable[[RaceEstimate, Sequence[Action]], dict[Action, float]], Words]
] = {
    ManageCities: (city_worths, (*_CITY_ACTIONS, "use", "play", "advance", "done")),
    Research: (tech_worths, ("research",)),
}


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """What a race does not bear on, or does not know, is left to the greedy bot."""
    if len(actions) == 1:
        return actions[0]
    state = view.engine.node.state
    outlook, step = RaceEstimate(state, view.seat), state.steps[-1]
    if type(step) in _WEIGHED:
        weigh, known = _WEIGHED[type(step)]
        if any(action.verb not in known for action in actions):
            move = greedy.choose_in_turn(outlook, step, actions)
            if move.verb not in known:
                return move
        if worths := weigh(outlook, actions):
            return max(worths, key=lambda move: (worths[move], move == DONE))
    elif type(step) in (StartTurn, Negotiate, Move):
        return greedy.choose_in_turn(outlook, step, actions)
    elif type(step) is ChooseGroup:
        return greedy.choose_group(outlook, step, actions)
    elif type(step) in (PlaceCapital, PlaceFigure, PlaceFromReserve):
        return greedy.best_of(actions, lambda action: greedy.plain_worth(outlook, action, actions))
    return greedy.choose(view, actions, rng)
