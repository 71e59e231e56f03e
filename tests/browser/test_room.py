"""Nothing that a learner needs is covered, cut or below the fold."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import LessonTable, Table

CELLS = [
    "import civwidgets as cw\ncw.lesson('classic/invest')",
    "cw.Board(cw.lesson('classic/invest').game.copy(), autosave=False)",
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
