"""What the harness needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Secrets:
    """What a game keeps from the other seats. `data` is a position as `to_dict` gives it."""

    # f(data, seat, rng) gives that seat other secrets, which look the same from behind.
    change: Callable
    # f(action) is whether the other seats see only the move's verb.
    sealed: Callable
    # f(before, one, other, seat, viewer) is whether the rules have now shown the viewer
    # something that differs between two positions, which come from `before` and its changed twin.
    revealed: Callable
    # f(data, seat) names the secrets that the seat has now, for the tally.
    held: Callable
    # Those of them that last only a moment. They are checked whenever they occur.
    brief: set[str]


@dataclass(frozen=True)
class Entry:
    name: str
    # Keywords for cw.Game. Game number n plays setups[n % len(setups)].
    setups: Sequence[dict]
    # f(game) asserts that the table holds what the box does.
    conserved: Callable
    # f(position, rng) makes one random change, possible or not, inside game.edit().
    edit: Callable
    secrets: Secrets | None = None
    # f(game, rng) may edit the game before a decision, to reach what random moves seldom do.
    hasten: Callable | None = None
    # The decisions that the test suite plays of each setup, without edits and with them.
    decisions: tuple[int, int] = (150, 60)
    # How often to choose a verb, against the usual 5.
    weights: Mapping[str, int] = field(default_factory=dict)
    # f(rng) is a random pack, which the game may refuse.
    random_pack: Callable | None = None
    # What the command line calls it, if that is not the game's name.
    title: str = ""

    @property
    def word(self):
        return self.title or self.name
