"""What both kinds of environment add to their library's interface. It needs Gymnasium."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces

from civwidgets.core.content.rules import Refusal
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import Game
from civwidgets.core.text.names import one_of, quote
from civwidgets.core.text.notation import judge

from .encoding import END, LIMIT
from .episode import Episode
from .features import Vector
from .setting import WIN_CHANCE, Setting

RENDER_MODES = ["ansi", "human"]


class Interface:
    render_mode: str | None

    def _set_up(self, setting: Setting, render_mode: str | None) -> None:
        self.render_mode = (
            None if render_mode is None else one_of(render_mode, RENDER_MODES, "render mode")
        )
        self._episode = Episode(setting)

    @property
    def words(self) -> tuple[str, ...]:
        """The word that each action says. The map's spaces come first, row by row."""
        return self._episode.encoding.words

    @property
    def game(self) -> Game:
        """A copy of the game so far, secrets and all."""
        return self._episode.game.copy()

    def encode(self, move: str) -> list[int]:
        """The actions that say a legal move, such as a bot's choice, from its first word."""
        episode = self._episode
        verdict = judge(episode.game.engine.rules, episode.game.engine.node, move)
        if isinstance(verdict, Refusal):
            raise IllegalAction(verdict)
        if episode.moves and verdict not in episode.moves:
            raise CivError(f"The episode is one battle, which begins with {episode.moves[0]!r}.")
        size = len(verdict.words)
        rivals = [m for m in episode.moves if m.words[:size] == verdict.words]
        return [episode.encoding.index[word] for word in verdict.words + (END,) * (len(rivals) > 1)]

    def unpack(self, observation: Mapping[str, Any] | Vector) -> dict[str, Any]:
        """An observation's features by name: arrays, or dicts of them by label."""
        encoding = self._episode.encoding
        vector = observation.get("observation") if isinstance(observation, Mapping) else observation
        if not isinstance(vector, np.ndarray) or vector.shape != (encoding.layout.size,):
            raise CivError(f"That is no observation of this environment: {quote(observation)}.")
        return encoding.unpack(vector)

    def _observations(self) -> spaces.Dict:
        position = spaces.Box(-LIMIT, LIMIT, (self._episode.encoding.layout.size,), np.float32)
        mask = spaces.Box(0, 1, (len(self.words),), np.int8)
        return spaces.Dict({"observation": position, "action_mask": mask})

    def _info(self, score: float) -> dict[str, Any]:
        return {"win_chance": score} if self._episode.setting.reward == WIN_CHANCE else {}

    def _render(self, since: int) -> str | None:
        if self.render_mode is None:
            raise CivError("To render, make the environment with render_mode='ansi' or 'human'.")
        text = self._episode.told(since)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None
