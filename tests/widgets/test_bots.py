import asyncio

import pytest

import civwidgets as cw
from civwidgets.table.hosting import host
from tests.widgets import page


async def until(condition):
    for _ in range(2000):
        if condition():
            return
        await asyncio.sleep(0.005)
    raise AssertionError("it never happened")


def test_bots_reply_before_a_cells_move_returns(play):
    async def in_a_kernel():
        board = play(bots={"Egypt": "greedy"}, pace=60)
        board.game.play("focus science")
        assert (board.game.to_move, board.game.state.round) == (0, 2)
        board.click("culture")
        board.click("done")
        assert (board.game.to_move, board.game.state.round) == (0, 3)

    asyncio.run(in_a_kernel())


def test_after_a_click_bots_move_one_at_a_time_and_the_table_still_answers(play):
    async def in_a_kernel():
        board = play(bots={"Egypt": "greedy"})
        page.press(board, "Astrology")
        assert board.game.ply == 1
        assert "Egypt is playing" in page.text(board, "cw-prompt")
        page.click_map(board, "f3")
        page.press(board, "Early Empire")
        assert board.game.ply == 1
        await until(lambda: "Choose a focus card" in page.text(board, "cw-prompt"))
        assert "Egypt" in page.text(board, "cw-digest")

    asyncio.run(in_a_kernel())


def test_a_bot_that_sits_first_has_moved_when_the_table_opens(play):
    assert play(bots={"Rome": "random"}).game.to_move == 1


def test_bots_wait_after_undo_until_they_are_let_go(play):
    board = play(bots="greedy")
    board.game.play("focus science")
    board.game.goto(1)
    assert board.game.to_move == 1
    page.type_move(board, "focus culture")
    assert "played by the greedy bot" in page.text(board, "cw-notice")
    page.press(board, "Let Egypt move")
    assert board.game.to_move == 0


def test_undo_goes_back_to_the_persons_last_choice_and_owns_up_to_dice(play):
    board = play(bots="greedy")
    assert page.buttons(board)["Undo"].has_attr("disabled")
    board.click("science")
    page.press(board, "Undo")
    assert board.game.ply == 0
    board.click("military")
    board.click("f6")
    page.press(board, "Undo")
    assert board.game.moves == ("focus military",)
    assert "past a die" in page.text(board, "cw-notice")


def test_people_enter_the_dice_for_bots_too(play):
    board = play(bots={"Rome": "greedy"}, chance="ask")
    assert board.game.prompt == "Rome: turn up the next culture wonder"
    page.press(board, "Stonehenge")
    assert board.game.state.wonders_on_offer["culture"] == "stonehenge"


def test_a_failing_bot_shows_on_the_table_and_the_game_is_kept(play):
    def cheat(view, actions, rng):
        return "attack z9"

    async def in_a_kernel():
        board = play(bots={1: cheat})
        page.press(board, "Astrology")
        await until(lambda: "'cheat' chose 'attack z9'" in page.text(board, "cw-notice"))
        assert board.game.moves == ("focus science",)

    asyncio.run(in_a_kernel())


def test_two_tables_on_one_game_share_its_bots(play):
    first = play(bots="greedy")
    second = cw.Board(first.game)
    second.click("science")
    assert first.ply == second.ply > 1
    first.close()
    second.click("science")
    assert second.game.to_move == 0
    second.close()


@pytest.mark.parametrize("stop", ["close", "undo"])
def test_a_game_of_bots_runs_by_itself_until_it_is_stopped(play, stop):
    async def in_a_kernel():
        board = play(bots={0: "random", 1: "random"})
        assert board.game.ply == 0
        await until(lambda: board.game.ply > 5)
        board.close() if stop == "close" else board.game.undo()
        ply = board.game.ply
        await asyncio.sleep(0.05)
        assert board.game.ply == ply

    asyncio.run(in_a_kernel())


def test_autoplay_replays_to_the_end_and_stops(play):
    async def in_a_kernel():
        board = play()
        board.game.play("focus culture")
        board.game.play("place f3")
        plies = []
        board.observe(lambda change: plies.append(change.new), "ply")
        await until(lambda: not page.buttons(board)["Replay"].has_attr("disabled"))
        page.press(board, "Replay")
        assert "Pause" in page.buttons(board)
        await until(lambda: "Replay" in page.buttons(board))
        assert plies == [0, 1, 2]

    asyncio.run(in_a_kernel())


def test_bots_that_stall_stop_and_can_be_told_to_go_on(play, monkeypatch):
    monkeypatch.setattr(host, "_MOST_ROUNDS", 40)
    board = play(2, map="G@ G G!A G G@", bots={0: "greedy", 1: "greedy"})
    assert (board.game.result, board.game.state.round) == (None, 41)
    assert "a long time with no winner" in page.text(board, "cw-prompt")
    assert cw.shelf()[0].moves == board.game.ply
    monkeypatch.setattr(host, "_MOST_ROUNDS", 1)
    page.press(board, "Let")
    assert board.game.state.round == 42


def test_bots_that_never_end_a_turn_stop(play, monkeypatch):
    def haggler(view, moves, rng):
        return next((move for move in moves if move.verb == "deal"), moves[-1])

    monkeypatch.setattr(host, "_MOST_MOVES", 100)
    game = play(2, "classic", bots={0: haggler, 1: haggler}, autosave=False).game
    assert (game.result, game.ply) == (None, 100)
