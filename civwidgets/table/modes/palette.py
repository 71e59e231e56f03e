"""What the edit mode has open: the page, the tool in hand and a sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import slug
from civwidgets.table.editor import Field, Tool, editor_of


class Palette:
    """Each `position` is what the viewer may know."""

    def __init__(self, game: str) -> None:
        self.editor = editor_of(game)
        self.page = next(iter(self.editor.pages))
        self.word: str | None = None  # of the tool in hand
        self.turn = 0
        self.sheet: Seat | None = None  # None for the game's own

    def tools(self, position: Any) -> Sequence[Tool]:
        """Those of the open page."""
        return self.editor.tools(self.page, position, self.turn)

    def tool(self, position: Any) -> Tool | None:
        """The one in hand, unless the position no longer offers it."""
        return next((tool for tool in self.tools(position) if tool.face.word == self.word), None)

    def fields(self, position: Any, viewer: Seat) -> Sequence[Field]:
        """The rows of the open sheet."""
        if self.sheet is None:
            return self.editor.game_fields(position, viewer)
        return self.editor.player_fields(position, self.sheet)

    def pick(self, name: str, position: Any) -> bool:
        """Take up the tool of this name, from this page or else another. Whether there is one."""
        for page in (self.page, *self.editor.pages):
            for tool in self.editor.tools(page, position, self.turn):
                if tool.use and slug(tool.face.word) == slug(name):
                    self.page, self.word = page, tool.face.word
                    return True
        return False
