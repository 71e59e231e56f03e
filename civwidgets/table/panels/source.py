"""All that a frame may be made from."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from civwidgets.core.game import View
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Notice
from civwidgets.table.hosting.status import Status, Variations
from civwidgets.table.modes.mode import Prompt
from civwidgets.table.modes.palette import Palette
from civwidgets.table.modes.play import MadeMove
from civwidgets.table.presenter import Table

# Those that a user can ask for, or leave out.
PANELS = (
    *("cards", "events", "players", "tabs", "inspector", "history", "odds", "hint", "tools"),
    *("chances", "clocks", "threats"),
)


@dataclass(frozen=True)
class Source:
    """One seat's view, what the host tells that seat, and the screen's own state. No game."""

    choices: Choices
    status: Status
    line: Sequence[int]  # the number of the position shown, and of a few before it, latest first
    variations: Callable[[], Variations]

    mode: str
    marks: Marks
    prompt: Prompt
    palette: Palette | None  # in the edit mode

    notice: Notice | None
    note: str
    last_move: MadeMove | None  # made at this screen, unless it is another seat's secret
    name_of_game: Callable[[], str]
    offers_curtain: bool  # whether people are doing without it, and could let it down again
    wanted: Collection[str]  # which of `PANELS`
    aim: int
    changes: int  # how often the game has changed

    @property
    def view(self) -> View:
        """The viewer's, or an onlooker's behind the curtain."""
        return self.choices.view

    @property
    def table(self) -> Table:
        """How this game shows the view."""
        return self.choices.table
