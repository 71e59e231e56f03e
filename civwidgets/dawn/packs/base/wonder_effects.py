"""The decisions that world wonders add."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.offers import STOP, Choice, Just, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, Step, step
from civwidgets.dawn.events.holdings import TradeGained
from civwidgets.dawn.events.pieces import Targeted
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.focus.culture import (
    open_sites,
    place_token,
    token_exclusions,
    token_sites,
)
from civwidgets.dawn.rules.focus.row import RowDecision, row_choice
from civwidgets.dawn.rules.focus.science import replace_card
from civwidgets.dawn.rules.map.control import destroy_token, target
from civwidgets.dawn.rules.optional import Skippable
from civwidgets.dawn.rules.trade import add_trade, room_on
from civwidgets.dawn.rules.turn import resolve

from .common import not_rival_token, swap_in


def spread_stonehenge(state: State, seat: Seat, cell: Cell) -> None:
    """After a token is placed on hills, ask for more on the hills next to it."""
    if state.map.prints[cell].terrain == "hills":
        # One decision serves the whole chain, so a new link joins the one that is waiting.
        hills = 1 << cell
        if isinstance(chain := state.steps[-1], Stonehenge):
            hills |= chain.hills
            state.steps.pop()
        state.push(Stonehenge(seat, hills))


@step("dawn.stonehenge")
class Stonehenge(Skippable):
    hills: Area  # where the chain has placed tokens so far

    def instruction(self, state: State) -> tuple[str, str]:
        return "place a token on neighbouring hills", "Stonehenge"

    def offers(self, state: State) -> Sequence[Offer]:
        board = state.map
        exclusions = [
            *token_exclusions(state),
            (~board.terrain["hills"], CARD_EFFECTS, "{cell} is {terrain}, not hills."),
            (
                ~board.touching(self.hills),
                CARD_EFFECTS,
                "{cell} is not next to the hills just taken.",
            ),
        ]
        return OnMap(board, ("place",), exclusions), STOP

    def apply(self, state: State, action: Action) -> None:
        state.push(self)
        place_token(state, self.seat, action, "stonehenge")


@step("dawn.hanging-gardens")
class HangingGardens(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "place a token next to a city of yours", "Hanging Gardens"

    def offers(self, state: State) -> Sequence[Offer]:
        cities = state.players[self.seat].cities
        hardest = state.box.wonders["hanging-gardens"].numbers["difficulty"]
        return token_sites(state, self.seat, cities, "a city of yours", hardest, None), STOP

    def can_act(self, state: State) -> bool:
        hardest = state.box.wonders["hanging-gardens"].numbers["difficulty"]
        return open_sites(state, self.seat, state.players[self.seat].cities, hardest, None) != 0

    def apply(self, state: State, action: Action) -> None:
        place_token(state, self.seat, action, "hanging-gardens")


@step("dawn.forbidden-city")
class ForbiddenCity(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "destroy a rival's token next to a space of yours", "Forbidden City"

    def offers(self, state: State) -> Sequence[Offer]:
        near = state.map.touching(state.players[self.seat].spaces)
        far = (~near, CARD_EFFECTS, "{cell} is not next to a space of yours.")
        return OnMap(state.map, ("destroy",), [not_rival_token(state, self.seat), far]), STOP

    def apply(self, state: State, action: Action) -> None:
        says = "{who} uses Forbidden City to destroy the token on {space}."
        destroy_token(state, self.seat, CARD_EFFECTS, says, target(state, action))


@step("dawn.eiffel-tower")
class EiffelTower(Skippable):
    first: Cell | None = None

    def instruction(self, state: State) -> tuple[str, str]:
        which = "the first of two tokens of one rival" if self.first is None else "a second token"
        return f"name {which}", "Eiffel Tower"

    def offers(self, state: State) -> Sequence[Offer]:
        exclusions = [not_rival_token(state, self.seat)]
        theirs = [state.players[rival].tokens for rival in state.rivals(self.seat)]
        if self.first is None:
            lone = sum(tokens for tokens in theirs if tokens.bit_count() == 1)
            exclusions.append((lone, CARD_EFFECTS, "The token on {cell} is that rival's only one."))
            return OnMap(state.map, ("name",), exclusions), STOP
        same = sum(tokens for tokens in theirs if tokens >> self.first & 1)
        exclusions.append((~same, CARD_EFFECTS, "The token on {cell} is another rival's."))
        exclusions.append((1 << self.first, CARD_EFFECTS, "You have named {cell} already."))
        return or_stop([OnMap(state.map, ("name",), exclusions)])

    def apply(self, state: State, action: Action) -> None:
        cell = target(state, action)
        says = "{who} uses {card:title} to name {space}."
        state.tell(Targeted(self.seat, CARD_EFFECTS, says, action.words[-1], "eiffel-tower"))
        if self.first is None:
            state.push(EiffelTower(self.seat, cell))
        elif (rival := state.owner(cell)) is not None:
            state.push(YieldToken(rival, self.seat, 1 << self.first | 1 << cell))


@step("dawn.yield-token")
class YieldToken(Decision[State]):
    taker: Seat
    named: Area
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        either = " or ".join(state.map.names[cell] for cell in cells(self.named))
        return f"give up your token on {either} to {state.name(self.taker)} (Eiffel Tower)"

    def offers(self, state: State) -> Sequence[Offer]:
        others = ~(self.named & state.players[self.seat].tokens)
        exclusion = (others, CARD_EFFECTS, "{cell} is not one of the two tokens named.")
        return or_stop([OnMap(state.map, ("yield",), [exclusion])])

    def apply(self, state: State, action: Action) -> None:
        swap_in(state, self.taker, target(state, action), "eiffel-tower")


@step("dawn.great-zimbabwe")
class GreatZimbabwe(Skippable, RowDecision):
    def instruction(self, state: State) -> tuple[str, str]:
        stored = state.players[self.seat].stored_trade
        return "move a trade token from Great Zimbabwe to a focus card", f"{stored} left"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        if not player.stored_trade:
            return [STOP]
        return row_choice(state, player, ("trade",), room_on), STOP

    def apply(self, state: State, action: Action) -> None:
        player, place = state.players[self.seat], self.place(state, action)
        player.stored_trade -= 1
        add_trade(player, place, 1)
        says, onto = (
            "A trade token moves from {source:title} to {card:title}.",
            player.row[place].card,
        )
        state.tell(
            TradeGained(self.seat, CARD_EFFECTS, says, "trade", card=onto, source="great-zimbabwe")
        )
        state.push(self)


def _arsenal_place(state: State) -> int:
    return state.box.wonders["venetian-arsenal"].numbers["from_slot"] - 1


def offer_arsenal(state: State, seat: Seat, place: int) -> Step[State] | None:
    """The chance to resolve the card at `place` again, if it lies right and none was this turn."""
    ready = place == _arsenal_place(state) and "venetian-arsenal" not in state.used
    return VenetianArsenal(seat) if ready else None


@step("dawn.venetian-arsenal")
class VenetianArsenal(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        card = state.title(state.players[self.seat].row[_arsenal_place(state)].card)
        slot = state.box.wonders["venetian-arsenal"].numbers["slot"]
        return f"resolve {card} again, as if in slot {slot}", "Venetian Arsenal"

    def offers(self, state: State) -> Sequence[Offer]:
        return Just(("use", "venetian-arsenal")), STOP

    def apply(self, state: State, action: Action) -> None:
        state.use_up("venetian-arsenal")
        slot = state.box.wonders["venetian-arsenal"].numbers["slot"]
        resolve(state, self.seat, _arsenal_place(state), slot, "venetian-arsenal")

    def label(self, state: State, action: Action) -> str:
        return "Skip" if action == DONE else "Resolve it again"


@step("dawn.raise-cards")
class RaiseCards(Skippable):
    """Replace `left` different cards with the next level of their type, up to level `top`."""

    cause: str
    left: int
    top: int
    raised: tuple[str, ...] = ()

    def instruction(self, state: State) -> tuple[str, str]:
        return "upgrade a focus card by one level", f"{self.left} left; {state.title(self.cause)}"

    def _successors(self, state: State) -> dict[str, int]:
        """The card one level above each in the row -> that one's place."""
        row = [state.box.focus[card.card] for card in state.players[self.seat].row]
        return {
            new.id: place
            for place, old in enumerate(row)
            for new in state.box.focus.values()
            if new.type == old.type and new.level == old.level + 1 <= self.top
        }

    def offers(self, state: State) -> Sequence[Offer]:
        row = [card.card for card in state.players[self.seat].row]
        options: dict[str, Refusal | None] = {}
        for new, place in self._successors(state).items():
            options[new] = None
            if new in row:
                options[new] = CARD_EFFECTS.refuse(f"{state.title(new)} is already in your row.")
            elif row[place] in self.raised:
                options[new] = CARD_EFFECTS.refuse(f"{state.title(row[place])} was just upgraded.")
        wrong = CARD_EFFECTS.refuse(f"{state.title(self.cause)} cannot give you that card.")
        return Choice(("upgrade",), options), Offer(("upgrade",), wrong), STOP

    def tidy(self, state: State, words: tuple[str, ...]) -> tuple[str, ...]:
        named = [
            new for new in self._successors(state) if words[1:] == (state.box.focus[new].type,)
        ]
        return (words[0], *named) if len(named) == 1 else words

    def apply(self, state: State, action: Action) -> None:
        new = action.words[1]
        replace_card(state, self.seat, self._successors(state)[new], new)
        if self.left > 1:
            raised = (*self.raised, new)
            state.push(RaiseCards(self.seat, self.cause, self.left - 1, self.top, raised))

    def label(self, state: State, action: Action) -> str:
        return "Skip" if action == DONE else f"Take {state.title(action.words[1])}"
