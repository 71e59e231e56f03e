"""Typed moves and names: forgiving where the meaning is clear, helpful where it is not."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import civwidgets as cw
from tests.harness.checks import whole


@pytest.mark.parametrize(
    "text",
    [
        "focus culture",
        " FOCUS\tCulture\n",
        "focus Early Empire",
        "focus early-empire",
        "focus cultúre.",
    ],
)
def test_a_move_may_be_typed_loosely(game, text):
    game.play(text)
    assert game.moves == ("focus culture",)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("", "is not a move"),
        (None, "None is not a move"),
        (b"focus culture", "is not a move"),
        (["focus", "culture"], "is not a move"),
        ("focus " * 1000, "is not a move"),
        ("fokus culture", "Did you mean 'focus'"),
        ("focus cultur", "Did you mean 'culture'"),
        ("focus", "Name a card of your row"),
        ("focus culture science", "Name a card of your row"),
        ("place f3", "not the moment for 'place'"),
        (cw.Action("edit"), "An edit is not a move"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unreadable_move_says_why(game, move, message):
    before = whole(game)
    with pytest.raises(cw.IllegalAction, match=message) as caught:
        game.play(move)
    assert len(str(caught.value)) < 300
    assert caught.value.rule == game.why_not(move).rule
    assert whole(game) == before


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["", "place ", "place f", "done "]), st.text())
def test_any_text_is_a_legal_move_or_gets_a_refusal(start, text):
    game = cw.Game("dawn", players=["Rome", "Egypt"], seed=1)
    game.play("focus culture")
    legal = game.legal_actions()
    if refusal := game.why_not(start + text):
        assert refusal.rule in cw.rules("dawn")
    else:
        game.play(start + text)
        assert game.moves[-1] in legal


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: cw.Game("down"), "Did you mean 'dawn'?"),
        (lambda game: cw.Game(players=["Rome", "Egipt"]), "Did you mean 'Egypt'?"),
        (lambda game: cw.Game(epik=True), "Did you mean 'epic'?"),
        (lambda game: cw.Game(map="randon"), "Did you mean 'random'?"),
        (lambda game: cw.Game(chance="asks"), "Did you mean 'ask'?"),
        (lambda game: cw.Game(edition="priorty"), "Did you mean 'priority'?"),
        (lambda game: cw.Game(players=5), "from 2 to 4, not 5"),
        (lambda game: cw.Game(players=10**5000), "too large a number"),
        (lambda game: cw.Game(players="Rome"), "must be a list"),
        (lambda game: cw.Game(seed="one"), "seed must be a whole number"),
        (lambda game: cw.Game(seed=10**5000), "seed is too large"),
        (lambda game: cw.Game(2), "There is no game 2"),
        (lambda game: cw.rules("dwan"), "Did you mean 'dawn'?"),
        (lambda game: cw.rules("dawn")["culture.terain"], "Did you mean 'culture.terrain'?"),
        (lambda game: cw.cards("dawn")["Stonehedge"], "Did you mean 'stonehenge'?"),
        (lambda game: cw.bot("randm"), "Did you mean 'random'?"),
        (lambda game: game.players["Roma"], "Did you mean 'Rome'?"),
        (lambda game: game.players[2], "The seats are 0 (Rome) and 1 (Egypt)"),
        (lambda game: game.view("Japan"), "Choose Rome or Egypt"),
        (lambda game: game.view(None), "There is no seat None"),
        (lambda game: game["z99"], "There is no space 'z99'"),
        (lambda game: game.players[0].resources["marbel"], "Did you mean 'marble'?"),
    ],
)
def test_a_wrong_name_or_option_says_what_would_do(game, call, message):
    with pytest.raises(cw.CivError, match=re.escape(message)):
        call(game)


def test_a_seat_is_a_number_a_name_or_a_player(game):
    egypt = game.players[1]
    for who in (1, "Egypt", " egypt", "Cleopatra", egypt):
        assert (game.players[who], game.view(who).seat) == (egypt, 1)
        assert who == 1 or who in game.players
    assert game.players[-1] == egypt
    assert "Japan" not in game.players


@pytest.mark.parametrize(
    ("move", "message"), [("place", "needs more words"), ("place f3 f4", "not one of the choices")]
)
def test_too_few_or_too_many_words_list_the_choices(game, move, message):
    game.play("focus culture")
    with pytest.raises(cw.IllegalAction, match=f"{message}. You can play 'place "):
        game.play(move)


def test_a_name_may_begin_with_the():
    game = cw.Game("classic", ["The Mongols", "the Zulu"], seed=1, expansions=["wisdom"])
    assert [player.name for player in game.players] == ["Mongolia", "Zulu"]
    assert cw.cards("classic")["The Hanging Gardens"].id == "hanging-gardens"


def test_numpys_flags_are_flags():
    assert cw.Game("dawn", epic=np.True_).options["epic"] is True


@pytest.mark.parametrize("seed", [np.array(0.5), np.array([1, 2]), np.True_])
def test_numpys_other_values_are_no_whole_numbers(seed):
    with pytest.raises(cw.CivError, match="seed must be a whole number"):
        cw.Game("dawn", seed=seed)


def test_a_lone_numpy_value_is_no_list():
    with pytest.raises(cw.CivError, match="must be a list"):
        cw.Game("dawn").arrows = np.array("f4")
