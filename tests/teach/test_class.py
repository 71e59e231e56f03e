"""The example classes. `python -m tests.teach.test_class` refreshes its copies of the course."""

import json
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path
from statistics import median

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.checking import checked

ROOT = Path(__file__).parents[2]
CLASS, COURSE = cw.lessons("battles"), cw.lessons()
CHANCE = cw.lessons("probability")
DIE = range(1, 7)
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


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def wins(id, space, attacks=1):
    """By the rulebook: a die and the slot, against a die and the terrain, which a city doubles."""
    game = CHANCE.open(id).game
    slot = game.players["Rome"].row.index("masonry") + 1
    terrain = {"grassland": 1, "hills": 2, "forest": 3, "mountain": 5}[game[space].terrain]
    bonus = terrain * 2 if game[space].piece == "city" else terrain
    fights = [ours + slot > theirs + bonus for ours, theirs in product(DIE, DIE)]
    return share(map(any, product(fights, repeat=attacks)))


def hands(id):
    """Each is three of the standing forces, and is given as whether each card is an Archer."""
    units = CHANCE.open(id).game.players["Germany"].units
    return list(combinations(["artillery" in unit for unit in units], 3))


def test_the_answers_on_probability_follow_from_the_positions_by_counting():
    game = CHANCE.open("dawn/chance-one-die").game
    round_it = game[game.state.barbarians["A"]].neighbours
    assert len(round_it) == 6
    counted = {
        "dawn/chance-one-die": share(game[name].piece == "token" for name in round_it),
        "dawn/chance-even": wins("dawn/chance-even", "c2"),
        "dawn/chance-lead": wins("dawn/chance-lead", "b3"),
        "dawn/chance-twice": wins("dawn/chance-twice", "c2", attacks=2),
        "classic/chance-one-card": share(map(any, hands("classic/chance-one-card"))),
        "classic/chance-hands": len(hands("classic/chance-hands")),
        "classic/chance-archers": share(map(any, hands("classic/chance-archers"))),
        "dawn/chance-city": wins("dawn/chance-city", "c2"),
    }
    numbers = {id: Fraction(it.answer) for id, it in CHANCE.items() if it.answer_kind == "number"}
    assert numbers == counted
    game = CHANCE.open("dawn/chance-target").game
    chances = {it: cw.odds(game, f"attack {it}").win for it in game.state.barbarians.values()}
    assert chances == pytest.approx({"b3": 26 / 36, "c1": 15 / 36, "c2": 6 / 36})
    assert CHANCE["dawn/chance-target"].answer == "b3"


def test_the_class_on_probability_is_sound_and_keeps_to_the_courses_words():
    sizes = []
    for lesson in CHANCE.values():
        assert checked(lesson) == lesson
        task = [step.do for step in lesson.steps] or [lesson.task, lesson.question, *lesson.choices]
        first = [step.say for step in lesson.steps[:1]]
        sizes.append(len(" ".join([lesson.text, *task, *first]).split()))
    assert median(sizes) <= 35
    assert max(sizes) <= 60


@pytest.mark.parametrize(("number", "lessons"), [(0, CLASS), (1, CHANCE)], ids=["battle", "chance"])
def test_the_plan_has_every_lesson_in_order_and_fills_45_minutes(number, lessons):
    cells = json.loads((ROOT / "notebooks/15-for-teachers.ipynb").read_text("utf-8"))["cells"]
    plan = [it["source"] for it in cells if it["source"][0].startswith("### The plan")][number]
    rows = [line.split(" | ") for line in plan if line[:2] == "| " and line[2].isdigit()]
    starts, ends = zip(*(row[0][2:].split("–") for row in rows), strict=True)
    assert (*starts, "45") == ("0", *ends)
    tasks = " ".join(row[1] for row in rows)
    places = [tasks.index(f"*{lesson.title}*") for lesson in lessons.values()]
    assert places == sorted(places)


if __name__ == "__main__":
    fresh = [COURSE[id] if id in TAKEN else lesson for id, lesson in CLASS.items()]
    cw.lessons(fresh, title=CLASS.title).save(ROOT / "civwidgets/teach/content/battles.json")
