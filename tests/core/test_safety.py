"""A move is all or nothing, whatever thread or interrupt meets it."""

import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random

import pytest

import civwidgets as cw
from tests.core.helpers import at_war
from tests.harness.checks import now, whole


def interrupted(call, after):
    """Run `call` with an interrupt before its line number `after`. Returns whether that came."""
    lines = count()

    def trace(frame, event, arg):
        if "civwidgets" not in frame.f_globals.get("__name__", ""):
            return None
        if event == "line" and next(lines) == after:
            raise KeyboardInterrupt
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(previous)
    return False


@pytest.mark.parametrize("variation", [False, True])
def test_an_interrupt_at_any_line_leaves_the_game_before_or_after_the_move(variation):
    start = at_war()
    if variation:
        start.play("done")
        start.undo()
    end = start.copy()
    end.play("attack c1", chance=[6, 1])
    before, after = now(start), now(end)
    for line in count():
        game = start.copy()
        if not interrupted(lambda game=game: game.play("attack c1", chance=[6, 1]), line):
            break
        assert (game.ply, now(game)) in [(start.ply, before), (end.ply, after)]
        game.goto(start.ply)
        with suppress(cw.CivError):
            game.redo()
        game.goto(start.ply)
        game.play("attack c1", chance=[6, 1])
        assert now(game) == after
    assert line > 100


def test_an_error_in_the_rules_leaves_the_game_as_it_was(duel, duel_rules, monkeypatch):
    game = duel("axe", "bow")
    game.play("strike")
    before = whole(game)
    monkeypatch.setattr(duel_rules, "in_mid_move", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.play("pass", chance=[4])
    assert whole(game) == before


def test_a_cell_never_sees_half_of_a_click(duel, duel_rules, monkeypatch):
    game = duel("axe", "bow")
    game.play("strike")
    before, halfway, go_on = now(game), threading.Event(), threading.Event()
    monkeypatch.setattr(duel_rules, "in_mid_move", lambda: (halfway.set(), go_on.wait(30)))
    with ThreadPoolExecutor(2) as pool:
        click = pool.submit(game.play, "pass", [4])
        assert halfway.wait(30)
        seen = now(game)
        cell = pool.submit(game.play, "rest")  # legal only once the click is through
        go_on.set()
        click.result()
        cell.result()
    assert seen == before
    assert (game.moves[-2:], game.state.points) == (("pass", "rest"), 4)


def test_threads_that_race_leave_a_game_that_replays(game):
    def work(seed):
        rng = Random(seed)
        for _ in range(150):
            with suppress(cw.CivError):  # another thread got there first
                game.play(rng.choice(game.legal_actions() or ["too late"]))
                if rng.random() < 0.2:
                    game.undo()
                    game.comment = game.view(0).prompt

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(work, range(3)))
    finally:
        sys.setswitchinterval(interval)
    replayed = cw.Game(game.name, seed=game.seed, **game.options)
    for move in game.moves:
        replayed.play(move)
    assert game.ply > 20
    assert now(replayed) == now(game)


def test_a_long_game_survives_pickling(duel):
    game = duel("axe", "bow")
    for _ in range(2 * sys.getrecursionlimit()):
        game.play("rest")
    game.comment = "here"
    assert whole(pickle.loads(pickle.dumps(game))) == whole(game)


def test_what_a_worker_process_would_send_back_survives_pickling(game):
    with pytest.raises(cw.IllegalAction) as caught:
        game.play("place f3")
    sent = (
        caught.value,
        game.legal_actions()[0],
        game.why_not("done"),
        game.log,
        game["f4"].defence,
    )
    error, action, refusal, log, defence = pickle.loads(pickle.dumps(sent))
    assert (str(error), error.rule) == (str(caught.value), caught.value.rule)
    assert (action.verb, refusal, log, defence.terms) == ("focus", *sent[2:4], sent[4].terms)
