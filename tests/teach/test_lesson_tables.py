"""What the table of each lesson answers to a stray click, and what it shows at the end."""

import re
from contextlib import ExitStack, closing

import pytest

import civwidgets as cw
from civwidgets.core.engine.actions import Action
from civwidgets.table.controls import intent
from civwidgets.teach.progress import learners
from civwidgets.teach.table.screen import LessonScreen, Ways
from tests.widgets import page
from tests.widgets.shells import press

COURSE = cw.lessons()


@pytest.fixture
def lesson():
    with ExitStack() as opened:
        yield lambda id: opened.enter_context(closing(cw.lesson(id)))


def answer(screen, word):
    screen.carry_out(intent("click", word=word))
    return screen.notice


def broken():
    return sum(sum(it.refusals.values()) for it in learners.current().progress.works.values())


def try_stray_clicks(screen, move):
    choices = screen.choices
    marks, step = choices.picker.marks, screen.attempt.step_in_hand()
    path = choices.paths.get(Action(move), ())
    idle = [it for it in choices.cells if it not in marks and choices.table.snap(it, marks) == it]
    first_clicks = {word for it in choices.paths.values() for word in it[:1]}
    if path[1:] and path[-1] in idle and path[-1] not in first_clicks:
        before, notice = broken(), answer(screen, path[-1])
        if not choices.picker.picked:  # or it was a shortcut
            assert (notice.title, notice.rule, broken()) == ("Not yet.", None, before), notice
        choices.picker.picked = ()
    if idle and not choices.table.fighting():
        notice = answer(screen, idle[0])
        assert notice or choices.picker.picked
        if notice and step and not set(path) & set(choices.cells):
            assert "First click" not in notice.text
        choices.picker.picked = ()


@pytest.mark.parametrize("id", COURSE)
def test_every_click_is_answered_truly_and_nothing_is_offered_at_the_end(id):
    with closing(LessonScreen(COURSE, COURSE[id], Ways(print))) as screen:
        for move in COURSE[id].solution:
            try_stray_clicks(screen, move)
            screen.game.play(move)
        panels = screen.frame()["panels"]
    assert "choices" not in panels
    offered = r"cw-offered|cw-gallery|cw-raised|&#34;play&#34;"
    assert not re.search(offered, panels.get("strip", "") + panels.get("stage", ""))
    assert " bot<" not in panels.get("side", "")


@pytest.mark.parametrize(
    ("id", "space", "said"),
    [
        ("dawn/focus-row", "a1", "Not yet. The map can wait. Choose a focus card."),
        ("classic/deals", "a1", "Not yet. The map can wait. Make a deal, or go on."),
        ("classic/village", "d2", "Not yet. First click the figure that is to move."),
        ("classic/switch-policy", "a1", "Not yet. Your step, “Play Migrants”, needs a card next."),
        ("classic/great-person-cards", "a1", "“Advance on the culture track”, needs a button"),
    ],
)
def test_advice_on_how_to_click_breaks_no_rule(lesson, id, space, said):
    board = lesson(id).board
    page.click_map(board, space)
    assert said in page.text(board, "cw-notice")
    assert (page.find(board, "cw-cited"), broken()) == (None, 0)


def test_a_dead_end_offers_nothing_until_it_is_taken_back(lesson):
    opened = lesson("classic/tie-breaker")
    opened.game.play("done")
    assert opened.status.startswith("Dead end.")
    assert any(move.startswith("research") for move in opened.game.legal_actions())
    assert not page.find(opened.board, "cw-at-stage")
    press(opened, "Take back")
    assert "Advance" in page.text(opened.board, "cw-at-choices")


def test_a_report_has_the_units_that_stood_on_a_front_when_the_lesson_began(lesson):
    bait = lesson("classic/puzzle-battle-bait")
    bait.show_solution()
    assert "America scored 3 strength 3" in page.text(bait.board, "cw-ended")
    assert "Spearman 3: infantry of strength 3. It strikes" in page.markup(bait.board, "cw-fronts")
    trumps = lesson("classic/trumps")
    trumps.show_solution()
    assert "Rome lost Archer 2, Horseman 2 and 1 army" in page.text(trumps.board, "cw-reckoning")
    assert "Horseman 2: mounted of strength 2. It was killed" in page.markup(
        trumps.board, "cw-fronts"
    )


def test_a_goal_is_called_what_its_bar_calls_it(lesson):
    opened = lesson("dawn/puzzle-two-birds")
    opened.show_solution()
    goal = "the goal “beat a capital or hold 2 city-states”"
    assert f"completed {goal} (1 of 3 done)" in page.text(opened.board, "cw-fight")
    page.press(opened.board, "Log", "cw-at-foot")
    assert f"completes {goal}" in page.text(opened.board, "cw-at-page")


def test_a_lesson_about_a_players_number_shows_the_players():
    numbers = r"\b(tech|techs|coins|culture|culture_level|combat_bonus|diplomacy|markers)\b"
    for id, lesson in COURSE.items():
        counted = numbers + ("|trade|resources" if id.startswith("classic/") else "")
        if re.search(counted, " ".join(lesson.goal)):
            assert "players" in lesson.panels, id


@pytest.mark.parametrize(
    ("id", "before", "after"),
    [
        ("buildings", "Production of b2: 7", "Production of b2: 8"),
        ("government", "Your government: Despotism", "Your government: Republic"),
        ("switch-policy", "Your policies: Pacifism", "Your policies: Military Tradition"),
    ],
)
def test_what_the_goal_tests_is_seen_to_change(lesson, id, before, after):
    opened = lesson(f"classic/{id}")
    assert page.text(opened.board, "cw-reading") == before
    opened.show_solution()
    assert page.text(opened.board, "cw-reading") == after


def test_next_leaves_the_last_lessons_game_and_callbacks_behind(lesson):
    opened, heard = lesson("dawn/focus-row"), []
    game, board = opened.game, opened.board
    game.play("focus science")
    moves, board.overlay, board.selected = game.moves, "reach", "a1"
    board.on_click(heard.append)
    board.observe(heard.append, "ply")
    board.observe(heard.append)
    opened.observe(lambda change: heard.append(change.new), "solved")
    press(opened, "Next")
    board = opened.board
    assert (board.game, board.ply, board.overlay, board.selected) == (opened.game, 0, None, None)
    for word in ("culture", "c2"):
        board.click(word)
    assert (heard, game.moves) == ([False], moves)
    game.undo()
    assert opened.game.moves == ("focus culture", "place c2")
    board.on_click(heard.append)
    board.click("a1")
    board.ply = 0
    assert (heard, opened.game.ply) == ([False, "a1"], 0)
