"""What a seat may not know, and a fresh deal of it."""

from __future__ import annotations

from random import Random

from ..core.state import Seat
from . import piles
from .catalog import BACKS, PILES
from .components import GREAT_PERSON, UNSEEN, VILLAGE
from .fronts import change_side
from .research import Research
from .state import State, minus, plus

_SECRETS = ("units", "hand", "markers", "handing")


def hide(state: State, seat: Seat) -> State:
    known = state.copy()
    known.news = [entry.seen_by(seat) for entry in state.news]
    for other in known.rivals(seat):
        player = known.players[other]
        for name in _SECRETS:
            if faces := getattr(player, name):
                setattr(player, name, piles.backs(faces))
        player.research = player.research and UNSEEN
    for number, side in enumerate(state.battle.sides if state.battle else ()):
        if side.seat != seat and not side.face_up:
            # Everyone saw which decks the barbarians came from.
            hand = piles.backs(side.hand) if side.barbarian else (UNSEEN,) * len(side.hand)
            change_side(known, number, hand=hand)
    return known


def deal(hidden: State, rng: Random) -> State:
    state = hidden
    sides = state.battle.sides if state.battle else ()
    for side in sides:
        player = state.players[side.seat]
        if side.face_up and not side.barbarian and set(player.units) <= PILES.keys():
            player.units = plus(minus(player.units, *piles.backs(side.hand)), *side.hand)
    unseen: dict[str, list[str]] = {}

    def turn_up(words: tuple[str, ...]) -> tuple[str, ...]:
        for back in PILES.keys() & words - unseen.keys():
            unseen[back] = piles.pile(state, back)
            if back == VILLAGE:  # nobody keeps that one
                unseen[back] = [face for face in unseen[back] if not face.endswith(GREAT_PERSON)]
        return tuple(sorted(_pick(unseen[w], rng) if BACKS.get(w) == w else w for w in words))

    for player in state.players:
        for name in _SECRETS:
            setattr(player, name, turn_up(getattr(player, name)))
    for number, side in enumerate(sides):
        if UNSEEN in side.hand:
            hand = rng.sample(state.players[side.seat].units, len(side.hand))
            change_side(state, number, hand=tuple(sorted(hand)))
        else:
            change_side(state, number, hand=turn_up(side.hand))
    for seat, player in enumerate(state.players):
        if player.research == UNSEEN:
            player.research = rng.choice(Research(seat).actions(state)).words[1]
    return state


def _pick(faces: list[str], rng: Random) -> str:
    return faces.pop(rng.randrange(len(faces)))
