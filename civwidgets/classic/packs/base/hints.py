"""What the base box's cards are worth to the bots."""

from __future__ import annotations

from civwidgets.bots.classic.cards import lesson_worth, spite, wrecking_worth
from civwidgets.bots.classic.hints import Hints, Worth
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.worth import can_mint
from civwidgets.bots.classic.managing import CityPlanner
from civwidgets.classic.model.components import SCOUT
from civwidgets.classic.model.state import Play
from civwidgets.classic.rules.abilities.plays import targets
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.turn.research import has_place, trade_needed

from .tech_effects import SharesTrade


def _free_building(planner: CityPlanner, play: Play, word: str) -> float:
    named, names = (*play.targets, word), planner.state.map.names
    gains = [
        gain
        for gain, project in planner.free_buildings()
        if (project.item, names[project.square])[: len(named)] == named
    ]
    return max(gains, default=-100)


def _espionage(planner: CityPlanner, play: Play, word: str) -> float:
    if play.targets:
        return 0 if word == SCOUT else 1
    outlook, player = planner.outlook, planner.player
    owner = outlook.state.owner(outlook.cell(word))
    settlers_only = not player.armies and player.cities.bit_count() < outlook.most_cities
    if owner is None or settlers_only or outlook.prey is not None:
        return -1
    return lesson_worth(outlook, owner, outlook.box.levels[-1]) - 6


def _sharing_trade(planner: CityPlanner, play: Play, word: str) -> float:
    outlook, player = planner.outlook, planner.player
    phrase = outlook.box.powers[play.card].phrase(SharesTrade)
    trade = min(outlook.box.numbers.most_trade, player.trade + (phrase.own if phrase else 0))
    costs = [
        trade_needed(outlook.state, outlook.seat, n)
        for n in outlook.box.levels
        if has_place(player, n)
    ]
    helps = any(player.trade < cost <= trade for cost in costs)
    hungry = (
        outlook.goal == CULTURE
        and player.culture_level >= 7
        and trade < outlook.box.numbers.most_trade
    )
    return (10 if helps or hungry else 0) - 5 * outlook.rival_progress[outlook.state.seat_of(word)]


def _giving_a_coin(planner: CityPlanner, play: Play, word: str) -> float:
    return -coins(planner.state, planner.state.seat_of(word))


def _silencing(planner: CityPlanner, play: Play, wonder: str) -> float:
    return 4 * spite(planner.outlook, targets(planner.state, play)[wonder])


def _decreeing(planner: CityPlanner, play: Play, word: str) -> float:
    outlook, state = planner.outlook, planner.state
    if word in outlook.box.wonders:
        return _silencing(planner, play, word)
    rival = state.players[state.seat_of(word)]
    return 6 if outlook.prey is not None and rival.capital >> outlook.prey & 1 else -1


def _wrecking(planner: CityPlanner, play: Play, word: str) -> float:
    outlook = planner.outlook
    if word in outlook.box.wonders:
        return _silencing(planner, play, word)
    return wrecking_worth(outlook, outlook.cell(word))


def _bombing(planner: CityPlanner, play: Play, word: str) -> float:
    return 30 * spite(planner.outlook, planner.state.owner(planner.outlook.cell(word)))


def _philosophising(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    return (
        -1
        if can_mint(outlook, outlook.mints.by_resources) and outlook.goal == ECONOMIC
        else 2.5 * outlook.horizon
    )


def _communism(outlook: Outlook) -> float:
    cities = outlook.player.cities.bit_count()
    return cities * (0.5 if outlook.goal == CULTURE else 1.1) + (
        1.5 if cities < outlook.most_cities else 0
    )


HINTS = Hints(
    leanings={
        "america": ECONOMIC,
        "china": CULTURE,
        "egypt": TECH,
        "germany": MILITARY,
        "rome": CULTURE,
        "russia": TECH,
    },
    techs={
        "animal-husbandry": Worth(1, {MILITARY: 3}),
        "code-of-laws": Worth(3, {ECONOMIC: 9, MILITARY: 6}),
        "currency": Worth(2, {CULTURE: 6}),
        "horseback-riding": Worth(4, {MILITARY: 10}),
        "masonry": Worth(1, {MILITARY: 6}),
        "metalworking": Worth(0, {MILITARY: 4}),
        "navigation": Worth(2, {MILITARY: 4}),
        "philosophy": Worth(0, {CULTURE: 5}),
        "pottery": Worth(3, {ECONOMIC: 11}),
        "writing": Worth(0, {CULTURE: 3}),
        "chivalry": Worth(0, {CULTURE: 7, ECONOMIC: 6, MILITARY: 4}),
        "civil-service": Worth(2, {ECONOMIC: 7}),
        "construction": Worth(2),
        "democracy": Worth(4, {TECH: 7, ECONOMIC: 14}),
        "engineering": Worth(1, {TECH: 3}),
        "mathematics": Worth(0, {MILITARY: 4}),
        "printing-press": Worth(0, {CULTURE: 6, TECH: 2, ECONOMIC: 9}),
        "sailing": Worth(0, {MILITARY: 4}),
        "banking": Worth(0, {TECH: 2, ECONOMIC: 9}),
        "communism": Worth(2),
        "metal-casting": Worth(0, {CULTURE: 8}),
        "military-science": Worth(0, {MILITARY: 7}),
        "railroad": Worth(3, {ECONOMIC: 9}),
        "steam-power": Worth(0, {MILITARY: 3}),
        "theology": Worth(0, {CULTURE: 8}),
        "computers": Worth(3, {ECONOMIC: 9}),
        "flight": Worth(0, {MILITARY: 5}),
        "space-flight": Worth(1000),
    },
    # These were tuned on games against a rival who passes.
    race_techs={
        "pottery": 6,
        "code-of-laws": 8,
        "horseback-riding": 3,
        "currency": 1,
        "philosophy": 1.5,
        "navigation": -4,
        "writing": -2,
        "democracy": 16,
        "printing-press": 13,
        "civil-service": -2,
        "construction": -5,
        "engineering": -5,
        "banking": 1.5,
        "railroad": -2,
    },
    mint_shares={"pottery": 0.9, "code-of-laws": 0.5, "democracy": 1.1, "printing-press": 0.9},
    wonders={
        "stonehenge": Worth(0.6, {CULTURE: 1.8}),
        "colossus": Worth(3),
        "hanging-gardens": Worth(1.5, {MILITARY: 3}),
        "oracle": Worth(0.3),
        "angkor-wat": Worth(1),
        "himeji-samurai-castle": Worth(1, {MILITARY: 6}),
        "louvre": Worth(1.8, {CULTURE: 5}),
        "porcelain-tower": Worth(3, {TECH: 6}),
        "panama-canal": Worth(4, {ECONOMIC: 12}),
        "statue-of-liberty": Worth(5, {TECH: 10}),
        "sydney-opera-house": Worth(3, {CULTURE: 12}),
    },
    events={"a-gift-from-afar": 2.0},
    spends={
        "animal-husbandry": 2.5,
        "horseback-riding": 5,
        "metalworking": 2.5,
        "writing": 3,
        "civil-service": 2,
        "construction": 3.5,
        "mathematics": 2.5,
        "banking": 4,
        "atomic-theory": 10,
        "ballistics": 4,
    },
    governments={
        "anarchy": Worth(-10).to,
        "republic": lambda outlook: (
            2.5 if outlook.player.cities.bit_count() < outlook.most_cities else 0.5
        ),
        "monarchy-government": Worth(0.7, {CULTURE: 2}).to,
        "democracy-government": Worth(2.6, {MILITARY: -5, TECH: 3.5}).to,
        "feudalism": Worth(1.5, {ECONOMIC: 5, CULTURE: 3}).to,
        "communism-government": _communism,
        "fundamentalism": Worth(-2, {MILITARY: 1}).to,
    },
    uses={"philosophy": _philosophising, "atomic-theory": lambda planner, play: 20},
    aims={
        "egypt": _free_building,
        "russia": _espionage,
        "horseback-riding": _sharing_trade,
        "a-gift-from-afar": _giving_a_coin,
        "monarchy": _decreeing,
        "atomic-theory": _bombing,
        **dict.fromkeys(("disaster", "gunpowder", "combustion"), _wrecking),
    },
)
