"""`cw.simulate`: many games between bots, in this process or on an executor."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any

from civwidgets.analysis.progress import progress_bar
from civwidgets.bots.bot import Bot, bot
from civwidgets.bots.search.strategy import Strategy
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View, read_seed
from civwidgets.core.history.sight import in_sight
from civwidgets.core.text.names import count, flag, join, several, whole_number

from .executors import StopError, read_executor, share_out
from .runs import Runs, replay
from .starts import start_at
from .trials import Setting, Trial, pack, play, play_packed


class SimulationError(CivError):
    """`runs` holds the games played so far. If a bot failed, `game` is where it was to move."""

    def __init__(self, message: str, runs: Runs | None = None, game: Game | None = None) -> None:
        super().__init__(message)
        self.runs, self.game = runs, game


def simulate(
    name: Any,
    bots: Iterable[str | Strategy | Bot],
    games: int = 100,
    *,
    seed: int | None = None,
    keep_seats: bool = False,
    executor: Executor | None = None,
    max_moves: int = 20_000,
    progress: bool = True,
    **options: Any,
) -> Runs:
    """Play many games, with a seat for each bot: new ones of this `name`, or on from a position.

    >>> import civwidgets as cw
    >>> runs = cw.simulate("dawn", ["greedy", "random"], games=2, seed=0, progress=False)
    >>> runs.wins
    (2, 0)
    >>> runs.rates("bot")["greedy"]
    2 of 2, 100% (34% to 100%)

    The bots move on one seat from game to game, unless they `keep_seats`. A position is a game, a
    board or a view. Each game from it has new dice, and what a board's viewer or a view's seat
    cannot see is dealt afresh.

    The same `seed` gives the same games, on any `concurrent.futures` executor or Dask client.
    A game that reaches `max_moves` counts as unfinished. If you interrupt the run, you get the
    games played so far. The other options are the game's own.
    """
    given: list[Any] = several(bots, "bots")
    entrants = [bot(each) for each in given]
    games = whole_number(games, "games", 1)
    setting = read_setting(name, [b.name for b in entrants], seed, max_moves, keep_seats, options)
    pool = None if executor is None else read_executor(executor)
    job: Callable[[int], Trial] = partial(play, setting, entrants)
    if pool is not None and not isinstance(pool, ThreadPoolExecutor):
        job = partial(play_packed, setting, pack(entrants))
    played: dict[int, Trial] = {}

    with progress_bar(total=games, unit="game", disable=not flag(progress, "progress")) as bar:

        def keep(trial: Trial) -> None:
            if trial.failure:
                raise StopError(trial)
            played[trial.number] = trial
            bar.update(len(played) - bar.n)

        try:
            if pool is None:
                for number in range(games):
                    keep(job(number))
            else:
                share_out(pool, job, range(games), keep)
        except KeyboardInterrupt:
            pass  # the result says that it stopped short
        except StopError as stop:
            raise _error(stop.args[0], setting, Runs(setting, played.values(), games)) from None
    return Runs(setting, played.values(), games)


def read_setting(
    name: Any,
    bots: Sequence[str],
    seed: object,
    max_moves: object,
    keep_seats: object,
    options: dict[str, Any],
    asker: str = "simulate()",
) -> Setting:
    """Bad options are refused here, before any worker starts."""
    if len(bots) < 2:
        raise CivError("bots needs a bot for each seat, such as ['greedy', 'random'].")
    position = None
    if isinstance(getattr(name, "game", name), Game | View):
        if options:
            raise CivError(f"A position has its own options, so leave out {join(options)}.")
        position = start_at(in_sight(name, asker))
    trial = position.game if position else Game(name, **{"players": len(bots), **options}, seed=0)
    if len(trial.players) != len(bots):
        raise CivError(
            f"There are {len(trial.players)} players but {count(len(bots), 'bot')}. "
            "Give a bot for each seat."
        )
    return Setting(
        trial.name,
        dict(trial.options),
        read_seed(seed),
        told_apart(bots),
        whole_number(max_moves, "max_moves", 1),
        flag(keep_seats, "keep_seats"),
        position,
    )


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Bots that share a name get their place in the list after it."""
    labels = [f"{name} {n}" if names.count(name) > 1 else name for n, name in enumerate(names)]
    if len(set(labels)) < len(labels):
        labels = [f"{name} {n}" for n, name in enumerate(names)]
    return tuple(labels)


def _error(cause: Trial | str, setting: Setting, runs: Runs) -> SimulationError:
    kept = f"The error's `runs` holds the {count(len(runs), 'game')} played"
    if isinstance(cause, str):
        return SimulationError(f"{cause}\n{kept}.", runs)
    message = f"{cause.failure}\n{kept}, and its `game` is this one."
    return SimulationError(message, runs, replay(setting, cause))
