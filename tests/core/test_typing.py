"""Moves and maps of each game, typed untidily or at random."""

import re
from random import Random

import pytest

import civwidgets as cw
from tests.harness.checks import now
from tests.harness.play import choose

ADDED = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
GAMES = {
    "dawn": ("dawn", {"map": "build"}),
    "dawn, asked": ("dawn", {"chance": "ask"}),
    "classic": ("classic", {}),
    "expansions": ("classic", ADDED),
}
MAPS = {
    "dawn rows": ("dawn", {}, "G@ Hm F!A\n W C=Buenos Aires N=mt-everest\nD M G@1"),
    "dawn tiles": ("dawn", {}, "tile 16A 0,0\ntile 9A 4,0 0\n1,1 | W W\n-3,0 | G"),
    "classic rows": ("classic", {}, "G@ Fh Mi W G\nDv G$ G* Gw G@1\n. G G G G"),
    "classic tiles": ("classic", {}, "tile rome 0,0 down\ntile ? 4,0\ntile china 4,4 up"),
    "expansions": ("classic", ADDED, "G G G G G G / G G@ Mr G G@ Fr / G G G G G G"),
}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
UNTIDY = {
    "byte order mark": lambda text: "\ufeff" + text,
    "pasted together": lambda text: text.replace("\n", "\r\n\ufeff"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\t\r\n\r\n") + "\n\u00a0\n",
    "tabs": lambda text: re.sub(r"(?<=\S) (?=\S)(?!Aires)", "\t", text.replace(" / ", "/")),
    "non-breaking": lambda text: text.replace(" ", "\u00a0").replace("-", "\u2011"),
    "invisible": lambda text: text.replace(" ", "\u200e \u200b"),
    "dashes": lambda text: text.replace("-", "\u2013"),
    "wide letters": lambda text: text.translate(WIDE).replace(" ", "\u3000"),
    "other case": str.swapcase,
}
JUNK = [
    *"0179-,.|/#@!?=()*$ \n\t\0{}%²٣፩⑳ßİ\u0301\ud800\u202e🎲",
    "9" * 30,
    "tile ",
    "map ",
    "zz99",
]


def mistyped(text, others, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 2, 5])
        text = text[:start] + rng.choice(rng.choice([JUNK, others, [""]])) + text[end:]
    return text


def check_moves(name, seed, length):
    kind, options = GAMES[name]
    game, rng, refused = cw.Game(kind, 3, seed=seed, **options), Random(f"{name}{seed}"), 0
    seen = ["done"]
    while game.ply < length and not game.result:
        move = choose(game, rng)
        seen += [f" {word} " for word in move.words]
        for _ in range(8):
            head = " ".join(move.words[: rng.randint(1, len(move.words))])
            text = rng.choice([mistyped(move, seen, rng), f"{head} {rng.choice(JUNK + seen)}"])
            if refusal := game.why_not(text):
                assert refusal.reason
                refused += 1
            else:
                twin = game.copy()
                twin.play(text)
                assert twin.moves[-1] in game.legal_actions()
        game.play(rng.choice(list(UNTIDY.values()))(move))
        assert game.moves[-1] == move
    return refused


@pytest.mark.parametrize("name", GAMES)
def test_any_text_is_a_legal_move_or_is_refused(name):
    assert check_moves(name, 0, 150) > 300


@pytest.mark.parametrize("form", UNTIDY)
@pytest.mark.parametrize("name", MAPS)
def test_an_untidy_map_gives_the_same_game(name, form):
    kind, options, text = MAPS[name]
    untidy = UNTIDY[form](f"# 地図, خريطة\n{text}  # Übung")
    games = [cw.Game(kind, seed=1, map=written, **options) for written in (text, untidy)]
    assert now(games[0]) == now(games[1])


def check_maps(name, seed, tries):
    kind, options, text = MAPS[name]
    rng, refused = Random(f"{name}{seed}"), 0
    words = [f" {word}" for _, _, other in MAPS.values() for word in other.split()]
    for _ in range(tries):
        try:
            game = cw.Game(kind, seed=1, map=mistyped(text, words + list(text), rng), **options)
        except cw.CivError:
            refused += 1
            continue
        assert game._repr_svg_().startswith("<svg")
        for _ in range(10):
            if not game.result:
                game.play(choose(game, rng))
    return refused


@pytest.mark.parametrize("name", MAPS)
def test_a_mistyped_map_is_refused_or_can_be_played(name):
    assert 0 < check_maps(name, 0, 200) < 200


@pytest.mark.parametrize("kind", ["dawn", "classic"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [("G " * 50_001, "longer than 100,000"), ("G G\n" * 41, "at most 40 rows")],
    ids=["long", "high"],
)
def test_a_map_past_the_limits_is_refused(kind, text, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.Game(kind, map=text)


def test_a_number_too_long_to_print_is_no_move(game):
    assert "a huge number is not a move" in game.why_not(10**5000).reason
