"""An exported page, opened from its file with the network off."""

import pytest
from playwright.sync_api import expect

import civwidgets as cw

COMMENT = "</script><img src=x onerror=\"document.title='broken'\"> Why here?"


@pytest.fixture
def opened(chromium, tmp_path):
    contexts, errors, fetched = [], [], []

    def open_page(game, place="", **settings):
        cw.export(game, path := tmp_path / "game.html")
        settings.setdefault("viewport", {"width": 1366, "height": 768})
        contexts.append(chromium.new_context(offline=True, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(path.as_uri() + place)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert (errors, len(fetched)) == ([], len(contexts))


@pytest.fixture
def game():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus science")
    game.undo()
    game.play("focus culture")
    game.play("place f5")
    game.comment, game.arrows = COMMENT, [("f4", "f6")]
    while game.state.round < 3:
        game.play(game.legal_actions()[0])
    return game


def at(page, ply):
    expect(page.locator("#place")).to_contain_text(f"Move {ply} of")


def test_keys_buttons_slider_and_list_step_through_the_game(opened, game):
    page, last = opened(game), game.ply
    at(page, 0)
    start = page.locator("#map").screenshot()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prompt")).to_have_text("Round 1. Rome: place a control token (2 left)")
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("[aria-current]")).to_contain_text("Rome places a token on f5.")
    expect(page.locator("dd.changed").first).to_contain_text("1 on the map")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#prompt")).to_contain_text("Round 2.")
    page.keyboard.press("End")
    at(page, last)
    assert page.locator("#map").screenshot() != start
    page.get_by_role("slider").fill("3")
    page.get_by_role("slider").press("ArrowLeft")
    at(page, 2)
    page.get_by_text("1. Rome: focus culture").click()
    at(page, 1)
    page.keyboard.press("Home")
    assert page.locator("#map").screenshot() == start
    page.get_by_role("slider").fill(str(last - 1))
    page.get_by_role("button", name="Play").click()
    at(page, last)
    expect(page.locator("#play")).to_have_text("Play")


def test_comments_arrows_and_variations(opened, game):
    page = opened(game, "#2")
    expect(page.locator("#comment")).to_have_text(COMMENT)
    expect(page.locator("#pieces polyline")).to_have_count(1)
    assert (page.title(), page.locator("img").count()) == ("A New Dawn: Rome and Egypt", 0)
    page.keyboard.press("Home")
    expect(page.locator("#pieces polyline")).to_have_count(0)
    page.get_by_role("button", name="Rome: focus science").click()
    expect(page.locator("#place")).to_have_text("Move 1 of 1")
    expect(page.locator("#prompt")).to_contain_text("Egypt: choose a focus card")


def test_a_seats_view_of_the_2010_game_fits_a_laptop_and_a_phone(opened):
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    page = opened(game.view("China"))
    expect(page.locator("#moves")).to_contain_text("Rome draws an artillery unit.")
    assert page.title().endswith("as China saw it")
    assert page.evaluate("document.documentElement.scrollHeight") == 768
    page.set_viewport_size({"width": 380, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 380


def test_without_scripts_it_shows_the_position_and_says_why(opened, game):
    page = opened(game, java_script_enabled=False)
    expect(page.locator("#still svg")).to_be_visible()
    expect(page.get_by_text("with JavaScript on")).to_be_visible()
