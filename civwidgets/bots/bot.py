"""A bot is one function of a seat's view, its legal moves and a random generator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from ..core import registry
from ..core.actions import Action
from ..core.errors import CivError
from ..core.game import Game, View
from ..core.names import find, quote, whole_number
from ..core.notation import judge
from ..core.rules import Refusal
from ..core.steps import Chance

Strategy = Callable[[View, Sequence[Action], Random], str]


def _random(view: View, actions: Sequence[Action], rng: Random) -> str:
    return rng.choice(actions)


def _greedy(view: View, actions: Sequence[Action], rng: Random) -> str:
    choose: Strategy = registry.part(view.name, "greedy")
    return choose(view, actions, rng)


STRATEGIES: dict[str, Strategy] = {"random": _random, "greedy": _greedy}


class Bot:
    """Made by `cw.bot`."""

    def __init__(self, name: str, strategy: Strategy, seed: int | None) -> None:
        self.name = name
        self._strategy, self._rng = strategy, Random(seed)

    def choose(self, game: Game) -> Action:
        """This bot's move for the seat to move. It is not played."""
        if not isinstance(game, Game):
            raise CivError(f"A bot chooses a move in a Game, not in {quote(game)}.")
        with game._lock:
            node = game._node
            if node.decision is None:
                raise CivError("The game is over, so there is no move to choose.")
            view = game.view(node.decision.seat)
        if isinstance(node.decision, Chance):  # asked for a die or a draw: leave it to luck
            return Action(
                f"{node.decision.verb} {self._rng.choice(node.decision.outcomes(node.state))}"
            )
        move = self._strategy(view, node.legal, self._rng)
        if type(move) is Action and move in node.legal:
            return move
        verdict = judge(game._rules, node, move)
        if isinstance(verdict, Refusal):
            raise CivError(f"The bot {self.name!r} chose {quote(move)}. {verdict}")
        return verdict

    def __repr__(self) -> str:
        return f"<{self.name} bot>"


def bot(strategy: str | Strategy | Bot = "greedy", seed: int | None = None) -> Bot:
    """A bot: "random", "greedy", or your own function ``f(view, actions, rng)``.

    >>> import civwidgets as cw
    >>> game = cw.Game("dawn", seed=1)
    >>> bot("greedy", seed=0).choose(game) in game.legal_actions()
    True

    With a `seed`, a new bot makes the same choices in the same game.
    """
    seed = None if seed is None else whole_number(seed, "seed")
    if isinstance(strategy, Bot):
        return strategy if seed is None else Bot(strategy.name, strategy._strategy, seed)
    if callable(strategy):
        return Bot(getattr(strategy, "__name__", type(strategy).__name__), strategy, seed)
    name = find(strategy, {name: name for name in STRATEGIES}, "bot")
    return Bot(name, STRATEGIES[name], seed)
