"""What a hint and a review make of a threat, a win and a loss."""

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.judging import choices, turns
from civwidgets.analysis.coach.judging.course import Course
from civwidgets.analysis.coach.judging.runs import runs
from civwidgets.analysis.coach.variety import different_plans
from civwidgets.analysis.coach.words.blame import blame
from civwidgets.analysis.forecast.threats import threats
from civwidgets.bots.search.strategy import Line
from tests.analysis.test_plan_words import story, words
from tests.analysis.test_threats_dawn import border, technophile
from tests.classic import table as classic
from tests.dawn.table import arrange, focus, give, offer, table


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    monkeypatch.setattr(choices, "_budget", lambda view, share: choices.Budget(100 * share))


def gap():
    """A token on the mountain on d1 would shield the city on c1 from Egypt's Masonry."""
    game = table("G@ G G M G@", cities="c1")
    arrange(game, "masonry", 3, "Egypt")
    arrange(game, "culture", 5)
    return game


def test_a_hint_offers_a_defence_and_the_other_plans_say_what_they_allow():
    plans = cw.hint(gap(), "reset science", positions=1)
    assert "place d1" in plans.defence.moves
    assert plans.defence in plans
    # 3 against 2 wins 21 rolls of 36, with two tries. Against the mountain's 5 it wins 6.
    assert "Egypt's attack on your city on c1 from 83% to 10%" in plans.defence.text
    assert "allows Egypt" not in plans.defence.text
    assert "allows Egypt's attack on your city on c1 (83%)" in plans["reset science"].text
    assert plans.warning == ""


def test_a_review_tells_a_threat_that_was_left_and_its_defence():
    game = gap()
    game.play("reset science")
    (turn,) = cw.review(game).turns
    assert "Egypt's attack on your city on c1" in turn.told(0)
    assert "d1" in turn.text


def test_a_lost_game_gets_one_plan_and_says_that_nothing_stops_the_rival():
    game = technophile(23)
    plans = cw.hint(game, positions=100)
    assert (len(plans), plans.defence) == (1, None)
    assert plans.warning == "No move was found that stops Egypt's victory."
    assert plans.warning in repr(plans)


def test_an_attack_is_not_stopped_by_raising_its_stakes():
    game = border(5, "G@ G G@ G G G", trade={"culture": 2})
    give(game, "Egypt", trade={"military": 2})
    give(game, "Rome", trade={"industry": 3})
    arrange(game, "industry", 5)
    offer(game, "pyramids")
    assert [it.kind for it in threats(game.view(0))] == ["trade"]
    assert "stops" not in words(game, "focus industry", "build pyramids a1")[1]


def test_an_attack_names_the_wonder_that_it_would_capture():
    game = table("G@ G G@")
    give(game, "Egypt", wonder="pyramids")
    arrange(game, "military", 5)
    assert "captures Pyramids" in words(game, "focus military", "attack c1")[1]


def test_a_card_that_moves_an_army_away_comes_before_all_else():
    units = "strong-infantry strong-mounted strong-artillery " * 3
    rival = {"units": units, "techs": "masonry", "at": {"army": "b4 b4 b4"}}
    plans = cw.hint(classic.scene("city", hand="disoriented", rival=rival), positions=1)
    assert plans[0] is plans.defence
    assert "Disoriented" in plans[0].title
    assert "Germany's attack on your capital" in plans[0].text
    assert plans[1].score < 0


def test_an_attack_that_is_only_made_unlikely_is_not_said_to_be_stopped():
    units = "average-infantry average-mounted average-artillery "
    rival = {
        "units": units * 2 + "average-infantry",
        "techs": "masonry",
        "at": {"army": "b4 b4 b4"},
    }
    forests = dict.fromkeys(("a3", "b3", "c3"), "F")
    mine = {"techs": "masonry", "units": "average-infantry", "squares": forests}
    game = classic.scene("city", rival=rival, **mine)
    _, text = words(game, "build city-walls b2")
    assert "cuts the odds of Germany's attack on your capital from" in text
    game.play("build city-walls b2")
    assert [it for it in threats(game.view(0)) if it.kind == "game"] == []


COINS = {
    "techs": "pottery code-of-laws currency writing democracy printing-press",
    "coin_tokens": {"pottery": 2, "code-of-laws": 4, "democracy": 4, "printing-press": 4},
}


def test_a_win_at_once_stands_alone_at_the_top():
    (best,) = cw.hint(classic.scene("city", holds="silk iron", **COINS), positions=1)
    assert (best.chance, best.move.words[:2]) == (1, ("use", "pottery"))


def test_a_plan_that_loses_at_once_is_given_only_when_named():
    game = classic.scene("city", techs="construction", hand="a-gift-from-afar", rival=COINS)
    (gift,) = [move for move in game.legal_actions() if move.startswith("use construction")]
    assert gift not in [plan.move for plan in cw.hint(game, positions=1)]
    last = cw.hint(game, gift, positions=1)[-1]
    assert (last.move, last.chance) == (gift, 0)
    assert last.text.startswith("It loses at once, as it gives Germany")


def test_a_smaller_gain_of_the_same_sort_is_no_reason():
    game = table("G@ G G G G G@")
    arrange(game, "science", 2)
    give(game, "Rome", tech=14, trade={"science": 1})
    further, less = (
        story(game, "focus science", "spend trade"),
        story(game, "focus science", "done"),
    )
    assert "“tech 24” to 17 of 24" in blame(less, further, [], bool).wrong
    assert "tech 24" not in blame(further, less, [], bool).wrong


def test_a_turn_with_no_reason_against_it_is_no_worse_than_an_inaccuracy():
    game = table("G@ G G G G G G G@", cities="d1")
    focus(game, "culture", 5)
    start = game.engine.node.state
    other = story(game, "place e1").moves[0]
    game.play("place c1")
    course = Course(game)
    run = runs(course, 0, game.ply - 1)[0]
    lines = Line(((start, run.moves[0]),), {}, 0.3), Line(((start, other),), {}, 0.6)
    turn = turns.turn_of(course, [choices.Weighed(run, *lines)])
    assert (turn.grade, turn.best) == ("inaccuracy", 0.6)
    assert "no plain reason" in turn.text


def test_trade_that_goes_to_the_military_card_is_named_as_it_may_be_the_defence():
    game = gap()
    arrange(game, "mathematics", 1)
    deeds = story(game, "focus science", "trade military").account.deeds
    assert ("put", "trade on military") in [deed[:2] for deed in deeds]


def test_a_city_on_the_seats_own_token_takes_nothing_from_anyone():
    game = table("G@ G G G G G@", tokens="c1")
    arrange(game, "industry", 5)
    title, text = words(game, "focus industry", "build c1")
    assert (title, "Rome" in text) == ("Build a city on c1", False)


def test_a_plan_for_a_payment_says_what_is_paid_and_what_is_kept():
    game = table("G@ G G G G G@")
    arrange(game, "industry", 5)
    offer(game, "pyramids")
    give(game, "Rome", trade={"industry": 2}, resources={"mercury": 1, "oil": 1})
    game.play("focus industry")
    game.play("build pyramids a1")
    title, text = words(game, "pay oil trade trade")
    assert title.startswith("Pay 1 oil and 2 trade")
    assert "keeps your mercury" in text


def test_no_plan_is_blamed_for_what_it_did_not_change():
    game, bot = cw.Game("dawn", 3, seed=52), cw.bot("greedy", 2)
    while game.ply < 178:
        game.play(bot.choose(game))
    there = "send n9", "trade culture", "trade military", "take joint-war scythia"
    back = "send n11", "trade military", "trade military", "take embassy scythia"
    _, text = words(game, "focus economy", *there, *back)  # it ends with the Embassy that it had
    assert ("earns 4 trade" in text, "Embassy" in text) == (True, False)
    game.goto(126)  # the round's last turn, after which a raid is in sight whatever is done
    attack = ("focus military", "attack i6")
    assert "barbarians" not in words(game, "focus science", better=attack)[1]


def test_a_lost_game_is_no_reason_to_spend_trade_on_a_lost_fight():
    game = technophile(23)
    give(game, "Rome", trade={"military": 1}, tokens="b1")
    give(game, "Egypt", tokens="c1")
    arrange(game, "military", 1)
    game.play("focus military")
    game.play("attack c1", chance=[1, 6])
    view, moves = game.view(0), ("spend trade", "done")
    lines = [
        Line(((view.engine.node.state, cw.Action(move)),), {"standing": -n})
        for n, move in enumerate(moves)
    ]
    (plan,) = different_plans(view, lines, [], threats(view)).plans
    assert plan.title == "Spend no trade"
    assert plan.text.startswith("It keeps your trade for a later fight.")
