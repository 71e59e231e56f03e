"""`cw.env`: either game as a PettingZoo environment."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from civwidgets.core.extras import need

if TYPE_CHECKING:
    from .agent_cycle import Environment


def env(
    name: Any = "dawn",
    players: int | Iterable[str] = 2,
    *,
    max_moves: int = 20_000,
    reward: str = "result",
    render_mode: str | None = None,
    **options: object,
) -> Environment:
    """A PettingZoo AEC environment in which each step says one word of a move.

    >>> import civwidgets as cw
    >>> table = cw.env("dawn", ["Rome", "Egypt"])
    >>> table.reset(seed=1)
    >>> table.step(table.words.index("focus"))
    >>> table.step(table.words.index("science"))
    >>> table.game.moves, table.agent_selection
    (('focus science',), 'player_1')

    In place of a `name`, give a game, a board or a view to start from, or a `cw.battle`, with which
    the episode then ends. The `reward` is the "result", or each change in "win chance". An agent
    observes only its seat's view. A game that reaches `max_moves` is truncated. The other options
    are the game's own.

    ``table.against("greedy")`` gives a Gymnasium environment, with a bot in the other seats.
    """
    need("pettingzoo", "pettingzoo", "cw.env()")
    from .agent_cycle import Environment
    from .setting import read_setting

    return Environment(read_setting(name, players, max_moves, reward, options), render_mode)
