"""The face-down piles. Each is whatever nobody holds, and a card is drawn only when seen."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from random import Random

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import ERAS, GREAT_PERSON, MARKERS, RESOURCES, UNIT_TYPES
from civwidgets.classic.model.events import Received, Saw
from civwidgets.classic.model.state import Player, State, minus, plus
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat

from . import memory, unseen

SECRETS = Rule(
    "cards.secrets",
    "What is secret",
    "Only you see the faces of your culture events, huts, villages and units, your battle hand, "
    "and the tech that you have chosen. Everyone sees their backs, the type of each unit, and "
    "whatever is discarded. An empty deck of units or events is made anew from its discards.",
)

_FIELDS = defaultdict(
    lambda: "face_down",
    dict.fromkeys(UNIT_TYPES, "units")
    | dict.fromkeys(ERAS, "hand")
    | dict.fromkeys(MARKERS, "markers")
    | dict.fromkeys(RESOURCES, "resources")
    | {GREAT_PERSON: "reserve"},
)


def holding(player: Player, back: str) -> list[str]:
    """The player's cards or markers with this back, or tokens of this resource."""
    return [
        face for face in getattr(player, _FIELDS[back]) if player.box.backs.get(face, face) == back
    ]


def backs(box: Box, faces: tuple[str, ...]) -> tuple[str, ...]:
    """These as the other seats see them."""
    return tuple(sorted([box.backs.get(face, face) for face in faces]))


def give(player: Player, face: str) -> None:
    """Add a card, marker or token to the field that holds its kind. No rival learns its face."""
    name = _FIELDS[player.box.backs.get(face, face)]
    setattr(player, name, plus(getattr(player, name), face))


def take(player: Player, face: str) -> None:
    """The reverse of `give`. The player must have it."""
    name = _FIELDS[player.box.backs.get(face, face)]
    setattr(player, name, minus(getattr(player, name), face))


def discard(state: State, seat: Seat, face: str) -> None:
    """A resource token goes back to the market, and anything else to the discards."""
    take_openly(state, seat, face)
    if face in state.box.backs:
        state.discards = plus(state.discards, face)


def give_openly(state: State, seat: Seat, face: str) -> None:
    """Give the seat something whose face everyone has seen."""
    give(state.players[seat], face)
    memory.shown(state, seat, face)


def take_openly(state: State, seat: Seat, face: str) -> None:
    """Take something from the seat, and turn it face up."""
    take(state.players[seat], face)
    memory.gone(state, seat, face)


def in_market(state: State, resource: str) -> int:
    """The tokens that nobody holds, of one for each player."""
    stock = len(state.players)
    for player in state.players:
        stock -= player.resources.count(resource) + player.handing.count(resource)
    return stock


def in_use(state: State, back: str) -> list[str]:
    """All with this back that is neither in its pile nor discarded."""
    name = _FIELDS[back]
    out: list[str] = []
    for player in state.players:
        if faces := getattr(player, name) + player.handing + player.drawn + player.cards:
            out += _with_back(state.box, faces, back)
    if back in MARKERS:
        out += _with_back(state.box, tuple([known.face for known in state.known]), back)
    elif back == GREAT_PERSON:
        out += _with_back(state.box, tuple(state.sites.values()), back)
    elif battle := state.battle:
        units = [fighter.unit for fighter in battle.fighters]
        for side in battle.sides:
            units += side.killed + (side.hand if side.barbarian else ())
        out += _with_back(state.box, tuple(units), back)
    return out


@lru_cache(maxsize=512)
def _with_back(box: Box, faces: tuple[str, ...], back: str) -> tuple[str, ...]:
    return tuple([face for face in faces if box.backs.get(face) == back])


def is_recycled(back: str) -> bool:
    """Whether this pile is made anew from its discards when it runs out."""
    return back in UNIT_TYPES or back in ERAS


def left(state: State, back: str) -> int:
    """How many can still be drawn. Everyone knows this."""
    gone = (
        0
        if is_recycled(back)
        else sum(state.box.backs.get(face) == back for face in state.discards)
    )
    return state.box.piles[back].total() - len(in_use(state, back)) - gone


def is_empty(state: State, back: str) -> bool:
    """Whether nothing is `left`. For a deck of units outside a battle, it is far quicker."""
    if state.battle or back not in UNIT_TYPES:
        return not left(state, back)
    held: tuple[str, ...] = ()
    for player in state.players:
        held += player.units + player.handing + player.drawn + player.cards
    return back in _all_out(state.box, held)


@lru_cache(maxsize=16)
def _all_out(box: Box, held: tuple[str, ...]) -> list[str]:
    out = [*map(box.backs.get, held)]
    return [type for type in UNIT_TYPES if out.count(type) == sum(box.piles[type].values())]


def pile(state: State, back: str) -> list[str]:
    """The true contents of a pile, a word for each copy. No seat may be told them."""
    out = [*in_use(state, back), *state.discards]
    faces = state.box.piles[back].items()
    cards: list[str] = []
    for face, copies in faces:
        cards += [face] * (copies - out.count(face))
    return cards


def make_available(state: State, seat: Seat, face: str) -> None:
    """If the pile lacks this face and the seat cannot tell, exchange a hidden copy into it."""
    back = state.box.backs[face]
    cards = pile(state, back)
    if face not in cards and face in unseen.might_be_in_pile(state, seat, back, cards):
        # Seeded by the pile, so that the same edit deals the same cards.
        unseen.return_to_pile(state, seat, face, cards, Random(str(cards)).randrange)


def restock(state: State, back: str) -> bool:
    """Shuffle the discards in if the pile needs them. Whether there is anything to draw."""
    if is_recycled(back) and not pile(state, back):
        state.discards = tuple(face for face in state.discards if state.box.backs.get(face) != back)
    return left(state, back) > 0


def tell_secret(
    state: State, seat: Seat, cited: Rule, says: str, face: str, victim: Seat | None = None
) -> None:
    """Tell that a seat got a card or marker. `says` has {} for it, and the others read its back."""
    back = state.box.backs[face]
    cover = Received(seat, cited, says.replace("{}", "{one}"), back, 1, victim)
    says = says.replace("{}", "{what:title}")
    state.tell(Received(seat, cited, says, face, 1, victim, cover=cover))


def tell_seen(state: State, seat: Seat, cited: Rule, says: str, face: str, where: str = "") -> None:
    """The same, for one that the seat only looks at."""
    cover = Saw(seat, cited, says.replace("{}", "{one}"), (state.box.backs[face],), where)
    state.tell(Saw(seat, cited, says.replace("{}", "{faces}"), (face,), where, cover=cover))
