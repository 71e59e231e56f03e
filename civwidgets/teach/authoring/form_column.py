"""The form, as the column beside the map."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import button, buttons, concat, html
from civwidgets.teach.lessons.lesson import Step

from .filling import GOAL, STEPS, Filling
from .inputs import choice, labelled, line, paragraph
from .phrases import SIGNS

_TOOL = "cw-bare cw-quiet"
_TYPED = "Such as you.cities >= 2"


def form_column(filling: Filling) -> Markup:
    """What every lesson needs comes first, and the rest folds away."""
    form = filling.form
    kinds = (
        Button(label, intent("set_asks", asks=asks), primary=asks == form.asks)
        for label, asks in (("A task to play", False), ("A question", True))
    )
    more = [
        _text(filling, "Hints", "hints", "One to a line", long=True),
        _text(filling, "When solved", "success", "What the learner is told", long=True),
        _list(filling, "Learner", "you"),
    ]
    if not form.asks:
        more += [_list(filling, "Rivals", "opponent"), _list(filling, "Point", "point")]
    return html(
        '{}{}{}<div data-key="{}">{}</div><details><summary>Hints and more</summary>{}</details>',
        _text(filling, "Title", "title"),
        _text(filling, "Text", "text", "A sentence or two", long=True),
        buttons(kinds, "cw-tabs"),
        *(("question", _question(filling)) if form.asks else ("play", _play(filling))),
        concat(more),
    )


def _text(filling: Filling, label: str, field: str, hint: str = "", long: bool = False) -> Markup:
    make = paragraph if long else line
    asked = intent("type", field=field)
    return labelled(label, make(label, getattr(filling.form, field), asked, hint))


def _list(filling: Filling, label: str, field: str) -> Markup:
    options, value = filling.options(field), getattr(filling.form, field)
    chosen = [*options].index(value) if value in options else 0
    return labelled(label, choice(label, options.values(), chosen, intent("choose", field=field)))


def _question(filling: Filling) -> Markup:
    kind = filling.form.answer_kind
    parts = [
        _text(filling, "Question", "question", "What you ask, in your words", long=True),
        _list(filling, "Answer is", "answer_kind"),
    ]
    if kind == "choice":
        parts.append(_text(filling, "Choices", "choices", "One to a line", long=True))
        parts.append(_list(filling, "Answer", "answer"))
    elif kind == "space":
        parts.append(_text(filling, "Answer", "answer", "Click each that is right"))
    else:
        parts.append(_text(filling, "Answer", "answer", "Such as 7, 15/36 or 42%"))
        parts.append(_text(filling, "Give or take", "tolerance", "Rounding only"))
    return concat(parts)


def _play(filling: Filling) -> Markup:
    form = filling.form
    goal = concat(
        html('<div class="cw-author-row">{}{}</div>', _test(filling, GOAL, *it), _drop(GOAL, it[0]))
        for it in enumerate(form.goal)
    )
    steps = concat(_step(filling, *it) for it in enumerate(form.steps))
    task = filling.phrases.task(form.goal) or "What to do, in your words"
    return concat(
        [
            _part(filling, GOAL, "Goal", goal, "Click a space, or a number under the map."),
            _text(filling, "Task", "task", task),
            _list(filling, "Within", "within"),
            _part(
                filling, STEPS, "Steps", steps, "Each click adds one. They tick as they are done."
            ),
        ]
    )


def _part(filling: Filling, part: str, heading: str, rows: Markup, advice: str) -> Markup:
    """The one that clicks write to is lit."""
    active = filling.part == part
    add = Button("Add steps" if part == STEPS else "Add to the goal", intent("write_to", part=part))
    if active:
        add = Button("Type a step" if part == STEPS else "Type a test", intent("add_test", test=""))
    return html(
        '<div class="cw-author-part{}" data-key="{}" role="group" aria-label="{}">'
        '<div class="cw-spread"><b>{}</b>{}</div>{}</div>',
        *(" cw-active" if active else "", part, heading, heading, button(add, "cw-link", "plus")),
        rows or (html('<p class="cw-muted">{}</p>', advice) if active else ""),
    )


def _step(filling: Filling, row: int, step: Step) -> Markup:
    name, words = f"Step {row + 1}", filling.phrases.words(step.done)
    up = Button(f"Move step {row + 1} up", intent("raise_step", row=row), enabled=row > 0)
    return html(
        '<div class="cw-author-step"><div class="cw-author-row"><b>{}</b>{}{}{}</div>'
        '<div class="cw-author-row"><span class="cw-muted">Ticks</span>{}</div>'
        '<div class="cw-author-row"><span class="cw-muted">Says</span>{}</div></div>',
        row + 1,
        line(name, step.do, intent("word_step", row=row, field="do"), words or "What to do"),
        *(button(up, _TOOL, "arrow-up"), _drop(STEPS, row), _test(filling, STEPS, row, step.done)),
        line(f"{name} says", step.say, intent("word_step", row=row, field="say"), "Nothing"),
    )


def _test(filling: Filling, part: str, row: int, test: str) -> Markup:
    """In words, with a list or a number to adjust. One with no words is typed."""
    phrases, name = filling.phrases, _name(part, row)
    choose = intent("choose_test", part=part, row=row)
    if counting := phrases.counting(test):
        it, sign, number = counting
        who = "Have" if it.seat == phrases.you else f"{filling.game.players[it.seat].name} has"
        typed = intent("type_number", part=part, row=row)
        return html(
            '<div class="cw-counting">{} {} {} {}</div>',
            who,
            choice(f"Sign of {name}", SIGNS.values(), [*SIGNS].index(sign), choose),
            line(f"Number of {name}", number, typed, mode="numeric"),
            it.label,
        )
    if family := phrases.family(test):
        chosen = [it.test for it in family].index(test)
        return choice(f"Test of {name}", (it.words for it in family), chosen, choose)
    hint = _TYPED if part == GOAL else "With the goal"
    return line(f"Test of {name}", test, intent("type_test", part=part, row=row), hint)


def _name(part: str, row: int) -> str:
    return f"{'goal' if part == GOAL else 'step'} {row + 1}"


def _drop(part: str, row: int) -> Markup:
    asked = intent("drop_test", part=part, row=row)
    return button(Button(f"Remove {_name(part, row)}", asked), _TOOL, "xmark")
