"""What the win chance in the 2010 game is learned from.

What is sure to come in this turn counts as had: the income, a coin that can be paid for, the tech
in reach. So the chance holds still while a seat does the obvious, and falls if it fails to.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, fsum, log, sqrt
from pathlib import Path

from civwidgets.bots.search.chances import Features, WinModel
from civwidgets.classic.model.components import ANARCHY, ARMY, SCOUT
from civwidgets.classic.model.state import ATTACKER, MOVED, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.turn.government import government_choice
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.state import Seat

from .fighting import battle_margin
from .judging.clocks import Clocks
from .judging.goals import CULTURE, ECONOMIC, MILITARY, TECH, choose_goal
from .judging.sieges import Siege, battle_chance
from .judging.turn import is_to_play
from .techs import government_worth

_LONG_GAME = 10  # turns
_PEACEFUL = ("economic victory in sight", "culture victory in sight", "tech victory in sight")

# The least weight of each gain that every player wants. They grow together, so a fit cannot tell
# them apart and would leave some worth nothing. A city's action is worth about what it can buy.
_LEAST = {
    "cities": 0.1,
    "trade income": 0.18,
    "production": 0.01,
    "culture income": 0.015,
    "techs": 0.12,
    "culture": 0.01,
    "resources": 0.07,
    "culture events": 0.03,
    "wonders and great people": 0.06,
    "government": 0.02,
    "city actions to come": 0.14,
    "armies": 0.08,
    "scouts": 0.08,
    "units": 0.015,
    "combat bonus": 0.01,
    "huts in reach": 0.02,
    "moves to come": 0.02,
    "speed to a peaceful victory": 0.02,
}
_BY_STAGE = (1.6, 1.05, 0.35)  # an early gain has longer to pay
# A capital's fall ends the game at any stage, though few training games show an early one.
_SIEGES = dict.fromkeys(("attack on a capital", "threat to a capital"), (0.8, 0.8, 0.8))


def _economy(outlook: Clocks) -> dict[str, float]:
    player, level = outlook.player, outlook.research_due
    due = outlook.coins_due.values()
    held = len(player.resources + player.markers) - sum([price.resources for price in due])
    culture = player.culture - sum([price.culture for price in due])
    track = outlook.box.numbers.culture_track[: player.culture_level]
    trade = outlook.trade_for_research
    cities = player.cities.bit_count()
    sites = 0
    if cities < city_limit(player):
        board, state = outlook.board, outlook.state
        barred = board.block(board.block(state.cities) | state.huts | state.villages) | board.water
        settlers = player.occupied if player.powers[hooks.ARMIES_FOUND] else player.scouts
        sites = min(1, (settlers & board.inside(board.revealed) & ~barred).bit_count())
    techs = sum([2 + outlook.box.techs[tech].level for tech in player.techs]) / 3
    return {
        "cities": cities + 0.8 * sites,
        "trade income": sqrt(outlook.income),
        "production": fsum([5 * sqrt(made + 1) - 5 for made in outlook.production.values()]),
        "culture income": sum(outlook.arts.values()),
        # Trade counts as the part of a tech that it would pay for.
        "techs": techs + ((2 + level) / 3 if level else 0) + _kept(outlook, trade) / 16,
        "culture": 0.65 * sum([space.culture for space in track]) + min(culture, 6 + culture / 2),
        "resources": min(4, held),
        "culture events": len(player.hand),
        "wonders and great people": len(player.wonders) + _great_people(outlook),
        "government": max(0, government_worth(outlook, player.government)),
        "city actions to come": cities if _may_end_anarchy(outlook) else len(outlook.ready),
    }


def _may_end_anarchy(outlook: Clocks) -> bool:
    """Whether it can have a government again before its cities act."""
    player = outlook.player
    in_time = player.government == ANARCHY and is_to_play(outlook.state, outlook.seat, "start")
    return in_time and government_choice(player).has_moves()


def _kept(outlook: Clocks, trade: int) -> int:
    return min(trade, outlook.coins) if outlook.research_due else min(11, trade)


def _great_people(outlook: Clocks) -> int:
    sites, player = outlook.state.survey.by_site, outlook.player
    placed = sum([sites.get(kind, 0) for kind in outlook.box.great_people]) & player.outskirts
    return placed.bit_count() + len(player.reserve)


def _figures(outlook: Clocks) -> dict[str, float]:
    state, player, arms = outlook.state, outlook.player, outlook.arms
    kinds = [figure.kind for figure in player.figures]
    waiting = [figure for figure in player.figures if figure.status != MOVED]
    near = outlook.board.within(player.armies, outlook.speed, outlook.board.revealed)
    return {
        "armies": min(4, kinds.count(ARMY)),
        "scouts": kinds.count(SCOUT),
        "units": min(8, arms.units) * arms.strength,
        "combat bonus": arms.bonus,
        "travel speed": min(4, outlook.speed),
        "huts in reach": min(2, (near & state.huts).bit_count()),
        "moves to come": len(waiting) if is_to_play(state, outlook.seat, "move") else 0,
    }


def _odds(outlook: Clocks, siege: Siege) -> tuple[float, float]:
    """Of taking a city before its owner can recruit again, and of taking it some time soon."""
    state, now, soon = outlook.state, 0.0, 0.0
    battle = state.battle
    if battle and battle.sides[ATTACKER].seat == outlook.seat and battle.square == siege.city:
        chance = battle_chance(battle_margin(state, ATTACKER) + (0 if siege.walled else 1))
        return chance, chance
    for strike in siege.strikes():
        warnings = strike.turns + (1 if is_to_play(state, siege.owner, "city") else 0)
        chance = battle_chance(strike.margin)
        now = now if warnings else max(now, chance)
        answered = battle_chance(siege.margin(strike.armies, warnings, min(3, warnings)))
        soon = max(soon, answered * 0.7**strike.turns)
    return now, max(now, soon)


def _sieges(outlook: Clocks) -> dict[str, float]:
    target, board, armies = outlook.target, outlook.board, outlook.player.armies
    near = board.within(armies, 2 * outlook.speed, board.spaces)
    in_reach = board.within(near, outlook.speed, board.spaces) >> target.city & 1
    now, soon = _odds(outlook, target) if in_reach else (0, 0)
    owner = outlook.state.players[target.owner]
    towns = [
        Siege(outlook.state, outlook.seat, target.owner, city, target.own, target.theirs)
        for city in cells(owner.cities & ~owner.capital & near)
    ]
    return {
        # A score is the logarithm of the odds, so a chance of winning outright adds this to it.
        "attack on a capital": -log(1 - 0.97 * now),
        "threat to a capital": -log(1 - 0.9 * soon),
        "threat to a city": max([_odds(outlook, town)[1] for town in towns], default=0),
    }


def _race(outlook: Clocks) -> dict[str, float]:
    state, clocks, shares = outlook.state, outlook.clocks, outlook.hints.mint_shares
    coins = outlook.coins + len(outlook.coins_due)
    suited = choose_goal(state, outlook.seat)
    return {
        "coins": coins,
        "coins to come": fsum([shares[tech] * room for tech, room in outlook.room.items()])
        - len(outlook.coins_due),
        "speed to a peaceful victory": -outlook.peaceful_turns,
        "speed to its own victory": -min(14, 12 if suited == MILITARY else clocks[suited]),
        "speed to a conquest": -min(10, clocks[MILITARY]),
        "economic victory in sight": exp(-clocks[ECONOMIC] / 2),
        "culture victory in sight": exp(-clocks[CULTURE] / 2),
        "tech victory in sight": exp(-clocks[TECH] / 2),
        "conquest in sight": exp(-clocks[MILITARY] / 2),
        "last coins": min(1.1, coins / outlook.coins_to_win) ** 4,
        "last culture spaces": (outlook.player.culture_level / outlook.box.last_space) ** 4,
    }


def features(state: State, seat: Seat) -> Features:
    """More of each is better. A threat is among the features of the seat that makes it."""
    outlook = Clocks(state, seat)
    return _economy(outlook) | _figures(outlook) | _sieges(outlook) | _race(outlook)


def lateness(seats: Sequence[Features]) -> float:
    """By how soon the leader could win in peace."""
    turns = -2 * log(max(seat[name] for seat in seats for name in _PEACEFUL))
    return 1 - turns / _LONG_GAME


WINS = WinModel(
    Path(__file__).with_name("weights.json"),
    features,
    lateness,
    {**_SIEGES, **{name: [n * least for n in _BY_STAGE] for name, least in _LEAST.items()}},
)
