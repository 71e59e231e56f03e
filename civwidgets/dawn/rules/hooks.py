"""Where cards and packs bend the rules. The rules name no card."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from civwidgets.core.content.cards import Hook
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Step
from civwidgets.dawn.model.kinds import Focus, Wonder
from civwidgets.dawn.model.state import Player, State

from .optional import Skippable


class Fight(NamedTuple):
    """An attack. `target` is barbarian, city-state, token, city or capital."""

    attacker: Seat
    cell: Cell
    target: str
    defender: Seat | None


# The turn
TURN_START = Hook[Callable[[Seat], Skippable]]()
LEAD_IN = Hook[str]()  # a type of card that may be resolved ahead of the turn's own
LOWEST_SLOT = Hook[int]()  # a card in a lower one counts as in this
AFTER_RESOLVING = Hook[Callable[[State, Seat, int], Step[State] | None]]()  # the card's place
AFTER_RESET = Hook[Callable[[State, Seat, Focus], None]]()
ANY_TYPE = Hook[Callable[[Focus], bool]]()  # whether another type may replace this card

# Terrain and tokens
DIFFICULTY = Hook[Callable[[State, str | None], tuple[Area, int]]]()  # given the card's type
PLACING_EASE = Hook[int]()
EXTRA_TOKENS = Hook[Callable[[State, Player], int]]()
TOKEN_SITES = Hook[Callable[[State], Area]]()
TOKEN_PLACED = Hook[Callable[[State, Seat, Cell], None]]()
MATURITY = Hook[Callable[[State], Area]]()  # more tokens that count as friendly
NATURAL_WONDER_MOVED = Hook[Callable[[Seat, str], Step[State]]]()  # gained or spent

# Caravans, trade and diplomacy
CARAVAN_STARTS = Hook[Callable[[Player], Area]]()
SHARED_STEPS = Hook[int]()
ARRIVAL = Hook[Callable[[State, Seat, Cell], None]]()
TRADE_STORE = Hook[int]()
DIPLOMACY_LIMIT = Hook[int]()
KEEPS_CONQUERED_CARDS = Hook[bool]()  # the diplomacy card of a city-state that is conquered

# Building
CITY_SITES = Hook[Callable[[State], Area]]()
DISCOUNT = Hook[Callable[[State, Seat, Wonder], int]]()

# Fighting
ATTACK = Hook[Callable[[State, Seat, Fight], int]]()
DEFENCE = Hook[Callable[[State, Seat, Fight], int]]()
ATTACK_RANGE = Hook[int]()
BEATS_REINFORCED = Hook[Callable[[State, Seat, Cell], None]]()  # in place of taking the space
BARBARIAN_PROOF = Hook[Callable[[State, Seat], Area]]()
BARBARIAN_DEFEATED = Hook[Callable[[Seat], Step[State]]]()
