"""Whether a deal is good for a seat."""

from __future__ import annotations

from civwidgets.classic.model.hidden import piles
from civwidgets.classic.rules.turn.trade import Terms
from civwidgets.core.engine.state import Seat

from .judging.evaluation import EVALUATION
from .judging.outlook import Outlook
from .judging.worth import item_worth

_CLEAR_GAIN = 0.6
_RIVALS_SHARE = 0.25  # of what a rival is handed counts as a loss


def is_good(outlook: Outlook, rival: Seat, gives: Terms, gets: Terms) -> bool:
    """Whether the seat gains clearly more than it hands the rival."""
    after = outlook.state.copy()
    own, other = after.players[outlook.seat], after.players[rival]
    for giver, taker, terms in (own, other, gives), (other, own, gets):
        giver.trade -= terms.trade
        taker.gain_trade(terms.trade)
        giver.culture -= terms.culture
        taker.culture += terms.culture
        for item in terms.items:
            held = piles.holding(
                outlook.state.players[outlook.seat if giver is own else rival], item
            )
            left = [face for face in piles.holding(giver, item) if face in held]
            face = min(left, key=lambda face: item_worth(outlook, face))
            piles.take(giver, face)
            piles.give(taker, face)
    handed = gives.trade + gives.culture + 3 * len(gives.items)
    if handed and outlook.rival_progress[rival] > 0.85:  # it might be all that they lack
        return False
    gain = EVALUATION(after, outlook.seat) - EVALUATION(outlook.state, outlook.seat)
    return gain - _RIVALS_SHARE * handed >= _CLEAR_GAIN
