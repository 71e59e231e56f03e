"""The hint panel: a few plans for the turn with their reasons, and a box to name another move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from civwidgets.analysis.coach.hint import Plan, hint
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Face
from civwidgets.table.markup import concat, html
from civwidgets.table.moment import Moment
from civwidgets.table.sitting import Sitting
from civwidgets.table.timing import Background

from .kit import Cards, Kit
from .move_box import MoveBox

_PLANS, _LATER_MOVES = 3, 3
_REASONS = (("For:", 1, 2), ("Against:", -1, 1))  # each side, its sign, and how many terms
_SLIGHT = 0.05  # a difference that would show as 0.0
_ABOUT = "Scores are points behind the best plan. Terms are points against the average plan."


class HintPanel:
    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._kit, self._sitting = kit, sitting
        self._question: tuple[Moment, tuple[Action, ...]] | None = None
        self._plans: Sequence[Plan] = ()
        self._search = Background()
        self._heading = kit.html("cw-grow cw-live")
        self._cards = Cards(kit, "cw-plans", lambda face: sitting.play(face.word))
        self._box = MoveBox(kit, sitting.score, "cw-score", "Score another move")
        close = kit.button("Close the hint", sitting.hint, "cw-icon-only", icon="times")
        top = kit.box("cw-hint-top", self._heading, close, self._box.widget)
        self.widget = kit.box("cw-hint", top, self._cards.widget)

    def update(self, moment: Moment) -> None:
        """Start the search that the moment asks for, unless that is done."""
        question = None if moment.named is None else (moment, moment.named)
        if question == self._question:
            return
        self._question, self._plans = question, ()
        self._search.cancel()
        self._box.clear()
        if question:
            self._search.start(partial(hint, moment.table.view, moment.named), self._arrived)

    def _arrived(self, result: Callable[[], Sequence[Plan]]) -> None:
        def keep() -> None:
            assert self._question is not None
            moment, named = self._question
            moment.named = None  # if the search failed, the panel closes
            plans = list(result())
            also = [plan for plan in plans[_PLANS:] if plan.move in named]
            self._plans = [*plans[: _PLANS - len(also)], *also]
            moment.named = named

        self._kit.guard(keep)

    def close(self) -> None:
        self._search.cancel()
        self._box.close()

    def mark(self, marks: Marks) -> Marks:
        """Add the best plan: the card to click now, and the spaces where its moves end."""
        if not (self._question and self._plans) or marks.picked:
            return marks
        moment, best = self._question[0], self._plans[0]
        hinted = [word for word in moment.paths.get(best.move, ()) if word not in moment.cells]
        marches = []
        for move in [best.move, *(move for move, _ in _later(best)[:_LATER_MOVES])]:
            spaces = [word for word in move.words if word in moment.cells]
            hinted += spaces[-1:]
            if move.verb == "move" and len(spaces) == 2:
                marches.append((spaces[0], spaces[1]))
        return marks._replace(hinted=sorted({*hinted}), planned=marches)

    def show(self) -> None:
        named = self._question[1] if self._question else ()
        state = "Click a plan to play its first move." if self._plans else "Thinking…"
        self._heading.value = html("<b>Hint.</b> {}", state)
        self._box.suggest(None)
        self._cards.show([_face(p, not n, p.move in named) for n, p in enumerate(self._plans)])


def _later(plan: Plan) -> list[tuple[Action, str]]:
    steps = list(zip(plan.moves, plan.labels, strict=True))[1:]
    return [(move, label) for move, label in steps if move not in (DONE, PASS)]


def _figures(terms: Sequence[tuple[str, float]]) -> str:
    return ", ".join(
        f"{name}\u00a0{'+' if gain > 0 else '−'}{abs(gain):.1f}" for name, gain in terms
    )


def _face(plan: Plan, best: bool, named: bool) -> Face:
    score = round(plan.score, 1)
    verdict = "best" if best else f"{score:.1f}".replace("-", "−") if score else "as good"
    later = _later(plan)
    then = ", ".join(move for move, _ in later[:_LATER_MOVES]) + "…" * (len(later) > _LATER_MOVES)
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
        '<div class="cw-plan"><span class="cw-verdict">{}</span><b>{}</b>{}{}</div>',
        *(verdict, plan.labels[0]),
        html('<div class="cw-muted">{}</div>', then) if then else "",
        concat(reasons),
    )
    whole = ". ".join([plan.labels[0], *(label for _, label in later)])
    text = "\n".join(filter(None, [f"{whole}.", _figures(terms), _ABOUT]))
    style = "cw-best" * best + " cw-named" * named
    return Face(plan.move, f"Play: {plan.labels[0]}", body, text, style=style)
