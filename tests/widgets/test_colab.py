"""In Colab, with a stand-in for its module. `tests/browser` has the ipywidgets that it pins."""

import sys
from types import SimpleNamespace

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

import civwidgets as cw

VIEW, MANAGER = "application/vnd.jupyter.widget-view+json", "the manager's address"


def reviewed():
    game = cw.Game("dawn", 2, seed=1)
    game.play("focus culture")
    return cw.review(game)


SHOWN = {
    "table": lambda: cw.play("dawn", autosave=False),
    "lesson": lambda: cw.lesson("dawn/control-tokens"),
    "contents": lambda: cw.lessons("battles"),
    "welcome": lambda: cw.welcome(),
    "review": reviewed,
}


@pytest.fixture(scope="module")
def colab():
    """One for all cases, as anywidget turns the manager on only once."""
    state = SimpleNamespace(_installed_url=None)
    output = SimpleNamespace(
        _widgets=state,
        enable_custom_widget_manager=lambda: setattr(state, "_installed_url", MANAGER),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "google.colab.output", output)
        yield


@pytest.mark.parametrize("name", SHOWN)
def test_a_cells_value_asks_for_the_custom_widget_manager(name, colab):
    data, metadata = DisplayFormatter().format(SHOWN[name]())
    ipywidgets.widget_serialization["from_json"](
        f"IPY_MODEL_{data[VIEW]['model_id']}", None
    ).close()
    assert metadata[VIEW] == {"colab": {"custom_widget_manager": {"url": MANAGER}}}
