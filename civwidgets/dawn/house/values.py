"""What a pack can correct on each kind of card, and within which bounds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from civwidgets.core.content.cards import Binding, Hook
from civwidgets.core.house.allowed import Allowed, Level, ListOf, OneOf, Whole, YesNo
from civwidgets.core.house.values import Path, Value, changed
from civwidgets.dawn.model.components import ERAS, RESOURCES, SLOTS, TYPES, WONDER_TYPES
from civwidgets.dawn.model.hexmap import LANDS
from civwidgets.dawn.model.kinds import (
    Agenda,
    CityState,
    DawnCard,
    Focus,
    Leader,
    NaturalWonder,
    Victory,
    Wonder,
)
from civwidgets.dawn.rules import hooks, measures, modifiers

SLOT = Whole(1, SLOTS)  # and any difficulty
BONUS, DISCOUNT, RANGE, TRADE = Whole(0, 10), Whole(0, 10), Whole(1, 10), Whole(1, 6)
EXTRA_STEPS, EASIER_BY, LOWEST_SLOT = Whole(1, 12), Whole(1, SLOTS - 1), Whole(2, SLOTS)
TOKENS, TERRAINS = Whole(1, 6), ListOf(OneOf("terrain", LANDS), 1, len(LANDS), distinct=True)
DIAL_SPACE = Whole(1, 40)
_TYPE, _RESOURCE = OneOf("type", TYPES), OneOf("resource", RESOURCES)
_WONDER_TYPE = OneOf("type of wonder", WONDER_TYPES)


def _field(name: str, label: str, allowed: Allowed) -> Value:
    return Value(name, label, allowed, (name,))


_RANGE = Value("range", "Range", RANGE, ("distance",))
_WATER = _field("crosses_water", "Crosses water", YesNo())
_LEVEL = _field("level", "Level", Level(1, 4))
_BY_TYPE = {
    "culture": (_field("tokens", "Control tokens", TOKENS),),
    "science": (),
    "economy": (
        _field("caravans", "Caravans", Whole(1, 5)),
        Value("steps", "Steps", Whole(1, 12), ("distance",)),
        _WATER,
        _field("defeats_barbarians", "Defeats barbarians", YesNo()),
    ),
    "industry": (
        _RANGE,
        _field("top_production", f"Production in slot {SLOTS}", Whole(SLOTS, 15)),
        _WATER,
        _field("counts_from_caravans", "Counts from caravans", YesNo()),
    ),
    "military": (
        _field("attacks", "Attacks", Whole(1, 5)),
        _RANGE,
        Value("attack_bonus", "Bonus", BONUS, ("bonus",)),
        _field("barbarian_bonus", "Bonus against a barbarian (0 if the same)", BONUS),
        _WATER,
        _field("crosses_pieces", "Crosses pieces", YesNo()),
    ),
}
BY_KIND: dict[str, Sequence[Value]] = {
    Focus.kind: (_LEVEL,),
    Leader.kind: (_field("row", "Starting row", ListOf(_TYPE, SLOTS, SLOTS, distinct=True)),),
    Wonder.kind: (
        _field("cost", "Cost", Whole(0, 20)),
        _field("resources", "Resources", ListOf(_RESOURCE, 2, 2, distinct=True)),
        _field("type", "Type", _WONDER_TYPE),
        _field("era", "Era", OneOf("era", ERAS)),
    ),
    CityState.kind: (_field("type", "Type", _TYPE),),
    NaturalWonder.kind: (_field("resource", "Resource", _RESOURCE),),
}
# By their names in a card's `numbers`.
_OWN_NUMBERS = {
    "cards": ("Cards", Whole(1, SLOTS)),
    "defence_bonus": ("Bonus when defending", BONUS),
    "difficulty": ("Difficulty", SLOT),
    "from_slot": ("Works from slot", SLOT),
    "range": ("Range", RANGE),
    "slot": ("As if in slot", SLOT),
    "tokens": ("Control tokens", TOKENS),
    "top_level": ("Up to level", Level(2, 4)),
    "trade": ("Trade tokens", TRADE),
}
# The hooks whose effect is a bare number. A range is left out, as one card's is without limit.
_BARE: dict[Hook[Any], tuple[str, str, Whole]] = {
    hooks.DIPLOMACY_LIMIT: ("cards_held", "Cards held from each rival", Whole(2, 4)),
    hooks.LOWEST_SLOT: ("lowest_slot", "Counts as in slot", LOWEST_SLOT),
    hooks.PLACING_EASE: ("easier_by", "Easier by", EASIER_BY),
    hooks.SHARED_STEPS: ("extra_steps", "Extra steps", EXTRA_STEPS),
    hooks.TRADE_STORE: ("stored_trade", "Trade tokens stored", Whole(1, 10)),
}
# By the class of an agenda's measure: a name for what it needs, and its bounds. No player may
# meet an agenda with the capital alone, or a game could end before its first move.
_NEEDS: dict[type, tuple[str, Whole]] = {
    measures.Cities: ("cities", Whole(2, 12)),
    measures.Coast: ("spaces", Whole(2, 40)),
    measures.Conquests: ("city_states", Whole(1, 4)),
    measures.MatureCities: ("mature_cities", Whole(2, 12)),
    measures.NaturalWonders: ("natural_wonders", Whole(1, 4)),
    measures.Tech: ("tech", DIAL_SPACE),
    measures.Wonders: ("wonders", Whole(1, 6)),
}


def values_of(card: DawnCard) -> list[Value]:
    """Where two effects have a value of one name, the second's ends in `_2`."""
    found = [*BY_KIND.get(card.kind, ())]
    if isinstance(card, Focus):
        found += _BY_TYPE[card.type]
        found += [_RANGE] if card.type == "culture" and card.distance else []
    for number, agenda in enumerate(card.agendas if isinstance(card, Victory) else ()):
        found += _of_agenda(agenda, ("agendas", number))
    for name in filter(_OWN_NUMBERS.__contains__, card.numbers):
        found.append(Value(name, *_OWN_NUMBERS[name], ("numbers", name)))
    for number in range(len(card.hooks)):
        found += of_effect(card.hooks, number)
    seen = Counter[str]()
    for number, value in enumerate(found):
        seen[value.name] += 1
        if (nth := seen[value.name]) > 1:
            found[number] = value._replace(
                name=f"{value.name}_{nth}", label=f"{value.label} ({nth})"
            )
    return found


def _put_twice(paths: Sequence[Path], card: DawnCard, new: object) -> DawnCard:
    for path in paths:
        card = changed(card, path, new)
    return card


def _twinned(value: Value, twin: Path) -> Value:
    """The value, for a card that holds it in a second place too."""
    return value._replace(put=partial(_put_twice, (value.path, twin)))


def _of_agenda(agenda: Agenda, path: Path) -> Iterator[Value]:
    if (kind := type(agenda.measure)) not in _NEEDS:
        return
    name, allowed = _NEEDS[kind]
    label = f"{agenda.name}: {name.replace('city_', 'city-').replace('_', ' ')}"
    needed = Value(name, label, allowed, (*path, "needed"))
    if kind is measures.Conquests:  # a beaten capital is always enough
        needed = _twinned(needed, (*path, "measure", "for_a_capital"))
    yield needed
    if kind is measures.Wonders:
        yield Value("wonder_type", f"{agenda.name}: type", _WONDER_TYPE, (*path, "measure", "type"))


def of_effect(bindings: Sequence[Binding], number: int) -> Iterator[Value]:
    """The values of one of a card's hooks."""
    (hook, effect), path = bindings[number], ("hooks", number, 1)
    match effect:
        case int() if hook in _BARE:
            yield Value(*_BARE[hook], path)
        case modifiers.CombatBonus(is_shared=False):
            side = "attack" if hook is hooks.ATTACK else "defence"
            yield from _of_bonus(effect, f"{side}_bonus", f"Bonus in {side}", path)
        case modifiers.CombatBonus() if hook is hooks.ATTACK:  # the next hook is its twin
            for value in _of_bonus(effect, "combat_bonus", "Bonus in combat", path):
                yield _twinned(value, ("hooks", number + 1, *value.path[2:]))
        case modifiers.Discount():
            yield Value("discount", "Discount", DISCOUNT, (*path, "amount"))
        case modifiers.EasierTerrain():
            yield Value("difficulty", "Difficulty", SLOT, (*path, "difficulty"))
            yield Value("terrains", "Terrains", TERRAINS, (*path, "terrains"))
            if effect.for_types:
                types = ListOf(_TYPE, 1, len(TYPES), distinct=True)
                yield Value("card_types", "For cards of type", types, (*path, "for_types"))
        case modifiers.MoreTokens():
            yield Value("extra_tokens", "Extra tokens", TOKENS, (*path, "amount"))
        case modifiers.TokensByEra():
            for era in ERAS:
                label = f"Tokens for {era} wonders"
                yield Value(f"{era}_tokens", label, TOKENS._replace(low=0), (*path, era))


def _of_bonus(bonus: modifiers.CombatBonus, name: str, label: str, path: Path) -> Iterator[Value]:
    yield Value(name, label, BONUS, (*path, "amount"))
    if bonus.on:
        yield Value("terrains", "Terrains", TERRAINS, (*path, "on"))
