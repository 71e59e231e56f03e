"""Drawing several cards or markers, and keeping one."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.events import Spent
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import FromPile
from civwidgets.classic.model.state import State, minus, plus, unique
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.offers import Choice, Offer, or_stop
from civwidgets.core.engine.steps import Decision


class DrawAside(FromPile):
    """One of several draws to choose among."""

    sealed = True

    def settle(self, state: State, outcome: str) -> None:
        player = state.players[self.seat]
        player.drawn = plus(player.drawn, outcome)
        piles.tell_seen(state, self.seat, piles.SECRETS, "{who} looks at {}.", outcome)


class Keep(Decision[State]):
    """The choice among what was drawn aside."""

    rule = CARD_EFFECTS
    sealed = True

    @abstractmethod
    def keep(self, state: State, face: str, others: tuple[str, ...]) -> None:
        """Give the seat the one that it chose, and do away with the others."""

    def prompt(self, state: State) -> str:
        return f"keep one of the {len(state.players[self.seat].drawn)} that you drew"

    def guards_secret(self, state: State) -> bool:
        return len(state.players[self.seat].drawn) > 1

    def offers(self, state: State) -> Sequence[Offer]:
        wrong = CARD_EFFECTS.refuse("Name one of those that you drew.")
        drawn = unique(state.players[self.seat].drawn)
        return or_stop([Choice(("keep",), drawn), Offer(("keep",), wrong)])

    def apply(self, state: State, action: Action) -> None:
        player, face = state.players[self.seat], action.words[1]
        others, player.drawn = minus(player.drawn, face), ()
        self.keep(state, face, others)
        state.changed |= 1 << self.seat

    def label(self, state: State, action: Action) -> str:
        return f"Keep {state.title(action.words[-1])}"

    def discard(self, state: State, faces: tuple[str, ...]) -> None:
        """Put these face up on the discards."""
        state.discards = plus(state.discards, *faces)
        for face in faces:
            state.tell(Spent(self.seat, CARD_EFFECTS, "{who} discards {what:title}.", face))
