"""The 32 tile sides, and the maps for the first game."""

from pathlib import Path

import pytest

import civwidgets as cw
from tests.dawn.hexes import TILES, aligned, around, axial, drawing, laid

FINISHED = Path(__file__).with_name("first_game_maps.txt").read_text().strip().split("\n\n")


@pytest.mark.parametrize("side", TILES)
def test_each_side_as_printed(side):
    turns = int(side[:-1]) % 6
    game = cw.Game("dawn", players=2, seed=0, map=f"-9,-9 | G@0 . G@1\ntile {side} 0,0 {turns}")
    printed = {place: text.rstrip("@") for place, text in laid(side, (0, 0), turns).items()}
    assert aligned(drawing(game)) == aligned(printed | {(-9, -9): "G@", (-7, -9): "G@"})
    sites = [space.city_state or space.natural_wonder for space in game.state.map.values()]
    assert [cw.cards("dawn")[site].name for site in sites if site] == TILES[side][2:]


@pytest.mark.parametrize(
    ("players", "capitals"),
    [
        (2, [(7, -2), (3, 6)]),
        (3, [(7, -2), (3, 6), (-5, 2)]),
        (4, [(7, -2), (3, 6), (-1, 9), (-5, 2)]),
    ],
)
def test_the_first_game_maps_and_their_seats(players, capitals):
    finished = {}
    for line in FINISHED[players - 2].splitlines()[1:]:
        start, _, row = line.partition("|")
        q, r = map(int, start.split(","))
        finished |= {(q + n, r): text for n, text in enumerate(row.split()) if text != "."}
    game = cw.Game("dawn", players=players, seed=0)
    assert aligned(drawing(game)) == aligned(finished)
    seats = {axial(player.capital): player.seat for player in game.players}
    assert aligned(seats) == aligned({place: seat for seat, place in enumerate(capitals)})
    typed = cw.Game("dawn", players=players, seed=0, map=FINISHED[players - 2])
    assert drawing(typed) == drawing(game)


@pytest.mark.parametrize(
    ("players", "terrain", "resources", "barbarians"),
    [
        (2, [14, 17, 13, 12, 11, 8, 2, 3], [1, 2, 2, 1], "DFG"),
        (3, [24, 25, 15, 13, 21, 16, 3, 3], [2, 3, 4, 2], "BCDF"),
        (4, [30, 30, 25, 14, 30, 23, 4, 4], [4, 4, 4, 4], "ABCDFGI"),
    ],
)
def test_what_is_on_the_first_game_maps(players, terrain, resources, barbarians):
    game = cw.Game("dawn", players=players, seed=0)
    letters = [text[0] for text in drawing(game).values()]
    assert [letters.count(letter) for letter in "GHFDMWNC"] == terrain
    assert [
        8 - game.state.supply[name] for name in ("marble", "mercury", "oil", "diamond")
    ] == resources
    assert "".join(game.state.barbarians) == barbarians


def test_neighbours_follow_the_grid():
    game = cw.Game("dawn", players=4, seed=0)
    places = set(drawing(game))
    for name, space in game.state.map.items():
        assert set(map(axial, space.neighbours)) == around([axial(name)]) & places
