"""Exact odds for A New Dawn: a count over the dice still to be rolled."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from civwidgets.analysis.odds.chances import Odds
from civwidgets.bots.dawn.odds import odds_with, reserves, spendable
from civwidgets.core.content.rules import Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action, act
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import EDIT, Node
from civwidgets.core.text.notation import judge
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import (
    AttackRoll,
    Boost,
    DefenceRoll,
    attack_bonus,
    defence_bonus,
    defender_name,
)
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.row import places_of, row_words
from civwidgets.dawn.rules.turn import ChooseFocus

Fighting = AttackRoll | DefenceRoll | Boost
_SPENDING = "Each side spends trade whenever that wins, and the defender wins a tie."


def _fighting(state: State) -> Fighting | None:
    return next((step for step in reversed(state.steps) if isinstance(step, Fighting)), None)


def count_dice(state: State, step: Fighting, over: bool = False) -> Odds:
    """The odds from this step of a fight on. It is `over` when nobody can spend any more."""
    fight = step.fight
    place = step.use.place if isinstance(step, AttackRoll) else step.place
    own, theirs = spendable(state, fight.attacker, place), reserves(state, fight.defender)
    attack: int
    defence: int
    if isinstance(step, AttackRoll):
        attack, defence = attack_bonus(state, fight, step.use), defence_bonus(state, fight)
        dice, how = 2, "Exact, over all 36 rolls."
    elif isinstance(step, DefenceRoll):
        attack, defence = step.attack, defence_bonus(state, fight)
        dice, how = 1, "Exact, over the defender's 6 rolls."
    else:
        attack, defence, dice, how = step.attack, step.defence, 0, "Exact: the dice are rolled."
        if over:
            own = theirs = 0
        elif step.seat != fight.attacker:
            own, theirs = 0, reserves(state, step.seat, step.place)

    def chance(spent: int, answered: int) -> float:
        lead = attack + spent - defence - answered
        if dice == 2:
            return odds_with(lead)
        return sum(lead > die for die in range(1, 7)) / 6 if dice else float(lead > 0)

    win, whom = chance(own, theirs), defender_name(state, fight)
    return Odds(
        win=win,
        interval=(win, win),
        samples=0,
        how=f"{how} {_SPENDING}",
        attacker=state.name(fight.attacker),
        defender=whom if fight.defender is None else f"{whom}'s {fight.target}",
        target=state.map.names[fight.cell],
        attacker_trade=tuple(chance(b, theirs) - chance(a, theirs) for a, b in _tokens(own)),
        defender_trade=tuple(chance(own, a) - chance(own, b) for a, b in _tokens(theirs)),
        _details=(
            ("attack", f"a die + {attack!r}" if dice > 1 else repr(attack)),
            ("defence", f"a die + {defence!r}" if dice > 0 else repr(defence)),
        ),
    )


def _tokens(number: int) -> Iterator[tuple[int, int]]:
    return pairwise(range(number + 1))


def odds(
    rules: Ruleset[State],
    state: State,
    seat: Seat,
    action: Action | None,
    samples: int | None = None,
    rng: Random | None = None,
) -> Odds | None:
    """Of the fight in hand after any `action`, or None if there is none. Nothing is sampled."""
    before = _fighting(state)
    if action:
        # The engine opens the fight, as that can send a diplomacy card and its bonus back.
        state = state.copy()
        answer(state, action)
    if step := _fighting(state):
        return count_dice(state, step)
    return count_dice(state, before, over=True) if before else None


def _armed(node: Node) -> list[Node]:
    """Where a focus card is to be chosen, the position after each military card."""
    step, found = node.decision, []
    if isinstance(step, ChooseFocus):
        player = node.state.players[step.seat]
        for place in places_of(node.state, player, "military"):
            if (choice := act("focus", row_words(node.state, player)[place])) in node.legal:
                state = node.state.copy()
                answer(state, choice)
                legal = tuple(state.steps[-1].actions(state))
                found.append(Node(None, None, EDIT, (), state, legal))
    return found


def ready(rules: Ruleset[State], node: Node, seat: Seat, move: object) -> Node:
    """The position in which to judge a move. An attack may be asked about before `focus`."""
    if not (isinstance(move, str) and move.strip().casefold().startswith("attack")):
        return node

    def chance(armed: Node) -> float:
        verdict = judge(rules, armed, move)
        found = None if isinstance(verdict, Refusal) else odds(rules, armed.state, seat, verdict)
        return found.win if found else -1

    return max(_armed(node), key=chance, default=node)


def _attacks(node: Node) -> Iterator[tuple[State, Action]]:
    for armed in _armed(node) or [node]:
        if isinstance(armed.decision, Military):
            yield from ((armed.state, move) for move in armed.legal if move.verb == "attack")


def attacks(rules: Ruleset[State], node: Node) -> list[str]:
    """The attacks that can be made now, or as soon as a military card is chosen."""
    return [*dict.fromkeys(str(move) for _, move in _attacks(node))]


def glance(rules: Ruleset[State], node: Node, seat: Seat) -> Iterator[tuple[Action | None, Odds]]:
    """The odds of the fight in hand, with None for its move, and then of each possible attack."""
    for state, move in [(node.state, None), *_attacks(node)]:
        if found := odds(rules, state, seat, move):
            yield move, found
