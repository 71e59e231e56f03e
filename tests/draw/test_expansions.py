"""The pieces that the 2010 game's expansions add to the map."""

from xml.etree import ElementTree

import pytest

import civwidgets as cw
from civwidgets.draw.classic.scene import scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Icon, Line, Polygon, Text
from civwidgets.draw.theme import SEATS, TERRAIN

MAP = """
G G G  G G G G G G  G G
G G G  G G G G G G  G G
G G G@ G G W G G G@ G G
G G W  G G W G G G  G G
G G G  G G G G G G  G G
"""


@pytest.fixture
def game():
    options = {"expansions": ["fame", "wisdom"], "great_person_deck": True}
    game = cw.Game("classic", ["Rome", "China"], seed=1, map=MAP, **options)
    with game.edit() as position:
        for player in position.players:
            player.policies = ["natural-religion"]
        position.begin("start", "Rome")
    return game


def drawn_at(state, square, knower=None):
    picture = scene(state, Marks(), knower)
    shapes = [s for s in picture.pieces if isinstance(s, Icon | Text)]
    here = [s for s in shapes if picture.cell_at(s.x, s.y) == square]
    here += [s for s in picture.detail[square] if isinstance(s, Icon)]
    return sorted(s.name if isinstance(s, Icon) else s.text for s in here)


def covered(picture, polygon):
    xs, ys = zip(*polygon.points, strict=True)
    centres = picture.centres.items()
    return {name for name, (x, y) in centres if min(xs) < x < max(xs) and min(ys) < y < max(ys)}


def test_a_metropolis_is_one_piece_on_two_squares_inside_ten(game):
    with game.edit() as position:
        position.players["Rome"].techs = ["code-of-laws", "agriculture"]
        position.players["Rome"].metropolis = "d3"
    picture = scene(game.engine.node.state, Marks())
    boxes = [s for s in picture.pieces if isinstance(s, Polygon)]
    assert [covered(picture, s) for s in boxes if s.style.fill == SEATS[0]] == [{"c3", "d3"}]
    sides = [s for s in picture.pieces if isinstance(s, Line) and s.style.stroke == SEATS[0]]
    border = Line(sides[0].style, tuple(point for side in sides for point in side.points))
    assert {side.points[0] for side in sides} == {side.points[-1] for side in sides}
    assert covered(picture, border) == {column + row for column in "bcde" for row in "234"}


def test_each_new_piece_is_drawn_on_its_square_and_in_the_picture(game):
    with game.edit() as position:
        position["c3"].caravan = position["c3"].building_program = True
        position["i3"].fortification = True
        position["f4"].relic = "atlantis"
        position["f1"].city_state = "cultured-city-state"
        position["g5"].city_state = "fertile-city-state"
        position.place("Rome", "shipyard", "c4")
    expected = {
        "c3": ["R", "crown", "horse", "trowel-bricks"],
        "i3": ["C", "crown", "shield"],
        "f4": ["gem", "scale-balanced"],
        "f1": ["landmark-flag", *["masks-theater"] * 3],
        "g5": ["asterisk", "hammer", "landmark-flag", "scale-balanced"],
        "c4": ["hammer", "hammer", "shield-halved", "ship"],
    }
    assert {square: drawn_at(game.engine.node.state, square) for square in expected} == expected
    used = {element.get("href") for element in ElementTree.fromstring(game._repr_svg_()).iter()}
    assert used >= {"#cw-horse", "#cw-shield", "#cw-gem", "#cw-landmark-flag", "#cw-ship"}


def test_a_flooded_square_is_water_with_a_marker(game):
    with game.edit() as position:
        position.players["Rome"].hand = ["flooding"]
    game.play("play flooding")
    square = game.legal_actions()[0].words[1]
    game.play(f"target {square}")
    picture = scene(game.engine.node.state, Marks())
    waves = [s for s in picture.ground if s.style.stroke == TERRAIN["water"].ink]
    assert square in {picture.cell_at(*wave.points[0]) for wave in waves}
    assert drawn_at(game.engine.node.state, square) == ["scale-balanced", "triangle-exclamation"]


def test_a_huts_face_is_drawn_only_for_a_seat_that_has_seen_it(game):
    with game.edit() as position:
        position["f1"].marker = "hut"
        position.place("Rome", "industrialist", "b2")
        position.players["Rome"].great_people_face_down = ["zheng-he"]
    game.play("play zheng-he", chance=["silk"])
    state = game.engine.node.state
    assert drawn_at(state, "f1", knower=0) == ["house-chimney", "ribbon"]
    assert drawn_at(state, "f1", knower=1) == ["house-chimney"]
    assert "cw-ribbon" not in game._repr_svg_() + game.view(1)._repr_svg_()
    assert "cw-ribbon" in game.view(0)._repr_svg_()


def test_the_five_player_map_has_a_hole_and_five_colours():
    game = cw.Game("classic", 5, seed=1, expansions=["fame"])
    while not game.state.round:
        game.play(game.legal_actions()[0])
    picture = scene(game.engine.node.state, Marks())
    assert len(picture.centres) == 22 * 16
    for name, (x, y) in picture.centres.items():
        assert picture.cell_at(x + 23, y - 23) == name
    (left, y), (right, _) = picture.centres["l11"], picture.centres["q11"]
    assert picture.cell_at((left + right) / 2, y) is None
    assert len({shape.style.fill for shape in picture.pieces} & set(SEATS)) == 5
