"""Lessons that ask for a number, a choice or a space."""

import csv
import json
from dataclasses import replace
from fractions import Fraction

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.teach.questions import answers
from tests.teach.scenes import dawn, marked, oil
from tests.widgets import page
from tests.widgets.shells import buttons, press, text

SPACES = {"a1", "c2", "d3"}


def asking(**fields):
    """Slot 3 against grassland's 1 loses only if the barbarian rolls 2 more: 10 pairs of 36."""
    given = {"id": "dawn/ask", "title": "Ask", "question": "The chance on c2?", "answer": "26/36"}
    return cw.lesson(dawn(), **given | fields)


def judged(typed, answer, **fields):
    lesson = Lesson(id="dawn/x", title="", question="?", answer=answer, **fields)
    lesson = answers.checked(lesson, SPACES)
    return answers.is_right(lesson, answers.tidy(lesson, typed, SPACES))


def hide(lessons, path):
    lessons.save(path, hide_answers=True)
    return cw.lessons(path)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (
            "15/36",
            "42%|0.42|15/36|0,42| 42 % |5 / 12|.417|0,417|41,67%|41.7|42|5 in 12|15 out of 36|"
            "~42%|About 42 percent.|\uff14\uff12\uff05|\u00a00.42\u202f",
            "41%|0.4|1/2|21/36|0.42%|-0.42|36/15|4200%|0",
        ),
        ("10", "10|10.0|10,0|20/2|+10|10.", "9|10.004|1000|10%"),
        ("1500", "1 500|1\u202f500|1,500.0", "1.500"),
        ("1.5", "1 1/2|1½|3/2|1,5", "11/2|150"),
        ("-2", "−2|- 2", "2"),
        ("1/216", "0.46%|0.005", "0|0.009"),
        ("100%", "1|100|36/36", "99%"),
    ],
)
def test_a_number_is_read_as_people_type_it(answer, right, wrong):
    assert [it for it in right.split("|") if not judged(it, answer)] == []
    assert [it for it in wrong.split("|") if judged(it, answer)] == []


def test_a_tolerance_is_the_teachers_to_set():
    assert [judged(it, "40%", tolerance="5%") for it in ("35%", "0.45", "46%")] == [1, 1, 0]
    assert [judged(it, "15/36", tolerance="0") for it in ("5/12", "0.4167")] == [1, 0]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,234", "could be 1234 or 1.234"),
        ("5:7", "could be 5/7 or, as odds, 5/12"),
        ("15/36 = 42%", "not one number"),
        ("4 2", "not one number"),
        ("6²", "not one number"),
        ("1e999999", "not one number"),
        ("likely", "not a number"),
        ("1/0", "divides by zero"),
        (" ", "empty"),
        ("9" * 5000, "200 characters"),
        (float("nan"), "not a number"),
        (None, "a text or a number"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_what_is_no_one_number_is_refused_with_its_cause(typed, cause):
    with pytest.raises(cw.CivError, match=cause):
        judged(typed, "15/36")


def test_a_choice_or_a_space_is_read_in_any_case_and_must_exist():
    assert judged(" the  SAME. ", "The same", choices=("More", "The same"))
    assert not judged("more", "The same", choices=("More", "The same"))
    assert [judged(it, "C2, d3") for it in ("c2", " D 3", "a1")] == [True, True, False]
    with pytest.raises(cw.CivError, match="Give 'More' or 'Less'"):
        judged("same", "More", choices=("More", "Less"))
    with pytest.raises(cw.CivError, match="no space 'z9'"):
        judged("z9", "c2")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"answer": ""}, "needs its answer"),
        ({"answer": "many"}, "not a number"),
        ({"answer": "z9"}, "no space 'z9'"),
        ({"answer": True}, "a text or a number"),
        ({"goal": "you.tech >= 1"}, "takes no goal"),
        ({"question": "", "goal": "you.tech >= 1"}, "answer, but no question"),
        ({"choices": ["1", "2"]}, "not a choice"),
        ({"choices": ["26/36"]}, "2 to 8 choices"),
        ({"choices": ["a", "A"], "answer": "a"}, "same as another"),
        ({"answer": "c2", "tolerance": 1}, "Only a number"),
        ({"tolerance": -0.1}, "negative"),
        ({"answer_kind": "essay"}, "no kind of answer"),
        ({"panels": ["odds"]}, "could give the answer away"),
    ],
)
def test_a_faulty_question_is_refused_with_its_cause(fields, cause):
    with pytest.raises(cw.CivError, match=cause):
        asking(**fields)


def test_a_cell_answers_with_any_number_and_plays_no_move():
    lesson = asking(answer=26 / 36, success="Well counted.")
    lesson.answer(Fraction(1, 2))
    assert (lesson.solved, lesson.status[:18]) == (False, "“1/2” is not right")
    with pytest.raises(cw.CivError, match="asks a question"):
        lesson.game.play("focus military")
    lesson.game.copy().play("focus military")
    lesson.answer(0.72)
    assert (lesson.solved, lesson.status) == (True, "Solved. Well counted.")
    assert lesson.attempt.stars == 2  # as the first try was wrong
    with pytest.raises(cw.CivError, match="asks no question"):
        oil().answer(1)


def test_the_column_takes_each_kind_of_answer_and_next_leads_on():
    made = [
        asking(),
        asking(id="dawn/which", question="Which?", choices=[1, 2.5], answer=2.5),
        oil(),
        asking(id="dawn/where", question="Where?", answer="c2"),
    ]
    lessons = cw.lessons(made)
    lesson = lessons.open()
    board = lesson.board
    page.fire(board, page.find(board, "cw-answer-box").input, "enter", "5:7")
    assert "as odds" in text(lesson, "cw-said")
    page.fire(board, page.find(board, "cw-answer-box").input, "change", "72 %")
    press(lesson, "Check")
    press(lesson, "Next")
    press(lesson, "2.5")
    press(lesson, "Next")
    press(lesson, "Skip lesson")
    page.click_map(board, "a1")
    page.click_map(board, "c2")
    assert not lesson.solved
    press(lesson, "Check")
    assert lesson.solved
    assert lessons.solved == ("dawn/ask", "dawn/which", "dawn/where")
    assert lesson.attempt.kept.works.popitem()[1].answers == ["c2"]


def test_the_table_gives_no_odds_and_nobody_moves():
    game = dawn()
    game.play("focus military")
    lesson = cw.lesson(game, question="The chance on c2?", answer="26/36", you="Egypt")
    for word in ("c2", "a2"):
        page.click_map(lesson.board, word)
    shown = page.parts(lesson.board)
    seen = json.dumps([shown[part] for part in ("marks", "previews", "tips", "panels")])
    assert not [it for it in ("72%", "26/36", "13/18", "26 of") if it in seen]
    assert (lesson.game.ply, shown["marks"]["targets"]) == (0, [])


def test_guessing_until_right_shows_in_the_marks(tmp_path):
    lessons = cw.lessons([asking(), asking(id="dawn/two", question="Again?")])
    lesson = lessons.open()
    for guess in ("1/2", "1/2", "=", "2/3"):
        lesson.board.screen.do_answer(guess)
    assert marked(lessons, tmp_path / "in").results == {"dawn/ask": "wrong answer"}
    (tmp_path / "in/handed.json").rename(tmp_path / "in/later-by-name.json")
    lessons.open().answer("72%")
    lessons.open().answer("0")  # once it is solved, play does no harm
    other = lessons.open("dawn/two")
    press(other, "Show solution")
    assert "26/36" in text(other, "cw-said")
    assert lessons.solved == ("dawn/ask",)
    other.answer("26/36")
    row = marked(lessons, tmp_path / "in")
    assert row.results == {"dawn/ask": "solved in 3 tries", "dawn/two": "solved with solution"}
    marks = lessons.check(tmp_path / "in")
    assert (row.solved, marks.answers(0)["dawn/ask"]) == (2, ("1/2", "2/3", "72%"))
    marks.save(tmp_path / "marks.csv")
    (line,) = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert line["answers to dawn/ask"] == "“1/2”, “2/3”, “72%”"
    lessons.load_progress(tmp_path / "in/handed.json")
    assert marked(lessons, tmp_path / "again")[2:4] == row[2:4]


@pytest.mark.parametrize(
    ("shared", "one", "other"),
    [
        ({}, {"answer": "26/36", "tolerance": "1%", "hints": ["Count."]}, {"answer": 0}),
        ({"choices": ["A", "B"]}, {"answer": "A", "success": "It is A."}, {"answer": "B"}),
        ({}, {"answer": "c2", "arrows": [("a2", "c2")]}, {"answer": "a1 or b1"}),
    ],
)
def test_a_hidden_file_is_the_same_whatever_the_answer(tmp_path, shared, one, other):
    for name, fields in (("one", one), ("other", other)):
        lesson = cw.lesson(dawn(), question="Well?", **shared, **fields)
        cw.lessons([lesson]).save(tmp_path / name, hide_answers=True)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes()


def test_a_hidden_answer_is_recorded_and_the_teachers_set_marks_the_last(tmp_path):
    full = cw.lessons([asking()])
    hidden = hide(full, tmp_path / "set.json")
    lesson = hidden.open()
    assert "Show solution" not in " ".join(buttons(lesson))
    lesson.answer("26/36")
    assert lesson.status == "Your answer is “26/36”. Your teacher will mark it."
    assert (lesson.solved, hidden.solved) == (False, ("dawn/ask",))
    assert marked(full, tmp_path / "in", by=hidden).results == {"dawn/ask": "solved"}
    assert "Check with your own" in hidden.check(tmp_path / "in")[0].problem
    lesson.answer("1/2")
    assert marked(full, tmp_path / "in", by=hidden).results == {"dawn/ask": "wrong answer"}
    mended = cw.lessons([replace(full["dawn/ask"], answer="50%")])
    assert mended.check(tmp_path / "in")[0].results == {"dawn/ask": "solved in 2 tries"}


def test_an_example_class_is_no_oracle_for_its_hidden_copy(tmp_path):
    full, id = cw.lessons("probability"), "dawn/chance-even"
    hide(cw.lessons([full[id]]), tmp_path / "set.json").open()
    for guess in ("1/2", "15/36"):
        lesson = full.open(id)
        lesson.answer(guess)
        assert (lesson.solved, full.solved) == (False, (id,))
        assert "Hint" not in buttons(lesson)


def test_a_hand_in_cannot_claim_a_wrong_answer(tmp_path):
    work = {"moves": ["1/2"], "answers": ["9" * 100_000, "<b>1/2"]}
    data = {"format": "civwidgets-progress", "version": 2, "lessons": {"dawn/ask": work}}
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.json").write_text(json.dumps(data))
    marks = cw.lessons([asking()]).check(tmp_path / "in")
    assert marks[0].results == {"dawn/ask": "wrong answer"}
    assert "&lt;b&gt;1/2" in marks._repr_html_()


def test_a_step_may_be_a_plain_text_and_is_hidden_with_the_answers(tmp_path):
    first = {"do": "Play culture", "done": "played focus culture"}
    lesson = oil(steps=[first, "Take the oil"], point=True)
    lesson.game.play("focus culture")
    assert lesson.attempt.ticks() == [True, False]
    assert hide(cw.lessons([lesson]), tmp_path / "set.json")["dawn/oil"].steps == ()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"steps": [" "]}, "Step 1 does not say"),
        ({"steps": ["Go"] * 13}, "13 steps, and may have 12"),
        ({"steps": ["Go", "o" * 121]}, "Step 2 is too long"),
        ({"steps": [{"do": "Go", "done": "round is 1"}]}, "done from the start"),
        ({"steps": [{"do": "Go", "done": "you.tehc > 1"}]}, "Did you mean 'tech'"),
        ({"steps": [{"do": "Go", "when": "x"}]}, r"when.* at steps\[0\]"),
        ({"point": True, "solution": []}, "needs a solution"),
        ({"point": "yes"}, "true or false"),
    ],
)
def test_faulty_steps_are_refused_with_their_cause(fields, cause):
    with pytest.raises(cw.CivError, match=cause):
        oil(**fields)
