from civwidgets.table.controls import intent
from tests.analysis.test_defences import gap
from tests.analysis.test_threats_dawn import technophile
from tests.widgets.page import soup, words_of


def hinted(screen):
    screen.carry_out(intent("toggle_hint"))
    return words_of(soup(screen.frame()["panels"]["side"]).select_one(".cw-hint"))


def test_the_hint_shows_its_defence_or_says_that_it_has_none(screen_on):
    assert "cuts the odds of Egypt's attack" in hinted(screen_on(gap()))
    assert "No move was found that stops Egypt's victory." in hinted(screen_on(technophile(23)))
