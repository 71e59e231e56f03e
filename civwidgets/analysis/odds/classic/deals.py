"""One deal of a battle: the engine takes it to a battle turn, and the solver plays it out."""

from __future__ import annotations

from civwidgets.bots.classic.fighting import wound_worth
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.model.components import UNIT_TYPES
from civwidgets.classic.model.state import ATTACKER, DEFENDER, Fighter, State
from civwidgets.classic.rules.abilities.using import PhasePart
from civwidgets.classic.rules.map.movement import ChooseGroup
from civwidgets.classic.rules.military.battle import EndBattle, battle_total, wounds_count
from civwidgets.classic.rules.military.fronts import BattleTurn, fighter_for, open_fronts
from civwidgets.core.engine.actions import DONE, PASS, Action, act
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.steps import Auto, Chance, Decision

from .tactics import Solver, Unit, Units

_BITS: dict[str | None, int] = {None: 0} | {type: 1 << n for n, type in enumerate(UNIT_TYPES)}


def march(state: State, dice: Dice) -> bool:
    """Run on, in place, to a battle turn or the count of a battle. Whether there is one.

    The engine's own loop would not stop at a turn with one legal move.
    """
    while state.result is None:
        step = state.steps[-1]
        if isinstance(step, BattleTurn | EndBattle):
            return True
        if isinstance(step, Auto):
            state.steps.pop().run(state)
        elif isinstance(step, Chance):
            answer(state, act(step.verb, dice.resolve(state, step) or ""))
        elif move := _plain_move(state, step):
            answer(state, move)
        else:
            break
    return False


def _plain_move(state: State, step: Decision[State]) -> Action | None:
    """Every army goes, nobody responds, and an ability already paid for is put to use."""
    if isinstance(step, PhasePart):
        return None
    legal = step.actions(state)
    if isinstance(step, ChooseGroup):
        groups = step.groups(state)
        return max(legal, key=lambda move: groups[move.words[1:]].armies)
    if isinstance(step, ShareWounds):
        outlook = Outlook(state, step.seat)
        return max(
            legal, key=lambda move: 0 if move == DONE else wound_worth(outlook, step.left, move)
        )
    if PASS in legal:
        return PASS
    if state.battle or len(legal) == 1:
        return DONE if DONE in legal else legal[0]
    return None


def _unit(state: State, fighter: Fighter, scarred: bool) -> Unit:
    card, life = state.box.units[fighter.unit], fighter.health - fighter.wounds
    worth, type = life if scarred else fighter.health, _BITS[card.type] if fighter.trumpable else 0
    return Unit(worth, life, fighter.strength, type, _BITS[card.trumps], scarred)


def _forces(state: State, side: int) -> tuple[Units, Units, int]:
    """A side's hand, its units that can be attacked, and its total if no more blows fell."""
    scarred, cards = wounds_count(state), state.fight.sides[side].hand
    units = {card: _unit(state, fighter_for(state, side, card), scarred) for card in set(cards)}
    exposed = [_unit(state, fighter, scarred) for fighter in open_fronts(state, 1 - side).values()]
    return (
        tuple(sorted([units[card].packed() for card in cards])),
        tuple(sorted([unit.packed() for unit in exposed])),
        battle_total(state, side) + sum([units[card].worth for card in cards]),
    )


def attacker_wins(state: State, solver: Solver) -> bool:
    """From where `march` stopped, with no more abilities used."""
    turn = state.steps[-1]
    side = DEFENDER
    if isinstance(turn, BattleTurn):
        side = 1 - turn.side if turn.played else turn.side
        if not turn.played and state.fight.sides[side].edge:
            # That strength goes to the next unit alone, so the engine plays this turn.
            plays = [move for move in turn.actions(state) if move.verb in ("deploy", "attack")]
            best = any if side == ATTACKER else all
            return best(attacker_wins(_after(state, move), solver) for move in plays)
    hand, own, total = _forces(state, side)
    rival_hand, enemies, rival_total = _forces(state, 1 - side)
    attacking = side == ATTACKER
    needed = rival_total - total + attacking  # the defender wins a tie
    return solver.gains((hand, own, rival_hand, enemies), needed) == attacking


def _after(state: State, move: Action) -> State:
    after = state.copy()
    answer(after, move)
    march(after, Dice(0))
    return after
