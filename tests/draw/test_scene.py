import math
from xml.etree import ElementTree

import pytest

import civwidgets as cw
from civwidgets.analysis.arrays.overlays import overlay
from civwidgets.draw.classic.scene import scene as classic_scene
from civwidgets.draw.dawn.scene import scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Icon, Line, Text


def drawn_at(game, space, marks=None):
    picture = scene(game.engine.node.state, marks or Marks())
    shapes = [s for s in picture.pieces if isinstance(s, Icon | Text)]
    here = [s for s in shapes if picture.cell_at(s.x, s.y) == space]
    return {s.name if isinstance(s, Icon) else s.text for s in here}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_neighbours_are_drawn_side_by_side_and_clicks_find_them(players):
    game = cw.Game("dawn", players, seed=players, map="random")
    picture = scene(game.engine.node.state, Marks())
    for name, space in game.state.map.items():
        centre = picture.centres[name]
        close = {
            n for n, p in picture.centres.items() if 0 < math.dist(centre, p) < 2 * picture.radius
        }
        assert close == set(space.neighbours)
        assert picture.cell_at(centre[0] + 20, centre[1] - 10) == name
    assert picture.cell_at(-50, -50) is None


def test_each_piece_is_drawn_on_its_space():
    game = cw.Game("dawn", ["Scythia", "Sumeria"], seed=1)
    with game.edit() as position:
        position.place("Scythia", "token", "f3")
        position.place("Sumeria", "reinforced token", "g3")
        position.place("Sumeria", "caravan", "f3")
        position["f4"].wonder = "petra"
    assert drawn_at(game, "f3") == {"Sc", "horse"}
    assert drawn_at(game, "g3") == {"shield-halved"}
    assert drawn_at(game, "f4") == {"crown", "monument"}
    assert drawn_at(game, "h6") == {"skull", "F"}
    assert drawn_at(game, "f5") == {"oil-well"}
    assert "8" in drawn_at(game, "f6", Marks(overlay=overlay(game, "defence")))


def test_a_barbarians_move_leaves_a_trail():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    with game.edit() as position:
        position.round, position.turn = 2, "Egypt"
    game.play("focus science", chance=[5])
    picture = scene(game.engine.node.state, Marks(recent=game.log))
    trails = [s.points for s in picture.pieces if isinstance(s, Line) and s.style.dash]
    assert {picture.cell_at(*points[0]) for points in trails} == {"c8", "h6", "h10"}


@pytest.mark.parametrize("options", [{}, {"map": "build"}, {"map": "build", "chance": "ask"}])
def test_a_game_and_a_view_draw_themselves(options):
    game = cw.Game("dawn", 3, seed=1, **options)
    for shown in (game, game.view(0)):
        assert game.prompt in "".join(ElementTree.fromstring(shown._repr_svg_()).itertext())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_2010_map_is_never_drawn_tall_and_clicks_find_its_squares(players):
    game = cw.Game("classic", players, seed=1)
    picture = classic_scene(game.engine.node.state, Marks())
    assert picture.width > 0.7 * picture.height
    for name in game.state.map:
        x, y = picture.centres[name]
        assert picture.cell_at(x + 23, y - 23) == name
    assert "Setup" in "".join(ElementTree.fromstring(game._repr_svg_()).itertext())


def test_a_camp_shows_its_letter_once_its_barbarian_is_beaten():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ G!C G G@")
    with game.edit() as position:
        position["b1"].barbarian = None
    assert ">C</text>" in game._repr_svg_()
    assert "cw-skull" not in game._repr_svg_()
