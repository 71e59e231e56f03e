"""Paints a scene as SVG."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import groupby

from .icons import outline
from .shapes import Circle, Icon, Polygon, Scene, Shape, Style, Text
from .theme import FONT, INK, PAPER

_LINE_HEIGHT = 24
_DISPLAY_SCALE = 0.75


def svg(
    scene: Scene,
    caption: Sequence[tuple[str, str]] = (),
    window: tuple[float, float, float, float] | None = None,
) -> str:
    """`caption` is lines of (colour, text) to go under the map. `window` is the part to show."""
    shapes = [*scene.ground, *scene.pieces]
    width = max([scene.width, *(24 + 8.3 * len(text) for _, text in caption)])
    height = scene.height + (_LINE_HEIGHT * len(caption) + 10 if caption else 0)
    left, top, width, height = window or (0, 0, width, height)
    icons = sorted({shape.name for shape in shapes if isinstance(shape, Icon)})
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{left:g} {top:g} {width:g} {height:g}" '
        f'width="{width * _DISPLAY_SCALE:.0f}" role="img" font-family="{FONT}" '
        'stroke-linejoin="round">',
        f"<title>{escape(caption[0][1])}</title>" if caption else "",
        "<defs>",
        *(f'<path id="cw-{name}" d="{outline(name).path}"/>' for name in icons),
        "</defs>",
        f'<rect width="100%" height="100%" rx="10" fill="{PAPER}"/>' if caption else "",
    ]
    for (kind, style), run in groupby(shapes, lambda shape: (type(shape), shape.style)):
        parts += [f"<g {_attributes(kind, style)}>", *map(_element, run), "</g>"]
    for number, (colour, text) in enumerate(caption):
        y = scene.height + _LINE_HEIGHT * (number + 0.7)
        weight = ' font-weight="bold"' if colour == INK else ""
        parts.append(
            f'<text x="12" y="{y:.0f}" font-size="16" fill="{colour}"{weight}>{escape(text)}</text>'
        )
    return "".join([*parts, "</svg>"])


def sprite(shapes: Sequence[Shape], radius: float) -> str:
    """Shapes about the origin, as a clear SVG that reaches `radius` each way."""
    scene = Scene(0, 0, (), tuple(shapes), {}, radius)
    return svg(scene, window=(-radius, -radius, 2 * radius, 2 * radius))


def _paint(role: str, colour: str) -> str:
    """Not every SVG reader knows colours with an alpha."""
    alpha = f' {role}-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour[7:] else ""
    return f'{role}="{colour[:7] or "none"}"{alpha}'


def _attributes(kind: type, style: Style) -> str:
    text = _paint("fill", style.fill)
    if kind is Text:
        return f'{text} font-size="{style.width:g}" text-anchor="middle"'
    if style.stroke:
        text += f' {_paint("stroke", style.stroke)} stroke-width="{style.width:g}"'
    if style.dash:
        text += f' stroke-dasharray="{" ".join(map(str, style.dash))}"'
    return text


def _element(shape: Shape) -> str:
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.x:.1f}" cy="{shape.y:.1f}" r="{shape.radius:g}"/>'
    if isinstance(shape, Icon):
        scale, x, y = outline(shape.name).placed(shape.x, shape.y, shape.size)
        matrix = f"matrix({scale:.4f} 0 0 {scale:.4f} {x:.1f} {y:.1f})"
        return f'<use href="#cw-{shape.name}" transform="{matrix}"/>'
    if isinstance(shape, Text):
        weight = ' font-weight="bold"' if shape.bold else ""
        y = baseline(shape)
        return f'<text x="{shape.x:.1f}" y="{y:.1f}"{weight}>{escape(shape.text)}</text>'
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    return f'<{"polygon" if isinstance(shape, Polygon) else "polyline"} points="{points}"/>'


def baseline(text: Text) -> float:
    """Where to set the type so that capitals and digits look centred."""
    return text.y + 0.36 * text.style.width
