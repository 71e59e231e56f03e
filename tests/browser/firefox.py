"""Drives an ordinary Firefox, which Playwright cannot, through Mozilla's own Marionette."""

import os
import shutil
import tempfile
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

_PREFERENCES = {"network.dns.disabled": True}  # which leaves only 127.0.0.1
_EVALUATE = """const [argument, done] = arguments;
Promise.resolve().then(() => ({})(argument)).then(
    value => done([value ?? null, null]), error => done([null, String(error)]));"""
_NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener('error', event => errors.push(event.message));
    addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
}"""


def find_firefox():
    names = ("firefox-esr", "firefox")
    return os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, names)), None)


class FirefoxPage:
    """As much of a Playwright page as `Lab` needs, and a mouse."""

    def __init__(self, driver, timeout):
        self.driver, self._timeout = driver, timeout

    def goto(self, url):
        self.driver.navigate(url)
        self.evaluate(_NOTE_ERRORS)

    def on(self, event, handler):
        """Marionette has no events, so ask for `errors` instead."""

    @property
    def errors(self):
        """Those that nothing caught, since the page loaded."""
        return self.evaluate("() => errors")

    def evaluate(self, function, argument=None):
        value, error = self.driver.execute_async_script(
            _EVALUATE.format(function), [argument], sandbox=None
        )
        if error:
            raise RuntimeError(error)
        return value

    def wait_for_function(self, function, arg=None):
        waiting = Wait(self.driver, self._timeout)
        return waiting.until(lambda _: self.evaluate(function, arg), message=function)

    def wait_for_selector(self, selector, state="attached"):
        self.wait_for_function(
            "([selector, wanted]) => Boolean(document.querySelector(selector)) === wanted",
            [selector, state == "attached"],
        )

    def find(self, selector):
        self.wait_for_selector(selector)
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait_for_text(self, selector, text):
        self.wait_for_function(
            """([selector, text]) => [...document.querySelectorAll(selector)]
                .some(it => it.checkVisibility() && it.innerText.includes(text))""",
            [selector, text],
        )

    def mouse_to(self, x, y):
        """Gives the actions, to add to and then `perform`."""
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        return mouse.pointer_move(round(x), round(y))

    def screenshot(self, path):
        with open(path, "wb") as file:
            file.write(self.driver.screenshot(format="binary", full=False))


@contextmanager
def new_page(timeout=60):
    """Yield a blank page in a new Firefox, which has a profile and a port of its own."""
    with tempfile.TemporaryDirectory(prefix="firefox-") as folder:
        driver = Marionette(
            port=0,
            app="fxdesktop",
            bin=find_firefox(),
            headless=True,
            prefs=_PREFERENCES,
            workspace=folder,
            gecko_log=os.path.join(folder, "gecko.log"),
        )
        try:
            driver.start_session()
            driver.timeout.script = timeout
            driver.set_window_rect(width=1366, height=854)  # the page gets about 768 of it
            yield FirefoxPage(driver, timeout)
        finally:
            driver.cleanup()
