"""A game that someone has worked on is on the shelf until they delete it."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.core import home
from civwidgets.table.shelf import autosave, slot
from tests.core.helpers import play_on
from tests.widgets import page

V1 = Path(__file__).parents[1] / "saves/v1"


def offers(board):
    labels = page.buttons(board, "cw-offer")
    return [label.split(" (")[0] for label in labels if label.startswith("Resume")]


def lengths():
    return sorted(game.moves for game in cw.shelf())


def by_hand(board, moves):
    for _ in range(moves):
        page.type_move(board, board.game.legal_actions()[0])
    return board


def resumed(board):
    page.press(board, "Resume")
    return board


def test_running_the_cell_again_offers_to_resume(play):
    first = play(bots="greedy", seed=None)
    assert not offers(first)
    first.click("science")
    again = play(bots="greedy", seed=None)
    assert again.game.ply == 0
    page.press(again, "Resume")
    assert again.game.to_dict() == first.game.to_dict()
    assert not offers(again)
    again.click("science")
    assert lengths() == [again.game.ply]


def test_only_the_same_cells_games_are_offered_and_all_are_on_the_shelf(play):
    play().click("science")
    assert not offers(play(epic=True))
    assert not offers(play(autosave=False))
    other = play(epic=True)
    page.press(other, "Shelf")
    page.press(other, "Open", "cw-page-shelf")
    assert other.game.moves == ("focus science",)


def test_the_shelf_lists_date_players_and_length(play):
    by_hand(play(), 3)
    play(["Rome", "China"], "classic", bots="greedy").game.comment = "An idea"
    classic, dawn = cw.shelf()
    assert (dawn.name, dawn.players, dawn.moves, dawn.bots) == ("dawn", ("Rome", "Egypt"), 3, {})
    assert (classic.players, classic.bots) == (("Rome", "China"), {1: "greedy"})
    assert abs(dawn.when.timestamp() - dawn.path.stat().st_mtime) < 1
    assert repr(dawn).endswith("A New Dawn, Rome and Egypt, 3 moves")
    assert "Rome and China (bot)" in cw.shelf()._repr_html_()
    assert classic.open().comment == "An idea"
    classic.delete()
    assert lengths() == [3]
    for wrong in ("x", 1, None):
        with pytest.raises(cw.CivError):
            cw.shelf()[wrong]


@pytest.mark.parametrize("seeded", [True, False])
def test_run_all_neither_hides_nor_deletes_a_real_game(play, seeded):
    by_hand(play(), 12)  # an older and longer one
    by_hand(play(), 6)
    for run in range(15):
        board = play(seed=1 if seeded else run)
        assert offers(board)[0] == "Resume 6 moves"
        board.game.play("focus science")
    assert lengths() == [1] * (1 if seeded else 15) + [6, 12]


def test_a_long_game_from_cells_is_offered_too(play):
    play_on(play().game, 30)
    for run in range(5):
        play(seed=run).game.play("focus culture")
    assert "Resume 30 moves" in offers(play())


def test_a_game_that_nobody_has_touched_is_not_kept(play):
    board = play(bots={0: "greedy"})
    assert board.game.ply
    board.ply = 0
    page.press(play(), "Edit")
    assert lengths() == []
    board = play()
    board.game.comment = "A thought"
    assert lengths() == [0]
    board.game.comment = ""
    assert lengths() == []


def test_open_loses_neither_a_game_from_cells_nor_its_draft(play):
    data = page.saved_bytes(by_hand(play(["Japan", "France"]), 1))
    game = play_on(cw.Game("dawn", ["Rome", "Egypt"], seed=1), 60)
    moves, board = game.moves, cw.Board(game)
    with game.draft().edit() as position:
        position["f4"].terrain = "water"
    page.upload(board, data)
    assert game.players[0].name == "Japan"
    board.close()
    (kept,) = (it.open() for it in cw.shelf() if it.moves == 60)
    assert (kept.moves, kept.draft().state["f4"].terrain) == (moves, "water")


def test_a_draft_is_resumed_with_its_problems_and_goes_on(play):
    with play().game.draft().edit() as position:
        position["f4"].terrain = "water"
        position.players["Rome"].tech = 9
    board = play()
    assert offers(board) == ["Resume 0 moves and a draft"]
    page.press(board, "Resume")
    assert "f4 is water" in page.text(board, "cw-problems")
    with board.game.draft().edit() as position:
        position["f4"].terrain = "hills"
    page.press(board, "Apply")
    assert (board.game["f4"].terrain, board.game.players["Rome"].tech) == ("hills", 9)
    assert offers(play()) == ["Resume 1 move"]


def test_a_finished_games_notes_and_variations_are_offered(play):
    game = play().game
    with game.edit() as position:
        position.players["Rome"].claims = position.victory_cards
    game.play("focus science")
    game.play("focus science")
    game.comment = "Well played"
    game.undo()
    game.play("focus culture")
    board = play()
    assert offers(board) == ["Resume 3 moves, finished"]
    again = resumed(board).game
    again.undo()
    assert again.variations == ("focus science", "focus culture")
    again.redo(0)
    assert again.comment == "Well played"


def test_a_table_that_only_looks_does_not_overwrite_one_that_plays(play):
    first = by_hand(play(), 2)
    player, looker = resumed(play()), resumed(play())
    play_on(player.game, 25)
    looker.ply = first.ply = 1
    assert lengths() == [27]


def test_two_tables_that_play_on_from_one_game_keep_both(play):
    first = by_hand(play(), 2)
    second, third = resumed(play()), play()
    play_on(second.game, 25)
    by_hand(first, 1)
    assert lengths() == [3, 27]
    assert resumed(third).game.ply in (3, 27)  # its offer was of a file that has been replaced


def test_a_file_that_changes_while_it_is_taken_over_is_kept(play, monkeypatch):
    first = by_hand(play(), 2)
    second, rename = resumed(play()), Path.rename

    def overtaken(path, target):
        monkeypatch.setattr(Path, "rename", rename)
        play_on(first.game, 9)
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", overtaken)
    by_hand(second, 1)
    assert lengths() == [3, 11]


def test_a_game_keeps_one_place_over_several_boards(play):
    game = by_hand(play(), 2).game
    twice = cw.Board(game)
    by_hand(twice, 1).close()
    (kept,) = cw.shelf()
    game = kept.open()
    for _ in range(2):
        by_hand(cw.Board(game, kept.bots), 1).close()
    assert lengths() == [5]


def test_bots_that_never_pause_are_saved_all_the_same(play, monkeypatch):
    monkeypatch.setattr(autosave, "_IDLE", 60)
    monkeypatch.setattr(autosave, "_LONGEST_WAIT", 0.02)

    async def in_a_kernel():
        board = play(bots={0: "random", 1: "random"}, pace=0.01)
        while board.game.ply < 20:
            await asyncio.sleep(0.01)
        assert board.screen.host.thinking
        assert lengths()[0] > 10
        assert len(json.loads(page.spare_bytes(board))["nodes"]) > 10

    asyncio.run(in_a_kernel())


def test_the_last_move_is_written_as_the_kernel_ends(play):
    script = """if True:
        import asyncio, civwidgets as cw
        async def cell():
            global board
            board = cw.play("dawn", seed=1)
            board.game.play("focus science")
            assert not cw.shelf()
        asyncio.run(cell())
    """
    subprocess.run([sys.executable, "-c", script], check=True)
    assert lengths() == [1]


def test_a_failed_write_is_reported_and_tried_again(play, tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "_RETRY", 0.01)
    monkeypatch.setattr(autosave, "_IDLE", 0)

    async def in_a_kernel():
        (tmp_path / "home").write_text("a file, not a folder")
        board = by_hand(play(), 2)
        await asyncio.sleep(0.05)
        assert "cannot be written" in page.text(board, "cw-trouble")
        (tmp_path / "home").unlink()
        await asyncio.sleep(0.05)
        assert (lengths(), page.find(board, "cw-trouble")) == ([2], None)

    asyncio.run(in_a_kernel())


def test_a_folder_that_cannot_be_read_does_not_stop_a_game(play, monkeypatch):
    def forbidden(*args, **keywords):
        raise PermissionError(13, "Permission denied")

    for name in ("listdir", "mkdir"):  # file modes would not hold root back
        monkeypatch.setattr(os, name, forbidden)
    board = by_hand(play(), 2)
    assert board.game.ply == 2
    assert "Permission denied" in page.text(board, "cw-trouble")
    page.press(board, "Shelf")
    assert "cannot be read: Permission denied" in page.text(board, "cw-page-shelf")
    with pytest.raises(cw.CivError, match="cannot be read: Permission denied"):
        cw.shelf()


def test_a_damaged_file_is_listed_but_not_offered(play):
    by_hand(play(), 1)
    cw.shelf()[0].path.write_text("[")
    board = play()
    assert not offers(board)
    page.press(board, "Shelf")
    assert "A file that cannot be read" in page.text(board, "cw-page-shelf")
    page.press(board, "Open", "cw-page-shelf")
    assert "not whole JSON" in page.text(board, "cw-notice")


def test_the_list_turns_pages_and_asks_before_it_deletes(play):
    for moves in range(1, 9):
        by_hand(play(), moves)
    board = play()
    page.press(board, "All games")
    assert "8 moves" in page.text(board, "cw-page-shelf")
    page.press(board, "Older")
    page.press(board, "Delete")  # of the last row
    page.press(board, "Keep it")
    assert len(cw.shelf()) == 8
    page.press(board, "Delete")
    page.press(board, "Delete for good")
    assert lengths() == [2, 3, 4, 5, 6, 7, 8]


def test_an_autosave_of_the_first_release_is_offered_by_its_cell(play, monkeypatch):
    monkeypatch.chdir("/")
    slot.folder().mkdir(parents=True)
    (released,) = (V1 / "autosaves").iterdir()  # made there, outside a notebook
    (slot.folder() / released.name).write_bytes(released.read_bytes())
    board = resumed(play(bots="greedy"))
    assert board.game.moves[0] == "focus science"
    assert "greedy bot" in page.text(board, "cw-players")


def test_each_visitor_of_a_voila_has_a_shelf_of_their_own(play, monkeypatch):
    monkeypatch.setenv("VOILA_BASE_URL", "/")

    def visit(visitor):
        monkeypatch.setattr(home, "_visitor", None)
        board = play()
        assert not offers(board)
        board.children[-1]._handle_custom_msg({"visitor": visitor}, [])
        return board

    by_hand(visit("../ada"), 2)
    assert not offers(visit("bob"))
    assert offers(visit("../ada")) == ["Resume 2 moves"]


@pytest.mark.parametrize("change", ["delete", "comment"])
def test_a_second_table_that_takes_something_away_leaves_the_first_ones_game(play, change):
    by_hand(play(), 5).game.comment = "Mine"
    second = resumed(play()).game
    if change == "delete":
        second.goto(1)
        second.delete_line()
    else:
        second.comment = "Theirs"
    assert (5, "Mine") in [(it.moves, it.open().comment) for it in cw.shelf()]


def test_a_rematch_that_only_a_bot_has_moved_in_is_not_shelved(play):
    board = play(bots={"Rome": "greedy"})
    board.click("science")
    page.send(board, {"do": "rematch"})
    assert board.game.ply > 0
    assert len(cw.shelf()) == 1
