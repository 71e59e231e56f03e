"""What a player who sees only the screen must be able to tell from it."""

from functools import partial

import pytest

import civwidgets as cw
from civwidgets.draw.classic import look
from civwidgets.widgets.table.page import icon_url
from tests.widgets import classic_tables, page
from tests.widgets.classic_tables import by_hand

HUT = "G G G G Gh G G G G"
WIDE = "\n".join(["G G G G G G G G G G G", "G G@ G G G@ G G G G G G", "G G G G G G G G G G G"])


@pytest.fixture
def play(play):
    """With no forecast, which would take most of the time."""
    return partial(play, panels=["cards", "events", "players"])


@pytest.fixture
def table(play):
    def table(*arguments, **options):
        board = classic_tables.table(play, *arguments, **options)
        page.send(board, {"do": "trust"})
        return board

    return table


def prizes(board):
    effects = page.parts(board)["effects"]["effects"]
    assert "lose" not in [it["kind"] for it in effects]
    return [(it["cells"], page.words_of(it["look"])) for it in effects if it["kind"] == "win"]


def news(board):
    return [line.text for line in page.find(board, "cw-news").select(".cw-headline")]


def own_move(board):
    return page.text(board, "cw-digest").partition("Your last move")[2].strip()


def prompt(board):
    return page.text(board, "cw-prompt")


def land(last_row="G G G G G G G G G"):
    """The usual small map, with another bottom row."""
    return "\n".join([*classic_tables.MAP.format(third="G").splitlines()[1:4], last_row])


def scripted(*moves):
    """A bot that makes these moves, and then ends whatever it is asked."""
    waiting = list(moves)

    def bot(view, legal, rng):
        return waiting.pop(0) if waiting and waiting[0] in legal else legal[-1]

    return bot


def set_up(play, phase, mover, *pieces, map=None, china=None, script=(), **options):
    """China is a bot that follows the `script`, unless there are other `bots`."""
    options = {"bots": {"China": scripted(*script)}, **options}
    board = play(["Rome", "China"], "classic", map=map or land(), **options)
    with board.game.edit() as position:
        for field, value in (china or {}).items():
            setattr(position.players["China"], field, value)
        for piece in pieces:
            position.place(*piece)
        position.begin(phase, mover)
    return board


# Prizes


def test_a_hut_shows_its_prize_and_no_cross(play):
    board = set_up(play, "move", "Rome", ("Rome", "army", "d4"), map=land(HUT))
    board.game.play("move d4 e4", chance=["silk"])
    assert prizes(board) == [(["e4"], "Silk")]


def test_a_rivals_hut_keeps_its_secret_and_is_told_once(play):
    army = "China", "army", "d4"
    board = set_up(
        play, "move", "Rome", army, ("Rome", "army", "a4"), map=land(HUT), script=["move d4 e4"]
    )
    board.game.play("done")
    assert news(board)[0].startswith("China moved an army to e4; took the hut on e4")
    assert "secret" not in news(board)[0]
    told = [entry.event for entry in board.game.view(0).log if entry.rule == "move.huts"]
    assert board.screen.choices.table.prize(told[0], told[1:]).name == "Secret hut prize"


def test_a_beaten_barbarian_shows_its_trade_token(play):
    board = play(map="G@ G G G G G@")
    with board.game.edit() as position:
        position.map["b1"].barbarian = "A"
    board.game.play("focus military")
    board.game.play("attack b1", chance=[6, 1])
    assert [cells for cells, _ in prizes(board)] == [["b1"]]


# The news


def test_a_rival_has_one_line_that_says_how_it_paid(play):
    china = {"culture": 3, "techs": ["currency"], "resources": {"incense": 1}}
    script = "use currency incense", "advance", "advance"
    board = set_up(play, "city", "Rome", ("Rome", "army", "a4"), china=china, script=script)
    board.game.play("done")
    assert news(board) == [
        "China gained 3 culture with Currency; reached culture space 2 for 6 culture"
    ]


def test_a_coin_that_goes_with_no_line_in_the_log_is_explained(play):
    pieces = ("Rome", "army", "a4"), ("China", "scout", "h4"), ("China", "army", "i1")
    board = set_up(
        play, "move", "Rome", *pieces, map=land("G G G G G G G G$ G"), script=["move h4 g4"]
    )
    for move in ("move a4 b4", "done"):
        board.game.play(move)
    assert news(board)[0].endswith("; is down to 0 coins, with less from grassland h4")


def test_your_last_move_is_the_latest_however_much_came_before(play):
    board = set_up(play, "city", "Rome")
    with board.game.edit() as position:
        position.players["Rome"].culture = 6
    for move in ("build army a1", "advance", "advance"):
        board.game.play(move)
    assert "reached culture space 2" in own_move(board)


def test_a_rivals_pass_neither_wipes_the_news_nor_makes_your_move_theirs(table):
    china = {"techs": ["writing"], "markers": ["hut-spy"]}
    board = table("city", {"culture": 3}, china)
    board.game.play("devote b2")
    board.game.play("pass")
    assert own_move(board).startswith("You devoted b2")
    assert not page.find(board, "cw-news")


def test_a_great_person_to_place_says_where_they_came_from(table):
    board = table("city", {"culture": 3, "culture_level": 2})
    board.game.play("advance")
    assert "Gained on culture space 3." in prompt(board)


def test_the_log_shades_the_news(play):
    board = set_up(
        play,
        "move",
        "Rome",
        ("Rome", "army", "a4"),
        ("China", "army", "h4", "i4"),
        script=["move h4 g4"],
    )
    for move in ("move a4 b4", "done"):
        board.game.play(move)
    page.press(board, "Full log")
    shaded = page.find(board, "cw-sheet").select(".cw-fresh > summary")
    assert page.words_of(shaded[-1]) == "China moves 1 army from h4 to g4."


# Battles


def village_battle(play, **options):
    pieces = ("Rome", "army", "d4"), ("Rome", "barracks", "a1")
    board = set_up(play, "move", "Rome", *pieces, map=land("G G G G Gv G G G G"), **options)
    while "move d4 e4" not in board.game.legal_actions():  # a social policy is due first
        board.game.play(board.game.legal_actions()[0])
    board.game.play("move d4 e4")
    return board


@pytest.mark.parametrize(("expansions", "counted"), [([], "strength"), (["wisdom"], "health")])
def test_a_battles_score_names_what_it_counts(play, expansions, counted):
    board = village_battle(play, expansions=expansions)
    assert f"Each side scores the {counted}" in classic_tables.stage(board)
    assert f"{counted} 0, +2 from Barracks a1" in classic_tables.stage(board)


def test_the_log_gives_barbarians_no_seats_colour_and_a_plain_score(play):
    board = village_battle(play)
    while board.game.state.battle:
        board.game.play(board.game.legal_actions()[0])
    page.press(board, "Log", "cw-at-menu")
    lines = {
        page.words_of(it.summary): it["style"] for it in page.document(board).select(".cw-line")
    }
    assert {style for text, style in lines.items() if text.startswith("The barb")} == {
        "--seat:#888888"
    }
    (result,) = (text for text in lines if " the battle on e4, " in text)
    assert "+" not in result


def test_each_rank_has_a_picture_of_its_own():
    pictures = [name for names in look.RANKS.values() for name in names]
    assert len(set(pictures)) == len(pictures) == 13
    assert all(map(icon_url, pictures))


# Choices


def test_a_response_marks_its_square_and_says_what_cancels_it(table):
    board = table("city", {"techs": ["writing"], "markers": ["hut-spy"]}, {"trade": 9})
    board.game.play("done")
    board.game.play("rush army e1")
    assert page.marks(board)["in_question"] == ["e1"]
    assert "Click Writing to cancel it." in prompt(board)
    page.press(board, "Writing")
    assert "You spend a hut's spy." in prompt(board)


def test_the_view_has_the_same_home_through_city_management(table):
    board = table("city")
    home = page.marks(board)["home"]
    assert sorted(home) == [f"{column}{row}" for column in "abc" for row in "123"]
    board.click("b2")
    assert page.marks(board)["home"] == home


def feudal(play):
    layout = "Gw G Gw G G G\nG G@ Gs G G@ G\nG G G G G Gi"
    board = play(["Rome", "China"], "classic", map=layout, expansions=["wisdom"])
    page.send(board, {"do": "trust"})
    with board.game.edit() as position:
        position.players["Rome"].government = "feudalism"
        position.players["China"].resources = {"silk": 2}
        position.begin("research", "Rome")
    while not any(move.verb == "harvest" for move in board.game.legal_actions()):
        board.game.play(board.game.legal_actions()[-1])
    return board


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ("c2", "The market has no silk left."),
        ("f3", "The iron on f3 is not in the outskirts of a city of yours."),
        ("b1", "b1 shows no resource."),
    ],
)
def test_every_square_that_can_be_harvested_is_ringed_and_the_rest_say_why_not(
    play, square, reason
):
    board = feudal(play)
    assert sorted(page.ringed_spaces(board)) == ["a1", "c1"]
    board.click(square)
    assert reason in page.text(board, "cw-notice")


def test_a_city_lists_a_resource_that_is_sold_out(table):
    board = table("city", china={"resources": {"wheat": 2}})
    board.click("b2")
    assert "Harvest wheat none left in the market" in page.text(board, "cw-or")


def test_a_new_city_shows_its_land_and_its_price_before_it_is_built(play):
    board = set_up(play, "start", "Rome", ("Rome", "scout", "i2"), map=WIDE)
    board.click("i2")
    assert len(page.marks(board)["in_question"]) == 8
    assert "Your scout is used up" in page.text(board, "cw-site")


@pytest.mark.parametrize("figure", ["scout", "army"])  # Rome is a Republic
def test_city_sites_are_tagged_for_a_figure_that_could_build(play, figure):
    board = set_up(play, "move", "Rome", ("Rome", figure, "g2"), map=WIDE)
    board.click("g2")
    tags = page.marks(board)["tags"]
    assert sorted(square for square in tags if tags[square] == "city") == ["h2", "i2"]
    assert "h1 is on the edge of the map" in page.tooltip(board, "h1")


def test_a_stack_that_has_split_tells_its_parts_apart_and_stop_here_stops(table):
    board = table("move", figures=[("Rome", "army", "a4", "b4")])
    by_hand(board, "move a4 b4")
    assert "Move on with 1 army. 1 step left. 1 army here can still take 2 steps." in prompt(board)
    board = table("move", figures=[("Rome", "army", "a4")])
    by_hand(board, "move a4 b4")
    page.press(board, "Stop here")
    assert "Your figures have moved." in prompt(board)
    assert "cw-primary" in page.buttons(board)["End Movement"]["class"]


def test_a_deal_names_your_own_huts_and_says_that_there_is_one_offer(play):
    rome, china = {"markers": ["hut-spy", "hut-spy"]}, {"markers": ["hut-iron"]}
    board = classic_tables.table(play, "trade", rome, china, bots="greedy")
    by_hand(board, "deal china")
    chips = page.buttons(board, "cw-deal")
    assert [page.words_of(chips[it]) for it in ("Give hut", "Ask hut")] == ["Hut (spy)", "Hut"]
    assert "one offer a turn" in prompt(board)


def test_a_rivals_sheet_leads_to_a_deal(table):
    board = table("city")
    page.press(board, "C China", "cw-players")
    page.press(board, "Offer a deal")
    assert "stops every turn to let you offer a deal" in page.text(board, "cw-notice")


def test_a_square_that_would_lose_its_building_is_tagged(table):
    board = table("city", {"techs": ["writing"]}, figures=[("Rome", "granary", "a1")])
    board.click("b2")
    page.press(board, "Library")
    assert page.marks(board)["tags"] == {"a1": "replaces"}


def test_a_scout_that_is_refused_a_hut_hears_of_republic(play):
    scout = "China", "scout", "d4"
    board = set_up(play, "move", "China", scout, map=land(HUT), bots={"Rome": "greedy"})
    board.click("d4")
    board.click("e4")
    assert "unless you have Republic for your government, as Rome does." in page.text(
        board, "cw-notice"
    )


def test_a_tech_gives_the_cost_and_yield_of_its_building(table):
    board = table("research", {"trade": 6})
    pottery = page.buttons(board)["Pottery"]
    assert "Granary: costs 5" in page.words_of(pottery)
    assert pottery.select_one(".cw-yields")["aria-label"] == "1 trade, 1 production"
    assert "your cities have room for 2" in page.words_of(pottery)


def test_ways_to_pay_have_icons_and_say_how_they_differ(table):
    rome = {"techs": ["currency"], "resources": {"incense": 1}, "markers": ["hut-incense"]}
    board = table("city", rome)
    page.press(board, "Currency")
    ways = page.buttons(board, "cw-at-choices")
    assert set(ways) == {"Spend an incense token", "Spend a hut's incense"}
    assert all(it.select(".cw-icon-fire") for it in ways.values())
    assert "Tokens can be harvested again; finds are gone for good." in prompt(board)


def test_anarchy_is_not_advised_and_an_idle_card_says_so(play):
    rome = {"great_people_face_down": ["archimedes"]}
    options = {"expansions": ["fame"], "great_person_deck": True, "bots": "greedy"}
    cards = page.buttons(
        classic_tables.table(play, "start", rome, figures=[("Rome", "builder", "a1")], **options)
    )
    assert "Does nothing until played." in page.words_of(cards["Archimedes"])
    assert "cw-standing-offer" in cards["Anarchy"]["class"]
    assert "to other governments" in page.words_of(cards["Anarchy"].select_one(".cw-card-head"))


def test_the_mark_of_a_loss_keeps_off_the_army_that_now_stands_there():
    lesson = cw.lesson("classic/loot")
    lesson.game.play(lesson.attempt.whole.solution[0])
    effects = page.parts(lesson.board)["effects"]["effects"]
    lesson.close()
    assert [(it["cells"], it["look"]) for it in effects if it["kind"] == "lose"] == [
        (["d3"], "corner")
    ]
