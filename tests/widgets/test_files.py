import civwidgets as cw
from tests.widgets import page


def offers(board):
    return [label for label in page.buttons(board, "cw-offer") if label.startswith("Resume")]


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
    assert "France random bot" in page.text(board, "cw-players")
    assert "Opened game.civ.json" in page.text(board, "cw-notice")


def test_a_file_saved_from_a_cell_keeps_the_tables_bots(play, tmp_path):
    cw.Game("dawn", ["Japan", "France"], seed=2).save(tmp_path / "a.json")
    board = play(bots="greedy")
    page.upload(board, (tmp_path / "a.json").read_bytes())
    assert "France greedy bot" in page.text(board, "cw-players")


def test_a_bad_file_says_why_and_changes_nothing(play):
    board = play(bots="greedy")
    board.click("science")
    before = board.game.to_dict()
    page.upload(board, page.saved_bytes(board)[:500], name="<i>cut.json")
    assert "<i>cut.json cannot be opened" in page.text(board, "cw-notice")
    assert board.game.to_dict() == before
    assert "Egypt greedy bot" in page.text(board, "cw-players")


def test_running_the_cell_again_offers_to_resume(play):
    first = play(bots="greedy", seed=None)
    assert not offers(first)
    first.click("science")
    again = play(bots="greedy", seed=None)
    assert again.game.ply == 0
    page.press(again, "Resume")
    assert again.game.to_dict() == first.game.to_dict()
    assert not offers(again)
    assert len(offers(play(bots="greedy"))) == 1  # it went on in the same file


def test_a_new_game_never_buries_the_old_one(play):
    play().click("culture")
    play()  # opened and left alone
    second = play()
    second.click("science")
    second.click("science")
    assert [label.split(" (")[0] for label in offers(play())] == ["Resume 2 moves", "Resume 1 move"]


def test_a_game_that_is_replaced_by_open_can_still_be_resumed(play):
    other = play(["Japan", "France"])
    board = play()
    board.click("culture")
    page.upload(board, page.saved_bytes(other))
    again = play()
    page.press(again, "Resume 1 move")
    assert again.game.moves == ("focus culture",)


def test_other_games_finished_games_and_damaged_files_are_not_offered(play, tmp_path):
    board = play()
    with board.game.edit() as position:
        position.players["Rome"].claims = position.victory_cards
    assert offers(play())
    assert not offers(play(epic=True))
    assert not offers(play(autosave=False))
    board.game.play("focus science")
    board.game.play("focus science")
    assert board.game.result
    assert not offers(play())
    (file,) = (tmp_path / "home" / "autosaves").iterdir()
    file.write_text("[")
    assert not offers(play())


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(play, tmp_path):
    (tmp_path / "home").write_text("a file, not a folder")
    board = play()
    board.click("culture")
    assert "Autosave is off" in page.text(board, "cw-notice")
    board.click("f3")
    assert board.game.ply == 2
