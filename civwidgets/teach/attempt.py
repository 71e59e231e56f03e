"""One learner at one lesson: the game, how it stands, and what goes into their progress."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random

from civwidgets.bots.bot import Bot
from civwidgets.core.engine.actions import PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import Game, View
from civwidgets.core.history.record import Record
from civwidgets.core.history.session import Change, Session
from civwidgets.core.history.tree import Node
from civwidgets.core.text.notation import judge

from .lessons import codes, hiding, sets
from .lessons.lesson import Lesson, Mistake, Step, fingerprint_of
from .lessons.referee import Referee, Verdict
from .progress import credit, learners, practice, stars
from .progress.records import AFTER_SOLUTION, UNAIDED, WITH_HINT, Work


class LessonGame(Game):
    """It reports the moves that it refuses to a cell."""

    def __init__(self, record: Record, refused: Callable[[str], None]) -> None:
        object.__setattr__(self, "engine", Session(record))
        self._refused = refused

    def play(
        self, move: str, chance: Iterable[int | str] | None = None, *, note: str | None = None
    ) -> None:
        try:
            super().play(move, chance, note=note)
        except IllegalAction as error:
            self._refused(error.rule)
            raise


def withhold(lessons: Iterable[Lesson]) -> None:
    """The learner was given these. Where one hides its answers, the course must not show them."""
    if found := hiding.unanswered(lessons):
        learner = learners.current()
        if new := (found & sets.installed().keys()) - learner.progress.withheld:
            learner.record((), new)


class Attempt:
    """`lesson` is as the learner is to see it, and `whole` has its answers in any case."""

    game_type = LessonGame

    def __init__(self, lesson: Lesson) -> None:
        self.whole, self.lesson, self.referee = lesson, lesson, Referee(lesson)
        self.learner = learners.current()  # who began the play in hand
        self.game = self.game_type(self.referee.record.copy(), self.refused)
        self.hints = 0  # how many are shown
        self._most_stars = UNAIDED  # after the help at this table, which may outlast a day
        self._broken: set[str] = set()  # the rules that were, at this table
        self.shown: set[Node] = set()  # positions that the solution was played to, for the learner
        self.showing = False
        self.withheld = False  # whether a teacher has set it without its answers
        self.trouble = ""  # why progress is not being kept
        self._status: dict[Node, Verdict | None] = {}
        self.game.engine.watchers.append(self._changed)
        self.refresh()

    def refresh(self) -> None:
        """Read again what the progress says about this lesson."""
        self.kept, self.trouble = learners.current().read()
        whole = self.whole
        withheld = whole.solution and fingerprint_of(whole) in learners.withheld()
        was, self.withheld = self.withheld, bool(withheld) and not credit.ticked(whole, self.kept)
        if was != self.withheld:
            self._status.clear()  # its dead ends are worded otherwise
        self.lesson = hiding.hidden(whole) if self.withheld else whole

    @property
    def status(self) -> Verdict | None:
        """Solved, a dead end, or None while the lesson goes on."""
        node = self.game.engine.node
        if node not in self._status:
            self._status[node] = self.referee.status(node, self.lesson)
        return self._status[node]

    @property
    def was_shown(self) -> bool:
        """Whether the solution was played to this position, and not by the learner."""
        return self.game.engine.node in self.shown

    @property
    def stars(self) -> int:
        """What the learner's own play earns if it solves the lesson."""
        return min(self._most_stars, stars.on_offer(self.whole, self.learner.progress))

    def share(self, hide: bool) -> str:
        """The lesson as a code. Answers that are withheld from the learner stay out of it."""
        return codes.code_of(self.lesson.title, [self.lesson], hide)

    def forget_learner(self) -> None:
        """Somebody else takes over, who has had no help here and has broken no rule."""
        self.hints, self._most_stars, self._broken = 0, UNAIDED, set()

    @property
    def rivals(self) -> dict[Seat, Bot]:
        """A bot for each other seat, which makes the referee's replies in this game alone."""
        rival = Bot(self.referee.opponent, self._reply, 0)
        return {
            seat: rival for seat in self.game.engine.node.state.seats if seat != self.referee.you
        }

    def _reply(self, view: View, actions: Sequence[Action], rng: Random) -> str:
        twin = self.referee.follow(self.game.engine.node)
        assert isinstance(twin, Node)  # the rivals halt in a play that does not count
        return self.referee.reply(twin)

    def choices(self) -> list[str]:
        """The learner's own moves so far, as a solution would list them."""
        return self.referee.choices(self.game.engine.node)

    def ticks(self) -> list[bool]:
        """For each step that the learner sees, whether it is done."""
        twin = self.referee.follow(self.game.engine.node)
        if isinstance(twin, Node) and self.lesson.steps:
            return self.referee.ticks(twin)
        return [False for _ in self.lesson.steps]

    def move_to_point_at(self) -> Action | None:
        """The `next_move`, in a lesson that points."""
        return self.next_move() if self.lesson.point else None

    def step_in_hand(self) -> Step | None:
        """The first that has no tick."""
        steps = zip(self.lesson.steps, self.ticks(), strict=True)
        return next((step for step, ticked in steps if not ticked), None)

    def next_move(self) -> Action | None:
        """The solution's, while its other moves would still solve the lesson. A puzzle has none."""
        lesson, referee = self.lesson, self.referee
        twin = referee.follow(self.game.engine.node)
        if lesson.difficulty or self.status or not isinstance(twin, Node):
            return None
        if not referee.chooses(twin):
            return twin.legal[0] if len(twin.legal) == 1 else None
        made, left = self.choices(), list(lesson.solution)
        for move in made:
            if move in left:
                left.remove(move)
        try:
            verdict = referee.verdict(referee.replay([*made, *left]))
        except IllegalAction:
            return None
        if not (left and verdict and verdict.solved):
            return None
        found = judge(referee.record.rules, twin, left[0])
        return found if isinstance(found, Action) else PASS  # which a solution may leave out

    def mistakes(self) -> list[Mistake]:
        """Those that the lesson offers in this position."""
        choices, solution = tuple(self.choices()), self.lesson.solution
        return [it for it in self.lesson.mistakes if choices == solution[: it.after]]

    def hint(self) -> None:
        """Show one more hint, and note that in the learner's progress."""
        self._note_who_plays()
        self.hints = min(self.hints + 1, len(self.lesson.hints))
        self._most_stars = min(self._most_stars, WITH_HINT)
        self._record(Work(hints=self.hints, hint_day=stars.today()))

    def refused(self, rule: str) -> None:
        """Note a move that broke this rule in the learner's progress."""
        self._note_who_plays()
        self._broken.add(rule)
        self._record(Work(refusals={rule: 1}))

    def begin_showing(self) -> None:
        """Have the moves to come count as the solution being shown, which earns no tick."""
        if not self.whole.solution:
            raise CivError("This lesson comes without its solution.")
        self.showing = True
        self._note_who_plays()
        self._most_stars = AFTER_SOLUTION
        unsolved = not credit.ticked(self.whole, self.learner.progress)
        self._record(Work(saw_solution=unsolved, solution_day=stars.today()))

    def _changed(self, change: Change) -> None:
        if change != "play":
            return
        node = self.game.engine.node
        if node.parent and self.referee.chooses(node.parent):
            self._note_who_plays(node.parent)
        (self.shown.add if self.showing else self.shown.discard)(node)
        decided_before = node.parent and self._status.get(node.parent)
        if (status := self.status) and not self.showing and not decided_before:
            if status.solved:
                self._record_success()
            else:
                self._record(Work(dead_ends=1))

    def _record_success(self) -> None:
        practised = practice.practised_by(self.whole, self._broken, self.learner.progress)
        self._record(Work(moves=self.choices(), stars=self.stars), *practised)

    def _note_who_plays(self, node: Node | None = None) -> None:
        """A play counts for whoever makes its first move, though another may take over."""
        learner = learners.current()
        if learner != self.learner and not self.referee.choices(node or self.game.engine.node):
            self.learner = learner
            self.forget_learner()

    def _record(self, work: Work, *others: Work) -> None:
        work.id, work.fingerprint = self.whole.id, fingerprint_of(self.whole)
        work.check = work.seal if work.moves else ""
        self.learner.record([work, *others])
        self.refresh()
