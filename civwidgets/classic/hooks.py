"""Where civilizations, techs, governments and wonders bend the rules. The rules name no card."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache

from ..core.cards import Binding, Effects, Hook
from ..core.grid import Area, Cell
from ..core.state import Seat
from .catalog import CIVILIZATIONS, GOVERNMENTS, TECHS, WONDERS, Ability, Power, Tech
from .state import Player, State

Reaction = Callable[[State, Seat], None]
Amount = int | Callable[[State, Seat], int]

# Setup and the turn
SETUP = Hook[Reaction]()
EXTRA_FIGURE = Hook[str]()  # one more of this kind, which starts on the map
TURN_START = Hook[Reaction]()
TIMINGS = ("start", "trade", "city", "move", "battle", "event", "ability", "action", "step", "pay")
ABILITIES = {when: Hook[tuple[int, Ability]]() for when in TIMINGS}  # from `Power.abilities`

# The best of these applies
SPEED = Hook[int]()
STACKING = Hook[int]()
CITY_LIMIT = Hook[int]()
RUSH = Hook[int]()  # production for each 3 trade

# These add up
EXTRA_STACKING = Hook[int]()
COINS = Hook[Amount]()
TRADE = Hook[Amount]()
PRODUCTION = Hook[Amount]()  # in each city
CAPITAL_CULTURE = Hook[Amount]()
HAND_SIZE = Hook[Amount]()
BATTLE_HAND = Hook[Amount]()
STRENGTH = Hook[Amount]()
RESEARCH_DISCOUNT = Hook[Amount]()

# Permissions and bans, which hold if any card has them
ARMIES_FOUND = Hook[bool]()
SCOUTS_EXPLORE = Hook[bool]()
CROSS_WATER = Hook[bool]()
STOP_ON_WATER = Hook[bool]()
PASS_OVER = Hook[bool]()
NO_SIEGES = Hook[bool]()
SHARED_HARVEST = Hook[bool]()
SPLIT_PRODUCTION = Hook[bool]()
DOUBLE_HARVEST = Hook[bool]()
SEES_BATTLE_HAND = Hook[bool]()
SURE_EVENTS = Hook[bool]()  # nothing can cancel this seat's events
CONSENT = Hook[bool]()  # events target this seat only if it agrees
IDLE_CITIES = Hook[Callable[[Player], Area]]()

# Things that happen
FOUNDED = Hook[Reaction]()
WONDER_BUILT = Hook[Reaction]()
HUT_EXPLORED = Hook[Reaction]()
VILLAGE_CONQUERED = Hook[Reaction]()
CITY_CONQUERED = Hook[Reaction]()
BATTLE_WON = Hook[Reaction]()
LEARNED = Hook[Callable[[State, Seat, Tech], None]]()
BEFORE_SIEGE = Hook[Callable[[State, Seat, Cell], None]]()
AFTER_BATTLE = Hook[Callable[[State, Seat, tuple[str, ...]], None]]()  # given the units lost


def best(player: Player, hook: Hook[int], base: int) -> int:
    for _, value in player.powers[hook]:
        if value > base:
            base = value
    return base


def terms(state: State, seat: Seat, hook: Hook[Amount]) -> list[tuple[str, int]]:
    found = []
    for card, amount in state.players[seat].powers[hook]:
        found.append((card.name, amount if isinstance(amount, int) else amount(state, seat)))
    return found


def total(state: State, seat: Seat, hook: Hook[Amount]) -> int:
    found = 0
    for _, amount in state.players[seat].powers[hook]:
        found += amount if isinstance(amount, int) else amount(state, seat)
    return found


def happen(state: State, seat: Seat, hook: Hook[Reaction]) -> None:
    for _, react in state.players[seat].powers[hook]:
        react(state, seat)


def unused(player: Player, hook: Hook[bool]) -> str | None:
    """A card with this once-a-turn permission that has not been used yet."""
    return next((card.id for card, _ in player.powers[hook] if card.id not in player.used), None)


@cache
def _bindings(card: Power) -> list[Binding]:
    abilities = enumerate(card.abilities)
    return [*card.hooks, *(ABILITIES[when]((n, a)) for n, a in abilities for when in a.when)]


@lru_cache(maxsize=4096)
def effects(
    civilization: str | None, government: str, techs: tuple[str, ...], wonders: tuple[str, ...]
) -> Effects:
    cards: list[Power] = [CIVILIZATIONS[civilization]] if civilization else []
    cards += [GOVERNMENTS[government], *map(TECHS.__getitem__, techs)]
    cards += map(WONDERS.__getitem__, wonders)
    return Effects((card, _bindings(card)) for card in cards)
