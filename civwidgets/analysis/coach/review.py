"""How a game went: each seat's chance to win from turn to turn, its mistakes and its luck."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from typing import Any

from civwidgets.analysis.by_seat import BySeat
from civwidgets.analysis.progress import progress_bar
from civwidgets.bots.search.strategy import searcher
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.game import Game, View, game_of
from civwidgets.core.history.position import find_seat
from civwidgets.core.history.sight import in_sight
from civwidgets.core.history.tree import Node
from civwidgets.core.text import html
from civwidgets.core.text.names import whole_number

from .judging.choices import FIRST_LOOKS, first_look, second_look
from .judging.course import Course
from .judging.runs import is_finished, runs
from .judging.turns import turn_of
from .judging.verdicts import Findings
from .judging.verdicts import Stroke as Stroke
from .judging.verdicts import Turn as Turn
from .judging.work import Finished, Found, Work
from .plans import estimate
from .review_plots import CHANCES, plot, svg
from .standings import marks_of, shortfalls, turning_points
from .words.grammar import about

_WIDGET = "civwidgets.widgets.review:ReviewBox"  # by name, as analysis imports no widgets


def _frame(plies: Sequence[int], rounds: Sequence[int], lines: Mapping[str, Any]) -> Any:
    pandas = need("pandas", "pandas", "to_frame()")
    return pandas.DataFrame({"ply": plies, "round": rounds, **lines}).set_index("ply")


class Chances(BySeat[tuple[float, ...]]):
    """By seat or name, a chance to win for each of a review's plies. In a cell it is a chart."""

    def __init__(
        self, lines: Mapping[str, tuple[float, ...]], plies: Sequence[int], rounds: Sequence[int]
    ) -> None:
        super().__init__("player", lines)
        self._plies, self._rounds = plies, rounds

    def to_frame(self) -> Any:
        """A DataFrame by ply, with the round and a column for each seat. It needs pandas."""
        return _frame(self._plies, self._rounds, self)

    def plot(self, ax: Any = None) -> Any:
        """Draw the chances with matplotlib, and give the Axes."""
        return plot(self._plies, self, (), ax, CHANCES)

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {' '.join(map(estimate, it))}" for name, it in self.items())

    def _repr_html_(self) -> str:
        return f"<div>{svg(self._plies, self, (), CHANCES)}</div>"


class Review:
    """Made by `cw.review`.

    For each seat and each of the `plies`, `chances` has its chance to win, and `standings` its lead
    over the average rival in the search bot's points. `turning_points` are in the order of play.
    The turns of the `seats` are judged when `turns`, `mistakes` or `luck` is first read, and
    `shortfalls` says what those seats lacked all game. `starts` has, for each seat, those of the
    `plies` at which its own turns begin.
    """

    _origin: tuple[Game, list[Node]] | None = None  # the game and its line, to go back to
    _widget: Any = None

    def __init__(
        self, source: Game | View, points: int, seat: object, origin: tuple[Game, list[Node]] | None
    ) -> None:
        course = Course(source)
        if not (marks := marks_of(course)):
            raise CivError("There is nothing to review until setup is over.")
        names = [course.states[-1].name(each) for each in course.states[-1].seats]
        self._round_word, self._origin = course.rules.round_word, origin
        self.plies = tuple(mark.ply for mark in marks)
        self.rounds = tuple(mark.round for mark in marks)
        self.standings = BySeat(
            "player",
            {name: tuple(mark.lead(each) for mark in marks) for each, name in enumerate(names)},
        )
        wins = [_chances(course, ply) for ply in self.plies]
        self.turning_points = turning_points(course, marks, wins, points)
        lines = dict(zip(names, zip(*wins, strict=True), strict=True))
        self.chances = Chances(lines, self.plies, self.rounds)
        self.seats = _judged(course, seat)
        result = course.states[-1].result
        losing = [each for each in self.seats if not (result and each in result.winners)]
        self._names = names
        self._lacks = {each: shortfalls(marks, each, self._round_word) for each in losing}
        self.shortfalls = tuple(text for each in losing for text in self.shortfalls_of(each))
        self.starts = BySeat(
            "player", {name: (*course.starts_of(each).values(),) for each, name in enumerate(names)}
        )
        game = source.copy() if isinstance(source, Game) else None
        self._work: Work | Finished = Work(course, self.seats, game)

    def shortfalls_of(self, seat: Seat, viewer: Seat | None = None) -> tuple[str, ...]:
        """One seat's `shortfalls`, saying "you" if the viewer is that seat."""
        lacks = self._lacks.get(seat, ())
        return lacks if viewer == seat else tuple(about(self._names[seat], it) for it in lacks)

    def step(self) -> bool:
        """Do one small piece of the judging, and give whether more is left. Any thread may."""
        return self._work.step()

    @property
    def progress(self) -> tuple[int, int]:
        """How many pieces of the judging are done, and how many there are."""
        return self._work.progress

    @property
    def so_far(self) -> Found:
        """The turns and the luck, as far as they are known. It does no work."""
        return self._work.found

    def _finished(self) -> Found:
        done, total = self.progress
        if done < total:
            with progress_bar(total=total, initial=done, desc="Reviewing", disable=None) as bar:
                while self.step():
                    bar.update(self.progress[0] - bar.n)
        return self.so_far

    @property
    def turns(self) -> Findings[Turn]:
        """Every turn in which one of the `seats` had a choice, in the order of play."""
        return self._finished().turns

    @property
    def mistakes(self) -> Findings[Turn]:
        """The turns that have a grade, the worst first."""
        return Findings(sorted([it for it in self.turns if it.grade], key=lambda it: -it.loss))

    @property
    def luck(self) -> Findings[Stroke]:
        """The strokes of luck that mattered, in the order of play. No turn's loss counts them."""
        return self._finished().luck

    def to_frame(self) -> Any:
        """The standings as a DataFrame by ply, with the round and a column for each seat."""
        return _frame(self.plies, self.rounds, self.standings)

    def plot(self, ax: Any = None) -> Any:
        """Draw the standings with matplotlib, and give the Axes."""
        return plot(self.plies, self.standings, self._marked(), ax)

    def _marked(self) -> list[tuple[int, Seat]]:
        return [(self.plies.index(point.end), point.seat) for point in self.turning_points]

    def _chart(self) -> str:
        return svg(self.plies, self.standings, self._marked())

    def _summary(self) -> str:
        last = [f"{name} {round(line[-1]):+}" for name, line in self.standings.items()]
        return f"Standing at move {self.plies[-1]}: {', '.join(last)}"

    def __repr__(self) -> str:
        points = [f"{n}. {point!r}" for n, point in enumerate(self.turning_points, 1)]
        return "\n".join([self._summary(), *points, *self.shortfalls])

    def _repr_html_(self) -> str:
        rows = [(n, p.ply, p.round, p.text) for n, p in enumerate(self.turning_points, 1)]
        head = ("", "move", self._round_word, "turning point") if rows else ()
        lags = html.table([(text,) for text in self.shortfalls]) if self.shortfalls else ""
        return f"<div>{self._chart()}</div>{html.table(rows, head, self._summary())}{lags}"

    def _repr_mimebundle_(self, **kwargs: Any) -> object:
        """The clickable form. Readers with no kernel get the HTML, which IPython adds."""
        if self._origin is None:
            return {}
        game, path = self._origin
        self._widget = self._widget or resolve_name(_WIDGET)(self, game, path)
        return self._widget._repr_mimebundle_(**kwargs)

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not tied to the game, so it cannot be clicked."""
        return {k: v for k, v in vars(self).items() if k not in ("_origin", "_widget")}


def _chances(course: Course, ply: int) -> Sequence[float]:
    state = course.states[ply]
    if state.result and not state.result.winners:
        return [0.0] * len(state.seats)
    return searcher(course.name).WINS.chances(state)


def _judged(course: Course, seat: object) -> tuple[Seat, ...]:
    if seat is None:
        return course.seats
    state = course.states[-1]
    found = find_seat(state, seat, course.rules.vocabulary_in(state))
    if found not in course.seats:
        raise CivError(
            f"Judging {state.name(found)} needs its secrets. Pass its view, or the game itself."
        )
    return (found,)


def review(game: Any, *, points: int = 5, seat: Seat | str | None = None) -> Review:
    """The game up to its current position: the chances, each turn's loss, and the luck.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    >>> game.play("reset industry")
    >>> review = cw.review(game)
    >>> review.plies
    (0, 1)
    >>> review.turns[0].title
    'industry for no effect'

    It returns at once. The first use of `turns`, `mistakes` or `luck` then takes about half a
    second for each turn, so name a `seat` if you want only its turns. It keeps the greatest turning
    `points`. Given a view, or a board whose game goes on, it uses only what that seat may know.
    """
    points = whole_number(points, "points", 0)
    played = game_of(game, "review()")
    origin = (played, played.engine.node.path()) if isinstance(played, Game) else None
    return Review(in_sight(game, "review()"), points, seat, origin)


def judge_retry(game: Game, turn: Turn) -> Turn | None:
    """Judge the moves with which the seat has gone on from `turn.ply`, along another line.

    It gives None while the seat is still in the middle of them.
    """
    course = Course(game.view(turn.seat))
    again = runs(course, turn.seat, turn.ply)
    if not again or not is_finished(course, again[0]):
        return None
    known = [turn.better.moves] if turn.better and again[0].plies[0] == turn.ply else []
    weighed = first_look(course, again[0], FIRST_LOOKS, known)
    if known and known[0][: len(again[0].moves)] == again[0].moves:
        weighed = weighed._replace(better=None)  # the review's own advice is never marked down
    return turn_of(course, [second_look(course, weighed) if weighed.better else weighed])
