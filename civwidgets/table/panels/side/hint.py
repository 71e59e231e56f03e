"""The hint: a few plans for the turn with their reasons, and the score of a move that is named."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from civwidgets.analysis.coach.hint import Plan, hint
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.markup import attributes, button, concat, html, section, sends, tip
from civwidgets.table.panels.source import Source
from civwidgets.table.timing import Background

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_PLANS, _LATER_MOVES = 3, 3
_REASONS = (("For:", 1, 2), ("Against:", -1, 1))  # each side, its sign, and how many terms
_SLIGHT = 0.05  # a difference that would show as 0.0
_ABOUT = "Scores are points behind the best plan. Terms are points against the average plan."


class _Question(NamedTuple):
    choices: Choices
    named: tuple[Action, ...]  # moves to score beside the hint's own


class Hint:
    """It closes by itself when the position or the side that is shown changes."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._question: _Question | None = None
        self._asked = 0
        self._plans: Sequence[Plan] = ()
        self._search = Background()

    def do_toggle_hint(self) -> None:
        """Open the hint, or close it. Either way, the clicks made so far are forgotten."""
        choices = self._screen.choices
        if choices.can_hint:
            choices.picker.picked, self._screen.notice = (), None
            if self._question and self._question.choices is choices:
                self.close()
            else:
                self._ask(_Question(choices, ()))

    def do_score(self, move: str) -> None:
        """Have the hint weigh this move beside its own, or say why it is not legal."""
        screen, choices = self._screen, self._screen.choices
        if not choices.can_hint:
            return
        verdict = screen.host.judge(choices.viewer, move)
        if isinstance(verdict, Refusal):
            screen.notice = Notice("Not that move.", verdict.reason, "wrong", verdict.rule)
        else:
            screen.notice = None
            self._ask(_Question(choices, (verdict,)))

    def _ask(self, question: _Question) -> None:
        if question == self._question:
            return
        self._question, self._plans = question, ()
        self._asked += 1
        self._search.start(
            partial(hint, question.choices.view, question.named),
            lambda result: self._screen.guard(partial(self._arrived, question, result)),
        )

    def _arrived(self, question: _Question, result: Callable[[], Sequence[Plan]]) -> None:
        self._question = None  # if the search failed, the panel closes
        plans = list(result())
        named = [plan for plan in plans[_PLANS:] if plan.move in question.named]
        self._question, self._plans = question, [*plans[: _PLANS - len(named)], *named]

    def close(self) -> None:
        """Drop the plans, and any search for them."""
        self._question, self._plans = None, ()
        self._search.cancel()

    def mark(self, choices: Choices, marks: Marks) -> Marks:
        """Add the best plan: the card to click now, and the spaces where its moves end."""
        if self._question and self._question.choices is not choices:
            self.close()
        if not self._plans or marks.picked:
            return marks
        best = self._plans[0]
        hinted = [word for word in choices.paths.get(best.move, ()) if word not in choices.cells]
        marches = []
        for move in [best.move, *(move for move, _ in _later(best)[:_LATER_MOVES])]:
            spaces = [word for word in move.words if word in choices.cells]
            hinted += spaces[-1:]
            if move.verb == "move" and len(spaces) == 2:
                marches.append((spaces[0], spaces[1]))
        return marks._replace(hinted=sorted({*hinted}), planned=marches)

    def part(self, source: Source) -> Markup:
        """The best plan first, or nothing if no hint has been asked for here."""
        if self._question is None or self._question.choices is not source.choices:
            return Markup()
        named, ply = self._question.named, source.status.ply
        plans = (
            _plan(plan, ply, best=plan is self._plans[0], named=plan.move in named)
            for plan in self._plans
        )
        body = html(
            '<p role="status">{}</p>{}<input class="cw-score" name="move" '
            'aria-label="Score another move" placeholder="Score another move"{}{}>',
            "Click a plan to play its first move." if self._plans else "Thinking…",
            concat(plans),
            attributes(data_version=self._asked),
            sends("on-enter", intent("score")),
        )
        close = button(Button("Close the hint", intent("toggle_hint")), "cw-bare cw-close", "xmark")
        return html('<div class="cw-hint">{}{}</div>', close, section("Hint", body))


def _later(plan: Plan) -> list[tuple[Action, str]]:
    steps = list(zip(plan.moves, plan.labels, strict=True))[1:]
    return [(move, label) for move, label in steps if move not in (DONE, PASS)]


def _figures(terms: Sequence[tuple[str, float]]) -> str:
    return ", ".join(
        f"{name}\u00a0{'+' if gain > 0 else '−'}{abs(gain):.1f}" for name, gain in terms
    )


def _plan(plan: Plan, ply: int, best: bool, named: bool) -> Markup:
    score = round(plan.score, 1)
    verdict = "best" if best else f"{score:.1f}".replace("-", "−") if score else "as good"
    later = _later(plan)
    then = ", ".join(move for move, _ in later[:_LATER_MOVES])
    if len(later) > _LATER_MOVES:
        then += "…"
    # The label of a march is for a figure that is already picked, so it leaves out which.
    unsaid = plan.move.verb == "move" and plan.move.words[1] not in plan.labels[0].split()
    start = f"from {plan.move.words[1]}" if unsaid else ""
    then = ", ".join(filter(None, [start, then and f"then {then}"]))
    terms = [(name, gain) for name, gain in plan.terms.items() if abs(gain) >= _SLIGHT]
    reasons = (
        html('<div class="cw-term"><b>{}</b> {}</div>', side, _figures(found[:most]))
        for side, sign, most in _REASONS
        if (found := [(name, gain) for name, gain in terms if gain * sign > 0])
    )
    body = html(
        '<span class="cw-verdict">{}</span><b>{}</b>{}{}',
        *(verdict, plan.labels[0]),
        html('<div class="cw-muted">{}</div>', then) if then else "",
        concat(reasons),
    )
    whole = ". ".join([plan.labels[0], *(label for _, label in later)])
    about = concat(html("<div>{}</div>", it) for it in (f"{whole}.", _figures(terms), _ABOUT))
    classes = f"cw-plan {'cw-best' if best else ''} {'cw-named' if named else ''}"
    return html(
        '<button class="{}"{}{}>{}</button>',
        *(classes, sends("do", intent("play", move=str(plan.move), ply=ply)), tip(about), body),
    )
