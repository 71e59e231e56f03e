"""The course's lessons are small steps, in both games."""

from statistics import median

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.lesson import game_name
from civwidgets.teach.lessons.referee import Referee

COURSE = cw.lessons()
GAMES = ["dawn", "classic"]


def of_game(game):
    return [lesson for lesson in COURSE.values() if game_name(lesson) == game]


def opening_words(lesson):
    """How many words there are to read before the first move."""
    steps = [step.do for step in lesson.steps] or [lesson.task]
    first_say = lesson.steps[0].say if lesson.steps else ""
    return len(" ".join([lesson.text, *steps, first_say]).split())


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_opens_with_few_words(game):
    words = {lesson.id: opening_words(lesson) for lesson in of_game(game)}
    assert median(words.values()) <= 35
    assert {id: number for id, number in words.items() if number > 60} == {}


@pytest.mark.parametrize("game", GAMES)
def test_only_a_puzzle_may_have_no_steps(game):
    assert [it.id for it in of_game(game) if not (it.steps or it.difficulty)] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_first_chapter_points_and_few_later_lessons_do(game):
    lessons = of_game(game)
    first = [it for it in lessons if it.chapter == lessons[0].chapter]
    later = [it for it in lessons if it not in first and not it.difficulty]
    assert [it.id for it in first if not it.point] == []
    assert sum(it.point for it in later) < len(later) / 2
    assert [it.id for it in lessons if it.difficulty and it.point] == []


@pytest.mark.parametrize("id", [id for id, lesson in COURSE.items() if lesson.steps])
def test_the_solution_ticks_the_steps_in_order_and_shows_what_each_says(id):
    lesson = COURSE[id]
    referee, done = Referee(lesson), []
    for played in range(len(lesson.solution) + 1):
        ticks = referee.ticks(referee.replay(lesson.solution[:played]))
        assert ticks == sorted(ticks, reverse=True), f"after {played} moves"
        done.append(sum(ticks))
    assert (done[0], done[-1]) == (0, len(lesson.steps))
    assert [step.say for at, step in enumerate(lesson.steps) if step.say and at not in done] == []
