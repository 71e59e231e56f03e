"""Paints scenes on an ipycanvas. All use of that package's private names is here."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Final

import numpy as np
from ipycanvas import Canvas, Path2D
from ipycanvas.canvas import _CanvasManager

from civwidgets.draw.icons import outline
from civwidgets.draw.shapes import Icon, Scene, Style, Text
from civwidgets.draw.svg import baseline
from civwidgets.draw.theme import FONT
from civwidgets.table.panels.map import MapPart, Run

from .maker import WidgetMaker

# About twice the size shown, so that it is sharp on a high-density screen.
_BITMAP_WIDTH, _BITMAP_HEIGHT, _MOST_SCALE = 1800, 1000, 3.0
_MOST_ZOOM = 1.35  # a tiny map should not fill the table
_GROUND: Final = ("width", "height", "ground")


class MapCanvas:
    """One visible canvas, over terrain that is kept on a hidden one."""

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
        self._paths: dict[str, Path2D] = {}
        self._scene: Scene | None = None  # with no shapes: it only locates clicks
        self._painted: MapPart | None = None
        self._scale = 1.0

        def clicked(x: float, y: float) -> None:
            scene = self._scene
            on_click(scene.cell_at(x / self._scale, y / self._scale) if scene else None)

        def ready() -> None:  # a reloaded page starts blank
            self._painted = None
            on_blank()

        self.widget.on_mouse_down(clicked)
        self.widget.on_client_ready(ready)

    def paint(self, part: MapPart) -> None:
        """Draw what differs from the last time, which may be nothing."""
        last = self._painted
        self._scene = Scene(part["width"], part["height"], (), (), part["centres"], part["radius"])
        new_ground = last is None or any(last[it] != part[it] for it in _GROUND)
        if last and not new_ground and last["pieces"] == part["pieces"]:
            return
        self._fit(self._scene)
        with self._frame():
            if new_ground:
                self._clear(self._ground)
                self._draw(self._ground, part["ground"])
            self._clear(self.widget)
            self.widget.draw_image(self._ground, 0, 0)
            self._draw(self.widget, part["pieces"])
        self._painted = part

    def _fit(self, scene: Scene) -> None:
        self._scale = min(_BITMAP_WIDTH / scene.width, _BITMAP_HEIGHT / scene.height, _MOST_SCALE)
        for canvas in (self._ground, self.widget):
            with canvas.hold_sync():
                canvas.width = round(scene.width * self._scale)
                canvas.height = round(scene.height * self._scale)
        widest, shape = round(scene.width * _MOST_ZOOM), scene.width / scene.height
        self.widget.layout.width = (
            f"min(100%, {widest}px, calc(var(--cw-map-height) * {shape:.4f}))"
        )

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

    def _clear(self, canvas: Canvas) -> None:
        canvas.reset_transform()
        canvas.clear_rect(0, 0, canvas.width, canvas.height)

    def _draw(self, canvas: Canvas, runs: Sequence[Run]) -> None:
        scale = self._scale
        canvas.text_align, canvas.line_join = "center", "round"
        canvas.set_transform(scale, 0, 0, scale, 0, 0)
        for run in runs:
            kind, style, shapes = run["kind"], Style(*run["style"]), run["shapes"]
            if style.fill:
                canvas.fill_style = style.fill
            if style.stroke:
                canvas.stroke_style, canvas.line_width = style.stroke, style.width
                canvas.set_line_dash(list(style.dash))
            if kind == "Icon":
                self._icons(canvas, [Icon(style, *fields) for fields in shapes])
            elif kind == "Text":
                written = [Text(style, *fields) for fields in shapes]
                for bold, texts in groupby(written, lambda text: text.bold):
                    canvas.font = f"{'bold ' if bold else ''}{style.width}px {FONT}"
                    for text in texts:
                        canvas.fill_text(text.text, text.x, baseline(text))
            elif kind == "Circle":
                x, y, radius = np.array(shapes, dtype=np.float32).T
                if style.fill:
                    canvas.fill_circles(x, y, radius)
                if style.stroke:
                    canvas.stroke_circles(x, y, radius)
            else:
                points = np.array([p for (corners,) in shapes for p in corners], dtype=np.float32)
                sizes = np.array([len(corners) for (corners,) in shapes])
                if style.fill:
                    canvas.fill_polygons(points, sizes)
                if style.stroke:
                    trace = (
                        canvas.stroke_polygons if kind == "Polygon" else canvas.stroke_line_segments
                    )
                    trace(points, sizes)

    def _icons(self, canvas: Canvas, icons: Sequence[Icon]) -> None:
        scale = self._scale
        for icon in icons:
            shape = outline(icon.name)
            if icon.name not in self._paths:
                self._paths[icon.name] = self._maker.keep(Path2D(shape.path))
            size, x, y = shape.placed(icon.x, icon.y, icon.size)
            canvas.set_transform(size * scale, 0, 0, size * scale, x * scale, y * scale)
            canvas.fill(self._paths[icon.name])
        canvas.set_transform(scale, 0, 0, scale, 0, 0)
