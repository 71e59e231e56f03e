import ipycanvas  # noqa: F401 (it makes a widget on import, which no test should count)
import pytest

import civwidgets as cw


@pytest.fixture
def play(tmp_path, monkeypatch):
    """`cw.play` for Rome and Egypt, with its own data folder. Boards are closed afterwards."""
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "home"))
    boards = []

    def play(players=("Rome", "Egypt"), name="dawn", **options):
        boards.append(cw.play(name, players, **{"seed": 1, "pace": 0, **options}))
        return boards[-1]

    yield play
    for board in boards:
        board.close()
