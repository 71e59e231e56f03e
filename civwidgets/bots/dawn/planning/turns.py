"""The ways in which the turn in hand could be played out. Attacks go by their odds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from civwidgets.bots.dawn.odds import lead, odds_with, reserves, spendable
from civwidgets.bots.search.planner import UNROLLED
from civwidgets.bots.search.strategy import Budget, Opening
from civwidgets.core.engine.actions import DONE, Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.playout import Playout
from civwidgets.core.engine.steps import Chance, Roll
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import AttackRoll, DefenceRoll, defence_bonus
from civwidgets.dawn.rules.conflict.conquest import win_attack
from civwidgets.dawn.rules.focus.row import place_of
from civwidgets.dawn.rules.trade import add_trade
from civwidgets.dawn.rules.turn import ChooseFocus
from civwidgets.dawn.ruleset import DAWN

from .choices import choices

Moves = tuple[tuple[State, Action], ...]

_LONGEST_TURN = 40  # moves; after that nothing optional is done
_TOO_RARE = 0.04  # an outcome with less of a chance is not followed


class Outcome(NamedTuple):
    """Where a turn may end: as the next seat chooses a card, or with the game."""

    odds: float
    playout: Playout[State]


class Way(NamedTuple):
    """The `moves` that are made before any die or draw, and the `outcomes` that follow."""

    moves: Moves
    outcomes: list[Outcome]


class Breadth(NamedTuple):
    """How many moves to try at each of a turn's real choices, after that of the focus card.

    With no `widths`, first choices only finish what is under way, and no new card is chosen.
    """

    widths: Sequence[int] = ()
    lowest_slot: int = 1  # a card in a lower one is left alone
    recorded: bool = False  # whether the moves are kept, which costs a copy for each


class _Branch(NamedTuple):
    playout: Playout[State]
    widths: Sequence[int]
    opening: Opening = ()
    moves: Moves = ()
    foreseen: bool = True  # nothing has been drawn, so its moves can be planned
    length: int = 0


class TurnPlayer:
    """Plays out the turn that is under way in `start`, for the seat that is to choose there."""

    def __init__(self, start: Playout[State], breadth: Breadth, dice: Dice, budget: Budget) -> None:
        self.start, self.breadth, self.dice, self.budget = start, breadth, dice, budget
        self.seat, self._turn = start.state.steps[-1].seat, _turn_of(start.state)

    def ways(self, opening: Opening = ()) -> Iterator[Way]:
        """Those that begin with the opening, for as long as its next move is legal."""
        return self._ways(_Branch(self.start.copy(), self.breadth.widths, opening))

    def _waiting(self, playout: Playout[State]) -> Any:
        """The turn's next decision, or None if the turn is over."""
        step = playout.decision
        if type(step) is not ChooseFocus or step.led_with:
            return step
        mine = step.seat == self.seat and _turn_of(playout.state) == self._turn
        return step if mine and self.breadth.widths else None

    def _ways(self, branch: _Branch) -> Iterator[Way]:
        """It uses the branch's playout up."""
        while step := self._waiting(branch.playout):
            if isinstance(step, AttackRoll | DefenceRoll):
                yield Way(branch.moves, _merged(self._fight(branch.playout, 1)))
                return
            if isinstance(step, Chance):
                self._pass_chance(branch.playout)
                branch = branch._replace(foreseen=False)
                continue
            (first, *others), branch = self._options(branch, step)
            twins = [branch._replace(playout=branch.playout.copy()) for _ in others]
            if others:
                yield from self._ways(self._play(branch, first))
                for twin, move in zip(twins, others, strict=True):
                    yield from self._ways(self._play(twin, move))
                return
            branch = self._play(branch, first)
        yield Way(branch.moves, [Outcome(1, branch.playout)])

    def _options(self, branch: _Branch, step: Any) -> tuple[Sequence[Action], _Branch]:
        """The moves to try, and the branch with what they leave of its opening and widths."""
        state, legal = branch.playout.state, branch.playout.legal
        mine = step.seat == self.seat and _turn_of(state) == self._turn
        if mine and branch.opening:
            if branch.opening[0] in legal:
                return branch.opening[:1], branch._replace(opening=branch.opening[1:])
            branch = branch._replace(opening=())
        if type(step) is ChooseFocus:
            cards = self._cards(state, legal)
            return (cards if mine and self.breadth.widths else cards[:1]), branch
        if branch.length > _LONGEST_TURN and DONE in legal:
            return [DONE], branch
        if not (mine and branch.widths):
            return choices(state, legal, 1)[:1], branch
        moves = choices(state, legal, branch.widths[0])
        return moves, branch._replace(widths=branch.widths[1:]) if len(moves) > 1 else branch

    def _cards(self, state: State, legal: Sequence[Action]) -> list[Action]:
        """An ability if one is left, as it can still be declined, or else the cards, high first."""
        if abilities := [move for move in legal if move.verb == "use"]:
            return abilities[:1]
        cards, player = [move for move in legal if move.verb == "focus"], state.players[self.seat]
        if (lowest := self.breadth.lowest_slot) > 1:
            cards = [m for m in cards if place_of(state, player, m.words[1]) + 1 >= lowest] or cards
        return cards[::-1] or [*legal]

    def _play(self, branch: _Branch, move: Action) -> _Branch:
        self.budget.count()
        playout, widths, opening, moves, foreseen, length = branch
        state = playout.state
        planned = self.breadth.recorded and foreseen and state.steps[-1].seat == self.seat
        if planned and _turn_of(state) == self._turn:
            moves, playout = (*moves, (state, move)), playout.copy()
        playout.play(move)
        return _Branch(playout, widths, opening, moves, foreseen, length + 1)

    def _pass_chance(self, playout: Playout[State]) -> None:
        """Make a draw. A roll here is the barbarians', who stay where they are."""
        state = playout.state
        step = state.steps.pop()
        if not isinstance(step, Roll):
            step.apply(state, act(step.verb, self.dice.resolve(state, step) or ""))
        playout.resume()

    def _fight(self, playout: Playout[State], odds: float) -> list[Outcome]:
        """Win and lose the attack that is waiting, and finish the turn after each."""
        step = playout.state.steps.pop()
        chance = _chance(playout.state, step)
        if odds * min(chance, 1 - chance) < _TOO_RARE:
            chance = round(chance)
        outcomes = []
        if chance < 1:
            lost = playout.copy() if chance else playout
            outcomes += self._finish(lost, odds * (1 - chance))
        if chance:
            _pay_for_victory(playout.state, step)
            win_attack(playout.state, step.fight)
            outcomes += self._finish(playout, odds * chance)
        return outcomes

    def _finish(self, playout: Playout[State], odds: float) -> list[Outcome]:
        """By first choices alone."""
        playout.resume()
        branch = _Branch(playout, (), foreseen=False)
        while step := self._waiting(playout):
            if isinstance(step, AttackRoll):
                return self._fight(playout, odds)
            if isinstance(step, Chance):
                self._pass_chance(playout)
            else:
                branch = self._play(branch, self._options(branch, step)[0][0])
        return [Outcome(odds, playout)]


def first_way(state: State, opening: Opening = ()) -> Way:
    """What is under way, finished by the opening and then by first choices."""
    # A playout reads every card and number from the state's box, so any ruleset will do.
    player = TurnPlayer(Playout(DAWN, state, UNROLLED), Breadth(), Dice(0), Budget(inf))
    return next(player.ways(opening))


def _turn_of(state: State) -> tuple[int, int]:
    return state.round, state.turn


def _chance(state: State, step: AttackRoll | DefenceRoll) -> float:
    """That the attack succeeds."""
    fight = step.fight
    if isinstance(step, AttackRoll):
        return odds_with(lead(state, fight, step.use))
    attack = step.attack + spendable(state, fight.attacker, step.place)
    ahead = attack - defence_bonus(state, fight) - reserves(state, fight.defender)
    return max(0, min(6, ahead - 1)) / 6


def _pay_for_victory(state: State, step: AttackRoll | DefenceRoll) -> None:
    """Take off about as many of the attacker's trade tokens as a win needs on average."""
    player = state.players[step.fight.attacker]
    if isinstance(step, AttackRoll) and (tokens := player.row[step.use.place].trade):
        most = lead(state, step.fight, step.use)
        needed = 0.0
        for fewer in range(tokens):
            needed += 1 - odds_with(most - fewer - 1) / odds_with(most)
        add_trade(player, step.use.place, -round(needed))


def _merged(outcomes: list[Outcome]) -> list[Outcome]:
    """Winning a space at the first try or at the second comes to nearly the same."""
    found: dict[object, Outcome] = {}
    for outcome in sorted(outcomes, key=lambda each: -each.odds):
        state = outcome.playout.state
        held = [(it.cities, it.tokens, it.wonders, it.beat_capital) for it in state.players]
        key = len(state.barbarians), state.reinforced, *held
        if key in found:
            outcome = Outcome(found[key].odds + outcome.odds, found[key].playout)
        found[key] = outcome
    return [*found.values()]
