"""The 2010 game's table: secrets, moving, the hand, deals, and what a stray click is told."""

from functools import partial

import pytest

import civwidgets as cw
from civwidgets.table.classic.faces import icon_name
from tests.widgets import classic_tables, page
from tests.widgets.classic_tables import by_hand

UNEXPLORED = "\n".join(["G G@ G G ? ? ? ? G G@ G"] + ["G G G G ? ? ? ? G G G"] * 3)


@pytest.fixture
def table(play):
    return partial(classic_tables.table, play, bots="random", autosave=False)


def everything_shown(board):
    """All that the page is told, with each of the game's pages and each sheet open in turn."""
    controls = [page.buttons(board, "cw-at-menu")[it] for it in ("Techs", "Market", "Hand")]
    shown = []
    for control in [*controls, *page.buttons(board, "cw-players").values()]:
        page.click(board, control)
        told = page.parts(board)
        shown += [told["panels"], told["tips"], told["previews"], told["marks"]]
    return str(shown)


def preview(board, word):
    return page.parts(board)["previews"][word]


def test_a_rivals_secrets_change_nothing_on_the_table(table):
    def shown(**secrets):
        return everything_shown(table("city", china=secrets))

    first = shown(hand=["drought"], markers=["hut-spy"], units=["weak-infantry"])
    assert first == shown(hand=["sabotage"], markers=["hut-silk"], units=["strong-infantry"])
    assert first != shown(hand=["drought"], markers=[], units=["weak-infantry"])


# Moving


def test_a_figure_shows_its_reach_and_then_each_route(table):
    board = table("move", figures=[("Rome", "army", "a4"), ("China", "scout", "c4")])
    area = preview(board, "a4")["area"]
    assert set(area) == {"a3", "a2", "b4", "b3", "c4"}  # two steps
    assert area["c4"] != area["b4"]
    page.click_map(board, "a4")
    assert page.tooltip(board, "b4") == (
        "Move here 1 step left No city can be built here: b4 is on the edge of the map."
    )
    assert preview(board, "c4")["route"] == ["a4", "b4", "c4"]
    assert "Attack China It has 1 scout here. Scouts die with no battle." in page.tooltip(
        board, "c4"
    )


@pytest.mark.parametrize(
    ("marker", "title"), [("hut", "Explore the hut"), ("village", "Attack the village")]
)
def test_a_preview_tells_what_is_met_but_not_what_is_in_it(play, marker, title):
    def shown(seed):
        board = classic_tables.table(
            play, "move", {"units": []}, figures=[("Rome", "army", "a4")], seed=seed
        )
        with board.game.edit() as position:
            position["b4"].marker = marker
        board.click("a4")
        return page.tooltip(board, "b4")

    assert shown(1).startswith(title)
    assert "The move ends here" in shown(1)
    assert shown(1) == shown(2)


def test_a_figure_with_steps_left_stays_picked_and_so_do_the_others_rings(table):
    board = table("move", figures=[("Rome", "army", "a4", "a1")])
    page.click_map(board, "a4")
    page.click_map(board, "b4")
    assert page.marks(board)["picked"] == ["b4"]
    assert "1 step left" in page.text(board, "cw-prompt")
    assert set(page.ringed_spaces(board)) == {"a4", "b3", "c4", "a1"}
    assert "a1" in page.marks(board)["movable"]
    page.click_map(board, "c4")
    assert board.game.players["Rome"].armies == ("a1", "c4")
    assert page.marks(board)["picked"] == []


def test_stopping_a_figure_does_not_end_the_phase(table):
    board = table("move", figures=[("Rome", "army", "a4", "a1")])
    page.click_map(board, "a4")
    page.click_map(board, "b4")
    assert not {"End Movement", "Cancel"} & set(page.buttons(board, "cw-at-bar"))
    page.press(board, "Stop here")
    assert page.text(board, "cw-prompt").endswith("Move your figures. 1 can still move.")
    page.press(board, "End Movement")
    assert board.game.moves[2] == "done"


def test_moving_another_figure_says_what_the_first_one_loses(table):
    board = table("move", figures=[("Rome", "army", "a4", "a1")])
    page.click_map(board, "a4")
    page.click_map(board, "b4")
    loss = "This ends the move of your army on b4, with 1 step unused."
    assert loss in page.tooltip(board, "a1")
    assert loss not in page.tooltip(board, "c4")
    page.click_map(board, "a1")
    assert page.marks(board)["picked"] == ["a1"]
    assert loss in page.tooltip(board, "b1")


def test_a_stack_is_named_and_so_is_who_can_go(table):
    board = table("move", figures=[("Rome", "army", "a4"), ("Rome", "scout", "a4")])
    with board.game.edit() as position:
        position["b4"].marker = "village"
    page.click_map(board, "a4")
    assert "Move 1 army and 1 scout." in page.text(board, "cw-prompt")
    assert "You then choose who goes" in page.tooltip(board, "a3")
    assert "Only 1 army can go" in page.tooltip(board, "b4")


@pytest.mark.parametrize("phase", ["city", "move"])
def test_a_scout_says_whether_it_could_build_a_city(play, phase):
    layout = "G G G G G G G G G/G G@ G G G G G G@ G/G G G G G G G G G"
    board = play(["Rome", "China"], "classic", map=layout, bots="random")
    with board.game.edit() as position:
        position.place("Rome", "scout", "e2", "e1")
        position.begin(phase, "Rome")
    assert "could build a city here at Start of Turn" in page.tooltip(board, "e2")
    assert "No city can be built here: e1 is on the edge" in page.tooltip(board, "e1")


def test_a_capital_is_drawn_only_once_it_is_placed(play):
    def crowns():
        return str(page.painted(board).pieces).count("'crown'")

    board = play(["Germany", "Rome"], "classic")
    board.screen.side.do_trust()
    assert crowns() == 0
    ((usual, tag),) = page.marks(board)["tags"].items()
    assert tag == "usual"
    assert f"{usual} is the usual square" in board.game.prompt
    board.click(usual)
    assert crowns() == 1


def test_each_kind_of_great_person_has_its_own_icon(table):
    box = table("city").game.engine.node.state.box
    assert len({icon_name(box, kind) for kind in box.great_people}) == 6


def test_a_program_picks_its_figure_again_for_each_move(table):
    board = table("move", figures=[("Rome", "army", "a4", "a1")])
    for square in ("a4", "b4", "b4", "c4"):
        board.click(square)
    assert board.game.players["Rome"].armies == ("a1", "c4")


def test_a_face_down_tile_is_one_target_and_turns_up_whole(play):
    board = play(["Rome", "China"], "classic", map=UNEXPLORED, bots="random")
    with board.game.edit() as position:
        position.place("Rome", "army", "d1")
        position.begin("move", "Rome")
    tile = {f"{column}{row}" for column in "efgh" for row in "1234"}
    page.click_map(board, "d1")
    assert page.marks(board)["same_as"] == dict.fromkeys(tile - {"e1"}, "e1")
    assert page.tooltip(board, "e1") == "Discover this tile It takes a step. 1 step left."
    page.click_map(board, "g3")
    assert board.game.moves[1] == "discover d1 e1"
    (turned,) = (it for it in page.parts(board)["effects"]["effects"] if it["kind"] == "turn")
    assert set(turned["cells"]) == tile


def test_a_rivals_figure_that_a_card_moves_glides_in_its_owners_colour(table):
    figures = [("Rome", "army", "d4"), ("China", "army", "e4")]
    board = table("city", {"hand": ["disoriented"]}, figures=figures)
    for move in ("play disoriented", "target f4"):
        board.game.play(move)
    (moved,) = (it.event for it in board.game.log if it.spaces == ("e4", "f4"))
    shapes = str(board.screen.choices.table.moving_piece(moved))
    assert "#d55e00" in shapes
    assert "#0072b2" not in shapes


# Stray clicks


@pytest.mark.parametrize(
    ("phase", "clicks", "reason"),
    [
        ("move", ["b4", "g4"], "g4 is too far for 2 steps"),
        ("move", ["d4", "f2"], "A scout cannot attack f2"),
        ("move", ["a3"], "First click the figure"),
        ("start", ["d4"], "d4 is on the edge of the map"),
        ("city", ["b4"], "Figures move in the Movement phase"),
        ("city", ["f2"], "The city on f2 is a rival's"),
    ],
)
def test_a_stray_click_is_told_the_reason_for_what_it_meant(table, phase, clicks, reason):
    figures = [("Rome", "army", "b4"), ("Rome", "scout", "d4")]
    board = table(phase, {"techs": ["code-of-laws"]}, figures=figures)
    for square in clicks:
        page.click_map(board, square)
    assert reason in page.text(board, "cw-notice")
    assert board.game.moves == ("edit",)


def test_a_refusal_keeps_the_figure_picked(table):
    board = table("move", figures=[("Rome", "army", "b4"), ("Rome", "scout", "a1")])
    for square in ("b4", "g4", "d4"):
        board.click(square)
    assert board.game.players["Rome"].armies == ("d4",)


def test_a_stray_click_in_setup_cites_the_rule_of_the_first_figures(play):
    board = play(["Germany", "Rome"], "classic", bots="random")
    while "army" not in board.game.prompt:
        board.game.play(board.game.legal_actions()[0])
    board.click(board.game.players["Germany"].capital)
    assert cw.rules("classic")["setup.figures"].title in page.text(board, "cw-notice")


def test_a_click_on_a_figure_that_has_finished_says_so(table):
    board = table("move", figures=[("Rome", "army", "a4", "a1")])
    board.game.play("move a4 c4")
    board.click("c4")
    assert "Your figures on c4 have finished moving" in page.text(board, "cw-notice")


def test_a_click_on_a_target_before_its_card_is_played_points_to_the_button(table):
    figures = [("Rome", "army", "d2"), ("China", "barracks", "e2")]
    board = table("start", {"hand": ["sabotage"]}, figures=figures)
    board.click("sabotage")
    board.click("e2")
    assert "First choose one of the buttons" in page.text(board, "cw-notice")


# Cards


def test_the_hand_says_when_each_card_can_be_played_and_counts_copies(table):
    rome = {"hand": ["sabotage", "sabotage", "disoriented"], "techs": ["code-of-laws", "pottery"]}
    figures = [("Rome", "army", "d2"), ("China", "barracks", "e2")]
    board = table("start", rome, figures=figures)
    hand = {name: page.words_of(it) for name, it in page.buttons(board, "cw-peeking").items()}
    assert hand["Sabotage"].startswith("Sabotage ×2 Can be played now")
    assert hand["Disoriented"].startswith("Disoriented In City Management")
    page.press(board, "Disoriented", "cw-peeking")
    assert board.game.why_not("play disoriented").reason in page.text(board, "cw-notice")


def test_a_card_that_cannot_be_played_in_its_own_phase_says_so(table):
    board = table("city", {"hand": ["disoriented"]})
    assert page.text(board, "cw-peeking").startswith("Disoriented Not now.")


def test_a_lone_way_to_use_a_card_is_the_bars_main_button(table):
    board = table("city", {"techs": ["animal-husbandry"], "markers": ["hut-wheat"]})
    page.press(board, "Animal Husbandry", "cw-peeking")
    assert "You spend a hut's wheat." in page.text(board, "cw-prompt")
    assert "cw-primary" in page.buttons(board, "cw-at-bar")["Use Animal Husbandry"]["class"]


def test_a_government_is_read_before_the_change(table):
    board = table("start", {"government": "anarchy"})
    assert cw.cards("classic")["republic"].text in page.text(board, "cw-peeking")
    page.press(board, "Republic", "cw-peeking")
    assert board.game.players["Rome"].government == "anarchy"
    page.press(board, "Change to Republic", "cw-at-bar")
    assert board.game.players["Rome"].government == "republic"


def test_a_choice_of_great_people_shows_what_each_gives(play):
    players = ["Greece", "China"]
    options = {
        "expansions": ["fame"],
        "bots": "random",
        "map": classic_tables.MAP.format(third="G"),
    }
    board = play(players, "classic", **options)
    with board.game.edit() as position:
        position.players["Greece"].culture, position.players["Greece"].culture_level = 3, 2
        position.begin("city", "Greece")
    board.game.play("advance", chance=["artist", "general"])
    gallery = page.text(board, "cw-gallery")
    assert "Artist On any land: 1 trade, 2 culture" in gallery
    assert "4 combat" in gallery
    board.game.undo()
    board.game.play("advance", chance=["artist", "artist"])
    assert "Place your Artist" in page.text(board, "cw-prompt")  # there is nothing to choose


def test_two_alike_among_the_great_people_drawn_are_one_card_with_a_count(play):
    layout = classic_tables.MAP.format(third="G")
    board = play(["Greece", "China"], "classic", map=layout, expansions=["fame", "wisdom"])
    with board.game.edit() as position:
        greece = position.players["Greece"]
        greece.culture, greece.culture_level, greece.policies = 3, 2, ["organized-religion"]
        position.players["China"].policies = ["pacifism"]
        position.begin("city", "Greece")
    board.game.play("advance", chance=["artist", "general", "artist"])
    page.press(board, "I am Greece")
    assert list(page.buttons(board, "cw-gallery")) == ["Artist", "General"]
    assert page.text(board, "cw-gallery").startswith("Artist ×2")


def test_the_way_up_the_culture_track_says_its_price_and_its_prize(table):
    board = table("city", {"culture": 3, "culture_level": 2})
    page.press(board, "Advance for a great person 3", "cw-at-choices")
    assert board.game.players["Rome"].culture_level == 3


# Deals


def test_a_deal_has_two_sides_and_the_answer_shows_the_viewers_first(play):
    board = classic_tables.table(play, "trade", {"resources": {"silk": 1}}, {"culture": 4})
    board.screen.side.do_trust()
    by_hand(board, "deal china")
    page.press(board, "Give silk")
    page.press(board, "Ask culture")
    assert list(page.buttons(board, "cw-amounts")) == ["1", "2", "3", "4"]
    page.press(board, "3", "cw-amounts")

    def sides():
        panel = page.find(board, "cw-deal")
        return [page.words_of(it) for it in panel.select("h2, .cw-terms")]

    assert sides() == ["R You give", "1 silk", "C China gives", "3 culture"]
    page.press(board, "Offer", "cw-at-bar")
    assert sides() == ["C You give", "3 culture", "R Rome gives", "1 silk"]
    page.press(board, "Accept", "cw-at-bar")
    assert board.game.players["Rome"].culture == 3
