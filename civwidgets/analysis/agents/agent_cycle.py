"""The environment behind `cw.env`. Importing this needs PettingZoo."""

from __future__ import annotations

from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import find, whole_number

from .episode import SEEDS
from .interface import RENDER_MODES, Interface
from .setting import RESULT, Setting
from .single_agent import SingleAgent


class Environment(Interface, AECEnv):  # type: ignore[misc]
    """Made by `cw.env`. The agent "player_0" has seat 0, and so on."""

    agent_selection: str

    def __init__(self, setting: Setting, render_mode: str | None) -> None:
        super().__init__()
        self._set_up(setting, render_mode)
        self.metadata = {
            "name": f"civwidgets_{setting.game.name}_v1",
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": False,
        }
        self._seats = {f"player_{seat}": seat for seat in range(len(setting.game.players))}
        self.possible_agents = list(self._seats)
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(len(self.words)) for agent in self._seats
        }
        self.observation_spaces = {agent: self._observations() for agent in self._seats}
        self._seeds = Random()
        self.reset()

    def against(
        self, opponent: object = "greedy", *, seat: int | str | None = None, illegal: str = "lose"
    ) -> SingleAgent:
        """A new Gymnasium environment with these settings, in which a bot plays the other seats."""
        return SingleAgent(self._episode.setting, opponent, seat, illegal, self.render_mode)

    # PettingZoo's interface

    def observation_space(self, agent: str) -> spaces.Dict:
        return find(agent, self.observation_spaces, "agent")

    def action_space(self, agent: str) -> Any:
        return find(agent, self.action_spaces, "agent")

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start the game that `cw.Game` gives for this seed. It fixes the later games too."""
        if seed is None:
            seed = self._seeds.randrange(SEEDS)
        else:
            seed = whole_number(seed, "seed")
            self._seeds.seed(seed)
        self._episode.begin(seed)
        self.agents = list(self._seats)
        self._cumulative_rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._skip_agent_selection = None
        # A die that the position was waiting for may have decided it, and that result is still due.
        due = self._episode.setting.reward == RESULT
        self._scores: dict[str, float] = dict.fromkeys(self.agents, 0) if due else self._score()
        self._take_stock()

    def _score(self) -> dict[str, float]:
        return {agent: self._episode.score(seat) for agent, seat in self._seats.items()}

    def _take_stock(self) -> None:
        episode, before = self._episode, self._scores
        self._scores = self._score()
        self.rewards = {agent: score - before[agent] for agent, score in self._scores.items()}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.winners is not None)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {agent: self._info(score) for agent, score in self._scores.items()}
        self.agent_selection = self.possible_agents[episode.game.to_move or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        return self._episode.observe(find(agent, self._seats, "agent"))

    def step(self, action: Any) -> None:
        """Say a word. The move is played with its last one."""
        episode = self._episode
        if not self.agents:
            raise CivError("The game is over. Start another with reset().")
        if episode.is_over:
            if action is not None:
                raise CivError("The game is over, so each agent's last action must be None.")
            self._was_dead_step(action)
            return
        word = episode.read(action)
        if reason := episode.why_not(word):
            raise CivError(reason)
        self._cumulative_rewards[self.agent_selection] = 0
        self._clear_rewards()
        if episode.say(word):
            self._take_stock()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """What an onlooker saw of the last move, and who is to move."""
        return self._render(self._episode.game.ply)

    def close(self) -> None:
        """There is nothing to free."""
