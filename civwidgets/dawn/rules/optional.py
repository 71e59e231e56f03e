"""The decision that a card gives to its holder, who may leave it."""

from __future__ import annotations

from abc import abstractmethod

from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import any_move
from civwidgets.core.engine.steps import Decision
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.state import State


class Skippable(Decision[State]):
    """A card's effect that its holder may skip."""

    rule = CARD_EFFECTS

    @abstractmethod
    def instruction(self, state: State) -> tuple[str, str]:
        """What to do, as it follows the seat's name, and an aside such as the card's name."""

    def prompt(self, state: State) -> str:
        return "{} ({})".format(*self.instruction(state))

    def can_act(self, state: State) -> bool:
        """Whether it offers anything but `done`. A card that is asked every turn can be quicker."""
        return any_move(self.offers(state))

    def label(self, state: State, action: Action) -> str:
        return "Skip" if action == DONE else super().label(state, action)
