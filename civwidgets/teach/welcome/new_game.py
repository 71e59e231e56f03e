"""The choices for a new game: which, with what, and against whom."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from civwidgets.classic.options import expansions
from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.house import files as pack_files
from civwidgets.core.house.pack import outline
from civwidgets.core.text.names import one_of, slug
from civwidgets.table.hosting.seating import LEVEL_WORDS
from civwidgets.table.house import own_pack
from civwidgets.table.house.own_pack import Pack

# As in the first lessons, whose rules these civilizations' abilities leave alone.
_PLAYERS = {"dawn": ("Rome", "Egypt"), "classic": ("Germany", "Rome")}
_SHEETS = ("leader", "civilization")
_OWN, _UPLOADED = "own", "uploaded"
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
        self._uploaded: dict[str, Pack] = {}  # the latest for each game
        self._packs_on: set[str] = set()

    def do_choose_game(self, name: str) -> None:
        """Its name is "dawn" or "classic"."""
        self.name = one_of(name, _PLAYERS, "game")

    def do_choose_opponent(self, name: str) -> None:
        """A bot's name, or "friend"."""
        self.opponent = one_of(name, OPPONENTS, "opponent")

    def do_toggle_expansion(self, id: str) -> None:
        """Add it, or take it out again."""
        self._ticked ^= {id}

    def do_toggle_pack(self, which: str) -> None:
        """Play with the user's "own" corrections or their "uploaded" pack, or without it again."""
        self._packs_on ^= {which}

    def take_pack(self, name: str, data: bytes) -> None:
        """Offer a pack from the user's computer, and choose it and its game."""
        pack = pack_files.loads(data, name)
        named = slug(outline(pack).game)
        games = (it for it in _PLAYERS if named in (it, slug(registry.ruleset(it).title)))
        game = next(games, self.name)
        registry.ruleset(game, [pack])
        self.name, self._uploaded[game] = game, pack
        self._packs_on.add(_UPLOADED)

    @property
    def packs_offered(self) -> dict[str, Pack]:
        """The chosen game's, under "own" and "uploaded"."""
        own = None
        with suppress(CivError):  # the table's page of house rules tells what is wrong with it
            own = own_pack.read(self.name)
        found = {_OWN: own, _UPLOADED: self._uploaded.get(self.name)}
        return {which: pack for which, pack in found.items() if pack is not None}

    @property
    def packs(self) -> dict[str, Pack]:
        """Those of them that are chosen."""
        return {which: it for which, it in self.packs_offered.items() if which in self._packs_on}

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
        return self.name, self.opponent, *self.expansions, *map(json.dumps, self.packs.values())

    def begin(self) -> tuple[Game, str | None]:
        """The game, and its bot if it has one."""
        options: dict[str, Any] = {"expansions": self.expansions} if self.expansions else {}
        bot = None if self.opponent == FRIEND else self.opponent
        packs = [*self.packs.values()]
        return Game(self.name, self._players(packs), packs=packs or None, **options), bot

    def _players(self, packs: list[Pack]) -> list[str] | int:
        """Whoever the packs add comes first. If too few of ours are left, the seats are drawn."""
        printed, cards = registry.ruleset(self.name).cards, registry.ruleset(self.name, packs).cards
        added = [it for id, it in cards.items() if it.kind in _SHEETS and id not in printed]
        usual = [name for name in _PLAYERS[self.name] if slug(name) in cards]
        names = [*(it.name for it in added), *usual]
        return names[:2] if len(names) > 1 else 2
