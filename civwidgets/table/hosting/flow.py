"""What a game tells the host, so that people are asked only what is worth asking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.tree import Node
from civwidgets.table.controls import Button


class Flow:
    """This one is for a game with no secrets, and no phase to pass over."""

    stops: ClassVar[Mapping[str, str]] = {}  # phases that may be passed over, and what they offer
    carried: ClassVar[frozenset[str]] = frozenset()  # verbs whose card is always put in its place
    # The verbs of cards that wait for a button once picked. A click elsewhere asks about them.
    confirmed: ClassVar[frozenset[str]] = frozenset()

    def idle_phase(self, node: Node) -> str | None:
        """Which of the `stops` this is, if it has nothing new or worthwhile on offer."""
        return None

    def is_tentative(self, node: Node) -> bool:
        """Whether its move only added to a proposal, and so can be taken back out of order."""
        return False

    def is_aftermath(self, state: Any) -> bool:
        """Whether what is asked still belongs in the report of a fight, as its loot does."""
        return False

    # For a person who leaves the rest of a battle to a stand-in.

    def stand_in_offer(self, state: Any) -> Button | None:
        """The button that calls one, if one could make the move that is asked for."""
        return None

    def stand_in_move(self, view: View) -> Action | None:
        """Its move for the view's seat, or None if the person must choose."""
        return None

    def keeps_stand_in(self, state: Any) -> bool:
        """Whether the battle is still being fought."""
        return False

    # For people who share a screen. Each answer must rest on public facts alone.

    def public_moves(self, dealt: Any) -> Sequence[Action]:
        """The moves that are legal whatever the seat holds, or none if it needs its secrets.

        `dealt` is an onlooker's state, with the unseen dealt at random.
        """
        return ()

    def turns_on_secrets(self, state: Any, words: Words) -> bool:
        """Whether the reason to refuse a move with these words might tell a secret."""
        return False

    def could_use(self, state: Any) -> Sequence[str]:
        """The cards that the seat to move might use now, for all that the others know."""
        return ()

    def responders(self, state: Any) -> Sequence[Seat]:
        """The seats that are to be asked in turn whether they respond, if that is the question."""
        return ()

    def occasion(self, state: Any) -> str:
        """What those seats might respond to, as a sentence."""
        return ""

    def moment(self, state: Any) -> object:
        """A look at one's secrets lasts for as long as this stays the same."""
        return None
