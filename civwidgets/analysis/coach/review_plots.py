"""The chart of a review: as SVG, which needs no extra, and with matplotlib."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.text.names import quote

Standings = Mapping[str, Sequence[float]]
Scale = Callable[[float], float]
Marked = Sequence[tuple[int, Seat]]  # each turning point's place among the plies, and its seat

# The seats' colours on the map. Each line is also named at its end.
COLOURS = ("#0072b2", "#d55e00", "#b8508f", "#00795a", "#6b5b00")
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 640, 240, 44, 560, 14, 208
_LINE = 13  # the height of a label


class Axis(NamedTuple):
    """What is drawn. The `ticks` are the top, the middle and the bottom, each with its label."""

    what: str
    label: str
    ticks: Mapping[float, str]


CHANCES = Axis("chances to win", "chance to win", {1: "100%", 0.5: "50%", 0: "0%"})


def _points(standings: Standings) -> Axis:
    reach = max(10, round(max(abs(value) for line in standings.values() for value in line)))
    ticks = {reach: f"{reach:+}", 0.0: "0", -reach: f"{-reach:+}"}
    return Axis("standings", "standing (lead in points)", ticks)


def _scales(plies: Sequence[int], axis: Axis) -> tuple[Scale, Scale]:
    """Where a ply and a value lie on the chart."""
    top, _, bottom = axis.ticks

    def x(ply: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (ply - plies[0]) / max(1, plies[-1] - plies[0]), 1)

    def y(value: float) -> float:
        return round(_TOP + (_BOTTOM - _TOP) * (top - value) / (top - bottom), 1)

    return x, y


def svg(
    plies: Sequence[int], standings: Standings, marked: Marked, axis: Axis | None = None
) -> Markup:
    """The standings as an SVG chart, with a numbered dot at each turning point."""
    axis = axis or _points(standings)
    (x, y), (_, middle, _) = _scales(plies, axis), axis.ticks

    def text(at: float, down: float, words: object, anchor: str, fill: str = "") -> Markup:
        return Markup('<text x="{}" y="{}" text-anchor="{}" fill="{}">{}</text>').format(
            at, round(down + 4, 1), anchor, fill or "currentColor", words
        )

    parts = [
        Markup('<path d="M{} {}H{}" stroke="#8888"/>').format(_LEFT, y(middle), _RIGHT),
        *(text(_LEFT - 8, y(n), label, "end") for n, label in axis.ticks.items()),
        *(text(x(n), _HEIGHT - 14, f"move {n}", "middle") for n in sorted({plies[0], plies[-1]})),
    ]
    lines, label = list(standings.values()), 0.0
    for seat, name in sorted(enumerate(standings), key=lambda pair: -lines[pair[0]][-1]):
        points = " ".join(f"{x(ply)},{y(v)}" for ply, v in zip(plies, lines[seat], strict=True))
        label = max(y(lines[seat][-1]), label + _LINE)
        stroke = Markup('<polyline points="{}" fill="none" stroke="{}" stroke-width="2"/>')
        parts.append(stroke.format(points, COLOURS[seat]))
        parts.append(text(_RIGHT + 12, label, name, "start", COLOURS[seat]))
    for number, (place, seat) in enumerate(marked, 1):
        at, down = x(plies[place]), y(lines[seat][place])
        dot = Markup('<circle cx="{}" cy="{}" r="8" fill="{}"/>').format(at, down, COLOURS[seat])
        parts += dot, text(at, down, number, "middle", "#fff")
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" role="img" '
        'aria-label="The {3} by move" style="max-width:100%;font:12px sans-serif">{2}</svg>'
    ).format(_WIDTH, _HEIGHT, Markup().join(parts), axis.what)


def plot(
    plies: Sequence[int], standings: Standings, marked: Marked, ax: Any, axis: Axis | None = None
) -> Any:
    """The same chart on matplotlib's `ax`, or on new Axes if that is None."""
    pyplot = need("matplotlib.pyplot", "matplotlib", "plot()")
    if ax is None:
        ax = pyplot.subplots(figsize=(6.4, 3.2), layout="constrained")[1]
    elif not isinstance(ax, pyplot.Axes):
        raise CivError(f"ax must be one matplotlib Axes, not {quote(ax)}.")
    for seat, (name, line) in enumerate(standings.items()):
        ax.plot(plies, line, color=COLOURS[seat], label=name)
    lines = list(standings.values())
    for number, (place, seat) in enumerate(marked, 1):
        dot = {"boxstyle": "circle,pad=0.2", "color": COLOURS[seat]}
        at = plies[place], lines[seat][place]
        ax.annotate(str(number), at, color="white", size=8, ha="center", va="center", bbox=dot)
    if axis:
        ax.set_yticks(list(axis.ticks), axis.ticks.values())
    axis = axis or _points(standings)
    ax.axhline(list(axis.ticks)[1], color="grey", linewidth=0.8, zorder=0)
    ax.spines[["top", "right"]].set_visible(False)
    ax.set(xlabel="move", ylabel=axis.label)
    ax.legend(frameon=False)
    return ax
