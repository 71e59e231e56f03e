"""For the bots: which card to keep, and when to play it."""

from __future__ import annotations

from civwidgets.bots.classic.hints import Hints, Use, Worth
from civwidgets.bots.classic.judging.forces import unit_strength
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH, missing_rows
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.worth import cover_gain, culture_worth, icons_worth, item_worth
from civwidgets.bots.classic.managing import CityPlanner
from civwidgets.bots.classic.marching import frontier
from civwidgets.bots.classic.techs import tech_worth
from civwidgets.classic.model.components import ARMY, MOST_TRADE, UNIT_TYPES
from civwidgets.classic.model.state import Play, Side, State
from civwidgets.classic.packs.fame.deck import KeepCard, Notable
from civwidgets.classic.packs.fame.great_people.artists import Jump, RenewHand
from civwidgets.classic.packs.fame.great_people.builders import own_buildings
from civwidgets.classic.packs.fame.great_people.scientists import SellArt
from civwidgets.classic.rules.abilities.plays import targets
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.culture import hand_size
from civwidgets.classic.rules.map.pieces import figures_left
from civwidgets.classic.rules.military.fronts import BattleTurn, open_fronts, side_of
from civwidgets.classic.rules.turn.research import LEVELS, has_place, ranks, teachable, trade_needed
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
    out, card = planner.out, planner.out.box.deck(Notable)[action.words[1]]
    marker = out.box.great_people[card.type]
    return icons_worth(out, marker.icons) * out.horizon + _WORTHS.get(card.id, Worth(4)).to(out)


def _draws_the_enemy_out(state: State, turn: BattleTurn) -> bool:
    """Waiting makes the enemy open a front to attack."""
    return bool(state.fight.sides[1 - turn.side].hand) and not open_fronts(state, turn.side)


def _waiting(out: Outlook, gain: float, enough: float) -> float:
    """A gain that grows as the game goes on is put off until it is enough, or the end is near."""
    return gain if gain >= enough or out.horizon < 2.2 else -1


def _own_side(planner: CityPlanner) -> Side:
    return planner.state.fight.sides[side_of(planner.state, planner.out.seat)]


def _renewing(planner: CityPlanner, play: Play) -> float:
    out = planner.out
    kept = sum([item_worth(out, event) > _ORDINARY_EVENT for event in out.player.hand])
    return hand_size(out.state, out.seat) - kept - 1


def _festival(planner: CityPlanner, play: Play) -> float:
    out = planner.out
    culture = sum([yields.culture(out.state, out.seat, c) for c in cells(out.player.cities)])
    return culture * culture_worth(out) - planner.otherwise(out.capital) - 3


def _sculpting(planner: CityPlanner, play: Play) -> float:
    gains = [
        project.worth - planner.otherwise(city)
        for city in planner.ready
        for project in planner.projects[city]
        if project.item in planner.out.box.wonders
        and project.cost - 5 <= planner.out.production[city]
    ]
    return max(gains, default=-1)


def _lowering(planner: CityPlanner, play: Play) -> float:
    """A level II tech may then fill the bottom row."""
    out = planner.out
    able = trade_needed(out.state, out.seat, 2) <= out.player.trade
    return 3 if able and missing_rows(out.player)[0] and not has_place(out.player, 2) else -1


def _copying(planner: CityPlanner, play: Play) -> float:
    out = planner.out
    techs = [tech for rival in out.rival_progress for tech in teachable(out.state, rival, out.seat)]
    return max([tech_worth(out, tech) for tech in techs], default=-1)


def _reforming(planner: CityPlanner, play: Play) -> float:
    state, hand, known = planner.state, _own_side(planner).hand, ranks(planner.player)
    best = max([unit_strength(state, play.seat, type) for type in UNIT_TYPES if known[type]])
    return sum([best - unit_strength(state, play.seat, unit) for unit in hand]) - 1


def _seizing(planner: CityPlanner, play: Play) -> float:
    """To act first matters in a close finish."""
    out = planner.out
    return 1 if out.state.phase == "city" and out.horizon < 2 else -1


def _harbors(planner: CityPlanner, play: Play) -> float:
    out = planner.out
    water = cells(out.player.outskirts & out.board.water & ~out.state.built)
    return sum([cover_gain(out, "harbor", cell) > 0 for cell in water]) - 1


def _voyage(planner: CityPlanner, play: Play) -> float:
    out = planner.out
    return 1 if out.player.armies and (out.prey is not None or frontier(out)) else -1


def _trading(planner: CityPlanner, play: Play) -> float:
    """For a tech that is out of reach, or for the dear end of the culture track."""
    out, player = planner.out, planner.player
    if play.when == "city":
        return 5 if out.goal == CULTURE and player.culture_level >= 7 and player.trade < 6 else -1
    wanted = [n for n in LEVELS if missing_rows(player)[n - 1] and has_place(player, n)]
    short = wanted and trade_needed(out.state, out.seat, max(wanted)) > player.trade
    return 5 if play.when == "research" and short else -1


def _splitting_atoms(planner: CityPlanner, play: Play) -> float:
    player = planner.player
    able = "atomic-theory" in player.techs and player.resources and play.when == "city"
    return 1 if able and not any(word.endswith("uranium") for word in player.markers) else -1


def _converting(planner: CityPlanner, play: Play, word: str) -> float:
    out, player = planner.out, planner.player
    if out.goal == CULTURE:
        what, amount = "trade", player.trade - 6 * (player.culture_level >= 7)
    else:
        what, amount = "culture", min(player.culture, MOST_TRADE - player.trade)
    if play.targets:
        return -abs(int(word) - amount)
    return amount - 4 if word == what else -1


def _giving_alms(planner: CityPlanner, play: Play, word: str) -> float:
    out = planner.out
    if play.targets:
        return -yields.coins(out.state, out.state.seat_of(word))
    poorest = min([yields.coins(out.state, rival) for rival in out.rival_progress])
    return 5 if out.goal == CULTURE and poorest < out.coins_to_win - 5 else -1


def _shipping(planner: CityPlanner, play: Play, word: str) -> float:
    """The steps that it saves armies on their way to a capital. Scouts stay behind."""
    out = planner.out
    if play.targets[1:]:
        return -int(word) if play.targets[2:] else int(word)
    origin = out.cell(play.targets[0] if play.targets else word)
    if out.prey is None or not out.player.armies >> origin & 1:
        return -1
    ends = [word] if play.targets else targets(out.state, play._replace(targets=(word,)))
    left = min([out.apart(out.cell(end), 1 << out.prey) for end in ends])
    return out.apart(origin, 1 << out.prey) - left - out.speed


def _blank_tech(planner: CityPlanner, play: Play, word: str) -> float:
    level = int(word)
    return _waiting(planner.out, level, 3) if missing_rows(planner.player)[level - 1] else -1


def _selling_art(planner: CityPlanner, step: SellArt, action: Action) -> float:
    out = planner.out
    room = out.player.trade + step.culture <= MOST_TRADE
    return 1 - culture_worth(out) if room else -1


def _jumping(planner: CityPlanner, step: Jump, action: Action) -> float:
    return int(action.words[1])


def _discarding(planner: CityPlanner, step: RenewHand, action: Action) -> float:
    return _ORDINARY_EVENT - item_worth(planner.out, action.words[1])


def _turning_up(planner: CityPlanner, play: Play) -> float:
    """A card that stays does nothing but good, and nothing while it is face down."""
    return 50


_USES: dict[str, Use] = {
    **{card.id: _turning_up for card in CARDS if card.stays},
    "andrew-carnegie": lambda s, play: _waiting(s.out, s.out.coins // 3, 2),
    "florence-nightingale": lambda s, play: 2 * len(_own_side(s).killed) - len(s.player.units) / 2,
    "francis-of-assisi": lambda s, play: _waiting(s.out, figures_left(s.player, ARMY), 3),
    "frank-lloyd-wright": lambda s, play: _waiting(s.out, own_buildings(s.state, play.seat), 6),
    "frida-kahlo": _renewing,
    "gustavus-adolphus": _reforming,
    "jacques-cousteau": _harbors,
    "james-cook": _voyage,
    "jerry-garcia": _festival,
    "joan-of-arc": lambda s, play: s.player.culture - 2,
    "khalid-ibn-al-walid": _seizing,
    "marco-polo": _trading,
    "marie-curie": _splitting_atoms,
    "michelangelo": _sculpting,
    "nikola-tesla": _lowering,
    "orville-wright": lambda s, play: 6,
    "thomas-edison": _copying,
    "zheng-he": lambda s, play: 1 if frontier(s.out) & s.state.huts else -1,
}

HINTS = Hints(
    uses=_USES,
    aims={
        "ada-lovelace": lambda s, play, word: s.out.production[s.out.cell(word)],
        "albert-einstein": _converting,
        "galileo-galilei": _shipping,
        "hannibal": _shipping,
        "isaac-newton": _blank_tech,
        "mother-teresa": _giving_alms,
    },
    decisions={Jump: _jumping, RenewHand: _discarding, SellArt: _selling_art, KeepCard: _keeping},
    in_battle={"sun-tzu": _draws_the_enemy_out},
)
