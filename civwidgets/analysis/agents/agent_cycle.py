"""The environment behind `cw.env`. Importing this needs PettingZoo."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import Game, View
from civwidgets.core.text.names import find, join, one_of, quote, whole_number
from civwidgets.core.text.notation import judge

from .encoding import END, LIMIT, Encoding
from .features import Vector

_SEEDS = 10**9
_LISTED = 8


class Environment(AECEnv):  # type: ignore[misc]
    """Made by `cw.env`. The agent "player_0" has seat 0, and so on."""

    agent_selection: str

    def __init__(
        self,
        name: str,
        players: int | Iterable[str],
        max_moves: int,
        render_mode: str | None,
        options: Mapping[str, Any],
    ) -> None:
        super().__init__()
        if "seed" in options:
            raise CivError("An environment takes its seed later, in reset(seed=...).")
        self._game = Game(name, players, **options)
        if self._game.options["chance"] != "auto":
            raise CivError("An environment rolls its own dice, so leave chance out.")
        self._max_moves = whole_number(max_moves, "max_moves", 1)
        self.render_mode = (
            None if render_mode is None else one_of(render_mode, ("ansi", "human"), "render mode")
        )
        self.metadata = {
            "name": f"civwidgets_{self._game.name}_v1",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self._seats = {f"player_{seat}": seat for seat in range(len(self._game.players))}
        self.possible_agents = list(self._seats)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(len(self.words)) for agent in self._seats
        }
        self.observation_spaces = {agent: self._observations() for agent in self._seats}
        self._seeds = Random()
        self.reset()

    def _observations(self) -> spaces.Dict:
        position = spaces.Box(-LIMIT, LIMIT, (self._encoding.layout.size,), np.float32)
        mask = spaces.Box(0, 1, (len(self.words),), np.int8)
        return spaces.Dict({"observation": position, "action_mask": mask})

    @cached_property
    def _encoding(self) -> Encoding:
        return Encoding(self._game)

    def __getstate__(self) -> dict[str, Any]:
        """The encoding is made of closures, which cannot be pickled. A copy makes its own."""
        return {name: value for name, value in vars(self).items() if name != "_encoding"}

    # What we add to PettingZoo's interface

    @property
    def words(self) -> tuple[str, ...]:
        """The word that each action says. The map's spaces come first, row by row."""
        return self._encoding.words

    @property
    def game(self) -> Game:
        """A copy of the game so far, secrets and all."""
        return self._game.copy()

    def encode(self, move: str) -> list[int]:
        """The actions that say a legal move, such as a bot's choice, from its first word."""
        verdict = judge(self._game.engine.rules, self._game.engine.node, move)
        if isinstance(verdict, Refusal):
            raise IllegalAction(verdict)
        size = len(verdict.words)
        rivals = [m for m in self._game.legal_actions() if m.words[:size] == verdict.words]
        return [self._encoding.index[word] for word in verdict.words + (END,) * (len(rivals) > 1)]

    def unpack(self, observation: Mapping[str, Any] | Vector) -> dict[str, Any]:
        """An observation's features by name: arrays, or dicts of them by label."""
        vector = observation.get("observation") if isinstance(observation, Mapping) else observation
        if not isinstance(vector, np.ndarray) or vector.shape != (self._encoding.layout.size,):
            raise CivError(f"That is no observation of this environment: {quote(observation)}.")
        return self._encoding.unpack(vector)

    # PettingZoo's interface

    def observation_space(self, agent: str) -> spaces.Dict:
        return find(agent, self.observation_spaces, "agent")

    def action_space(self, agent: str) -> Any:
        return find(agent, self.action_spaces, "agent")

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start the game that `cw.Game` gives for this seed. It fixes the later games too."""
        if seed is None:
            seed = self._seeds.randrange(_SEEDS)
        else:
            seed = whole_number(seed, "seed")
            self._seeds.seed(seed)
        self._game = Game(self._game.name, seed=seed, **self._game.options)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._begin_move()

    def _begin_move(self) -> None:
        game = self._game
        self._said: Words = ()
        self._matching: list[Action] = []  # the legal moves that begin with those words
        self._positions: dict[Seat, Vector] = {}
        if game.result:
            self.terminations = dict.fromkeys(self.agents, True)
            if winners := game.result.winners:
                self.rewards = {a: 1 if seat in winners else -1 for a, seat in self._seats.items()}
                self._accumulate_rewards()
        elif game.ply >= self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._matching = list(game.legal_actions())
        self.agent_selection = self.possible_agents[game.to_move or 0]

    def _next_word(self, move: Action) -> str:
        return (*move.words, END)[len(self._said)]

    def observe(self, agent: str) -> dict[str, Any]:
        seat = find(agent, self._seats, "agent")
        if seat not in self._positions:
            self._positions[seat] = self._encoding.position(self._game.view(seat))
        # The words said so far and those that may follow could betray a sealed move or a hand.
        speaking = seat == self._game.to_move
        mask = np.zeros(len(self.words), np.int8)
        if speaking:
            mask[[self._encoding.index[self._next_word(move)] for move in self._matching]] = 1
        vector = self._encoding.with_words(self._positions[seat], self._said if speaking else ())
        return {"observation": vector, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Say a word. The move is played with its last one."""
        if not self.agents:
            raise CivError("The game is over. Start another with reset().")
        if not self._matching:
            if action is not None:
                raise CivError("The game is over, so each agent's last action must be None.")
            self._was_dead_step(action)
            return
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        word = self.words[whole_number(action, "An action", 0, len(self.words) - 1)]
        matching = [move for move in self._matching if self._next_word(move) == word]
        if not matching:
            allowed = sorted({*map(self._next_word, self._matching)}, key=self.words.index)
            listed = [f"{self._encoding.index[each]} ({each!r})" for each in allowed[:_LISTED]]
            more = [f"{len(allowed) - _LISTED} more"] * (len(allowed) > _LISTED)
            raise CivError(
                f"No legal move begins {' '.join([*self._said, word])!r}. "
                f"The action mask allows {join(listed + more, 'or')}."
            )
        said = (*self._said, word)
        if len(matching) == 1 and len(said) >= len(matching[0].words):
            self._game.play(matching[0])
            self._begin_move()
            if self.render_mode == "human":
                self.render()
        else:
            self._said, self._matching = said, matching

    def render(self) -> str | None:
        """What an onlooker saw of the last move, and who is to move."""
        if self.render_mode is None:
            raise CivError("To render, make the environment with render_mode='ansi' or 'human'.")
        seen = [entry.seen_by(ONLOOKER).text for entry in self._game.engine.node.news]
        text = "\n".join([*seen, View(self._game, ONLOOKER).prompt])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to free."""
