"""A turn of the 2010 game by real clicks: a city, a deal, a discovery, a battle and research."""

from playwright.sync_api import expect

from tests.browser.lab import open_lab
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


def play_a_turn(table, look=lambda name: None):
    def click(move):
        table.click_move(f"cw.Action({move!r})")
        table.wait_for_person()

    def finish_until(prompt):
        while prompt not in table.ask("game.prompt"):
            click("done")

    click("found e2")
    assert table.ask("game.players['Rome'].cities") == ["b2", "e2"]

    finish_until("open a deal")
    for move in ("deal china", "give trade 2", "ask silk"):
        click(move)
    expect(table.root.locator(".cw-strip")).to_contain_text("China gives")
    table.root.locator(".cw-note input").fill("<b>Peace</b> for ever")
    look("deal")
    click("offer")
    expect(table.root.locator(".cw-feed")).to_contain_text("<b>Peace</b> for ever")
    assert table.ask("game.players['Rome'].resources['silk']") == 1

    finish_until("choose an action")
    table.click_space("b2")
    expect(table.root.locator(".cw-inspector")).to_contain_text("production")
    look("city")
    table.button("Devote b2").click()
    table.wait_until(lambda: "devote b2" in table.ask("game.moves"))
    table.wait_for_person()
    look("market")

    finish_until("move your figures")
    hidden = table.colour_at("j3")
    click("discover h2 i2")
    table.wait_until(lambda: table.colour_at("j3") != hidden)
    look("move")

    click("move h4 g4")
    expect(table.root.locator(".cw-strip")).to_contain_text("Your hand")
    while table.ask("bool(game.state.battle)"):
        look("battle")
        table.click_move("game.legal_actions()[-1]")
        table.wait_for_person()
    assert table.ask("game.players['China'].armies") == []

    while "research" not in table.ask("game.prompt"):
        table.click_move("game.legal_actions()[-1]")
        table.wait_for_person()
    look("research")
    click("research writing")
    assert "writing" in table.ask("game.players['Rome'].techs")


def test_a_turn_of_the_2010_game_by_real_clicks():
    with open_lab([CELL]) as lab:
        play_a_turn(Table(lab))
        assert lab.errors == []
