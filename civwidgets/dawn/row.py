"""The focus row, and the words that name its cards in a move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from ..core.actions import Action, Words
from ..core.names import join
from ..core.offers import Choice
from ..core.rules import Refusal
from ..core.state import Seat
from ..core.steps import Decision
from .book import rule
from .catalog import FOCUS, title
from .components import SLOTS, TYPES
from .state import Player, RowCard, State

ROW = rule(
    "turn.row",
    "The focus row",
    "Your five focus cards lie in slots 1 to 5. The higher the slot, the stronger the card: it "
    "reaches harder terrain and gives bigger numbers. In a move, name a card by its type, its name "
    "or its slot.",
)


def row_words(player: Player) -> Words:
    """Each card's type or, where the row holds that type twice, the card's own id."""
    return _row_words(next(zip(*player.row, strict=False), ()))


@lru_cache(maxsize=4096)
def _row_words(cards: Words) -> Words:
    types = [FOCUS[card].type for card in cards]
    return tuple(t if types.count(t) == 1 else card for card, t in zip(cards, types, strict=True))


def row_aliases(player: Player) -> dict[str, str]:
    """The other ways to name the row's cards: by id and by slot."""
    words = row_words(player)
    slots = {str(slot): word for slot, word in enumerate(words, 1)}
    return slots | {card.card: word for card, word in zip(player.row, words, strict=True)}


def places_of(player: Player, type: str) -> list[int]:
    return [place for place, card in enumerate(player.row) if FOCUS[card.card].type == type]


def row_choice(
    player: Player, prefix: Words, check: Callable[[int, RowCard], Refusal | None] | None = None
) -> Choice:
    """Offer each card of the row that `check` lets through."""
    whole = _whole_row(row_words(player), prefix)
    if check is None:
        return whole
    refusals = zip(whole.options, map(check, range(SLOTS), player.row), strict=False)
    return Choice(prefix, {**whole.options, **dict(refusals)})


@lru_cache(maxsize=4096)
def _whole_row(words: Words, prefix: Words) -> Choice:
    options: dict[str, Refusal | None] = dict.fromkeys(words)
    for type in TYPES:
        if type not in options:
            twins = [word for word in words if word in FOCUS and FOCUS[word].type == type]
            options[type] = ROW.refuse(
                f"That row has more than one {type} card. Say {join(twins, 'or')}."
                if twins
                else f"That row has no {type} card."
            )
    return Choice(prefix, options)


def swap_cards(state: State, seat: Seat, action: Action) -> str:
    """Carry out `swap a b`, and say what was done."""
    player = state.players[seat]
    first, second = map(row_words(player).index, action.words[1:])
    one, other = player.row[first], player.row[second]
    player.set_card(first, other)
    player.set_card(second, one)
    return f"{state.name(seat)} swaps {title(one.card)} and {title(other.card)}"


@dataclass(frozen=True)
class RowDecision(Decision[State]):
    """A decision whose moves name cards of a focus row."""

    def row_seat(self) -> Seat:
        return self.seat

    def place(self, state: State, action: Action) -> int:
        return row_words(state.players[self.row_seat()]).index(action.words[-1])

    def tidy(self, state: State, words: Words) -> Words:
        aliases = row_aliases(state.players[self.row_seat()])
        return (words[0], *(aliases.get(word, word) for word in words[1:]))
