"""A review on the table and in a cell: looking through it, trying again, and puzzles."""

import asyncio
import copy
import pickle
import re
from contextlib import closing
from dataclasses import replace

import pytest
from IPython.core.formatters import DisplayFormatter
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.analysis.coach.judging import choices, verdicts
from civwidgets.analysis.coach.review import Review
from civwidgets.analysis.coach.words.story import Story
from civwidgets.draw.marks import BETTER, PLAYED
from civwidgets.draw.shapes import Polygon
from civwidgets.table import timing
from civwidgets.table.controls import intent
from civwidgets.table.review.findings import points
from civwidgets.table.review.subject import Subject
from civwidgets.teach.lessons import puzzles
from tests.analysis.test_mistakes import dawn, one_token_from_winning
from tests.classic.table import play as play_moves
from tests.classic.table import scene
from tests.table.test_review_secrets import WEAK, idle_city
from tests.widgets import page, shells
from tests.widgets.test_bots import until

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(autouse=True)
def quick_and_strict(monkeypatch, tmp_path):
    """Any loss is a mistake, so that these tests do not rest on the figures of the forecast."""
    monkeypatch.setitem(verdicts.GRADES, "mistake", 1e-9)
    monkeypatch.setattr(choices, "_budget", lambda view, share: choices.Budget(100 * share))
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))


def missed_win():
    """A token on c2 would give Rome its last agenda, but it places one on a2."""
    game = one_token_from_winning()
    play_moves(game, "focus culture", "place a2", "done", "reset industry")
    return game


@pytest.fixture
def table():
    boards = []

    def table(game, **options):
        boards.append(cw.Board(game, "greedy", **{"autosave": False, "pace": 0, **options}))
        return boards[-1]

    yield table
    for board in boards:
        board.close()


def reviewing(board):
    page.press(board, "Review")
    return board.children[-1].board


def ringed(board, colour):
    scene = page.painted(board)
    rings = [it for it in scene.pieces if isinstance(it, Polygon) and it.style.stroke == colour]
    middles = ([sum(axis) / len(axis) for axis in zip(*it.points, strict=True)] for it in rings)
    return {scene.cell_at(*middle) for middle in middles}


def test_it_opens_at_the_worst_turn_with_both_plans_on_the_map(table):
    game = missed_win()
    with game.edit() as position:
        position.place("Rome", "token", "c2")
    play_moves(game, "reset industry", "reset science")
    board = table(game)
    review = reviewing(board)
    assert page.text(review, "cw-prompt").startswith("You won in round 2. You made ")
    assert page.text(review, "cw-finding").startswith("?")
    assert "Round 1" in page.text(review, "cw-finding")
    assert "Better:" in page.text(review, "cw-better")
    assert ringed(review, PLAYED) == {"a2"}
    assert "c2" in ringed(review, BETTER)
    chosen = review.ply

    page.fire(review, page.find(review, "cw-plot").input, "input", 2)
    assert "Round 2: well played" in page.text(review, "cw-finding")
    assert "Try again" not in page.buttons(review)
    page.press(review, "Round 1", "cw-chances")
    assert review.ply == chosen

    page.press(review, "Lesson:")
    shells.press(review.children[-1], "Back to the review")
    page.press(review, "Egypt's turns")
    assert "Egypt made" in page.text(review, "cw-prompt")
    assert page.text(review, "cw-chances").startswith("Egypt's chance to win")
    page.press(review, "Rematch")
    page.press(board, "Replace it")  # as it is on no shelf
    assert (game.result, review.screen.closed) == (None, True)


def test_trying_again_and_the_better_line_leave_the_game_and_the_shelf_alone(table, tmp_path):
    def kept():
        files = [it.read_bytes() for it in tmp_path.rglob("*.civ.json")]
        return files, board.game.engine.dumps(), board.ply, dict(board.screen.host.bots)

    board = table(missed_win(), autosave=True)
    before, review = kept(), reviewing(board)
    assert before[0]
    page.press(review, "Try again")
    assert page.buttons(review)["Undo"].has_attr("disabled")
    page.click_map(review, "a2")
    assert "Find a better plan" in page.text(review, "cw-retry")
    page.press(review, "End turn")
    assert "The same again" in page.text(review, "cw-retry")
    assert review.game.to_move == 1  # and it waits

    page.press(review, "Another try")
    page.press(review, "End turn")
    # Neither try wins, and the search may put either first.
    assert re.search("before|Better, but", page.text(review, "cw-prompt"))
    page.press(review, "Undo")
    for move in review.screen.mistake.better.moves:
        page.send(review, {"do": "play", "move": move})
    assert page.text(review, "cw-prompt") == "Well played."

    page.press(review, "Show the answer")
    assert review.game["c2"].owner == 0
    assert "c2" in page.text(review, "cw-review")
    page.press(review, "Back to the review")
    assert review.game["c2"].owner is None
    page.press(review, "Close", "cw-at-bar")
    assert (review.screen.closed, shells.find(board, "cw-review-box")) == (True, None)
    assert kept() == before


def test_a_puzzle_is_played_at_once_and_kept_in_a_set(table, tmp_path):
    review = reviewing(table(missed_win()))
    page.press(review, "Make a puzzle")
    box = review.children[-1]
    puzzle = shells.find(box, "cw-lesson")
    assert "c2" not in shells.text(puzzle, "cw-lesson-now")
    play_moves(puzzle.game, "place a2", "done")
    assert puzzle.status.startswith("Dead end")
    puzzle.retry()
    puzzle.game.play("place c2")
    if not puzzle.solved:  # an agenda is marked as the turn ends
        puzzle.game.play("done")
    assert puzzle.solved

    shells.press(box, "Add to my set")
    (tmp_path / "set.json").write_bytes(shells.saved_bytes(box))
    (kept,) = cw.lessons(tmp_path / "set.json").values()
    assert (kept.id, "place c2" in kept.solution) == (puzzle.id, True)
    shells.press(puzzle, "Back to the review")
    assert shells.find(review, "cw-puzzle") is None


def test_a_cell_makes_a_puzzle_of_a_turn():
    game = missed_win()
    turn = cw.review(game, seat="Rome").mistakes[0]
    puzzle = cw.lesson(game, turn=turn, title="Mine")
    puzzle.show_solution()
    assert (puzzle.solved, repr(puzzle)[:4]) == (True, "Mine")
    puzzle.close()
    contested = replace(Subject.of(game, game.engine.history.line), contested=True)
    with pytest.raises(cw.CivError, match="people are still playing"):
        cw.lessons([puzzles.from_turn(contested, turn, {})]).share()
    with pytest.raises(cw.CivError, match="not on this game's current line"):
        cw.lesson(dawn(), turn=turn)
    with pytest.raises(cw.CivError, match="turn= takes one of"):
        cw.lesson(game, turn=3)


@pytest.mark.parametrize("threads", [True, False])
def test_the_work_goes_on_between_clicks_and_stops_when_it_is_closed(table, monkeypatch, threads):
    steps, step = [], Review.step
    monkeypatch.setattr(timing, "_THREADS", threads)
    monkeypatch.setattr(Review, "step", lambda review: steps.append(review.seats) or step(review))

    async def in_a_kernel():
        board = table(missed_win(), pace=60)
        board.game.undo()
        board.screen.send({"do": "start_bots"})
        review = reviewing(board)
        assert not board.screen.host.going
        assert page.find(review, "cw-judging")["aria-valuenow"] in "01"
        page.press(review, "Close")
        assert board.screen.host.going
        await asyncio.sleep(0.05)
        assert len(steps) <= 1

        review = reviewing(board)
        page.press(review, "Previous move")
        ply = review.ply
        await until(lambda: not page.find(review, "cw-judging"))
        assert (review.ply, set(steps)) == (ply, {(0,)})  # it leaves alone whoever looks round
        page.click(review, page.find(review, "cw-point"))
        page.press(review, "Try again")
        page.press(review, "End turn")
        await until(lambda: "Another try" in page.buttons(review))
        board.close()

    asyncio.run(in_a_kernel())


def test_a_cell_shows_the_same_on_the_line_that_was_reviewed(table):
    game = missed_win()
    board = table(game)
    review, on_table = cw.review(board), page.markup(reviewing(board), "cw-review")
    game.goto(2)
    game.delete_line()
    data = DisplayFormatter().format(review)[0]
    widget = _instances[data[WIDGET]["model_id"]]
    assert page.markup(widget.board, "cw-review") == on_table
    assert "Close" not in page.buttons(widget.board, "cw-at-bar")
    assert ("<svg" in data["text/html"], data["text/plain"]) == (True, repr(review))
    assert repr(pickle.loads(pickle.dumps(review))) == repr(copy.deepcopy(review)) == repr(review)
    widget.close()
    assert (game.ply, widget.board.screen.closed) == (1, True)
    assert WIDGET not in DisplayFormatter().format(cw.review(game.view(0)))[0]


def test_the_chart_passes_through_the_figures_of_a_mistake(table):
    review = reviewing(table(missed_win()))
    turn, line = review.screen.mistake, page.find(review, "cw-plot").polyline["points"]
    heights = [100 - float(point.split(",")[1]) for point in line.split()]
    assert heights[:2] == pytest.approx([100 * turn.best, 100 * turn.chance], abs=0.1)
    assert f"top:{100 * (1 - turn.chance):.1f}%" in page.find(review, "cw-spot")["style"]


def test_the_column_says_what_the_seat_lacked_all_game(table, monkeypatch):
    monkeypatch.setattr(Review, "step", lambda review: False)  # that needs no judging
    game = dawn()
    with game.edit() as position:
        position.place("Egypt", "token", "g4", "i4")
    while game.state.round < 8:
        game.play(next((it for it in game.legal_actions() if it.verb == "reset"), "done"))
    review = reviewing(table(game))
    assert "You lagged far behind in control tokens" in page.text(review, "cw-review")
    page.press(review, "Egypt's turns")
    assert "control tokens" not in page.text(review, "cw-review")


@pytest.mark.parametrize(
    ("bots", "label"),
    [
        ("search level 2", "easy bot"),
        (lambda view, moves, rng: moves[0], "stand-in"),
        ({}, "stand-in"),
    ],
)
def test_a_turn_is_tried_again_against_the_rival_that_it_was_played_against(bots, label):
    with closing(cw.Board(missed_win(), bots, autosave=False, pace=0)) as board:
        review = reviewing(board)
        page.press(review, "Try again")
        assert label in page.markup(review, "cw-at-side")
        assert "greedy" not in page.markup(review, "cw-at-side")
        assert review.screen.host.bots[1] not in board.screen.host.bots.values()


@pytest.mark.parametrize("of_the_board", [True, False])
@pytest.mark.parametrize("hiding", [{"do": "cover"}, {"do": "play", "move": "done"}])
def test_a_review_in_a_cell_closes_when_the_curtain_falls(of_the_board, hiding, monkeypatch):
    monkeypatch.setattr(Review, "step", lambda review: False)
    with closing(cw.Board(idle_city(WEAK), {}, autosave=False, pace=0)) as board:
        page.send(board, {"do": "sit", "seat": 0})
        review = cw.review(board if of_the_board else board.game)
        box = _instances[DisplayFormatter().format(review)[0][WIDGET]["model_id"]]
        page.send(board, {"do": "toggle_page", "page": "log"})
        assert shells.table(box) is box.board
        page.send(board, hiding)
        assert (shells.table(box), box.board.screen.closed) == (None, True)
        assert "closed with the curtain" in shells.text(box)
        box.close()


def test_a_turns_figure_is_the_difference_of_the_chances_that_are_shown():
    turn = cw.review(missed_win(), seat="Rome").turns[0]
    assert points(replace(turn, best=0.774, chance=0.606)) == "−16"  # 77% → 61%


def test_a_unit_is_marked_in_the_city_that_trains_it():
    game = scene("city", trade=27)
    move = next(it for it in game.legal_actions() if "infantry" in it.words)
    assert Story(game.view(0), [move]).account.deeds[0].spaces == (move.words[2],)


def test_a_turn_with_an_idle_city_is_not_praised_however_little_it_cost(table, monkeypatch):
    for grade in list(verdicts.GRADES):
        monkeypatch.setitem(verdicts.GRADES, grade, 2)
    game = idle_city({})
    while game.state.round == 1:
        game.play(next(it for it in game.legal_actions() if it in ("done", "research nothing")))
    board = table(game)
    board.screen.carry_out(intent("open_review"))
    review = board.children[-1].board
    page.send(review, intent("show_turn", ply=review.screen.findings.turns[0].ply))
    assert re.fullmatch(r"Turn 1: a chance unused \d+% to win", page.text(review, "cw-finding"))
    assert "You also left your city on b2 idle" in page.text(review, "cw-chosen")
    assert not review.screen.successes
