"""Plays one game between two bots, and says who forfeits it and why."""

from __future__ import annotations

import os
import re
import traceback
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from civwidgets.analysis.simulation.trials import Setting, Trial, trial_of
from civwidgets.bots.bot import BotError
from civwidgets.core.engine.chance import pick
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import _PACKAGE, CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import shorten
from civwidgets.core.text.notation import one_line

from .clock import Clock, Limits, OutOfTime
from .commons import Commons
from .copies import CannotPlayError, Entrant, NoBotError, fresh_copy, running_bots

MOVES_IN_A_ROUND = 500  # of one seat; more is stalling
_LONGEST_CAUSE = 400
_SEEDS = 10**9
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")  # which differs from run to run


class Match(NamedTuple):
    """All that any process needs to play one game."""

    number: int
    deal: int
    entrants: tuple[Entrant, ...]  # by seat
    setting: Setting
    limits: Limits

    def seed_for(self, purpose: str) -> int:
        """A seed of this game's own. The dice have that of the deal."""
        return pick(self.setting.seed, purpose, self.number, _SEEDS)


class Outcome(NamedTuple):
    """A game as it was played. The trial's `number` is the deal, and its `failure` the cause."""

    number: int
    trial: Trial
    forfeiter: Seat | None = None

    @property
    def winner(self) -> Seat | None:
        """None for a draw: a shared win, or a game that nobody won."""
        if self.forfeiter is not None:
            return 1 - self.forfeiter
        return self.trial.winners[0] if len(self.trial.winners) == 1 else None


class Progress(NamedTuple):
    """What is about to happen, so that the game can be put together if its process is lost."""

    seat: Seat  # whose code runs next
    loading: bool
    last_move: str = ""
    running_low: bool = False  # on time for the game


class _ForfeitError(Exception):
    """Its arguments are the seat and the cause."""


def referee(
    match: Match,
    clock: Clock,
    report: Callable[[Progress], None] = lambda progress: None,
    interrupts: tuple[type[BaseException], ...] = (),
) -> Outcome:
    """Play the game. Of all that a bot may raise, only the `interrupts` are the user's doing."""
    game = match.setting.start(match.deal)
    passed_on: tuple[type[BaseException], ...] = (CannotPlayError, OutOfTime, *interrupts)
    commons = Commons([match.seed_for(f"generators {seat}") for seat in range(2)])

    def ask(progress: Progress, question: Callable[..., Any], *arguments: object) -> Any:
        progress = progress._replace(running_low=clock.is_running_low(progress.seat))
        report(progress)
        commons.hand_to(progress.seat)
        try:
            with clock.running(progress.seat, progress.loading):
                try:
                    return question(*arguments)
                except passed_on:
                    raise
                except BaseException as error:  # even its message is the bot's code, so is timed
                    cause = _cause(error, progress.loading, match.entrants[progress.seat].path)
                    raise _ForfeitError(progress.seat, cause) from None
        except OutOfTime:
            cause = match.limits.overrun(progress.loading, progress.running_low)
            raise _ForfeitError(progress.seat, cause) from None

    with running_bots():
        try:
            bots = [
                ask(Progress(seat, True), fresh_copy, entrant, match.seed_for(f"bot {seat}"))
                for seat, entrant in enumerate(match.entrants)
            ]
            _play(game, match.limits.rounds, lambda now: ask(now, bots[now.seat].choose, game))
        except _ForfeitError as forfeit:
            seat, cause = forfeit.args
            return Outcome(match.number, trial_of(game, match.deal, cause), seat)
        finally:
            commons.hand_to(None)
    return Outcome(match.number, trial_of(game, match.deal))


def _play(game: Game, rounds: int, choose: Callable[[Progress], str]) -> None:
    """A game is cut off by rounds and not by moves, which one seat alone could use up."""
    last_round = max(game.engine.node.round, 1) + rounds - 1
    made: Counter[tuple[int, Seat]] = Counter()
    move = ""
    while (seat := game.to_move) is not None and (round := game.engine.node.round) <= last_round:
        if made[round, seat] == MOVES_IN_A_ROUND:
            word = game.engine.rules.round_word
            raise _ForfeitError(seat, f"It stalled, with {MOVES_IN_A_ROUND} moves in one {word}.")
        made[round, seat] += 1
        chosen = choose(Progress(seat, False, move))
        game.play(chosen)
        move = str(chosen)


def _cause(error: BaseException, loading: bool, path: str) -> str:
    if isinstance(error, NoBotError):
        text = str(error)
    elif isinstance(error, BotError) and error.__cause__:
        text = f"It raised {_raised(error.__cause__, path)}"
    elif isinstance(error, CivError) and not loading:
        text = re.sub(r"^The bot .*? chose", "It chose", str(error), count=1)
    else:
        text = f"{'On loading, it' if loading else 'It'} raised {_raised(error, path)}"
    return shorten(one_line(_ADDRESS.sub("", text[: 4 * _LONGEST_CAUSE])), _LONGEST_CAUSE)


def _raised(error: BaseException, path: str) -> str:
    """The error, its last line in the bot's own file, and any later line in a file beside it."""
    places = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith(_PACKAGE)
    ]
    own = beside = ""
    for code, line in places:
        file = code.co_filename
        if path and file != path and os.path.dirname(file) == os.path.dirname(path):
            beside = f" at line {line} of {os.path.basename(file)}, in {code.co_name}"
        elif file == places[0][0].co_filename:
            own, beside = f"line {line}, in {code.co_name}", ""
    where = beside
    if own:
        where += f", called from {own}" if beside else f" at {own}"
    try:
        message = str(error)
    except Exception:
        message = ""
    return f"{type(error).__name__}{where}: {message}".removesuffix(": ")
