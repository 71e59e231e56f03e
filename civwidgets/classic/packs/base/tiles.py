"""The 20 map tiles, and the layouts for two to four players."""

from __future__ import annotations

from civwidgets.classic.content.tiles import Seating

HOME_TILES = {
    "america": "Mi M W G / F Ms G@ W / D D Mn F / W D W Fw",
    "china": "D D D Gw / Mi D@ G G / M M F F / M* W F Ws",
    "egypt": "F W M Mn / Dw D@ G D / D F D D / D F Ws M",
    "germany": "Ws G W W / G M D@ W / F M Mi F / M$ M D Gw",
    "rome": "M Dn M Fs / W M D Mi / F M G@ W / Ww F M W",
    "russia": "W W M M / D M G@ W / D F M W / Fw D G Mi",
}
NEUTRAL_TILES = {
    "n01": "Gv G F F / D G Fw F / M W W G / Dh M* W G",
    "n02": "D D Gh G / D Fn F G / W W W M / G Gh M M",
    "n03": "Fw D M M / M G Gh W / F F G W / Fh F M F",
    "n04": "D G W W / D Gv F Fw / M$ D G F / M M G Gh",
    "n05": "W W Ws W / W W G Fh / W Gv F F / G F F D",
    "n06": "Ms Fh W W / G G W F / M M Gh F / D D M M",
    "n07": "Mn D D W / M Gv M W / M F G W / Mh M F W",
    "n08": "M W M Mi / D M W Gh / Fh D G F / F G F F",
    "n09": "F W* Fw Mv / F W W M / F Gh W F / M F W F",
    "n10": "D Mh M D / D M D G / Dn D G W / D D Gh F",
    "n11": "Mi M G W / D M F Gh / Dv M M F* / D M M M",
    "n12": "M D Gv G / D M G* F / Dn G F F / D Dh D D",
    "n13": "W W W W / Mi Gh M D / M F G Dv / W W W Ws",
    "n14": "W G W W / D Gh W W / D* F Ws M / M G Gh G",
}

_HOMES = {
    2: ((0, 4, "down"), (12, 0, "up")),
    3: ((0, 6, "down"), (12, 12, "left"), (12, 0, "right")),
    4: ((0, 0, "down"), (0, 12, "down"), (12, 12, "up"), (12, 0, "up")),
}
_PLACES = {
    2: tuple((row, column) for row in range(0, 16, 4) for column in (0, 4)),
    3: ((0, 6), (4, 4), (4, 8), (8, 2), (8, 6), (8, 10), (12, 0), (12, 4), (12, 8), (12, 12)),
    4: tuple((row, column) for row in range(0, 16, 4) for column in range(0, 16, 4)),
}


SEATINGS = {players: Seating(homes, _PLACES[players]) for players, homes in _HOMES.items()}
