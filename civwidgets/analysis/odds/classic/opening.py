"""The real engine takes a battle to its next turn, with the cards that are played before it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from civwidgets.bots.classic.fighting import wound_worth
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.effects.free_builds import FreeBuild
from civwidgets.classic.model.components import UNIT_TYPES
from civwidgets.classic.model.state import State
from civwidgets.classic.model.units import ranked
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Interlude, PhasePart, Respond
from civwidgets.classic.rules.map.movement import ChooseGroup
from civwidgets.classic.rules.military.battle import EndBattle, battle_total
from civwidgets.classic.rules.military.fronts import BattleTurn, fighter_for, side_of
from civwidgets.core.engine.actions import DONE, PASS, Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import BaseState
from civwidgets.core.engine.steps import Auto, Chance, Decision

CardChoice = Callable[[State, Interlude], Action]  # for a side's moments before and between turns


def no_card(state: State, step: Interlude) -> Action:
    """Always pass."""
    return PASS


def begin(state: State) -> bool:
    """Run on, in place, until a battle has begun and no hand is drawn. Whether one does."""
    dice = Dice(0)
    while state.battle is None:
        if state.result or not _advance(state, dice, no_card):
            return False
    return True


def march(state: State, dice: Dice, choose: CardChoice) -> None:
    """Run a battle on, in place, to a turn or the count.

    The engine's own loop would not stop at a turn with one legal move.
    """
    while not isinstance(state.steps[-1], BattleTurn | EndBattle) and _advance(state, dice, choose):
        pass


def _advance(state: State, dice: Dice, choose: CardChoice) -> bool:
    step = state.steps[-1]
    if isinstance(step, Auto):
        state.steps.pop().run(state)
    elif isinstance(step, Chance):
        answer(state, act(step.verb, dice.resolve(state, step) or ""))
    elif isinstance(step, Interlude):
        fights = state.battle and any(side.seat == step.seat for side in state.battle.sides)
        answer(state, choose(state, step) if fights else PASS)
    elif move := _plain_move(state, step):
        answer(state, move)
    else:
        return False
    return True


def _plain_move(state: State, step: Decision[State]) -> Action | None:
    """Every army goes, and an ability already paid for is put to use."""
    if isinstance(step, PhasePart):
        return None
    legal = step.actions(state)
    if isinstance(step, ChooseGroup):
        groups = step.groups(state)
        return max(legal, key=lambda move: groups[move.words[1:]].armies)
    if isinstance(step, ShareWounds):
        outlook = Outlook(state, step.seat)
        return max(
            legal, key=lambda move: 0 if move == DONE else wound_worth(outlook, step.left, move)
        )
    if isinstance(step, FreeBuild) and state.battle:
        return max(legal, key=lambda move: _recruit_worth(state, step, move))
    if PASS in legal:
        return PASS
    if state.battle or len(legal) == 1:
        return DONE if DONE in legal else legal[0]
    return None


def _recruit_worth(state: State, step: FreeBuild, move: Action) -> tuple[float, int]:
    """The strongest type, and of equals the one that the player has fewest of."""
    if (type := move.words[-1]) not in UNIT_TYPES:
        return 0, 0
    cards = list(state.box.piles[type])
    held = [state.box.backs[unit] for unit in state.players[step.seat].units]
    return ranked(state, step.seat, cards[len(cards) // 2]).strength, -held.count(type)


class _MiddlingDice(Dice):
    """Each draw is the middle card of its pile, so that a trial is typical and foresees nothing."""

    def resolve(self, state: BaseState, step: Chance[Any]) -> str:
        possible = step.outcomes(state)
        return possible[len(possible) // 2]


def _total(state: State, side: int) -> float:
    """What a side has, counting a unit in hand by its strength and health alike."""
    hand = [fighter_for(state, side, unit) for unit in state.fight.sides[side].hand]
    return battle_total(state, side) + sum([unit.strength + unit.health for unit in hand]) / 2


class CardsThatHelp:
    """A `CardChoice` for the deals of one battle.

    A side cancels all that it can of the other's, and plays all that comes before the draw. Once
    it has seen its hand, it plays a card that stays face up, or that a trial shows to help.
    """

    def __init__(self) -> None:
        self._helps: dict[object, bool] = {}

    def __call__(self, state: State, step: Interlude) -> Action:
        moves = [move for move in step.actions(state) if move != PASS]
        if moves and isinstance(step, Respond):
            rival = state.fight.sides[1 - side_of(state, step.seat)]
            return moves[0] if pending(state).seat == rival.seat else PASS
        return next((move for move in moves if self._is_wanted(state, step, move)), PASS)

    def _is_wanted(self, state: State, step: Interlude, move: Action) -> bool:
        card = state.box.hand_cards.get(move.words[1]) if move.verb == "play" else None
        if card and (card.stays or step.when == "muster"):
            return True
        side = side_of(state, step.seat)
        key = move, side, state.fight.sides[side].hand
        if key not in self._helps:
            with_it, without = (self._lead(state, side, tried) for tried in (move, PASS))
            self._helps[key] = with_it > without
        return self._helps[key]

    @staticmethod
    def _lead(state: State, side: int, move: Action) -> float:
        after = state.copy()
        answer(after, move)
        march(after, _MiddlingDice(0), no_card)
        return _total(after, side) - _total(after, 1 - side)
