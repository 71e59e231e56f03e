"""A game keeps few of the positions that nobody reads, and nobody can tell."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.history import playing
from civwidgets.core.history.playing import KEEP_EVERY
from tests.core.test_safety import interrupted
from tests.harness.checks import now, whole


def unread(name="dawn", moves=150, **options):
    game, rng = cw.Game(name, 3, seed=5, **options), Random(5)
    while game.result is None and game.to_move is not None and game.ply < moves:
        game.play(rng.choice(game.legal_actions()))
    return game


@pytest.mark.parametrize("chance", ["auto", "ask"])
@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_game_that_was_never_read_is_the_same_as_one_read_at_every_move(name, chance):
    game, watched = unread(name, chance=chance), cw.Game(name, 3, seed=5, chance=chance)
    seen = [now(watched)]
    for move in game.moves:
        watched.play(move)
        seen.append(now(watched))
    for ply in Random(0).sample(range(len(seen)), len(seen)):
        game.goto(ply)
        assert now(game) == seen[ply]
    game.goto(watched.ply)
    assert whole(game) == whole(watched)


def test_few_positions_are_kept_until_they_are_read():
    game = unread(moves=10 * KEEP_EVERY)
    line = game.engine.record.history.line
    assert sum(node.has_state() for node in line) == 10
    assert game.log
    assert all(node.has_state() for node in line)


def test_going_back_costs_no_more_in_a_long_game(monkeypatch):
    game, redone, advance = unread(moves=20 * KEEP_EVERY), [], playing.advance
    monkeypatch.setattr(playing, "advance", lambda *at: redone.append(at) or advance(*at))
    for ply in (game.ply - 1, KEEP_EVERY - 1):
        redone.clear()
        game.goto(ply)
        now(game)
        assert len(redone) == KEEP_EVERY - 1
        game.undo()
        now(game)
        assert len(redone) == KEEP_EVERY - 1


def test_a_position_that_somebody_holds_does_not_follow_later_moves():
    game, rng = unread(moves=40), Random(1)
    position, view, twin = game.state, game.view(0), game.copy()
    for _ in range(60):
        game.play(rng.choice(game.legal_actions()))
    then = unread(moves=40)
    assert view.to_dict() == twin.to_dict() == then.to_dict() != game.to_dict()
    assert [player.row for player in position.players] == [player.row for player in then.players]


def test_an_interrupt_in_a_move_that_changes_its_state_in_place_loses_nothing():
    start = unread(moves=3)
    move, before = start.legal_actions()[0], whole(start)
    start.play(move)
    after = whole(start)
    for line in count(step=3):
        game = unread(moves=3)
        if not interrupted(partial(game.play, move), line):
            break
        assert whole(game) in (before, after)
    assert line > 20


def test_a_reader_on_another_thread_never_sees_a_position_change():
    game, rng, seen = cw.Game("dawn", 3, seed=5), Random(5), {}
    to_data = game.engine.rules.to_data

    def read():
        while game.ply < 600:
            node = game.engine.node
            seen[node] = node.legal, to_data(node.state)

    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(read)
        while game.ply < 600:
            game.play(rng.choice(game.legal_actions()))
        reading.result()
    alone = unread(moves=600).engine.record.history.line
    for node, found in seen.items():
        twin = alone[len(node.path()) - 1]
        assert found == (twin.legal, to_data(twin.state))
