"""Collecting trade, and deals."""

import pytest

import civwidgets as cw
from tests.classic.table import begin, choices, duel, give, held, play, refusal


def test_trade_adds_up_to_27_and_a_blockade_withholds_it():
    game = duel(squares=dict.fromkeys(["a1", "a2", "h1", "h2"], "D"))
    give(game, "Germany", trade=26, army="h1")
    give(game, "America", trade=4)
    begin(game, "trade")
    assert [player.trade for player in game.players] == [27, 5]


@pytest.fixture
def game():
    game = duel()
    give(game, "Germany", trade=10, resources={"iron": 1}, hand=["drought"])
    give(game, "America", culture=4, markers=["hut-spy", "hut-wheat"], hand=["lost", "sabotage"])
    begin(game, "trade", "Germany")
    game.play("deal america")
    return game


def test_an_accepted_deal_moves_everything_in_it(game):
    play(game, "give 3 trade", "give iron", "ask culture 4", "ask hut", "ask medieval")
    play(game, "offer", "accept", "give hut-spy")
    germany, america = game.players
    assert (germany.trade, germany.culture, america.trade, america.culture) == (7, 4, 3, 0)
    assert (germany.markers, germany.hand) == (("hut-spy",), ("drought", "lost"))
    assert (held(germany.resources), held(america.resources)) == ({}, {"iron": 1})


def test_a_declined_deal_moves_nothing_and_cannot_be_offered_again(game):
    play(game, "give trade 3", "offer", "decline")
    assert [player.trade for player in game.players] == [10, 0]
    assert game.prompt.startswith("America")
    assert choices(game, "deal") == {"germany"}


def test_a_promise_is_passed_on_as_text(game):
    game.play("ask culture 1")
    game.play("offer", note="No war <b>ever</b>")
    assert "No war <b>ever</b>" in repr(game.view("America").log)
    assert "<b>ever" not in game.log._repr_html_()
    with pytest.raises(cw.CivError):
        game.play("accept", note="thanks")


@pytest.mark.parametrize(
    "move",
    ["give trade 11", "give trade 0", "give culture 1", "give silk", "ask village", "give army"],
)
def test_a_deal_holds_only_what_is_there_to_trade(game, move):
    assert refusal(game, move).rule == "trade.deals"


def test_a_deal_cannot_be_built_for_ever(game):
    added = 0
    while more := [move for move in game.legal_actions() if move.verb in ("give", "ask")]:
        game.play(more[0])
        added += 1
    assert added == 8  # two amounts, a token, two markers and three cards


def test_a_hand_made_too_large_is_discarded_at_once(game):
    play(game, "give ancient", "offer", "accept")
    assert choices(game, "discard") == {"drought", "lost", "sabotage"}
    assert refusal(game, "done").rule == "culture.hand"
    game.play("discard lost")
    assert game.players["America"].hand == ("drought", "sabotage")
