"""One attack: the two combat values, the dice, and trade tokens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from civwidgets.core.content.problem import Problem
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Roll, Step, step
from civwidgets.core.engine.sums import Sum, Term
from civwidgets.dawn.events.contest import AttackDecided, Attacked, CombatRolled
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.diplomacy import give_back
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.trade import Spending, has_trade, last_moves, spend_for, spending

from .conquest import win_attack

ATTACK_VALUE = Rule(
    "combat.attack",
    "The attacker's combat value",
    "Roll a die and add your military card's slot and the bonuses on your cards.",
)
DEFENCE_VALUE = Rule(
    "combat.defence",
    "The defender's combat value",
    "Roll a die. A city-state adds {city_state_defence}, and a barbarian its terrain's difficulty. "
    "A control token adds its terrain's difficulty and a city twice that; either also adds its "
    "owner's card bonuses, and 1 for each of that owner's reinforced tokens on or next to the "
    "space.",
)
OUTCOME = Rule(
    "combat.outcome",
    "Who wins an attack",
    "After both dice the attacker may spend trade tokens from the military card, for +1 each, and "
    "then the defender may. Each has that one chance. The higher value wins and the defender wins "
    "a tie. A lost attack costs nothing more.",
)


# By the target, where no player defends.
_ATTACKS = {
    "barbarian": "{who} attacks Barbarian {neutral} on {space}.",
    "city-state": "{who} attacks {neutral:title} on {space}.",
}
_DEFENDS = {
    "barbarian": "Barbarian {neutral} defends with {sum!r}.",
    "city-state": "{neutral:title} defends with {sum!r}.",
}
_ATTACKS_PLAYER = "{who} attacks {defender:name}'s {target} on {space}."
_WINS = "{who} wins the attack, {attack} to {defence}."
_FAILS = "{who}'s attack fails, {attack} to {defence}."
_TIES = _FAILS + " A tie goes to the defender."


def fight_at(state: State, attacker: Seat, cell: Cell) -> Fight | None:
    """What an attack on this space would be against, if anything."""
    owner = state.owner(cell)
    if cell in state.barbarians.values():
        return Fight(attacker, cell, "barbarian", None)
    if owner is None:
        return Fight(attacker, cell, "city-state", None) if cell in state.map.city_states else None
    piece = spaces.piece_at(state, cell)
    return Fight(attacker, cell, piece, owner) if piece and owner != attacker else None


def attack_bonus(state: State, fight: Fight, use: Use) -> Sum:
    """What the attacker adds to the die, counting any diplomacy card that is still held."""
    return Sum(_attack_terms(state, fight, use))


def _attack_terms(state: State, fight: Fight, use: Use) -> list[Term]:
    card, seat = state.box.focus[use.card], fight.attacker
    special = card.barbarian_bonus if fight.target == "barbarian" else 0
    terms = [("slot", use.slot), (card.name, special or card.bonus)]
    for power, bonus in state.effects(state.players[seat])[hooks.ATTACK]:
        terms.append((power.name, bonus(state, seat, fight)))
    return terms


def defence_bonus(state: State, fight: Fight) -> Sum:
    """What the defender adds to the die, before any trade is spent."""
    return Sum(_defence_terms(state, fight))


def _defence_terms(state: State, fight: Fight) -> list[Term]:
    if fight.target == "city-state":
        return [("city-state", state.box.components.city_state_defence)]
    cell, seat = fight.cell, fight.defender
    ground, cause = spaces.difficulty(state, fight.attacker, cell, "military")
    terrain = state.map.prints[cell].terrain + (f" against {cause.name}" if cause else "")
    terms: list[Term] = [(terrain, ground)]
    if seat is not None:
        player = state.players[seat]
        strong = state.reinforced & player.tokens
        terms += [
            ("doubled for a city", 0 if fight.target == "token" else ground),
            ("reinforced", strong >> cell & 1),
            ("reinforced neighbours", (strong & state.map.around[cell]).bit_count()),
        ]
        for power, bonus in state.effects(player)[hooks.DEFENCE]:
            terms.append((power.name, bonus(state, seat, fight)))
    return terms


def _value(die: int, bonuses: Sequence[Term]) -> int:
    value = die
    for _, bonus in bonuses:
        value += bonus
    return value


@lru_cache(maxsize=2048)
def _attack_roll(seat: Seat, die: int, *bonuses: Term) -> CombatRolled:
    value = Sum([("die", die), *bonuses])
    return CombatRolled(
        seat, ATTACK_VALUE, "{who} attacks with {sum!r}.", die, True, int(value), value.terms
    )


@lru_cache(maxsize=4096)
def _defence_roll(
    seat: Seat | None, target: str, neutral: str, die: int, *bonuses: Term
) -> CombatRolled:
    value = Sum([("die", die), *bonuses])
    says = _DEFENDS.get(target, "{who} defends with {sum!r}.")
    return CombatRolled(seat, DEFENCE_VALUE, says, die, False, int(value), value.terms, neutral)


def _terms_of(state: State, attacking: bool, value: int) -> tuple[Term, ...]:
    """What makes up a side's value at the end of a fight."""
    for roll in state.rolled:
        if roll.attacking == attacking:
            return (
                (*roll.terms, ("trade", value - roll.value)) if value > roll.value else roll.terms
            )
    return (("combat value", value),)  # a position stored in mid-fight has only the totals


def _neutral(state: State, fight: Fight) -> str:
    """The barbarian's letter or the city-state, if no player defends."""
    if fight.target == "barbarian":
        return spaces.barbarian_at(state, fight.cell) or ""
    return state.map.city_states[fight.cell] if fight.defender is None else ""


def defence_at(state: State, cell: Cell, attacker: Seat) -> Sum | None:
    """A space's defence against `attacker` or, if it is their own, against the next seat."""
    fight = fight_at(state, attacker, cell)
    fight = fight or fight_at(state, (attacker + 1) % len(state.players), cell)
    return defence_bonus(state, fight) if fight else None


def defender_name(state: State, fight: Fight) -> str:
    """Such as "Egypt", "Seoul" or "Barbarian A"."""
    if fight.defender is not None:
        return state.name(fight.defender)
    if fight.target == "barbarian":
        return f"Barbarian {spaces.barbarian_at(state, fight.cell)}"
    return state.title(state.map.city_states[fight.cell])


def begin_attack(state: State, seat: Seat, use: Use, cell: Cell) -> None:
    """Declare a legal attack: diplomacy cards go back, and the attacker's die is next."""
    fight = fight_at(state, seat, cell)
    assert fight is not None
    neutral = _neutral(state, fight)
    if state.logged:
        says, name = _ATTACKS.get(fight.target, _ATTACKS_PLAYER), state.map.names[cell]
        state.tell(Attacked(seat, ATTACK_VALUE, says, name, fight.target, fight.defender, neutral))
    for card in state.players[seat].diplomacy:
        if card.card == neutral or (card.giver is not None and card.giver == fight.defender):
            give_back(state, seat, card, attacking=True)
    state.push(AttackRoll(seat, fight, use))


class _Fighting(Step[State]):
    fight: Fight

    def conflict(self, state: State) -> str | None:
        if fight_at(state, self.fight.attacker, self.fight.cell) != self.fight:
            name = state.map.names[self.fight.cell]
            return Problem(f"{name} is under attack", [name])
        return None


@step("dawn.attack-roll")
class AttackRoll(_Fighting, Roll[State]):
    fight: Fight
    use: Use
    rule = ATTACK_VALUE
    stream = "combat"

    def prompt(self, state: State) -> str:
        return "roll the attacker's die"

    def settle(self, state: State, outcome: str) -> None:
        seat, fight, die = self.seat, self.fight, int(outcome)
        bonuses = _attack_terms(state, fight, self.use)
        if state.logged:
            roll = _attack_roll(seat, die, *bonuses)
            state.tell(roll)
            state.rolled = (roll,)
        # With no player defending, the one to the attacker's right rolls.
        roller = (seat - 1) % len(state.players) if fight.defender is None else fight.defender
        state.push(DefenceRoll(roller, fight, self.use.place, _value(die, bonuses)))


@step("dawn.defence-roll")
class DefenceRoll(_Fighting, Roll[State]):
    fight: Fight
    place: int  # of the attacker's card
    attack: int
    rule = DEFENCE_VALUE
    stream = "combat"

    def prompt(self, state: State) -> str:
        return "roll the defender's die"

    def settle(self, state: State, outcome: str) -> None:
        fight, die = self.fight, int(outcome)
        bonuses = _defence_terms(state, fight)
        if state.logged:
            neutral = _neutral(state, fight)
            roll = _defence_roll(fight.defender, fight.target, neutral, die, *bonuses)
            state.tell(roll)
            state.rolled += (roll,)
        state.push(Boost(fight.attacker, fight, self.place, self.attack, _value(die, bonuses)))


@step("dawn.boost")
class Boost(_Fighting, Spending):
    """One side's chance to spend trade tokens from its card at `place`."""

    fight: Fight
    place: int
    attack: int
    defence: int
    rule = OUTCOME
    gain = "+1"

    def _attacking(self) -> bool:
        return self.seat == self.fight.attacker

    def prompt(self, state: State) -> str:
        scores = f"attack {self.attack}, defence {self.defence}"
        lacking = (
            self.defence - self.attack + 1 if self._attacking() else self.attack - self.defence
        )
        standing = f"you need {lacking} more" if lacking > 0 else "you are winning"
        return f"spend trade on {state.map.names[self.fight.cell]} or stand ({scores}: {standing})"

    def offers(self, state: State) -> Sequence[Offer]:
        return *spending(state, self.seat, self.place), STOP

    def actions(self, state: State) -> Sequence[Action]:
        return last_moves(state, self.seat, self.place)

    def surely_a_choice(self, state: State) -> bool:
        return has_trade(state, self.seat, self.place)

    def apply(self, state: State, action: Action) -> None:
        attack, defence = self.attack, self.defence
        if self._attacking():
            attack += 1
        else:
            defence += 1
        state.push(Boost(self.seat, self.fight, self.place, attack, defence))
        spend_for(state, self.seat, self.place, action, self.gain)

    def finish(self, state: State, forced: bool) -> None:
        fight = self.fight
        if fight.defender is not None:
            # A defender with two military cards is asked about each in turn.
            attacking = self._attacking()
            for place in places_of(state, state.players[fight.defender], "military"):
                if attacking or place > self.place:
                    state.push(Boost(fight.defender, fight, place, self.attack, self.defence))
                    return
        if state.logged:
            self._tell_outcome(state)
        state.rolled = ()
        if self.attack > self.defence:
            win_attack(state, fight)

    def _tell_outcome(self, state: State) -> None:
        fight, attack, defence = self.fight, self.attack, self.defence
        won = attack > defence
        says = _WINS if won else _TIES if attack == defence else _FAILS
        sides = state.map.names[fight.cell], fight.attacker, fight.defender
        terms = _terms_of(state, True, attack), _terms_of(state, False, defence)
        state.tell(
            AttackDecided(fight.attacker, OUTCOME, says, *sides, attack, defence, won, *terms)
        )

    def label(self, state: State, action: Action) -> str:
        return "Stand" if action == DONE else super().label(state, action)
