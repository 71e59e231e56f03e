"""The schedule and the ratings, with no game played."""

import math
from collections import Counter

import pytest

from civwidgets.analysis.tournament.ratings import Score, rate
from civwidgets.analysis.tournament.schedule import Schedule
from tests.benchmarks.intervals import DEALS, coverage


@pytest.mark.parametrize("bots", [2, 3, 4, 5, 6, 9, 30, 31])
def test_all_meet_equally_often_and_play_every_deal_from_each_seat(bots):
    schedule = Schedule.of(bots, 20)
    fixtures = [schedule.fixture(number) for number in range(schedule.games)]
    assert len(set(fixtures)) == len(fixtures)
    assert {(deal, seated[::-1]) for deal, seated in fixtures} == set(fixtures)
    pairs = Counter(seated for _, seated in fixtures)
    assert len(pairs) == bots * (bots - 1)
    assert len(set(pairs.values())) == 1
    sittings = Counter((deal, *it) for deal, seated in fixtures for it in enumerate(seated))
    assert len(sittings) == len({deal for deal, _ in fixtures}) * bots * 2
    assert len(set(sittings.values())) == 1
    assert 20 <= 2 * len(fixtures) / bots < 20 + 2 * (bots - 1)


def match(*deals):
    """Bot 0's points in the two games of each deal."""
    return [
        score
        for deal, (home, away) in enumerate(deals)
        for score in (Score(deal, 0, 1, home), Score(deal, 1, 0, 1 - away))
    ]


def test_three_wins_in_four_are_191_points_on_the_elo_scale():
    better, worse = rate(2, match(*[(1, 1), (1, 0)] * 200))
    assert better.rating - worse.rating == pytest.approx(400 * math.log10(3), abs=0.5)
    assert better.rating + worse.rating == pytest.approx(3000)


def test_two_draws_are_worth_a_win_and_a_loss():
    assert rate(2, match((1, 1), (0.5, 0.5))) == rate(2, match((1, 1), (1, 0)))


def test_winning_everything_is_finite_and_more_of_it_is_surer():
    few, many = (rate(2, match(*[(1, 1)] * deals)) for deals in (1, 500))
    for best, worst in few, many:
        assert worst.low < worst.rating < 1500 < best.rating < best.high < 3500
        assert best.high - best.rating > best.rating - best.low
    assert few[0].low < 1500 < many[0].low


def test_the_interval_follows_what_the_two_games_of_a_deal_have_in_common():
    def reach(*deals):
        rating = rate(2, match(*deals * (400 // len(deals))))[0]
        return rating.high - rating.rating

    # Of 800 tossed coins. A bot is half of its lead above the average.
    coins = 1.96 * 2 / math.sqrt(800) * 400 / math.log(10) / 2
    assert reach((1, 1), (1, 0), (0, 1), (0, 0)) == pytest.approx(coins, rel=0.02)
    assert reach((1, 1), (0, 0)) == pytest.approx(coins * math.sqrt(2), rel=0.02)
    assert reach((1, 0)) < coins / 4


def test_a_bot_with_no_games_could_be_anywhere():
    assert all(it.low < 700 and it.high > 2300 for it in rate(3, []))
    absent = rate(3, match(*[(1, 0)] * 50))[2]
    assert absent.high - absent.low > 1600


@pytest.mark.parametrize("deals", DEALS)
def test_intervals_hold_known_strengths(deals):
    held, reach = coverage(8, 42, 200, DEALS[deals], tournaments=12)
    assert held >= 0.9
    assert reach < 200
