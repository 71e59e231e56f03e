"""What a newcomer to A New Dawn must be able to tell from the screen. The maps are strips."""

import pytest

import civwidgets as cw
from civwidgets.draw.dawn import look
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Icon
from civwidgets.table.choosing.choices import Choices
from tests.dawn.table import arrange, focus, give, march, offer, open_round, play, table, turn
from tests.widgets import page

EAST = 2  # on the barbarians' die


@pytest.fixture
def show():
    boards = []

    def show(game, panels=("cards", "events", "players", "tabs")):
        boards.append(cw.Board(game, autosave=False, pace=0, panels=panels))
        return boards[-1]

    yield show
    for board in boards:
        board.close()


def seen_by(game, seat=0):
    return Choices(game.view(seat), seat).table


def news(game, since):
    return [it.text for it in seen_by(game).headlines(game.log[since:])]


def lines(board):
    return [it.text for it in page.find(board, "cw-digest").select(".cw-headline")]


def with_seoul(row, space):
    game = table(row)
    with game.edit() as position:
        position[space].city_state = "seoul"
    return game


def besieged():
    game = with_seoul("G@ G C", "c1")
    with game.edit() as position:
        position["c1"].barbarian = "A"
    return game


# Barbarians


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("G@ G!A G", "moved east"),
        ("G@ G G!A", "headed east, but A turned round at the edge and went to b1"),
        ("G@ G!A W G", "headed east, but A crossed water to d1"),
        ("G@ G W G!A", "headed east, but A turned round at the edge and crossed water to b1"),
        ("G@ G!A W", "headed east, but A found no way on from b1"),
    ],
)
def test_a_barbarian_that_does_not_simply_take_a_step_is_told_of(row, says):
    game = table(row)
    start = len(game.log)
    march(game, EAST)
    assert news(game, start)[-1] == f"The barbarians {says}"


def test_a_barbarian_that_moves_twice_is_told_of():
    game = table("G@ G!A G G!B")
    start = len(game.log)
    march(game, EAST, EAST)
    assert news(game, start)[-1] == "Barbarian B shared a space, so it moved again: it went east"


# Refusals


def test_a_caravan_that_beats_barbarians_is_told_why_one_stops_it():
    game = besieged()
    focus(game, "currency", 1)
    assert "a city-state with a barbarian on it" in game.why_not("send c1").reason
    game = table("G@ G!A G")
    focus(game, "currency", 1)
    assert "Move onto it first, to defeat it" in game.why_not("send c1").reason


def test_a_click_on_a_rivals_caravan_is_told_that_it_cannot_be_attacked(show):
    game = table("G@ G G", tokens="b1")
    give(game, "Egypt", caravans="c1")
    focus(game, "military", 1)
    board = show(game)
    page.click_map(board, "c1")
    assert "caravans cannot be attacked" in page.text(board, "cw-notice")


def test_a_token_too_many_is_not_blamed_on_its_space_and_trade_is_spent_in_the_bar(show):
    game = table("G G@ G / G G G", trade={"culture": 1})
    focus(game, "culture", 1)
    play(game, "place a1", "place c1")
    board = show(game)
    page.click_map(board, "a2")
    assert page.text(board, "cw-notice").startswith("Not yet. You have placed them all")
    assert list(page.buttons(board, "cw-actions .cw-moves")) == [
        "Spend trade: +1 token",
        "End turn",
    ]


# The digest


def test_a_diplomacy_card_is_a_gift_that_explains_itself_and_is_on_the_givers_sheet(show):
    game = table("G@ G G@")
    turn(game, "Egypt")
    focus(game, "economy", 1)
    play(game, "send a1", "trade science", "trade science", "take defensive-pact")
    board = show(game)
    assert "received your diplomacy card Defensive Pact, at no cost to you" in lines(board)[0]
    assert page.find(board, "cw-news .cw-card-name")["data-tip"].startswith("+2 when defending")
    page.click(board, page.find(board, "cw-player"))
    assert "Defensive Pact (with Egypt)" in page.text(board, "cw-to-give")


def test_a_rivals_card_that_did_nothing_and_the_trade_that_it_spent_are_told():
    game = table("G@ G G G G@ G / G G G G G G")
    give(game, "Egypt", trade={"culture": 1})
    turn(game, "Egypt")
    start = len(game.log)
    focus(game, "military", 1)
    assert news(game, start) == ["Egypt played Masonry to no effect"]
    turn(game, "Egypt")
    start = len(game.log)
    focus(game, "culture", 1)
    play(game, "spend trade", "place d1", "done")
    assert news(game, start) == ["Egypt spent a trade token", "Egypt placed a token on d1"]


@pytest.mark.parametrize(
    ("site", "why"), [("c1", ""), ("h1", " (Great Lighthouse puts the map's edge in range)")]
)
def test_a_far_city_is_credited_to_the_great_lighthouse(site, why):
    game = table("G@ G G G G G G G", wonder="great-lighthouse")
    start = len(game.log)
    focus(game, "industry", 1)
    game.play(f"build {site}")
    assert news(game, start) == [f"You built a city on {site}{why}"]


def test_a_discount_is_credited_to_its_leader():
    game = table("G@ G G G@")
    give(game, "Egypt", resources={"oil": 1})
    offer(game, "colossus")
    turn(game, "Egypt")
    start = len(game.log)
    focus(game, "industry", 4)
    game.play("build colossus d1")
    assert news(game, start) == ["Egypt built Colossus on d1, 1 cheaper thanks to Cleopatra"]


def test_a_wonder_that_is_carried_off_is_named():
    game = table("G@ G G@ G G G", cities="f1")
    give(game, "Egypt", wonder="colossus")
    give(game, "Rome", wonder="petra")
    focus(game, "military", 5)
    start = len(game.log)
    game.play("attack c1", chance=[6, 1])
    assert "You carried off Colossus from c1 to f1" in news(game, start)


def test_a_payment_tells_what_is_kept_from_what_is_used_up(show):
    game = table("G@ N=mt-kilimanjaro G", tokens="b1", resources={"oil": 1}, trade={"industry": 2})
    offer(game, "colossus")
    focus(game, "industry", 3)
    game.play("build colossus a1")
    assert {
        "Pay 1 oil + 2 trade",
        "Pay 1 oil, use Mt. Kilimanjaro (you keep it)",
    } <= page.buttons(show(game)).keys()
    start = len(game.log)
    game.play("pay oil mt-kilimanjaro")
    assert news(game, start)[0] == (
        "You built Colossus on a1, paying 1 oil (you use Mt. Kilimanjaro, which you keep)"
    )
    assert "Paid 1 oil" in seen_by(game).prize(game.log[start].event, [])


def test_what_no_player_did_has_a_line_each(show):
    game = table("G@ G!A G G G!B")
    with game.edit() as position:
        position["b1"].barbarian = position["e1"].barbarian = None
    open_round(game, 6)
    assert lines(show(game))[-2:] == [
        "A barbarian returned on b1, 1 space from your city",
        "A barbarian returned on e1",
    ]


def test_the_end_of_the_game_is_not_told_with_a_trade_event():
    game = table("G@ G")
    give(game, "Rome", claims=game.state.victory_cards)
    start = len(game.log)
    open_round(game, 4)
    game.play("trade science")  # for Egypt's island
    assert news(game, start) == ["Egypt reached tech 1", "Rome wins"]


# The map


def test_a_wonder_has_its_types_colour_and_a_camp_and_a_city_state_have_their_own_pictures():
    game = with_seoul("G@ G!A C", "c1")
    give(game, "Rome", wonder="petra")
    with game.edit() as position:
        position["b1"].barbarian = None
    shapes = seen_by(game).scene(Marks()).pieces
    assert look.TYPES["military"].colour in {it.style.fill for it in shapes}
    assert {"campground", "landmark"} <= {it.name for it in shapes if isinstance(it, Icon)}
    assert "The camp of barbarian A" in seen_by(game).inspect_space("b1")


def test_a_city_state_under_a_barbarian_has_one_defender():
    game = besieged()
    give(game, "Rome", diplomacy=["seoul"])
    assert page.words_of(seen_by(game).inspect_space("c1")).endswith(
        "Barbarian A defends here with a die + 1 (grassland +1). "
        "Until it has gone, nobody can visit or attack Seoul."
    )


# Cards, chances and goals


def test_the_industry_card_stays_under_the_pointer_so_a_second_click_does_nothing(show):
    game = table("G@ G G")
    arrange(game, "industry", 4)
    board = show(game)
    assert page.buttons(board)["Pottery"].select_one(".cw-type-tab").text == "industry"
    page.press(board, "Pottery")
    ply, cards = game.ply, page.find(board, "cw-row").select(".cw-card")
    assert page.name_of(cards[3]) == "Pottery"
    assert page.words_of(cards[0]).endswith("can pay 4")
    page.click(board, cards[3])
    assert (game.ply, page.find(board, "cw-notice")) == (ply, None)


def test_the_win_chance_holds_still_through_a_turn(show):
    game = table("G G@ G G G G G@ G")
    arrange(game, "culture", 5)
    board = show(game, ["cards", "players", "chances"])
    at_first = page.text(board, "cw-wins")
    for move in ("focus culture", "place a1"):
        game.play(move)
        assert page.text(board, "cw-wins") == at_first
    game.play("place c1")
    now = f"wins {cw.forecast(game).wins[0]:.0%}"
    assert page.text(board, "cw-wins") == now != at_first


def test_a_goal_leads_with_the_way_that_takes_less_and_says_what_conquest_takes(show):
    game = table("G@ G G")
    with game.edit() as position:
        position.victory_cards = ["populous", "warmonger"]
    assert [it.div.text for it in page.document(show(game)).select(".cw-goal")] == [
        "2 natural wonders, or 5 mature cities",
        "Beat a capital or hold 2 city-states, or 2 military wonders",
    ]
