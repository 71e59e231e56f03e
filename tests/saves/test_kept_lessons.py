"""A set of lessons and a hand-in in each released format still open, whole."""

import shutil
from pathlib import Path

import civwidgets as cw

V1 = Path(__file__).with_name("v1")


def test_a_kept_set_opens_and_its_solutions_solve_it():
    lessons = cw.lessons(V1 / "set-of-lessons.json")
    assert (lessons.title, *lessons) == ("Week 1", "dawn/oil", "dawn/raid", "classic/produce")
    assert lessons["dawn/oil"].hints == ("Use culture.", "Click b1.")
    for id in lessons:
        lesson = lessons.open(id)
        assert not lesson.solved
        lesson.show_solution()
        assert lesson.solved
        lesson.close()


def test_a_kept_hand_in_is_marked_and_can_be_taken_up_again(tmp_path, monkeypatch):
    lessons = cw.lessons(V1 / "set-of-lessons.json")
    shutil.copy(V1 / "hand-in.json", tmp_path)
    marks = lessons.check(tmp_path)
    results = {"dawn/oil": "solved", "dawn/raid": "tried", "classic/produce": "solved"}
    assert list(marks) == [("hand-in.json", "Ада", 2, results, 1, 1, "")]
    assert [(rule.rule, rule.times) for rule in marks.rules] == [("culture.place", 1)]
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    lessons.load_progress(V1 / "hand-in.json")
    assert lessons.solved == ("dawn/oil", "classic/produce")
