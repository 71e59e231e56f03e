"""A move is all or nothing, whatever thread or interrupt meets it."""

import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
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


def forked():
    """At the first move of the second of two lines, each with a comment and a second move."""
    game = at_war()
    for dice in ([1, 6], [6, 1]):
        game.goto(1)
        game.play("attack c1", chance=dice)
        game.comment = str(dice)
        game.play(game.legal_actions()[0])
    game.undo()
    return game


def at_the_fork():
    game = forked()
    game.undo()
    return game


def deep_in_a_variation():
    game = forked()
    game.play(game.legal_actions()[-1])
    return game


def history_of(game):
    """The tree, the line and the place on it."""
    history = game.engine.record.history
    named = {node: (len(node.path()), node.move, node.outcomes) for node in history.nodes()}
    return (
        [(named[node], node.state, history.notes.get(node)) for node in history.nodes()],
        [named[node] for node in history.line],
        history.ply,
        len(history.children),
    )


def edit(game):
    with game.edit() as position:
        position.players["Rome"].tech = 1


CHANGES = {
    "play": (at_war, lambda game: game.play("attack c1", chance=[6, 1])),
    "play a variation": (at_the_fork, lambda game: game.play("done")),
    "play a move again": (at_the_fork, lambda game: game.play("attack c1", chance=[1, 6])),
    "edit": (forked, edit),
    "undo": (forked, cw.Game.undo),
    "redo": (at_the_fork, lambda game: game.redo(0)),
    "promote": (deep_in_a_variation, cw.Game.promote),
    "delete a variation": (forked, cw.Game.delete_line),
    "delete all": (at_the_fork, cw.Game.delete_line),
}


@pytest.mark.parametrize("name", CHANGES)
def test_an_interrupt_at_any_line_leaves_the_game_before_or_after_the_change(name):
    make, change = CHANGES[name]
    start = make()
    end = start.copy()
    change(end)
    before, after = history_of(start), history_of(end)
    assert before != after
    for line in count():
        game = start.copy()
        if not interrupted(partial(change, game), line):
            break
        assert history_of(game) in (before, after)
    assert line > 5
    assert (history_of(game), history_of(start)) == (after, before)


def test_an_interrupt_at_any_line_of_a_save_leaves_the_old_file_or_the_new(duel, tmp_path):
    game, path = duel("axe", "bow"), tmp_path / "game.civ.json"
    game.save(path)
    old = path.read_bytes()
    game.play("strike")
    game.save(path)
    new, before, left = path.read_bytes(), whole(game), set()
    for line in count():
        path.write_bytes(old)
        if not interrupted(partial(game.save, path), line):
            break
        left.add(path.read_bytes())
    assert (left, whole(game), list(tmp_path.iterdir())) == ({old, new}, before, [path])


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
