"""What the 2010 game's win chance counts, and whom its lines blame."""

import pytest

import civwidgets as cw
from civwidgets.bots.classic.plans.stance import choose_plan
from tests.bots.classic.test_search_play import (
    FORESTS,
    THREE,
    candidates,
    chances,
    lines,
    play_part,
)
from tests.classic.table import play, scene, until


def even(phase, **mine):
    """Each seat has Pottery, Code of Laws and three units, so the chance is near a half."""
    both = {"techs": "pottery code-of-laws", "units": THREE, "trade": 6}
    return scene(phase, **{**both, "rival": both, "at": {"army": "a8"}, **mine})


@pytest.mark.parametrize(
    "gain",
    [
        {"at": {"army": "a8", "scout": "c3"}},
        {"at": {"army": "a8 a8"}},
        {"squares": FORESTS},
        {"techs": "pottery code-of-laws writing"},
        {"holds": "silk"},
        {"culture": 2},
        {"government": "republic"},
        {"units": f"{THREE} average-infantry"},
    ],
)
def test_a_small_gain_raises_the_chance_a_little(gain):
    before = chances(even("start"))[0]
    assert before < chances(even("start", **gain))[0] < before + 0.2


def test_an_idle_city_costs_several_points():
    game = even("city")
    assert chances(game)[0] - chances(play(game, "done"))[0] > 0.035


def test_anarchy_costs_the_capitals_action_only_in_the_turn_that_it_lasts():
    game = even("start")
    before = chances(game)[0]
    assert before - chances(play(game, "govern anarchy"))[0] > 0.035
    until(game, "move")
    until(game, "start")
    while game.to_move != 0:
        game.play("done")
    before = chances(game)[0]
    assert chances(play(game, "govern despotism"))[0] == pytest.approx(before, abs=0.005)


def test_a_sound_move_for_another_victory_than_the_bots_costs_little():
    game, bot = cw.Game("classic", seed=3), cw.bot("greedy", 0)
    while (game.state.round, game.state.phase, game.to_move) != (3, "city", 1):
        game.play(bot.choose(game))
    assert choose_plan(game.engine.node.state, 1).goal == "military"
    harbors = "build harbor d14, build harbor g15"
    trade, war, idle = lines(game, harbors, "build army g13", "done", positions=200)
    assert idle.chance + 0.03 < trade.chance
    assert trade.chance == pytest.approx(war.chance, abs=0.08)


def test_a_scouts_square_is_not_sent_elsewhere_when_that_buys_nothing():
    game = even("start", at={"city": "f6", "scout": "e2"}, squares={"e2": "D"})
    assert "gather e2 f6" in game.legal_actions()
    assert "gather e2 f6" not in candidates(game)


def test_a_threatened_second_city_gets_walls():
    host = {"techs": "masonry", "units": f"{THREE} {THREE}", "at": {"army": "f8 f8 f8"}}
    woods = dict.fromkeys(["e5", "f5", "g5", "e6"], "F")
    game = even("city", techs="masonry", at={"city": "f6"}, squares=woods, rival=host)
    assert "build city-walls f6" in play_part(game, positions=1)
