"""Input of the wrong type or size gets a short CivError, and filler in a move is skipped."""

import json
from itertools import count
from random import Random

import numpy as np
import pytest

import civwidgets as cw
from civwidgets.core.saves import files
from tests.harness.play import choose

LONG = "x" * 50_000
ODD = [object(), LONG, 1.5, [[1]], [10**5000] * 2, {LONG: 1}, np.array([7, 8]), np.zeros((2, 2))]
ODD += ["\ud800/\0", slice("a", None)]
QUICK = {"max_moves": 1, "progress": False}
CALLS = {
    "log": lambda game, it: game.log[it],
    "players": lambda game, it: game.players[it],
    "hint": lambda game, it: cw.hint(game, positions=1)[it],
    "action": lambda game, it: game.play(cw.Action(it)),
    "load": lambda game, it: cw.load(it),
    "save": lambda game, it: game.save(it),
    "export": lambda game, it: cw.export(game, it),
    "map": lambda game, it: cw.Game("classic", map=it),
    "battle's players": lambda game, it: cw.battle("dawn", 1, 1, players=it),
    "battle's trade": lambda game, it: cw.battle("dawn", 1, {"trade": it}),
    "battle's units": lambda game, it: cw.battle("classic", {"units": it}, "infantry"),
    "rates": lambda game, it: cw.simulate("dawn", ["random"] * 2, 1, **QUICK).rates("seat")[it],
    "render": lambda game, it: cw.env(render_mode=it),
}


@pytest.fixture
def dawn():
    return cw.Game("dawn", ["Rome", "Egypt"], seed=1)


@pytest.mark.parametrize("call", CALLS)
def test_an_odd_value_gets_a_short_error(call, dawn, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for value in ODD:
        with pytest.raises(cw.CivError) as caught:
            CALLS[call](dawn, value)
        assert len(str(caught.value)) < 400


def test_numpy_values_stand_for_plain_ones(dawn):
    fight = cw.battle("dawn", np.array(5), np.int8(4), players=np.array(["Egypt", "Rome"]))
    assert [player.name for player in fight.players] == ["Egypt", "Rome"]
    assert cw.odds(fight).win == 21 / 36
    assert dawn.players[np.int64(-1)].name == "Egypt"
    assert dawn.log[np.int64(0)] == next(iter(dawn.log))


def test_a_log_is_still_a_sequence(dawn):
    with pytest.raises(IndexError, match="not the index of a log's entry"):
        dawn.log[999]
    assert (dawn.log[1] in dawn.log, np.int64(1) in dawn.log) == (True, False)


def test_an_endless_list_is_refused():
    with pytest.raises(cw.CivError, match="at most 1,000,000 items"):
        cw.Game("dawn", count())


def test_a_saves_text_is_not_taken_for_its_name(dawn, tmp_path):
    dawn.save(path := tmp_path / "game.json")
    for read in (cw.load, cw.lessons):
        with pytest.raises(cw.CivError, match="what a file holds, not a file's name") as caught:
            read(path.read_text())
        assert len(str(caught.value)) < 200


@pytest.mark.parametrize("keys", [{LONG: 1}, dict.fromkeys(map(str, range(5000)), "no number")])
@pytest.mark.parametrize("where", [None, "draws"])
def test_a_files_own_keys_do_not_swell_its_error(keys, where, dawn, tmp_path):
    dawn.save(path := tmp_path / "game.json")
    save = json.loads(path.read_text())
    save["nodes"][0] |= {where: dict.fromkeys(keys, "no number")} if where else keys
    path.write_text(json.dumps(save))
    with pytest.raises(cw.CivError, match=r"extra fields|expected a whole number") as caught:
        cw.load(path)
    assert len(str(caught.value)) < len(str(path)) + 300


@pytest.mark.parametrize(
    ("item", "times", "encoding", "cause"),
    [
        ("{},", 21_000_000, "utf-8", "1,400,000 objects"),
        ("{},", 4_000_000, "utf-16", "1,400,000 objects"),
        ("[[]],", 1_600_000, "utf-8", "3,000,000 lists"),
        ("0,", 6_100_000, "utf-8", "6,000,000 items"),
        ('"\\\\",{},', 1_500_000, "utf-8", "1,400,000 objects"),
        ('"",', 8_100_000, "utf-8", "8,000,000 texts"),
    ],
)
def test_a_file_of_countless_parts_is_refused_unparsed(item, times, encoding, cause, monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(cw.CivError, match=f"more than {cause}"):
        files.parse(f"[{item * times}0]".encode(encoding), "civwidgets", 1, "save")


def test_brackets_in_a_comment_are_only_text(dawn, tmp_path):
    dawn.comment = '\\"{[,' * 1_500_000
    dawn.save(path := tmp_path / "game.json")
    assert cw.load(path).comment == dawn.comment


def test_a_save_that_would_not_open_is_not_written(dawn, tmp_path, monkeypatch):
    monkeypatch.setitem(files.MAX_PARTS, "lists", 1000)
    dawn.arrows = [("f4", "f5")] * 1000
    with pytest.raises(cw.CivError, match="would not open again"):
        dawn.save(tmp_path / "game.json")


@pytest.mark.parametrize(
    "typed",
    [
        "place a token on f5",
        "Place a new control token onto the space F5, please.",
        "place my token into f5",
    ],
)
def test_a_move_as_a_sentence(dawn, typed):
    dawn.play("resolve my culture card")
    dawn.play(typed)
    assert dawn.moves == ("focus culture", "place f5")


@pytest.mark.parametrize("typed", ["place a1", "place a 1", "place a token on A 1"])
def test_an_article_is_not_the_column_a(typed):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G G@ G G G@")
    game.play("focus culture")
    game.play(typed)
    assert game.moves[-1] == "place a1"


def test_an_article_is_not_a_barbarian_or_part_of_a_roll():
    fight = cw.battle("dawn", 1, "barbarian", chance="ask")
    assert "needs more words" in fight.why_not("attack barbarian A").reason
    fight.play("attack the barbarian on c2")
    fight.play("roll a 5")
    assert fight.moves == ("attack c2", "roll 5")


@pytest.mark.parametrize("kind", ["dawn", "classic"])
def test_filler_may_come_before_any_word_of_a_move(kind):
    game, rng = cw.Game(kind, seed=0), Random(0)
    while game.ply < 120 and not game.result:
        move = choose(game, rng)
        game.play(rng.choice([" a new ", " an ", " into my "]).join(move.words))
        assert game.moves[-1] == move
