"""A lesson in each front end, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

import civwidgets as cw
from tests.browser.lab import open_lab
from tests.browser.table import TOKENS, LessonTable, Table

WELCOME = """
import civwidgets as cw
menu = cw.welcome()
menu
"""
GAME = """
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
board
"""
LESSON = f"import civwidgets as cw\ncw.lesson({TOKENS!r})"


def test_notebook_7_and_then_a_reload():
    with open_lab([LESSON], front_end="notebook") as lab:
        LessonTable(lab).claim_land()
        lab.reload()
        LessonTable(lab).expect_solved()
        # Notebook 7 throws this with no widget on the page.
        assert [error for error in lab.errors if "reading 'schema'" not in error] == []


def test_voila_by_touch_on_a_phone():
    phone = {"width": 390, "height": 740}
    with open_lab([LESSON], front_end="voila", has_touch=True, viewport=phone) as lab:
        lesson = LessonTable(lab, touch=True)
        lab.page.evaluate(
            "kinds = new Set(); addEventListener('pointerdown', e => kinds.add(e.pointerType))"
        )
        lesson.bring_into_view()
        for part in (".cw-lesson-text", ".cw-step.cw-current", ".cw-at-strip", ".cw-lesson-foot"):
            expect(lesson.root.locator(part)).to_be_in_viewport(ratio=1)
        before = lesson.canvas.bounding_box()
        lesson.claim_land()
        expect(lesson.button("Next")).to_be_in_viewport(ratio=1)
        assert lesson.canvas.bounding_box() == before
        assert lab.page.evaluate("[...kinds]") == ["touch"]
        box = lesson.canvas.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= phone["width"]
        assert lab.errors == []


class TestJupyterLab:
    """One session. Each test runs the cells again."""

    @pytest.fixture(scope="class")
    @classmethod
    def session(cls, open_notebook):
        lab = open_notebook([WELCOME, GAME], run=False)
        yield lab
        assert lab.errors == []

    @pytest.fixture
    def lab(self, session):
        session.forget()
        session.run_all()
        return session

    def test_progress_outlives_the_kernel_and_is_a_hand_in(self, lab, tmp_path):
        menu, title = lab.page.locator(".cw-welcome"), cw.lessons()[TOKENS].title
        menu.get_by_role("button", name="All lessons").first.click()
        menu.get_by_role("button", name=title, exact=True).click()
        LessonTable(lab).claim_land()

        lab.page.mouse.move(0, 0)  # or the canvas would later report this to a closed connection
        lab.restart_kernel()
        assert lab.run("'cw' in dir()") == "False"
        lab.run_all()
        menu.get_by_role("button", name="All lessons").first.click()
        expect(menu.locator(".cw-ticked")).to_have_text([title])
        expect(menu.locator(".cw-ticked").get_by_role("img", name="3 stars")).to_be_attached()
        name = menu.locator(".cw-contents").get_by_placeholder("Your name")
        name.fill("Ada")
        with lab.page.expect_download() as download:
            menu.get_by_role("button", name="Download progress").click()
        assert download.value.suggested_filename == "ada-progress.json"
        download.value.save_as(tmp_path / "ada-progress.json")

        marks = cw.lessons().check(tmp_path)
        assert [(it.name, it.results, it.problem) for it in marks] == [
            ("Ada", {TOKENS: "solved"}, "")
        ]
        assert [(it.rule, it.times) for it in marks.rules] == [("culture.terrain", 1)]

        menu.locator(".cw-contents").get_by_role("button", name="Someone new").click()
        expect(menu.locator(".cw-ticked")).to_have_count(0)
        expect(name).to_have_value("")
        with lab.page.expect_file_chooser() as chooser:
            menu.get_by_role("button", name="Open progress").click()
        chooser.value.set_files(tmp_path / "ada-progress.json")
        expect(name).to_have_value("Ada")
        expect(menu.locator(".cw-ticked")).to_have_count(1)

    def test_play_brings_the_whole_table_into_sight(self, lab):
        lab.page.locator(".jp-Cell").first.evaluate("e => e.scrollIntoView()")
        menu = lab.page.locator(".cw-welcome")
        menu.get_by_role("button", name="Play", exact=True).click()
        expect(menu.get_by_label("Astrology")).to_be_in_viewport(ratio=1)
        expect(menu.locator(".cw-prompt")).to_be_in_viewport(ratio=1)

    def test_two_lessons_with_no_mouse(self, lab):
        page, keys = lab.page, lab.page.keyboard

        def tab_to(target):
            target.wait_for()
            ahead = "e => document.activeElement.compareDocumentPosition(e) & 4"
            key = "Tab" if target.evaluate(ahead) else "Shift+Tab"
            for _ in range(60):
                if target.evaluate("e => e === document.activeElement"):
                    return
                keys.press(key)
            pytest.fail(f"{key} never reaches {target}")

        def press(target):
            tab_to(target)
            keys.press("Enter")

        press(page.get_by_role("button", name="Start learning"))
        lesson = LessonTable(lab)
        press(lesson.card("Astrology"))
        lesson.expect_solved()
        press(lesson.button("Next"))

        expect(lesson.root.get_by_role("heading", name=cw.lessons()[TOKENS].title)).to_be_focused()
        press(lesson.root.get_by_label("Menu", exact=True))
        press(lesson.button("Legal moves"))
        box = lesson.root.get_by_label("Type a move")
        for move in ("focus culture", "place c2", "place c1"):
            tab_to(box)
            keys.type(move)
            keys.press("Enter")
            expect(box).to_have_value("")
        lesson.expect_solved()
        assert lab.run("print(*cw.lessons().solved)") == f"dawn/focus-row {TOKENS}"
        assert len(lab.cells()) == 2  # JupyterLab took no key for a command of its own

    def test_the_hand_leads_through_two_lessons_on_one_table(self, lab):
        lab.page.get_by_role("button", name="Learn the 2010 game").click()
        lesson = LessonTable(lab).bring_into_view()
        canvas = lesson.canvas.element_handle()
        for id in list(cw.lessons("classic"))[:2]:
            expect(lesson.root.get_by_role("heading", name=cw.lessons()[id].title)).to_be_visible()
            lesson.solve_by_the_hand()
            lesson.button("Next").dblclick()
        expect(lesson.root.locator(".cw-whereabouts")).to_contain_text("3 of")
        expect(lesson.root.locator(".cw-lesson-hint")).to_have_count(0)
        assert canvas.evaluate("canvas => canvas.isConnected")

    def test_a_refusal_opens_its_lesson_and_the_game_waits(self, lab):
        table = Table(lab, root=lab.page.locator(".jp-Cell").nth(1).locator(".cw-table").first)
        table.bring_into_view().play_card("Early Empire")
        expect(table.prompt).to_contain_text("2 left")
        far = table.ask("board.game.players[1].cities[0]")
        rule = table.ask(f"board.game.why_not('place {far}').rule")
        table.click_space(far)
        table.button("Learn this rule").click()

        lesson = LessonTable(lab)
        taught = next(it for it in cw.lessons("dawn").values() if rule in it.rules)
        expect(lesson.root.get_by_role("heading", name=taught.title)).to_be_visible()
        for move in taught.solution:
            lesson.type_move(move)
            expect(lesson.root.get_by_label("Type a move")).to_have_value("")
        lesson.expect_solved()

        lesson.button("Back to your game").click()
        expect(lesson.root).to_have_count(0)
        assert table.ask("board.game.moves") == ["focus culture"]
        table.wait_painted()
        table.bring_into_view().click_space("f3")
        assert table.ask("board.game.moves[-1]") == "place f3"
