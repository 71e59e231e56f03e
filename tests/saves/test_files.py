"""Saves as files: kept, copied, damaged and overwritten."""

import json
import os
import stat
from random import Random

import pytest

import civwidgets as cw
from tests.classic.table import begin, give, table
from tests.core.helpers import at_war, play_on
from tests.harness.checks import whole
from tests.saves.games import GAMES, everything, mid_battle, study


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.civ.json"


@pytest.mark.parametrize("name", GAMES)
def test_a_save_gives_the_same_game_and_the_same_future(name, path):
    game = GAMES[name]()
    game.save(path)
    opened = cw.load(str(path))
    assert everything(opened) == everything(game)
    assert whole(play_on(opened, 30)) == whole(play_on(game, 30))


def test_redo_follows_the_line_that_was_current(path):
    game = study()
    game.goto(0)
    game.save(path)
    opened = cw.load(path)
    opened.goto(3)
    assert opened.moves == ("focus military", "edit", "attack c1")


HEAD = b'{"format": "civwidgets", "version": 1, "nodes": '


def reverse_keys(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(pairs[::-1])))


KEPT_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "indented": lambda text: json.dumps(json.loads(text), indent="\t").encode(),
    "unescaped": lambda text: json.dumps(json.loads(text), ensure_ascii=False).encode(),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "reversed": lambda text: reverse_keys(text).encode(),
    "blank-lines": lambda text: f"\n\n{text}\n \n".encode(),
}


@pytest.mark.parametrize("form", KEPT_AS)
@pytest.mark.parametrize("name", ["study", "sample", "classic-battle"])
def test_a_file_that_was_kept_another_way_gives_the_same_game(name, form, path):
    game = GAMES[name]()
    game.save(path)
    path.write_bytes(KEPT_AS[form](path.read_text()))
    opened = cw.load(path)
    assert everything(opened) == everything(game)
    assert whole(play_on(opened, 30)) == whole(play_on(game, 30))


def test_a_file_cut_off_anywhere_is_refused(path):
    study().save(path)
    data = path.read_bytes().rstrip()
    for size in [*range(0, len(data), 97), len(data) - 1]:
        path.write_bytes(data[:size])
        with pytest.raises(cw.CivError, match=r"game\.civ\.json .* not whole JSON .*line \d+"):
            cw.load(path)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8 text"),
        (b"[" * 200_000, "nested too deeply"),
        (b"[1, 2]", "not a civwidgets save"),
        (b'{"cells": [], "nbformat": 4}', "not a civwidgets save"),
        (b'{"format": "civwidgets", "version": 3, "new": 1}', "newer civwidgets. Upgrade"),
        (b'{"format": "civwidgets"}', "no format version None"),
        (b'{"format": "civwidgets", "version": 1}', "missing at game"),
        (b'{"format": "civwidgets", "version": true}', "no format version True"),
        (b'{"format": "civwidgets", "version": 1, "seed": 1, "seed": 2}', "key 'seed' twice"),
        (HEAD + b"[" * 40 + b"]" * 40 + b"}", "more than 40 levels"),
        (HEAD + b"[0" + b",0" * 200_000 + b"]}", "more than 200,000 nodes"),
        (HEAD + b"9" * 5000 + b"}", "not whole JSON"),
        (HEAD + '"café"}'.encode("cp1252"), r"not UTF-8 text \(at byte 52\)"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_another_kind_of_file_is_refused(path, data, message):
    path.write_bytes(data)
    with pytest.raises(cw.CivError, match=message):
        cw.load(path)


def place_of(data, where):
    *parents, last = where
    for key in parents:
        data = data[key]
    return data, last


@pytest.mark.parametrize(
    ("where", "value", "message"),
    [
        (["game"], "dwan", "Did you mean 'dawn'"),
        (["seed"], "1", "expected a whole number, not '1' at seed"),
        (["options", "players"], 9, "from 2 to 4"),
        (["options"], [], "at options"),
        (["current"], 99, "current is 99"),
        (["line_end"], 0, "not on the line"),
        (["nodes"], [], "first node must be the setup"),
        (["nodes"], [0] * 200_000, r"opened: expected an object, not 0 at nodes\[0\]\.$"),
        (["nodes"], "setup", "expected a list, not 'setup' at nodes"),
        (["nodes", 2, "parent"], 2, "node 2 has the parent 2"),
        (["nodes", 2, "move"], 5, r"expected a text, not 5 at nodes\[2\].move"),
        (["nodes", 2, "seat"], 7, "node 2 .* seat 7"),
        (["nodes", 1, "coment"], "typo", r"coment.* at nodes\[1\]"),
        (["nodes", 1, "arrows"], [["a1", "z9"]], "node 1 has an arrow at 'z9'"),
        (["nodes", 1, "outcomes"], ["c5"], r"expected a list, not 'c5' at nodes\[1\].outcomes"),
        (["nodes", 0, "position", "players", 0, "tech"], 25, "node 0 .* tech dial"),
        (["nodes", 0, "position", "players", 1, "cities"], ["z9"], r"'z9' at players\[1\].cities"),
        (["nodes", 0, "position", "players", 1, "claims"], "", "expected a list"),
        (["nodes", 0, "position", "steps", 0, "step"], "os.system", "no step 'os.system'"),
        (["nodes", 0, "position", "steps", 1, "seat"], 2, "a step names the seat 2"),
        (["nodes", 0, "position", "steps"], [], "No turn follows"),
        (["nodes", 0, "position", "steps", 0, "led_with"], "x", "node 0 .* changed after it was"),
        (["nodes", 0, "position", "players", 0, "tech"], 3, "node 0 .* changed after it was"),
        (["nodes", 0, "seat"], 0, "node 0 .* cannot have the seat 0"),
        (["nodes", 1, "seat"], None, "node 1 .* cannot have the seat None"),
    ],
)
def test_a_mistyped_file_says_where_and_why(path, where, value, message):
    study().save(path)
    data = json.loads(path.read_text())
    holder, key = place_of(data, where)
    holder[key] = value
    path.write_text(json.dumps(data))
    with pytest.raises(cw.CivError, match=message):
        cw.load(path)


def test_a_file_past_the_size_limit_is_refused(path):
    with path.open("wb") as stream:
        stream.truncate(64_000_001)
    with pytest.raises(cw.CivError, match="larger than 64 MB"):
        cw.load(path)


def test_a_game_that_would_not_open_again_is_not_saved(path, monkeypatch):
    at_war().save(path)
    monkeypatch.setattr("civwidgets.core.saves.format.MAX_NODES", 5)
    with pytest.raises(cw.CivError, match="would not open again"):
        study().save(path)
    assert cw.load(path).moves == ("focus military",)


def test_a_position_from_another_program_needs_no_check(path):
    at_war().view(0).sample(Random(0)).save(path)
    data = json.loads(path.read_text())
    del data["nodes"][0]["check"]
    data["nodes"][0]["position"]["players"][0]["tech"] = 2
    path.write_text(json.dumps(data))
    assert cw.load(path).players[0].tech == 2


def test_the_log_of_an_edit_holds_only_what_a_table_can_show(path):
    mid_battle().save(path)
    data = json.loads(path.read_text())
    line = data["nodes"][1]["log"][0]
    line["rule"] = "renamed.since"
    path.write_text(json.dumps(data))
    assert {entry.rule for entry in cw.load(path).log} <= set(cw.rules("classic"))
    line["die"] = 7
    path.write_text(json.dumps(data))
    with pytest.raises(cw.CivError, match=r"node 1 .* a die that shows 7"):
        cw.load(path)


@pytest.mark.parametrize(
    "text",
    [
        "不侵犯条约",
        "Мир навсегда",
        "نمی\u200cجنگم",
        "שלום\u200f!",
        "क्\u200dषमा",
        "👩\u200d🌾 \U0001fae9",
        "e\u0301 ß İ",
    ],
)
def test_a_comment_or_promise_in_any_script_is_kept_letter_for_letter(text, path):
    game = mid_battle()
    game.goto(4)
    game.play("offer", note=text)
    game.comment = text
    game.save(path)
    path.write_bytes(KEPT_AS["unescaped"](path.read_text()))
    opened = cw.load(path)
    assert (opened.comment, opened.log[-1].text) == (text, f'Rome adds: "{text}"')


@pytest.mark.parametrize("name", [None, 3, "", "a\0b", b"game", "no such folder/game.json", "."])
def test_a_bad_path_is_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for call in (at_war().save, cw.load):
        with pytest.raises(cw.CivError, match=r"not a file's name|No such file"):
            call(name)
    assert not list(tmp_path.iterdir())


def test_a_folder_is_not_overwritten(path):
    path.mkdir()
    with pytest.raises(cw.CivError, match="cannot be written"):
        at_war().save(path)
    assert list(path.parent.rglob("*")) == [path]


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (OSError(28, "No space left on device"), cw.CivError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch, call, error, raised):
    def fail(*args):
        raise error

    at_war().save(path)
    old = path.read_bytes()
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(raised):
        study().save(path)
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs links and permission bits")
def test_saving_again_keeps_a_link_and_the_files_permissions(path):
    at_war().save(path)
    path.chmod(0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    study().save(link)
    assert link.is_symlink()
    assert (cw.load(path).ply, stat.S_IMODE(path.stat().st_mode)) == (3, 0o600)


@pytest.mark.parametrize(
    "change",
    [
        lambda position: position.place("China", "army", "e4"),
        lambda position: position.place("Russia", "scout", "e4"),
        lambda position: setattr(position["e4"], "marker", "hut"),
    ],
)
def test_an_edit_cannot_put_a_bystander_in_a_battle(change):
    """It would share the square with the winner, and a save of that would not open."""
    game = table("Rome", "China", "Russia", squares={"e4": "Gv"})
    give(game, "Rome", army="d4")
    begin(game, "move", "Rome")
    game.play("move d4 e4")
    with pytest.raises(cw.CivError, match="no part in the battle"), game.edit() as position:
        change(position)


def test_an_edit_cannot_force_the_discard_of_an_event_that_is_in_a_deal():
    game = table("Rome", "China")
    give(game, "Rome", hand=["lost"])
    begin(game, "trade", "Rome")
    game.play("deal china")
    game.play("give medieval")
    with pytest.raises(cw.CivError, match="Rome is to hand over a medieval event"):
        give(game, "Rome", hand=["lost", "drought", "sabotage"])
    give(game, "Rome", hand=["lost", "drought"])
    assert "offer" in game.legal_actions()
