"""The cards and markers that a seat cannot see, and exchanging them behind its back.

Someone who reports or chooses a draw may name any face that they cannot rule out. If the engine
had dealt that face elsewhere, unseen, it is exchanged for another with the same back.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from civwidgets.classic.model.components import MARKERS
from civwidgets.classic.model.state import FACE_DOWN, State, minus, plus
from civwidgets.core.engine.state import Seat

from . import memory

# Besides a player's fields, a face can be in one of these places.
_ON_THE_MAP, _BATTLE_HAND = "map", "battle hand"


class Place(NamedTuple):
    """Where a face lies. `number` is a seat, a side of the battle, or a square of the map."""

    face: str
    where: str
    number: int


Choose = Callable[[int], int]  # picks one of so many, and the same on every replay


def places(state: State, seat: Seat, back: str) -> list[Place]:
    """Everything with this back that is in play, and whose face the seat neither sees nor knows."""
    found = [Place(k.face, _ON_THE_MAP, k.square) for k in state.known if seat not in k.seats]
    drawn: dict[Seat, tuple[str, ...]] = {}
    for number, side in enumerate(state.battle.sides if state.battle else ()):
        hand = side.hand
        if not side.barbarian:
            # In a draft, a unit may have left the standing forces and still be in the hand.
            units = Counter(state.players[side.seat].units)
            hand = drawn[side.seat] = tuple((Counter(hand) & units).elements())
        if side.seat != seat and not side.face_up:
            found += [Place(unit, _BATTLE_HAND, number) for unit in hand]
    for other, player in enumerate(state.players):
        for field in FACE_DOWN if other != seat else ():
            faces = getattr(player, field)
            if field == "units":
                faces = minus(faces, *drawn.get(other, ()))
            found += [Place(face, field, other) for face in faces]
    found = [place for place in found if state.box.backs.get(place.face) == back]
    return _without_remembered(state, seat, found) if state.memory else found


def _holder(state: State, place: Place) -> Seat | None:
    if place.where == _BATTLE_HAND:
        side = state.fight.sides[place.number]
        return None if side.barbarian else side.seat
    return place.number if place.where in (*memory.KEPT, "handing") else None


def _without_remembered(state: State, seat: Seat, found: list[Place]) -> list[Place]:
    """A remembered unit may be in a battle hand, but counts as standing while one like it is."""
    sure = {other: remembered_face_down(state, seat, other) for other in state.seats}
    left = []
    for place in reversed(found):
        holder = _holder(state, place)
        if holder is not None and place.where != "handing" and sure[holder][place.face]:
            sure[holder][place.face] -= 1
        else:
            left.append(place)
    return left[::-1]


def remembered_face_down(state: State, seat: Seat, holder: Seat) -> Counter[str]:
    """What the seat remembers of a holder's, other than in a battle hand that lies face up."""
    sure = memory.remembered(state, seat, holder) if seat != holder else Counter()
    for side in state.battle.sides if state.battle else ():
        if side.seat == holder and side.face_up and not side.barbarian:
            sure -= Counter(side.hand)
    return sure


def _copy_to_take(state: State, hidden: list[Place], face: str, choose: Choose) -> Place:
    """If possible, one that no third seat remembers either."""
    copies = [place for place in hidden if place.face == face]
    if state.memory:
        noticed = {(it.holder, it.face) for it in state.memory}
        copies = [it for it in copies if (_holder(state, it), face) not in noticed] or copies
    return copies[choose(len(copies))]


def _can_be_held(state: State, face: str) -> bool:
    return state.box.backs[face] not in MARKERS or state.box.is_kept(face)


def _in_box_order(state: State, back: str, faces: Sequence[str]) -> list[str]:
    return [face for face in state.box.piles[back] if face in faces]


def might_be_in_pile(state: State, seat: Seat, back: str, pile: Sequence[str]) -> list[str]:
    """The faces that the pile could have, for all that the seat knows."""
    if not pile:
        return []
    hidden = places(state, seat, back)
    faces = [*pile, *(place.face for place in hidden)]
    held = sum(place.where != _ON_THE_MAP for place in hidden)
    if (
        sum(_can_be_held(state, face) for face in faces) == held
    ):  # then the players hold every one that can be
        faces = [face for face in faces if not _can_be_held(state, face)]
    return _in_box_order(state, back, faces)


def might_be_held(state: State, seat: Seat, back: str, pile: Sequence[str]) -> list[str]:
    """The faces that a rival's card with this back could have, for all that the seat knows."""
    faces = [*pile, *(place.face for place in places(state, seat, back))]
    return _in_box_order(state, back, [face for face in faces if _can_be_held(state, face)])


def pile_shares(state: State, seat: Seat, back: str, pile: Sequence[str]) -> dict[str, float]:
    """How likely each face is to be drawn from the pile, for all that the seat knows."""
    hidden = places(state, seat, back)
    copies = Counter([*pile, *(place.face for place in hidden)])
    held = sum(place.where != _ON_THE_MAP for place in hidden)
    keepable = sum(n for face, n in copies.items() if _can_be_held(state, face))
    # The players' markers are all of the kinds that are kept, which leaves fewer of those to draw.
    rest = copies.total() - held
    return {
        face: n * (keepable - held) / (keepable * rest) if _can_be_held(state, face) else n / rest
        for face, n in copies.items()
    }


def held_shares(state: State, seat: Seat, back: str, pile: Sequence[str]) -> dict[str, float]:
    """How likely a rival's unseen card with this back is to have each face."""
    faces = [*pile, *(place.face for place in places(state, seat, back))]
    copies = Counter(face for face in faces if _can_be_held(state, face))
    return {face: n / copies.total() for face, n in copies.items()}


def return_to_pile(
    state: State, seat: Seat, face: str, pile: Sequence[str], choose: Choose
) -> None:
    """Get a face that `might_be_in_pile` there. Whoever had it gets another of the pile's."""
    hidden = places(state, seat, state.box.backs[face])
    place = _copy_to_take(state, hidden, face, choose)
    spare = [other for other in pile if place.where == _ON_THE_MAP or _can_be_held(state, other)]
    if not spare:  # a marker that can be held must come off the map first
        lying = next(p for p in hidden if p.where == _ON_THE_MAP and _can_be_held(state, p.face))
        _replace(state, lying, pile[choose(len(pile))])
        spare = [lying.face]
    _replace(state, place, spare[choose(len(spare))])


def hand_to(
    state: State, seat: Seat, holder: Seat, face: str, pile: Sequence[str], choose: Choose
) -> None:
    """Give `holder` a face that `might_be_held`, in exchange for one with the same back."""
    hidden = places(state, seat, state.box.backs[face])
    own = [p for p in hidden if p.where in memory.KEPT and p.number == holder]
    # Where every unit that stands is one like those remembered, one of them can still go.
    own = own or [Place(p.face, "units", holder) for p in hidden if _stands_too(state, p, holder)]
    given_up = own[choose(len(own))]
    if face not in pile:
        _replace(state, _copy_to_take(state, hidden, face, choose), given_up.face)
    _replace(state, given_up, face)


def _stands_too(state: State, place: Place, holder: Seat) -> bool:
    """Whether it is in the holder's battle hand, and another like it was not drawn."""
    if place.where != _BATTLE_HAND or _holder(state, place) != holder:
        return False
    hand = state.fight.sides[place.number].hand
    return state.players[holder].units.count(place.face) > hand.count(place.face)


def _replace(state: State, place: Place, new: str) -> None:
    def changed(faces: tuple[str, ...]) -> tuple[str, ...]:
        return plus(minus(faces, place.face), new)

    if place.where == _ON_THE_MAP:
        state.known = tuple(
            k._replace(face=new) if k.square == place.number else k for k in state.known
        )
    elif place.where == _BATTLE_HAND:
        sides = list(state.fight.sides)
        side = sides[place.number]
        sides[place.number] = side._replace(hand=changed(side.hand))
        state.battle = state.fight._replace(sides=(sides[0], sides[1]))
        if not side.barbarian:
            player = state.players[side.seat]
            player.units = changed(player.units)
    else:
        player = state.players[place.number]
        setattr(player, place.where, changed(getattr(player, place.where)))
    if state.memory:  # a third seat may have remembered what the reporter could not rule out
        state.memory = minus(state.memory, *memory.mistaken(state))
