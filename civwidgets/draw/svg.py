"""Paints a scene as SVG."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape
from itertools import groupby, pairwise

from .icons import outline
from .shapes import Circle, Icon, Line, Polygon, Scene, Shape, Sprite, Style, Text
from .theme import FONT, INK, PAPER, SEA

Window = tuple[float, float, float, float]  # left, top, width and height

_BAR, _LINE_HEIGHT, _PADDING = 40, 22, 8
_LETTER = 8.2  # about the width of one in a caption
_WIDEST = 960  # pixels, as shown
_NAME_STYLES = {  # by whether the cell is dark; the halo keeps a name legible over a piece
    False: Style("#1f2328d9", "#ffffff73", 1.6),
    True: Style("#ffffff66"),
}


def svg(
    scene: Scene,
    caption: Sequence[tuple[str, str]] = (),
    window: Window | None = None,
    named: bool = False,
) -> str:
    """The scene with its detail, on the sea. If `named`, each cell bears its name.

    `caption` is lines of (colour, text): the first goes over the map, and the others under it.
    `window` is the part to show.
    """
    if caption:
        window, backdrop = _frame(scene, caption)
    else:
        window = window or (0, 0, scene.width, scene.height)
        backdrop = _rectangle(window, f'rx="8" fill="{SEA}"')
    return _document(window, backdrop + _body(scene, named))


def transparent(scene: Scene, named: bool = False) -> str:
    """The scene with no sea, to lay over another."""
    return _document((0, 0, scene.width, scene.height), _body(scene, named))


def sprite(shapes: Sequence[Shape], radius: float) -> str:
    """Shapes about the origin, as a clear SVG that reaches `radius` each way."""
    window = -radius, -radius, 2 * radius, 2 * radius
    return _document(window, f"<defs>{_icons(shapes)}</defs>{_shapes(shapes)}")


def baseline(text: Text) -> float:
    """Where to set the type so that capitals and digits look centred."""
    return text.y + 0.36 * text.style.width


def _document(window: Window, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(f"{n:g}" for n in window)}" '
        f'width="{min(window[2], _WIDEST):g}" role="img" font-family="{FONT}" '
        f'stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )


def _rectangle(window: Window, paint: str) -> str:
    x, y, width, height = window
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" {paint}/>'


def _frame(scene: Scene, caption: Sequence[tuple[str, str]]) -> tuple[Window, str]:
    """A white card with the caption, and the sea across its middle."""
    width = round(max(scene.width + 2 * _PADDING, *(28 + _LETTER * len(t) for _, t in caption)))
    left, sea = (scene.width - width) / 2, scene.height + 2 * _PADDING
    (ink, title), *lines = caption
    window = left, -_PADDING - _BAR, width, _BAR + sea + _LINE_HEIGHT * len(lines) + 14
    parts = [
        f"<title>{escape(title)}</title>",
        _rectangle(window, f'rx="10" fill="{PAPER}" stroke="#d1d9e0"'),
        _rectangle((left, -_PADDING, width, sea), f'fill="{SEA}"'),
        f'<text x="{left + 14:g}" y="{-_PADDING - 15}" font-size="15" font-weight="bold" '
        f'fill="{ink}">{escape(title)}</text>',
    ]
    for number, (colour, text) in enumerate(lines, 1):
        y = scene.height + _PADDING + _LINE_HEIGHT * number
        parts += [
            f'<circle cx="{left + 20:g}" cy="{y - 5:g}" r="6" fill="{colour}"/>',
            f'<text x="{left + 33:g}" y="{y:g}" font-size="14" fill="{INK}">{escape(text)}</text>',
        ]
    return window, "".join(parts)


def _body(scene: Scene, named: bool) -> str:
    """Cells that look alike share one definition of their detail."""
    alike = defaultdict(list)
    for name, detail in scene.detail.items():
        if detail:
            alike[detail].append(scene.centres[name])
    shapes = [*scene.ground, *scene.pieces]
    icons = _icons([*shapes, *(shape for detail in alike for shape in detail)])
    definitions, uses = [], []
    for detail, centres in alike.items():
        name, definition = _definition(detail)
        definitions.append(definition)
        uses += ["<g>", *(f'<use href="#{name}" x="{x:g}" y="{y:g}"/>' for x, y in centres), "</g>"]
    names = _names(scene) if named else ""
    return "".join(["<defs>", icons, *definitions, "</defs>", _shapes(shapes), *uses, names])


@lru_cache(maxsize=256)
def _definition(detail: Sprite) -> tuple[str, str]:
    """Its id comes from its content, since all the pictures in a notebook share their ids."""
    body = _shapes(detail)
    name = "d" + sha256(body.encode()).hexdigest()[:7]
    return name, f'<g id="{name}">{body}</g>'


def _names(scene: Scene) -> str:
    """In the top left corner of a square, and near the bottom of a hex."""
    dx, dy, anchor = (-21, -15.5, "start") if len(scene.outline) == 4 else (0, 23, "middle")
    parts = []
    for dark, style in _NAME_STYLES.items():
        paint = _attributes(Polygon, style)
        parts.append(f'<g {paint} paint-order="stroke" font-size="8" text-anchor="{anchor}">')
        parts += [
            f'<text x="{x + dx:g}" y="{y + dy:g}">{escape(name)}</text>'
            for name, (x, y) in scene.centres.items()
            if (name in scene.dark) == dark
        ]
        parts.append("</g>")
    return "".join(parts)


def _icons(shapes: Iterable[Shape]) -> str:
    names = sorted({shape.name for shape in shapes if isinstance(shape, Icon)})
    return "".join(f'<path id="cw-{name}" d="{outline(name).path}"/>' for name in names)


def _shapes(shapes: Iterable[Shape]) -> str:
    runs = groupby(shapes, lambda shape: (type(shape), shape.style))
    return "".join([_run(tuple(run)) for _, run in runs])


@lru_cache(maxsize=1024)
def _run(shapes: tuple[Shape, ...]) -> str:
    """Shapes of one kind and style. Several outlines make one path, which is far shorter."""
    attributes = _attributes(type(shapes[0]), shapes[0].style)
    outlines = [shape for shape in shapes if isinstance(shape, Polygon | Line)]
    if len(outlines) > 1:
        return f'<path {attributes} d="{"".join(map(_path, outlines))}"/>'
    return f"<g {attributes}>{''.join(map(_element, shapes))}</g>"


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


def _short(number: float) -> str:
    return f"{round(number, 1) or 0:g}"


def _path(shape: Polygon | Line) -> str:
    start = " ".join(map(_short, shape.points[0]))
    steps = [f"{_short(u - x)} {_short(v - y)}" for (x, y), (u, v) in pairwise(shape.points)]
    end = "z" if isinstance(shape, Polygon) else ""
    return (
        f"M{start}l{' '.join(steps)}{end}".replace(" 0.", " .")
        .replace("-0.", "-.")
        .replace(" -", "-")
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Circle):
        return f'<circle cx="{_short(shape.x)}" cy="{_short(shape.y)}" r="{shape.radius:g}"/>'
    if isinstance(shape, Icon):
        scale, x, y = outline(shape.name).placed(shape.x, shape.y, shape.size)
        matrix = f"matrix({scale:.4f} 0 0 {scale:.4f} {_short(x)} {_short(y)})"
        return f'<use href="#cw-{shape.name}" transform="{matrix}"/>'
    if isinstance(shape, Text):
        weight = ' font-weight="bold"' if shape.bold else ""
        place = f'x="{_short(shape.x)}" y="{_short(baseline(shape))}"'
        return f"<text {place}{weight}>{escape(shape.text)}</text>"
    points = " ".join(f"{_short(x)},{_short(y)}" for x, y in shape.points)
    return f'<{"polygon" if isinstance(shape, Polygon) else "polyline"} points="{points}"/>'
