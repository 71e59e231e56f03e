"""Deals what one seat cannot see of a battle, and puts each deal in the solver's numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from civwidgets.classic.model.components import EACH, MARKERS, UNIT_TYPES, UNSEEN
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import ATTACKER, DEFENDER, Fighter, State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities import paying
from civwidgets.classic.rules.abilities.plays import is_open, usable
from civwidgets.classic.rules.abilities.using import Interlude
from civwidgets.classic.rules.military.battle import battle_total, wounds_count
from civwidgets.classic.rules.military.fronts import (
    BattleTurn,
    NextBattleTurn,
    change_side,
    fighter_for,
    fighters,
    open_fronts,
)
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import Seat

from .abilities import Kit, Reading, kit_with, read
from .card_play import Force, Position
from .opening import CardsThatHelp, march
from .tactics import WORTH, Unit

_BITS: dict[str | None, int] = {None: 0} | {type: 1 << n for n, type in enumerate(UNIT_TYPES)}
_CARD_FIELDS = ("hand", "markers", "face_down")
_TIMINGS = ("muster", "opening", "battle", "event", "ability")  # of the cards that bear on a battle

Cards = tuple[tuple[Seat, str], ...]  # face-down cards and markers, each with its holder


class _Field:
    """All of a battle but the hands, at a turn."""

    def __init__(self, state: State, kits: Sequence[Kit]) -> None:
        self._state, self._scarred, turn = state.copy(), wounds_count(state), state.steps[-1]
        self._side, self._edge, self._played = DEFENDER, 0, False
        due: set[int] = set()  # the sides that have a turn to come even with no unit in hand
        if isinstance(turn, BattleTurn):
            self._side, self._played = turn.side, turn.played
            self._edge = state.fight.sides[turn.side].edge
            following = next(it for it in reversed(state.steps) if isinstance(it, NextBattleTurn))
            due = {turn.side, *({ATTACKER, DEFENDER} - set(following.begun))}
            change_side(self._state, turn.side, edge=0)
        self._kits = [
            kit if side.hand or number in due else kit_with((), kit.revenge)
            for number, (side, kit) in enumerate(zip(state.fight.sides, kits, strict=True))
        ]
        self._units: tuple[dict[str, int], dict[str, int]] = {}, {}
        self._totals, self._in_play = [], []
        for side in ATTACKER, DEFENDER:
            exposed = open_fronts(state, 1 - side)
            engaged = [it for front, it in fighters(state, side).items() if front not in exposed]
            fronts = tuple(sorted(map(self._packed, exposed.values())))
            self._in_play.append((fronts, tuple(map(self._packed, sorted(engaged)))))
            self._totals.append(int(battle_total(state, side)))

    def _packed(self, fighter: Fighter) -> int:
        card, life = self._state.box.units[fighter.unit], fighter.health - fighter.wounds
        return Unit(
            worth=life if self._scarred else fighter.health,
            life=life,
            strength=fighter.strength,
            type=_BITS[card.type] if fighter.trumpable else 0,
            trumps=_BITS[card.trumps],
            scarred=self._scarred,
            healthy=fighter.health if self._kits[fighter.side].heals else 0,
        ).packed()

    def with_hands(self, hands: Sequence[Sequence[str]]) -> Position:
        """The deal in which the attacker and the defender hold these units."""
        forces, totals, side = [], [], self._side
        for number, (cards, units) in enumerate(zip(hands, self._units, strict=True)):
            for card in cards:
                if card not in units:
                    units[card] = self._packed(fighter_for(self._state, number, card))
            hand = tuple(sorted([units[card] for card in cards]))
            forces.append(Force(hand, *self._in_play[number], self._kits[number]))
            totals.append(self._totals[number] + sum([unit >> WORTH for unit in hand]))
        attacking = side == ATTACKER
        needed = totals[1 - side] - totals[side] + int(attacking)  # the defender wins a tie
        return Position(forces[side], forces[1 - side], needed, attacking, self._edge, self._played)


class Dealer:
    """For a battle as `seat` knows it, in which `move` is played first.

    Most deals differ only in the hands, so they share one run of the engine. One in which a card
    may be played before the next turn has a run of its own.
    """

    def __init__(
        self, rules: Ruleset[State], known: State, seat: Seat, move: Action | None
    ) -> None:
        self._rules, self._known, self._move = rules, known, move
        self._choose = CardsThatHelp()
        self._moments: set[tuple[Seat, str, str]] = (
            set()
        )  # who might play what before the turn, when
        state, dice = self._dealt(known.copy(), Random(0)), Dice(0)
        march(state, dice, self._note)
        sides = known.fight.sides
        undrawn = not (known.fight.fighters or any(side.hand or side.killed for side in sides))
        streams = {stream for stream, _ in dice.outcomes}
        self._shared = streams <= {"battle", "barbarian"} if undrawn else not streams
        for number, side in enumerate(state.fight.sides if undrawn else ()):
            unseen = (UNSEEN,) * len(side.hand)
            hand = piles.backs(state.box, side.hand) if side.barbarian else unseen
            change_side(state, number, hand=hand, face_up=False)
        self.plain = rules.hide(state, seat)  # the next turn, if nobody plays a card before it
        self._among = [
            self.plain.players[side.seat].units if UNSEEN in side.hand else side.hand
            for side in self.plain.fight.sides
        ]
        self._secrets = list(self._secrets_that_matter())
        backs = {word for words in self._among for word in words if known.box.is_back(word)}
        backs |= {back for _, back, _ in self._secrets}
        self._piles = {back: _pile(self.plain, back) for back in backs}
        self._fields: dict[Cards, _Field | None] = {}
        self._later_fields: dict[object, _Field] = {}
        self.left_out: set[tuple[int, str]] = set()  # by side, in any deal so far

    def _dealt(self, state: State, rng: Random) -> State:
        state = self._rules.deal(state, rng)
        state.logged = False
        if self._move:
            answer(state, self._move)
        return state

    def _note(self, state: State, step: Interlude) -> Action:
        for use in usable(state.players[step.seat], step.seat, step.when).possible:
            if is_open(state, use):
                self._moments.add((step.seat, use.play.card, step.when))
        return PASS

    def _secrets_that_matter(self) -> Iterator[tuple[Seat, str, frozenset[str]]]:
        """Each back that a side holds, with its faces that could be played or could pay."""
        box = self.plain.box
        for side in self.plain.fight.sides:
            player = self.plain.players[side.seat]
            abilities = [it for when in _TIMINGS for _, it in player.powers[hooks.ABILITIES[when]]]
            needs = {ability.cost[1] for _, ability in abilities if ability.cost}
            any_pays = needs and (EACH in needs or paying.swaps(player))
            for back in filter(box.is_back, paying.wallet(player)):
                faces = frozenset(
                    face
                    for face in box.piles[back]
                    if any_pays
                    or _is_played_in_battles(self.plain, face)
                    or any(paying.ways_to_cover(box, (face,), (1, need)) for need in needs)
                )
                if faces:
                    yield side.seat, back, faces

    @property
    def guessed(self) -> list[Seat]:
        """The seats with cards or markers that the deals guess at."""
        return list(unique(seat for seat, _, _ in self._secrets))

    def holding(self, cards: Cards = (), state: State | None = None) -> State:
        """`plain`, or else that state, with these in place of the two sides' unseen cards."""
        state = (state or self.plain).copy()
        for side in state.fight.sides:
            player = state.players[side.seat]
            for field in _CARD_FIELDS:
                faces = [word for word in getattr(player, field) if not state.box.is_back(word)]
                setattr(player, field, tuple(faces))
        for seat, face in cards:
            piles.give(state.players[seat], face)
        return state

    def played_early(self, state: State) -> list[tuple[Seat, str]]:
        """The cards, held as in this state, that can be played before the next turn."""
        return [
            (seat, card)
            for seat, card, when in sorted(self._moments)
            if any(use.play.card == card for use, _ in usable(state.players[seat], seat, when).held)
        ]

    @cached_property
    def is_certain(self) -> bool:
        """Whether every deal is the same."""
        for side, units in zip(self.plain.fight.sides, self._among, strict=True):
            forced = len(side.hand) == len(units) or len(set(units)) == 1
            if not forced or any(map(self.plain.box.is_back, units)):
                return False
        if self._secrets or not self._shared:
            return False
        if not self.played_early(self.holding()):
            return True
        dice = Dice(0)
        march(self._dealt(self._known.copy(), Random(0)), dice, self._choose)
        return not dice.outcomes

    def deal(self, rng: Random) -> Position:
        """One deal of the unseen units and cards, at the next battle turn."""
        cards = self._cards(rng) if self._secrets else ()
        if cards not in self._fields:
            state = self.holding(cards)
            shared = self._shared and not self.played_early(state)
            self._fields[cards] = self._field(state) if shared else None
        if field := self._fields[cards]:
            return field.with_hands(self._hands(rng))
        state = self._dealt(self.holding(cards, self._known), rng)
        march(state, Dice(rng.getrandbits(32)), self._choose)
        sides = state.fight.sides
        players = [state.players[side.seat] for side in sides]
        key = (
            state.steps[-1],
            state.fight.fighters,
            *((side.bonus, side.edge, side.used, bool(side.hand)) for side in sides),
            *((it.powers, it.used, it.trade, paying.wallet(it)) for it in players),
        )
        if key not in self._later_fields:
            self._later_fields[key] = self._field(state)
        return self._later_fields[key].with_hands([side.hand for side in sides])

    def _field(self, state: State) -> _Field:
        readings: list[Reading] = [read(state, side) for side in (ATTACKER, DEFENDER)]
        self.left_out |= {(side, card) for side, it in enumerate(readings) for card in it.left_out}
        return _Field(state, [reading.kit for reading in readings])

    def _draw(self, back: str, left: dict[str, list[str]], rng: Random) -> str:
        if back not in left:
            left[back] = self._piles[back].copy()
        return left[back].pop(rng.randrange(len(left[back])))

    def _cards(self, rng: Random) -> Cards:
        left: dict[str, list[str]] = {}
        drawn = [(seat, self._draw(back, left, rng), faces) for seat, back, faces in self._secrets]
        return tuple(sorted([(seat, face) for seat, face, faces in drawn if face in faces]))

    def _hands(self, rng: Random) -> list[list[str]]:
        left: dict[str, list[str]] = {}
        hands = []
        for side, units in zip(self.plain.fight.sides, self._among, strict=True):
            drawn = units if len(units) == len(side.hand) else rng.sample(units, len(side.hand))
            hands.append([self._draw(it, left, rng) if it in self._piles else it for it in drawn])
        return hands


def _is_played_in_battles(state: State, face: str) -> bool:
    card = state.box.hand_cards.get(face)
    return card is not None and any(when in _TIMINGS for it in card.abilities for when in it.when)


def _pile(state: State, back: str) -> list[str]:
    """The faces that a held card with this back could have, a word for each copy."""
    faces = piles.pile(state, back)
    return [face for face in faces if back not in MARKERS or state.box.is_kept(face)]
