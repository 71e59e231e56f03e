import pickle
from functools import partial

import pytest

import civwidgets as cw
from tests.core.helpers import at_war
from tests.harness.checks import whole


def test_the_random_bot_chooses_any_move_with_an_effect_and_plays_none(game):
    before, bot = whole(game), cw.bot("random", seed=0)
    assert {bot.choose(game) for _ in range(100)} == {
        m for m in game.legal_actions() if m.verb != "reset"
    }
    assert whole(game) == before


def test_a_seeded_bot_plays_the_same_game_again(game):
    def moves(seed):
        twin, bot = game.copy(), cw.bot("random", seed=seed)
        for _ in range(40):
            twin.play(bot.choose(twin))
        return twin.moves

    assert moves(1) == moves(1) != moves(2)


def test_a_function_gets_its_seats_view_and_may_answer_in_loose_notation(duel):
    game, given = duel("axe", "shield"), []
    game.play("strike")

    def blocker(view, actions, rng):
        given.append((view.seat, [player.hand for player in view.players], tuple(actions)))
        return rng.choice([" BLOCK "])

    move = cw.bot(blocker).choose(game)
    assert (type(move), move) == (cw.Action, "block")
    assert given == [(1, ["?", "shield"], ("pass", "block"))]


@pytest.mark.parametrize("answer", [None, "place f3", 0, ["focus culture"]])
def test_a_functions_bad_answer_is_blamed_on_it(game, answer):
    def careless(view, actions, rng):
        return answer

    with pytest.raises(cw.CivError, match="The bot 'careless' chose"):
        cw.bot(careless).choose(game)


def test_a_bot_cannot_pick_its_own_dice():
    game = at_war(chance="ask")
    game.play("attack c1")
    cheat = cw.bot(lambda view, actions, rng: "roll 6", seed=0)
    assert {cheat.choose(game) for _ in range(100)} == set(game.legal_actions())


def test_a_bot_needs_a_game_in_play(duel):
    game = duel("axe", "bow")
    game.play("quit")
    with pytest.raises(cw.CivError, match="game is over"):
        cw.bot("random").choose(game)
    with pytest.raises(cw.CivError, match="takes a Game"):
        cw.bot("random").choose("dawn")


@pytest.mark.parametrize("name", ["dawn", "classic"])
@pytest.mark.parametrize("chance", ["auto", "ask"])
def test_a_bot_chooses_the_same_from_a_game_a_board_and_the_movers_view(name, chance):
    game = cw.Game(name, ["Rome", "Egypt"], seed=1, chance=chance)
    board = cw.Board(game, autosave=False)
    moves = {cw.bot("greedy", 0).choose(each) for each in (game, board, game.view(game.to_move))}
    board.close()
    assert len(moves) == 1
    assert moves <= set(game.legal_actions())
    with pytest.raises(cw.CivError, match="view of the seat to move"):
        cw.bot("greedy").choose(game.view(1 - game.to_move))


def test_a_partial_goes_by_its_functions_name():
    assert cw.bot(partial(divider)).name == "divider"


def divider(view, actions, rng):
    return actions[1 // 0]


def first_move(view, actions, rng):
    return actions[0]


def test_an_error_in_a_function_names_the_bot_and_keeps_its_cause_and_the_game(game):
    before = whole(game)
    with pytest.raises(cw.CivError, match="The bot 'divider' raised ZeroDivisionError") as caught:
        cw.bot(divider).choose(game)
    assert type(caught.value.__cause__) is ZeroDivisionError
    assert "actions[1 // 0]" in "".join(caught.value._render_traceback_())  # what a cell shows
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert whole(game) == before


def test_a_refusal_inside_a_function_is_blamed_on_it_too(game):
    def meddler(view, actions, rng):
        view.sample(rng).play("xyzzy")

    with pytest.raises(cw.CivError, match=r"'meddler' raised IllegalAction.*xyzzy"):
        cw.bot(meddler).choose(game)


def test_an_interrupt_is_not_a_bots_error(game):
    def slow(view, actions, rng):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cw.bot(slow).choose(game)


@pytest.mark.parametrize("strategy", ["random", "greedy", "search", first_move])
def test_a_pickled_bot_goes_on_as_the_original_does(strategy):
    game = cw.Game("dawn", seed=1)
    bot = cw.bot(strategy, seed=0, positions=50 if strategy == "search" else None)
    for _ in range(8):
        twin = pickle.loads(pickle.dumps(bot))
        move = bot.choose(game)
        assert (twin.name, twin.choose(game)) == (bot.name, move)
        game.play(move)


@pytest.mark.parametrize(
    ("strategy", "budget", "message"),
    [
        ("search", {"seconds": 1, "positions": 5}, "not both"),
        ("search", {"positions": 0}, "at least 1"),
        ("search", {"positions": 2.5}, "whole number"),
        *(
            ("search", {"seconds": bad}, "seconds must be a number above 0")
            for bad in (0, -1, "1", True, float("nan"), float("inf"), 10**400)
        ),
        ("greedy", {"seconds": 1}, "Only the search bot"),
        (first_move, {"positions": 5}, "Only the search bot"),
    ],
)
def test_a_bad_budget_is_refused(strategy, budget, message):
    with pytest.raises(cw.CivError, match=message):
        cw.bot(strategy, **budget)
