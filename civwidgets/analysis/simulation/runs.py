"""What `cw.simulate` gives back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.extras import need
from civwidgets.core.game import Game
from civwidgets.core.text import html
from civwidgets.core.text.names import count, join, one_of, whole_number

from . import run_plots
from .rates import Rates, wilson
from .trials import Setting, Trial

GROUPS = ("bot", "seat", "civilization")
UNFINISHED = "unfinished"


class Runs:
    """The games of a simulation. `len()` counts them."""

    def __init__(self, setting: Setting, trials: Iterable[Trial], asked: int) -> None:
        self._setting, self._asked = setting, asked
        self._trials = {t.number: t for t in sorted(trials, key=lambda trial: trial.number)}

    def __len__(self) -> int:
        return len(self._trials)

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, in the order given. Those that share a name are numbered."""
        return self._setting.labels

    @property
    def seed(self) -> int:
        """The number from which each game's own seed follows."""
        return self._setting.seed

    @property
    def wins(self) -> tuple[int, ...]:
        """The games won by each bot, in the order given. A shared win counts for each."""
        won = Counter(self._key("bot", t, s) for t in self._trials.values() for s in t.winners)
        return tuple(won[label] for label in self.bots)

    @property
    def unfinished(self) -> int:
        """How many games were stopped at `max_moves`. They count as played, and won by nobody."""
        return sum(trial.result is None for trial in self._trials.values())

    @property
    def interrupted(self) -> bool:
        """Whether there are fewer games here than were asked for."""
        return len(self) < self._asked

    def _key(self, by: str, trial: Trial, seat: int) -> Any:
        if by == "bot":
            return self.bots[self._setting.bot_at(trial.number, seat)]
        return seat if by == "seat" else trial.civilizations[seat]

    def rates(self, by: str = "bot") -> Rates:
        """Win rates with 95% intervals, by "bot", "seat" or "civilization"."""
        by = one_of(by, GROUPS, "grouping")
        trials, seats = self._trials.values(), range(len(self.bots))
        played = Counter(self._key(by, trial, seat) for trial in trials for seat in seats)
        won = Counter(self._key(by, trial, seat) for trial in trials for seat in trial.winners)
        keys = sorted(played, key=self.bots.index) if by == "bot" else sorted(played)
        return Rates(by, ((key, wilson(won[key], played[key])) for key in keys))

    def game(self, number: int) -> Game:
        """One of the games, at its last move and with its history from where it began."""
        number = whole_number(number, "The game's number", 0, self._asked - 1)
        if number not in self._trials:
            raise CivError(f"Game {number} was not over when the simulation stopped.")
        return replay(self._setting, self._trials[number])

    def to_frame(self) -> Any:
        """A pandas DataFrame with a row for each game. Its index is what `game` takes."""
        pandas = need("pandas", "pandas", "to_frame()")
        seats = range(len(self.bots))
        columns = ["game", "seed", "winner", "kind", "rounds", "moves"]
        columns += [f"{name}_{seat}" for seat in seats for name in ("bot", "civilization", "won")]
        rows = []
        for number, trial in self._trials.items():
            winners = [self._key("bot", trial, seat) for seat in trial.winners]
            row = [number, self._setting.seed_of(number), join(winners) if winners else None]
            row += [_kind(trial), trial.rounds, len(trial.moves)]
            for seat in seats:
                row += [self._key("bot", trial, seat), trial.civilizations[seat]]
                row.append(seat in trial.winners)
            rows.append(row)
        return pandas.DataFrame(rows, columns=columns).set_index("game")

    def plot(self, by: str = "bot", ax: Any = None) -> Any:
        """Plot the `rates`, or with ``by="length"`` how long the games took and how they ended.

        Gives the matplotlib Axes: `ax`, or a new one.
        """
        by = one_of(by, (*GROUPS, "length"), "plot")
        if not self:
            raise CivError("No game was played to its end, so there is nothing to plot.")
        if by == "length":
            return run_plots.lengths([(_kind(t), t.rounds) for t in self._trials.values()], ax)
        return run_plots.rates(self.rates(by), 1 / len(self.bots), ax)

    def _summary(self) -> str:
        text = f"{count(len(self), 'game')} of {registry.ruleset(self._setting.game).title}"
        if position := self._setting.position:
            word, round = position.game.engine.rules.round_word, position.game.state.round
            text += f", from {word} {round}" if round else ", from its setup"
        if self.interrupted:
            text += f", stopped short of {self._asked}"
        if self.unfinished:
            text += f"; {self.unfinished} unfinished at {count(self._setting.max_moves, 'move')}"
        if drawn := sum(not t.winners for t in self._trials.values()) - self.unfinished:
            text += f"; {drawn} ended with no winner"
        if shared := sum(len(trial.winners) > 1 for trial in self._trials.values()):
            text += f"; {count(shared, 'shared win')}"
        return text

    def __repr__(self) -> str:
        return f"{self._summary()}\n{self.rates()}".rstrip()

    def _repr_html_(self) -> str:
        return html.heading(self._summary()) + self.rates()._repr_html_()


def replay(setting: Setting, trial: Trial) -> Game:
    """A simulated game, played again from its moves."""
    game = setting.start(trial.number)
    for move in trial.moves:
        game.play(move)
    return game


def _kind(trial: Trial) -> str:
    return trial.result.kind if trial.result else UNFINISHED
