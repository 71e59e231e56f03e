"""A pack goes wherever its game goes, and nowhere else."""

import copy
import json
import pickle
import shutil
from concurrent.futures import Executor, Future
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.teach.lessons.lesson import fingerprint_of
from tests.core.helpers import play_on
from tests.teach.scenes import DAWN_MAP, marked, solve

KEPT = Path(__file__).parents[1] / "saves" / "v2"
# A card of each game, with its printed cost and that in the game's kept pack.
CASES = {
    "dawn": ("lighthouse.json", "terracotta-army", 8, 6),
    "classic": ("cheap-temples.toml", "temple", 7, 5),
}
both = pytest.mark.parametrize("name", CASES)


def has_the_pack(game):
    _, card, printed, corrected = CASES[game.name]
    cost = game.engine.rules.cards_in(game.engine.node.state)[card].cost
    assert cost == cw.cards(game)[card].cost
    assert cost in (printed, corrected)
    return cost == corrected


@pytest.fixture
def file(name, tmp_path):
    """A copy of the game's kept pack, which a test may delete."""
    (path := tmp_path / CASES[name][0]).write_bytes((KEPT / "packs" / path.name).read_bytes())
    return path


@both
def test_a_game_needs_its_packs_file_only_once(name, file, tmp_path):
    game = play_on(cw.Game(name, seed=1, packs=file), 30)
    file.unlink()
    game.save(path := tmp_path / "game.civ.json")
    again = cw.Game(game.name, seed=game.seed, **game.options)
    for move in game.moves:
        again.play(move)
    for other in (cw.load(path), pickle.loads(pickle.dumps(game)), copy.deepcopy(game), again):
        assert has_the_pack(other)
        assert (other.options, other.to_dict()) == (game.options, game.to_dict())
    assert has_the_pack(game.view(0))


@both
def test_a_kept_save_has_its_pack(name, file):
    game = cw.load(KEPT / f"{name}-with-a-pack.civ.json")
    assert has_the_pack(game)
    assert game.options["packs"] == cw.Game(name, packs=file).options["packs"]


def test_kept_corrections_are_my_box(tmp_path, monkeypatch):
    shutil.copytree(KEPT / "corrections", tmp_path / "corrections")
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))
    classic, dawn = (cw.cards(cw.Game(name, packs="My box")) for name in ("classic", "dawn"))
    assert (classic["temple"].cost, dawn["stonehenge"].cost) == (6, 9)
    assert classic["market"].cost == 7  # which was put back


@both
def test_games_side_by_side_keep_their_own_cards(name, file):
    alone = [play_on(cw.Game(name, seed=2, packs=it), 40).to_dict() for it in (None, file)]
    games = [cw.Game(name, seed=2, packs=it) for it in (file, None)][::-1]
    assert [play_on(game, 40).to_dict() for game in games] == alone
    assert [*map(has_the_pack, games)] == [False, True]
    assert "packs" not in games[0].options
    assert cw.Game(name, packs=[]).options == cw.Game(name).options


@both
def test_a_staged_battle_has_it(name, file):
    sides = {"dawn": ({"slot": 3}, {}), "classic": ({"units": ["weak-infantry"]},) * 2}
    assert has_the_pack(cw.battle(name, *sides[name], packs=file))


class Elsewhere(Executor):
    """As a worker on another machine: it gets a pickle, and has none of our files."""

    def __init__(self, file):
        self.file = file

    def submit(self, work, /, *args):
        self.file.unlink(missing_ok=True)
        work, args = pickle.loads(pickle.dumps((work, args)))
        (future := Future()).set_result(work(*args))
        return future


def checking_bot(view, actions, rng):
    assert has_the_pack(view)
    return actions[0]


@both
def test_the_workers_of_a_simulation_get_the_pack_and_not_its_files_name(name, file):
    more = {"seed": 1, "max_moves": 5, "progress": False, "executor": Elsewhere(file)}
    runs = cw.simulate(name, [checking_bot, "random"], 2, packs=[file], **more)
    assert [runs.game(number).ply for number in range(2)] == [5, 5]
    assert has_the_pack(runs.game(1))


@pytest.mark.parametrize("suffix", [".html", ".svg", ".txt", ".csv"])
def test_an_export_has_an_added_leaders_name_as_text(suffix, tmp_path):
    pack = {"name": "<i>Mine", "add": [{"kind": "leader", "name": "<u>Ys & Co"}]}
    game = play_on(cw.Game("dawn", ["<u>Ys & Co", "Rome"], seed=1, packs=[pack]), 4)
    cw.export(game, path := tmp_path / f"game{suffix}")
    text = path.read_text("utf-8")
    assert "Ys" in text
    assert ("<u>" in text) == (suffix in (".txt", ".csv"))
    assert "<i>Mine" not in text or suffix in (".txt", ".csv")


def with_a_wonder(cost, name="Mine"):
    """Rome's industry card is in slot 5, and makes 5 production."""
    pack = {"name": name, "cards": {"terracotta-army": {"cost": cost}}}
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=DAWN_MAP, packs=[pack])
    with game.edit() as position:
        position.players["Rome"].row = ["science", "economy", "military", "culture", "industry"]
        position.wonders_on_offer["military"] = "terracotta-army"
    return game


def lesson_on(game):
    moves = ["focus industry", "build terracotta-army"]
    return cw.lesson(game, id="dawn/army", goal="you.wonders has terracotta-army", solution=moves)


def test_a_lesson_is_solved_and_marked_by_its_pack(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    with pytest.raises(cw.CivError):
        lesson_on(with_a_wonder(8))
    cw.lessons([lesson_on(with_a_wonder(5))]).save(path := tmp_path / "set.json")
    lessons = cw.lessons(path)
    solve(lessons, "dawn/army")
    assert marked(lessons, tmp_path / "in").solved == 1


def test_a_lesson_with_another_pack_is_another_lesson_but_not_for_its_name():
    games = with_a_wonder(5), with_a_wonder(5, "Renamed"), with_a_wonder(4)
    first, renamed, other = (
        fingerprint_of(cw.lessons([lesson_on(it)])["dawn/army"]) for it in games
    )
    assert first == renamed != other


@pytest.mark.parametrize("wrap", [lambda it: it, lambda it: [it], lambda it: [[it]]])
@pytest.mark.parametrize("name", ["dawn"])
def test_a_save_or_a_lesson_cannot_name_a_file(wrap, file, tmp_path):
    save = json.loads(cw.Game("dawn", seed=1).engine.dumps())
    save["options"]["packs"] = packs = wrap(str(file))
    (path := tmp_path / "stored.json").write_text(json.dumps(save))
    with pytest.raises(cw.CivError, match="list of whole packs"):
        cw.load(path)
    for start in ({"save": save}, {"options": {"packs": packs}}):
        lesson = {"id": "dawn/x", "title": "X", "goal": ["you.tech >= 9"], **start}
        stored = {"format": "civwidgets-lessons", "version": 2, "title": "", "lessons": [lesson]}
        path.write_text(json.dumps(stored))
        with pytest.raises(cw.CivError, match="list of whole packs"):
            cw.lessons(path)
