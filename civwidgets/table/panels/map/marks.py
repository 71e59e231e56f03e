"""The map as the page knows it: where its cells are, what each says, and which are marked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from markupsafe import escape

from civwidgets.analysis.arrays.overlays import Overlay
from civwidgets.core.engine.actions import Action
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Point, Scene
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Intent, Preview
from civwidgets.table.markup import html
from civwidgets.table.panels.source import Source

from .odds import TargetOdds


class Geometry(TypedDict):
    width: float
    height: float
    radius: float  # of a cell, to its corners
    outline: Sequence[Point]
    centres: Mapping[str, Point]
    dark: list[str]  # the cells whose names need light ink


class MarksPart(TypedDict):
    """Targets, picks and hints may be cards' words as well as cells."""

    targets: list[str]
    movable: list[str]  # what can be dragged to a target
    picked: list[str]
    hinted: list[str]
    faulty: list[str]
    threatened: list[str]
    selected: str | None
    refused: str | None
    focus: list[str]  # the cells to bring into view
    home: list[str]  # those to keep in view beside a menu, for as long as there are any
    in_question: list[str]
    tags: dict[str, str]
    same_as: dict[str, str]  # cells that are ringed with another, and stand for it
    pointer: Intent | None  # in a lesson: what the click that is pointed at would send


def geometry(scene: Scene) -> Geometry:
    """All that the page needs to find a cell."""
    centres = {name: (round(x, 1), round(y, 1)) for name, (x, y) in scene.centres.items()}
    return Geometry(
        width=scene.width,
        height=scene.height,
        radius=scene.radius,
        outline=scene.outline,
        centres=centres,
        dark=sorted(scene.dark),
    )


class Tips:
    """Each cell's tooltip. They are many, so they are kept while only the clicks change."""

    def __init__(self) -> None:
        self._made: tuple[Choices, Overlay | None, dict[str, str]] | None = None

    def part(self, choices: Choices, shading: Overlay | None) -> dict[str, str]:
        """A tooltip ends with its cell's value in the overlay, or with why it has none."""
        if self._made is None or self._made[0] is not choices or self._made[1] is not shading:
            tips: dict[str, str] = {it: choices.table.inspect_space(it) for it in choices.cells}
            if shading:
                labels = {name: shade.label for name, shade in shading.cells.items()}
                line = '{}<div><span class="cw-muted">{} overlay</span> {}</div>'
                for name, label in {**shading.reasons, **labels}.items():
                    if name in tips:  # a map that is being built has spaces with no tile yet
                        tips[name] = html(line, tips[name], shading.title.lower(), label)
            self._made = choices, shading, tips
        return self._made[2]


def previews(source: Source, odds: TargetOdds) -> dict[str, Preview]:
    """For each target, what a click on it would do."""
    choices = source.choices
    found: dict[str, Preview] = {}
    following = choices.picker.following
    for word in source.marks.targets:
        moves = following[word]
        own = None if choices.chance else choices.table.preview(word, moves, choices)
        preview = own or _plain(word, moves, choices)
        if chance := odds.about(word):
            title = preview.title if preview else ""
            preview = (preview or Preview(title))._replace(tag=odds.tags[word])
            preview = preview._replace(body=chance + escape(preview.body))
        if preview:
            found |= dict.fromkeys((word, *choices.table.alike(word)), preview)
    return found


def _plain(word: str, moves: Sequence[Action], choices: Choices) -> Preview | None:
    only = len(moves) == 1 and word in choices.cells
    return Preview(choices.label(moves[0])) if only else None


def previews_part(found: Mapping[str, Preview]) -> dict[str, dict[str, Any]]:
    """With no empty field, as there may be a hundred."""
    return {
        word: {
            name: value
            for name, value in it._replace(body=escape(it.body), tag="")._asdict().items()
            if value
        }
        for word, it in found.items()
    }


def marks_part(source: Source, marks: Marks, found: Mapping[str, Preview]) -> MarksPart:
    """`marks` are the mode's, with what the panels have added."""
    choices = source.choices
    chosen = [word for word in (*marks.picked, *marks.targets) if word in choices.cells]
    own = choices.table.focus(choices) if marks.targets else ()
    alike = [cell for word in marks.targets for cell in choices.table.alike(word)]
    playing = source.mode in ("play", "lesson")
    in_question = list(choices.table.in_question(choices)) if playing else []
    return MarksPart(
        targets=list(dict.fromkeys([*marks.targets, *alike])),
        movable=choices.movable if marks.targets else [],
        picked=list(marks.picked),
        hinted=list(marks.hinted),
        faulty=list(marks.faulty),
        threatened=list(marks.threatened),
        selected=marks.selected,
        refused=marks.refused,
        focus=list(own or in_question or chosen),
        home=list(choices.table.home()) if playing else [],
        in_question=in_question,
        pointer=None,
        same_as={
            cell: word
            for word in chosen
            for cell in choices.table.whole_of(word)
            if cell not in chosen
        },
        tags={**(marks.odds or {}), **{word: it.tag for word, it in found.items() if it.tag}},
    )
