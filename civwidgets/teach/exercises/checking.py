"""`cw.check_answer`: says whether an exercise's answer is right, and nudges if it is not."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import one_of, quote

from . import classic, dawn

# Each raises a CivError for a wrong answer. Its message is the nudge.
_ALONE: dict[str, Callable[[Any], None]] = {
    "the row after a turn": dawn.row_after_a_turn,
    "can I afford it": dawn.affording,
    "count the dice": dawn.counting_dice,
    "a bot that prefers resources": dawn.mining_bot,
    "the price of a rush": classic.rush_price,
    "what can you research": classic.researchable,
    "who survives": classic.survivors,
    "enough to take a city": classic.barracks_needed,
    "a player that makes no mistake": classic.minimax,
}
_ON_A_GAME: dict[str, Callable[[Any, Game], None]] = {
    "a turn in words": dawn.two_resources,
    "a mature capital": dawn.mature_capital,
    "read the outskirts": classic.outskirts,
    "find the sites": classic.city_sites,
    "two spaces in one turn": classic.two_spaces,
    "which way to grow": classic.best_growth,
    "the right attacker": classic.right_attacker,
}


def check_answer(exercise: str, answer: object, game: Game | None = None) -> None:
    """Print whether the answer to one of the notebooks' exercises is right, or else a nudge.

    >>> import civwidgets as cw
    >>> cw.check_answer("enough to take a city", 9)
    Not yet. That wins, but so would fewer.

    `exercise` is its heading, and `game` is the position that it asks about, if it shows one.
    A wrong answer raises no error, so the cells below it still run.
    """
    exercise = one_of(exercise, [*_ALONE, *_ON_A_GAME], "exercise")
    if exercise in _ON_A_GAME and not isinstance(game, Game):
        raise CivError(f"This exercise needs its game after the answer, not {quote(game)}.")
    try:
        if game is not None and exercise in _ON_A_GAME:
            _ON_A_GAME[exercise](answer, game.copy())
        else:
            _ALONE[exercise](answer)
    except CivError as nudge:
        print(f"Not yet. {nudge}")
    else:
        print("✓ Right.")
