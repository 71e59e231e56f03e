"""Where a card's text goes beyond its sources, the card says so."""

import pytest

import civwidgets as cw

# Words of the text that no source has.
OURS = {
    "code-of-laws": "killing scouts is no battle",
    "atomic-theory": "There is no loot",
    "the-citizens-are-revolting": "cannot leave it until the next turn",
    "drought": "city centre",
    "himeji-samurai-castle": "wounds borne",
    "united-nations": "goes back in hand",
    "frida-kahlo": "The start counts as ancient",
    "machu-picchu": "only in a game with investments",
    "zulu": "not a battle won",
    "notre-dame": "already counts in the pyramid",
    "great-lighthouse": "Your own figures do not matter",
}


@pytest.mark.parametrize(("name", "words"), OURS.items())
def test_a_ruling_is_shown_with_the_card_s_sources(name, words):
    card = cw.cards("classic")[name]
    assert words in card.text
    assert "Our ruling: " in card.note
    assert "Our ruling: " in card._repr_html_()


def test_a_ruling_joins_the_other_doubts_and_a_sourced_card_has_none():
    cards = cw.cards("classic")
    assert cards["code-of-laws"].note == "Our ruling: killing scouts is no battle."
    assert "is recalled. Our ruling: " in cards["drought"].note
    assert cards["currency"].note == ""
