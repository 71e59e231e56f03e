"""Steps and events are made as any dataclass is."""

from dataclasses import FrozenInstanceError, field, replace

import pytest

from civwidgets.core.content.rules import EDITING
from civwidgets.core.engine.events import Event, event
from civwidgets.core.engine.steps import Step, step


def test_a_step_takes_its_fields_in_order_or_by_name_and_is_frozen():
    @step("test.wait")
    class Wait(Step):
        seat: int
        left: int = 2

    assert vars(Wait(1)) == {"seat": 1, "left": 2}
    assert replace(Wait(1), left=3) == Wait(left=3, seat=1) != Wait(1)
    with pytest.raises(FrozenInstanceError):
        Wait(1).left = 0
    with pytest.raises(TypeError, match=r"Wait.__init__\(\) missing .* 'seat'"):
        Wait()


def test_an_events_cover_is_given_only_by_name():
    @event
    class Drew(Event):
        card: str = ""

    public = Drew(0, EDITING, "")
    secret = Drew(0, EDITING, "", "spy", cover=public)
    assert (public.card, public.cover, secret.card, secret.cover) == ("", None, "spy", public)


def test_a_default_that_needs_a_factory_is_refused_at_once():
    class Hoard(Event):
        cards: list = field(default_factory=list)

    with pytest.raises(TypeError, match=r"Hoard\.cards needs a plain default"):
        event(Hoard)
