"""Buttons that carry a file between the kernel and the user's computer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import traitlets
from anywidget import AnyWidget

from civwidgets.core.errors import CivError
from civwidgets.core.saves.files import MAX_BYTES
from civwidgets.widgets.frontend import script

from .maker import WidgetMaker


class _DownloadButton(AnyWidget):
    _esm = script("download")
    label = traitlets.Unicode().tag(sync=True)
    icon = traitlets.Unicode().tag(sync=True)
    spare = traitlets.Any(("", "")).tag(sync=True)


class _UploadButton(AnyWidget):
    _esm = script("upload")
    label = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class Download:
    """`make` gives the file's name and text, and is asked at the moment of the click."""

    def __init__(
        self,
        maker: WidgetMaker,
        label: str,
        make: Callable[[], tuple[str, str]],
        icon: str = "download",
    ) -> None:
        self._make = make
        self.widget = widget = maker.keep(_DownloadButton(label=label, icon=icon), "cw-save")
        maker.listen(widget, lambda message, _: answer_download(widget, message, make))

    def refresh(self, file: tuple[str, str] | None = None) -> None:
        """Leave a spare copy in the page, for when the kernel has died."""
        self.widget.spare = file or self._make()


def answer_download(
    widget: AnyWidget, message: dict[str, Any], make: Callable[[], tuple[str, str]]
) -> None:
    """Send a page the file that it has asked for."""
    answer = {"asked": message["asked"]}
    try:
        answer["name"], answer["text"] = make()
    finally:  # with no file if that failed, or the page would hand out its older copy
        widget.send(answer)


class Upload:
    """`on_file` is given the name and the bytes of each file that is chosen."""

    def __init__(
        self, maker: WidgetMaker, label: str, on_file: Callable[[str, bytes], None]
    ) -> None:
        self.widget = maker.keep(_UploadButton(label=label), "cw-open")
        maker.listen(self.widget, Receiver(on_file).receive)


class Receiver:
    """Puts a file together from the pieces in which a page sends it."""

    def __init__(self, on_file: Callable[[str, bytes], None]) -> None:
        self._on_file = on_file
        self._received = bytearray()

    def receive(self, message: dict[str, Any], buffers: list[Any]) -> None:
        """Take one piece. After the last, `on_file` is given the file's name and bytes."""
        name, size, start = message["name"], message["size"], message["start"]
        if size > MAX_BYTES:
            raise CivError(f"{name} cannot be opened: it is larger than {MAX_BYTES // 10**6} MB.")
        if not start:
            self._received.clear()
        if start != len(self._received) or (size and not buffers):
            raise CivError(f"{name} cannot be opened: the browser did not send all of it.")
        self._received += b"".join(buffers)
        if len(self._received) >= size:
            data, self._received = bytes(self._received), bytearray()
            self._on_file(name, data)
