"""What a pack of the 2010 game can bring."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from civwidgets.classic.model.components import Icons
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.core.content import packs

from .kinds import Component
from .looks import Looks
from .tiles import Seating

if TYPE_CHECKING:
    from civwidgets.classic.model.state import State

    from .box import Box


class Space(NamedTuple):
    """A space of the culture track, and its price. It gives an event of its era."""

    era: str
    culture: int
    trade: int
    great_person: bool = False  # in place of the event


class Numbers(NamedTuple):
    """What wins, and the numbers of the sheets, dials and other components that are not cards."""

    coins_to_win: int
    culture_track: tuple[Space, ...]  # from space 1. The last wins.
    cities_to_end_learning: int
    tokens_on_a_tech: int
    disaster_markers: int
    wonders_on_offer: int
    wonders_in_an_era: int
    most_trade: int  # on the dial
    research_costs: tuple[int, ...]  # in trade, for each row of the pyramid. The top row wins.
    rush_price: int  # the trade for 1 production
    # What a player has before any card raises it:
    speed: int
    stacking_limit: int
    city_limit: int
    hand_size: int
    battle_hand: int
    # Battles:
    units_per_army: int  # drawn for each after the first
    units_for_a_city: int  # drawn to defend it
    city_bonus: int
    capital_bonus: int
    units_per_lost_army: int  # of the winner's
    most_looted: int  # trade or culture, for one loot
    terrains: Mapping[str, Icons] = TERRAINS  # what each shows


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Pack(packs.Pack):
    """The base box, an expansion, an addition that `needs` one, or a house rule."""

    cards: Sequence[Component] = ()
    required: bool = False  # whether every game has it
    needs: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()  # the kinds of card of which earlier packs' are left out
    changes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # to cards' fields
    numbers: Mapping[str, Any] = field(default_factory=dict)  # fields of `Numbers`

    home_tiles: Mapping[str, str] = field(default_factory=dict)  # by civilization
    neutral_tiles: Mapping[str, str] = field(default_factory=dict)
    seatings: Mapping[int, Seating] = field(default_factory=dict)  # by the number of players
    markers: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # back, face, copies

    # What a user's pack does to those before it:
    corrected: Mapping[str, Component] = field(default_factory=dict)  # in place of their cards
    left_out: Mapping[str, str] = field(default_factory=dict)  # cards, each with the reason
    redrawn: Mapping[str, str] = field(default_factory=dict)  # in place of their tiles
    marker_copies: Mapping[str, int] = field(default_factory=dict)  # in all, by the whole name
    unlocks: Mapping[str, str | None] = field(default_factory=dict)  # a building's tech, or None

    # By civilization: what makes the FAQ's advanced sheet from the printed one.
    variants: Mapping[str, Callable[[Component], Component]] = field(default_factory=dict)
    peoples: Mapping[str, str] = field(default_factory=dict)  # other names for its civilizations
    fields: str = ""  # the module whose `FIELDS` are subclasses of the users' `Player` and `Square`
    problems: Callable[[State], Iterator[str]] | None = None
    # Each part of one of its rules that quotes a card's value, after that rule's id.
    quotes: Callable[[Box], Iterator[tuple[str, str]]] | None = None
    looks: Looks = field(default_factory=Looks)
    hints: str = ""  # the module with its `HINTS`, which is imported only when a bot plays

    def amend(self, cards: dict[str, Component]) -> dict[str, Component]:
        """A box's cards as this pack leaves them."""
        return cards

    def reading(self) -> AbstractContextManager[None]:
        """For what goes wrong as a box is made with it: a user's pack puts its name ahead."""
        return nullcontext()

    def check(self, box: Box) -> None:
        """Raise if no game could be played with a box that has this pack."""
