"""What the tests and the notebooks share."""

import os
import tempfile
from pathlib import Path

import pytest


def pytest_configure(config):
    # Set in the environment, so that kernels and servers keep out of the real data folder too.
    home = tempfile.TemporaryDirectory(prefix="civwidgets-", ignore_cleanup_errors=True)
    patch = pytest.MonkeyPatch()
    patch.setenv("CIVWIDGETS_HOME", home.name)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)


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
