"""A quiet turn of the 2010 game asks only for real choices, and the rest stays on offer."""

import re
from contextlib import closing

import pytest

import civwidgets as cw
from civwidgets.core.game import game_from
from civwidgets.table.modes.lesson import LessonMode
from tests.table.games import ALL
from tests.widgets import page
from tests.widgets.classic_tables import by_hand, table

WIDE = """
F G  G G G G G G G  G
G G@ G G G G G G G@ G
G G  G G G G G G G  G
"""
RICH = {"trade": 6, "techs": ["code-of-laws"]}  # so Anarchy is on offer, as well as a deal


def passive(view, moves, rng):
    return next((move for move in moves if move in ("done", "pass", "research nothing")), moves[0])


@pytest.fixture
def researching(play):
    """Rome is about to end a turn, against a rival who does nothing."""
    return lambda rome=(), **options: table(
        play, "research", {**RICH, **dict(rome)}, **{"bots": passive, **options}
    )


def phase_after_research(board, tech="nothing"):
    by_hand(board, f"research {tech}")
    return board.game.state.phase


def switch(board, phase):
    return next(it for name, it in page.buttons(board, "cw-clock").items() if phase in name)


def end_turn(board):
    """Up to the next Start of Turn, or past it if the table passes over it."""
    turn = board.game.state.round
    while board.game.state.round == turn:
        by_hand(board, passive(None, board.game.legal_actions(), None))


@pytest.mark.parametrize("options", [{}, ALL])
def test_start_and_trade_are_passed_over_when_they_offer_only_anarchy_and_deals(
    researching, options
):
    board = researching(**options)
    while "adopt pacifism" in board.game.legal_actions():
        board.game.play("adopt pacifism")
    assert phase_after_research(board) == "city"


def test_a_government_that_was_just_unlocked_stops_the_table(researching):
    board = researching({"techs": ["pottery", "writing", "currency"], "trade": 11})
    assert phase_after_research(board, "monarchy") == "start"
    assert "govern monarchy" in board.game.legal_actions()


def test_anarchy_is_not_left_to_run_on(researching):
    assert phase_after_research(researching({"government": "anarchy"})) == "start"


def test_a_city_that_could_be_founded_stops_the_table_every_turn(play):
    board = play(["Rome", "China"], "classic", map=WIDE, bots=passive)
    with board.game.edit() as position:
        position.place("Rome", "scout", "e2")
        position.begin("move", "Rome")
    for _ in range(2):
        end_turn(board)
        assert "found e2" in board.game.legal_actions()


def test_a_playable_card_stops_the_table(researching):
    board = researching({"hand": ["drought"]})
    assert phase_after_research(board) == "start"
    assert "play drought" in board.game.legal_actions()


def test_where_scouts_gather_is_asked_once_for_a_new_city(play):
    board = play(["Rome", "China"], "classic", map=WIDE, bots=passive)
    with board.game.edit() as position:
        position.place("Rome", "scout", "a1")
        position.begin("move", "Rome")
    end_turn(board)
    assert board.game.state.phase == "city"
    with board.game.edit() as position:
        position.place("Rome", "city", "e2")
    end_turn(board)
    assert "gather a1 e2" in board.game.legal_actions()
    end_turn(board)
    assert board.game.state.phase == "city"


def test_a_rivals_offer_is_always_asked_about(researching):
    def haggler(view, moves, rng):
        wanted = ("deal rome", "give trade 1", "offer", "done", "research nothing")
        return next(move for move in (*wanted, moves[0]) if move in moves)

    board = researching(bots=haggler)
    assert phase_after_research(board) == "trade"
    assert "accept" in board.game.legal_actions()


def test_investing_stops_the_table_once_for_each_new_coin(researching):
    coin = {"techs": ["code-of-laws", "pottery"], "coin_tokens": {"pottery": 1}}
    board = researching(coin, expansions=["fame"], investments=True)
    assert phase_after_research(board) == "start"
    end_turn(board)
    assert board.game.state.phase == "city"


@pytest.mark.parametrize(("name", "phase"), [("Start", "start"), ("Trade", "trade")])
def test_a_phase_is_a_switch_in_the_bar_and_in_the_menu(researching, name, phase):
    board = researching()
    assert switch(board, name)["aria-checked"] == "false"
    assert "? Switch this on" in switch(board, name)["data-tip"]
    assert switch(board, name).small.text == {"Start": "govern", "Trade": "deal"}[name]
    page.click(board, switch(board, name))
    assert switch(board, name)["aria-checked"] == "true"
    assert phase_after_research(board) == phase
    (label,) = (
        it for it in page.buttons(board, "cw-at-menu") if re.fullmatch("Stop to .*: on", it)
    )
    page.press(board, label)
    end_turn(board)
    assert board.game.state.phase == "city"


def test_the_switch_offers_to_go_back_to_the_phase_that_was_just_passed_over(researching):
    board = researching()
    phase_after_research(board)
    page.click(board, switch(board, "Trade"))
    page.press(board, "Go back to it now")
    assert "deal china" in board.game.legal_actions()


def test_undo_steps_back_through_the_phases_that_were_passed_over(researching):
    board = researching()
    phase_after_research(board)
    for phase in ("trade", "start", "research"):
        page.press(board, "Undo")
        assert (board.game.state.phase, board.game.to_move) == (phase, 0)
    assert phase_after_research(board) == "city"


def test_whoever_opens_a_deal_may_open_another(play):
    board = table(play, "trade", RICH, egypt={}, bots=passive)
    by_hand(board, "deal china")
    by_hand(board, "done")
    assert "deal egypt" in board.game.legal_actions()


def test_a_cell_is_asked_everything_even_after_play_by_hand(researching):
    board = researching()
    phase_after_research(board)
    board.game.goto(1)
    board.game.play("research nothing")
    assert board.game.state.phase == "start"


def test_a_program_that_clicks_is_asked_everything(researching):
    board = researching()
    board.click("research nothing")
    assert board.game.state.phase == "start"
    board.click("done")
    assert board.game.state.phase == "trade"


def test_so_is_one_that_clicks_in_answer_to_a_persons_click(researching):
    board = researching()
    board.observe(lambda change: board.click("research nothing"), "selected")
    page.click_map(board, "d4")
    assert board.game.state.phase == "start"


def test_a_lesson_asks_everything_and_has_no_switches(researching):
    board = researching()
    board.screen.playing = LessonMode(board.screen, lambda: False, lambda rule: None)
    assert phase_after_research(board) == "start"
    assert not page.buttons(board, "cw-clock")


def test_following_a_real_table_asks_everything(researching):
    game = researching().game
    with closing(cw.Board(with_dice_asked_for(game), passive, autosave=False)) as board:
        assert phase_after_research(board) == "start"


def with_dice_asked_for(game):
    return game_from(game.copy().engine.record._replace(ask=True))


def test_a_player_can_stop_being_asked_about_deals(play):
    board = table(play, "trade", {"trade": 3}, {"trade": 3}, bots="greedy")
    page.press(board, "Stop asking: deals")
    assert board.game.state.phase == "city"
    page.press(board, "Undo")
    assert board.game.ply == 0  # a question that was muted is no choice to go back to
