import gc
import json
import weakref
from xml.etree import ElementTree

import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from tests.widgets import page

# On the two-player map Rome's capital is f4, beside grassland on f3 and desert on f5.


def slider(board):
    return page.find(board, "cw-history").input


def row(board):
    return [page.name_of(card) for card in page.find(board, "cw-at-strip").select("[data-word]")]


def test_a_click_shows_in_the_game_and_the_traits(play):
    board, seen = play(), []
    board.observe(lambda change: seen.append((change.name, change.new)), ["selected", "ply"])
    page.press(board, "Early Empire")
    page.click_map(board, "f3")
    assert board.game.moves == ("focus culture", "place f3")
    assert seen == [("ply", 1), ("ply", 2), ("selected", "f3")]
    assert 'game.play("place f3")' in page.text(board, "cw-code")


def test_a_move_from_a_cell_shows_on_the_table(play):
    board = play()
    board.game.play("focus culture")
    assert "f3" in page.ringed_spaces(board)
    page.press(board, "Log")
    assert "Rome resolves Early Empire" in page.text(board, "cw-page-log")
    assert board.ply == 1


def test_a_wrong_click_says_why_and_opens_the_rule(play):
    board = play()
    with board.game.edit() as position:
        position.players["Rome"].row = ["culture", "science", "economy", "military", "industry"]
    board.click("culture")
    before = board.game.to_dict()
    board.click("f5")
    assert board.game.to_dict() == before
    assert "f5 is desert (difficulty 4), and your culture card is in slot 1" in page.text(
        board, "cw-notice"
    )
    assert cw.rules("dawn")["culture.terrain"].text in page.text(board, "cw-cited")
    board.click("f3")
    assert not page.text(board, "cw-notice")


def test_a_second_click_on_the_card_in_hand_is_no_mistake(play):
    board = play()
    board.click("culture")
    board.click("culture")
    assert not page.text(board, "cw-notice")


def test_many_ways_to_pay_go_in_a_list(play):
    board = play()
    with board.game.edit() as position:
        position.wonders_on_offer["military"] = "pentagon"
        position.players["Rome"].resources = {"oil": 4, "diamond": 4}
        position.players["Rome"].trade = {"industry": 3}
    board.click("industry")
    board.click("pentagon")
    listed = page.find(board, "cw-at-choices").select("button[data-do]")
    assert {json.loads(it["data-do"])["move"] for it in listed} == set(board.game.legal_actions())
    page.click(board, listed[1])
    assert board.game.players["Rome"].wonders == ("pentagon",)


def test_a_wrong_card_says_why(play):
    board = play()
    with board.game.edit() as position:
        position.wonders_on_offer["culture"] = "stonehenge"
    board.click("industry")
    board.click("Stonehenge")
    assert "costs you 7, and you can make only 5" in page.text(board, "cw-notice")


def test_the_inspector_explains_spaces_and_players(play):
    board = play()
    board.click("f4")
    assert not page.text(board, "cw-notice")
    assert "doubled for a city" in page.tooltip(board, "f4")
    assert page.tooltip(board, "f4") in page.text(board, "cw-inspector")
    page.click(board, page.find(board, "cw-players").select("button")[1])
    assert "Wonders cost you 1 less" in page.text(board, "cw-page-player")


def test_dice_and_barbarians_are_shown(play):
    board = play()
    board.game.play("focus military")
    board.game.play("attack f6", chance=[2, 5])
    page.press(board, "Log")
    log = page.markup(board, "cw-page-log")  # newest first
    assert log.index("cw-icon-dice-five") < log.index("cw-icon-dice-two")
    assert "Rome's attack fails, 5 to 13" in page.text(board, "cw-page-log")


def test_typed_moves(play):
    board = play()

    def version():
        """The page empties the box when this changes."""
        return page.find(board, "cw-type")["data-version"]

    page.press(board, "Legal moves")
    first = version()
    page.type_move(board, "  Focus Early Empire")
    assert board.game.moves == ("focus culture",)
    second = version()
    page.type_move(board, "plase f3")
    assert "Did you mean 'place'?" in page.text(board, "cw-notice")
    assert first != second == version()


def test_a_hint_changes_nothing_until_it_is_played(play):
    board = play()
    page.press(board, "Hint")
    assert "Click a plan" in page.text(board, "cw-hint")
    assert board.game.ply == 0
    page.click(board, page.find(board, "cw-best"))
    assert board.game.moves[0].startswith("focus")


def test_the_history_bar_and_the_ply_trait_move_through_the_game(play):
    board = play()
    for move in ("focus culture", "place f3", "place g3"):
        board.game.play(move)
    page.press(board, "Previous move")
    assert board.game.ply == 2
    page.fire(board, slider(board), "input", 0)
    assert board.game.ply == 0
    page.press(board, "Next move")
    page.press(board, "Next move")
    assert board.game.players["Rome"].tokens == ("f3",)
    board.ply = 3
    assert (slider(board)["value"], slider(board)["max"]) == ("3", "3")


def test_people_who_share_a_screen_each_see_their_own_row(play):
    board = play()
    board.click("science")
    assert board.viewer == 1
    assert row(board)[2].startswith("Pottery")
    board.viewer = "Rome"
    assert row(board)[2].startswith("Masonry")
    page.press(board, "Sit as Egypt")
    assert board.viewer == 1


def test_the_rule_search_works_in_either_editions_words(play):
    board = play()
    page.press(board, "Rule search")
    page.fire(board, page.find(board, "cw-page-search").input, "input", "pawn water")
    assert "Terrain for control tokens" in page.text(board, "cw-page-search")
    page.fire(board, page.find(board, "cw-page-search").input, "input", "<b>zzz")
    assert "&lt;b&gt;zzz" in page.markup(board, "cw-page-search")


def test_a_comment_stays_text(play):
    board = play()
    board.game.comment = "<script>alert(1)</script>"
    assert "&lt;script&gt;" in page.markup(board, "cw-comment")


def test_an_error_in_a_handler_shows_on_the_table(play):
    board = play()
    board.observe(lambda change: 1 / 0, "selected")
    page.click_map(board, "f3")
    assert "ZeroDivisionError" in page.text(board, "cw-notice")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": {"Egipt": "greedy"}}, "Did you mean 'Egypt'"),
        ({"bots": {1: "gredy"}}, "Did you mean 'greedy'"),
        ({"bots": {2: "greedy"}}, "no seat 2"),
        ({"bots": {1: "greedy", "Egypt": "random"}}, "twice"),
        ({"bots": ["greedy"]}, "must map seats"),
        ({"panels": ["player"]}, "Did you mean 'players'"),
        ({"height": "tall"}, "height must be a whole number"),
        ({"pace": -1}, "pace must be"),
        ({"bot": "greedy"}, "Did you mean 'bots'"),
        ({"epick": True}, "Did you mean 'epic'"),
    ],
)
def test_bad_arguments_are_refused_and_leave_no_widget(play, options, cause):
    before = len(_instances)
    with pytest.raises(cw.CivError, match=cause):
        play(**options)
    assert len(_instances) == before


@pytest.mark.parametrize(
    ("trait", "value"), [("selected", "z99"), ("ply", 7), ("overlay", "rain"), ("viewer", "Japan")]
)
def test_a_bad_trait_is_refused(play, trait, value):
    board = play()
    before = getattr(board, trait)
    with pytest.raises(cw.CivError, match=str(value)):
        setattr(board, trait, value)
    assert getattr(board, trait) == before


def test_clicking_an_unknown_thing_is_refused(play):
    with pytest.raises(cw.CivError, match="Did you mean 'culture'"):
        play().click("cultur")


def test_a_teacher_chooses_the_panels(play):
    board = play(panels=["cards"], height=300)
    assert page.find(board, "cw-at-strip")
    assert not any(page.find(board, name) for name in ("cw-at-side", "cw-players", "cw-history"))
    assert page.parts(board)["height"] == 300
    board.click("culture")
    board.click("b1")
    assert cw.rules("dawn")["culture.place"].text in page.text(board, "cw-notice")


def test_the_output_holds_a_picture_for_readers_with_no_kernel(play):
    bundle = play()._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert "Geneva" in "".join(ElementTree.fromstring(bundle["image/svg+xml"]).itertext())
    assert 'src="data:image/svg+xml;base64,' in bundle["text/html"]
    assert bundle["text/plain"] == "<Board: A New Dawn, round 1. Rome: choose a focus card>"


def test_closing_frees_every_widget_and_the_board():
    before = len(_instances)
    board = cw.play("dawn", seed=1, bots="random", autosave=False)
    board.click("science")
    game, gone = board.game, weakref.ref(board)
    board.close()
    with pytest.raises(cw.CivError, match="closed"):
        board.click("culture")
    del board
    gc.collect()
    assert len(_instances) == before
    assert gone() is None
    game.play(game.legal_actions()[0])


def test_no_cache_keeps_the_history_of_a_closed_game():
    board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
    board.game.play("focus military")  # and the table works out the odds
    position = weakref.ref(board.game.engine.node)
    board.close()
    del board
    gc.collect()
    assert position() is None


@pytest.mark.parametrize("trait", ["viewer", "ply"])
@pytest.mark.parametrize("value", [None, -1, 9, 1.5, [], "nobody"])
def test_a_wrong_value_for_a_trait_is_refused_and_the_board_goes_on(play, trait, value):
    board = play()
    with pytest.raises(cw.CivError):
        setattr(board, trait, value)
    board.click("science")
    assert (board.ply, board.viewer) == (1, 1)


def test_a_click_on_a_position_that_has_gone_makes_no_move(play):
    board = play()
    seen = page.parts(board)["aim"]
    for _ in range(2):
        page.send(board, {"do": "click", "word": "science", "aim": seen})
    assert board.game.moves == ("focus science",)
    board.click("culture")
    page.send(board, {"do": "play", "move": "done", "aim": seen})
    page.click_map(board, page.ringed_spaces(board)[0], aim=seen)
    assert board.game.ply == 2


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_page_is_given_a_whole_frame_as_json(play, name):
    board, bot = play(name=name, autosave=False, bots="greedy"), cw.bot("greedy", seed=0)
    for _ in range(12):
        board.game.play(bot.choose(board.game))
    for panel in ("Log", "Study", "Edit"):
        page.press(board, panel)
        frame, shown = board.screen.frame(), json.loads(json.dumps(page.parts(board)))
        assert frame.pop("scene") == page.painted(board)
        assert json.loads(json.dumps(frame)) == {part: shown[part] for part in frame}


# on_click


def test_a_callback_hears_each_click_on_the_map_once_it_is_answered(play):
    board, heard = play(), []

    def hear(space):
        heard.append((space, board.game.ply))

    board.on_click(hear)
    board.on_click(hear)
    page.press(board, "Early Empire")
    page.click_map(board, "f3")
    board.click("F4")
    board.click("done")
    page.canvas(board)._handle_custom_msg({"event": "mouse_down", "x": 0, "y": 0}, [])  # the sea
    assert heard == [("f3", 2), ("f4", 2)]


def test_a_callback_is_removed_and_the_others_stay(play):
    board, first, second = play(), [], []
    board.on_click(first.append)
    board.on_click(second.append)
    for _ in range(2):
        board.on_click(first.append, remove=True)
    page.click_map(board, "f4")
    assert (first, second) == ([], ["f4"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("f4",), "takes a function"), ((None,), "takes a function"), ((print, "yes"), "remove")],
)
def test_a_bad_callback_is_refused(play, arguments, cause):
    with pytest.raises(cw.CivError, match=cause):
        play().on_click(*arguments)


def test_an_error_in_a_callback_shows_on_the_table_and_the_move_stands(play):
    board = play()
    board.on_click(lambda space: 1 / 0)
    board.click("culture")
    page.click_map(board, "f3")
    assert "ZeroDivisionError" in page.text(board, "cw-notice")
    assert board.game.moves[-1] == "place f3"
    assert "f3" not in page.ringed_spaces(board)
    with pytest.raises(ZeroDivisionError):  # a cell has somewhere to show it
        board.click("f4")


def test_what_a_callback_does_shows_on_the_table(play):
    board = play()
    board.on_click(lambda space: setattr(board.game, "comment", f"You chose {space}"))
    page.click_map(board, "f4")
    assert "You chose f4" in page.text(board, "cw-comment")
