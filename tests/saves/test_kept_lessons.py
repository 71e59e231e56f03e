"""A set of lessons and a hand-in in each released format still open, whole."""

import json
import shutil
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.teach.lessons import editions, sets
from civwidgets.teach.lessons.referee import Referee
from tests.teach.scenes import marked, oil, raid, solve

V1 = Path(__file__).with_name("v1")
V2 = Path(__file__).with_name("v2")
WHOLE_COURSE = V1 / "progress-whole-course.json"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    """Gives what installs a later course, whose first lesson has another position and answer."""

    def forget():
        sets.course.cache_clear()
        sets.installed.cache_clear()

    def install():
        content = shutil.copytree(sets.CONTENT, tmp_path / "content")
        (content / sets.chapters()[0]).write_text(
            'chapter = "First"\n[[lessons]]\nid = "dawn/focus-row"\ntitle = "Oil"\n'
            'options = { players = ["Rome", "Egypt"], map = "G@ Go G G G@" }\n'
            'goal = ["you.resources has oil"]\nsolution = ["focus culture", "place b1"]\n'
        )
        monkeypatch.setattr(sets, "CONTENT", content)
        forget()
        assert cw.lessons()["dawn/focus-row"].title == "Oil"
        return cw.lessons(["dawn/focus-row"])

    yield install
    forget()


@pytest.mark.parametrize("folder", [V1, V2], ids=["v1", "v2"])
def test_a_kept_set_opens_and_its_solutions_solve_it(folder):
    lessons = cw.lessons(folder / "set-of-lessons.json")
    assert (lessons.title, *lessons) == ("Week 1", "dawn/oil", "dawn/raid", "classic/produce")
    assert lessons["dawn/oil"].hints == ("Use culture.", "Click b1.")
    for id in lessons:
        lesson = lessons.open(id)
        assert not lesson.solved
        lesson.show_solution()
        assert lesson.solved
        lesson.close()


@pytest.mark.parametrize("folder", [V1, V2], ids=["v1", "v2"])
def test_a_kept_hand_in_is_marked_and_can_be_taken_up_again(tmp_path, folder):
    lessons = cw.lessons(V1 / "set-of-lessons.json")
    shutil.copy(folder / "hand-in.json", tmp_path)
    marks = lessons.check(tmp_path)
    results = {"dawn/oil": "solved", "dawn/raid": "tried", "classic/produce": "solved"}
    assert list(marks) == [("hand-in.json", "Ада", 2, results, 1, 1, "")]
    assert [(rule.rule, rule.times) for rule in marks.rules] == [("culture.place", 1)]
    lessons.load_progress(folder / "hand-in.json")
    assert lessons.solved == ("dawn/oil", "classic/produce")


def test_a_kept_set_with_steps_and_questions_marks_the_hand_in_from_its_hidden_copy(tmp_path):
    lessons, hidden = (cw.lessons(V2 / f"set-with-questions{it}.json") for it in ("", "-hidden"))
    assert [step.do for step in lessons["dawn/oil"].steps] == ["Play culture", "Take the oil"]
    assert [it.answer for it in lessons.values()] == ["", "26/36", "No", "c2"]
    shutil.copy(V2 / "hand-in-with-answers.json", tmp_path)
    (row,) = lessons.check(tmp_path)
    assert [*row.results.values()] == ["solved", "solved in 2 tries", "wrong answer", "solved"]
    hidden.load_progress(V2 / "hand-in-with-answers.json")
    assert hidden.solved == tuple(lessons)


def test_a_kept_data_folder_of_format_2_has_its_learners(home):
    shutil.copytree(V2 / "progress", home / "progress")
    lessons = cw.lessons(V2 / "set-of-lessons.json")
    assert (lessons.learners, lessons.learner, lessons.solved) == (("Ада", "Ben"), "Ben", ())
    lessons.switch_learner("Ада")
    assert lessons.solved == ("dawn/oil", "classic/produce")


def test_a_lesson_made_today_is_the_one_that_was_kept_in_either_format():
    kept = [cw.lessons(folder / "set-of-lessons.json") for folder in (V1, V2)]
    today = cw.lessons([oil(), raid()])
    for id in today:
        solve(today, id)
    assert [lessons.solved for lessons in kept] == [("dawn/oil", "dawn/raid")] * 2


def test_format_1_progress_of_the_whole_course_is_ticked_marked_and_left_as_it_is(home, tmp_path):
    home.mkdir()
    shutil.copy(WHOLE_COURSE, home / "progress.json")
    ids = json.loads(WHOLE_COURSE.read_bytes())["lessons"]
    installed = {**cw.lessons("battles"), **cw.lessons()}
    lessons = cw.lessons([installed[id] for id in ids])
    assert (len(lessons.solved), lessons.learner) == (102, "Ada")
    solve(lessons, "dawn/waiting")  # again, which must not wipe out the help that she had
    expected = dict.fromkeys(ids, "solved") | {"dawn/waiting": "solved with solution"}
    assert marked(lessons, tmp_path / "in").results == expected
    shutil.copy(WHOLE_COURSE, tmp_path / "in" / "handed.json")
    assert lessons.check(tmp_path / "in")[0].results == expected
    assert (home / "progress.json").read_bytes() == WHOLE_COURSE.read_bytes()


def test_every_format_1_solution_still_replays_on_its_first_edition():
    works = json.loads(WHOLE_COURSE.read_bytes())["lessons"]
    for lesson in sets.installed().values():
        if lesson.id in works:
            referee = Referee(editions.of(lesson)[0].lesson)
            assert referee.verdict(referee.replay(works[lesson.id]["moves"])).solved, lesson.id


@pytest.mark.parametrize("format", [1, 2])
def test_work_on_a_lesson_still_counts_once_the_course_has_rewritten_it(
    home, tmp_path, rewrite, format
):
    (folder := tmp_path / "in").mkdir()
    if format == 1:
        home.mkdir()
        shutil.copy(WHOLE_COURSE, home / "progress.json")
        shutil.copy(WHOLE_COURSE, folder / "ada.json")
    else:
        solve(cw.lessons(), "dawn/focus-row")
        cw.lessons().save_progress(folder / "ada.json")
    later = rewrite()
    assert later.solved == ("dawn/focus-row",)
    assert later.check(folder)[0][2:] == (1, {"dawn/focus-row": "solved"}, 0, 0, "")

    text = (folder / "ada.json").read_text().replace("focus science", "focus economy")
    (folder / "ada.json").write_text(text)
    assert later.check(folder)[0].results == {"dawn/focus-row": "wrong"}


def test_format_1_work_on_a_teachers_changed_lesson_is_neither_ticked_nor_wrong(tmp_path):
    changed = cw.lessons([oil(goal="b3.owner is you", solution=["focus culture", "place b3"])])
    shutil.copy(V1 / "hand-in.json", tmp_path)
    assert changed.check(tmp_path)[0].results == {"dawn/oil": "other version"}
    changed.load_progress(V1 / "hand-in.json")
    assert changed.solved == ()
    solve(changed, "dawn/oil")
    assert marked(changed, tmp_path / "in").results == {"dawn/oil": "solved"}


def test_a_format_1_hand_in_counts_for_a_lesson_that_a_notebook_makes_again_with_no_id(tmp_path):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    lessons = cw.lessons([cw.lesson(game, title="Strike oil", goal="you.resources has oil")])
    shutil.copy(V1 / "hand-in-with-a-made-up-id.json", tmp_path)
    assert [(row.name, row.solved, row.problem) for row in lessons.check(tmp_path)] == [
        ("Ben", 1, "")
    ]


def test_a_format_1_set_keeps_the_maps_that_its_options_built(tmp_path):
    lessons = cw.lessons(V1 / "lessons-that-build-maps.json")
    lessons.save(tmp_path / "again.json")
    for opened in (lessons, cw.lessons(tmp_path / "again.json")):
        for id in opened:
            assert opened[id].options["core"] == "block"
            solve(opened, id)
