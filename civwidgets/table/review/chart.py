"""A seat's chance to win by round, with a mark to click wherever the game turned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import ceil

import numpy as np
from markupsafe import Markup

from civwidgets.analysis.coach.review import Review, Turn
from civwidgets.core.engine.state import Seat
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import intent
from civwidgets.table.markup import attributes, concat, html, sends, tip

from .findings import Finding, choosing, points, sign

HEIGHT = 132  # pixels
_MOST_LABELS = 11


class Chart:
    """Places are percentages of the plot, so that it stretches to any width.

    A round is a stretch of the axis, with its number in the middle.
    """

    def __init__(self, review: Review, seat: Seat, turns: Sequence[Turn], round_word: str) -> None:
        """`turns` are the seat's, as far as they are judged."""
        self._plies, self._seat, self._word = review.plies, seat, round_word.capitalize()
        times = _times(review.rounds)
        self._first, self._last = int(min(times)), max(ceil(max(times)), int(min(times)) + 1)
        self._places = [self._across(time) for time in times]
        chances = _line(review, seat, turns)
        self._xs = [float(np.interp(ply, self._plies, self._places)) for ply, _ in chances]
        self._ys = [100 * (1 - chance) for _, chance in chances]

    def _across(self, time: float) -> float:
        return 100 * (time - self._first) / (self._last - self._first)

    def part(
        self, title: str, marked: Sequence[Finding], chosen: Finding | None, ply: int, round: int
    ) -> Markup:
        """`ply` and `round` are those of the position on the map."""
        line = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(self._xs, self._ys, strict=True))
        picture = html(
            '<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">'
            '<polygon points="{0},100 {1} {2},100"/><path d="M0 50H100{4}"/>'
            '<polyline points="{1}"/><path class="cw-now" d="M{3} 0V100"/></svg>',
            *(f"{self._places[0]:.1f}", line, f"{self._places[-1]:.1f}"),
            f"{np.interp(ply, self._plies, self._places):.1f}",
            "".join(f"M{self._across(it):.1f} 90V100" for it in range(self._first + 1, self._last)),
        )
        slider = html(
            '<input type="range" name="round"{}{}>',
            attributes(aria_label=self._word, min=self._first, max=self._last - 1, value=round),
            sends("on-input", intent("show_round")),
        )
        marks = concat(self._mark(it, it == chosen) for it in marked)
        return html(
            '<div class="cw-chances" style="--seat:{};height:{}px"><div class="cw-muted">{}</div>'
            '<div class="cw-plot">{}{}{}{}</div></div>',
            *(SEATS[self._seat], HEIGHT, title, picture, self._labels(), slider, marks),
        )

    def _labels(self) -> Markup:
        step = ceil((self._last - self._first) / _MOST_LABELS)
        rounds = concat(
            html('<span style="left:{}%">{}</span>', f"{self._across(it + 0.5):.1f}", it)
            for it in range(self._first, self._last, step)
        )
        return html('<div class="cw-axes" aria-hidden="true"><i>50%</i>{}</div>', rounds)

    def _mark(self, finding: Finding, chosen: bool) -> Markup:
        x = np.interp(_moment(finding), self._plies, self._places)
        y = float(np.interp(x, self._xs, self._ys))
        if isinstance(finding, Turn):
            y = 100 * (1 - finding.chance)
        name = f"{self._word} {finding.round}: {finding.title}"
        return html(
            "<button{}{}{}>{}</button>",
            attributes(
                class_="cw-spot cw-active" if chosen else "cw-spot",
                data_key=f"{type(finding).__name__}{finding.ply}",
                style=f"left:{x:.1f}%;top:{y:.1f}%",
                aria_label=name,
            ),
            sends("do", choosing(finding)),
            tip(f"{name} ({points(finding)})"),
            sign(finding),
        )


def _moment(finding: Finding) -> float:
    """A ply within its own round. Its `end` may be the first of the next."""
    return max(finding.ply, finding.end - 0.5) if isinstance(finding, Turn) else finding.ply


def _line(review: Review, seat: Seat, turns: Sequence[Turn]) -> list[tuple[float, float]]:
    """Its plies and chances, in order. A turn's figures lie on it, as the column shows them.

    Within a round the chance seesaws with whose turn it is, so the rivals' turns are left out.
    """
    known = dict(zip(review.plies, review.chances[seat], strict=True))
    rounds = dict(zip(review.plies, review.rounds, strict=True))
    judged = {turn.round: turn for turn in turns}
    points: list[tuple[float, float]] = []
    for ply in review.starts[seat]:
        turn = judged.get(rounds[ply])
        points.append((ply, (turn.best if turn.grade else turn.chance) if turn else known[ply]))
        if turn and turn.grade:
            points.append((max(ply, _moment(turn)), turn.chance))
    first, last = review.plies[0], review.plies[-1]
    opening = [] if points and points[0][0] == first else [(first, known[first])]
    closing = [] if points and points[-1][0] == last else [(last, known[last])]
    return [*opening, *points, *closing]


def _times(rounds: Sequence[int]) -> list[float]:
    """The points of one round share it evenly."""
    sizes, seen, times = Counter(rounds), Counter[int](), []
    for round in rounds:
        times.append(round + seen[round] / sizes[round])
        seen[round] += 1
    return times
