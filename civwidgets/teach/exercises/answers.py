"""Reads answers as people write them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core.errors import CivError, worded
from civwidgets.core.game import Game
from civwidgets.core.text.names import quote, several, slug, suggest


def items(answer: object) -> list[object]:
    """A list, or one text with commas."""
    if isinstance(answer, str):
        return [part.strip() for part in answer.split(",") if part.strip()]
    return several(answer, "Your answer")


def choice(answer: object, meanings: Mapping[str, str], what: str) -> str:
    """What a name means, in any case or spacing. `what` is such as "a card of this row"."""
    wanted = slug(answer).replace("-", "") if isinstance(answer, str) else None
    for name, meaning in meanings.items():
        if wanted in (slug(name).replace("-", ""), slug(meaning).replace("-", "")):
            return meaning
    raise CivError(f"{quote(answer)} is not {what}.{suggest(answer, meanings)}")


def play(moves: object, game: Game) -> None:
    """Play the first seat's moves. A refusal names the move that it is about."""
    for move in items(moves):
        if game.to_move != 0:
            raise CivError(f"Your turn is over before {quote(move)}.")
        if refusal := game.why_not(move):  # type: ignore[arg-type]
            raise CivError(f"The game refuses {quote(move)}: {refusal.reason}")
        game.play(str(move))


def call(function: Any, case: str, *arguments: object) -> Any:
    """What the reader's function gives. `case` says what it was asked, as in "For a tie"."""
    if not callable(function):
        raise CivError(f"The answer is a function, not {quote(function)}.")
    try:
        result = function(*arguments)
    except Exception as error:  # a traceback would stop Run All
        raise CivError(f"{case}, your function fails with {worded(error)}.") from None
    if result is None:
        raise CivError(f"{case}, your function gives nothing. Does it end with a `return`?")
    return result
