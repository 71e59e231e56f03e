"""Nothing that a learner needs is covered, cut or below the fold."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import LessonTable, Table

CELLS = [
    "import civwidgets as cw\ncw.lesson('classic/invest')",
    "cw.Board(cw.lesson('classic/invest').game.copy(), autosave=False)",
    "cw.lesson('dawn/wonders')",
    """
game = cw.lesson('dawn/attacking').game.copy()
game.play('focus military')
game.play('attack d2', chance=[4, 3])
cw.Board(game, autosave=False)
""",
    "cw.first_game('dawn', anew=True)",
]


@pytest.fixture(scope="module")
def phone():
    size = {"width": 390, "height": 740}
    with open_lab(CELLS, front_end="voila", has_touch=True, viewport=size) as lab:
        yield lab
        assert lab.errors == []


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_a_lesson_lays_its_cards_open_and_its_verdict_covers_nothing(phone):
    lesson = LessonTable(phone, touch=True).bring_into_view()
    expect(lesson.button("Hint")).to_be_in_viewport(ratio=1)
    texts = lesson.root.locator(".cw-pocket .cw-card-text")
    expect(texts).to_have_count(4)
    for text in texts.all():
        expect(text).to_be_in_viewport(ratio=1)
        assert text.bounding_box()["y"] > bottom(lesson.canvas)

    lesson.card("Military-Industrial Complex").tap()
    lesson.root.locator(".cw-bar").get_by_role("button", name="Invest in").tap()
    lesson.expect_solved()
    expect(lesson.button("Next")).to_be_in_viewport(ratio=1)
    verdict = lesson.root.locator(".cw-solved").bounding_box()
    assert verdict["y"] >= bottom(lesson.root.locator(".cw-stage"))


def test_in_a_game_one_tap_raises_a_card_and_a_second_on_its_text_chooses_it(phone):
    table = Table(phone, index=1, touch=True).bring_into_view()
    card = table.card("Public Education")
    pocketed = card.bounding_box()
    table.press_at(pocketed["x"] + 60, pocketed["y"] + 14)
    expect(card).to_have_attribute("data-reading", "")
    expect(card.locator(".cw-card-text")).to_be_in_viewport(ratio=1)
    expect(table.prompt).to_contain_text("You may invest")

    raised = card.bounding_box()
    table.press_at(raised["x"] + 60, raised["y"] + 40)
    expect(table.prompt).to_contain_text("Invest in Public Education?")


def test_one_tap_gives_a_wonders_whole_text_and_a_second_chooses_it(phone):
    table = Table(phone, index=2, touch=True).bring_into_view()
    table.card("Pottery").tap()
    table.card("Stonehenge").tap(position={"x": 10, "y": 15})
    expect(table.tooltip).to_contain_text("Cost 7")
    expect(table.prompt).to_contain_text("Choose a space")
    table.card("Stonehenge").tap(position={"x": 50, "y": 85})  # elsewhere, so no double tap
    expect(table.prompt).to_contain_text("Pay for Stonehenge")


def test_a_fights_report_is_under_the_map_and_a_tap_explains_a_goal(phone):
    table = Table(phone, index=3, touch=True).bring_into_view()
    fight = table.root.locator(".cw-fight")
    expect(fight).to_be_in_viewport(ratio=0.99)
    assert fight.bounding_box()["y"] >= bottom(table.root.locator(".cw-stage"))
    expect(table.root.locator(".cw-glance")).to_be_in_viewport(ratio=0.99)
    table.root.locator(".cw-goal").first.tap()
    expect(table.tooltip).to_contain_text("Egypt")


def test_the_guides_words_are_all_in_sight(phone):
    table = Table(phone, index=4, touch=True).bring_into_view()
    for part in (".cw-guide-note", ".cw-guide-aim", ".cw-guide-terms"):
        expect(table.root.locator(part)).to_be_in_viewport(ratio=0.99)
