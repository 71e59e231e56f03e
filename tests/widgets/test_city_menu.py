"""A city's menu in the 2010 game. Rome's capital on b2 has 8 production, 1 trade and 1 culture."""

import json

import pytest

from tests.widgets import classic_tables, page

TECHS = ["code-of-laws", "currency", "navigation", "philosophy"]


@pytest.fixture
def table(play):
    def table(figures=(), **rome):
        fields = {"techs": TECHS, **rome}
        board = classic_tables.table(play, "city", fields, figures=figures, bots="random")
        with board.game.edit() as position:
            position.wonders_on_offer = ["stonehenge", "colossus", "oracle", "hanging-gardens"]
        return board

    return table


@pytest.fixture
def two_cities(play):
    rows = ["G F F G G F G G G G", "F G@ F G F G F G G@ G", "G G G G G G G G G G"]
    board = play(["Rome", "China"], "classic", map="\n".join(rows), bots="random")
    with board.game.edit() as position:
        position.place("Rome", "city", "f2")
        position.begin("city", "Rome")
    return board


def rows(board):
    return list(page.buttons(board, "cw-city"))


def choose(board, row):
    page.press(board, row, "cw-city")


def test_a_click_on_a_city_opens_all_that_it_can_do_and_spends_nothing(table):
    board = table(trade=6)
    assert not page.find(board, "cw-city")
    page.click_map(board, "b2")
    assert board.game.moves == ("edit", "edit")
    assert page.text(board, "cw-totals") == "8 production 1 trade 1 culture"
    assert {
        *("Temple 7", "Army 4", "Scout 6", "Infantry trumps mounted 5"),
        # It pays 3 trade for each production that it lacks.
        "Stonehenge pay 6 trade · 10 Start of Turn: gain 1 culture.",
        "Colossus too dear 15",
        "Harbor no water 7",
        "Devote to the arts +1 culture",
        "Harvest iron",
    } <= set(rows(board))
    choose(board, "Harvest iron")
    assert board.game.players["Rome"].resources["iron"] == 1


@pytest.mark.parametrize(
    ("there", "item", "why"),
    [
        (("barracks", "a1"), "Market", "Replaces your Barracks: a city cannot have both."),
        (("barracks", "a3"), "Trading Post", "Replaces your Barracks: no desert is free."),
        (("louvre", "a1"), "Stonehenge", "Replaces your Louvre: one wonder to a city."),
    ],
)
def test_a_row_says_why_it_would_replace_something_and_still_what_it_gives(table, there, item, why):
    board = table(figures=[("Rome", *there)], trade=6)
    page.click_map(board, "b2")
    (row,) = (it for name, it in page.buttons(board, "cw-city").items() if name.startswith(item))
    assert why in page.words_of(row)
    assert row.select(".cw-yields") or "gain 1 culture" in page.words_of(row)


def test_a_square_shows_the_numbers_before_and_after_and_what_is_covered(table):
    board = table()
    page.click_map(board, "b2")
    choose(board, "Trading Post")
    assert page.text(board, "cw-prompt").endswith("Choose a desert for the Trading Post.")
    assert page.ringed_spaces(board) == ["a3"]
    assert page.tooltip(board, "a3") == "Build Trading Post Trade 1 → 2 · Culture 1 → 2"
    choose(board, "Temple")  # with no need to cancel the other
    assert page.tooltip(board, "c1") == (
        "Build Temple Production 8 → 7 · Culture 1 → 3 It covers your iron."
    )
    body = page.soup(page.parts(board)["previews"]["c1"]["body"])
    assert [it.text for it in body.select(".cw-new")] == ["7", "3"]
    page.click_map(board, "c1")
    assert board.game["c1"].building == "temple"


def test_a_unit_needs_no_square_even_after_another_row(table):
    board = table()
    page.click_map(board, "b2")
    choose(board, "Temple")
    choose(board, "Infantry")
    assert board.game.moves[2] == "build infantry b2"


def test_rushing_shows_its_price_before_it_is_paid(table):
    board = table(trade=7)
    page.click_map(board, "b2")
    choose(board, "Stonehenge")
    assert "It takes 6 of your 7 trade" in page.text(board, "cw-prompt")
    assert "Your trade 7 → 1" in page.tooltip(board, "a1")
    page.click_map(board, "a1")
    assert board.game.moves[2] == "rush stonehenge a1"


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        (
            ["Colossus"],
            "15 production, and that city has 8. Rushing it takes 21 trade, and you have 6",
        ),
        (["Harbor"], "A Harbor needs water, and this city has none"),
        (["Market", "b1"], "That city has a limited building"),
        (["Trading Post", "a1"], "a1 is grassland, and a Trading Post needs desert"),
        (["Stonehenge", "e4"], "e4 is not in the outskirts of the city on b2"),
        (["Scout", "c3"], "c3 is blockaded"),
        (["a1"], "First choose in the city's menu"),
    ],
)
def test_what_cannot_be_had_says_why(table, clicks, reason):
    board = table([("Rome", "temple", "a1"), ("China", "army", "c3")], trade=6)
    page.click_map(board, "b2")
    for name in clicks:
        click = page.click_map if name[1].isdigit() else choose
        click(board, name)
    assert reason in page.text(board, "cw-notice")
    assert page.find(board, "cw-city")


def test_each_city_has_its_own_menu_and_none_opens_by_itself(two_cities):
    board = two_cities
    assert page.ringed_spaces(board) == ["b2", "f2"]
    page.click_map(board, "f2")
    assert page.text(board, "cw-city").startswith("City on f2 2 of 2 cities to act 6 production")
    choose(board, "Army")
    assert set(page.ringed_spaces(board)) == {"e1", "f1", "g1", "e2", "g2", "e3", "f3", "g3"}
    page.click_map(board, "e1")
    assert not page.find(board, "cw-city")
    page.click_map(board, "b2")
    assert page.text(board, "cw-city").startswith("Capital on b2 1 of 2 cities to act")
    page.click_map(board, "f2")
    assert "The city on f2 has taken its action" in page.text(board, "cw-notice")


@pytest.mark.parametrize(
    ("clicks", "move"),
    [
        (["Army", "e1"], "build army e1"),
        (["b2", "army", "e1"], "build army e1"),
        (["b2", "infantry", "f2"], "build infantry f2"),
        (["f2", "devote f2"], "devote f2"),
    ],
)
def test_a_program_may_name_an_item_and_a_square_or_a_city_and_a_move(two_cities, clicks, move):
    for name in clicks:
        assert two_cities.game.moves == ("edit",)
        two_cities.click(name)
    assert two_cities.game.moves == ("edit", move)
    assert page.marks(two_cities)["picked"] == []


def test_a_rush_that_no_preview_has_priced_waits_for_its_button(table):
    board = table(trade=6)
    board.click("stonehenge")
    board.click("a1")
    assert board.game.players["Rome"].trade == 6
    page.press(board, "Rush for 6 trade")
    assert board.game["a1"].wonder == "stonehenge"


def test_a_rows_tooltip_explains_a_rush_and_the_supply(table):
    board = table([("China", "temple", "e1")], trade=7)
    page.click_map(board, "b2")
    assert page.tooltip(board, "b2 stonehenge").endswith(
        "It costs 10 production, and this city has 8. "
        "To make up the rest you pay 6 trade, and you have 7."
    )
    assert page.tooltip(board, "b2 temple").endswith("starts with 5. Left in the market: 4.")


def test_a_desert_under_the_city_itself_is_no_desert_to_build_on(table):
    board = table()
    with board.game.edit() as position:
        position["a3"].terrain, position["b2"].terrain = "grassland", "desert"
    page.click_map(board, "b2")
    choose(board, "Trading Post no desert")
    assert "needs desert, and this city has none" in page.text(board, "cw-notice")


def test_a_citys_production_is_a_tag_and_a_pick_repaints_nothing(table):
    board = table()
    assert page.marks(board)["tags"] == {"b2": "⚒ 8"}
    before = page.painted(board)
    page.click_map(board, "b2")
    choose(board, "Temple")
    assert page.painted(board) == before


def test_ending_the_phase_asks_first_while_a_city_can_act(two_cities):
    board = two_cities
    page.press(board, "End City Management")
    assert "Your cities on b2 and f2 can still act." in page.text(board, "cw-notice")
    assert board.game.moves == ("edit",)
    page.press(board, "Go ahead")
    assert board.game.moves[1] == "done"


def test_once_the_cities_have_acted_it_ends_with_one_click(table):
    board = table(culture=3, culture_level=1)
    board.game.play("devote b2")
    assert page.text(board, "cw-city").startswith("Culture track: on space 1 of 21")
    page.press(board, "End City Management")
    assert board.game.moves[3] == "done"


def test_a_late_go_ahead_is_dropped_in_another_position_of_the_same_ply(play):
    board = play(["Rome", "China"], "classic", bots="greedy")
    game, ply = board.game, board.game.ply

    def begin_with(trade):
        game.goto(ply)
        with game.edit() as position:
            position.players["Rome"].trade = trade
            position.begin("city", "Rome")

    begin_with(1)
    page.press(board, "End City Management")
    late = json.loads(page.buttons(board, "cw-notice")["Go ahead"]["data-do"])
    aim = page.parts(board)["aim"]
    begin_with(2)
    page.send(board, {**late, "aim": aim})
    assert game.moves[ply:] == ("edit",)
