"""A Gymnasium environment, in which one agent plays against bots."""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from civwidgets.bots.bot import Bot, bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import count, one_of, quote, slug, whole_number

from .encoding import END
from .episode import SEEDS
from .interface import RENDER_MODES, Interface
from .setting import RESULT, Setting

Observation = dict[str, Any]
Info = dict[str, Any]


def _read_opponents(given: Any, seats: int) -> list[Bot]:
    if not isinstance(given, list | tuple):
        return [bot(given)] * seats
    if len(given) != seats:
        raise CivError(
            f"The agent has {count(seats, 'rival')}, not {len(given)}. "
            "Give one bot for them all, or a list with one for each."
        )
    return [*map(bot, given)]


def _read_seat(given: object, setting: Setting) -> Seat | None:
    """None if it is to be drawn for each episode."""
    if given is None:
        return setting.usual_seat
    if isinstance(given, str):
        if slug(given) == "random":
            return None
        if setting.start is None and isinstance(setting.game.options["players"], int):
            raise CivError(
                f"The civilizations are drawn anew for each game, so {quote(given)} names no seat. "
                "Give its number, or list the players."
            )
    return setting.game.engine.seat_of(given)


class SingleAgent(Interface, Env[Observation, Any]):
    """Made by an environment's `against`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium's own)

    def __init__(
        self,
        setting: Setting,
        opponent: object,
        seat: int | str | None,
        illegal: str,
        render_mode: str | None = None,
    ) -> None:
        self._seats = range(len(setting.game.players))
        self._opponents = _read_opponents(opponent, len(self._seats) - 1)
        self._chosen_seat = _read_seat(seat, setting)
        self._illegal = one_of(illegal, ("lose", "raise"), "rule for an illegal action")
        self._set_up(setting, render_mode)
        self.action_space = spaces.Discrete(len(self.words))
        self.observation_space = self._observations()
        # With this, `gymnasium.make(env.spec)` makes another.
        self.spec = EnvSpec(
            f"civwidgets/{setting.game.name}-v1",
            entry_point=f"{__name__}:{type(self).__name__}",
            kwargs={
                "setting": setting,
                "opponent": opponent,
                "seat": seat,
                "illegal": illegal,
                "render_mode": render_mode,
            },
        )
        self._seat = self._chosen_seat or 0
        self._running = False
        self._since = 0  # the ply of the agent's last move

    @property
    def seat(self) -> Seat:
        """The agent's seat in this episode."""
        return self._seat

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, under the name that maskable learners ask for."""
        return self._mask().astype(np.bool_)

    def _mask(self) -> NDArray[np.int8]:
        mask = self._episode.mask(self._seat)
        # `reset` cannot say that the bots have ended the episode already, so one step does.
        if self._running and self._episode.is_over:
            mask[self._episode.encoding.index[END]] = 1
        return mask

    def _observe(self) -> Observation:
        return {**self._episode.observe(self._seat), "action_mask": self._mask()}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start the game with this seed, and let the bots play up to the agent's first choice."""
        seed = None if seed is None else whole_number(seed, "seed")
        super().reset(seed=None if seed is None else abs(seed))
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        episode, rng = self._episode, Random(f"{seed}/opponents")
        self._running, self._since = False, 0
        episode.begin(seed)
        self._seat = rng.choice(self._seats) if self._chosen_seat is None else self._chosen_seat
        rivals = [seat for seat in self._seats if seat != self._seat]
        self._bots = {
            seat: bot(opponent, rng.randrange(SEEDS))
            for seat, opponent in zip(rivals, self._opponents, strict=True)
        }
        self._score = 0.0 if episode.setting.reward == RESULT else episode.score(self._seat)
        self._let_bots_play()
        if episode.game.ply and not episode.is_over:
            self._score = episode.score(self._seat)
        self._running = True
        self._show()
        return self._observe(), self._info(self._score)

    def _let_bots_play(self) -> None:
        episode = self._episode
        while not episode.is_over and (seat := episode.game.to_move) in self._bots:
            if episode.moves == episode.game.legal_actions():
                episode.play(self._bots[seat].choose(episode.game))
            else:  # a battle's opening attack
                episode.play(episode.moves[0])

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Say a word. With a move's last one it is played, and the bots reply."""
        episode = self._episode
        if not self._running:
            raise CivError("No episode is going on. Start one with reset().")
        word = episode.read(action)
        reason = None if episode.is_over else episode.why_not(word)
        if reason and self._illegal == "raise":
            raise CivError(reason)
        if reason:
            episode.forfeit(self._seat)
        elif not episode.is_over:
            if not episode.say(word):
                return self._observe(), 0.0, False, False, self._info(self._score)
            self._running, self._since = False, episode.game.ply  # it stays so if a bot fails
            self._let_bots_play()
        self._running = not episode.is_over
        before, self._score = self._score, float(episode.score(self._seat))
        info = self._info(self._score) | ({"illegal": reason} if reason else {})
        self._show()
        decided = episode.winners is not None
        return self._observe(), self._score - before, decided, episode.truncated, info

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        """What an onlooker saw of the agent's last move and the replies, and who is to move."""
        return self._render(self._since)
