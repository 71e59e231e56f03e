"""A learner at a lesson."""

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.teach.lessons import referee
from tests.teach.scenes import dawn, oil, play, raid
from tests.widgets import page
from tests.widgets.page import click_map, type_move
from tests.widgets.shells import buttons, find, markup, press, text


def said(lesson):
    return text(lesson, "cw-said")


@pytest.mark.parametrize(
    "moves", [("place b1",), ("place b2", "place b1"), ("place a1", "place b1")], ids=" ".join
)
def test_any_play_that_reaches_the_goal_counts(moves):
    lesson, seen = oil(), []
    lesson.observe(lambda change: seen.append(change.new), "solved")
    play(lesson, "focus culture", *moves)
    assert seen == [True]
    assert cw.lessons([lesson]).solved == ("dawn/oil",)


def test_it_can_be_solved_by_clicks_or_by_typing():
    clicked, typed = oil(), oil()
    page.press(clicked.board, "Early Empire")
    click_map(clicked.board, "b1")
    type_move(typed.board, "Focus Culture")
    type_move(typed.board, "place B1")
    assert clicked.solved
    assert typed.solved
    assert "Solved" in said(typed)


def test_a_wrong_click_gets_the_rule_and_the_lesson_goes_on():
    lesson = oil()
    play(lesson, "focus culture")
    click_map(lesson.board, "d3")
    assert cw.rules("dawn")["culture.place"].text[:40] in page.text(lesson.board, "cw-notice")
    assert "Learn this rule" not in page.buttons(lesson.board)
    assert lesson.status == "Not solved yet. Take the oil."


def test_a_dead_end_says_so_stops_the_rival_and_offers_a_retry():
    lesson = oil()
    play(lesson, "focus science")
    assert said(lesson).startswith("Dead end. You played Astrology.")
    assert lesson.game.moves == ("focus science",)
    assert not page.buttons(lesson.board, "cw-moves")
    press(lesson, "Try again")
    assert lesson.game.moves == ()
    play(lesson, "focus culture", "place b1")
    assert lesson.solved


def test_a_dead_end_is_told_before_the_turn_ends_and_can_be_taken_back():
    lesson = oil(goal="you.resources has oil and you.resources has marble", solution=[])
    play(lesson, "focus culture", "place a1")
    assert (
        lesson.status
        == "Dead end. You played Early Empire. You placed a token on a1. You have no oil."
    )
    press(lesson, "Take back")
    play(lesson, "place b3", "place b1")
    assert lesson.solved


def test_a_teachers_own_dead_end_has_its_own_words():
    lesson = oil(dead_ends=[{"when": "a1.owner is you", "say": "Nothing lies on a1."}])
    play(lesson, "focus culture", "place a1")
    assert lesson.status == "Dead end. Nothing lies on a1."


def test_hints_come_one_at_a_time():
    lesson = oil()
    assert "culture" not in said(lesson)
    press(lesson, "Hint")
    assert said(lesson).endswith("Hint 1: Use culture.")
    press(lesson, "Hint")
    assert said(lesson).endswith("Hint 2: Click b1. Show solution (earns no tick)")
    assert buttons(lesson)["Hint"].has_attr("disabled")


def test_a_mistake_is_offered_at_its_moment_and_shows_its_rule():
    lesson = oil(mistakes=[{"move": "place d3", "ask": "Why not d3?", "after": 1}])
    assert "Why not d3?" not in buttons(lesson)
    play(lesson, "focus culture")
    press(lesson, "Why not d3?")
    assert "d3 is not next to a city" in page.text(lesson.board, "cw-notice")


@pytest.mark.parametrize("how", [lambda it: it.show_solution(), lambda it: press(it, "Show sol")])
def test_the_solution_can_be_shown_from_anywhere_but_earns_no_tick(how):
    lesson = oil()
    play(lesson, "focus science")
    how(lesson)
    assert lesson.solved
    assert lesson.game.moves == ("focus culture", "place b1")
    assert said(lesson).startswith("The solution:")
    assert cw.lessons([lesson]).solved == ()
    lesson.retry()
    play(lesson, "focus culture", "place b1")
    assert cw.lessons([lesson]).solved == ("dawn/oil",)


@pytest.mark.parametrize(("dice", "solved"), [([6, 1], True), ([1, 6], False)])
def test_the_dice_are_the_lessons_in_a_copy_too(dice, solved):
    lesson = raid(chance={"combat": dice}, solution=[], within="2 rounds")
    for game in (lesson.game.copy(), lesson.game):
        game.play("focus military")
        game.play("attack c2")
        assert [entry.die for entry in game.log if entry.die][:2] == dice
    assert lesson.solved == solved


def test_other_dice_an_edit_or_a_rivals_move_do_not_count():
    lesson = raid()
    lesson.game.play("focus military")
    lesson.game.play("attack c2", chance=[6, 2])
    assert "dice were changed" in lesson.status
    lesson.retry()
    with lesson.game.edit() as position:
        position["c2"].barbarian = None
    assert "was edited" in lesson.status
    slow = oil(within="2 rounds")
    play(slow, "focus science")
    slow.game.goto(1)
    play(slow, "focus science")
    assert "for a rival" in slow.status
    assert cw.lessons([lesson, slow]).solved == ()


def test_rivals_make_their_scripted_replies():
    lesson = oil(within="2 rounds", replies=["focus science"])
    play(lesson, "focus science")
    assert lesson.game.moves == ("focus science", "focus science")
    assert lesson.game.to_move == 0


@pytest.mark.parametrize(("opponent", "owner"), [("quiet", None), ("perfect", 1)])
def test_the_perfect_rival_finds_the_move_that_stops_the_goal(opponent, owner):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ Go G@")
    lesson = cw.lesson(game, goal="played place b1", within="2 rounds", opponent=opponent)
    play(lesson, "focus military", "done")
    assert lesson.game["b1"].owner == owner


def test_the_perfect_rival_does_bounded_work_for_a_move_and_keeps_none_of_it(monkeypatch):
    monkeypatch.setattr(referee, "_STUDY", 2000)
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    lesson = cw.lesson(game, goal="you.cities >= 3", within="5 rounds", opponent="perfect")
    judge, looked_at = referee.Referee(lesson._lesson), []
    advance = referee.advance
    monkeypatch.setattr(referee, "advance", lambda *at: looked_at.append(0) or advance(*at))
    end = judge.replay(["focus science"])
    assert len(end.path()) > 3  # the rival chose more than once
    assert 2000 < len(looked_at) < 2 * 2000
    assert len(judge._depths) == len(judge._verdicts) == len(end.path())

    judge.solvable(judge.root, 500)
    fresh = referee.Referee(lesson._lesson)
    later = [it.replay(["focus economy", "done"]).path() for it in (judge, fresh)]
    assert [node.move for node in later[0]] == [node.move for node in later[1]]


def test_next_goes_through_the_set_and_no_widget_is_left():
    before = len(_instances)
    made = oil(), raid()
    lesson = cw.lessons(made).open()
    assert not any(name.startswith("Next") for name in buttons(lesson))
    lesson.show_solution()
    press(lesson, "Next")
    assert (lesson.id, lesson.solved, lesson.game.ply) == ("dawn/raid", False, 0)
    for widget in (*made, lesson):
        widget.close()
    assert len(_instances) == before


def test_only_the_lessons_panels_show():
    lesson = oil(panels=["cards"])
    assert page.find(lesson.board, "cw-at-strip")
    assert not any(page.find(lesson.board, f"cw-{it}") for it in ("digest", "players", "history"))
    assert "Save" not in page.buttons(lesson.board)


def test_a_lessons_words_can_be_bold_or_name_a_move():
    lesson = oil(text="**Only `place b1`** works: 2 ** 3 ** 4.", task="Take **b1** & <b>stop</b>.")
    opening = page.find(lesson.board, "cw-lesson-text")
    assert (opening.b.text, opening.b.code.text) == ("Only place b1", "place b1")
    assert "2 ** 3 ** 4" in opening.text
    assert [it.text for it in page.find(lesson.board, "cw-steps")("b")] == ["b1"]
    assert lesson.status == "Not solved yet. Take b1 & <b>stop</b>."


def test_steps_tick_as_they_are_done_and_each_has_its_say():
    steps = [
        {"do": "Play culture", "done": "played focus culture", "say": "It is in slot 4."},
        {"do": "Take the oil", "say": "It lies on b1."},
    ]
    lesson = oil(steps=steps)

    def states():
        return [it.span["aria-label"] for it in page.find(lesson.board, "cw-steps")("li")]

    assert (states(), said(lesson)) == (["Now:", "Later:"], "It is in slot 4.")
    play(lesson, "focus culture")
    assert (states(), said(lesson)) == (["Done:", "Now:"], "It lies on b1.")
    play(lesson, "place b1")
    assert states() == ["Done:", "Done:"]


def test_a_teachers_words_stay_text():
    evil = "<img src=x onerror=alert(1)>"
    lesson = oil(title=evil, text=evil, task=evil, hints=[evil], success=evil, chapter=evil)
    press(lesson, "Hint")
    shown = [markup(lesson), lesson._repr_mimebundle_()["text/html"]]
    lesson.show_solution()
    shown += [markup(lesson), cw.lessons([lesson])._repr_html_()]
    assert all("&lt;img src=x" in it and evil not in it for it in shown)


def test_a_refusal_in_a_real_game_opens_that_rules_lesson_and_comes_back():
    board = cw.Board(dawn(), autosave=False)
    board.game.play("focus culture")
    click_map(board, "d3")
    page.press(board, "Learn this rule")
    lesson = find(board, "cw-lesson")
    assert "culture.place" in lesson.rules
    press(lesson, "Back to your game")
    assert find(board, "cw-lesson") is None
    assert board.game.moves[-1] == "focus culture"


def test_an_unknown_lesson_names_the_nearest():
    with pytest.raises(cw.CivError, match="Did you mean 'dawn/focus-row'"):
        cw.lesson("dawn/focus-raw")
    assert cw.lesson(" Dawn/Focus Row").id == "dawn/focus-row"
