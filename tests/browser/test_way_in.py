"""The `civwidgets` command as a newcomer meets it, and as they do when they come back."""

import json
import shutil
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

import civwidgets as cw
from tests.browser.lab import free_port, new_page, server, write_notebook
from tests.browser.table import TOKENS, LessonTable
from tests.browser.way_in import LAPTOP, PHONE, STARTING, Visitor

TRAP = "open('ran', 'w').close()"
LESSON = f"import civwidgets as cw\ncw.lesson({TOKENS!r})"
FILL_THE_STORAGE = """() => {
    IDBObjectStore.prototype.put = function () {
        Object.defineProperty(this.transaction, 'error', {value: {name: 'QuotaExceededError'}});
        this.transaction.abort();
        IDBObjectStore.prototype.put = () => {};
    };
}"""
RESTART = """async () => {
    const {kernels} = jupyterapp.serviceManager, [model] = kernels.running();
    await kernels.connectTo({model, handleComms: false}).restart();
}"""


def save_with_a_table(path):
    write_notebook(path, [LESSON])
    notebook = json.loads(path.read_text())
    view = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone", "version_major": 2}}
    notebook["cells"][0]["outputs"] = [
        {"output_type": "display_data", "data": view, "metadata": {}}
    ]
    path.write_text(json.dumps(notebook))


def games(visitor):
    return [text for key, text in visitor.kept().items() if key.startswith("game/")]


def go_on_to_a_full_game(visitor):
    """From a chapter's end. Its table fills the window, and its way back fits in the header."""
    visitor.button("All lessons").last.click()
    visitor.course.locator("summary", has_text="techs and a fight").click()
    visitor.course.locator(".cw-lesson-tile", has_text="A first battle").click()
    LessonTable(visitor).menu("Skip lesson")
    visitor.button("Play a full game").click()
    game = visitor.course.locator(".cw-first-game")
    expect(game.locator(".cw-prompt")).to_contain_text("Place your capital", timeout=STARTING)
    table, back, header = (
        it.bounding_box()
        for it in (
            game.locator(".cw-table"),
            game.locator(".cw-way-home"),
            visitor.course.locator("> header"),
        )
    )
    assert back["y"] + back["height"] <= header["height"]
    assert 0 <= LAPTOP["height"] - table["y"] - table["height"] <= 12


def test_a_newcomer_comes_in_and_comes_back_to_a_new_server(tmp_path):
    folder, data, port = tmp_path / "notebooks", tmp_path / "CIVWIDGETS_HOME", free_port()
    folder.mkdir()
    # Neither the user's own welcome notebook nor a module beside it may run unasked.
    write_notebook(folder / "00-welcome.ipynb", [TRAP])
    (folder / "ipycanvas.py").write_text(TRAP)
    second = cw.lessons()[TOKENS].title

    @contextmanager
    def command(path):
        with server(sys.executable, tmp_path, folder, "command", at=(port, path)) as (url, _):
            yield url

    def shelved():
        return [path.read_text() for path in data.glob("autosaves/*.civ.json")]

    with new_page(timeout=120, viewport=PHONE, is_mobile=True) as page:
        visitor = Visitor(page, folder)
        with command("/user/one") as url:
            visitor.arrive(url)
            visitor.make_the_first_move()

            page.set_viewport_size(LAPTOP)
            visitor.go_home()
            visitor.button("A friend").click()
            expect(visitor.button("A friend")).to_have_attribute("aria-pressed", "true")
            visitor.button("Play").click()
            table = visitor.table()
            for card, asks in (("Astrology", "Choose a focus"), ("Early Empire", "left")):
                table.play_card(card)
                expect(table.prompt).to_contain_text(asks)
                visitor.wait_until(lambda: games(visitor) == shelved() != [])
            visitor.wait_until(lambda: "focus culture" in "".join(games(visitor)))
            visitor.expect_only_the_course()

            [first] = visitor.kernels()
            visitor.arrive()
            [kernel] = visitor.kernels()
            assert kernel != first
            expect(visitor.course.locator(".cw-hero")).to_contain_text("2 moves")
            visitor.button(f"Or the next lesson: {second}").click()
            LessonTable(visitor)
            visitor.wait_until(lambda: TOKENS in visitor.kept().values())
        expect(visitor.course.get_by_text("Your work is kept")).to_be_visible(timeout=STARTING)
        assert not (folder / "ran").exists()
        (folder / "ipycanvas.py").unlink()

        shutil.rmtree(data)
        with command("/user/two") as url:
            visitor.arrive(url)
            expect(visitor.course.locator(".cw-hero h2")).to_have_text(second)
            expect(visitor.course.locator(".cw-solved-so-far").first).to_contain_text("1 of")
            assert len(shelved()) == 1
            for label in ("Earlier games", "Delete", "Delete for good"):
                visitor.button(label).click()
            visitor.wait_until(lambda: not games(visitor))

            page.evaluate(RESTART)
            visitor.course.locator(".cw-way-in-note").get_by_role("button").click()
            expect(visitor.course.locator(".cw-lesson h2")).to_have_text(second, timeout=STARTING)
            assert not shelved()

            page.evaluate(FILL_THE_STORAGE)
            LessonTable(visitor).claim_land()
            expect(visitor.course.get_by_text("storage is full").first).to_be_visible()
            visitor.go_home()
            expect(visitor.course.locator(".cw-solved-so-far").first).to_contain_text("2 of")

            page.set_viewport_size(PHONE)
            visitor.press(visitor.button("Notebooks"))
            expect(page.locator(".jp-Notebook")).to_contain_text(TRAP, timeout=STARTING)
            visitor.wait_until(lambda: page.locator(".jp-Notebook").bounding_box()["width"] > 300)
            visitor.wait_ready()
            visitor.wait_until(lambda: len(visitor.kernels()) == 1)  # the course's has ended
            assert not (folder / "ran").exists()
            back = page.get_by_role("button", name="Back to the course")
            expect(back).to_be_in_viewport(ratio=0.99)

            # A notebook that was saved with a table, whose kernel has gone since.
            page.set_viewport_size(LAPTOP)
            save_with_a_table(folder / "saved.ipynb")
            visitor.open("saved.ipynb")
            page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).trusted = true")
            visitor.press(page.locator(".jp-Notebook").get_by_role("button", name="Continue"))
            expect(page.locator(".jp-Notebook .cw-prompt")).to_be_visible(timeout=STARTING)
            back.click()
            visitor.expect_front_page()
            go_on_to_a_full_game(visitor)
        assert visitor.errors == []
    assert not list(tmp_path.glob("JUPYTERLAB_*/**/*.jupyterlab-*"))  # the user's own
