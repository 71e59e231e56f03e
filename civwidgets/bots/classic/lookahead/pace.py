"""How well a seat's plan is going. Ten points are about one turn.

The weights for coins began as a fit to the length of games against a rival who passes.
"""

from __future__ import annotations

from collections.abc import Callable
from math import fsum, sqrt

from civwidgets.bots.classic import settling
from civwidgets.bots.classic.judging.clocks import STACK
from civwidgets.bots.classic.judging.forces import BARBARIANS, force, lead
from civwidgets.bots.classic.judging.goals import ECONOMIC, MILITARY
from civwidgets.bots.classic.judging.sieges import battle_chance
from civwidgets.bots.classic.judging.worth import can_mint
from civwidgets.bots.classic.plans.stance import Stance
from civwidgets.classic.model.components import ARMY, SCOUT, WALLS
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.research import has_place, pyramid, trade_needed, unlocked

_LATE = 7  # coins


def _coins_to_come(outlook: Stance) -> float:
    player = outlook.player
    return fsum(
        [
            share * (outlook.box.numbers.tokens_on_a_tech - player.coin_tokens.get(tech, 0))
            for tech, share in outlook.hints.mint_shares.items()
            if tech in player.techs
        ]
    )


def _research_in_reach(outlook: Stance) -> float:
    open = [level for level in outlook.box.levels[:3] if has_place(outlook.player, level)]
    return max(
        [n for n in open if trade_needed(outlook.state, outlook.seat, n) <= outlook.trade],
        default=0,
    )


def _techs(outlook: Stance) -> float:
    first, *rest = map(len, pyramid(outlook.player))
    return min(first, 4) + 0.4 * max(0, first - 4) + sum(rest)


def _sites(outlook: Stance) -> float:
    """Scouts that stand where a city could, above all if it can be built at once."""
    player, built = outlook.player, outlook.player.cities.bit_count()
    if built >= outlook.most_cities or not player.scouts:
        return 0
    sites = (settling.legal_sites(outlook) & player.scouts).bit_count()
    return min(sites, outlook.most_cities - built) + 1.5 * min(
        sites, max(0, city_limit(player) - built)
    )


def _figures(outlook: Stance) -> float:
    kinds = [figure.kind for figure in outlook.player.figures]
    settlers = min(kinds.count(SCOUT), max(0, settling.cities_wanted(outlook)))
    return min(3, kinds.count(ARMY)) + 0.3 * kinds.count(SCOUT) + settlers


def _spoils(outlook: Stance) -> float:
    state = outlook.state
    near = outlook.board.within(outlook.player.armies, outlook.speed, outlook.board.revealed)
    village = 1 if near & state.villages and can_mint(outlook, outlook.mints.by_battle) else 0
    return village + 0.4 * min(2, (near & state.huts).bit_count())


def _resources(outlook: Stance) -> float:
    held = min(4, len(outlook.player.resources + outlook.player.markers))
    mints = outlook.mints.by_resources
    full = any(tech in outlook.player.techs for tech in mints) and not can_mint(outlook, mints)
    return held / 3 if full else held


def _danger(outlook: Stance) -> float:
    return fsum(
        [
            (4 if city == outlook.capital else 2) * battle_chance(margin)
            for city, margin in outlook.danger.items()
        ]
    )


# Each term's weight early and late in the game.
_TERMS: list[tuple[str, float, float, Callable[[Stance], float]]] = [
    ("coins", 3.2, 3.8, lambda outlook: outlook.coins),
    ("coins to come", 0.9, 1.2, _coins_to_come),
    ("trade income", 3.6, 1.2, lambda outlook: sqrt(max(0, outlook.income))),
    (
        "production",
        0.15,
        0.2,
        lambda outlook: sum([min(10, n) for n in outlook.production.values()]),
    ),
    ("cities", 2.5, 1.5, lambda outlook: outlook.player.cities.bit_count()),
    ("city sites", 1.3, 1.0, _sites),
    ("figures", 0.9, 0.4, _figures),
    ("culture income", 0.7, 0.15, lambda outlook: sum(outlook.arts.values())),
    ("wonders", 1.8, 0.5, lambda outlook: len(outlook.player.wonders)),
    ("techs", 5.5, 2.4, _techs),
    ("trade", 0.33, 0.13, lambda outlook: min(17, outlook.trade) + min(11, outlook.trade)),
    ("research in reach", 0.6, 1.1, _research_in_reach),
    ("resources", 0.9, 0.6, _resources),
    ("culture events", 0.5, 0.1, lambda outlook: len(outlook.player.hand)),
    ("culture", 0.14, 0.16, lambda outlook: min(10, outlook.player.culture)),
    (
        "units",
        0.6,
        0.2,
        lambda outlook: max(-3, min(4, lead(force(outlook.state, outlook.seat), BARBARIANS))),
    ),
    ("spoils in reach", 1.1, 1.0, _spoils),
    ("travel speed", 1.0, 0.4, lambda outlook: min(3, outlook.speed)),
]
# What every plan needs.
_GROWTH = ("trade income", "production", "cities", "city sites", "techs", "trade")


def _conquest(outlook: Stance) -> dict[str, float]:
    marches = outlook.marches[: outlook.stack]
    slower = max(outlook.marching_turns, outlook.arming_turns)
    forts = [outlook.box.buildings[it] for it in unlocked(outlook.player) if it != WALLS]
    return {
        "techs for war": 1.5 * max([it.icons.combat for it in forts], default=0)
        + 2 * min(STACK, stacking_limit(outlook.player)),
        "techs": 8 * _techs(outlook),  # more than the trade for one, even with it in reach
        "research in reach": 3 + level if (level := _research_in_reach(outlook)) else 0,
        "speed to a conquest": -4 * slower - 2 * outlook.marching_turns - 3 * outlook.arming_turns,
        "armies": 0.15 * sum([max(0, 18 - steps) for steps in marches]),
        "units": 0.5 * min(8, outlook.target.margin(outlook.stack)),
        "resources": 0.6 * _resources(outlook),
        "culture events": 0.5 * len(outlook.player.hand),
    }


def pace(outlook: Stance, coins: int) -> dict[str, float]:
    """The terms, weighted for the stage of the game at which the seat had so many `coins`."""
    late, racing = min(1, coins / _LATE), outlook.goal == ECONOMIC
    terms = {
        name: (a + (b - a) * late) * measure(outlook)
        for name, a, b, measure in _TERMS
        if racing or name in _GROWTH
    }
    if outlook.goal == MILITARY:
        terms |= _conquest(outlook)
    elif not racing:
        terms["speed to a peaceful victory"] = -8 * outlook.clocks[outlook.goal]
    return {**terms, "cities in danger": -4 * _danger(outlook)}
