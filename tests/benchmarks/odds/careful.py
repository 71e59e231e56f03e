"""A careful player of battles, who sees only its own view. It needs a C compiler, `cc`.

For each choice it guesses the rival's hand several times, looks ahead from every legal move in
each guess, and takes the move that does best over all of them. It knows the cards by name.
"""

import ctypes
import subprocess
from array import array
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.effects.free_builds import FreeBuild
from civwidgets.classic.model.components import UNIT_TYPES, UNSEEN
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.units import ranks_with
from civwidgets.classic.rules.military.battle import wounds_count
from civwidgets.classic.rules.military.fronts import (
    BattleTurn,
    NextBattleTurn,
    fighter_for,
    side_of,
)
from civwidgets.core.engine.actions import DONE, PASS

GUESSES = 8
HEAL, WOUND, STRENGTHEN, WAIT = range(4)
PLAY, USE, END, AIM = range(4)
MOST_FRONTS, MOST_IN_HAND = 24, 12
CARDS = {  # what each does, how much, and the iron that it costs
    "ballistics": (WOUND, 6, 1),
    "mathematics": (WOUND, 3, 1),
    "metalworking": (STRENGTHEN, 3, 1),
    "animal-husbandry": (HEAL, 3, 0),
    "biology": (HEAL, 99, 0),
    "sun-tzu": (WAIT, 1, 0),
}


@cache
def _look_ahead():
    with TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/careful.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", library], check=True)
        return ctypes.CDLL(library).choose


def _unit(view, fighter):
    card = view.box.units[fighter.unit]
    type = UNIT_TYPES.index(card.type)
    trumps = UNIT_TYPES.index(card.trumps) if card.trumps else -1
    numbers = fighter.strength, fighter.health, fighter.wounds, type, trumps, fighter.trumpable
    return array("b", numbers).tobytes()


def _cards(view, number):
    """Six triples of numbers, with an amount of 0 for a card that the side cannot use."""
    side = view.fight.sides[number]
    player, found = view.players[side.seat], []
    for card, (kind, amount, iron) in CARDS.items():
        held = card in player.techs or (card in player.cards and player.trade >= 3)
        spent = any(key.startswith(f"{card}/") for key in player.used + side.used)
        found += kind, amount if held and not spent and not side.barbarian else 0, iron
    return found


class Careful:
    """One player for one battle, however often it is dealt. It remembers what it chose."""

    def __init__(self, rules, seed):
        self._rules, self._rng = rules, Random(seed)
        self._units, self._chosen = {}, {}

    def __call__(self, state, legal):
        step = state.steps[-1]
        if len(legal) == 1:
            return legal[0]
        view = self._rules.hide(state, step.seat)
        if isinstance(step, FreeBuild):
            ranks = ranks_with(view.box, view.players[step.seat].techs)
            builds = [move for move in legal if move != DONE]
            return max(builds, key=lambda move: ranks[move.words[1]] + self._rng.random())
        if not isinstance(step, BattleTurn | ShareWounds):
            wanted = (move for move in legal if move != PASS and self._wants(view, step.seat, move))
            return next(wanted, PASS if PASS in legal else legal[0])
        if turned_up := [move for move in legal if move.verb == "play"]:
            return turned_up[0]
        key = view.battle, step, legal, *((it.units, it.markers) for it in view.players)
        if key not in self._chosen:
            self._chosen[key] = self._choose(view, step, legal)
        return self._chosen[key]

    def _wants(self, view, seat, move):
        """It cancels all that it can and plays every card, but keeps a hand that is good enough."""
        if move.words[1:] != ("gustavus-adolphus",):
            return True
        number = side_of(view, seat)
        hand = [fighter_for(view, number, unit) for unit in view.fight.sides[number].hand]
        best = max(ranks_with(view.box, view.players[seat].techs).values())
        return sum(it.strength + it.health for it in hand) < 2 * (best + 1) * len(hand)

    def _hand(self, view, number, cards):
        for card in cards:
            if (number, card) not in self._units:
                plain = view.copy()
                sides = tuple(side._replace(edge=0) for side in view.fight.sides)
                plain.battle = view.fight._replace(sides=sides)
                self._units[number, card] = _unit(view, fighter_for(plain, number, card))
        return b"".join([self._units[number, card] for card in cards])

    def _guesses(self, view, number):
        side, rng = view.fight.sides[number], self._rng
        if set(side.hand) <= view.box.units.keys():
            return [side.hand]
        among = view.players[side.seat].units if UNSEEN in side.hand else side.hand
        decks = {back: piles.pile(view, back) for back in UNIT_TYPES if back in among}
        guesses = []
        for _ in range(GUESSES):
            drawn = rng.sample(among, len(side.hand))
            hand = [unit for unit in drawn if unit not in decks]
            for back, deck in decks.items():
                hand += rng.sample(deck, drawn.count(back))
            guesses.append(sorted(hand))
        return guesses

    def _side(self, view, number, hand, begun):
        side = view.fight.sides[number]
        player = view.players[side.seat]
        iron = sum(word.endswith("iron") for word in player.resources + player.markers)
        avenges = "georgy-zhukov" in player.cards and not side.barbarian
        bonus = sum(amount for _, amount in side.bonus)
        head = [bonus, iron, side.edge, avenges, number in begun, len(side.hand)]
        fronts = [bytes(6)] * MOST_FRONTS
        for fighter in view.fight.fighters:
            if fighter.side == number:
                fronts[fighter.front - 1] = _unit(view, fighter)
        held = self._hand(view, number, hand).ljust(6 * MOST_IN_HAND, b"\0")
        return bytes(head + _cards(view, number)) + held + b"".join(fronts)

    def _choose(self, view, step, legal):
        own = side_of(view, step.seat)
        hand = view.fight.sides[own].hand
        turn = next(it for it in reversed(view.steps) if isinstance(it, BattleTurn))
        begun = next(it for it in reversed(view.steps) if isinstance(it, NextBattleTurn)).begun
        battle = bytes([wounds_count(view), view.fight.fronts, turn.side, turn.played])
        for number in (0, 1):
            battle += self._side(view, number, hand if number == own else (), begun)
        # Of equal moves the first is taken, so a card is kept for as long as that costs nothing.
        moves = sorted(legal, key=lambda move: move.verb == "use")
        if isinstance(step, ShareWounds):
            moves.remove(DONE)
        coded = array("b", [n for move in moves for n in _coded(step, hand, move)]).tobytes()
        guesses = self._guesses(view, 1 - own)
        hands = b"".join([self._hand(view, 1 - own, guess) for guess in guesses])
        return moves[_look_ahead()(battle, own, hands, len(guesses), coded, len(moves))]


def _coded(step, hand, move):
    verb, *words = move.words
    if verb in ("wound", "heal"):
        return AIM, int(words[0]) - 1, HEAL if verb == "heal" else WOUND, step.left
    if verb == "use":
        return USE, list(CARDS).index(words[0]), 0, 0
    if move == DONE:
        return END, 0, 0, 0
    return PLAY, hand.index(words[0]), int(words[1]) - 1 if verb == "attack" else -1, 0
