"""Reads one side of a made-up fight, and makes the game that begins with it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from typing import Any

from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import run
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from
from civwidgets.core.history.tree import EDIT, History, Node
from civwidgets.core.text.names import join, one_of, quote, several, split, suggest

STAGED = "# a made-up fight"  # how the text of such a game's map begins
_ALIASES = {"ranks": "rank", "unit": "units", "tech": "techs", "wall": "walls", "walled": "walls"}


def read_side(
    given: object, who: str, keys: Collection[str], words: Mapping[str, tuple[str, object]]
) -> dict[str, Any]:
    """A dict with these `keys`, from a dict, a list, a text with commas, or a number (a bonus).

    An item is a key and a number, "+4" for a bonus, one of `words`, or else a unit.
    """
    if isinstance(given, Mapping):
        return {one_of(k, keys, f"{who}'s setting", _ALIASES): v for k, v in given.items()}
    side: dict[str, Any] = {}
    for item in items(given, f"The {who}"):
        parts = split(item) if isinstance(item, str) else []
        settings: list[tuple[str, object]]
        numbers = [int(part) for part in parts if part.lstrip("-").isdecimal() and len(part) < 9]
        named = [_ALIASES.get(part, part) for part in parts if not part.lstrip("-").isdecimal()]
        if not isinstance(item, str):
            settings = [("bonus", item)]
        elif len(parts) == len(numbers) == 1:
            settings = [("bonus", numbers[0])]
        elif len(named) == len(numbers) == 1 and named[0] in keys:
            settings = [(named[0], numbers[0])]
        elif "-".join(parts) in words:
            settings = [words["-".join(parts)]]
        elif parts and all(part in words for part in parts):
            settings = [words[part] for part in parts]
        elif "units" in keys:
            side.setdefault("units", []).append(item)
            continue
        else:
            hint = suggest(item, words, listing=False) or f" It can have {join(keys)}."
            raise CivError(f"{quote(item)} says nothing about the {who}.{hint}")
        for key, value in settings:
            if key in side:
                raise CivError(f"The {who}'s {key} is given twice.")
            side[key] = value
    return side


def items(given: object, what: str) -> list[object]:
    """The items of a list, or of a text with commas."""
    if isinstance(given, str):
        return [item.strip() for item in given.split(",") if item.strip()]
    if hasattr(given, "__index__") and getattr(given, "shape", ()) == ():
        return [given]
    if isinstance(given, Iterable) and not isinstance(given, bytes | Mapping):
        return several(given, what)
    raise CivError(f"{what} must be a text, a list or a dict, not {quote(given)}.")


def begin_with(game: Game, state: Any, ask: bool) -> Game:
    """A game with these options whose history begins at `state`."""
    rules, dice = game.engine.rules, Dice(game.seed, ask)
    if problems := list(dict.fromkeys(rules.problems(state))):
        raise CivError(" ".join(["That fight cannot be set up.", *problems]))
    legal = run(rules, state, dice)
    root = Node(None, None, EDIT, dice.outcomes, state, legal, pinned=True)
    return game_from(game.engine.record._replace(ask=ask, history=History(root)))


def two_players(players: object, usual: tuple[str, str]) -> list[str]:
    """The attacker's and the defender's civilizations, or else the `usual` ones."""
    if players is None:
        return list(usual)
    if isinstance(players, Real):
        seated: list[Any] = list(usual) if players == 2 else []
    else:
        seated = several(players, "players")
    if len(seated) != 2:
        raise CivError("players must name two civilizations: the attacker, then the defender.")
    return seated


def is_staged(options: Mapping[str, object]) -> bool:
    """Whether a game with these options is a made-up fight."""
    return str(options.get("map")).startswith(STAGED)
