"""What happens off the map: to the focus row, the dial, trade, resources and other cards."""

from __future__ import annotations

from civwidgets.core.engine.events import Event, Gained, Lost, Played, event
from civwidgets.core.engine.state import BaseState, Seat


@event
class Resolved(Played):
    """A focus card at a `place` in the row, from 0, was resolved as if in `slot`.

    The slot is None if it was for no effect. `causes` are the cards that allowed or raised it.
    """

    type: str = ""
    place: int = 0
    slot: int | None = None
    causes: tuple[str, ...] = ()

    def sentence(self, state: BaseState) -> str:
        text = Event.sentence(self, state)
        return (
            f"{text} ({', '.join(map(state.title, self.causes))})." if self.causes else f"{text}."
        )


@event
class CardReset(Event):
    """A focus card went from its `place` to the start of the row."""

    card: str
    place: int

    @property
    def slides(self) -> tuple[tuple[int, int], ...]:
        """From which place to which each card went: this one, and then those that it passed."""
        return (self.place, 0), *((place, place + 1) for place in range(self.place))


@event
class CardsSwapped(Event):
    """Two `cards` of the row changed `places`, thanks to the card `cause`."""

    cards: tuple[str, str]
    places: tuple[int, int]
    cause: str


@event
class CardReplaced(Event):
    """A `new` focus card took the `place` of an `old` one, with all that lay on it."""

    old: str
    new: str
    place: int


@event
class DialTurned(Event):
    """The tech dial went some `steps`. It may have passed its end and come round."""

    start: int
    end: int
    steps: int


@event
class TradeGained(Gained):
    """A trade token went on a focus card or a wonder. It is new, or from the card `source`."""

    card: str = ""
    source: str = ""


@event
class TradeLost(Lost):
    """Barbarians took a trade token from this focus card."""

    card: str = ""


@event
class Plundered(Event):
    """A trade token left a `victim`'s focus card. `TradeGained` follows if there is room for it."""

    victim: Seat
    card: str

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return (self.victim,)


@event
class Spent(Event):
    """`what` is "trade", or a city-state or natural wonder that stands in for it on that `card`."""

    what: str
    card: str
    gain: str


@event
class ResourceGained(Gained):
    """It lay on a `space` of the map, or else came from the supply thanks to a `card`."""

    space: str = ""
    card: str = ""


@event
class Exchanged(Event):
    """One resource went to the supply, and another came from it."""

    given: str
    taken: str


@event
class NaturalWonderPut(Event):
    """Its token went on a focus card."""

    natural_wonder: str
    card: str


@event
class NaturalWonderReturned(Event):
    """Its token went back to its space, from the `owner` who had it."""

    card: str
    owner: Seat | None

    @property
    def hurts(self) -> tuple[Seat, ...]:
        return () if self.owner is None else (self.owner,)


@event
class DiplomacyTaken(Gained):
    """`giver` is None for a city-state's card."""

    giver: Seat | None = None


@event
class DiplomacyReturned(Event):
    """It is by its holder's own doing, so it hurts nobody."""

    what: str
    giver: Seat | None


@event
class Revealed(Event):
    """A card was turned up: from the "victory" `deck`, or from a type's deck of wonders."""

    card: str
    deck: str


@event
class LeaderChosen(Event):
    """Its seat plays as the civilization `card`, with this leader."""

    card: str
    leader: str
