"""All that a game is, apart from its lock and whoever watches it."""

from __future__ import annotations

from typing import Any, NamedTuple

from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.chance import Loaded

from .tree import History


class Record(NamedTuple):
    rules: Ruleset[Any]
    options: dict[str, Any]
    seed: int
    ask: bool
    history: History
    loaded: Loaded | None = None

    def copy(self) -> Record:
        """One whose history can change apart from this one's."""
        return Record(
            self.rules, self.options, self.seed, self.ask, self.history.copy(), self.loaded
        )
