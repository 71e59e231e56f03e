"""Drawing from a pile or a hand, with no hint of what the other seats hold."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from civwidgets.classic.model.components import ERAS, MARKERS, with_article
from civwidgets.classic.model.events import Received, UnitDrawn
from civwidgets.classic.model.state import State, unique
from civwidgets.classic.model.unit_words import cards_for, read_unit
from civwidgets.classic.model.units import ranked, unit_name
from civwidgets.classic.rules import hooks
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.chance import pick
from civwidgets.core.engine.offers import Checked, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Chance, step

from . import piles, unseen
from .piles import SECRETS, give, is_recycled, pile, restock


class SecretDraw(Chance[State]):
    """A draw whose true `outcomes` would tell what someone holds.

    Another seat may report it by what it can see itself, as in `draw drought rome`.
    """

    fighting: ClassVar[bool] = False  # whether a unit that comes up is named as its side's

    def label(self, state: State, action: Action) -> str:
        if action.words[1] in state.box.units:
            return unit_name(state, self.seat, action.words[1], self.fighting)
        return super().label(state, action)

    def outcome_called(self, state: State, word: str) -> str:
        units = read_unit(state.box, word) or []
        cards = [card for it in units for card in cards_for(state, self.seat, it, self.fighting)]
        return cards[0] if len(cards) == 1 else word

    def word(self, state: State, face: str) -> str:
        """What a move calls this face."""
        return face.partition("-")[2] if state.box.backs[face] in MARKERS else face

    @abstractmethod
    def faces(self, state: State, seat: Seat) -> list[str]:
        """Those that the seat cannot rule out."""

    @abstractmethod
    def shares(self, state: State, seat: Seat) -> Iterator[tuple[str, float]]:
        """Faces, each with a probability by what the seat knows. Those of one face add up."""

    @abstractmethod
    def exchange(self, state: State, face: str, seat: Seat, choose: unseen.Choose) -> None:
        """Make possible one of the seat's `faces` that is not."""

    def options(self, state: State, seat: Seat) -> Sequence[str]:
        return [self.word(state, face) for face in unique(self.faces(state, seat))]

    def probabilities(self, state: State, seat: Seat | None = None) -> Mapping[str, float]:
        if seat is None:
            return super().probabilities(state)
        found: dict[str, float] = defaultdict(float)
        for face, share in self.shares(state, seat):
            found[self.word(state, face)] += share
        return found

    def arrange(self, state: State, outcome: str, seat: Seat, seed: int) -> None:
        if outcome not in self.outcomes(state):
            face = next(f for f in self.faces(state, seat) if self.word(state, f) == outcome)
            number = state.draws.get(self.stream, 0)
            self.exchange(state, face, seat, partial(pick, seed, f"{self.stream}-exchange", number))

    def signature(self, state: State, seat: Seat) -> Words:
        return () if seat == self.seat else (state.word(seat),)

    def reporter(self, state: State, words: Words) -> Seat:
        return next((seat for seat in state.seats if state.word(seat) == words[-1]), self.seat)

    def offers(self, state: State) -> Sequence[Offer]:
        def check(words: Words) -> Refusal | None:
            seat = self.reporter(state, words)
            signed = words[1:] == self.signature(state, seat)
            fits = signed and words[0] in self.options(state, seat)
            return None if fits else self.refusal(state, seat)

        own, wrong = super().offers(state)
        return own, Checked((self.verb,), (), check), wrong


class FromHand(SecretDraw):
    """One of the seat's own cards or markers, at random."""

    @abstractmethod
    def held(self, state: State) -> Sequence[str]:
        """The faces that it is picked among."""

    def outcomes(self, state: State) -> Sequence[str]:
        return [self.word(state, face) for face in self.held(state)]

    def is_certain(self, state: State) -> bool:
        return len(self.held(state)) == 1

    def faces(self, state: State, seat: Seat) -> list[str]:
        known, hidden = self._as_seen(state, seat)
        unknown = (unseen.might_be_held(state, seat, b, pile(state, b)) for b in sorted(hidden))
        return known + [face for faces in unknown for face in faces]

    def shares(self, state: State, seat: Seat) -> Iterator[tuple[str, float]]:
        known, hidden = self._as_seen(state, seat)
        size = len(known) + hidden.total()
        for face, copies in Counter(known).items():
            yield face, copies / size
        for back, copies in sorted(hidden.items()):
            for face, share in unseen.held_shares(state, seat, back, pile(state, back)).items():
                yield face, share * copies / size

    def _as_seen(self, state: State, seat: Seat) -> tuple[list[str], Counter[str]]:
        """What it is picked among: the faces that the seat knows, and the backs of the rest."""
        held = self.held(state)
        if seat == self.seat:
            return list(held), Counter()
        shown = [face for face in held if face in state.players[self.seat].cards]
        sure = unseen.remembered_face_down(state, seat, self.seat)
        backs = Counter(state.box.backs[face] for face in self.among(state))
        known = [face for face in sorted(sure.elements()) if state.box.backs[face] in backs]
        return shown + known, backs - Counter(state.box.backs[face] for face in known)

    def among(self, state: State) -> Sequence[str]:
        """The face-down ones that it is picked among, for all that the others know."""
        face_up = state.players[self.seat].cards
        return [face for face in self.held(state) if face not in face_up]

    def exchange(self, state: State, face: str, seat: Seat, choose: unseen.Choose) -> None:
        unseen.hand_to(state, seat, self.seat, face, pile(state, state.box.backs[face]), choose)


@dataclass(frozen=True, eq=False, repr=False)
class FromPile(SecretDraw):
    """A draw from the pile with this back."""

    back: str
    rule = SECRETS

    def faces(self, state: State, seat: Seat) -> list[str]:
        return unseen.might_be_in_pile(state, seat, self.back, pile(state, self.back))

    def shares(self, state: State, seat: Seat) -> Iterator[tuple[str, float]]:
        # A deck may mix several backs, and everyone knows how many it has of each.
        backs = unique(state.box.backs[face] for face in self.faces(state, seat))
        decks = {back: pile(state, back) for back in backs}
        size = sum(map(len, decks.values()))
        for back, cards in decks.items():
            for face, share in unseen.pile_shares(state, seat, back, cards).items():
                yield face, share * (len(cards) / size)

    def exchange(self, state: State, face: str, seat: Seat, choose: unseen.Choose) -> None:
        unseen.return_to_pile(state, seat, face, pile(state, state.box.backs[face]), choose)

    def prompt(self, state: State) -> str:
        return f"draw {with_article(self.back)}"

    def outcomes(self, state: State) -> Sequence[str]:
        return pile(state, self.back)

    def conflict(self, state: State) -> str | None:
        return None if pile(state, self.back) else f"{with_article(self.back)} is being drawn"


@step("classic.draw-unit")
class DrawUnit(FromPile):
    stream = "unit"
    sealed = True

    def settle(self, state: State, outcome: str) -> None:
        give(state.players[self.seat], outcome)
        self.tell(state, outcome)
        state.changed |= 1 << self.seat

    def tell(self, state: State, face: str) -> None:
        """Tell of the draw. The other seats learn only its back."""
        seat, unit = self.seat, ranked(state, self.seat, face)
        cover = Received(seat, SECRETS, "{who} draws {one}.", self.back)
        state.tell(UnitDrawn(seat, SECRETS, "{who} draws {unit}.", face, unit=unit, cover=cover))


@step("classic.draw-event")
class DrawEvent(DrawUnit):
    stream = "event"

    def tell(self, state: State, face: str) -> None:
        piles.tell_secret(state, self.seat, SECRETS, "{who} draws {}.", face)


@step("classic.draw")
class Draw(Auto[State]):
    """A unit or a culture event, if there is one left."""

    seat: Seat
    back: str

    def run(self, state: State) -> None:
        seat, back = self.seat, self.back
        if not restock(state, back):
            state.log(seat, f"The {back} deck is empty.", SECRETS)
        elif back not in ERAS:
            state.push(DrawUnit(seat, back))
        elif not any(d(state, seat, back) for _, d in state.players[seat].powers[hooks.DRAW_EVENT]):
            state.push(DrawEvent(seat, back))

    def conflict(self, state: State) -> str | None:
        return None if is_recycled(self.back) else "a card is to be drawn from no deck"
