"""What a seat may not know, and a fresh deal of it."""

from __future__ import annotations

from collections import Counter
from random import Random

from civwidgets.classic.model.components import MARKERS, UNSEEN
from civwidgets.classic.model.state import FACE_DOWN, State, minus, plus
from civwidgets.classic.rules.military.fronts import change_side
from civwidgets.classic.rules.turn.research import Research
from civwidgets.core.engine.state import ONLOOKER, Seat

from . import memory, piles


def hide(state: State, seat: Seat) -> State:
    """A copy with a back for each face that the seat has not seen, or can no longer be sure of."""
    known = state.copy()
    if state.memory:
        known.memory = tuple(it for it in state.memory if it.knower in (seat, ONLOOKER))
    known.news = [entry.seen_by(seat) for entry in state.news]
    for other in known.rivals(seat):
        player = known.players[other]
        sure = memory.remembered(state, seat, other) if known.memory else None
        for name in FACE_DOWN:
            if faces := getattr(player, name):
                seen = [*(sure & Counter(faces)).elements()] if sure and name in memory.KEPT else []
                setattr(player, name, plus(piles.backs(state.box, minus(faces, *seen)), *seen))
        player.research = player.research and UNSEEN
    if state.known:
        known.known = tuple(
            k if seat in k.seats else k._replace(face=state.box.backs[k.face]) for k in state.known
        )
    for number, side in enumerate(state.battle.sides if state.battle else ()):
        if side.seat != seat and not side.face_up:
            # Everyone saw which decks the barbarians came from.
            hand = (
                piles.backs(state.box, side.hand) if side.barbarian else (UNSEEN,) * len(side.hand)
            )
            change_side(known, number, hand=hand)
    return known


def fit(hidden: State, other: State) -> bool:
    """Whether every face that a back could have would be possible in the other's box too."""
    box = other.box
    for back, pile in hidden.box.piles.items():
        if pile - box.piles.get(back, Counter()) and back in piles.in_use(hidden, back):
            return False
    levels = [{id: tech.level for id, tech in it.techs.items()} for it in (hidden.box, box)]
    return levels[0] == levels[1] or not any(player.research for player in hidden.players)


def deal(hidden: State, rng: Random) -> State:
    """Give each back a face that it could have, in place."""
    state = hidden
    sides = state.battle.sides if state.battle else ()
    for side in sides:
        player = state.players[side.seat]
        if side.face_up and not side.barbarian:
            shown = tuple((Counter(side.hand) - Counter(player.units)).elements())
            player.units = plus(minus(player.units, *piles.backs(state.box, shown)), *shown)
    unseen: dict[str, list[str]] = {}

    def pick(word: str, on_the_map: bool = False) -> str:
        if not state.box.is_back(word):
            return word
        if word not in unseen:
            unseen[word] = piles.pile(state, word)
        face = rng.choice(
            [f for f in unseen[word] if on_the_map or word not in MARKERS or state.box.is_kept(f)]
        )
        unseen[word].remove(face)
        return face

    def turn_up(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(map(pick, words)))

    for player in state.players:
        for name in FACE_DOWN:
            setattr(player, name, turn_up(getattr(player, name)))
    state.known = tuple(k._replace(face=pick(k.face, on_the_map=True)) for k in state.known)
    for number, side in enumerate(sides):
        if UNSEEN in side.hand:
            hand = rng.sample(state.players[side.seat].units, len(side.hand))
            change_side(state, number, hand=tuple(sorted(hand)))
        else:
            change_side(state, number, hand=turn_up(side.hand))
    for seat, player in enumerate(state.players):
        if player.research == UNSEEN:
            player.research = rng.choice(Research(seat).own_actions(state)).words[1]
    return state
