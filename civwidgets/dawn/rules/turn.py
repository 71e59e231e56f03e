"""A player's turn: choose a focus card, resolve it, reset it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from civwidgets.core.content.cards import Effects
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import Action, Words, act
from civwidgets.core.engine.offers import Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Step, shared, step
from civwidgets.dawn.events.holdings import CardReset, Resolved
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import Player, RowCard, State, Use

from . import hooks
from .focus.row import ROW, RowDecision, place_of, places_of, row_choice, row_words, whole_row
from .optional import Skippable

TURN = Rule(
    "turn.steps",
    "Your turn",
    "Choose one card of your focus row, resolve it, then reset it. Wherever a card lets you "
    "place, move, build, reinforce or attack you may do less, or nothing: play `done`. Any card "
    "may also be resolved for no effect, as with `reset science`. It still counts as resolved, "
    "and is reset. Turns go in the order in which the players are listed.",
)
RESET = Rule(
    "turn.reset",
    "Resetting a card",
    "After you resolve a card it goes back to slot 1, and the cards that were to its left each "
    "move up one slot. The cards that you leave alone therefore grow stronger.",
)
TURN_START = Rule(
    "turn.start",
    "At the start of your turn",
    "Some cards give you something to do before you choose a focus card. Each is optional and "
    "works once a turn, in the order that you like.",
)

NO_EFFECT = "reset"  # the verb that resolves a card for no effect

_NOT_IN_ROW = ROW.refuse("Name a card of your row: its type, its name, or slot 1 to 5.")
_NOT_HELD = (
    Offer(("focus",), _NOT_IN_ROW),
    Offer((NO_EFFECT,), _NOT_IN_ROW),
    Offer(("use",), TURN_START.refuse("You hold no such card to use now.")),
)


def resolve(state: State, seat: Seat, place: int, slot: int, *causes: str) -> None:
    """Queue the effect of the card at `place`, as if it lay in `slot` thanks to these cards."""
    player = state.players[seat]
    for power, lowest in state.effects(player)[hooks.LOWEST_SLOT]:
        if slot < lowest:
            slot, causes = lowest, (*causes, power.id)
    event, steps = _resolving(state.box.focus[player.row[place].card], seat, place, slot, causes)
    state.tell(event)
    state.push(*steps)


# Every turn has these events and steps, and neither ever changes, so positions share them.


@lru_cache(maxsize=4096)
def _resolving(
    card: Focus, seat: Seat, place: int, slot: int, causes: tuple[str, ...]
) -> tuple[Resolved, Sequence[Step[State]]]:
    says = "{who} resolves {card:title} ({type}) in slot {slot}"
    event = Resolved(seat, ROW, says, card.id, (), card.type, place, slot, causes)
    return event, card.steps(card, seat, Use(card.id, place, slot))


@lru_cache(maxsize=1024)
def _for_no_effect(card: Focus, seat: Seat, place: int) -> Resolved:
    says = "{who} resolves {card:title} ({type}) for no effect"
    return Resolved(seat, TURN, says, card.id, type=card.type, place=place)


@lru_cache(maxsize=1024)
def _resetting(card: Focus, seat: Seat, place: int) -> CardReset:
    return CardReset(seat, RESET, "{card:title} goes back to slot 1.", card.id, place)


@lru_cache(maxsize=256)
def _ability(ability: Callable[[Seat], Skippable], seat: Seat) -> Skippable:
    return ability(seat)


@lru_cache(maxsize=2048)
def _choices(box: Box, row: Words) -> tuple[Choice, Choice]:
    return whole_row(box, row, ("focus",)), whole_row(box, row, (NO_EFFECT,))


@lru_cache(maxsize=4096)
def _moves(box: Box, row: Words, abilities: Words) -> tuple[Action, ...]:
    focus, no_effect = _choices(box, row)
    return *focus.legal, *[act("use", card) for card in abilities], *no_effect.legal


@step("dawn.choose-focus")
class ChooseFocus(RowDecision):
    """`led_with` is the type of a card already resolved ahead of this choice."""

    led_with: str | None = None
    rule = TURN

    def prompt(self, state: State) -> str:
        return "choose a focus card" + (f" other than {self.led_with}" if self.led_with else "")

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        if self.led_with:
            verbs = "focus", NO_EFFECT
            return *(row_choice(state, player, (v,), self._another_type) for v in verbs), *_NOT_HELD
        focus, no_effect = _choices(state.box, row_words(state, player))
        return focus, Choice(("use",), self._abilities(state, player)), no_effect, *_NOT_HELD

    def actions(self, state: State) -> Sequence[Action]:
        """The moves of `offers`, in a tuple that positions share: two in five are this decision."""
        if self.led_with:
            return super().actions(state)
        player = state.players[self.seat]
        powers = state.effects(player)
        usable: Words = ()
        for card, ability in powers[hooks.TURN_START]:
            if card.id not in state.used and _ability(ability, self.seat).can_act(state):
                usable += (card.id,)
        for card, type in powers[hooks.LEAD_IN]:
            if places_of(state, player, type):
                usable += (card.id,)
        return _moves(state.box, row_words(state, player), usable)

    def surely_a_choice(self, state: State) -> bool:
        return not self.led_with

    def _abilities(self, state: State, player: Player) -> dict[str, Refusal | None]:
        """The cards that are for the start of a turn, each with why it cannot be used now."""
        powers, found = state.effects(player), {}
        for card, ability in powers[hooks.TURN_START]:
            why = None
            if card.id in state.used:
                why = TURN_START.refuse(f"{card.name} was used this turn.")
            elif not _ability(ability, self.seat).can_act(state):
                why = TURN_START.refuse(f"{card.name} has nothing to work on now.")
            found[card.id] = why
        for card, type in powers[hooks.LEAD_IN]:
            why = CARD_EFFECTS.refuse(f"Your row has no {type} card.")
            found[card.id] = None if places_of(state, player, type) else why
        return found

    def tidy(self, state: State, words: Words) -> Words:
        if words[0] in ("focus", NO_EFFECT) and words[2:] == ("nothing",):
            words = NO_EFFECT, words[1]
        return super().tidy(state, words)

    def _another_type(self, state: State, card: RowCard) -> Refusal | None:
        if state.box.focus[card.card].type == self.led_with:
            return CARD_EFFECTS.refuse(f"You began with {self.led_with}, so choose another type.")
        return None

    def apply(self, state: State, action: Action) -> None:
        seat, player = self.seat, state.players[self.seat]
        verb, word = action.words
        if verb == "use":
            self._use(state, word)
            return
        place = place_of(state, player, word)
        state.steps.append(shared(AfterResolving, seat, place))
        if verb != NO_EFFECT:
            resolve(state, seat, place, place + 1)
        elif state.logged:
            state.tell(_for_no_effect(state.box.focus[player.row[place].card], seat, place))

    def _use(self, state: State, word: str) -> None:
        seat, player = self.seat, state.players[self.seat]
        state.use_up(word)
        for card, ability in state.effects(player)[hooks.TURN_START]:
            if card.id == word:
                state.push(_ability(ability, seat), self)
        for card, type in state.effects(player)[hooks.LEAD_IN]:
            if card.id == word:
                levels = [state.box.focus[held.card].level for held in player.row]
                place = max(places_of(state, player, type), key=levels.__getitem__)
                state.push(AfterResolving(seat, place), ChooseFocus(seat, type))
                resolve(state, seat, place, place + 1, card.id)

    def label(self, state: State, action: Action) -> str:
        if action.verb == "use":
            return f"Use {state.title(action.words[1])}"
        card = state.players[self.seat].row[self.place(state, action)].card
        label = f"Resolve {state.title(card)} ({state.box.focus[card].type})"
        return f"{label} for no effect" if action.verb == NO_EFFECT else label


@step("dawn.after-resolving")
class AfterResolving(Auto[State]):
    seat: Seat
    place: int

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        powers = state.effects(player)
        if not powers[hooks.AFTER_RESOLVING]:
            _reset(state, self.seat, self.place, powers)
            return
        state.push(shared(Reset, self.seat, self.place))
        for _, follow in powers[hooks.AFTER_RESOLVING]:
            if extra := follow(state, self.seat, self.place):
                state.push(extra)


@step("dawn.reset")
class Reset(Auto[State]):
    seat: Seat
    place: int

    def run(self, state: State) -> None:
        _reset(state, self.seat, self.place, state.effects(state.players[self.seat]))


def _reset(state: State, seat: Seat, place: int, powers: Effects) -> None:
    player = state.players[seat]
    if place:
        row = list(player.row)
        row.insert(0, row.pop(place))
        player.row = tuple(row)
    card = state.box.focus[player.row[0].card]
    if state.logged:
        state.tell(_resetting(card, seat, place))
    for _, react in powers[hooks.AFTER_RESET]:
        react(state, seat, card)
    if card.after_reset:
        card.after_reset(state, seat)
