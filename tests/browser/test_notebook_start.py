"""Where Run All leaves the reader of a course's notebook."""

import json
from pathlib import Path

from playwright.sync_api import expect

FIRST = Path(__file__).parents[2] / "notebooks/01-dawn-first-steps.ipynb"


def test_run_all_ends_on_the_first_lesson_and_the_cell_below_keeps_up(open_notebook):
    lab, book = open_notebook(run=False), json.loads(FIRST.read_text("utf-8"))
    book["cells"] = book["cells"][:7] + 40 * book["cells"][-1:]  # one table is enough
    book["cells"] = [cell | {"id": f"cell-{n}"} for n, cell in enumerate(book["cells"])]
    (lab.folder / FIRST.name).write_text(json.dumps(book), "utf-8")
    lab.open(FIRST.name)
    shown = lab.page.locator(".jp-NotebookPanel:visible")
    shown.locator(".jp-Cell").last.scroll_into_view_if_needed()
    lab.run_all()
    lesson = shown.locator(".cw-lesson")
    expect(lesson.locator(".cw-prompt")).to_be_visible(timeout=60_000)
    expect(lesson).to_be_in_viewport(ratio=0.9, timeout=60_000)
    lab.run('cards.game.play("focus science")')
    expect(shown.locator(".cw-live-output")).to_contain_text("tech dial: 18", timeout=60_000)
    assert lab.errors == []
