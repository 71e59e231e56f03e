"""Plays a lesson's other seats, and says whether a play has solved it or never can."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.engine.chance import Dice
from civwidgets.core.engine.runner import advance
from civwidgets.core.errors import CivError, IllegalAction
from civwidgets.core.game import game_from
from civwidgets.core.history.position import Scope
from civwidgets.core.history.tree import EDIT, History, Node
from civwidgets.core.text.names import one_of, quote
from civwidgets.core.text.notation import judge

from .causes import explain, moment
from .goals import Goals, first_words
from .hiding import DEAD_END
from .lesson import OPPONENTS, Lesson
from .start import set_up

LONGEST = 200  # moves; a play that goes on for longer has wandered off
_GLANCE = 400  # positions to look at for a dead end, while a click waits
# Positions that the perfect opponent looks at for its first reply to a move. Each further reply
# to that move gets half as many, down to `_HASTE`.
_STUDY = 20_000
_HASTE = 200
_TOO_LATE = "The task is not done in time."


class Verdict(NamedTuple):
    solved: bool
    text: str


class _Spent(Exception):
    """A search has looked at as many positions as it may."""


class Referee:
    """It keeps a tree of its own, so nothing done to the learner's game can sway it."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        try:
            self.record = record = set_up(lesson)
            self.root = record.history.line[0]
            game = game_from(record)
            if game.to_move is None:
                raise CivError("Its game is already over.")
            self.you = game.to_move if lesson.you is None else game.engine.seat_of(lesson.you)
            goals = Goals(record.rules, self.root, self.you)
            self._goal = [*map(goals.read, lesson.goal)]
            self._dead_ends = [(goals.read(end.when), end.say) for end in lesson.dead_ends]
            self._causes = [(goals.read(it.when), it.say) for it in lesson.causes]
            self._steps = [goals.read(step.done) if step.done else None for step in lesson.steps]
            self.rounds = _rounds(lesson.within)
            self.opponent = one_of(lesson.opponent, OPPONENTS, "opponent")
            self._replies = [first_words(move, record.rules) for move in lesson.replies]
            self._children: dict[tuple[Node, str], Node] = {}
            # Weak, so that the positions of a search are freed as it goes.
            self._verdicts: WeakKeyDictionary[Node, Verdict | None] = WeakKeyDictionary()
            self._answers: WeakKeyDictionary[Node, Action] = WeakKeyDictionary()
            self._depths = WeakKeyDictionary({self.root: 0})
            self._budget = 0
            if lesson.question.strip():  # nobody moves
                return
            if not self._goal:
                raise CivError("It has no goal, and no question.")
            if verdict := self.verdict(self.settled(self.root)):
                state = "its goal is met" if verdict.solved else "it is at a dead end"
                raise CivError(f"Before the learner's first move, {state} already.")
        except CivError as error:
            raise CivError(f"The lesson {quote(lesson.id)} cannot be set up. {error}") from None

    def after(self, node: Node, move: Action) -> Node:
        """The position that a legal move leads to, with the lesson's dice. It is kept."""
        if (node, move) not in self._children:
            self._children[node, move] = self._advance(node, move)
        return self._children[node, move]

    def _advance(self, node: Node, move: Action) -> Node:
        record = self.record
        dice = Dice(record.seed, loaded=record.loaded)
        state, legal = advance(record.rules, node.state, move, dice)
        child = Node(node, node.state.steps[-1].seat, move, dice.outcomes, state, legal)
        self._depths[child] = self._depths[node] + 1
        return child

    def verdict(self, node: Node) -> Verdict | None:
        """On this position alone: None while the lesson goes on."""
        if node not in self._verdicts:
            self._verdicts[node] = self._judge(node)
        return self._verdicts[node]

    def _judge(self, node: Node) -> Verdict | None:
        position = self.record.rules.position(Scope(node.state))
        if self._goal and all(test(node, position) for test in self._goal):
            return Verdict(True, self.lesson.success)
        for test, text in self._dead_ends:
            if test(node, position):
                return Verdict(False, text)
        return Verdict(False, _TOO_LATE) if self._over(node) else None

    def _over(self, node: Node) -> bool:
        if node.state.result or self._depths[node] >= LONGEST:
            return True
        if self.rounds:
            return node.round >= self.root.round + self.rounds
        return moment(node.state) != moment(self.root.state)

    def ticks(self, node: Node) -> list[bool]:
        """For each step, whether its test has held on the way here. Solving ticks them all."""
        if (verdict := self.verdict(node)) and verdict.solved:
            return [True for _ in self._steps]
        seen = [(it, self.record.rules.position(Scope(it.state))) for it in node.path()[1:]]
        return [test is not None and any(test(*at) for at in seen) for test in self._steps]

    def chooses(self, node: Node) -> bool:
        """Whether the learner has a real choice here."""
        return len(node.legal) > 1 and node.state.steps[-1].seat == self.you

    def settled(self, node: Node) -> Node:
        """The position in which the learner next chooses, or in which the lesson is decided."""
        while not (self.verdict(node) or self.chooses(node)):
            node = self.after(node, self.reply(node))
        return node

    def reply(self, node: Node) -> Action:
        """The move of another seat. It depends on the position alone, so a replay meets it too."""
        if node not in self._answers:
            self._answers[node] = self._reply(node)
        return self._answers[node]

    def _reply(self, node: Node) -> Action:
        scripted = [
            m for words in self._replies for m in node.legal if m.words[: len(words)] == words
        ]
        quiet = [move for move in (PASS, DONE, "decline", "research nothing") if move in node.legal]
        moves = [*scripted, *map(Action, quiet), *sorted(node.legal)]
        if scripted or len(node.legal) == 1 or self.opponent == "quiet":
            return moves[0]
        if self.opponent == "greedy":
            from civwidgets.bots.bot import bot

            return bot("greedy", 0).choose(game_from(self.record._replace(history=History(node))))
        return self._refutation(node, list(dict.fromkeys(moves))) or moves[0]

    def _refutation(self, node: Node, moves: list[Action]) -> Action | None:
        """The first move after which the goal is shown to be out of reach.

        In a play that solves the lesson none was ever found. So a smaller search makes the same
        replies to that play, and its hand-in stays good.
        """
        earlier = takewhile(lambda n: not self.chooses(n), reversed(node.path()[:-1]))
        left = max(_STUDY >> sum(len(n.legal) > 1 for n in earlier), _HASTE)
        for number, move in enumerate(moves):
            share = left // (len(moves) - number)
            if self.solvable(self._advance(node, move), share) is False:
                return move
            left -= share - max(self._budget, 0)
        return None

    def solvable(self, node: Node, positions: int) -> bool | None:
        """Whether any play reaches the goal from here; None if so many positions do not tell."""
        self._budget = positions
        try:
            return self._reaches(node)
        except _Spent:
            return None

    def _reaches(self, node: Node) -> bool:
        self._budget -= 1
        if self._budget < 0:
            raise _Spent
        if verdict := self.verdict(node):
            return verdict.solved
        if self.chooses(node):
            return any(self._reaches(self._advance(node, move)) for move in node.legal)
        if self.opponent == "greedy" and len(node.legal) > 1:
            self._budget -= 30  # it thinks for about that many positions
        free = self.opponent == "perfect" and not any(
            move.words[: len(words)] == words for move in node.legal for words in self._replies
        )
        moves = node.legal if free else [self.reply(node)]
        return all(self._reaches(self._advance(node, move)) for move in moves)

    def replay(self, moves: Iterable[str]) -> Node:
        """Where the learner's moves lead, with the replies. It stops once the lesson is decided."""
        node = self.settled(self.root)
        for move in moves:
            if self.verdict(node):
                break
            action = judge(self.record.rules, node, move)
            # Who is asked to respond may differ between releases, so a pass may be missing.
            while isinstance(action, Refusal) and PASS in node.legal:
                passed = self.settled(self.after(node, PASS))
                if self.verdict(passed):
                    raise IllegalAction(action)
                node, action = passed, judge(self.record.rules, passed, move)
            if isinstance(action, Refusal):
                raise IllegalAction(action)
            node = self.settled(self.after(node, action))
        return node

    def choices(self, node: Node) -> list[str]:
        """The learner's moves on the way here, as `replay` takes them."""
        return [str(n.move) for n in node.path() if n.parent and self.chooses(n.parent)]

    def follow(self, played: Node) -> Node | Verdict:
        """Our twin of a position in the learner's game, or why it does not count."""
        node = self.root
        for step in played.path()[1:]:
            if self.verdict(node):
                break
            if step.move == EDIT or step.move not in node.legal:
                return Verdict(False, "The position was edited, so this play does not count.")
            if not self.chooses(node) and step.move != self.reply(node):
                return Verdict(False, "You moved for a rival, so this play does not count.")
            node = self.after(node, step.move)
            if node.outcomes != step.outcomes:
                return Verdict(False, "The dice were changed, so this play does not count.")
        return node

    def status(self, played: Node, shown: Lesson | None = None) -> Verdict | None:
        """How the learner's game stands, and for a dead end why.

        `shown` is the lesson as the learner may see it, if its answers are withheld.
        """
        node = self.follow(played)
        if isinstance(node, Verdict):
            return node
        verdict = self._foreseen(node)
        if verdict is None or verdict.solved:
            return verdict
        if self._depths[node] >= LONGEST:
            return Verdict(False, f"A lesson stops after {LONGEST} moves.")
        shown = shown or self.lesson
        position = self.record.rules.position(Scope(node.state))
        said = [say for test, say in self._causes if shown.causes and test(node, position)]
        said += [end.say for end in shown.dead_ends if end.say == verdict.text != DEAD_END]
        return Verdict(False, explain(self, shown, node, said[0] if said else ""))

    def _foreseen(self, node: Node) -> Verdict | None:
        """The verdict, or a dead end as soon as a short search shows one."""
        # A puzzle is played out, or it could be solved by trying each first move.
        if self.verdict(node) or not self.chooses(node) or self.lesson.difficulty:
            return self.verdict(node)
        choices = self.choices(node)
        on_track = choices == list(self.lesson.solution[: len(choices)])
        if not on_track and self.solvable(node, _GLANCE) is False:
            return Verdict(False, _TOO_LATE)
        return None


def _rounds(within: str) -> int:
    """0 stands for the turn in hand."""
    found = re.fullmatch(r"turn|round|([1-9][0-9]?) rounds?", " ".join(within.casefold().split()))
    if not found:
        raise CivError(f"within must be 'turn', 'round' or like '2 rounds', not {quote(within)}.")
    return int(found[1] or found[0] == "round")
