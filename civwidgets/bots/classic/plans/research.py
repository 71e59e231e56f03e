"""Which tech a plan needs next."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.bots.classic.judging.clocks import STACK
from civwidgets.bots.classic.judging.goals import CULTURE, ECONOMIC, MILITARY, TECH
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.judging.routes import Routes
from civwidgets.bots.classic.techs import research_worth, tech_worth
from civwidgets.classic.content.kinds import Tech
from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.classic.model.components import WALLS
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.research import NOTHING, has_place, ranks, trade_needed, unlocked
from civwidgets.core.engine.actions import Action, act

from .building import POINT
from .stance import Stance

DECLINE = act("research", NOTHING)
_TURN = 12  # to a conqueror, of arriving a turn sooner


def _battle_points(outlook: Stance, card: Tech) -> float:
    """What a tech would add to a great battle, with the buildings that it unlocks."""
    player, points = outlook.player, 0.0
    for type, rank in card.ranks.items():
        if (better := rank - ranks(player)[type]) > 0:
            alike = len([unit for unit in player.units if unit.endswith(type)])
            points += 1.3 * better * (alike + 0.4) + (2.5 if player.powers[hooks.LEARNED] else 0)
    if card.building and card.building != WALLS:
        combat = [outlook.box.buildings[it].icons.combat for it in unlocked(player)]
        had = max([n for n, it in zip(combat, unlocked(player), strict=True) if it != WALLS] + [0])
        points += 2 * max(0, outlook.box.buildings[card.building].icons.combat - had)
    return points


def _is_cut_off(outlook: Stance) -> bool:
    """Whether water keeps its armies from their target, or sends them far round."""
    routes = Routes(outlook, 1 << outlook.target.city, hopeful=True)
    nearest = routes.nearest(outlook.player.armies or outlook.player.outskirts)
    if not nearest:
        return True
    cell = nearest.bit_length() - 1
    return routes.steps(cell) > outlook.apart(cell, 1 << outlook.target.city) + 3


def _for_conquest(outlook: Stance, card: Tech) -> float:
    player, given = outlook.player, dict(card.hooks)
    walking = outlook.marching_turns > outlook.arming_turns + 1  # which of the two holds it up
    worth = POINT * _battle_points(outlook, card) * (0.6 if walking else 1)
    if (speed := given.get(hooks.SPEED, 0)) > outlook.speed:
        steps = outlook.longest_march + 2
        worth += _TURN * (steps / outlook.speed - steps / speed) * (1.5 if walking else 1)
    afloat = player.powers[hooks.CROSS_WATER] or player.powers[hooks.STOP_ON_WATER]
    if not afloat and (hooks.CROSS_WATER in given or hooks.STOP_ON_WATER in given):
        worth += 30 if _is_cut_off(outlook) else 4
    if given.get(hooks.STACKING, 0) > hooks.best(player, hooks.STACKING, 0):
        short = stacking_limit(player) < min(STACK, outlook.stack)
        worth += (40 if outlook.marching_turns < 3 else 16) if short else 4
    return worth


def _coins_at_once(outlook: Stance, card: Tech) -> float:
    """Those printed on a tech, on its government, and on the buildings that it upgrades."""
    box, coins = outlook.box, float(hooks.printed_coins(card))
    if card.government:
        coins += 0.8 * hooks.printed_coins(box.governments[card.government])
    if card.building and (building := box.buildings[card.building]).icons.coins:
        old = outlook.state.survey.by_site.get(building.upgrades or "", 0)
        coins += building.icons.coins * (0.4 + (old & outlook.player.outskirts).bit_count())
    return coins


def plan_worth(outlook: Stance, tech: str) -> float:
    """Of learning a tech, to the plan and to the seat's defence."""
    card, worth = outlook.box.techs[tech], tech_worth(outlook, tech)
    if outlook.goal == MILITARY and worth < 500:
        worth = 0.3 * worth + _for_conquest(outlook, card)
    elif outlook.goal == ECONOMIC:
        worth += outlook.hints.race_techs.get(tech, 0)
        worth += 2 * max(0, outlook.coins - 5) * _coins_at_once(outlook, card)
    if card.building == WALLS:
        worth += outlook.alarm * (6 if outlook.threats else 3)
    elif outlook.alarm:
        worth += outlook.alarm * 0.7 * _battle_points(outlook, card)
    return worth


def levels_by_saving(outlook: Outlook) -> list[int]:
    """The levels of tech that are too dear now, and in reach next turn only if it saves."""
    state, player = outlook.state, outlook.player
    kept = player.trade + outlook.income
    otherwise = max(player.trade, outlook.coins + outlook.income)
    return [
        level
        for level in outlook.box.levels
        if has_place(player, level) and otherwise < trade_needed(state, outlook.seat, level) <= kept
    ]


def _trade_wanted(outlook: Stance) -> int:
    """For the coins that it could buy next turn, and the culture spaces that it plays for."""
    prices = [outlook.box.techs[it].phrase(BuysCoin) for it, room in outlook.room.items() if room]
    wanted = sum([price.trade for price in prices if price])
    if outlook.goal == CULTURE:
        culture = outlook.player.culture + sum(outlook.arts.values())
        for space in outlook.box.numbers.culture_track[outlook.player.culture_level :]:
            culture -= space.culture
            wanted += space.trade if culture >= 0 else 0
    return wanted


def has_reason_to_save(outlook: Stance) -> bool:
    """Whether its trade would buy something that a tech now would put out of reach."""
    if levels_by_saving(outlook) or _trade_wanted(outlook) > outlook.coins + outlook.income:
        return True
    return outlook.goal == TECH and research_worth(outlook, NOTHING) > 0


def _saving(outlook: Stance) -> float:
    """Of keeping the trade, if only that brings a much better tech within reach next turn."""
    if outlook.goal != MILITARY:
        return research_worth(outlook, NOTHING) - 2
    levels, known = levels_by_saving(outlook), outlook.player.techs
    techs = [it for it, card in outlook.box.techs.items() if card.level in levels]
    return 0.4 * max([plan_worth(outlook, it) for it in techs if it not in known] + [0]) - 2


def research_worths(outlook: Stance, legal: Sequence[Action]) -> dict[Action, float]:
    """Of each choice in Research. Declining a tech is one only if there is a reason to save."""
    techs = {move: move.words[1] for move in legal if move.verb == "research"}
    worths = {move: plan_worth(outlook, tech) for move, tech in techs.items() if tech != NOTHING}
    if DECLINE in techs and (not worths or has_reason_to_save(outlook)):
        worths[DECLINE] = _saving(outlook)
    return worths
