"""Saves as files: kept, copied, damaged and overwritten."""

import json
import os
import stat
import warnings
from pathlib import Path
from random import Random

import pytest

import civwidgets as cw
from tests.classic.table import begin, give, table
from tests.core.helpers import at_war, dice, play_on
from tests.harness.checks import nobody_is_stuck, whole

HERE = Path(__file__).parent


def tree(game):
    """Every position of every variation."""
    found = [whole(game)]
    for index in range(len(game.variations)):
        game.redo(index)
        found += tree(game)
        game.undo()
    return found


def everything(game):
    twin = game.copy()
    twin.goto(0)
    return whole(game), game.seed, dict(game.options), tree(twin)


def study():
    game = at_war()
    game.comment = 'Attaque! «π» 🎲 "quoted"\n<b>second line</b>'
    game.arrows = [("a1", "c1")]
    for chance in ([1, 6], [6, 1]):
        game.play("attack c1", chance=chance)
        play_on(game, 5)
        game.goto(1)
    with game.edit() as position:
        position.players["Rome"].trade["military"] = 2
        position.players["Egypt"].tech = 24  # an agenda, which the log reports
    game.play("attack c1", chance=[2, 5])
    play_on(game, 8)
    game.goto(3)
    return game


def mid_attack():
    game = at_war(chance="ask")
    game.play("attack c1")
    game.play("roll 4")
    return game


PROMISE = 'Pax! «π» "quoted" <b>for ever</b>'


def mid_battle():
    """The 2010 game: an edit, a deal with a promise, and a battle with two answers tried."""
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G G G G G\nG@ G G G G@")
    with game.edit() as position:
        rome, china = position.players
        rome.units = ["strong-infantry", "weak-artillery", "weak-mounted"]
        china.units = ["average-mounted", "weak-infantry", "strong-artillery"]
        rome.trade, china.markers = 2, ["hut-iron", "hut-spy"]
        position.place("Rome", "army", "c1")
        position.place("China", "army", "c2")
        position.begin("trade", "Rome")
    for move in ("deal china", "give trade 2", "ask hut"):
        game.play(move)
    game.play("offer", note=PROMISE)
    for move in ("accept", "give hut-spy", "done", "done", "done", "move c1 c2"):
        game.play(move)
    game.play("deploy average-mounted")
    game.play("deploy weak-artillery")
    game.undo()
    game.play("attack strong-infantry 1")
    return game


def sealed_research():
    game = cw.Game("classic", ["Rome", "China", "Germany"], seed=2, errata=True)
    while game.state.phase != "research":
        legal = game.legal_actions()
        game.play("done" if "done" in legal else legal[0])
    game.play("research pottery")
    return game


def expanded():
    """Greece, with a metropolis and an investment, is choosing between two great people."""
    options = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}
    text = "G G G G G G G G / G G@ G G Mr G G@ G / G G G G G G G G"
    game = cw.Game("classic", ["Greece", "Zulu"], seed=1, map=text, **options)
    with game.edit() as position:
        position.begin("move", "Greece")
        greece, zulu = position.players
        greece.techs, greece.metropolis = ["agriculture"], "c2"
        greece.policies, zulu.policies = ["patronage"], ["pacifism"]
        greece.investments = {"infrastructure": 2}
        position["b2"].building_program = True
        position.place("Greece", "army", "d2")
    game.play("move d2 e2", chance=["valmiki", "adam-smith"])
    return game


GAMES = {
    "new": lambda: cw.Game(players=4, map="random", epic=True, edition="priority", seed=3),
    "study": study,
    "mid-attack": mid_attack,
    "map-building": lambda: play_on(cw.Game(players=3, map="build", seed=2), 5),
    "before-the-leaders": lambda: cw.Game(chance="ask", seed=2),
    "sample": lambda: play_on(at_war().view(0).sample(Random(0)), 5),
    "classic-battle": mid_battle,
    "classic-research": sealed_research,
    "classic-expansions": expanded,
    "classic-setup": lambda: play_on(cw.Game("classic", 4, chance="ask", seed=2), 5),
}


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


def test_the_kept_study_opens():
    game = cw.load(HERE / "study.civ.json")
    assert (game.moves, dice(game)) == (("focus military", "edit", "attack c1"), [2, 5])
    assert game.legal_actions() == ("spend trade", "done")
    game.goto(1)
    assert game.variations == ("attack c1", "attack c1", "edit")
    assert (game.comment[:8], game.arrows) == ("Attaque!", (("a1", "c1"),))
    game.redo(1)
    assert game["c1"].barbarian is None


def test_the_kept_attack_opens():
    game = cw.load(HERE / "mid-attack.civ.json")
    assert game.prompt == "Egypt: roll the defender's die"
    game.play("roll 1")
    assert (dice(game), game["c1"].barbarian) == ([4, 1], None)


def test_the_kept_map_building_opens():
    game = cw.load(HERE / "map-building.civ.json")
    assert (game.ply, game.state.round, len(game.players)) == (5, 0, 3)
    assert play_on(game, 60).state.round > 0


def test_the_kept_battle_opens():
    game = cw.load(HERE / "classic-battle.civ.json")
    assert (game.moves[0], game.moves[-1]) == ("edit", "attack strong-infantry 1")
    assert any(PROMISE in entry.text for entry in game.log)
    assert game.players["Rome"].markers == ("hut-spy",)
    battle = game.state.battle
    assert (battle.defender.killed, battle.attacker.fronts[0].wounds) == (("average-mounted",), 0)
    assert game.view("China").state.battle.attacker.hand == ("?", "?")
    game.undo()
    assert game.variations == ("deploy weak-artillery", "attack strong-infantry 1")
    game.redo(0)
    assert [front.number for front in game.state.battle.attacker.fronts] == [2]


def test_the_kept_research_opens():
    game = cw.load(HERE / "classic-research.civ.json")
    assert game.view("China").players["Rome"].research == "?"
    while game.state.phase == "research":
        game.play("research nothing")
    assert (game.state.round, game.players["Rome"].techs) == (2, ("code-of-laws", "pottery"))


def test_the_kept_game_with_expansions_opens():
    game = cw.load(HERE / "classic-expansions.civ.json")
    assert game.legal_actions() == ("keep adam-smith", "keep valmiki")
    game.play("keep valmiki")
    greece = game.players["Greece"]
    assert (greece.metropolis, greece.policies) == ("c2", ("patronage",))
    assert (dict(greece.investments), game["c2"].building_program) == ({"infrastructure": 2}, True)
    assert game.view("Zulu").players["Greece"].great_people_face_down == ("artist-card",)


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
        (b'{"format": "civwidgets", "version": 2, "new": 1}', "newer civwidgets. Upgrade"),
        (b'{"format": "civwidgets"}', "no format version None"),
        (b'{"format": "civwidgets", "version": 1}', "missing at game"),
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


def places(data, above=()):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*above, key)
        if isinstance(item, dict | list):
            yield from places(item, (*above, key))


ODD = [
    None,
    True,
    -1,
    0,
    1,
    3,
    7,
    10**12,
    1.5,
    "",
    "x",
    "a1",
    "edit",
    "pass",
    "oracle",
    [],
    {},
    [[]],
]


def mutated(text, rng):
    data = json.loads(text)
    every = list(places(data))
    in_steps = [where for where in every if "steps" in where]
    holder, key = place_of(data, rng.choice(rng.choice([every, in_steps or every])))
    other, at = place_of(json.loads(text), rng.choice(every))
    how = rng.random()
    if how < 0.15:
        del holder[key]
    elif how < 0.5 and type(holder[key]) is int:
        holder[key] += rng.choice([-9, -2, -1, 1, 2, 9])
    else:
        holder[key] = other[at] if how > 0.8 else rng.choice(ODD)
    return json.dumps(data)


def check_mutations(game, path, rng, tries):
    """Each is refused or gives a game that plays on. Returns how many were refused."""
    game.save(path)
    text, refused = path.read_text(), 0
    for _ in range(tries):
        path.write_text(mutated(text, rng))
        try:
            with warnings.catch_warnings(action="ignore"):
                opened = cw.load(path)
        except cw.CivError:
            refused += 1
            continue
        repr([opened, opened.players, opened.state, opened.log, opened.view(0).moves])
        for seed in range(8):
            nobody_is_stuck(opened)
            if not opened.result:
                play_on(opened, 1, seed)
    return refused


@pytest.mark.parametrize("name", GAMES)
def test_a_mutated_file_is_refused_or_plays_on(name, path):
    assert 0 < check_mutations(GAMES[name](), path, Random(name), 120) < 120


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
