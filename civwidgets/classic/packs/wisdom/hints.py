"""For the bots: social policies, building programs, and the techs, events and governments."""

from __future__ import annotations

from civwidgets.bots.classic import settling
from civwidgets.bots.classic.hints import Hints, Worth, value_of
from civwidgets.bots.classic.judging.forces import BARBARIANS, SAFE, defenders, force, lead
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH, missing_rows
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.routes import Routes
from civwidgets.bots.classic.judging.worth import culture_worth, icons_worth
from civwidgets.bots.classic.managing import CityPlanner
from civwidgets.bots.classic.marching import frontier
from civwidgets.bots.classic.techs import free_tech_worth, tech_worth
from civwidgets.classic.model.components import SCOUT, Icons
from civwidgets.classic.model.state import Play
from civwidgets.classic.packs.wisdom.adopting import FitPolicies, Switch, held
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.plays import targets
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import Produce, ready_cities
from civwidgets.classic.rules.city.culture import hand_size
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import cells

from .adopting import Policy
from .policies import IfDeveloped, Studies

_NEWCOMERS = ("migrants", "colonists", "immigrants")
_BOTHER = 0.5  # a switch must gain more than this, so that policies do not go to and fro


def _developed(outlook: Outlook) -> int:
    developed = outlook.box.powers["urban-development"].hooked(IfDeveloped).developed
    return len(
        [c for c in cells(outlook.player.cities) if developed(outlook.state, outlook.seat, c)]
    )


def _policy_worth(outlook: Outlook, policy: str) -> float:
    """For each turn."""
    player, values = outlook.player, outlook.box.powers[policy].values
    if policy == "rationalism":  # it is paid with the trade that research leaves
        fee = max(values["pay_trade"])
        kept = fee if player.powers[hooks.KEEPS_TRADE] else min(fee, outlook.coins)
        return kept * (0.8 if outlook.goal == TECH else 0.4) if any(missing_rows(player)[:2]) else 0
    if policy == "patronage":
        return 3 - int(values["pay_culture"]) * culture_worth(outlook)
    if policy == "natural-religion":
        return int(values["lone_army_speed"]) * (2 if frontier(outlook) else 0.3)
    if policy == "organized-religion":
        wins = (
            outlook.coins + (0 if policy in player.cards else values["coins"])
            >= outlook.coins_to_win
        )
        return 1000 if wins else icons_worth(outlook, Icons(coins=values["coins"], culture=1))
    if policy == "expansionism":
        holdings = player.cities | yields.outposts(outlook.state, player)
        return icons_worth(outlook, Icons(trade=values["gain_trade"] * holdings.bit_count()))
    if policy == "urban-development":
        icons = Icons(production=values["city_production"], culture=values["city_culture"] // 2)
        return icons_worth(outlook, icons) * (0.3 + _developed(outlook))
    if policy == "pacifism":
        return icons_worth(outlook, Icons(culture=values["culture_with_scout"])) + (
            0.5 if frontier(outlook) & outlook.state.huts else 0
        )
    return 3 if outlook.goal == MILITARY else 0.5


def _fitting(planner: CityPlanner, step: FitPolicies, action: Action) -> float:
    worth = _policy_worth(planner.outlook, action.words[1])
    return worth if action.verb == "adopt" else -worth


def _switch_gain(outlook: Outlook, old: str, new: str) -> float:
    return _policy_worth(outlook, new) - _policy_worth(outlook, old) - _BOTHER


def _best_switch(planner: CityPlanner, play: Play) -> float:
    outlook, adopted = planner.outlook, held(planner.player)
    gains = [
        _switch_gain(outlook, old, new)
        for old in adopted
        for new, card in outlook.box.deck(Policy).items()
        if new not in adopted and (card.other_side == old or card.other_side not in adopted)
    ]
    return max(gains, default=-1)


def _program(planner: CityPlanner, action: Action) -> float:
    """What doubling adds to the city's next item. Under Monarchy that may come this turn."""
    outlook, player, city = planner.outlook, planner.player, planner.outlook.cell(action.words[1])
    doubled = planner.best_project(city, yields.production_icons(outlook.state, outlook.seat, city))
    gain = doubled - planner.otherwise(city)
    second = player.powers[hooks.SECOND_CAPITAL_ACTION] and city == outlook.capital
    if second and city not in player.acted and ready_cities(player, Produce.kind) >> city & 1:
        return doubled if gain > max(3, planner.devotion(city)) else -1
    return max(0.1, 0.8 * gain)


def _studying(planner: CityPlanner, play: Play, word: str) -> float:
    """Trade that this turn's income would push off the dial costs nothing."""
    outlook = planner.outlook
    studies = outlook.box.powers[play.card].phrase(Studies)
    fee = studies.fees[outlook.box.techs[word].level - 1] if studies else 0
    wasted = max(0, outlook.player.trade + outlook.income - outlook.box.numbers.most_trade)
    return tech_worth(outlook, word) - max(0, fee - wasted)


def _commissioning(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    return (
        2.5 - value_of(planner, play, "pay_culture") * culture_worth(outlook)
        if len(outlook.player.hand) < hand_size(outlook.state, outlook.seat)
        else -1
    )


def _migrating(planner: CityPlanner, play: Play, word: str) -> float:
    """The steps that it saves a scout on the way to its site."""
    outlook = planner.outlook
    if len(play.targets) == 1:
        return 1 if word == SCOUT else 0
    origin = play.targets[0] if play.targets else word
    site = settling.plans(outlook).get(outlook.cell(origin))
    if site is None:
        return -1
    ends = [word] if play.targets else targets(outlook.state, play._replace(targets=(word, SCOUT)))
    routes = Routes(outlook, 1 << site, hopeful=True)
    here = routes.steps(outlook.cell(origin))
    saved = here - min([routes.steps(outlook.cell(end)) for end in ends])
    return saved if play.targets or here > outlook.speed else -1


def _encamping(planner: CityPlanner, play: Play, word: str) -> float:
    """A village is in the way of a rival's settlers, or a prize for a strong army."""
    outlook, cell = planner.outlook, planner.outlook.cell(word)
    near = outlook.board.block(1 << cell)
    if settling.cities_wanted(outlook) and outlook.apart(cell, outlook.player.scouts) < 5:
        return -1
    if outlook.player.armies and lead(force(outlook.state, outlook.seat), BARBARIANS) >= SAFE:
        return 1 + outlook.speed - outlook.apart(cell, outlook.player.armies)
    return (
        1
        if any(near & outlook.state.players[rival].scouts for rival in outlook.rival_progress)
        else -1
    )


def _raiding(planner: CityPlanner, play: Play, word: str) -> float:
    state, cell = planner.state, planner.outlook.cell(word)
    if any(player.whole(player.capital) >> cell & 1 for player in state.players):
        return -1
    horde = BARBARIANS._replace(strength=BARBARIANS.strength + value_of(planner, play, "rank") - 1)
    margin = lead(horde, defenders(state, play.seat, cell))
    return margin + SAFE + (20 if margin > 0 and state.cities >> cell & 1 else 0)


def _supplies(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    trade = outlook.player.trade + outlook.income + value_of(planner, play, "gain_trade")
    return 5 if trade <= outlook.box.numbers.most_trade else -1


HINTS = Hints(
    leanings={
        "aztec": CULTURE,
        "england": TECH,
        "france": ECONOMIC,
        "japan": TECH,
        "mongolia": MILITARY,
        "zulu": MILITARY,
    },
    techs={"bureaucracy": Worth(3, {ECONOMIC: 8}), "education": Worth(2, {TECH: 5})},
    wonders={
        "statue-of-zeus": Worth(1.5, {MILITARY: 6}),
        "great-lighthouse": Worth(2.5),
        "leonardos-workshop": Worth(0.5, {MILITARY: 3}),
        "notre-dame": Worth(3, {TECH: 8}),
        "internet": Worth(0.5, {ECONOMIC: 10}),
        "pentagon": Worth(0.5, {MILITARY: 4}),
    },
    events={"supply-drop": 5.0},
    spends={"education": 20},
    battle_prizes={"aztec": 4},
    governments={
        "anarchy-wisdom": Worth(-10).to,
        "despotism-wisdom": lambda outlook: 0.7 * outlook.player.cities.bit_count(),
        "republic-wisdom": lambda outlook: (
            2 if outlook.player.cities.bit_count() < outlook.most_cities else 0
        ),
        "monarchy-wisdom": Worth(5, {CULTURE: 7}).to,
        "democracy-wisdom": Worth(3.5, {ECONOMIC: 7, TECH: 4.5}).to,
        "feudalism-wisdom": Worth(2.5, {CULTURE: 4}).to,
        "communism-wisdom": lambda outlook: 1.5 * outlook.player.cities.bit_count(),
        "fundamentalism-wisdom": Worth(1.5, {MILITARY: 7}).to,
    },
    uses={
        "patronage": _commissioning,
        "education": lambda planner, play: 10 + free_tech_worth(planner.outlook),
        "supply-drop": _supplies,
        **dict.fromkeys(("bureaucracy", *_NEWCOMERS), _best_switch),
    },
    aims={
        "rationalism": _studying,
        "barbarian-encampment": _encamping,
        "roaming-horde": _raiding,
        "supply-drop": lambda planner, play, word: planner.outlook.production[
            planner.outlook.cell(word)
        ],
        **dict.fromkeys(_NEWCOMERS, _migrating),
    },
    decisions={
        FitPolicies: _fitting,
        Switch: lambda planner, step, action: _switch_gain(planner.outlook, *action.words[1:]),
    },
    verbs={"program": _program},
)
