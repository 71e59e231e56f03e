"""What the 2010 game adds to the table: secrets, the curtain, and questions out of turn."""

import pytest
from ipywidgets import Button

import civwidgets as cw
from tests.widgets import page

MAP = """
G F  Mi D G G  G
F G@ Fw G G G@ F
D Mn G  G G G  M
G G  G  G G G  G
"""


@pytest.fixture
def table(play):
    def table(phase, rome=None, china=None, figures=(), **options):
        board = play(["Rome", "China"], "classic", map=MAP, **options)
        with board.game.edit() as position:
            for player, fields in zip(position.players, (rome, china), strict=True):
                for field, value in (fields or {}).items():
                    setattr(player, field, value)
            for figure in figures:
                position.place(*figure)
            position.begin(phase, "Rome")
        return board

    return table


def everything_shown(board):
    """Every text on the table, from each tab and each player's inspector."""
    texts = []
    for panel in ("cw-tab-row", "cw-players"):
        for label, button in page.buttons(board, panel).items():
            if label != "Rules":
                button.click()
                texts += [
                    page.markup(board, name)
                    for name in ("cw-prompt", "cw-story", "cw-strip", "cw-side")
                ]
    texts += [f"{w.description} {w.tooltip}" for w in page.visible(board) if isinstance(w, Button)]
    texts += [getattr(widget, "placeholder", "") for widget in page.visible(board)]
    texts += board._repr_mimebundle_().values()
    return " ".join(text for text in texts if isinstance(text, str))


def test_a_rivals_secrets_change_nothing_on_the_table(table):
    def shown(**secrets):
        board = table("city", china=secrets, bots="random", autosave=False)
        page.press(board, "Hint")
        assert page.text(board, "cw-hint").startswith("Hint.")
        return everything_shown(board)

    first = shown(hand=["drought"], markers=["hut-spy"], units=["weak-infantry"])
    assert first == shown(hand=["sabotage"], markers=["hut-silk"], units=["strong-infantry"])
    assert first != shown(hand=["drought"], markers=[], units=["weak-infantry"])


def test_the_curtain_comes_down_between_people(table):
    board = table("research", {"trade": 6, "hand": ["sabotage"]}, {"trade": 6, "hand": ["drought"]})
    assert "Sabotage" not in everything_shown(board)
    page.press(board, "I am Rome")
    assert "Sabotage" in everything_shown(board)
    board.click("horseback-riding")
    page.press(board, "Research Horseback Riding")

    assert "China is next" in page.text(board, "cw-prompt")
    behind = everything_shown(board)
    assert not any(secret in behind for secret in ("Sabotage", "Drought", "horseback-riding"))
    assert "research Horseback" not in behind
    page.type_move(board, "research writing")
    assert board.game.players["China"].research is None

    page.press(board, "I am China")
    lifted = everything_shown(board)
    assert "Drought" in lifted
    assert "Sabotage" not in lifted
    assert "research Horseback" not in lifted
    assert not page.text(board, "cw-code")


@pytest.mark.parametrize("way", ["Resume", "Open", "a new board"])
@pytest.mark.parametrize("drafted", [False, True])
def test_a_game_comes_to_a_shared_screen_behind_the_curtain(table, play, way, drafted):
    first = table("research", {"trade": 6, "hand": ["sabotage"]}, {"trade": 6})
    if drafted:
        with first.game.draft().edit() as position:
            position.players["Rome"].trade = 9
    board = play(["Rome", "China"], "classic", map=MAP)
    page.press(board, "No curtain")
    page.press(board, "Show every hand")  # that was said of another game
    if way == "Resume":
        page.press(board, "Resume")
    elif way == "Open":
        page.upload(
            board, page.saved_bytes(first) if not drafted else first.game.engine.dumps().encode()
        )
    else:
        board = cw.Board(first.game)
    assert board.game.players["Rome"].hand == ("sabotage",)
    if drafted:
        page.press(board, "Rome", "cw-sheet")
    assert "Sabotage" not in everything_shown(board)
    page.press(board, "Show Rome's secrets" if drafted else "I am Rome")
    assert "Sabotage" in everything_shown(board)
    board.close()


def test_no_single_click_does_away_with_the_curtain(table):
    board = table("research", {"trade": 6, "hand": ["sabotage"]}, {"trade": 6})
    page.press(board, "No curtain")
    page.press(board, "No curtain")
    assert "Sabotage" not in everything_shown(board)
    page.press(board, "Keep it")
    assert "I am Rome" in page.buttons(board)


def test_one_person_against_bots_gets_no_curtain(table):
    board = table("research", {"trade": 6}, bots="random")
    board.click("writing")
    page.press(board, "Research Writing")
    assert board.viewer == 0
    assert "is next" not in page.text(board, "cw-prompt")


def test_a_click_on_a_city_explains_it_and_spends_nothing(table):
    board = table("city")
    board.click("b2")
    assert board.game.moves == ("edit",)
    assert "production 8 (forest b1 +2" in page.text(board, "cw-inspector")
    page.press(board, "Harvest iron")
    assert board.game.players["Rome"].resources["iron"] == 1


def test_an_item_out_of_reach_says_why(table):
    board = table("city")
    with board.game.edit() as position:
        position.wonders_on_offer = ["colossus"]
    board.click("Colossus")
    assert page.text(board, "cw-notice").startswith("Not that card.")
    assert "15" in page.text(board, "cw-notice")


def test_a_far_square_is_one_more_click(table):
    board = table("move", figures=[("Rome", "army", "b4"), ("Rome", "scout", "a1")])
    board.click("b4")
    board.click("g4")
    assert page.text(board, "cw-notice").startswith("Not there.")
    board.click("d4")
    assert board.game.players["Rome"].armies == ("d4",)


def communist_china(table):
    china = {"techs": ["communism"], "markers": ["hut-spy"]}
    return table("move", china=china, figures=[("Rome", "army", "a4", "b4", "c4")])


def test_nobody_is_asked_who_can_only_pass(table):
    china = {"techs": ["communism"], "markers": ["hut-silk"]}  # it might have been a spy
    board = table("move", china=china, figures=[("Rome", "army", "a4", "c4")])
    board.click("a4")
    board.click("b4")
    assert board.game.moves[-1] == "pass"
    assert (board.game.to_move, board.viewer, board.screen.side.curtain) == (0, 0, False)
    page.press(board, "Undo")
    assert board.game.moves == ("edit",)


@pytest.mark.parametrize("marker", ["hut-silk", "hut-spy"])
def test_the_curtain_does_not_tell_who_holds_an_answer(table, marker):
    china = {"techs": ["communism"], "markers": [marker]}
    board = table("move", china=china, figures=[("Rome", "army", "a4", "c4")])
    page.press(board, "I am Rome")
    page.click_map(board, "a4")
    page.click_map(board, "b4")
    assert "China is next" in page.text(board, "cw-prompt")
    page.press(board, "I am China")
    page.press(board, "Pass")
    assert "Rome is next" in page.text(board, "cw-prompt")


def test_a_player_can_stop_being_asked_about_an_ability(table):
    board = communist_china(table)
    board.game.play("move a4 a3")
    page.press(board, "I am China")
    page.press(board, "Stop asking: Communism")
    assert board.game.to_move == 0
    page.press(board, "I am Rome")
    board.game.play("move c4 d4")
    assert board.game.to_move == 0

    board.viewer = "China"
    page.press(board, "Ask me again")
    board.game.play("move b4 c4")
    assert board.game.to_move == 1


def test_opening_a_game_never_shows_a_bots_side(table, play):
    saved = table("research", {"trade": 6}, {"trade": 6, "hand": ["drought"]}, bots="random")
    saved.game.play("research writing")
    saved.game.goto(2)  # China is to choose
    board = play()
    page.upload(board, page.saved_bytes(saved))
    assert (board.game.to_move, board.viewer) == (1, 0)
    assert "Drought" not in everything_shown(board)


def test_rushing_shows_its_price_first(table):
    board = table("city", {"trade": 6})
    with board.game.edit() as position:
        position.wonders_on_offer = ["stonehenge"]  # costs 10, and the capital makes 8
    board.click("stonehenge")
    board.click("a1")
    assert board.game.players["Rome"].trade == 6
    page.press(board, "Rush Stonehenge on a1 (10, with 6 trade)")
    assert board.game["a1"].wonder == "stonehenge"


def test_a_scout_that_cannot_found_a_city_says_why(table):
    board = table("start", figures=[("Rome", "scout", "d4")])
    board.click("d4")
    assert board.game.why_not("found d4").reason in page.text(board, "cw-notice")


def test_a_click_anywhere_on_a_face_down_tile_discovers_it(play):
    rows = ["G G@ G G ? ? ? ? G G@ G"] + ["G G G G ? ? ? ? G G G"] * 3
    board = play(["Rome", "China"], "classic", map="\n".join(rows))
    with board.game.edit() as position:
        position.place("Rome", "army", "d1")
        position.begin("move", "Rome")
    board.click("d1")
    board.click("g3")
    assert board.game.moves[1] == "discover d1 e1"


def test_a_player_can_stop_being_asked_about_deals(table):
    board = table("trade", {"trade": 3}, {"trade": 3}, bots="greedy")
    page.press(board, "Stop asking: deals")
    assert board.game.state.phase == "city"
    page.press(board, "Undo")
    assert board.game.ply == 0  # the skipped question is no choice to go back to


def test_a_stray_click_in_setup_cites_the_rule_of_the_first_figures():
    board = cw.play("classic", ["Germany", "Rome"], seed=1, bots="random", autosave=False)
    while "army" not in board.game.prompt:
        board.game.play(board.game.legal_actions()[0])
    board.click(board.game.players["Germany"].capital)
    assert cw.rules("classic")["setup.figures"].title in page.text(board, "cw-notice")
    board.close()


def at_a_small_table(phase, **fields):
    game = cw.Game("classic", ["Germany", "Rome"], seed=1, map="G G G G G G/G@ G G G G G@")
    with game.edit() as position:
        position.place("Germany", "army", "c2", "c1")
        position.place("Rome", "barracks", "e2")
        for name, value in fields.items():
            setattr(position.players["Germany"], name, value)
        position.begin(phase, "Germany")
    return cw.Board(game, "random", autosave=False)


def test_a_click_on_a_figure_that_has_finished_says_so():
    board = at_a_small_table("move")
    board.game.play("move c2 d1")
    board.click("d1")
    assert "Your figures on d1 have finished moving" in page.text(board, "cw-notice")
    board.close()


def test_a_click_on_a_target_before_its_card_is_played_points_to_the_button():
    board = at_a_small_table("start", hand=["sabotage"])
    board.click("sabotage")
    board.click("e2")
    assert "First press a button" in page.text(board, "cw-notice")
    board.close()
