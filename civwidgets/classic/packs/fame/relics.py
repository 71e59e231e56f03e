"""The 3 relics."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import GainsGreatPeople, caused
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.components import CARD_EFFECTS, Icons
from civwidgets.classic.model.events import Received, remark
from civwidgets.classic.model.state import State, minus, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.hooks import Reaction
from civwidgets.classic.rules.map.pieces import add_coin_token
from civwidgets.classic.rules.turn.research import teach
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count

from .investments import FreeInvestment
from .words import FAME, INVESTMENTS

_GOLD = "seven-cities-of-gold"

LONE_SCOUTS = Rule(
    "fame.relics-errata",
    "Scouts on relics, as corrected",
    "With the errata, a scout needs no army to enter the square of Atlantis, the School of "
    "Confucius or the Seven Cities of Gold. It cannot claim the relic.",
)


def _keep(relic: str) -> Reaction:
    def claim(state: State, seat: Seat) -> None:
        change(state, seat, cards=plus(state.players[seat].cards, relic))

    return claim


@printed
class Redeems:
    """Give up a relic for its reward."""

    relic: str
    reward: Reaction

    def __call__(self, state: State, seat: Seat) -> None:
        change(state, seat, cards=minus(state.players[seat].cards, self.relic))
        self.reward(state, seat)


def _lore(state: State, seat: Seat) -> None:
    teach(state, seat, (), "atlantis")


@printed
class InvestsFree:
    """Invest so many times free, or in a game without investments gain as many coin tokens."""

    card: str
    times: int = named(Number("investments", "Free investments", 1, 5))

    def __call__(self, state: State, seat: Seat) -> None:
        if state.box.has(INVESTMENTS):
            state.push(*[FreeInvestment(seat, self.card)] * self.times)
        else:
            add_coin_token(state, seat, state.word(seat), self.times)
            says = caused(f"gains {count(self.times, 'coin token')}")
            state.tell(Received(seat, CARD_EFFECTS, says, "coin", self.times, cause=self.card))


def _visit(state: State, seat: Seat, cell: Cell) -> None:
    if state.errata and state.players[seat].scouts >> cell & 1:
        deed = f"cannot claim the relic on {state.map.names[cell]} with a scout"
        remark(state, seat, deed, LONE_SCOUTS, cell)


_relic = partial(
    Relic, needs=(FAME,), guarded=lambda state: not state.errata, visit=_visit, source="rulebook"
)

CARDS = (
    _relic(
        "Atlantis",
        "At your next Start of Turn, learn any tech free.",
        terrain="water",
        icons=Icons(trade=1),
        claim=_keep("atlantis"),
        hooks=[hooks.TURN_START(Redeems("atlantis", _lore))],
    ),
    _relic(
        "School of Confucius",
        "Gain {great_people:a|great person/great people}.",
        terrain="mountain",
        icons=Icons(production=1),
        claim=GainsGreatPeople(),
        note="An official correction lowers the printed 2 great people to 1.",
    ),
    _relic(
        "Seven Cities of Gold",
        "At your next Start of Turn, invest {investments:times} free. In a game without "
        "investments, put {investments:coin token} on your sheet then instead.",
        terrain="forest",
        icons=Icons(production=2, coins=1),
        claim=_keep(_GOLD),
        hooks=[hooks.TURN_START(Redeems(_GOLD, InvestsFree(_GOLD, 2)))],
        note="The reward without investments is our stand-in. The square is printed with no "
        "production; its 2 are an official correction.",
    ),
)
