"""What the tests and the notebooks share."""

import gc
import os
import tempfile
from pathlib import Path

import pytest
from xdist import is_xdist_worker

# Workers take these first, so that none is left with a long file at the end. The browser's tests
# must stay together, to share a browser.
SLOW_FIRST = (
    "tests/browser/test_whole_game.py",
    "tests/browser/test_lite.py",
    "tests/browser/",
    "tests/harness/",
    "notebooks/",
)


def pytest_configure(config):
    # Set in the environment, so that kernels and servers keep out of the real data folder too.
    home = tempfile.TemporaryDirectory(prefix="civwidgets-", ignore_cleanup_errors=True)
    patch = pytest.MonkeyPatch()
    patch.setenv("CIVWIDGETS_HOME", home.name)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    # What is imported and collected lasts to the end, so no search for garbage need go through it.
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)  # at the usual 700, searches take a tenth of the time
        gc.enable()


def pytest_collection_modifyitems(session, items):
    if is_xdist_worker(session):
        items.sort(key=lambda item: [not item.nodeid.startswith(start) for start in SLOW_FIRST])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    # A notebook's kernel starts with its first cell. It must not see the progress of other tests.
    if item.path.suffix != ".ipynb":
        return (yield)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CIVWIDGETS_HOME", str(Path(os.environ["CIVWIDGETS_HOME"], item.path.stem)))
        return (yield)


def pytest_collectstart(collector):
    # nbval compares text, errors and printed output. The look of a picture is free to change.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")
