"""What a review shows beside the map."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.analysis.coach.plans import Plan, estimate
from civwidgets.analysis.coach.review import Turn
from civwidgets.analysis.coach.words.grammar import about
from civwidgets.core.text.names import count
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import (
    attributes,
    badge,
    bar,
    button,
    buttons,
    concat,
    html,
    icon,
    section,
    sends,
    sentence,
    tip,
)
from civwidgets.table.panels.source import Source

from .findings import Finding, Findings, choosing, graded, points, sign, swing
from .lapses import lapses
from .modes import BACK, LineMode, RetryMode
from .successes import Success
from .verdict import plan_loss

if TYPE_CHECKING:
    from .screen import ReviewScreen

_TRY = Button("Try again", intent("try_again"), "Play this turn anew. The game stays as it is.")
_LINE = Button("Show the better line", intent("show_line"))
_PUZZLE = Button("Make a puzzle", intent("make_puzzle"), "To play now, and to keep in a set")
_MOST_LESSONS = 2
_DECIDED = 0.95  # beyond this chance for either side, too little is at stake to tell good play


def review_column(screen: ReviewScreen, source: Source) -> Markup:
    """The chosen turn, the other moments that mattered, what was lacking, and what to practise."""
    found = screen.findings
    if not screen.seats:
        text = "Turns are judged on what a player knew. Look at your secrets first, or play on."
        return html('<div class="cw-review"><p>{}</p></div>', text)
    turned = section("Where the game turned", _turning_points(screen, found))
    went_well = section("What went well", concat(_success(screen, it) for it in screen.successes))
    return html(
        '<div class="cw-review">{}{}<div class="cw-chosen" aria-live="polite">{}</div>'
        "{}{}{}{}{}</div>",
        _whose(screen, source),
        _progress(screen, found),
        _chosen(screen, screen.chosen) if screen.chosen else _overview(found),
        *((turned, went_well) if found.mistakes else (went_well, turned)),
        _key(screen, found),
        section("Over the whole game", _shortfalls(screen)),
        section("To practise", _lessons(screen, found)),
    )


def _whose(screen: ReviewScreen, source: Source) -> Markup:
    if len(screen.seats) < 2:
        return Markup()
    state, choices = source.choices.state, []
    for seat in screen.seats:
        name, shown = screen.called(seat), seat == screen.seat
        whose = "Your turns" if seat == screen.you else f"{name}'s turns"
        choices.append(
            html(
                '<button class="cw-button"{}{}{}>{}{}</button>',
                attributes(aria_label=whose, aria_pressed=str(shown).lower()),
                *(sends("do", intent("review_seat", seat=seat)), tip(whose), badge(state, seat)),
                name if shown or len(screen.seats) <= 3 else "",
            )
        )
    template = '<div class="cw-whose" role="group" aria-label="Whose turns">{}</div>'
    return html(template, concat(choices))


def _progress(screen: ReviewScreen, found: Findings) -> Markup:
    if found.finished:
        return Markup()
    return html(
        '<div class="cw-judging" role="progressbar" aria-label="Judging the turns"{}>'
        "Judging the turns…{}</div>",
        attributes(aria_valuenow=found.done, aria_valuemax=found.of),
        bar(found.done, found.of, SEATS[screen.seat]),
    )


def _overview(found: Findings) -> Markup:
    if not found.finished:
        text = "Mistakes are listed here as they are found."
    elif found.mistakes:
        text = "Choose a moment below, or any place on the chart."
    elif not found.turns:
        text = "There is no turn to judge yet."
    else:
        text = f"The coach found no fault in {count(len(found.turns), 'turn')}."
    return html('<p class="cw-muted">{}</p>', text)


def _heading(mark: Markup, title: str, figure: Markup | str = "") -> Markup:
    return html('<div class="cw-finding">{}<h2>{}</h2>{}</div>', mark, title, figure)


def _chances(turn: Turn) -> Markup:
    if not turn.grade:
        return html("<b>{} to win</b>", estimate(turn.chance))
    explained = tip("The chance to win with the better plan, and as it was played")
    return html(
        '<b class="cw-bad"{}>{} → {}</b>', explained, estimate(turn.best), estimate(turn.chance)
    )


def _better(plan: Plan) -> Markup:
    return html(
        '<div class="cw-better"{}><b class="cw-good">Better:</b> {} {}</div>',
        attributes(data_spaces=" ".join(plan.spaces)),
        sentence(plan.title),
        plan.text,
    )


def _chosen(screen: ReviewScreen, chosen: Finding) -> Markup:
    when = f"{screen.round_word.capitalize()} {chosen.round}"
    text = html("<p>{}</p>", chosen.told(screen.you))
    if not isinstance(chosen, Turn):
        kind, tone = ("good", "cw-good") if chosen.swing > 0 else ("bad", "cw-bad")
        figure = html('<b class="{}">{}</b>', tone, points(chosen))
        note = html(
            '<p class="cw-muted">It {} the chance to win by {} in 100. The coach judges only '
            "choices, so luck is never a mistake.</p>",
            *("raised" if chosen.swing > 0 else "lowered", round(100 * abs(chosen.swing))),
        )
        return _heading(sign(chosen), f"{when}: {kind} luck", figure) + text + note
    if success := next((it for it in screen.successes if it.turn == chosen), None):
        text = html("<p>{} {}.</p>", screen.called(screen.seat), success.deeds)
        if not success.wins:
            text += html("<p>The chance to win rose from {} to {}.</p>", *_rise(success))
        return _heading(sign(chosen), f"{when}: {graded(chosen)}") + text
    if not chosen.grade and (unpraised := _unpraised(screen, chosen)):
        title, why = unpraised
        mark = html('<span class="cw-sign cw-plain" aria-hidden="true">{}</span>', icon("minus"))
        return _heading(mark, f"{when}: {title}", _chances(chosen)) + text + html("<p>{}</p>", why)
    told = _heading(sign(chosen), f"{when}: {graded(chosen)}", _chances(chosen)) + text
    if not (screen.mistake and chosen.better):
        return told
    return told + _better(chosen.better) + buttons([_TRY._replace(primary=True), _LINE, _PUZZLE])


def _unpraised(screen: ReviewScreen, turn: Turn) -> tuple[str, str] | None:
    """A title and a reason, for a turn that has no grade and yet was not shown to be good."""
    decided = not 1 - _DECIDED < turn.best < _DECIDED
    if wasted := lapses(screen.subject, turn):
        text = f"You also {wasted}."
        if turn.seat != screen.you:
            text = about(screen.called(turn.seat), text)
        why = ", as the game was all but decided" if decided else " this time"
        return "a chance unused", f"{text} That cost little{why}."
    if decided:
        return "little at stake", "The game was all but decided, so few choices could change it."
    return None


def _turning_points(screen: ReviewScreen, found: Findings) -> Markup:
    listed, word = found.listed(screen.lists_all), screen.round_word.capitalize()
    rows = concat(
        html(
            '<button class="cw-point"{}{}>{}<span>{} {} · {}</span><b{}>{}</b></button>',
            attributes(
                data_key=f"{type(it).__name__}{it.ply}",
                aria_current="true" if it == screen.chosen else None,
            ),
            *(sends("do", choosing(it)), sign(it), word, it.round, it.title),
            attributes(class_="cw-good" if swing(it) > 0 else None),
            points(it),
        )
        for it in listed
    )
    if smaller := len(found.listed(every=True)) - len(found.listed(every=False)):
        label = "Only the greatest" if screen.lists_all else f"{smaller} more"
        rows += button(Button(label, intent("toggle_list")), "cw-link")
    return rows


def _key(screen: ReviewScreen, found: Findings) -> Markup:
    text = "The numbers show how the chance to win changed. A rise from 50% to 54% is +4."
    shown = screen.successes or found.listed(every=False)
    return html('<p class="cw-muted">{}</p>', text) if shown else Markup()


def _rise(success: Success) -> tuple[str, str]:
    return estimate(success.before), estimate(success.after)


def _success(screen: ReviewScreen, success: Success) -> Markup:
    turn = success.turn
    return html(
        '<button class="cw-point cw-success"{}{}>{}<span>{} {} · {}</span>'
        '<b class="cw-good"{}>{}</b></button>',
        attributes(
            data_key=f"Success{turn.ply}", aria_current="true" if turn == screen.chosen else None
        ),
        *(sends("do", choosing(turn)), sign(turn), screen.round_word.capitalize(), turn.round),
        success.deeds,
        "" if success.wins else tip("From {} to {}".format(*_rise(success))),
        "won" if success.wins else f"{round(100 * success.after) - round(100 * success.before):+}",
    )


def _shortfalls(screen: ReviewScreen) -> Markup:
    texts = screen.review.shortfalls_of(screen.seat, screen.you)
    return concat(html('<p class="cw-shortfall">{}</p>', text) for text in texts)


def _lessons(screen: ReviewScreen, found: Findings) -> Markup:
    """The lesson for the chosen turn comes first, and then those for the worst."""
    rules: dict[str, str] = {}  # by the title of the lesson
    for turn in filter(None, [screen.mistake, *found.mistakes]):
        if title := screen.lesson_on(turn.rule):
            rules.setdefault(title, turn.rule)
    return concat(
        html(
            '<button class="cw-point cw-practise"{}>{}<span>Lesson: {}</span>{}</button>',
            sends("do", intent("learn", rule=rule)),
            *(icon("graduation-cap"), title, icon("chevron-right")),
        )
        for title, rule in list(rules.items())[:_MOST_LESSONS]
    )


def line_column(screen: ReviewScreen, mode: LineMode, ply: int) -> Markup:
    """The better plan, move by move."""
    turn, plan = mode.turn, mode.turn.better
    assert plan is not None
    steps = concat(
        html(
            '<button class="cw-point"{}{}><b class="cw-muted">{}</b><span>{}</span></button>',
            attributes(aria_current="true" if step.ply == ply else None),
            *(sends("do", intent("goto", ply=step.ply)), number, step.label),
        )
        for number, step in enumerate(mode.steps, 1)
    )
    note = "This is one way that the dice and draws could fall." if mode.has_luck else ""
    if not mode.whole:
        note = "The plan stops here, as it depends on the dice and on the rivals' replies."
    title = f"{screen.round_word.capitalize()} {turn.round}: the better line"
    return html(
        '<div class="cw-review">{}{}{}{}<p class="cw-muted">{}</p></div>',
        *(_heading(Markup(), title), _better(plan)),
        buttons([_TRY._replace(label="Try it"), _LINE._replace(label="Watch again"), _PUZZLE]),
        *(section("Moves", steps), note),
    )


def retry_column(screen: ReviewScreen, mode: RetryMode) -> Markup:
    """The task, and then what the coach makes of the new play."""
    turn, verdict = mode.turn, mode.verdict
    answer, before = _LINE._replace(label="Show the answer"), _cost(plan_loss(turn))
    if verdict is None:
        title = f"{screen.round_word.capitalize()} {turn.round} again"
        body = html(
            "{}<p>Find a better plan. The one in the game cost <b>{}</b> "
            "of the chance to win.</p>{}",
            *(_heading(sign(turn), title), before, buttons([answer, BACK._replace(label="Back")])),
        )
    else:
        cost = html(
            "<p>It costs <b>{}</b> of the chance to win, against {} in the game.</p>",
            _cost(verdict.loss),
            before,
        )
        again = _TRY._replace(label="Another try", primary=not verdict.sound)
        body = html(
            "{}<p>{}</p>{}{}",
            *(_heading(sign(verdict.turn), verdict.title), verdict.text),
            *("" if verdict.turn is turn else cost, buttons([again, answer])),
        )
    return html('<div class="cw-review cw-retry" aria-live="polite">{}</div>', body)


def _cost(loss: float) -> str:
    return count(round(100 * loss), "percentage point") if loss >= 0.005 else "none"
