"""The example class. `python -m tests.teach.test_class` refreshes its copies of the course."""

import json
from pathlib import Path

import pytest

import civwidgets as cw

ROOT = Path(__file__).parents[2]
CLASS, COURSE = cw.lessons("battles"), cw.lessons()
TAKEN = [id for id in CLASS if not id.startswith("classic/class-")]


@pytest.mark.parametrize("id", CLASS)
def test_it_starts_unsolved_and_its_solution_solves_it(id):
    lesson = CLASS.open(id)
    for move in CLASS[id].solution:
        assert lesson.status.startswith("Not solved yet.")
        lesson.game.play(move)
    assert lesson.solved
    assert CLASS.solved == (id,)
    lesson.close()


@pytest.mark.parametrize("id", TAKEN)
def test_a_lesson_from_the_course_is_still_the_same(id):
    assert CLASS[id] == COURSE[id], "Run: python -m tests.teach.test_class"


def test_the_plan_has_every_lesson_in_order_and_fills_45_minutes():
    cells = json.loads((ROOT / "notebooks/15-for-teachers.ipynb").read_text("utf-8"))["cells"]
    (plan,) = (cell["source"] for cell in cells if cell["source"][0].startswith("### The plan"))
    rows = [line.split(" | ") for line in plan if line[:2] == "| " and line[2].isdigit()]
    starts, ends = zip(*(row[0][2:].split("–") for row in rows), strict=True)
    assert (*starts, "45") == ("0", *ends)
    tasks = " ".join(row[1] for row in rows)
    places = [tasks.index(f"*{lesson.title}*") for lesson in CLASS.values()]
    assert places == sorted(places)


if __name__ == "__main__":
    fresh = [COURSE[id] if id in TAKEN else lesson for id, lesson in CLASS.items()]
    cw.lessons(fresh, title=CLASS.title).save(ROOT / "civwidgets/teach/content/battles.json")
