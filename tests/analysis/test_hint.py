import pytest

import civwidgets as cw
from civwidgets.analysis.coach.centring import centred
from civwidgets.bots.search.strategy import Line
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import begin, duel, give, scene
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
    assert scores[1] < 0
    assert [plan.chance for plan in plans] == sorted([it.chance for it in plans], reverse=True)
    assert best.chance > 0.9
    assert "completes the goal “2 natural wonders”, the last one for a win" in best.text
    assert "c2" in best.spaces
    assert len(best.labels) == len(best.moves)
    for move in best.moves:
        game.play(move)
    assert len(game.players["Rome"].claims) == 3


def test_the_best_plans_chance_is_near_the_forecast():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=3)
    view, forecast = game.view(0), cw.forecast(game).wins[0]
    best, other = centred(view, [Line((), {}, 0.9), Line((), {}, 0.75)])
    assert forecast < best.chance < forecast + 0.08
    assert best.chance / (1 - best.chance) == pytest.approx(3 * other.chance / (1 - other.chance))
    assert centred(view, [Line((), {}, 0.99)])[0].chance == 0.99
    assert cw.hint(game, positions=100)[0].chance == pytest.approx(forecast, abs=0.08)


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
    assert plans[0].title == "Research Civil Service"
    assert plans[0].text.startswith("It wins an economic victory")
    assert plans["research masonry"].text.startswith("It unlocks City Walls")


def test_a_plan_ends_where_the_dice_begin(game):
    with game.edit() as position:
        position.place("Egypt", "token", "c2")
    game.play("focus military")
    plan = cw.hint(game, "attack c2", positions=100)["attack c2"]
    assert (plan.moves, plan.title) == (("attack c2",), "Attack Egypt's token on c2")
    assert (plan.spaces, plan.arrows) == (("c2",), (("b2", "c2"),))
    # Slot 3 against a natural wonder's 5: the die must win by 3, as 6 throws of 36 do.
    assert plan.text.startswith("The attack has a 17% chance, and a win completes the goal “2 nat")


def test_a_threat_to_the_capital_comes_before_the_plans():
    rival = {"units": "strong-infantry strong-mounted strong-artillery " * 3, "techs": "masonry"}
    game = scene("city", rival={**rival, "at": {"army": "b4 b4 b4"}})
    plans = cw.hint(game, positions=1)
    (threat,) = plans.threats
    assert (threat.kind, threat.target, plans[:1].threats) == ("game", "b2", (threat,))
    assert repr(plans).index(threat.text) < repr(plans).index(plans[0].title)
    assert plans._repr_html_().index("your capital") < plans._repr_html_().index("<table")


def test_plans_differ_when_an_ability_can_come_first_or_last():
    game = scene("city", techs="currency", holds="incense")
    plans = cw.hint(game, positions=1)
    for different in (lambda it: it.title, lambda it: it.text, lambda it: frozenset(it.moves)):
        assert len({*map(different, plans)}) == len(plans) > 1


def test_named_moves_that_come_to_the_same_are_all_kept_and_say_so(game):
    game.play("focus military")
    game.play("done")
    game.play("focus culture")
    plans = cw.hint(game, ["place g4", "place i4"], positions=1)
    assert {"place g4", "place i4"} <= {plan.move for plan in plans}
    assert len({plan.text for plan in plans}) == len(plans)


def test_it_is_the_same_for_a_game_a_view_and_a_board_and_shows_itself(game):
    plans = cw.hint(game, positions=100)
    board = cw.Board(game, autosave=False)
    assert plans == cw.hint(game.view("Rome"), positions=100) == cw.hint(board, positions=100)
    board.close()
    for shown in (repr(plans), plans._repr_html_(), repr(plans[0]), plans[0]._repr_html_()):
        assert "focus culture, place" in shown
        assert plans[0].title in shown
        assert plans[0].text in shown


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
