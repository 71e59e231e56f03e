import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test begins with no progress."""
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
