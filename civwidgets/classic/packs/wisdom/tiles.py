"""The 12 map tiles. Which square suits a beginner's capital is our choice for the Aztecs, France
and Japan, whose tiles rest on one source with no picture."""

from __future__ import annotations

HOME_TILES = {
    "aztec": "F F F W / F W Gw W / M G M@ F / M D F Dn",
    "england": "W Mi M Ws / W M F W / Ws Mw F@ G* / G F W Ws",
    "france": "W Ws F F / Gw G@ F M / W G Mi Dn / W F D W",
    "japan": "Ww W M F / Ws F@ Mi W / M M F Ww / M W W W",
    "mongolia": "M W* F M / M F F G / D Gs@ M D / Ds D Dn D",
    "zulu": "Dn M Ds D / M G@ G F / M D F W / Ds Fw W W",
}
NEUTRAL_TILES = {
    "n22": "G F F Gw / M Mi Gr G / G G W G / F F F W",
    "n23": "Ds D M M / D D Dr M / M D D D / M M D D",
    "n24": "M Mv Mi D / M W$ M D / F W F G / F W W Fv",
    "n25": "G M Ws M$v / Gw Gh W W / G M M M / F F G D",
    "n26": "G G Gv G / F W W F / F W W F / Gw F G Gh",
    "n27": "D D D D / W Gh Gh Dn / F G W W / F F F F",
}
