"""Adopting, abandoning and switching social policies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Ability, Phrase, TwoSided
from civwidgets.classic.content.numbered import Number, NumberHook, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.events import Adopted
from civwidgets.classic.model.state import Player, State, minus, plus, unique
from civwidgets.classic.rules import hooks
from civwidgets.core.content.rules import Refusal, Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

EXTRA_POLICIES = NumberHook[hooks.Amount](
    "extra_policies", "More social policies than cities", 0, 3
)

ADOPTING = Rule(
    "wisdom.policies",
    "Social policies",
    "You have one social policy for each of your cities. Adopt one in setup and whenever you gain "
    "a city, and abandon one when you lose a city. They come on four cards with two sides, and "
    "you can have only one side of each. Under Anarchy they do nothing.",
)
SWITCHING = Rule(
    "wisdom.switch",
    "Switching a policy",
    "Only a card lets you switch a policy: turn it to its other side, or exchange it for a side of "
    "a card that you are not using.",
)


class Policy(TwoSided):
    """It lies face up, and does nothing under Anarchy."""

    kind = "social policy"
    why_idle = "Under Anarchy your social policies do nothing."

    @property
    def numbers(self) -> str:
        return f"social policy, on the back of {self.title(self.other_side)}"


def held(player: Player) -> list[str]:
    """The player's policies, even under Anarchy."""
    return [card for card in player.cards if card in player.box.deck(Policy)]


def _room(state: State, seat: Seat) -> int:
    player = state.players[seat]
    limit = player.cities.bit_count() + hooks.total(state, seat, EXTRA_POLICIES)
    cards = len(state.box.deck(Policy)) // 2
    return min(limit, cards) - len(held(player))


def _choices(box: Box, adopted: Sequence[str]) -> dict[str, Refusal | None]:
    policies = box.deck(Policy)
    options: dict[str, Refusal | None] = dict.fromkeys(policies)
    for policy in adopted:
        options[policy] = ADOPTING.refuse("You already have that policy.")
        options[policies[policy].other_side] = ADOPTING.refuse(
            f"That is the other side of your {box.title(policy)}."
        )
    return options


def fit_to_limit(state: State, seat: Seat) -> None:
    """Have the seat adopt or abandon a policy, if it has too few or too many."""
    if _room(state, seat) and FitPolicies(seat) not in state.steps:
        state.push(FitPolicies(seat))


def review(state: State, seat: Seat) -> None:
    """The same, whenever the seat's things change."""
    if state.round:  # in setup, the capital comes first
        fit_to_limit(state, seat)


@step("wisdom.fit-policies")
class FitPolicies(Decision[State]):
    rule = ADOPTING

    def prompt(self, state: State) -> str:
        return f"{'adopt' if _room(state, self.seat) > 0 else 'abandon'} a social policy"

    def offers(self, state: State) -> Sequence[Offer]:
        room, adopted = _room(state, self.seat), held(state.players[self.seat])
        if room < 0:
            return [Choice(("abandon",), unique(adopted))]
        return [Choice(("adopt",), _choices(state.box, adopted))] if room else [STOP]

    def apply(self, state: State, action: Action) -> None:
        player, (verb, policy) = state.players[self.seat], action.words
        change(state, self.seat, cards=(plus if verb == "adopt" else minus)(player.cards, policy))
        if verb == "adopt":
            state.tell(Adopted(self.seat, ADOPTING, "{who} adopts {new:title}.", policy))
        else:
            says = "{who} abandons {old:title}."
            state.tell(Adopted(self.seat, ADOPTING, says, "", policy, victims=(self.seat,)))
        fit_to_limit(state, self.seat)

    def label(self, state: State, action: Action) -> str:
        return f"{action.verb.capitalize()} {state.title(action.words[-1])}"


@printed
class Switches(Phrase):
    """Switch up to `most` social policies."""

    when: str
    most: int = named(Number("policies", "Social policies switched", 1, 4))

    def ability(self) -> Ability:
        return Ability(
            (self.when,), lambda state, play: state.push(Switch(play.seat, play.card, self.most))
        )


@step("wisdom.switch")
class Switch(Decision[State]):
    cause: str
    left: int
    rule = SWITCHING

    def prompt(self, state: State) -> str:
        return f"switch a social policy ({state.title(self.cause)}, {self.left} left)"

    def offers(self, state: State) -> Sequence[Offer]:
        adopted = held(state.players[self.seat])
        same = {old: SWITCHING.refuse("Name another policy to switch to.") for old in adopted}
        offers: list[Offer] = [
            Choice(
                ("switch", old),
                _choices(state.box, [p for p in adopted if p != old]) | {old: same[old]},
            )
            for old in adopted
        ]
        wrong = SWITCHING.refuse("Name a policy of yours, and then the one to take its place.")
        return [*offers, Offer(("switch",), wrong), STOP]

    def apply(self, state: State, action: Action) -> None:
        player, (_, old, new) = state.players[self.seat], action.words
        change(state, self.seat, cards=plus(minus(player.cards, old), new))
        says = "{who} switches from {old:title} to {new:title}."
        state.tell(Adopted(self.seat, SWITCHING, says, new, old))
        if self.left > 1:
            state.push(replace(self, left=self.left - 1))

    def label(self, state: State, action: Action) -> str:
        return (
            "No more" if action == DONE else "{} to {}".format(*map(state.title, action.words[1:]))
        )


def problems(state: State) -> Iterator[str]:
    """Too many or too few policies are no problem: `review` will ask."""
    policies = state.box.deck(Policy)
    for seat, player in enumerate(state.players):
        cards = [frozenset((policy, policies[policy].other_side)) for policy in held(player)]
        for one, other in sorted({tuple(sorted(card)) for card in cards if cards.count(card) > 1}):
            sides = f"{state.title(one)} and {state.title(other)}"
            yield f"{sides} are one card. Give {state.name(seat)} one."
