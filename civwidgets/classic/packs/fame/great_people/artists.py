"""The 7 artists."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.kinds import Ability
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import Cancels, Gains, caused, no_effect
from civwidgets.classic.model.components import CARD_EFFECTS, PHASES
from civwidgets.classic.model.events import Spent
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import Play, Player, State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.city.city_actions import Devote, ready_cities, spend_action
from civwidgets.classic.rules.city.culture import enter_space, era_reached, hand_size, price_for
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.core.text.names import join

from .common import kept, notable


@step("fame.renew-hand")
class RenewHand(Decision[State]):
    cause: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"discard any culture events, and then draw a full hand ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        wrong = Offer(("discard",), CARD_EFFECTS.refuse("You hold no such culture event."))
        return Choice(("discard",), unique(state.players[self.seat].hand)), wrong, STOP

    def apply(self, state: State, action: Action) -> None:
        piles.discard(state, self.seat, action.words[1])
        says = caused("discards {what:title}")
        state.tell(Spent(self.seat, CARD_EFFECTS, says, action.words[1], cause=self.cause))
        state.push(self)

    def finish(self, state: State, forced: bool) -> None:
        room = hand_size(state, self.seat) - len(state.players[self.seat].hand)
        state.push(*[Draw(self.seat, era_reached(state, self.seat))] * room)

    def label(self, state: State, action: Action) -> str:
        return "Draw" if action == DONE else f"Discard {state.title(action.words[1])}"


_RENEW = Ability(PHASES, lambda state, play: state.push(RenewHand(play.seat, play.card)))


def _capital_busy(state: State, play: Play) -> str | None:
    player = state.players[play.seat]
    able = ready_cities(player, Devote.kind) & player.capital
    return None if able else "Your capital has no action left for the arts."


def _festival(state: State, play: Play) -> None:
    player = state.players[play.seat]
    spend_action(player, player.capital.bit_length() - 1, Devote.kind)
    state.push(*(Devote(play.seat, city) for city in cells(player.cities)))


_FESTIVAL = Ability(("city",), _festival, check=_capital_busy)


def _no_devotion(state: State, play: Play) -> str | None:
    other = play.when == "action" and not isinstance(pending(state), Devote)
    return "That city is not being devoted to the arts." if other else None


@printed
class NextWonderCheaper:
    """It holds until the card is marked as used."""

    card: str
    amount: int = named(Number("wonder_discount", "Less for a wonder", 1, 30))

    def __call__(self, player: Player, item: str, cost: int) -> int:
        applies = item in player.box.wonders and self.card not in player.used
        return max(0, cost - self.amount) if applies else cost


def _landings(state: State, seat: Seat, cause: str | None) -> list[int]:
    player = state.players[seat]
    taken = {state.players[rival].culture_level for rival in state.rivals(seat)}
    spaces = [player.culture_level + 1]
    while spaces[-1] in taken and spaces[-1] < state.box.last_space:
        culture, trade = price_for(state, seat, spaces[-1] + 1)
        if not cause and (culture > player.culture or trade > player.trade):
            break
        spaces.append(spaces[-1] + 1)
    return spaces


def _may_jump(state: State, seat: Seat, cause: str | None) -> bool:
    choice = len(_landings(state, seat, cause)) > 1
    if choice:
        state.push(Jump(seat, cause))
    return choice


@step("fame.jump")
class Jump(Decision[State]):
    cause: str | None
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return "choose the culture space to land on (William Shakespeare)"

    def offers(self, state: State) -> Sequence[Offer]:
        spaces = unique(map(str, _landings(state, self.seat, self.cause)))
        wrong = CARD_EFFECTS.refuse(f"You can land on space {join(spaces, 'or')}.")
        return Choice(("target",), spaces), Offer(("target",), wrong)

    def apply(self, state: State, action: Action) -> None:
        enter_space(state, self.seat, int(action.words[1]), self.cause)

    def label(self, state: State, action: Action) -> str:
        return f"Space {action.words[1]}"

    def conflict(self, state: State) -> str | None:
        ended = state.players[self.seat].culture_level == state.box.last_space
        lost = ended or len(_landings(state, self.seat, self.cause)) < 2
        return "a culture marker is about to jump" if lost else None


CARDS = (
    kept(
        "artist",
        "Akira Kurosawa",
        "Gain {gain_culture} culture whenever a rival devotes a city to the arts.",
        [hooks.RIVAL_DEVOTED(Gains("akira-kurosawa", culture=1))],
        when=(*PHASES, "action"),
        check=_no_devotion,
    ),
    notable(
        "artist",
        "Frida Kahlo",
        "Any phase: discard any of your culture events, and then fill your hand from the deck of "
        "your part of the culture track. The start counts as ancient.",
        _RENEW,
        ruling="the start of the track counts as ancient.",
    ),
    notable(
        "artist",
        "Jerry Garcia",
        "City Management, as your capital's action: all your cities are devoted to the arts. "
        "Nothing can cancel that, and the others keep their actions.",
        _FESTIVAL,
    ),
    notable(
        "artist",
        "Mark Twain",
        "Cancel a rival's city action, resource ability or culture event.",
        Cancels(("action", "ability", "event")),
    ),
    notable(
        "artist",
        "Michelangelo",
        "City Management: the next wonder that you build this turn costs {wonder_discount} less.",
        Ability(("city",), no_effect),
        hooks=[
            hooks.COST(NextWonderCheaper("michelangelo", 5)),
            hooks.on_wonder_built(lambda state, seat: state.players[seat].use_up("michelangelo")),
        ],
        ruling="it is played beforehand, and lasts for the turn.",
    ),
    kept(
        "artist",
        "Valmiki",
        "Culture hand size +{hand_size}.",
        [hooks.HAND_SIZE(2)],
        when=(*PHASES, "discard"),
        source="two sources",
    ),
    kept(
        "artist",
        "William Shakespeare",
        "When you advance on the culture track, you may jump over spaces that hold a rival's "
        "marker. You pay for, and get, only the space that you land on.",
        [hooks.ADVANCE(_may_jump)],
    ),
)
