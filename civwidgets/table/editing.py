"""What the edit mode is in the middle of: the page, the tool in hand and whose sheet is open."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from civwidgets.core.engine.state import Seat
from civwidgets.core.history.draft import Draft
from civwidgets.core.text.names import slug

from .editor import Change, Tool, editor_of


class Editing:
    def __init__(self, game: str, draft: Draft) -> None:
        self.editor, self.draft = editor_of(game), draft
        self.page = self.editor.pages[0]
        self.word: str | None = None  # of the tool in hand
        self.turn = 0
        self.sheet: Seat | None = None

    def tools(self, position: Any) -> Sequence[Tool]:
        return self.editor.tools(self.page, position, self.turn)

    def tool(self, position: Any) -> Tool | None:
        return next((tool for tool in self.tools(position) if tool.face.word == self.word), None)

    def open_page(self, page: str) -> None:
        self.page, self.word = page, None

    def pick(self, name: str, position: Any) -> bool:
        """Take up the tool of this name, from this page or else another. Whether there is one."""
        for page in (self.page, *self.editor.pages):
            for tool in self.editor.tools(page, position, self.turn):
                if tool.use and slug(tool.face.word) == slug(name):
                    self.page, self.word = page, tool.face.word
                    return True
        return False

    def rotate(self, by: int) -> None:
        self.turn = (self.turn + by) % self.editor.turns

    def change(self, change: Change) -> None:
        with self.draft.edit() as position:
            change(position)

    def worded(self, text: str) -> str:
        for in_cells, at_table in self.editor.wording.items():
            text = text.replace(in_cells, at_table)
        return text

    @property
    def faulty(self) -> set[str]:
        """The cells that the problems name."""
        return set(re.findall(r"\b[a-z]{1,2}\d+\b", " ".join(self.draft.problems)))
