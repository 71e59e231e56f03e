"""`cw.tournament` as a lecturer uses it."""

import csv
import importlib
import os
import pickle
import sys
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

import civwidgets as cw
from civwidgets.analysis.tournament import running
from civwidgets.analysis.tournament.playing.clock import Clock
from civwidgets.analysis.tournament.playing.referee import referee

QUIET = {"seed": 0, "progress": False}
SHORT = {"max_rounds": 2, **QUIET}
MARKUP, FORMULA = "<b>Ada</b> $x^$", "=1+1"
PLAIN = "def bot(view, actions, rng):\n    return actions[0]\n"


def first(view, actions, rng):
    return actions[0]


def fickle(view, actions, rng):
    """No seed fixes it. It writes its moves into the cause of its forfeit."""
    if view.state.round == 2:
        raise RuntimeError("<i>" + ",".join(view.moves))
    return actions[os.urandom(1)[0] % len(actions)]


@pytest.fixture(scope="module")
def results():
    bots = {FORMULA: fickle, MARKUP: "greedy", 7: first}
    return cw.tournament("dawn", bots, 4, players=["Rome", "Egypt"], **QUIET)


@pytest.fixture
def no_process(monkeypatch):
    """For what does not depend on where a game is played, as each process costs half a second."""
    monkeypatch.setattr(running, "play_apart", lambda _, it: referee(it, Clock(it.limits)))


def test_the_standings(results):
    frame = results.to_frame()
    assert list(frame.index) == [MARKUP, "7", FORMULA]
    assert frame[["rank", "games", "wins", "losses", "forfeits"]].values.tolist() == [
        [1, 4, 4, 0, 0],
        [2, 4, 2, 2, 0],
        [3, 4, 0, 4, 4],
    ]
    assert ((frame.low < frame.rating) & (frame.rating < frame.high)).all()
    assert results[7].rating == 1500
    assert results[FORMULA].cause.startswith("It raised RuntimeError at line")
    assert results.cross_table[1] == ("7", 0, None, 1)
    assert results.cross_table.to_frame().loc[MARKUP, "7"] == 1
    assert (len(results), len(results.forfeits), results.interrupted) == (6, 4, False)


def test_a_table_takes_a_bots_name_in_any_case(results):
    assert results.standings[MARKUP.upper()] == results[MARKUP] == results.standings[0]
    assert results.cross_table["7"] == {MARKUP: 0, "7": None, FORMULA: 1}
    assert results.cross_table[MARKUP.lower()][7] == 1
    assert results.cross_table["7"][MARKUP.upper()] == 0
    for shares in results.cross_table, results.cross_table["7"]:
        with pytest.raises(cw.CivError, match="no bot 'Tom'"):
            shares["Tom"]


def test_a_game_opens_as_it_was_played_though_its_bot_is_not_deterministic(results):
    for row in results.forfeits:
        game = results.game(row.game)
        assert ",".join(game.moves) == row.cause.partition("<i>")[2]
        assert (row.bot_0, row.bot_1)[game.to_move] == row.forfeited_by == FORMULA
        assert row.cause in game.comment
    won = next(row for row in results.games if row.kind == "agendas")
    game = results.game(won.game)
    assert [(won.bot_0, won.bot_1)[seat] for seat in game.result.winners] == [MARKUP]
    assert (game.seed, game.players[0].name) == (won.seed, "Rome")
    with pytest.raises(cw.CivError, match="from 0 to 5"):
        results.game(6)


def test_names_and_causes_stay_text(results, tmp_path):
    for shown in results, results.cross_table, results.games:
        page = BeautifulSoup(shown._repr_html_(), "html.parser")
        assert MARKUP in page.select_one("table.mathjax_ignore").text
        assert not page.select("td *, th *")
    for table in results, results.cross_table, results.games:
        table.to_csv(tmp_path / "table.csv")
        with open(tmp_path / "table.csv", encoding="utf-8-sig", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row}
        assert {MARKUP, f"'{FORMULA}"} <= cells
        assert FORMULA not in cells
    for what in "ratings", "cross table":
        ax = results.plot(what, Figure().subplots())
        assert [it.get_text() for it in ax.get_yticklabels()] == [MARKUP, "7", FORMULA]
        assert not any(it.get_parse_math() for it in ax.get_yticklabels())
    assert not any(it.get_parse_math() for it in ax.get_xticklabels())
    assert [it.get_text() for it in ax.texts] == ["100", "100", "0", "100", "0", "0"]


def causes(results):
    return {row.bot: row.cause for row in results.standings}


@pytest.mark.usefixtures("no_process")
def test_a_folder_of_hand_ins(tmp_path):
    hand_ins = {
        "windows.PY": b"\xef\xbb\xbf" + PLAIN.replace("\n", "\r\n").encode(),
        "Zoë Li.py": "from civwidgets import bot\n" + PLAIN.replace("bot", "mine"),
        "uses.py": "from _tools import bot\nif __name__ == '__main__': 1 / 0",
        "_tools.py": PLAIN,
        "typo.py": PLAIN.replace(":", ""),
        "empty.py": "",
        "two.py": PLAIN.replace("bot", "one") + PLAIN.replace("bot", "other"),
        "needy.py": "import no_such_library",
        "script.py": f"import civwidgets as cw\ncw.tournament('dawn', {str(tmp_path)!r})",
        "late.ipynb": "{}",
        ".DS_Store": "",
    }
    for name, text in hand_ins.items():
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    results = cw.tournament("dawn", [tmp_path, "random"], 1, max_rounds=1, **QUIET)
    found = causes(results)
    assert "A bot cannot start a tournament" in found.pop("script")
    assert found == {
        **dict.fromkeys(["windows", "Zoë Li", "uses", "random"], ""),
        "typo": "On loading, it raised SyntaxError: expected ':' (typo.py, line 1)",
        "empty": "Its file has no function bot(view, actions, rng).",
        "two": "Its file has no function bot(view, actions, rng), and it could be one or other.",
        "needy": "On loading, it raised ModuleNotFoundError at line 1, in <module>: "
        "No module named 'no_such_library'",
    }
    assert "Left out, as not .py files: late.ipynb\n" in repr(results)
    assert str(tmp_path) not in sys.path


@pytest.mark.usefixtures("no_process")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it(encoding, tmp_path):
    text = "def bot(view, actions, rng):\r\n\traise ValueError('Zoë')\r\n"
    (tmp_path / "zoe.py").write_bytes(text.encode(encoding))
    results = cw.tournament("dawn", [tmp_path, first], 1, **SHORT)
    assert results["zoe"].cause == "It raised ValueError at line 2, in bot: Zoë"


@pytest.mark.usefixtures("no_process")
def test_finding_out_why_a_hand_in_forfeited(tmp_path, capsys):
    tom = (
        "from _picks import pick\ndef bot(view, actions, rng):\n    print('hm')\n    pick(actions)"
    )
    hand_ins = {"tom": tom, "_picks": "def pick(a):\n    a[99]", "empty": ""}
    hand_ins["quits"] = "raise SystemExit"
    for name, text in hand_ins.items():
        (tmp_path / f"{name}.py").write_text(text)
    results = cw.tournament("dawn", [tmp_path, first], 1, **SHORT)
    where = "at line 2 of _picks.py, in pick, called from line 4, in bot"
    assert f"2, such as: It raised IndexError {where}: tuple" in repr(results)
    lost = results.game(next(row for row in results.forfeits if row.forfeited_by == "tom"))
    (tmp_path / "tom.py").unlink()
    capsys.readouterr()
    with pytest.raises(cw.CivError, match="The bot 'tom' raised IndexError") as caught:
        results.bot("Tom").choose(lost)
    assert (type(caught.value.__cause__), capsys.readouterr().out) == (IndexError, "hm\n")
    assert results.bot("first").choose(lost) == lost.legal_actions()[0]
    for name, message in ("quits", "raised SystemExit"), ("empty", "no function"), ("x", "no bot"):
        with pytest.raises(cw.CivError, match=message):
            results.bot(name)
    assert str(tmp_path) not in sys.path


@pytest.mark.usefixtures("no_process")
@pytest.mark.parametrize("module", ["own_tools", "own_folder.tools"])
def test_each_hand_in_imports_its_own_files_even_in_the_middle_of_a_game(module, tmp_path):
    bots = {name: tmp_path / name / "bot.py" for name in ("Ada", "Bo")}
    for name, file in bots.items():
        tools = file.parent.joinpath(*module.split(".")).with_suffix(".py")
        tools.parent.mkdir(parents=True)
        tools.write_text(f"OWNER = {name!r}")
        check = f"\n    import {module} as tools\n    assert tools.OWNER == {name!r}\n"
        file.write_text(PLAIN.replace("\n", check, 1))
    results = cw.tournament("dawn", bots, 2, **SHORT)
    assert causes(results) == {"Ada": "", "Bo": ""}
    game = cw.Game("dawn", seed=1)
    assert results.bot("Bo").choose(game) == game.legal_actions()[0]
    assert not [name for name in sys.modules if name.startswith("own_")]


REMEMBERS = """
import functools
games = set()
@functools.cache
def once(seat):
    games.add(object())
def bot(view, actions, rng):
    once(view.seat)
    games.add(id(rng))
    assert len(games) == 2, "it remembers another game, or another bot"
    return actions[0]
"""


def test_no_bot_carries_anything_from_game_to_game(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "remembers.py").write_text(REMEMBERS)
    (tmp_path / "borrows.py").write_text("from remembers import bot")
    cell = {"__name__": "__main__"}
    exec(REMEMBERS, cell)
    module = importlib.import_module("remembers")
    bots = [cell["bot"], cell["bot"], module.bot, *tmp_path.glob("*.py"), tmp_path / "borrows.py"]
    try:
        results = cw.tournament("dawn", bots, 1, max_rounds=1, **QUIET)
    finally:
        del sys.modules["remembers"]
    assert set(causes(results).values()) == {""}
    assert (len(results), cell["games"], module.games) == (30, set(), set())
    assert "30 drawn after 1 round\n" in repr(results)
    assert {row.rounds for row in results.games} == {1}


def record(results):
    return list(results.standings), [(row, results.game(row.game).moves) for row in results.games]


class Stopping(Executor):
    """Plays some games. Game 1 meets the error, and the rest wait."""

    def __init__(self, error, playing=(0, 3)):
        self.error, self.playing = error, playing

    def submit(self, job, match):
        future = Future()
        if match.number in self.playing:
            future.set_result(job(match))
        elif match.number == 1:
            future.set_exception(self.error)
        return future


@pytest.mark.usefixtures("no_process")
def test_what_is_finished_is_kept_and_can_be_continued():
    def play(games, **more):
        return cw.tournament("dawn", ["random", first, "random"], games, **SHORT, **more)

    whole, stopped = record(play(8)), play(4, executor=Stopping(KeyboardInterrupt()))
    assert [row.game for row in stopped.games] == [0, 3]
    assert "stopped short of 6" in repr(stopped)
    with pytest.raises(cw.CivError, match="Game 1 was not over"):
        stopped.game(1)
    stopped = pickle.loads(pickle.dumps(stopped))
    assert (len(stopped.resume(progress=False)), stopped.interrupted) == (6, False)
    assert record(stopped.resume(8, progress=False)) == whole
    with pytest.raises(cw.CivError, match=r"(?s)lost a worker.*the 2 games") as caught:
        play(8, executor=Stopping(OSError("lost a worker")))
    assert record(caught.value.results.resume(progress=False)) == whole


@pytest.mark.usefixtures("no_process")
def test_from_a_position():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    results = cw.tournament(game, ["random", first], 2, max_rounds=1, **QUIET)
    assert [(row.civilization_0, row.bot_0) for row in results.games] == [
        ("Rome", "random"),
        ("Rome", "first"),
    ]


def test_a_pack_file_is_read_once_and_reaches_the_bots(tmp_path):
    def reader(view, actions, rng):
        raise RuntimeError(cw.cards(view)["oracle"].values["cost"])

    pack = tmp_path / "house.toml"
    pack.write_text("[cards.oracle]\ncost = 2")
    stopped = Stopping(KeyboardInterrupt(), playing=())
    results = cw.tournament("dawn", [reader, reader], 2, packs=[pack], executor=stopped, **SHORT)
    pack.unlink()
    with ThreadPoolExecutor(1) as pool:
        results.resume(executor=pool, progress=False)
    assert [row.cause[-3:] for row in results.games] == [": 2", ": 2"]
    assert cw.cards(results.game(1))["oracle"].values["cost"] == 2


def holding(lock):
    return lambda view, actions, rng: lock and actions[0]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"bots": ["greedy"]}, "at least two bots"),
        ({"bots": first}, "bots must be a list"),
        ({"bots": "no/such/folder"}, "a folder that exists"),
        ({"bots": {"Ada": "gredy", "Bo": first}}, "Did you mean 'greedy'.*for 'Ada'"),
        ({"bots": {"Ada": None, "Bo": first}}, "no bot None.*for 'Ada'"),
        ({"bots": {" ": first, "Bo": first}}, "name must be a text"),
        ({"bots": ["nobody.py", first]}, "nobody.py cannot be opened"),
        ({"bots": [first] * 1001}, "at most 1,000 bots"),
        ({"bots": {"Ada": holding(threading.Lock()), "Bo": first}}, "'Ada' cannot be copied"),
        ({"games": 0}, "games must be from 1"),
        ({"move_seconds": float("nan")}, "move_seconds must be a number"),
        ({"game_seconds": "60"}, "game_seconds must be a number"),
        ({"max_moves": 9}, "max_rounds"),
        ({"workers": 2}, "give an executor"),
        ({"players": 3}, "for two players, not 3"),
        ({"epik": True}, "Did you mean 'epic'"),
        ({"executor": ThreadPoolExecutor}, "executor must be"),
    ],
)
def test_bad_input(given, message):
    with pytest.raises(cw.CivError, match=message):
        cw.tournament("dawn", **{"bots": [first, first], **given})
