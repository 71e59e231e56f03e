"""What a click means in a review: looking through it, watching a better line, or trying again."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from civwidgets.analysis.coach.review import Turn, judge_retry
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.history.tree import Node
from civwidgets.draw.marks import BETTER, PLAYED, Marks, Sketch
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.hosting.status import Status
from civwidgets.table.modes.mode import Prompt
from civwidgets.table.modes.play import PlayMode
from civwidgets.table.modes.prompts import latest_news
from civwidgets.table.timing import Background, Later, live

from .verdict import Verdict, verdict_on

if TYPE_CHECKING:
    from .screen import ReviewScreen

BACK = Button("Back to the review", intent("back_to_review"))
_LUCK = "#ffffff"
_PACE = 1.3  # seconds


class ReviewMode(PlayMode):
    """Looking through the game. A click on the map is only a look."""

    name = "review"
    screen: ReviewScreen

    @property
    def halted(self) -> bool:
        """Whether the bots must wait."""
        return True

    def game_changed(self) -> None:
        """Hear of a move, or of a step through the history."""

    def leave(self) -> None:
        """Stop all work for later."""

    def click(self, word: str) -> None:
        pass

    def play(self, move: str, ply: int) -> None:
        self.screen.notice = Notice("This is a review.", "Press Try again to play a turn anew.")

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        chosen = self.screen.chosen
        if chosen is None or chosen.ply != status.ply:
            return Marks(arrows=status.arrows)
        if not isinstance(chosen, Turn):
            return Marks(sketches=[Sketch(_LUCK, chosen.spaces)])
        plans = [(BETTER, chosen.played)]
        if chosen.grade and chosen.better:
            # What both plans do is not the fault.
            faulty = tuple(it for it in chosen.played.spaces if it not in chosen.better.spaces)
            played = replace(chosen.played, spaces=faulty or chosen.played.spaces)
            plans = [(PLAYED, played), (BETTER, chosen.better)]
        return Marks(sketches=[Sketch(colour, it.spaces, it.arrows) for colour, it in plans])

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        screen = self.screen
        end, found = screen.subject.line[-1].state, screen.findings
        what = f"The game so far, to {screen.round_word} {end.round}"
        if end.result:  # which may be found only as the next round begins
            last = screen.subject.line[-2:][0].round
            what = f"{screen.called(*end.result.winners)} won in {screen.round_word} {last}"
        aside = ""
        if found.turns and found.finished:
            aside = f"{screen.called(screen.seat)} made {found.tally()}."
        buttons = []
        if screen.door:
            rematch = Button("Rematch", intent("rematch"), "The same players, with a new deal")
            close = Button("Close", intent("close_review"), "Back to the game, as you left it")
            way_on = screen.door.way_on or (rematch if end.result else None)
            buttons = [way_on, close] if way_on else [close]
        return Prompt(None, what, aside, buttons=buttons, closed=True)


class Step(NamedTuple):
    """A move of the better line. Its `ply` is after any replies to it."""

    label: str
    ply: int


class LineMode(ReviewMode):
    """The better plan plays itself. The screen's game has its moves, from the turn's ply on."""

    name = "line"

    def __init__(self, screen: ReviewScreen, turn: Turn, whole: bool) -> None:
        """`whole` is whether the dice and the rivals let the plan be played to its end."""
        super().__init__(screen)
        line = self.game.engine.history.line
        self.turn, self.whole = turn, whole
        self.has_luck = any(node.outcomes for node in line[turn.ply + 1 :])
        made = [
            ply
            for ply in range(turn.ply + 1, len(line))
            if line[ply].seat == turn.seat
            and (ply == turn.ply + 1 or line[ply].move not in (DONE, PASS))
        ]
        self.steps = [
            Step(_label(line[ply]), following - 1)
            for ply, following in zip(made, [*made[1:], len(line)], strict=False)
        ]
        self._next = Later(partial(screen.guard, self._advance))

    def begin(self) -> None:
        """Play it from its first move."""
        self.game.goto(self.turn.ply)
        self._next.set(_PACE * 0.7)

    def _advance(self) -> None:
        if ahead := [step.ply for step in self.steps if step.ply > self.game.ply]:
            self.game.goto(ahead[0])
            self._next.set(_PACE)

    def game_changed(self) -> None:
        self._next.cancel()

    def leave(self) -> None:
        self._next.cancel()

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        plan = self.turn.better
        assert plan is not None
        arrows = plan.arrows if status.ply < status.last_ply else ()
        return Marks(sketches=[Sketch(BETTER, plan.spaces, arrows)])

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        news = latest_news(choices) if status.ply > self.turn.ply else ""
        return Prompt(None, "The better line", news, buttons=[BACK], closed=True)


def _label(node: Node) -> str:
    assert node.parent is not None
    assert node.parent.decision is not None
    return node.parent.decision.label(node.parent.state, node.move)


class RetryMode(ReviewMode):
    """A turn is played anew. The rivals wait while the coach looks at each move."""

    name = "retry"

    def __init__(self, screen: ReviewScreen, turn: Turn) -> None:
        super().__init__(screen)
        self.turn = turn
        self.verdict: Verdict | None = None
        self._unfinished_at = self.node  # the last position known to be in the middle of the turn
        self._judge = Background()

    @property
    def halted(self) -> bool:
        return self.node is not self._unfinished_at

    def game_changed(self) -> None:
        self.verdict = None
        self._judge.cancel()
        if self.game.ply <= self.turn.ply:
            self._unfinished_at = self.node
            return
        self._judge.start(
            partial(judge_retry, self.game.copy(), self.turn),
            lambda verdict: self.screen.guard(partial(self._judged, verdict)),
        )

    def _judged(self, result: Callable[[], Turn | None]) -> None:
        if again := result():
            line = self.game.engine.history.line[self.turn.ply + 1 : self.game.ply + 1]
            moves = [node.move for node in line if node.seat == self.turn.seat]
            self.verdict = verdict_on(self.turn, again, moves)
            return
        self._unfinished_at = self.node
        if live():  # with no loop, the host is still in the middle of that move
            self.host.start()

    def leave(self) -> None:
        self._judge.cancel()

    def click(self, word: str) -> None:
        if self._is_open(self.screen.choices):
            PlayMode.click(self, word)

    def play(self, move: str, ply: int) -> None:
        if self._is_open(self.screen.choices):
            PlayMode.play(self, move, ply)

    def _is_open(self, choices: Choices) -> bool:
        """The seat need not wait for the coach between two moves of its own."""
        return not self.verdict and (choices.choosing or not self.halted)

    def do_go_back(self, ply: int) -> None:
        super().do_go_back(max(ply, self.turn.ply))

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        if self.verdict:
            plan = self.verdict.turn.played
            colour = BETTER if self.verdict.sound else PLAYED
            return Marks(sketches=[Sketch(colour, plan.spaces, plan.arrows)])
        return PlayMode.marks(self, choices, status, notice)

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        if self.verdict:
            return Prompt(None, self.verdict.title, buttons=[BACK], closed=True)
        if not self._is_open(choices):
            return Prompt(None, "The coach is looking at that…", closed=True)
        prompt = PlayMode.prompt(self, choices, status)
        return prompt._replace(mutes=(), usual=None, example=None, welcome="")
