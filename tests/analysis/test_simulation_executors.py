"""Real pools and a real cluster on this machine play the games that one process plays."""

import os
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from types import ModuleType

import pytest
from distributed import Client, LocalCluster

import civwidgets as cw
from tests.classic.table import face_off


def from_a_notebook(source, module="__main__"):
    """As in a cell: no other process can import this function."""
    cell = {"__name__": module}
    exec(source, cell)
    return cell["mine"]


MINE = from_a_notebook("FEW = 3\ndef mine(view, actions, rng): return rng.choice(actions[:FEW])")
MIDWAY = face_off("weak-infantry strong-mounted", "average-artillery average-infantry").view(0)


def played(executor):
    more = {"seed": 3, "executor": executor, "progress": False}
    both = [
        cw.simulate("dawn", ["greedy", MINE], 2, **more),
        cw.simulate(
            "classic",
            [cw.bot(MINE), "greedy", "random"],
            3,
            max_moves=90,
            expansions=["fame", "wisdom"],
            **more,
        ),
        cw.simulate(MIDWAY, [MINE, "random"], 2, max_moves=20, keep_seats=True, **more),
    ]
    return [(r.to_frame().to_csv(), [r.game(n).log for n in range(len(r))]) for r in both]


def contested(executor):
    """One bot ends its process in the last game, and one goes by the order of a set."""

    def deadly(view, actions, rng):
        return os._exit(1) if view.seat == 1 else next(iter(set(actions)))

    more = {"seed": 3, "max_rounds": 3, "executor": executor, "progress": False}
    results = cw.tournament("dawn", [deadly, MINE], 2, **more)
    assert [row.forfeited_by for row in results.games] == [None, "deadly"]
    return [(row, results.game(row.game).moves) for row in results.games]


def short(bot, executor, games=2):
    return cw.simulate(
        "dawn", [bot, "random"], games, seed=0, max_moves=9, executor=executor, progress=False
    )


@pytest.fixture(scope="module")
def alone():
    return played(None)


@pytest.fixture(scope="module")
def contested_alone():
    return contested(None)


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(2, get_context("spawn")) as executor:
        yield executor


def test_a_process_pool(pool, alone, contested_alone):
    assert contested(pool) == contested_alone
    assert played(pool) == alone


def test_a_dask_cluster(alone, contested_alone):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    settings["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, **settings) as cluster, Client(cluster) as client:
        assert played(client.get_executor()) == alone
        assert contested(client) == contested_alone
        with pytest.raises(cw.CivError, match=r"(?s)'<lambda>'.*ZeroDivisionError"):
            short(lambda view, actions, rng: 1 / 0, client)
        executor = client.get_executor()
    with pytest.raises(cw.CivError, match="Dask client is closed"):
        short("random", client)
    with pytest.raises(cw.CivError, match="takes no more work"):
        short("random", executor)


def test_a_bot_that_fails_in_a_worker_is_named_and_its_game_kept(pool):
    with pytest.raises(cw.CivError, match=r"(?s)'mine'.*IndexError") as caught:
        short(from_a_notebook("def mine(view, actions, rng): return actions[999]"), pool)
    assert caught.value.game.legal_actions()
    assert len(short("random", pool)) == 2


def test_a_bot_that_cannot_be_sent_is_named_but_runs_on_threads(pool):
    lock = threading.Lock()

    def careful(view, actions, rng):
        with lock:
            return actions[0]

    with pytest.raises(cw.CivError, match="'careful' cannot be sent to another process"):
        short(careful, pool)
    with ThreadPoolExecutor(2) as threads:
        assert short(careful, threads).game(1).moves == short(careful, None).game(1).moves
    with pytest.raises(cw.CivError, match="takes no more work"):
        short(careful, threads)


def test_a_module_that_the_workers_lack(pool, monkeypatch):
    module = ModuleType("only_here")
    module.mine = from_a_notebook("def mine(view, actions, rng): return actions[0]", "only_here")
    monkeypatch.setitem(sys.modules, "only_here", module)
    with pytest.raises(cw.CivError, match=r"cannot load the bot 'mine'.*only_here"):
        short(module.mine, pool)


def test_a_worker_that_dies():
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as doomed,
        pytest.raises(cw.CivError, match="BrokenProcessPool"),
    ):
        short(lambda view, actions, rng: os._exit(1), doomed)


class Interrupted(Executor):
    """Plays games 0 and 3. Game 1 meets the interrupt, and the rest wait."""

    def __init__(self):
        self.futures = []

    def submit(self, job, number):
        self.futures.append(future := Future())
        if number in (0, 3):
            future.set_result(job(number))
        elif number == 1:
            future.set_exception(KeyboardInterrupt())
        return future


def test_an_interrupt_keeps_what_is_done_and_cancels_what_waits():
    executor = Interrupted()
    runs = short("random", executor, games=5)
    assert runs.to_frame().equals(short("random", None, games=5).to_frame().loc[[0, 3]])
    assert [n for n, future in enumerate(executor.futures) if future.cancelled()] == [2, 4]


def test_a_vast_run_is_handed_out_a_part_at_a_time():
    executor = Interrupted()
    runs = short("random", executor, games=10**12)
    assert (len(runs), runs.interrupted) == (2, True)
    assert len(executor.futures) < 10_000
