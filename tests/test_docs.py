"""The README, the manual, the docstrings and the notebooks say what the package does."""

import doctest
import importlib
import inspect
import json
import pkgutil
import re
import runpy
from itertools import pairwise
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets import launcher
from civwidgets.classic.ruleset import CLASSIC
from civwidgets.core.registry import GAMES
from civwidgets.dawn.ruleset import DAWN

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LINKED = [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def name_of(path):
    return path.name


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in read(page)], ids=name_of)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    # A blank line ends an example's output, and a fence should too.
    text = re.sub(r"(?m)^```$", "", read(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted
    assert not failed


def test_the_examples_in_all_docstrings():
    names = ["civwidgets", *(m.name for m in pkgutil.walk_packages(cw.__path__, "civwidgets."))]
    modules = [it for it in map(importlib.import_module, names) if ">>> " in read(it.__file__)]
    results = [doctest.testmod(module, verbose=False) for module in modules]
    assert not sum(result.failed for result in results)
    written = sum(len(re.findall(r">>> ", read(f))) for f in ROOT.glob("civwidgets/**/*.py"))
    assert sum(result.attempted for result in results) == written


def test_the_pages_of_rules_cards_and_the_api_are_current():
    pages = runpy.run_path(str(ROOT / "docs/generate.py"))["pages"]()
    assert {path.name for path in pages if path.suffix == ".md"} == {
        "api.md",
        "classic-values.md",
        *(f"{game}-{part}.md" for game in GAMES for part in ("rules", "cards", "packs")),
    }
    assert all(len(text) < 80_000 for path, text in pages.items() if path.suffix == ".svg")
    stale = [path.name for path, text in pages.items() if read(path) != text]
    assert not stale, "Run: python docs/generate.py"


def test_the_api_page_has_every_public_name_and_argument():
    game = cw.Game("dawn")
    names = {*cw.__all__, *public(game), *public(game.view(0)), *public(cw.bot())}
    names |= {name for name in vars(cw.Board) if not name.startswith("_")}
    for function in (cw.Game, cw.Board, cw.play, cw.bot, cw.load, game.play, game.redo):
        names |= set(inspect.signature(function).parameters)
    assert names - words_in_code(read("docs/api.md")) == {"engine"}  # for our own layers


def sections_of(page):
    return dict(re.findall(r"(?ms)^#+ ([^\n]+)\n(.*?)(?=^#|\Z)", read(page)))


def assert_described(part, text):
    names = public(part) - ({"count", "index"} if isinstance(part, tuple) else set())
    assert names - words_in_code(text) == set()
    settable = {n for n in names if getattr(getattr(type(part), n, None), "fset", None)}
    assert set(re.findall(r"`(\w+)` ✎", text)) == settable


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_has_every_option(name):
    listed = words_in_code(sections_of(f"docs/{name}.md")["Options"])
    assert {*cw.Game(name).options} - listed <= {"chance"}


def test_the_page_of_a_new_dawn_has_every_field():
    game, sections = cw.Game("dawn"), sections_of("docs/dawn.md")
    assert_described(game.state, sections["The position"] + sections["Editing"])
    assert_described(game.players[0], sections["A player"])
    assert_described(game["f4"], sections["A space"])


def test_the_page_of_the_2010_game_has_every_field():
    text = sections_of("docs/classic.md")["Reading and editing a position"]
    rows = dict(re.findall(r"(?m)^\| (.+?) \| (.+) \|$", text))
    for part, fields in re.findall(r"(?m)^\| (A \w+) \| (.+) \|$", read("docs/expansions.md")):
        rows[part] += fields
    verbs = " ".join(row for row in rows if "(" in row)
    game = cw.Game("classic", ["Rome", "China"], seed=1, map="G@ G Gv G G@")
    with game.edit() as position:
        position.begin("trade", "Rome")
    game.play("deal china")
    assert_described(game.state, rows["`game.state`"] + verbs)
    assert_described(game.players[0], rows["A player"])
    assert_described(game["a1"], rows["A square"] + rows["A city's square, besides"])
    for part in (game.state.deal, game.state.deal.gives):
        assert_described(part, rows["`deal`"])
    with game.edit() as position:
        position.remove("scout", "b1")
        position.begin("move", "Rome")
    game.play("move b1 c1")
    for part in (game.state.battle, game.state.battle.attacker):
        assert_described(part, rows["`battle`"])
    game.play(game.legal_actions()[0])
    assert_described(game.state.battle.defender.fronts[0], rows["One of `fronts`"])


def verbs_in(cells):
    return {move.split()[0] for move in re.findall(r"`(.+?)`", " ".join(cells))}


def test_the_manual_has_every_verb():
    dawn = sections_of("docs/notation.md")["A New Dawn"]
    assert verbs_in(re.findall(r"(?m)^\| (`.*?) \|", dawn)) == set(DAWN.verbs)
    classic = "".join(sections_of(f"docs/{page}.md")["Moves"] for page in ("classic", "expansions"))
    moves = re.findall(r"(?m)^\|[^|]*\| (`.*?) \|", classic)
    assert verbs_in(moves) == set(CLASSIC.verbs)


@pytest.mark.parametrize("page", [*LINKED, *NOTEBOOKS], ids=name_of)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", read(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", read(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name_of)
def test_a_notebook_is_saved_with_outputs_and_a_picture_but_no_widgets(path):
    """nbval has nothing to compare in a cell that was saved without being run."""
    notebook = json.loads(read(path))
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    kinds = {kind for cell in cells for shown in cell["outputs"] for kind in shown.get("data", ())}
    assert kinds <= {"text/plain", "text/html", "image/svg+xml"}
    assert "text/html" in kinds or path.stem == "00-welcome"  # a chooser has no picture
    assert path.stat().st_size < 250_000
    assert "widgets" not in notebook["metadata"]


def test_the_notebooks_are_numbered_and_listed_and_each_leads_to_the_next():
    assert [int(path.name[:2]) for path in NOTEBOOKS] == list(range(len(NOTEBOOKS)))
    for path, following in pairwise([*NOTEBOOKS, NOTEBOOKS[0]]):
        assert f"(notebooks/{path.name})" in read("README.md")
        assert f"({following.name})" in "".join(json.loads(read(path))["cells"][-1]["source"])
    assert [path.name for path in NOTEBOOKS[1:] if path.name not in read(NOTEBOOKS[0])] == []


def test_binder_copies_the_extension_that_the_command_uses():
    assert f" {launcher.EXTENSIONS.relative_to(ROOT).as_posix()}/civwidgets " in read(
        "binder/postBuild"
    )
