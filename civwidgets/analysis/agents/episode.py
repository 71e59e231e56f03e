"""One game or battle of an environment, in which moves are said a word at a time."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from civwidgets.analysis.forecast.forecast import forecast
from civwidgets.analysis.odds.attack import odds
from civwidgets.core import registry
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.events import Fought
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import View
from civwidgets.core.text.names import join, quote, whole_number

from .encoding import END, Encoding
from .features import Vector
from .setting import RESULT, Setting

SEEDS = 10**9
_LISTED = 8
_DEALS = 100  # for the odds in a battle with unseen units, which are wanted after every move
_ATTACKER, _DEFENDER = 0, 1  # their seats in a made-up fight


class Episode:
    """`begin` starts it, and starts it afresh."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._is_battle = setting.is_battle
        self.begin(0)

    @cached_property
    def encoding(self) -> Encoding:
        """The words and the layout, which are the same in every episode."""
        return Encoding(self.setting.game)

    def __getstate__(self) -> dict[str, Any]:
        """The encoding is made of closures, which cannot be pickled. A copy makes its own."""
        return {name: value for name, value in vars(self).items() if name != "encoding"}

    def begin(self, seed: int) -> None:
        """Start the game with this seed."""
        self.game = self.setting.new_game(seed)
        self._begin_move()

    def _begin_move(self) -> None:
        self.winners = self._winners()  # None while nothing is decided
        self.truncated = self.winners is None and self.game.ply >= self.setting.max_moves
        self.moves = () if self.is_over else self._moves()
        self._said: Words = ()
        self._matching = self.moves  # those that begin with the words said
        self._positions: dict[Seat, Vector] = {}

    def _winners(self) -> tuple[Seat, ...] | None:
        for entry in self.game.engine.node.news if self._is_battle else ():
            if isinstance(entry.event, Fought):
                return (_ATTACKER if entry.event.attacker_won else _DEFENDER,)
        return self.game.result.winners if self.game.result else None

    def _moves(self) -> tuple[Action, ...]:
        """A made-up fight that waits for its attack cannot be declined."""
        game = self.game
        opening = self._is_battle and registry.parts(game.name).battle.opening(game.engine.node)
        return (Action(opening),) if opening else game.legal_actions()

    @property
    def is_over(self) -> bool:
        """Whether it is decided, or has reached `max_moves`."""
        return self.winners is not None or self.truncated

    # Moves

    def play(self, move: str) -> None:
        """Make one of the `moves`."""
        self.game.play(move)
        self._begin_move()

    def read(self, action: object) -> str:
        """The word that an action says."""
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if isinstance(action, str | list | tuple):
            raise CivError(
                f"An action must be a whole number, not {quote(action)}. It says one word of a "
                "move, so call step() for each number in encode(move)."
            )
        words = self.encoding.words
        return words[whole_number(action, "An action", 0, len(words) - 1)]

    def _next_word(self, move: Action) -> str:
        return (*move.words, END)[len(self._said)]

    def why_not(self, word: str) -> str | None:
        """None if a legal move goes on with this word."""
        allowed = {*map(self._next_word, self._matching)}
        if word in allowed:
            return None
        numbers = sorted(self.encoding.index[each] for each in allowed)
        listed = [f"{number} ({self.encoding.words[number]!r})" for number in numbers[:_LISTED]]
        more = [f"{len(numbers) - _LISTED} more"] * (len(numbers) > _LISTED)
        return (
            f"No legal move begins {' '.join([*self._said, word])!r}. "
            f"The action mask allows {join(listed + more, 'or')}."
        )

    def say(self, word: str) -> bool:
        """Say a word that is allowed. Whether it was a move's last, and so played it."""
        matching = tuple(move for move in self._matching if self._next_word(move) == word)
        said = (*self._said, word)
        if len(matching) == 1 and len(said) >= len(matching[0].words):
            self.play(matching[0])
            return True
        self._said, self._matching = said, matching
        return False

    def forfeit(self, seat: Seat) -> None:
        """End it as a loss for this seat."""
        self.winners = tuple(other for other in range(len(self.game.players)) if other != seat)
        self.moves = self._matching = ()

    # What a seat gets

    def mask(self, seat: Seat) -> NDArray[np.int8]:
        """1 for each word that the seat may say now."""
        mask = np.zeros(len(self.encoding.words), np.int8)
        if seat == self.game.to_move:
            mask[[self.encoding.index[self._next_word(move)] for move in self._matching]] = 1
        return mask

    def observe(self, seat: Seat) -> dict[str, Any]:
        """The position as the seat knows it, and its mask."""
        if seat not in self._positions:
            self._positions[seat] = self.encoding.position(self.game.view(seat))
        # The words said so far and those that may follow could betray a sealed move or a hand.
        said = self._said if seat == self.game.to_move else ()
        vector = self.encoding.with_words(self._positions[seat], said)
        return {"observation": vector, "action_mask": self.mask(seat)}

    def score(self, seat: Seat) -> float:
        """A reward is the change in this. Until the end it rests on the seat's view alone."""
        winners = self.winners
        if self.setting.reward == RESULT:
            return 0 if not winners else 1 if seat in winners else -1
        if winners is not None:
            return 1 / len(winners) if seat in winners else 0.0
        view = self.game.view(seat)
        if not self._is_battle:
            return float(forecast(view).wins[seat])
        attackers = odds(view, samples=_DEALS).win
        return attackers if seat == _ATTACKER else 1 - attackers

    def told(self, since: int) -> str:
        """What an onlooker saw from this ply on, and who is to move."""
        nodes = self.game.engine.node.path()[since:]
        seen = [entry.seen_by(ONLOOKER).text for node in nodes for entry in node.news]
        ended = self.is_over and not self.game.result
        return "\n".join([*seen, "Episode over" if ended else View(self.game, ONLOOKER).prompt])
