from weakref import WeakSet

import pytest

from civwidgets.teach.progress import learners


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test begins with no progress, and with no widget of another test looking on."""
    monkeypatch.setattr(learners, "ON_CHANGE", WeakSet())
    monkeypatch.setattr(learners, "ON_SWITCH", WeakSet())
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
