"""Paints scenes on an ipycanvas. All use of that package's private names is here."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import numpy as np
from ipycanvas import Canvas, Path2D
from ipycanvas.canvas import _CanvasManager

from civwidgets.draw.icons import outline
from civwidgets.draw.shapes import Circle, Icon, Polygon, Scene, Shape, Style, Text
from civwidgets.draw.svg import baseline
from civwidgets.draw.theme import FONT
from civwidgets.widgets.controls.maker import WidgetMaker

from .damage import Area, Damage

# Until the page asks for another size: about twice that at which a whole map is shown.
_BITMAP_WIDTH, _BITMAP_HEIGHT, _FIRST_SCALE = 1500, 1000, 3.0
_LONGEST_SIDE, _MOST_PIXELS = 6000, 16_000_000  # Safari draws nothing on a larger canvas


class MapCanvas:
    """One visible canvas, over terrain that is kept on a hidden one.

    It repaints only round the shapes that have changed, which keeps a move's message small.
    """

    def __init__(
        self,
        maker: WidgetMaker,
        on_click: Callable[[str | None], None],
        on_blank: Callable[[], None],
    ) -> None:
        self._maker = maker
        # With the shared manager, one error on any canvas in the page would stop them all.
        self._manager = maker.keep(_CanvasManager())
        self._ground = maker.keep(Canvas(_canvas_manager=self._manager))
        self.widget = maker.keep(Canvas(_canvas_manager=self._manager), "cw-map")
        self.scene: Scene | None = None  # the last that was painted
        self._paths: dict[str, Path2D] = {}
        self._scale, self._wanted_scale = 1.0, 0.0
        self._damage: tuple[Damage, Damage] | None = None  # to the ground, and to the pieces

        def clicked(x: float, y: float) -> None:
            scene = self.scene
            on_click(scene.cell_at(x / self._scale, y / self._scale) if scene else None)

        def ready() -> None:  # a reloaded page starts blank
            self._damage = None
            on_blank()

        self.widget.on_mouse_down(clicked)
        self.widget.on_client_ready(ready)

    def sharpen(self, scale: float) -> None:
        """Paint with this many pixels to a unit of the scene, as far as a canvas can."""
        self._wanted_scale = scale
        if self.scene:
            self.paint(self.scene)

    def paint(self, scene: Scene, just_before: Callable[[], None] = lambda: None) -> None:
        """Draw what differs from the last time. `just_before` runs as the message is ready."""
        self.scene = scene
        self._fit(scene)
        damage, self._damage = self._damage, None  # so that a failure leads to a whole repaint
        whole = [(0, 0, scene.width, scene.height)] if damage is None else []
        ground, pieces = damage or (Damage(), Damage())
        new_ground, new_pieces = ground.since_last(scene.ground), pieces.since_last(scene.pieces)
        with self._frame():
            if areas := whole or new_ground:
                with self._clipped(self._ground, areas) as clip:
                    self._draw(self._ground, ground.touching(clip))
            if areas := whole or new_ground + new_pieces:
                with self._clipped(self.widget, areas) as clip:
                    self.widget.draw_image(self._ground, 0, 0)
                    self._draw(self.widget, pieces.touching(clip))
            just_before()
        self._damage = ground, pieces

    def _fit(self, scene: Scene) -> None:
        width, height = scene.width, scene.height
        first = min(_BITMAP_WIDTH / width, _BITMAP_HEIGHT / height, _FIRST_SCALE)
        most = min(_LONGEST_SIDE / max(width, height), math.sqrt(_MOST_PIXELS / width / height))
        scale = min(self._wanted_scale or first, most)
        size = math.ceil(width * scale), math.ceil(height * scale)
        if (scale, size) != (self._scale, (self.widget.width, self.widget.height)):
            self._scale, self._damage = scale, None
            for canvas in (self._ground, self.widget):
                with canvas.hold_sync():
                    canvas.width, canvas.height = size

    @contextmanager
    def _frame(self) -> Iterator[None]:
        """Send all that is drawn as one message, or nothing if drawing fails."""
        manager = self._manager
        # After a reload the page no longer knows the current canvas, so always name it again.
        manager._caching, manager._current_canvas = True, None  # noqa: SLF001
        try:
            yield
            manager.flush()
        finally:
            manager._commands_cache, manager._buffers_cache = [], []  # noqa: SLF001

    @contextmanager
    def _clipped(self, canvas: Canvas, areas: Sequence[Area]) -> Iterator[list[Area]]:
        """Clear the areas, and keep all drawing to them. Whole pixels leave no seam."""
        scale, clip = self._scale, []
        canvas.save()
        canvas.begin_path()
        for left, top, right, bottom in areas:
            x, y = math.floor(left * scale), math.floor(top * scale)
            width, height = math.ceil(right * scale) - x, math.ceil(bottom * scale) - y
            canvas.rect(x, y, width, height)
            clip.append((x / scale, y / scale, (x + width) / scale, (y + height) / scale))
        canvas.clip()
        canvas.clear_rect(0, 0, canvas.width, canvas.height)
        yield clip
        canvas.restore()

    def _draw(self, canvas: Canvas, shapes: Sequence[Shape]) -> None:
        scale, dash = self._scale, ()
        canvas.text_align, canvas.line_join, canvas.line_cap = "center", "round", "round"
        canvas.set_transform(scale, 0, 0, scale, 0, 0)
        for (kind, style), run in groupby(shapes, lambda shape: (type(shape), shape.style)):
            if style.fill:
                canvas.fill_style = style.fill
            if style.stroke:
                canvas.stroke_style, canvas.line_width = style.stroke, style.width
                if style.dash != dash:
                    canvas.set_line_dash(list(dash := style.dash))
            alike: list[Any] = list(run)
            if kind is Icon:
                self._icons(canvas, alike)
            elif kind is Text:
                _texts(canvas, style, alike)
            elif kind is Circle:
                _circles(canvas, style, alike)
            else:
                _outlines(canvas, style, [shape.points for shape in alike], kind is Polygon)

    def _icons(self, canvas: Canvas, icons: Sequence[Icon]) -> None:
        scale = self._scale
        for icon in icons:
            shape = outline(icon.name)
            if icon.name not in self._paths:
                self._paths[icon.name] = self._maker.keep(Path2D(shape.path))
            size, x, y = (round(n * scale, 4) for n in shape.placed(icon.x, icon.y, icon.size))
            canvas.set_transform(size, 0, 0, size, x, y)
            canvas.fill(self._paths[icon.name])
        canvas.set_transform(scale, 0, 0, scale, 0, 0)


def _texts(canvas: Canvas, style: Style, texts: Sequence[Text]) -> None:
    for bold, alike in groupby(texts, lambda text: text.bold):
        canvas.font = f"{'bold ' if bold else ''}{style.width}px {FONT}"
        for text in alike:
            canvas.fill_text(text.text, round(text.x, 2), round(baseline(text), 2))


def _circles(canvas: Canvas, style: Style, circles: Sequence[Circle]) -> None:
    x, y, radius = np.array([circle[1:] for circle in circles], dtype=np.float32).T
    if style.fill:
        canvas.fill_circles(x, y, radius)
    if style.stroke:
        canvas.stroke_circles(x, y, radius)


def _outlines(canvas: Canvas, style: Style, outlines: Sequence[Any], closed: bool) -> None:
    points = np.array([point for each in outlines for point in each], dtype=np.float32)
    sizes = np.array([len(each) for each in outlines])
    if style.fill:
        canvas.fill_polygons(points, sizes)
    if style.stroke:
        (canvas.stroke_polygons if closed else canvas.stroke_line_segments)(points, sizes)
