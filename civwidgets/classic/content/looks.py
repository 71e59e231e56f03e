"""How a pack's things are drawn, explained and clicked. It is data, so it needs no drawing code."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Symbol(NamedTuple):
    """An icon, by its name in Font Awesome."""

    icon: str
    colour: str = "#4a3226"
    left: bool = False  # for a city marker: it lies on the left, as another may lie on the right


class Display(NamedTuple):
    """A kind of card that lies face up in front of a player."""

    kind: str
    heading: str  # over those that a player has
    field: str  # the player's field that lists them
    label: str  # of that field, in the editor
    markers: bool = False  # whether the markers on them are what counts
    face_down: tuple[str, str] | None = None  # the field and label of those not yet played


class Gesture(NamedTuple):
    """How the moves of one verb are made on a table."""

    clicks: int = 2  # the fewest that play it. A third is on a button that gives the price.
    by_card: bool = False  # its card is clicked, and the rest is chosen with buttons
    unclicked: int = 0  # how many words after the verb follow from the rest
    chore: str = ""  # its name, if it is on offer so often that it can be muted
    city_action: str = ""  # if a city's menu has it: the marker that it puts there
    destination: str = ""  # if it walks a figure into a city of its owner's: a sentence on that
    grows: bool = False  # whether its square joins the capital
    deed: str = ""  # its name before a card's, where the verb alone will not do
    advice: str = ""  # a sentence on what to click first
    next_click: str = ""  # what to choose after that


@dataclass(frozen=True, kw_only=True)
class Looks:
    """`symbols` and `keys` go by a card's id, a kind of card, or the face of a hut or village."""

    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    keys: Mapping[str, str] = field(default_factory=dict)  # a few words for the legend
    summary: tuple[str, ...] = ()  # lines for the rules in brief, which can quote a card by its id
    displays: tuple[Display, ...] = ()
    gestures: Mapping[str, Gesture] = field(default_factory=dict)  # by verb
    annex: str = ""  # the player's field for a capital's second square, if the pack has those
