"""Deals, weighed by what they do to both sides' chances."""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from civwidgets.bots.classic.features import WINS
from civwidgets.bots.classic.judging.clocks import Clocks
from civwidgets.bots.search.chances import softmax
from civwidgets.classic.model.components import MARKERS, RESOURCES
from civwidgets.classic.model.events import Bargained
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State, minus
from civwidgets.classic.rules.turn.research import has_place, trade_needed
from civwidgets.classic.rules.turn.trade import Answer, Negotiate, Propose, Terms
from civwidgets.core.engine.actions import DONE, Action, act
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.seen import from_start

_WORTH_ASKING = 0.06  # in the learned scores: about a point and a half of an even chance
_WORTH_TAKING = 0.02
_NEARLY_WON = 2.0  # turns
_MOST_TRADE = 6  # in an offer


class Bargain(NamedTuple):
    """As one seat sees it."""

    rival: Seat
    gives: Terms
    gets: Terms


def _after(state: State, seat: Seat, bargain: Bargain) -> State:
    after = state.copy()
    own, other = after.players[seat], after.players[bargain.rival]
    sides = (own, other, bargain.gives), (other, own, bargain.gets)
    handed = []
    for giver, taker, terms in sides:
        giver.trade -= terms.trade
        giver.culture -= terms.culture
        for item in terms.items:
            piles.take(giver, face := piles.holding(giver, item)[0])
            handed.append((taker, face))
    for _, taker, terms in sides:
        taker.gain_trade(terms.trade)
        taker.culture += terms.culture
    for taker, face in handed:
        piles.give(taker, face)
    return after


class _Scales:
    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat = state, seat
        self.seats = [WINS.features(state, each) for each in state.seats]
        self.weights = WINS.weights_at(WINS.lateness(self.seats))
        self.scores = WINS.scores(state)

    def gains(self, bargain: Bargain) -> tuple[float, float]:
        """To the seat's score and to the rival's."""
        after = _after(self.state, self.seat, bargain)
        own, theirs = (
            fsum([self.weights.get(name, 0) * n for name, n in WINS.features(after, it).items()])
            - self.scores[it]
            for it in (self.seat, bargain.rival)
        )
        return own, theirs

    def edge(self, bargain: Bargain) -> tuple[float, float]:
        """The gain in the logarithm of the seat's odds, and that in the rival's score."""
        own, theirs = self.gains(bargain)
        rivals = self.state.rivals(self.seat)
        share = softmax([self.scores[it] for it in rivals])[rivals.index(bargain.rival)]
        if theirs > 0 and self.scores[bargain.rival] == max(self.scores):
            share = 1  # the leader must never gain more than the seat does
        return own - share * theirs, theirs

    def is_nearly_won(self, rival: Seat) -> bool:
        """Whether anything handed to that rival might be all that it lacks."""
        return Clocks(self.state, rival).peaceful_turns < _NEARLY_WON


def _trade_gap(outlook: Clocks) -> int:
    """What it lacks for a better tech in this turn."""
    state, seat = outlook.state, outlook.seat
    levels = [n for n in outlook.box.levels[outlook.research_due :] if has_place(outlook.player, n)]
    return trade_needed(state, seat, levels[0]) - outlook.trade_for_research if levels else 0


def _trade_to_spare(outlook: Clocks) -> int:
    """What research would sweep away."""
    if not outlook.research_due:
        return 0
    cost = trade_needed(outlook.state, outlook.seat, outlook.research_due)
    return outlook.trade_for_research - cost


def _sales(buyer: Clocks, seller: Clocks) -> Iterator[tuple[Terms, Terms]]:
    """The trade that one can spare, and what the other might give for it."""
    spare, gap = min(_MOST_TRADE, _trade_to_spare(buyer)), _trade_gap(seller)
    price = Terms(trade=gap if 0 < gap <= spare else spare)
    if price.trade <= 0:
        return
    goods = [it for it in (*RESOURCES, *MARKERS) if piles.holding(seller.player, it)]
    for item in goods[:2]:
        yield price, Terms(items=(item,))
    if seller.player.culture:
        yield price, Terms(culture=min(seller.player.culture, 3))


def _refused(view: View) -> list[Bargain]:
    """The seat's offers that were declined."""
    answers = [past for past in from_start(view.engine.past) if past.move == "decline"]
    events = [entry.event for past in answers for entry in past.news]
    return [
        Bargain(it.seat, it.gets, it.gives)
        for it in events
        if isinstance(it, Bargained) and it.rival == view.seat and it.seat is not None
    ]


def _best_offer(view: View, rivals: tuple[Seat, ...]) -> Bargain | None:
    """One that both sides gain by. Each refusal makes the seat slower to ask that rival again."""
    state, seat = view.engine.node.state, view.seat
    own, offers = Clocks(state, seat), list[Bargain]()
    for rival in rivals:
        other = Clocks(state, rival)
        offers += [Bargain(rival, price, goods) for price, goods in _sales(own, other)]
        offers += [Bargain(rival, goods, price) for price, goods in _sales(other, own)]
    if not offers:
        return None
    scales, good = _Scales(state, seat), {}
    for offer in offers:
        edge, theirs = scales.edge(offer)
        if edge >= _WORTH_ASKING and theirs > 0 and not scales.is_nearly_won(offer.rival):
            good[offer] = edge
    refused = _refused(view) if good else []
    for offer in sorted(good, key=good.__getitem__, reverse=True):
        refusals = len([it for it in refused if it.rival == offer.rival])
        if offer not in refused and good[offer] >= _WORTH_ASKING * (1 + refusals):
            return offer
    return None


def _is_good(view: View, bargain: Bargain) -> bool:
    scales = _Scales(view.engine.node.state, view.seat)
    if bargain.gives != Terms() and scales.is_nearly_won(bargain.rival):
        return False
    return bargain.gives == Terms() or scales.edge(bargain)[0] >= _WORTH_TAKING


def _additions(verb: str, terms: Terms) -> tuple[Action, ...]:
    amounts = {"trade": terms.trade, "culture": terms.culture}
    named = [act(verb, name, str(amount)) for name, amount in amounts.items() if amount]
    return *named, *(act(verb, item) for item in terms.items)


def _proposing(view: View, step: Propose) -> Action:
    """The next term of the best offer. A deal that somebody else began is offered if it is good."""
    begun = _additions("give", step.gives) + _additions("ask", step.asks)
    if offer := _best_offer(view, (step.rival,)):
        terms = _additions("give", offer.gives) + _additions("ask", offer.gets)
        if set(begun) <= set(terms) and len(set(begun)) == len(begun):
            return (*minus(terms, *begun), act("offer"))[0]
    good = begun and _is_good(view, Bargain(step.rival, step.gives, step.asks))
    return act("offer") if good else DONE


def dealing_move(view: View) -> Action | None:
    """The move that opens, builds or answers a deal, if that is what the seat should do now."""
    state = view.engine.node.state
    step = state.steps[-1]
    if isinstance(step, Answer):
        good = _is_good(view, Bargain(step.proposer, step.asks, step.gives))
        return act("accept" if good else "decline")
    if isinstance(step, Propose):
        return _proposing(view, step)
    opened = any(use.startswith("deal/") for use in state.players[view.seat].used)
    if isinstance(step, Negotiate) and not opened:
        offer = _best_offer(view, state.rivals(view.seat))
        return act("deal", state.word(offer.rival)) if offer else None
    return None
