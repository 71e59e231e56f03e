"""Overlays and heat maps, as the data that a table draws."""

import numpy as np
import pytest

import civwidgets as cw
from civwidgets.analysis.arrays.overlays import heat_map, names, overlay
from tests.classic.table import duel, give


@pytest.fixture
def game():
    return cw.Game("dawn", ["Rome", "Egypt"], map="G@ H G G@\n . F D!A G", seed=0)


def labels(found):
    return {name: shade.label for name, shade in found.cells.items()}


def test_each_game_names_its_overlays():
    assert names("dawn") == ("city sites", "reach", "threats", "barbarian risk", "defence")
    assert names("classic") == ("city sites", "reach", "threats", "production", "trade")


@pytest.mark.parametrize(
    ("name", "title", "array"),
    [
        ("dawn", "city sites", "city_slot"),
        ("dawn", "threats", "threat"),
        ("dawn", "barbarian risk", "barbarian_risk"),
        ("classic", "city sites", "city_icons"),
        ("classic", "threats", "threat"),
    ],
)
def test_an_overlay_shows_its_array_with_a_legend(name, title, array):
    if name == "dawn":
        game = cw.Game("dawn", ["Rome", "Egypt"], map="G@ G H G G G@\n G F G D!A G", seed=0)
        with game.edit() as position:
            position.place("Rome", "token", "d1")
    else:
        game = duel(squares={"e5": "F"})
        give(game, 1, army="h7")
    found, arrays = overlay(game, title, 0), cw.arrays(game, 0)
    shown = arrays[array] >= 0 if title == "city sites" else arrays[array] > 0
    assert shown.any()
    expected = dict(zip(arrays.name[shown], arrays[array][shown], strict=True))
    assert {cell: shade.value for cell, shade in found.cells.items()} == expected
    assert (found.title, found.graded) == (title.capitalize(), True)
    assert found.text.endswith(".")
    assert found.keys
    assert all(0 <= shade.level <= 1 for shade in (*found.keys, *found.cells.values()))


def test_reach_has_a_class_for_each_way_to_get_there():
    game = duel(squares={"e4": "Gh"})
    give(game, 0, army="d4", scout="d5")
    found = overlay(game, "Reach", 0)
    assert [labels(found)[square] for square in ("e4", "d7", "c5")] == ["army", "scout", "both"]
    assert [(key.label, key.level) for key in found.keys] == [
        ("army", 0),
        ("scout", 0.5),
        ("both", 1),
    ]
    assert not found.graded


def test_a_chance_is_a_percentage_on_a_fixed_scale(game):
    shade = overlay(game, "barbarian risk").cells["d2"]
    assert (shade.label, shade.level) == ("17%", pytest.approx(1 / 6))


def test_an_unknown_overlay_is_refused(game):
    with pytest.raises(cw.CivError, match="Did you mean 'threats'"):
        overlay(game, "threat")


def test_a_heat_map_scales_the_cells_that_have_a_number(game):
    found = heat_map(game, [[-2, 0.125, np.nan, 6], [1000, np.nan, 2, np.nan]], "Mine")
    assert labels(found) == {"a1": "-2", "b1": "0.125", "d1": "6", "c2": "2"}  # a2 is off the map
    assert [found.cells[name].level for name in ("a1", "c2", "d1")] == [0, 0.5, 1]
    assert found.title == "Mine"


def test_many_values_get_five_keys(game):
    found = heat_map(game, np.arange(8).reshape(2, 4) * 100)
    assert [key.label for key in found.keys] == ["0", "175", "350", "525", "700"]


def test_flags_masks_and_flat_or_empty_arrays(game):
    found = cw.arrays(game)
    assert heat_map(game, found.terrain == "hills").cells.keys() == {"b1"}
    assert heat_map(game, np.ma.masked_less(found.owner, 0)).cells.keys() == {"a1", "d1"}
    assert {shade.level for shade in heat_map(game, np.zeros((2, 4))).cells.values()} == {1}
    empty = heat_map(game, np.full((2, 4), np.nan))
    assert (empty.cells, empty.keys, empty.text) == ({}, (), "The array has no number on the map.")
    widest = heat_map(game, [[-1.7e308, 0, 0, 1.7e308]] * 2)
    assert [widest.cells[name].level for name in ("a1", "b1", "d1")] == [0, 0.5, 1]


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((4, 2)), r"2 rows and 4 columns.*\(4, 2\)\. Try its transpose"),
        (np.zeros(8), r"not one of shape \(8,\)"),
        ([[1, 2, 3, 4], [1]], "rows differ in length"),
        (None, "not None"),
        (np.full((2, 4), "x"), "not texts"),
        ([[None] * 4] * 2, "type object"),
        (np.zeros((2, 4), complex), "type complex"),
        (np.full((2, 4), np.inf), "infinite at a1"),
    ],
)
def test_a_bad_array_is_refused(game, array, cause):
    with pytest.raises(cw.CivError, match=cause):
        heat_map(game, array)


def test_the_city_sites_say_why_a_space_is_none(game):
    assert "next to a city" in overlay(game, "city sites").reasons["b1"]
    found = overlay(duel(), "city sites")
    assert "edge of the map" in found.reasons["a1"]
    assert not found.reasons.keys() & found.cells.keys()
