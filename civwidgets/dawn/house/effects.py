"""The common effects, of which a pack makes its own leaders and wonders."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from civwidgets.core.content.cards import Binding
from civwidgets.core.house.allowed import Allowed, ListOf, OneOf
from civwidgets.core.text.names import join
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.modifiers import (
    CombatBonus,
    Discount,
    EasierTerrain,
    MoreTokens,
    either_way,
)
from civwidgets.dawn.rules.trade import GainResource

from . import values

Made = tuple[Sequence[Binding], str]  # its hooks, and a wording that quotes their values

_TARGETS = {
    "barbarian": "a barbarian",
    "city-state": "a free city-state",
    "token": "a control token",
    "city": "a city that is no capital",
    "capital": "a capital",
}
_AGAINST = ListOf(OneOf("target", tuple(_TARGETS)), 1, len(_TARGETS), distinct=True)


class Effect(NamedTuple):
    """`make` is given the card's id, all that the effect `needs`, and any that it `may` have."""

    about: str
    make: Callable[..., Made]
    needs: Mapping[str, Allowed] = {}
    may: Mapping[str, Allowed] = {}


def _where(terrains: tuple[str, ...]) -> str:
    return " on {terrains:or}" if terrains else ""


def _attack_bonus(
    card: str, amount: int, against: tuple[str, ...] = (), terrains: tuple[str, ...] = ()
) -> Made:
    whom = f" {join((_TARGETS[target] for target in against), 'or')}" if against else ""
    wording = f"+{{attack_bonus}} when attacking{whom}{_where(terrains)}."
    return [hooks.ATTACK(CombatBonus(amount, against, terrains))], wording


def _defence_bonus(card: str, amount: int, terrains: tuple[str, ...] = ()) -> Made:
    wording = f"+{{defence_bonus}} when defending{_where(terrains)}."
    return [hooks.DEFENCE(CombatBonus(amount, on=terrains))], wording


def _combat_bonus(card: str, amount: int, terrains: tuple[str, ...] = ()) -> Made:
    wording = f"+{{combat_bonus}} in combat{_where(terrains)}, attacking or defending."
    return either_way(CombatBonus(amount, on=terrains)), wording


def _wonder_discount(card: str, amount: int) -> Made:
    return [hooks.DISCOUNT(Discount(amount))], "Wonders cost you {discount} less."


def _easier_terrain(card: str, difficulty: int, terrains: tuple[str, ...]) -> Made:
    wording = (
        "On your turn, the difficulty of {terrains} is at most {difficulty}, even as the defence "
        "of a space that you attack."
    )
    return [hooks.DIFFICULTY(EasierTerrain(difficulty, terrains))], wording


def _easier_placing(card: str, amount: int) -> Made:
    wording = "When you place tokens, all land is {easier_by} less difficult."
    return [hooks.PLACING_EASE(amount)], wording


def _extra_tokens(card: str, amount: int) -> Made:
    wording = "Your culture card places {extra_tokens:extra token}."
    return [hooks.EXTRA_TOKENS(MoreTokens(amount))], wording


def _extra_steps(card: str, amount: int) -> Made:
    wording = (
        "Each time you resolve your economy card, your caravans share {extra_steps:extra step}."
    )
    return [hooks.SHARED_STEPS(amount)], wording


def _lowest_slot(card: str, slot: int) -> Made:
    wording = "A card that you resolve in a lower slot counts as in slot {lowest_slot}."
    return [hooks.LOWEST_SLOT(slot)], wording


def _caravans_from_any_city(card: str) -> Made:
    wording = "A caravan on your economy card may set out from any of your cities, mature or not."
    return [hooks.CARAVAN_STARTS(lambda player: player.cities)], wording


def _resource_for_barbarians(card: str) -> Made:
    wording = "Whenever you defeat a barbarian, also take any resource from the supply."
    return [hooks.BARBARIAN_DEFEATED(partial(GainResource, cause=card))], wording


_BONUS: dict[str, Any] = {"amount": values.BONUS}
_ON: dict[str, Any] = {"terrains": values.TERRAINS}

EFFECTS = {
    "attack_bonus": Effect(
        "Adds to your attacks", _attack_bonus, _BONUS, {"against": _AGAINST, **_ON}
    ),
    "defence_bonus": Effect("Adds to your defence", _defence_bonus, _BONUS, _ON),
    "combat_bonus": Effect("Adds to both", _combat_bonus, _BONUS, _ON),
    "wonder_discount": Effect(
        "Makes wonders cheaper", _wonder_discount, {"amount": values.DISCOUNT}
    ),
    "easier_terrain": Effect(
        "Lowers the difficulty of some terrains",
        _easier_terrain,
        {"difficulty": values.SLOT, **_ON},
    ),
    "easier_placing": Effect(
        "Makes all land easier for control tokens", _easier_placing, {"amount": values.EASIER_BY}
    ),
    "extra_tokens": Effect(
        "Your culture card places more tokens", _extra_tokens, {"amount": values.TOKENS}
    ),
    "extra_steps": Effect(
        "Your caravans share more steps", _extra_steps, {"amount": values.EXTRA_STEPS}
    ),
    "lowest_slot": Effect(
        "A card in a lower slot counts as in this one", _lowest_slot, {"slot": values.LOWEST_SLOT}
    ),
    "caravans_from_any_city": Effect(
        "Caravans set out from any of your cities", _caravans_from_any_city
    ),
    "resource_for_barbarians": Effect(
        "Each barbarian that you defeat gives a resource", _resource_for_barbarians
    ),
}
