"""Each victory, reached in a whole game from the normal setup. `record.py` makes the records."""

import pytest

import civwidgets as cw
from tests.classic.recorded.record import FOLDER, KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_recorded_game_ends_in_its_victory(kind):
    heading, *lines = (FOLDER / f"{kind}.txt").read_text(encoding="utf-8").splitlines()
    seed, *players = heading.split()
    game = cw.Game("classic", players, seed=int(seed))
    for line in lines:
        move, _, draws = line.partition(":")
        game.play(move, chance=draws.split())
    assert game.result.kind == kind
    (seat,) = game.result.winners
    winner = game.players[seat]
    reached = {
        "culture": winner.culture_level == 21,
        "tech": "space-flight" in winner.techs,
        "economic": winner.coins >= 15,
        "military": game.players[1 - seat].capital in winner.armies,
    }
    assert reached[kind]
