"""Trade tokens, and resources from the supply."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words, act
from civwidgets.core.engine.grid import Area, cells
from civwidgets.core.engine.offers import Choice, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, shared, step
from civwidgets.core.text.names import count
from civwidgets.dawn.events.holdings import ResourceGained, Spent, TradeGained
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import CARD_EFFECTS, LIMITS, RESOURCES
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import Player, RowCard, State, Use

from . import hooks
from .focus.row import RowDecision, row_choice, row_words
from .map.control import natural_wonder_moved

SPENDING = Rule(
    "trade.spend",
    "Spending trade tokens",
    "While you resolve a focus card you may spend the trade tokens on it. Each gives: for culture, "
    "one more control token; science, one more step on the dial; economy, one more step for every "
    "caravan; industry, one more production for a wonder; military, +1 in one combat, attacking or "
    "defending. A conquered city-state counts as a trade token on your card of its type, once each "
    "turn, and is not used up. Our ruling: that includes a rival's turn, when you defend.",
)
TRADE_LIMIT = Rule(
    "trade.limit",
    "Gaining trade tokens",
    "A focus card holds at most {trade_on_a_card:trade token}, and any that do not fit are lost. "
    "City-state tokens do not count towards the {trade_on_a_card}. Tokens stay with a card as it "
    "shifts along the row, and move to the card that replaces it.",
)

_SPEND = act("spend", "trade")
_SPEND_TRADE = Choice(("spend",), {"trade": None})
_NO_TRADE = Choice(
    ("spend",),
    {"trade": SPENDING.refuse("This card has no trade token, and those on others do not help.")},
)
_NOTHING_TO_SPEND = Offer(("spend",), SPENDING.refuse("That is not on this card to be spent."))


def add_trade(player: Player, place: int, amount: int) -> None:
    """Put tokens on a card, or take some off if `amount` is negative. The limit is not checked."""
    card = player.row[place]
    player.set_card(place, RowCard(card.card, card.trade + amount, card.natural_wonders))


def lasting_tokens(state: State, seat: Seat, place: int) -> tuple[str, ...]:
    """The city-states and natural wonders on a card, each good for a trade token once a turn."""
    player = state.players[seat]
    card = player.row[place]
    conquered = (player.cities | player.tokens) & state.map.city_state_area
    if not conquered:
        return card.natural_wonders
    type = state.box.type_of[card.card]
    return card.natural_wonders + _city_states(state.box, state.map, conquered, type)


@lru_cache(maxsize=256)
def _city_states(box: Box, board: HexMap, area: Area, type: str) -> tuple[str, ...]:
    names = [board.city_states[cell] for cell in cells(area)]
    return tuple([name for name in names if box.city_states[name].type == type])


def has_trade(state: State, seat: Seat, place: int) -> bool:
    """Whether a trade token lies on a card of the seat's row."""
    return state.players[seat].row[place].trade > 0


def spending(state: State, seat: Seat, place: int, pointless: str = "") -> list[Offer]:
    """The offers of `spend` from one card. `pointless` says why it would do nothing."""
    if pointless:
        return [Offer(("spend",), SPENDING.refuse(pointless))]
    offers: list[Offer] = [_SPEND_TRADE if state.players[seat].row[place].trade else _NO_TRADE]
    for name in lasting_tokens(state, seat, place):
        why = (
            SPENDING.refuse(f"{state.title(name)} was spent this turn.")
            if name in state.used
            else None
        )
        offers.append(Choice(("spend",), {name: why}))
    offers.append(_NOTHING_TO_SPEND)
    return offers


def last_moves(state: State, seat: Seat, place: int) -> tuple[Action, ...]:
    """The legal moves of `spending` and then `done`, with no reasons for the others."""
    moves = (_SPEND,) if state.players[seat].row[place].trade else ()
    if lasting := lasting_tokens(state, seat, place):
        return *moves, *[act("spend", name) for name in lasting if name not in state.used], DONE
    return *moves, DONE


def spend(state: State, seat: Seat, place: int, word: str) -> None:
    """Spend a trade token, or what stands in for one."""
    player = state.players[seat]
    if word == "trade":
        add_trade(player, place, -1)
        return
    state.use_up(word)
    if word in player.natural_wonders:
        natural_wonder_moved(state, seat, word)


def spend_for(state: State, seat: Seat, place: int, action: Action, gain: str) -> None:
    """Carry out a `spend` move. The caller gives the `gain`, which this only tells of."""
    word = action.words[1]
    says = (
        "{who} spends a trade token: {gain}."
        if word == "trade"
        else "{who} spends {what:title}: {gain}."
    )
    state.tell(Spent(seat, SPENDING, says, word, state.players[seat].row[place].card, gain))
    spend(state, seat, place, word)


def trade_store(state: State, player: Player) -> int:
    """How many trade tokens a player's wonders have room for."""
    return sum(room for _, room in state.effects(player)[hooks.TRADE_STORE])


def room_on(state: State, card: RowCard) -> Refusal | None:
    """Why a card cannot take another trade token, or None if it can."""
    most = state.box.components.trade_on_a_card
    return _full(state.box.focus[card.card], most) if card.trade >= most else None


@lru_cache(maxsize=256)
def _full(card: Focus, most: int) -> Refusal:
    return TRADE_LIMIT.refuse(f"{card.name} already holds {count(most, 'trade token')}.")


@cache
def _only_on(type: str) -> Refusal:
    return TRADE_LIMIT.refuse(f"These tokens go on the {type} card.")


def trade_on(state: State, card: RowCard) -> Refusal | None:
    """Why no trade token can come off a card, or None if one can."""
    return (
        None if card.trade else SPENDING.refuse(f"{state.title(card.card)} holds no trade token.")
    )


class Spending(Decision[State]):
    """A decision in which trade tokens buy `gain`."""

    gain: ClassVar[str]

    def tidy(self, state: State, words: Words) -> Words:
        return ("spend", "trade") if words == ("spend",) else words

    def label(self, state: State, action: Action) -> str:
        if action.verb == "spend":
            return f"Spend {state.title(action.words[1])}: {self.gain}"
        return super().label(state, action)


@dataclass(frozen=True, repr=False)
class Resolving(Spending):
    """A decision on the focus card in `use`."""

    use: Use

    def spend(self, state: State, action: Action) -> None:
        """Carry out a `spend` move from this card. The caller gives what it buys."""
        spend_for(state, self.seat, self.use.place, action, self.gain)

    def idle(self, state: State, why: str) -> None:
        """Log why the card does nothing, as it follows the seat's name: "has no ..."."""
        state.log(self.seat, f"{state.name(self.seat)} {why}.", self.rule)

    def conflict(self, state: State) -> str | None:
        if state.players[self.seat].row[self.use.place].card != self.use.card:
            return f"{state.title(self.use.card)} is being resolved"
        return None


@step("dawn.gain-trade")
class GainTrade(RowDecision):
    """New trade tokens, on cards of one `type` if it is given. `seat` chooses for `owner`."""

    owner: Seat
    left: int
    type: str | None = None
    rule = TRADE_LIMIT

    def row_seat(self) -> Seat:
        return self.owner

    def prompt(self, state: State) -> str:
        whose = "your" if self.owner == self.seat else f"{state.name(self.owner)}'s"
        return f"put a trade token on one of {whose} focus cards ({self.left} left)"

    def offers(self, state: State) -> Sequence[Offer]:
        def check(state: State, card: RowCard) -> Refusal | None:
            if self.type is not None and self.type != state.box.type_of[card.card]:
                return _only_on(self.type)
            return room_on(state, card)

        player = state.players[self.owner]
        offers: list[Offer] = [row_choice(state, player, ("trade",), check)]
        if self.owner == self.seat:
            for store, room in state.effects(player)[hooks.TRADE_STORE]:
                full = TRADE_LIMIT.refuse(f"{store.name} already holds {room}.")
                why = full if player.stored_trade >= room else None
                offers.append(Choice(("trade",), {store.id: why}))
        return or_stop(offers)

    def actions(self, state: State) -> Sequence[Action]:
        player, box = state.players[self.owner], state.box
        if state.effects(player)[hooks.TRADE_STORE]:
            return super().actions(state)
        moves = [
            act("trade", word)
            for word, card in zip(row_words(state, player), player.row, strict=True)
            if card.trade < box.components.trade_on_a_card
            and self.type in (None, box.type_of[card.card])
        ]
        return moves or (DONE,)

    def surely_a_choice(self, state: State) -> bool:
        most = state.box.components.trade_on_a_card
        with_room = [card for card in state.players[self.owner].row if card.trade < most]
        return self.type is None and len(with_room) > 1

    def apply(self, state: State, action: Action) -> None:
        player, word = state.players[self.owner], action.words[1]
        if word in player.wonders:
            player.stored_trade += 1
        else:
            place = self.place(state, action)
            add_trade(player, place, 1)
            word = player.row[place].card
        says = "{who} gains a trade token on {card:title}."
        state.tell(TradeGained(self.owner, TRADE_LIMIT, says, "trade", card=word))
        if self.left > 1:
            state.push(shared(GainTrade, self.seat, self.owner, self.left - 1, self.type))

    def finish(self, state: State, forced: bool) -> None:
        lost = count(self.left, "trade token")
        state.log(self.owner, f"{state.name(self.owner)} has no room for {lost}.", TRADE_LIMIT)

    def label(self, state: State, action: Action) -> str:
        return f"Put it on {state.title(action.words[-1])}"


@step("dawn.gain-resource")
class GainResource(Decision[State]):
    """One resource from the supply, thanks to the card `cause`."""

    cause: str
    new_type: bool = False
    rule = LIMITS

    def prompt(self, state: State) -> str:
        return f"take a resource from the supply ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        held = state.players[self.seat].resources
        options = {resource: in_supply(state, resource) for resource in RESOURCES}
        for resource in RESOURCES:
            if self.new_type and held[resource]:
                reason = f"{state.title(self.cause)} gives only a type that you lack."
                options[resource] = CARD_EFFECTS.refuse(f"You have {resource}. {reason}")
        return or_stop([Choice(("gain",), options)])

    def apply(self, state: State, action: Action) -> None:
        state.players[self.seat].add_resource(action.words[1], 1)
        says = "{who} takes 1 {what} ({card:title})."
        state.tell(ResourceGained(self.seat, CARD_EFFECTS, says, action.words[1], card=self.cause))

    def finish(self, state: State, forced: bool) -> None:
        name, cause = state.name(self.seat), state.title(self.cause)
        if self.new_type and all(state.players[self.seat].resources.values()):
            text = f"{name} has every type of resource, so {cause} gives none."
            state.log(self.seat, text, CARD_EFFECTS)
        else:
            state.log(self.seat, f"The supply has no resource for {name} ({cause}).", LIMITS)


def in_supply(state: State, resource: str) -> Refusal | None:
    """Why a resource cannot be taken from the supply, or None if it can."""
    return None if state.supply(resource) else LIMITS.refuse(f"The supply has no {resource} left.")
