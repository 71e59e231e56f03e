"""`Screen`: one table on a game. It takes intents, and gives frames."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import ClassVar

from civwidgets.bots.bot import Bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.text.names import quote

from .choosing.choices import Choices
from .choosing.outcomes import outcome_moves
from .controls import Handler, Intent, Notice, carry_out
from .frame import Display, Frame, Panels
from .hosting.host import Host
from .hosting.status import status_for, variations_for, view_at
from .modes.arrows import ArrowsMode
from .modes.dice import DiceMode
from .modes.edit import EditMode, begin_editing
from .modes.lesson import LessonMode
from .modes.mode import Mode
from .modes.play import MadeMove, PlayMode
from .modes.watch import WatchMode
from .panels.source import PANELS, Source
from .side import Side
from .timing import Later

_MODES = (PlayMode, LessonMode, EditMode, ArrowsMode, DiceMode, WatchMode)
# These mean something else in the next position.
_AIMED = frozenset(
    {
        "click",
        "play",
        "sit",
        "unpick",
        "leave_to_chance",
        "mute",
        "look",
        "decline",
        "confirm",
        "take_back",
        "go_back",
    }
)


class Screen:
    """It needs no widget: with no `display`, ask it for a frame when you want one.

    >>> screen = Screen(Game("dawn", ["Rome", "Egypt"], seed=1))
    >>> screen.send({"do": "click", "word": "culture"})
    >>> "f5" in screen.frame()["marks"]["targets"]
    True
    >>> screen.close()
    """

    side_type: ClassVar[type[Side]] = Side
    panels_type: ClassVar[type[Panels]] = Panels

    def __init__(
        self,
        game: Game,
        bots: dict[Seat, Bot] | None = None,
        wanted: Collection[str] = PANELS,
        pace: float = 0.0,
        origin: str | None = None,
        starts: bool = True,
    ) -> None:
        """With no `bots`, those of any other screen on this game keep their seats.

        `wanted` is which of the optional panels to show. With an `origin`, the game is kept on
        the shelf under it. Unless it `starts`, nothing moves unasked.
        """
        self.game, self.host = game, Host.join(game, self.fail)
        if bots is not None:
            self.host.bots = bots
        self.host.pace = pace
        self.display = Display()
        self.side = self.side_type(self)
        self.playing = PlayMode(self)  # the mode to which the others return
        self.panels = self.panels_type(self)
        self.notice: Notice | None = None
        self.note = ""  # typed for the next move that takes one
        self.last_move: MadeMove | None = None
        self.name_of_game: Callable[[], str] = lambda: "game"  # in the user's own cells
        self.on_broken_rule: Callable[[str], None] = lambda rule: None  # by a person's click
        self.closed = False
        self.wanted = wanted
        self._other_mode: Mode | None = None
        self._choices: tuple[object, Choices] | None = None  # with what they were made for
        self._aim: object = None
        self._aims = 0
        self._changes = 0
        self._depth = 0  # how many handlers are running; the outermost repaints
        self._repaint = Later(partial(self.guard, lambda: None))
        if starts:
            self._let_bots_open()
        self.panels.files.begin(origin)
        game.engine.watchers.append(self._changed)
        self.host.readers.append(self._is_reading)
        self.side.follow()

    def _let_bots_open(self) -> None:
        host, game = self.host, self.game
        untouched = not host.autosave.at_risk
        try:
            if not game.variations and not game.engine.draft:
                (host.finish if host.people else host.start)()
        except Exception as error:
            self.fail(error)
        if untouched and host.people and not host.autosave.origin:
            host.autosave.disregard()

    def close(self) -> None:
        """Leave the game, which goes on without this screen. Later intents are dropped."""
        with self.game.engine.lock:
            if not self.closed:
                self.panels.close()
                self.closed, self.display = True, Display()
                self._repaint.cancel()
                self.host.readers.remove(self._is_reading)
                self.host.leave(self.fail)
                self.game.engine.watchers.remove(self._changed)

    def leave_unwatched(self, display: Display) -> None:
        """Nobody is looking any more: write the game, and stop bots that play for nobody else."""
        self.display, self.mode = display, self.playing
        self.panels.files.on_saved = lambda: None
        self.panels.history.stop_replay()
        if len(self.host.listeners) == 1:
            self.host.stop()
        self.host.autosave.catch_up()

    def _is_reading(self) -> bool | None:
        """Whether a report covers the map, or None if nobody sees this screen."""
        return self.panels.stage.is_reporting(self.choices.table) if self.display.paints else None

    def check_open(self) -> None:
        """Raise if it is closed, for a cell whose call should not be dropped in silence."""
        if self.closed:
            raise CivError("This board is closed. cw.Board(board.game) opens a new one.")

    # What it is in the middle of

    @property
    def mode(self) -> Mode:
        """The edit mode while the game has a draft. Otherwise the last that was set."""
        draft, other = self.game.engine.draft, self._other_mode
        edited = other.draft if isinstance(other, EditMode) else None
        if draft is not edited:
            self._other_mode = EditMode(self, draft) if draft else None
        return self._other_mode or self.playing

    @mode.setter
    def mode(self, mode: Mode) -> None:
        self._other_mode = None if mode is self.playing else mode

    @property
    def choices(self) -> Choices:
        """Made anew, with no clicks, whenever the position or the side that is shown changes."""
        node, side = self.mode.node, self.side
        bot_due = node is self.game.engine.node and self.host.due is not None
        made_for = node, side.viewer, side.curtain, side.wants_to_look, bot_due
        if self._choices is None or self._choices[0] != made_for:
            asked = isinstance(node.decision, Chance) and not side.curtain
            outcomes = outcome_moves(node, side.viewer) if asked else ()
            view = view_at(self.host, node, side.seat)
            public = side.public_moves(view) if node is self.game.engine.node else ()
            choices = Choices(view, side.viewer, bot_due, outcomes, public)
            choices.table.people = self.host.people
            choices.table.odds = "odds" in self.wanted
            choices.table.following = self.game.engine.record.ask and node is self.game.engine.node
            self._choices = made_for, choices
        return self._choices[1]

    @property
    def aim(self) -> int:
        """A number that grows whenever a click would come to mean something else."""
        aim = self.mode.aim
        if aim != self._aim:
            self._aim = aim
            self._aims += 1
        return self._aims

    # Intents

    def send(self, intent: Intent) -> None:
        """Carry out an intent from the page, and repaint. An error is shown, and not raised."""
        self.guard(partial(self.carry_out, intent))

    def carry_out(self, intent: Intent) -> None:
        """Carry out an intent with no repaint, and raise any error.

        One with the "aim" of an earlier frame is late: a click is then only a look, and
        a move is dropped. So is an intent of a mode that has ended.
        """
        intent = dict(intent)
        if intent.pop("aim", self.aim) != self.aim and intent["do"] in _AIMED:
            if intent["do"] != "click":
                return
            intent["do"] = "inspect"
        listeners = [self, self.mode, self.playing, self.side, *self.panels.listeners()]
        known = carry_out(intent, listeners)
        if not known and not any(hasattr(mode, f"do_{intent['do']}") for mode in _MODES):
            raise CivError(f"The table knows no intent {quote(intent['do'])}.")

    def do_click(self, word: str | None) -> None:
        """Answer a click on a cell or a card, or with None on a bare part of the map."""
        before, inspector = (self.aim, self.choices.picker.picked), self.panels.inspector
        self.notice = None
        if word:
            self.mode.click(word)
        inspector.do_inspect(word)
        inspector.open = not self.notice and before == (self.aim, self.choices.picker.picked)

    def do_play(self, move: str, ply: int | None = None) -> None:
        """Answer a whole move. A typed one has no `ply`, and is for the current position."""
        if ply is None:
            self.mode.play(move, self.game.ply)
        else:
            self.mode.choose(move, ply)

    def do_write_note(self, text: str) -> None:
        """Keep a text, such as a promise, for the next move that takes one."""
        self.note = text

    def do_dismiss(self) -> None:
        """Take the notice away, which answers its question with no."""
        self.notice = None

    def do_dismiss_old(self, number: int) -> None:
        """The same, once there has been time to read it, unless another has come since."""
        if self.panels.notices.is_showing(number, self.notice):
            self.notice = None

    def do_edit(self) -> None:
        """Open a draft of the position, and so the edit mode."""
        begin_editing(self)

    def guard(self, handler: Handler) -> None:
        """Run something for the page and repaint. An error would otherwise vanish, so show it."""
        with self.game.engine.lock, self.host.handled(by_hand=True):
            if self.closed:
                return
            self._depth += 1
            last_move = self.last_move
            try:
                handler()
                if self.last_move is not last_move:
                    self.panels.files.do_withdraw_offer()
                if self._depth == 1:
                    self.paint()
            except Exception as error:
                self.fail(error)
            finally:
                self._depth -= 1

    def _changed(self, change: Change) -> None:
        if self.notice and (self.notice.tone != "info" or self.notice.buttons):
            self.notice = None
        self._changes += 1
        self.panels.inspector.open &= not self._depth
        self.panels.history.stop_replay()
        if not self.mode.goes_on():
            self.mode = self.playing
        self.side.follow()
        if self._depth and self.game.engine.draft:
            self.panels.files.do_withdraw_offer()
        self.paint_soon()
        self._catch_up()

    def _catch_up(self) -> None:
        self.panels.drop_what_no_longer_fits()
        self.display.catch_up()

    # Frames

    def frame(self) -> Frame:
        """All that this screen shows now, as JSON data."""
        return self.panels.frame(self._source(), lambda map_part: None)

    def paint(self) -> None:
        """Give the display a new frame."""
        self._catch_up()
        self._repaint.cancel()
        self._show_frame()

    def paint_soon(self) -> None:
        """Paint once the handler or the cell has ended, as a cell may play hundreds of moves."""
        if not self._depth and self.display.paints:
            self._repaint.set(0)

    def fail(self, error: Exception) -> None:
        """Show an error in the notice."""
        if isinstance(error, CivError):
            self.notice = Notice("That did not work.", str(error), "error")
        else:
            text = f"{type(error).__name__}: {error}"
            self.notice = Notice("Something went wrong.", text, "error")
        # On its own first, in case it was the making of a frame that failed.
        part = self.panels.notices.part(self.notice, self.game.engine.rules)
        self.display.show_failure(part, self.aim)
        self._show_frame()

    def _show_frame(self) -> None:
        if not self.display.paints:
            return
        self.display.show(self.panels.frame(self._source(), self.display.show_map))

    def _source(self) -> Source:
        mode, side = self.mode, self.side
        choices = self.choices if mode.offers_choices else self.choices.closed
        status, last_move = status_for(self.host, side.seat), self.last_move
        if last_move and choices.table.secrets and last_move.viewer != side.seat:
            last_move = None
        choices.table.stops = status.stops
        return Source(
            choices=choices,
            status=status,
            line=self.host.positions.line_to(mode.node),
            variations=partial(variations_for, self.host, side.seat),
            mode=mode.name,
            marks=mode.marks(choices, status, self.notice),
            prompt=mode.prompt(choices, status),
            palette=mode.palette if isinstance(mode, EditMode) else None,
            notice=self.notice,
            note=self.note,
            last_move=last_move,
            name_of_game=self.name_of_game,
            offers_curtain=side.trusting and side.shared,
            wanted=self.wanted,
            aim=self.aim,
            changes=self._changes,
        )
