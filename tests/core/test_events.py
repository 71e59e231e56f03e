"""Events are data, and become sentences only when the log is read."""

from dataclasses import dataclass

import pytest

import civwidgets as cw
from civwidgets.core.content.cards import Card
from civwidgets.core.content.packs import Box, Pack
from civwidgets.core.content.rules import EDITING
from civwidgets.core.engine.events import Event, Fought, Gained, Moved, Removed


@pytest.fixture
def state(game):
    return game.engine.node.state.copy()


def test_an_event_is_worded_once_and_only_when_it_is_read(state):
    worded = []

    @dataclass
    class Counted(Event):
        def sentence(self, state):
            worded.append(self)
            return "Something."

    state.tell(Counted(0, EDITING, ""))
    assert not worded
    assert [entry.text for entry in state.news] == [entry.text for entry in state.news]
    assert len(worded) == 1


def test_a_template_names_seats_and_fields(state):
    says = "{who} takes the {piece} of {owner:name} on {space}."
    state.tell(Removed(0, EDITING, says, "token", "f5", 1))
    state.tell(Moved(None, EDITING, "From {path[0]}.", "barbarian", ("a1", "b1", "c1")))
    taken, moved = state.news
    assert (taken.text, taken.event.hurts) == ("Rome takes the token of Egypt on f5.", (1,))
    assert (moved.text, moved.spaces, moved.event.path[1]) == ("From a1.", ("a1", "c1"), "b1")


def test_another_seat_gets_only_the_cover_of_a_secret_event(state):
    cover = Gained(0, EDITING, "{who} draws a card.", "card")
    state.tell(Gained(0, EDITING, "{who} draws {what}.", "ace", cover=cover))
    (entry,) = state.news
    assert (entry.seen_by(0).text, entry.seen_by(0).event.what) == ("Rome draws ace.", "ace")
    assert (entry.seen_by(1).text, entry.seen_by(1).event) == ("Rome draws a card.", cover)


@pytest.mark.parametrize(
    ("won", "defender", "hurts"), [(True, 1, (1,)), (False, 1, (0,)), (True, None, ())]
)
def test_a_fight_hurts_its_loser(won, defender, hurts):
    assert Fought(0, EDITING, "", "c1", 0, defender, 5, 4, won).hurts == hurts


def test_a_box_refuses_two_cards_with_one_id():
    packs = [Pack(id=id, name=id.title(), cards=[Card("The Ace", "")]) for id in ("base", "more")]
    assert list(Box(packs[:1]).cards) == ["the-ace"]
    with pytest.raises(cw.CivError, match="More has a second card called 'the-ace'"):
        Box(packs)
