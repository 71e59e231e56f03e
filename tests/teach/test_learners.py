"""Several people at one computer."""

import json

import pytest

import civwidgets as cw
from civwidgets.teach.progress import learners
from civwidgets.widgets.lessons.contents import Contents
from tests.teach.scenes import oil, play, raid, solve
from tests.widgets.shells import buttons, download, find, press, text, upload


@pytest.fixture
def lessons():
    """Ada has solved the first."""
    lessons = cw.lessons([oil(), raid()])
    lessons.switch_learner("Ada")
    solve(lessons, "dawn/oil")
    return lessons


def handed(widget):
    data = json.loads(download(widget)[1])
    return data["name"], *data["lessons"]


def test_someone_new_starts_with_nothing_and_the_first_can_come_back(lessons):
    lessons.switch_learner()
    assert (lessons.learner, lessons.solved) == ("Learner 2", ())
    solve(lessons, "dawn/raid")
    lessons.switch_learner(" ADA ")
    assert (lessons.learner, lessons.solved) == ("Ada", ("dawn/oil",))
    lessons.switch_learner("Learner 2")
    assert (lessons.learners, lessons.solved) == (("Ada", "Learner 2"), ("dawn/raid",))
    with pytest.raises(cw.CivError, match="must be a text"):
        lessons.switch_learner(2)


def test_the_contents_switch_to_someone_new_and_back(lessons):
    contents = Contents(lessons)
    press(contents, "Someone new")
    assert handed(contents) == ("",)
    find(contents, "cw-name").value = "रीना"
    solve(lessons, "dawn/raid")
    assert handed(contents) == ("रीना", "dawn/raid")
    assert download(contents)[0] == "रीना-progress.json"
    find(contents, "cw-learners").label = "Ada"
    assert handed(contents) == ("Ada", "dawn/oil")
    assert "Go on: Raid" in buttons(contents)
    assert find(contents, "cw-name").value == "Ada"


def test_the_welcome_page_switches_too():
    chooser = cw.welcome()
    solve(cw.lessons(), "dawn/focus-row")
    assert "Start learning" not in buttons(chooser)
    press(chooser, "Your name, or another learner")
    press(chooser, "Someone new")
    assert "Start learning" in buttons(chooser)


def test_typing_over_a_name_does_not_take_the_work_unless_it_is_the_same_person(lessons):
    contents = Contents(lessons)
    find(contents, "cw-name").value = "Ada Byron"
    assert "Ada Byron starts with nothing solved" in text(contents, "cw-signing-notice")
    assert handed(contents) == ("Ada Byron",)
    press(contents, "I am Ada: only change my name")
    assert handed(contents) == ("Ada Byron", "dawn/oil")
    assert lessons.learners == ("Ada Byron",)


def test_another_students_file_is_kept_apart(lessons, tmp_path):
    lessons.save_progress(tmp_path / "ada.json")
    theirs = (tmp_path / "ada.json").read_bytes().replace(b'"Ada"', b'"Cy"')
    lessons.switch_learner("Ben")
    solve(lessons, "dawn/raid")
    contents = Contents(lessons)
    upload(contents, theirs)
    assert handed(contents) == ("Cy", "dawn/oil")
    lessons.switch_learner("Ben")
    assert handed(contents) == ("Ben", "dawn/raid")


def test_a_hand_in_by_name_has_that_learners_work_and_never_anothers(lessons, tmp_path):
    (folder := tmp_path / "in").mkdir()
    lessons.switch_learner()
    solve(lessons, "dawn/raid")
    for name in ("Ada", "Ben"):
        lessons.save_progress(folder / f"{name}.json", name=name)
    with pytest.raises(cw.CivError, match=r"that of Ben.*switch_learner\('Cy'\)"):
        lessons.save_progress(folder / "Cy.json", name="Cy")
    assert [(row.name, *row.results, row.problem) for row in lessons.check(folder)] == [
        ("Ada", "dawn/oil", ""),
        ("Ben", "dawn/raid", ""),
    ]


def test_a_lesson_that_is_left_open_is_cleared_for_the_next_learner(lessons):
    lesson = lessons.open()
    press(lesson, "Hint")
    play(lesson, "focus culture")
    lessons.switch_learner("Ben")
    assert lesson.game.moves == ()
    assert "counts for Ben" in text(lesson, "cw-lesson-head")
    assert "Hint 1" not in text(lesson, "cw-lesson-now")
    play(lesson, "focus culture", "place b1")
    assert lessons.solved == ("dawn/oil",)


def test_a_play_counts_for_whoever_began_it_when_another_notebook_switches(lessons):
    lesson = lessons.open("dawn/raid")
    play(lesson, "focus military")
    learners.ON_SWITCH.clear()  # as no other kernel is told
    lessons.switch_learner("Ben")
    play(lesson, "attack c2")
    assert "This play counts for Ada" in text(lesson, "cw-lesson-now")
    assert lessons.solved == ()
    press(lesson, "Start again")
    play(lesson, "focus military", "attack c2")
    assert lessons.solved == ("dawn/raid",)
    lessons.switch_learner("Ada")
    assert lessons.solved == ("dawn/oil", "dawn/raid")


@pytest.mark.parametrize(("answer", "solved"), [("Yes", ("dawn/oil",)), ("No", ())])
def test_open_progress_asks_whose_the_work_with_no_name_is(answer, solved):
    lessons = cw.lessons([oil(), raid()])
    solve(lessons, "dawn/oil")
    contents = Contents(lessons)
    upload(contents, b'{"format": "civwidgets-progress", "version": 1, "name": "Bob"}')
    assert lessons.learner == "Learner 1"
    press(contents, answer)
    assert (lessons.learner, lessons.solved) == ("Bob", solved)


def test_namesakes_in_two_folders_keep_their_own_rows(lessons, tmp_path, monkeypatch):
    def hand_in(folder):
        (tmp_path / "in" / folder).mkdir(parents=True)
        lessons.save_progress(tmp_path / "in" / folder / "ada.json", name="Ada")

    hand_in("Ada")
    hand_in("Ada (1)")
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "another computer"))
    solve(lessons, "dawn/oil")
    solve(lessons, "dawn/raid")
    hand_in("Jones")
    assert sorted(row.solved for row in lessons.check(tmp_path / "in")) == [1, 2]


def test_someone_new_is_not_shown_the_answers_that_were_hidden_from_another(tmp_path):
    assert "Show solution (earns no tick)" in buttons(cw.lesson("classic/fronts"))
    cw.lessons(["classic/fronts"]).save(tmp_path / "set.json", hide_answers=True)
    hidden = cw.lessons(tmp_path / "set.json")
    hidden.switch_learner("Ada")
    hidden.open().close()
    hidden.switch_learner("A cheat")
    assert "Show solution (earns no tick)" not in buttons(cw.lesson("classic/fronts"))
