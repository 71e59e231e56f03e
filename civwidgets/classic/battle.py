"""A battle from the first draw to the loot, and the exploring of huts and villages."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.actions import Action
from ..core.grid import Cell
from ..core.names import count
from ..core.offers import Choice, Offer, or_stop
from ..core.state import Seat
from ..core.steps import Auto, Chance, Decision, step
from ..core.sums import Sum
from . import hooks, piles
from .abilities import report
from .book import rule
from .catalog import BUILDINGS, UNITS
from .components import ARMY, BASIC_UNITS, GREAT_PERSON, HUT, VILLAGE, WALLS
from .fronts import NextBattleTurn, change_side, describe, fighters, side_name
from .great_people import gain_great_person
from .loot import Loot
from .pieces import armies_on, clear_figures, raze, remove_figure
from .state import ATTACKER, DEFENDER, Battle, Side, State, minus, plus
from .victory import win
from .yields import combat_bonus

_CITY_BONUS = {"city": 6, "capital": 12}

ATTACKING = rule(
    "battle.start",
    "Attacking",
    "An army that enters a square with enemy armies, an enemy city or a village stops and fights. "
    "Scouts caught alone die without a battle, and give loot.",
)
HANDS = rule(
    "battle.hands",
    "Battle hands",
    "Each side draws 3 of its units at random, 2 more for each army after the first in the square, "
    "and 3 more to defend a city.",
)
BONUS = rule(
    "battle.bonus",
    "Combat bonuses",
    "You have the combat icons of your unblockaded outskirts in every battle. The square fought "
    "over holds enemy figures, so it counts as blockaded. Defending a city adds 6, a capital 12, "
    "and its walls 4 more.",
)
OUTCOME = rule(
    "battle.outcome",
    "Winning a battle",
    "Wounds heal, and each side adds its surviving units' strengths to its combat bonus. The "
    "defender wins a tie. The loser's figures in the square die. The winner loses an army there "
    "for every 2 units lost, but never the last. Survivors return to the standing forces.",
)
RAZING = rule(
    "battle.raze",
    "A conquered city",
    "The city is destroyed. Its buildings return to the market, and its wonder and great people "
    "leave the game. The winner's armies stay.",
)
HUTS = rule(
    "move.huts",
    "Huts",
    "An army that enters a hut's square stops and takes the marker, face down. It is spent like "
    "the resource on its face.",
)
VILLAGES = rule(
    "move.villages",
    "Villages",
    "The player to your left defends a village with one rank 1 unit from each basic deck, choosing "
    "another deck for one that is empty. If you win, take the marker: a resource, kept face down, "
    "or a great person. If you lose, your armies die and there is no loot.",
)


def battle_hand_size(state: State, side: int) -> Sum:
    battle = state.fight
    seat = battle.sides[side].seat
    armies = armies_on(state.players[seat], battle.square)
    city = side == DEFENDER and battle.target in _CITY_BONUS
    terms = [("base", 3), ("more armies", 2 * max(0, armies - 1)), ("defending a city", 3 * city)]
    return Sum(terms + hooks.terms(state, seat, hooks.BATTLE_HAND))


def city_defence(state: State, seat: Seat, city: Cell) -> Sum:
    player = state.players[seat]
    kind = "capital" if player.capital >> city & 1 else "city"
    walls = BUILDINGS[WALLS].icons.combat * (player.walls >> city & 1)
    return Sum([*combat_bonus(state, seat).terms, (kind, _CITY_BONUS[kind]), ("walls", walls)])


def battle_total(state: State, side: int) -> Sum:
    units = [(describe(state, f), f.strength) for f in fighters(state, side).values()]
    return Sum([*units, *state.fight.sides[side].bonus])


def arrive(state: State, seat: Seat, cell: Cell) -> bool:
    """Deal with what the seat's figures find in a square. Whether that ends their move."""
    name, rival, owner = state.map.names[cell], state.occupant(cell, seat), state.owner(cell)
    if state.huts >> cell & 1:
        state.huts &= ~(1 << cell)
        report(state, seat, f"explores the hut on {name}", HUTS, cell)
        hooks.happen(state, seat, hooks.HUT_EXPLORED)
        _take_marker(state, seat, HUT)
    elif state.villages >> cell & 1:
        _begin(state, seat, state.rivals(seat)[0], cell, VILLAGE)
    elif owner is not None and owner != seat and state.cities >> cell & 1:
        for _, react in state.players[seat].powers[hooks.BEFORE_SIEGE]:
            react(state, seat, cell)
        _begin(
            state,
            seat,
            owner,
            cell,
            "capital" if state.players[owner].capital >> cell & 1 else "city",
        )
    elif rival is None:
        return False
    elif state.players[rival].armies >> cell & 1:
        _begin(state, seat, rival, cell, "figures")
    else:
        clear_figures(state, rival, 1 << cell)
        report(state, seat, f"kills {state.name(rival)}'s scouts on {name}", ATTACKING, cell)
        state.push(Loot(seat, rival, 1))
    return True


def _begin(state: State, attacker: Seat, defender: Seat, cell: Cell, target: str) -> None:
    def sees(seat: Seat) -> bool:
        return bool(state.players[seat].powers[hooks.SEES_BATTLE_HAND])

    wild = target == VILLAGE
    if target in _CITY_BONUS:
        bonus = city_defence(state, defender, cell)
    else:
        bonus = Sum([]) if wild else combat_bonus(state, defender)
    own = Side(attacker, False, combat_bonus(state, attacker).terms, sees(defender) and not wild)
    state.battle = Battle(cell, target, (own, Side(defender, wild, bonus.terms, sees(attacker))))
    whose = "the" if wild else f"{state.name(defender)}'s"
    report(state, attacker, f"attacks {whose} {target} on {state.map.names[cell]}", ATTACKING, cell)
    for side in state.fight.sides:
        if side.bonus:
            report(state, side.seat, f"has a combat bonus of {Sum(side.bonus)!r}", BONUS)
    barbarians = [Muster(defender, type) for type in BASIC_UNITS]
    first = ATTACKER if state.players[defender].walls >> cell & 1 else DEFENDER
    defence = barbarians if wild else [DealHand(DEFENDER)]
    state.push(DealHand(ATTACKER), *defence, NextBattleTurn(first), EndBattle())


@step("classic.deal-hand")
class DealHand(Auto[State]):
    side: int

    def run(self, state: State) -> None:
        seat = state.fight.sides[self.side].seat
        units, size = state.players[seat].units, int(battle_hand_size(state, self.side))
        report(state, seat, f"draws {count(min(size, len(units)), 'unit')} for the battle", HANDS)
        if size >= len(units):
            change_side(state, self.side, hand=units)
        else:
            state.push(*[DrawForBattle(seat, self.side)] * size)


@step("classic.draw-for-battle")
class DrawForBattle(Chance[State]):
    side: int
    rule = HANDS
    stream = "battle"
    sealed = True

    def prompt(self, state: State) -> str:
        return "draw a unit from your standing forces"

    def outcomes(self, state: State) -> Sequence[str]:
        return minus(state.players[self.seat].units, *state.fight.sides[self.side].hand)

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
class DrawBarbarian(piles.FromPile):
    rule = VILLAGES
    stream = "barbarian"
    sealed = True

    def settle(self, state: State, outcome: str) -> None:
        change_side(state, DEFENDER, hand=plus(state.fight.sides[DEFENDER].hand, outcome))


@step("classic.end-battle")
class EndBattle(Auto[State]):
    def run(self, state: State) -> None:
        battle, totals = state.fight, [battle_total(state, side) for side in (ATTACKER, DEFENDER)]
        won = int(totals[DEFENDER] >= totals[ATTACKER])
        winner, loser, cell = battle.sides[won], battle.sides[1 - won], battle.square
        text = (
            f"{side_name(state, won)} {'win' if winner.barbarian else 'wins'} the battle, "
            f"{totals[won]!r} to {totals[1 - won]!r}."
        )
        state.log(winner.seat, text, OUTCOME, (state.map.names[cell],))
        state.battle = None
        for number, side in enumerate(battle.sides):
            survivors = [fighter.unit for fighter in battle.fighters if fighter.side == number]
            state.discards = plus(state.discards, *side.killed, *survivors * side.barbarian)
            for unit in () if side.barbarian else survivors:
                piles.give(state.players[side.seat], unit)
        if not loser.barbarian:
            clear_figures(state, loser.seat, 1 << cell)
        if not winner.barbarian:
            armies = armies_on(state.players[winner.seat], cell)
            for _ in range(min(len(winner.killed) // 2, armies - 1)):
                remove_figure(state, winner.seat, ARMY, cell)
                report(state, winner.seat, "loses an army for 2 units killed", OUTCOME, cell)
            _spoils(state, winner.seat, loser.seat, cell, "figures" if won else battle.target)
        for side in battle.sides:
            powers = state.players[side.seat].powers
            for _, react in () if side.barbarian else powers[hooks.AFTER_BATTLE]:
                react(state, side.seat, side.killed)

    def conflict(self, state: State) -> str | None:
        battle = state.battle
        if battle is None:
            return "a battle is being fought"
        for side in battle.sides:
            units = state.players[side.seat].units
            drawn = () if side.barbarian else side.hand
            if any(u not in UNITS or drawn.count(u) > units.count(u) for u in drawn):
                return "a battle hand has been drawn from those units"
        cities = state.players[battle.sides[DEFENDER].seat].cities
        if (battle.target in _CITY_BONUS) != bool(cities >> battle.square & 1):
            return "a battle is being fought for that square"
        return None


def _spoils(state: State, seat: Seat, loser: Seat, cell: Cell, target: str) -> None:
    hooks.happen(state, seat, hooks.BATTLE_WON)
    if target == "capital":
        win(state, seat, "military")
    elif target == "figures":
        state.push(Loot(seat, loser, 1))
    elif target == VILLAGE:
        state.villages &= ~(1 << cell)
        hooks.happen(state, seat, hooks.VILLAGE_CONQUERED)
        _take_marker(state, seat, VILLAGE)
    else:
        raze(state, loser, cell)
        report(state, seat, f"destroys the city on {state.map.names[cell]}", RAZING, cell)
        hooks.happen(state, seat, hooks.CITY_CONQUERED)
        state.push(Loot(seat, loser, 2, from_city=True))


def _take_marker(state: State, seat: Seat, back: str) -> None:
    if piles.left(state, back):
        state.push(DrawMarker(seat, back))


@step("classic.draw-marker")
class DrawMarker(piles.FromPile):
    rule = HUTS
    stream = "marker"
    sealed = True

    def outcomes(self, state: State) -> Sequence[str]:
        return [face.partition("-")[2] for face in super().outcomes(state)]

    def settle(self, state: State, outcome: str) -> None:
        seat, face = self.seat, f"{self.back}-{outcome}"
        if outcome == GREAT_PERSON:
            state.discards = plus(state.discards, face)
            report(state, seat, "finds a great person in the village", VILLAGES)
            gain_great_person(state, seat)
        else:
            piles.give(state.players[seat], face)
            cited = HUTS if self.back == HUT else VILLAGES
            piles.log_secret(state, seat, f"{state.name(seat)} keeps {{}}.", face, cited)
