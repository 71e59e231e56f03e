"""Huts, villages and landmarks: what a figure finds on the map."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.components import CARD_EFFECTS, GREAT_PERSON, HUT, VILLAGE
from civwidgets.classic.model.events import Found, Taken
from civwidgets.classic.model.hidden import memory, piles
from civwidgets.classic.model.hidden.draws import FromPile
from civwidgets.classic.model.state import State, minus, plus
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.great_people import gain_great_person
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from .pieces import set_site

HUTS = Rule(
    "move.huts",
    "Huts",
    "An army that enters a hut's square stops and takes the marker, face down. It is spent like "
    "the resource on its face.",
)
VILLAGES = Rule(
    "move.villages",
    "Villages",
    "The player to your left defends a village with one rank 1 unit from each basic deck, choosing "
    "another deck for one that is empty. If you win, take the marker: a resource, kept face down, "
    "or a great person. If you lose, your armies die and there is no loot.",
)
RELICS = Rule(
    "move.relics",
    "Relics",
    "Some tiles of the expansions bring a relic. While it lies there, its square cannot be built "
    "on or changed, no city or metropolis may come next to it, and scouts enter only with an "
    "army. Armies may pass through. One that moves to the square itself, or is stopped there by "
    "a card, ends its move, removes the relic and takes its reward.",
)


def explore_hut(state: State, seat: Seat, cell: Cell, allowed_by: str = "") -> None:
    """Take the hut off the map, and queue the draw of its face."""
    state.huts &= ~(1 << cell)
    says = "{who} explores the hut on {space}."
    state.tell(Taken(seat, HUTS, says, HUT, state.map.names[cell], None, allowed_by=allowed_by))
    hooks.happen(state, seat, hooks.HUT_EXPLORED)
    state.push(TakeMarker(seat, HUT, cell))


def take_village(state: State, seat: Seat, cell: Cell) -> None:
    """Take the village off the map, and queue the draw of its face."""
    state.villages &= ~(1 << cell)
    hooks.happen(state, seat, hooks.VILLAGE_CONQUERED)
    state.push(TakeMarker(seat, VILLAGE, cell))


def claim_landmark(state: State, seat: Seat, cell: Cell) -> bool:
    """Whether an army of the seat's found a prize on the square."""
    if not state.landmarks >> cell & 1:
        return False
    card = state.box.landmarks[state.sites[cell]]
    if not state.players[seat].armies >> cell & 1:
        if card.visit:
            card.visit(state, seat, cell)
        return False
    if card.claim:
        says = "{who} claims {piece:title} on {space}."
        state.tell(Taken(seat, RELICS, says, card.id, state.map.names[cell], None))
        set_site(state, cell, None)
        card.claim(state, seat)
    return card.claim is not None


@step("classic.take-marker")
class TakeMarker(Auto[State]):
    seat: Seat
    back: str
    square: Cell

    def run(self, state: State) -> None:
        if known := state.known_at(self.square):
            state.known = minus(state.known, known)
            _turn_over(state, self.seat, known.face, self.square)
            if state.box.is_kept(known.face):
                memory.shown(state, self.seat, known.face, to=known.seats)
        elif piles.left(state, self.back):
            state.push(DrawMarker(self.seat, self.back, self.square))


@step("classic.draw-marker")
class DrawMarker(FromPile):
    square: Cell
    rule = HUTS
    stream = "marker"
    sealed = True

    def outcomes(self, state: State) -> Sequence[str]:
        return [face.partition("-")[2] for face in super().outcomes(state)]

    def settle(self, state: State, outcome: str) -> None:
        _turn_over(state, self.seat, f"{self.back}-{outcome}", self.square)


def _turn_over(state: State, seat: Seat, marker: str, cell: Cell) -> None:
    back, _, face = marker.partition("-")
    if face == GREAT_PERSON:
        state.discards = plus(state.discards, marker)
        state.tell(Found(seat, VILLAGES, "{who} finds a great person in the village.", back, face))
        gain_great_person(state, seat)
    elif face in state.box.finds:
        state.discards = plus(state.discards, marker)
        says, at = "{who} turns the {back} over: {face:title}.", (state.map.names[cell],)
        state.tell(Found(seat, CARD_EFFECTS, says, back, face, at=at))
        state.box.finds[face].effect(state, seat, cell, back)
    else:
        piles.give(state.players[seat], marker)
        cited = HUTS if back == HUT else VILLAGES
        piles.tell_secret(state, seat, cited, "{who} keeps {}.", marker)
