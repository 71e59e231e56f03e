"""Battle turns: playing units into fronts, trumps and wounds."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.model.events import UnitKilled, UnitPlayed
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Fighter, Side, State, minus, plus, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Acting
from civwidgets.classic.rules.turn.research import ranks
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import STOP, Choice, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

TURNS = Rule(
    "battle.turns",
    "Battle turns",
    "The defender begins, unless the battle is for a walled city. In turn, each side must play one "
    "unit, and may use abilities before and after it. A side whose hand is played out gets no more "
    "turns. One that drew no units gets the last turn, for abilities.",
)
FRONTS = Rule(
    "battle.fronts",
    "Fronts",
    "A unit either starts a new front or attacks an enemy unit's. The two deal each other wounds "
    "equal to their strengths, however wounded they are. A unit dies when its wounds reach its "
    "health, which is its strength unless its card gives another. If both survive, they are "
    "engaged, and their front cannot be attacked.",
)
TRUMPS = Rule(
    "battle.trumps",
    "Trumps",
    "Infantry trumps mounted, mounted trumps artillery, and artillery trumps infantry, attacking "
    "or attacked. The trump strikes first, and takes no wounds if it kills. Aircraft have no part "
    "in this.",
)

_ENGAGED = FRONTS.refuse("That front is engaged: it has a unit of each side.")


def side_of(state: State, seat: Seat) -> int:
    """`ATTACKER` or `DEFENDER`, for a seat that plays in the battle."""
    return int(state.fight.sides[0].seat != seat)


def side_name(state: State, side: int) -> str:
    """Its civilization, or "The barbarians"."""
    own = state.fight.sides[side]
    return "The barbarians" if own.barbarian else state.name(own.seat)


def change_side(state: State, side: int, **changes: Any) -> None:
    """Replace fields of one `Side` of the battle."""
    one, other = state.fight.sides
    sides = (one, other._replace(**changes)) if side else (one._replace(**changes), other)
    state.battle = state.fight._replace(sides=sides)


def _rank(state: State, side: int, unit: str) -> int:
    own = state.fight.sides[side]
    return (
        own.rank
        if own.barbarian
        else max(1, ranks(state.players[own.seat])[state.box.units[unit].type])
    )


def fighter_for(state: State, side: int, unit: str, front: int = 0) -> Fighter:
    """What this unit would be if the side played it now."""
    own, card, rank = state.fight.sides[side], state.box.units[unit], _rank(state, side, unit)
    strength, trumpable = card.strengths[rank - 1] + own.edge, True
    if not own.barbarian:
        strength += hooks.total(state, own.seat, hooks.STRENGTH)
        strength += hooks.total(state, own.seat, hooks.TYPE_STRENGTH[card.type])
        trumpable = not state.players[own.seat].powers[hooks.NEVER_TRUMPED]
    health = card.healths[rank - 1] if card.healths else strength
    return Fighter(front, side, unit, strength, health, 0, trumpable)


def unit_name(state: State, side: int, unit: str) -> str:
    """What the unit is called at that side's rank, such as "Pikeman"."""
    return state.box.units[unit].names[_rank(state, side, unit) - 1]


def fighters(state: State, side: int) -> dict[str, Fighter]:
    """A side's units in play, by the number of their front."""
    return {str(f.front): f for f in state.fight.fighters if f.side == side}


def open_fronts(state: State, side: int) -> dict[str, Fighter]:
    """The enemy units that a side can attack: those that are not engaged."""
    own = fighters(state, side)
    return {front: f for front, f in fighters(state, 1 - side).items() if front not in own}


def describe(state: State, fighter: Fighter) -> str:
    """Its name and strength, and its health if it has one of its own."""
    health = f"/{fighter.health}" if state.box.units[fighter.unit].healths else ""
    return f"{unit_name(state, fighter.side, fighter.unit)} {fighter.strength}{health}"


def _speaker(side: Side) -> str:
    return "The barbarians" if side.barbarian else "{who}"


def losers(side: Side) -> tuple[Seat, ...]:
    """Whom it hurts when this side's units suffer."""
    return () if side.barbarian else (side.seat,)


def wound(state: State, fighter: Fighter, wounds: int) -> None:
    """Negative wounds heal."""
    battle, hurt = state.fight, fighter._replace(wounds=fighter.wounds + wounds)
    others = minus(battle.fighters, fighter)
    if hurt.wounds < hurt.health:
        state.battle = battle._replace(fighters=tuple(sorted((*others, hurt))))
        return
    state.battle, side = battle._replace(fighters=others), battle.sides[fighter.side]
    change_side(state, fighter.side, killed=plus(side.killed, fighter.unit))
    says = _speaker(side) + ": {label} dies on front {unit.front}."
    label = describe(state, fighter)
    state.tell(UnitKilled(side.seat, FRONTS, says, fighter, label, victims=losers(side)))
    if not side.barbarian:
        hooks.happen(state, side.seat, hooks.UNIT_KILLED)


def blows(state: State, one: Fighter, other: Fighter) -> tuple[int, int]:
    """The wounds that each takes when they meet."""

    def struck_down(victim: Fighter, by: Fighter) -> bool:
        trumped = (
            victim.trumpable
            and state.box.units[by.unit].trumps == state.box.units[victim.unit].type
        )
        return trumped and victim.wounds + by.strength >= victim.health

    return (
        0 if struck_down(other, one) else other.strength,
        0 if struck_down(one, other) else one.strength,
    )


@step("classic.next-battle-turn")
class NextBattleTurn(Auto[State]):
    side: int
    begun: tuple[int, ...] = ()  # the sides that have had a turn

    def run(self, state: State) -> None:
        for side in (self.side, 1 - self.side):
            own = state.fight.sides[side]
            # A side that drew no units acts last, when there is something to aim at.
            if own.hand or not (side in self.begun or state.fight.sides[1 - side].hand):
                after = NextBattleTurn(1 - side, tuple(sorted({*self.begun, side})))
                state.push(BattleTurn(own.seat, side, not own.hand), after)
                return


@step("classic.battle-turn")
class BattleTurn(Acting):
    side: int
    played: bool = False
    rule = TURNS

    def timing(self, state: State) -> str | None:
        return None if state.fight.sides[self.side].barbarian else "battle"

    def prompt(self, state: State) -> str:
        own = state.fight.sides[self.side]
        if self.played:
            return "use a battle ability, or end your battle turn"
        whose = "a barbarian unit" if own.barbarian else "a unit"
        return f"play {whose} ({len(own.hand)} in hand)"

    def guards_secret(self, state: State) -> bool:
        several = len(state.fight.sides[self.side].hand) > 1
        return (several and not self.played) or super().guards_secret(state)

    def surely_a_choice(self, state: State) -> bool:
        return not self.played and len(state.fight.sides[self.side].hand) > 1

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        if self.played:
            why = TURNS.refuse("You have no unit to play in this battle turn.")
            return [Offer(("deploy",), why), Offer(("attack",), why), STOP]
        hand, fronts = unique(state.fight.sides[self.side].hand), open_fronts(state, self.side)
        offers: list[Offer] = [Choice(("deploy",), hand)]
        options = {f: None if f in fronts else _ENGAGED for f in fighters(state, 1 - self.side)}
        offers += [Choice(("attack", unit), options) for unit in hand]
        if explain:
            no_unit = TURNS.refuse("Name a unit of your battle hand.")
            no_front = FRONTS.refuse("Name the number of a front with an enemy unit in it.")
            offers += [Offer(("deploy",), no_unit), Offer(("attack",), no_unit)]
            offers += [Offer(("attack", unit), no_front) for unit in hand]
            offers.append(Just(DONE.words, TURNS.refuse("You must play a unit.")))
        return offers

    def act(self, state: State, action: Action) -> None:
        side, unit = self.side, action.words[1]
        own, battle = state.fight.sides[side], state.fight
        enemy = fighters(state, 1 - side)[action.words[2]] if action.verb == "attack" else None
        front = enemy.front if enemy else battle.fronts + 1
        new = fighter_for(state, side, unit, front)
        state.battle = battle._replace(
            fighters=(*battle.fighters, new), fronts=max(front, battle.fronts)
        )
        change_side(state, side, hand=minus(own.hand, unit), edge=0)
        if not own.barbarian:
            piles.take_openly(state, self.seat, unit)
        state.push(BattleTurn(self.seat, side, played=True))
        label = describe(state, new)
        if enemy is None:
            says = _speaker(own) + ": {label} starts front {unit.front}."
            state.tell(UnitPlayed(self.seat, FRONTS, says, new, label))
            return
        taken, dealt = blows(state, new, enemy)
        says = _speaker(own) + ": {label} attacks the {enemy_label} on front {unit.front}, "
        says += "dealing {wounds} and taking {taken}."
        cited, victims = FRONTS, losers(battle.sides[1 - side]) if dealt else ()
        if not (taken and dealt):
            cited, says = TRUMPS, says + " The trump strikes first, and kills."
        clash = enemy, describe(state, enemy), dealt, taken
        state.tell(UnitPlayed(self.seat, cited, says, new, label, *clash, victims=victims))
        wound(state, enemy, dealt)
        wound(state, new, taken)

    def label(self, state: State, action: Action) -> str:
        if action.verb not in ("deploy", "attack"):
            return "End battle turn" if action == DONE else super().label(state, action)
        name = describe(state, fighter_for(state, self.side, action.words[1]))
        where = f"attacks front {action.words[2]}" if action.words[2:] else "starts a front"
        return f"{name} {where}"

    def conflict(self, state: State) -> str | None:
        return None if state.battle else "a battle is being fought"
