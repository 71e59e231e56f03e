"""Changing one seat's secrets must leave the other seats' views the same."""

import difflib
import json
from collections import Counter
from pprint import pformat

import civwidgets as cw
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import Chance
from civwidgets.core.game import View
from civwidgets.core.saves.migrations import VERSION

MOVES = 3  # played on both positions, to see who is asked next
SHARE = 0.08  # of the decisions at which no brief secret is held


def seen(view):
    """All that a view tells."""
    return {
        "position": view.to_dict(),
        "state": (repr(view.state), repr(getattr(view.state, "battle", None))),
        "players": [repr(player) for player in view.players],
        "asked": (view.to_move, view.prompt, view.result),
        "legal": view.legal_actions(),
        "log": [tuple(entry) for entry in view.log],
        "moves": view.moves,
    }


def shown(game, viewer):
    """All that a view tells, and what a table offers its seat when a draw is to be reported."""
    node = game.engine.node
    asked = isinstance(node.decision, Chance)
    draws = node.decision.options(node.state, viewer) if asked else ()
    return {**seen(View(game, viewer)), "draws": draws}


def secrets_are_kept(entry, game, rng, path, choose, share=SHARE):
    """Returns a tally of the kinds of secret that were changed."""
    if entry.secrets is None:
        if rng.random() < share:
            assert seen(game.view(game.to_move)) == seen(game)
        return Counter()
    secrets, seats = entry.secrets, range(len(game.players))
    data = game.to_dict()
    brief = [seat for seat in seats if secrets.brief.intersection(secrets.held(data, seat))]
    if not brief and rng.random() > share:
        return Counter()
    seat, changed = rng.choice(brief or seats), game.to_dict()
    secrets.change(
        changed, seat, rng, game.engine.node.state.box if "packs" in game.options else None
    )
    if changed == data:
        return Counter()
    tally = Counter(f"secret {kind}" for kind in secrets.held(data, seat))
    chance = game.options["chance"]
    one, other = opened(game, data, path, chance), opened(game, changed, path, chance)
    viewers = [ONLOOKER, *(viewer for viewer in seats if viewer != seat)]
    for played in range(MOVES + 1):
        for viewer in viewers:
            first, second = shown(one, viewer), shown(other, viewer)
            for part in first:
                assert first[part] == second[part], (
                    f"seat {seat}'s secrets reach seat {viewer}'s {part}, after "
                    f"{one.moves} and {other.moves}: {_difference(first[part], second[part])}"
                )
        # A seat that has been shown the difference may have other moves in each game.
        if played == MOVES or not viewers or one.to_move not in (seat, *viewers):
            break
        moves = _alike(secrets, one, other, seat, rng, choose)
        if moves is None:
            break
        before = one.to_dict()
        one.play(moves[0])
        other.play(moves[1])
        after = one.to_dict(), other.to_dict()
        viewers = [v for v in viewers if not secrets.revealed(before, *after, seat, v)]
    return tally


def _difference(one, other):
    lines = (pformat(part).splitlines() for part in (one, other))
    return "\n".join(difflib.unified_diff(*lines, n=1, lineterm=""))


def _alike(secrets, one, other, seat, rng, choose):
    """A move for each game, such that the other seats cannot tell the two apart."""
    action = choose(one, rng)
    if one.to_move == seat and secrets.sealed(action):
        return action, rng.choice([*filter(secrets.sealed, other.legal_actions())])
    if one.to_move != seat:
        wrong = f"{action} xyzzy"
        assert repr(one.why_not(wrong)) == repr(other.why_not(wrong))
    return (action, action) if action in other.legal_actions() else None


def opened(game, position, path, chance="auto"):
    """A game that starts from this position."""
    options = {name: value for name, value in game.options.items() if name != "chance"}
    start = {"parent": None, "seat": None, "move": "edit", "draws": {}, "position": position}
    save = {"format": "civwidgets", "version": VERSION, "game": game.name, "options": options}
    save |= {"seed": game.ply, "chance": chance, "current": 0, "line_end": 0, "nodes": [start]}
    path.write_text(json.dumps(save))
    return cw.load(path)
