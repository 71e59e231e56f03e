"""The map under the pointer and the keys: hover, zoom, drag, animation, and what they send."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import open_lab
from tests.browser.table import table_of

DAWN = 'board = cw.play("dawn", ["Rome", "Egypt"], seed=1, autosave=False)'
CULTURE = f"{DAWN}\nboard.click('culture')"
MARCH = """
rows = ["G G G G G G G G G", "G G@ G G G G G G@ G", "G G G G G G G G G"]
game = cw.Game("classic", ["Rome", "China"], seed=1, map="\\n".join(rows))
with game.edit() as position:
    position.place("Rome", "army", "d2")
    position.begin("move", "Rome")
board = cw.Board(game, {"China": "greedy"}, autosave=False)
"""
LARGEST = """
game, bot = cw.Game("classic", 5, expansions=["fame"], seed=1), cw.bot("greedy", seed=0)
while (game.state.phase, game.to_move) != ("move", 0):
    game.play(bot.choose(game))
board = cw.Board(game, "greedy", autosave=False)
"""
COUNT_SENT = """() => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    window.sent = [];
    kernel.anyMessage.connect((_, {msg, direction}) => {
        if (direction === 'send' && msg.header.msg_type === 'comm_msg') sent.push(msg.content.data);
    });
}"""
NOTE_EFFECTS = """root => {
    window.effects = new Set();
    const note = change => change.addedNodes.forEach(node => effects.add(node.className));
    new MutationObserver(changes => changes.forEach(note))
        .observe(root.querySelector('.cw-effects'), {childList: true});
}"""


@pytest.fixture(scope="module")
def lab():
    with open_lab([""], run=False, has_touch=True) as lab:
        lab.page.evaluate(COUNT_SENT)
        yield lab
        assert lab.errors == []


def test_hover_pan_and_keys_explain_the_map_with_no_message(lab):
    table, page = table_of(lab, CULTURE), lab.page
    capital, before = table.ask("board.game.players[0].cities[0]"), table.canvas.bounding_box()
    spots = [table.spot(name) for name in (capital, "f3")]
    page.evaluate("sent.length = 0")

    page.mouse.move(*spots[0])
    expect(table.tooltip).to_contain_text("Your capital")
    page.mouse.move(*spots[1])
    expect(table.tooltip).to_contain_text("f3")
    page.mouse.move(*spots[0])
    page.mouse.down()
    page.mouse.move(spots[0][0] - 60, spots[0][1] + 20, steps=4)
    page.mouse.up()
    assert table.canvas.bounding_box()["x"] == pytest.approx(before["x"] - 60, abs=1)
    page.mouse.move(spots[1][0] - 60, spots[1][1] + 20)
    page.keyboard.press("ArrowRight")
    expect(table.tooltip).to_contain_text("g3")
    table.root.locator(".cw-player").first.locator("[data-tip]").last.hover()
    expect(table.tooltip).to_be_visible()
    page.wait_for_timeout(400)
    assert page.evaluate("sent") == []


def test_the_whole_map_has_its_difficulties_and_a_small_one_those_of_its_targets(lab):
    table, size = table_of(lab, CULTURE), lab.page.viewport_size
    numbers = table.root.locator(".cw-detail use")
    expect(numbers).to_have_count(
        table.ask("sum(it.terrain not in ('water', None) for it in board.game.state.map.values())")
    )
    lab.page.set_viewport_size({**size, "height": 560})
    try:
        expect(numbers).to_have_count(
            table.ask("sum(move.verb == 'place' for move in board.game.legal_actions())")
        )
    finally:
        lab.page.set_viewport_size(size)


def test_zoom_is_sharp_and_brings_detail_and_a_minimap(lab):
    table, page = table_of(lab, CULTURE), lab.page
    minimap, names = table.root.locator(".cw-minimap"), table.root.locator(".cw-names text").first
    expect(minimap).to_be_hidden()
    expect(names).to_be_hidden()
    aimed = table.spot("f3")
    page.mouse.move(*aimed)
    page.keyboard.down("Control")
    for _ in range(6):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(minimap).to_be_visible()
    expect(names).to_be_visible()
    table.wait_until(lambda: table.canvas.bounding_box()["width"] > 1800)
    table.wait_until(
        lambda: table.canvas.evaluate("c => c.width / c.getBoundingClientRect().width") >= 1
    )
    assert table.spot("f3") == pytest.approx(aimed, abs=6)

    x, y = table.spot("f3")
    page.mouse.down()  # on a target, which on a zoomed map may be the start of a pan
    page.mouse.move(x - 40, y, steps=3)
    page.mouse.up()
    assert table.ask("board.game.moves") == ["focus culture"]
    table.click_space("f3")
    assert table.ask("board.game.moves[-1]") == "place f3"
    table.button("Whole map").click()
    expect(minimap).to_be_hidden()


def test_two_fingers_pinch_and_a_long_press_only_explains(lab):
    table = table_of(lab, CULTURE)
    session, (x, y) = lab.page.context.new_cdp_session(lab.page), table.spot("f3")

    def touch(kind, *across):
        points = [{"x": x + offset, "y": y, "id": n} for n, offset in enumerate(across)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0)
    expect(table.tooltip).to_contain_text("f3")
    touch("touchEnd")

    width = table.canvas.bounding_box()["width"]
    touch("touchStart", -40, 40)
    for spread in (50, 60, 70, 80):
        touch("touchMove", -spread, spread)
    touch("touchEnd")
    table.wait_until(lambda: table.canvas.bounding_box()["width"] > 1.6 * width)
    assert table.ask("board.game.moves") == ["focus culture"]


def test_the_map_stays_put_through_picks_refusals_menus_and_moves(lab):
    table = table_of(lab, DAWN)
    boxes = [table.canvas.bounding_box()]
    for act in (
        lambda: table.card("Early Empire").click(),
        lambda: table.click_space("b1"),
        lambda: table.menu("Study"),
        lambda: table.click_space("f3"),
        lambda: table.click_space("g3"),
    ):
        act()
        table.wait_answered()
        boxes.append(table.canvas.bounding_box())
    assert table.ask("board.ply") == 3
    assert boxes[1:] == boxes[:-1]


def test_a_refusal_shows_beside_the_click_names_light_their_spaces_and_it_goes_away(lab):
    table = table_of(lab, CULTURE)
    table.click_space("b1")
    expect(table.notice).to_contain_text("b1 is not next to a city of yours")
    (x, y), box = table.spot("b1"), table.notice.bounding_box()
    near = 3 * (table.spot("c1")[0] - x)  # it may stand two spaces off, to keep clear of targets
    assert box["x"] - near < x < box["x"] + box["width"] + near
    assert box["y"] - near < y < box["y"] + box["height"] + near

    table.notice.get_by_text("b1", exact=True).hover()
    lit = table.root.locator(".cw-lit").bounding_box()
    assert lit["x"] < x < lit["x"] + lit["width"]
    assert lit["y"] < y < lit["y"] + lit["height"]
    lab.page.mouse.move(0, 0)
    expect(table.notice).to_be_hidden()


@pytest.mark.parametrize(("motion", "seen"), [("no-preference", True), ("reduce", False)])
def test_a_figure_is_dragged_glides_and_stays_picked(lab, motion, seen):
    lab.page.emulate_media(reduced_motion=motion)
    table, mouse = table_of(lab, MARCH), lab.page.mouse
    table.root.evaluate(NOTE_EFFECTS)
    mouse.move(*table.spot("d2"))
    mouse.down()
    mouse.move(*table.spot("e2"), steps=5)
    expect(table.root.locator(".cw-route")).to_be_attached()
    mouse.up()
    table.wait_until(lambda: table.ask("game.moves[-1]") == "move d2 e2")
    table.click_space("e1")
    assert "move e2 e1" in table.ask("game.moves")
    assert lab.page.evaluate("effects.has('cw-gliding')") is seen
    lab.page.emulate_media(reduced_motion="no-preference")


def test_another_figure_is_dragged_while_one_is_picked(lab):
    table, mouse = table_of(lab, MARCH.replace('"d2")', '"d2", "e2")')), lab.page.mouse
    table.click_space("d2")  # for which e2 is a target
    box = table.canvas.bounding_box()
    lab.page.evaluate("sent.length = 0")
    mouse.move(*table.spot("e2"))
    mouse.down()
    mouse.move(*table.spot("f2"), steps=5)
    mouse.up()
    table.wait_until(lambda: table.ask("game.moves[1:]") == ["move e2 f2"])
    assert table.canvas.bounding_box() == box
    # All by one widget, as the messages of two can change places on the way.
    told = [it.get("content", {}) for it in lab.page.evaluate("sent")]
    steps = [it.get("do") or it.get("dragged") for it in told]
    assert [*filter(None, steps)] == ["unpick", "e2", "f2"]


def test_on_the_largest_map_the_view_goes_to_the_choice(lab):
    table = table_of(lab, LARGEST)
    own = table.ask("game.players[0].armies + game.players[0].scouts")
    stage = table.root.locator(".cw-stage").bounding_box()
    table.wait_until(lambda: table.canvas.bounding_box()["width"] > 1.5 * stage["width"])
    lab.page.wait_for_timeout(400)
    for x, y in map(table.spot, own):
        assert stage["x"] < x < stage["x"] + stage["width"]
        assert stage["y"] < y < stage["y"] + stage["height"]

    box = table.canvas.bounding_box()
    table.click_space(own[0])
    expect(table.root.locator(".cw-picked")).to_be_attached()
    lab.page.wait_for_timeout(500)
    assert table.canvas.bounding_box() == box
    expect(table.tooltip).to_be_hidden()


def test_a_mark_on_the_map_does_not_restyle_the_whole_table(lab):
    """It would, if a rule with `:has()` ended in a tag or a common class. Each click then lags."""
    table, browser = table_of(lab, LARGEST), lab.page.context.browser
    browser.start_tracing(page=lab.page, categories=["devtools.timeline"])
    table.root.locator(".cw-world").evaluate(
        "it => getComputedStyle(it.appendChild(document.createElement('div'))).color"
    )
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [it["args"]["elementCount"] for it in events if it["name"] == "UpdateLayoutTree"]
    assert max(restyled) < table.root.locator("*").count() / 10


def test_partial_repaints_leave_the_picture_that_a_whole_one_gives(lab):
    table = table_of(lab, LARGEST)
    lab.run("for _ in range(25): game.play(bot.choose(game)); board.screen.paint()")
    table.wait_for_person()
    patched = table.picture()
    lab.run("board._display.canvas.widget._handle_custom_msg({'event': 'client_ready'}, [])")
    assert (abs(table.picture() - patched).max(axis=2) > 60).mean() < 0.0001


def test_a_click_is_acknowledged_while_the_kernel_is_busy(lab):
    table = table_of(lab, CULTURE)
    spot = table.spot("f3")
    lab.page.evaluate(
        """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code: 'import time; time.sleep(4)'}); }"""
    )
    lab.page.mouse.click(*spot)
    assert table.root.locator(".cw-pressed").count() == 1
    expect(table.root).to_contain_text("It may be running a cell")
    expect(table.prompt).to_contain_text("1 left")
    expect(table.root).not_to_contain_text("It may be running a cell")


def test_no_key_reaches_the_notebook_and_some_step_through_history(lab):
    table, keys = table_of(lab, CULTURE + "\nboard.click('f3')"), lab.page.keyboard
    cells = [cell["source"] for cell in lab.cells()]
    for part in (table.card("Astrology"), table.root.locator(".cw-layer"), table.button("Undo")):
        part.focus()
        for key in ("x", "a", "d", "d", "m"):
            keys.press(key)
    for key, ply in ((",", 1), ("Home", 0), (".", 1), ("End", 2)):
        keys.press(key)
        table.expect_ply(ply)
    assert [cell["source"] for cell in lab.cells()] == cells
    assert {cell["cell_type"] for cell in lab.cells()} == {"code"}


def test_full_screen_fills_the_window_and_takes_clicks(lab):
    table = table_of(lab, CULTURE)
    table.button("Full screen").click()
    table.wait_until(lambda: table.root.bounding_box()["width"] == lab.page.evaluate("innerWidth"))
    lab.page.wait_for_timeout(400)
    table.click_space("f3")
    assert table.ask("board.game.moves[-1]") == "place f3"
    table.button("Full screen").click()
    table.wait_until(lambda: table.root.bounding_box()["width"] < 1000)
