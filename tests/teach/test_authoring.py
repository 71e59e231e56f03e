"""The form that makes lessons with no code, and the set that it fills."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import civwidgets as cw
from civwidgets.teach.authoring.phrases import Phrases
from civwidgets.teach.lessons import workbench
from civwidgets.teach.lessons.goals import Goals
from tests.teach.scenes import dawn, oil, play
from tests.widgets import page, shells


class Teacher:
    """Works the form as the page would."""

    def __init__(self, game=None):
        self.table = cw.Board(game or dawn(), autosave=False)
        self.open()

    def open(self):
        self.table.game.draft()
        page.press(self.table, "Make a lesson")
        self.form = shells.find(self.table, "cw-author")
        self.board = self.form.board

    def control(self, name):
        return page.find(self.board, "cw-at-side").select_one(f'[aria-label="{name}"][name]')

    def type(self, name, text):
        page.fire(self.board, self.control(name), "change", text)

    def choose(self, name, option):
        options = [it.text for it in self.control(name)("option")]
        self.type(name, options.index(option))

    def chosen(self, name):
        return self.control(name).select_one("[selected]").text

    def press(self, *labels):
        for label in labels:
            page.press(self.board, label)

    def click(self, space):
        page.click_map(self.board, space)

    def add(self, title):
        self.type("Title", title)
        self.press("tech 0", "Add to the set", "New lesson")


def titles():
    return [lesson.title for lesson in workbench.made().values()]


def test_clicks_write_the_goal_and_the_steps_and_a_trial_the_solution(tmp_path):
    teacher = Teacher()
    teacher.press("Try it")
    assert "needs a goal" in page.text(teacher.board, "cw-notice")
    teacher.click("b1")
    teacher.press("tokens 0")
    assert teacher.chosen("Test of goal 1") == "Hold b1"
    teacher.type("Number of goal 2", " 2 ")
    teacher.choose("Sign of goal 2", "exactly")
    teacher.press("Add steps", "oil 0", "Moves", "Play the culture card", "Move step 2 up")
    teacher.type("Step 2", "Take the oil")
    teacher.choose("Point", "at each click")
    teacher.press("Try it")
    play(shells.find(teacher.form, "cw-lesson"), "focus culture", "place b1", "place a1")
    shells.press(teacher.form, "Back to the form")
    teacher.press("Add to the set")
    (path := tmp_path / "set.json").write_bytes(shells.saved_bytes(teacher.form))
    (made,) = cw.lessons(path).values()
    assert made.goal == ("b1.owner is you", "you.tokens is 2")
    assert made.task == "Hold b1 and have exactly 2 control tokens."
    assert [(step.do, step.done) for step in made.steps] == [
        ("Play the culture card", "played focus culture"),
        ("Take the oil", "you.resources.oil >= 1"),
    ]
    assert (made.solution, made.point) == (("focus culture", "place b1", "place a1"), True)
    assert shells.spare_bytes(teacher.form) == path.read_bytes()


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_every_test_that_a_click_can_write_is_readable_and_has_its_words(name):
    lesson = cw.lesson("dawn/close-fight" if name == "dawn" else "classic/battle-bonus")
    game = lesson.game
    phrases, goals = Phrases(game, 0), Goals(game.engine.rules, game.engine.node, 0)
    offered = [it for space in ("a1", "b2", "c2", "d2") for it in phrases.about_space(space)]
    for it in [*offered, *phrases.moves, *phrases.techs]:
        goals.read(it.test)
    assert [it for it in offered[::5] if phrases.words(it.test) != it.words] == []
    for it in [*phrases.counts(0), *phrases.counts(1)]:
        assert not goals.read(phrases.about_count(it))(game.engine.node, game.state)
    first = {"dawn": "Hold d2", "classic": "Remove Rome's army from d2"}
    assert phrases.about_space("d2")[0].words == first[name]


def test_clicks_write_a_question_and_its_answer_but_never_over_what_was_typed():
    teacher = Teacher()
    teacher.press("A question", "cities 1")
    assert teacher.control("Question").text == "How many cities does Rome have?"
    teacher.click("c2")
    assert teacher.control("Answer")["value"] == "13/18"  # 3 against 1 wins 26 pairs of 36
    teacher.type("Question", "Mine?")
    teacher.click("a1")
    assert teacher.chosen("Answer is") == "a space"
    teacher.click("b1")
    teacher.press("Add to the set")
    (made,) = workbench.made().values()
    assert (made.question, made.answer) == ("Mine?", "a1 or b1")
    teacher.press("New lesson", "A question")
    teacher.type("Answer", "7")
    teacher.click("c2")
    assert teacher.control("Answer")["value"] == "7"


def test_a_mended_title_makes_no_duplicate_and_keeps_the_id():
    teacher = Teacher()
    teacher.press("tech 0", "Add to the set", "This lesson")
    ids = list(workbench.made())
    teacher.type("Title", "<b>Mended")
    teacher.press("Save changes")
    assert (list(workbench.made()), titles()) == (ids, ["<b>Mended"])
    assert "<b>Mended" in page.text(teacher.board, "cw-author-set")


def test_a_lesson_is_edited_on_its_own_position_and_keeps_what_the_form_lacks():
    workbench.add(lesson := cw.lessons()["classic/trumps"])
    teacher = Teacher()
    teacher.press("The set", "Edit: Trumps")
    assert teacher.board.game.name == "classic"
    teacher.type("Title", "Three trumps")
    teacher.press("Save changes")
    assert workbench.made()[lesson.id] == replace(lesson, title="Three trumps")
    teacher.press("New lesson")
    assert teacher.board.game.name == "dawn"


def test_the_list_reorders_and_removes_with_undo_and_outlives_its_table():
    teacher = Teacher()
    for title in "ABC":
        teacher.add(title)
    teacher = Teacher()
    teacher.press("The set (3)", "Move up: C", "Move down: A")
    assert titles() == ["C", "A", "B"]
    teacher.press("Remove: A", "Remove: C")
    assert titles() == ["B"]
    teacher.press("Undo", "Undo", "Start a new set")
    assert titles() == []
    teacher.press("Lessons: 3 lessons")
    assert titles() == ["C", "A", "B"]


def test_an_unfinished_form_is_not_lost():
    teacher = Teacher()
    teacher.add("A")
    teacher.type("Text", "Half done")
    teacher.press("Back to the table")
    assert shells.find(teacher.table, "cw-author") is None
    teacher.open()
    teacher.press("The set", "Edit: A", "Keep editing", "This lesson")
    assert teacher.control("Text").text == "Half done"
    teacher.press("The set", "Edit: A", "Discard them")
    teacher.type("Title", "B")
    teacher.press("Back to the table")
    assert "Discard your changes?" in page.text(teacher.board, "cw-notice")


def test_two_forms_that_change_one_lesson_keep_both_changes():
    one = Teacher()
    one.add("A")
    other = Teacher()
    for teacher in (one, other):
        teacher.press("The set", "Edit: A")
    for teacher, title in ((one, "B"), (other, "C")):
        teacher.type("Title", title)
        teacher.press("Save changes")
    assert titles() == ["B", "C"]


def test_writers_at_the_same_moment_lose_nothing():
    lesson = cw.lessons()["dawn/focus-row"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(workbench.add, [replace(lesson, id=f"dawn/n{n}") for n in range(12)]))
    assert len(workbench.made()) == 12


def test_the_students_download_hides_the_comment_that_was_offered_as_text():
    game = dawn()
    game.comment = "SECRET"
    teacher = Teacher(game)
    teacher.press("oil 0", "Add to the set")
    whole, hidden = (it for it in shells.visible(teacher.form) if "cw-save" in it._dom_classes)
    assert b"SECRET" in shells.saved_bytes(whole)
    assert b"SECRET" not in shells.saved_bytes(hidden)


def test_a_lesson_from_a_whole_game_opens_on_its_task_with_its_panels_and_no_old_log():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    for _ in range(2):
        game.play("focus science")
    lesson = cw.lesson(game, goal="f5.owner is you", task="Take it.")
    assert page.marks(lesson.board)["focus"] == ["f5"]
    assert not list(lesson.game.log)
    assert not page.find(lesson.board, "cw-headline")
    assert page.find(oil().board, "cw-players")
