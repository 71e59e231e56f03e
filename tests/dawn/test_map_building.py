"""Maps built by hand and at random, checked against the rules by `hexes`."""

import re
from itertools import product
from random import Random

import pytest

import civwidgets as cw
from tests.dawn.hexes import STEPS, TILES, aligned, around, axial, drawing, holes, laid, shape, word
from tests.dawn.table import (
    choices,
    play,
    refused,
)

CORE = {
    "a": [((0, 0), 1), ((3, -3), 4), ((4, 0), 1), ((7, -3), 4)],
    "b": [((0, 0), 2), ((0, 3), 5), ((4, 0), 2), ((4, 3), 5)],
}
# The rulebook's picture of side A, with the q of each row's first space. Side B is its reflection.
STRIP = [
    (3, "    2 2 . . 4 4"),
    (1, " 1 2 2 2 3 4 4 4"),
    (0, "1 1 2 2 3 3 4 4"),
    (0, " 1 1 2 2 3 3 4 4"),
    (-1, "1 1 1 2 3 3 3 4"),
    (-1, " 1 1 . . 3 3"),
]


def logged(game, pattern):
    return re.findall(pattern, repr(game.log).lower())


def core_of(game):
    sides = logged(game, r"tile (\w+) joins the core")
    assert len({side[-1] for side in sides}) == 1
    assert sorted(TILES[side][1] for side in sides) == ["city-state"] * 2 + ["natural-wonder"] * 2
    core = {}
    for side, (centre, turns) in zip(sides, CORE[sides[0][-1]], strict=True):
        core |= laid(side, centre, turns)
    return core


def legal_spots(down, core, beside_core):
    """Each (side's letter, centre, turns) where the next tile may go."""
    shore, spots = around(down), {}
    for letter, turns in product("ab", range(6)):
        body = shape(letter, (0, 0), turns)
        rim = around(body)
        for q, r in {(x - dq, y - dr) for x, y in shore for dq, dr in body}:
            if not any((q + dq, r + dr) in down for dq, dr in body):
                touched = {(q + dq, r + dr) for dq, dr in rim} & down.keys()
                if len(touched) >= 4:
                    spots[letter, (q, r), turns] = touched
    for tiles in (set(core), beside_core):
        if near := {spot for spot, touched in spots.items() if touched & tiles}:
            return near
    return set(spots)


def after_laying(down, core, beside_core, tile):
    down = down | tile
    if around(tile) & core.keys():
        beside_core = beside_core | tile.keys()
    return down, beside_core


def with_water(down, finished):
    """Holes are water until the 8 tokens run out."""
    filled = holes(down) & finished.keys()
    assert len(filled) == min(8, len(holes(down)))
    return down | dict.fromkeys(filled, "W")


def shifted_onto(finished, core):
    """The finished map, in the coordinates in which its core lies as the rules show."""
    q, r = min(core)
    for x, y in finished:
        moved = {(a - x + q, b - y + r): text for (a, b), text in finished.items()}
        if core.items() <= moved.items():
            return moved
    raise AssertionError("the core is not on the map")


def can_be_laid(finished, core, down, beside_core, sides):
    """Whether some legal run of placements of these sides gives the finished map."""
    if not sides:
        return with_water(down, finished) == finished
    blocked = down | dict.fromkeys(holes(down) & finished.keys(), "W")
    for letter, centre, turns in legal_spots(blocked, core, beside_core):
        tile = laid(sides[0], centre, turns)
        if letter != sides[0][-1] or not tile.items() <= finished.items():
            continue
        if can_be_laid(finished, core, *after_laying(down, core, beside_core, tile), sides[1:]):
            return True
    return False


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_map_is_one_that_the_players_could_have_built(players, seed):
    game = cw.Game("dawn", players=players, seed=seed, map="random")
    core, lays = core_of(game), logged(game, r"(\w+) lays tile (\w+)")
    sides = [side for _, side in lays]
    numbers = [side[:-1] for side in sides + logged(game, r"tile (\w+) joins")]
    assert len(set(numbers)) == 4 + 3 * players
    assert can_be_laid(shifted_onto(drawing(game), core), core, core, set(), sides)
    names = [player.name.lower() for player in game.players]
    first = names.index(lays[0][0])
    assert [name for name, _ in lays] == (names[first:] + names[:first]) * 3
    for player in game.players:
        [own] = [
            side
            for name, side in lays
            if name == player.name.lower() and TILES[side][1] == "capital"
        ]
        ring = laid(own, (0, 0), 0)
        seen = sorted(word(game[name]) for name in game[player.capital].neighbours)
        assert seen == sorted(ring[place] for place in STEPS)


@pytest.mark.parametrize(("players", "seed"), [(2, 0), (3, 1), (4, 2), (4, 3)])
def test_building_by_hand_offers_exactly_the_legal_places(players, seed):
    game, rng = cw.Game("dawn", players=players, seed=seed, map="build"), Random(seed)
    core, beside_core, checked = drawing(game), set(), 0
    assert aligned(core) == aligned(core_of(game))
    while game.state.round == 0:
        down, done = drawing(game), len(logged(game, "lays tile"))
        if places := choices(game, "lay"):
            letter = re.search(r"tile \d+(\w),", game.prompt)[1].lower()
            offered = {(letter, axial(name), int(turns)) for turns, name in map(str.split, places)}
            assert offered == {
                spot for spot in legal_spots(down, core, beside_core) if spot[0] == letter
            }
            checked += 1
        game.play(rng.choice(game.legal_actions()))
        # A tile with only one place lays itself. The finished map's spaces have new names.
        for side in logged(game, r"lays tile (\w+)")[done:] * (game.state.round == 0):
            now = drawing(game).items()
            spots = legal_spots(down, core, beside_core)
            tiles = (laid(side, *spot[1:]) for spot in spots if spot[0] == side[-1])
            [tile] = [tile for tile in tiles if tile.items() <= now]
            down, beside_core = after_laying(down, core, beside_core, tile)
    assert checked > 2 * players
    assert all(player.capital for player in game.players)


def test_each_way_to_misplace_a_tile_has_its_rule():
    game = cw.Game("dawn", players=2, seed=0, map="build")
    assert len(choices(game, "tile")) == 6
    absent = next(side for side in TILES if side not in choices(game, "tile"))
    assert refused(game, f"tile {absent}") == "map-building.deal"
    play(game, game.legal_actions()[0])
    assert refused(game, f"lay 0 {next(iter(game.state.map))}") == "map-building.touch"
    assert refused(game, "lay 0 e4") == "map-building.touch"
    play(game, game.legal_actions()[0])
    play(game, game.legal_actions()[0])
    spaces = [f"{column}{row}" for column in "ghijklmnopqrs" for row in range(3, 15)]
    refusals = (game.why_not(f"lay {turns} {name}") for name in spaces for turns in range(6))
    assert any(refusal and refusal.rule == "map-building.core" for refusal in refusals)


@pytest.mark.parametrize(("die", "side"), [(1, "a"), (3, "a"), (4, "b"), (6, "b")])
def test_a_die_gives_the_cores_side(die, side):
    game = cw.Game("dawn", players=["Rome", "Egypt"], map="build", chance="ask")
    play(game, f"roll {die}", "draw 1", "draw 2")
    assert choices(game, "draw") == {"6", "12", "14", "15"}
    assert logged(game, r"tile (\w+) joins") == [f"1{side}", f"2{side}"]


@pytest.mark.parametrize("die", [1, 6])
def test_the_core_is_a_strip_of_four_tiles(die):
    game = cw.Game("dawn", players=["Rome", "Egypt"], map="build", chance="ask")
    game.play(f"roll {die}")
    found = {}
    for number, tile in enumerate([1, 6, 2, 12], 1):
        game.play(f"draw {tile}")
        found = dict.fromkeys(drawing(game), str(number)) | found
    picture = {
        (q, r) if die == 1 else (q + r, -r): mark
        for r, (start, row) in enumerate(STRIP)
        for q, mark in enumerate(row.split(), start)
        if mark != "."
    }
    assert aligned(found) == aligned(picture)


@pytest.mark.parametrize("die", [1, 6])
def test_the_table_has_room_for_any_tile_that_touches_one_beside_the_core(die):
    game = cw.Game("dawn", players=["Rome", "Egypt"], map="build", chance="ask")
    play(game, f"roll {die}", "draw 1", "draw 6", "draw 2", "draw 12")
    bodies = [shape(letter, (0, 0), turns) for letter, turns in product("ab", range(6))]
    spans = {(q - x, r - y) for body in bodies for q, r in body for x, y in body}
    reach = set(drawing(game))
    for _ in range(2):
        reach |= {(q + dq, r + dr) for q, r in around(reach) for dq, dr in spans}
    rows = [row.split() for row in game.to_dict()["map"]]
    assert all(0 <= r < len(rows) and 0 <= q + r // 2 < len(rows[r]) for q, r in reach)


def test_only_a_built_map_has_a_core_to_choose():
    assert "core" not in cw.Game("dawn", map="random", core="strip").options
    with pytest.raises(cw.CivError, match="needs map='random' or 'build'"):
        cw.Game("dawn", core="block")
    with pytest.raises(cw.CivError, match="no shape of core 'ring'"):
        cw.Game("dawn", map="random", core="ring")


@pytest.mark.parametrize(
    "change",
    [
        lambda position, space: position.place(0, "token", space),
        lambda position, space: setattr(position[space], "resource", "oil"),
        lambda position, space: setattr(position[space], "city_state", "seoul"),
        lambda position, space: position.wonders_on_offer.__setitem__("science", "oracle"),
        lambda position, space: position.clear_map(),
    ],
)
def test_an_edit_that_the_rest_of_setup_would_undo_is_refused(change):
    game = cw.Game("dawn", players=2, seed=0, map="build")
    with pytest.raises(cw.CivError, match="Finish setting up"), game.edit() as position:
        change(position, next(iter(position.map)))


def _hand(game, seat):
    return game.engine.node.state.steps[-1].work.hands[seat]


def test_an_edit_lays_a_held_tile_against_the_rules_and_the_building_goes_on(tmp_path):
    game = cw.Game("dawn", players=2, seed=0, map="build")
    builder, spaces = game.to_move, len(game.state.map)
    capital_tile = _hand(game, builder)[0]
    game.play(f"tile {capital_tile}a")
    assert game.why_not("lay 0 d4").rule == "map-building.touch"
    with game.edit() as position:
        position.lay(f"{capital_tile}a", "d4")
    assert len(game.state.map) == spaces + 10
    assert [player.seat for player in game.players if player.capital] == [builder]
    assert (game.to_move, capital_tile in _hand(game, builder)) == (1 - builder, False)
    game.save(tmp_path / "game.civ.json")
    game = cw.load(tmp_path / "game.civ.json")
    while not game.state.round:
        game.play(game.legal_actions()[0])
    assert len(game.state.map) >= 100


def test_a_seat_whose_tiles_were_all_laid_out_of_turn_is_passed_over():
    game = cw.Game("dawn", players=2, seed=0, map="build")
    builder = game.to_move
    for tile, centre in zip(_hand(game, 1 - builder), ("d4", "k4", "r4"), strict=True):
        with game.edit() as position:
            position.lay(f"{tile}a", centre)
    for _ in range(2):
        assert game.to_move == builder
        game.play(game.legal_actions()[0])
        if game.legal_actions()[0].verb == "lay":
            game.play(game.legal_actions()[0])
    with game.edit() as position:
        position.lay(f"{_hand(game, builder)[0]}b", "d23")
    assert (game.state.round, len(game.state.victory_cards)) == (1, 3)


def test_an_edit_while_building_refuses_an_overlap_and_a_tile_that_nobody_holds():
    game = cw.Game("dawn", players=2, seed=0, map="build")
    core_tile = game.engine.node.state.steps[-1].work.drawn[0]
    with game.edit() as position:
        with pytest.raises(cw.CivError, match="would overlap"):
            position.lay(f"{_hand(game, 0)[0]}a", next(iter(position.map)))
        with pytest.raises(cw.CivError, match=f"No player holds tile {core_tile}"):
            position.lay(f"{core_tile}a", "d4")
