"""The trainer finds weights that are known, and the levels are asked for as documented."""

import json
from math import exp
from random import Random

import pytest

import civwidgets as cw
from civwidgets.bots.search.chances import WinModel
from civwidgets.bots.search.strategy import searcher
from civwidgets.bots.training.fitting import fit
from civwidgets.bots.training.games import Example, Position, example, play


def made_up_game(rng):
    """A lead of 1 in land is worth 1 in log odds, in noise nothing, and in habit -0.1."""
    seats = [{name: rng.gauss(0, 1) for name in ("land", "noise", "habit")} for _ in range(2)]
    lead = seats[0]["land"] - seats[1]["land"] - (seats[0]["habit"] - seats[1]["habit"]) / 10
    won = rng.random() < 1 / (1 + exp(-lead))
    return Example([Position(round, seats) for round in (1, 2)], (1.0, 0.0) if won else (0.0, 1.0))


def test_the_fit_finds_the_weight_that_made_the_games_and_none_below_zero(tmp_path):
    rng, model = Random(0), WinModel(tmp_path / "weights.json", dict, lambda seats: 0.5)
    middle = {
        name: row[1] for name, row in fit(model, [made_up_game(rng) for _ in range(2000)]).items()
    }
    assert middle["land"] == pytest.approx(1, abs=0.12)
    assert 0 <= middle["noise"] < 0.1
    assert middle["habit"] == 0


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_shipped_weights_are_for_the_features_that_a_game_gives(name):
    played = play(name, 1, {"players": 2}, ["greedy", "greedy"])
    positions, outcome = example(played)
    model = searcher(name).WINS
    found = {feature for position in positions for seat in position.seats for feature in seat}
    assert found <= json.loads(model.path.read_text()).keys()
    assert sum(outcome) == 1
    assert [position.round for position in positions] == sorted(it.round for it in positions)


def test_a_level_names_its_bot_and_the_name_gives_the_level_again():
    assert [cw.bot("search", level=n).name for n in (1, 5)] == ["search level 1", "search"]
    assert cw.bot("Search level 2").name == "search level 2"
    assert cw.bot("search level 5").name == "search"


@pytest.mark.parametrize(
    ("strategy", "keywords", "cause"),
    [
        ("search", {"level": 6}, "level"),
        ("search", {"level": 0}, "level"),
        ("search", {"level": 2, "seconds": 1}, "its own budget"),
        ("greedy", {"level": 2}, "Only the search bot"),
    ],
)
def test_a_bad_level_is_refused(strategy, keywords, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.bot(strategy, **keywords)
