"""Text maps, as people type them."""

import pytest

import civwidgets as cw
from tests.dawn.hexes import drawing

TIDY = "G@ Hm F!A\n W C=seoul N\nD M G@"


def load(text, players=2):
    return cw.Game("dawn", players=players, seed=0, map=text)


def test_what_the_letters_mean():
    game = load(TIDY)
    assert [space.terrain for space in game.state.map.values()] == [
        "grassland",
        "hills",
        "forest",
        "water",
        "grassland",
        "natural wonder",
        "desert",
        "mountain",
        "grassland",
    ]
    assert (game["b1"].resource, game["c1"].barbarian, game["b2"].city_state) == (
        "marble",
        "A",
        "seoul",
    )
    assert [player.capital for player in game.players] == ["a1", "c3"]
    assert game["b2"].neighbours == ("b1", "c1", "a2", "c2", "b3", "c3")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TIDY,
        TIDY.replace("\n", "\r\n") + "\r\n",
        TIDY.replace("\n", "\r"),
        "\ufeff\r\n" + TIDY.lower(),
        TIDY.upper(),
        "\n\n" + TIDY.replace("\n", "\n \n\n") + "\n\n",
        TIDY.replace("\n", "   \n").replace(" ", "  "),
        TIDY.replace(" ", "\t").replace("\n\t", "\n "),
        TIDY.replace(" ", "\u00a0"),
        "\n        " + TIDY.replace("\n", "\n        ") + "\n    ",
        TIDY.replace("\n", "\n        "),
        "# my map\n" + TIDY.replace("\n", "  # a note\n"),
        TIDY.replace("=", " = "),
        "0,0 | G@ Hm F!A\n0 , 1|W C=Seoul N\n-1,2 | D M G@",
    ],
)
def test_untidy_typing_gives_the_same_map(text):
    assert load(text).state == load(TIDY).state


def test_a_map_can_be_read_back_from_a_game():
    game = cw.Game("dawn", players=3, seed=0, map="random")
    again = load(str(game.state.map), 3)
    assert drawing(again) == drawing(game)
    assert [p.capital for p in again.players] == [p.capital for p in game.players]


def test_seats_can_be_numbered_and_spare_capitals_stay_empty():
    game = load("G@ G G@0 G G@")
    assert ([player.capital for player in game.players], game["e1"].owner) == (["c1", "a1"], None)


@pytest.mark.parametrize(
    ("word", "site"),
    [
        ("C=Buenos_Aires", "buenos-aires"),
        ("N=Galápagos-Islands", "galapagos-islands"),
        ("N=Mt.Everest", "mt-everest"),
        ("C=Mohenjo Daro", "mohenjo-daro"),
        ("N=Torres del Paine", "torres-del-paine"),
        ("N=Mt. Everest", "mt-everest"),
        ("N=everest", "mt-everest"),
        ("N = Galápagos Islands", "galapagos-islands"),
    ],
)
def test_a_site_may_have_its_printed_name(word, site):
    game = load(f"G@ {word} G@")
    assert (game["b1"].city_state or game["b1"].natural_wonder, len(game.state.map)) == (site, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("G@ G\n\nG X G@", "Line 3 .*'x' is not a space"),
        ("G@ Wm G@", "'wm' is not a space"),
        ("G@ G!J G@", "'g!j' is not a space"),
        ("G@ C=seul G@", "Did you mean 'seoul'"),
        ("G@ G G", "1 capital for 2 players"),
        ("G@0 G@0", "two capitals"),
        ("G@ G@ G!A G!A", "barbarian A more than once"),
        ("G@ G@" + " Go" * 9, "9 oil"),
        ("G@ G@" + " C" * 5, "5 city-states"),
        ("G@ G@ C=seoul C=brussels", "two sides"),
        ("G@ G@ N=pantanal N=pantanal", "natural wonder token twice"),
        (". .\n# nothing", "no spaces"),
        ("G@ G@" + " G" * 39, "at most 40"),
        ("0,0 | G@ G@\n900,0 | G", "at most 40"),
        ("0,0 | G@ G@\n1,0 | G", "Line 2 .*already on the map"),
        ("0,0 | G@ G@\nG G", "Line 2 .*all must"),
        ("tile 17A 0,0", "no tile '17a'"),
        ("tile 7A 0,0 6", "0 to 5 turns"),
        ("  G@ G\nG G\n  G G@", "half a space"),
        ("G@ G G@\n      G", "dot for each gap"),
    ],
)
def test_a_bad_map_names_the_cause(text, cause):
    with pytest.raises(cw.CivError, match=cause):
        load(text)
