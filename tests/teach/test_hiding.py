"""Sets that are saved, with their answers or without."""

import json
from dataclasses import replace

import pytest

import civwidgets as cw
from civwidgets.teach.lessons import sets
from tests.teach.scenes import dawn, marked, oil, play, solve
from tests.widgets.shells import buttons, text

NO_WAY = "This play does not lead to the goal."


def hide(lessons, tmp_path):
    lessons.save(path := tmp_path / "hidden.json", hide_answers=True)
    return path.read_text("utf-8"), cw.lessons(path)


def test_nothing_that_shows_the_way_is_in_the_file(tmp_path):
    game = dawn()
    game.comment, game.arrows = "SECRET comment", [("a2", "b1")]
    full = cw.lessons([
        cw.lesson(
            game,
            goal="you.resources has oil",
            task="Take the oil.",
            success="SECRET success",
            hints=["SECRET hint"],
            solution=["focus culture", "place b1"],
            dead_ends=[{"when": "a1.owner is you", "say": "SECRET reason"}],
            causes=[{"when": "played place a1", "say": "SECRET cause"}],
            mistakes=[{"move": "place b1", "ask": "SECRET question"}],
        )
    ])  # fmt: skip
    assert next(iter(full.values())).text == "SECRET comment"
    file, hidden = hide(full, tmp_path)
    assert not [word for word in ("SECRET", "place b1", "arrows") if word in file]
    lesson = hidden.open()
    play(lesson, "focus culture", "place a1")
    assert lesson.status == f"Dead end. You played Early Empire. You placed a token on a1. {NO_WAY}"


def test_a_text_that_was_written_for_the_students_stays(tmp_path):
    assert hide(cw.lessons([oil(text="Read me.")]), tmp_path)[1]["dawn/oil"].text == "Read me."


def test_a_whole_save_in_a_lesson_loses_its_later_moves_and_notes(tmp_path):
    game = dawn()
    game.comment, game.arrows = "SECRET", [("a2", "b1")]
    game.play("focus culture")
    game.play("place b1")
    game.goto(1)
    game.save(tmp_path / "game.json")
    save = json.loads((tmp_path / "game.json").read_bytes())
    full = cw.lessons([replace(oil()._lesson, save=save)])
    file, hidden = hide(full, tmp_path)
    assert not [word for word in ("SECRET", "place b1", "arrows") if word in file]
    play(hidden.open(), "focus culture", "place b1")
    assert full.solved == ("dawn/oil",)


def test_the_installed_lessons_keep_a_hidden_sets_answers_until_each_is_solved(tmp_path):
    battles, course = cw.lessons("battles"), cw.lessons()
    _, hidden = hide(battles, tmp_path)
    assert "Show solution (earns no tick)" in buttons(course.open("classic/trumps"))
    hidden.open().close()
    for source, id in [(battles, "classic/class-last"), (course, "classic/trumps")]:
        lesson = source.open(id)
        assert {"Hint", "Show solution (earns no tick)"}.isdisjoint(buttons(lesson))
        assert "Your teacher has set this lesson" in text(lesson, "cw-lesson-now")
        lesson.close()
    assert "Show solution (earns no tick)" in buttons(course.open("dawn/focus-row"))

    lesson = battles.open("classic/class-arm")
    play(lesson, "build artillery b2")
    happened = "You trained an artillery unit. That used the city's action."
    assert lesson.status == f"Dead end. {happened} {NO_WAY}"

    solve(course, "classic/trumps")
    assert "Show solution (earns no tick)" in buttons(course.open("classic/trumps"))
    assert marked(battles, tmp_path / "in", by=hidden).results["classic/trumps"] == "solved"


def test_a_solution_seen_in_the_course_shows_in_the_mark_under_any_id(tmp_path):
    full = cw.lessons([replace(cw.lessons()["dawn/focus-row"], id="dawn/test-1")])
    cw.lesson("dawn/focus-row").show_solution()
    _, hidden = hide(full, tmp_path)
    play(hidden.open(), *full["dawn/test-1"].solution)
    row = marked(full, tmp_path / "in", by=hidden)
    assert row.results == {"dawn/test-1": "solved with solution"}


def copies(number):
    lesson = cw.lessons()["dawn/focus-row"]
    return cw.lessons([replace(lesson, id=f"dawn/n{n}") for n in range(number)])


def test_a_set_of_501_lessons_opens_again(tmp_path):
    copies(501).save(tmp_path / "set.json")
    assert len(cw.lessons(tmp_path / "set.json")) == 501


def test_a_set_that_would_not_open_is_not_saved(tmp_path):
    with pytest.raises(cw.CivError, match="would not open again, as it has more than 2,000"):
        copies(sets.MAX_LESSONS + 1).save(tmp_path / "set.json")
    huge = replace(cw.lessons()["dawn/focus-row"], text="é" * 11_000_000)
    with pytest.raises(cw.CivError, match="would not open again, as it is larger than"):
        cw.lessons([huge]).save(tmp_path / "set.json")
    assert not (tmp_path / "set.json").exists()
