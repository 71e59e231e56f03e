"""The table in Firefox."""

import os

import pytest

from tests.browser import firefox
from tests.browser.lab import open_lab

CELL = """
import civwidgets as cw
board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)
board
"""
CANVAS = "document.querySelector('canvas.cw-map')"
COLOUR = f"""([x, y]) => {{
    const canvas = {CANVAS};
    const pixel = canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1);
    return [...pixel.data];
}}"""
IN_WINDOW = f"""([x, y]) => {{
    const {{left, top, width, height}} = {CANVAS}.getBoundingClientRect();
    return [left + x * width, top + y * height];
}}"""


@pytest.fixture
def lab():
    if not firefox.find_firefox():
        reason = "No Firefox found: put `firefox-esr` or `firefox` on PATH, or set $FIREFOX."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with open_lab([CELL], browser=firefox.new_page, timeout=180) as lab:
        yield lab


def test_the_map_is_painted_explained_played_on_and_zoomed(lab):
    page = lab.page
    capital, free = (
        [float(it) for it in lab.run(f"print(*board.locate({space}))").split()]
        for space in ("board.game.players[0].cities[0]", "'f5'")
    )
    page.wait_for_text(".cw-prompt", "focus card")
    page.wait_for_function(f"spot => ({COLOUR})(spot)[3] > 0", free)
    page.evaluate("() => document.querySelector('.cw-table').scrollIntoView()")

    page.mouse_to(*page.evaluate(IN_WINDOW, capital)).perform()
    page.wait_for_text(".cw-tooltip", "capital")

    page.find('[data-word="culture"]').click()
    page.wait_for_text(".cw-prompt", "2 left")
    bare = page.evaluate(COLOUR, free)
    page.mouse_to(*page.evaluate(IN_WINDOW, free)).click().perform()
    page.wait_for_text(".cw-prompt", "1 left")
    assert lab.run("print(board.game.moves[-1])") == "place f5"
    page.wait_for_function(f"([spot, bare]) => String(({COLOUR})(spot)) != bare", [free, bare])

    shown, pixels = page.evaluate(f"() => [{CANVAS}.getBoundingClientRect().width, {CANVAS}.width]")
    for _ in range(8):
        page.find('[aria-label="Zoom in"]').click()
    page.wait_for_function(f"() => {CANVAS}.getBoundingClientRect().width > {2 * shown}")
    page.wait_for_function(f"() => {CANVAS}.width > {pixels}")  # a finer bitmap
    page.wait_for_function(f"spot => ({COLOUR})(spot)[3] > 0", free)
    assert page.find(".cw-minimap").is_displayed()
    assert page.errors == []
