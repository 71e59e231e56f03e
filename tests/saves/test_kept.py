"""Real saves, in a folder for each version of the format. They must open for good, whole and with
no warning.
"""

import json
import pickle
from pathlib import Path

import pytest

import civwidgets as cw
from tests.core.helpers import play_on
from tests.harness.checks import nobody_is_stuck
from tests.saves.games import PROMISE

HERE = Path(__file__).parent
KEPT = sorted(str(path.relative_to(HERE).as_posix()) for path in HERE.glob("v*/*.civ.json"))

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def kept(name):
    return cw.load(HERE / "v1" / f"{name}.civ.json")


def holds(found, stored):
    """Equal, but for fields that were added since."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


def line_to(nodes, number):
    line = [number]
    while nodes[line[-1]]["parent"] is not None:
        line.append(nodes[line[-1]]["parent"])
    return line[::-1]


def check_whole(game, data):
    nodes = data["nodes"]
    line = line_to(nodes, data["current"])
    assert game.moves == tuple(nodes[number]["move"] for number in line[1:])
    assert holds(game.to_dict(), nodes[data["current"]]["position"])
    waiting = [(0, 0, 0)]
    while waiting:
        number, ply, variation = waiting.pop()
        game.goto(max(ply - 1, 0))
        if ply:
            game.redo(variation)
        node = nodes[number]
        children = [n for n, other in enumerate(nodes) if other["parent"] == number]
        assert game.variations == tuple(nodes[child]["move"] for child in children)
        assert game.comment == node.get("comment", "")
        assert [list(arrow) for arrow in game.arrows] == node.get("arrows", [])
        assert holds(game.to_dict(), node.get("position", {}))
        waiting += [(child, ply + 1, index) for index, child in enumerate(children)]


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_save_opens_whole_and_plays_on(name, tmp_path):
    game, data = cw.load(HERE / name), json.loads((HERE / name).read_bytes())
    check_whole(game.copy(), data)
    game.save(again := tmp_path / "again.civ.json")
    assert cw.load(again).to_dict() == game.to_dict()
    check_whole(cw.load(again), data)
    assert game._repr_svg_().startswith("<svg")
    for seed in range(20):
        nobody_is_stuck(game)
        if not game.result:
            play_on(game, 1, seed)


@pytest.mark.parametrize(
    "name", ["dawn-finished", "dawn-battle", "classic-finished", "classic-battle"]
)
def test_a_kept_save_opens_whole_when_a_move_has_become_illegal(name, tmp_path):
    data = json.loads((HERE / "v1" / f"{name}.civ.json").read_bytes())
    first = next(node for node in data["nodes"] if node["seat"] is not None)
    first["move"] = "move a1 a1"
    path = tmp_path / "game.civ.json"
    path.write_text(json.dumps(data))
    with pytest.warns(UserWarning, match="does not replay as saved"):
        game = cw.load(path)
    assert "'move a1 a1' could not be replayed" in repr(game.log)
    check_whole(game, data)


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_finished_games(name):
    game = kept(f"{name}-finished")
    assert (game.name, game.legal_actions(), game.comment) == (name, (), "The end.")
    assert game.result.winners
    assert "edit" in game.moves


def test_the_study():
    game = kept("dawn-study")
    assert game.moves == ("focus military", "edit", "attack c1")
    game.goto(1)
    assert game.variations == ("attack c1", "attack c1", "edit")
    assert (game.comment[:8], game.arrows) == ("Attaque!", (("a1", "c1"),))


def test_the_battles_of_a_new_dawn():
    assert "spend trade" in kept("dawn-battle").legal_actions()
    game = kept("dawn-battle-asked")
    assert game.legal_actions() == tuple(f"roll {die}" for die in range(1, 7))
    game.play("roll 1")
    assert game["c1"].barbarian is None


def test_the_map_building():
    game = kept("dawn-map-building")
    assert (game.ply, game.state.round, len(game.players)) == (5, 0, 3)
    assert play_on(game, 60).state.round > 0


@pytest.mark.parametrize("name", ["random-map", "core-asked", "map-building", "map-built"])
def test_a_map_built_in_version_1_keeps_its_core_and_starts_again(name):
    game = kept(f"dawn-{name}")
    again = cw.Game(game.name, seed=game.seed, **game.options)
    for move in game.moves:
        again.play(move)
    assert (game.options["core"], again.to_dict()) == ("block", game.to_dict())


def test_a_core_that_is_half_drawn_is_finished_as_it_began(tmp_path):
    data = json.loads((HERE / "v1" / "dawn-core-asked.civ.json").read_bytes())
    data["nodes"][data["current"]]["move"] = "draw 3"  # so that its stored position is used
    (path := tmp_path / "game.civ.json").write_text(json.dumps(data))
    with pytest.warns(UserWarning, match="does not replay as saved"):
        game = cw.load(path)
    game.play("draw 2")
    game.play("draw 12")
    assert len({name[1:] for name in game.state.map}) == 5  # rows; the strip has 6

    data["nodes"][data["current"]]["position"]["turn"] = 1
    path.write_text(json.dumps(data))
    with pytest.raises(cw.CivError, match="check no longer fits"):
        cw.load(path)


def test_lessons_keep_the_built_maps_of_their_saves():
    lessons = cw.lessons(HERE / "v1" / "lessons-on-built-maps.json")
    assert list(lessons) == ["dawn/lay-it", "dawn/wild"]
    for id in lessons:
        lesson = lessons.open(id)
        lesson.show_solution()
        assert (lesson.solved, lesson.game.options["core"]) == (True, "block")
        lesson.close()


def test_agendas_and_a_tie_break_that_version_1_did_not_store_outlast_its_edits():
    game = kept("dawn-agendas")
    assert game.moves[-1] == "edit"
    assert game.players["Rome"].natural_wonders == ()
    assert game.players["Rome"].completed == ("Preservationist",)
    assert game.players["Egypt"].completed == ()  # marked by hand, and never met
    assert game.prompt == "Game over: Rome wins on a tie-break, with the most friendly spaces"


def test_the_battle_of_the_2010_game(tmp_path):
    game = kept("classic-battle")
    assert (game.moves[0], game.moves[-1]) == ("edit", "attack strong-infantry 1")
    assert game.players["Rome"].markers == ("hut-spy",)
    battle = game.state.battle
    assert (battle.defender.killed, battle.attacker.fronts[0].wounds) == (("average-mounted",), 0)
    assert game.view("China").state.battle.attacker.hand == ("?", "?")
    game.undo()
    game.redo(0)
    assert [front.number for front in game.state.battle.attacker.fronts] == [2]
    game.save(path := tmp_path / "again.civ.json")
    assert PROMISE in [node.get("note") for node in json.loads(path.read_bytes())["nodes"]]


def test_the_research():
    game = kept("classic-research")
    assert game.view("China").players["Rome"].research == "?"
    while game.state.phase == "research":
        game.play("research nothing")
    assert (game.state.round, game.players["Rome"].techs) == (2, ("code-of-laws", "pottery"))


def test_the_game_with_expansions():
    game = kept("classic-expansions")
    assert game.legal_actions() == ("keep adam-smith", "keep valmiki")
    game.play("keep valmiki")
    greece = game.players["Greece"]
    assert (greece.metropolis, greece.policies) == ("c2", ("patronage",))
    assert (dict(greece.investments), game["c2"].building_program) == ({"infrastructure": 2}, True)
    assert game.view("Zulu").players["Greece"].great_people_face_down == ("artist-card",)


def test_the_draft_and_the_fixed_dice():
    game = cw.load(HERE / "v2/dawn-lesson-with-a-draft.civ.json")
    assert game.draft().state.players[0].tech == 9
    game.play(next(move for move in game.legal_actions() if move.verb == "attack"))
    assert [entry.die for entry in game.log if entry.die] == [4, 3]


def test_a_pickle_of_the_first_release():
    game = pickle.loads((HERE / "v1/game.pickle").read_bytes())
    assert (game.moves, game.comment) == (("focus science",), "Pickled")
