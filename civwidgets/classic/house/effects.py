"""The common effects, of which a pack makes its own cards. Packs store these names, so they stay.

Each has its numbers, its sentence, what the rules are given, and a worth for the bots.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from civwidgets.classic.content.kinds import Building, Civilization, Phrase, Tech, Wonder
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.battle import Bombards, Heals, Strengthens
from civwidgets.classic.effects.buying import BuysCoin, BuysCulture
from civwidgets.classic.effects.common import (
    DrawsUnits,
    FreeAdvance,
    Gains,
    MoreProduction,
    TakeResource,
)
from civwidgets.classic.model.components import ANY, RARE_RESOURCES, RESOURCES, UNIT_TYPES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.great_people import gain_great_person
from civwidgets.core.content.cards import Binding, Hook
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import OneOf, Whole
from civwidgets.core.house.pack import at, table
from civwidgets.core.house.wording import filled
from civwidgets.core.text.names import find, join, several, slug

MOST_EFFECTS = 6  # on one card
KINDS = (Civilization.kind, Tech.kind, Wonder.kind, Building.kind)
_FOR_GOOD = KINDS[:2]  # the rules have no way to take back a city, or a figure's place
_SETUP = "setup"


class Moment(NamedTuple):
    """A time at which an effect can happen, and about how many times a turn it comes."""

    hook: Hook[Any]
    words: str
    often: float


MOMENTS = {
    "start_of_turn": Moment(hooks.TURN_START, "Start of Turn:", 1),
    _SETUP: Moment(hooks.SETUP, "In setup,", 0),
    "city_built": Moment(hooks.FOUNDED, "Whenever you build a city,", 0.1),
    "tech_learned": Moment(hooks.LEARNED, "Whenever you learn a tech,", 0.7),
    "tile_discovered": Moment(hooks.DISCOVERED, "Whenever you discover a tile,", 0.2),
    "hut_explored": Moment(hooks.HUT_EXPLORED, "Whenever you explore a hut,", 0.2),
    "village_conquered": Moment(hooks.VILLAGE_CONQUERED, "Whenever you conquer a village,", 0.1),
    "city_conquered": Moment(hooks.CITY_CONQUERED, "Whenever you conquer a city,", 0.05),
    "battle_won": Moment(hooks.BATTLE_WON, "Whenever you win a battle,", 0.2),
}


class Effect(NamedTuple):
    """`make` is given the card's id and the effect's values.

    `worth` is in trade, for each turn and each 1 of its amount, and counts double to a seat that
    is heading for the victory that it `helps`.
    """

    wording: str
    make: Callable[..., Binding | Phrase]
    takes: Mapping[str, Whole | OneOf]
    worth: float
    helps: str = ""
    defaults: Mapping[str, object] = {}
    kinds: tuple[str, ...] = KINDS


class Chosen(NamedTuple):
    """One effect on a card, with the values that its pack gave it."""

    name: str
    values: Mapping[str, Any]

    @property
    def effect(self) -> Effect:
        """What it is a case of."""
        return EFFECTS[self.name]

    def made_for(self, card: str) -> Binding | Phrase:
        """A hook, or something that the card does."""
        return self.effect.make(card, **self.values)

    @property
    def sentence(self) -> str:
        """What a card says of it."""
        words = dict(self.values)
        if "when" in words:
            words["when"] = MOMENTS[words["when"]].words
        if words.get("resource") == ANY:
            words["resource"] = "any resource"
        return filled(self.effect.wording, words)

    @property
    def worth(self) -> float:
        """For each turn. A speed or a limit is worth what it adds to the printed 2."""
        amount = self.values.get("amount", 1) - (2 if self.name == "city_limit" else 0)
        often = MOMENTS[self.values["when"]].often if "when" in self.values else 1
        return float(self.effect.worth * max(0, amount) * often)


@printed
class _InEachCity:
    amount: int

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        return self.amount


@printed
class _Whatever:
    """A reaction that fits any hook, whatever else that is given."""

    react: hooks.Reaction

    def __call__(self, state: State, seat: Seat, *given: object) -> None:
        self.react(state, seat)


@printed
class _TakesResources:
    cause: str
    number: int

    def __call__(self, state: State, seat: Seat) -> None:
        state.push(*[TakeResource(seat, self.cause)] * self.number)


@printed
class _GainsGreatPerson:
    def __call__(self, state: State, seat: Seat) -> None:
        gain_great_person(state, seat)


def _number(hook: Hook[Any], wording: str, most: int, worth: float, helps: str = "") -> Effect:
    return Effect(wording, lambda card, amount: hook(amount), _amount(most), worth, helps)


def _in_each_city(hook: Hook[Any], wording: str, most: int, worth: float, helps: str) -> Effect:
    return _number(hook, wording, most, worth, helps)._replace(
        make=lambda card, amount: hook(_InEachCity(amount))
    )


def _permission(hook: Hook[bool], wording: str, worth: float, helps: str = "") -> Effect:
    return Effect(wording, lambda card: hook(True), {}, worth, helps)


def _happening(
    react: Callable[..., hooks.Reaction],
    wording: str,
    takes: Mapping[str, Whole | OneOf],
    worth: float,
    helps: str = "",
) -> Effect:
    def make(card: str, when: str, **values: object) -> Binding:
        return MOMENTS[when].hook(_Whatever(react(card, **values)))

    takes = {**takes, "when": OneOf("moment", tuple(MOMENTS))}
    return Effect("{when} " + wording, make, takes, worth, helps, {"when": "start_of_turn"})


def _purchase(
    kind: Callable[..., Phrase], wording: str, most: int, worth: float, helps: str, usual: str
) -> Effect:
    def make(card: str, amount: int, resource: str) -> Phrase:
        return kind(amount, (1, resource))

    takes = {**_amount(most), "resource": OneOf("resource", (*RESOURCES, *RARE_RESOURCES, ANY))}
    return Effect(wording, make, takes, worth, helps, {"resource": usual})


def _amount(most: int) -> dict[str, Whole | OneOf]:
    return {"amount": Whole(1, most)}


def _for_good(effect: Effect) -> Effect:
    return effect._replace(kinds=_FOR_GOOD)


_UNIT = {"unit": OneOf("type of unit", UNIT_TYPES)}

EFFECTS: Mapping[str, Effect] = {
    "gain_culture": _happening(
        lambda card, amount: Gains(card, culture=amount),
        *("gain {amount} culture.", _amount(30), 0.8, "culture"),
    ),
    "gain_trade": _happening(
        lambda card, amount: Gains(card, trade=amount),
        *("gain {amount} trade.", _amount(30), 0.9, "tech"),
    ),
    "free_advance": _happening(
        lambda card, amount: FreeAdvance(card, amount),
        *("advance {amount:culture space} free.", _amount(3), 5, "culture"),
    ),
    "take_resources": _happening(
        lambda card, amount: _TakesResources(card, amount),
        *("take {amount:resource} from the market.", _amount(4), 2),
    ),
    "draw_units": _happening(
        lambda card, amount, unit: DrawsUnits(unit, amount),
        *("draw {amount} {unit} free.", _amount(3) | _UNIT, 2, "military"),
    ),
    "gain_great_person": _happening(
        lambda card: _GainsGreatPerson(), "gain a great person.", {}, 8
    ),
    "extra_trade": _number(hooks.TRADE, "Collect {amount} more trade each turn.", 20, 0.9, "tech"),
    "city_production": _number(
        hooks.PRODUCTION, "Each of your cities has +{amount} production.", 20, 1.5
    ),
    "city_culture": _in_each_city(
        hooks.CITY_CULTURE,
        *("A city of yours gives {amount} more culture when devoted to the arts.", 9, 1, "culture"),
    ),
    "coins": _for_good(_number(hooks.COINS, "{amount:coin}.", 5, 1.5, "economic")),
    "research_discount": _number(
        hooks.RESEARCH_DISCOUNT, "You need {amount} less trade to research a tech.", 26, 0.6, "tech"
    ),
    "culture_discount": _number(
        hooks.ADVANCE_CULTURE_OFF, "A culture space costs {amount} less culture.", 9, 1, "culture"
    ),
    "hand_size": _number(hooks.HAND_SIZE, "Culture hand size +{amount}.", 9, 0.2, "culture"),
    "city_limit": _for_good(_number(hooks.CITY_LIMIT, "You may have {amount:city/cities}.", 5, 1)),
    "extra_speed": _number(hooks.EXTRA_SPEED, "Travel speed +{amount}.", 5, 1, "military"),
    "extra_stacking": _for_good(
        _number(hooks.EXTRA_STACKING, "Stacking limit +{amount}.", 5, 0.5, "military")
    ),
    "combat_bonus": _number(hooks.COMBAT, "Combat bonus +{amount}.", 30, 0.4, "military"),
    "city_defence": _in_each_city(
        hooks.CITY_DEFENCE, "+{amount} combat bonus to defend a city of yours.", 20, 0.15, ""
    ),
    "strength": _number(hooks.STRENGTH, "Your units have +{amount} strength.", 9, 2, "military"),
    "unit_strength": Effect(
        "Your {unit} units have +{amount} strength.",
        lambda card, amount, unit: hooks.TYPE_STRENGTH[unit](amount),
        *(_amount(9) | _UNIT, 0.7, "military"),
    ),
    "battle_hand": _number(hooks.BATTLE_HAND, "Battle hand size +{amount}.", 3, 1, "military"),
    "cross_water": _for_good(
        _permission(hooks.CROSS_WATER, "Your figures may cross water, but not stay on it.", 0.5)
    ),
    "stop_on_water": _for_good(
        _permission(hooks.STOP_ON_WATER, "Your figures may cross water, and stay on it.", 0.7)
    ),
    "armies_build_cities": _permission(
        hooks.ARMIES_FOUND, "Your armies may build cities as scouts do.", 0.5
    ),
    "scouts_explore": _for_good(
        _permission(hooks.SCOUTS_EXPLORE, "Your scouts may enter and explore huts.", 0.5)
    ),
    "immune_to_anarchy": _permission(hooks.NO_ANARCHY, "You are immune to anarchy.", 0.5),
    "see_battle_hand": _permission(
        hooks.SEES_BATTLE_HAND, "In your battles, the other side's hand is face up.", 0.3
    ),
    "buy_culture": _purchase(
        BuysCulture,
        *("City Management, {resource}: gain {amount} culture.", 30, 0.3, "culture", "incense"),
    ),
    "buy_production": _purchase(
        MoreProduction,
        "City Management, {resource}: one city has +{amount} production for its next item this "
        "turn.",
        *(20, 0.2, "", "wheat"),
    ),
    "buy_coin": Effect(
        "City Management: once a turn, pay {trade} trade to put a coin token here, up to the "
        "limit for a tech.",
        lambda card, trade: BuysCoin(trade=trade),
        *({"trade": Whole(1, 27)}, 1.5, "economic"),
        kinds=(Tech.kind,),
    ),
    "heal": Effect(
        "Once in each battle, heal up to {amount:wound} among your units in play.",
        lambda card, amount: Heals(amount),
        *(_amount(9), 0.15, "military"),
    ),
    "bombard": _purchase(
        Bombards,
        "Battle, {resource}: share up to {amount:wound} among the enemy units in play.",
        *(9, 0.15, "military", "iron"),
    ),
    "strengthen": _purchase(
        Strengthens,
        "Battle, {resource}: the unit that you play next has +{amount} strength.",
        *(9, 0.15, "military", "iron"),
    ),
}


def read_effects(given: object, kind: str) -> tuple[Chosen, ...]:
    """A pack's `effects`, for a card of this kind. A lone one needs no list."""
    items = [given] if isinstance(given, Mapping | str) else several(given, "It")
    if len(items) > MOST_EFFECTS:
        raise CivError(f"A card can have at most {MOST_EFFECTS} effects.")
    found = []
    for number, item in enumerate(items):
        with at(number):
            found.append(_read({"effect": item} if isinstance(item, str) else table(item), kind))
    return tuple(found)


def _read(given: Mapping[str, object], kind: str) -> Chosen:
    rest = {key: value for key, value in given.items() if slug(key) != "effect"}
    if len(rest) == len(given):
        raise CivError("It must name its effect, as in {effect = 'combat_bonus', amount = 2}.")
    with at("effect"):
        (word,) = (given[key] for key in given.keys() - rest.keys())
        name = find(word, {name: name for name in EFFECTS}, "effect")
    effect = EFFECTS[name]
    values = dict(effect.defaults)
    for key, value in rest.items():
        with at(key):
            part = find(key, {part: part for part in effect.takes}, f"value of {name} called")
            values[part] = effect.takes[part].read(value, {})
    if missing := [part for part in effect.takes if part not in values]:
        raise CivError(f"{name} needs its {join(missing)}.")
    if kind not in effect.kinds:
        raise CivError(f"Only a {join(effect.kinds, 'or')} can have {name}.")
    return Chosen(name, values)


def check_together(effects: tuple[Chosen, ...], kind: str) -> None:
    """Raise for effects that one card of this kind cannot have."""
    timings: dict[str, str] = {}
    for chosen in effects:
        if chosen.values.get("when") == _SETUP and kind != Civilization.kind:
            raise CivError(f"Only a civilization can have {chosen.name} in setup.")
        made = chosen.made_for("")
        for when in made.ability().when if isinstance(made, Phrase) else ():
            if when in timings:
                raise CivError(
                    f"{timings[when]} and {chosen.name} are used at the same time, and a move "
                    "names only the card. Put one of them on another card."
                )
            timings[when] = chosen.name
