import pytest

from tests.harness.games import ENTRIES
from tests.harness.play import play

GAMES = [
    pytest.param(entry, number, id=f"{name}-{number}")
    for name, entry in ENTRIES.items()
    for number in range(len(entry.setups))
]


@pytest.mark.parametrize(("entry", "number"), GAMES)
def test_random_play(entry, number, tmp_path):
    tally = play(entry, number, tmp_path, entry.decisions[0])
    assert tally["finished"] or tally["decisions"] == entry.decisions[0]
    assert tally["refusals"] > tally["decisions"]


@pytest.mark.parametrize(("entry", "number"), GAMES)
def test_random_play_with_random_edits(entry, number, tmp_path):
    tally = play(entry, number, tmp_path, entry.decisions[1], edits=True)
    assert tally["edits made"]
    assert tally["edits refused"]
