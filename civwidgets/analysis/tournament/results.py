"""What `cw.tournament` gives back."""

from __future__ import annotations

import os
from collections import Counter
from concurrent.futures import Executor
from typing import Any, Self

from civwidgets.analysis.simulation.executors import StopError
from civwidgets.analysis.simulation.runs import UNFINISHED, replay
from civwidgets.bots.bot import Bot
from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text import html
from civwidgets.core.text.names import count, join, one_of, whole_number

from . import plots
from .playing.copies import copy_here
from .playing.referee import Outcome
from .ratings import Score, points_between, rate
from .running import Plan, play_the_rest
from .schedule import Schedule
from .tables import CrossTable, GameRow, Games, Standing, Standings, for_bot

MOST_GAMES = 1_000_000  # for each bot


class TournamentError(CivError):
    """The games could not go on. `results` holds those played so far."""

    def __init__(self, message: str, results: Results | None = None) -> None:
        super().__init__(message)
        self.results = results


class Results:
    """The games of a tournament. `len()` counts them, and ``results["Ada"]`` is a bot's row."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._played: dict[int, Outcome] = {}
        self._rated: tuple[int, Standings] | None = None  # with the number of games behind them

    def __len__(self) -> int:
        return len(self._played)

    def __getitem__(self, name: object) -> Standing:
        return for_bot(name, {row.bot: row for row in self.standings})

    __iter__ = None  # or Python would iterate by calling __getitem__ with 0, 1, ...

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, in the order given. Those that share a name are numbered."""
        return tuple(entrant.name for entrant in self._plan.field.entrants)

    @property
    def seed(self) -> int:
        """The number from which each deal follows."""
        return self._plan.setting.seed

    @property
    def interrupted(self) -> bool:
        """Whether there are games still to play."""
        return len(self) < self._plan.schedule.games

    def resume(
        self, games: int | None = None, *, executor: Executor | None = None, progress: bool = True
    ) -> Self:
        """Play the games that are left, or go on to more `games` for each bot. Gives itself."""
        plan = self._plan
        if games is not None:
            asked = Schedule.of(len(self.bots), whole_number(games, "games", 1, MOST_GAMES))
            plan = plan._replace(schedule=max(asked, plan.schedule))
        try:
            play_the_rest(plan, self._played, executor, progress)
        except KeyboardInterrupt:
            pass  # the results say that they stopped short
        except StopError as stop:
            self._plan = plan
            raise TournamentError(
                f"{stop.args[0]}\nThe error's `results` holds the {count(len(self), 'game')} "
                "played. In a notebook, `sys.last_value.results.resume()` goes on from there.",
                self,
            ) from None
        self._plan = plan
        return self

    def _scores(self) -> list[Score]:
        scores = []
        for number, outcome in sorted(self._played.items()):
            deal, (first, second) = self._plan.schedule.fixture(number)
            points = 0.5 if outcome.winner is None else 1 - outcome.winner
            scores.append(Score(deal, first, second, points))
        return scores

    @property
    def standings(self) -> Standings:
        """A row for each bot, the best first."""
        if not self._rated or self._rated[0] != len(self):
            self._rated = len(self), self._standings()
        return self._rated[1]

    def _standings(self) -> Standings:
        names, scores = self.bots, self._scores()
        tally = Counter((it.first, it.points) for it in scores)
        tally.update((it.second, 1 - it.points) for it in scores)
        causes: dict[str | None, list[str]] = {name: [] for name in names}
        for game in self.forfeits:
            causes[game.forfeited_by].append(game.cause)
        ratings = [[round(it) for it in rating] for rating in rate(len(names), scores)]
        rows = []
        for bot, (name, (rating, low, high)) in enumerate(zip(names, ratings, strict=True)):
            rank = 1 + sum(other[0] > rating for other in ratings)
            won, drawn, lost = (tally[bot, points] for points in (1, 0.5, 0))
            cause = max(causes[name], key=Counter(causes[name]).__getitem__, default="")
            record = won + drawn + lost, won, drawn, lost, len(causes[name])
            rows.append(Standing(name, rank, rating, low, high, *record, cause))
        return Standings(Standing._fields, sorted(rows, key=lambda row: row.rank))

    @property
    def cross_table(self) -> CrossTable:
        """Each bot's share of the points against each other, in the order of the standings."""
        names, place = [row.bot for row in self.standings], {b: n for n, b in enumerate(self.bots)}
        points = points_between(len(names), self._scores()).tolist()

        def share(name: str, rival: str) -> float | None:
            won, lost = points[place[name]][place[rival]], points[place[rival]][place[name]]
            return float(won / (won + lost)) if won + lost else None

        rows = [(name, *(share(name, rival) for rival in names)) for name in names]
        return CrossTable(["bot", *names], rows)

    @property
    def games(self) -> Games:
        """A row for each game."""
        return Games(GameRow._fields, [self._row(number) for number in sorted(self._played)])

    @property
    def forfeits(self) -> Games:
        """The rows of the games that were forfeited."""
        return Games(GameRow._fields, [row for row in self.games if row.cause])

    def _row(self, number: int) -> GameRow:
        outcome, (deal, seated) = self._played[number], self._plan.schedule.fixture(number)
        trial, names = outcome.trial, [self._plan.field.entrants[bot].name for bot in seated]
        ending = trial.result.kind if trial.result else UNFINISHED
        return GameRow(
            game=number,
            deal=deal,
            seed=self._plan.setting.seed_of(deal),
            bot_0=names[0],
            bot_1=names[1],
            civilization_0=trial.civilizations[0],
            civilization_1=trial.civilizations[1],
            winner=None if outcome.winner is None else names[outcome.winner],
            kind="forfeit" if trial.failure else ending,
            rounds=trial.rounds - (not trial.result and not trial.failure),  # cut off as one began
            moves=len(trial.moves),
            forfeited_by=None if outcome.forfeiter is None else names[outcome.forfeiter],
            cause=trial.failure,
        )

    def game(self, number: int | GameRow) -> Game:
        """One of the games, just as it was played. Its `comment` says who played, and any forfeit.

        Give its number or its row. No bot is asked again.
        """
        number = number.game if isinstance(number, GameRow) else number
        number = whole_number(number, "The game's number", 0, self._plan.schedule.games - 1)
        if number not in self._played:
            raise CivError(f"Game {number} was not over when the tournament stopped.")
        game, row = replay(self._plan.setting, self._played[number].trial), self._row(number)
        forfeit = f" {row.forfeited_by} forfeits here. {row.cause}" if row.cause else ""
        game.comment = (
            f"{row.bot_0} ({row.civilization_0}) against {row.bot_1} ({row.civilization_1})."
            f"{forfeit}"
        )
        return game

    def bot(self, name: object, seed: int | None = None) -> Bot:
        """A new copy of a bot as it was entered, to debug it or to play against it.

        It runs in this Python, with no time limit, and what it prints is shown.
        """
        entrant = for_bot(name, {it.name: it for it in self._plan.field.entrants})
        return copy_here(entrant, None if seed is None else whole_number(seed, "seed"))

    def to_frame(self) -> Any:
        """The `standings` as a pandas DataFrame, with a row for each bot."""
        return self.standings.to_frame()

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write the `standings` for a spreadsheet."""
        self.standings.to_csv(path)

    def plot(self, what: str = "ratings", ax: Any = None) -> Any:
        """Plot the "ratings" or the "cross table". Gives the Axes: `ax`, or a new one."""
        what = one_of(what, ("ratings", "cross table"), "plot")
        if not self:
            raise CivError("No game was played to its end, so there is nothing to plot.")
        if what == "ratings":
            return plots.ratings(self.standings, ax)
        return plots.cross_table(self.cross_table, ax)

    def _summary(self) -> str:
        plan, rules = self._plan, registry.ruleset(self._plan.setting.game)
        text = f"{count(len(self), 'game')} of {rules.title} between {len(self.bots)} bots"
        kinds = Counter(row.kind for row in self.games)
        if kinds["forfeit"]:
            text += f"; {kinds['forfeit']} forfeited"
        if kinds[UNFINISHED]:
            text += (
                f"; {kinds[UNFINISHED]} drawn after {count(plan.limits.rounds, rules.round_word)}"
            )
        if self.interrupted:
            text += f"; stopped short of {plan.schedule.games}, and resume() plays the rest"
        if plan.field.left_out:
            text += f". Left out, as not .py files: {join(plan.field.left_out)}"
        return text

    def __repr__(self) -> str:
        return f"{self._summary()}\n{self.standings}"

    def _repr_html_(self) -> str:
        return html.heading(self._summary()) + self.standings._repr_html_()
