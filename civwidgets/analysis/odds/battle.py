"""A fight with no map to set up."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import one_of


class Staging(Protocol):
    """A game's `battle` module."""

    def stage(
        self, attacker: object, defender: object, players: object, ask: bool, **options: Any
    ) -> Game:
        """A game that begins with this fight."""

    def opening(self, node: Node) -> str | None:
        """The move that starts the fight, if one is still to be made."""

    def is_fighting(self, state: Any) -> bool:
        """Whether a fight is going on."""


def battle(
    name: str,
    attacker: object,
    defender: object,
    *,
    players: int | Iterable[str] | None = None,
    seed: int | None = None,
    chance: str = "auto",
    **options: object,
) -> Game:
    """A game that stands at the start of one fight. Seat 0 attacks.

    >>> import civwidgets as cw
    >>> fight = cw.battle("dawn", attacker="slot 3, trade 2", defender="city, hills")
    >>> round(cw.odds(fight).win, 3)
    0.583
    >>> fight = cw.battle("classic", "infantry 2, mounted 3", "2 artillery, bonus 2", seed=1)
    >>> fight.prompt
    'America: play a unit (2 in hand)'

    A side is a text with commas, a list of the same items, or a dict. In the 2010 game it has
    `units`, `rank`, `bonus`, `techs` and `resources`, and a defender has a `target` and `walls`.
    In A New Dawn an attacker has a `slot`, `card`, `trade` and `bonus`, and a defender has a
    `target`, `terrain`, `reinforced`, `trade` and `bonus`. The other keywords are `cw.Game`'s.
    """
    stage = registry.parts(name).battle.stage
    if "map" in options:
        raise CivError("cw.battle makes its own map. For a fight on yours, use game.edit().")
    ask = one_of(chance, ("auto", "ask"), "way of chance") == "ask"
    return stage(attacker, defender, players, ask, seed=seed, **options)
