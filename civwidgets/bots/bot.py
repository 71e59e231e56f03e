"""A bot is one function of a seat's view, its legal moves and a random generator."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from functools import partial
from random import Random

from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View, game_of
from civwidgets.core.history.sight import judge_in_view, keeps_secrets, side_of
from civwidgets.core.text.names import find, quote, whole_number

from .search.strategy import TOP_LEVEL, Limit, Search, Strategy, read_limit


def _random(view: View, actions: Sequence[Action], rng: Random) -> str:
    # Resolving a card for no effect would otherwise take half of its turns in A New Dawn.
    return rng.choice(
        [move for move in actions if move.verb not in view.engine.rules.idle] or actions
    )


def _greedy(view: View, actions: Sequence[Action], rng: Random) -> str:
    return registry.parts(view.name).greedy(view, actions, rng)


def level_name(level: int) -> str:
    """What the search bot is called at a level. `cw.bot` takes that name too."""
    return "search" if level == TOP_LEVEL else f"search level {level}"


STRATEGIES: dict[str, Strategy] = {
    "random": _random,
    "greedy": _greedy,
    **{level_name(level): Search(Limit(level=level)) for level in range(TOP_LEVEL, 0, -1)},
}


class BotError(CivError):
    """A bot raised an error, which is this one's cause."""

    def _render_traceback_(self) -> list[str]:
        """The fault is in the bot's code, so IPython is to show those frames too."""
        cause = self.__cause__
        if cause is None:
            return super()._render_traceback_()
        frames = cause.__traceback__.tb_next if cause.__traceback__ else None
        theirs = "".join(traceback.format_exception(type(cause), cause, frames))
        return [theirs, *super()._render_traceback_()]


def _mover(game: object) -> View:
    """The view of the seat to move."""
    view = game_of(game, "choose()")
    if isinstance(view, Game):
        with view.engine.lock:
            # At a table, the choice of a seat that is not shown would tell its secrets.
            unseen = side_of(game) not in (None, ONLOOKER, view.to_move) and keeps_secrets(view)
            if unseen and len(view.legal_actions()) > 1:
                raise CivError(
                    f"The board does not show the side to move ({view.prompt}). "
                    "To choose for that seat with its secrets, pass board.game."
                )
            view = View(view, view.to_move or 0)
    if view.to_move is None:
        raise CivError("The game is over, so there is no move to choose.")
    if view.to_move != view.seat:
        mover = view.engine.node.state.name(view.to_move)
        raise CivError(f"A bot needs the view of the seat to move, which is {mover}.")
    return view


def _name(function: object) -> str:
    while isinstance(function, partial) and not hasattr(function, "__name__"):
        function = function.func
    return getattr(function, "__name__", type(function).__name__)


class Bot:
    """Made by `cw.bot`. Its `name` is that of its strategy."""

    def __init__(self, name: str, strategy: Strategy, seed: int | None) -> None:
        self.name = name
        self._strategy, self._rng = strategy, Random(seed)

    def choose(self, game: object) -> Action:
        """This bot's move for the seat to move in a game, a board or a view. It is not played."""
        view = _mover(game)
        node = view.engine.node
        if isinstance(step := node.decision, Chance):  # asked for a die or a draw: leave it to luck
            source = game_of(game, "choose()")
            table = source.engine.node if isinstance(source, Game) else view.engine.dealt(self._rng)
            return Action(f"{step.verb} {self._rng.choice(step.outcomes(table.state))}")
        try:
            move = self._strategy(view, node.legal, self._rng)
        except Exception as error:
            what = f"{type(error).__name__}: {error}".removesuffix(": ")
            raise BotError(f"The bot {self.name!r} raised {what}") from error
        if type(move) is Action and move in node.legal:
            return move
        if move is None:
            raise CivError(f"The bot {self.name!r} chose None. Is a `return` missing?")
        verdict = judge_in_view(view, move)
        if isinstance(verdict, Refusal):
            raise CivError(f"The bot {self.name!r} chose {quote(move)}. {verdict}")
        return verdict

    def __repr__(self) -> str:
        return f"<{self.name} bot>"


def strategy_of(bot: Bot) -> Strategy:
    """The function by which a bot chooses."""
    return bot._strategy  # noqa: SLF001


def bot(
    strategy: str | Strategy | Bot = "greedy",
    seed: int | None = None,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    level: int | None = None,
) -> Bot:
    """A bot: "random", "greedy", "search", or your own function ``f(view, actions, rng)``.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", seed=1)
    >>> cw.bot("greedy", seed=0).choose(game) in game.legal_actions()
    True

    "search" spends about so many `seconds` on a turn, or looks at about so many `positions`. By
    default it is the positions that take about a second. Or give it a `level`, from 1, which a
    first-time player can beat, to 5, which is the default.

    With a `seed`, a new bot makes the same choices in the same game, unless it has `seconds`.
    """
    seed = None if seed is None else whole_number(seed, "seed")
    limit = read_limit(seconds, positions, level)
    limited = any(given is not None for given in (seconds, positions, level))
    if isinstance(strategy, Bot):
        if seed is None and not limited:
            return strategy
        name, function = strategy.name, strategy_of(strategy)
    elif callable(strategy):
        name, function = _name(strategy), strategy
    else:
        names = {name: name for name in STRATEGIES}
        name = find(strategy, names, "bot", {f"search-level-{TOP_LEVEL}": "search"})
        function = STRATEGIES[name]
    if isinstance(function, Search):  # each bot has a plan of its own
        function = Search(limit if limited else function.limit)
        name = level_name(function.limit.level)
    elif limited:
        raise CivError(f"Only the search bot takes a level, seconds or positions, not {name!r}.")
    return Bot(name, function, seed)
