"""For the bots: which card to keep, and when to play it."""

from __future__ import annotations

from civwidgets.bots.classic.hints import Hints, Use, Worth, value_of
from civwidgets.bots.classic.judging.forces import unit_strength
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH, missing_rows
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.worth import cover_gain, culture_worth, icons_worth, item_worth
from civwidgets.bots.classic.managing import CityPlanner
from civwidgets.bots.classic.marching import frontier
from civwidgets.bots.classic.techs import tech_worth
from civwidgets.classic.model.components import ARMY, UNIT_TYPES
from civwidgets.classic.model.state import Play, Side, State
from civwidgets.classic.packs.fame.deck import KeepCard, Notable
from civwidgets.classic.packs.fame.great_people.artists import Jump, RenewHand
from civwidgets.classic.packs.fame.great_people.builders import own_buildings
from civwidgets.classic.packs.fame.great_people.scientists import SellArt
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.plays import targets
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.culture import hand_size
from civwidgets.classic.rules.map.pieces import figures_left
from civwidgets.classic.rules.military.fronts import BattleTurn, open_fronts, side_of
from civwidgets.classic.rules.turn.research import has_place, ranks, teachable, trade_needed
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import cells

from . import CARDS

_ORDINARY_EVENT = 2.6  # a little over the worth of one that has no special use

# What a card is worth to hold, to anyone and to one kind of player. The rest are worth 4.
_WORTHS = {
    "ada-lovelace": Worth(9),
    "adam-smith": Worth(6, {ECONOMIC: 15}),
    "akira-kurosawa": Worth(5, {CULTURE: 12}),
    "alan-turing": Worth(12),
    "andrew-carnegie": Worth(6, {CULTURE: 14}),
    "francis-of-assisi": Worth(7, {CULTURE: 20}),
    "frank-lloyd-wright": Worth(9),
    "georgy-zhukov": Worth(3, {MILITARY: 10}),
    "henry-ford": Worth(4, {MILITARY: 10}),
    "isaac-newton": Worth(4, {TECH: 20}),
    "jerry-garcia": Worth(4, {CULTURE: 14}),
    "louis-pasteur": Worth(1, {MILITARY: 10}),
    "marco-polo": Worth(10, {TECH: 15}),
    "orville-wright": Worth(6, {MILITARY: 12}),
    "susan-b-anthony": Worth(15),
    "thomas-edison": Worth(14, {TECH: 20}),
    "william-shakespeare": Worth(2, {CULTURE: 10}),
    "zheng-he": Worth(1),
}


def _keeping(planner: CityPlanner, step: KeepCard, action: Action) -> float:
    outlook, card = planner.outlook, planner.outlook.box.deck(Notable)[action.words[1]]
    marker = outlook.box.great_people[card.type]
    return icons_worth(outlook, marker.icons) * outlook.horizon + _WORTHS.get(card.id, Worth(4)).to(
        outlook
    )


def _draws_the_enemy_out(state: State, turn: BattleTurn) -> bool:
    """Waiting makes the enemy open a front to attack."""
    return bool(state.fight.sides[1 - turn.side].hand) and not open_fronts(state, turn.side)


def _waiting(outlook: Outlook, gain: float, enough: float) -> float:
    """A gain that grows as the game goes on is put off until it is enough, or the end is near."""
    return gain if gain >= enough or outlook.horizon < 2.2 else -1


def _own_side(planner: CityPlanner) -> Side:
    return planner.state.fight.sides[side_of(planner.state, planner.outlook.seat)]


def _renewing(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    kept = len(
        [event for event in outlook.player.hand if item_worth(outlook, event) > _ORDINARY_EVENT]
    )
    return hand_size(outlook.state, outlook.seat) - kept - 1


def _festival(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    culture = sum(
        [yields.culture(outlook.state, outlook.seat, c) for c in cells(outlook.player.cities)]
    )
    return culture * culture_worth(outlook) - planner.otherwise(outlook.capital) - 3


def _sculpting(planner: CityPlanner, play: Play) -> float:
    gains = [
        project.worth - planner.otherwise(city)
        for city in planner.ready
        for project in planner.projects[city]
        if project.item in planner.outlook.box.wonders
        and project.cost - value_of(planner, play, "wonder_discount")
        <= planner.outlook.production[city]
    ]
    return max(gains, default=-1)


def _lowering(planner: CityPlanner, play: Play) -> float:
    """A level II tech may then fill the bottom row."""
    outlook = planner.outlook
    able = trade_needed(outlook.state, outlook.seat, 2) <= outlook.player.trade
    return (
        3 if able and missing_rows(outlook.player)[0] and not has_place(outlook.player, 2) else -1
    )


def _copying(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    techs = [
        tech
        for rival in outlook.rival_progress
        for tech in teachable(outlook.state, rival, outlook.seat)
    ]
    return max([tech_worth(outlook, tech) for tech in techs], default=-1)


def _reforming(planner: CityPlanner, play: Play) -> float:
    state, hand, known = planner.state, _own_side(planner).hand, ranks(planner.player)
    best = max([unit_strength(state, play.seat, type) for type in UNIT_TYPES if known[type]])
    return sum([best - unit_strength(state, play.seat, unit) for unit in hand]) - 1


def _seizing(planner: CityPlanner, play: Play) -> float:
    """To act first matters in a close finish."""
    outlook = planner.outlook
    return 1 if outlook.state.phase == "city" and outlook.horizon < 2 else -1


def _harbors(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    water = cells(outlook.player.outskirts & outlook.board.water & ~outlook.state.built)
    return len([cell for cell in water if cover_gain(outlook, "harbor", cell) > 0]) - 1


def _voyage(planner: CityPlanner, play: Play) -> float:
    outlook = planner.outlook
    return 1 if outlook.player.armies and (outlook.prey is not None or frontier(outlook)) else -1


def _trading(planner: CityPlanner, play: Play) -> float:
    """For a tech that is out of reach, or for the dear end of the culture track."""
    outlook, player = planner.outlook, planner.player
    if play.when == "city":
        return (
            5 if outlook.goal == CULTURE and player.culture_level >= 7 and player.trade < 6 else -1
        )
    wanted = [n for n in outlook.box.levels if missing_rows(player)[n - 1] and has_place(player, n)]
    short = wanted and trade_needed(outlook.state, outlook.seat, max(wanted)) > player.trade
    return 5 if play.when == "research" and short else -1


def _splitting_atoms(planner: CityPlanner, play: Play) -> float:
    player = planner.player
    costs = [ability.cost for _, (_, ability) in player.powers[hooks.ABILITIES["city"]]]
    rare, number = (value_of(planner, play, name) for name in ("in_place_of", "resource_count"))
    able = (1, rare) in costs and len(player.resources) >= number and play.when == "city"
    return 1 if able and not any(word.endswith(rare) for word in player.markers) else -1


def _converting(planner: CityPlanner, play: Play, word: str) -> float:
    outlook, player = planner.outlook, planner.player
    if outlook.goal == CULTURE:
        what, amount = "trade", player.trade - (6 if player.culture_level >= 7 else 0)
    else:
        what, amount = "culture", min(player.culture, outlook.box.numbers.most_trade - player.trade)
    if play.targets:
        return -abs(int(word) - amount)
    return amount - 4 if word == what else -1


def _giving_alms(planner: CityPlanner, play: Play, word: str) -> float:
    outlook = planner.outlook
    if play.targets:
        return -yields.coins(outlook.state, outlook.state.seat_of(word))
    poorest = min([yields.coins(outlook.state, rival) for rival in outlook.rival_progress])
    return 5 if outlook.goal == CULTURE and poorest < outlook.coins_to_win - 5 else -1


def _shipping(planner: CityPlanner, play: Play, word: str) -> float:
    """The steps that it saves armies on their way to a capital. Scouts stay behind."""
    outlook = planner.outlook
    if play.targets[1:]:
        return -int(word) if play.targets[2:] else int(word)
    origin = outlook.cell(play.targets[0] if play.targets else word)
    if outlook.prey is None or not outlook.player.armies >> origin & 1:
        return -1
    ends = [word] if play.targets else targets(outlook.state, play._replace(targets=(word,)))
    left = min([outlook.apart(outlook.cell(end), 1 << outlook.prey) for end in ends])
    return outlook.apart(origin, 1 << outlook.prey) - left - outlook.speed


def _blank_tech(planner: CityPlanner, play: Play, word: str) -> float:
    level = int(word)
    return _waiting(planner.outlook, level, 3) if missing_rows(planner.player)[level - 1] else -1


def _selling_art(planner: CityPlanner, step: SellArt, action: Action) -> float:
    outlook = planner.outlook
    room = outlook.player.trade + step.culture <= outlook.box.numbers.most_trade
    return 1 - culture_worth(outlook) if room else -1


def _jumping(planner: CityPlanner, step: Jump, action: Action) -> float:
    return int(action.words[1])


def _discarding(planner: CityPlanner, step: RenewHand, action: Action) -> float:
    return _ORDINARY_EVENT - item_worth(planner.outlook, action.words[1])


def _turning_up(planner: CityPlanner, play: Play) -> float:
    """A card that stays does nothing but good, and nothing while it is face down."""
    return 50


_USES: dict[str, Use] = {
    **{card.id: _turning_up for card in CARDS if card.stays},
    "andrew-carnegie": lambda planner, play: _waiting(
        planner.outlook, planner.outlook.coins // value_of(planner, play, "per_coins"), 2
    ),
    "florence-nightingale": lambda planner, play: (
        2 * len(_own_side(planner).killed) - len(planner.player.units) / 2
    ),
    "francis-of-assisi": lambda planner, play: _waiting(
        planner.outlook, figures_left(planner.player, ARMY), 3
    ),
    "frank-lloyd-wright": lambda planner, play: _waiting(
        planner.outlook, own_buildings(planner.state, play.seat), 6
    ),
    "frida-kahlo": _renewing,
    "gustavus-adolphus": _reforming,
    "jacques-cousteau": _harbors,
    "james-cook": _voyage,
    "jerry-garcia": _festival,
    "joan-of-arc": lambda planner, play: planner.player.culture - 2,
    "khalid-ibn-al-walid": _seizing,
    "marco-polo": _trading,
    "marie-curie": _splitting_atoms,
    "michelangelo": _sculpting,
    "nikola-tesla": _lowering,
    "orville-wright": lambda planner, play: 6,
    "thomas-edison": _copying,
    "zheng-he": lambda planner, play: 1 if frontier(planner.outlook) & planner.state.huts else -1,
}

HINTS = Hints(
    uses=_USES,
    aims={
        "ada-lovelace": lambda planner, play, word: planner.outlook.production[
            planner.outlook.cell(word)
        ],
        "albert-einstein": _converting,
        "galileo-galilei": _shipping,
        "hannibal": _shipping,
        "isaac-newton": _blank_tech,
        "mother-teresa": _giving_alms,
    },
    decisions={Jump: _jumping, RenewHand: _discarding, SellArt: _selling_art, KeepCard: _keeping},
    in_battle={"sun-tzu": _draws_the_enemy_out},
)
