"""The 4 diplomacy cards of each player. They work for the rival who holds them."""

from __future__ import annotations

from civwidgets.core.content.cards import Binding
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.kinds import PlayerDiplomacy
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.modifiers import CombatBonus
from civwidgets.dawn.rules.trade import GainResource, GainTrade

from .common import some


def _defensive_pact(card: PlayerDiplomacy, giver: Seat) -> list[Binding]:
    def against_another(state: State, seat: Seat, fight: Fight) -> bool:
        return fight.attacker != giver

    return [hooks.DEFENCE(CombatBonus(card.numbers["defence_bonus"], times=against_another))]


def _embassy(card: PlayerDiplomacy, giver: Seat) -> list[Binding]:
    def welcome(state: State, seat: Seat, cell: Cell) -> None:
        if state.players[giver].capital >> cell & 1:
            state.push(GainTrade(seat, giver, card.numbers["trade"]), GainResource(seat, card.id))

    return [hooks.ARRIVAL(welcome)]


def _new_trade(card: PlayerDiplomacy) -> dict[str, str]:
    number = card.numbers["trade"]
    return {
        "new_trade": f"{some(number, 'new trade token')} on {'any' if number > 1 else 'one'} of"
    }


_NAME_IN_DOUBT = "Its name rests on one source."

CARDS = (
    PlayerDiplomacy(
        "Joint War",
        "+{attack_bonus} when attacking anyone or anything but this card's giver.",
        source="rulebook",
        # An attack on the giver returns the card before the dice are rolled.
        hooks=[hooks.ATTACK(CombatBonus(2))],
        worth=1.1,
    ),
    PlayerDiplomacy(
        "Defensive Pact",
        "+{defence_bonus} when defending against anyone but this card's giver.",
        note=_NAME_IN_DOUBT,
        numbers={"defence_bonus": 2},
        given_by=_defensive_pact,
        worth=0.7,
    ),
    PlayerDiplomacy(
        "Open Borders",
        "The giver's tokens count as yours for making your cities mature.",
        note=_NAME_IN_DOUBT,
        given_by=lambda card, giver: [hooks.MATURITY(lambda state: state.players[giver].tokens)],
        worth=0.6,
    ),
    PlayerDiplomacy(
        "Embassy",
        "Whenever your caravan arrives at the giver's capital, even the time that you take this "
        "or give it up, put {new_trade} the giver's cards and take any resource from the supply.",
        phrases=_new_trade,
        note="Its name, and that it pays when taken, rest on one source. Our ruling: it pays "
        "when you give it up, and you choose the giver's card.",
        numbers={"trade": 1},
        given_by=_embassy,
        worth=1.2,
    ),
)
