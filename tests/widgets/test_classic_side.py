"""What is only read on the 2010 game's table: the players, the news, sheets and the ending."""

import random

import pytest

import civwidgets as cw
from civwidgets.classic.model import events
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.classic.choosing import previews
from civwidgets.widgets.table.page import icon_url
from tests.table.games import ALL, wander
from tests.widgets import classic_tables, page


@pytest.fixture
def table(play):
    def table(*arguments, **options):
        board = classic_tables.table(play, *arguments, **options)
        board.screen.side.do_trust()
        return board

    return table


def news(board, *moves):
    """The headlines that these moves make for Rome."""
    before = len(board.game.view(0).log)
    for move in moves:
        board.game.play(move)
    view = board.game.view(0)
    return Choices(view, 0).table.headlines(list(view.log)[before:])


def chinas_turn(table, phase, china, **others):
    board = table(phase, china=china, **others)
    with board.game.edit() as position:
        position.begin(phase, "China")
    return board


def test_a_player_has_its_numbers_and_nearest_victory_each_with_its_terms(table):
    rome = {"trade": 9, "culture": 2, "culture_level": 7, "resources": {"silk": 2}}
    china = {"resources": {"iron": 1}}
    board = table("city", rome, china, figures=[("Rome", "bank", "a1"), ("Rome", "general", "c3")])
    page.send(board, {"do": "toggle_forecast", "part": "clocks"})
    own, rival = page.find(board, "cw-players").select(".cw-player")
    assert page.words_of(own).startswith("R Rome 1st 9 2 3 7 1 1 4 2 Nearest win 7/21 culture you ")
    tips = [page.words_of(it["data-tip"]) for it in own.select("[data-tip]")]
    assert "Coins: 1 +1 Bank a1" in tips
    assert "Combat bonus: 4 +4 General c3" in tips
    assert any(it.startswith("Nearest win: 7/21 spaces of the culture track 1/15 t") for it in tips)
    assert all(it.has_attr("data-tip") for it in own.select(".cw-tally"))
    assert not rival.select(".cw-purse")


def test_harm_is_told_once_in_the_viewers_terms(table):
    figures = [("Rome", "temple", "c1"), ("China", "army", "d1")]
    board = chinas_turn(table, "start", {"hand": ["sabotage"]}, figures=figures)
    (line,) = (it for it in news(board, "play sabotage", "target c1") if it.hurts)
    assert line.text == "China destroyed your Temple on c1 with Sabotage"
    assert line.spaces == ("c1",)


def test_a_blockade_hurts_while_it_lasts(table):
    board = chinas_turn(table, "move", {}, figures=[("China", "army", "d3", "g4")])
    assert [(it.text, it.hurts) for it in news(board, "move d3 c3")] == [
        ("China blockades your c3", True)
    ]


def test_like_deeds_make_one_line(table):
    board = chinas_turn(table, "city", {"culture": 6})
    lines = [it.text for it in news(board, "advance", "advance")]
    assert lines == ["China reached culture space 2 for 6 culture"]
    board = chinas_turn(table, "move", {}, figures=[("China", "army", "e4", "g4", "i4")])
    lines = [it.text for it in news(board, "move e4 d4", "move g4 h4")]
    assert lines == ["China moved an army to d4 and an army to h4"]


def test_nothing_that_hurts_is_left_out_of_a_random_game_and_every_icon_exists():
    rng, bot, harms = random.Random(3), cw.bot("greedy", seed=0), 0
    game = cw.Game("classic", 3, seed=2, **ALL)
    passing = events.UnitPlayed | events.UnitWounded  # wounds heal, and a death is told
    while game.result is None and game.ply < 500:
        game.play(wander(game, rng) if rng.random() < 0.2 else bot.choose(game))
        if not any(entry.event and entry.event.hurts for entry in game.engine.node.news):
            continue
        for seat in range(3):
            view = game.view(seat)
            entries = view.engine.past.news
            lines = Choices(view, seat).table.headlines(entries)
            assert all(icon_url(line.icon) for line in lines)
            for event in (it.event for it in entries if it.event and it.rule != "culture.hand"):
                if seat in event.hurts and not isinstance(event, passing | events.Attacked):
                    told = {space for line in lines if line.hurts for space in line.spaces}
                    assert any(line.hurts for line in lines), event
                    assert isinstance(event, events.Used) or told >= set(event.spaces), event
                    harms += 1
    assert harms


def test_every_cards_icon_exists():
    symbols = cw.Game("classic", 2, seed=1, **ALL).engine.node.state.box.symbols
    assert [word for word, symbol in symbols.items() if not icon_url(symbol.icon)] == []


def test_a_rivals_sheet_has_its_cards_and_only_the_backs_of_its_secrets(table):
    china = {"hand": ["sabotage"], "units": ["strong-infantry", "weak-infantry"]}
    board = table("city", china=china, figures=[("China", "stonehenge", "e1")])
    page.press(board, "C China", "cw-players")
    sheet, cards = page.text(board, "cw-sheet"), cw.cards("classic")
    for card in ("china", "despotism", "stonehenge"):
        assert cards[card].text in sheet
    assert "Writing" in page.text(board, "cw-pyramid")
    assert "Ancient event" in sheet
    assert "Infantry ×2" in sheet
    assert "Sabotage" not in sheet


def test_the_hand_page_names_units_as_a_battle_does(table):
    board = table("city", {"units": ["weak-artillery", "weak-artillery"]})
    page.press(board, "Hand", "cw-at-menu")
    assert "Archer 1 ×2" in page.text(board, "cw-page-hand")


def test_a_squares_tooltip_says_what_it_gives_and_to_whom(table):
    board = table("move", figures=[("Rome", "temple", "a1"), ("China", "army", "c2", "c2")])
    tips = {name: page.words_of(tip) for name, tip in page.parts(board)["tips"].items()}
    assert tips["a1"] == "a1: Temple on grassland Gives 2 culture. In the outskirts of Rome's b2."
    assert tips["c2"] == (
        "c2: forest Gives 2 production, wheat. Blockaded: Rome gets nothing here. "
        "China has 2 armies here."
    )
    assert tips["b2"].startswith("b2: Rome's capital production 6 (forest b1 +2,")


def test_the_ending_says_who_won_and_how_with_the_winner_first(table):
    board = chinas_turn(table, "city", {"culture": 7, "trade": 6, "culture_level": 20})
    board.game.play("advance")
    assert "China reached the end of the culture track." in page.text(board, "cw-ending")
    first, second = map(page.words_of, page.find(board, "cw-ending").select(".cw-standing"))
    assert first == "C China 21/21 culture · 1/15 techs · 0/15 coins"
    assert second.startswith("R Rome")


def test_a_tie_break_gives_both_victories_and_the_scores(table):
    near = {"culture": 7, "trade": 6, "culture_level": 20}
    china = {**near, "techs": ["writing", "pottery"]}
    board = table("city", near, china, tie_breaker=True)
    game = board.game
    while game.result is None and game.ply < 30:
        legal = game.legal_actions()
        game.play(next((it for it in ("advance", "done") if it in legal), legal[-1]))
    assert (
        "China and Rome reached the end of the culture track in the same turn. The tie-breaker "
        "adds up techs, culture spaces and coins: Rome 22 and China 23."
    ) in page.text(board, "cw-ending")


def test_a_conquest_names_the_capital_and_the_battle(table):
    pieces = [("Rome", "army", "e2"), *(("Rome", "general", it) for it in ("a1", "a2", "a3"))]
    pieces.append(("Rome", "academy", "b1"))
    board = table("move", {"units": ["strong-infantry"]}, {"units": []}, figures=pieces)
    game = board.game
    game.play("move e2 f2")
    while game.state.battle:
        game.play(game.legal_actions()[0])
    assert "Rome took China's capital on f2, 19 to 16." in page.text(board, "cw-prompt")


def texts(board, *moves):
    return [it.text for it in news(board, *moves)]


def test_every_seat_needs_15_techs_and_its_culture_space_is_always_in_sight(table):
    techs = ["code-of-laws", "pottery", "writing", "currency", "masonry", "navigation"]
    board = table("city", {"techs": techs, "culture_level": 2})
    page.send(board, {"do": "toggle_forecast", "part": "clocks"})
    own, rival = page.find(board, "cw-players").select(".cw-player")
    assert page.words_of(own.select_one(".cw-race")) == "Nearest win 6 techs, 10 to go"
    assert "1 spare, in a row of the pyramid" in own.select_one(".cw-race")["data-tip"]
    assert page.words_of(own.select_one('[aria-label="culture victory"]').parent) == "2"
    assert not rival.select(".cw-first")


def test_a_tech_that_a_card_copies_from_the_viewer_is_announced(table):
    board = chinas_turn(table, "start", {"hand": ["exchange-of-ideas"]})
    line, own = news(board, "play exchange of ideas")
    assert line.text == "China learned Code of Laws from you with Exchange of Ideas"
    assert (line.hurts, line.seat) == (True, 1)
    assert (own.text, own.seat) == ("You learned Writing from China with Exchange of Ideas", 0)


@pytest.mark.parametrize("expansions", [[], ["fame"]])
def test_a_great_person_comes_with_its_cause(table, expansions):
    board = chinas_turn(table, "city", {"culture": 3, "culture_level": 2}, expansions=expansions)
    gained = [it for it in texts(board, "advance") if it.startswith("China gained a great ")]
    assert gained[0].endswith(" on culture space 3")


def test_a_new_city_tells_what_became_of_its_figure(play):
    rows = ["G G G G G G G G G G", "G G@ G G G@ G G G G G", "G G G G G G G G G G"]
    board = play(["Rome", "China"], "classic", map="\n".join(rows))
    with board.game.edit() as position:
        position.place("Rome", "scout", "i2")
        position.begin("start", "Rome")
    assert texts(board, "found i2")[0] == "You turned a scout into a city on i2"


def test_a_rushed_building_and_research_that_falls_short_are_told(table):
    board = table("city", {"trade": 8, "techs": ["code-of-laws", "writing", "banking"]})
    lines = texts(board, next(it for it in board.game.legal_actions() if "bank a3" in it))
    assert lines[0] == "You built a Bank on a3, rushing with 6 trade"
    lines = []
    while board.game.state.phase != "trade":
        lines += texts(board, "done")
    assert "You could not research, with 2 of the 6 trade needed" in lines
    trade = board.game.players["Rome"].trade
    assert f"You collected {trade - 2} trade, and now have {trade}" in lines


def test_an_item_of_a_deal_can_be_taken_back_or_changed_and_the_rest_stays(table):
    board = table("trade", {"resources": {"silk": 1, "iron": 1}}, {"culture": 4})
    for move in ("deal china", "give silk", "ask culture 3", "give iron"):
        classic_tables.by_hand(board, move)
    page.press(board, "Take back silk")
    page.press(board, "Change the amount of culture")
    page.press(board, "2", "cw-amounts")
    deal = board.game.state.deal
    assert (deal.gives.items, deal.asks.culture) == (("iron",), 2)
    board.game.play("offer", note="Peace {for} <b>ever</b>")
    assert "Rome promises: “Peace {for} <b>ever</b>”" in page.text(board, "cw-promised")
    assert not page.find(board, "cw-deal").select("button")


def test_the_cards_give_no_chance_in_a_battle_and_tell_how_the_game_ended(table):
    board = table("move", china={"units": []}, figures=[("Rome", "army", "e2")])
    assert "wins " in page.text(board, "cw-players")
    board.game.play("move e2 f2")
    assert board.game.state.battle
    assert "wins " not in page.text(board, "cw-players")
    board = table("city", {"culture_level": 21})
    own, rival = map(page.words_of, page.find(board, "cw-players").select(".cw-race"))
    assert own == "Won with 21/21 culture"
    assert rival.startswith("Ended on ")


def test_an_attack_on_a_capital_is_previewed_with_its_bonus(table):
    state = table("move", figures=[("Rome", "army", "e2")]).game.engine.node.state
    preview = previews.march(state, 0, state.map.index["e2"], state.map.index["f2"])
    assert "It defends with a bonus of +16." in preview.body  # 12, and 4 for China's walls


def test_an_attacker_is_held_off(table):
    board = table("move", figures=[("Rome", "army", "e2")])
    lines = texts(board, "move e2 f2")
    while board.game.state.battle:
        lines += texts(board, board.game.legal_actions()[0])
    assert any(it.startswith("China held you off on f2 (") for it in lines)


def test_trade_from_a_rivals_card_is_told_as_theirs(table):
    china = {"techs": ["horseback-riding"], "resources": {"silk": 1}}
    lines = texts(chinas_turn(table, "trade", china), "use horseback-riding silk")
    assert "You gained 6 trade from China's Horseback Riding" in lines


def test_income_and_research_that_falls_short_are_no_deeds_of_the_seat(table):
    board, lines = table("city", {"trade": 2}), []
    while board.game.state.phase != "trade":
        lines += news(board, "done")
    befell = {it.deed.split()[0] for it in lines if it.befell}
    assert befell == {"could", "collected"}
