"""What a game gives the table: how to show one seat's view. It needs no click code."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from markupsafe import Markup

from civwidgets.analysis.arrays import overlays
from civwidgets.analysis.odds.chances import Odds
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.events import Event, Moved
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.game import View
from civwidgets.core.history.position import Fact, Facts, facts_of, heading_of
from civwidgets.core.text.log import Entry
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Scene, Shape

from .controls import Button, Face, Headline, Meant, Preview, Prize, Report
from .hosting.flow import Flow
from .markup import card, concat, facts, html

if TYPE_CHECKING:
    from .choosing.choices import Choices


class Table(ABC):
    """Made anew for each position, and shown only what its view holds."""

    pages: ClassVar[Mapping[str, tuple[str, str]]]  # the menu's, by id: a label and an icon
    strip_height: ClassVar[int]  # pixels under the map that its cards may always take
    quiet_rules: ClassVar[frozenset[str]] = frozenset()  # routine lines, kept to the full log
    fight_rules: ClassVar[frozenset[str]] = frozenset()  # the `report` shows their dice
    secrets: ClassVar[bool] = False  # whether people who share a screen need the curtain
    chores: ClassVar[Mapping[str, str]] = {}  # a move's first words, and a name: it can be muted
    flow: ClassVar[Flow] = Flow()
    # The verbs of moves that a rival's move can call for. Making one does not clear the news.
    answers: ClassVar[frozenset[str]] = frozenset()
    sampled_odds: ClassVar[bool] = False  # whether they are too slow for a paint to wait for
    bar_room: ClassVar[int] = 36  # letters of buttons that fit in the bar beside its sentences
    cell_word: ClassVar[str] = "space"

    def __init__(self, view: View, seat: Seat) -> None:
        """`seat` is whose side is shown. Behind the curtain, `view` is only an onlooker's.

        A seat that plays in public has backs for its own secrets, like a rival's.
        """
        self.view, self.seat = view, seat
        self.odds = False  # whether the table gives odds
        self.following = False  # whether this position is a real table's, whose dice are entered
        self.people: Collection[Seat] = (seat,)  # the seats that are played at this screen
        self.stops: Mapping[str, bool] = {}  # each phase that may be passed over: whether to stop

    @property
    @abstractmethod
    def welcome(self) -> str:
        """How the game is won, shown until something happens."""

    # The map

    @property
    def overlays(self) -> tuple[str, ...]:
        """The names of the ways in which this game can shade its map."""
        return overlays.names(self.view.name)

    @abstractmethod
    def scene(self, marks: Marks) -> Scene:
        """The map with its pieces, and these marks."""

    @abstractmethod
    def cells(self) -> Collection[str]:
        """The names of the cells that the scene shows."""

    @abstractmethod
    def moving_piece(self, event: Moved) -> tuple[Shape, ...]:
        """What glides along the event's path, relative to a cell's centre."""

    def is_occupied(self, name: str) -> bool:
        """Whether something stands on a cell, which the mark of a loss there should not hide."""
        return False

    def turned_up(self, event: Event) -> Sequence[str]:
        """The cells of a tile that the event lays or turns face up."""
        return ()

    def prize(self, event: Event, later: Sequence[Event]) -> Prize | None:
        """What the event's seat won on the map by it, which the `later` events may name."""
        return None

    def bearings(self, name: str) -> Sequence[tuple[str, str]]:
        """Facts on where a cell lies, if its name does not tell someone who cannot see it."""
        return ()

    def inspect_space(self, name: str) -> Markup:
        """A cell's tooltip. It may have no tile yet."""
        space = self.view.state.map.get(name)
        if space is None:
            return facts(f"{name}: open ground", ())
        return self._explain(heading_of(space), facts_of(space))

    def fact_icon(self, kind: str) -> Markup:
        """The icon that stands for a kind of fact elsewhere on the table."""
        return Markup()

    def _explain(self, heading: str, lines: Facts) -> Markup:
        rows = [Fact(*line) for line in lines]
        return facts(
            heading, ((html("{} {}", self.fact_icon(it.kind), it.label), it.text) for it in rows)
        )

    # How clicks make moves

    @abstractmethod
    def cards(self, choosing: bool) -> Sequence[Face]:
        """The cards on the table: if the viewer is `choosing`, all that can be clicked."""

    def path(self, move: Action, pointable: Container[str]) -> Words:
        """The cells and cards to click for a move, in order."""
        return tuple([word for word in move.words[1:] if word in pointable])

    def shortcut(self, move: Action) -> Words:
        """Other clicks that lead to a move, if there are any. The first of them is not ringed."""
        return ()

    def min_clicks(self) -> Mapping[str, int]:
        """The fewest clicks that play each of these verbs, as a first may be only a look."""
        return {}

    def snap(self, word: str, marks: Collection[str]) -> str:
        """The marked cell that a click on `word` stands for."""
        return word

    def whole_of(self, word: str) -> Sequence[str]:
        """The cells to ring for a marked one, as a piece or a tile may cover several."""
        return (word,)

    def alike(self, word: str) -> Sequence[str]:
        """Cells elsewhere that `snap` to a marked one. Each has a ring of its own."""
        return ()

    def guess(self, word: str, picked: Words) -> Meant | None:
        """The move that a stray click meant, or its answer, where the offers would mislead."""
        return None

    def needs_undo(self, word: str) -> Refusal | None:
        """The answer to a stray click that shows a change of mind. It comes with Undo."""
        return None

    def refusal_title(self, refusal: Refusal) -> str | None:
        """A refusal's first words, where the fault is not in the cell or card that was clicked."""
        return None

    def stays_picked(self, move: Action) -> str | None:
        """What to pick at once, now that the viewer's `move` has led here."""
        return None

    def under_way(self) -> Words:
        """The pick of a piece that has set out and may stop. Other pieces stay marked with it."""
        return ()

    def warning(self, move: Action) -> str | None:
        """What a move would destroy or waste of the viewer's, in words. The table then asks."""
        return None

    def preview(self, word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
        """For a target. `moves` are those that would be left after a click on it."""
        return None

    def explain_odds(self, move: Action | None, odds: Odds, figure: str) -> Markup | None:
        """The top of an attack's tooltip, in the game's own words. A fight in hand has no move."""
        return None

    def focus(self, choices: Choices) -> Sequence[str]:
        """The cells to bring into view, where the targets are not the whole of it."""
        return ()

    def home(self) -> Sequence[str]:
        """Cells to keep in view beside the `menu`, through all the choices of a phase."""
        return ()

    def in_question(self, choices: Choices) -> Sequence[str]:
        """The cells that the bar's question is about, though they are no targets."""
        return ()

    # The bar

    @abstractmethod
    def clock(self) -> Markup:
        """Where the game stands, such as its round, for the left end of the bar."""

    def usual(self, moves: Sequence[Action]) -> Action | None:
        """Which of the moves on buttons should stand out."""
        return None

    def wording(self, choices: Choices) -> tuple[str, str] | None:
        """The bar's sentence and its aside, where the decision's own prompt would not do."""
        return None

    def label(self, move: Action) -> str | None:
        """The words on a move's button, where the clicks so far make the decision's too long."""
        return None

    def picture(self, move: Action) -> str:
        """The name of an icon for a move's button in a list."""
        return ""

    def on_stage(self, move: Action) -> bool:
        """Whether the `menu` or the `stage` has this move's button, so the bar needs none."""
        return False

    # Over the map

    def strip(self, choices: Choices) -> Markup:
        """The cards along the foot of the map."""
        return concat(card(face) for face in choices.cards if face.place == "strip")

    def menu(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        """A list that floats beside the choice. `moves` has the buttons that are `on_stage`."""
        return Markup()

    def stage(self, choices: Choices, moves: Mapping[Action, Button]) -> Markup:
        """What covers the map while it lasts, such as a battle."""
        return Markup()

    def report(self) -> Report | None:
        """The fight to tell of, if there is one."""
        return None

    @abstractmethod
    def fighting(self) -> bool:
        """Whether a fight is going on."""

    @abstractmethod
    def ending(self) -> str:
        """Why a finished game ended."""

    @abstractmethod
    def standings(self) -> Sequence[tuple[Seat, Markup]]:
        """For a finished game: each seat and how far it came, with the winners first."""

    @abstractmethod
    def page(self, id: str) -> Markup:
        """The body of one of the `pages`."""

    @abstractmethod
    def sheet(self, seat: Seat) -> Markup:
        """A page with all that the view knows of a seat, and its cards."""

    # Beside the map

    @abstractmethod
    def player(self, seat: Seat, role: str, victory: str = "") -> Markup:
        """A seat's summary. `role` is "you", a bot's name, or nothing.

        `victory` is the one whose clock stands under it, if one does.
        """

    def turn(self) -> object:
        """What names the turn in progress, if the win chances are to hold still through it."""
        return None

    def goals(self) -> Markup:
        """What the viewer needs to win, if the players' summaries do not tell."""
        return Markup()

    @abstractmethod
    def headlines(self, entries: Sequence[Entry]) -> Sequence[Headline]:
        """The lines of the log that are worth a glance, as the viewer would put them."""

    def scores(self) -> Mapping[Seat, Sum]:
        """A public number of each seat's that can fall with no line in the log."""
        return {}

    def setbacks(self, before: Mapping[Seat, Sum]) -> Sequence[Headline]:
        """Why the rivals' `scores` are lower than they were."""
        return ()

    def retold(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """Each line of the log as its page shows it, if the table has plainer words."""
        return entries
