"""A pack as people write it gives the same data as a clean one, or a message with the cause."""

import datetime
import json
from pathlib import Path
from random import Random
from types import MappingProxyType

import numpy as np
import pytest

import civwidgets as cw
from civwidgets.core.house.files import loads, read_packs

PACK = {"name": "Café rules", "cards": {"temple": {"cost": 5}}}
TOML = 'name = "Café rules"\n\n[cards.temple]\ncost = 5\n'
JSON = json.dumps(PACK, indent=1, ensure_ascii=False)


def cost(packs):
    return cw.cards("classic", packs)["temple"].cost


def refusal(packs):
    with pytest.raises(cw.CivError) as caught:
        cw.cards("classic", packs)
    return str(caught.value)


def temple(**values):
    return {"name": "Mine", "cards": {"temple": values}}


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_from_any_editor(text, encoding, ending, tmp_path):
    (path := tmp_path / "a=b.txt").write_bytes(text.replace("\n", ending).encode(encoding))
    assert read_packs(path) == read_packs([str(path)]) == [PACK]


@pytest.mark.parametrize(
    "text", [TOML, f"```json\n{JSON}\n```", json.dumps(PACK), "cards.temple.cost = 5"]
)
def test_a_packs_text_does_in_place_of_its_files_name(text):
    assert cost(text) == cost([text]) == 5


@pytest.mark.parametrize("five", [np.int64(5), np.float32(5), np.array(5), 5.0, "5", " 5.0 "])
def test_a_number_from_numpy_or_a_spreadsheet(five):
    assert cost(MappingProxyType(temple(cost=five))) == 5


def test_any_kind_of_list_and_of_yes():
    given = {"remove": {"b", "a"}, "numbers": {np.str_("n"): np.arange(2), "m": (np.True_,)}}
    assert json.dumps(read_packs(given)) == (
        '[{"remove": ["a", "b"], "numbers": {"n": [0, 1], "m": [true]}}]'
    )
    assert cw.cards("classic", temple(limited="No"))["temple"].limited is False


def test_a_later_pack_builds_on_an_earlier_one():
    assert cost([temple(cost=5), temple(cost=6)]) == 6
    assert cost([temple(cost=5), temple(culture=1)]) == 5


def test_a_dict_that_is_changed_later_changes_no_game():
    pack = temple(cost=5)
    game = cw.Game("classic", packs=[pack], seed=1)
    pack["cards"]["temple"]["cost"] = 6
    game.options["packs"][0]["cards"]["temple"]["cost"] = 4
    assert (cw.cards(game)["temple"].cost, game.options["packs"]) == (5, (temple(cost=5),))
    assert cost([pack]) == 6


def endless():
    pack = {}
    pack["numbers"] = pack
    return pack


def doubling():
    items = []
    for _ in range(6):
        items = [items] * 100
    return {"remove": items}


@pytest.mark.parametrize(
    ("packs", "said"),
    [
        (temple(cots=5), "'Mine', at cards.temple.cots: There is no value 'cots'. Did you mean"),
        ({"crads": {}}, "Pack 1: There is no part of a pack 'crads'. Did you mean 'cards'?"),
        ([{}, {"cards": {"temple": 5}}], "Pack 2, at cards.temple: It must be a table"),
        (temple(cost=5.5), "at cards.temple.cost: It must be a whole number, not 5.5"),
        (temple(cost=True), "must be a whole number, not True"),
        (temple(cost=float("nan")), "at cards.temple.cost: It must be a number, not nan"),
        (temple(cost=10**5000), "at cards.temple.cost: It is too large a number"),
        (temple(cost=datetime.date(2020, 1, 1)), "at cards.temple.cost: A pack holds only texts"),
        (temple(cost=len), "A pack holds only texts"),
        (temple(cost=5, Cost=6), "at cards.temple: It has 'cost' twice, the second time as 'Cost'"),
        ({"cards": {"The Oracle": {}, "oracle": {}}}, "at cards: It has 'The Oracle' twice"),
        ({"cards": {(1, 2): {}}}, "at cards: A name must be a text, not (1, 2)"),
        ({"name": "a\0b"}, "has a character that cannot be shown"),
        ({"about": "\ud83d"}, "has a character that cannot be shown"),
        ({"name": "n" * 61}, "at name: It is longer than 60 characters"),
        ({"game": "dawn"}, "at game: It is for 'dawn', and this game is 'classic'"),
        ({"add": [{}] * 31}, "at most 30 cards"),
        ({"about": "x" * 50_000}, "at most 50,000 bytes"),
        (doubling(), "at most 50,000 bytes"),
        (endless(), "nested more than 8 levels"),
        ([{}] * 9, "at most 8 packs"),
        ({"a.toml", "b.toml"}, "their order matters"),
        ([5], "A pack is a dict, or a JSON or TOML file's name, not 5"),
        ("missing.toml", "missing.toml cannot be opened: No such file"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_pack_is_refused_with_its_place_and_cause(packs, said):
    assert said in refusal(packs)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{"cards": {"temple": {"cost": 5, "cost": 6}}}', "at cards.temple: It has 'cost' twice"),
        (b"[cards.temple]\ncost = 5\ncost = 6\n", "line 3, 'cost = 6', gives again what"),
        (b"[cards.temple]\n[cards.temple]\n", "line 2, '[cards.temple]', gives again what"),
        (b"[cards.temple]\n[cards.Temple]\n", "at cards: It has 'temple' twice"),
        ("name = “Mine”".encode(), "line 1, 'name = “Mine”', is not TOML"),
        ('{\n“name”: "Mine"}'.encode(), "It has curly quotes"),
        ("name\xa0= 'Mine'".encode(), "a character to retype: no-break space"),
        (TOML.encode("cp1252"), "line 1 is not UTF-8 text. Save the file as UTF-8"),
        (b'{"numbers": {"speed": NaN}}', "at numbers.speed: It must be a number, not nan"),
        (b"numbers.speed = inf", "at numbers.speed: It must be a number, not inf"),
        (b"// Mine\n{}", "line 1, '// Mine', is not JSON"),
        (b'{"name": "Mine"', "is not JSON"),
        (b"[cards.temple]\ncost =", "line 2, 'cost =', is not TOML"),
        (b'[{"name": "Mine"}]', "one table of names and values, not a list"),
        (b'{"format": "civwidgets"}', "It is a save or a file of lessons, not a pack"),
        (b" \n", "it is empty"),
        (b"#" * 50_001, "at most 50,000 bytes"),
        (b'{"a":' * 8000 + b"1" + b"}" * 8000, "nested more than 8 levels"),
        (b"a = " + b"[" * 9000, "nested more than 8 levels"),
        (b"a." * 20_000 + b"a = 1", "a line has more than 200 dots"),
        (b'{"a": ' + b"9" * 9000 + b"}", "too large a number"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_cause(data, said, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes(data)
    assert refusal(path).startswith(str(path))
    assert said in refusal(path)


KEPT = sorted((Path(__file__).parents[1] / "saves" / "v2" / "packs").iterdir())
ROUNDS = 30
JUNK = [None, True, -1, 0, 99, 1.5, "", "{", "none", "<b>", "oil", [], [[]], [1], {}, {"a": {}}]


def damaged_bytes(data, rng):
    start = rng.randrange(len(data))
    piece = rng.choice(
        [b"", data[start : start + 30] * 2, *(bytes([it]) for it in b'"[{=.\n\xff0')]
    )
    return data[:start] + piece + data[start + rng.choice([0, 1, 5, 30]) :]


def damaged_data(value, rng):
    """With one part, at any depth, replaced by something of any type."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy = value.copy()
    key = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
    copy[key] = damaged_data(value[key], rng)
    return copy


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.name)
def test_a_damaged_pack_starts_a_game_or_is_refused(path):
    rng, (pack,), outcomes = Random(path.name), read_packs(path), set()
    for _ in range(ROUNDS):
        for make in (
            lambda: loads(damaged_bytes(path.read_bytes(), rng), "fuzz"),
            lambda: damaged_data(pack, rng),
        ):
            try:
                game = cw.Game(pack["game"], packs=[make()], seed=1)
            except cw.CivError:
                outcomes.add("refused")
            else:
                outcomes.add("started")
                assert game.legal_actions()
                assert read_packs(game.options["packs"]) == [*game.options["packs"]]
    assert outcomes == {"refused", "started"}
