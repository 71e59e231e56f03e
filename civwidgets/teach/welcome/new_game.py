"""The choices for a new game: which, with what, and against whom."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from civwidgets.classic.options import expansions
from civwidgets.core import registry
from civwidgets.core.content.cards import Card
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.house import files as pack_files
from civwidgets.core.house import own_pack
from civwidgets.core.house.own_pack import Pack
from civwidgets.core.house.pack import outline
from civwidgets.core.text.names import one_of, slug
from civwidgets.table.hosting.seating import LEVEL_WORDS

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
        self._sheet = ""  # the civilization that was chosen, if any was

    def do_choose_game(self, name: str) -> None:
        """Its name is "dawn" or "classic"."""
        self.name = one_of(name, _PLAYERS, "game")

    def do_choose_opponent(self, name: str) -> None:
        """A bot's name, or "friend"."""
        self.opponent = one_of(name, OPPONENTS, "opponent")

    def do_toggle_expansion(self, id: str) -> None:
        """Add it, or take it out again."""
        self._ticked ^= {id}

    def do_choose_civilization(self, name: str) -> None:
        """One of those `on_offer`, for the first seat."""
        self._sheet = one_of(name, self.on_offer, "civilization")

    def do_toggle_pack(self, which: str) -> None:
        """Play with one of the `packs_offered`, or without it again."""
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
        """The user's, and then any variant of the chosen civilization, under its word."""
        variant, named = (
            f"advanced-{slug(self.players[0])}",
            registry.ruleset(self.name).named_packs,
        )
        return self._users_packs | ({variant: dict(named[variant])} if variant in named else {})

    @property
    def _users_packs(self) -> dict[str, Pack]:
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
        packs = map(json.dumps, self.packs.values())
        return self.name, self.opponent, *self.players, *self.expansions, *packs

    def begin(self) -> tuple[Game, str | None]:
        """The game, and its bot if it has one."""
        options: dict[str, Any] = {"expansions": self.expansions} if self.expansions else {}
        bot = None if self.opponent == FRIEND else self.opponent
        packs = [*self.packs.values()]
        return Game(self.name, self.players, packs=packs or None, **options), bot

    @property
    def _sheets(self) -> list[Card]:
        """Those that can be played with the chosen expansions and the user's packs."""
        packs = [it for which, it in self._users_packs.items() if which in self._packs_on]
        cards = registry.ruleset(self.name).cards
        with suppress(CivError):  # Play tells what is wrong with them
            cards = registry.ruleset(self.name, packs).cards
        return [
            card
            for card in cards.values()
            if card.kind in _SHEETS and {*getattr(card, "needs", ())[:1]} <= {*self.expansions}
        ]

    @property
    def on_offer(self) -> list[str]:
        """The civilizations that the first seat can choose among, by name."""
        return sorted(card.name for card in self._sheets) if self.name == "classic" else []

    @property
    def players(self) -> list[str]:
        """Whoever was chosen comes first, then any that the packs add, and then our usual two."""
        printed, sheets = registry.ruleset(self.name).cards, self._sheets
        names = [card.name for card in sheets]
        added = [card.name for card in sheets if card.id not in printed]
        wanted = [*{self._sheet} & {*self.on_offer}, *added, *_PLAYERS[self.name], *names]
        return [name for name in dict.fromkeys(wanted) if name in names][:2] or [
            *_PLAYERS[self.name]
        ]

    @property
    def advice(self) -> str:
        """A sentence on the chosen civilization, if it needs one."""
        if self.players[0] != "Greece" or "advanced-greece" in self.packs:
            return ""
        return (
            "This Greece's ability is recalled, and is far too strong with Rationalism. Advanced "
            "Greece, below, is the FAQ's."
        )
