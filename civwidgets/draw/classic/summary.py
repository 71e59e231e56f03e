"""The 2010 game on one page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.classic.content import figures
from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.model.components import ARMY, NUMERALS, SCOUT, WALLS
from civwidgets.classic.rules import hooks
from civwidgets.core import registry
from civwidgets.core.text.names import count

_RELICS = "Relics: an army that stops on one takes its reward."
_LOOT = (
    "Loot: for figures, up to {0} trade, up to {0} culture, or a resource. For a city, a tech, a "
    "culture event or two resources."
)
_CORRECTED_LOOT = (
    "Loot: 1 for figures, 2 for a city. For 1, up to {0} trade, up to {0} culture, a resource, or "
    "the loser discards a coin token. For 2, a tech, a culture event or a coin token."
)


def summary(options: Mapping[str, Any]) -> dict[str, list[str]]:
    """Lines by heading. What stands before a colon is set in bold."""
    box: Box = registry.ruleset_for("classic", options).new_state(options).box
    added = [
        line.format_map(box.every_card)
        for pack in sorted(box.packs, key=lambda pack: bool(pack.needs))
        for line in pack.looks.summary
    ]
    items = "unit or building" if options["learning"] else "unit, building or wonder"
    survivors = "health, less their wounds," if box.shared[hooks.WOUNDS_COUNT] else "strengths"
    numbers, army, scout = box.numbers, box.figures[ARMY], box.figures[SCOUT]
    limits = f"Speed starts at {numbers.speed}, and stacking limit at {numbers.stacking_limit}"
    if numbers.speed == numbers.stacking_limit:
        limits = f"Speed and stacking limit start at {numbers.speed}"
    loot = _CORRECTED_LOOT if options["errata"] or box.shared[hooks.LOOT_POINTS] else _LOOT
    return {
        "How the game ends": _endings(options, box),
        "1. Start of Turn": [
            "A turn has five phases. In each, all act in order from the first player, whose marker "
            "passes on each turn.",
            "Build a city: give up a scout on land, 3 or more squares from any city, with all 8 "
            "squares around it face up and free of huts, villages and enemies. You may have "
            f"{figures.most_cities(box)}.",
            "Change government: straight to one just unlocked, or else by a turn of Anarchy.",
            "Gather: each scout sends its square's icons to one of your cities.",
        ],
        "2. Trade": [
            f"Add your cities' trade icons to your trade, up to {numbers.most_trade}. "
            "Then you may deal."
        ],
        "3. City Management": [
            "Each city takes one of these actions, with the icons in its outskirts. A square with "
            "an enemy figure gives nothing.",
            f"Produce: a figure, {items} that costs no more than its production. Each "
            f"{numbers.rush_price} trade adds 1. An army costs {army.cost}, a scout {scout.cost}, "
            f"and a unit {figures.unit_costs(box)} by rank.",
            "Devote to the arts: gain 1 culture, and 1 for each culture icon.",
            "Harvest: take a token for one resource icon.",
            "Besides, advance on the culture track for events and great people. A space costs "
            f"{_track(box)}.",
        ],
        "4. Movement": [
            "Each figure takes steps up to your speed, never diagonally. "
            f"{limits}. Water needs a tech.",
            "Discover: spend a step to turn up a tile beside you.",
            "An army stops at a hut and takes it. It stops and fights at a village, enemy army or "
            "enemy city. Scouts can enter none of these.",
        ],
        "5. Research": [
            f"Learn one tech. Levels I to {NUMERALS[box.levels[-1]]} need "
            f"{figures.research_costs(box)} trade, and a tech above level I rests on two of the "
            "level below. You spend all your trade but 1 for each coin."
        ],
        "Battles": [
            f"Hands: draw {count(numbers.battle_hand, 'unit')}, {numbers.units_per_army} more for "
            f"each extra army, and {numbers.units_for_a_city} more to defend a city.",
            "Play: take turns, the defender first unless the city has walls. Each unit opens a "
            "front or attacks one, and the two deal wounds equal to their strengths.",
            f"Trumps: {_trumps(box)}.",
            f"Result: add your survivors' {survivors} to your combat bonus. Defending a city adds "
            f"{numbers.city_bonus}, a capital {numbers.capital_bonus}, and walls "
            f"{box.buildings[WALLS].icons.combat} more. The defender wins a tie.",
            "Losses: the loser's figures or city are destroyed. The winner loses an army for every "
            f"{count(numbers.units_per_lost_army, 'unit')} lost, but never the last.",
            loot.format(numbers.most_looted),
        ],
        "Also in this game": [_RELICS, *added] if box.deck(Relic) else added,
    }


def _trumps(box: Box) -> str:
    pairs = [f"{type} against {it}" for type, it in figures.trumps(box).items() if it]
    *first, last = pairs or ["no unit against another"]
    listed = ", ".join([*first, f"and {last}" if first else last])
    return listed.replace(" against", " strikes first against", 1)


def _track(box: Box) -> str:
    """Only the first price names its culture."""
    runs, prices = figures.stretches(box), list[str]()
    for last, culture, trade in runs:
        price = f"{culture}{'' if prices else ' culture'}" + (
            f" and {trade} trade" if trade else ""
        )
        more = f"{price} up to the {figures.nth(last)}"
        prices.append(more if last < box.last_space else f"then {price}" if prices else price)
    return ", ".join(prices)


def _endings(options: Mapping[str, Any], box: Box) -> list[str]:
    if options["learning"]:
        return [
            f"This learning game has no wonders. It ends at {figures.last_city(box)}, "
            "with no winner."
        ]
    score = "techs, culture spaces, wonders" if options["errata"] else "techs, culture spaces"
    tie_breaker = (
        "Tie-breaker: after any victory but the military, finish the turn. Of those who reached "
        f"one, the highest sum of {score} and coins wins."
    )
    tech, level = figures.winning_tech(box), f"level {NUMERALS[box.levels[-1]]} tech"
    victories = [
        f"Culture victory: reach the {figures.nth(box.last_space)} space of the culture track.",
        f"Tech victory: learn {tech}."
        if level in tech
        else f"Tech victory: learn {tech}, the {level}.",
        f"Economic victory: have {count(box.numbers.coins_to_win, 'coin')}.",
        "Military victory: conquer a rival's capital.",
    ]
    return [*victories, tie_breaker] if options["tie_breaker"] else victories
