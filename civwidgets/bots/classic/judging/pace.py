"""How soon a seat can expect an economic victory. Ten points are about one turn.

The weights began as a least-squares fit to the length of games against a rival who passes.
"""

from __future__ import annotations

from collections.abc import Callable
from math import fsum, sqrt

from civwidgets.bots.classic import settling
from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.turn.research import has_place, pyramid, trade_needed
from civwidgets.core.engine.grid import cells

from .forces import BARBARIANS, force, lead
from .outlook import MOST_CITIES, Outlook
from .worth import can_mint

_LATE = 7  # coins


def _coins_to_come(outlook: Outlook) -> float:
    player = outlook.player
    return fsum(
        [
            share * (outlook.box.numbers.tokens_on_a_tech - player.coin_tokens.get(tech, 0))
            for tech, share in outlook.hints.mint_shares.items()
            if tech in player.techs
        ]
    )


def _trade(outlook: Outlook) -> int:
    """With the income that is about to be collected."""
    coming = outlook.income if outlook.state.phase == "start" else 0
    return min(outlook.box.numbers.most_trade, outlook.player.trade + coming)


def _research_in_reach(outlook: Outlook) -> float:
    open = [level for level in outlook.box.levels[:3] if has_place(outlook.player, level)]
    return max(
        [n for n in open if trade_needed(outlook.state, outlook.seat, n) <= _trade(outlook)],
        default=0,
    )


def _techs(outlook: Outlook) -> float:
    first, *rest = map(len, pyramid(outlook.player))
    return min(first, 4) + 0.4 * max(0, first - 4) + sum(rest)


def _sites(outlook: Outlook) -> float:
    """Scouts that stand where a city could, above all if it can be built at once."""
    player, built = outlook.player, outlook.player.cities.bit_count()
    if built >= MOST_CITIES or not player.scouts:
        return 0
    sites = (settling.legal_sites(outlook) & player.scouts).bit_count()
    return min(sites, MOST_CITIES - built) + 1.5 * min(sites, max(0, city_limit(player) - built))


def _figures(outlook: Outlook) -> float:
    kinds = [figure.kind for figure in outlook.player.figures]
    settlers = min(kinds.count(SCOUT), max(0, settling.cities_wanted(outlook)))
    return min(3, kinds.count(ARMY)) + 0.3 * kinds.count(SCOUT) + settlers


def _spoils(outlook: Outlook) -> float:
    state = outlook.state
    near = outlook.board.within(outlook.player.armies, outlook.speed, outlook.board.revealed)
    village = 1 if near & state.villages and can_mint(outlook, outlook.mints.by_battle) else 0
    return village + 0.4 * min(2, (near & state.huts).bit_count())


def _culture_income(outlook: Outlook) -> float:
    return sum(
        [yields.culture(outlook.state, outlook.seat, city) for city in cells(outlook.player.cities)]
    )


def _resources(outlook: Outlook) -> float:
    held = min(4, len(outlook.player.resources + outlook.player.markers))
    mints = outlook.mints.by_resources
    full = any(tech in outlook.player.techs for tech in mints) and not can_mint(outlook, mints)
    return held / 3 if full else held


def _danger(outlook: Outlook) -> float:
    return len(outlook.danger) + (2 if outlook.capital in outlook.danger else 0)


# Each term's weight early and late in the game.
_TERMS: list[tuple[str, float, float, Callable[[Outlook], float]]] = [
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
    ("culture income", 0.7, 0.15, _culture_income),
    ("wonders", 1.8, 0.5, lambda outlook: len(outlook.player.wonders)),
    ("techs", 3.3, 1.5, _techs),
    ("trade", 0.45, 0.2, lambda outlook: min(17, _trade(outlook))),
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
    ("cities in danger", -2, -2, _danger),
    (
        "rivals' nearness to victory",
        -25,
        -25,
        lambda outlook: max(outlook.rival_progress.values()) ** 3,
    ),
]


def pace(outlook: Outlook, coins: int) -> dict[str, float]:
    """The terms, weighted for the stage of the game at which the seat had so many `coins`."""
    late = min(1, coins / _LATE)
    return {name: (a + (b - a) * late) * measure(outlook) for name, a, b, measure in _TERMS}
