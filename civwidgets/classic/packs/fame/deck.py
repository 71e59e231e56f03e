"""The great person deck: drawing its cards, and losing them with their markers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import wraps

from civwidgets.classic.content.kinds import Ability, HandCard
from civwidgets.classic.content.numbered import Word, named
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.components import GREAT_PERSON
from civwidgets.classic.model.events import Forfeited
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import FromHand
from civwidgets.classic.model.hidden.unseen import might_be_in_pile
from civwidgets.classic.model.state import Play, State, minus, plus, unique
from civwidgets.classic.rules.abilities.keeping import DrawAside, Keep
from civwidgets.classic.rules.city.great_people import welcome
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

DRAWING = Rule(
    "great_person_deck.draw",
    "Drawing a great person",
    "With the deck, a great person is a card that you draw in secret, and a marker of its type. "
    "Only cards of a type that has a marker left can come up. When the deck has no such card, the "
    "discards are shuffled back. If you draw several and keep one, the others are discarded face "
    "up. With no marker left at all, you get nothing.",
)
USING = Rule(
    "great_person_deck.use",
    "Using a great person",
    "`play` a card at the time that it names. Most are then discarded. Those that are kept do "
    "nothing until you play them, and then stay face up. One that gives something at each Start "
    "of Turn also does so as you play it in that phase. A card works only while you have an "
    "unblockaded marker of its type on the map. It is not a culture event, and nothing cancels it. "
    "Our ruling: a kept card may also be played just as it would protect you, as Martin Luther "
    "King would from a cancelled action or Anarchy, and Valmiki from a discard. Whatever your "
    "rival has paid stays spent.",
)
LOSING = Rule(
    "great_person_deck.lose",
    "Losing a great person",
    "You may hold no more cards of a type, face up or down, than you have markers of it, on the "
    "map or in reserve. Any excess is discarded at random.",
)

_TYPES = ("artist", "builder", "general", "humanitarian", "industrialist", "scientist")
SPELLINGS = {
    "dr-martin-luther-king": "martin-luther-king",
    "captain-james-cook": "james-cook",
    "sir-isaac-newton": "isaac-newton",
    "st-francis-of-assisi": "francis-of-assisi",
    "merchant-card": "industrialist-card",
}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Notable(HandCard):
    """A great person's card."""

    kind = "great person card"
    type: str = named(Word("type", "Type of great person", _TYPES))

    @property
    def back(self) -> str:
        return f"{self.type}-card"

    def __post_init__(self) -> None:
        object.__setattr__(self, "works", self._has_marker)
        super().__post_init__()

    def _has_marker(self, state: State, seat: Seat) -> bool:
        return markers(state, seat, self.type, working=True) > 0

    def adapt(self, nth: int, ability: Ability) -> Ability:
        """It is played with its first ability, if a marker of its type works."""

        def check(state: State, play: Play) -> str | None:
            if not self._has_marker(state, play.seat):
                return self.why_idle
            return ability.check(state, play) if ability.check else None

        @wraps(ability.effect)
        def effect(state: State, play: Play) -> None:
            owner, fate = state.name(play.seat), "stays face up" if self.stays else "is discarded"
            text = f"{self.name} works through {owner}'s {self.type}, and {fate}."
            state.log(play.seat, text, USING)
            ability.effect(state, play)

        return ability if nth else ability._replace(check=check, effect=effect)

    @property
    def why_idle(self) -> str:
        """The reason to give while it does not work."""
        return f"{self.name} needs an unblockaded {self.type} of yours on the map."

    @property
    def numbers(self) -> str:
        return f"{self.type} card, {'kept' if self.stays else 'discarded'}"


def markers(state: State, seat: Seat, type: str, working: bool) -> int:
    """Those that the seat owns, or only those that are unblockaded on the map."""
    player = state.players[seat]
    area = player.outskirts & state.built & ~(state.enemies(seat) if working else 0)
    placed = [state.sites[cell] for cell in cells(area)].count(type)
    return placed if working else placed + player.reserve.count(type)


def draw(state: State, seat: Seat, number: int) -> bool:
    """Draw so many cards and keep one, in place of drawing a marker."""
    state.push(*[NextCard(seat)] * number, KeepCard(seat))
    return True


def _drawable(state: State) -> list[str]:
    types = dict.fromkeys(piles.pile(state, GREAT_PERSON))
    return [card for type in types for card in piles.pile(state, f"{type}-card")]


@step("fame.next-card")
class NextCard(Auto[State]):
    seat: Seat

    def run(self, state: State) -> None:
        others = tuple(card for card in state.discards if card not in state.box.deck(Notable))
        if piles.left(state, GREAT_PERSON) and not _drawable(state) and others != state.discards:
            state.discards = others
            state.log(self.seat, "The discarded great person cards are shuffled back.", DRAWING)
        if _drawable(state):
            state.push(DrawCard(self.seat, GREAT_PERSON))


@step("fame.draw-card")
class DrawCard(DrawAside):
    rule = DRAWING
    stream = "great-person"

    def outcomes(self, state: State) -> Sequence[str]:
        return _drawable(state)

    def faces(self, state: State, seat: Seat) -> list[str]:
        backs = unique(state.box.backs[card] for card in _drawable(state))
        return [f for b in backs for f in might_be_in_pile(state, seat, b, piles.pile(state, b))]

    def conflict(self, state: State) -> str | None:
        return None if _drawable(state) else "a great person is being drawn"


@step("fame.keep-card")
class KeepCard(Keep):
    rule = DRAWING

    def keep(self, state: State, face: str, others: tuple[str, ...]) -> None:
        piles.give(state.players[self.seat], face)
        piles.tell_secret(state, self.seat, DRAWING, "{who} keeps {}.", face)
        self.discard(state, others)
        welcome(state, self.seat, state.box.deck(Notable)[face].type)

    def conflict(self, state: State) -> str | None:
        left = piles.pile(state, GREAT_PERSON)
        drawn = [state.box.deck(Notable).get(card) for card in state.players[self.seat].drawn]
        return None if all(c and c.type in left for c in drawn) else "a great person is being drawn"


def _excess(state: State, seat: Seat) -> list[str]:
    """The cards of the first type that the seat has too many of. One in the pyramid is safe."""
    player = state.players[seat]
    held = [
        c
        for c in player.face_down + player.cards
        if c in state.box.backs and c not in dict(player.rows)
    ]
    for type in state.box.great_people if held else ():
        cards = [card for card in held if state.box.backs[card] == f"{type}-card"]
        if cards and len(cards) > markers(state, seat, type, working=False):
            return sorted(cards)
    return []


def review(state: State, seat: Seat) -> None:
    """Have the seat lose a card if it has more of a type than markers."""
    if _excess(state, seat) and LoseCard(seat) not in state.steps:
        state.push(LoseCard(seat))


@step("fame.lose-card")
class LoseCard(FromHand):
    rule = LOSING
    stream = "lost-person"

    def prompt(self, state: State) -> str:
        return "discard a great person card at random"

    def held(self, state: State) -> Sequence[str]:
        return _excess(state, self.seat)

    def settle(self, state: State, outcome: str) -> None:
        player = state.players[self.seat]
        if outcome in player.cards:
            change(state, self.seat, cards=minus(player.cards, outcome))
            state.discards = plus(state.discards, outcome)
            player.count(outcome, 0)
        else:
            piles.discard(state, self.seat, outcome)
        state.changed |= 1 << self.seat
        state.tell(Forfeited(self.seat, LOSING, "{who} loses {what:title}.", outcome))

    def conflict(self, state: State) -> str | None:
        return None if self.outcomes(state) else "a great person card is being lost"


def problems(state: State) -> Iterator[str]:
    """A card whose marker has just gone is no problem: `review` will discard it."""
    deck = state.box.deck(Notable)
    for seat, player in enumerate(state.players):
        for card in player.cards:
            if card in deck and not deck[card].stays:
                name = state.name(seat)
                yield f"{name} cannot have {deck[card].name} face up: it is played once."
