"""The 2010 game's own events, where the shared ones say too little.

`cause` is the card that brought an event about, and `at` names the squares that it is shown on.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import field, replace
from typing import TYPE_CHECKING, NamedTuple, cast

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.events import (
    Event,
    Fought,
    Gained,
    Lost,
    Moved,
    Placed,
    Played,
    Removed,
    event,
)
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import BaseState, Seat
from civwidgets.core.text.names import count, join

from .components import ARMY, SCOUT, with_article
from .state import Fighter, State
from .units import Ranked

if TYPE_CHECKING:
    from civwidgets.classic.rules.abilities.pending import Pending
    from civwidgets.classic.rules.turn.trade import Terms

Names = tuple[str, ...]


def remark(state: State, seat: Seat, deed: str, cited: Rule, *squares: Cell) -> None:
    """Log something that a seat does, for which there is nothing to show."""
    names = tuple([state.map.names[square] for square in squares])
    state.log(seat, f"{state.name(seat)} {deed}.", cited, names)


def _others(seat: Seat | None, victim: Seat | None) -> tuple[Seat, ...]:
    return () if victim is None or victim == seat else (victim,)


def _with_words(told: Event, state: BaseState, **words: str) -> str:
    """The event's sentence, with these words for the fields that a template cannot word."""
    says = told.says
    for name, text in words.items():
        says = says.replace(f"{{{name}}}", text.replace("{", "{{").replace("}", "}}"))
    return Event.sentence(replace(told, says=says), state)


def _with_lists(told: Event, state: BaseState, **lists: Iterable[str]) -> str:
    """The event's sentence, where a field with several cards names them all."""
    titles = {name: join(map(state.title, cards)) for name, cards in lists.items()}
    return _with_words(told, state, **titles).replace("!.", "!")


def _with_units(told: Event, state: BaseState, **units: Iterable[Ranked]) -> str:
    """The event's sentence, with the names of these units."""
    box = cast("State", state).box
    names = {field: join(unit.name(box) for unit in some) for field, some in units.items()}
    return _with_words(told, state, **names)


class Payment(NamedTuple):
    """What paid for an item, besides a city's production."""

    rushed: int = 0  # trade
    free: str = ""  # the card that gave it
    split: str = ""  # the card that let it have what an earlier item left over

    def words(self, state: BaseState) -> str:
        """As they follow the item in a sentence. They are empty if production alone paid."""
        if self.free:
            return f" free ({state.title(self.free)})"
        card = f" ({state.title(self.split)})" if self.split else ""
        return f"{card}, rushing with {self.rushed} trade" if self.rushed else card


BY_PRODUCTION = Payment()


@event
class Happened(Event):
    """Something that no shared event describes. It is a loss to its `victims`."""

    at: Names = field(default=(), kw_only=True)
    cause: str = field(default="", kw_only=True)
    victims: tuple[Seat, ...] = field(default=(), kw_only=True)

    @property
    def spaces(self) -> Names:
        return self.at

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.victims


# The map


@event
class Marched(Moved):
    """Figures set out along a path, or a card put them straight at its end.

    If they do not get there, a `Stopped` or a `Destroyed` follows.
    """

    armies: int
    scouts: int
    cause: str = ""
    owner: Seat | None = None  # if they are a rival's
    given_up: bool = False  # whether they leave the map if they get there

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return _others(self.seat, self.owner)

    @property
    def party(self) -> str:
        """Such as "2 armies and 1 scout"."""
        return party(self.armies, self.scouts)

    @property
    def end(self) -> str:
        """The last square of the path."""
        return self.path[-1]

    @property
    def route(self) -> str:
        """Such as "from a1 to c2"."""
        return f"from {self.path[0]} to {self.path[-1]}"


def party(armies: int, scouts: int) -> str:
    """A group of figures, in words."""
    kinds = (armies, count(armies, "army", "armies")), (scouts, count(scouts, "scout"))
    return join(words for number, words in kinds if number)


def piece_of(armies: int, scouts: int) -> str:
    """What leads a group: its kind of figure, or "figures" if it has both."""
    return "figures" if armies and scouts else ARMY if armies else SCOUT


class Stopped(Happened):
    """The seat's moving figures got no further than `at`. It is empty if they were killed."""

    __slots__ = ()


class Held(Happened):
    """No figure may leave a square this turn."""

    __slots__ = ()


@event
class Built(Placed):
    """A figure, city, site, marker or terrain came to a square, perhaps in place of another."""

    replaced: str | None = None
    cause: str = ""
    paid: Payment = BY_PRODUCTION
    victim: Seat | None = None  # whose square it spoils
    allowed_by: str = ""  # the card that makes an exception to the rule

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return _others(self.seat, self.victim)

    @property
    def one(self) -> str:
        """The piece with its article."""
        return with_article(self.piece)

    def sentence(self, state: BaseState) -> str:
        return _with_words(self, state, paid=self.paid.words(state))


@event
class Discovered(Placed):
    """A tile was turned up, by figures on `origin`."""

    origin: str
    squares: Names  # the whole tile's, in reading order

    @property
    def spaces(self) -> Names:
        return self.origin, self.space


@event
class Upgraded(Happened):
    """A building was turned to its better side."""

    old: str
    new: str
    space: str


@event
class Destroyed(Removed):
    """Something left the map against its owner's will."""

    cause: str = ""
    with_it: tuple[tuple[str, str], ...] = ()  # the square and piece of all else that went
    bystanders: tuple[Seat, ...] = ()  # the other seats that lost some of those

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return self.bystanders if self.owner is None else (self.owner, *self.bystanders)


@event
class Taken(Removed):
    """Its seat took something off the map: a hut, a relic, or a piece of its own."""

    culture: int = 0  # that it gave
    allowed_by: str = ""  # the card that makes an exception to the rule

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return ()


@event
class Found(Happened):
    """A hut or village had a face that is shown at once, and takes effect."""

    back: str
    face: str


class Directed(Happened):
    """The figure on the first square of `at` now gathers for the city on the second."""

    __slots__ = ()


# What a player has


@event
class Received(Gained):
    """`total` is what the seat then has, where the log says so."""

    at: Names = ()
    cause: str = ""
    total: int = 0
    source: str = ""  # the card that it lay on, or the city that it came from

    @property
    def spaces(self) -> Names:
        return self.at

    @property
    def one(self) -> str:
        """A pile's back, with its article."""
        return with_article(self.what)

    @property
    def coins(self) -> str:
        """The total, as so many coins."""
        return count(self.total, "coin")

    def sentence(self, state: BaseState) -> str:
        return Event.sentence(self, state).replace("!.", "!")


@event
class UnitDrawn(Received):
    """The other seats get a plain `Received`, with its back."""

    unit: Ranked = field(kw_only=True)

    def sentence(self, state: BaseState) -> str:
        return _with_units(self, state, unit=[self.unit])


@event
class Ordered(Happened):
    """The seat produced a unit of this type. A `Received` follows when it is drawn."""

    type: str
    paid: Payment = BY_PRODUCTION

    @property
    def one(self) -> str:
        """The type, with its article."""
        return with_article(self.type)

    def sentence(self, state: BaseState) -> str:
        return _with_words(self, state, paid=self.paid.words(state))


@event
class Earned(Gained):
    """Culture, trade or both, from a card. `what` and `amount` are those of the first."""

    culture: int = 0
    trade: int = 0
    cause: str = ""

    @property
    def amounts(self) -> str:
        """Such as "1 culture and 2 trade"."""
        both = (self.culture, "culture"), (self.trade, "trade")
        return join(f"{number} {what}" for number, what in both if number)


@event
class Advanced(Gained):
    """The seat entered a `space` of the culture track, for a price or by a `cause`."""

    space: int = 0
    culture: int = 0
    trade: int = 0
    cause: str = ""


@event
class Learned(Gained):
    """A tech. `price` is the trade that a card asked, and its `victim` whom it was looted from."""

    cause: str = ""
    price: int = 0
    teachers: tuple[Seat, ...] = ()  # the rivals that a card copied it from


@event
class Forfeited(Lost):
    """`source` is the card that it lay on."""

    cause: str = ""
    source: str = ""

    def sentence(self, state: BaseState) -> str:
        return Event.sentence(self, state).replace("!.", ".")


@event
class UnitLost(Forfeited):
    """A card killed a unit of the standing forces."""

    unit: Ranked = field(kw_only=True)

    def sentence(self, state: BaseState) -> str:
        return _with_units(self, state, unit=[self.unit])


@event
class Spent(Happened):
    """The seat gave something up by choice, perhaps to get as much of something `instead`."""

    what: str
    amount: int = 1
    left: int = 0
    instead: str = ""

    @property
    def before(self) -> int:
        """How much there was."""
        return self.amount + self.left

    def sentence(self, state: BaseState) -> str:
        return Event.sentence(self, state).replace("!.", "!")


@event
class Gave(Happened):
    """The seat gave a rival one of something, from the card `source`."""

    what: str
    taker: Seat
    source: str


@event
class Adopted(Happened):
    """A government or a face-up card took the place of another. Either may be empty."""

    new: str
    old: str = ""


@event
class Saw(Happened):
    """The seat looked at `faces`: on the square `where`, in a `holder`'s hand, or from a pile."""

    faces: Names
    where: str = ""
    holder: Seat | None = None

    @property
    def one(self) -> str:
        """The first as a back, with its article."""
        return with_article(self.faces[0])

    def sentence(self, state: BaseState) -> str:
        return _with_lists(self, state, faces=self.faces)


@event
class Chose(Happened):
    """The seat sealed its choice of research."""

    tech: str


@event
class FellShort(Happened):
    """The seat had less `trade` than the cheapest research `needed`."""

    trade: int
    needed: int


# Cards and deals


@event
class Used(Played):
    """A card was played or used, or has had its `targets` named."""

    paid: Names = ()
    targets: Names = ()
    at: Names = ()

    @property
    def spaces(self) -> Names:
        return self.at

    def sentence(self, state: BaseState) -> str:
        return _with_lists(self, state, paid=self.paid, targets=self.targets)


@event
class Cancelled(Played):
    """The `card` stopped the step that its victim had announced."""

    stopped: Pending = field(kw_only=True)

    def sentence(self, state: BaseState) -> str:
        return _with_words(self, state, stopped=self.stopped.describe(cast("State", state)))


@event
class WonderChanged(Happened):
    """A wonder came on offer, or became `obsolete`."""

    wonder: str
    obsolete: bool = False


@event
class Bargained(Happened):
    """A deal was offered to a `rival`, or answered. The terms are as its seat sees them."""

    rival: Seat
    gives: Terms
    gets: Terms
    accepted: bool | None = None


# Battles


@event
class Attacked(Happened):
    """A battle began for a village, figures, a city or a capital."""

    target: str
    defender: Seat | None
    barbarians: bool  # whether they are the attackers


@event
class UnitEvent(Happened):
    """Something about a unit in play, which is as it was just before."""

    unit: Fighter
    rank: int  # its owner's, which names it

    def sentence(self, state: BaseState) -> str:
        return _with_units(self, state, name=[_at_rank(self.unit, self.rank)])


def _at_rank(fighter: Fighter, rank: int) -> Ranked:
    return Ranked(fighter.unit, rank, fighter.strength, fighter.health)


@event
class UnitPlayed(UnitEvent):
    """A unit started a front, or attacked an `enemy`. A `UnitKilled` follows for each kill."""

    enemy: Fighter | None = None
    enemy_rank: int = 0
    dealt: int = 0  # wounds
    taken: int = 0
    trump: Fighter | None = None  # the one of the two that struck first, even if it did not kill

    @property
    def kills(self) -> tuple[Fighter, ...]:
        """Those of the two that died."""
        blows = [(self.enemy, self.dealt), (self.unit, self.taken)]
        return tuple(it for it, wounds in blows if it and it.wounds + wounds >= it.health)

    @property
    def trumped(self) -> bool:
        """Whether the `trump` killed, and so took no wounds."""
        return self.trump is not None and any(it != self.trump for it in self.kills)

    @property
    def wounds(self) -> str:
        """Those dealt, in words."""
        return count(self.dealt, "wound")

    def sentence(self, state: BaseState) -> str:
        enemies = [_at_rank(self.enemy, self.enemy_rank)] if self.enemy else []
        return _with_units(self, state, name=[_at_rank(self.unit, self.rank)], enemy=enemies)


@event
class UnitWounded(UnitEvent):
    """A card gave a unit `wounds`, or healed it if they are fewer than none."""

    wounds: int


class UnitKilled(UnitEvent):
    """A unit in play died."""

    __slots__ = ()


@event
class UnitsHealed(Happened):
    """All these units lost all their wounds."""

    units: tuple[Fighter, ...]


@event
class UnitsChanged(Happened):
    """A card killed these units of the seat's, or `saved` them after they were killed."""

    units: tuple[Ranked, ...]
    saved: bool

    def sentence(self, state: BaseState) -> str:
        return _with_units(self, state, units=self.units)


@event
class BattleEnded(Fought):
    """Each total is a `Sum`, with its terms. `fallen` are the loser's figures in the square."""

    seats: tuple[Seat, ...]  # who played the two sides, even as barbarians
    fallen: Names
    # A game that began inside the battle has no events for the units that were played before.
    survivors: tuple[tuple[Fighter, int], ...]  # each with its rank
    killed: tuple[tuple[Ranked, ...], ...]  # by side, without those that were saved

    @property
    def spaces(self) -> Names:
        return (self.space,)

    @property
    def score(self) -> str:
        """The winner's total and then the loser's."""
        totals = (self.attack, self.defence) if self.attacker_won else (self.defence, self.attack)
        return "{!r} to {!r}".format(*totals)


# The game


@event
class TurnBegan(Happened):
    """A game turn began."""

    number: int
    first: Seat


class TookTheLead(Happened):
    """The seat became the first player."""

    __slots__ = ()


@event
class Won(Happened):
    """A victory was reached. Unless it is `final`, the turn is played out for the tie-breaker."""

    winners: tuple[Seat, ...]
    kind: str
    final: bool = True

    @property
    def victory(self) -> str:
        """Such as "an economic victory"."""
        return f"{with_article(self.kind)} victory"


class TieBroken(Won):
    """The turn was played out, and the scores decided."""

    __slots__ = ()

    def sentence(self, state: BaseState) -> str:
        return f"{state.who_won()}."
