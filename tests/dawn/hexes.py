"""The tiles and hex geometry, worked out without the engine. A space is an axial (q, r)."""

from pathlib import Path

STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
COLUMNS = {
    "a": [(-2, -1, 0, 1), (-2, -1, 0, 1), (-1, 0)],
    "b": [(0, 1, 2, 3), (-1, 0, 1, 2), (-1, 0)],
}
LETTERS = {
    "grassland": "G",
    "hills": "H",
    "forest": "F",
    "desert": "D",
    "mountain": "M",
    "water": "W",
    "natural wonder": "N",
}
MARKS = {"marble": "m", "mercury": "q", "oil": "o", "diamond": "d", None: ""}

_LINES = Path(__file__).with_name("tiles.txt").read_text(encoding="utf-8").splitlines()
# side -> its spaces in reading order, its kind and, if it has one, its site's name
TILES = {side.lower(): facts for side, *facts in (line.split(" | ") for line in _LINES)}


def shape(letter, centre, turns):
    places = [(q, r) for r, row in enumerate(COLUMNS[letter], -1) for q in row]
    for _ in range(turns):
        places = [(-r, q + r) for q, r in places]
    return [(centre[0] + q, centre[1] + r) for q, r in places]


def laid(side, centre, turns):
    return dict(zip(shape(side[-1], centre, turns), TILES[side][0].split(), strict=True))


def around(places):
    return {(q + dq, r + dr) for q, r in places for dq, dr in STEPS} - set(places)


def axial(name):
    letters = name.rstrip("0123456789")
    row = int(name[len(letters) :]) - 1
    return 26 * (len(letters) - 1) + ord(letters[-1]) - ord("a") - row // 2, row


def word(space):
    letter = "C" if space.city_state else LETTERS[space.terrain]
    barbarian = f"!{space.barbarian}" if space.barbarian else ""
    return letter + MARKS[space.resource] + barbarian + "@" * (space.piece == "capital")


def drawing(game):
    return {axial(name): word(space) for name, space in game.state.map.items()}


def aligned(spaces):
    """Shifted so that equal maps are equal dicts."""
    left, top = min(spaces)
    return {(q - left, r - top): text for (q, r), text in spaces.items()}


def holes(places):
    qs, rs = zip(*places, strict=True)
    box = {(q, r) for q in range(min(qs) - 1, max(qs) + 2) for r in range(min(rs) - 1, max(rs) + 2)}
    gaps = box - set(places)
    front = {min(box)}
    while front:
        gaps -= front
        front = around(front) & gaps
    return gaps
