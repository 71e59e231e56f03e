"""How a game went: each seat's standing from turn to turn, and where it swung."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from pkgutil import resolve_name
from typing import Any, NamedTuple

from civwidgets.analysis.asking import view_for
from civwidgets.analysis.by_seat import BySeat
from civwidgets.bots.search.strategy import searcher
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.game import Game, game_of
from civwidgets.core.history.seen import Past
from civwidgets.core.history.sight import in_sight
from civwidgets.core.history.tree import Node
from civwidgets.core.text import html
from civwidgets.core.text.names import join, whole_number

from .judging.course import Course
from .judging.runs import runs
from .judging.verdicts import Stroke as Stroke
from .judging.verdicts import Turn as Turn
from .judging.work import Work, judge_turn
from .review_plots import plot, svg

_MOVES_TOLD = 4
_TERMS_TOLD = 2
_WIDGET = "civwidgets.widgets.review:ReviewBox"  # by name, as analysis imports no widgets


class TurningPoint(NamedTuple):
    """A stretch of play, from `ply` to `end`, in which a `seat` gained `swing` on its rivals."""

    ply: int
    end: int
    round: int
    seat: Seat
    swing: float
    text: str

    def __repr__(self) -> str:
        return f"Move {self.ply}: {self.text}"


class _Mark(NamedTuple):
    """A position at which the standings are taken, with each seat's terms."""

    ply: int
    round: int
    terms: list[dict[str, float]]

    def lead(self, seat: Seat) -> float:
        """Over the average rival."""
        totals = [fsum(terms.values()) for terms in self.terms]
        return totals[seat] - (fsum(totals) - totals[seat]) / (len(totals) - 1)


class Review:
    """Made by `cw.review`.

    `standings` has, for each seat, a figure for each of the `plies`: its lead over the average
    rival, in the search bot's points. `turning_points` are in the order of play.
    """

    _origin: tuple[Game, list[Node]] | None = None  # the game and its line, to go back to
    _widget: Any = None
    _work: Work
    chances: BySeat[tuple[float, ...]]
    seats: tuple[Seat, ...]
    _round_word = "round"

    def __init__(
        self,
        names: Sequence[str],
        marks: Sequence[_Mark],
        points: Sequence[TurningPoint],
        round_word: str,
        origin: tuple[Game, list[Node]] | None,
    ) -> None:
        self._round_word, self._origin = round_word, origin
        self.plies = tuple(mark.ply for mark in marks)
        self.rounds = tuple(mark.round for mark in marks)
        self.standings = BySeat(
            "player",
            {name: tuple(mark.lead(seat) for mark in marks) for seat, name in enumerate(names)},
        )
        self.turning_points = tuple(points)

    def step(self) -> bool:
        """Do one small piece of the judging, and give whether more is left."""
        return self._work.step()

    @property
    def progress(self) -> tuple[int, int]:
        """How many pieces are done, and of how many."""
        return self._work.progress

    @property
    def so_far(self) -> tuple[tuple[Turn, ...], tuple[Stroke, ...]]:
        """The turns and the luck, as far as they are known."""
        return self._work.found

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every judged turn, in the order of play."""
        while self.step():
            pass
        return self.so_far[0]

    @property
    def mistakes(self) -> tuple[Turn, ...]:
        """The turns that have a grade, the worst first."""
        return tuple(sorted([it for it in self.turns if it.grade], key=lambda it: -it.loss))

    @property
    def luck(self) -> tuple[Stroke, ...]:
        """The strokes of luck that mattered, in the order of play."""
        while self.step():
            pass
        return self.so_far[1]

    def to_frame(self) -> Any:
        """A DataFrame by ply, with the round and a column for each seat. It needs pandas."""
        pandas = need("pandas", "pandas", "to_frame()")
        columns = {"ply": self.plies, "round": self.rounds, **self.standings}
        return pandas.DataFrame(columns).set_index("ply")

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
        return "\n".join([self._summary(), *points])

    def _repr_html_(self) -> str:
        rows = [(n, p.ply, p.round, p.text) for n, p in enumerate(self.turning_points, 1)]
        head = ("", "move", self._round_word, "turning point") if rows else ()
        return f"<div>{self._chart()}</div>{html.table(rows, head, self._summary())}"

    def _repr_mimebundle_(self, **kwargs: Any) -> object:
        """The clickable form. Readers with no kernel get the HTML, which IPython adds."""
        if self._origin is None:
            return {}
        game, path = self._origin
        self._widget = self._widget or resolve_name(_WIDGET)(self, game, path)
        return self._widget._repr_mimebundle_(**kwargs)

    def __getstate__(self) -> dict[str, Any]:
        """A copy has the figures alone."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def review(game: Any, *, points: int = 5, seat: Seat | str | None = None) -> Review:
    """Each seat's standing up to the current position, and the greatest turning `points`.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    >>> game.play("focus science")
    >>> cw.review(game).plies
    (0, 1)

    A standing is a lead in the search bot's points, and no chance of winning. Given a view, or a
    board whose game goes on, it uses only what that seat may know.
    """
    points = whole_number(points, "points", 0)
    source = in_sight(game, "review()")
    course = Course(source)
    path, states = course.path, course.states
    seats = course.seats if seat is None else (view_for(source, seat).seat,)
    marks, standing = [], searcher(source.name).standing
    for ply in _plies(states):
        state = states[ply]
        marks.append(_Mark(ply, state.round, [standing(state, each) for each in state.seats]))
    if not marks:
        raise CivError("There is nothing to review until setup is over.")
    state = states[-1]
    names = [state.name(each) for each in state.seats]
    found = [_swing(path, names, *pair) for pair in pairwise(marks)]
    greatest = sorted([p for p in found if p.swing >= 0.5], key=lambda point: -point.swing)
    played = game_of(game, "review()")
    origin = (played, played.engine.node.path()) if isinstance(played, Game) else None
    made = Review(names, marks, sorted(greatest[:points]), played.engine.rules.round_word, origin)
    wins = [searcher(source.name).WINS.chances(states[mark.ply]) for mark in marks]
    made.chances = BySeat("player", dict(zip(names, zip(*wins, strict=True), strict=True)))
    made.seats, made._work = seats, Work(course, seats)  # noqa: SLF001
    return made


def _plies(states: Sequence[Any]) -> list[int]:
    """Where a turn begins, and the last position. In between, a standing would count costs that
    are paid without the gains that are to come."""
    plies, before = [], None
    for ply, state in enumerate(states):
        # Where a turn has phases, all the seats share it.
        turn = state.round, None if hasattr(state, "phase") else state.turn
        if state.round and (turn != before or ply == len(states) - 1):
            plies.append(ply)
        before = turn
    return plies


def _swing(path: Sequence[Past], names: Sequence[str], before: _Mark, after: _Mark) -> TurningPoint:
    seats = range(len(names))
    seat = max(seats, key=lambda each: after.lead(each) - before.lead(each))
    swing = after.lead(seat) - before.lead(seat)
    changes = {
        name: fsum(
            (after.terms[s][name] - before.terms[s][name]) * (1 if s == seat else -1 / seats[-1])
            for s in seats
        )
        for name in after.terms[seat]
    }
    terms = sorted([n for n in changes if changes[n] > 0], key=lambda n: -changes[n])[:_TERMS_TOLD]
    was_ahead, is_ahead = (all(m.lead(seat) >= m.lead(s) for s in seats) for m in (before, after))
    deed = "takes the lead, gaining" if is_ahead and not was_ahead else "gains"
    text = f"{names[seat]} {deed} {swing:.0f} on {join(terms)}."
    nodes = path[before.ply + 1 : after.ply + 1]
    return TurningPoint(
        before.ply, after.ply, before.round, seat, swing, text + _told(nodes, names, seat)
    )


def _told(nodes: Sequence[Past], names: Sequence[str], seat: Seat) -> str:
    """The seat's moves in a stretch, or if it was not its turn, the mover's."""
    made = [node for node in nodes if node.move not in (DONE, PASS)]
    if any(node.seat is None for node in made):
        return " The position was edited."
    if not made:
        return ""
    who = seat if any(node.seat == seat for node in made) else made[0].seat or 0
    moves = [n.move for n in made if n.seat == who]
    more = f" and {len(moves) - _MOVES_TOLD} more" if len(moves) > _MOVES_TOLD else ""
    return f" {names[who]} played {', '.join(moves[:_MOVES_TOLD])}{more}."


def judge_retry(game: Game, turn: Turn) -> Turn | None:
    """Judge the moves that the seat has made from `turn.ply` on, once it has finished them."""
    course = Course(game.view(turn.seat))
    again = [run for run in runs(course, turn.seat) if run.end > turn.ply]
    if not again or (again[0].end == game.ply and game.to_move == turn.seat):
        return None
    return judge_turn(course, again)
