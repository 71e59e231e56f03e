import os

import pytest

from tests.browser.lab import find_chromium


@pytest.fixture(autouse=True, scope="session")
def chromium():
    if os.name != "posix":
        pytest.skip("The browser tests run only on Linux and macOS.")
    if not find_chromium():
        reason = "No Chromium found: put `chromium` on PATH or set $CHROMIUM."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
