"""Shows a screen's frames on a canvas and a page, and gives it what people do there."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from civwidgets.core.saves.files import MAX_BYTES
from civwidgets.table.controls import Intent, intent
from civwidgets.table.frame import Display, Frame, MapFrame
from civwidgets.table.panels.files import Files
from civwidgets.table.panels.notice import NoticePart
from civwidgets.widgets.controls.keeper import keepers
from civwidgets.widgets.controls.maker import WidgetMaker
from civwidgets.widgets.controls.transfer import Receiver, answer_download

from .canvas import MapCanvas
from .page import Page
from .spare import Spare

_AFTERWARDS = ("arrive", "roll")  # effects that need no picture of the position before


class WidgetDisplay(Display):
    paints = True

    def __init__(
        self, maker: WidgetMaker, send: Callable[[Intent], None], files: Files, height: int | None
    ) -> None:
        """A save's own bytes go straight to and from `files`, as no frame may hold them."""
        self._maker, self._send, self._files = maker, send, files
        self.on_catch_up: Callable[[], None] = lambda: None
        self.on_step_aside: Callable[..., None] = lambda *about: None
        self.on_click: Callable[[str], None] = lambda space: None
        self._aimed_at: int | None = None  # the frame that the page had at its last word
        self._answers = 0
        self._spare = Spare()
        self._receiver = Receiver(files.open_upload)
        self.canvas = MapCanvas(maker, self._clicked, lambda: maker.guard(lambda: None))
        self.page = maker.keep(Page({"height": height, "limit": MAX_BYTES}), "cw-page")
        self.page.on_msg(self._hear)
        self._keepers = keepers(maker, lambda: self._send(intent("change_folder")))
        self.children: list[Widget] = [
            maker.box("cw-port", self.canvas.widget),
            self.page,
            *self._keepers,
        ]
        files.on_saved = self._saved
        self._saved()

    def turn_to(self, send: Callable[[Intent], None], files: Files, height: int | None) -> None:
        """Serve another screen with the same widgets, so that the page need not be built again."""
        self._send, self._files = send, files
        self._receiver = Receiver(files.open_upload)
        files.on_saved = self._saved
        self.page.show(height=height)
        self._saved()

    def _hear(self, page: Page, message: dict[str, Any], buffers: list[Any]) -> None:
        match message:
            case {"do": _}:
                self._send(message)
            case {"aim": aim}:
                self._aimed_at = aim
            case {"dragged": str(space)}:
                self._clicked(space)
            case {"scale": scale}:
                self._maker.guard(lambda: self.canvas.sharpen(float(scale)))
            case {"missed": missed}:
                self._maker.guard(lambda: page.listen(missed))
            case {"asked": _}:
                self._maker.guard(lambda: answer_download(page, message, self._files.to_download))
            case {"size": _}:
                self._maker.guard(lambda: self._receiver.receive(message, buffers))

    def _clicked(self, space: str | None) -> None:
        aim = self._aimed_at

        def click() -> None:
            self._send(intent("click", word=space) | ({} if aim is None else {"aim": aim}))
            if space:
                self.on_click(space)

        self._maker.guard(click)  # so that one frame follows both

    def _saved(self) -> None:
        """The game is written between two frames."""
        panels = {**self.page.parts["panels"], "banner": self._files.banner()}
        parts: dict[str, Any] = {"panels": {place: it for place, it in panels.items() if it}}
        if self._files.spare:
            name, text = self._files.spare
            parts |= self._spare.parts(text) | {"spare_name": name}
            for keeper in self._keepers:
                parts["shelved"] = keeper.label(self._files.spare_file, text)
        self.page.show(**parts)

    def show_map(self, part: MapFrame) -> None:
        def animate() -> None:
            if any(effect["kind"] not in _AFTERWARDS for effect in part["effects"]["effects"]):
                self.page.show(effects=part["effects"], sprites=part["sprites"])

        self.canvas.paint(part["scene"], animate)  # the page animates from the canvas as it was
        # This waits for the kernel's thread that sends messages, which the making of the rest of
        # the frame would otherwise hold up.
        print(end="", flush=True)

    def show(self, frame: Frame) -> None:
        self._answers += 1  # the page marks a click as waiting until this changes
        parts = {name: part for name, part in frame.items() if name != "scene"}
        self.page.show(**parts, answers=self._answers)

    def show_failure(self, part: NoticePart | None, aim: int) -> None:
        self._answers += 1
        self.page.show(notice=part, aim=aim, answers=self._answers)

    def catch_up(self) -> None:
        self.on_catch_up()

    def step_aside(self, role: str, *about: str) -> None:
        self.on_step_aside(role, *about)
