import pytest

import civwidgets as cw
from tests.core.helpers import at_war
from tests.harness.checks import whole


def test_the_random_bot_chooses_any_legal_move_and_plays_none(game):
    before, bot = whole(game), cw.bot("random", seed=0)
    assert {bot.choose(game) for _ in range(100)} == set(game.legal_actions())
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
    with pytest.raises(cw.CivError, match="in a Game"):
        cw.bot("random").choose("dawn")
