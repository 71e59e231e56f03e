"""`python -m tests.teach.test_editions` adds the lessons that have changed to the editions."""

import json
from dataclasses import replace
from pathlib import Path

from civwidgets.teach.lessons import editions, sets
from civwidgets.teach.lessons.lesson import DeadEnd, Lesson, fingerprint_of
from civwidgets.teach.lessons.referee import Referee
from civwidgets.teach.lessons.start import saved_start

FILE = Path(__file__).parents[2] / "civwidgets/teach/content" / editions.FILE
DECIDING = ("id", "you", "chance", "opponent", "replies", "goal", "within")


def played():
    """An answer to a question is not replayed, so that needs no editions."""
    return {mark: lesson for mark, lesson in sets.installed().items() if not lesson.question}


def missing():
    known = {json.loads(line)["fingerprint"] for line in FILE.read_text("utf-8").splitlines()}
    return [lesson for mark, lesson in played().items() if mark not in known]


def line_for(lesson):
    bare = Lesson(title="", **{key: getattr(lesson, key) for key in DECIDING})
    ends = tuple(DeadEnd(end.when, "") for end in lesson.dead_ends)
    data = sets.as_data(replace(bare, dead_ends=ends, save=json.loads(saved_start(lesson))))
    return json.dumps(
        {"fingerprint": fingerprint_of(lesson), "lesson": data}, separators=(",", ":")
    )


def test_every_installed_lesson_is_among_the_editions():
    assert [it.id for it in missing()] == [], "Run: python -m tests.teach.test_editions"


def test_a_lessons_solution_solves_its_latest_edition():
    for lesson in played().values():
        referee = Referee(editions.of(lesson)[-1].lesson)
        assert referee.verdict(referee.replay(lesson.solution)).solved, lesson.id


if __name__ == "__main__":
    lines = [f"{line_for(lesson)}\n" for lesson in missing()]
    with FILE.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(lines)
