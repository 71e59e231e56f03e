"""Plays one game of the soak. The cheap checks come often, and the costly ones now and then."""

import signal
import time
import traceback
import warnings
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

import civwidgets as cw
from tests.harness import cards, checks, packs
from tests.harness.plans import plan
from tests.harness.play import choose
from tests.harness.secrecy import secrets_are_kept

# How many moves lie between two checks of a kind, on average. The first two also end each game.
EVERY = {
    "problems": 25,
    "components": 100,
    "legal moves": 200,
    "refusals": 300,
    "undo": 300,
    "playout": 300,
    "position saved": 600,
    "secrecy": 600,
}
# With a random pack, these are made too, and each also ends the game.
WITH_A_PACK = {"tools": 400, "table": 600}
MOST_WITH_A_PACK = 400  # moves, as a pack may put every goal out of reach
SAVED_WHOLE = 20  # one game in so many
HASTENED = 0.2  # the share of moves before which a game with a head start may be edited again
STUCK_MOVES = 400  # within one seat's turn, or its part of a phase
STUCK_SECONDS = 120  # of CPU, in one game


def soak(seed, with_pack=False):
    """Play and check the game of this seed. Returns a report that JSON can hold."""
    started, chosen, counted = time.process_time(), plan(seed), Counter()
    report = {"seed": seed, "moves": 0, "end": "failed", "cards": [], "pack": with_pack}
    game = None
    try:
        with _alarm(), warnings.catch_warnings(), TemporaryDirectory() as folder:
            warnings.simplefilter("error", UserWarning)  # a save that does not replay only warns
            if with_pack:
                game = packs.game_with_a_pack(chosen.entry, seed, chosen.options, counted)
                chosen = chosen._replace(most_moves=min(chosen.most_moves, MOST_WITH_A_PACK))
            else:
                game = cw.Game(chosen.entry.name, seed=seed, **chosen.options)
            _play(chosen, game, Path(folder) / "soak.civ.json", counted)
        report |= {"end": "finished" if game.result else "cut off"}
        report |= {"cards": sorted(cards.met(game))}
    except (Exception, pytest.fail.Exception):
        where = "In setup" if game is None else f"At move {game.ply}, after {game.moves[-4:]}"
        report |= {"end": "failed", "error": f"{where}:\n{traceback.format_exc(limit=-3)}"}
    report["moves"] = counted.pop("moves", 0)
    return report | {"checks": dict(counted), "seconds": time.process_time() - started}


def _play(chosen, game, path, counted):
    entry, rng = chosen.entry, Random(f"soak/{game.seed}")
    by_verb = partial(choose, weights=entry.weights)
    pick = partial(by_verb, rng=rng) if chosen.bot == "verbs" else None
    pick = pick or cw.bot(chosen.bot, game.seed).choose
    tests = _tests(entry, game, rng, path, by_verb)
    hastening, part, since = chosen.head_start, None, 0
    with_pack = "packs" in game.options
    every = EVERY | WITH_A_PACK if with_pack else EVERY

    def check(name):
        tests[name]()
        counted[name] += 1

    while not game.result and counted["moves"] < chosen.most_moves:
        state = game.engine.node.state
        assert game.legal_actions(), "nobody can move"
        if part != (now := (state.round, state.turn, getattr(state, "phase", None))):
            part, since = now, counted["moves"]
        assert counted["moves"] - since < STUCK_MOVES, "one turn goes on and on"
        for name, moves in every.items():
            if rng.random() * moves < 1:
                check(name)
        game.play(pick(game))
        counted["moves"] += 1
        if hastening and rng.random() < HASTENED:
            entry.hasten(game, rng)
    assert game.result or with_pack or chosen.bot != "greedy", "the greedy bots never end the game"
    checks.nobody_is_stuck(game)
    check("problems")
    check("components")
    if with_pack:
        for name in (*WITH_A_PACK, "texts"):
            check(name)
    if with_pack or rng.random() * SAVED_WHOLE < 1:
        check("game saved")


def _tests(entry, game, rng, path, choose):
    def problems():
        found = list(game.engine.rules.problems(game.engine.node.state))
        assert not found, found

    def legal_moves():
        checks.nobody_is_stuck(game)
        checks.legal_moves_are_allowed(game, rng)

    def refusals():
        played = [move for move in game.moves if move != "edit"]
        checks.other_moves_are_refused(game, rng, [*played, *game.legal_actions()])

    return {
        "problems": problems,
        "components": lambda: entry.conserved(game),
        "legal moves": legal_moves,
        "refusals": refusals,
        "undo": lambda: checks.play_and_take_back(game.copy(), choose(game, rng)),
        "playout": lambda: checks.playout_keeps_step(game, rng),
        "position saved": lambda: checks.position_survives_a_save(game, rng, bool(entry.secrets)),
        "secrecy": lambda: secrets_are_kept(entry, game, rng, path, choose, share=1),
        "game saved": lambda: checks.game_survives_a_save(game, path),
        "tools": lambda: packs.tools_work(game),
        "table": lambda: packs.table_works(game),
        "texts": lambda: packs.texts_are_whole(game),
    }


@contextmanager
def _alarm():
    """A move that never returns fails its game, where the system has a timer for that."""

    def ring(number, frame):
        raise TimeoutError(f"the game has taken {STUCK_SECONDS} CPU-seconds")

    if not hasattr(signal, "SIGVTALRM"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, ring)
    signal.setitimer(signal.ITIMER_VIRTUAL, STUCK_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
