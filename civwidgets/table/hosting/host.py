"""`Host`, which owns one game, its bots and its autosave."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import ClassVar
from weakref import WeakKeyDictionary, ref

from civwidgets.analysis.odds.sides import is_staged
from civwidgets.bots.bot import Bot, strategy_of
from civwidgets.bots.search.strategy import Search
from civwidgets.core import registry
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.history.sight import keeps_secrets
from civwidgets.core.history.tree import Node
from civwidgets.core.text.notation import judge
from civwidgets.table.choosing.outcomes import judge_outcome
from civwidgets.table.shelf.autosave import Autosave
from civwidgets.table.timing import Background, Later, live

from .flow import Flow
from .questions import only_move, only_public_move
from .variations import Positions

_BRISK = 0.03  # seconds after a move that left nothing to read
# Bots can stall for ever. Random ones end a game in about 150 rounds and 2,500 moves, and the
# slow search bot well within 40 rounds.
_MOST_ROUNDS, _MOST_ROUNDS_OF_SEARCH, _MOST_MOVES = 300, 60, 20_000


def _searches(bot: Bot) -> bool:
    return isinstance(strategy_of(bot), Search)


class Host:
    """All screens on one game share a host, so that no bot moves twice."""

    # Weak, so that a game which nobody can reach any more is freed. Its watchers keep its host.
    _open: ClassVar[WeakKeyDictionary[Game, ref[Host]]] = WeakKeyDictionary()

    def __init__(self, game: Game) -> None:
        self.game = game
        self.bots: dict[Seat, Bot] = {}
        self.pace = 0.0  # seconds between a bot's moves
        self.positions = Positions()
        self.muted: set[tuple[Seat, str]] = set()  # cards and chores not to ask a seat about
        self.stops: set[str] = set()  # the phases in which to stop even with nothing new
        self.teaching = False  # a lesson asks every question
        self.readers: list[Callable[[], bool | None]] = []  # whether each screen shows a report
        self._declining: set[Seat] = set()  # those who have said in public that they pass
        self._stood_in_for: set[Seat] = set()  # those who have left a battle to a stand-in
        self._follow_ups: dict[int, Node] = {}  # where it played on, by ply; Undo passes over them
        self.halted: Callable[[], bool] = lambda: False  # a lesson stops once it is decided
        self.by_hand = False  # while a table answers a click
        self.curtained = False  # whether people who share a screen hide their hands
        self.watched = False  # whether play was last set going at the screen, and not by a cell
        self.listeners: list[Callable[[Exception], None]] = []  # one for each screen
        self._next = Later(self._step)
        self._search = Background()
        self._pondering = Lock()  # a search that was dropped may still be using its bot
        self._playing = False
        self._hurried = False
        self._held = False  # whether the bots wait for a report to be read
        self._count_from_here()
        self.autosave = Autosave(self)
        game.engine.watchers.append(self._changed)

    @classmethod
    def join(cls, game: Game, on_error: Callable[[Exception], None]) -> Host:
        """The game's host, made if need be. `on_error` is told when a bot fails."""
        host = cls.of(game) or Host(game)
        cls._open[game] = ref(host)
        host.listeners.append(on_error)
        return host

    @classmethod
    def of(cls, game: Game) -> Host | None:
        """The game's host, if any screen is open on it."""
        return cls._open[game]() if game in cls._open else None

    def leave(self, on_error: Callable[[Exception], None]) -> None:
        """Undo a `join`. After the last, the bots stop and the game is written once more."""
        self.listeners.remove(on_error)
        if not self.listeners:
            self.stop()
            self.autosave.close()
            self.game.engine.watchers.remove(self._changed)
            del self._open[self.game]

    @property
    def people(self) -> list[Seat]:
        """The seats that no bot plays."""
        return [seat for seat in self.game.engine.node.state.seats if seat not in self.bots]

    @property
    def has_rivals(self) -> bool:
        """Whether people at this game have secrets from each other."""
        engine = self.game.engine
        # Whoever made up a fight plays both sides of it.
        return len(self.people) > 1 and engine.rules.has_secrets and not is_staged(engine.options)

    @property
    def is_contested(self) -> bool:
        """Whether they have played to this position, or follow a real table, and are not done."""
        engine = self.game.engine
        begun = engine.record.ask or any(node.seat is not None for node in engine.node.path())
        return self.has_rivals and begun and keeps_secrets(self.game)

    @property
    def only_person(self) -> Seat | None:
        """The seat of someone who plays alone against bots."""
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def flow(self) -> Flow:
        """That of the game on the table, which Open may change."""
        flow: Flow = registry.parts(self.game.name).table.flow
        return flow

    @property
    def passes_over(self) -> bool:
        """Whether idle phases are left out of play by hand. A real table might use any."""
        return bool(self.people) and not (self.teaching or self.game.engine.record.ask)

    @property
    def due(self) -> Bot | None:
        """The bot whose move it is. Dice and draws that are asked for are left to people."""
        decision = self.game.engine.node.decision
        if decision is None or isinstance(decision, Chance) or self.halted():
            return None
        return self.bots.get(decision.seat)

    @property
    def going(self) -> bool:
        """Whether the bots would play on unasked, if only once a report has been read."""
        return self.thinking or self._held

    @property
    def thinking(self) -> bool:
        """Whether a bot's move is on its way."""
        return self._next.pending or self._search.pending

    @property
    def stalled(self) -> bool:
        """Whether the bots have played on their own for so long that they wait to be told to."""
        round, ply = self._counted_from
        rounds, moves = self.game.engine.node.state.round - round, self.game.ply - ply
        most = _MOST_ROUNDS_OF_SEARCH if any(map(_searches, self.bots.values())) else _MOST_ROUNDS
        return rounds >= most or moves >= _MOST_MOVES

    def _count_from_here(self) -> None:
        self._counted_from = self.game.engine.node.state.round, self.game.ply

    def _only_move(self, node: Node, in_public: bool) -> Action | None:
        decision = node.decision
        if decision is None or decision.seat in self.bots or isinstance(decision, Chance):
            return None
        muted = {word for seat, word in self.muted if seat == decision.seat}
        return only_public_move(node, muted, self.flow) if in_public else only_move(node, muted)

    def _answer(self) -> Action | None:
        """The move to make now for a person who has no real choice, or has already answered."""
        node, in_public = self.game.engine.node, self.curtained and self.watched
        decision = node.decision
        if decision is None or decision.seat in self.bots:
            return None
        if decision.response and decision.seat in self._declining:
            return PASS
        if move := self._only_move(node, in_public) or self._stand_in_move():
            return move
        if not (self.watched and self.passes_over):
            return None
        phase = self._idle_phase(node, in_public)
        return DONE if phase and phase not in self.stops else None

    def _stand_in_move(self) -> Action | None:
        seat = self.game.to_move
        if seat is None or seat not in self._stood_in_for:
            return None
        return self.flow.stand_in_move(self.game.view(seat))

    def call_stand_in(self, seat: Seat) -> None:
        """Have the rest of this seat's moves in the battle made for it."""
        self._stood_in_for.add(seat)
        if move := self._stand_in_move():
            self.play(seat, self.game.ply, move)

    def _idle_phase(self, node: Node, in_public: bool) -> str | None:
        """To pass over one in public would tell that its seat has no card to play there."""
        if node.decision is None or (in_public and node.decision.guards_secret(node.state)):
            return None
        return self.flow.idle_phase(node)

    @property
    def will_answer(self) -> bool:
        """Whether the table need not turn to the person who is to move."""
        if self._playing:
            return self._answer() is not None
        return not self.curtained and self._only_move(self.game.engine.node, False) is not None

    def decline(self, seats: Iterable[Seat]) -> None:
        """Pass for each of these seats in the question that is open, unless a bot responds."""
        self._declining = set(seats)
        self.start()

    def last_passed_over(self, phase: str) -> int | None:
        """The ply at which a person last ended this phase with nothing new, if in this round."""
        line = self.game.engine.record.history.line
        for ply in reversed(range(self.game.ply)):
            if line[ply].round != line[self.game.ply].round:
                break
            ended = line[ply + 1].move == DONE and line[ply + 1].seat in self.people
            if ended and self._idle_phase(line[ply], self.curtained) == phase:
                return ply
        return None

    def play(self, seat: Seat, ply: int, move: str, note: str = "") -> Action | Refusal | None:
        """Play the move that a seat chose after `ply` moves. Returns it, or why it is refused.

        If the game is no longer at that ply, as after a double click, the move is dropped and
        the answer is None. The `note` goes only with a move that takes one. The bots then move
        one at a time, between clicks.
        """
        with self.game.engine.lock:
            if ply != self.game.ply:
                return None
            verdict = self.judge(seat, move)
            if isinstance(verdict, Action):
                decision = self.game.engine.node.decision
                takes_note = decision is not None and decision.takes_note(verdict)
                self.watched = self.by_hand
                self._play(verdict, note if note and takes_note else None)
                self.start()
            return verdict

    def take_back(self, seat: Seat, move: str) -> bool:
        """Take one of a seat's tentative moves out, and keep the rest. Returns whether it could."""
        with self.game.engine.lock:
            node, later = self.game.engine.node, list[Action]()
            while node.parent and node.seat == seat and self.flow.is_tentative(node):
                if node.move == move:
                    self.game.goto(self.game.ply - len(later) - 1)
                    for kept in reversed(later):
                        self._play(kept)
                    return True
                later.append(node.move)
                node = node.parent
            return False

    def judge(self, seat: Seat, move: str) -> Action | Refusal:
        """The legal move that a seat's words stand for, or why there is none.

        Any seat may report a die or a draw. Out of turn it learns only whose turn it is.
        """
        rules, node = self.game.engine.rules, self.game.engine.node
        decision = node.decision
        if isinstance(decision, Chance):
            return judge_outcome(rules, node, seat, move)
        if decision and (decision.seat != seat or self.due):
            return decision.rule.refuse(f"This move is for {node.state.name(decision.seat)}.")
        return judge(rules, node, move)

    def undo_to(self, seat: Seat) -> int | None:
        """The ply of the last choice that was a person's, for this seat's Undo.

        A phase that was passed over counts. Failing any, it is a rival's last forced move, or the
        button would betray that they had no choice.
        """
        line, rivals_move = self.game.engine.record.history.line, None
        for ply in reversed(range(self.game.ply)):
            mover = line[ply + 1].seat
            if mover in self.bots and not isinstance(line[ply].decision, Chance):
                continue
            if self._follow_ups.get(ply) is line[ply]:
                continue
            if not self._only_move(line[ply], self.curtained):
                return self._start_of_question(ply) if self.curtained else ply
            if rivals_move is None and mover != seat:
                rivals_move = ply
        return rivals_move

    def _start_of_question(self, ply: int) -> int:
        """One "No" may have passed for several people."""
        line = self.game.engine.record.history.line
        seat, first = line[ply].to_move, ply
        while ply and line[ply].move == PASS == line[ply + 1].move:
            ply -= 1
            if seat not in self.flow.responders(line[ply].state)[1:]:
                break
            if line[ply].to_move in self.people:
                first = ply
        return first

    def start(self) -> None:
        """Set the bots going."""
        self.watched, self._hurried = self.by_hand, False
        self._count_from_here()
        self._go_on()

    @contextmanager
    def handled(self, by_hand: bool) -> Iterator[None]:
        """For as long as a click is answered, or a program's call made in the middle of one."""
        outer, self.by_hand = self.by_hand, by_hand
        try:
            yield
        finally:
            self.by_hand = outer

    def hurry(self) -> None:
        """Leave out the pauses between the bots' moves, until they are next set going."""
        self._hurried = True
        if self._next.pending:
            self._next.set(0)

    def _hold(self) -> bool:
        """Whether the bots must wait, as every screen shows the report of a person's fight."""
        self._held = False
        if self.watched and not self.flow.is_aftermath(self.game.engine.node.state):
            shown = [reading for reader in self.readers if (reading := reader()) is not None]
            self._held = bool(shown) and all(shown)
        return self._held

    def release(self) -> None:
        """Let the bots go on, if they were waiting for a report to be read."""
        if self._held:
            self.start()

    def _go_on(self) -> None:
        eventful = self.game.engine.node.news
        self._search.cancel()
        self._answer_for_people()
        if not live():
            self.finish()
        elif self.due and not self.stalled and not self._hold():
            pace = 0 if self._hurried else self.pace
            self._next.set(pace if eventful else min(pace, _BRISK))

    def finish(self) -> None:
        """Let the bots move now, until it is a person's turn."""
        self.stop()
        self._count_from_here()
        try:
            self._answer_for_people()
            while (due := self.due) and not self.stalled and not self._hold():
                self._play(self._choose(due, self.game))
                self._answer_for_people()
        finally:
            if not live():
                self.autosave.catch_up()

    def _answer_for_people(self) -> None:
        while not (self.halted() or self.stalled) and (move := self._answer()):
            if self.game.to_move in self._stood_in_for:
                self._follow_ups[self.game.ply] = self.game.engine.node
            self._play(move)

    def stop(self) -> None:
        """Drop the bot's move that is on its way. The bots wait until `start`."""
        self._held = False
        self._next.cancel()
        self._search.cancel()

    def _play(self, move: str, note: str | None = None) -> None:
        with self.game.engine.lock:
            self._playing = True
            mover = self.game.to_move
            self._declining = self._declining - {mover} if move == PASS else set()
            try:
                self.game.play(move, note=note)
            finally:
                self._playing = False
            if self._stood_in_for and not self.flow.keeps_stand_in(self.game.engine.node.state):
                self._stood_in_for = set()

    def _choose(self, due: Bot, game: Game) -> Action:
        with self._pondering:
            return due.choose(game)

    def _step(self) -> None:
        with self.game.engine.lock:
            due = self.due
            if due and _searches(due) and len(self.game.engine.node.legal) > 1:
                self._search.start(partial(self._choose, due, self.game.copy()), self._move)
            elif due:
                self._move(partial(self._choose, due, self.game))

    def _move(self, choice: Callable[[], Action]) -> None:
        with self.game.engine.lock:
            try:
                self._play(choice())
                self._go_on()
            except Exception as error:  # nothing else would show it: this runs on the event loop
                for listener in self.listeners:
                    listener(error)

    def _changed(self, change: Change) -> None:
        if self._playing:
            return
        self._declining, self._stood_in_for = set(), set()
        self._follow_ups = {ply: it for ply, it in self._follow_ups.items() if ply < self.game.ply}
        if change == "play":
            self.watched = False
            self.finish()
        else:
            self.watched = self.by_hand
            self._count_from_here()
            self.stop()
