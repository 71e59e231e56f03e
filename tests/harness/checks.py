"""What must hold at any decision of any game."""

import json
import pickle
from functools import cache

import pytest

import civwidgets as cw
from civwidgets.core.engine.playout import Playout

JUNK = ("a1", "zz99", "0", "7", "-1", "done", "pass", "xyzzy", "<b>", "{cell}", "é", "²")


@cache
def rule_ids(name):
    return frozenset(cw.rules(name))


def now(game):
    """All that can be seen of the current position."""
    return game.to_dict(), game.legal_actions(), game.to_move, game.prompt, game.result


def whole(game):
    """The current position, and the history around it."""
    return now(game), game.moves, list(game.log), game.variations, game.comment, game.arrows


def nobody_is_stuck(game):
    legal = game.legal_actions()
    assert (game.result is None) == bool(legal) == (game.to_move is not None)
    assert game.prompt
    if legal:
        assert game.prompt.startswith(game.players[game.to_move].name)
    words = {tuple(action.split()) for action in legal}
    assert len(words) == len(legal), "a move is offered twice"
    prefixes = {move[:size] for move in words for size in range(1, len(move))}
    assert not prefixes & words, "a move is a prefix of another"


def legal_moves_are_allowed(game, rng):
    legal = game.legal_actions()
    if decision := game.engine.node.decision:  # some list their moves by a quicker way
        offers = decision.offers(game.engine.node.state)
        assert sorted(move for offer in offers for move in offer.actions()) == sorted(legal)
    for action in legal:
        assert game.why_not(str(action)) is None, (action, game.why_not(str(action)))
    for action in rng.sample(legal, min(2, len(legal))):
        twin = game.copy()
        twin.play(retyped(action, rng))
        assert twin.moves[-1] == action


def retyped(action, rng):
    words = [rng.choice([str.upper, str.title, str.lower])(word) for word in action.split()]
    gap = rng.choice([" ", "  ", "\t"])
    return f" {gap.join(words)}\n".replace("-", rng.choice("- _"))


def _reported_by_another(game, move):
    """Listing such draws would tell the drawing seat what the reporter holds."""
    verb, *words = move.split()
    if verb != "draw" or len(words) != 2:
        return False
    seat = game.players[int(words[1]) if words[1].isdigit() else words[1]].seat
    return words[0] in game.engine.node.decision.options(game.engine.node.state, seat)


def other_moves_are_refused(game, rng, seen):
    """Try moves that were legal at some other moment, and legal ones with a word changed."""
    legal, before = game.legal_actions(), (now(game), game.ply, game.variations)
    tries = [rng.choice(seen) for _ in range(3)]
    for _ in range(5):
        words = rng.choice(legal or seen).split()
        at = rng.randrange(len(words) + 1)
        other = rng.choice([rng.choice(seen).split()[-1:], [rng.choice(JUNK)], words[-1:], []])
        words[at : at + rng.randrange(2)] = other
        tries.append(" ".join(words))
    refused = 0
    for text in tries:
        refusal = game.why_not(text)
        if refusal is None:  # it may be another spelling of a legal move, and nothing else
            twin = game.copy()
            twin.play(text)
            listed = twin.moves[-1] in legal or _reported_by_another(game, twin.moves[-1])
            assert listed, f"{text!r} is allowed but not listed"
            continue
        assert refusal.reason, text
        assert refusal.rule in rule_ids(game.name), (text, refusal.rule)
        with pytest.raises(cw.IllegalAction) as caught:
            game.play(text)
        assert (caught.value.reason, caught.value.rule) == (refusal.reason, refusal.rule)
        refused += 1
    assert (now(game), game.ply, game.variations) == before
    return refused


def position_survives_a_save(game, rng, has_secrets):
    """A sample has no history, so its save is small, and is read from the position alone."""
    sample = game.view(game.to_move or 0).sample(rng)
    if not has_secrets and game.options["chance"] == "auto":
        assert now(sample) == now(game)
    opened = pickle.loads(pickle.dumps(sample))  # a pickle holds the save's text
    assert whole(opened) == whole(sample)
    if sample.legal_actions():
        action = rng.choice(sample.legal_actions())
        sample.play(action)
        opened.play(action)
        assert whole(opened) == whole(sample)


def game_survives_a_save(game, path):
    game.save(path)
    text = path.read_text()
    opened = cw.load(path)
    assert whole(opened) == whole(game)
    opened.save(path)
    assert json.loads(path.read_text()) == json.loads(text)


def play_and_take_back(game, action):
    """Play a move. A copy must reach the same position, and undo and redo must be exact."""
    before, twin = now(game), game.copy()
    game.play(action)
    after = now(game)
    assert now(twin) == before
    twin.play(action)
    assert now(twin) == after
    game.undo()
    assert now(game) == before
    game.redo()
    assert now(game) == after
    for entry in twin.log[-8:]:
        assert entry.rule in rule_ids(game.name), entry


def playout_keeps_step(game, rng, moves=30):
    """A playout reaches the same positions as a game, and is asked the same questions."""
    if game.result or game.options["chance"] == "ask":
        return
    twin, before = game.copy(), game.to_dict()
    rules = game.engine.rules
    playout = Playout(rules, twin.engine.node.state, twin.seed)
    for _ in range(moves):
        if twin.result:
            break
        move = rng.choice(twin.legal_actions())
        twin.play(move)
        playout.play(move)
        assert playout.decision == twin.engine.node.decision
        assert playout.dice.outcomes == twin.engine.node.outcomes
        if rng.random() < 0.5:  # listing them must make no difference
            assert playout.legal == twin.legal_actions()
    assert rules.to_data(playout.state) == twin.to_dict()
    assert game.to_dict() == before


def edit_is_all_or_nothing(game, rng, change):
    """Returns whether the edit was made."""
    before, ply = now(game), game.ply
    try:
        with game.edit() as position:
            for _ in range(rng.choice([1, 1, 2, 3])):
                change(position, rng)
    except cw.CivError:
        assert (now(game), game.ply) == (before, ply)
        return False
    game.undo()
    assert (now(game), game.ply) == (before, ply)
    game.redo()
    return True
