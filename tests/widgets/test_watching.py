"""How a table shows what happens: the digest, effects, Watch again, Skip and notices."""

import asyncio

import pytest

from civwidgets.table.controls import Headline
from civwidgets.table.modes import watch
from tests.widgets import page
from tests.widgets.test_bots import until


def digest(board):
    """The lines under the digest's first heading."""
    lines = []
    for element in page.find(board, "cw-digest").select(".cw-section, .cw-headline")[1:]:
        if "cw-section" in element["class"]:
            break
        lines.append(element.text)
    return lines


def headline_with(monkeypatch, board, make):
    monkeypatch.setattr(type(board.screen.choices.table), "headlines", lambda _, it: make(it))


def test_what_hurts_comes_first_and_then_each_rival_has_one_whole_line(play, monkeypatch):
    board = play(bots="greedy")
    news = [Headline(f"Egypt did {n}", "flag", seat=1, deed=f"did {n}") for n in range(8)]
    news.insert(3, Headline("quiet", "flag", seat=2))
    harm = [Headline(f"hurt {n}", "fire", hurts=True, seat=1) for n in range(8)]
    headline_with(monkeypatch, board, lambda entries: news + harm if entries else [])
    board.click("science")
    busy = "Egypt " + "; ".join(f"did {n}" for n in range(8))
    assert digest(board) == [*(it.text for it in harm), busy, "quiet"]


def test_what_your_own_move_did_stays_while_the_rivals_play(play):
    board = play(bots="greedy")
    for word in ("culture", "f5", "done"):  # f5 has oil
        board.click(word)
    assert board.game.to_move == 0
    assert "oil" in page.text(board, "cw-digest").partition("Your last move")[2]


def test_a_loss_heads_the_digest_and_lights_its_space(play):
    board = play(map="G@ G G G@")
    with board.game.edit() as position:
        position.place("Rome", "token", "c1")
    board.game.play("focus science")
    board.game.play("focus military")
    board.game.play("attack c1", chance=[6, 1])
    while board.game.to_move == 1:
        board.game.play("done")
    first = page.find(board, "cw-digest").select_one(".cw-headline")
    assert "cw-hurts" in first["class"]
    assert "c1" in first["data-spaces"].split()


def test_the_digest_stays_through_the_viewers_own_turn(play, monkeypatch):
    board = play(bots="greedy")
    headline_with(monkeypatch, board, lambda entries: [Headline(it.text, "flag") for it in entries])
    board.click("science")
    news = digest(board)
    assert any("Egypt" in line for line in news)
    board.click("culture")
    assert digest(board) == news
    board.click("f3")
    assert digest(board) == news
    board.click("done")
    assert digest(board) != news


def effects(board):
    return [(it["kind"], it["cells"]) for it in page.parts(board)["effects"]["effects"]]


def test_a_move_has_effects_and_a_jump_has_none(play):
    board = play()
    board.click("culture")
    board.click("f3")
    assert effects(board) == [("arrive", ["f3"])]
    board.click("g3")
    assert effects(board) == [("arrive", ["g3"])]
    board.ply = 2
    assert effects(board) == []
    page.press(board, "Next move")
    assert effects(board) == [("arrive", ["g3"])]
    while board.game.ply < 20:
        board.game.play(board.game.legal_actions()[0])
    for ply in (0, 20):
        board.ply = ply
        assert effects(board) == []


def test_a_look_does_not_play_the_effects_again(play):
    board = play()
    board.click("culture")
    board.click("f3")
    page.send(board, {"missed": False})
    page.press(board, "Log")
    assert "effects" not in page.widget(board).change["whole"]


def test_watch_again_goes_through_the_rivals_moves_and_leaves_the_game_alone(play, monkeypatch):
    monkeypatch.setattr(watch, "_PACE", 0.01)

    async def in_a_kernel():
        board, plies, seen = play(bots="greedy"), [], []
        board.click("science")
        before, now = board.game.to_dict(), page.painted(board)
        board.observe(plies.append, "ply")
        page.widget(board).observe(lambda _: seen.append(page.painted(board)), "change")
        page.press(board, "Watch again")
        assert not page.marks(board)["targets"]
        await until(lambda: page.marks(board)["targets"])
        assert len({scene.pieces for scene in seen}) > 1
        assert (seen[0] != now, seen[-1] == now) == (True, True)
        assert (board.game.to_dict(), plies) == (before, [])

    asyncio.run(in_a_kernel())


@pytest.mark.parametrize(
    ("stop", "moves"),
    [
        (lambda board: page.press(board, "Stop"), 0),
        (lambda board: page.click_map(board, "f3"), 0),
        (lambda board: page.type_move(board, "focus culture"), 0),
        (lambda board: board.game.play("focus culture"), 1),
    ],
)
def test_watching_can_be_ended_and_only_a_cell_moves_meanwhile(play, stop, moves):
    async def in_a_kernel():
        board = play(bots="greedy")
        board.click("science")
        ply = board.game.ply
        page.press(board, "Watch again")
        assert page.parts(board)["layout"]["mode"] == "watch"
        stop(board)
        await until(lambda: page.parts(board)["layout"]["mode"] == "play")
        assert board.game.ply == ply + moves

    asyncio.run(in_a_kernel())


def test_skip_hurries_the_bots_for_this_turn_only(play):
    async def in_a_kernel():
        board = play(["Rome", "Egypt", "Japan"], bots="greedy", pace=60)
        page.type_move(board, "focus science")
        assert board.game.to_move == 1
        page.press(board, "Skip")
        await until(lambda: board.game.to_move == 0)
        page.type_move(board, "focus science")
        ply = board.game.ply
        for _ in range(20):
            await asyncio.sleep(0)
        assert (board.game.ply, "Skip" in page.buttons(board)) == (ply, True)

    asyncio.run(in_a_kernel())


def notice(board):
    return page.parts(board)["notice"]


def test_a_refusal_is_beside_the_click_and_goes_when_its_own_time_is_up(play):
    board = play()
    board.click("culture")
    page.click_map(board, "b1")
    first = notice(board)
    assert (first["beside"], first["stays"], page.marks(board)["refused"]) == ("b1", False, "b1")
    page.click_map(board, "b1")
    page.send(board, {"do": "dismiss_old", "number": first["number"]})
    assert notice(board)["number"] != first["number"]
    page.send(board, {"do": "dismiss_old", "number": notice(board)["number"]})
    assert (notice(board), page.marks(board)["refused"]) == (None, None)


def test_a_question_and_an_error_stay_until_they_are_closed(play):
    board = play()
    board.click("science")
    page.press(board, "Study")
    page.press(board, "Delete")
    assert notice(board)["stays"]
    page.press(board, "Close", "cw-notice")
    assert (notice(board), board.game.ply) == (None, 1)
    page.upload(board, b"[")
    assert notice(board)["stays"]


def test_a_notice_does_not_hide_a_comment_and_a_move_takes_it_away(play):
    board = play()
    board.click("culture")
    board.game.comment = "Mind the desert"
    page.click_map(board, "b1")
    assert notice(board)
    assert "Mind the desert" in page.text(board, "cw-comment")
    board.game.play("place f3")
    assert notice(board) is None
