"""`cw.tournament`: any number of named bots, each against each."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from concurrent.futures import Executor
from numbers import Real
from typing import Any

from civwidgets.analysis.simulation.simulate import read_setting
from civwidgets.analysis.simulation.trials import Setting
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View, game_of
from civwidgets.core.text.names import quote, several, whole_number

from .entrants import read_field
from .playing.clock import Limits
from .playing.copies import refuse_inside_a_game
from .results import MOST_GAMES, Results
from .running import Plan
from .schedule import Schedule

LOADING_SECONDS = 10  # enough to import a large library
_FEWEST_SECONDS, _MOST_SECONDS = 0.01, 100_000


def tournament(
    name: Any,
    bots: Any,
    games: int = 20,
    *,
    seed: int | None = None,
    executor: Executor | None = None,
    move_seconds: float = 5,
    game_seconds: float = 60,
    max_rounds: int = 150,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play bots against each other, two to a game, on the same deals with the seats swapped.

    **A bot is code, and runs with your rights.** Enter only bots that you would run by hand.

    >>> import civwidgets as cw
    >>> bots = {"Ada": "random", "Bo": lambda view, actions, rng: actions[99]}
    >>> results = cw.tournament("dawn", bots, games=2, seed=0, progress=False)
    >>> results["Ada"].wins, results["Bo"].cause
    (2, 'It raised IndexError at line 1, in <lambda>: tuple index out of range')

    `bots` is a dict by name, a list, or a folder of .py files. A bot is what `cw.bot` takes, or
    a .py file with a function called `bot`. Each plays at least so many `games`, and meets every
    other equally often.

    A bot forfeits a game if it raises, plays illegally, stalls, or uses more processor time than
    `move_seconds` for a move or `game_seconds` for the game. After `max_rounds` a game is a draw.

    The same `seed` gives the same results, on any `concurrent.futures` executor or Dask client.
    If you interrupt it, you get the games played so far, and their `resume()` plays the rest.
    The other options are the game's own.
    """
    refuse_inside_a_game()
    games = whole_number(games, "games", 1, MOST_GAMES)
    move = _read_seconds(move_seconds, "move_seconds")
    limits = Limits(
        move,
        _read_seconds(game_seconds, "game_seconds"),
        max(move, LOADING_SECONDS),
        whole_number(max_rounds, "max_rounds", 1),
    )
    setting, field = _setting_for_two(name, seed, options), read_field(bots)
    plan = Plan(field, setting, limits, Schedule.of(len(field.entrants), games))
    return Results(plan).resume(executor=executor, progress=progress)


def _read_seconds(value: Any, what: str) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not is_number or not _FEWEST_SECONDS <= value <= _MOST_SECONDS:
        raise CivError(
            f"{what} must be a number from {_FEWEST_SECONDS} to {_MOST_SECONDS:,}, "
            f"not {quote(value)}."
        )
    return float(value)


def _setting_for_two(name: Any, seed: object, options: dict[str, Any]) -> Setting:
    if "max_moves" in options:
        raise CivError("A tournament limits a game by max_rounds, so give that for max_moves.")
    if options.keys() & {"workers", "max_workers", "n_jobs", "processes", "cores"}:
        raise CivError("To use more cores, give an executor, as in executor=ThreadPoolExecutor(2).")
    players = options.get("players", 2)
    if isinstance(getattr(name, "game", name), Game | View):
        seats = len(game_of(name, "tournament()").players)
    elif isinstance(players, Iterable):
        options = {**options, "players": several(players, "players, if it is not a number,")}
        seats = len(options["players"])
    else:
        seats = whole_number(players, "The number of players")
    if seats != 2:
        raise CivError(
            f"A tournament's games are for two players, not {seats}, however many bots there are. "
            "cw.simulate plays games for more."
        )
    return read_setting(name, ["first", "second"], seed, sys.maxsize, True, options, "tournament()")
