"""An unseen widget that keeps a copy of progress, the shelf and My box in the browser's storage.

Under Voila it also learns from the page who its visitor is.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import traitlets
from anywidget import AnyWidget

from civwidgets.core import home
from civwidgets.core.saves.stamps import stamp_of
from civwidgets.teach.browser_copy import games, merging
from civwidgets.teach.browser_copy.entries import MAX_TEXT
from civwidgets.teach.progress import learners
from civwidgets.widgets.frontend import script, style_sheet

from .maker import WidgetMaker

# In JupyterLite the data folder is in the browser's storage already.
NEEDED = sys.platform != "emscripten"

_heard: WeakKeyDictionary[Keeper, None] = WeakKeyDictionary()  # those with a page, the oldest first


class Keeper(AnyWidget):
    """The page says hello. Then it sends its list each time that it is asked, with any texts."""

    _esm = script("keeper")
    _css = style_sheet("keeper")
    shared = traitlets.Bool().tag(sync=True)

    _restorations = 0  # in this kernel, by any keeper

    def __init__(self, maker: WidgetMaker, on_news: Callable[[], None]) -> None:
        """`on_news` runs if the data folder turns out to hold more, or to be another."""
        super().__init__(shared=home.is_shared())
        maker.keep(self, "cw-keeper")
        self.on_merged: Callable[[], None] = lambda: None
        self._maker, self._on_news = maker, on_news
        self._folder = home.folder()
        self._known: int | None = Keeper._restorations  # until its first merge
        self._merger = merging.Merger()
        self._address: dict[str, str] = {}
        self._asking = False
        self.on_msg(self._hear)

    def _hear(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        # Not under the guard, since a table would send a frame for each message.
        if "visitor" in message:
            self._greet(message["visitor"])
        elif self._address:
            self._merge(message)

    def _greet(self, visitor: object) -> None:
        if self.shared:
            home.admit(visitor)
        if self._folder != home.folder():
            self._folder = home.folder()
            self._maker.guard(self._on_news)
        self._address = {"copy": merging.copy_name(), "folder": merging.folder_id()}
        self._merger, self._asking = merging.Merger(), False
        _heard[self] = None
        self.ask()

    def ask(self) -> None:
        """Have the page send its list. The answer to that will cover all changes until it comes."""
        if not self._asking:
            self._asking = True
            self.send({**self._address, "want": []})

    def _merge(self, message: dict[str, Any]) -> None:
        self._address["folder"], asked_as = merging.folder_id(), self._address["folder"]
        self._asking = self._address["folder"] == asked_as
        if not self._asking:  # the folder has been deleted since, so what it held does not count
            self._merger = merging.Merger()
            self.ask()
            return
        if "heads" in message:  # or else the storage is blocked, and the page says so
            learner = learners.current()
            answer = self._merger.answer(message["heads"], message.get("texts"))
            self._asking = bool(answer.want)
            self._reply(answer)
            if answer.restored:
                Keeper._restorations += 1
                learners.tell_watchers(switched=learners.current() != learner)
            if answer.want:
                return
        self._asking = False
        known, self._known = self._known, None
        if known not in (None, Keeper._restorations):
            self._maker.guard(self._on_news)
        self.on_merged()

    def _reply(self, answer: merging.Answer) -> None:
        if answer.trouble:
            self.send({"trouble": answer.trouble})
        for changes in answer.changes:
            self.send({**self._address, "changes": changes})
        if answer.want:
            self.send({**self._address, "want": answer.want})

    def label(self, path: Path | None, text: str) -> dict[str, Any] | None:
        """What a table's page needs to store its own copy of this save, with no further message."""
        if not (path and self._address) or len(text.encode()) > MAX_TEXT:
            return None
        return {**self._address, "key": games.key_of(path), "stamp": stamp_of(path)}


def _folder_changed() -> None:
    if keeper := next((it for it in list(_heard) if it.comm), None):
        keeper.ask()


home.ON_CHANGE.append(_folder_changed)


def keepers(maker: WidgetMaker, on_news: Callable[[], None]) -> list[Keeper]:
    """A widget to put in the page, if one is needed."""
    return [Keeper(maker, on_news)] if NEEDED else []
