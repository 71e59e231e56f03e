"""The state of a game. Saves store its fields by name, so renaming one needs a migration."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter
from typing import NamedTuple, Self, TypeVar

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.library import box_for
from civwidgets.core.content.cards import Effects
from civwidgets.core.engine.copying import comparer, copier
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import BaseState, Seat

from .components import DESPOTISM, HUT
from .square_map import SquareMap, blank

T = TypeVar("T")
W = TypeVar("W", str, int, "Figure", "Token", "Known", "Seen", tuple[str, int])

READY, MOVING, MOVED = "ready", "moving", "moved"
ATTACKER, DEFENDER = 0, 1
NO_POWERS = Effects(())
FACE_DOWN = ("units", "hand", "markers", "face_down", "handing", "drawn")  # a player's fields


class Figure(NamedTuple):
    square: Cell
    kind: str
    status: str = READY


@cache
def shared_figure(square: Cell, kind: str, status: str = READY) -> Figure:
    """Made only once, as every step of a walk needs some and the history keeps them all."""
    return Figure(square, kind, status)


class Token(NamedTuple):
    """A city marker."""

    city: Cell
    card: str


class Known(NamedTuple):
    """A hut or village on the map whose face these seats have seen."""

    square: Cell
    face: str
    seats: tuple[Seat, ...]


class Seen(NamedTuple):
    """One card, marker or unit that a seat, or an onlooker, is sure that another seat holds."""

    knower: int  # a seat, or `ONLOOKER`
    holder: Seat
    face: str


class Survey(NamedTuple):
    """The squares of a state's `sites`, sorted."""

    by_site: Mapping[str, Area]
    buildings: Area
    limited: Area  # those of the buildings that are
    wonders: Area
    powers: Area = 0  # the wonders, and any buildings that have an ability


class Boost(NamedTuple):
    """Extra production for a city's next produce action, and what was `paid` for it."""

    city: Cell
    card: str
    amount: int
    paid: tuple[str, ...]


class Spare(NamedTuple):
    """Production left from an action that may still be split with a second item."""

    city: Cell
    amount: int


class Play(NamedTuple):
    """One use of the `nth` ability of a card. `victims` are the rivals that it targets."""

    seat: Seat
    card: str
    nth: int
    when: str
    paid: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    victims: tuple[Seat, ...] = ()


class Fighter(NamedTuple):
    """A unit in play."""

    front: int
    side: int
    unit: str
    strength: int
    health: int
    wounds: int = 0
    trumpable: bool = True


class Side(NamedTuple):
    """A player's `hand` is still counted among their units. The barbarians' is nobody's."""

    seat: Seat
    barbarian: bool = False
    bonus: tuple[tuple[str, int], ...] = ()
    face_up: bool = False
    hand: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # abilities that work once a battle
    edge: int = 0  # extra strength for the next unit played
    saved: int = 0  # killed units that have left `killed`: saved, or already discarded
    rank: int = 1  # of barbarians


class Battle(NamedTuple):
    """`target` is village, figures, city or capital. `fronts` counts those opened so far."""

    square: Cell
    target: str
    sides: tuple[Side, Side]
    fighters: tuple[Fighter, ...] = ()
    fronts: int = 0


@dataclass(slots=True)
class Player:
    """Every value is replaced, never changed in place. Tuples of names stay sorted."""

    civilization: str | None = None
    government: str = DESPOTISM
    new_governments: tuple[str, ...] = ()  # those that need no Anarchy
    trade: int = 0
    culture: int = 0
    culture_level: int = 0
    techs: tuple[str, ...] = ()
    coin_tokens: dict[str, int] = field(default_factory=dict)  # by the card that they lie on
    capital: Area = 0
    annex: Area = 0  # the capital's second centre square, if it has one
    cities: Area = 0  # one square for each, with the capital
    walls: Area = 0
    figures: tuple[Figure, ...] = ()
    resources: tuple[str, ...] = ()  # tokens from the market
    reserve: tuple[str, ...] = ()
    victory: str | None = None  # reached, and waiting for the tie-breaker
    cards: tuple[str, ...] = ()  # any others that lie face up in front of the player
    counters: dict[str, int] = field(default_factory=dict)  # markers on cards, other than coins
    tokens: tuple[Token, ...] = ()
    rows: tuple[tuple[str, int], ...] = ()  # cards in the pyramid that are not at their own level

    # Secrets. Another seat's view has backs in their place.
    units: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    markers: tuple[str, ...] = ()
    face_down: tuple[str, ...] = ()  # any other cards
    handing: tuple[str, ...] = ()  # put aside for a deal
    drawn: tuple[str, ...] = ()  # to choose among
    research: str | None = None

    # So far this turn:
    used: tuple[str, ...] = ()
    gathers: dict[Cell, Cell] = field(default_factory=dict)  # a scout's square -> a city
    acted: tuple[Cell, ...] = ()
    extra_actions: int = 0  # for each city
    granted: tuple[Cell, ...] = ()  # extra actions for single cities
    lasting: tuple[str, ...] = ()  # discarded cards whose hooks still hold
    boosts: tuple[Boost, ...] = ()
    spare: Spare | None = None
    harvested: Area = 0
    steps_left: int = 0  # of the figures that are moving

    # What follows from the rest. `changes.py` keeps it up to date.
    armies: Area = field(default=0, init=False)
    scouts: Area = field(default=0, init=False)
    occupied: int = field(default=0, init=False)  # the area of both
    marching: int = field(default=0, init=False)  # the area of the figures that are on the move
    centres: Area = field(default=0, init=False)
    outskirts: Area = field(default=0, init=False)
    wonders: tuple[str, ...] = field(default=(), init=False)  # those whose abilities work
    powers: Effects = field(default=NO_POWERS, init=False)
    box: Box = field(init=False, compare=False, repr=False)  # the state's

    def on(self, square: Cell) -> tuple[Figure, ...]:
        """The player's figures on a square. Armies come first."""
        figures = self.figures
        return figures[bisect_left(figures, (square,)) : bisect_left(figures, (square + 1,))]

    def gain_trade(self, amount: int) -> None:
        """Turn the dial up. What does not fit on it is lost."""
        self.trade = min(self.box.numbers.most_trade, self.trade + amount)

    def use_up(self, name: str) -> None:
        """Note that something has been used once more this turn."""
        self.used = plus(self.used, name)

    def whole(self, cities: Area) -> Area:
        """All the centre squares of these cities."""
        return cities | self.annex if cities & self.capital else cities

    def count(self, card: str, number: int) -> None:
        """Set the counters on a card."""
        counters = {**self.counters, card: number}
        self.counters = {holder: n for holder, n in sorted(counters.items()) if n}


def _read_only(cls: type, names: str, instead: str) -> None:
    """Let these fields be set only by `__init__`, and under their names with an underscore.

    Other fields follow from them, so a plain assignment would leave those stale.
    """

    def guard(name: str) -> property:
        def set_once(self: object, value: object) -> None:
            if hasattr(self, name):
                raise AttributeError(
                    f"Set {name} with {instead}(), as other fields follow from it."
                )
            setattr(self, f"_{name}", value)

        return property(attrgetter(f"_{name}"), set_once)

    for name in names.split():
        setattr(cls, f"_{name}", getattr(cls, name))
        setattr(cls, name, guard(name))


_read_only(Player, "civilization government techs cards lasting tokens cities annex", "change")
_read_only(Player, "figures", "set_figures")
_copy_player, _unchanged = copier(Player), comparer(Player)


@dataclass(kw_only=True, slots=True)  # Python reads more than 30 fields slowly from a dict
class State(BaseState):
    """A position, with the steps that are still to happen."""

    package = "civwidgets.classic"

    map: SquareMap = field(default=blank(0, 0), init=False)  # saved as text, ahead of the rest
    players: list[Player]
    learning: bool = False
    tie_breaker: bool = False
    errata: bool = False
    modules: tuple[str, ...] = ()  # the library's optional packs that are in use

    phase: str = "setup"
    first: Seat = 0
    turn: Seat = 0  # whose part of the phase it is

    tiles: tuple[str, ...] = ()  # the neutral ones that are face up
    huts: Area = 0
    villages: Area = 0
    village_icons: Area = 0
    known: tuple[Known, ...] = ()
    disasters: Area = 0
    sites: dict[Cell, str] = field(default_factory=dict)  # what covers each square
    held_fast: Area = 0  # no figure may leave these squares this turn
    wonders_on_offer: tuple[str, ...] = ()
    obsolete: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()  # face up under a deck, or back in the box
    battle: Battle | None = None
    memory: tuple[Seen, ...] | None = None  # None in a game whose seats remember nothing

    box: Box = field(init=False, compare=False)
    # `changes.py` keeps these up to date.
    cities: int = field(default=0, init=False)  # the area of every centre square
    occupied: int = field(default=0, init=False)  # the area of every figure
    contested: int = field(default=0, init=False)  # where several seats have figures
    built: Area = field(default=0, init=False)  # the squares of `sites`
    survey: Survey = field(default=Survey({}, 0, 0, 0), init=False)
    landmarks: Area = field(default=0, init=False)
    outposts: Area = field(default=0, init=False)
    guarded: Area = field(default=0, init=False)
    closed: Area = field(default=0, init=False)  # outskirts where no rival may stop

    def __post_init__(self) -> None:
        self.use_box(box_for(self.modules))

    def use_box(self, box: Box) -> None:
        """Only for a state that is being made, as nothing is worked out again."""
        self.box = box
        for player in self.players:
            player.box = box

    def title(self, word: str) -> str:
        return self.box.title(word)

    def copy(self) -> Self:
        twin = self._shallow_copy()
        twin.players = [*map(_copy_player, self.players)]
        return twin

    def drop_needless_copies(self, before: Self) -> None:
        players, changed = self.players, False
        for seat, player in enumerate(before.players):
            if _unchanged(players[seat], player):
                players[seat] = player
            else:
                changed = True
        if not changed:
            self.players = before.players

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def name(self, seat: Seat) -> str:
        civilization = self.players[seat].civilization
        return self.box.civilizations[civilization].name if civilization else f"Player {seat + 1}"

    def word(self, seat: Seat) -> str:
        """What a move calls this seat."""
        return self.players[seat].civilization or str(seat)

    def seat_of(self, word: str) -> Seat:
        """The seat that a move calls this. Its civilization must be in the game."""
        return [player.civilization for player in self.players].index(word)

    def clockwise(self, start: Seat) -> tuple[Seat, ...]:
        """Every seat, from this one on."""
        return _clockwise(len(self.players), start)

    def rivals(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats, from this one's left."""
        return _rivals(len(self.players), seat)

    def owner(self, cell: Cell) -> Seat | None:
        """Whose city has this square as its centre or in its outskirts."""
        for seat, player in enumerate(self.players):
            if (player.centres | player.outskirts) >> cell & 1:
                return seat
        return None

    def occupant(self, cell: Cell, other_than: Seat | None = None) -> Seat | None:
        """The first seat with a figure on the square. During a battle there are two."""
        for seat, player in enumerate(self.players):
            if player.occupied >> cell & 1 and seat != other_than:
                return seat
        return None

    def enemies(self, seat: Seat) -> Area:
        """The squares with a rival's figures."""
        return self.occupied ^ self.players[seat].occupied | self.contested

    def marked(self, back: str) -> Area:
        """The squares with a hut, or those with a village."""
        return self.huts if back == HUT else self.villages

    def known_at(self, cell: Cell) -> Known | None:
        """The hut or village there, if any seat has seen its face."""
        return next((known for known in self.known if known.square == cell), None)

    @property
    def fight(self) -> Battle:
        """The battle, for the steps that exist only during one."""
        assert self.battle is not None
        return self.battle


_read_only(State, "sites obsolete", "change_table")


@cache
def _clockwise(seats: int, start: Seat) -> tuple[Seat, ...]:
    return (*range(start, seats), *range(start))


@cache
def _rivals(seats: int, seat: Seat) -> tuple[Seat, ...]:
    return _clockwise(seats, seat)[1:]


def plus(items: tuple[W, ...], *more: W) -> tuple[W, ...]:
    """With these too, in sorted order, so that equal holdings compare equal."""
    return tuple(sorted(items + more))


def minus(items: tuple[T, ...], *fewer: T) -> tuple[T, ...]:
    """Without one copy of each."""
    left = list(items)
    for item in fewer:
        left.remove(item)
    return tuple(left)


def unique(items: Iterable[T]) -> dict[T, None]:
    """Each once, in order, in the form that a `Choice` takes for its legal words."""
    return dict.fromkeys(items)
