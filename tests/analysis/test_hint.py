import pytest

import civwidgets as cw
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import begin, duel, give
from tests.harness.checks import whole


@pytest.fixture
def game():
    """Rome needs one more natural wonder for an agenda, and culture in slot 5 can take c2."""
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with game.edit() as position:
        position.victory_cards = ("Preservationist", "Technophile", "Civilized")
        rome = position.players["Rome"]
        rome.row = ["science", "economy", "military", "industry", "culture"]
        rome.claims = [card for card in position.victory_cards if "preserv" not in card]
        position.place("Rome", "token", "e5")
    return game


def test_the_plan_that_wins_comes_first_and_says_why(game):
    before = whole(game)
    plans = cw.hint(game, positions=500)
    assert whole(game) == before
    best, scores = plans[0], [plan.score for plan in plans]
    assert (best.move, best.score, len(plans)) == ("focus culture", 0, 5)
    assert scores == sorted(scores, reverse=True)
    assert scores[1] < 0 < best.terms["victory"]
    assert len(best.labels) == len(best.moves)
    for move in best.moves:
        game.play(move)
    assert len(game.players["Rome"].claims) == 3


def test_the_terms_account_for_the_scores(game):
    best, *others = cw.hint(game, positions=200)
    for plan in others:
        assert sum(plan.terms.values()) - sum(best.terms.values()) == pytest.approx(plan.score)


def test_a_named_move_is_scored_however_poor(game):
    game.play("focus culture")
    assert "done" not in [plan.move for plan in cw.hint(game, positions=200)]
    plans = cw.hint(game, [" DONE ", "place c2"], positions=200)
    assert plans["done"] == plans[-1]
    assert plans["Done"].score < plans["place c2"].score


def test_a_hint_in_the_2010_game_finds_the_tech_that_wins():
    game = duel()
    techs = ["pottery", "code-of-laws", "currency", "writing", "democracy", "printing-press"]
    tokens = {"pottery": 2, "code-of-laws": 4, "democracy": 4, "printing-press": 4}
    give(game, "Germany", techs=techs, coin_tokens=tokens, trade=11)
    begin(game, "research", "Germany")
    plans = cw.hint(game, "research masonry", positions=100)
    assert plans[0].move == "research civil-service"
    assert plans[0].terms["victory"] > 0 > plans["research masonry"].terms["victory"]


def test_a_plan_ends_where_the_dice_begin(game):
    with game.edit() as position:
        position.place("Egypt", "token", "c2")
    game.play("focus military")
    assert cw.hint(game, "attack c2", positions=100)["attack c2"].moves == ("attack c2",)


def test_it_is_the_same_for_a_game_a_view_and_a_board_and_shows_itself(game):
    plans = cw.hint(game, positions=100)
    board = cw.Board(game, autosave=False)
    assert plans == cw.hint(game.view("Rome"), positions=100) == cw.hint(board, positions=100)
    board.close()
    for shown in (repr(plans), plans._repr_html_(), repr(plans[0]), plans[0]._repr_html_()):
        assert "focus culture, place" in shown
        assert "victory +" in shown


@pytest.mark.parametrize(("name", "options"), [("dawn", {"map": "build"}), ("classic", {})])
def test_there_are_hints_in_setup(name, options):
    game = cw.Game(name, seed=1, **options)
    plans = cw.hint(game, positions=1)
    assert len(plans) > 1
    assert {plan.move for plan in plans} <= set(game.legal_actions())


def test_bad_questions_are_refused(game):
    with pytest.raises(cw.IllegalAction, match="not the moment"):
        cw.hint(game, "place c2")
    with pytest.raises(cw.CivError, match="must be a list"):
        cw.hint(game, 3)
    with pytest.raises(cw.CivError, match="seat to move, which is Rome"):
        cw.hint(game.view("Egypt"))
    with pytest.raises(cw.CivError, match="a Game"):
        cw.hint("dawn")
    with pytest.raises(cw.CivError, match="roll or draw"):
        cw.hint(cw.Game("dawn", chance="ask"))
    with pytest.raises(cw.CivError, match="No plan here begins with 'focus science'"):
        cw.hint(game, positions=100)[:1]["focus science"]
    for move in ("focus culture", "place c2", "done", "focus science"):
        game.play(move)
    with pytest.raises(cw.CivError, match="game is over"):
        cw.hint(game)
