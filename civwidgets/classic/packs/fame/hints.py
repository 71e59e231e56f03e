"""For the bots: metropolises, disbanding, investments, and the techs, events and markers."""

from __future__ import annotations

from math import fsum

from civwidgets.bots.classic import settling
from civwidgets.bots.classic.hints import Hints, Worth, value_of
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.worth import culture_worth, icons_worth
from civwidgets.bots.classic.managing import CityPlanner
from civwidgets.bots.classic.marching import ArmyPlanner, frontier
from civwidgets.bots.classic.techs import free_tech_worth
from civwidgets.classic.effects.common import FreeAdvance, MoreProduction
from civwidgets.classic.model.components import ARMY, ERAS, SCOUT, Icons
from civwidgets.classic.model.state import Play
from civwidgets.classic.packs.fame.disbanding import CARAVAN, FORTIFICATION, MarkCity
from civwidgets.classic.packs.fame.investments import INVESTED, ByMarkers, FreeInvestment
from civwidgets.classic.packs.fame.metropolis import Grow
from civwidgets.classic.packs.fame.wonders import ChooseDeck
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import coins, icons_at
from civwidgets.classic.rules.map.pieces import city_of, figures_out
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import cells

_CARAVAN = 1.0  # at least: it keeps until a turn when it helps
_SPENT = 0.6  # of what is gathered, as a city uses either its production or its culture
_FOREST = Icons(production=2)
_FULL_RANKS = 10  # with so many units, more would only stay at home


def _growth(planner: CityPlanner, step: Grow, action: Action) -> float:
    """The new outskirts, less the square that becomes a centre."""
    outlook, state = planner.outlook, planner.state
    cell = outlook.cell(action.words[1])
    new = outlook.board.around(cell) & ~(outlook.player.outskirts | outlook.player.capital)
    site = state.sites.get(cell)
    displaced = 10 if site in state.box.wonders else 1 if site in state.box.great_people else 0
    lost = icons_worth(outlook, icons_at(state, cell)) + displaced
    return fsum([icons_worth(outlook, icons_at(state, square)) for square in cells(new)]) - lost


def _disbanding(planner: CityPlanner, action: Action) -> float:
    """Asked only once the figures have no orders left."""
    outlook, player, (_, kind, *names) = planner.outlook, planner.player, action.words
    origin, centre = map(outlook.cell, names)
    city = city_of(outlook.state, centre)
    marked = any((city, marker) in player.tokens for marker in (CARAVAN, FORTIFICATION))
    if marked or outlook.state.outposts >> origin & 1:
        return -1
    icons = Icons() if player.outskirts >> origin & 1 else icons_at(outlook.state, origin)
    gathered = _SPENT * icons_worth(outlook, icons) * outlook.horizon + 100 * icons.coins
    if kind != ARMY:
        if figures_out(player, SCOUT) <= settling.cities_wanted(outlook):
            return -1
        if origin in settling.plans(outlook):
            return -1
        boost = outlook.box.city_markers[CARAVAN].phrase(MoreProduction)
        next_turn = CityPlanner(outlook, 1 << city).boost_gain(city, boost.amount if boost else 0)
        return max(_CARAVAN, next_turn) - gathered / (
            3 if ArmyPlanner(outlook).peril >> origin & 1 else 1
        )
    if outlook.prey is not None:
        return -1
    spare = figures_out(player, ARMY) > 1 and not frontier(outlook)
    in_peace = 2 if city == outlook.capital else 1
    worth = 8 if city in outlook.danger else in_peace if spare else -1
    return worth - gathered if player.powers[hooks.ARMIES_GATHER] else worth


def _marking(planner: CityPlanner, step: MarkCity, action: Action) -> float:
    return 1 if (step.marker == FORTIFICATION) == (step.city in planner.outlook.danger) else -1


def _return_on(outlook: Outlook, card: str) -> float:
    """Of one more marker: its share of the next line, more as that line comes near."""
    player, held = outlook.player, outlook.player.counters.get(card, 0)
    investment = outlook.box.powers[card]
    lines: tuple[int, ...] = investment.values["markers"]
    ahead = [least for least in lines if least > held]
    if not ahead:
        return 0
    made = held - max([0, *(least for least in lines if least <= held)])  # towards the next
    if card == "public-education":
        return (8 if outlook.goal == TECH else 4) + 4 * made
    by_markers = investment.hooked(ByMarkers)
    more = by_markers.at(min(ahead)) - by_markers.at(held)
    if card == "infrastructure":
        each = icons_worth(outlook, Icons(production=more * player.cities.bit_count()))
        return each * outlook.horizon / (min(ahead) - held)
    if card == "endowment-for-the-arts":
        spaces = outlook.box.last_space - player.culture_level if outlook.goal == CULTURE else 2
        return more * spaces * culture_worth(outlook) * (0.5 + 0.3 * made)
    at_war = outlook.goal == MILITARY or outlook.capital in outlook.danger
    return (14 if at_war else 2) * more / 4 + 3 * made


def _investing(planner: CityPlanner, action: Action) -> float:
    """A token that a tech can earn again is the one to spend."""
    outlook, (_, card, source) = planner.outlook, action.words
    if outlook.goal == ECONOMIC:
        return -1
    rewards = [reward for _, reward in outlook.player.powers[INVESTED]]
    spaces = sum([it.spaces for it in rewards if isinstance(it, FreeAdvance)])
    advance = 5 * spaces * culture_worth(outlook)
    renewable = 1 if source in outlook.box.techs else 0
    return _return_on(outlook, card) + advance - 4 - 0.4 * outlook.coins + renewable


def _robbing(planner: CityPlanner, play: Play, word: str) -> float:
    """The richest rival, and then a token that cannot be earned again."""
    if len(play.targets) % 2:
        return 1 if word in planner.outlook.box.techs else 2
    return (
        12 * (coins(planner.state, planner.state.seat_of(word)) / planner.outlook.coins_to_win) ** 2
        + 0.1
    )


def _planting(planner: CityPlanner, play: Play, word: str) -> float:
    if play.targets:
        return 1 if word == "forest" else 0
    outlook, cell = planner.outlook, planner.outlook.cell(word)
    if not (outlook.player.outskirts & ~outlook.board.terrain["forest"]) >> cell & 1:
        return -1
    return (
        icons_worth(outlook, _FOREST) - icons_worth(outlook, outlook.board.icons[cell])
    ) * outlook.horizon


def _calling_up(planner: CityPlanner, play: Play) -> float:
    return _FULL_RANKS - len(planner.player.units)


HINTS = Hints(
    leanings={"arabia": CULTURE, "greece": TECH, "india": CULTURE, "spain": ECONOMIC},
    techs={
        "agriculture": Worth(5),
        "mysticism": Worth(1, {CULTURE: 4}),
        "ecology": Worth(0, {CULTURE: 5}),
        "plastics": Worth(5),
    },
    wonders={
        "chichen-itza": Worth(5),
        "great-wall": Worth(1),
        "pyramids": Worth(2),
        "machu-picchu": Worth(1),
        "taj-mahal": Worth(5),
        "big-ben": Worth(5, {CULTURE: 8}),
        "cristo-redentor": Worth(5),
    },
    events={"nationalism": 3.5, "patriotism": 4.5, "bank-scandal": 3.5},
    spends={"mysticism": 2, "plastics": 5},
    uses={
        "plastics": lambda planner, play: 5,
        "hut-teacher": lambda planner, play: free_tech_worth(
            planner.outlook, value_of(planner, play, "top_level")
        ),
        **dict.fromkeys(("duty-and-honor", "nationalism", "patriotism"), _calling_up),
    },
    aims={
        "ecology": _planting,
        **dict.fromkeys(("counterfeiters", "depression", "bank-scandal", "mysticism"), _robbing),
    },
    decisions={
        Grow: _growth,
        MarkCity: _marking,
        FreeInvestment: lambda planner, step, action: _return_on(planner.outlook, action.words[1]),
        ChooseDeck: lambda planner, step, action: ERAS.index(action.words[1]),
    },
    verbs={"disband": _disbanding, "invest": _investing},
)
