"""What a legend is made of: small pictures, cut from scenes that the map's own code draws."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from civwidgets.core.text.log import Entry

from .marks import Marks
from .pieces import plate, token
from .shapes import Circle, Icon, Point, Polygon, Scene, Shape, Style, box, moved, scaled
from .svg import sprite, svg
from .theme import INK, PAPER, TARGET, WRONG


class Key(NamedTuple):
    picture: str  # SVG
    name: str
    text: str = ""


Legend = dict[str, Sequence[Key]]  # by heading


def close_up(scene: Scene, cell: str, side: float, shift: Point = (0, 0)) -> str:
    """A square of a scene as SVG, whose middle is `shift` from a cell's centre."""
    x, y = scene.centres[cell]
    return svg(scene, window=(x + shift[0] - side / 2, y + shift[1] - side / 2, side, side))


def icon_key(icon: str, name: str, text: str = "", colour: str = INK) -> Key:
    """A legend's entry that shows one icon."""
    shapes = (box(Style(PAPER), 0, 0, 34, 34, 7), Icon(Style(colour), 0, 0, 22, icon))
    return Key(sprite(shapes, 20), name, text)


def mark_keys(draw: Callable[[Marks], Scene], cell: str, side: float) -> list[Key]:
    """`draw` gives the scene of one empty cell, which is named `cell`.

    All but the last of these marks are the page's own, so here are likenesses of them.
    """
    bare = draw(Marks())._replace(detail={})
    edge = scaled(bare.outline, 0.88)

    def marked(*shapes: Shape) -> str:
        pieces = tuple(moved(shape, bare.centres[cell]) for shape in shapes)
        return close_up(bare._replace(pieces=pieces), cell, side)

    ring = Polygon(Style("", INK, 5), edge), Polygon(Style("", TARGET, 3), edge)
    bulb = token(12, Style(TARGET, INK, 1.2), "lightbulb", INK)
    recent = draw(Marks(recent=[Entry("", "", 1, spaces=(cell,))]))._replace(detail={})
    return [
        Key(marked(*ring), "Gold ring", "You can click it now."),
        Key(
            marked(ring[0], Polygon(Style("", PAPER, 4), edge)),
            "White ring",
            "You picked it. Click again to let go.",
        ),
        Key(
            marked(Circle(Style(WRONG + "33", WRONG, 3), 0, 0, 21)),
            "Red ring",
            "Your click there was refused.",
        ),
        Key(marked(*bulb), "Bulb", "Part of the hint's best plan."),
        Key(marked(*plate("58%", 15, INK, PAPER)), "Odds", "Your chance to win an attack there."),
        Key(close_up(recent, cell, side), "Thin ring or trail", "What happened since your move."),
    ]
