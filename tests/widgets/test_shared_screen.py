"""People who share a screen play in public, and lift the curtain only to see their secrets."""

import json

import pytest

import civwidgets as cw
from tests.widgets import page
from tests.widgets.classic_tables import MAP, by_hand, stage, table

ARMIES = [("Rome", "army", "a4", "b4", "c4")]
SPY, SILK = ({"techs": ["communism"], "markers": [hut]} for hut in ("hut-spy", "hut-silk"))


def shown(board):
    """All that the page holds, but for the save that it keeps against losing the kernel."""
    parts = page.parts(board)
    return json.dumps({name: it for name, it in parts.items() if not name.startswith("spare")})


def everything_shown(board):
    """With each player's sheet opened in turn."""
    texts = [shown(board), *board._repr_mimebundle_().values()]
    for seat in range(len(board.game.players)):
        page.send(board, {"do": "toggle_sheet", "seat": seat})
        texts.append(shown(board))
    page.send(board, {"do": "toggle_sheet", "seat": seat})
    return " ".join(text for text in texts if isinstance(text, str))


@pytest.fixture
def researching(play):
    return table(
        play, "research", {"trade": 6, "hand": ["sabotage"]}, {"trade": 6, "hand": ["drought"]}
    )


def test_research_is_chosen_behind_the_curtain(researching):
    board = researching
    assert "Sabotage" not in everything_shown(board)
    page.press(board, "I am Rome")
    assert "Sabotage" in everything_shown(board)
    by_hand(board, "research horseback-riding")

    assert "China is next" in stage(board)
    behind = everything_shown(board)
    secrets = ("Sabotage", "Drought", "research horseback-riding", "research Horseback")
    assert [secret for secret in secrets if secret in behind] == []
    page.type_move(board, "research writing")
    assert board.game.players["China"].research is None

    page.press(board, "I am China")
    lifted = everything_shown(board)
    assert "Drought" in lifted
    assert "Sabotage" not in lifted
    assert "will research Horseback" not in lifted
    assert not page.text(board, "cw-code")


def test_secrets_are_covered_again_once_the_secret_choice_is_made(researching):
    board = researching
    for who in ("Rome", "China"):
        page.press(board, f"I am {who}")
        by_hand(board, "research nothing")
    assert (board.game.state.round, board.viewer) == (2, 1)
    assert "Drought" not in everything_shown(board)


def test_a_quiet_turn_takes_the_curtain_only_for_research(play):
    board = table(play, "city", {"trade": 6}, {"trade": 6}, figures=ARMIES)
    pressed = []
    while (board.game.state.round, board.game.state.phase) != (2, "city"):
        names = page.buttons(board)
        name = next((it for it in names if it.startswith(("I am", "End "))), None)
        pressed.append(name.partition(" (")[0] if name else "research")
        if name:
            page.press(board, name)
            if name == "End City Management":  # with a city that has not acted
                page.press(board, "Go ahead")
        else:
            by_hand(board, "research nothing")
    cities, research = (
        ["End City Management"] * 2,
        ["I am Rome", "research", "I am China", "research"],
    )
    assert pressed == [*cities, "End Movement", *research]


def test_a_seat_plays_in_public_and_looks_when_it_wants_a_card(play):
    board = table(play, "start", {"hand": ["drought"]})
    assert "Drought" not in everything_shown(board)
    assert page.buttons(board)["Hint"].has_attr("disabled")
    page.press(board, "Look at Rome's secrets")
    assert "Drought" not in everything_shown(board)  # until the others have looked away
    page.press(board, "Cancel")
    assert "Go on" in page.buttons(board)
    page.press(board, "Look at Rome's secrets")
    page.press(board, "I am Rome")
    assert "drought" in page.marks(board)["targets"]
    page.press(board, "Hide Rome's secrets")
    assert "Drought" not in everything_shown(board)


def test_great_people_who_are_drawn_aside_are_chosen_behind_the_curtain(play):
    board = play(["Greece", "China"], "classic", map=MAP.format(third="G"), expansions=["fame"])
    with board.game.edit() as position:
        position.players["Greece"].culture, position.players["Greece"].culture_level = 3, 2
        position.begin("city", "Greece")
    by_hand(board, "advance")
    assert board.game.legal_actions()[0].verb == "keep"
    assert "I am Greece" in page.buttons(board)


def test_a_move_typed_in_public_does_not_tell_what_is_held(play):
    answers = set()
    for card in ("drought", "sabotage"):
        board = table(play, "start", {"hand": [card]}, autosave=False)
        page.type_move(board, "play drought")
        assert board.game.moves == ("edit",)
        answers.add(page.text(board, "cw-notice"))
    (answer,) = answers
    assert "Look at them first" in answer


def test_a_phase_is_not_passed_over_for_want_of_a_secret_card(play):
    """Only one of these is played at the Start of Turn, but their backs are alike."""
    for card in ("drought", "bread-and-circuses"):
        board = table(play, "move", china={"hand": [card]}, figures=ARMIES)
        by_hand(board, "done")
        assert (board.game.state.phase, board.game.to_move) == ("start", 1)


def test_the_public_question_is_the_same_whoever_holds_an_answer(play):
    seen = []
    for china, egypt in ((SPY, SILK), (SILK, SPY), (SILK, SILK)):
        board = table(play, "move", china=china, egypt=egypt, figures=ARMIES, autosave=False)
        frames = []
        by_hand(board, "move a4 a3")
        for label in ("No", "Undo", "Egypt might", "Cancel", "No"):
            frames.append((shown(board), board.game.moves))
            page.press(board, label)
        seen.append(frames)
    assert seen[0] == seen[1] == seen[2]


def test_one_no_passes_for_everyone_and_one_undo_takes_it_back(play):
    board = table(play, "move", china=SPY, egypt=SILK, figures=ARMIES)
    by_hand(board, "move a4 a3")
    assert "Does anyone respond?" in stage(board)
    assert list(page.buttons(board, "cw-question"))[:3] == ["No", "China might", "Egypt might"]
    page.press(board, "No")
    assert board.game.moves[1:] == ("move a4 a3", "pass", "pass")
    assert "I am" not in stage(board)
    page.press(board, "Undo")
    assert board.game.moves[1:] == ("move a4 a3",)
    page.press(board, "No")
    by_hand(board, "move c4 d4")
    assert "Does anyone respond?" in stage(board)  # that No was for one move


def test_only_the_seat_that_asks_gets_the_curtain(play):
    board = table(play, "move", china=SILK, egypt=SPY, figures=ARMIES)
    by_hand(board, "move a4 a3")
    page.press(board, "Egypt might")
    page.press(board, "I am Egypt")
    by_hand(board, "use communism hut-spy")
    assert board.game.players["Egypt"].markers == ()


def test_those_after_a_seat_that_looked_and_passed_are_still_asked(play):
    board = table(play, "move", china=SILK, egypt=SPY, figures=ARMIES)
    by_hand(board, "move a4 a3")
    for label in ("China might", "I am China", "Pass"):
        page.press(board, label)
    assert list(page.buttons(board, "cw-question"))[:2] == ["No", "Egypt might"]


def test_a_program_is_not_asked_for_a_seat_that_can_only_pass(play):
    board = table(play, "move", china=SILK, figures=ARMIES)
    board.click("a4")
    board.click("a3")
    assert board.game.moves[-1] == "pass"
    assert (board.game.to_move, board.viewer, board.screen.side.curtain) == (0, 0, False)


@pytest.mark.parametrize("china", [SPY, SILK])
def test_a_player_can_stop_being_asked_about_an_ability(play, china):
    board = table(play, "move", china=china, figures=ARMIES)
    by_hand(board, "move a4 a3")
    page.press(board, "Stop asking: China's Communism")
    assert board.game.to_move == 0
    by_hand(board, "move c4 d4")
    assert board.game.to_move == 0

    board.viewer = "China"
    page.press(board, "Ask me again")
    board.viewer = "Rome"
    by_hand(board, "move b4 c4")
    assert board.game.to_move == 1


def test_one_person_can_stop_being_asked_about_an_ability(play):
    rome = {"Rome": lambda view, moves, rng: moves[0]}
    board = table(play, "move", china=SPY, figures=ARMIES, bots=rome)
    page.press(board, "Let Rome move")
    page.press(board, "Stop asking: Communism")
    assert board.game.prompt == "China: move your figures"
    assert board.game.players["China"].markers == ("hut-spy",)


@pytest.mark.parametrize("way", ["Resume", "Open", "a new board"])
@pytest.mark.parametrize("drafted", [False, True])
def test_a_game_comes_to_a_shared_screen_behind_the_curtain(researching, play, way, drafted):
    first = researching
    if drafted:
        with first.game.draft().edit() as position:
            position.players["Rome"].trade = 9
    board = play(["Rome", "China"], "classic", map=MAP.format(third="G"))
    page.press(board, "No curtain")
    page.press(board, "Show every hand")  # that was said of another game
    if way == "Resume":
        page.press(board, "Resume")
    elif way == "Open":
        page.upload(board, first.game.engine.dumps().encode())
    else:
        board = cw.Board(first.game)
    assert board.game.players["Rome"].hand == ("sabotage",)
    if drafted:
        page.press(board, "Rome", "cw-at-side")

    def holds():  # the editor lists every card that could be added
        return str(page.buttons(board, "cw-at-side")) if drafted else everything_shown(board)

    assert "Sabotage" not in holds()
    page.press(board, "Show Rome's secrets" if drafted else "I am Rome")
    assert "Sabotage" in holds()
    board.close()


def test_no_single_click_does_away_with_the_curtain(researching):
    board = researching
    page.press(board, "No curtain")
    page.press(board, "No curtain")
    assert "Sabotage" not in everything_shown(board)
    page.press(board, "Keep it")
    assert "I am Rome" in page.buttons(board)


def test_with_no_curtain_each_side_shows_as_it_comes(researching):
    board = researching
    page.press(board, "No curtain")
    page.press(board, "Show every hand")
    by_hand(board, "research nothing")
    assert "Drought" in everything_shown(board)
    page.press(board, "Curtain")
    assert "Drought" not in everything_shown(board)


def test_a_program_sits_by_the_viewer_trait_and_a_bot_chooses_for_a_covered_board(play):
    board = table(play, "start", {"hand": ["drought"]})
    assert cw.bot().choose(board) in board.game.legal_actions()
    board.viewer = "Rome"
    assert "drought" in page.marks(board)["targets"]


def test_one_person_against_bots_gets_no_curtain(play):
    board = table(play, "research", {"trade": 6}, bots="random")
    by_hand(board, "research writing")
    assert (board.viewer, board.screen.side.curtain) == (0, False)
    assert "secrets" not in stage(board)


def test_opening_a_game_never_shows_a_bots_side(play):
    saved = table(play, "research", {"trade": 6}, {"trade": 6, "hand": ["drought"]}, bots="random")
    saved.game.play("research writing")
    saved.game.goto(2)  # China is to choose
    board = play()
    page.upload(board, page.saved_bytes(saved))
    assert (board.game.to_move, board.viewer) == (1, 0)
    assert "Drought" not in everything_shown(board)


def test_covering_your_secrets_takes_what_you_just_drew_out_of_the_page():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    with game.edit() as position:
        position.players["Rome"].culture = 3
        position.begin("city", "Rome")
    board = cw.Board(game, autosave=False)
    page.press(board, "Look at Rome's secrets")
    page.press(board, "I am Rome")
    page.press(board, "Advance")
    drawn = cw.cards("classic")[game.players["Rome"].hand[0]].name
    assert drawn in page.text(board, "cw-at-announcement")
    page.press(board, "Hide Rome's secrets")
    assert drawn not in shown(board)
    board.close()
