"""Duel, a tiny game with what A New Dawn lacks: hidden hands, sealed moves and responses.

Each seat draws a card and seals a bid. Seat 0 may then strike, which the other seats may block.
A strike that goes through scores a die, and the first seat with 10 points wins.
"""

from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import ClassVar

from civwidgets.core.content.rules import Rule
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import PASS
from civwidgets.core.engine.grid import Grid
from civwidgets.core.engine.offers import Choice, Just
from civwidgets.core.engine.state import BaseState, Result
from civwidgets.core.engine.steps import Auto, Chance, Decision, Roll, step
from civwidgets.core.history.keys import digest
from civwidgets.core.history.position import BasePosition, Part, Players
from civwidgets.core.saves import codec

RULE = Rule("duel.play", "Duels <b>& dice</b>", "Bid, then <script>strike</script> or rest.")
DECK = ("axe", "bow", "club", "dart", "shield")
HIDDEN = "?"


@dataclass(kw_only=True)
class State(BaseState):
    package = "tests.core.toy"

    hands: tuple[str, ...]
    bids: tuple[str, ...]
    points: int = field(default=0)

    def name(self, seat):
        return ("Red", "Blue", "Green")[seat]

    @property
    def seats(self):
        return range(len(self.hands))


def put(items, seat, item):
    return (*items[:seat], item, *items[seat + 1 :])


@step("duel.draw")
class Draw(Chance):
    rule = RULE
    stream = "deck"
    sealed = True  # under chance="ask" the draw is a move

    def prompt(self, state):
        return "draw a card"

    def outcomes(self, state):
        return [card for card in DECK if card not in state.hands]

    def settle(self, state, outcome):
        state.hands = put(state.hands, self.seat, outcome)
        name = state.name(self.seat)
        state.log(self.seat, f"{name} draws {outcome}.", RULE, cover=f"{name} draws a card.")


@step("duel.bid")
class Bid(Decision):
    rule = RULE
    sealed = True

    def prompt(self, state):
        return "bid"

    def offers(self, state):
        return [Choice(("bid",), {"high": None, "low": None})]

    def apply(self, state, action):
        state.bids = put(state.bids, self.seat, action.words[1])


@step("duel.turn")
class Turn(Decision):
    rule = RULE

    def prompt(self, state):
        return "strike, rest or quit"

    def offers(self, state):
        return [Just(("strike",)), Just(("rest",)), Just(("quit",))]

    def apply(self, state, action):
        state.push(self)
        if action == "strike":
            asked = [Respond(seat) for seat in state.seats if seat in DUEL.responders]
            state.push(*asked, Hit(0), Tally())
        elif action == "quit":
            state.result = Result((), "learning")


@step("duel.respond")
class Respond(Decision):
    rule = RULE
    always_asked = True

    def prompt(self, state):
        return "block or pass"

    def offers(self, state):
        unarmed = state.hands[self.seat] != "shield"
        return [Just(PASS.words), Just(("block",), RULE.refuse("No shield.") if unarmed else None)]

    def apply(self, state, action):
        while action == "block" and not isinstance(state.steps[-1], Turn):
            state.steps.pop()


@step("duel.hit")
class Hit(Roll):
    rule = RULE
    stream = "die"

    def prompt(self, state):
        return "roll the die"

    def settle(self, state, outcome):
        state.points += int(outcome)
        state.log(0, f"Red scores {outcome}.", RULE, die=int(outcome))


@step("duel.tally")
class Tally(Auto):
    def run(self, state):
        DUEL.in_mid_move()
        if state.points >= 10:
            state.result = Result((0,), "points")


class Duelist(Part):
    name = property(lambda self: self._state.name(self.seat))
    hand = property(lambda self: self._state.hands[self.seat])
    bid = property(lambda self: self._state.bids[self.seat])

    def _heading(self):
        return self.name

    def _facts(self):
        return [("hand", self.hand)]


class Position(BasePosition):
    map = property(lambda self: {})

    @property
    def players(self):
        return Players(self._state, [Duelist(self._scope, seat=s) for s in self._state.seats], {})

    @property
    def points(self):
        return self._state.points

    @points.setter
    def points(self, value):
        self._state.points = value

    def _finish_edit(self):
        pass

    def _heading(self):
        return "the duel"

    def _facts(self):
        return [("points", str(self.points))]


class NoMap(Grid):
    def describe(self, cell):
        raise KeyError(cell)


class Duel(Ruleset):
    has_secrets = True
    name, title = "duel", "Duel"
    rules: ClassVar = {RULE.id: RULE}
    cards: ClassVar = {}
    synonyms: ClassVar = {}
    verbs: ClassVar = {
        verb: verb for verb in ("bid", "strike", "rest", "quit", "pass", "block", "roll", "draw")
    }
    vocabulary: ClassVar = {word: word for word in (*verbs, *DECK, "high", "low")}

    responders = (1, 2)  # tests change this, as a later release might

    def in_mid_move(self):
        """Called after a strike has scored and before its move ends. Tests replace it."""

    def read_options(self, players, options):
        return {"players": players}

    def new_state(self, options):
        blank = ("",) * options["players"]
        state = State(hands=blank, bids=blank)
        state.push(*map(Draw, state.seats), *map(Bid, state.seats), Turn(0))
        return state

    def review(self, state, seats):
        raise AssertionError("no step asks for a review")

    def problems(self, state):
        if state.points < 0:
            yield "Points cannot be negative."

    def position(self, scope):
        return Position(scope)

    def key(self, state):
        return digest(self.to_data(state))

    def to_data(self, state):
        return codec.state_to_data(state, NoMap({}))

    def from_data(self, data):
        return codec.state_from_data(data, State, NoMap({}))

    def hide(self, state, seat):
        def mask(items):
            return tuple(HIDDEN if item and s != seat else item for s, item in enumerate(items))

        known = state.copy()
        known.hands, known.bids = mask(state.hands), mask(state.bids)
        return known

    def deal(self, hidden, rng):
        unseen = [card for card in DECK if card not in hidden.hands]
        rng.shuffle(unseen)
        hidden.hands = tuple(unseen.pop() if card == HIDDEN else card for card in hidden.hands)
        hidden.bids = tuple(rng.choice(["high", "low"]) if b == HIDDEN else b for b in hidden.bids)
        return hidden


DUEL = Duel()
PARTS = SimpleNamespace(rules=DUEL, tiles=lambda rules: [])
