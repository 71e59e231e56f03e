"""Finding one's way on the map: coordinates, and a view that holds still while cities act."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import table_of

CITIES = """
rows = [["G"] * 28 for _ in range(8)]
rows[2][12] = rows[2][25] = "G@"
rows[7][0] = "F"  # whose yields show once the view is close
game = cw.Game("classic", ["Rome", "China"], seed=1, map="\\n".join(map(" ".join, rows)))
with game.edit() as position:
    position.place("Rome", "city", "p6")
    position.begin("city", "Rome")
board = cw.Board(game, {"China": "greedy"}, autosave=False)
"""


def test_the_map_and_its_coordinates_hold_still_through_city_management(open_notebook):
    lab = open_notebook(run=False)
    lab.page.emulate_media(reduced_motion="reduce")
    table = table_of(lab, CITIES)
    expect(table.root.locator(".cw-detail")).to_have_css("display", "block")
    sight, menu = table.canvas.bounding_box(), table.root.locator(".cw-at-choices")
    for label, start, size, axis in (("p", "x", "width", 0), ("6", "y", "height", 1)):
        box = table.root.locator(".cw-ruler").get_by_text(label, exact=True).bounding_box()
        assert box[start] + box[size] / 2 == pytest.approx(table.spot("p6")[axis], abs=2)

    table.click_space("p6")
    expect(menu).to_contain_text("City on p6")
    side = menu.bounding_box()["x"]
    assert table.spot("q6")[0] < side
    table.press("Devote to the arts")
    table.click_space("m3")
    expect(menu).to_contain_text("Capital on m3")
    assert menu.bounding_box()["x"] == pytest.approx(side, abs=1)
    assert table.canvas.bounding_box() == sight
    lab.page.emulate_media(reduced_motion="no-preference")
    assert lab.errors == []
