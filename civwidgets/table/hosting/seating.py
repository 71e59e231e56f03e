"""Reads which bot a user wants in which seat, and says what a table calls it."""

from __future__ import annotations

from collections.abc import Mapping

from civwidgets.bots.bot import Bot, bot, level_name
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import quote

# A word for each of the search bot's levels, by the bot's name, from the easiest.
LEVEL_WORDS = {
    level_name(level): word
    for level, word in enumerate(("beginner", "easy", "fair", "strong", "expert"), 1)
}


def bot_title(name: str) -> str:
    """Such as "greedy bot" or, for a level of the search bot, "easy bot"."""
    return f"{LEVEL_WORDS.get(name, name)} bot"


def read_bots(game: Game, bots: object) -> dict[Seat, Bot]:
    """The bot for each seat. One bot on its own takes every seat but the first."""
    if isinstance(bots, str | Bot) or callable(bots):
        bots = dict.fromkeys(range(1, len(game.players)), bots)
    if not isinstance(bots, Mapping):
        raise CivError(f"bots must map seats to bots, as in {{1: 'greedy'}}, not {quote(bots)}.")
    seated: dict[Seat, Bot] = {}
    for who, strategy in bots.items():
        seat = game.engine.seat_of(who)
        if seat in seated:
            raise CivError(f"bots names {game.players[seat].name} twice.")
        # Seeded from the game, so that a seeded notebook plays the same way each time.
        seated[seat] = strategy if isinstance(strategy, Bot) else bot(strategy, game.seed + seat)
    return seated
