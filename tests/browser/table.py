"""Works a table on a page with the real mouse, as a player would."""

import base64
import io
import json
import time
from functools import cache

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import civwidgets as cw

expect.set_options(timeout=30_000)

TOKENS = "dawn/control-tokens"

# Run in the kernel: what to click for a move, read from the table's own picker.
_CLICKS = """
def _clicks(board, move):
    choices = board.screen.choices
    cards = {face.word: face.title for face in choices.cards}
    clicks = []
    for word in choices.paths[move]:
        if word in cards:
            clicks.append(["card", cards[word]])
        elif word in choices.cells:
            clicks.append(["space", board.locate(word)])
    return clicks + [["button", choices.label(move)]]
"""


class Table:
    def __init__(self, lab, name="board", index=0, *, root=None, touch=False):
        self.lab, self.page, self.name = lab, lab.page, name
        self.root = root or lab.page.locator(".cw-table").nth(index)
        self.touch = touch
        self.canvas = self.root.locator("canvas")
        self.prompt = self.root.locator(".cw-prompt")
        self.notice = self.root.locator(".cw-notice")
        self.wait_painted()

    def ask(self, expression):
        """The value of a Python expression, by way of JSON."""
        return json.loads(self.lab.run(f"import json; print(json.dumps({expression}))"))

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.page.wait_for_timeout(25)

    def wait_painted(self):
        self.canvas.wait_for()
        self.page.wait_for_function(
            "c => c.getContext('2d').getImageData(0, c.height >> 1, c.width, 1).data.some(v => v)",
            arg=self.canvas.element_handle(),
        )

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def card(self, name):
        return self.root.locator(".cw-strip").get_by_role("button", name=name, exact=True).first

    def click_at(self, x, y):
        self.canvas.scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        press = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        press(box["x"] + x * box["width"], box["y"] + y * box["height"])

    def click_space(self, name):
        self.click_at(*self.ask(f"{self.name}.locate({name!r})"))

    def colour_at(self, name, down=0.0):
        """The (r, g, b) at a space's centre, or `down` a fraction of the canvas from it."""
        x, y = self.ask(f"{self.name}.locate({name!r})")
        read = (
            "(c, [x, y]) => "
            "[...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"
        )
        return tuple(self.canvas.evaluate(read, [x, y + down])[:3])

    def picture(self):
        """The canvas once it has settled: it draws a frame in several goes."""
        pictures = [None, self.canvas.evaluate("c => c.toDataURL()")]
        while pictures[-1] != pictures[-2]:
            self.page.wait_for_timeout(500)
            pictures.append(self.canvas.evaluate("c => c.toDataURL()"))
        png = base64.b64decode(pictures[-1].partition(",")[2])
        return np.asarray(Image.open(io.BytesIO(png)), dtype=int)

    def looks_like(self, picture):
        """Equal but for the edges of letters, which the browser may smooth in another way."""
        now = self.picture()
        return now.shape == picture.shape and (abs(now - picture).max(axis=2) > 40).mean() < 0.004

    def type_move(self, text):
        box = self.root.locator(".cw-type input")
        box.fill(text)
        box.press("Enter")

    def wait_for_person(self):
        """Wait until the bots have moved and the page has caught up; give the ply."""
        self.wait_until(lambda: self.ask(f"not {self.name}.screen.host.due"))
        ply = self.ask(f"{self.name}.ply")
        expect(self.root.locator(".cw-history")).to_contain_text(f"move {ply} of")
        return ply

    def click_move(self, expression):
        """Play the Action that this Python expression gives, by clicks alone."""
        self.lab.run(_CLICKS)
        ply, move, clicks = self.ask(
            f"[{self.name}.ply, (_move := {expression}), _clicks({self.name}, _move)]"
        )
        progress = f"[{self.name}.ply, {self.name}.screen.choices.picker.picked]"
        for kind, what in clicks:
            before = self.ask(progress)
            if kind == "space":
                self.click_at(*what)
            elif kind == "card":
                self.card(what).click()
            else:
                button = self.prompt.get_by_role("button", name=what, exact=True)
                more = self.prompt.locator("select", has=self.page.get_by_text(what, exact=True))
                button.or_(more).first.wait_for()
                button.click() if button.count() else more.select_option(label=what)
            self.wait_until(lambda before=before: self.ask(progress) != before)
            if self.ask(f"{self.name}.ply") != ply:
                break
        assert self.ask(f"{self.name}.game.moves[{ply}]") == move
        return move


class LessonTable(Table):
    """The page's first lesson. It asks the kernel nothing, so it works in any front end."""

    def __init__(self, lab, touch=False):
        super().__init__(lab, root=lab.page.locator(".cw-lesson").first, touch=touch)

    def expect_solved(self):
        expect(self.root.locator(".cw-lesson-bar")).to_contain_text("Solved.")

    def claim_land(self):
        """Solve dawn/control-tokens, with one wrong click: c3 is a mountain."""
        card = self.card("Early Empire")
        card.tap() if self.touch else card.click()
        expect(self.prompt).to_contain_text("2 left")
        self.click_at(*_spaces()["c3"])
        expect(self.notice).to_contain_text("Not there")
        self.click_at(*_spaces()["c2"])
        expect(self.prompt).to_contain_text("1 left")
        expect(self.root.locator(".cw-lesson-bar")).to_contain_text("Your task")
        self.click_at(*_spaces()["c1"])
        self.expect_solved()


@cache
def _spaces():
    lesson = cw.lesson(TOKENS)
    spaces = {name: lesson.board.locate(name) for name in ("c1", "c2", "c3")}
    lesson.close()
    return spaces
