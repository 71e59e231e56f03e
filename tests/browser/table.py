"""Works a table on a page with the real mouse, as a player would."""

import base64
import io
import json
import re
import time
from functools import cache

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import civwidgets as cw

expect.set_options(timeout=30_000)

TOKENS = "dawn/control-tokens"


class Table:
    def __init__(self, lab, name="board", index=0, *, root=None, touch=False):
        self.lab, self.page, self.name = lab, lab.page, name
        self.root = root or lab.page.locator(".cw-table").nth(index)
        self.touch = touch
        self.canvas = self.root.locator("canvas.cw-map")
        self.prompt = self.root.locator(".cw-prompt")
        self.notice = self.root.locator(".cw-notice")
        self.tooltip = self.root.locator(".cw-tooltip")
        self.slider = self.root.get_by_role("slider", name="History")
        self.wait_painted()
        self.prompt.wait_for()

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

    def bring_into_view(self):
        """As a person would, once, before they begin to play."""
        self.root.evaluate("e => e.scrollIntoView()")
        self.page.wait_for_timeout(300)
        return self

    def wait_answered(self):
        self.root.locator("[data-waiting]").wait_for(state="detached")

    def press(self, *names):
        """Click each in turn: a space, or the first button in sight whose name begins so."""
        for name in names:
            if re.fullmatch(r"[a-z]\d+", name):
                self.click_space(name)
            else:
                self.button(re.compile(f"^{re.escape(name)}")).click()
                self.wait_answered()

    def play_card(self, name):
        self.card(name).click()
        self.wait_answered()

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def card(self, name):
        return self.root.locator(f'[data-word][aria-label="{name}"]').first

    def menu(self, item):
        menu = self.root.locator('.cw-dropdown:has(> [aria-label="Menu"])').locator("visible=true")
        menu.locator("summary").first.click()
        menu.get_by_role("button", name=item, exact=True).click()

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def on_screen(self, x, y):
        """Where a fraction of the canvas is in the window. Nothing is scrolled."""
        box = self.canvas.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def spot(self, name):
        return self.on_screen(*self.ask(f"{self.name}.locate({name!r})"))

    def click_at(self, x, y):
        self.press_at(*self.on_screen(x, y))

    def click_space(self, name):
        self.press_at(*self.spot(name))
        self.wait_answered()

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
        # Premultiplied, as the colour of a nearly clear pixel means nothing.
        return np.asarray(Image.open(io.BytesIO(png)).convert("RGBa"), dtype=int)

    def looks_like(self, picture):
        """Equal but for the edges of letters, which the browser may smooth in another way."""
        now = self.picture()
        return now.shape == picture.shape and (abs(now - picture).max(axis=2) > 40).mean() < 0.004

    def type_move(self, text):
        box = self.root.get_by_label("Type a move")
        if not box.count():
            self.menu("Legal moves")
        box.fill(text)
        box.press("Enter")
        self.wait_answered()

    def expect_ply(self, ply):
        expect(self.slider).to_have_value(str(ply))

    def wait_for_person(self):
        """Wait until the bots have moved and the page has caught up; give the ply."""
        self.wait_answered()
        self.wait_until(lambda: self.ask(f"not {self.name}.screen.host.due"))
        ply = self.ask(f"{self.name}.ply")
        self.expect_ply(ply)
        return ply


def table_of(lab, code, **options):
    """Run a cell that makes `board`, over another that gives the notebook room to scroll."""
    lab.set_cells([f"import civwidgets as cw\n{code}\nboard", "print('\\n' * 40)"])
    lab.run_all()
    return Table(lab, **options).bring_into_view()


class LessonTable(Table):
    """The page's first lesson. It asks the kernel nothing, so it works in any front end."""

    def __init__(self, lab, touch=False):
        super().__init__(lab, root=lab.page.locator(".cw-lesson").first, touch=touch)

    def expect_solved(self):
        expect(self.root.locator(".cw-lesson-now")).to_contain_text("Solved.")

    def solve_by_the_hand(self):
        while True:
            self.root.locator(".cw-solved, .cw-finger").locator("visible=true").first.wait_for()
            if self.root.locator(".cw-solved").count():
                return
            self._follow_hand()

    def _follow_hand(self):
        """Click where the hand points, once it has come to rest there."""
        hand = self.root.locator(".cw-finger")
        hand.element_handle().wait_for_element_state("stable")
        box, pointing = hand.bounding_box(), hand.locator("i").element_handle()
        self.press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        pointing.wait_for_element_state("hidden")

    def claim_land(self):
        """Solve dawn/control-tokens, with one wrong click: c3 is a mountain."""
        self.bring_into_view()
        card = self.card("Early Empire")
        card.tap() if self.touch else card.click()
        expect(self.prompt).to_contain_text("2 left")
        self.click_at(*_spaces()["c3"])
        expect(self.notice).to_contain_text("Not there")
        self.click_at(*_spaces()["c2"])
        expect(self.prompt).to_contain_text("1 left")
        expect(self.root.locator(".cw-step.cw-current")).to_contain_text("c1")
        self.click_at(*_spaces()["c1"])
        self.expect_solved()


@cache
def _spaces():
    lesson = cw.lesson(TOKENS)
    spaces = {name: lesson.board.locate(name) for name in ("c1", "c2", "c3")}
    lesson.close()
    return spaces
