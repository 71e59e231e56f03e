"""What is reviewed: one line of a game, and how much of it may be shown."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from civwidgets.analysis.coach.review import Turn
from civwidgets.bots.bot import STRATEGIES, Bot, bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import Game, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.history.sight import keeps_secrets
from civwidgets.core.history.tree import History, Node
from civwidgets.table.hosting.host import Host

from .lines import RIVAL

_OTHER_DICE = 2010_2017  # a seed


@dataclass(frozen=True)
class Subject:
    """It stays as it is, whatever becomes of the game."""

    record: Record  # of that line alone
    secret: bool  # whether the game's secrets still matter
    bots: Mapping[Seat, Bot]  # those at its table
    advised: Collection[int] = ()  # the plies at which a guide's advice was taken
    contested: bool = False  # whether people still keep those secrets from each other

    @classmethod
    def of(cls, game: Game, line: Sequence[Node]) -> Subject:
        """`line` leads from the game's start to the last position to review."""
        with game.engine.lock:
            record, secret = game.engine.record, keeps_secrets(game)
            history = _history(line)
            history.notes = {it: note for it, note in record.history.notes.items() if it in history}
            if secret or not line[-1].state.result:  # or Try again would tell the dice to come
                record = record._replace(seed=_OTHER_DICE, loaded=None)
            host = Host.of(game)
            bots = dict(host.bots) if host else {}
            contested = secret and host is not None and host.has_rivals
            record = record._replace(history=history, ask=False)
            return cls(record, secret, bots, contested=contested)

    def rival(self, seat: Seat) -> Bot:
        """Who plays a seat when a turn is tried again: a new bot like the one in the game.

        The greedy bot stands in for a person, and for a user's function, which may keep count.
        """
        if seat in self.bots and self.bots[seat].name in STRATEGIES:
            return bot(self.bots[seat], seed=0)
        return Bot("stand-in", STRATEGIES[RIVAL], seed=0)

    @property
    def line(self) -> Sequence[Node]:
        """The position at each ply."""
        return self.record.history.line

    def game(self) -> Game:
        """A copy of the whole line, at its end."""
        return game_from(self.record.copy())

    def before(self, turn: Turn) -> Game:
        """A game in which the turn is still to be played.

        While secrets matter, all that its seat had not seen is dealt afresh.
        """
        line = list(self.line[: turn.ply + 1])
        if self.secret:
            line[-1] = self._dealt(line[-1], turn.seat)
        return game_from(self.record._replace(history=_history(line)))

    def _dealt(self, node: Node, seat: Seat) -> Node:
        view = game_from(self.record._replace(history=History(node))).view(seat)
        dealt = view.engine.dealt(Random(0))
        dealt.state.news = node.news
        return replace(dealt, parent=node.parent, seat=node.seat, move=node.move, pinned=True)


def _history(line: Sequence[Node]) -> History:
    line[-1].keep_state()  # several games may play on from it
    history = History(line[0])
    for node in line[1:]:
        history.add(node)
    return history
