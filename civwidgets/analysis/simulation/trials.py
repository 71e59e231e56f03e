"""One game of a simulation, from its number alone, so that any process plays it alike."""

from __future__ import annotations

import pickle
import traceback
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from civwidgets.bots.bot import Bot, bot
from civwidgets.core.engine.chance import pick
from civwidgets.core.engine.state import Result, Seat
from civwidgets.core.errors import _PACKAGE, CivError, worded
from civwidgets.core.extras import need
from civwidgets.core.game import Game
from civwidgets.core.text.names import quote

from .starts import Start

_SEEDS = 10**9


class Setting(NamedTuple):
    """What the games of a simulation share, apart from the bots themselves."""

    game: str
    options: Mapping[str, Any]
    seed: int
    labels: tuple[str, ...]  # of the bots
    max_moves: int
    keep_seats: bool = False
    position: Start | None = None  # or else each game has a setup of its own

    def seed_of(self, number: int) -> int:
        """The seed of one game, whichever process plays it."""
        return pick(self.seed, "game", number, _SEEDS)

    def start(self, number: int) -> Game:
        """The game with this number, at its beginning."""
        if self.position:
            return self.position.with_seed(self.seed_of(number))
        return Game(self.game, seed=self.seed_of(number), **self.options)

    def bot_at(self, number: int, seat: Seat) -> int:
        """Each game moves every bot one seat on, unless they keep their seats."""
        return seat if self.keep_seats else (seat - number) % len(self.labels)


class Trial(NamedTuple):
    """A game as it was played. Its moves and its seed are enough to open it again."""

    number: int
    moves: tuple[str, ...]
    civilizations: tuple[str, ...]
    rounds: int
    result: Result | None
    failure: str = ""  # why a bot could not go on

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that won. There are none if the game was cut short."""
        return self.result.winners if self.result else ()


def play(setting: Setting, bots: Sequence[Bot], number: int) -> Trial:
    """Play one game with freshly seeded bots. A bot's error ends it, and is kept in the trial."""
    game, failure = setting.start(number), ""
    fresh = [bot(b, pick(setting.seed, f"bot {n}", number, _SEEDS)) for n, b in enumerate(bots)]
    while (seat := game.to_move) is not None and game.ply < setting.max_moves:
        which = setting.bot_at(number, seat)
        try:
            move = fresh[which].choose(game)
        except Exception as error:  # a user's bot may raise anything
            failure = (
                f"Game {number} stopped at move {game.ply + 1}, "
                f"with {quote(setting.labels[which])} in seat {seat}. {_told(error)}"
            )
            break
        game.play(move)
    return trial_of(game, number, failure)


def trial_of(game: Game, number: int, failure: str = "") -> Trial:
    """What is kept of a game."""
    state = game.engine.node.state
    names = tuple(state.name(seat) for seat in state.seats)
    return Trial(number, tuple(map(str, game.moves)), names, state.round, game.result, failure)


def _told(error: Exception) -> str:
    """With the lines that raised it, as text, since a traceback cannot leave its process."""
    frames = traceback.extract_tb((error.__cause__ or error).__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_PACKAGE)]
    what = worded(error)
    return f"{what}\n{''.join(traceback.format_list(theirs))}".rstrip()


def pack(bots: Sequence[Bot]) -> list[bytes]:
    """The bots for another process. Plain pickle cannot send a function written in a notebook."""
    cloudpickle = need("cloudpickle", "cloudpickle", "An executor")
    packed = []
    for each in bots:
        try:
            packed.append(cloudpickle.dumps(each))
        except Exception as error:  # as may whatever its function holds
            raise CivError(
                f"The bot {quote(each.name)} cannot be sent to another process: {error}. "
                "Create that object inside the bot's function, or leave out executor=."
            ) from None
    return packed


def play_packed(setting: Setting, packed: Sequence[bytes], number: int) -> Trial:
    """`play` in a worker, which gets its bots as pickles."""
    bots = []
    for label, data in zip(setting.labels, packed, strict=True):
        try:
            bots.append(pickle.loads(data))
        except (ImportError, AttributeError) as error:
            raise CivError(
                f"A worker cannot load the bot {quote(label)}: {error}. Install the bot's "
                "module where the workers run, or define the bot in the notebook itself."
            ) from None
    return play(setting, bots, number)
