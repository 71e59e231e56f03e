"""Where leaders, wonders and diplomacy cards bend the rules. The rules name no card."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from civwidgets.core.content.cards import Card, Effects, Hook
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, Step
from civwidgets.dawn.model.kinds import (
    CITY_STATES,
    LEADERS,
    PLAYER_DIPLOMACY,
    WONDERS,
    Focus,
    Wonder,
)
from civwidgets.dawn.model.state import Diplomacy, Player, Powers, State


class Fight(NamedTuple):
    """An attack. `target` is barbarian, city-state, token, city or capital."""

    attacker: Seat
    cell: Cell
    target: str
    defender: Seat | None


# The turn
TURN_START = Hook[Callable[[Seat], Decision[State]]]()
LEAD_IN = Hook[str]()  # a type of card that may be resolved ahead of the turn's own
SLOT = Hook[Callable[[int], int]]()
AFTER_RESOLVING = Hook[Callable[[State, Seat, int], Step[State] | None]]()  # the card's place
AFTER_RESET = Hook[Callable[[State, Seat, Focus], None]]()
ANY_TYPE = Hook[Callable[[Focus], bool]]()  # whether another type may replace this card

# Terrain and tokens
DIFFICULTY = Hook[Callable[[State, str | None], tuple[Area, int]]]()  # given the card's type
PLACING_EASE = Hook[int]()
EXTRA_TOKENS = Hook[Callable[[Player], int]]()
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

# Building
CITY_SITES = Hook[Callable[[State], Area]]()
DISCOUNT = Hook[Callable[[State, Seat, Wonder], int]]()

# Fighting
ATTACK = Hook[Callable[[State, Seat, Fight], int]]()
DEFENCE = Hook[Callable[[State, Seat, Fight], int]]()
ATTACK_RANGE = Hook[int]()
BARBARIAN_PROOF = Hook[Callable[[State, Seat], Area]]()
BARBARIAN_DEFEATED = Hook[Callable[[Seat], Step[State]]]()


def effects(player: Player) -> Effects:
    known = player.powers
    if (
        known.wonders is not player.wonders
        or known.diplomacy is not player.diplomacy
        or known.leader is not player.leader
    ):
        cards = player.leader, player.wonders, player.diplomacy
        known = player.powers = Powers(*cards, _effects(*cards))
    return known.effects


@lru_cache(maxsize=4096)
def _effects(
    leader: str | None, wonders: tuple[str, ...], diplomacy: tuple[Diplomacy, ...]
) -> Effects:
    cards: list[Card] = [LEADERS[leader]] if leader else []
    cards += [WONDERS[wonder] for wonder in wonders]
    cards += [CITY_STATES[card] for card, giver in diplomacy if giver is None]
    given = [(PLAYER_DIPLOMACY[card], giver) for card, giver in diplomacy if giver is not None]
    return Effects(
        [(card, card.hooks) for card in cards]
        + [(card, card.given_by(giver)) for card, giver in given]
    )
