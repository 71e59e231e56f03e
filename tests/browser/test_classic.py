"""A turn of the 2010 game by real clicks: a city, a deal, a discovery, a battle and research."""

import re

from playwright.sync_api import expect

from tests.browser.stranger import Stranger
from tests.browser.table import Table

CELL = '''
import civwidgets as cw

def obliging(view, moves, rng):
    return next((move for move in ("accept", "done", "pass") if move in moves), moves[0])

game = cw.Game("classic", ["Rome", "China"], seed=1, map="""
    G F  Mi D G  F G D  ? ? ? ?  G F  G  M
    F G@ Fw G G  G G G  ? ? ? ?  D G@ F  G
    D Mn G  G G  F W G  ? ? ? ?  G G  Fs W
    G G  F  D G  G D G  ? ? ? ?  W D  G  G
""")
with game.edit() as position:
    position.place("Rome", "scout", "e2")
    position.place("Rome", "army", "h2", "h4")
    position.place("China", "army", "g4")
    position.players["Rome"].trade = 9
    position.players["Rome"].units = ["strong-infantry", "strong-mounted", "strong-artillery"]
    position.players["China"].units = ["weak-infantry", "weak-mounted"]
    position.players["China"].resources["silk"] = 1
    position.begin("start")
board = cw.Board(game, {"China": obliging}, pace=0.01)
board
'''


def drag(table, card, onto):
    boxes = [it.bounding_box() for it in (card, onto)]
    (x, y), end = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    table.page.mouse.move(x, y)
    table.page.mouse.down()
    table.page.mouse.move(*end, steps=5)
    table.page.mouse.up()


def test_a_turn_of_the_2010_game_by_real_clicks(open_notebook):
    lab = open_notebook([CELL])
    table = Table(lab).bring_into_view()
    table.root.get_by_role("switch", name="Trade").click()
    table.press("e2", "Build a city on e2")
    assert table.ask("game.players['Rome'].cities") == ["b2", "e2"]

    expect(table.prompt).to_contain_text("deal")
    table.press("Deal with China", "Give trade")
    table.root.locator(".cw-amounts").get_by_role("button", name="2", exact=True).click()
    table.press("Ask silk")
    expect(table.root.locator(".cw-deal")).to_contain_text("China gives")
    table.root.get_by_label("Promise").fill("<b>Peace</b> for ever")
    table.press("Offer")
    expect(table.root.locator(".cw-digest")).to_contain_text("<b>Peace</b> for ever")
    assert table.ask("game.players['Rome'].resources['silk']") == 1

    table.wait_for_person()
    table.press("b2", "Devote to the arts", "End City Management")
    expect(table.notice).to_contain_text("e2")  # which has yet to act
    table.press("Go ahead")

    expect(table.prompt).to_contain_text("Move your figures")
    hidden = table.colour_at("j3")
    table.press("h2", "j3")
    table.wait_until(lambda: table.colour_at("j3") != hidden)

    table.press("h4", "g4")
    table.wait_for_person()
    stage = table.root.locator(".cw-cover")
    ply, unit = table.ask("game.ply"), stage.locator("[data-marks~=movable]").first
    drag(table, unit, table.card("New front"))
    table.wait_until(lambda: table.ask("game.ply") > ply)
    assert table.ask(f"game.moves[{ply}]").startswith("deploy")
    stranger = Stranger(table)
    stranger.play_until(lambda: stranger.in_sight() and "Spoils" in stage.inner_text().title())
    assert table.ask("game.players['China'].armies") == []

    stranger.play_until(lambda: stranger.in_sight() and "tech" in table.prompt.inner_text())
    table.press("Writing", "Research Writing")
    table.wait_until(lambda: "writing" in table.ask("game.players['Rome'].techs"))
    assert lab.errors == []


IDLE_CITY = """
import civwidgets as cw

first = cw.first_game("classic")
board = first.board
with first.game.edit() as position:
    position.place("Germany", "city", "f2")
    position.begin("city", "Germany")
first.game.play("devote b2")
first
"""


def test_a_warning_leaves_its_city_in_sight_and_only_advice_is_gold(open_notebook):
    table = Table(open_notebook([IDLE_CITY])).bring_into_view()
    table.press("End City Management")
    notice = table.root.locator(".cw-notice")
    expect(notice).to_contain_text("f2 idle")
    covered = """(notice, css) => {
        const [a, b] = [notice, document.querySelector(css)].map(it => it.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }"""
    for css in (".cw-ring", ".cw-at-choices"):
        assert not notice.evaluate(covered, css), css

    table.press("Play it anyway", "End Movement")
    advised, other = table.card("Democracy"), table.card("Civil Service")
    other.hover()
    gold = re.compile(r"rgb\(255, 2\d\d, \d\d?\)")
    expect(advised).to_have_css("box-shadow", gold)
    expect(other).to_have_css("box-shadow", re.compile(r"rgb\(58, 160, 255\)"))
