"""Why a play is a dead end: what happened that mattered, and what is left undone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from civwidgets.core import registry
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.events import Fought, Played
from civwidgets.core.engine.steps import Decision
from civwidgets.core.engine.sums import Sum
from civwidgets.core.game import game_from
from civwidgets.core.history.tree import History, Node
from civwidgets.core.text.names import count

from .hiding import DEAD_END, gives_answers
from .lesson import Lesson, game_name
from .shortfalls import shortfall

if TYPE_CHECKING:
    from .referee import Referee

_PHASES = {"start": "Start", "city": "Cities", "move": "Move"}  # as the table's bar has them
_CITY_ACTION = "That used the city's action."
# The verbs that use something up for the turn, and the rule that says so.
_ONLY_ONCE = {
    "dawn": {"focus": "That was your one card for the turn."},
    "classic": {
        "research": "That was your one tech for the turn.",
        "loot": "That was your loot.",
        **dict.fromkeys(("build", "rush", "harvest", "devote", "program"), _CITY_ACTION),
    },
}


def explain(referee: Referee, lesson: Lesson, end: Node, own_words: str) -> str:
    """A few sentences on the dead end at `end`.

    `lesson` is as the learner may see it, and `own_words` are what it says of this dead end.
    """
    play = _Play(referee, lesson, end)
    if own_words:
        said = [play.lost_fight(just_now=True), own_words]
    elif lost := play.lost_game():
        said = [play.lost_fight(just_now=True) or play.wrong_turning(), lost]
    else:
        happened = play.lost_fight() or play.wrong_turning()
        said = [happened, play.out_of_time(), play.left_undone()]
    return " ".join(filter(None, said))


class _Play:
    def __init__(self, referee: Referee, lesson: Lesson, end: Node) -> None:
        self._referee, self._lesson, self._end = referee, lesson, end
        self._you, self._path = referee.you, end.path()[1:]
        self._chosen = [it for it in self._path if it.parent and referee.chooses(it.parent)]
        self._once = _ONLY_ONCE[game_name(lesson)]
        # To learn which move strayed from a puzzle's solution would be a hint.
        self._solution = () if lesson.difficulty else lesson.solution

    def lost_game(self) -> str:
        state = self._end.state
        if not state.result or self._you in state.result.winners:
            return ""
        return f"{state.who_won() or 'The game is over'}."

    def lost_fight(self, just_now: bool = False) -> str:
        """The last that the learner lost; `just_now`, only if they have chosen nothing since."""
        since = self._path.index(self._chosen[-1]) if just_now and self._chosen else 0
        told = (entry.seen_by(self._you).event for it in self._path[since:] for entry in it.news)
        lost = [it for it in told if isinstance(it, Fought) and self._you in it.hurts]
        if not lost:
            return ""
        fight = lost[-1]
        attack = _total(fight.attack, getattr(fight, "attack_terms", None))
        defence = _total(fight.defence, getattr(fight, "defence_terms", None))
        yours, theirs = (defence, attack) if fight.attacker_won else (attack, defence)
        tie = " The defender wins a tie." if fight.attack == fight.defence else ""
        return f"You lost the fight for {fight.space}, by {yours} to {theirs}.{tie}"

    def wrong_turning(self) -> str:
        """A choice that used up what the solution needs, or else the last one that was made."""
        if not self._chosen:
            return ""
        last, played = self._chosen[-1], {it.move for it in self._chosen}
        strays = [it for it in self._chosen if it.move not in self._solution]
        if not self._solution:
            return self._last_deeds()
        needed = {self._once.get(it.split()[0]) for it in self._solution if it not in played}
        for stray in strays:
            if stray.move.verb in self._once and self._once[stray.move.verb] in needed:
                return self._deed(stray, with_rule=True)
        return self._deed(strays[-1] if strays and last.move not in (DONE, PASS) else last)

    def _last_deeds(self) -> str:
        """The last choice, after the last of its turn or phase that used something up."""
        last = self._chosen[-1]
        assert last.parent is not None
        now = moment(last.parent.state)
        lately = [it for it in self._chosen if it.parent and moment(it.parent.state) == now]
        used = [it for it in lately if it.move.verb in self._once][-1:]
        return " ".join(self._deed(it, with_rule=it is last) for it in dict.fromkeys([*used, last]))

    def _deed(self, node: Node, with_rule: bool = False) -> str:
        """What the learner did by this move."""
        before, move = node.parent, node.move
        assert before is not None
        assert before.decision is not None
        if move == DONE and (ended := self._ended_by(node)):
            return f"You ended {ended}."
        if move == PASS:
            return "You passed."
        if move == "research nothing":
            return "You skipped research."
        told = "" if move == DONE else self._headline(node)  # what follows a stop is not its doing
        deed = told or f"You chose “{before.decision.label(before.state, move)}”"
        rule = self._once.get(move.verb, "") if with_rule else ""
        return f"{deed}{'' if deed.endswith('!') else '.'} {rule}".strip()

    def _ended_by(self, node: Node) -> str:
        """The turn or the phase, if the learner had no further choice in it."""
        assert node.parent is not None
        following = (it.parent for it in self._chosen[self._chosen.index(node) + 1 :])
        before, after = node.parent.state, (next(following, None) or self._end).state
        if moment(before) == moment(after):
            return ""
        if not (phase := getattr(before, "phase", "")):
            return "your turn"
        if any(isinstance(it, Decision) and it.seat == self._you for it in before.steps[:-1]):
            return ""  # it ended something within the phase, such as the loot
        return f"the {_PHASES.get(phase, phase.title())} phase"

    def _headline(self, node: Node) -> str:
        """As the table would tell the learner of it, from their own view."""
        record = self._referee.record
        view = game_from(record._replace(history=History(node))).view(self._you)
        table = registry.parts(record.rules.name).table(view, self._you)
        own = [entry for entry in node.news if entry.seat == self._you]
        if node.move.verb == "focus":  # the table shows that on the cards, and in no line
            cards = (entry.event.card for entry in own if isinstance(entry.event, Played))
            return next((f"You played {node.state.title(card)}" for card in cards), "")
        return next((line.text for entry in own for line in table.headlines([entry])), "")

    def out_of_time(self) -> str:
        rounds, start = self._referee.rounds, self._referee.root
        if rounds < 2 or self._end.round < start.round + rounds:
            return ""
        unit = "turn" if hasattr(start.state, "phase") else "round"
        return f"Your {count(rounds, unit)} are over."

    def left_undone(self) -> str:
        """The first step with no tick, or else the part of the goal that is unmet."""
        referee, lesson = self._referee, self._lesson
        if not gives_answers(lesson):  # its goal may name the answer
            return DEAD_END
        for step, done in zip(lesson.steps, referee.ticks(self._end), strict=False):
            if not done and not lesson.difficulty:
                return f"That leaves “{step.do}” undone."
        return shortfall(referee, self._end) or "That leaves the task undone."


def moment(state: object) -> tuple[object, ...]:
    """What changes when a player's turn, or their part of a phase, is over."""
    return tuple(getattr(state, name, None) for name in ("round", "phase", "turn"))


def _total(total: int, terms: Sequence[tuple[str, int]] | None) -> str:
    """Such as "7 (units 1, city 6)"."""
    if terms is None:
        terms = total.terms if isinstance(total, Sum) else ()
    sums: Counter[str] = Counter()
    for label, value in terms:
        sums["units" if label[-1:].isdigit() else label] += value  # as in "Spearman 2"
    parts = [f"{label} {value}" for label, value in sums.items() if value]
    return f"{total} ({', '.join(parts)})" if len(parts) > 1 else str(total)
