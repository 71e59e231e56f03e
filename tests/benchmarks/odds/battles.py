"""Varied battles between sides that are about level, and how often the attacker really wins."""

from random import Random
from typing import NamedTuple

import civwidgets as cw
from civwidgets.analysis.odds.sides import begin_with
from civwidgets.analysis.simulation.rates import wilson
from civwidgets.classic.model.components import BASIC_UNITS
from civwidgets.classic.model.events import BattleEnded
from civwidgets.classic.model.hidden import memory
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import answer, run
from tests.benchmarks.odds.careful import Careful
from tests.classic.table import PEOPLE, WISDOM, scene

BOXES = ({}, PEOPLE, WISDOM, PEOPLE | {"expansions": ["fame", "wisdom"]})
TARGETS = {  # where the attack comes from and goes, and the defender's bonus
    "village": ("g6", "h6", 0),
    "army": ("d3", "d4", 0),
    "city": ("j6", "k6", 6),
    "walls": ("j6", "k6", 10),
    "capital": ("j2", "k2", 12),
}
ODD_TECHS = {"metalworking": 0.4, "animal-husbandry": 0.35, "biology": 0.1, "mass-media": 0.1}
GENERALS = ("georgy-zhukov", "gustavus-adolphus", "joan-of-arc", "leonidas", "sun-tzu")
EVENTS = ("duty-and-honor", "nationalism", "patriotism", "jousting-tourney", "primetime-tv")
PLAYS, ONE_SIDED = 100, 50


class Battle(NamedTuple):
    """`seat` asks for the odds of `move`, or with None of the fight at hand."""

    game: cw.Game
    move: str | None
    seat: int
    size: int  # units in both hands


def _side(rng, box, hand, home):
    """What a player has, as `scene` takes it, and about what that adds to its total."""
    level = rng.choice([1, 1, 2, 2, 3])
    ranks = {type: min(4, max(1, level + rng.choice([-1, 0, 0, 1]))) for type in BASIC_UNITS}
    techs = {
        next(tech.id for tech in box.techs.values() if tech.ranks.get(type) == rank)
        for type, rank in ranks.items()
        if rank > 1
    }
    techs |= {tech for tech, chance in ODD_TECHS.items() if rng.random() < chance}
    types = rng.choices(BASIC_UNITS, k=max(1, hand + rng.choice([-1, 0, 0, 1, 2, 3])))
    iron = rng.choice([0, 0, 1, 1, 2])
    markers = rng.sample(["hut-iron", "hut-spy", "hut-silk", "hut-wheat"], rng.choice([0, 0, 1]))
    side = {"techs": sorted(techs), "holds": "iron " * iron, "markers": markers, "at": {}}
    side |= {"trade": rng.randint(0, 9), "culture": rng.randint(0, 5), "units": types}
    worth = min(hand, len(types)) * (1 + sum(ranks[type] for type in types) / len(types))
    worth += 3 * min(iron, len(techs & {"metalworking", "mathematics", "ballistics"}))
    if rng.random() < 0.4:
        side["at"]["barracks"], worth = home[0], worth + 2
    if rng.random() < 0.2:
        wonders = [
            it for it in ("oracle", "himeji-samurai-castle", "pentagon") if it in box.wonders
        ]
        side["at"][wonder := rng.choice(wonders)] = home[1]
        worth += hand if wonder.startswith("himeji") else 0
    if "leonidas" in box.powers and rng.random() < 0.5:
        side[rng.choice(["down", "up"])], worth = rng.choice(GENERALS), worth + 4
        if "up" in side and not box.hand_cards[side["up"]].stays:
            side["down"] = side.pop("up")
    side["hand"] = rng.sample([it for it in EVENTS if it in box.events], rng.choice([0, 0, 1]))
    return side, worth


def _try(rng, options, box, target, armies):
    start, square, bonus = TARGETS[target]
    guards = rng.randint(1, armies) if target == "army" else 0
    hands = 1 + 2 * armies, 1 + 2 * guards if guards else 6 if bonus else 3
    own, attack = _side(rng, box, hands[0], ("c1", "c3"))
    rival, defence = _side(rng, box, hands[1], ("l1", "l3"))
    if abs(attack - (6 if target == "village" else defence) - bonus) > 3:
        return None
    decks = {type: [*box.piles[type].elements()] for type in BASIC_UNITS}
    for side in own, rival:
        side["units"] = [decks[it].pop(rng.randrange(len(decks[it]))) for it in side["units"]]
    own["at"]["army"] = f"{start} " * armies
    own["techs"] += ["masonry", "printing-press"][: max(0, armies - 2)]
    if guards:
        rival["at"]["army"] = f"{square} " * guards
        rival["techs"] += ["masonry", "printing-press"][: max(0, guards - 2)]
    if target in ("city", "walls"):
        rival["at"]["city"] = square
    if target == "walls":
        rival["at"]["walls"] = square
    options = options | {"seed": rng.randrange(1000)}
    game = scene("move", options=options, civs="America Germany", rival=rival, **own)
    state, move = game.engine.node.state.copy(), f"move {start} {square}"
    for seat, player in enumerate(state.players):
        for unit in player.units if rng.random() < 0.4 else ():
            if rng.random() < 0.6:
                memory.shown(state, seat, unit)
    game = begin_with(game, state, ask=False)
    while move not in game.legal_actions():
        game.play("pass")
    size = min(hands[0], len(own["units"]))
    size += 3 if target == "village" else min(hands[1], len(rival["units"]))
    if rng.random() < 0.65:
        return Battle(game, move, 0, size)
    game.play(move)
    while not game.state.battle:
        game.play("send all" if game.legal_actions()[0].verb == "send" else "pass")
    return Battle(game, None, 0 if target == "village" else rng.randrange(2), size)


def battle(number):
    """The same for the same number. Four in five are chosen for being close."""
    rng, options = Random(number), BOXES[number % len(BOXES)]
    box = cw.Game("classic", 2, seed=0, **options).engine.node.state.box
    target = rng.choice(["village", "army", "army", "army", "city", "city", "walls", "capital"])
    armies = rng.choice({"village": [1], "army": [1, 1, 2, 2, 3]}.get(target, [2, 3, 3, 4, 4]))
    while True:
        try:
            found = _try(rng, options, box, target, armies)
        except cw.CivError:  # such as both players with the same wonder
            continue
        if found and (number % 5 == 0 or _is_close(found, rng)):
            return found


def _is_close(battle, rng):
    player = Careful(battle.game.engine.rules, 0)
    leads = []
    for trials, most in (1, 5), (2, 3), (3, 1.6):
        leads.append(_lead(battle, (player, player), rng))
        if abs(sum(leads) / trials - 0.5) > most:
            return False
    return True


def _lead(battle, players, rng):
    """The attacker's, at the end. What the asker cannot see is dealt, and the engine referees."""
    view = battle.game.view(battle.seat).engine
    rules, node, dice = view.rules, view.dealt(rng), Dice(rng.getrandbits(32))
    state, legal = node.state, node.legal
    state.forget_news()
    move = next(it for it in legal if it == battle.move) if battle.move else None
    while True:
        if move is None and state.battle:
            move = players[state.steps[-1].seat](state, legal)
        elif move is None:  # every army goes, and nobody stops it
            sends = [it for it in legal if it.verb == "send"]
            move = max(sends, key=lambda it: it.words) if sends else legal[-1]
        answer(state, move)
        legal, move = run(rules, state, dice), None
        for entry in state.news:
            if isinstance(entry.event, BattleEnded):
                return entry.event.attack - entry.event.defence
        state.forget_news()


def played(battle, players, plays=PLAYS):
    """The attacker's rate of wins. It stops early if one side has won them all."""
    rng, wins = Random(0), 0
    for number in range(1, plays + 1):
        wins += _lead(battle, players, rng) > 0
        if number == ONE_SIDED and wins in (0, number):
            break
    return wilson(wins, number)
