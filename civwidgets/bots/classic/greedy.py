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
    out, step = Outlook(state, view.seat), state.steps[-1]
    if isinstance(step, BattleTurn):
        return max(actions, key=lambda action: battle_worth(out, step, action))
    if isinstance(step, Research):
        return _research(out, step, actions, rng)
    if isinstance(step, Acting):
        return choose_in_turn(out, step, actions)
    if isinstance(step, ChooseGroup):
        return choose_group(out, step, actions)
    if isinstance(step, Answer | Propose):
        return _deal(out, step, actions)
    if isinstance(step, Target):
        hand = Hand(out)
        return best_of(actions, lambda action: hand.target_worth(step.play, action.words[1]))
    if isinstance(step, ShareWounds):
        return best_of(actions, lambda action: wound_worth(out, step.left, action))
    if isinstance(step, Loot):
        return best_of(actions, lambda action: _loot(out, step, action))
    cases = {**DECISIONS, **out.hints.decisions}
    if case := next(filter(None, map(cases.get, type(step).__mro__)), None):
        planner = CityPlanner(out)
        return best_of(actions, lambda action: case(planner, step, action))
    return best_of(actions, lambda action: plain_worth(out, action, actions))


def best_of(actions: Sequence[Action], weigh: Weigh) -> Action:
    """Doing nothing, where that is allowed, is worth 0 and wins a tie."""
    return max(actions, key=lambda a: (0, 1) if a in (DONE, PASS) else (weigh(a), 0))


def choose_in_turn(out: Outlook, step: Acting, actions: Sequence[Action]) -> Action:
    """Cards come before the phase's own moves, as most of them make those better."""
    hand, when = Hand(out), step.timing(out.state) or ""
    cards = {a: hand.worth(a, when) for a in actions if a.verb in ("use", "play")}
    if cards and max(cards.values()) > 0:
        return max(cards, key=cards.__getitem__)
    rest = [action for action in actions if action not in cards]
    if isinstance(step, ManageCities):
        return _manage(hand.planner, rest)
    if isinstance(step, Move):
        return _march(hand.planner, rest)
    return best_of(rest, _with_added(hand.planner, lambda action: plain_worth(out, action, rest)))


def _research(out: Outlook, step: Research, actions: Sequence[Action], rng: Random) -> Action:
    if (move := choose_in_turn(out, step, actions)).verb != "research":
        return move
    techs = [action for action in actions if action.verb == "research"]
    return max(techs, key=lambda a: research_worth(out, a.words[1]) + _WHIM * rng.random())


def _with_added(planner: CityPlanner, weigh: Weigh) -> Weigh:
    """Also weighs the verbs that expansions add to a phase."""
    verbs = planner.out.hints.verbs
    return lambda a: verbs[a.verb](planner, a) if a.verb in verbs else weigh(a)


def _manage(planner: CityPlanner, actions: Sequence[Action]) -> Action:
    advance = [action for action in actions if action.verb == "advance"]
    if advance and should_advance(planner.out):
        return advance[0]
    rest = [action for action in actions if action not in advance]
    return best_of(rest, _with_added(planner, planner.worth))


def _march(planner: CityPlanner, actions: Sequence[Action]) -> Action:
    out, armies = planner.out, ArmyPlanner(planner.out)
    names, moves = out.board.names, {action.words[1:]: action for action in actions}
    for order in armies.orders():
        if move := moves.get((names[order.origin], names[order.to])):
            return move
    if DONE not in actions:  # some figures stand where they may not stay
        walks = [action for action in actions if action.verb == "move"]
        return max(walks, key=lambda walk: armies.retreat_worth(*map(out.cell, walk.words[1:])))
    spare = [action for action in actions if action.verb in out.hints.verbs]
    return best_of([*spare, DONE], _with_added(planner, lambda action: 0))


def choose_group(out: Outlook, step: ChooseGroup, actions: Sequence[Action]) -> Action:
    """The figures whose orders take them to that square, or else all of them."""
    for origin, to, group in ArmyPlanner(out).orders():
        words = "send onward" if group.moving else f"send {group.armies} {group.scouts}"
        if (origin, to) == (step.origin, step.to) and words in actions:
            return actions[actions.index(Action(words))]
    return actions[0]


def _deal(out: Outlook, step: Answer | Propose, actions: Sequence[Action]) -> Action:
    """The bot opens no deal, but it may be asked for a hint in the middle of one."""
    if isinstance(step, Answer):
        verb = "accept" if deals.is_good(out, step.proposer, step.asks, step.gives) else "decline"
    else:
        verb = "offer" if deals.is_good(out, step.rival, step.gives, step.asks) else "done"
    return next(action for action in actions if action.verb == verb)


def _loot(out: Outlook, step: Loot, action: Action) -> float:
    word, loser = action.words[1], out.state.players[step.loser]
    if word in out.box.techs:
        return 10 + tech_worth(out, word)
    if out.box.shared[hooks.LOOT_POINTS] and word in ("coin", "discard", *ERAS):
        return _loot_per_point(out, step, word)
    if word in ("coin", "discard"):
        return coin_worth(out) * (word == "coin") + 6 * out.rival_progress[step.loser]
    if word == "trade":
        return min(3, loser.trade)
    if word == "culture":
        return min(3, loser.culture) * culture_worth(out)
    return item_worth(out, word) + (word in ERAS)


def _loot_per_point(out: Outlook, step: Loot, word: str) -> float:
    """A prize that takes two points must beat two that take one."""
    if word in ERAS:
        return (item_worth(out, word) + 1 + ERAS.index(word)) / 2
    setback = 10 * (coins(out.state, step.loser) / out.coins_to_win) ** 2
    if word == "discard":
        return setback
    return 1000 if out.coins + 1 >= out.coins_to_win else (coin_worth(out) + setback) / 2


def plain_worth(out: Outlook, action: Action, actions: Sequence[Action]) -> float:
    """Of a move that its own words say enough about."""
    verb, *words = action.words
    if verb == "found":
        return _founding(out, out.cell(words[0]))
    if verb in ("place", "build") and words[0] in out.box.figures:
        area = area_of(out.cell(a.words[2]) for a in actions if a.words[:2] == action.words[:2])
        best = out.cell(words[1]) == figure_square(out, words[0], area)
        return best + _figure(out, words[0])
    if verb == "place":
        return cover_gain(out, words[0], out.cell(words[1]))
    if verb == "govern":
        return _governing(out, words[0])
    if verb == "gather":
        return _gathering(out, out.cell(words[0]), out.cell(words[1]))
    if verb == "settle":
        return -_figure(out, words[0])
    if verb == "learn":
        return tech_worth(out, words[0])
    if verb in ("discard", "give"):
        return -item_worth(out, words[0])
    if verb == "save":
        return unit_strength(out.state, out.seat, words[0])
    if verb == "harvest" or (verb == "take" and not out.state.battle):
        return CityPlanner(out).harvest(words[-1])
    if verb == "forbid":
        return 1 if harms(out) else -1
    return -1 if verb == "deal" else 0.5


def _figure(out: Outlook, kind: str) -> float:
    """A scout is the better figure to have while there are cities to build."""
    return 2 + 2 * ((kind == SCOUT) == (settling.cities_wanted(out) > 1))


def _founding(out: Outlook, cell: int) -> float:
    """A figure that is only passing through builds no poor city."""
    worth = city_worth(out, cell)
    if not out.state.round or settling.plans(out).get(cell) == cell:
        return 100 + worth
    return worth - max(0, 12 - out.state.round / 2)


def _governing(out: Outlook, word: str) -> float:
    now = government_worth(out, out.player.government)
    if word != ANARCHY:
        return government_worth(out, word) - now
    best = max(government_worth(out, known) for known in known_governments(out.player))
    direct = any(government_worth(out, new) == best for new in out.player.new_governments)
    return -1 if direct else (best - now) * out.horizon - 14


def _gathering(out: Outlook, square: int, city: int) -> float:
    """Production goes to a city that is short of it, from one that can spare it."""
    amount, now = icons_at(out.state, square).production, out.player.gathers[square]
    short, spare = ENOUGH - out.production[city], out.production[now] - amount - ENOUGH
    return short if amount and spare >= 0 else -1
