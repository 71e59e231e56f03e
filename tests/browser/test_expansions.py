"""The expansions' choices by real clicks: a policy, an investment, a metropolis and a caravan."""

from playwright.sync_api import expect

from tests.browser.lab import open_lab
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


def test_the_expansions_choices_by_real_clicks():
    with open_lab([CELL]) as lab:
        table = Table(lab)

        def choose(card, button):
            table.card(card).click()
            table.button(button).click()

        cards = table.root.locator(".cw-strip .cw-card")
        expect(cards).to_have_count(8)
        assert not any(cards.evaluate_all("all => all.map(c => c.scrollHeight > c.clientHeight)"))
        choose("Natural Religion", "Adopt Natural Religion")
        choose("Infrastructure", "Invest in Infrastructure")
        expect(table.root.locator(".cw-feed")).to_contain_text("invests in Infrastructure")
        choose("Teacher", "Play Teacher")
        choose("Agriculture", "Learn Agriculture")

        expect(table.prompt).to_contain_text("grow your capital")
        grass = table.colour_at("d3", down=0.05)
        table.click_space("d3")
        table.button("Grow onto d3").click()
        table.wait_until(lambda: table.colour_at("d3", down=0.05) != grass)
        table.button("Go on").click()
        table.button("End Trade").click()

        expect(table.prompt).to_contain_text("choose an action")
        table.click_space("d3")
        table.button("Start a building program in c3").click()
        expect(table.prompt).to_contain_text("move your figures")
        table.click_space("e3")
        table.click_space("d3")
        table.button("Disband scout in d3 (caravan)").click()
        expect(table.root.locator(".cw-feed")).to_contain_text("puts a caravan")
        assert table.ask("[game['c3'].building_program, game['c3'].caravan]") == [True, True]
        assert lab.errors == []
