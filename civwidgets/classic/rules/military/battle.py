"""A battle from the first draw to the loot."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from civwidgets.classic.model.components import ARMY, BASIC_UNITS, SCOUT, VILLAGE, WALLS
from civwidgets.classic.model.events import Attacked, BattleEnded, Destroyed, Taken, remark
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import FromHand, FromPile
from civwidgets.classic.model.hidden.unseen import Choose, remembered_face_down
from civwidgets.classic.model.state import ATTACKER, DEFENDER, Battle, Side, State, minus, plus
from civwidgets.classic.model.units import ranked
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import windows
from civwidgets.classic.rules.city.yields import combat_bonus
from civwidgets.classic.rules.map.exploring import (
    VILLAGES,
    claim_landmark,
    explore_hut,
    take_village,
)
from civwidgets.classic.rules.map.pieces import (
    armies_on,
    city_of,
    clear_figures,
    figures_on,
    raze,
    remove_figure,
)
from civwidgets.classic.rules.turn.victory import win
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import Choice, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Decision, Step, step
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.names import count

from .fronts import NextBattleTurn, change_side, describe, fighters, rank_of, side_of
from .loot import gain_loot

_CITIES = ("city", "capital")  # as a battle's target

ATTACKING = Rule(
    "battle.start",
    "Attacking",
    "An army that enters a square with enemy armies, an enemy city or a village stops and fights. "
    "Scouts caught alone die without a battle, and give loot.",
)
HANDS = Rule(
    "battle.hands",
    "Battle hands",
    "Each side draws 3 of its units at random, 2 more for each army after the first in the square, "
    "and 3 more to defend a city.",
)
BONUS = Rule(
    "battle.bonus",
    "Combat bonuses",
    "You have the combat icons of your unblockaded outskirts in every battle. The square fought "
    "over holds enemy figures, so it counts as blockaded. Defending a city adds 6, a capital 12, "
    "and its walls 4 more.",
)
OUTCOME = Rule(
    "battle.outcome",
    "Winning a battle",
    "Each side adds its surviving units' strengths to its combat bonus, and wounds do not count. "
    "(A unit with a health of its own counts that, less its wounds.) The defender wins a tie. The "
    "loser's figures in the square die. The winner loses an army there for every 2 units lost, but "
    "never the last. Survivors return to the standing forces, healed.",
)
RAZING = Rule(
    "battle.raze",
    "A conquered city",
    "The city is destroyed. Its buildings return to the market, and its wonder and great people "
    "leave the game. The winner's armies stay.",
)


def battle_hand_size(state: State, side: int) -> Sum:
    """How many units a side may draw, even if it has fewer."""
    battle, numbers = state.fight, state.box.numbers
    seat = battle.sides[side].seat
    armies = armies_on(state.players[seat], battle.square)
    city = side == DEFENDER and battle.target in _CITIES
    terms = [
        ("base", numbers.battle_hand),
        ("more armies", numbers.units_per_army * max(0, armies - 1)),
        ("defending a city", numbers.units_for_a_city if city else 0),
    ]
    return Sum(terms + hooks.terms(state, seat, hooks.BATTLE_HAND))


def city_defence(state: State, seat: Seat, city: Cell) -> Sum:
    """The seat's whole combat bonus in a battle for this city."""
    player, numbers = state.players[seat], state.box.numbers
    own = (
        ("capital", numbers.capital_bonus)
        if player.capital >> city & 1
        else ("city", numbers.city_bonus)
    )
    walls = state.box.buildings[WALLS].icons.combat if player.walls >> city & 1 else 0
    terms = [*combat_bonus(state, seat).terms, own, ("walls", walls)]
    return Sum(terms + hooks.city_terms(state, seat, city, hooks.CITY_DEFENCE))


def defence(state: State, seat: Seat, cell: Cell) -> Sum:
    """The combat bonus of a seat that is attacked in its city or with its figures."""
    if state.players[seat].centres >> cell & 1:
        return city_defence(state, seat, city_of(state, cell))
    card = state.box.landmarks.get(state.sites.get(cell, ""))
    return Sum([*combat_bonus(state, seat).terms, *([(card.name, card.defence)] if card else [])])


def wounds_count(state: State) -> bool:
    """Whether, in this game, wounds come off a battle's total."""
    return bool(state.box.shared[hooks.WOUNDS_COUNT])


def outcome_rule(state: State) -> Rule:
    """The rule by which this game's battles are scored."""
    return next((cited for _, cited in state.box.shared[hooks.WOUNDS_COUNT]), OUTCOME)


def battle_total(state: State, side: int) -> Sum:
    """What a side would score if the battle ended now."""
    units = fighters(state, side).values()
    wounds = sum([unit.wounds for unit in units]) if wounds_count(state) else 0
    terms = [(describe(state, unit), unit.health) for unit in units]
    return Sum([*terms, ("wounds", -wounds), *state.fight.sides[side].bonus])


def arrive(state: State, seat: Seat, cell: Cell) -> bool:
    """Deal with what the seat's figures find in a square. Whether that ends their move."""
    found = state.huts | state.villages | state.cities | state.landmarks | state.enemies(seat)
    if not found >> cell & 1:
        return False
    name, rival, owner = state.map.names[cell], state.occupant(cell, seat), state.owner(cell)
    powers = state.players[seat].powers
    if state.huts >> cell & 1:
        leave = () if state.players[seat].armies >> cell & 1 else powers[hooks.SCOUTS_EXPLORE]
        explore_hut(state, seat, cell, leave[0][0].id if leave else "")
    elif state.villages >> cell & 1 and powers[hooks.VILLAGES_YIELD]:
        says = "{who} takes the village on {space} with no battle."
        card = powers[hooks.VILLAGES_YIELD][0][0].id
        state.tell(Taken(seat, VILLAGES, says, VILLAGE, name, None, allowed_by=card))
        take_village(state, seat, cell)
    elif state.villages >> cell & 1:
        begin_battle(state, seat, state.rivals(seat)[0], cell)
    elif owner is not None and owner != seat and state.cities >> cell & 1:
        for _, react in powers[hooks.BEFORE_SIEGE]:
            react(state, seat, city_of(state, cell))
        begin_battle(state, seat, owner, cell)
    elif rival is None:
        return state.landmarks != 0 and claim_landmark(state, seat, cell)
    elif state.players[rival].armies >> cell & 1:
        begin_battle(state, seat, rival, cell)
    else:
        others = ((name, SCOUT),) * (len(figures_on(state.players[rival], cell)) - 1)
        clear_figures(state, rival, 1 << cell)
        says = "{who} kills {owner:name}'s scouts on {space}."
        state.tell(Destroyed(seat, ATTACKING, says, SCOUT, name, rival, with_it=others))
        claim_landmark(state, seat, cell)
        gain_loot(state, seat, rival, attacking=True)
    return True


def begin_battle(state: State, attacker: Seat, defender: Seat, cell: Cell, horde: int = 0) -> None:
    """With `horde`, the attacker only runs barbarians of that rank."""

    def side(seat: Seat, barbarian: bool, bonus: Sum, foe: Seat, barbarian_foe: bool) -> Side:
        seen = bool(state.players[foe].powers[hooks.SEES_BATTLE_HAND]) and not barbarian_foe
        return Side(seat, barbarian, () if barbarian else bonus.terms, seen, rank=horde or 1)

    player, wild = state.players[defender], bool(state.villages >> cell & 1)
    city = city_of(state, cell) if player.centres >> cell & 1 else None
    target = VILLAGE if wild else "figures"
    if city is not None:
        target = "capital" if player.capital >> city & 1 else "city"
    sides = (
        side(attacker, bool(horde), combat_bonus(state, attacker), defender, wild),
        side(defender, wild, defence(state, defender, cell), attacker, bool(horde)),
    )
    state.battle = Battle(cell, target, sides)
    says = "{who} sends barbarians against " if horde else "{who} attacks "
    says += "the {target} on {at[0]}." if wild else "{defender:name}'s {target} on {at[0]}."
    foe, at = None if wild else defender, (state.map.names[cell],)
    victims = () if wild else (defender,)
    state.tell(
        Attacked(attacker, ATTACKING, says, target, foe, bool(horde), at=at, victims=victims)
    )
    draws: list[Step[State]] = []
    for number, own in enumerate(sides):
        if own.bonus:
            remark(state, own.seat, f"has a combat bonus of {Sum(own.bonus)!r}", BONUS)
        barbarians = [Muster(own.seat, type) for type in BASIC_UNITS]
        draws += barbarians if own.barbarian else [DealHand(number)]
    people = [own.seat for own in sides if not own.barbarian]
    walled = city is not None and player.walls >> city & 1
    state.push(
        *windows(state, people, "muster"),
        *draws,
        *windows(state, people, "opening"),
        OpenBattle(ATTACKER if walled else DEFENDER),
        *windows(state, people, "aftermath"),
        EndBattle(),
    )


@step("classic.open-battle")
class OpenBattle(Auto[State]):
    first: int

    def run(self, state: State) -> None:
        state.push(NextBattleTurn(self.first))
        for side in state.fight.sides:
            if not side.barbarian:
                hooks.happen(state, side.seat, hooks.BATTLE_BEGUN)


@step("classic.deal-hand")
class DealHand(Auto[State]):
    side: int

    def run(self, state: State) -> None:
        seat = state.fight.sides[self.side].seat
        units, size = state.players[seat].units, int(battle_hand_size(state, self.side))
        remark(state, seat, f"draws {count(min(size, len(units)), 'unit')} for the battle", HANDS)
        if size >= len(units):
            change_side(state, self.side, hand=units)
        else:
            state.push(*[DrawForBattle(seat, self.side)] * size)


@step("classic.draw-for-battle")
class DrawForBattle(FromHand):
    side: int
    rule = HANDS
    stream = "battle"
    sealed = True

    def prompt(self, state: State) -> str:
        return "draw a unit from your standing forces"

    def held(self, state: State) -> Sequence[str]:
        return minus(state.players[self.seat].units, *state.fight.sides[self.side].hand)

    outcomes = held  # a unit's word is its face, and the odds draw these by the thousand

    def among(self, state: State) -> Sequence[str]:
        # Nobody else sees even the types of those drawn so far, unless the hand is face up.
        face_up = state.fight.sides[self.side].face_up
        return self.held(state) if face_up else state.players[self.seat].units

    def exchange(self, state: State, face: str, seat: Seat, choose: Choose) -> None:
        backs, left = state.box.backs, self.held(state)
        sure = remembered_face_down(state, seat, self.seat)
        hand = state.fight.sides[self.side].hand
        # If all that would do have been drawn already, one of them goes back for another.
        if sure[face]:
            back_again = face
        elif all(backs[unit] != backs[face] for unit in Counter(left) - sure):
            spare = Counter(state.players[self.seat].units) - sure
            back_again = next(u for u in hand if backs[u] == backs[face] and spare[u])
        else:
            back_again = ""
        if back_again:
            others = [u for u in left if backs[u] != backs[face] or sure[face]] or left
            change_side(
                state, self.side, hand=plus(minus(hand, back_again), others[choose(len(others))])
            )
        if face not in self.held(state):
            super().exchange(state, face, seat, choose)

    def settle(self, state: State, outcome: str) -> None:
        change_side(state, self.side, hand=plus(state.fight.sides[self.side].hand, outcome))

    def conflict(self, state: State) -> str | None:
        drawn = len(state.fight.sides[self.side].hand) + state.steps.count(self)
        return (
            "a battle hand is being drawn" if drawn > len(state.players[self.seat].units) else None
        )


@step("classic.muster")
class Muster(Decision[State]):
    """Which deck a barbarian comes from. There is a choice only if its own is empty."""

    type: str
    rule = VILLAGES

    def prompt(self, state: State) -> str:
        return f"choose a barbarian in place of the {self.type}"

    def offers(self, state: State) -> Sequence[Offer]:
        decks = [self.type] if piles.left(state, self.type) else BASIC_UNITS
        empty = VILLAGES.refuse("That deck is empty.")
        return or_stop(
            [Choice(("take",), {t: None if piles.left(state, t) else empty for t in decks})]
        )

    def apply(self, state: State, action: Action) -> None:
        piles.restock(state, action.words[1])
        state.push(DrawBarbarian(self.seat, action.words[1]))


@step("classic.draw-barbarian")
class DrawBarbarian(FromPile):
    rule = VILLAGES
    stream = "barbarian"
    sealed = fighting = True

    def settle(self, state: State, outcome: str) -> None:
        side = side_of(state, self.seat)
        change_side(state, side, hand=plus(state.fight.sides[side].hand, outcome))


@step("classic.end-battle")
class EndBattle(Auto[State]):
    def run(self, state: State) -> None:
        battle, ending = state.fight, _ending(state)
        won = ATTACKER if ending.attacker_won else DEFENDER
        winner, loser, cell = battle.sides[won], battle.sides[1 - won], battle.square
        state.tell(ending)
        state.battle = None
        for number, side in enumerate(battle.sides):
            survivors = [fighter.unit for fighter in battle.fighters if fighter.side == number]
            state.discards = plus(state.discards, *side.killed)
            for unit in survivors:
                if side.barbarian:
                    state.discards = plus(state.discards, unit)
                else:
                    piles.give_openly(state, side.seat, unit)
        if not loser.barbarian:
            clear_figures(state, loser.seat, 1 << cell)
        if not winner.barbarian:
            armies = armies_on(state.players[winner.seat], cell)
            each = state.box.numbers.units_per_lost_army
            for _ in range(min((len(winner.killed) + winner.saved) // each, armies - 1)):
                remove_figure(state, winner.seat, ARMY, cell)
                says = "{who} loses an army for " + count(each, "unit") + " killed."
                state.tell(Destroyed(winner.seat, OUTCOME, says, ARMY, ending.space, winner.seat))
            hooks.happen(state, winner.seat, hooks.BATTLE_WON)
        if won == ATTACKER:
            _conquer(state, battle)
        elif not (winner.barbarian or loser.barbarian):
            gain_loot(state, winner.seat, loser.seat, attacking=False)
        for number, side in enumerate(battle.sides):
            powers = state.players[side.seat].powers
            for _, react in () if side.barbarian else powers[hooks.AFTER_BATTLE]:
                react(state, battle, number, number == won)

    def conflict(self, state: State) -> str | None:
        battle = state.battle
        if battle is None:
            return "a battle is being fought"
        for side in battle.sides:
            units = state.players[side.seat].units
            drawn = () if side.barbarian else side.hand
            if any(u not in state.box.units or drawn.count(u) > units.count(u) for u in drawn):
                return "a battle hand has been drawn from those units (set that hand instead)"
        attacker = battle.sides[ATTACKER]
        if not (attacker.barbarian or armies_on(state.players[attacker.seat], battle.square)):
            return "an army is attacking that square"
        cities = state.players[battle.sides[DEFENDER].seat].centres
        if (battle.target in _CITIES) != bool(cities >> battle.square & 1):
            return "a battle is being fought for that square"
        return None


def _ending(state: State) -> BattleEnded:
    """How the battle comes out, as things stand."""
    battle = state.fight
    attack, defence = battle_total(state, ATTACKER), battle_total(state, DEFENDER)
    winner, loser = battle.sides if attack > defence else battle.sides[::-1]
    attacker, defender = (None if side.barbarian else side.seat for side in battle.sides)
    fallen = [] if loser.barbarian else figures_on(state.players[loser.seat], battle.square)
    who = "The barbarians win" if winner.barbarian else "{who} wins"
    return BattleEnded(
        winner.seat,
        outcome_rule(state),
        who + " the battle, {score}.",
        state.map.names[battle.square],
        attacker,
        defender,
        attack,
        defence,
        attacker_won=attack > defence,
        seats=tuple(side.seat for side in battle.sides),
        fallen=tuple(figure.kind for figure in fallen),
        survivors=tuple([(it, rank_of(state, it)) for it in battle.fighters]),
        killed=tuple(
            tuple([ranked(state, side.seat, unit, fighting=True) for unit in side.killed])
            for side in battle.sides
        ),
    )


def _conquer(state: State, battle: Battle) -> None:
    """What a winning attacker gets. Barbarians only destroy, and leave a capital standing."""
    (winner, loser), cell = battle.sides, battle.square
    if battle.target == "city":
        says, lost = "The city on {space} is destroyed.", raze(state, loser.seat, cell)
        name = state.map.names[cell]
        state.tell(Destroyed(winner.seat, RAZING, says, "city", name, loser.seat, with_it=lost))
    if winner.barbarian:
        return
    if battle.target == "capital":
        win(state, winner.seat, "military")
    elif battle.target == VILLAGE:
        take_village(state, winner.seat, cell)
    elif battle.target == "city":
        hooks.happen(state, winner.seat, hooks.CITY_CONQUERED)
        gain_loot(state, winner.seat, loser.seat, attacking=True, from_city=True)
    else:
        claim_landmark(state, winner.seat, cell)
        gain_loot(state, winner.seat, loser.seat, attacking=True)
