import os

import pytest

from tests.browser.lab import find_chromium, open_chromium, open_lab


# Not for the session: while Playwright is open, other tests would find its event loop running.
@pytest.fixture(autouse=True, scope="package")
def chromium():
    if os.name != "posix":
        pytest.skip("The browser tests run only on Linux and macOS.")
    if not find_chromium():
        reason = "No Chromium found: put `chromium` on PATH or set $CHROMIUM."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with open_chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def open_notebook(chromium):
    """Gives a `Lab` with a new notebook, kernel and data folder, in place of the last one.

    The page is shared. A test that changes its theme, size or styles puts them back.
    """
    with open_lab([""], run=False) as lab:

        def open_notebook(cells=("",), run=True):
            lab.start_afresh(cells, run)
            return lab

        yield open_notebook
