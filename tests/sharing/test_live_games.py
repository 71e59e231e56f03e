"""A lesson is no way to hand the secrets of a game in progress to a rival unawares."""

from contextlib import closing

import pytest

import civwidgets as cw
from civwidgets.table.review.subject import Subject
from tests.saves.games import mid_battle
from tests.widgets import page, shells

QUESTION = {"question": "Who wins?", "answer": "1"}


def test_a_lesson_of_a_game_between_people_gets_no_code():
    with closing(cw.Board(mid_battle(), autosave=False)) as board:
        for source in (board, board.game):
            lesson = cw.lesson(source, **QUESTION)
            for shared in (lesson, cw.lessons([lesson])):
                with pytest.raises(cw.CivError, match="people are still playing"):
                    shared.share(hide_answers=True)
        page.press(lesson.board, "Copy lesson")
        assert "civ1" not in page.text(lesson.board, "cw-page-copy")
        for way_out in (cw.load(board.share(public=True)), board.game.copy()):
            assert cw.lesson(way_out, **QUESTION).share().startswith("civ1lessons")
        assert Subject.of(board.game, board.game.engine.history.line).contested


def test_one_that_was_only_set_up_or_is_played_against_bots_does():
    fresh = cw.Game("classic", seed=1)
    with fresh.edit() as position:
        position.begin("start")
    for game, bots in ((fresh, None), (mid_battle(), {1 - mid_battle().to_move: "random"})):
        with closing(cw.Board(game, bots, autosave=False)) as board:
            assert cw.lesson(board, **QUESTION).share().startswith("civ1lessons")


@pytest.mark.parametrize(("answer", "kept"), [("Deal them afresh", False), ("Keep them", True)])
def test_the_form_asks_about_the_secrets_first(answer, kept):
    game = mid_battle()
    with closing(cw.Board(game, autosave=False)) as board:
        game.draft()
        page.press(board, "Make a lesson")
        assert shells.find(board, "cw-author") is None
        page.press(board, answer)
        start = shells.find(board, "cw-author").board.game
        meant = game if kept else cw.load(game.share(public=True))
        assert (start.seed, start.to_dict(), start.comment) == (meant.seed, meant.to_dict(), "")
        assert (start.seed == game.seed) == kept
