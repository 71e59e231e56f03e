"""What the harness needs to know of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    name: str
    # Keywords for cw.Game. Game number n plays setups[n % len(setups)].
    setups: Sequence[dict]
    # f(position) asserts that the table holds what the box does.
    conserved: Callable
    # f(position, rng) makes one random change, possible or not, inside game.edit().
    edit: Callable
    # Whether a view leaves something out, so that a sample may differ from its game.
    has_secrets: bool = False
