"""What nbval cannot see: the notebooks after a reader has clicked, or answered an exercise."""

import json
import re
from pathlib import Path

import pytest

import civwidgets as cw

CHECK = "# The check: leave it as it is."
CELLS = {
    path.stem: [
        (cell["cell_type"], "".join(cell["source"]))
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]
    ]
    for path in sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb"))
}


def code(name):
    return [source for kind, source in CELLS[name] if kind == "code"]


def having(pattern):
    return [name for name in CELLS if re.search(pattern, "\n".join(code(name)))]


@pytest.fixture(scope="module")
def run_all(tmp_path_factory):
    """Gives a notebook's variables after Run All, with the folders that it could have written."""
    ran = {}

    def run(name):
        if name not in ran:
            folder, home, names = tmp_path_factory.mktemp(name), tmp_path_factory.mktemp("home"), {}
            with pytest.MonkeyPatch.context() as patch:
                patch.chdir(folder)
                patch.setenv("CIVWIDGETS_HOME", str(home))
                for source in code(name):
                    exec(source, names)
            ran[name] = names, folder, home
        return ran[name]

    yield run
    for names, _, _ in ran.values():
        for value in names.values():
            if hasattr(value, "game") and hasattr(value, "close"):
                value.close()


@pytest.mark.parametrize("name", having(r"cw\.lessons?\("))
def test_run_all_leaves_no_progress_and_no_files(name, run_all):
    _, folder, home = run_all(name)
    assert not (home / "progress").exists()
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("name", having(CHECK))
def test_an_exercise_says_not_yet_until_it_has_the_answer_given(name, run_all, capsys):
    names, cells = dict(run_all(name)[0]), CELLS[name]
    exercises = [n for n, (_, source) in enumerate(cells) if CHECK in source]
    assert len(exercises) == sum("### Exercise" in source for _, source in cells)
    for number in exercises:
        blank, check = cells[number][1].split(CHECK)
        answer = re.fullmatch(
            r"(?s)<details>.*```python\n(.*)```.*</details>", cells[number + 1][1]
        )
        capsys.readouterr()
        exec(blank + check, names)
        assert capsys.readouterr().out.startswith("Not yet: ")
        exec(answer[1] + check, names)
        assert capsys.readouterr().out == "✓ Right.\n"


@pytest.mark.parametrize("name", having(r"\.open\(\)"))
def test_a_cell_can_look_at_each_lesson_that_next_leads_to(name, tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))
    tables = re.findall(r"(?s)(\w+) = cw\.lessons\(\s*(\[.*?\])\s*\)\.open", "\n".join(code(name)))
    assert len(tables) == sum(".open()" in source for source in code(name))
    for variable, ids in tables:
        (looks,) = (source for source in code(name) if f"{variable}.game" in source)
        for id in re.findall(r'"(.+?)"', ids):
            lesson = cw.lesson(id)
            exec(looks, {"cw": cw, variable: lesson})
            lesson.show_solution()
            exec(looks, {"cw": cw, variable: lesson})
            assert lesson.solved
            lesson.close()
