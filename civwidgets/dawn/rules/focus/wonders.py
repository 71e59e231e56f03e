"""The wonder decks, and paying for a wonder."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import ceil

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import Checked, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, step
from civwidgets.core.engine.sums import Sum, Term
from civwidgets.core.text.names import join
from civwidgets.dawn.events.holdings import Revealed
from civwidgets.dawn.events.pieces import WonderBuilt
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import ERAS, RESOURCES, WONDER_TYPES
from civwidgets.dawn.model.kinds import Wonder
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.map.control import give_wonder
from civwidgets.dawn.rules.map.spaces import cities_without_wonder
from civwidgets.dawn.rules.trade import Resolving, lasting_tokens, spend

DECKS = Rule(
    "wonders.decks",
    "The wonder decks",
    "There is a deck for each of culture, economy, military and science: ancient wonders on top, "
    "then medieval, then modern{two_of_each}. With three players each deck loses one ancient "
    "wonder unseen, and with two it also loses one medieval. Only the top cards can be built, and "
    "the next is turned up when one is.",
)
PAYING = Rule(
    "wonders.pay",
    "Paying for a wonder",
    "Your production must reach the wonder's cost. It is your industry card's slot, plus "
    "{resource_production} for each resource that you spend of the two types on the wonder, plus 1 "
    "for each trade token that you spend from the industry card. Our ruling: you spend nothing "
    "that you do not need.",
)

_BUILDS = "{who} builds {card:title} in {space}. Cost {cost!s}, production {production!r}."
_BUILDS_AT_A_DISCOUNT = _BUILDS.replace("{cost!s}", "{cost!r}")  # with the terms of the cost

_AMOUNTS = frozenset(map(str, range(1, 21)))  # as in `pay 2 oil`

# Cards of each era that stay in the box, by the number of players.
_LEFT_OUT = {2: (1, 1, 0), 3: (1, 0, 0), 4: (0, 0, 0)}


def next_in_deck(state: State, type: str) -> list[str]:
    """The cards that could be turned up next. Which ones were left out is never decided."""
    unseen = [w for w in state.box.wonders.values() if w.type == type and w.id not in state.wonders]
    for era, left_out in zip(ERAS, _LEFT_OUT[len(state.players)], strict=True):
        cards = [wonder.id for wonder in unseen if wonder.era == era]
        if len(cards) > left_out:
            return cards
    return []


@lru_cache(maxsize=256)
def deck_size(box: Box, type: str, players: int) -> int:
    """How many wonders of a type a game of so many players can build."""
    eras = [wonder.era for wonder in box.wonders.values() if wonder.type == type]
    return sum(max(0, eras.count(era) - n) for era, n in zip(ERAS, _LEFT_OUT[players], strict=True))


def turn_up_next(state: State, seat: Seat, type: str) -> None:
    """Take the face-up card off a deck, and queue the draw of the next if there is one."""
    state.offer = {deck: wonder for deck, wonder in state.offer.items() if deck != type}
    if next_in_deck(state, type):
        state.push(RevealWonder(seat, type))


@step("dawn.reveal-wonder")
class RevealWonder(Chance[State]):
    type: str
    rule = DECKS
    stream = "wonder"

    def prompt(self, state: State) -> str:
        return f"turn up the next {self.type} wonder"

    def outcomes(self, state: State) -> Sequence[str]:
        return next_in_deck(state, self.type)

    def settle(self, state: State, outcome: str) -> None:
        state.offer = {**state.offer, self.type: outcome}
        state.tell(Revealed(None, DECKS, "{card:title} tops the {deck} deck.", outcome, self.type))

    def conflict(self, state: State) -> str | None:
        return None if self.outcomes(state) else f"a {self.type} wonder is being turned up"


def cost(state: State, seat: Seat, wonder: Wonder) -> Sum:
    """What a wonder costs this seat, with the terms of its discounts."""
    terms = [("printed cost", wonder.cost)]
    for card, less in state.effects(state.players[seat])[hooks.DISCOUNT]:
        terms.append((card.name, -less(state, seat, wonder)))
    return _sum(*terms)


@lru_cache(maxsize=1024)
def _sum(*terms: Term) -> Sum:
    return Sum(terms)


def base_production(state: State, use: Use) -> int:
    """What the industry card gives before anything is spent."""
    return state.box.focus[use.card].top_production if use.slot == 5 else use.slot


def spendable_on(state: State, seat: Seat, use: Use, wonder: Wonder) -> dict[str, tuple[int, int]]:
    """What could be spent on a wonder: word -> (how many, the production from each)."""
    player, worth = state.players[seat], state.box.components.resource_production
    first, second = wonder.resources
    found = {
        first: (player.resources[first], worth),
        second: (player.resources[second], worth),
        "trade": (player.row[use.place].trade, 1),
    }
    for name in lasting_tokens(state, seat, use.place):
        found[name] = (name not in state.used, 1)
    for name in player.natural_wonders:
        if state.box.natural_wonders[name].resource in wonder.resources:
            found[name] = (name not in state.used, worth)
    return found


def most_production(state: State, seat: Seat, use: Use, wonder: Wonder) -> int:
    """With everything spent that is `spendable_on` this wonder."""
    player, most = state.players[seat], base_production(state, use)
    if player.natural_wonders or lasting_tokens(state, seat, use.place):
        for number, worth in spendable_on(state, seat, use, wonder).values():
            most += number * worth
        return most
    first, second = wonder.resources  # there are only tokens to spend, as is usual
    fitting = player.resources[first] + player.resources[second]
    return most + state.box.components.resource_production * fitting + player.row[use.place].trade


def affordable(state: State, seat: Seat, use: Use) -> list[Wonder]:
    """The face-up wonders whose `cost` the seat's `most_production` reaches."""
    discounts, found = state.effects(state.players[seat])[hooks.DISCOUNT], []
    for type in WONDER_TYPES:
        if type in state.offer:
            wonder = state.box.wonders[state.offer[type]]
            price = cost(state, seat, wonder) if discounts else wonder.cost
            if most_production(state, seat, use, wonder) >= price:
                found.append(wonder)
    return found


def _order(word: str) -> tuple[int, str]:
    """Resources come first, then what lasts by name, and trade last."""
    if word in RESOURCES:
        return RESOURCES.index(word), ""
    return len(RESOURCES) + 1 if word == "trade" else len(RESOURCES), word


@step("dawn.pay")
class Pay(Resolving):
    """A move lists all that is spent: `pay marble oil oil`."""

    wonder: str
    city: Cell
    rule = PAYING

    def _short(self, state: State) -> int:
        return cost(state, self.seat, state.box.wonders[self.wonder]) - base_production(
            state, self.use
        )

    def prompt(self, state: State) -> str:
        lacking = f"{self._short(state)} more than your card's {base_production(state, self.use)}"
        worths = f"a resource gives {state.box.components.resource_production}, trade 1"
        return f"pay for {state.title(self.wonder)}: {lacking} ({worths})"

    def offers(self, state: State) -> Sequence[Offer]:
        wonder, short = state.box.wonders[self.wonder], self._short(state)
        have = spendable_on(state, self.seat, self.use, wonder)

        def check(words: Words) -> Refusal | None:
            spent = Counter(() if words == ("nothing",) else words)
            for word, number in spent.items():
                if word not in have:
                    takes = f"{wonder.name} takes {join(wonder.resources, 'or')}"
                    return PAYING.refuse(f"You cannot spend {state.title(word)} here: {takes}.")
                if number > have[word][0]:
                    return PAYING.refuse(_lacking(state, word, have[word][0]))
            total = sum(have[word][1] * number for word, number in spent.items())
            if total < short:
                return PAYING.refuse(f"That adds {total} production, and you need {short}.")
            spare = [word for word in spent if total - have[word][1] >= short]
            return (
                PAYING.refuse(f"That is too much: leave out {_amount(state, spare[0], 1)}.")
                if spare
                else None
            )

        names = sorted(have, key=_order)
        ranges = [range(min(have[n][0], ceil(max(0, short) / have[n][1])) + 1) for n in names]
        spare = range(state.box.components.resource_production)  # what may be overpaid
        payments = [
            tuple([name for name, n in zip(names, numbers, strict=True) for _ in range(n)])
            for numbers in product(*ranges)
            if sum([n * have[name][1] for name, n in zip(names, numbers, strict=True)]) - short
            in spare
        ]
        return [Checked(("pay",), payments if short > 0 else [("nothing",)], check)]

    def tidy(self, state: State, words: Words) -> Words:
        """Any order will do, and `2 oil` is `oil oil`."""
        spent: list[str] = []
        for before, word in pairwise(words):
            if before in _AMOUNTS:
                spent[-1:] = [word] * int(before)
            else:
                spent.append(word)
        return (words[0], *sorted(spent, key=_order))

    def apply(self, state: State, action: Action) -> None:
        seat, player, wonder = self.seat, state.players[self.seat], state.box.wonders[self.wonder]
        have = spendable_on(state, seat, self.use, wonder)
        spent = Counter(word for word in action.words[1:] if word != "nothing")
        terms = [(_amount(state, word, n), have[word][1] * n) for word, n in spent.items()]
        made = Sum([("card", base_production(state, self.use)), *terms])
        price, city = cost(state, seat, wonder), state.map.names[self.city]
        says = _BUILDS_AT_A_DISCOUNT if len(price.terms) > 1 else _BUILDS
        paid = tuple(spent.elements())
        state.tell(WonderBuilt(seat, PAYING, says, "wonder", city, wonder.id, price, made, paid))

        state.wonders = {**state.wonders, wonder.id: self.city}
        give_wonder(state, seat, wonder.id)
        if wonder.when_built:
            state.push(wonder.when_built(wonder, seat))
        for word in paid:
            if word in RESOURCES:
                player.add_resource(word, -1)
            else:
                spend(state, seat, self.use.place, word)
        turn_up_next(state, seat, wonder.type)

    def label(self, state: State, action: Action) -> str:
        return "Pay " + " + ".join(
            _amount(state, w, n) for w, n in Counter(action.words[1:]).items()
        )

    def conflict(self, state: State) -> str | None:
        wonder = state.box.wonders[self.wonder]
        if (
            wonder.id not in state.offer.values()
            or not cities_without_wonder(state, self.seat) >> self.city & 1
            or most_production(state, self.seat, self.use, wonder) < cost(state, self.seat, wonder)
        ):
            return f"{wonder.name} is being paid for"
        return super().conflict(state)


def _lacking(state: State, word: str, held: int) -> str:
    if word in (*RESOURCES, "trade"):
        return f"You have {f'only {held}' if held else 'no'} {word} to spend."
    return f"{state.title(word)} can be spent only once a turn."


def _amount(state: State, word: str, number: int) -> str:
    return f"{number} {word}" if word in (*RESOURCES, "trade") else state.title(word)
