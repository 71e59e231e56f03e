"""The rules and cards that quote a number of the game, reworded for a pack's.

A rule keeps its printed text where it is declared. Here is each part of it that can change, made
from a box: the part that the printed box gives is replaced by the one that a pack's gives.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from civwidgets.classic.content import figures
from civwidgets.classic.content.box import Box
from civwidgets.classic.content.library import library
from civwidgets.classic.model.components import ARMY, NUMERALS, SCOUT, WALLS, Icons
from civwidgets.core.content.rules import Rule
from civwidgets.core.text.names import count, join


def _terrain(terrains: Mapping[str, Icons]) -> str:
    def shows(terrain: str) -> str:
        return str(terrains[terrain]).replace("no icons", "nothing").replace(", ", " with ")

    dry = f"a desert {shows('desert')}, water"
    if terrains["desert"] == terrains["water"]:
        dry = "a desert or water"
    return (
        f"A forest shows {shows('forest')}, a mountain {shows('mountain')}, {dry} "
        f"{shows('water')}, and grassland {shows('grassland')}."
    )


def _track(box: Box) -> str:
    runs = [
        (last, f"{culture} culture" + (f" and {trade} trade" if trade else ""))
        for last, culture, trade in figures.stretches(box)
    ]
    (last, price), *later = runs
    prices = [f"{price} for each of spaces 1 to {last}" if last > 1 else f"{price} for space 1"]
    prices += [f"{price} up to {last}" for last, price in later[:-1]]
    prices += [f"then {price}" for _, price in later[-1:]]
    track = box.numbers.culture_track[:-1]
    great = [number for number, space in enumerate(track, 1) if space.great_person]
    prizes = "The spaces give"
    if great:
        spaces = f"Spaces {join(great)} give" if great[1:] else f"Space {great[0]} gives"
        prizes = f"{spaces} a great person, and the others"
    return f"{', '.join(prices)}. {prizes} an ancient"


def _trumps(trumps: Mapping[str, str | None]) -> Iterator[tuple[str, str]]:
    *first, last = [f"{type} trumps {it}" for type, it in trumps.items() if it] or [""]
    listed = ", ".join([*first, f"and {last}" if first else last or "no unit trumps another"])
    yield "battle.trumps", f"{listed.capitalize()}, attacking"
    apart = not trumps["aircraft"] and "aircraft" not in trumps.values()
    yield "battle.trumps", "it kills." + " Aircraft have no part in this." * apart


def quotes(box: Box) -> Iterator[tuple[str, str]]:
    """Each part that can change, with its rule's id."""
    it = box.numbers
    army, scout = box.figures[ARMY], box.figures[SCOUT]
    offer = "Four wonders are" if it.wonders_on_offer == 4 else f"{it.wonders_on_offer} wonders are"
    loot = f"up to {it.most_looted} trade, up to {it.most_looted} culture"
    yield "map.terrain", _terrain(it.terrains)
    yield "founding.scout", f"You may have {figures.most_cities(box)}."
    yield "trade.collect", f"stops at {it.most_trade}."
    yield "cities.rush", f"Each {it.rush_price} trade"
    yield "cities.figures", f"An army costs {army.cost} and a scout {scout.cost}."
    yield "cities.figures", f"have {count(army.supply, 'army', 'armies')} and"
    yield "cities.figures", f"and {count(scout.supply, 'scout')}."
    yield "cities.units", f"costs {figures.unit_costs(box)} by"
    yield "cities.units", f"unlocked, {figures.costs_of(box, 'aircraft')[0]}."
    yield "wonders.market", offer.replace("1 wonders are", "One wonder is")
    yield "wonders.market", f"has {it.wonders_in_an_era} of each era"
    yield "culture.track", _track(box)
    yield "culture.hand", f"hold {count(it.hand_size, 'culture event')},"
    yield "move.stacking", f"starts at {it.stacking_limit}."
    yield "move.speed", f"starts at {it.speed}."
    yield "battle.hands", f"draws {it.battle_hand} of"
    yield "battle.hands", f"random, {it.units_per_army} more"
    yield "battle.hands", f"and {it.units_for_a_city} more"
    yield "battle.bonus", f"adds {it.city_bonus}, a capital {it.capital_bonus},"
    yield "battle.bonus", f"walls {box.buildings[WALLS].icons.combat} more"
    yield "battle.outcome", f"every {count(it.units_per_lost_army, 'unit')} lost"
    yield from _trumps(figures.trumps(box))
    yield "battle.loot", loot
    yield "battle.loot-errata", loot
    yield "research.cost", f"need {figures.research_costs(box)} trade"
    yield "research.cost", f"level I to {NUMERALS[box.levels[-1]]}."
    yield "victory.culture", f"the {figures.nth(box.last_space)} space"
    yield "victory.tech", f"learning {figures.winning_tech(box)}."
    yield "victory.economic", f"have {count(it.coins_to_win, 'coin')}."
    yield "victory.learning", f"builds {figures.last_city(box)}"
    for pack in box.packs:
        yield from pack.quotes(box) if pack.quotes else ()


def reworded(rules: Mapping[str, Rule], box: Box) -> dict[str, Rule]:
    """The rulebook for a box with a user's packs."""
    book = dict(rules)
    for (id, old), (_, new) in zip(quotes(library()), quotes(box), strict=True):
        if new != old:
            book[id] = replace(book[id], text=book[id].text.replace(old, new))
    return book
