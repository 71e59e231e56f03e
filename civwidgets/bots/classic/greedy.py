"""The greedy bot: it weighs the moves in hand by rules of thumb, and tries none of them out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.model.components import ANARCHY, ERAS, SCOUT
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Acting, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.yields import coins, icons_at
from civwidgets.classic.rules.map.movement import ChooseGroup, Move
from civwidgets.classic.rules.military.fronts import BattleTurn
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.classic.rules.turn.government import known_governments
from civwidgets.classic.rules.turn.research import Research
from civwidgets.classic.rules.turn.trade import Answer, Propose
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.engine.grid import area_of
from civwidgets.core.game import View

from . import deals, settling
from .cards import Hand, harms
from .fighting import battle_worth, wound_worth
from .free import DECISIONS
from .judging.forces import unit_strength
from .judging.outlook import Outlook
from .judging.worth import ENOUGH, city_worth, coin_worth, cover_gain, culture_worth, item_worth
from .managing import CityPlanner, figure_square, should_advance
from .marching import ArmyPlanner
from .techs import government_worth, research_worth, tech_worth

Weigh = Callable[[Action], float]

_WHIM = 1.0  # research this near to the best may be chosen, so that games differ


def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
    """The move that looks best. Only research has any chance in it."""
    if len(actions) == 1:
        return actions[0]
    state: State = view.engine.node.state
    outlook, step = Outlook(state, view.seat), state.steps[-1]
    if isinstance(step, Research):
        return _research(outlook, step, actions, rng)
    return choose_for(outlook, actions)


def choose_for(outlook: Outlook, actions: Sequence[Action]) -> Action:
    """The move that looks best to a seat with this outlook, at any decision but Research."""
    step = outlook.state.steps[-1]
    if isinstance(step, BattleTurn):
        return max(actions, key=lambda action: battle_worth(outlook, step, action))
    if isinstance(step, Acting):
        return choose_in_turn(outlook, step, actions)
    if isinstance(step, ChooseGroup):
        return choose_group(outlook, step, actions)
    if isinstance(step, Answer | Propose):
        return _deal(outlook, step, actions)
    if isinstance(step, Target):
        hand = Hand(outlook)
        return best_of(actions, lambda action: hand.target_worth(step.play, action.words[1]))
    if isinstance(step, ShareWounds):
        return best_of(actions, lambda action: wound_worth(outlook, step.left, action))
    if isinstance(step, Loot):
        return best_of(actions, lambda action: _loot(outlook, step, action))
    cases = {**DECISIONS, **outlook.hints.decisions}
    if case := next(filter(None, map(cases.get, type(step).__mro__)), None):
        planner = CityPlanner(outlook)
        return best_of(actions, lambda action: case(planner, step, action))
    return best_of(actions, lambda action: plain_worth(outlook, action, actions))


def best_of(actions: Sequence[Action], weigh: Weigh) -> Action:
    """Doing nothing, where that is allowed, is worth 0 and wins a tie."""
    return max(actions, key=lambda a: (0, 1) if a in (DONE, PASS) else (weigh(a), 0))


def choose_in_turn(outlook: Outlook, step: Acting, actions: Sequence[Action]) -> Action:
    """Cards come before the phase's own moves, as most of them make those better."""
    hand, when = Hand(outlook), step.timing(outlook.state) or ""
    cards = {a: hand.worth(a, when) for a in actions if a.verb in ("use", "play")}
    if cards and max(cards.values()) > 0:
        return max(cards, key=cards.__getitem__)
    rest = [action for action in actions if action not in cards]
    if isinstance(step, ManageCities):
        return _manage(hand.planner, rest)
    if isinstance(step, Move):
        return _march(hand.planner, rest)
    return best_of(
        rest, _with_added(hand.planner, lambda action: plain_worth(outlook, action, rest))
    )


def _research(outlook: Outlook, step: Research, actions: Sequence[Action], rng: Random) -> Action:
    if (move := choose_in_turn(outlook, step, actions)).verb != "research":
        return move
    techs = [action for action in actions if action.verb == "research"]
    return max(techs, key=lambda a: research_worth(outlook, a.words[1]) + _WHIM * rng.random())


def _with_added(planner: CityPlanner, weigh: Weigh) -> Weigh:
    """Also weighs the verbs that expansions add to a phase."""
    verbs = planner.outlook.hints.verbs
    return lambda a: verbs[a.verb](planner, a) if a.verb in verbs else weigh(a)


def _manage(planner: CityPlanner, actions: Sequence[Action]) -> Action:
    advance = [action for action in actions if action.verb == "advance"]
    if advance and should_advance(planner.outlook):
        return advance[0]
    rest = [action for action in actions if action not in advance]
    return best_of(rest, _with_added(planner, planner.worth))


def _march(planner: CityPlanner, actions: Sequence[Action]) -> Action:
    outlook, armies = planner.outlook, ArmyPlanner(planner.outlook)
    names, moves = outlook.board.names, {action.words[1:]: action for action in actions}
    for order in armies.orders():
        if move := moves.get((names[order.origin], names[order.to])):
            return move
    if DONE not in actions:  # some figures stand where they may not stay
        walks = [action for action in actions if action.verb == "move"]
        return max(walks, key=lambda walk: armies.retreat_worth(*map(outlook.cell, walk.words[1:])))
    spare = [action for action in actions if action.verb in outlook.hints.verbs]
    return best_of([*spare, DONE], _with_added(planner, lambda action: 0))


def choose_group(outlook: Outlook, step: ChooseGroup, actions: Sequence[Action]) -> Action:
    """The figures whose orders take them to that square, or else all of them."""
    for origin, to, group in ArmyPlanner(outlook).orders():
        words = "send onward" if group.moving else f"send {group.armies} {group.scouts}"
        if (origin, to) == (step.origin, step.to) and words in actions:
            return actions[actions.index(Action(words))]
    return actions[0]


def _deal(outlook: Outlook, step: Answer | Propose, actions: Sequence[Action]) -> Action:
    """The bot opens no deal, but it may be asked for a hint in the middle of one."""
    if isinstance(step, Answer):
        verb = (
            "accept" if deals.is_good(outlook, step.proposer, step.asks, step.gives) else "decline"
        )
    else:
        verb = "offer" if deals.is_good(outlook, step.rival, step.gives, step.asks) else "done"
    return next(action for action in actions if action.verb == verb)


def _loot(outlook: Outlook, step: Loot, action: Action) -> float:
    word, loser = action.words[1], outlook.state.players[step.loser]
    if word in outlook.box.techs:
        return 10 + tech_worth(outlook, word)
    if outlook.box.shared[hooks.LOOT_POINTS] and word in ("coin", "discard", *ERAS):
        return _loot_per_point(outlook, step, word)
    if word in ("coin", "discard"):
        return (coin_worth(outlook) if word == "coin" else 0) + 6 * outlook.rival_progress[
            step.loser
        ]
    if word == "trade":
        return min(outlook.box.numbers.most_looted, loser.trade)
    if word == "culture":
        return min(outlook.box.numbers.most_looted, loser.culture) * culture_worth(outlook)
    return item_worth(outlook, word) + (1 if word in ERAS else 0)


def _loot_per_point(outlook: Outlook, step: Loot, word: str) -> float:
    """A prize that takes two points must beat two that take one."""
    if word in ERAS:
        return (item_worth(outlook, word) + 1 + ERAS.index(word)) / 2
    setback = 10 * (coins(outlook.state, step.loser) / outlook.coins_to_win) ** 2
    if word == "discard":
        return setback
    return (
        1000 if outlook.coins + 1 >= outlook.coins_to_win else (coin_worth(outlook) + setback) / 2
    )


def plain_worth(outlook: Outlook, action: Action, actions: Sequence[Action]) -> float:
    """Of a move that its own words say enough about."""
    verb, *words = action.words
    if verb == "found":
        return _founding(outlook, outlook.cell(words[0]))
    if verb in ("place", "build") and words[0] in outlook.box.figures:
        area = area_of(outlook.cell(a.words[2]) for a in actions if a.words[:2] == action.words[:2])
        best = outlook.cell(words[1]) == figure_square(outlook, words[0], area)
        return _figure(outlook, words[0]) + (1 if best else 0)
    if verb == "place":
        return cover_gain(outlook, words[0], outlook.cell(words[1]))
    if verb == "govern":
        return _governing(outlook, words[0])
    if verb == "gather":
        return _gathering(outlook, outlook.cell(words[0]), outlook.cell(words[1]))
    if verb == "settle":
        return -_figure(outlook, words[0])
    if verb == "learn":
        return tech_worth(outlook, words[0])
    if verb in ("discard", "give"):
        return -item_worth(outlook, words[0])
    if verb == "save":
        return unit_strength(outlook.state, outlook.seat, words[0])
    if verb == "harvest" or (verb == "take" and not outlook.state.battle):
        return CityPlanner(outlook).harvest(words[-1])
    if verb == "forbid":
        return 1 if harms(outlook) else -1
    return -1 if verb == "deal" else 0.5


def _figure(outlook: Outlook, kind: str) -> float:
    """A scout is the better figure to have while there are cities to build."""
    return 4 if (kind == SCOUT) == (settling.cities_wanted(outlook) > 1) else 2


def _founding(outlook: Outlook, cell: int) -> float:
    """A figure that is only passing through builds no poor city."""
    worth = city_worth(outlook, cell)
    if not outlook.state.round or settling.plans(outlook).get(cell) == cell:
        return 100 + worth
    return worth - max(0, 12 - outlook.state.round / 2)


def _governing(outlook: Outlook, word: str) -> float:
    now = government_worth(outlook, outlook.player.government)
    if word != ANARCHY:
        return government_worth(outlook, word) - now
    best = max(government_worth(outlook, known) for known in known_governments(outlook.player))
    direct = any(government_worth(outlook, new) == best for new in outlook.player.new_governments)
    return -1 if direct else (best - now) * outlook.horizon - 14


def _gathering(outlook: Outlook, square: int, city: int) -> float:
    """Production goes to a city that is short of it, from one that can spare it."""
    amount, now = icons_at(outlook.state, square).production, outlook.player.gathers[square]
    short, spare = ENOUGH - outlook.production[city], outlook.production[now] - amount - ENOUGH
    return short if amount and spare >= 0 else -1
