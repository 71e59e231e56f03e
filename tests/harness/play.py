"""Plays one seeded game at random, and checks it all the way."""

from collections import Counter, defaultdict
from functools import partial
from random import Random

import civwidgets as cw
from tests.harness import checks
from tests.harness.secrecy import secrets_are_kept

SAVE_EVERY = 150  # decisions; each position is saved too, but without its history


def choose(game, rng, weights=None):
    """A verb first, so that a rare kind of move is not drowned by a hundred spaces or amounts."""
    by_verb = defaultdict(list)
    for action in game.legal_actions():
        by_verb[action.verb, action.words[-1].isdigit()].append(action)
    verbs = list(by_verb)
    weights = {"done": 1, "pass": 1, **(weights or {})}
    return rng.choice(by_verb[rng.choices(verbs, [weights.get(v, 5) for v, _ in verbs])[0]])


def play(entry, number, folder, decisions, edits=False):
    """Play game `number` to its end, or for so many `decisions`. Returns what it counted.

    With `edits`, the position is also changed at random moments, in mid-move too.
    """
    rng, tally = Random(f"{entry.name}/{number}/{edits}"), Counter(games=1)
    setup = entry.setups[number % len(entry.setups)]
    game = cw.Game(entry.name, seed=number, **setup)
    path, seen = folder / "harness.civ.json", []
    pick = partial(choose, weights=entry.weights)
    try:
        for decision in range(1, decisions + 1):
            if entry.hasten:
                entry.hasten(game, rng)
            if edits:
                _edit(entry, game, rng, tally)
            checks.nobody_is_stuck(game)
            entry.conserved(game)
            legal = game.legal_actions()
            seen += rng.sample(legal, min(3, len(legal)))
            checks.legal_moves_are_allowed(game, rng)
            tally["refusals"] += checks.other_moves_are_refused(game, rng, seen)
            checks.position_survives_a_save(game, rng, bool(entry.secrets))
            if game.result:
                tally["finished"] += 1
                break
            if decision % 15 == 0:
                checks.playout_keeps_step(game, Random(decision), 15)
            tally += secrets_are_kept(entry, game, rng, path, pick)
            if len(legal) > 1 and rng.random() < 0.03:  # leave a variation for the saves
                game.play(rng.choice(legal))
                game.undo()
            action = pick(game, rng)
            checks.play_and_take_back(game, action)
            tally["decisions"] += 1
            if decision % SAVE_EVERY == 0:
                checks.game_survives_a_save(game, path)
        checks.game_survives_a_save(game, path)
    except BaseException as error:
        error.add_note(
            f"After {game.ply} moves, ending {game.moves[-4:]}, at {game.prompt!r}. To repeat: "
            f"python -m tests.harness.thorough --game {entry.word} --first {number} "
            f"--games 1 --decisions {decisions} --edits {'always' if edits else 'never'}"
        )
        raise
    return tally


def _edit(entry, game, rng, tally):
    """Try edits on copies and play a little on each. Now and then the game itself takes one."""
    for _ in range(2):
        twin = game.copy()
        made = checks.edit_is_all_or_nothing(twin, rng, entry.edit)
        tally["edits made" if made else "edits refused"] += 1
        if made:
            for _ in range(12):
                checks.nobody_is_stuck(twin)
                if not twin.result:
                    twin.play(choose(twin, rng, entry.weights))
            entry.conserved(twin)
    if rng.random() < 0.3 and checks.edit_is_all_or_nothing(game, rng, entry.edit):
        tally["edits made"] += 1
        if game.result and rng.random() < 0.9:  # or few games would last
            game.undo()
