"""What every mode can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.tree import Node
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice
from civwidgets.table.hosting.status import Status

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class Prompt(NamedTuple):
    """What a mode asks of the person at the screen."""

    seat: Seat | None  # who is asked
    what: str
    aside: str = ""  # in lighter type, after it
    moves: Sequence[Action] = ()  # those that get a button
    buttons: Sequence[Button] = ()  # the others, such as Cancel
    curtain: Sequence[Button] = ()  # those that lift it
    question: Sequence[Button] = ()  # the answers to a question that is put to everyone
    cover: Button | None = None  # at a shared screen, it shows or hides the viewer's secrets
    mutes: Sequence[Button] = ()  # offers to stop being asked
    usual: Action | None = None  # the move whose button stands out
    example: Action | None = None  # of a move to type
    welcome: str = ""  # how to play, shown until something happens
    closed: bool = False  # whether no move is taken now, though the game goes on


class Mode(ABC):
    """One way of reading clicks. A method `do_x` carries out the intent "x".

    `marks` and `prompt` go into the frame, so they read only their arguments and the mode's own
    state, and never the game.
    """

    name: ClassVar[str]
    inspects: ClassVar[bool] = True  # whether a click also shows its target in the inspector

    def __init__(self, screen: Screen) -> None:
        self.screen, self.host, self.game = screen, screen.host, screen.game

    @property
    def node(self) -> Node:
        """The position to show."""
        return self.game.engine.node

    @property
    def aim(self) -> object:
        """What a click is aimed at. Once this changes, clicks made before it are late."""
        return self.node, self.screen.side.viewer, self.screen.side.curtain

    @property
    def offers_choices(self) -> bool:
        """Whether to show the cards and menus of the decision in hand."""
        return True

    def goes_on(self) -> bool:
        """Whether the mode outlasts the change that the game has just had."""
        return True

    @abstractmethod
    def click(self, word: str) -> None:
        """Answer a click on a cell or a card."""

    @abstractmethod
    def play(self, move: str, ply: int) -> None:
        """Answer a whole move, which was pressed or typed after `ply` moves."""

    def choose(self, move: str, ply: int) -> None:
        """Answer a move's button."""
        self.play(move, ply)

    @abstractmethod
    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        """What to ring on the map and among the cards."""

    @abstractmethod
    def prompt(self, choices: Choices, status: Status) -> Prompt:
        """Who is to do what, and the buttons for it."""
