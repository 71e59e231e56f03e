"""Whole games with the expansions. `expanded.py` plays many more."""

from random import Random

import pytest

import civwidgets as cw
from tests.bots.classic.expanded import BOXES, VERBS, finished, new_game, verbs_used
from tests.bots.classic.games import play_out
from tests.classic.table import WISDOM, scene


def game_with_a_city_lost():
    """Only that makes a player abandon a policy, and few games see it."""
    units = "fierce-infantry sturdy-mounted balanced-artillery"
    mine = {"units": units, "techs": "logistics writing pottery", "at": {"army": "j6"}}
    game = scene("move", box=WISDOM, rival={"at": {"city": "k6"}}, **mine)
    game.play("move j6 k6")
    return play_out(game, [cw.bot("greedy", 0)] * 2)


def test_games_of_every_box_and_civilization_end_in_a_win_and_use_every_verb():
    games = [finished(seed) for seed in range(3 * len(BOXES))]
    assert len({player.name for game in games for player in game.players}) == 16
    assert {len(game.players) for game in games} == {2, 3, 4, 5}
    assert sum(game.state.round <= 25 for game in games) >= 0.9 * len(games)
    games.append(game_with_a_city_lost())
    used = {verb.split()[0] for game in games for verb in verbs_used(game)}
    assert used == {verb.split()[0] for verb in VERBS}


@pytest.mark.parametrize("seat", [0, 1])
def test_greedy_beats_random(seat):
    game = cw.Game("classic", ["England", "Spain"], seed=seat, **BOXES[-1])
    bots = [cw.bot("greedy" if other == seat else "random", 0) for other in (0, 1)]
    assert play_out(game, bots).result.winners == (seat,)


def secrets(game):
    return [(p.units, p.hand, p.markers, p.great_people_face_down) for p in game.players]


def test_choices_do_not_depend_on_what_is_unseen():
    game, rng, differed = cw.Game("classic", 3, seed=2, **BOXES[-1]), Random(0), 0
    while not game.result:
        twin = game.view(game.to_move).sample(rng)
        differed += secrets(twin) != secrets(game)
        move = cw.bot("greedy", game.ply).choose(game)
        assert cw.bot("greedy", game.ply).choose(twin) == move
        game.play(move)
    assert differed > game.ply / 2


@pytest.mark.parametrize("seed", [8, 17, 26])
def test_there_is_a_hint_wherever_careless_play_leads(seed):
    game, rng = new_game(seed), Random(seed)
    greedy, careless = cw.bot("greedy", seed), cw.bot("random", seed)
    while not game.result and game.ply < 1500:
        hint = greedy.choose(game)
        assert hint in game.legal_actions()
        game.play(hint if rng.random() < 0.6 else careless.choose(game))
