"""The expansions' choices by real clicks: a policy, an investment, a metropolis and a caravan."""

from playwright.sync_api import expect

from tests.browser.table import Table

CELL = '''
import civwidgets as cw

def idle(view, moves, rng):
    return next((move for move in ("done", "pass") if move in moves), moves[-1])

game = cw.Game("classic", ["Rome", "China"], seed=1, map="""
    G F  Mi D G G G G F  G  M
    F G  Fw G G G F G G  G  G
    D Mn G@ G G W G G G@ G  F
    G G  G  G G W D G G  Fs W
    G G  F  D G G D G D  G  G
""", expansions=["fame", "wisdom"], great_person_deck=True, investments=True)
with game.edit() as position:
    rome = position.players["Rome"]
    rome.coin_tokens = {"code-of-laws": 1}
    rome.markers = ["hut-teacher"]
    position.players["China"].policies = ["pacifism"]
    position.place("Rome", "scout", "e3")
    position.begin("start")
board = cw.Board(game, {"China": idle}, pace=0.01)
board
'''


def test_the_expansions_choices_by_real_clicks(open_notebook):
    lab = open_notebook([CELL])
    table = Table(lab).bring_into_view()
    cards = table.root.locator(".cw-cover .cw-card")
    expect(cards).to_have_count(8)
    assert not any(cards.evaluate_all("all => all.map(c => c.scrollHeight > c.clientHeight)"))
    table.press("Natural Religion", "Adopt", "Infrastructure", "Invest in")
    table.press("Teacher", "Play Teacher", "Agriculture", "Learn Agriculture")

    expect(table.prompt).to_contain_text("Grow your capital")
    grass = table.colour_at("d3", down=0.05)
    table.press("d3", "Grow onto d3")
    table.wait_until(lambda: table.colour_at("d3", down=0.05) != grass)

    table.wait_for_person()
    table.press("d3", "Building Program")
    expect(table.prompt).to_contain_text("Move your figures")
    table.press("e3", "d3", "Disband")
    assert table.ask("[game['c3'].building_program, game['c3'].caravan]") == [True, True]
    assert lab.errors == []
