"""Stars, the end of a chapter, the map of the course, and practice."""

import json
from dataclasses import replace

import pytest

import civwidgets as cw
from civwidgets.table.controls import intent
from civwidgets.teach import chapters
from civwidgets.teach.course_map import CourseMap
from civwidgets.teach.guide.course import AFTER, READY
from civwidgets.teach.progress import learners, stars
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.lessons.contents import Contents
from civwidgets.widgets.lessons.first_game import FirstGame
from tests.teach.guided import followed
from tests.teach.scenes import dawn, marked, oil, play, raid, solve
from tests.widgets import page
from tests.widgets.shells import buttons, find, markup, press, text

OIL = ("focus culture", "place b1")
TOKENS = "dawn/control-tokens"


def earned(lesson):
    return stars.earned(lesson._lesson, learners.current().progress)


def main_buttons(lesson, css_class):
    return [page.name_of(it) for it in page.find(lesson.board, css_class).select(".cw-primary")]


def to_practise(contents):
    return [name for name in buttons(contents) if name.startswith("Practise")]


@pytest.mark.parametrize(
    ("help", "number", "word"),
    [("", 3, "solved"), ("Hint", 2, "solved"), ("Show solution", 1, "solved with solution")],
)
def test_help_costs_stars_for_the_day_and_a_mark_for_good(
    help, number, word, monkeypatch, tmp_path
):
    monkeypatch.setattr(stars, "today", lambda: "2030-01-31")
    if help:
        press(oil(), help)
    lesson = oil()  # opening it afresh does not wipe the help out
    assert earned(lesson) == 0
    play(lesson, *OIL)
    assert earned(lesson) == number
    assert len(page.find(lesson.board, "cw-solved").select(".cw-earned")) == number
    assert ("another day" in text(lesson, "cw-solved")) == (number < 3)

    monkeypatch.setattr(stars, "today", lambda: "2030-02-01")
    play(oil(), *OIL)
    assert earned(lesson) == 3
    later = oil()
    press(later, "Hint")
    play(later, *OIL)
    assert earned(lesson) == 3  # the best stands
    assert marked(cw.lessons([lesson]), tmp_path / "class").results == {"dawn/oil": word}


def test_help_at_the_table_counts_past_midnight(monkeypatch):
    lesson = oil()
    lesson.show_solution()
    assert not page.find(lesson.board, "cw-cheer")
    monkeypatch.setattr(stars, "today", lambda: "2999-01-01")
    press(lesson, "Play it yourself")
    play(lesson, *OIL)
    assert earned(lesson) == 1
    assert page.find(lesson.board, "cw-cheer")


@pytest.mark.parametrize(("hints", "saw", "number"), [(0, False, 3), (2, False, 2), (1, True, 1)])
def test_progress_of_format_1_has_stars_by_the_help_that_it_tells_of(hints, saw, number, home):
    work = {"moves": OIL, "dead_ends": 4, "hints": hints, "saw_solution": saw, "refusals": {}}
    file = {"format": "civwidgets-progress", "version": 1, "lessons": {"dawn/oil": work}}
    home.mkdir()
    (home / "progress.json").write_text(json.dumps(file))
    lesson = oil()
    press(lesson, "Hint")
    assert earned(lesson) == number


def test_next_keeps_the_widgets_and_a_double_click_neither_skips_nor_plays():
    lesson = cw.lessons([oil(), raid(), oil(id="dawn/third")]).open()
    play(lesson, *OIL)
    assert main_buttons(lesson, "cw-table") == ["Next"]
    widgets, aim, button = (
        lesson.board.children,
        page.parts(lesson.board)["aim"],
        buttons(lesson)["Next"],
    )
    for _ in range(2):
        page.click(lesson.board, button)
    page.send(lesson.board, intent("click", word="military", aim=aim))
    assert (lesson.id, lesson.game.moves, lesson.board.children) == ("dawn/raid", (), widgets)
    assert "2 of 3" in text(lesson, "cw-whereabouts")
    page.press(lesson.board, "Masonry")
    page.click_map(lesson.board, "c2")
    assert lesson.solved
    press(lesson, "Previous lesson")
    assert (lesson.id, lesson.solved) == ("dawn/oil", False)


def test_a_chapter_ends_with_its_stars_and_the_first_game():
    course = cw.lessons("dawn")
    *earlier, last = [id for id, it in course.items() if it.chapter == course[TOKENS].chapter]
    lesson = course.open(last)
    play(lesson, *course[last].solution)
    press(lesson, "Next")
    assert f"{len(earlier)} lessons still to solve" in text(lesson, "cw-chapter-end")
    for id in earlier:
        solve(course, id)
    press(lesson, "Back to the lesson")
    press(lesson, "Next")
    said, most = text(lesson, "cw-chapter-end"), 3 * (len(earlier) + 1)
    assert "Chapter complete! You can now play your cards" in said
    assert f"{most} of {most} stars" in said
    assert main_buttons(lesson, "cw-chapter-end") == ["Play your first game"]
    assert "Go on: Your first game" in buttons(Contents(course))

    press(lesson, "Play your first game")
    guided = lesson.board.children[-1]
    assert isinstance(guided, FirstGame)
    page.press(guided.board, "Back to the course")
    press(lesson, "Next chapter")
    assert lesson.id == list(course)[len(earlier) + 1]


def at_the_end_of(game, chapter):
    course = cw.lessons(game)
    lesson = course.open([id for id, it in course.items() if it.chapter == chapter][-1])
    press(lesson, "Skip lesson")
    return lesson


@pytest.mark.parametrize("game", ["dawn", "classic"])
def test_once_the_first_game_is_over_the_next_chapter_is_the_way_on(game):
    lesson = at_the_end_of(game, AFTER[game])
    assert "Play a full game" not in buttons(lesson)
    press(lesson, "Play your first game")
    first = lesson.board.children[-1]
    won = followed(game).game.engine.node.path()[1:]
    first.game.play(won[0].move)
    page.press(first.board, "Back to the course")
    assert main_buttons(lesson, "cw-chapter-end") == ["Go on with your game"]
    press(lesson, "Go on with your game")
    first = lesson.board.children[-1]
    first.board.screen.host.bots = {}
    while not first.game.result:
        first.game.play(won[first.game.ply].move)
    page.press(first.board, "Back to the course", "cw-ending")
    assert main_buttons(lesson, "cw-chapter-end") == ["Next chapter"]
    assert "Play the guided game again" in buttons(lesson)


@pytest.mark.parametrize("game", ["dawn", "classic"])
def test_the_opening_chapters_end_in_a_full_game(game):
    lesson = at_the_end_of(game, READY[game])
    assert main_buttons(lesson, "cw-chapter-end") == ["Play a full game"]
    press(lesson, "Play a full game")
    full = lesson.board.children[-1]
    assert full.game.options["map"] == cw.Game(game, 2).options["map"]
    assert (list(full.board.screen.host.bots), page.find(full.board, "cw-guide")) == ([1], None)
    press(full, "Back to the course")
    assert "Next chapter" in buttons(lesson)


def test_the_bar_names_no_event_until_a_lesson_has_taught_them():
    assert page.text(cw.lesson("dawn/trade-tokens").board, "cw-clock") == "Round 1"
    assert "next: trade" in page.text(cw.lesson("dawn/mature-cities").board, "cw-clock")


def test_the_map_is_one_html_with_the_first_games_for_the_course_alone():
    course, left = cw.lessons(), []
    contents = Contents(course, Command("Home", lambda: left.append(True)))
    shown = page.soup(markup(contents, "cw-course"))
    assert len(shown.select(".cw-lesson-tile")) == len(course)
    assert len(shown.select(".cw-game-stop")) == 2
    assert len(shown.select("details[open]")) == 1
    assert len(contents._maker._made) < 20
    assert all(it.text for it in shown.select(".cw-about > .cw-muted"))  # what each chapter teaches

    press(contents, "Start: The focus row")
    play(contents.playing, *course["dawn/focus-row"].solution)
    press(contents, "All lessons")
    assert "Go on: Claiming land" in buttons(contents)
    assert f"1 of {len(course)} solved · 3" in text(contents, "cw-course")
    press(contents, "Play: your first game of The Board Game (2010)")
    assert contents.playing.game.name == "classic"
    page.press(contents.playing.board, "All lessons")
    press(contents, "Home")
    assert left == [True]

    chapter = [it for it in course.values() if it.chapter == course[TOKENS].chapter]
    assert chapters.game_after(chapter, cw.lessons(chapter)) is None


def test_a_teachers_words_stay_text_on_the_map_and_at_a_chapters_end():
    evil = '"><img src=x onerror=alert(1)>'
    made = [replace(it._lesson, title=evil, chapter=evil, task=evil) for it in (oil(), raid())]
    lessons = cw.lessons(made, title=evil)
    lesson = lessons.open("dawn/raid")
    press(lesson, "Skip lesson")
    ending = page.parts(lesson.board)["panels"]["ending"]
    for shown in (CourseMap(lessons, learners.current().progress).html(evil), ending):
        assert "&lt;img src=x" in shown
        assert "<img" not in shown


def break_a_rule_in_a_game(click=page.click_map):
    """d3 is next to no city of Rome's."""
    board = cw.Board(dawn(), autosave=False)
    board.game.play("focus culture")
    for _ in range(3):  # in one position, these are one slip
        click(board, "d3")
    board.close()


def test_a_rule_that_keeps_being_broken_comes_back_until_it_is_practised(tmp_path):
    lessons = cw.lessons([oil(point=True), raid()])
    contents, title = Contents(lessons), cw.rules("dawn")["culture.place"].title
    for _ in range(2):
        break_a_rule_in_a_game()
    break_a_rule_in_a_game(cw.Board.click)  # a program's clicks are not the learner's
    assert to_practise(contents) == []
    lesson = lessons.open()
    play(lesson, "focus culture")
    page.click_map(lesson.board, "d3")
    play(lesson, "place b1")
    assert to_practise(contents) == [f"Practise: {title}"]
    press(lesson, "Next")
    press(lesson, "Skip lesson")
    assert to_practise(lesson) == [f"Practise: {title}"]

    press(lesson, "Practise")
    practice = find(lesson.board, "cw-lesson")
    assert page.marks(practice.board)["pointer"] is None
    practice.show_solution()
    assert to_practise(contents)
    practice.retry()
    play(practice, *OIL)
    press(practice, "Back to the course")
    assert to_practise(contents) == to_practise(lesson) == []

    for _ in range(3):
        break_a_rule_in_a_game()
    press(contents, "Practise")
    assert contents.playing.id == "dawn/oil"


def test_slips_in_games_travel_with_progress_but_are_no_work_in_the_marks(tmp_path):
    for _ in range(3):
        break_a_rule_in_a_game()
    lessons = cw.lessons([oil()])
    handed = learners.hand_in(learners.current(), lessons.values(), only=False).dumps()
    (tmp_path / "class").mkdir()
    (path := tmp_path / "class" / "ada.json").write_text(handed)
    assert json.loads(handed)["lessons"] == {}
    marks = lessons.check(tmp_path / "class")
    assert (marks[0].results, marks.rules) == ({}, ())

    lessons.switch_learner("Bo")
    assert to_practise(Contents(lessons)) == []
    lessons.load_progress(path)
    assert to_practise(Contents(lessons))
    solve(lessons, "dawn/oil")
    lessons.load_progress(path)
    assert to_practise(Contents(lessons)) == []
