"""Plays games between varied bots, and takes positions from them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from civwidgets.bots.bot import Bot, bot
from civwidgets.bots.search.chances import Features
from civwidgets.bots.search.strategy import searcher
from civwidgets.core.game import Game

LAST_ROUND = 45  # a game that is not over by then is left out
_WITHIN_A_ROUND = 2  # positions for each seat, beside the one at which the round begins


class Played(NamedTuple):
    """A game as JSON can hold it. Its seed gives the dice."""

    name: str
    seed: int
    options: dict[str, Any]
    bots: list[str]
    moves: list[str]


class Position(NamedTuple):
    """The features of all the seats, as one of them saw them."""

    round: int
    seats: list[Features]


class Example(NamedTuple):
    """A game's positions in order, and each seat's share of the win."""

    positions: list[Position]
    outcome: tuple[float, ...]


def opponent(game: str, name: str, seed: int) -> Bot:
    """A built-in bot, or one of the game's bots with one idea."""
    return bot(searcher(game).IDEAS.get(name, name), seed)


def play(name: str, seed: int, options: dict[str, Any], bots: Sequence[str]) -> Played:
    """One game with a bot of each name."""
    game = Game(name, seed=seed, **options)
    seated = [opponent(name, each, seed + seat) for seat, each in enumerate(bots)]
    while game.to_move is not None and game.engine.node.state.round <= LAST_ROUND:
        game.play(seated[game.to_move].choose(game))
    return Played(name, seed, options, list(bots), [str(move) for move in game.moves])


def varied_game(name: str, seed: int) -> Played:
    """The seed also chooses the options and the bots."""
    options, bots = searcher(name).training_table(Random(seed))
    return play(name, seed, {"players": len(bots), **options}, bots)


def example(played: Played) -> Example | None:
    """What can be learned from a game, or None if nobody won it."""
    game, rng = Game(played.name, seed=played.seed, **played.options), Random(played.seed)
    rules, model = game.engine.rules, searcher(played.name).WINS
    rounds: dict[int, list[Any]] = {}
    for move in played.moves:
        state = game.engine.node.state
        rounds.setdefault(state.round, []).append(state)
        game.play(move)
    if not (game.result and game.result.winners):
        return None
    rounds.pop(0, None)
    positions = []
    for round, (first, *rest) in rounds.items():
        count = min(len(rest), _WITHIN_A_ROUND * len(first.seats))
        for state in [first, *(rest[n] for n in sorted(rng.sample(range(len(rest)), count)))]:
            seen = rules.hide(state, rng.choice(state.seats))
            positions.append(Position(round, [*model.all_features(seen)]))
    return Example(positions, model.chances(game.engine.node.state))
