import re
import subprocess
import sys

import pytest

import civwidgets as cw


def runs():
    return cw.simulate("dawn", ["random", "random"], 1, max_moves=1, progress=False)


@pytest.mark.parametrize(
    ("module", "package", "use"),
    [
        ("pandas", "pandas", lambda: runs().to_frame()),
        ("pandas", "pandas", lambda: cw.Game().log.to_frame()),
        ("matplotlib.pyplot", "matplotlib", lambda: runs().plot()),
        ("pettingzoo", "pettingzoo", lambda: cw.env("dawn")),
        ("resvg_py", "resvg-py", lambda: cw.export(cw.Game(), "position.png")),
    ],
)
def test_a_missing_extra_gets_its_command(module, package, use, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(cw.CivError, match=re.escape(f"%pip install {package}")):
        use()
    assert not list(tmp_path.iterdir())


def test_simulating_and_exporting_need_no_extra(tmp_path):
    script = """
import sys
extras = "pandas matplotlib pettingzoo gymnasium dask distributed resvg_py"
sys.modules.update(dict.fromkeys(extras.split()))
import civwidgets as cw
runs = cw.simulate("dawn", ["random", "random"], 2, max_moves=5)
print(runs)
for suffix in "svg txt csv html".split():
    cw.export(runs.game(0), f"{sys.argv[1]}/game.{suffix}")
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert done.stdout.startswith("2 games of A New Dawn"), done.stderr
    assert len(list(tmp_path.iterdir())) == 4, done.stderr
