"""Whatever a bot does, it loses only that game, and the cause is told."""

import io
import os
import random
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

import civwidgets as cw
from civwidgets.analysis.simulation.simulate import read_setting
from civwidgets.analysis.tournament import running
from civwidgets.analysis.tournament.entrants import read_field
from civwidgets.analysis.tournament.playing import clock, processes
from civwidgets.analysis.tournament.playing.clock import Clock, Limits
from civwidgets.analysis.tournament.playing.referee import Match, referee

TIME = "It ran over its time of 0.05 s for one move."


def first(view, actions, rng):
    return actions[0]


def in_round_2(misdeed):
    return lambda view, actions, rng: misdeed() if view.state.round == 2 else rng.choice(actions)


def match_of(*bots, game="dawn", move=5, seconds=60, loading=10, rounds=3):
    setting = read_setting(game, "ab", 0, 1, True, {"players": ["Rome", "Egypt"]})
    return Match(0, 0, read_field(bots).entrants, setting, Limits(move, seconds, loading, rounds))


def here(*bots, **limits):
    """The referee alone, without the cost of a process."""
    match = match_of(*bots, **limits)
    return referee(match, Clock(match.limits))


def throw(error):
    raise error


class UnspeakableError(Exception):
    def __str__(self):
        raise RuntimeError


def forever():
    return forever()


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [
        (lambda: 1 / 0, r"It raised ZeroDivisionError at line \d+, in <lambda>: division by zero"),
        (lambda: random.choice([]), r"It raised IndexError at line \d+, in <lambda>: .*"),
        (lambda: sys.exit(3), r"It raised SystemExit at line \d+, in <lambda>: 3"),
        (lambda: throw(KeyboardInterrupt), r"It raised KeyboardInterrupt at line \d+, in throw"),
        (lambda: throw(UnspeakableError), r"It raised RuntimeError at line \d+, in __str__"),
        (lambda: throw(ValueError("a\nb" * 10**5)), r"It raised ValueError.*: a ba b.{,400}"),
        (forever, r"It raised RecursionError .*"),
        (lambda: cw.Game("chess"), r"It raised .*There is no game 'chess'.*"),
        (lambda: "attack a1", r"It chose 'attack a1'\. It is not the moment for 'attack'.*"),
        (lambda: None, r"It chose None\. Is a `return` missing\?"),
        (lambda: np.arange(3), r"It chose array.* is not a move.*"),
        (object, r"It chose <object object>\. .*"),
    ],
)
def test_a_bot_that_raises_or_gives_no_legal_move(misdeed, cause):
    outcome = here("random", in_round_2(misdeed))
    assert (outcome.forfeiter, outcome.winner, outcome.trial.rounds) == (1, 0, 2)
    assert re.fullmatch(cause, outcome.trial.failure)


def test_a_game_that_nobody_wins_is_a_draw():
    outcome = here(first, first)
    assert (outcome.winner, outcome.forfeiter, outcome.trial.result) == (None, None, None)


@pytest.mark.parametrize("seat", [0, 1])
def test_stalling_is_no_way_to_a_draw(seat, monkeypatch):
    def focusing(card):
        return lambda view, actions, rng: card if card in actions else actions[0]

    # Science is one move. Culture is one, and then one for each of two tokens.
    monkeypatch.setattr(f"{referee.__module__}.MOVES_IN_A_ROUND", 2)
    outcome = here(*[focusing("focus culture"), focusing("focus science")][:: -1 if seat else 1])
    assert (outcome.forfeiter, outcome.trial.rounds) == (seat, 1)
    assert outcome.trial.failure == "It stalled, with 2 moves in one round."


def test_each_seat_has_its_own_time_for_the_game(monkeypatch):
    spent = [0]
    monkeypatch.setattr(clock, "process_time", lambda: spent[0])
    timer = Clock(Limits(5, 10, 20, 1))

    def think(seat, seconds, loading=False):
        with timer.running(seat, loading):
            spent[0] += seconds

    think(0, 19, loading=True)
    for seat in 0, 1, 0, 1:
        think(seat, 4)
    think(1, 1)
    with pytest.raises(clock.OutOfTime):
        think(0, 3)


def test_a_rival_cannot_upset_the_common_generators_and_the_user_gets_them_back():
    def careless(view, actions, rng):
        return actions[(random.randrange(99) + np.random.randint(99)) % len(actions)]

    def reseeding(view, actions, rng):
        random.seed(1)
        np.random.seed(1)
        return actions[0]

    before = random.getstate(), np.random.get_state()[1].tolist()
    assert here(careless, reseeding) == here(careless, first)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_a_bot_can_print_anything_whatever_its_rival_does_to_the_streams(monkeypatch):
    def talker(view, actions, rng):
        print("→ \ud800", flush=True)
        print("→", file=sys.stderr)
        return actions[0]

    def meddler(view, actions, rng):
        sys.stdout = io.TextIOWrapper(sys.stdout.detach(), "ascii")
        sys.stderr.close()
        return actions[0]

    on_windows = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", on_windows)
    assert here(talker, meddler) == here(first, first)
    assert (sys.stdout, on_windows.tell()) == (on_windows, 0)


def stubborn():
    while True:
        try:
            while True:
                pass
        except BaseException:
            pass


@pytest.fixture(scope="module")
def apart():
    yield lambda *bots, **limits: processes.play_apart("test", match_of(*bots, **limits))
    processes.end_run("test")


@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [
        (stubborn, TIME),
        (lambda: sum(range(10**15)), TIME),  # one call, during which no Python runs
        (lambda: threading.Event().wait(), TIME),
        (lambda: os._exit(7), "It ended the process that it ran in, with exit code 7."),
    ],
)
def test_a_bot_that_never_returns_is_stopped_in_any_thread_and_its_game_is_kept(
    misdeed, cause, apart
):
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(apart, "random", in_round_2(misdeed), move=0.05).result()
    assert (outcome.forfeiter, outcome.trial.failure) == (1, cause)
    raised = here("random", in_round_2(lambda: 1 / 0))
    assert outcome.trial == raised.trial._replace(failure=cause)


def test_the_cause_says_when_it_was_the_time_for_the_game(apart):
    outcome = apart("random", in_round_2(stubborn), seconds=0.1)
    assert outcome.trial.failure == "It ran over its time of 0.1 s for the whole game."


@pytest.mark.skipif(sys.platform == "win32", reason="It has no `kill`")
def test_time_in_which_the_process_does_not_run_is_not_charged(apart):
    def held_up(view, actions, rng):
        if not view.moves:  # as if the machine had other work for 0.6 seconds
            held = f"kill -STOP {os.getpid()}; sleep 0.6; kill -CONT {os.getpid()}"
            os.system(held)
        print("noise", flush=True)
        return actions[0]

    assert apart(held_up, first, move=0.4) == here(first, first)


def test_a_file_that_never_finishes_loading(apart, tmp_path):
    (tmp_path / "slow.py").write_text("while True: pass")
    outcome = apart(first, tmp_path / "slow.py", loading=0.05)
    assert (outcome.forfeiter, outcome.trial.failure) == (1, "It took more than 0.05 s to load.")


AS_ON_WINDOWS = """
import os, signal, types
from civwidgets.analysis.tournament.playing import child
child.sys, child._GRACE = types.SimpleNamespace(platform="win32"), 0.5
del signal.setitimer, signal.SIGALRM, signal.SIGPROF, os.register_at_fork, os.fork
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="There the other tests show it")
@pytest.mark.parametrize("misdeed", [stubborn, lambda: sum(range(10**15))])
def test_a_bot_is_stopped_with_no_signals(misdeed, monkeypatch):
    monkeypatch.setattr(processes, "_START", processes._START.replace("main()", AS_ON_WINDOWS))
    for module in processes, processes.child:
        monkeypatch.setattr(module, "sys", SimpleNamespace(**{**vars(sys), "platform": "win32"}))
    outcome = processes.play_apart("windows", match_of(first, in_round_2(misdeed), move=0.05))
    assert (outcome.forfeiter, outcome.trial.rounds, outcome.trial.failure) == (1, 2, TIME)


@pytest.mark.skipif(sys.platform == "win32", reason="No folder's name has a colon there")
def test_a_bots_module_is_found_in_a_folder_that_a_mac_shows_with_a_slash(tmp_path, monkeypatch):
    (folder := tmp_path / "2026:27").mkdir()
    (folder / "course_tools.py").write_text("def pick(actions): return actions[0]")
    monkeypatch.syspath_prepend(folder)
    match = match_of(lambda view, actions, rng: __import__("course_tools").pick(actions), first)
    outcome = processes.play_apart("mac", match)
    processes.end_run("mac")
    assert outcome == here(first, first)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="JupyterLite has a newer Python")
@pytest.mark.parametrize("misdeed", [stubborn, lambda: [0 for _ in iter(int, 1) if False]])
def test_the_browser_stops_a_loop_with_no_process(misdeed, monkeypatch):
    monkeypatch.setattr(running, "IN_BROWSER", True)
    bots = {"a": in_round_2(misdeed), "b": first}
    results = cw.tournament("dawn", bots, 2, move_seconds=0.05, progress=False)
    assert [(row.forfeited_by, row.cause) for row in results.games] == [("a", TIME)] * 2
