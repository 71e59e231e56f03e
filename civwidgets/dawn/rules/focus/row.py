"""The focus row, and the words that name its cards in a move."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.offers import Choice
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.text.names import join
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import SLOTS, TYPES
from civwidgets.dawn.model.state import Player, RowCard, State

ROW = Rule(
    "turn.row",
    "The focus row",
    "Your five focus cards lie in slots 1 to 5. The higher the slot, the stronger the card: it "
    "reaches harder terrain and gives bigger numbers. In a move, name a card by its type, its name "
    "or its slot.",
)


RowCheck = Callable[[State, RowCard], Refusal | None]


def row_words(state: State, player: Player) -> Words:
    """Each card's type or, where the row holds that type twice, the card's own id."""
    type_of = state.box.type_of
    if not player.row:  # it has no leader yet
        return ()
    a, b, c, d, e = player.row  # a loop would take twice as long, and every turn comes here
    types = type_of[a.card], type_of[b.card], type_of[c.card], type_of[d.card], type_of[e.card]
    if len({*types}) == SLOTS:
        return types
    named = zip(player.row, types, strict=True)
    return tuple([type if types.count(type) == 1 else card.card for card, type in named])


def row_aliases(state: State, player: Player) -> dict[str, str]:
    """The other ways to name the row's cards: by id and by slot."""
    words = row_words(state, player)
    slots = {str(slot): word for slot, word in enumerate(words, 1)}
    return slots | {card.card: word for card, word in zip(player.row, words, strict=True)}


def places_of(state: State, player: Player, type: str) -> list[int]:
    """Where the cards of a type lie in a row, from 0. There may be none, or several."""
    type_of = state.box.type_of
    return [place for place, card in enumerate(player.row) if type_of[card.card] == type]


def place_of(state: State, player: Player, word: str) -> int:
    """Where the card lies that one of the `row_words` names."""
    type_of = state.box.type_of
    for place, card in enumerate(player.row):
        if type_of[card.card] == word or card.card == word:
            return place
    raise ValueError(f"{word} names no card of the row")


def row_choice(
    state: State, player: Player, prefix: Words, check: RowCheck | None = None
) -> Choice:
    """Offer each card of the row that `check` lets through."""
    words = row_words(state, player)
    whole = whole_row(state.box, words, prefix)
    if check is None:
        return whole
    refusals = {}
    for place, card in enumerate(player.row):
        if why := check(state, card):
            refusals[words[place]] = why
    return whole.without(refusals) if refusals else whole


@lru_cache(maxsize=4096)
def whole_row(box: Box, words: Words, prefix: Words) -> Choice:
    """Offer every card of a row with these `row_words`."""
    options: dict[str, Refusal | None] = dict.fromkeys(words)
    for type in TYPES:
        if type not in options:
            twins = [word for word in words if word in box.focus and box.focus[word].type == type]
            options[type] = ROW.refuse(
                f"That row has more than one {type} card. Say {join(twins, 'or')}."
                if twins
                else f"That row has no {type} card."
            )
    return Choice(prefix, options)


class RowDecision(Decision[State]):
    """A decision whose moves name cards of a focus row."""

    def row_seat(self) -> Seat:
        """Whose row the moves name: the deciding seat's, unless a subclass says otherwise."""
        return self.seat

    def place(self, state: State, action: Action) -> int:
        """Where the card lies that a legal move ends with."""
        return place_of(state, state.players[self.row_seat()], action.words[-1])

    def tidy(self, state: State, words: Words) -> Words:
        aliases = row_aliases(state, state.players[self.row_seat()])
        return (words[0], *(aliases.get(word, word) for word in words[1:]))
