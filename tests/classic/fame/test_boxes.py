"""What the box adds to a game: options, tiles, piles, the wonder deck and the fifth seat."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.table import FAME, about, choices, play, refusal, scene

FIVE = ["Rome", "China", "Spain", "Greece", "America"]
NEUTRAL = [f"n{number}" for number in range(15, 22)]
FRONTIER = "? ? ? ? /" * 4 + "G G G G G G / G G@ G G G@ G / G G G G G G"
# Each character is 2 by 2 squares: a home tile's seat, a face-down tile, the hole, or off the map.
LAYOUT = """
    ......??......
    ....??????....
    ....??00??....
    44????00????11
    44????##????11
    ??????##??????
    ??????##??????
    .??33????22??.
    .??33????22??.
"""


def name(row, column):
    return ("a" * (column > 25) + chr(ord("a") + column % 26)) + str(row + 1)


def five():
    game = cw.Game("classic", FIVE, seed=1, **FAME)
    with game.edit() as position:
        position.begin("move")
    return game


@pytest.mark.parametrize(
    ("players", "options", "advice"),
    [
        (5, {}, r'not for 5 players.*expansions=\["fame"\]'),
        (5, {"expansions": ["wisdom"]}, r'expansions=\["fame", "wisdom"\]'),
        (6, FAME, "from 2 to 5, not 6"),
        (["Spain", "Rome"], {}, r'Spain is not in this game.*expansions=\["fame"\]'),
        (["Zulu", "Rome"], FAME, r'Zulu is not in this game.*\["fame", "wisdom"\]'),
        (["Arabia", "Rome"], {**FAME, "investments": False}, "Arabia.*pass investments=True"),
        (2, {"investments": True}, r'investments=True cannot.*expansions=\["fame"\]'),
        (2, {"great_person_deck": True}, r'great_person_deck=True cannot.*\["fame"\]'),
        (2, {"expansions": ["fame", "investments"]}, "of its own: pass investments=True"),
        (2, {"expansions": ["fam"]}, "Did you mean 'fame'"),
        (2, {"map": "tile n15 0,0"}, r'n15 is not in this game.*\["fame"\]'),
        (2, {"map": "G G G Fr G G / G G@ G G G@ G"}, "no relic left for the forest on d1"),
    ],
)
def test_a_combination_that_cannot_be_played_says_what_to_change(players, options, advice):
    with pytest.raises(cw.CivError, match=advice):
        cw.Game("classic", players, **options)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("techs", ["agriculture"]),
        ("hand", ["flooding"]),
        ("markers", ["hut-teacher"]),
        ("investments", {"infrastructure": 1}),
        ("metropolis", "c2"),
    ],
)
def test_an_edit_cannot_bring_the_expansion_into_a_base_game(field, value):
    game = cw.Game("classic", ["Rome", "China"], map="G G G G G G G / G G@ G G G G@ G")
    with game.edit() as position:
        position.begin("city")
    with pytest.raises(cw.CivError, match=r'expansions=\["fame"\]'), game.edit() as position:
        setattr(position.players[0], field, value)


def test_arabia_brings_investments_and_is_drawn_only_with_them():
    assert cw.Game("classic", ["Arabia", "Rome"], **FAME).options["investments"]
    assert not cw.Game("classic", ["Spain", "Rome"], **FAME).options["investments"]
    base = {"america", "china", "egypt", "germany", "rome", "russia"}
    for investments, more in ((False, set()), (True, {"arabia"})):
        game = cw.Game("classic", 2, chance="ask", investments=investments, **FAME)
        assert choices(game, "draw") == base | {"greece", "india", "spain"} | more


def test_the_piles_grow_by_the_new_markers_and_events():
    supply = scene("city", box=FAME).state.supply
    piles = ("hut", "village", "ancient", "medieval", "modern")
    assert [supply[pile] for pile in piles] == [20 + 10, 10 + 5, 19 + 4, 17 + 4, 11 + 2]


@pytest.mark.parametrize(
    ("tiles", "terrains", "features", "markers"),
    [
        ("arabia greece india spain", (5, 13, 14, 7, 25), (3, 3, 4, 1, 2, 1), (0, 0, 0)),
        (" ".join(NEUTRAL), (23, 26, 19, 8, 36), (5, 3, 3, 3, 1, 2), (4, 4, 3)),
    ],
)
def test_the_tiles_match_their_check_figures(tiles, terrains, features, markers):
    lines = [f"tile {tile} 4,{4 * n}" for n, tile in enumerate(tiles.split())]
    text = "\n".join(["G G G G G G / G G@0 G G G@1 G / G G G G G G", *lines])
    game = cw.Game("classic", ["Rome", "China"], map=text, **FAME)
    squares = [game[name(row, column)] for row in range(4, 8) for column in range(4 * len(lines))]
    found = Counter(w for s in squares for w in (s.terrain, s.feature, s.marker, bool(s.relic)))
    assert (
        tuple(found[w] for w in ("grassland", "forest", "mountain", "desert", "water")) == terrains
    )
    printed = ("wheat", "silk", "incense", "iron", "natural wonder", "coin")
    assert tuple(found[word] for word in printed) == features
    assert (found["hut"], found["village"], found[True]) == markers


@pytest.mark.parametrize(
    ("civilization", "capital", "production", "resources"),
    [
        ("Arabia", "c15", 6, ("incense", "silk")),
        ("Greece", "c14", 6, ("incense", "silk")),
        ("India", "b14", 7, ("incense",)),
        ("Spain", "c14", 6, ("incense", "iron", "wheat")),
    ],
)
def test_the_usual_capital_has_its_check_figures(civilization, capital, production, resources):
    game = cw.Game("classic", ["Rome", civilization], seed=1, **FAME)
    assert game.players[1].capital == capital
    with game.edit() as position:
        position.begin("city")
        if civilization == "India":
            position.players[1].metropolis = "c14"
    city = game[capital]
    assert (city.trade, city.production, city.resources) == (3, production, resources)


def test_the_five_player_map_is_the_rulebook_s():
    game = five()
    for row, line in enumerate(LAYOUT.split()):
        for column, sign in enumerate(line):
            for square in (name(2 * row + r, 2 * column + c) for r in (0, 1) for c in (0, 1)):
                assert (square in game.state.map) == (sign not in ".#"), square
                if sign not in ".#":
                    assert (game[square].terrain is None) == (sign == "?"), square
    # The square marked on each home tile, with the arrows down, left, up, up and right.
    assert [player.capital for player in game.players] == ["n6", "z9", "u16", "i16", "c9"]
    assert game.state.supply["silk"] == 5


def test_nothing_enters_or_crosses_the_hole_and_its_rim_is_an_edge_for_cities():
    game = five()
    with game.edit() as position:
        position.players[0].techs = ["flight"]
        position.place(0, "army", "m8")
        position.place(0, "scout", "m8")
        position.begin("move", 0)
    assert "no space m9" in refusal(game, "move m8 m9").reason
    game.play("discover m8 l8")
    game.play("send army", chance=["n19"])
    assert not any(move.words[-1] in ("m9", "n9", "m15") for move in game.legal_actions())
    with game.edit() as position:
        position.begin("start", 0)
    assert refusal(game, "found n8").rule == "founding.room"


def test_five_players_take_turns_and_pass_the_first_player_marker():
    game, order = five(), []
    while game.state.round < 7:
        if game.state.phase == "city":
            order.append(game.to_move)
        game.play("done")
    assert order == [(first + n) % 5 for first in (1, 2, 3, 4, 0) for n in range(5)]


def test_the_new_tiles_are_shuffled_in_and_a_relic_comes_with_its_tile():
    game = cw.Game("classic", ["Rome", "China"], map=FRONTIER, chance="ask", **FAME)
    while game.legal_actions()[0].verb == "draw":
        game.play(game.legal_actions()[0])
    with game.edit() as position:
        position.place(0, "army", "a5")
        position.begin("move", 0)
    game.play("discover a5 a4")
    assert choices(game, "draw") == {f"n{number:02}" for number in range(1, 22)}
    for tile, square, relic in (
        ("n15", "c2", "atlantis"),
        ("n16", "b2", "school-of-confucius"),
        ("n17", "c3", "seven-cities-of-gold"),
    ):
        assert play(game.copy(), f"draw {tile}")[square].relic == relic


def wonders_drawn(players, **options):
    """The wonders that could come at each draw of setup."""
    game, draws = cw.Game("classic", players, chance="ask", **FAME, **options), []
    while game.legal_actions()[0].verb == "draw":
        if "wonder" in game.prompt:
            draws.append(choices(game, "draw"))
        game.play(game.legal_actions()[0])
    return game, draws


def test_four_of_the_seven_ancient_wonders_come_first_and_egypt_takes_the_top_one():
    game, draws = wonders_drawn(["Egypt", "Rome"])
    base = {"colossus", "hanging-gardens", "oracle", "stonehenge"}
    assert draws[0] == base | {"chichen-itza", "great-wall", "pyramids"}
    assert [len(draw) for draw in draws] == [7, 6, 5, 4, 6]
    base = {"angkor-wat", "himeji-samurai-castle", "louvre", "porcelain-tower"}
    assert draws[4] == base | {"brandenburg-gate", "taj-mahal"}
    assert len(game.state.wonders_on_offer) == 4
    assert "machu-picchu" in wonders_drawn(["Egypt", "Rome"], investments=True)[1][4]


@about("gunpowder")
def test_obsoleting_in_the_market_runs_through_four_wonders_of_each_era():
    game, seen = scene("city", box=FAME, techs="gunpowder"), set()
    for _ in range(8):
        with game.edit() as position:
            position.players[0].resources = {"silk": 2}
            position.begin("city", 0)
        game.play("use gunpowder")
        seen |= set(game.state.wonders_on_offer)
        if targets := choices(game, "target"):
            game.play(f"target {min(targets)}")
    seen |= set(game.state.wonders_on_offer)
    eras = Counter(cw.cards("classic")[wonder].era for wonder in seen)
    assert eras == {"ancient": 4, "medieval": 4, "modern": 4}
    assert seen == {*game.state.discards, *game.state.wonders_on_offer}
