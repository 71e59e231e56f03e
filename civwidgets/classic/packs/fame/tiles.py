"""The 11 map tiles, and the layout for five players."""

from __future__ import annotations

HOME_TILES = {
    "arabia": "D* D D W / Fw M G F / W F D@ Ws / F Wn M W",
    "greece": "W F F M / F M M@ Ws / W G D Wn / W Fw W W*",
    "india": "M M M G / M G@ F M / W Fn D W / W F W W",
    "spain": "W W Mi M / W F M@ W / Ws Gw F Wn / W M D W$",
}
NEUTRAL_TILES = {
    "n15": "Ws W W W / W W Wr W / W W W W / Mi M F G",
    "n16": "W M M Dn / W Mr M G / W W* M G / M M F F",
    "n17": "M D D G / M M M W / W W F$r W / W Fw F F",
    "n18": "Fw W W Ws / Gv W F W / M Gh F G / F F D D",
    "n19": "Gh W$ W G / F G W Mi / F W Ws Gh / G W Gw Dn",
    "n20": "D G Dn G / G Fw Gv F / F Gv F G / W F W F",
    "n21": "F F W G / F M Mi Gh / Gw M M F / Gv W F F",
}

HOMES = ((4, 12, "down"), (6, 24, "left"), (14, 18, "up"), (14, 6, "up"), (6, 0, "right"))
_COLUMNS = {
    0: (12,),
    2: (8, 16),
    4: (12,),
    6: (0, 4, 8, 16, 20, 24),
    10: (0, 4, 8, 16, 20, 24),
    14: (2, 6, 10, 14, 18, 22),
}
PLACES = tuple((row, column) for row, columns in _COLUMNS.items() for column in columns)
