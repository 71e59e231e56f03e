"""What nbval cannot see: the notebooks after a reader has clicked, or answered an exercise."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter

import civwidgets as cw
from civwidgets.widgets import live, notebook, replacing
from tests.widgets import page, shells

CHECK = "cw.check_answer("
LIVE = re.compile(r"@cw\.live\((\w+)\)\ndef (\w+)")
TABLE = re.compile(r"\.open\(\)|cw\.(play|Board|first_game)\(")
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
    """Gives a notebook's variables after Run All, with the files that it wrote."""
    ran = {}

    def run(name):
        if name not in ran:
            folder, home, names = tmp_path_factory.mktemp(name), tmp_path_factory.mktemp("home"), {}
            with pytest.MonkeyPatch.context() as patch:
                patch.chdir(folder)
                patch.setenv("CIVWIDGETS_HOME", str(home))
                for source in code(name):
                    exec(source, names)
            ran[name] = names, [*folder.iterdir(), *home.glob("progress")]
        return ran[name]

    yield run
    for names, _ in ran.values():
        for value in names.values():
            if isinstance(value, replacing.Replaceable):
                value.close()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path))


@pytest.mark.parametrize("name", having(r"cw\.lessons?\("))
def test_run_all_leaves_no_progress_and_no_files(name, run_all):
    assert run_all(name)[1] == []


@pytest.mark.parametrize("name", having(re.escape(CHECK)))
def test_an_exercise_says_not_yet_until_it_has_the_answer_given(name, run_all, capsys):
    names, cells = dict(run_all(name)[0]), CELLS[name]
    exercises = [n for n, (_, source) in enumerate(cells) if CHECK in source]
    assert len(exercises) == sum("### Exercise" in source for _, source in cells)
    for number in exercises:
        blank, _, check = cells[number][1].rpartition("\n")
        assert re.fullmatch(r'cw\.check_answer\("[\w ]+", [a-z_, ()]+\)', check)  # so no answer
        answer = re.fullmatch(
            r"(?s)<details>.*```python\n(.*)```.*</details>", cells[number + 1][1]
        )[1]
        capsys.readouterr()
        exec(f"{blank}\n{check}", names)
        nudge = capsys.readouterr().out
        assert nudge.startswith("Not yet. ")
        exec(answer + check, names)
        assert capsys.readouterr().out == "✓ Right.\n"


@pytest.mark.parametrize("name", having(LIVE))
def test_only_a_live_cell_reads_a_table_and_that_is_the_one_just_above(name):
    tables = []
    for source in code(name):
        if reading := LIVE.match(source):
            assert reading[1] == tables[-1]
        elif TABLE.search(source):
            tables.append(source.splitlines()[-1])  # the name that it shows
        else:
            assert not [table for table in tables if f"{table}." in source]


@pytest.mark.parametrize("name", [name for name in CELLS if "01" < name < "15"])
def test_no_later_cell_takes_the_name_of_a_table_or_a_game(name):
    sources = "\n".join(code(name))
    bound = re.findall(r"(?m)^(?:def |for )?(\w+)(?: = | in |\(.*:$)", sources)
    made = re.findall(r"(?m)^(\w+) = cw\.(?:Game|Board|play|battle|lessons?)\(", sources)
    assert [it for it in made if bound.count(it) > 1] == []


def states(table):
    """Takes a table through each lesson's start, a wrong line and its solution, and back."""
    ids = list(table.board.screen.lessons)
    for id in ids:
        assert table.id == id
        yield
        for _ in range(8):
            if not table.attempt.status:
                table.game.play(table.game.legal_actions()[-1])  # mostly "done": a dead end
                yield
        table.retry()
        yield
        for move in table.attempt.whole.solution:
            table.game.play(move)
            yield
        assert table.solved
        if id != ids[-1]:
            page.press(table.board, "Next")
    if len(ids) > 1:
        page.press(table.board, "Previous")
        assert table.id == ids[-2]
        yield


@pytest.mark.parametrize("name", having(LIVE))
def test_a_live_cell_and_its_words_fit_each_state_of_each_lesson(name, run_all, capsys):
    names, cells = run_all(name)[0], CELLS[name]
    for number, (_, source) in enumerate(cells):
        if not (reading := LIVE.match(source)):
            continue
        table, output, words = names[reading[1]], names[reading[2]], cells[number - 1][1]
        assert not re.search(r"(?i)\b(lessons?|again|click)\b", words)  # which go out of date
        afresh = dict(names)
        exec(source.partition("\n")[2], afresh)  # the function without its decorator
        for _ in [None] if isinstance(table, cw.Board) else states(table):
            capsys.readouterr()
            afresh[reading[2]](table.game.copy())
            printed = " ".join(capsys.readouterr().out.split())
            assert shells.text(output) == (printed or "Nothing to show just now.")
            for space in re.findall(r"\b[a-z]\d\b", words):
                assert table.game[space].city


def test_a_goal_that_the_table_shows_as_done_is_complete_in_the_cell(run_all):
    names = run_all("01-dawn-first-steps")[0]
    victory, output = names["victory"], names["goals"]
    for prepare, done in (victory.retry, 2), (victory.show_solution, 3):
        prepare()
        goals = [page.words_of(it) for it in page.document(victory.board).select(".cw-goal")]
        assert sum(goal.endswith("done") for goal in goals) == done
        assert shells.text(output).count("done") == done
        assert shells.text(output).count(" of ") == 2 * (3 - done)
        assert victory.game.players["Rome"].agendas["Warmonger"] == (2, 2)


def test_a_live_cell_follows_the_new_table_when_the_cell_above_is_run_again(monkeypatch):
    kernel, names = SimpleNamespace(execution_count=0), {}
    monkeypatch.setattr(notebook, "_shell", lambda: kernel)
    monkeypatch.setattr(replacing, "_shown", {})
    monkeypatch.setattr(live, "display", DisplayFormatter().format)

    def run(number):
        kernel.execution_count += 1
        kernel.parent_header = {"metadata": {"cellId": f"cell-{number}"}}
        exec(code("01-dawn-first-steps")[number], names)
        if number == 0:
            DisplayFormatter().format(names["cards"])
        return names["rome" if number else "cards"]

    first, output = run(0), run(1)
    first.game.play("focus science")
    assert "tech dial: 18" in shells.text(output)
    second = run(0)
    assert "tech dial: 14" in shells.text(output)
    second.game.play("focus science")
    assert "tech dial: 18" in shells.text(output)
    again = run(1)
    second.retry()
    assert "tech dial: 14" in shells.text(again)
    assert "tech dial: 18" in repr(output)  # no cell shows this one, so it is at rest
    for widget in first, second, output, again:
        widget.close()
