"""What a legend is made of: small pictures, cut from scenes that the map's own code draws."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from civwidgets.core.text.log import Entry

from .marks import Marks
from .shapes import Icon, Scene, Style, box
from .svg import svg
from .theme import INK, PAPER


class Key(NamedTuple):
    picture: str  # SVG
    name: str
    text: str = ""


Legend = dict[str, Sequence[Key]]  # by heading


def close_up(scene: Scene, cell: str, side: float) -> str:
    """A square of a scene around one cell, as SVG."""
    x, y = scene.centres[cell]
    return svg(scene, window=(x - side / 2, y - side / 2, side, side))


def icon_key(icon: str, name: str, text: str = "", colour: str = INK) -> Key:
    """A legend's entry that shows one icon."""
    shapes = (box(Style(PAPER), 20, 20, 34, 34, 7), Icon(Style(colour), 20, 20, 22, icon))
    return Key(svg(Scene(40, 40, shapes, (), {}, 0)), name, text)


def mark_keys(draw: Callable[[Marks], str], cell: str) -> list[Key]:
    """`draw` pictures one empty cell, which is named `cell`."""
    here = [cell]
    news = Entry("", "", 1, spaces=(cell,))
    return [
        Key(draw(Marks(targets=here)), "Dashed", "You can click it now."),
        Key(draw(Marks(picked=here)), "Gold", "You picked it. Click again to let go."),
        Key(draw(Marks(refused=cell)), "Red", "Your click there was refused."),
        Key(draw(Marks(hinted=here)), "Bulb", "Part of the hint's best plan."),
        Key(draw(Marks(odds={cell: "58%"})), "Odds", "Your chance to win an attack there."),
        Key(draw(Marks(recent=[news])), "Dotted ring or arrow", "What happened since your move."),
    ]
