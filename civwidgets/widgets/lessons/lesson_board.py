"""The lesson widget: a few sentences over a small table."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import traitlets
from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.errors import CivError, worded
from civwidgets.core.game import Game
from civwidgets.core.text.names import join
from civwidgets.table.controls import Handler, intent
from civwidgets.table.markup import concat, html, prose
from civwidgets.table.modes.lesson import LessonMode
from civwidgets.table.timing import Later
from civwidgets.teach.attempt import Attempt, withhold
from civwidgets.teach.course import LessonSet, teaching
from civwidgets.teach.lessons.lesson import Lesson, Mistake, game_name, task_of
from civwidgets.teach.progress import learners
from civwidgets.widgets import notebook
from civwidgets.widgets.board import Board
from civwidgets.widgets.controls.maker import set_classes, show
from civwidgets.widgets.controls.rows import Command, Commands
from civwidgets.widgets.shell import Shell

_SHORT_SET = 12  # a longer one counts its lessons by chapter
_PAUSE = 1.2  # seconds between the moves of a solution
_SPACE = re.compile(r"\b[a-z]{1,2}\d{1,2}\b")
_WITHHELD = "Your teacher has set this lesson, so its hints and solution wait until you solve it."


class LessonBoard(Shell):
    """A lesson on a table. Click it, type into it, or play on `game` from a cell.

    `solved` is a trait, so it can be observed. After Next, everything here is the next lesson's.
    """

    solved = traitlets.Bool(False, read_only=True)

    attempt: Attempt  # for the package's own layers
    _board: Board

    def __init__(self, lessons: LessonSet, lesson: Lesson, leave: Command | None = None) -> None:
        """`leave` is a button back to wherever the lesson was opened from."""
        withhold(lessons.values())
        attempt = Attempt(lesson)
        super().__init__("cw-lesson")
        self._lessons, self._leave = lessons, leave
        maker = self._maker
        self._step = Later(partial(self._guard, self._show_next_move))
        self._text, self._news = maker.html("cw-live"), maker.html("cw-grow cw-live")
        self._buttons = Commands(maker, "cw-buttons")
        self._offers = Commands(maker, "cw-part cw-buttons cw-offers")
        self._rules = maker.html("cw-lesson-rules")
        self._bar = maker.box("", self._news, self._buttons.widget)
        self._head = self._part("cw-lesson-head", self._text, self._bar)
        self._foot = self._part("", self._rules)
        self._begin(attempt)
        self._listen(learners.ON_SWITCH, self._switched)

    def _begin(self, attempt: Attempt) -> None:
        lesson, game = attempt.lesson, attempt.game
        self.attempt, self._error = attempt, ""
        self._board = Board(
            game, attempt.rivals, height=lesson.height, panels=lesson.panels, autosave=False
        )
        screen = self._board.screen
        screen.playing = LessonMode(screen, lambda: bool(attempt.status), attempt.refused)
        screen.name_of_game = partial(notebook.name_of_game, game, self)
        self._start = game.engine.node
        game.arrows = lesson.arrows
        game.engine.watchers.append(lambda _: self._show())
        set_classes(self, "cw-shell cw-lesson", asks=lesson.mistakes)
        self._lay_out(self._head, self._board, self._offers.widget, self._foot)
        self._show()

    @property
    def _lesson(self) -> Lesson:
        return self.attempt.whole

    @property
    def id(self) -> str:
        """Which lesson is on the table, such as "dawn/focus-row"."""
        return self._lesson.id

    @property
    def game(self) -> Game:
        """The lesson's game. Its rivals reply to a move before `play` returns."""
        return self.attempt.game

    @property
    def board(self) -> Board:
        """The table under the text."""
        return self._board

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that it teaches."""
        return self._lesson.rules

    @property
    def status(self) -> str:
        """How it stands, in words."""
        status = self.attempt.status
        if status is None:
            return f"Not solved yet. {task_of(self._lesson)}"
        return f"{'Solved.' if status.solved else 'Dead end.'} {status.text}".strip()

    def retry(self) -> None:
        """Go back to the lesson's position."""
        self._board.screen.check_open()
        self._stop_showing()
        self._board.screen.notice = None
        self.game.engine.go(self._start)

    def show_solution(self) -> None:
        """Play the solution from the start. It does not tick the lesson in your progress."""
        with self.game.engine.lock:
            self._begin_showing()
            try:
                for move in self._lesson.solution:
                    self.game.play(move)
            finally:
                self._stop_showing()

    def _begin_showing(self) -> None:
        self.retry()
        self.attempt.begin_showing()

    def _stop_showing(self) -> None:
        self._step.cancel()
        self.attempt.showing = False

    def _show_slowly(self) -> None:
        self._begin_showing()
        self._step.set(_PAUSE / 2)

    def _show_next_move(self) -> None:
        done, solution = tuple(self.attempt.choices()), self._lesson.solution
        if len(done) < len(solution) and done == solution[: len(done)]:
            self._board.screen.host.finish()
            self.game.play(solution[len(done)])
            if not self.attempt.status:
                self._step.set(_PAUSE)
                return
        self._stop_showing()

    def _switched(self) -> None:
        """Clear the last learner's play and hints away."""

        def clear() -> None:
            withhold(self._lessons.values())
            self.attempt.hints = 0
            self.attempt.refresh()
            self.retry()

        self._guard(clear)

    def _nested(self) -> list[Any]:
        return [self._board] if hasattr(self, "_board") else []

    def _sleep(self) -> None:
        self._stop_showing()
        super()._sleep()

    def close(self) -> None:
        """Free the lesson's widgets."""
        if self._open:
            self._step.cancel()
        super().close()

    def _guard(self, handler: Handler) -> None:
        with self.game.engine.lock:
            try:
                self._error = ""
                handler()
            except Exception as error:  # it would show nowhere
                self._error = worded(error)
            self._show()

    def _go_to(self, lesson: Lesson) -> None:
        attempt, old = Attempt(lesson), self._board
        self._stop_showing()
        self._begin(attempt)
        old.close()

    def _try(self, mistake: Mistake) -> None:
        self._board.screen.send(intent("demonstrate", move=mistake.move))

    def _take_back(self) -> None:
        self._board.screen.send(intent("undo"))

    def _show(self) -> None:
        if not self._open:
            return
        attempt, lesson = self.attempt, self._lesson
        status = attempt.status
        tone = "" if status is None else " cw-solved" if status.solved else " cw-dead-end"
        set_classes(self._bar, f"cw-lesson-bar{tone}")
        self._text.value = self._heading()
        self._news.value = self._message()
        self._buttons.show(self._commands())
        offers = [Command(it.ask, partial(self._try, it), it.move) for it in attempt.mistakes()]
        self._offers.show(offers)
        self._rules.value = _rule_texts(lesson)
        show(self._foot, lesson.rules)
        self.set_trait("solved", bool(status and status.solved))

    def _prose(self, text: str) -> Markup:
        """The table lights a space while the pointer is on its name."""
        cells = self._board.screen.choices.cells

        def mark(found: re.Match[str]) -> str:
            template = '<span class="cw-space" data-spaces="{0}">{0}</span>'
            return html(template, found[0]) if found[0] in cells else found[0]

        return Markup(_SPACE.sub(mark, str(prose(text))))

    def _heading(self) -> str:
        lesson = self._lesson
        part = list(self._lessons)
        if len(part) > _SHORT_SET:
            part = [id for id in part if self._lessons[id].chapter == lesson.chapter]
        place = f"{part.index(lesson.id) + 1} of {len(part)}" if len(part) > 1 else ""
        puzzle = f"{lesson.difficulty} puzzle" if lesson.difficulty else ""
        name = learners.current().name  # so that the next pupil at this computer notices
        counts = f"counts for {name}" if name else ""
        aside = " · ".join(filter(None, [lesson.chapter, place, puzzle, counts]))
        return html(
            '<div class="cw-lesson-title"><b role="heading" aria-level="2">{}</b> '
            '<span class="cw-muted">{}</span></div>{}',
            *(lesson.title, aside, self._prose(lesson.text)),
        )

    def _message(self) -> str:
        attempt, lesson = self.attempt, self.attempt.lesson
        status = attempt.status
        if status is None:
            lines = [html("<b>Your task:</b> {}", self._prose(task_of(lesson)))]
            hints = enumerate(lesson.hints[: attempt.hints], 1)
            lines += [
                html("<b>Hint {}:</b> {}", number, self._prose(hint)) for number, hint in hints
            ]
        elif not status.solved:
            lines = [html("<b>Dead end.</b> {}", self._prose(status.text))]
            lines += [
                html('<span class="cw-muted">Your task: {}</span>', self._prose(task_of(lesson)))
            ]
        elif self.game.engine.node in attempt.shown:
            moves = join((f"`{move}`" for move in attempt.whole.solution), "then")
            lines = [
                html("<b>The solution:</b> {}. {}", self._prose(moves), self._prose(status.text))
            ]
        else:
            lines = [html("<b>✓ Solved.</b> {}", self._prose(status.text))]
        ids = list(self._lessons)
        if status and status.solved and ids[1:] and ids[-1] == lesson.id:
            lines.append(html("<b>That was the last of these {}.</b>", len(ids)))
        if attempt.withheld and not status:
            lines.append(html('<span class="cw-muted">{}</span>', _WITHHELD))
        if attempt.choices() and attempt.learner != learners.current():
            names = attempt.learner.label, learners.current().label
            lines.append(html("This play counts for {}. Start again to play as {}.", *names))
        lines += [html("{}", text) for text in (attempt.trouble, self._error) if text]
        return concat(html("<div>{}</div>", line) for line in lines)

    def _commands(self) -> list[Command]:
        attempt, lesson = self.attempt, self.attempt.lesson
        status, ids = attempt.status, list(self._lessons)
        following = [self._lessons[id] for id in ids[ids.index(lesson.id) + 1 :][:1]]
        solved = bool(status and status.solved)
        commands = [
            Command(f"Next: {it.title}", partial(self._go_to, it), primary=True)
            for it in following
            if solved
        ]
        if status and not solved:
            commands.append(Command("Try again", self.retry, primary=True))
            commands.append(Command("Take back", self._take_back, "Undo your last move"))
        elif self.game.engine.node is not self._start:
            commands.append(Command("Start again", self.retry))
        if not status and attempt.hints < len(lesson.hints):
            commands.append(Command("Another hint" if attempt.hints else "Hint", attempt.hint))
        if lesson.solution and not solved:
            commands.append(Command("Show solution", self._show_slowly))
        if not solved:
            commands += [
                Command("Skip lesson", partial(self._go_to, it), it.title) for it in following
            ]
        if self._leave:
            commands.append(self._leave._replace(primary=solved and not following))
        return commands

    def __repr__(self) -> str:
        if not hasattr(self, "attempt"):
            return "<Lesson>"
        return f"{self._lesson.title} ({self.id})\n{self._lesson.text}\n{self.status}"

    def _still(self) -> dict[str, str]:
        """The lesson's words and picture."""
        lesson, still = self._lesson, self._board._still()  # noqa: SLF001
        words = html(
            "<p><b>{}</b><br>{}<br><b>Your task:</b> {}</p>",
            *(lesson.title, prose(lesson.text), prose(task_of(lesson))),
        )
        return {"text/html": str(words) + still["text/html"]}


def _rule_texts(lesson: Lesson) -> str:
    book = registry.rules(game_name(lesson))
    rules = [book[id] for id in lesson.rules]
    return html(
        "<details><summary>The rules in full: {}</summary>{}</details>",
        join(rule.title for rule in rules),
        concat(html("<p><b>{}.</b> {}</p>", rule.title, prose(rule.text)) for rule in rules),
    )


def on_rule(
    game: Game, back: Callable[[], None], rule: str, way_back: str = "Back to your game"
) -> LessonBoard:
    """For a table on which a move was refused, or a review. `way_back` is its button's label."""
    lesson = teaching(game.name, rule)
    if lesson is None:
        raise CivError("The course has no lesson on that rule.")
    return LessonBoard(LessonSet("Lessons", [lesson]), lesson, Command(way_back, back))
