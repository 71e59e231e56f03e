"""What the page and its canvas rely on in a scene."""

import io
import math
from collections import Counter
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

import civwidgets as cw
from civwidgets.analysis.arrays.overlays import overlay
from civwidgets.core import registry
from civwidgets.core.engine.events import Moved
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Circle, Icon, Line, Polygon, Style, Text
from civwidgets.draw.svg import sprite, svg, transparent
from civwidgets.draw.theme import SEATS

both_games = pytest.mark.parametrize("name", ["dawn", "classic"])


def scene_of(game, **marks):
    return registry.parts(game.name).scene.scene(game.engine.node.state, Marks(**marks))


def points_of(shape):
    return shape.points if isinstance(shape, Line | Polygon) else [(shape.x, shape.y)]


def pixels(picture):
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(picture)))).convert("RGBA")


def words(shapes):
    return [s.name if isinstance(s, Icon) else s.text for s in shapes if isinstance(s, Icon | Text)]


@both_games
def test_every_scene_can_be_compared_and_every_moved_piece_has_a_sprite(name):
    game, bot = cw.Game(name, 2, seed=1), cw.bot("random", seed=1)
    for _ in range(150):
        game.play(bot.choose(game))
    first, second, *_ = scene_of(game).centres
    picture = scene_of(game, recent=game.log, arrows=[(first, second)], planned=[(second, first)])
    assert picture.detail.keys() == picture.centres.keys()
    assert len({*picture.ground, *picture.pieces, *picture.detail.values()}) > 100
    piece_shapes, state = registry.parts(name).scene.piece_shapes, game.engine.node.state
    moves = {(e.event.piece, e.seat) for e in game.log if isinstance(e.event, Moved)}
    assert len(moves) > 1
    for piece, seat in {*moves, ("figures", 0) if name == "classic" else ("wonder", 0)}:
        reach = [math.hypot(*p) for s in piece_shapes(state, piece, seat) for p in points_of(s)]
        assert max(reach) < picture.radius
    assert piece_shapes(state, "dragon", 0) == ()


@both_games
def test_the_pages_own_marks_and_the_cells_names_are_not_drawn(name):
    game = cw.Game(name, 2, seed=1)
    plain = scene_of(game)
    cell = next(iter(plain.centres))
    lists = {field: [cell] for field in ("targets", "picked", "hinted", "faulty")}
    assert scene_of(game, selected=cell, refused=cell, odds={cell: "58%"}, **lists) == plain
    assert not [shape for shape in plain.ground if isinstance(shape, Text)]
    assert plain.centres.keys() <= set(ElementTree.fromstring(game._repr_svg_()).itertext())


def test_a_new_token_changes_only_shapes_near_it_and_joins_the_border():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ G G G G G G@")
    with game.edit() as position:
        position.place("Rome", "token", "b1")
        position.place("Rome", "token", "c1")
    before = scene_of(game)
    with game.edit() as position:
        position.place("Rome", "token", "d1")
    after = scene_of(game)
    assert after.ground == before.ground
    changed = [p for shape in set(before.pieces) ^ set(after.pieces) for p in points_of(shape)]
    assert 0 < max(math.dist(p, after.centres["d1"]) for p in changed) < 2 * after.radius
    sides = [s.points for s in after.pieces if isinstance(s, Line) and s.style.stroke == SEATS[0]]
    assert len(sides) == 4 * 6 - 3 * 2  # four hexes in a row share three sides
    assert Counter(start for start, _ in sides) == Counter(end for _, end in sides)


def test_squares_that_give_the_same_have_equal_detail_and_a_building_replaces_it():
    rows = "F F D G G G G\nG G@ G G G G@ G\nG G G G G G G"
    game = cw.Game("classic", ["Rome", "China"], seed=1, map=rows)
    detail = scene_of(game).detail
    assert detail["a1"] == detail["b1"]
    assert words(detail["a1"]) == ["hammer", "hammer"]
    assert words(detail["c1"]) == ["scale-balanced"]
    with game.edit() as position:
        position.place("Rome", "trading post", "c1")
        position.begin("start", "Rome")
    assert words(scene_of(game).detail["c1"]) == [*["scale-balanced"] * 2, "masks-theater"]


def test_a_hex_has_its_difficulty_and_a_city_states_name_as_detail():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ H F D M W G@")
    details = [words(shapes) for shapes in scene_of(game).detail.values()]
    assert details == [["1"], ["2"], ["3"], ["4"], ["5"], [], ["1"]]
    picture = scene_of(cw.Game("dawn", ["Rome", "Egypt"], seed=1))
    assert "Geneva" in words(picture.detail["f6"])
    assert "Geneva" not in words(picture.pieces)


def test_an_overlay_leaves_a_city_and_the_terrain_their_colours():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    shading = overlay(game, "defence")
    plain, shaded = scene_of(game), scene_of(game, overlay=shading)
    before, after = (pixels(svg(each._replace(detail={}))) for each in (plain, shaded))
    assert before != after
    for name in shading.cells:
        x, y = map(round, plain.centres[name])
        assert before.getpixel((x, y)) == after.getpixel((x, y))
        pair = (image.getpixel((x + 17, y + 3)) for image in (before, after))
        assert max(abs(old - new) for old, new in zip(*pair, strict=True)) < 256 / 5


@both_games
def test_a_scene_is_clear_outside_the_map_and_a_picture_lies_on_the_sea(name):
    picture = scene_of(cw.Game(name, 3, seed=1))
    for draw, colour in ((transparent, (0, 0, 0, 0)), (svg, (0x27, 0x44, 0x5F, 255))):
        image = pixels(draw(picture))
        corners = [(x, y) for x in (9, image.width - 9) for y in (9, image.height - 9)]
        assert colour in map(image.getpixel, corners)


def test_a_sprite_is_clear_and_centred():
    picture = sprite([Circle(Style("#ff0000"), 0, 0, 10)], 35.5)
    assert ElementTree.fromstring(picture).get("viewBox") == "-35.5 -35.5 71 71"
    image = pixels(picture)
    assert (image.getpixel((35, 35)), image.getpixel((9, 9))) == ((255, 0, 0, 255), (0, 0, 0, 0))


def test_outlines_look_the_same_whether_or_not_they_share_a_path():
    corners = ((-20.5, 0.5), (-20, -9.6), (-10.4, -10.1), (-0.4, -0.3))
    shapes = [
        Polygon(Style("#ff0000"), corners),
        Polygon(Style("#ff0000"), ((5, 5), (20, 5.5), (9, 20))),
    ]
    parted = [shapes[0], Circle(Style(), 0, 0, 1), shapes[1]]
    assert "<path" in sprite(shapes, 30)
    assert pixels(sprite(shapes, 30)).tobytes() == pixels(sprite(parted, 30)).tobytes()
