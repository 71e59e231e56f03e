"""Effects and decisions that cards of several kinds share."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import STOP, Checked, Exclusion, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.dawn.events.holdings import CardsSwapped
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.row import RowDecision, row_words
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import put_token, tell_occupying
from civwidgets.dawn.rules.optional import Skippable


def some(number: int, noun: str) -> str:
    """Such as "a token" or "2 tokens"."""
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def not_rival_token(state: State, seat: Seat) -> Exclusion:
    """Rules out every space but those with a rival's control token."""
    return ~spaces.rival_tokens(state, seat), CARD_EFFECTS, "No rival's token is on {cell}."


def one_step_moves(state: State, movers: Area, what: str) -> list[Offer]:
    """`move a b`, from a space in `movers` to an empty land space next to it."""
    board, empty = state.map, spaces.empty(state)
    offers: list[Offer] = []
    for cell in cells(movers):
        name = board.names[cell]
        exclusions = [
            (~board.around[cell], CARD_EFFECTS, f"{{cell}} is not next to {name}."),
            (board.water, CARD_EFFECTS, "{cell} is water."),
            (~empty, spaces.FRIENDLY, "{cell} is not empty."),
        ]
        offers.append(OnMap(board, ("move", name), exclusions))
    why = CARD_EFFECTS.refuse(f"Name the space of {what}, and then the space that it moves to.")
    return [*offers, Offer(("move",), why)]


def swap_in(state: State, seat: Seat, cell: Cell, card: str) -> None:
    """Replace a rival's token thanks to a card. That is neither an attack nor a placing."""
    says = "{who}'s token replaces the one on {space} ({card:title})."
    tell_occupying(state, seat, CARD_EFFECTS, says, "token", cell, card)
    put_token(state, seat, cell, placed=False)


@step("dawn.swap-cards")
class SwapCards(Skippable, RowDecision):
    cause: str
    neighbours: bool = False

    def instruction(self, state: State) -> tuple[str, str]:
        which = "neighbouring cards" if self.neighbours else "cards"
        return f"swap two {which} of your row", state.title(self.cause)

    def offers(self, state: State) -> Sequence[Offer]:
        row = row_words(state, state.players[self.seat])

        def check(words: Words) -> Refusal | None:
            if len(words) != 2 or words[0] == words[1] or not set(words) <= set(row):
                return CARD_EFFECTS.refuse("Name two different cards of your row.")
            if self.neighbours and abs(row.index(words[0]) - row.index(words[1])) != 1:
                return CARD_EFFECTS.refuse(
                    f"{state.title(self.cause)} swaps only neighbouring cards."
                )
            return None

        return Checked(("swap",), list(combinations(row, 2)), check), STOP

    def can_act(self, state: State) -> bool:
        return True  # a row always has two neighbouring cards

    def tidy(self, state: State, words: Words) -> Words:
        verb, *cards = super().tidy(state, words)
        order = {
            word: place for place, word in enumerate(row_words(state, state.players[self.seat]))
        }
        return (verb, *sorted(cards, key=lambda word: order.get(word, 0)))

    def apply(self, state: State, action: Action) -> None:
        player = state.players[self.seat]
        first, second = map(row_words(state, player).index, action.words[1:])
        one, other = player.row[first], player.row[second]
        player.set_card(first, other)
        player.set_card(second, one)
        says = "{who} swaps {cards[0]:title} and {cards[1]:title} ({cause:title})."
        cards = one.card, other.card
        state.tell(CardsSwapped(self.seat, CARD_EFFECTS, says, cards, (first, second), self.cause))
