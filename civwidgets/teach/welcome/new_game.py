"""The choices for a new game: which, with what, and against whom."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.options import expansions
from civwidgets.core.game import Game
from civwidgets.core.text.names import one_of
from civwidgets.table.hosting.seating import LEVEL_WORDS

# As in the first lessons, whose rules these civilizations' abilities leave alone.
_PLAYERS = {"dawn": ("Rome", "Egypt"), "classic": ("Germany", "Rome")}
FRIEND = "friend"
_SUITS = (
    "for your first game",
    "for when you know the rules",
    "for an even game",
    "for a practised player",
    "playing as well as it can",
)
# By a bot's name: a word for it, and a sentence.
OPPONENTS = {
    **{
        name: (word.capitalize(), f"The computer, {suits}.")
        for (name, word), suits in zip(LEVEL_WORDS.items(), _SUITS, strict=True)
    },
    FRIEND: ("A friend", "You take turns at this screen."),
}


class NewGame:
    """It answers the intents of the buttons that choose."""

    def __init__(self) -> None:
        self.name, self.opponent = "dawn", next(iter(OPPONENTS))
        self._ticked: set[str] = set()

    def do_choose_game(self, name: str) -> None:
        """Its name is "dawn" or "classic"."""
        self.name = one_of(name, _PLAYERS, "game")

    def do_choose_opponent(self, name: str) -> None:
        """A bot's name, or "friend"."""
        self.opponent = one_of(name, OPPONENTS, "opponent")

    def do_toggle_expansion(self, id: str) -> None:
        """Add it, or take it out again."""
        self._ticked ^= {id}

    @property
    def offered(self) -> dict[str, str]:
        """The titles of the chosen game's expansions, by id."""
        return {it.id: it.title for it in expansions()} if self.name == "classic" else {}

    @property
    def expansions(self) -> tuple[str, ...]:
        """The ids of those that are chosen."""
        return tuple(id for id in self.offered if id in self._ticked)

    @property
    def key(self) -> tuple[str, ...]:
        """Equal for equal choices."""
        return self.name, self.opponent, *self.expansions

    def begin(self) -> tuple[Game, str | None]:
        """The game, and its bot if it has one."""
        options: dict[str, Any] = {"expansions": self.expansions} if self.expansions else {}
        bot = None if self.opponent == FRIEND else self.opponent
        return Game(self.name, _PLAYERS[self.name], **options), bot
