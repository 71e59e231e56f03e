"""Setting up, the tiles, the options and text maps."""

from collections import Counter

import pytest

import civwidgets as cw
from tests.classic.table import begin, choices, give, play, refusal, table

HOMES = ("america", "china", "egypt", "germany", "rome", "russia")
NEUTRALS = tuple(f"n{number:02}" for number in range(1, 15))
TERRAINS = ("grassland", "forest", "mountain", "desert", "water")
FEATURES = ("wheat", "silk", "incense", "iron", "natural wonder", "coin")
FOUR = ["America", "China", "Germany", "Russia"]


def set_up(players, **options):
    """Each capital goes on its usual square, and each piece on the first square on offer."""
    game = cw.Game("classic", players=players, seed=3, **options)
    while game.state.phase == "setup":
        usual = f"found {game.players[game.to_move].capital}"
        game.play(usual if usual in game.legal_actions() else game.legal_actions()[0])
    return game


def squares_of(tile, arrow="up"):
    text = f"tile {tile} 0,0 {arrow}\n. . . . . G@0 G G G@1"
    game = cw.Game("classic", map=text, seed=0)
    return [[game[f"{column}{row}"] for column in "abcd"] for row in range(1, 5)]


@pytest.mark.parametrize(
    ("tiles", "counts"),
    [
        (HOMES, (12, 16, 27, 21, 20, 6, 5, 3, 5, 1, 1, 0, 0)),
        (NEUTRALS, (46, 45, 48, 38, 47, 4, 4, 4, 3, 5, 1, 20, 8)),
    ],
)
def test_what_the_tiles_hold(tiles, counts):
    squares = [square for tile in tiles for row in squares_of(tile) for square in row]
    found = Counter(word for s in squares for word in (s.terrain, s.feature, s.marker))
    assert tuple(found[word] for word in (*TERRAINS, *FEATURES, "hut", "village")) == counts


@pytest.mark.parametrize(
    ("home", "capital", "trade", "production", "resources"),
    [
        ("America", "c14", 3, 5, ("incense", "silk")),
        ("China", "b14", 3, 5, ("iron",)),
        ("Egypt", "b14", 4, 5, ("wheat",)),
        ("Germany", "c14", 3, 5, ("iron",)),
        ("Rome", "c15", 3, 6, ("iron",)),
        ("Russia", "c14", 3, 6 + 2, ()),  # with Communism
    ],
)
def test_the_usual_capitals(home, capital, trade, production, resources):
    game = cw.Game("classic", players=["China" if home == "Rome" else "Rome", home], seed=0)
    city = game[capital]
    assert city.city == "capital"
    assert (city.trade, city.production, city.resources) == (trade, production, resources)


@pytest.mark.parametrize(
    ("origin", "target", "source"),
    [
        ("f9", "f8", lambda r, c: (r, c)),
        ("d6", "e6", lambda r, c: (3 - c, r)),
        ("f4", "f5", lambda r, c: (3 - r, 3 - c)),
        ("i6", "h6", lambda r, c: (c, 3 - r)),
    ],
)
def test_a_discovered_tile_points_away_from_the_figure(origin, target, source):
    grid = ["GGFF", "DGFF", "MWWG", "DMWG"]
    plain, middle = ["G " * 9] * 3, ["G G G G ? ? ? ? G"] * 4
    game = table(map="/".join(["G@ G G G G G G G G@", *plain, *middle, "G " * 9]))
    give(game, "Rome", army=origin)
    begin(game, "move")
    game.play(f"discover {origin} {target}", chance=["n01"])
    for r in range(4):
        for c in range(4):
            row, column = source(r, c)
            assert game[f"{'efgh'[c]}{r + 5}"].terrain[0].upper() == grid[row][column]


@pytest.mark.parametrize(
    ("layout", "capitals"),
    [
        (["..11", "....", "....", "11.."], ["f3", "b14"]),
        (
            ["   11   ", "  ....  ", " ...... ", "11....11"],
            ["h3", "n15", "c15"],
        ),
        (["11....11", "........", "........", "11....11"], ["b3", "o3", "o14", "c14"]),
    ],
)
def test_the_map_for_each_number_of_players(layout, capitals):
    """A character is 2 columns by 4 rows: 1 is a home tile, and a dot a face-down one."""
    game = cw.Game("classic", players=FOUR[: len(capitals)], seed=0)
    expected = {
        f"{chr(ord('a') + column)}{row + 1}": mark == "1"
        for row in range(16)
        for column in range(2 * len(layout[0]))
        if (mark := layout[row // 4][column // 2]) != " "
    }
    assert {name: bool(game[name].terrain) for name in game.state.map} == expected
    assert [player.capital for player in game.players] == capitals


@pytest.mark.parametrize("number", [2, 3, 4])
def test_what_each_player_starts_with(number):
    game = set_up(number)
    assert len({player.name for player in game.players}) == number
    assert [game.state.supply[r] for r in ("wheat", "silk", "incense", "iron")] == [number] * 4
    for player in game.players:
        types = Counter(unit.split("-")[1] for unit in player.units)
        infantry = 3 if player.name == "Germany" else 1
        assert types == {"artillery": 1, "infantry": infantry, "mounted": 1}
        assert (len(player.armies), len(player.scouts)) == (1 + (player.name == "Russia"), 1)
        assert (player.hand, player.culture_level, len(player.pyramid[0])) == ((), 0, 1)


def test_the_capital_goes_on_a_centre_square_and_the_figures_on_land_around_it():
    game = cw.Game("classic", players=["Germany", "China"], seed=0)
    assert choices(game, "found") == {"f2", "g2", "f3", "g3"}
    assert refusal(game, "found e1").rule == "setup.players"
    game.play("found f3")
    assert choices(game, "place army") == {"e2", "f2", "g2", "g3", "g4"}
    assert refusal(game, "place army e3").rule == "move.water"
    assert refusal(game, "place army h1").rule == "setup.figures"
    play(game, "place army g3", "place scout g3")
    assert game.players["Germany"].trade == 3


def test_trade_is_collected_again_in_the_first_turn():
    game = set_up(["Germany", "China"])
    while game.state.phase == "start":
        game.play("done")
    assert [player.trade for player in game.players] == [6, 6]


@pytest.mark.parametrize(("rival", "ancient"), [("Rome", 4), ("Egypt", 3)])
def test_the_first_wonders(rival, ancient):
    game = set_up(["China", rival])
    eras = Counter(cw.cards("classic")[wonder].era for wonder in game.state.wonders_on_offer)
    assert (eras["ancient"], eras["medieval"]) == (ancient, 4 - ancient)
    assert len(game.players[rival].wonders) == 4 - ancient


def test_the_learning_game_has_no_wonders_egypt_or_rome():
    game = set_up(4, learning=True)
    assert sorted(player.name for player in game.players) == FOUR
    assert game.state.wonders_on_offer == ()


def test_the_learning_game_ends_at_a_third_city_with_no_winner():
    game = table("Germany", "China", learning=True)
    give(game, "Germany", techs=["irrigation"], scout="b5 e5")
    begin(game, "start")
    game.play("found b5")
    assert game.result is None
    game.play("found e5")
    assert (game.result.kind, game.result.winners) == ("learning", ())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "2 to 5"),
        ({"players": 5}, "Fame and Fortune"),
        ({"players": True}, "players"),
        ({"players": "Rome"}, "players"),
        ({"players": ["Rome"]}, "2 to 5"),
        ({"players": ["Rome", "rome"]}, "Only one player"),
        ({"players": ["Rome", "Chine"]}, "China"),
        ({"players": ["Rome", None]}, "None"),
        ({"players": ["Rome", "China"], "learning": True}, "learning game"),
        ({"errata": "yes"}, "errata"),
        ({"tiebreaker": True}, "tie_breaker"),
        ({"map": 3}, "map"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.Game("classic", **options)


@pytest.mark.parametrize(
    "text",
    [
        "G@ Fw G G@\nD Mi W Gh",
        "\n    G@  Fw  G  G@\n\n    D   Mi  W  Gh\n    ",
        "g@ fW g g@\nd MI w gH",
        "\ufeffG@\tFw\tG\tG@\r\nD\tMi\tW\tGh\r\n",
        "# my map\nG@0 Fw G G@1  # the north\nD Mi W Gh . .",
        "G@\u00a0Fw G G@\nD Mi W Gh",
        "G@ Fw G G@ / D Mi W Gh",
        "G@, Fw, G, G@\nD, Mi, W, Gh,",
    ],
)
def test_text_maps_as_people_type_them(text):
    game = cw.Game("classic", map=text, seed=0)
    assert str(game.state.map).split() == ["G", "Fw", "G", "G", "D", "Mi", "W", "G"]
    assert [player.capital for player in game.players] == ["a1", "d1"]
    assert game["d2"].marker == "hut"


@pytest.mark.parametrize("word", ["G@w", "Gw@"])
def test_the_marks_of_a_square_may_come_in_either_order(word):
    game = cw.Game("classic", map=f"{word} Gh* G G@", seed=0)
    assert (game["a1"].feature, game["a1"].city) == ("wheat", "capital")
    assert (game["b1"].feature, game["b1"].marker) == ("natural wonder", "hut")


@pytest.mark.parametrize("place", ["4,0", "4, 0", "4 0", "(4, 0)"])
def test_a_tile_line(place):
    game = cw.Game("classic", map=f"tile Rome 0,0 down\nTile China {place} UP", seed=0)
    assert [player.capital for player in game.players] == ["b2", "b6"]


def test_the_standard_map_in_any_case():
    assert cw.Game("classic", map=" Standard", seed=0).options["map"] == "standard"


def test_numbered_capitals_choose_their_seats():
    game = cw.Game("classic", map="G@1 G G G@ G G G@3", seed=0)
    assert [player.capital for player in game.players] == ["d1", "a1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no squares"),
        ("G@ G G G@\nG X", "Line 2.*not a square"),
        ("G@GGG@", "not a square"),
        ("G@ Gws G G@", "not a square"),
        ("G@ Ghv G G@", "not a square"),
        ("G@ G G G", "1 capital for 2"),
        ("G@ G G@", "less than 3"),
        ("W@ G G G@", "water"),
        ("G@0 G G G@0", "two capitals"),
        ("G@ G G G@ G ?", "4 by 4"),
        ("G@ G G G@\ntile ? 1,0", "face-down"),
        ("tile rome 0,0\ntile china 2,2", "already on the map"),
        ("tile rome 0,0\ntile rome 4,0", "only one tile"),
        ("tile rom 0,0", "rome"),
        ("tile rome 0,0 sideways", "direction"),
        ("tile rome", "row, column"),
        ("G@ G G G@" + " G" * 40, "at most 40"),
        ("G@ G G G@" + " Gv" * 11, "11 villages"),
    ],
)
def test_bad_maps(text, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.Game("classic", map=text)


@pytest.mark.parametrize(
    ("typed", "name"), [("Aztec", "Aztec"), ("the Aztecs", "Aztec"), ("Mongols", "Mongolia")]
)
def test_a_people_goes_by_a_singular_name_and_answers_to_the_plural(typed, name):
    game = cw.Game("classic", ["Rome", typed], seed=1, expansions=["wisdom"])
    assert game.players[typed].name == cw.cards("classic")[typed].name == name
    assert f"{name} is led by" in repr(game.log)
    with game.edit() as position:
        position.players[0].policies, position.players[1].policies = ["patronage"], ["pacifism"]
        position.begin("trade", "Rome")
    game.play(f"deal {typed}")
    assert game.state.deal.rival == 1


def test_a_home_tile_answers_to_the_plural():
    def homes(name):
        text = f"tile rome 0,0 down / tile {name} 4,0 up"
        return str(cw.Game("classic", 2, seed=1, map=text, expansions=["wisdom"]).state.map)

    assert homes("mongols") == homes("mongolia") != homes("zulu")


def test_a_player_tells_of_no_capital_until_the_map_shows_one():
    game = cw.Game("classic", ["Germany", "Rome"], seed=1)
    assert "cities: none yet" in str(game.players["Germany"])
    assert "f3" not in str(game.players["Germany"])
    game.play("found f3")
    assert "cities: f3" in str(game.players["Germany"])
