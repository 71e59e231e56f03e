"""The soak covers what it says, and reports a fault when there is one."""

import json
from collections import defaultdict

import pytest

import civwidgets as cw
from civwidgets.classic.options import ADDITIONS, FLAGS
from civwidgets.dawn.options import DEFAULTS
from tests.classic.table import FAME, march, scene
from tests.harness import __main__ as command
from tests.harness import cards, plans, soak


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    for name in plans.MOST_MOVES:
        monkeypatch.setitem(plans.MOST_MOVES, name, 30)


def test_the_plans_vary_every_option_of_both_games():
    seen = defaultdict(lambda: defaultdict(set))
    for chosen in map(plans.plan, range(240)):
        for option, word in chosen.choices.items():
            seen[chosen.entry.name][option].add(word)
    shared = {"players", "civilizations", "chance", "map"}
    assert set(seen["dawn"]) == {*shared, *DEFAULTS}
    assert set(seen["classic"]) == {*shared, "expansions", *FLAGS, *ADDITIONS}
    assert all(len(words) > 1 for options in seen.values() for words in options.values())
    assert seen["classic"]["players"] == set("2345")
    assert seen["dawn"]["map"] == {"first", "random", "build", "small"}


def test_a_run_in_two_parts_plays_each_game_once_and_sums_up_both(tmp_path, capsys):
    record = tmp_path / "soak.jsonl"
    assert command.main(["--first", "3", "--games", "2", "--record", str(record)]) == 0
    capsys.readouterr()
    assert command.main(["--first", "4", "--games", "2", "--record", str(record)]) == 0
    assert [json.loads(line)["seed"] for line in record.read_text().splitlines()] == [3, 4, 5]
    total = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("all"))
    assert total.split()[1:6] == ["3", "90", "0", "3", "0"]


def test_a_seed_plays_the_same_game_again():
    assert soak.soak(8) | {"seconds": 0} == soak.soak(8) | {"seconds": 0}


def test_a_component_too_many_fails_the_run_and_says_how_to_replay(monkeypatch, capsys):
    monkeypatch.setattr("tests.harness.dawn.RESOURCE_TOKENS", 7)
    assert command.main(["--first", "6", "--games", "1"]) == 1
    assert "To replay: python -m tests.harness --first 6 --games 1" in capsys.readouterr().out


def test_a_turn_that_goes_on_too_long_is_a_stuck_game(monkeypatch):
    monkeypatch.setattr(soak, "STUCK_MOVES", 1)
    assert "one turn goes on and on" in soak.soak(3)["error"]


def test_a_card_with_a_move_counts_only_once_that_move_is_made():
    game = scene("city", box=FAME, techs="currency masonry", holds="incense", at={"walls": "b2"})
    assert {"masonry", "city-walls", "america", "despotism"} <= cards.met(game)
    assert not {"currency", "use currency", "library"} & cards.met(game)
    game.play("use currency")
    assert "use currency" in cards.met(game)


def test_a_relic_counts_once_it_is_claimed():
    game = scene("move", box=FAME, squares={"d4": "Mr"}, at={"army": "d3"})
    assert "claim school-of-confucius" not in cards.met(game)
    assert "claim school-of-confucius" in cards.met(march(game, "move d3 d4"))


def test_a_focus_card_counts_once_it_is_resolved():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus science")
    assert {way for way in cards.met(game) if way.startswith("focus")} == {"focus astrology"}
