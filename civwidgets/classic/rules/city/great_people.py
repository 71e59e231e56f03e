"""Gaining great people and placing them."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.components import GREAT_PERSON
from civwidgets.classic.model.events import Built, Received
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import FromPile
from civwidgets.classic.model.state import State, minus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.keeping import DrawAside, Keep
from civwidgets.classic.rules.map.pieces import set_site
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.offers import STOP, Exclusion, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .yields import BLOCKADE

GREAT_PEOPLE = Rule(
    "culture.great-people",
    "Great people",
    "A new great person goes on a land square of your outskirts, or into your reserve, where it "
    "does nothing. It replaces what is there. One that is replaced returns to the reserve. At the "
    "Start of Turn you may place those in reserve, one to a square.",
)


def placing(state: State, seat: Seat, piece: str, taken: Area = 0) -> OnMap:
    """Where something from the reserve can go. `taken` was filled earlier in this phase."""
    exclusions: list[Exclusion] = [
        (~state.players[seat].outskirts, GREAT_PEOPLE, "{cell} is not in your outskirts."),
        (state.map.water, GREAT_PEOPLE, "{cell} is water, and a great person needs land."),
        (state.enemies(seat), BLOCKADE, "{cell} is blockaded."),
        (state.huts | state.villages, GREAT_PEOPLE, "A hut or village is on {cell}."),
        (state.landmarks, GREAT_PEOPLE, "Nothing can be put on {cell}."),
        (taken, GREAT_PEOPLE, "You have just placed someone on {cell}."),
    ]
    return OnMap(state.map, ("place", piece), exclusions)


def place_from_reserve(state: State, seat: Seat, piece: str, cell: Cell) -> None:
    """Put it on a square, in place of what is there."""
    player, old = state.players[seat], state.sites.get(cell)
    player.reserve = minus(player.reserve, piece)
    set_site(state, cell, piece, replacing=True)
    says = "{who} places {piece:title} on {space}"
    says += ", replacing {replaced:title}." if old else "."
    state.tell(Built(seat, GREAT_PEOPLE, says, piece, state.map.names[cell], old))


def gain_great_person(state: State, seat: Seat) -> None:
    """Queue the draw, which the seat's cards may widen or take over."""
    left, powers = piles.left(state, GREAT_PERSON), state.players[seat].powers
    draws = 1 + hooks.total(state, seat, hooks.EXTRA_GREAT_PEOPLE)
    if not left:
        state.log(seat, "No great person is left.", GREAT_PEOPLE)
    elif any(draw(state, seat, draws) for _, draw in powers[hooks.DRAW_GREAT_PEOPLE]):
        return
    elif min(draws, left) > 1:
        state.push(*[DrawCandidate(seat, GREAT_PERSON)] * min(draws, left), KeepCandidate(seat))
    else:
        state.push(DrawGreatPerson(seat, GREAT_PERSON))


def welcome(state: State, seat: Seat, kind: str) -> None:
    """Give the seat a great person's marker."""
    piles.give(state.players[seat], kind)
    state.tell(Received(seat, GREAT_PEOPLE, "{who} gains a great person: {what:title}.", kind))
    hooks.happen(state, seat, hooks.GREAT_PERSON_GAINED)
    if state.round:  # in setup, the capital's square is still to be chosen
        state.push(PlaceFromReserve(seat, kind))


@step("classic.draw-great-person")
class DrawGreatPerson(FromPile):
    rule = GREAT_PEOPLE
    stream = "great-person"

    def settle(self, state: State, outcome: str) -> None:
        welcome(state, self.seat, outcome)


@step("classic.draw-candidate")
class DrawCandidate(DrawAside):
    stream = "great-person"


@step("classic.keep-candidate")
class KeepCandidate(Keep):
    def keep(self, state: State, face: str, others: tuple[str, ...]) -> None:
        welcome(state, self.seat, face)


@step("classic.place-from-reserve")
class PlaceFromReserve(Decision[State]):
    piece: str
    rule = GREAT_PEOPLE

    def prompt(self, state: State) -> str:
        keep = ", or keep them in reserve" if state.round else ""
        return f"place {state.title(self.piece)} in your outskirts{keep}"

    def offers(self, state: State) -> Sequence[Offer]:
        if self.piece not in state.players[self.seat].reserve:
            return [STOP]
        sites = placing(state, self.seat, self.piece)
        return [sites, STOP] if state.round else or_stop([sites])

    def tidy(self, state: State, words: tuple[str, ...]) -> tuple[str, ...]:
        short = len(words) == 2 and words[0] == "place" and words[1] != self.piece
        return ("place", self.piece, words[1]) if short else words

    def apply(self, state: State, action: Action) -> None:
        place_from_reserve(state, self.seat, self.piece, state.map.index[action.words[2]])

    def finish(self, state: State, forced: bool) -> None:
        player = state.players[self.seat]
        if (
            self.piece in state.box.wonders and self.piece in player.reserve
        ):  # there is no land for it
            player.reserve = minus(player.reserve, self.piece)

    def label(self, state: State, action: Action) -> str:
        return "Keep in reserve" if action == DONE else super().label(state, action)
