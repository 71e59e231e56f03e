"""House rules on the table, and the way from "My card is different" to a game with the pack."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.table.house.carrying import carried_on
from civwidgets.teach.lessons import workbench
from tests.core.helpers import play_on
from tests.house.test_travelling import lesson_on, with_a_wonder
from tests.teach.test_authoring import Teacher
from tests.widgets import page, shells

PACKS = Path(__file__).parents[1] / "saves" / "v2" / "packs"
TEMPLES, LIGHTHOUSE = PACKS / "cheap-temples.toml", PACKS / "lighthouse.json"


@pytest.fixture
def play(tmp_path, monkeypatch):
    """A table with no forecast, which is slow, and its own data folder."""
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    boards = []

    def play(players=("Rome", "Egypt"), name="dawn", **options):
        boards.append(cw.play(name, players, seed=1, pace=0, panels=["tabs", "tools"], **options))
        return boards[-1]

    yield play
    for board in boards:
        board.close()


def classic(play, **options):
    """Rome is to place its capital, against a bot."""
    return play(("Rome", "China"), "classic", **{"bots": {1: "greedy"}, **options})


def search(board, words):
    page.send(board, {"do": "search", "text": words})  # first, as a page of every card is long
    if not page.find(board, "cw-page-search"):
        page.press(board, "Rule search")


def open_card(board, name):
    search(board, name)
    entries = page.find(board, "cw-page-search")("details")
    page.click(board, next(it.button for it in entries if it.button and name in it.summary.text))


def control(board, label):
    return page.find(board, "cw-card-form").select_one(f'[aria-label="{label}"]')


def enter(board, label, text):
    page.fire(board, control(board, label), "input", text)


def choose(board, label, option):
    select = control(board, label)
    page.fire(board, select, "change", [it.text for it in select("option")].index(option))


def correct(board, name, label, text):
    open_card(board, name)
    enter(board, label, text)
    page.press(board, "Keep it", "cw-at-page")


def downloaded(board):
    link = page.find(board, "cw-house").select_one("a[download]")
    return link["download"], b64decode(link["href"].partition(",")[2])


def test_the_table_says_that_house_rules_are_in_play_and_what_they_change(play):
    assert not page.find(play(), "cw-house-sign")
    board = classic(play, packs=TEMPLES)
    page.press(board, "House rules", "cw-at-bar")
    told = page.text(board, "cw-house")
    for said in ("Cheap temples Temples cost 5", "economic victory: 15 → 12", "Cost: 7 → 5"):
        assert said in told
    assert "Taken out Theology" in told
    board = play(packs=LIGHTHOUSE)
    page.press(board, "House rules", "cw-at-bar")
    told = page.text(board, "cw-house")
    for said in ("oil, marble → oil, diamond", "Lighthouse of Ys", "+2 when attacking", "a1 is D"):
        assert said in told


def test_the_search_has_the_games_own_cards_and_rules(play):
    house, printed = classic(play, packs=TEMPLES), classic(play)
    for board in (house, printed):
        search(board, "economic victory")
    assert "12 coins" in page.text(house, "cw-page-search")
    assert "15 coins" in page.text(printed, "cw-page-search")


def test_a_packs_words_stay_text(play):
    words = "<img src=x> {0}"
    pack = {"name": words, "about": words, "cards": {"stonehenge": {"text": words}}}
    board = play(packs=[pack])
    page.press(board, "House rules", "cw-at-bar")
    assert page.text(board, "cw-house").count(words) == 3
    assert not page.find(board, "cw-house").img
    assert not page.soup(page.find(board, "cw-house-sign")["data-tip"]).img
    open_card(board, "Stonehenge")
    assert f"changed further by: {words}" in page.text(board, "cw-card-form")


@pytest.mark.parametrize(
    ("name", "where"),
    [
        *(("dawn", where) for where in ("Wonders", 0)),
        *(("classic", where) for where in ("Techs", "Market", 0)),
    ],
)
def test_a_card_on_a_page_opens_and_closes_back_to_it(play, name, where):
    board = play() if name == "dawn" else classic(play)
    if where:
        page.press(board, where, "cw-at-menu")
    else:
        page.send(board, {"do": "toggle_sheet", "seat": where})
    before, pens = (
        page.markup(board, "cw-at-page"),
        page.find(board, "cw-at-page").select(".cw-pen"),
    )
    for pen in (pens[0], pens[-1]):
        page.click(board, pen)
        assert page.find(board, "cw-at-page").h2.text == pen["aria-label"]
        page.press(board, "Close", "cw-at-page")
        assert page.markup(board, "cw-at-page") == before


def test_the_form_shows_the_text_to_come_and_refuses_a_bad_value_beside_it(play):
    open_card(board := play(), "Terracotta Army")
    enter(board, "Bonus in attack", "3")
    assert "+3 when attacking" in page.text(board, "cw-reads")
    enter(board, "Cost", "eight")
    field = control(board, "Cost").find_parent(class_="cw-value")
    assert "must be a whole number, not 'eight'" in field.text
    assert page.buttons(board, "cw-at-page")["Keep it"].has_attr("disabled")
    page.send(board, {"do": "keep_card"})
    page.press(board, "Put back our values")
    assert (control(board, "Cost")["value"], control(board, "Bonus in attack")["value"]) == (
        "8",
        "2",
    )
    page.press(board, "House rules", "cw-at-menu")
    assert "Download" not in page.text(board, "cw-house")


def test_enter_keeps_a_card_unless_a_value_is_wrong(play):
    open_card(board := play(), "Stonehenge")
    enter(board, "Cost", " ")
    assert "Enter a number." in page.text(board, "cw-card-form")
    page.fire(board, control(board, "Cost"), "enter", "500")
    assert "not 500" in page.text(board, "cw-card-form")
    page.fire(board, control(board, "Cost"), "enter", "5")
    assert json.loads(downloaded(board)[1])["cards"] == {"stonehenge": {"cost": 5}}


def test_a_friends_box_stays_in_their_game_and_out_of_yours(play):
    theirs = {"name": "My box", "cards": {"oracle": {"cost": 3}}, "remove": ["Petra"]}
    board = play(packs=[{"name": "Ours"}, theirs])
    page.press(board, "House rules", "cw-at-bar")
    assert "Your corrections" not in page.text(board, "cw-house")
    assert "does not follow" not in page.text(board, "cw-house")
    correct(board, "Stonehenge", "Cost", "5")
    own = {"name": "My box", "game": "dawn", "cards": {"stonehenge": {"cost": 5}}}
    assert json.loads(downloaded(board)[1]) == own
    page.press(board, "Carry on")
    cards = cw.cards(board)
    assert (cards["stonehenge"].cost, cards["oracle"].cost, "petra" in cards) == (5, 3, False)


def test_my_box_goes_by_its_name_but_never_from_a_file(play, tmp_path):
    correct(play(), "Stonehenge", "Cost", "5")
    game = cw.Game("dawn", packs=[{"name": "First"}, "my box"])
    assert [it["name"] for it in game.options["packs"]] == ["First", "My box"]
    assert cw.cards("dawn", packs="My box")["stonehenge"].cost == 5
    with pytest.raises(cw.CivError, match="no corrections to 'classic'"):
        cw.Game("classic", packs="My box")
    game.save(path := tmp_path / "game.civ.json")
    save = json.loads(path.read_text())
    save["options"]["packs"] = ["My box"]
    path.write_text(json.dumps(save))
    with pytest.raises(cw.CivError, match="whole packs"):
        cw.load(path)


def test_corrections_gather_in_one_pack_that_the_line_of_python_uses(play):
    correct(board := play(), "Stonehenge", "Cost", "5")
    open_card(board := play(), "Terracotta Army")  # on another table
    choose(board, "Resources 2", "diamond")
    page.press(board, "Keep it")
    _, data = downloaded(board)
    assert json.loads(data)["cards"] == {
        "stonehenge": {"cost": 5},
        "terracotta-army": {"resources": ["oil", "diamond"]},
    }
    assert "packs" not in board.game.options
    for other in (eval(page.find(board, "cw-house").code.text), play(packs=data.decode())):
        assert cw.cards(other)["stonehenge"].cost == 5
        other.close()


def test_carrying_on_keeps_the_position_the_dice_and_the_game_as_it_was(play):
    board = play()
    game = play_on(board.game, 12)
    before = game.copy()
    correct(board, "Stonehenge", "Cost", "5")
    page.press(board, "Carry on with these cards")
    assert (cw.cards(game)["stonehenge"].cost, game.to_dict()) == (5, before.to_dict())
    assert page.find(board, "cw-house-sign")
    assert play_on(game.copy(), 20).log[-9:] == play_on(before.copy(), 20).log[-9:]
    shelved = [it.open() for it in cw.shelf()]
    assert sorted((it.ply, "packs" in it.options) for it in shelved) == [(0, True), (12, False)]
    assert f"Rome and Egypt, with My box, from round {before.state.round}" in repr(cw.shelf())
    page.press(board, "House rules", "cw-at-bar")
    assert "New game with these cards" in page.buttons(board)

    open_card(board, "Stonehenge")
    page.press(board, "Put back our values")
    page.press(board, "Keep it")
    assert "Download" not in page.text(board, "cw-house")
    page.press(board, "Back to the game as it was")
    assert (game.moves, game.options) == (before.moves, before.options)
    play_on(game, 1)
    board.close()
    assert sorted(it.moves for it in cw.shelf()) == [0, 13]


def test_carrying_on_keeps_the_dice_that_a_lesson_fixed():
    game = cw.load(PACKS.parent / "dawn-lesson-with-a-draft.civ.json")
    fixed = game.engine.record.loaded
    assert fixed
    assert carried_on(game, [{"name": "Mine"}]).loaded == fixed


def test_a_table_with_no_shelf_asks_and_can_still_go_back(play):
    board = play(autosave=False)
    moves = play_on(board.game, 5).moves
    correct(board, "Stonehenge", "Cost", "5")
    page.press(board, "Carry on")
    assert board.game.moves == moves
    page.press(board, "Replace it")
    page.press(board, "House rules")
    page.press(board, "Back to the game as it was")
    page.press(board, "Replace it")
    assert board.game.moves == moves


def test_an_impossible_position_stays_and_a_new_game_has_the_cards(play):
    board = classic(play, packs=TEMPLES)
    position = board.game.to_dict()
    open_card(board, "Rome")
    choose(board, "Starting tech", "pottery")
    page.press(board, "Keep it")
    page.press(board, "Carry on")
    assert "Rome must know its starting tech" in page.text(board, "cw-notice")
    assert board.game.to_dict() == position
    page.press(board, "New game with these cards")
    assert [it["name"] for it in board.game.options["packs"]] == ["My box", "Cheap temples"]
    page.send(board, {"do": "rematch"})
    assert (cw.cards(board)["rome"].tech, cw.cards(board)["temple"].cost) == ("pottery", 5)


def test_a_refusal_to_carry_on_is_the_same_whatever_a_rival_holds(play):
    told = set()
    for hand in (["drought", "drought"], ["sabotage", "sabotage"]):
        board = classic(play, map="G G G G G G G G\nG G@ G G G G G@ G\nG G G G G G G G")
        with board.game.edit() as position:
            position.begin("city", "Rome")
            position.players["China"].hand = hand
        correct(board, "Drought", "Copies", "1")
        page.press(board, "Carry on")
        told.add(page.text(board, "cw-notice"))
    (only,) = told
    assert "face down now might not fit" in only


def test_a_form_closes_with_the_curtain(play):
    board = classic(play, bots=None)
    page.send(board, {"do": "sit", "seat": 0})
    open_card(board, "Drought")
    page.send(board, {"do": "cover"})
    assert not page.find(board, "cw-card-form")


def test_a_lesson_says_that_it_has_a_pack_and_keeps_its_cards(play):
    lesson = lesson_on(with_a_wonder(5))
    board = shells.lesson_table(lesson)
    assert page.find(board, "cw-house-sign")
    correct(board, "Stonehenge", "Cost", "5")
    assert "Download" in page.text(board, "cw-house")
    assert "these cards" not in page.text(board, "cw-house")
    for asked in ("carry_on", "play_with_own"):
        page.send(board, {"do": asked})
        assert "keeps its own cards" in page.text(board, "cw-notice")
    lesson.close()


def upload(welcome, path):
    message = {"name": path.name, "size": path.stat().st_size, "start": 0}
    shells.find(welcome, "cw-script")._handle_custom_msg(message, [path.read_bytes()])


def test_the_welcome_page_offers_the_corrections_and_opens_a_pack(play, tmp_path):
    correct(play(), "Stonehenge", "Cost", "5")
    welcome = cw.welcome()
    shells.press(welcome, "My box")
    upload(welcome, LIGHTHOUSE)
    shells.press(welcome, "Play")
    assert [player.name for player in welcome.game.players] == ["Atlantis", "Rome"]
    assert [it["name"] for it in welcome.game.options["packs"]] == ["My box", "The Lighthouse"]

    shells.press(welcome, "Home")
    (bad := tmp_path / "bad.toml").write_text("cards.stonhenge.cost = 5")
    upload(welcome, bad)
    assert "Did you mean 'stonehenge'" in shells.text(welcome, "cw-live")
    upload(welcome, TEMPLES)
    assert "My box" not in shells.buttons(welcome)
    shells.press(welcome, "Play")
    assert (welcome.game.name, cw.cards(welcome.game)["temple"].cost) == ("classic", 5)
    welcome.close()


def test_the_teachers_form_makes_a_lesson_with_the_pack(play):
    teacher = Teacher(with_a_wonder(5))
    teacher.add("Cheap")
    (made,) = workbench.made().values()
    teacher.table.close()
    lesson = cw.lessons([made]).open()
    assert cw.cards(lesson.game)["terracotta-army"].cost == 5
    lesson.close()


def test_many_trade_tokens_are_one_pile_with_their_number(play):
    board = play(packs={"numbers": {"trade_on_a_card": 6}})
    for trade, coins in ((3, ["", "", ""]), (6, ["6"])):
        with board.game.edit() as position:
            position.players["Rome"].trade["economy"] = trade
        page.send(board, {"do": "toggle_sheet", "seat": 0})
        assert [it.text for it in page.find(board, "cw-at-page").select(".cw-coin")] == coins
        page.press(board, "Close", "cw-at-page")


def test_the_market_shows_a_corrected_discount(play):
    board = classic(play, packs={"cards": {"colossus": {"discount_tech": "pottery"}}})
    page.press(board, "Market")
    assert "15 production, or 10 with Pottery" in page.find(board, "cw-page-market").text
