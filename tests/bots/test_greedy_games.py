"""The greedy bot in whole games of A New Dawn."""

from itertools import product

import pytest

import civwidgets as cw

ROUND_LIMIT = 60
LEADERS = ["America", "Aztec", "Egypt", "France", "Japan", "Rome", "Scythia", "Sumeria"]
TEXT_MAP = """
G   Hm  G   F   W   Go  H   G   Fd  G   H
 G   G@  F   N   G   D!A G   Fq  G   G@  G
Hd  G   H   G   W   G   M   C   H   G   Dm
 F   G!B Fm  G   W   Ho  G   G   N   F   G
G   D   G   C   G   Fd  G   H   G   G!C W
 W   Hq  G   G   M   G   Do  W   G   H   G
G   F   N   H   G!D G   F   G   C   G   Fq
 G   G@  G   Do  G   W   N   Hm  G   G@  G
Hm  G   F   G   Hd  W   G   G   Fo  G   H
"""
MAPS = ["first", "random", "build", TEXT_MAP]
SETUPS = list(product(["auto", "ask"], ["standard", "priority"], [False, True], MAPS, [2, 3, 4]))


def new_game(seed):
    """Seeds 0 to 95 are every combination of the options. From 96 on, the leaders are named."""
    chance, edition, epic, layout, players = SETUPS[seed % len(SETUPS)]
    if seed >= len(SETUPS):
        players = [LEADERS[(seed + 3 * seat) % len(LEADERS)] for seat in range(players)]
    options = {"chance": chance, "edition": edition, "epic": epic, "map": layout}
    return cw.Game("dawn", players, seed=seed, **options)


def play_out(game, bots):
    turn_began = {}
    while not game.result:
        position = game.state
        assert position.round <= ROUND_LIMIT, f"nobody wins with seed {game.seed}"
        began = turn_began.setdefault((position.round, position.turn), game.ply)
        assert game.ply - began < 100, f"a turn never ends with seed {game.seed}"
        game.play(bots[game.to_move].choose(game))
    return game


@pytest.mark.parametrize("seed", range(0, 192, 13))  # a sample: the soak plays hundreds
def test_a_greedy_game_ends_in_a_win(seed):
    game = play_out(new_game(seed), [cw.bot("greedy", seed)] * 4)
    assert game.result.winners
    for seat in game.result.winners:
        assert len(game.players[seat].claims) == (4 if game.options["epic"] else 3)


@pytest.mark.parametrize("seat", [0, 1])
def test_greedy_beats_random(seat):
    for seed in range(5):
        bots = [cw.bot("greedy" if other == seat else "random", seed) for other in (0, 1)]
        assert play_out(cw.Game("dawn", seed=seed), bots).result.winners == (seat,)


def test_the_same_seed_gives_the_same_choices():
    one, other = (play_out(new_game(6), [cw.bot("greedy", 3)] * 2) for _ in range(2))
    assert one.moves == other.moves


def test_choices_do_not_depend_on_the_dice_to_come():
    # With chance asked for, games with different seeds can be led through the same positions.
    game, twin = (cw.Game("dawn", 3, seed=seed, chance="ask") for seed in (1, 2))
    bot, twin_bot = cw.bot("greedy", 0), cw.bot("greedy", 0)
    while not game.result and game.state.round <= ROUND_LIMIT:
        move = bot.choose(game)
        assert twin_bot.choose(twin) == move
        game.play(move)
        twin.play(move)
    assert any(move.startswith("attack") for move in game.moves)


@pytest.mark.parametrize("seed", range(4))
def test_two_bots_do_not_retake_one_city_for_ever(seed):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=seed, map="G@ G G G G@")
    with game.edit() as position:
        position.victory_cards = ["technophile", "civilized", "populous"]
        for player in position.players:
            player.row = ["flight", "culture", "economy", "industry", "science"]
            player.claims = ["civilized", "populous"]
        position.place("Rome", "city", "c1")
        position["c1"].wonder = "terracotta-army"
    assert play_out(game, [cw.bot("greedy", seed)] * 2).result.winners
