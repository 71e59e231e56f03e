import pytest

import civwidgets as cw
from civwidgets.table.hosting.seating import read_bots
from civwidgets.table.screen import Screen


@pytest.fixture
def screen_on():
    """A screen with no widgets, on a game or a new one of Rome and Egypt. It is closed after."""
    screens = []

    def screen_on(game="dawn", bots=None, **options):
        if isinstance(game, str):
            game = cw.Game(game, ["Rome", "Egypt"], **{"seed": 1, **options})
        screens.append(Screen(game, bots and read_bots(game, bots)))
        return screens[-1]

    yield screen_on
    for screen in screens:
        screen.close()
