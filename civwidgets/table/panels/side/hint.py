"""The hint: the threats, a few plans with their chances and reasons, and a move of one's own."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from civwidgets.analysis.coach import hint as coach
from civwidgets.analysis.coach.plans import Plan
from civwidgets.analysis.forecast.forecast import win_percent
from civwidgets.analysis.forecast.threats import Threat
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.markup import attributes, button, concat, html, section, sends
from civwidgets.table.panels.source import Source
from civwidgets.table.timing import Background

from .forecast import threat_line

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_PLANS, _THREATS = 3, 2


class _Question(NamedTuple):
    choices: Choices
    named: tuple[Action, ...]  # moves to weigh beside the hint's own


class Hint:
    """It closes by itself when the position or the side that is shown changes."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._question: _Question | None = None
        self._asked = 0
        self._plans: Sequence[Plan] = ()
        self._threats: Sequence[Threat] = ()
        self._warning = ""
        self._search = Background()

    def do_toggle_hint(self) -> None:
        """Open the hint, or close it. Either way, the clicks made so far are forgotten."""
        choices = self._screen.choices
        if choices.can_hint:
            choices.picker.picked, self._screen.notice = (), None
            if self.is_open(choices):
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

    def is_open(self, choices: Choices) -> bool:
        """Whether a hint has been asked for here."""
        return self._question is not None and self._question.choices is choices

    def _ask(self, question: _Question) -> None:
        if question == self._question:
            return
        self._question, self._plans = question, ()
        self._asked += 1
        self._search.start(
            partial(coach.hint, question.choices.view, question.named),
            lambda result: self._screen.guard(partial(self._arrived, question, result)),
        )

    def _arrived(self, question: _Question, result: Callable[[], coach.Hint]) -> None:
        self._question = None  # if the search failed, the panel closes
        found = result()
        plans = list(found)
        kept = [it for it in plans[1:] if it.move in question.named or it is found.defence]
        others = [it for it in plans if it not in kept][: max(1, _PLANS - len(kept))]
        self._question, self._plans = question, [it for it in plans if it in (*kept, *others)]
        self._threats, self._warning = found.threats[:_THREATS], found.warning

    def close(self) -> None:
        """Drop the plans, and any search for them."""
        self._question, self._plans, self._threats = None, (), ()
        self._search.cancel()

    def mark(self, choices: Choices, marks: Marks) -> Marks:
        """Add the best plan: the card to click now, its spaces and its marches."""
        if self._question and not self.is_open(choices):
            self.close()
        if not self._plans or marks.picked:
            return marks
        best = self._plans[0]
        cards = [word for word in choices.paths.get(best.move, ()) if word not in choices.cells]
        starts = {start for start, _ in best.arrows}
        spaces = [space for space in best.spaces if space not in starts]
        return marks._replace(hinted=sorted({*cards, *spaces}), planned=best.arrows)

    def part(self, source: Source) -> Markup:
        """The threats and then the best plan, or nothing if no hint has been asked for here."""
        if self._question is None or not self.is_open(source.choices):
            return Markup()
        named = self._question.named
        plans = (
            _plan(source, plan, best=plan is self._plans[0], named=plan.move in named)
            for plan in self._plans
        )
        warning = html("<p><b>{}</b></p>", self._warning) if self._warning and self._plans else ""
        body = html(
            '{}{}{}<p class="cw-muted" role="status">{}</p><input class="cw-score" name="move" '
            'aria-label="Weigh a move of your own" placeholder="Weigh a move of your own"{}{}>',
            concat(map(threat_line, self._threats)),
            warning,
            concat(plans),
            "Click a plan to play its first move." if self._plans else "Thinking…",
            attributes(data_version=self._asked),
            sends("on-enter", intent("score")),
        )
        close = button(Button("Close the hint", intent("toggle_hint")), "cw-bare cw-close", "xmark")
        return html('<div class="cw-hint">{}{}</div>', close, section("Hint", body))


def _plan(source: Source, plan: Plan, best: bool, named: bool) -> Markup:
    classes = ["cw-plan", "cw-best" if best else "", "cw-named" if named else ""]
    return html(
        '<button{}{}><span class="cw-spread"><b>{}</b> <span class="cw-verdict">'
        "<b>{}</b> to win</span></span> {}</button>",
        attributes(
            class_=" ".join(filter(None, classes)),
            data_spaces=" ".join(plan.spaces),
            data_arrows=" ".join("-".join(arrow) for arrow in plan.arrows),
        ),
        sends("do", intent("play", move=str(plan.move), ply=source.status.ply)),
        *(plan.title, win_percent(plan.chance, source.view), plan.text),
    )
