"""The widgets round a table: their keys, focus and size, and coming back after a rerun."""

import pytest
from playwright.sync_api import expect

LOOKS = """table => [table, ...table.querySelectorAll('.cw-page *')].map(element => {
    const style = getComputedStyle(element);
    const names = ['font-size', 'font-weight', 'color', 'background', 'padding', 'gap', 'display'];
    return names.map(name => style.getPropertyValue(name)).join();
})"""
DROP_SHELL_STYLE = """() => {
    const sheets = [...document.styleSheets]
        .filter(sheet => sheet.ownerNode.textContent.includes('.cw-front-page'));
    for (const sheet of sheets) sheet.disabled = true;
    return sheets;
}"""

# The next table's code is loaded afresh, and takes longer than anywidget waits.
LOAD_SLOWLY = """() => {
    delete globalThis.civwidgetsModules;
    const RealBlob = Blob, wait = 'await new Promise(done => setTimeout(done, 2500));';
    window.Blob = class extends RealBlob {
        constructor(parts, options) {
            const isTable = String(parts?.[0]).endsWith('sourceURL=civwidgets/table.js');
            super(isTable ? [wait, ...parts] : parts, options);
            if (isTable) [window.Blob, window.slowed] = [RealBlob, true];
        }
    };
}"""


@pytest.fixture(scope="module")
def lab(open_notebook):
    lab = open_notebook(run=False)
    yield lab
    assert lab.errors == []


def show(lab, code, awaited):
    lab.set_cells([f"import civwidgets as cw\n{code}"])
    lab.run_all()
    lab.page.locator(awaited).first.wait_for()
    return lab.page.locator(".cw-shell").first


def test_a_double_click_presses_once_and_no_key_reaches_the_notebook(lab):
    welcome = show(lab, "cw.welcome()", '.cw-welcome[tabindex="-1"]')
    welcome.get_by_role("button", name="Start learning").click()
    welcome.locator('.cw-lesson[tabindex="-1"] .cw-prompt').wait_for()
    lab.page.keyboard.press("b")  # which would add a cell
    welcome.get_by_label("Menu", exact=True).click()
    welcome.get_by_role("button", name="Skip lesson").dblclick()
    expect(welcome.locator(".cw-whereabouts")).to_contain_text("2 of 5")
    welcome.get_by_role("button", name="Hint", exact=True).click()
    expect(welcome.get_by_role("status").filter(has_text="Hint 1")).to_be_visible()
    expect(welcome.locator(".cw-whereabouts")).to_contain_text("2 of 5")
    assert len(lab.cells()) == 1


def test_a_replaced_lesson_comes_back_fits_the_window_and_lights_its_spaces(lab):
    show(lab, 'old = cw.lesson("dawn/control-tokens")\nold', ".cw-prompt")
    welcome = show(lab, "cw.welcome()", '.cw-welcome[tabindex="-1"]')
    welcome.get_by_role("button", name="Earlier games").click()
    welcome.get_by_role("button", name="Close the shelf").click()
    expect(welcome.locator(".cw-sheet")).to_have_count(0)

    lesson = show(lab, "old", ".cw-prompt")
    table, room = lesson.locator(".cw-table"), lab.page.locator(".jp-Notebook").bounding_box()
    box = table.bounding_box()
    assert box["y"] + box["height"] - lesson.bounding_box()["y"] <= room["height"]
    lesson.locator('.cw-steps [data-spaces="c2"]').hover()
    expect(table.locator(".cw-lit")).to_have_count(1)
    table.locator('[data-word="culture"]').click()
    expect(lesson.get_by_role("button", name="Undo")).to_be_enabled()


def test_a_table_appears_however_slowly_its_code_loads(lab):
    lab.page.evaluate(LOAD_SLOWLY)
    lesson = show(lab, 'cw.lesson("dawn/control-tokens")', ".cw-prompt")
    assert lab.page.evaluate("slowed")
    lesson.locator('[data-word="culture"]').click()
    expect(lesson.locator(".cw-prompt")).to_contain_text("2 left")


def test_a_shells_style_sheet_leaves_its_table_alone(lab):
    table = show(lab, 'cw.lesson("dawn/winning")', ".cw-prompt").locator(".cw-table")
    lab.page.mouse.move(0, 0)
    table.evaluate("table => (table.style.minWidth = `${table.offsetWidth}px`)")
    before = table.evaluate(LOOKS)
    dropped = lab.page.evaluate_handle(DROP_SHELL_STYLE)
    after = table.evaluate(LOOKS)
    dropped.evaluate("sheets => sheets.forEach(sheet => (sheet.disabled = false))")
    assert after == before
