"""The package as a script and an IPython user meet it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import civwidgets as cw


def test_a_headless_game_imports_no_widget_code(tmp_path):
    script = """
import sys
import civwidgets as cw
game = cw.Game("dawn", map="random")
for _ in range(30):
    game.play(cw.bot("random").choose(game))
game.save(sys.argv[1])
print(cw.load(sys.argv[1]), game.players, cw.rules("dawn"), file=sys.stderr)
print(*sys.modules)
"""
    command = [sys.executable, "-c", script, str(tmp_path / "a.civ.json")]
    modules = set(
        subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    )
    assert "civwidgets.dawn" in modules
    heavy = {"ipywidgets", "ipycanvas", "traitlets", "IPython", "numpy", "civwidgets.widgets"}
    assert not modules & heavy


def test_the_package_offers_only_its_public_names():
    assert dir(cw) == sorted(cw.__all__)
    assert not hasattr(cw, "Node")


@pytest.fixture
def shell(game, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the shell replaces it
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))
    shell.user_ns.update(cw=cw, game=game, rules=cw.rules("dawn"), cards=cw.cards("dawn"))
    shell.user_ns.update(players=game.players)
    return shell


@pytest.mark.parametrize(
    ("cell", "last"),
    [
        ("game.play('place f3')", "IllegalAction: It is not the moment for 'place'"),
        ("game.players['Roma']", "CivError: There is no player 'Roma'"),
        ("game.players[0].tech = 3", "CivError: The position is read-only"),
        ("cw.load('no such file')", "CivError: no such file cannot be opened"),
        ("with game.edit() as p: p.place(0, 'city', 'f1')", "CivError: The edit was not made"),
    ],
)
def test_a_refusal_shows_the_users_line_and_the_cause(shell, capsys, cell, last):
    shell.run_cell(f"x = 1\n{cell}\ny = 2")
    lines = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out).strip().splitlines()
    assert len(lines) == 2
    assert lines[0] == f"----> {cell}"
    assert lines[1].startswith(last)


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("game['f1", "f12"),
        ("players['R", "Rome"),
        ("game.players['R", "Rome"),
        ("game.state['f1", "f12"),
        ("rules['culture.t", "culture.terrain"),
        ("cards['hang", "hanging-gardens"),
    ],
)
def test_tab_completes_names(shell, typed, wanted):
    shell.Completer.use_jedi = False
    with provisionalcompleter():
        found = [item.text for item in shell.Completer.completions(typed, len(typed))]
    assert wanted in found


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("game.players", "Cleopatra"),
        ("game.players['Rome']", "Trajan"),
        ("game['f4']", "capital"),
        ("game.state", "Rome and Egypt"),
        ("game.log", "Rome is led by Trajan."),
        ("rules", "Writing a move"),
        ("cards['oracle']", "Oracle"),
    ],
)
def test_parts_show_themselves_as_text_and_html(shell, code, wanted):
    shown, _ = shell.display_formatter.format(shell.ev(code))
    assert wanted in shown["text/plain"]
    assert wanted in shown["text/html"]


def test_the_base_game_names_no_expansion():
    folder, names = Path(cw.__file__).with_name("classic"), ("fame", "wisdom")
    base = [
        path for path in folder.rglob("*.py") if path.parent.name not in (*names, "great_people")
    ]
    assert base
    assert [path.name for path in base if re.search(rb"(?i)fame|wisdom", path.read_bytes())] == []
