"""The table without a mouse or eyes: keys, focus, the live region, axe-core and print."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from civwidgets.draw import guide
from tests.browser.lab import open_lab
from tests.browser.table import LessonTable, Table

DAWN = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
board
"""
CLASSIC = """
other = cw.play("classic", ["Rome", "China"], seed=1, bots={"China": "random"}, autosave=False)
while other.game.state.phase != "city":
    other.game.play(other.game.legal_actions()[0])
other
"""
_SETTLE = "root => root.getAnimations({subtree: true}).forEach(it => it.finish())"
_AUDIT = """async (root, colours) => {
    root.scrollIntoView();
    const contrast = await axe.run(root, {runOnly: ['color-contrast']});
    const rest = colours || await axe.run(root, {rules: {'color-contrast': {enabled: false}}});
    const violations = [...contrast.violations, ...(rest.violations ?? [])];
    return {violations, judged: contrast.passes[0].nodes.length};
}"""


@pytest.fixture(scope="module")
def lab():
    with open_lab([DAWN, CLASSIC, "cw.welcome()"], viewport={"width": 1366, "height": 1300}) as lab:
        lab.page.evaluate(Axe().axe_script)
        # JupyterLab's body has no height, so axe-core would take all text for hidden and skip it.
        lab.page.add_style_tag(content="body { height: 100vh; }")
        yield lab
        assert lab.errors == []


def tab_to(page, target, key="Tab"):
    for _ in range(60):
        if target.evaluate("e => e === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def test_a_turn_is_played_by_keys_and_told_by_one_live_region(lab):
    table, page, keys = Table(lab), lab.page, lab.page.keyboard
    live = table.root.locator(".cw-at-announcement[role=status]")
    expect(live).to_contain_text("Rome: Choose a focus card")
    region, the_map = live.element_handle(), table.root.get_by_role("application", name="The map")

    table.button("Hint").focus()
    tab_to(page, table.card("Early Empire"))
    keys.press("Enter")
    expect(live).to_contain_text("2 left")
    tab_to(page, table.root.get_by_label("Menu", exact=True), "Shift+Tab")
    keys.press("Space")
    tab_to(page, table.button("Legal moves"))
    keys.press("Space")
    moves, legal = (
        table.root.locator(".cw-move-list button"),
        table.ask("board.game.legal_actions()"),
    )
    expect(moves).to_contain_text(legal)
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(live).to_contain_text("1 left")
    assert table.ask("board.game.moves[1:]") == [legal[2]]
    assert table.ask("board.game.log[-1].text") in region.inner_text()
    expect(moves.nth(2)).to_be_focused()
    keys.press("Escape")
    expect(moves).to_have_count(0)

    tab_to(page, table.button("End turn"), "Shift+Tab")
    keys.press("Enter")  # and the button goes
    expect(live).to_contain_text("Egypt: Choose a focus card")
    expect(the_map).to_be_focused()
    assert region.evaluate("e => e.isConnected")


def test_an_arrow_key_on_a_closed_list_changes_nothing(lab):
    table = Table(lab)
    table.menu("Edit")
    field = table.root.locator(".cw-field select:enabled").first
    field.focus()
    before = field.input_value()
    lab.page.keyboard.press("ArrowDown")
    assert field.input_value() == before
    lab.page.keyboard.press("Escape")
    table.button("Discard").click()


def audit(root, colours_only=False, texts=12):
    """What axe-core finds. It must have judged the contrast of more than so many `texts`."""
    result = root.evaluate(_AUDIT, colours_only)
    assert result["judged"] > texts
    return {
        f"{rule['id']}: {node['html'][:150]} {node['failureSummary']}"
        for rule in result["violations"]
        for node in rule["nodes"]
    }


def test_axe_finds_nothing_in_any_mode_or_theme(lab):
    tables, found, theme = [Table(lab), Table(lab, "other", 1)], set(), "Light"
    for buttons, shown in (
        (["Hint"], ".cw-plan"),
        (["Hint", "Study", "Turn summary"], ".cw-summary"),
        (["Edit"], ".cw-field"),
    ):
        for table in tables:
            table.type_move("attack a1")
            expect(table.notice).to_be_visible()
            for name in buttons:
                table.button(name).click() if name == "Hint" else table.menu(name)
            expect(table.root.locator(shown).first).to_be_visible()
            table.root.evaluate(_SETTLE)
            found |= audit(table.root)
        theme = "Dark" if theme == "Light" else "Light"
        lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(lab.page.locator(f"[data-jp-theme-name='JupyterLab {theme}']")).to_be_attached()
        lab.page.wait_for_selector("#jupyterlab-splash", state="detached")
        for table in tables:
            found |= audit(table.root, colours_only=True)
    assert not found, "\n".join(sorted(found))


def test_axe_finds_nothing_in_the_chooser_the_map_of_the_course_or_a_lesson(lab):
    chooser = lab.page.locator(".cw-welcome")
    found = audit(chooser, texts=4)
    for names, shown in (
        (["All lessons"], ".cw-chapter"),
        (["Start: The focus row", "Hint"], ".cw-lesson-hint"),
        (["Astrology"], ".cw-solved"),
        (["Next", "Astrology"], ".cw-dead-end"),
    ):
        for name in names:
            chooser.get_by_role("button", name=name).first.click()
            if name == "Next":
                expect(chooser.locator(".cw-whereabouts")).to_contain_text("2 of")
        expect(chooser.locator(shown).first).to_be_visible()
        chooser.evaluate(_SETTLE)
        found |= audit(chooser)
    expect(chooser.get_by_role("status").filter(has_text="Dead end.")).to_be_visible()
    lesson = LessonTable(lab)
    while not chooser.locator(".cw-chapter-end").count():
        lesson.menu("Skip lesson")
        lesson.wait_answered()
    chooser.evaluate(_SETTLE)
    found |= audit(chooser, texts=8)
    assert not found, "\n".join(sorted(found))


def test_axe_finds_nothing_in_the_teachers_form(lab):
    lab.run("board.game.draft()")
    table = lab.page.locator(".cw-table").first
    Table(lab).menu("Make a lesson")
    table.locator(".cw-tray:visible").get_by_role(
        "button", name=re.compile("tech", re.I)
    ).first.click()
    table.get_by_role("button", name="Add to the set").click()
    table.get_by_role("button", name="The set (1)").wait_for()
    found = audit(table, texts=8)
    assert not found, "\n".join(sorted(found))


def test_the_longest_summaries_print_on_one_page(lab):
    everything = dict.fromkeys(["great_person_deck", "investments", "tie_breaker", "errata"], True)
    page = lab.page.context.new_page()
    for text in (
        guide.summary_page("dawn", edition="priority"),
        guide.summary_page("classic", expansions=["fame", "wisdom"], **everything),
    ):
        page.set_content(text)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.close()
