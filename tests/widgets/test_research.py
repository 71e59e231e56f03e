"""The stage on which a tech is chosen. Rome starts with Code of Laws."""

from functools import partial

import pytest

import civwidgets as cw
from tests.widgets import classic_tables, page
from tests.widgets.classic_tables import by_hand


@pytest.fixture
def table(play):
    return partial(classic_tables.table, play, bots="random")


def bricks(board, kind):
    return [it.text for it in page.find(board, "cw-pyramid").select(f".cw-{kind}")]


def test_the_stage_has_the_pyramid_the_levels_and_each_techs_text(table):
    board = table("research", {"trade": 12, "techs": ["code-of-laws", "pottery"]})
    assert bricks(board, "known") == ["Code of Laws", "Pottery"]
    assert bricks(board, "open") == ["11 trade", "6 trade"]
    levels = page.find(board, "cw-levels")
    tabs = {page.words_of(it): it.input.has_attr("checked") for it in levels.select("label")}
    assert tabs == {"Level I · needs 6": False, "Level II · needs 11": True}
    assert page.words_of(levels).endswith("Level III needs 16 trade and more level II techs")
    card = page.words_of(page.buttons(board, "cw-levels")["Construction"])
    assert cw.cards("classic")["construction"].text in card
    assert card.endswith("your cities have room for 2")


def test_a_click_shows_the_techs_place_and_the_trade_left_and_the_bar_researches(table):
    board = table("research", {"trade": 12, "techs": ["code-of-laws", "pottery"]})
    assert page.text(board, "cw-bill").startswith("12 → 0 or 1 trade")
    page.press(board, "Civil Service", "cw-at-stage")
    assert board.game.moves == ("edit",)
    assert page.text(board, "cw-bill").startswith("12 → 1 trade")  # for the coin on the new tech
    second_row = page.find(board, "cw-pyramid").select("div")[-2]
    assert second_row.select_one(".cw-chosen").text == "Civil Service"
    assert "cw-primary" in page.buttons(board, "cw-at-bar")["Research Civil Service"]["class"]
    page.press(board, "Research Civil Service")
    assert board.game.moves[1] == "research civil-service"


def test_the_longest_name_still_has_its_button_in_the_bar(table):
    board = table("research", {"trade": 6})
    assert "Skip research" in page.buttons(board, "cw-at-bar")
    board.click("horseback-riding")
    assert "Research Horseback Riding" in page.buttons(board, "cw-at-bar")


def test_a_tech_that_a_card_teaches_is_chosen_on_the_same_stage(table):
    china = {"techs": ["writing", "pottery", "masonry"]}
    board = table("start", {"hand": ["exchange-of-ideas"]}, china)
    by_hand(board, "play exchange-of-ideas")
    assert set(page.buttons(board, "cw-levels")) == {"Writing", "Pottery", "Masonry"}
    assert page.text(board, "cw-bill").startswith("Exchange of Ideas")
    page.press(board, "Masonry", "cw-at-stage")
    assert bricks(board, "chosen") == ["Masonry"]
    page.press(board, "Learn Masonry", "cw-at-bar")
    assert "masonry" in board.game.players["Rome"].techs


def test_a_rivals_tech_that_is_only_a_target_is_not_shown_as_one_to_learn(table):
    tokens = {"pottery": 1, "democracy": 1}
    china = {"techs": ["writing", "pottery", "democracy"], "coin_tokens": tokens}
    rome = {"techs": ["code-of-laws", "masonry", "mysticism"], "markers": ["hut-spy"]}
    board = table("city", rome, china, expansions=["fame"])
    board.game.play("use mysticism hut-spy")
    assert not page.find(board, "cw-pyramid")
    assert set(page.buttons(board, "cw-gallery")) == {"Pottery", "Democracy"}


def test_the_bar_names_the_rival_whose_card_teaches_a_tech(play):
    rome = {"hand": ["exchange-of-ideas"], "techs": ["code-of-laws", "pottery", "masonry"]}
    board = classic_tables.table(play, "start", rome, {"techs": ["writing", "currency"]})
    board.screen.side.do_trust()
    by_hand(board, "play exchange-of-ideas")
    assert page.text(board, "cw-prompt").endswith("From Exchange of Ideas.")
    by_hand(board, "learn writing")
    assert page.text(board, "cw-prompt").endswith("Rome played Exchange of Ideas.")
