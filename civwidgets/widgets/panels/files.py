"""Save, Open and Shelf, and the strips over the table that go with them."""

from __future__ import annotations

from functools import partial

from civwidgets.table.controls import intent
from civwidgets.table.panels.files import Files, FilesPart
from civwidgets.widgets.controls.maker import WidgetMaker, show
from civwidgets.widgets.controls.rows import Buttons, Send
from civwidgets.widgets.controls.transfer import Download, Upload
from civwidgets.widgets.controls.visitor import greeters

from .panel import Panel
from .shelf import ShelfPanel


class FilesPanel(Panel):
    def __init__(self, maker: WidgetMaker, send: Send, files: Files) -> None:
        """A save's own bytes go straight to and from `files`, as no frame may hold them."""
        self._maker, self._send, self._files = maker, send, files
        self._save = Download(maker, "Save", files.to_download, "save")
        self._shelf: ShelfPanel | None = None
        tip = "Every game that has been played here"
        self.buttons = [
            self._save.widget,
            Upload(maker, "Open", files.open_upload).widget,
            maker.button("Shelf", partial(send, intent("toggle_shelf")), tooltip=tip),
        ]
        self._choices = Buttons(maker, "cw-buttons", send)
        question = maker.html(
            "cw-grow", "<b>Resume?</b> This cell's earlier games are on the shelf."
        )
        self._offer = maker.box("cw-offer", question, self._choices.widget)
        self._trouble = maker.html("cw-offer cw-trouble")
        greeting = greeters(maker, partial(send, intent("change_folder")))
        self.widget = maker.box("cw-files", *greeting, self._trouble, self._offer)
        files.on_saved = self._saved
        self._saved()

    def _saved(self) -> None:
        """The game is written between two frames."""
        if self._files.spare:
            self._save.refresh(self._files.spare)
        self.show(self._files.part())

    def show(self, part: FilesPart) -> None:
        self._choices.show(part["offer"])
        show(self._offer, part["offer"])
        self._trouble.value = part["trouble"]
        show(self._trouble, part["trouble"])
        if part["shelf"] and self._shelf is None:
            self._shelf = ShelfPanel(self._maker, self._send)
            self.widget.children += (self._shelf.widget,)
        if self._shelf:
            self._shelf.paint(part["shelf"])
