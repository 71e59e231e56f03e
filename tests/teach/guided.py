"""Stand-ins for a newcomer, who play a guided game at its screen."""

from functools import cache
from random import Random
from typing import NamedTuple

import civwidgets as cw
from civwidgets.core.game import game_from
from civwidgets.teach.guide.screen import GuideScreen, Ways
from civwidgets.teach.guide.script import LEARNER, new_game

MOST_ROUNDS = 25
# Each is a bot, and whether it does as the guide's aim says whenever that names a move.
STAND_INS = {
    "sensible": ("search level 3", False),
    "greedy": ("greedy", False),
    "follower": ("search level 1", True),
    "careless": ("search level 1", False),
    "random": ("random", False),
}


class Played(NamedTuple):
    game: cw.Game
    notes: list  # as they were told
    cautions: list[str]
    rules: set[str]  # those of the learner's decisions
    choices: int

    @property
    def turns(self):
        """The round of the learner's last move."""
        path = self.game.engine.node.path()
        return max(node.round for node in path if node.to_move == LEARNER)


def open_screen(game):
    return GuideScreen(game, Ways(lambda: None, lambda: None))


def by_the_aim(screen, rng):
    """One of the moves that name the most of what the guide points at, if any does."""
    aim = screen.reading.page().aim
    wanted = {*aim.spaces, aim.card}
    verbs = {"harvest": {"harvest"}, "arts": {"devote"}, "explore": {"discover"}}.get(aim.id)
    if aim.id.startswith("later"):
        wanted = {aim.card}
    legal = screen.game.legal_actions()
    moves = [it for it in legal if it.verb in verbs] if verbs else legal
    if aim.id in ("scout", "hut", "village"):
        you = screen.game.players[LEARNER]
        figures = you.scouts if aim.id == "scout" else you.armies
        moves = [it for it in legal if it.verb == "move" and it.words[1] in figures]
    moves = [it for it in moves if it.verb != "reset" and wanted & {*it.words[1:]}]
    return rng.choice(moves) if moves else None


def play(name, stand_in, seed, most_rounds=MOST_ROUNDS, other_dice=0):
    """It overrules the coach each time. With no `other_dice`, it meets the learner's own."""
    strategy, follows = STAND_INS[stand_in]
    start = new_game(name)
    game = game_from(start.engine.record._replace(seed=start.seed + other_dice))
    screen, player, rng = open_screen(game), cw.bot(strategy, seed), Random(seed)
    screen.host.autosave.origin = None
    cautions, rules, choices = [], set(), 0
    while not game.result and game.state.round <= most_rounds:
        screen.reading.page()
        move = (follows and by_the_aim(screen, rng)) or player.choose(game)
        rules.add(game.engine.node.decision.rule.id)
        ply, choices = game.ply, choices + 1
        screen.send({"do": "play", "move": move, "ply": ply})
        if game.ply == ply:
            assert screen.notice.tone == "question", screen.notice
            if screen.notice.title == "Coach:":
                cautions.append(f"{move}: {screen.notice.text}")
            screen.send({"do": "confirm", "move": move, "ply": ply})
        assert screen.notice is None or screen.notice.tone != "error", screen.notice
    notes = [it.note for it in screen.reading.page().told]
    screen.close()
    return Played(game, notes, cautions, rules, choices)


@cache
def followed(name):
    """The game of someone who does as the aims say. Tests share it, so they must not play on it."""
    return play(name, "follower", 0)
