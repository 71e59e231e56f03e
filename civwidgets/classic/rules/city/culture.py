"""The culture track and the hand of culture events."""

from __future__ import annotations

from civwidgets.classic.content.box import Box
from civwidgets.classic.model.components import ERAS, GREAT_PERSON
from civwidgets.classic.model.events import Advanced, Forfeited
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Acting
from civwidgets.classic.rules.turn.victory import win
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action, act
from civwidgets.core.engine.offers import STOP, Choice, Just, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step
from civwidgets.core.engine.sums import Sum

from .great_people import gain_great_person

TRACK = Rule(
    "culture.track",
    "The culture track",
    "In your City Management you may advance as often as you can pay: 3 culture for each of spaces "
    "1 to 7, 5 culture and 3 trade up to 14, then 7 culture and 6 trade. Spaces 3, 7, 12 and 18 "
    "give a great person, and the others an ancient, medieval or modern culture event.",
)
HAND = Rule(
    "culture.hand",
    "Culture hand size",
    "You may hold 2 culture events, or more with some cards. Whenever you hold too many, discard "
    "down before anything else happens.",
)


ADVANCE = act("advance")


def reward(box: Box, space: int) -> str:
    """An era's event, "great-person" or "victory"."""
    if space == box.last_space:
        return "victory"
    printed = box.numbers.culture_track[space - 1]
    return GREAT_PERSON if printed.great_person else printed.era


def hand_size(state: State, seat: Seat) -> Sum:
    """The most culture events that the seat may keep."""
    return Sum([("base", state.box.numbers.hand_size), *hooks.terms(state, seat, hooks.HAND_SIZE)])


def most_in_hand(state: State, seat: Seat) -> int:
    """The `hand_size` without its terms."""
    return state.box.numbers.hand_size + hooks.total(state, seat, hooks.HAND_SIZE)


def price_for(state: State, seat: Seat, space: int) -> tuple[int, int]:
    """The culture and trade to enter a space, less what the seat's cards take off."""
    _, culture, trade, _ = state.box.numbers.culture_track[space - 1]
    culture -= hooks.total(state, seat, hooks.ADVANCE_CULTURE_OFF)
    return max(0, culture), max(0, trade - hooks.total(state, seat, hooks.ADVANCE_TRADE_OFF))


def era_reached(state: State, seat: Seat) -> str:
    """The deck of the seat's part of the culture track. The start counts as ancient."""
    return state.box.numbers.culture_track[max(0, state.players[seat].culture_level - 1)].era


def can_advance(state: State, seat: Seat) -> bool:
    """Whether the track has a next space, and the seat can pay for it."""
    player = state.players[seat]
    if player.culture_level == state.box.last_space:
        return False
    culture, trade = price_for(state, seat, player.culture_level + 1)
    return player.culture >= culture and player.trade >= trade


def advancing(state: State, seat: Seat) -> Offer:
    """The move to the next space, or why it cannot be paid for."""
    player = state.players[seat]
    if can_advance(state, seat):
        return Just(("advance",))
    if player.culture_level == state.box.last_space:
        return Just(("advance",), TRACK.refuse("You are at the end of the culture track."))
    culture, trade = price_for(state, seat, player.culture_level + 1)
    reason = (
        f"The next space costs {culture} culture and {trade} trade, and you have "
        f"{player.culture} and {player.trade}."
    )
    return Just(("advance",), TRACK.refuse(reason))


@step("classic.advance")
class Advance(Auto[State]):
    """One advance: free by this `cause`, or with none, paid for."""

    seat: Seat
    cause: str | None = None

    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        if player.culture_level == state.box.last_space:
            return
        if not any(divert(state, seat, self.cause) for _, divert in player.powers[hooks.ADVANCE]):
            enter_space(state, seat, player.culture_level + 1, self.cause)


def enter_space(state: State, seat: Seat, space: int, cause: str | None) -> None:
    """Move the seat's marker, free by this `cause` or else for the price, and give the reward."""
    player, says = state.players[seat], "{who} advances to culture space {space} "
    culture, trade = (0, 0) if cause else price_for(state, seat, space)
    if cause:
        says += "free ({cause:title})."
    else:
        says += "for {culture} culture and {trade} trade." if trade else "for {culture} culture."
    steps, player.culture_level = space - player.culture_level, space
    player.culture -= culture
    player.trade -= trade
    state.tell(
        Advanced(
            seat, TRACK, says, "culture space", steps, None, space, culture, trade, cause or ""
        )
    )
    prize = reward(state.box, space)
    if prize == GREAT_PERSON:
        gain_great_person(state, seat)
    elif prize in ERAS:
        state.push(Draw(seat, prize))
    else:
        win(state, seat, "culture")
        state.push(Draw(seat, ERAS[-1]))


@step("classic.discard")
class Discard(Acting):
    rule = HAND

    def prompt(self, state: State) -> str:
        return f"discard down to {hand_size(state, self.seat)} culture events"

    def timing(self, state: State) -> str | None:
        return "discard" if "discard" in state.box.timings and self.guards_secret(state) else None

    def guards_secret(self, state: State) -> bool:
        return len(state.players[self.seat].hand) > hand_size(state, self.seat)

    def own_offers(self, state: State, explain: bool) -> list[Offer]:
        if not self.guards_secret(state):
            return [STOP]
        hand = unique(state.players[self.seat].hand)
        return [
            Choice(("discard",), hand),
            Offer(("discard",), HAND.refuse("You hold no such card.")),
            Offer(("play",), HAND.refuse("You hold too many cards, and must discard first.")),
        ]

    def act(self, state: State, action: Action) -> None:
        piles.discard(state, self.seat, action.words[1])
        state.tell(Forfeited(self.seat, HAND, "{who} discards {what:title}.", action.words[1]))
        state.changed |= 1 << self.seat

    def label(self, state: State, action: Action) -> str:
        if action.verb != "discard":
            return super().label(state, action)
        return f"Discard {state.title(action.words[-1])}"
