"""What each seat knows of the cards, markers and units that the others hold face down.

A seat remembers only what it can be sure of. When a card leaves a hand face up, one copy of it is
forgotten. When one leaves face down, one copy of each that it might have been is forgotten.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from civwidgets.classic.model.state import Player, Seen, State, minus, plus
from civwidgets.core.engine.state import ONLOOKER, Seat

KEPT = ("units", "hand", "markers", "face_down")  # a player's fields that can be remembered


def _held(player: Player) -> list[str]:
    """With what is put aside for a deal, which is still the player's."""
    return [face for name in (*KEPT, "handing") for face in getattr(player, name)]


def _known(state: State, knower: Seat, holder: Seat) -> Counter[str]:
    return Counter(it.face for it in state.memory or () if it[:2] == (knower, holder))


def _set(state: State, knower: Seat, holder: Seat, faces: Counter[str]) -> None:
    if state.memory is not None:
        rest = [it for it in state.memory if it[:2] != (knower, holder)]
        state.memory = tuple(sorted(rest + [Seen(knower, holder, f) for f in faces.elements()]))


def _watchers(state: State, holder: Seat) -> tuple[Seat, ...]:
    return *state.rivals(holder), ONLOOKER


def _weakened(state: State, known: Counter[str], backs: Iterable[str]) -> Counter[str]:
    """What is still sure once a card with each of these backs has left unseen."""
    gone = Counter(backs)
    return +Counter({face: n - gone[state.box.backs[face]] for face, n in known.items()})


def remembered(state: State, knower: Seat, holder: Seat) -> Counter[str]:
    """The faces that `knower` is sure that another seat holds, and has not put aside."""
    if not state.memory:
        return Counter()
    known = _known(state, knower, holder) | _known(state, ONLOOKER, holder)
    aside = state.players[holder].handing
    return _weakened(state, known, [state.box.backs.get(f, f) for f in aside]) if aside else known


def shown(state: State, holder: Seat, face: str, to: Iterable[Seat] | None = None) -> None:
    """The holder has got this in the sight of these seats, or of all."""
    if state.memory is not None and face in state.box.backs:
        knowers = _watchers(state, holder) if to is None else to
        state.memory = plus(state.memory, *(Seen(k, holder, face) for k in knowers if k != holder))


def gone(state: State, holder: Seat, face: str) -> None:
    """Everyone has seen the holder give this up."""
    if state.memory:
        state.memory = minus(state.memory, *{it for it in state.memory if it[1:] == (holder, face)})


def looked_at(state: State, knower: Seat, holder: Seat, faces: Iterable[str]) -> None:
    """One seat has seen these among what another holds."""
    _set(state, knower, holder, _known(state, knower, holder) | Counter(faces))


def passing(state: State, *gifts: tuple[Seat, Seat, Sequence[str]]) -> None:
    """Cards are about to change hands face down, all at once. Each gift is from, to and faces."""
    if state.memory is None:
        return
    backs, arrivals = state.box.backs, list[tuple[Seat, Seat, str]]()
    for giver, taker, given in gifts:
        if not (faces := [face for face in given if face in backs]):
            continue
        arrivals += [(giver, taker, face) for face in faces]
        knowers = {it.knower for it in state.memory if it.holder == giver}
        if not knowers:
            continue
        _set(state, taker, giver, _known(state, taker, giver) - Counter(faces))
        held = Counter(backs.get(face) for face in _held(state.players[giver]))
        leaving = Counter(backs[face] for face in faces)
        for knower in sorted(knowers - {taker}):
            known = _known(state, knower, giver)
            _set(state, knower, giver, _weakened(state, known, leaving.elements()))
            for face, copies in known.items():
                # So few stay behind that some of these copies must be among those that go.
                staying = held[backs[face]] - leaving[backs[face]]
                arrivals += [(knower, taker, face)] * (copies - staying)
    for knower, taker, face in arrivals:
        shown(state, taker, face, [knower])


def edited(state: State, holder: Seat, before: Iterable[str], after: Iterable[str]) -> None:
    """An edit has set a field. Any card with the back of one that it took away may be gone."""
    lost = {state.box.backs[face] for face in Counter(before) - Counter(after)}
    if state.memory and lost:
        backs = state.box.backs
        state.memory = tuple(
            it for it in state.memory if it.holder != holder or backs[it.face] not in lost
        )


def mistaken(state: State) -> list[Seen]:
    """What is remembered but not held: after a draw was rigged against it, or in a bad file."""
    wrong: list[Seen] = []
    for knower, holder in sorted({(it.knower, it.holder) for it in state.memory or ()}):
        excess = _known(state, knower, holder) - Counter(_held(state.players[holder]))
        wrong += [Seen(knower, holder, face) for face in excess.elements()]
    return wrong
