"""The Trade phase: collecting trade, and deals between players."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import ERAS, MARKERS, RESOURCES, with_article
from civwidgets.classic.model.events import Bargained, Received
from civwidgets.classic.model.hidden import memory, piles
from civwidgets.classic.model.state import State, plus, unique
from civwidgets.classic.rules.abilities.paying import wallet
from civwidgets.classic.rules.abilities.using import PhasePart
from civwidgets.classic.rules.city.culture import hand_size
from civwidgets.classic.rules.city.yields import income_total
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words, act
from civwidgets.core.engine.offers import STOP, Choice, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, shared, step
from civwidgets.core.text.names import join

_AMOUNTS = ("trade", "culture")
_ITEMS = (*RESOURCES, *MARKERS, *ERAS)
_MOST_AT_ONCE = 30

COLLECTING = Rule(
    "trade.collect",
    "Collecting trade",
    "Every player adds the trade icons of all their cities to their total, which stops at 27. "
    "Trade keeps from turn to turn.",
)
DEALS = Rule(
    "trade.deals",
    "Deals",
    "Once a turn you may open a deal with each rival. Add what you `give` and `ask`: one amount "
    "each of trade and culture (up to 30), resource tokens, and huts, villages and culture events "
    "by their backs. Then `offer` it, with a promise if you like, which binds nobody. If it is "
    "accepted, each side chooses which of its cards and markers to hand over.",
)


class Terms(NamedTuple):
    """What one side of a deal hands over. `items` are resources and backs."""

    trade: int = 0
    culture: int = 0
    items: tuple[str, ...] = ()

    def __str__(self) -> str:
        amounts = [f"{n} {name}" for name, n in zip(_AMOUNTS, self[:2], strict=True) if n]
        return join(amounts + [i if i in RESOURCES else with_article(i) for i in self.items])


def collect_trade(state: State) -> None:
    """Add every seat's income to its dial."""
    for seat in state.clockwise(state.first):
        amount, player = income_total(state, seat), state.players[seat]
        player.gain_trade(amount)
        says = "{who} collects {amount} trade, and has {total}."
        state.tell(Received(seat, COLLECTING, says, "trade", amount, total=player.trade))


@step("classic.negotiate")
class Negotiate(PhasePart):
    rule = DEALS

    def prompt(self, state: State) -> str:
        return "open a deal, or finish the Trade phase"

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        used = state.players[self.seat].used
        rivals = [(state.word(r), f"deal/{r}" in used) for r in state.rivals(self.seat)]
        return [*_dealing(*rivals), STOP]

    def own_actions(self, state: State) -> Sequence[Action]:
        players = state.players
        return _openings(self.seat, players[self.seat].used, *map(_CIVILIZATION, players))

    def surely_a_choice(self, state: State) -> bool:
        few_used = len(state.players[self.seat].used) < len(state.players) - 1
        return few_used or len(self.own_actions(state)) > 1

    def act(self, state: State, action: Action) -> None:
        rival = state.seat_of(action.words[1])
        state.players[self.seat].use_up(f"deal/{rival}")
        state.push(shared(Propose, self.seat, rival, _NOTHING, _NOTHING), self)

    def label(self, state: State, action: Action) -> str:
        if action.verb == "deal":
            return f"Deal with {state.title(action.words[1])}"
        return super().label(state, action)


_OFFER, _NOTHING = Just(("offer",)), Terms()
_CIVILIZATION = attrgetter("civilization")
_ENDINGS, _REPLIES = (act("offer"), DONE), (act("accept"), act("decline"))
_ANSWERS = Just(("accept",)), Just(("decline",))
_NO_RIVAL = DEALS.refuse("Name one of your rivals.")
_AGAIN = DEALS.refuse("You have already opened a deal with them this turn.")
_LACKING = DEALS.refuse("There is no more of that to hand over.")
_NAMED = DEALS.refuse("The deal already has an amount of that.")
_TOO_MUCH = DEALS.refuse(f"Name an amount from 1 to what is held, and at most {_MOST_AT_ONCE}.")
_NOT_FOR_SALE = DEALS.refuse(
    "A deal can hold only trade, culture, resources, markers and culture events. "
    f"Name {join([*_AMOUNTS, *_ITEMS], 'or')}."
)


@lru_cache(maxsize=1024)
def _dealing(*rivals: tuple[str, bool]) -> tuple[Offer, Offer]:
    """Each rival comes with whether a deal with them was already opened."""
    options = {word: _AGAIN if opened else None for word, opened in rivals}
    return Choice(("deal",), options), Offer(("deal",), _NO_RIVAL)


@lru_cache(maxsize=512)
def _openings(seat: Seat, used: Words, *seated: str | None) -> tuple[Action, ...]:
    rivals = [*range(seat + 1, len(seated)), *range(seat)]
    deals = [act("deal", seated[r] or str(r)) for r in rivals if f"deal/{r}" not in used]
    return *deals, DONE


@cache
def _amounts(verb: str, name: str, most: int) -> tuple[Offer, Offer]:
    numbers = unique(map(str, range(1, most + 1)))
    return Choice((verb, name), numbers), Offer((verb, name), _TOO_MUCH)


@lru_cache(maxsize=512)
def _items(
    box: Box, verb: str, held: tuple[str, ...], named: tuple[str, ...]
) -> tuple[Offer, Offer]:
    items: dict[str, Refusal | None] = dict.fromkeys(_ITEMS, _LACKING)
    backs = piles.backs(box, held)
    for item in backs:
        if item in items and backs.count(item) > named.count(item):
            items[item] = None
    return Choice((verb,), items), Offer((verb,), _NOT_FOR_SALE)


@lru_cache(maxsize=1024)
def _additions(
    box: Box, verb: str, trade: int, culture: int, held: Words, named: Words
) -> tuple[Action, ...]:
    """What can still be put on one side of a deal."""
    return (
        *_amounts(verb, "trade", min(trade, _MOST_AT_ONCE))[0].actions(),
        *_amounts(verb, "culture", min(culture, _MOST_AT_ONCE))[0].actions(),
        *_items(box, verb, held, named)[0].actions(),
    )


@lru_cache(maxsize=512)
def _added(terms: Terms, action: Action) -> Terms:
    _, what, *number = action.words
    if what == "trade":
        return terms._replace(trade=int(number[0]))
    if what == "culture":
        return terms._replace(culture=int(number[0]))
    return terms._replace(items=plus(terms.items, what))


def _unaffordable(state: State, *sides: tuple[Seat, Terms]) -> str | None:
    for seat, terms in sides:
        player = state.players[seat]
        lacking = any(
            item not in _ITEMS or len(piles.holding(player, item)) < terms.items.count(item)
            for item in terms.items
        )
        # A hand that is too large is discarded from before the deal goes on.
        lacking |= bool({*terms.items} & {*ERAS}) and len(player.hand) > hand_size(state, seat)
        if lacking or not (
            0 <= terms.trade <= player.trade and 0 <= terms.culture <= player.culture
        ):
            return f"{state.name(seat)} is to hand over {terms}"
    return None


@step("classic.propose")
class Propose(Decision[State]):
    rival: Seat
    gives: Terms
    asks: Terms
    rule = DEALS

    def prompt(self, state: State) -> str:
        return f"build a deal with {state.name(self.rival)}: {self.gives} for {self.asks}"

    def offers(self, state: State) -> Sequence[Offer]:
        gives, asks = self.gives, self.asks
        offers: list[Offer] = []
        for verb, seat, terms in ("give", self.seat, gives), ("ask", self.rival, asks):
            player = state.players[seat]
            for name in _AMOUNTS:
                if getattr(gives, name) or getattr(asks, name):
                    offers.append(Offer((verb, name), _NAMED))
                else:
                    offers += _amounts(verb, name, min(getattr(player, name), _MOST_AT_ONCE))
            offers += _items(state.box, verb, wallet(player), terms.items)
        return [*offers, _OFFER, STOP]

    def actions(self, state: State) -> Sequence[Action]:
        gives, asks = self.gives, self.asks
        trade_named, culture_named = gives.trade or asks.trade, gives.culture or asks.culture
        legal: tuple[Action, ...] = ()
        for verb, seat, terms in ("give", self.seat, gives), ("ask", self.rival, asks):
            player = state.players[seat]
            trade, culture = (
                0 if trade_named else player.trade,
                0 if culture_named else player.culture,
            )
            legal += _additions(state.box, verb, trade, culture, wallet(player), terms.items)
        return legal + _ENDINGS

    def surely_a_choice(self, state: State) -> bool:
        return True

    def takes_note(self, action: Action) -> bool:
        return action.verb == "offer"

    def tidy(self, state: State, words: tuple[str, ...]) -> tuple[str, ...]:
        return (words[0], words[2], words[1]) if words[2:] and words[1].isdigit() else words

    def apply(self, state: State, action: Action) -> None:
        if action.verb == "offer":
            says = "{who} offers {rival:name} {gives} for {gets}."
            state.tell(Bargained(self.seat, DEALS, says, self.rival, self.gives, self.asks))
            state.push(Answer(self.rival, self.seat, self.gives, self.asks))
            return
        if action.verb == "give":
            state.push(Propose(self.seat, self.rival, _added(self.gives, action), self.asks))
        else:
            state.push(Propose(self.seat, self.rival, self.gives, _added(self.asks, action)))

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "Drop the deal"
        verb, *what = action.words
        thing = (
            with_article(what[0]) if what and state.box.is_back(what[0]) else " ".join(what[::-1])
        )
        return f"{verb.capitalize()} {thing}".strip()

    def conflict(self, state: State) -> str | None:
        return _unaffordable(state, (self.seat, self.gives), (self.rival, self.asks))


@step("classic.answer")
class Answer(Decision[State]):
    """`gives` and `asks` are as the `proposer` sees them."""

    proposer: Seat
    gives: Terms
    asks: Terms
    rule = DEALS

    def prompt(self, state: State) -> str:
        return (
            f"accept or decline {state.name(self.proposer)}'s offer of {self.gives} for {self.asks}"
        )

    def offers(self, state: State) -> Sequence[Offer]:
        return _ANSWERS

    def actions(self, state: State) -> Sequence[Action]:
        return _REPLIES

    def surely_a_choice(self, state: State) -> bool:
        return True

    def apply(self, state: State, action: Action) -> None:
        accepted = action.verb == "accept"
        says = "{who} accepts the deal." if accepted else "{who} declines the deal."
        state.tell(
            Bargained(self.seat, DEALS, says, self.proposer, self.asks, self.gives, accepted)
        )
        if not accepted:
            return
        sides = (self.proposer, self.seat, self.gives), (self.seat, self.proposer, self.asks)
        for seat, _, terms in sides:
            state.players[seat].trade -= terms.trade
            state.players[seat].culture -= terms.culture
        for _, to, terms in sides:
            state.players[to].gain_trade(terms.trade)
            state.players[to].culture += terms.culture
        handing = [HandOver(seat, item) for seat, _, terms in sides for item in terms.items]
        if handing:
            state.push(*handing, Exchange(self.proposer, self.seat))
        else:
            state.changed |= 1 << self.proposer | 1 << self.seat

    def conflict(self, state: State) -> str | None:
        return _unaffordable(state, (self.proposer, self.gives), (self.seat, self.asks))


@step("classic.hand-over")
class HandOver(Decision[State]):
    back: str
    rule = DEALS
    sealed = True

    def prompt(self, state: State) -> str:
        return f"choose {with_article(self.back)} to hand over"

    def guards_secret(self, state: State) -> bool:
        return (
            state.box.is_back(self.back)
            and len(piles.holding(state.players[self.seat], self.back)) > 1
        )

    def offers(self, state: State) -> Sequence[Offer]:
        held = unique(piles.holding(state.players[self.seat], self.back))
        wrong = DEALS.refuse(f"Name {with_article(self.back)} that you hold.")
        return [Choice(("give",), held), Offer(("give",), wrong)] if held else [STOP]

    def apply(self, state: State, action: Action) -> None:
        player = state.players[self.seat]
        piles.take(player, action.words[1])
        player.handing = plus(player.handing, action.words[1])

    def label(self, state: State, action: Action) -> str:
        return f"Give {state.title(action.words[-1])}"


@step("classic.exchange")
class Exchange(Auto[State]):
    """Both sides choose before either receives."""

    one: Seat
    other: Seat

    def run(self, state: State) -> None:
        ways = (self.one, self.other), (self.other, self.one)
        memory.passing(state, *((seat, to, state.players[seat].handing) for seat, to in ways))
        for seat, to in ways:
            giver = state.players[seat]
            # In order of backs, so that the order of the log's lines betrays no face.
            for face in sorted(giver.handing, key=lambda face: piles.backs(state.box, (face,))):
                piles.give(state.players[to], face)
                if face not in RESOURCES:
                    piles.tell_secret(state, to, DEALS, "{who} receives {}.", face)
            giver.handing = ()
            state.changed |= 1 << to
