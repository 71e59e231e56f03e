"""Save and Open."""

import asyncio

import pytest

import civwidgets as cw
from civwidgets.core.saves.files import MAX_BYTES
from tests.widgets import page


def player(board, name):
    """Its card beside the map, with the tooltips."""
    cards = page.find(board, "cw-players").select("button")
    return str(cards[[it.name for it in board.game.players].index(name)])


def comment_box(board):
    return page.find(board, "cw-study").textarea


def test_the_save_link_holds_the_game_as_it_stands(play, tmp_path):
    board = play(bots="greedy")
    board.click("science")
    (tmp_path / "kept.civ.json").write_bytes(page.saved_bytes(board))
    assert cw.load(tmp_path / "kept.civ.json").to_dict() == board.game.to_dict()


def test_open_changes_the_same_game_object_and_seats_the_saved_bots(play):
    other = play(["Japan", "France", "Aztec"], bots={1: "random", 2: "greedy"}, map="random")
    other.click("science")
    board = play()
    game = board.game
    board.selected = "f4"
    page.upload(board, page.saved_bytes(other))
    assert board.game is game
    assert game.to_dict() == other.game.to_dict()
    assert "random bot" in player(board, "France")
    assert "Opened game.civ.json" in page.text(board, "cw-notice")


def test_a_file_saved_from_a_cell_keeps_the_tables_bots(play, tmp_path):
    cw.Game("dawn", ["Japan", "France"], seed=2).save(tmp_path / "a.json")
    board = play(bots="greedy")
    page.upload(board, (tmp_path / "a.json").read_bytes())
    assert "greedy bot" in player(board, "France")


def test_a_bad_file_says_why_and_changes_nothing(play):
    board = play(bots="greedy")
    board.click("science")
    before = board.game.to_dict()
    page.upload(board, page.saved_bytes(board)[:500], name="<i>cut.json")
    assert "<i>cut.json cannot be opened" in page.text(board, "cw-notice")
    assert board.game.to_dict() == before
    assert "greedy bot" in player(board, "Egypt")


def test_a_file_comes_in_pieces_and_a_lost_piece_is_reported(play):
    other, board = play(["Japan", "France"]), play()
    other.click("science")
    data = page.saved_bytes(other)

    def send(*starts):
        for start in starts:
            message = {"name": "a.json", "size": len(data), "start": start}
            page.send(board, message, [memoryview(data[start : start + 1000])])

    send(0, 2000)
    assert "the browser did not send all of it" in page.text(board, "cw-notice")
    send(*range(0, len(data), 1000))
    assert board.game.to_dict() == other.game.to_dict()


def test_a_file_that_is_too_large_is_refused_by_its_size(play):
    board = play()
    message = {"name": "huge.json", "size": MAX_BYTES + 1, "start": 0}
    page.send(board, message)
    assert "huge.json cannot be opened: it is larger than 64 MB" in page.text(board, "cw-notice")


@pytest.mark.parametrize("reason", ["autosave is off", "it was deleted", "it cannot be written"])
def test_open_asks_before_it_replaces_a_game_that_is_not_on_the_shelf(play, tmp_path, reason):
    data = page.saved_bytes(play(["Japan", "France"]))
    if reason == "it cannot be written":
        (tmp_path / "home").write_text("a file, not a folder")
    board = play(autosave=reason != "autosave is off")
    board.click("science")
    if reason == "it was deleted":
        cw.shelf()[0].delete()
    page.upload(board, data)
    page.press(board, "Keep it")
    assert board.game.moves == ("focus science",)
    page.upload(board, data)
    page.press(board, "Replace it")
    assert board.game.players[0].name == "Japan"


def test_save_has_a_comment_that_was_typed_a_moment_before(play):
    async def in_a_kernel():
        board = play()
        page.press(board, "Study")
        page.fire(board, comment_box(board), "input", "Just typed")
        assert b"Just typed" in page.saved_bytes(board)

    asyncio.run(in_a_kernel())


def test_a_comment_stays_on_the_position_where_typing_began(play):
    async def in_a_kernel():
        board = play(bots="greedy", pace=60)
        page.press(board, "Study")
        page.press(board, "Astrology")
        shown, seats = comment_box(board), board.screen.host
        seats._next.flush()  # the bot moves while the first letter is on its way
        page.fire(board, shown, "focus")
        page.fire(board, shown, "input", "My move")
        assert (board.game.ply, board.game.comment, seats.thinking) == (2, "", False)
        page.fire(board, shown, "blur")
        assert seats.thinking
        board.game.goto(1)
        assert board.game.comment == "My move"

    asyncio.run(in_a_kernel())


def test_a_comment_on_a_position_that_has_gone_is_given_back(play):
    board = play()
    page.press(board, "Study")
    board.click("science")
    shown = comment_box(board)
    board.game.delete_line()
    page.fire(board, shown, "input", "Too late")
    assert "Your comment was: Too late" in page.text(board, "cw-notice")
    assert board.game.comment == ""


def test_a_lessons_save_keeps_its_fixed_dice(play, tmp_path):
    lesson = cw.lesson("dawn/attacking")  # it fixes the dice at 4 and 3
    lesson.game.save(tmp_path / "a.json")
    lesson.close()
    game = cw.load(tmp_path / "a.json")
    for move in cw.lessons()["dawn/attacking"].solution[:2]:
        game.play(move)
    assert [entry.die for entry in game.log if entry.die] == [4, 3]


# Rematch


def finish(board):
    with board.game.edit() as position:
        if board.game.name == "dawn":
            position.players[0].claims = position.victory_cards
        else:
            position.begin("start")
            position.players[0].culture_level = 21
    while not board.game.result:
        board.game.play(board.game.legal_actions()[0])
    return board


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "epic": True, "edition": "priority"},
        {"name": "classic", "map": "G@ G G G G@", "expansions": ["wisdom"], "errata": True},
    ],
)
def test_a_rematch_has_the_same_players_bots_and_options_and_shelves_the_old_game(play, options):
    board = finish(play(bots="random", **options))
    game, old = board.game, board.game.copy()
    names = [it.name for it in old.players]
    page.press(board, "Rematch")
    assert (game.result, [it.name for it in game.players]) == (None, names)
    assert game.seed != old.seed
    assert dict(game.options, players=None) == dict(old.options, players=None)
    assert ["random bot" in player(board, name) for name in names[:2]] == [False, True]
    assert [it.open().moves for it in cw.shelf() if it.open().result] == [old.moves]


def test_a_rematch_keeps_a_bot_of_ones_own(play):
    asked = []

    def mine(view, actions, rng):
        asked.append(view.seat)
        return "focus science"

    board = finish(play(bots=mine))
    page.press(board, "Rematch")
    asked.clear()
    board.click("science")
    assert asked == [1]


def test_a_rematch_asks_before_it_replaces_a_game_that_is_not_on_the_shelf(play):
    board = finish(play(autosave=False))
    page.press(board, "Rematch")
    page.press(board, "Keep it")
    assert board.game.result
    page.press(board, "Rematch")
    page.press(board, "Replace it")
    assert (board.game.result, board.game.ply) == (None, 0)
