"""Taking and returning diplomacy cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.offers import STOP, Checked, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.dawn.events.holdings import DiplomacyReturned, DiplomacyTaken
from civwidgets.dawn.model.state import Diplomacy, Player, State

from . import hooks

HOLDING = Rule(
    "diplomacy.take",
    "Diplomacy cards",
    "Each city-state has {city_state_cards} of one card, and each player has {diplomacy_cards} "
    "for rivals to take. You can take only a card that nobody holds, and may hold one from each "
    "city-state and each rival. To take another from a rival, you return the one that you have. "
    "Your own cards do nothing for you.",
)
BREAKING = Rule(
    "diplomacy.attack",
    "Attacking ends diplomacy",
    "When you attack a city-state or a rival's space, you first return every diplomacy card that "
    "you hold from that city-state or rival, whether or not you then win.",
)


def limit(state: State, player: Player) -> int:
    """How many cards a player may hold from one rival."""
    return max([most for _, most in state.effects(player)[hooks.DIPLOMACY_LIMIT]], default=1)


def cards_of(state: State, giver: Seat) -> tuple[Diplomacy, ...]:
    """All the diplomacy cards of a seat's colour, held or not."""
    return tuple(Diplomacy(card, giver) for card in state.box.diplomacy)


def held_from(player: Player, giver: Seat) -> list[Diplomacy]:
    """The cards of one rival that a player holds."""
    return [card for card in player.diplomacy if card.giver == giver]


def holders(state: State, card: Diplomacy) -> list[Seat]:
    """The seats that hold a card. Only a city-state's can have more than one."""
    return [seat for seat, player in enumerate(state.players) if card in player.diplomacy]


def describe(state: State, card: Diplomacy) -> str:
    """Such as "Egypt's Embassy" or "Seoul's diplomacy card"."""
    if card.giver is None:
        return f"{state.title(card.card)}'s diplomacy card"
    return f"{state.name(card.giver)}'s {state.title(card.card)}"


def _wording(card: Diplomacy) -> str:
    """As `describe`, for the end of an event's sentence."""
    return (
        "{what:title}'s diplomacy card." if card.giver is None else "{giver:name}'s {what:title}."
    )


def in_order(cards: Sequence[Diplomacy]) -> tuple[Diplomacy, ...]:
    """Sorted as a player holds them, so that equal hands are equal tuples."""
    return tuple(sorted(cards, key=lambda card: (card.card, card.giver or 0)))


def take(state: State, seat: Seat, card: Diplomacy) -> None:
    """Give the seat a card. The caller sees to it that one is free, and within the limit."""
    player = state.players[seat]
    player.diplomacy = in_order([*player.diplomacy, card])
    state.changed |= 1 << seat
    says = "{who} takes " + _wording(card)
    state.tell(DiplomacyTaken(seat, HOLDING, says, card.card, giver=card.giver))


def give_back(state: State, seat: Seat, card: Diplomacy, attacking: bool = False) -> None:
    """Return a card that the seat holds. `attacking` only chooses the rule that is cited."""
    player = state.players[seat]
    player.diplomacy = tuple([held for held in player.diplomacy if held != card])
    says = "{who} returns " + _wording(card)
    state.tell(DiplomacyReturned(seat, BREAKING if attacking else HOLDING, says, *card))


def take_city_state_card(state: State, seat: Seat, city_state: str) -> None:
    """No city-state's card has a drawback, so nobody is asked whether to take it."""
    held_by = holders(state, Diplomacy(city_state))
    if seat not in held_by and len(held_by) < state.box.components.city_state_cards:
        take(state, seat, Diplomacy(city_state))


class CardDecision(Decision[State]):
    """A decision whose moves name a rival's card, as in `take embassy egypt`."""

    rule = HOLDING

    def words(self, state: State, card: Diplomacy) -> Words:
        """How a move names a rival's card, such as ("embassy", "egypt")."""
        assert card.giver is not None
        return card.card, state.players[card.giver].leader or ""

    def card(self, state: State, words: Words) -> Diplomacy | None:
        """The card that a move's words name, or None if they name none."""
        leaders = [player.leader for player in state.players]
        if len(words) == 2 and words[0] in state.box.diplomacy and words[1] in leaders:
            return Diplomacy(words[0], leaders.index(words[1]))
        return None

    def chosen(self, state: State, action: Action) -> Diplomacy:
        """The card of a legal move."""
        card = self.card(state, action.words[1:])
        assert card is not None
        return card

    def offer(self, state: State, verb: str, givers: Sequence[Seat]) -> Offer:
        """The moves with this verb for those cards of the `givers` that pass `check`."""

        def check(words: Words) -> Refusal | None:
            card = self.card(state, words)
            if card is None or card.giver not in givers:
                example = " ".join((verb, *self.words(state, cards_of(state, givers[0])[-1])))
                return HOLDING.refuse(f"Name a card and the right rival, as in {example!r}.")
            return self.check(state, card)

        return Checked((verb,), [self.words(state, c) for c in self.pool(state, givers)], check)

    def pool(self, state: State, givers: Sequence[Seat]) -> list[Diplomacy]:
        """The cards that are worth a `check`. By default, those that the seat holds."""
        held = state.players[self.seat].diplomacy
        return [card for giver in givers for card in cards_of(state, giver) if card in held]

    def check(self, state: State, card: Diplomacy) -> Refusal | None:
        """By default, the seat must hold the card."""
        if card in state.players[self.seat].diplomacy:
            return None
        return HOLDING.refuse(f"You do not hold {describe(state, card)}.")

    def tidy(self, state: State, words: Words) -> Words:
        """The rival may come first, or be left out if only one can be meant."""
        verb, *rest = words
        rest.sort(key=lambda word: word not in state.box.diplomacy)
        givers = {action.words[2] for action in self.actions(state) if action != DONE}
        return (verb, *rest, *givers) if len(rest) == len(givers) == 1 else (verb, *rest)

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "No card"
        return f"{action.verb.capitalize()} {describe(state, self.chosen(state, action))}"


@step("dawn.take-diplomacy")
class TakeDiplomacy(CardDecision):
    """From `giver`, or from any rival. `instead_of` was just returned, and must be replaced."""

    giver: Seat | None
    left: int = 1
    instead_of: str | None = None

    def prompt(self, state: State) -> str:
        if self.giver is None:
            return f"take a diplomacy card from any rival ({self.left} left)"
        player = state.players[self.seat]
        held = held_from(player, self.giver)
        swap = (
            f" in place of {state.title(held[0].card)}"
            if len(held) == limit(state, player) == 1
            else ""
        )
        return f"take one of {state.name(self.giver)}'s diplomacy cards{swap}"

    def offers(self, state: State) -> Sequence[Offer]:
        givers = state.rivals(self.seat) if self.giver is None else [self.giver]
        offer = self.offer(state, "take", givers)
        return or_stop([offer]) if self.instead_of else (offer, STOP)

    def pool(self, state: State, givers: Sequence[Seat]) -> list[Diplomacy]:
        return [card for giver in givers for card in cards_of(state, giver)]

    def check(self, state: State, card: Diplomacy) -> Refusal | None:
        if card.card == self.instead_of:
            return HOLDING.refuse("You must take a different card from the one you returned.")
        if held_by := holders(state, card):
            return HOLDING.refuse(f"{state.name(held_by[0])} holds {describe(state, card)}.")
        return None

    def apply(self, state: State, action: Action) -> None:
        player, card = state.players[self.seat], self.chosen(state, action)
        assert card.giver is not None
        held = held_from(player, card.giver)
        if len(held) >= limit(state, player):
            give_back(state, self.seat, held[0])
        take(state, self.seat, card)
        if self.left > 1:
            state.push(replace(self, left=self.left - 1))


@step("dawn.return-diplomacy")
class ReturnDiplomacy(CardDecision):
    """Return a card from a rival from whom the seat holds too many."""

    def prompt(self, state: State) -> str:
        return "return a diplomacy card, down to one from each rival"

    def offers(self, state: State) -> Sequence[Offer]:
        givers = over_limit(state, self.seat)
        return [self.offer(state, "return", givers)] if givers else [STOP]

    def apply(self, state: State, action: Action) -> None:
        give_back(state, self.seat, self.chosen(state, action))
        state.changed |= 1 << self.seat


def over_limit(state: State, seat: Seat) -> list[Seat]:
    """The rivals from whom the seat holds more cards than it may."""
    player = state.players[seat]
    givers = [card.giver for card in player.diplomacy if card.giver is not None]
    if len(givers) == len(set(givers)):
        return []
    return [giver for giver in state.seats if givers.count(giver) > limit(state, player)]
