"""The science card: the tech dial and better focus cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action, act
from civwidgets.core.engine.offers import STOP, Choice, Offer, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, shared, step
from civwidgets.core.text.names import count
from civwidgets.dawn.events.holdings import CardReplaced, DialTurned
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.kinds import NUMERALS, Focus
from civwidgets.dawn.model.state import Player, RowCard, State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.trade import Resolving, has_trade, last_moves, spending

from .economy import CARAVANS, usable_caravans
from .row import RowDecision, row_choice, row_words

DIAL = Rule(
    "science.dial",
    "The tech dial",
    "Your science card advances the dial by its slot's number. After {dial_end} comes "
    "{dial_restart}{reached_again}. You may decline the new cards. By our ruling the dial cannot "
    "go only part of the way: to leave it where it is, resolve the card for no effect with "
    "`reset science`.",
)
UPGRADE = Rule(
    "science.upgrade",
    "Gaining focus cards",
    "Each time your dial reaches or passes {level_2_at:or} you may take a level II card, at "
    "{level_3_at:or} a level III card, and at {level_4_at:or} a level IV card. The level must "
    "match exactly. The new card replaces your card of its type, in the same slot and with its "
    "trade tokens.",
)


def replaceable(state: State, player: Player, new: Focus, old: Focus) -> bool:
    """Whether `new` may take the place of `old`: it has the same type, or a card allows it."""
    if new.type == old.type:
        return True
    powers = state.effects(player)[hooks.ANY_TYPE]
    return bool(powers) and any(may(old) for _, may in powers)


@lru_cache(maxsize=64)
def _level(box: Box, level: int) -> tuple[Choice, Offer]:
    """The offer of every focus card of a level, and the refusal of the others."""
    cards = dict.fromkeys(card.id for card in box.focus.values() if card.level == level)
    wrong = UPGRADE.refuse(
        f"You have earned a focus card of level {NUMERALS[level]}, and no other."
    )
    return Choice(("upgrade",), cards), Offer(("upgrade",), wrong)


@lru_cache(maxsize=256)
def _own_type_only(card: Focus) -> Refusal:
    return UPGRADE.refuse(f"{card.name} can be replaced only by its own type.")


def replace_card(state: State, seat: Seat, place: int, card: str) -> None:
    """Put a new focus card in the row. What lay on the old one moves to it."""
    player = state.players[seat]
    old, caravans = player.row[place], usable_caravans(state, player)
    player.set_card(place, RowCard(card, old.trade, old.natural_wonders))
    state.changed |= 1 << seat
    says = "{who} replaces {old:title} with {new:title}."
    state.tell(CardReplaced(seat, UPGRADE, says, old.card, card, place))
    if (now := usable_caravans(state, player)) != caravans:
        state.log(seat, f"{state.name(seat)} now has {count(now, 'caravan')}.", CARAVANS)


@step("dawn.advance-dial")
class AdvanceDial(Resolving):
    extra: int = 0
    rule = DIAL
    gain = "+1 step"

    def prompt(self, state: State) -> str:
        tech, steps = state.players[self.seat].tech, self.use.slot + self.extra
        return f"advance the tech dial by {steps} from {tech}, or first spend trade for more"

    def offers(self, state: State) -> Sequence[Offer]:
        return *spending(state, self.seat, self.use.place), STOP

    def actions(self, state: State) -> Sequence[Action]:
        return last_moves(state, self.seat, self.use.place)

    def surely_a_choice(self, state: State) -> bool:
        return has_trade(state, self.seat, self.use.place)

    def apply(self, state: State, action: Action) -> None:
        state.push(shared(AdvanceDial, self.seat, self.use, self.extra + 1))
        self.spend(state, action)

    def finish(self, state: State, forced: bool) -> None:
        player, dial = state.players[self.seat], state.box.components.tech_dial
        start, steps, upgrades = player.tech, self.use.slot + self.extra, []
        for _ in range(steps):
            player.tech = dial.restart if player.tech == dial.end else player.tech + 1
            if player.tech in dial.levels:
                upgrades.append(shared(Upgrade, self.seat, dial.levels[player.tech]))
            if player.tech == dial.end:
                player.reached_24 = True
        state.changed |= 1 << self.seat  # an agenda may ask for any number on the dial
        says = "{who}'s tech dial goes from {start} to {end}."
        state.tell(DialTurned(self.seat, DIAL, says, start, player.tech, steps))
        state.push(*upgrades)

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return f"Advance by {self.use.slot + self.extra}"
        return super().label(state, action)


@step("dawn.upgrade")
class Upgrade(Decision[State]):
    level: int
    rule = UPGRADE

    def prompt(self, state: State) -> str:
        return f"take a level {NUMERALS[self.level]} focus card"

    def conflict(self, state: State) -> str | None:
        levels = state.box.components.tech_dial.levels.values()
        return None if self.level in levels else f"no card has level {self.level}"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        row = [state.box.focus[card.card] for card in player.row]
        types = [old.type for old in row]
        cards, wrong = _level(state.box, self.level)
        refusals = {}
        for word in cards.options:
            card = state.box.focus[word]
            if card in row:
                refusals[word] = UPGRADE.refuse(f"{card.name} is already in your row.")
            elif card.type not in types and not any(
                replaceable(state, player, card, old) for old in row
            ):
                refusals[word] = UPGRADE.refuse(f"Your row has no {card.type} card to replace.")
        return cards.without(refusals), wrong, STOP

    def tidy(self, state: State, words: tuple[str, ...]) -> tuple[str, ...]:
        by_type = {
            card.type: card.id for card in state.box.focus.values() if card.level == self.level
        }
        return (words[0], *(by_type.get(word, word) for word in words[1:]))

    def apply(self, state: State, action: Action) -> None:
        state.push(shared(Replace, self.seat, action.words[1]))

    def label(self, state: State, action: Action) -> str:
        return "Keep my cards" if action == DONE else f"Take {state.title(action.words[1])}"


@step("dawn.replace")
class Replace(RowDecision):
    """Which card makes way. There is a choice only if another type may be replaced."""

    card: str
    rule = UPGRADE

    def prompt(self, state: State) -> str:
        return f"choose the card that {state.title(self.card)} replaces"

    def offers(self, state: State) -> Sequence[Offer]:
        player, new = state.players[self.seat], state.box.focus[self.card]

        def check(state: State, old: RowCard) -> Refusal | None:
            card = state.box.focus[old.card]
            return None if replaceable(state, player, new, card) else _own_type_only(card)

        return or_stop([row_choice(state, player, ("replace",), check)])

    def actions(self, state: State) -> Sequence[Action]:
        player, type = state.players[self.seat], state.box.type_of[self.card]
        if state.effects(player)[hooks.ANY_TYPE] or type not in row_words(state, player):
            return super().actions(state)
        return (act("replace", type),)

    def apply(self, state: State, action: Action) -> None:
        replace_card(state, self.seat, self.place(state, action), self.card)

    def conflict(self, state: State) -> str | None:
        taken = any(card.card == self.card for card in state.players[self.seat].row)
        return f"{state.title(self.card)} is being taken" if taken else None
