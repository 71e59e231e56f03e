"""The map: its marks by name, and the shapes that draw it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, TypedDict

from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Point, Shape

from .overlay import legend
from .source import Source


class Run(TypedDict):
    """Shapes of one kind and style. The fields are those of `draw/shapes.py`, in order."""

    kind: str
    style: Sequence[Any]
    shapes: list[Sequence[Any]]  # each without its style


class MarksPart(TypedDict):
    """Targets, picks and hints may be cards' words as well as cells."""

    targets: list[str]
    picked: list[str]
    hinted: list[str]
    faulty: list[str]
    selected: str | None
    refused: str | None
    arrows: list[tuple[str, str]]
    planned: list[tuple[str, str]]
    odds: dict[str, str]


class MapPart(TypedDict):
    width: float
    height: float
    radius: float  # of a cell, to its corners
    centres: Mapping[str, Point]
    ground: list[Run]  # it seldom changes, so a painter may keep it
    pieces: list[Run]  # with the marks drawn
    marks: MarksPart
    banner: str
    legend: str  # of the overlay


class Map:
    """It remembers the ground, which is most of the shapes."""

    def __init__(self) -> None:
        self._ground: Sequence[Shape] = ()
        self._ground_runs: list[Run] = []

    def part(self, source: Source, marks: Marks) -> MapPart:
        """The position with these marks on it."""
        scene = source.table.scene(marks)
        if scene.ground is not self._ground:
            self._ground, self._ground_runs = scene.ground, _runs(scene.ground)
        return MapPart(
            width=scene.width,
            height=scene.height,
            radius=scene.radius,
            centres=dict(scene.centres),
            ground=self._ground_runs,
            pieces=_runs(scene.pieces),
            marks=_by_name(marks),
            banner=source.table.banner(),
            legend=legend(marks.overlay) if marks.overlay else "",
        )


def _runs(shapes: Sequence[Shape]) -> list[Run]:
    return [
        Run(kind=kind.__name__, style=style, shapes=[shape[1:] for shape in run])
        for (kind, style), run in groupby(shapes, lambda shape: (type(shape), shape.style))
    ]


def _by_name(marks: Marks) -> MarksPart:
    return MarksPart(
        targets=list(marks.targets),
        picked=list(marks.picked),
        hinted=list(marks.hinted),
        faulty=list(marks.faulty),
        selected=marks.selected,
        refused=marks.refused,
        arrows=list(marks.arrows),
        planned=list(marks.planned),
        odds=dict(marks.odds or {}),
    )
