"""`ReviewScreen`: a table for a review, with the intents that move about in one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from civwidgets.analysis.coach.review import Review, Turn
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.saves.format import Opened
from civwidgets.core.text.names import join
from civwidgets.table.controls import Handler
from civwidgets.table.frame import Display
from civwidgets.table.screen import Screen
from civwidgets.table.side import Side

from .findings import Finding, Findings
from .judging import Judging
from .lines import play_out
from .modes import LineMode, RetryMode, ReviewMode
from .panels import ReviewPanels
from .subject import Subject
from .successes import Success, successes

if TYPE_CHECKING:
    from civwidgets.table.panels.side.review import ReviewDoor

_TO_LOOK = ("tabs", "inspector", "history")  # the panels while no turn is being played
_TO_PLAY = ("cards", "players", "tabs", "inspector")


class _ChosenSide(Side):
    """It does not turn to whoever is to move."""

    def follow(self) -> None:
        pass


class ReviewScreen(Screen):
    """Its game is a copy, which it swaps for another to show a line or to try a turn again."""

    side_type, panels_type = _ChosenSide, ReviewPanels
    playing: ReviewMode

    def __init__(
        self,
        subject: Subject,
        review_of: Callable[[Seat], Review],
        seats: Sequence[Seat],
        you: Seat | None,
        wanted: Collection[str] = ("odds",),
    ) -> None:
        """`seats` are those whose turns may be judged, and `you` is the person's own, if any.

        With no seats, it shows what an onlooker knows. `wanted` is the panels of the game's table.
        """
        self.subject, self.seats, self.you = subject, seats, you
        self.seat = you if you is not None and you in seats else next(iter(seats), 0)
        self._review_of, self._reviews = review_of, {self.seat: review_of(self.seat)}
        self.chosen: Finding | None = None
        self.lists_all = False
        self._successes: dict[Seat, list[Success]] = {}
        self.door: ReviewDoor | None = None  # of the table that it was opened from
        self.lesson_on: Callable[[str], str] = lambda rule: ""  # a lesson's title, if there is one
        self.on_curtain: Handler = lambda: None  # for one in a cell, whose secrets must now go
        self._untouched = True  # nobody has looked round yet
        self._odds = ["odds"] if "odds" in wanted else []
        self._judging = Judging(self.guard, self._judged)
        super().__init__(subject.game(), {}, _TO_LOOK, pace=0.5)
        self.playing = self._current = ReviewMode(self)
        self.host.halted = lambda: self._current.halted
        self._sit()

    def _let_bots_open(self) -> None:
        pass

    def begin(self) -> None:
        """Set the judging going, or go on with it."""
        self._judging.start(self.review)

    def close(self) -> None:
        self._judging.stop()
        self._current.leave()
        super().close()

    def leave_unwatched(self, display: Display) -> None:
        self._judging.stop()
        self.do_back_to_review()
        super().leave_unwatched(display)

    @property
    def review(self) -> Review:
        """That of the seat whose turns are shown."""
        return self._reviews[self.seat]

    @property
    def findings(self) -> Findings:
        """That seat's, so far."""
        return Findings.so_far(self.review, self.seat, self.subject.advised)

    @property
    def successes(self) -> Sequence[Success]:
        """That seat's best turns. There are none until all are judged."""
        seat, found = self.seat, self.findings
        if found.finished and seat in self.seats and seat not in self._successes:
            viewer = ONLOOKER if self.you is None else self.you
            self._successes[seat] = successes(self.subject, self.review, found, seat, viewer)
        return self._successes.get(seat, ())

    @property
    def round_word(self) -> str:
        """What this game calls a round."""
        return self.game.engine.rules.round_word

    def called(self, *seats: Seat) -> str:
        """The names of these seats, or "You" for the person's own."""
        state = self.game.engine.node.state
        return "You" if seats == (self.you,) else join(map(state.name, seats))

    def _sit(self) -> None:
        self.side.viewer, self.side.unclaimed = self.seat, False
        self.side.curtain = not self.seats
        rivals = [it for it in self.game.engine.node.state.seats if it != self.seat]
        self.host.bots = {seat: self.subject.rival(seat) for seat in rivals}

    def _judged(self) -> None:
        if self._untouched and (mistakes := self.findings.mistakes):
            self._show(mistakes[0])

    def _changed(self, change: Change) -> None:
        self._untouched, chosen = False, self.chosen
        if self._current is self.playing and chosen:
            self.chosen = chosen if chosen.ply <= self.game.ply <= chosen.end else None
        super()._changed(change)
        self._current.game_changed()

    def _put(self, game: Game, wanted: Collection[str]) -> None:
        """Leave the mode in hand, and turn the screen's own game into this one."""
        self._current.leave()
        self.mode = self._current = self.playing
        self.wanted, self._choices, self.notice, self.last_move = wanted, None, None, None
        self.panels.inspector.open = False
        chosen = self.chosen
        self.game.engine.become(Opened(game.engine.record, [], []))
        self.chosen = chosen

    def _show(self, finding: Finding | None, ply: int = 0) -> None:
        """Go to a finding, or with None to a ply."""
        game = self.subject.game()
        game.goto(finding.ply if finding else ply)
        self._put(game, _TO_LOOK)
        self.chosen = finding

    @property
    def mistake(self) -> Turn | None:
        """The chosen turn, if there was a better way to play it."""
        chosen = self.chosen
        return chosen if isinstance(chosen, Turn) and chosen.grade and chosen.better else None

    # Intents. One for a finding that is no longer shown is dropped.

    def do_show_turn(self, ply: int) -> None:
        """Go to a judged turn."""
        if turn := next((it for it in self.findings.turns if it.ply == ply), None):
            self._show(turn)

    def do_show_luck(self, ply: int) -> None:
        """Go to a stroke of luck."""
        if stroke := next((it for it in self.findings.luck if it.ply == ply), None):
            self._show(stroke)

    def do_show_round(self, round: int) -> None:
        """Go to the seat's turn in a round or, until that is judged, to where the round begins."""
        review = self.review
        starts = (ply for ply, it in zip(review.plies, review.rounds, strict=True) if it >= round)
        turn = next((it for it in self.findings.turns if it.round == round), None)
        self._show(turn, next(starts, review.plies[-1]))

    def do_toggle_list(self) -> None:
        """List all that was found, or only the greatest again."""
        self.lists_all = not self.lists_all

    def do_review_seat(self, seat: Seat) -> None:
        """Show another seat's turns, and judge them if need be."""
        if seat in self.seats and seat != self.seat:
            if seat not in self._reviews:
                self._reviews[seat] = self._review_of(seat)
            self.seat = seat
            self._sit()
            self._show(None, self.review.plies[-1])
            self._untouched = True
            self.begin()

    def do_back_to_review(self) -> None:
        """Drop the line that was being tried or shown."""
        if self._current is not self.playing:
            self._show(self.chosen)

    def do_try_again(self) -> None:
        """Let the person play the chosen turn anew."""
        if turn := self.mistake:
            self._put(self.subject.before(turn), [*_TO_PLAY, *self._odds])
            self.mode = self._current = RetryMode(self, turn)
            self.panels.stage.put_report_away(self.choices.table)

    def do_show_line(self) -> None:
        """Play the better plan on the map."""
        if (turn := self.mistake) and turn.better:
            game = self.subject.before(turn)
            whole = play_out(game, turn.seat, turn.better)
            game.goto(turn.ply)
            self._put(game, _TO_PLAY)
            self.mode = self._current = line = LineMode(self, turn, whole)
            line.begin()

    def do_make_puzzle(self) -> None:
        """Give the table's place to a puzzle made of the chosen turn."""
        if self.mistake:
            self.display.step_aside("puzzle")

    def do_close_review(self) -> None:
        """Go back to the table that it was opened from."""
        if self.door:
            self.door.leave()

    def do_rematch(self) -> None:
        """Go back to that table, and begin a new game on it."""
        if self.door:
            self.door.leave(rematch=True)
