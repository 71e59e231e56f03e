"""A New Dawn's table, as a player reads and works it. The maps are strips: a1, b1, c1, ..."""

import random
from typing import NamedTuple

import pytest

import civwidgets as cw
from civwidgets.core.engine.events import Rolled
from civwidgets.dawn.events.contest import Attacked
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.dawn.lookahead import look_ahead
from tests.dawn.table import (
    arrange,
    focus,
    give,
    lively_move,
    march,
    offer,
    open_round,
    table,
    turn,
    well_equipped,
)
from tests.widgets import page


@pytest.fixture
def show():
    """A board for a game. It is closed afterwards."""
    boards = []

    def show(game, **options):
        boards.append(cw.Board(game, **{"autosave": False, "pace": 0, **options}))
        return boards[-1]

    yield show
    for board in boards:
        board.close()


def seen_by(game, seat):
    return Choices(game.view(seat), seat).table


class Line(NamedTuple):
    text: str
    hurts: bool


def news(game, seat, since):
    return [Line(it.text, it.hurts) for it in seen_by(game, seat).headlines(game.log[since:])]


def preview(board, word):
    return page.parts(board)["previews"][word]


# The bar and the row


def test_the_clock_gives_the_round_and_the_next_event(show):
    game = table("G@ G")
    open_round(game, 2)
    assert page.text(show(game), "cw-clock") == "Round 2 next: barbarians move"


@pytest.mark.parametrize(
    ("card", "label"), [("early-empire", "End turn"), ("civil-service", "Done")]
)
def test_stopping_says_whether_it_ends_the_turn_and_stands_out_once_it_wastes_nothing(
    show, card, label
):
    game = table("G G@ G G / G G G", trade={"culture": 1})
    focus(game, card, 1)
    board = show(game)
    assert "Place a token next to a city of yours. 2 left" in page.text(board, "cw-prompt")
    assert label in page.buttons(board)
    assert page.find(board, "cw-primary") is None
    page.click_map(board, "a1")
    page.click_map(board, "c1")
    assert page.text(board, "cw-primary") == label


def test_a_click_on_another_card_offers_undo(show):
    game = table("G G@ G")
    focus(game, "culture", 1)
    board = show(game)
    page.press(board, "Astrology")
    assert "You chose Early Empire. To play Astrology instead" in page.text(board, "cw-notice")
    page.press(board, "Undo", "cw-notice")
    assert game.prompt == "Rome: choose a focus card"


@pytest.mark.parametrize(
    ("wonder", "card", "says"),
    [
        ("colossus", "early-empire", "Place 3 tokens by your cities France +1"),
        ("colossus", "foreign-trade", "Move 1 caravan up to 9 steps Colossus +6"),
        ("colossus", "currency", "2 caravans move 4 and beat barbarians Colossus +6 shared"),
        ("machu-picchu", "astrology", "Tech dial +3 Machu Picchu: slot 3"),
        ("pentagon", "iron-working", "Reinforce 1, or attack twice at +4, any range Pentagon +2"),
        ("kremlin", "masonry", "Reinforce 1, or attack twice at +1, range 2"),
    ],
)
def test_a_card_has_its_holders_numbers_and_names_what_changes_them(wonder, card, says):
    game = table("G@ G", ("France", "Egypt"), wonder=wonder)
    arrange(game, card, 1)
    face = seen_by(game, 0).cards(False)[0]
    assert page.words_of(page.soup(face.html).select_one(".cw-card-text")) == says
    assert ("Kremlin: +4 when" in page.words_of(face.text)) == (wonder == "kremlin")


def test_the_bar_names_the_colossus_and_many_targets_get_fine_rings(show):
    game = table(" / ".join(["G@" + " G" * 7, *["G" + " G" * 7] * 3]), wonder="colossus")
    board = show(game)
    assert page.find(board, "cw-many-targets") is None
    focus(game, "economy", 1)
    assert "Up to 9 steps, 6 of them from Colossus" in page.text(board, "cw-prompt")
    assert page.find(board, "cw-many-targets") is not None


def test_each_upgrade_lies_over_the_card_that_it_replaces(show):
    game = table("G@ G")
    arrange(game, "currency", 1)
    focus(game, "science", 3)  # the row is economy, military, science, culture, industry
    offered = page.buttons(show(game), "cw-offered")
    assert {name: it["class"][-1] for name, it in offered.items()} == {
        "Iron Working": "cw-over-2",
        "Mathematics": "cw-over-3",
        "Drama and Poetry": "cw-over-4",
        "Animal Husbandry": "cw-over-5",
    }


def test_cards_keep_their_keys_as_they_slide_and_the_slots_stay(show):
    game = table("G@ G", trade={"economy": 2})
    arrange(game, "science", 2)
    board = show(game, bots={"Egypt": "random"})

    def row():
        found = page.find(board, "cw-row")
        slots = [page.words_of(slot) for slot in found.select(".cw-slot")]
        return [card["data-key"] for card in found.select(".cw-card")], slots

    keys, slots = row()
    assert (slots[0], slots[4]) == ("1 up to grassland", "5 up to mountain")
    assert len(page.buttons(board)["Foreign Trade"].select(".cw-coin")) == 2
    assert "Tech dial 0 → 2" in page.tooltip(board, "science")
    page.press(board, "Astrology")
    assert row() == ([keys[1], keys[0], *keys[2:]], slots)


def test_a_focus_card_shows_where_it_would_reach_or_that_it_would_do_nothing(show):
    game = table("H G@ F")
    arrange(game, "culture", 2)
    board = show(game)
    assert list(preview(board, "culture")["area"]) == ["a1"]
    assert "it can do nothing now" in page.tooltip(board, "military")


def test_upgrades_and_wonders_leave_the_card_in_use_in_sight(show):
    game = table("G@ G", resources={"marble": 2, "oil": 2})
    focus(game, "science", 3)
    board = show(game)
    assert page.name_of(page.find(board, "cw-row .cw-active")) == "Astrology"
    assert "for Foreign Trade" in page.words_of(page.buttons(board, "cw-offered")["Currency"])
    page.press(board, "Currency")
    turn(game, "Rome")
    offer(game, "terracotta-army")
    focus(game, "industry", 5)
    assert page.name_of(page.find(board, "cw-row .cw-active")) == "Pottery"
    page.press(board, "Terracotta Army")
    assert game.prompt.startswith("Rome: pay for Terracotta Army")


# Previews, warnings and stray clicks


def test_a_token_tells_of_its_resource_and_of_the_city_that_it_matures(show):
    game = table("G@ G G")
    with game.edit() as position:
        position["b1"].resource = "oil"
    focus(game, "culture", 1)
    board = show(game)
    said = page.tooltip(board, "b1")
    assert said.startswith("Place a token")
    for line in ("Oil 0 → 1", "Your city on a1 matures", "Goal: 5 mature cities 0 → 1"):
        assert line in said
    assert '<b class="cw-new">1</b>' in preview(board, "b1")["body"]


def test_a_caravan_shows_its_route_and_its_goal_stands_out(show):
    game = table("G@ G G C")
    with game.edit() as position:
        position["d1"].city_state = "seoul"
    focus(game, "economy", 1)
    board = show(game)
    assert list(preview(board, "d1")["route"]) == ["a1", "b1", "c1", "d1"]
    assert page.tooltip(board, "d1").startswith("Trade with Seoul Trade on Astrology 0 → 2")
    assert page.marks(board)["tags"] == {"d1": "trade"}


def test_a_caravan_with_steps_left_stays_picked(show):
    game = table("G@ G!A G G G G")
    focus(game, "currency", 1)
    board = show(game)
    page.click_map(board, "b1")
    assert page.marks(board)["picked"] == ["b1"]
    assert "Up to 3 steps" in page.text(board, "cw-prompt")
    page.click_map(board, "e1")
    assert game.players["Rome"].caravans == ("e1",)


def facing_a_city(**holdings):
    game = table("G@ G H G G@", **holdings)
    give(game, "Egypt", cities="c1")
    focus(game, "iron-working", 1)
    return game


def test_an_attack_reads_as_a_chance_and_two_sums(show):
    said = page.tooltip(show(facing_a_city()), "c1")
    assert said.startswith("Attack Egypt's city 17% to win; a tie goes to the defender")  # 6 in 36
    assert "You: + 2 slot 1, Iron Working Egypt: + 4 hills, doubled" in said


def test_without_odds_an_attack_gives_the_two_bonuses(show):
    board = show(facing_a_city(), panels=["cards"])
    assert page.marks(board)["tags"] == {"c1": "2 v 4"}
    assert "%" not in page.tooltip(board, "c1")
    assert "Egypt: + 4 hills" in page.tooltip(board, "c1")


def test_an_attack_that_costs_a_diplomacy_card_is_asked_about(show):
    game = facing_a_city(diplomacy=["joint-war egypt"])
    board, ply = show(game), game.ply
    assert "You: + 2 " in page.tooltip(board, "c1")  # the card goes back before the dice
    page.click_map(board, "c1")
    assert "you give back Egypt's Joint War" in page.text(board, "cw-notice")
    assert game.ply == ply
    page.press(board, "Go ahead")
    assert game.moves[-1] == "attack c1"


def test_a_strike_on_your_own_token_is_asked_about_and_another_is_not(show):
    game = table("G@ G G G G G", tokens="b1")
    give(game, "Egypt", tokens="f1")
    focus(game, "nuclear-power", 5)
    board = show(game)
    page.click_map(board, "c1")
    assert "You would lose your token on b1." in page.text(board, "cw-notice")
    assert "Destroys Egypt's token on f1" in page.tooltip(board, "e1")
    page.click_map(board, "e1")
    assert game["f1"].owner is None


def test_moving_a_token_off_a_wonder_is_asked_about(show):
    game = table("G@ G G", tokens="b1", wonders={"b1": "petra"})
    focus(game, "drama-and-poetry", 1)
    board = show(game)
    assert page.tooltip(board, "b1").startswith("Move it to c1")  # its only move
    page.click_map(board, "b1")
    assert "You would lose Petra." in page.text(board, "cw-notice")


@pytest.mark.parametrize(
    ("card", "holdings", "space", "reason"),
    [
        ("masonry", {"reinforced": "b1"}, "b1", "already reinforced"),
        ("masonry", {"tokens": "b1"}, "h1", "h1 is 6 steps from your nearest space"),
        ("masonry", {}, "b1", "b1 holds nothing to attack"),
        ("foreign-trade", {"caravans": "b1"}, "e1", "e1 is a mountain"),
        ("pottery", {"tokens": "b1"}, "b1", "next to a city"),
        ("masonry", {"tokens": "b1"}, "a1", "a1 is a city, and only tokens are reinforced"),
        ("masonry", {}, "a1", "a1 is a friendly space"),
        ("foreign-trade", {"caravans": "b1"}, "b2", "First click the caravan on b1, then b2"),
        ("currency", {"caravans": "b1"}, "a1", "Caravans set out from a1"),
    ],
)
def test_a_stray_click_is_refused_for_what_it_meant(show, card, holdings, space, reason):
    game = table("G@ G G!A G M G G G!B / G G G", **holdings)
    focus(game, card, 1)
    board = show(game)
    page.click_map(board, space)
    assert reason in page.text(board, "cw-notice")


def test_the_bar_says_that_an_ability_comes_before_the_focus_card(show):
    board = show(table("G@ G G", wonder="oracle"))
    assert "Choose a focus card. Or first use Oracle" in page.text(board, "cw-prompt")


def test_a_click_on_the_city_for_a_wonder_asks_for_the_wonder_first(show):
    game = table("G@ G G", resources={"marble": 1})
    offer(game, "stonehenge")
    focus(game, "pottery", 5)
    board = show(game)
    page.click_map(board, "a1")
    assert "To build a wonder in a1, first click the wonder's card" in page.text(board, "cw-notice")


@pytest.mark.parametrize(
    ("space", "reason"),
    [
        ("c1", "First click the piece on b1, then c1."),
        ("b2", "b2 is water."),
        ("d1", "d1 is not next to"),
        ("a2", "The piece on a2 has no empty land next to it."),
    ],
)
def test_a_click_where_a_token_is_to_go_is_told_what_stops_it(show, space, reason):
    game = table("G@ G G G / G W G", tokens="b1 a2")
    focus(game, "drama-and-poetry", 1)
    board = show(game)
    page.click_map(board, space)
    assert reason in page.text(board, "cw-notice")


def test_a_card_clicked_in_a_fight_is_told_how_to_spend(show):
    game = facing_a_city(trade={"military": 1})
    game.play("attack c1", chance=[4, 2])
    board = show(game)
    page.press(board, "Astrology")
    assert "No card is played in a fight. Spend trade" in page.text(board, "cw-notice")


def test_a_tile_shows_its_terrain_where_it_would_lie(show):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="build")
    board, before = show(game), set(game.state.map)
    page.click(board, page.ringed_cards(board)[0])
    centre = page.ringed_spaces(board)[0]
    area = preview(board, centre)["area"]
    page.click_map(board, centre)
    assert len(area) == 10
    assert set(area) <= set(game.state.map) - before
    assert len({(game[name].terrain, colour) for name, colour in area.items()}) == len(
        set(area.values())
    )
    turned = [it for it in page.parts(board)["effects"]["effects"] if it["kind"] == "turn"]
    assert set(turned[0]["cells"]) == set(area)


# Fights


def test_a_fight_shows_both_sums_while_trade_is_spent_and_then_what_was_won(show):
    game = facing_a_city(trade={"military": 1})
    board = show(game)
    game.play("attack c1", chance=[4, 2])
    assert [it["aria-label"] for it in page.find(board, "cw-fight").select(".cw-die")] == ["4", "2"]
    assert page.text(board, "cw-fight") == (
        "Fight on c1 You slot +1, Iron Working +1 6 Egypt hills +2, doubled for a city +2 6"
    )
    assert "You need 1 more to win" in page.text(board, "cw-prompt")
    page.press(board, "Spend trade")
    said = page.words_of(seen_by(game, 0).report().html)
    assert said.startswith("You won on c1 You slot +1, Iron Working +1, trade +1 7")
    assert said.endswith("You took Egypt's city on c1")


@pytest.mark.parametrize(
    ("dice", "theirs", "says", "stop", "main"),
    [  # Rome adds 2 and has two trade tokens. Egypt adds 4.
        ([2, 2], 0, "You cannot win this fight. You need 3 more", "Accept defeat", "Accept defeat"),
        ([3, 2], 0, "You need 2 more to win", "Accept defeat", "Spend trade: +1"),
        (
            [4, 2],
            2,
            "You need 1 more to lead. It stands 6 to 6, and Egypt can then add up to 2",
            "Accept defeat",
            "Spend trade: +1",
        ),
        ([6, 2], 1, "You win, 8 to 6. There is no need to spend", "Take the win", "Take the win"),
        ([6, 2], 2, "You lead, 8 to 6. Egypt can then add up to 2", "Stop spending", ""),
    ],
)
def test_an_attacker_is_told_whether_spending_can_matter(show, dice, theirs, says, stop, main):
    game = table("G@ G H G G@", trade={"military": 2})
    give(game, "Egypt", cities="c1", trade={"military": theirs})
    focus(game, "iron-working", 1)
    game.play("attack c1", chance=dice)
    board = show(game)
    assert says in page.text(board, "cw-prompt")
    assert stop in page.buttons(board)
    assert page.text(board, "cw-primary") == main


@pytest.mark.parametrize(
    ("die", "main"), [(4, "Take the win"), (5, "Spend trade: +1"), (6, "Accept defeat")]
)
def test_a_defender_needs_only_a_tie(show, die, main):
    game = table("G@ G H G G@")
    give(game, "Egypt", cities="c1", trade={"military": 1})
    focus(game, "iron-working", 1)
    game.play("attack c1", chance=[die, 2])
    assert page.text(show(game), "cw-primary") == main


def test_your_own_attack_is_reported_until_you_play_another_card():
    game = facing_a_city()
    game.play("attack c1", chance=[1, 6])
    game.play("attack c1", chance=[2, 6])
    game.play("reset science")
    assert seen_by(game, 0).report()
    game.play("reset science")
    assert seen_by(game, 0).report() is None
    assert Line("Your attack on c1 failed, 4 to 10", True) in news(game, 0, 0)


def test_a_report_outlasts_the_rest_of_the_turn_and_goes_with_the_defenders_next_card():
    game = facing_a_city()
    game.play("attack c1", chance=[1, 6])
    assert "Egypt held out on c1" in page.words_of(seen_by(game, 0).report().html)
    game.play("done")
    assert seen_by(game, 0).report()
    assert "You held out on c1" in page.words_of(seen_by(game, 1).report().html)
    game.play("reset science")
    assert seen_by(game, 1).report() is None


# Beside the map


def test_headlines_are_in_the_viewers_terms_and_alike_ones_merge():
    game = table("G@ G!A G G!B G G G@", tokens="c1 e1")
    start = len(game.log)
    march(game, 2)
    assert Line("A barbarian destroyed your tokens on c1 and e1", True) in news(game, 0, start)
    assert Line("A barbarian destroyed Rome's tokens on c1 and e1", False) in news(game, 1, start)


def test_your_own_deeds_say_what_was_paid_and_gained():
    game = table("G@ G C", resources={"oil": 1})
    offer(game, "colossus")
    with game.edit() as position:
        position["b1"].resource = "marble"
        position["c1"].city_state = "seoul"
    start = len(game.log)
    for card, move in (
        ("industry", "build colossus a1"),
        ("culture", "place b1"),
        ("economy", "send c1"),
    ):
        turn(game, "Rome")
        focus(game, card, 5)
        game.play(move)
    assert {it.text for it in news(game, 0, start)} >= {
        "You built Colossus on a1, paying 1 oil",
        "You gained 2 trade tokens on Astrology",
        "You took marble on b1",
        "You received the diplomacy card of Seoul (“At the start of your turn, you may move a "
        "barbarian one step, to empty land”)",
    }


def test_the_trade_event_is_told_to_those_who_earn_nothing_too():
    game = table("G@ G . G G@", tokens="b1")
    start = len(game.log)
    open_round(game, 4)
    assert news(game, 0, start)[-1].text == "Trade: each mature city earned a token"
    assert news(game, 1, start)[-1].text.startswith("Trade: no token for you")


def test_a_conquest_is_one_headline():
    game = facing_a_city()
    start = len(game.log)
    game.play("attack c1", chance=[6, 1])
    assert [it for it in news(game, 1, start) if it.hurts] == [("Rome took your city on c1", True)]


def test_players_and_goals_explain_their_numbers(show):
    game = table("G@ G G", cities="c1", tech=10, resources={"oil": 2})
    give(game, "Egypt", tech=4)
    board = show(game)
    rome = page.find(board, "cw-player")
    assert "2 cities · tech 10" in page.words_of(rome)
    assert [it["aria-label"] for it in rome.select(".cw-tally [role=img]")] == ["oil"]
    goals = {page.words_of(it): it["data-tip"] for it in page.document(board).select(".cw-goal")}
    assert "Egypt: 4 of 24, or 0 of 2" in goals["Tech 24 , or 2 science wonders 10 of 24"]


def test_a_rivals_sheet_and_the_wonders_are_cards(show):
    game = table("G@ G")
    give(game, "Egypt", wonder="petra", diplomacy=["embassy rome", "seoul"])
    board = show(game)
    page.click(board, page.document(board).select(".cw-player")[1])
    heads = [page.words_of(it) for it in page.find(board, "cw-sheet").select(".cw-card-head")]
    assert (heads[0], heads[5:]) == ("Astrology", ["Cleopatra", "Petra", "Embassy", "Seoul"])
    assert "Cities on a4" in page.text(board, "cw-sheet")
    page.press(board, "Wonders")
    cards = [page.words_of(it) for it in page.find(board, "cw-sheet").select(".cw-card")]
    assert (len(cards), cards[-1].endswith("Egypt, a4")) == (5, True)


def test_a_space_says_whose_it_is_and_how_it_defends():
    said = page.words_of(seen_by(facing_a_city(), 0).inspect_space("c1"))
    assert said.startswith("Egypt's city c1 Hills, difficulty 2 To mature, it needs tokens on b1")
    assert "It defends with a die + 4" in said


def test_the_ending_gives_each_count_of_a_tie_break(show):
    game = table("G@ G")
    for who in ("Rome", "Egypt"):
        give(game, who, claims=game.state.victory_cards)
    give(game, "Egypt", tokens="b1")
    open_round(game, 2)
    board = show(game)
    assert (
        "Rome and Egypt each met all 3 goals. World wonders: Rome 0, Egypt 0. "
        "Friendly spaces: Rome 1, Egypt 2."
    ) in page.text(board, "cw-ending")
    assert "Egypt" in page.text(board, "cw-standing")


# Following a real table


def test_the_barbarians_die_shows_its_directions_and_they_can_be_turned(show):
    game = cw.Game("dawn", ["Rome", "Egypt"], map="G@ G G G!A G G G@", chance="ask")
    while not game.state.round:
        game.play(game.legal_actions()[0])
    open_round(game, 3)
    board = show(game)
    assert "Roll 1: north-east" in page.buttons(board, "cw-at-strip")
    page.press(board, "Turn the direction token right")
    page.press(board, "Roll 1: east")
    assert game.state.barbarians["A"] == "e1"


# Whole games


@pytest.mark.parametrize("seed", range(2))
def test_in_random_play_previews_roll_no_die_and_no_loss_goes_untold(seed):
    game, rng, losses = well_equipped(seed), random.Random(seed), 0
    for _ in range(150):
        choices = Choices(game.view(game.to_move), game.to_move)
        shown = choices.table
        assert shown.wording(choices) or choices.decision.id == "dawn.yield-token"
        for word, moves in choices.picker.following.items():
            assert shown.preview(word, moves, choices) or word not in choices.cells
        move, start = lively_move(game, rng), len(game.log)
        outlook = look_ahead(choices.state, move)
        assert (outlook.state.draws, outlook.events(Rolled)) == (choices.state.draws, [])
        game.play(move)
        entries = game.log[start:]
        for seat in range(3):
            told = [it for it in seen_by(game, seat).headlines(entries) if it.hurts]
            for entry in entries:
                # To be attacked is no loss yet.
                if entry.event and seat in entry.event.hurts and type(entry.event) is not Attacked:
                    losses += 1
                    assert told, entry
                    lit = {space for it in told for space in it.spaces}
                    assert not entry.spaces or lit.intersection(entry.spaces), entry
    assert losses > 10
