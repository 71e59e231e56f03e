"""Breaks each part of each card in turn, and demands that one of that card's tests then fails.

It imports and calls the tests of the cards and of the expansions itself, so it needs no other file
to have been run.
"""

import sys
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import is_dataclass, replace
from functools import cache, partial
from importlib import import_module
from inspect import unwrap
from itertools import product
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.classic.effects.common import no_effect
from civwidgets.classic.model.components import Icons

CARDS = {id: card for id, card in cw.cards("classic").items() if card.kind != "tile"}
_DISABLING = {"skip", "skipif", "xfail"}


def _marks(thing):
    marks = getattr(thing, "pytestmark", [])
    return marks if isinstance(marks, list) else [marks]


def _cases(test):
    """The keywords of each call that pytest would make."""
    tables = []
    for mark in _marks(test):
        if mark.name == "parametrize":
            names, rows = mark.args
            if isinstance(names, str):
                names, rows = [names], [[row] for row in rows]
            tables.append([dict(zip(names, row, strict=True)) for row in rows])
    return [{k: v for part in parts for k, v in part.items()} for parts in product(*tables)]


@cache
def _tests():
    found = defaultdict(list)
    for path in sorted(Path(__file__).parents[1].glob("*/test_*.py")):
        if path.stem in ("test_sweep", "test_catalog"):  # those read cards, and play none
            continue
        if path.parent.name == "house":  # those play with other cards than the printed ones
            continue
        module = import_module(f"tests.classic.{path.parent.name}.{path.stem}")
        for name, test in vars(module).items():
            if not name.startswith("test_"):
                continue
            if _DISABLING & {mark.name for mark in _marks(module) + _marks(test)}:
                continue
            for case in _cases(test):
                for card in {*getattr(test, "cards", ()), case.get("card")} - {None}:
                    found[card].append(partial(test, **case))
    return found


def _with(items, nth, *new):
    return (*items[:nth], *new, *items[nth + 1 :])


def _broken_abilities(ability):
    if unwrap(ability.effect) is not no_effect:
        yield "effect", ability._replace(effect=no_effect)
    for part in ("cost", "check"):
        if getattr(ability, part):
            yield part, ability._replace(**{part: None})
    for nth, when in enumerate(ability.when if ability.when[1:] else ()):
        yield f"timing {when}", ability._replace(when=_with(ability.when, nth))


_BROKEN_FACTS = {
    "tech": lambda tech: "pottery" if tech == "irrigation" else "irrigation",
    "government": lambda government: None if government != "despotism" else "monarchy",
    "building": lambda building: None,
    "ranks": lambda ranks: {},
    "level": lambda level: level - 1 or 2,
    "cost": lambda cost: cost + 1,
    "discount": lambda discount: (discount[0], discount[1] + 1),
    "terrain": lambda terrain: None,
    "limited": lambda limited: False,
    "upgrades": lambda upgrades: None,
    "supply": lambda supply: supply + 1,
    "trumps": lambda trumps: None,
    "strengths": lambda strengths: tuple(n + 1 for n in strengths),
    "healths": lambda healths: tuple(n + 1 for n in healths),
    "effect": lambda effect: lambda *found: None,
    "claim": lambda claim: lambda state, seat: None,
    "guarded": lambda guarded: None,
    "outpost": lambda outpost: False,
    "defence": lambda defence: defence + 1,
}


def _other_numbers(effect):
    """An effect that is data, with each of its numbers wrong in turn."""
    for name, number in vars(effect).items() if is_dataclass(effect) else ():
        if type(number) is int and number:
            yield name, replace(effect, **{name: number + 1})
        for inner, wrong in _other_numbers(number):
            yield inner, replace(effect, **{name: wrong})


def _faults(card):
    """Each way to break the card: what to call it, a field, and the field's wrong value."""
    for nth, (hook, effect) in enumerate(card.hooks):
        yield f"hook {nth}", "hooks", _with(card.hooks, nth)
        for name, wrong in _other_numbers(effect):
            yield f"hook {nth}'s {name}", "hooks", _with(card.hooks, nth, (hook, wrong))
        if type(effect) is int:
            yield f"hook {nth}'s number", "hooks", _with(card.hooks, nth, (hook, effect + 1))
    for nth, ability in enumerate(getattr(card, "abilities", ())):
        for part, broken in _broken_abilities(ability):
            yield f"ability {nth}'s {part}", "abilities", _with(card.abilities, nth, broken)
    for nth, resource in enumerate(getattr(card, "pays", ())):
        yield f"paying {resource}", "pays", _with(card.pays, nth)
    for icon, number in card.icons._asdict().items() if hasattr(card, "icons") else ():
        if number:
            yield (
                f"{icon} icons",
                "icons",
                card.icons._replace(**{icon: Icons._field_defaults[icon]}),
            )
    for field, spoil in _BROKEN_FACTS.items():
        # An upgrade has no supply of its own.
        if getattr(card, field, None) and not (field == "supply" and getattr(card, "upgrades", 0)):
            yield field, field, spoil(getattr(card, field))


def _is_own_cache(item, module):
    return hasattr(item, "cache_clear") and item.__module__ == module.__name__


@cache
def _caches():
    """Where the engine remembers what it worked out from the cards."""
    folders = "civwidgets.classic.rules", "civwidgets.classic.model.units"
    modules = [it for name, it in sys.modules.items() if name.startswith(folders)]
    return [item for m in modules for item in vars(m).values() if _is_own_cache(item, m)]


def _set(card, field, value):
    object.__setattr__(card, field, value)
    for remembered in _caches():
        remembered.cache_clear()
    for other in CARDS.values():  # any text may quote this card
        vars(other).pop("text", None)
        vars(other).pop("values", None)


@contextmanager
def _broken(card, field, value):
    right = getattr(card, field)
    _set(card, field, value)
    try:
        yield
    finally:
        _set(card, field, right)


def _fails(test):
    try:
        test()
    except (Exception, pytest.fail.Exception):
        return True
    return False


def unnoticed(card, tests):
    """The faults of this card that all these tests let pass."""
    missed, sound = [], set()
    for fault, field, value in _faults(card):
        with _broken(card, field, value):
            alarm = next(filter(_fails, tests), None)
        if alarm is None:
            missed.append(fault)
        elif alarm not in sound:
            alarm()  # a test that always fails shows nothing
            sound.add(alarm)
            tests = [alarm, *(test for test in tests if test is not alarm)]
    return missed


@pytest.mark.parametrize("name", CARDS)
def test_breaking_any_part_of_a_card_fails_one_of_its_tests(name):
    assert _tests()[name], "no test is about this card"
    assert any(_faults(CARDS[name])) or name == "despotism", "the sweep cannot break this card"
    assert unnoticed(CARDS[name], _tests()[name]) == []


def test_the_sweep_is_not_content_with_a_test_that_only_holds_the_card():
    def holds_it():
        game = cw.Game("classic", players=["America", "China"], seed=1)
        assert "currency" in game.players[0].techs

    assert "ability 0's effect" in unnoticed(CARDS["currency"], [holds_it])


def test_every_test_is_about_a_real_card():
    assert _tests().keys() <= set(CARDS)
