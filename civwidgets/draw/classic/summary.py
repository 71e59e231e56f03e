"""The 2010 game on one page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.rules import hooks
from civwidgets.core import registry

_RELICS = "Relics: an army that stops on one takes its reward."
_LOOT = (
    "Loot: for figures, up to 3 trade, up to 3 culture, or a resource. For a city, a tech, a "
    "culture event or two resources."
)
_CORRECTED_LOOT = (
    "Loot: 1 for figures, 2 for a city. For 1, up to 3 trade, up to 3 culture, a resource, or the "
    "loser discards a coin token. For 2, a tech, a culture event or a coin token."
)


def summary(options: Mapping[str, Any]) -> dict[str, list[str]]:
    """Lines by heading. What stands before a colon is set in bold."""
    box: Box = registry.ruleset_for("classic", options).new_state(options).box
    added = [
        line
        for pack in sorted(box.packs, key=lambda pack: bool(pack.needs))
        for line in pack.looks.summary
    ]
    items = "unit or building" if options["learning"] else "unit, building or wonder"
    survivors = "health, less their wounds," if box.shared[hooks.WOUNDS_COUNT] else "strengths"
    return {
        "How the game ends": _endings(options),
        "1. Start of Turn": [
            "A turn has five phases. In each, all act in order from the first player, whose marker "
            "passes on each turn.",
            "Build a city: give up a scout on land, 3 or more squares from any city, with all 8 "
            "squares around it face up and free of huts, villages and enemies. You may have 2 "
            "cities, or 3 with Irrigation.",
            "Change government: straight to one just unlocked, or else by a turn of Anarchy.",
            "Gather: each scout sends its square's icons to one of your cities.",
        ],
        "2. Trade": ["Add your cities' trade icons to your dial, up to 27. Then you may deal."],
        "3. City Management": [
            "Each city takes one of these actions, with the icons in its outskirts. A square with "
            "an enemy figure gives nothing.",
            f"Produce: a figure, {items} that costs no more than its production. Each 3 trade "
            "adds 1. An army costs 4, a scout 6, and a unit 5, 7, 9 or 11 by rank.",
            "Devote to the arts: gain 1 culture, and 1 for each culture icon.",
            "Harvest: take a token for one resource icon.",
            "Besides, advance on the culture track for events and great people. A space costs 3 "
            "culture up to the 7th, 5 and 3 trade up to the 14th, then 7 and 6 trade.",
        ],
        "4. Movement": [
            "Each figure takes steps up to your speed, never diagonally. Speed and stacking limit "
            "start at 2. Water needs a tech.",
            "Discover: spend a step to turn up a tile beside you.",
            "An army stops at a hut and takes it. It stops and fights at a village, enemy army or "
            "enemy city. Scouts can enter none of these.",
        ],
        "5. Research": [
            "Learn one tech. Levels I to V need 6, 11, 16, 21 or 26 trade, and a tech above level "
            "I rests on two of the level below. You spend all your trade but 1 for each coin."
        ],
        "Battles": [
            "Hands: draw 3 units, 2 more for each extra army, and 3 more to defend a city.",
            "Play: take turns, the defender first unless the city has walls. Each unit opens a "
            "front or attacks one, and the two deal wounds equal to their strengths.",
            "Trumps: infantry strikes first against mounted, mounted against artillery, and "
            "artillery against infantry.",
            f"Result: add your survivors' {survivors} to your combat bonus. Defending a city adds "
            "6, a capital 12, and walls 4 more. The defender wins a tie.",
            "Losses: the loser's figures or city are destroyed. The winner loses an army for every "
            "2 units lost, but never the last.",
            _CORRECTED_LOOT if options["errata"] or box.shared[hooks.LOOT_POINTS] else _LOOT,
        ],
        "Also in this game": [_RELICS, *added] if box.deck(Relic) else added,
    }


def _endings(options: Mapping[str, Any]) -> list[str]:
    if options["learning"]:
        return ["This learning game has no wonders. It ends at a third city, with no winner."]
    score = "techs, culture spaces, wonders" if options["errata"] else "techs, culture spaces"
    tie_breaker = (
        "Tie-breaker: after any victory but the military, finish the turn. Of those who reached "
        f"one, the highest sum of {score} and coins wins."
    )
    victories = [
        "Culture victory: reach the 21st space of the culture track.",
        "Tech victory: learn Space Flight, the level V tech.",
        "Economic victory: have 15 coins.",
        "Military victory: conquer a rival's capital.",
    ]
    return [*victories, tie_breaker] if options["tie_breaker"] else victories
