"""Battle turns: playing units into fronts, trumps and wounds."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.model.events import UnitKilled, UnitPlayed
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Fighter, Side, State, minus, plus, unique
from civwidgets.classic.model.units import ranked, unit_name
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Acting
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import STOP, Choice, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step
from civwidgets.core.text.names import join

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


def rank_of(state: State, fighter: Fighter) -> int:
    """Its side's rank in its type."""
    return ranked(state, state.fight.sides[fighter.side].seat, fighter).rank


def fighter_for(state: State, side: int, unit: str, front: int = 0) -> Fighter:
    """What this unit would be if the side played it now."""
    own = state.fight.sides[side]
    _, _, strength, health = ranked(state, own.seat, unit, fighting=True)
    trumpable = own.barbarian or not state.players[own.seat].powers[hooks.NEVER_TRUMPED]
    return Fighter(front, side, unit, strength, health, 0, trumpable)


def fighters(state: State, side: int) -> dict[str, Fighter]:
    """A side's units in play, by the number of their front."""
    return {str(f.front): f for f in state.fight.fighters if f.side == side}


def open_fronts(state: State, side: int) -> dict[str, Fighter]:
    """The enemy units that a side can attack: those that are not engaged."""
    own = fighters(state, side)
    return {front: f for front, f in fighters(state, 1 - side).items() if front not in own}


def describe(state: State, fighter: Fighter) -> str:
    """The `unit_name` of a unit in play."""
    return unit_name(state, state.fight.sides[fighter.side].seat, fighter)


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
    says = _speaker(side) + ": {name} dies on front {unit.front}."
    rank = rank_of(state, fighter)
    state.tell(UnitKilled(side.seat, FRONTS, says, fighter, rank, victims=losers(side)))
    if not side.barbarian:
        hooks.happen(state, side.seat, hooks.UNIT_KILLED)


def trump_of(state: State, one: Fighter, other: Fighter) -> Fighter | None:
    """The one that strikes first when they meet, if either does."""
    units = state.box.units
    for first, second in (one, other), (other, one):
        if second.trumpable and units[first.unit].trumps == units[second.unit].type:
            return first
    return None


def blows(state: State, one: Fighter, other: Fighter) -> tuple[int, int]:
    """The wounds that each takes when they meet."""
    trump = trump_of(state, one, other)
    if trump is one and other.wounds + one.strength >= other.health:
        return 0, one.strength
    if trump is other and one.wounds + other.strength >= one.health:
        return other.strength, 0
    return other.strength, one.strength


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
            names = (f"{unit_name(state, self.seat, it, fighting=True)} is `{it}`" for it in hand)
            no_unit = TURNS.refuse(f"Name a unit of your battle hand: {join(names)}.")
            no_front = FRONTS.refuse(
                "Only an enemy unit on a front can be attacked. Name its front."
            )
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
        rank = rank_of(state, new)
        if enemy is None:
            says = _speaker(own) + ": {name} starts front {unit.front}."
            state.tell(UnitPlayed(self.seat, FRONTS, says, new, rank))
            return
        taken, dealt = blows(state, new, enemy)
        says = _speaker(own) + ": {name} attacks the {enemy} on front {unit.front}, "
        says += "dealing {wounds} and taking {taken}."
        cited, victims = FRONTS, losers(battle.sides[1 - side]) if dealt else ()
        if not (taken and dealt):
            cited, says = TRUMPS, says + " The trump strikes first, and kills."
        clash = enemy, rank_of(state, enemy), dealt, taken, trump_of(state, new, enemy)
        state.tell(UnitPlayed(self.seat, cited, says, new, rank, *clash, victims=victims))
        wound(state, enemy, dealt)
        wound(state, new, taken)

    def label(self, state: State, action: Action) -> str:
        if action.verb not in ("deploy", "attack"):
            return "End battle turn" if action == DONE else super().label(state, action)
        name = unit_name(state, self.seat, action.words[1], fighting=True)
        where = f"attacks front {action.words[2]}" if action.words[2:] else "starts a front"
        return f"{name} {where}"

    def conflict(self, state: State) -> str | None:
        return None if state.battle else "a battle is being fought"
