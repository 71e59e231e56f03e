"""Both sides of the 16 map tiles, and where they lie in the first game."""

from civwidgets.dawn.model.tiles import TileSet

# Three rows of spaces each, written as in a text map. Public transcriptions differ on 24 of
# the 320 spaces' terrain; docs/dawn-cards.md says how sure the rest is.
_SIDES = {
    "1a": "W M M!A M / Mm H N=torres-del-paine H / G D",
    "1b": "F H G G / G!A N=cliffs-of-dover W W / W W",
    "2a": "M H G H / M!B M N=mt-everest M / H H",
    "2b": "M M H F / M W N=crater-lake F / Md H",
    "3a": "M M!C G W / Fo G W M / G Dm",
    "3b": "D G F Dq / Ho D!C D F / D H",
    "4a": "Mq M H F / G!D H N=grand-mesa M / D M",
    "4b": "W G H M!D / W N=galapagos-islands W H / W W",
    "5a": "F Fo H H / G G M H / G Md",
    "5b": "H H G!E G / F Mq H G / F H",
    "6a": "W W W F / G M W C=carthage / H F",
    "6b": "H G F Mm / C=kumasi H M G / F H",
    "7a": "Fq M W W / F G G@ W / M W",
    "7b": "W G Fd G / F G@ G F / W M",
    "8a": "F Fd W W / F F F G / F Gq",
    "8b": "W D F W / W F M M / W Fq",
    "9a": "Md H H G / G G H@ W / H W",
    "9b": "F H Fo F / F H@ H G / W H",
    "10a": "M D!F Do H / M W W G / H G",
    "10b": "Dm G W W / F F!F G W / D Dd",
    "11a": "F!G H H Md / F F G@ M / G H",
    "11b": "H G D G / H G@ M Gm / W G",
    "12a": "D Mq H H / D H C=brussels H / D D",
    "12b": "C=seoul W F G!H / G G W G / Fq H",
    "13a": "F F D D / G G N=mt-kilimanjaro D / G H",
    "13b": "F W Hd W / W N=pantanal G F / F W",
    "14a": "M H H F / Fm F F H / F C=geneva",
    "14b": "G C=mohenjo-daro H Mo / F D G G / D G",
    "15a": "M F!I Mm W / G M C=buenos-aires W / W W",
    "15b": "D M!I G C=kabul / Do G M G / W M",
    "16a": "W W G G / H G G@ D / G Do",
    "16b": "D F G W / M F@ G Hm / H G",
}

# (side, centre, turns, the fewest players that use it)
_FIRST_GAME = (
    ("4a", (2, 4), 1, 2),
    ("6a", (1, 1), 4, 2),
    ("9a", (3, 6), 2, 2),
    ("10a", (7, 2), 1, 2),
    ("12a", (4, -4), 3, 2),
    ("13a", (4, -1), 0, 2),
    ("14a", (5, 1), 4, 2),
    ("16a", (7, -2), 1, 2),
    ("2a", (-2, 4), 1, 3),
    ("3a", (-5, 5), 0, 3),
    ("5a", (0, -1), 5, 3),
    ("7a", (-5, 2), 3, 3),
    ("1a", (-4, 7), 4, 4),
    ("8a", (3, 9), 0, 4),
    ("11a", (-1, 9), 0, 4),
    ("15a", (-1, 6), 3, 4),
)

TILES = TileSet(
    sides=_SIDES,
    with_capital=("7", "9", "11", "16"),
    with_natural_wonder=("1", "2", "4", "13"),
    with_city_state=("6", "12", "14", "15"),
    plain=("3", "5", "8", "10"),
    first_game=_FIRST_GAME,
    first_game_seats={2: ("16a", "9a"), 3: ("16a", "9a", "7a"), 4: ("16a", "9a", "11a", "7a")},
    # With two players and 9A, the north wins three games in five. This capital narrows the gap.
    two_player_swaps={"9a": "11a"},
)
