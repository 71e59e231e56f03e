"""The military card: reinforcing, and choosing what to attack."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area, Cell
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import shared, step
from civwidgets.dawn.events.pieces import Reinforced
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict.combat import begin_attack
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import target
from civwidgets.dawn.rules.map.distance import InRange, out_of_range
from civwidgets.dawn.rules.trade import Resolving

CHOICE = Rule(
    "military.choice",
    "The military card",
    "Your military card either reinforces or attacks, as many times as it says. You may attack a "
    "target again after losing to it.",
)
REINFORCING = Rule(
    "military.reinforce",
    "Reinforcing",
    "Reinforce as many of your control tokens as the card's slot, anywhere on the map. A "
    "reinforced token adds 1 to its own defence and to that of each of your cities and tokens next "
    "to it, and turns one barbarian back.",
)
TARGET = Rule(
    "military.target",
    "What you can attack",
    "You can attack a barbarian, a city-state, or a rival's city or control token. Where a "
    "barbarian stands on a city-state or, by our ruling, on a capital, only the barbarian can be "
    "attacked.",
)
RANGE = Rule(
    "military.range",
    "How far you can attack",
    "The target must be within the card's range of one of your spaces, but not of one that you "
    "took by attack this turn. You cannot count through water, a rival's space or a barbarian. "
    "Difficult terrain is no obstacle and, by our ruling, neither is a free city-state: the "
    "Flight card hints that one is, but the rulebook's list of obstacles leaves it out.",
)

_ONLY_A_CARAVAN = "{cell} holds only a caravan, and caravans cannot be attacked."
_REINFORCING_INSTEAD = Offer(
    ("attack",), CHOICE.refuse("You have begun to reinforce, and cannot attack after that.")
)
_NO_ATTACK_LEFT = Offer(("attack",), CHOICE.refuse("You have no attack left."))
_ATTACKING_INSTEAD = Offer(
    ("reinforce",), CHOICE.refuse("You have attacked, and this card cannot reinforce as well.")
)
_ALL_ON_ATTACKS = Offer(("reinforce",), CHOICE.refuse("Your attacks leave no token to reinforce."))


def _front(state: State, seat: Seat, card: Focus) -> tuple[Area, Area, Area, int]:
    """The spaces that are safe from the seat as its own, those with something to attack, those that
    its range is counted through, and that range."""
    board, player = state.map, state.players[seat]
    own = player.cities | player.tokens
    hostile = spaces.controlled(state) & ~own | spaces.barbarians(state)
    through = board.spaces if card.crosses_water else board.land
    if not card.crosses_pieces:
        through &= ~hostile
    distance = card.distance
    for _, far in state.effects(player)[hooks.ATTACK_RANGE]:
        distance = max(distance, far)
    return own & ~hostile, hostile | board.city_state_area, through, distance


def _attackable(state: State, seat: Seat, use: Use) -> Area:
    """The spaces that `targets` offers."""
    friendly, held, through, distance = _front(state, seat, state.box.focus[use.card])
    near = state.map.reach(state.players[seat].spaces & ~state.taken, through, distance)
    return near & held & ~friendly


def targets(state: State, seat: Seat, use: Use) -> InRange:
    """The offer to attack with this card, whether or not it has an attack left."""
    board, own = state.map, state.players[seat].spaces
    friendly, held, through, distance = _front(state, seat, state.box.focus[use.card])
    bases = own & ~state.taken
    exclusions = [
        (friendly, spaces.FRIENDLY, "{cell} is a friendly space: the piece on it is yours."),
        (spaces.caravans(state) & ~held, TARGET, _ONLY_A_CARAVAN),
        (~held, TARGET, "{cell} holds nothing to attack."),
    ]

    def why_far(cell: Cell) -> Refusal:
        if board.reach(own, through, distance) >> cell & 1:
            return RANGE.refuse(
                f"{board.names[cell]} is in range only of a space that you took this turn, and you "
                "cannot attack from there yet."
            )
        whence = "your nearest space" if bases == own else "the spaces that you can attack from"
        rivals = spaces.rival_spaces(state, seat)
        return RANGE.refuse(out_of_range(state, cell, bases, whence, distance, through, rivals))

    return InRange(board, ("attack",), exclusions, board.reach(bases, through, distance), why_far)


@step("dawn.military")
class Military(Resolving):
    attacks: int = 0  # made so far
    reinforced: int = 0
    rule = CHOICE

    def left(self, state: State) -> tuple[int, int]:
        """How many more attacks, and how many more tokens to reinforce."""
        card = state.box.focus[self.use.card]
        attacks = 0 if self.reinforced else card.attacks - self.attacks
        if self.attacks and not card.reinforces_too:
            return attacks, 0
        return attacks, max(0, self.use.slot - self.attacks - self.reinforced)

    def wait_if_any_left(self, state: State) -> None:
        """Go on the stack, unless the card has no attack and no reinforcing left."""
        if self.left(state) != (0, 0):
            state.push(self)

    def prompt(self, state: State) -> str:
        verbs = {action.verb for action in self.actions(state)}
        attacks, tokens = self.left(state)
        parts = {
            "attack": f"attack ({attacks} left)",
            "reinforce": f"reinforce a token ({tokens} left)",
        }
        return " or ".join(text for verb, text in parts.items() if verb in verbs)

    def offers(self, state: State) -> Sequence[Offer]:
        attacks, tokens = self.left(state)
        attack: Offer
        reinforce: Offer
        if attacks:
            attack = targets(state, self.seat, self.use)
        else:
            attack = _REINFORCING_INSTEAD if self.reinforced else _NO_ATTACK_LEFT
        if tokens:
            player = state.players[self.seat]
            exclusions = [
                (player.cities, REINFORCING, "{cell} is a city, and only tokens are reinforced."),
                (~player.tokens, REINFORCING, "You have no token on {cell}."),
                (state.reinforced, REINFORCING, "Your token on {cell} is already reinforced."),
            ]
            reinforce = OnMap(state.map, ("reinforce",), exclusions)
        elif state.box.focus[self.use.card].reinforces_too:
            reinforce = _ALL_ON_ATTACKS
        else:
            reinforce = _ATTACKING_INSTEAD
        return attack, reinforce, STOP

    def actions(self, state: State) -> Sequence[Action]:
        attacks, tokens = self.left(state)
        moves = []
        if attacks:
            moves = state.map.actions(("attack",), _attackable(state, self.seat, self.use))
        if tokens:
            weak = state.players[self.seat].tokens & ~state.reinforced
            moves += state.map.actions(("reinforce",), weak)
        moves.append(DONE)
        return moves

    def surely_a_choice(self, state: State) -> bool:
        attacks, tokens = self.left(state)
        if tokens and state.players[self.seat].tokens & ~state.reinforced:
            return True
        return attacks > 0 and _attackable(state, self.seat, self.use) != 0

    def apply(self, state: State, action: Action) -> None:
        seat, use, cell = self.seat, self.use, target(state, action)
        if action.verb == "attack":
            shared(Military, seat, use, self.attacks + 1, self.reinforced).wait_if_any_left(state)
            begin_attack(state, seat, use, cell)
        else:
            shared(Military, seat, use, self.attacks, self.reinforced + 1).wait_if_any_left(state)
            state.reinforced |= 1 << cell
            state.tell(Reinforced(seat, REINFORCING, "{who} reinforces {space}.", action.words[-1]))

    def finish(self, state: State, forced: bool) -> None:
        if forced and not self.attacks and not self.reinforced:
            self.idle(state, "has nothing in range to attack and no token to reinforce")
