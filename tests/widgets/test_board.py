import gc
import json
import weakref
from xml.etree import ElementTree

import pytest
from civwidgets.widgets.layout import Layout
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.table.panels.source import PANELS
from civwidgets.widgets.controls.maker import WidgetMaker
from tests.widgets import page

# On the two-player map Rome's capital is f4, beside grassland on f3 and desert on f5.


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
    assert "place a control token (2 left)" in page.text(board, "cw-prompt")
    assert "Rome resolves Early Empire" in page.text(board, "cw-feed")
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
    assert cw.rules("dawn")["culture.terrain"].text in page.text(board, "cw-tab-body")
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
    shown = [label for label in page.buttons(board, "cw-prompt") if label.startswith("Pay")]
    more = page.find(board, "cw-more")
    assert len(shown) <= 4
    assert len(shown) + len(more.options) - 1 == len(board.game.legal_actions())
    more.value = more.options[1][1]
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
    assert "a die + 2 (grassland +1, doubled for a city +1)" in page.text(board, "cw-inspector")
    page.press(board, "Inspect Egypt")
    assert "Wonders cost you 1 less" in page.text(board, "cw-inspector")


def test_dice_and_barbarians_are_shown(play):
    board = play()
    board.game.play("focus military")
    board.game.play("attack f6", chance=[2, 5])
    feed = page.markup(board, "cw-feed")
    assert feed.index("cw-icon-dice-two") < feed.index("cw-icon-dice-five")
    assert "Rome's attack fails, 5 to 13" in page.text(board, "cw-feed")


def test_typed_moves(play):
    board = play()
    page.type_move(board, "  Focus Early Empire")
    assert board.game.moves == ("focus culture",)
    assert page.find(board, "cw-type").value == ""
    page.type_move(board, "plase f3")
    assert "Did you mean 'place'?" in page.text(board, "cw-notice")
    assert page.find(board, "cw-type").value == "plase f3"


def test_a_hint_changes_nothing_until_it_is_played(play):
    board = play()
    page.press(board, "Hint")
    assert page.text(board, "cw-hint").startswith("Hint. Click a plan")
    assert board.game.ply == 0
    page.press(board, "Play: Resolve")
    assert board.game.moves[0].startswith("focus")


def test_the_history_bar_and_the_ply_trait_move_through_the_game(play):
    board = play()
    for move in ("focus culture", "place f3", "place g3"):
        board.game.play(move)
    page.press(board, "First move")
    assert board.game.ply == 0
    page.find(board, "cw-slider").value = 2
    assert board.game.players["Rome"].tokens == ("f3",)
    board.ply = 3
    assert "move 3 of 3" in page.text(board, "cw-history")


def test_people_who_share_a_screen_each_see_their_own_row(play):
    board = play()
    board.click("science")
    assert board.viewer == 1
    assert list(page.buttons(board, "cw-strip"))[2] == "Pottery"
    board.viewer = "Rome"
    assert list(page.buttons(board, "cw-strip"))[2] == "Masonry"
    page.press(board, "Sit as Egypt")
    assert board.viewer == 1


def test_the_rules_tab_searches_in_either_editions_words(play):
    board = play()
    page.press(board, "Rules")
    page.find(board, "cw-search").value = "pawn water"
    assert "Terrain for control tokens" in page.text(board, "cw-tab-body")
    page.find(board, "cw-search").value = "<b>zzz"
    assert "&lt;b&gt;zzz" in page.markup(board, "cw-tab-body")


def test_a_comment_stays_text(play):
    board = play()
    board.game.comment = "<script>alert(1)</script>"
    assert "&lt;script&gt;" in page.markup(board, "cw-notice")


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
    assert page.find(board, "cw-strip")
    assert not any(page.find(board, name) for name in ("cw-tabs", "cw-players", "cw-history"))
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
    aim = page.find(board, "cw-aim")
    seen = {"shown": aim.shown}
    for _ in range(2):
        aim._handle_custom_msg(seen, [])
        page.press(board, "Astrology")
    assert board.game.moves == ("focus science",)
    board.click("culture")
    aim._handle_custom_msg(seen, [])
    page.press(board, "Done", "cw-moves")
    assert board.game.ply == 2


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_frame_that_has_been_through_json_is_all_that_the_panels_need(play, name):
    board, bot = play(name=name, autosave=False, bots="greedy"), cw.bot("greedy", seed=0)
    for _ in range(12):
        board.game.play(bot.choose(board.game))
    maker = WidgetMaker(guard=print)
    layout = Layout(maker, lambda intent: None, board.screen.panels.files, PANELS, None)
    unattached = maker.box("cw-table", *layout.children)

    def shown(table):
        traits = ("_dom_classes", "value", "description", "tooltip", "disabled", "options", "width")
        return [[getattr(it, name, None) for name in traits] for it in page.visible(table)]

    for panel in ("Log", "Study", "Edit"):
        page.press(board, panel)
        layout.show(json.loads(json.dumps(board.screen.frame())))
        assert shown(unattached) == shown(board)
    maker.close()
