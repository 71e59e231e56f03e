"""How soon a seat can expect an economic victory. Ten points are about one turn.

The weights began as a least-squares fit to the length of games against a rival who passes.
"""

from __future__ import annotations

from collections.abc import Callable
from math import fsum, sqrt

from civwidgets.bots.classic import settling
from civwidgets.classic.model.components import ARMY, MOST_TRADE, SCOUT
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.turn.research import LEVELS, has_place, pyramid, trade_needed
from civwidgets.core.engine.grid import cells

from .forces import BARBARIANS, force, lead
from .outlook import MOST_CITIES, Outlook
from .worth import can_mint

_LATE = 7  # coins
_MINTS = {"pottery": 0.9, "code-of-laws": 0.5, "democracy": 1.1, "printing-press": 0.9}


def _coins_to_come(out: Outlook) -> float:
    player = out.player
    return fsum(
        [
            ease * (out.box.numbers.tokens_on_a_tech - player.coin_tokens.get(tech, 0))
            for tech, ease in _MINTS.items()
            if tech in player.techs
        ]
    )


def _trade(out: Outlook) -> int:
    """With the income that is about to be collected."""
    return min(MOST_TRADE, out.player.trade + out.income * (out.state.phase == "start"))


def _research_in_reach(out: Outlook) -> float:
    open = [level for level in LEVELS[:3] if has_place(out.player, level)]
    return max([n for n in open if trade_needed(out.state, out.seat, n) <= _trade(out)], default=0)


def _techs(out: Outlook) -> float:
    first, *rest = map(len, pyramid(out.player))
    return min(first, 4) + 0.4 * max(0, first - 4) + sum(rest)


def _sites(out: Outlook) -> float:
    """Scouts that stand where a city could, above all if it can be built at once."""
    player, built = out.player, out.player.cities.bit_count()
    if built >= MOST_CITIES or not player.scouts:
        return 0
    sites = (settling.legal_sites(out) & player.scouts).bit_count()
    return min(sites, MOST_CITIES - built) + 1.5 * min(sites, max(0, city_limit(player) - built))


def _figures(out: Outlook) -> float:
    kinds = [figure.kind for figure in out.player.figures]
    settlers = min(kinds.count(SCOUT), max(0, settling.cities_wanted(out)))
    return min(3, kinds.count(ARMY)) + 0.3 * kinds.count(SCOUT) + settlers


def _spoils(out: Outlook) -> float:
    state = out.state
    near = out.board.within(out.player.armies, out.speed, out.board.revealed)
    village = bool(near & state.villages) and can_mint(out, "code-of-laws")
    return village + 0.4 * min(2, (near & state.huts).bit_count())


def _culture_income(out: Outlook) -> float:
    return sum([yields.culture(out.state, out.seat, city) for city in cells(out.player.cities)])


def _resources(out: Outlook) -> float:
    held = min(4, len(out.player.resources + out.player.markers))
    return held if can_mint(out, "pottery") or "pottery" not in out.player.techs else held / 3


# Each term's weight early and late in the game.
_TERMS: list[tuple[str, float, float, Callable[[Outlook], float]]] = [
    ("coins", 3.2, 3.8, lambda out: out.coins),
    ("coins to come", 0.9, 1.2, _coins_to_come),
    ("trade income", 3.6, 1.2, lambda out: sqrt(max(0, out.income))),
    ("production", 0.15, 0.2, lambda out: sum([min(10, n) for n in out.production.values()])),
    ("cities", 2.5, 1.5, lambda out: out.player.cities.bit_count()),
    ("city sites", 1.3, 1.0, _sites),
    ("figures", 0.9, 0.4, _figures),
    ("culture income", 0.7, 0.15, _culture_income),
    ("wonders", 1.8, 0.5, lambda out: len(out.player.wonders)),
    ("techs", 3.3, 1.5, _techs),
    ("trade", 0.45, 0.2, lambda out: min(17, _trade(out))),
    ("research in reach", 0.6, 1.1, _research_in_reach),
    ("resources", 0.9, 0.6, _resources),
    ("culture events", 0.5, 0.1, lambda out: len(out.player.hand)),
    ("culture", 0.14, 0.16, lambda out: min(10, out.player.culture)),
    ("units", 0.6, 0.2, lambda out: max(-3, min(4, lead(force(out.state, out.seat), BARBARIANS)))),
    ("spoils in reach", 1.1, 1.0, _spoils),
    ("travel speed", 1.0, 0.4, lambda out: min(3, out.speed)),
    ("cities in danger", -2, -2, lambda out: len(out.danger) + 2 * (out.capital in out.danger)),
    ("rivals' nearness to victory", -25, -25, lambda out: max(out.rival_progress.values()) ** 3),
]


def pace(out: Outlook, coins: int) -> dict[str, float]:
    """The terms, weighted for the stage of the game at which the seat had so many `coins`."""
    late = min(1, coins / _LATE)
    return {name: (a + (b - a) * late) * measure(out) for name, a, b, measure in _TERMS}
