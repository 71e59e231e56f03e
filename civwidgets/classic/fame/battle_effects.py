"""What great people do in a battle."""

from __future__ import annotations

from dataclasses import replace

from ...core.state import Seat
from ...core.steps import step
from .. import piles
from ..cards.battle_effects import ShareWounds
from ..cards.common import tell
from ..cards.free_builds import FreeBuild, unit_types
from ..catalog import Ability
from ..fronts import BattleTurn, change_side, side_of
from ..state import ATTACKER, DEFENDER, Play, Side, State, plus


def _own(state: State, seat: Seat) -> Side:
    return state.fight.sides[side_of(state, seat)]


def _add_bonus(state: State, seat: Seat, card: str, name: str, amount: int) -> None:
    change_side(state, DEFENDER, bonus=(*_own(state, seat).bonus, (name, amount)))
    tell(state, seat, f"adds {amount} to its combat bonus", card)


def avenge(state: State, seat: Seat) -> None:
    state.push(ShareWounds(seat, "wound", 1, "georgy-zhukov"))


def last_stand(state: State, seat: Seat) -> None:
    attacker, defender = state.fight.sides
    if defender.seat == seat and len(defender.hand) < len(attacker.hand):
        _add_bonus(state, seat, "leonidas", "Leonidas", 8)


def _attacking(state: State, play: Play) -> str | None:
    return "You are not the defender." if side_of(state, play.seat) == ATTACKER else None


def _rally(state: State, play: Play) -> None:
    _add_bonus(state, play.seat, play.card, "Joan of Arc", state.players[play.seat].culture)


RALLY = Ability(("opening",), _rally, check=_attacking)


def _reform(state: State, play: Play) -> None:
    hand = _own(state, play.seat).hand
    change_side(state, side_of(state, play.seat), hand=())
    for unit in hand:
        piles.discard(state, play.seat, unit)
    tell(state, play.seat, "gives up its battle hand", play.card)
    state.push(Reinforce(play.seat, unit_types(state.players[play.seat]), play.card, len(hand)))


REFORM = Ability(
    ("opening",),
    _reform,
    check=lambda state, play: None if _own(state, play.seat).hand else "You drew no units.",
)


@step("fame.reinforce")
class Reinforce(FreeBuild):
    def draw(self, state: State, type: str) -> None:
        piles.restock(state, type)
        state.push(DrawReinforcement(self.seat, type))


@step("fame.draw-reinforcement")
class DrawReinforcement(piles.DrawUnit):
    def settle(self, state: State, outcome: str) -> None:
        super().settle(state, outcome)
        hand = plus(_own(state, self.seat).hand, outcome)
        change_side(state, side_of(state, self.seat), hand=hand)


def _turn_at(state: State) -> int:
    """Where the battle turn in hand is on the stack."""
    return max(at for at, waiting in enumerate(state.steps) if isinstance(waiting, BattleTurn))


def _cannot_wait(state: State, play: Play) -> str | None:
    if state.steps[_turn_at(state)].played:
        return "Use it in place of playing a unit."
    return "Sun Tzu costs 3 trade." if state.players[play.seat].trade < 3 else None


def _wait(state: State, play: Play) -> None:
    state.players[play.seat].trade -= 3
    state.steps[_turn_at(state)] = replace(state.steps[_turn_at(state)], played=True)
    tell(state, play.seat, "pays 3 trade and plays no unit", play.card)


WAIT = Ability(("battle",), _wait, check=_cannot_wait, once_a="battle")


def _nurse(state: State, play: Play) -> None:
    own = _own(state, play.seat)
    change_side(state, side_of(state, play.seat), killed=(), saved=own.saved + len(own.killed))
    for unit in own.killed:
        piles.give(state.players[play.seat], unit)
    tell(state, play.seat, "saves all its killed units", play.card)


NURSE = Ability(
    ("aftermath",),
    _nurse,
    check=lambda state, play: None if _own(state, play.seat).killed else "You lost no unit.",
)
