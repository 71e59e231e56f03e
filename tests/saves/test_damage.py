"""A save that is damaged at random is refused with a CivError, or gives a game that works."""

import json
import warnings
from random import Random

import pytest

import civwidgets as cw
from tests.core.helpers import play_on
from tests.harness.checks import nobody_is_stuck
from tests.saves.games import GAMES

ODD = [None, True, -1, 0, 1, 3, 7, 10**12, 1.5, [], {}, [[]]]
ODD += ["", "x", "a1", "edit", "setup", "pass", "oracle", "\ud800", "<b>"]


def places(data):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(item, dict | list):
            yield from places(item)


def damaged(text, rng):
    data = json.loads(text)
    positions = [node["position"] for node in data["nodes"] if "position" in node]
    every = list(places(data))
    inside = {id(holder) for position in positions for holder, _ in places(position)}
    outside = [place for place in every if id(place[0]) not in inside]
    in_steps = [place for position in positions for place in places(position["steps"])]
    holder, key = rng.choice(rng.choice([every, outside, outside, in_steps or every]))
    alike = [other[at] for other, at in every if type(other[at]) is type(holder[key])]
    how = rng.random()
    if how < 0.15:
        del holder[key]
    elif how < 0.5 and type(holder[key]) is int:
        holder[key] += rng.choice([-9, -2, -1, 1, 2, 9])
    else:
        holder[key] = json.loads(json.dumps(rng.choice(alike if how > 0.6 else ODD)))
    return json.dumps(data)


def refusals(game, path, rng, tries):
    game.save(path)
    text, refused = path.read_text(), 0
    for _ in range(tries):
        path.write_text(damaged(text, rng))
        try:
            with warnings.catch_warnings(action="ignore"):
                opened = cw.load(path)
        except cw.CivError as error:
            refused += path.name in str(error) or pytest.fail(f"no file is named in: {error}")
            continue
        repr([opened, opened.players, opened.state, opened.log, opened.view(0).moves])
        opened._repr_svg_()
        for seed in range(8):
            nobody_is_stuck(opened)
            if not opened.result:
                play_on(opened, 1, seed)
    return refused


@pytest.mark.parametrize("name", GAMES)
def test_a_damaged_file_is_refused_or_plays_on(name, tmp_path):
    assert 0 < refusals(GAMES[name](), tmp_path / "game.civ.json", Random(name), 80) < 80


@pytest.mark.parametrize("name", ["study", "classic-battle", "classic-expansions", "map-building"])
def test_no_number_in_the_current_steps_can_be_changed_unnoticed(name, tmp_path):
    GAMES[name]().save(path := tmp_path / "game.civ.json")
    data = json.loads(path.read_text())
    steps = data["nodes"][data["current"]]["position"]["steps"]
    numbers = [(holder, key) for holder, key in places(steps) if type(holder[key]) is int]
    assert numbers
    for holder, key in numbers:
        holder[key] += 1
        path.write_text(json.dumps(data))
        with pytest.raises(cw.CivError, match=f"position of node {data['current']} "):
            cw.load(path)
        holder[key] -= 1
