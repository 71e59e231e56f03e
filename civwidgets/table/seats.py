"""Runs a game's bots. All tables on one game share them, so no bot moves twice."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from threading import Lock
from typing import ClassVar

from civwidgets.bots.bot import Bot, bot
from civwidgets.bots.search.strategy import Search
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import quote

from .shelf.autosave import Autosave
from .timing import Background, Later, live

_BRISK = 0.03  # seconds after a move that left nothing to read
# Bots can stall for ever. Even random ones end a game in about 150 rounds and 2,500 moves.
_MOST_ROUNDS, _MOST_MOVES = 300, 20_000


def read_bots(game: Game, bots: object) -> dict[Seat, Bot]:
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


class Seats:
    _open: ClassVar[dict[Game, Seats]] = {}

    def __init__(self, game: Game) -> None:
        self.game = game
        self.bots: dict[Seat, Bot] = {}
        self.pace = 0.0
        self.muted: set[tuple[Seat, str]] = set()  # cards and chores not to ask a seat about
        self.halted: Callable[[], bool] = lambda: False  # a lesson stops once it is decided
        self.by_hand = False  # while a table answers a click
        self.curtained = False  # whether people who share a screen hide their hands
        self._watched = False  # whether play was last set going at the screen, and not by a cell
        self._listeners: list[Callable[[Exception], None]] = []
        self._next = Later(self._step)
        self._search = Background()
        self._pondering = Lock()  # a search that was dropped may still be using its bot
        self._playing = False
        self._count_from_here()
        self.autosave = Autosave(self)
        game.engine.watchers.append(self._changed)

    @classmethod
    def join(cls, game: Game, on_error: Callable[[Exception], None]) -> Seats:
        if game not in cls._open:
            cls._open[game] = Seats(game)
        cls._open[game]._listeners.append(on_error)
        return cls._open[game]

    @classmethod
    def at_table(cls, game: Game) -> bool:
        return game in cls._open

    def leave(self, on_error: Callable[[Exception], None]) -> None:
        self._listeners.remove(on_error)
        if not self._listeners:
            self.stop()
            self.autosave.close()
            self.game.engine.watchers.remove(self._changed)
            del self._open[self.game]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.game.engine.node.state.seats if seat not in self.bots]

    @property
    def due(self) -> Bot | None:
        """The bot whose move it is. Dice and draws that are asked for are left to people."""
        decision = self.game.engine.node.decision
        if decision is None or isinstance(decision, Chance) or self.halted():
            return None
        return self.bots.get(decision.seat)

    @property
    def thinking(self) -> bool:
        return self._next.pending or self._search.pending

    @property
    def stalled(self) -> bool:
        """Whether the bots have played on their own for so long that they wait to be told to."""
        round, ply = self._counted_from
        rounds, moves = self.game.engine.node.state.round - round, self.game.ply - ply
        return rounds >= _MOST_ROUNDS or moves >= _MOST_MOVES

    def _count_from_here(self) -> None:
        self._counted_from = self.game.engine.node.state.round, self.game.ply

    def foregone(self, node: Node) -> Action | None:
        """The move to make for a person who has no real choice.

        The engine asks them all the same, since skipping them would betray their secrets. So
        does a table, where the others would see that the curtain stayed up.
        """
        decision = node.decision
        if decision is None or decision.seat in self.bots or isinstance(decision, Chance):
            return None
        moves = list(node.legal)
        if len(moves) == 1 and self.curtained and self._watched and decision.seat != node.seat:
            return None
        muted = {word for seat, word in self.muted if seat == decision.seat}
        if decision.response and PASS in moves:
            moves = [move for move in moves if muted.isdisjoint(move.words[1:2])]
        elif DONE in moves:
            moves = [move for move in moves if muted.isdisjoint((move.verb, move))]
        return moves[0] if len(moves) == 1 else None

    def play(self, move: str, note: str | None = None) -> None:
        """Play a move from the table. The bots then move one at a time, between clicks."""
        self._watched = self.by_hand
        self._play(move, note)
        self.start()

    def start(self) -> None:
        """Set the bots going."""
        self._watched = self.by_hand
        self._count_from_here()
        self._go_on()

    def _go_on(self) -> None:
        eventful = self.game.engine.node.news
        self._search.cancel()
        self._answer_for_people()
        if not live():
            self.finish()
        elif self.due and not self.stalled:
            self._next.set(self.pace if eventful else min(self.pace, _BRISK))

    def finish(self) -> None:
        """Let the bots move now, until it is a person's turn."""
        self.stop()
        self._count_from_here()
        try:
            self._answer_for_people()
            while (due := self.due) and not self.stalled:
                self._play(self._choose(due, self.game))
                self._answer_for_people()
        finally:
            if not live():
                self.autosave.catch_up()

    def _answer_for_people(self) -> None:
        while not (self.halted() or self.stalled) and (
            move := self.foregone(self.game.engine.node)
        ):
            self._play(move)

    def stop(self) -> None:
        self._next.cancel()
        self._search.cancel()

    def _play(self, move: str, note: str | None = None) -> None:
        with self.game.engine.lock:
            self._playing = True
            try:
                self.game.play(move, note=note)
            finally:
                self._playing = False

    def _choose(self, due: Bot, game: Game) -> Action:
        with self._pondering:
            return due.choose(game)

    def _step(self) -> None:
        with self.game.engine.lock:
            due = self.due
            if due and isinstance(due._strategy, Search) and len(self.game.engine.node.legal) > 1:
                self._search.start(partial(self._choose, due, self.game.copy()), self._move)
            elif due:
                self._move(partial(self._choose, due, self.game))

    def _move(self, choice: Callable[[], Action]) -> None:
        with self.game.engine.lock:
            try:
                self._play(choice())
                self._go_on()
            except Exception as error:  # nothing else would show it: this runs on the event loop
                for listener in self._listeners:
                    listener(error)

    def _changed(self, change: Change) -> None:
        if self._playing:
            return
        if change == "play":
            self._watched = False
            self.finish()
        else:
            self._count_from_here()
            self.stop()
