"""Where cards and expansions bend the rules. The rules name none of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Ability, Power, Tech
from civwidgets.classic.content.numbered import Number, NumberHook, Word, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.components import (
    PHASE_NAMES,
    PHASES,
    RARE_RESOURCES,
    RESOURCES,
    UNIT_TYPES,
)
from civwidgets.classic.model.state import Battle, Player, State
from civwidgets.core.content.cards import Binding, Card, Effects, Hook
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.offers import Offer
from civwidgets.core.engine.state import Seat

Reaction = Callable[[State, Seat], None]
Amount = int | Callable[[State, Seat], int]
CityAmount = Callable[[State, Seat, Cell], int]
CityReaction = Callable[[State, Seat, Cell], None]


class Verb(NamedTuple):
    """A kind of move that a card adds to a phase."""

    word: str
    offers: Callable[[State, Seat], Sequence[Offer]]
    act: Callable[[State, Seat, Action], None]
    label: Callable[[State, Action], str]
    tidy: Callable[[State, Seat, Words], Words]


@printed
class Swap:
    """Any `number` resources may be paid in place of one of these."""

    resources: tuple[str, ...]
    number: int = 1
    once: bool = False  # a turn


@printed
class SwapOnce(Swap):
    """Once a turn, and for a single resource."""

    resources: tuple[str] = named(Word("in_place_of", "Resource", RESOURCES + RARE_RESOURCES))
    number: int = named(Number("resource_count", "Paid in its place", 1, 3), default=1)
    once: bool = True


# Setup and the turn
SETUP = Hook[Reaction]()
CAPITAL_PLACED = Hook[Reaction]()
EXTRA_FIGURE = Hook[str]()  # one more of this kind, which starts on the map
TURN_START = Hook[Reaction]()
REVIEW = Hook[Reaction]()  # for a rule that holds at all times
TIMINGS = {
    **{phase: f"in your part of the {PHASE_NAMES[phase]} phase" for phase in PHASES},
    "phase": "as a phase begins",
    "muster": "before the battle hands are drawn",
    "opening": "before a battle's first unit",
    "battle": "on your own battle turn",
    "aftermath": "after a battle's last unit",
    "event": "in response to a culture event",
    "ability": "in response to a resource ability",
    "action": "in response to a city action",
    "step": "in response to a figure's move",
    "cancel": "as a city action of yours would be cancelled",
    "anarchy": "as you would fall into Anarchy",
    "discard": "as you would discard down to your hand size",
    "pay": "as payment for a resource ability",
}
ABILITIES = {when: Hook[tuple[int, Ability]]() for when in TIMINGS}  # from `Power.abilities`
VERBS = {when: Hook[Verb]() for when in TIMINGS}

# The best of these applies
SPEED = NumberHook[int]("speed", "Travel speed", 1, 12)
STACKING = NumberHook[int]("stacking_limit", "Stacking limit", 1, 10)
CITY_LIMIT = NumberHook[int]("city_limit", "Most cities", 1, 5)
RUSH = NumberHook[int]("rush_production", "Production for each rush", 1, 9)
SPEED_FACTOR = NumberHook[int]("speed_factor", "Travel speed is multiplied by", 1, 4)

# These add up
EXTRA_STACKING = NumberHook[int]("extra_stacking", "Added to the stacking limit", 0, 5)
EXTRA_SPEED = NumberHook[int]("extra_speed", "Added to travel speed", 0, 5)
LONE_ARMY_SPEED = NumberHook[int]("lone_army_speed", "Added to a lone army's speed", 0, 5)
COINS = NumberHook[Amount]("coins", "Coins", 0, 5)
TOKEN_LIMIT = NumberHook[Amount]("extra_coin_tokens", "More coin tokens on each tech", 0, 9)
TRADE = NumberHook[Amount]("extra_trade", "Added to the trade collected", -9, 20)
PRODUCTION = NumberHook[Amount]("city_production", "Added to each city's production", 0, 20)
CAPITAL_CULTURE = NumberHook[Amount]("capital_culture", "Added to the capital's culture", -1, 9)
CITY_TRADE = NumberHook[CityAmount]("city_trade", "Added to a city's trade", 0, 9)
CITY_PRODUCTION = NumberHook[CityAmount]("city_production", "Added to a city's production", 0, 20)
CITY_CULTURE = NumberHook[CityAmount]("city_culture", "Added to a city's culture", 0, 9)
CITY_DEFENCE = NumberHook[CityAmount]("city_defence", "Added to a city's defence", 0, 20)
HAND_SIZE = NumberHook[Amount]("hand_size", "Added to the culture hand size", 0, 9)
ADVANCE_CULTURE_OFF = NumberHook[Amount]("culture_discount", "Less culture for an advance", 0, 9)
ADVANCE_TRADE_OFF = NumberHook[Amount]("trade_discount", "Less trade for an advance", 0, 9)
EXTRA_GREAT_PEOPLE = NumberHook[Amount](
    "extra_great_people", "More great people to choose among", 0, 3
)
BATTLE_HAND = NumberHook[Amount]("battle_hand", "Added to the battle hand size", 0, 3)
COMBAT = NumberHook[Amount]("combat_bonus", "Combat bonus", 0, 30)
STRENGTH = NumberHook[Amount]("strength", "Added to strength", 0, 9)
TYPE_STRENGTH = {
    type: NumberHook[Amount](f"{type}_strength", f"Added to {type} strength", 0, 9)
    for type in UNIT_TYPES
}
ATTACKERS_LOOT = NumberHook[Amount]("extra_loot", "More loot as the attacker", 0, 3)
LOOT_DENIED = NumberHook[Amount]("less_loot", "Less loot for the winner", 0, 3)
RESEARCH_DISCOUNT = NumberHook[Amount]("research_discount", "Less trade to research", 0, 26)

# These change a number in turn: each is given it as it stands
OUTSKIRTS_PRODUCTION = Hook[Callable[[State, Seat, Cell, int], int]]()
COST = Hook[Callable[[Player, str, int], int]]()

# Permissions and bans, which hold if any card has them
ARMIES_FOUND = Hook[bool]()
ARMIES_GATHER = Hook[bool]()
FOUND_BY_HUTS = Hook[bool]()
SCOUTS_EXPLORE = Hook[bool]()
VILLAGES_YIELD = Hook[bool]()  # with no battle
CROSS_WATER = Hook[bool]()
STOP_ON_WATER = Hook[bool]()
PASS_OVER = Hook[bool]()
NO_SIEGES = Hook[bool]()
CLOSED_OUTSKIRTS = Hook[bool]()
SHARED_HARVEST = Hook[bool]()
SPLIT_PRODUCTION = Hook[bool]()
DOUBLE_HARVEST = Hook[bool]()
SECOND_CAPITAL_ACTION = Hook[bool]()  # of another kind than the first
ALL_GOVERNMENTS = Hook[bool]()
NEVER_OBSOLETE = Hook[bool]()  # the wonders in the holder's cities
NO_ANARCHY = Hook[bool]()
LOWER_ROW = Hook[bool]()  # for one tech
SEES_BATTLE_HAND = Hook[bool]()
NEVER_TRUMPED = Hook[bool]()
WOUNDS_COUNT = Hook[Rule]()  # against a battle's total
LOOT_POINTS = Hook[bool]()
ENDLESS_DISASTERS = Hook[bool]()
SURE_EVENTS = Hook[bool]()  # nothing can cancel this seat's events
SURE_ACTION = Hook[Callable[[Player, Cell], bool]]()  # or that city's action
CONSENT = Hook[bool]()  # events target this seat only if it agrees
KEEPS_TRADE = Hook[Callable[[State, Seat, Tech], bool]]()  # after researching this
IDLE_CITIES = Hook[Callable[[Player], Area]]()
FAR_SQUARES = Hook[Callable[[State, Seat, Cell, str], Area]]()  # for a city's new figure
SWAP = Hook[Swap]()

# Steps that a card takes over. The first card to say True has done so.
DRAW_EVENT = Hook[Callable[[State, Seat, str], bool]]()  # given the era
DRAW_GREAT_PEOPLE = Hook[Callable[[State, Seat, int], bool]]()  # given how many to choose among
ADVANCE = Hook[Callable[[State, Seat, str | None], bool]]()  # given the cause of a free one

# Things that happen
FOUNDED = Hook[CityReaction]()
BUILT = Hook[Callable[[State, Seat, str], None]]()  # given the item
PRODUCED_IN = Hook[CityReaction]()  # while the city still has its boosts
DEVOTED = Hook[Callable[[State, Seat, int], None]]()  # given the culture
RIVAL_DEVOTED = Hook[Reaction]()
RESOURCES_SPENT = Hook[Callable[[State, Seat, int], None]]()
GREAT_PERSON_GAINED = Hook[Reaction]()
DISCOVERED = Hook[Reaction]()
HUT_EXPLORED = Hook[Reaction]()
VILLAGE_CONQUERED = Hook[Reaction]()
CITY_CONQUERED = Hook[Reaction]()
LEARNED = Hook[Callable[[State, Seat, Tech], None]]()
RESEARCHED = Hook[Callable[[State, Seat, Tech, int], None]]()  # given the trade before
BEFORE_SIEGE = Hook[CityReaction]()
BATTLE_BEGUN = Hook[Reaction]()  # the hands are drawn
UNIT_KILLED = Hook[Reaction]()
BATTLE_WON = Hook[Reaction]()
AFTER_BATTLE = Hook[Callable[[State, Battle, int, bool], None]]()  # given a side, and if it won


@printed
class IfWonder:
    """For `BUILT`: a reaction to wonders alone."""

    react: Reaction

    def __call__(self, state: State, seat: Seat, item: str) -> None:
        if item in state.box.wonders:
            self.react(state, seat)


def on_wonder_built(react: Reaction) -> Binding:
    """The hook for a card that reacts when its holder builds a wonder."""
    return BUILT(IfWonder(react))


def printed_coins(card: Card) -> int:
    """Those that a card gives just by being held."""
    return sum([n for hook, n in card.hooks if hook is COINS and isinstance(n, int)])


def best(player: Player, hook: Hook[int], base: int) -> int:
    """The highest number that the player's cards give, or `base`."""
    for _, value in player.powers[hook]:
        if value > base:
            base = value
    return base


def terms(state: State, seat: Seat, hook: Hook[Amount]) -> list[tuple[str, int]]:
    """Each card's name and amount, for a `Sum`."""
    found = []
    for card, amount in state.players[seat].powers[hook]:
        found.append((card.name, amount if isinstance(amount, int) else amount(state, seat)))
    return found


def total(state: State, seat: Seat, hook: Hook[Amount]) -> int:
    """The sum of `terms`, without the work of naming them."""
    found = 0
    for _, amount in state.players[seat].powers[hook]:
        found += amount if isinstance(amount, int) else amount(state, seat)
    return found


def happen(state: State, seat: Seat, hook: Hook[Reaction]) -> None:
    """Let each of the seat's cards react."""
    for _, react in state.players[seat].powers[hook]:
        react(state, seat)


def unused(player: Player, hook: Hook[bool]) -> str | None:
    """A card with this once-a-turn permission that has not been used yet."""
    return next((card.id for card, _ in player.powers[hook] if card.id not in player.used), None)


def city_terms(
    state: State, seat: Seat, city: Cell, hook: Hook[CityAmount]
) -> list[tuple[str, int]]:
    """Each card's name and its amount for one city."""
    found = []
    for card, amount in state.players[seat].powers[hook]:
        found.append((card.name, amount(state, seat, city)))
    return found


@lru_cache(maxsize=2048)
def _bindings(card: Power) -> list[Binding]:
    abilities = [(n, ability) for n, ability in enumerate(card.abilities) if not card.played(n)]
    return [*card.hooks, *(ABILITIES[when]((n, a)) for n, a in abilities for when in a.when)]


class _Powers(Effects):
    """It begins with every hook of this file, as most would soon be asked for one by one."""

    __slots__ = ()

    def __init__(self, cards: Iterable[Power]) -> None:
        self.update(_NO_EFFECTS)
        super().__init__([(card, _bindings(card)) for card in cards])


_NO_EFFECTS: dict[Hook[Any], tuple[()]] = dict.fromkeys(
    [
        *(it for it in globals().values() if isinstance(it, Hook)),
        *ABILITIES.values(),
        *VERBS.values(),
    ],
    (),
)


@lru_cache(maxsize=512)
def effects(
    box: Box,
    civilization: str | None,
    government: str,
    techs: tuple[str, ...],
    others: tuple[str, ...],
) -> Effects:
    """What a player with these cards has, by hook. Players with the same cards share it."""
    cards: list[Power] = [box.civilizations[civilization]] if civilization else []
    cards += [
        box.governments[government],
        *map(box.powers.__getitem__, techs + others),
        *box.rule_cards,
    ]
    return _Powers(cards)
