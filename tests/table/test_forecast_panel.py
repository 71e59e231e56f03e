import json

import pytest

import civwidgets as cw
from civwidgets.analysis.forecast import forecast as module
from civwidgets.analysis.odds.chances import percent
from civwidgets.table.controls import intent
from civwidgets.table.panels.source import PANELS
from civwidgets.table.screen import Screen
from tests.analysis.test_threats_classic import invaded
from tests.classic.table import scene
from tests.widgets.page import soup, words_of

PARTS = {"chances": "wins ", "clocks": " aim for it", "threats": "can attack"}


def side(screen):
    return soup(screen.frame()["panels"]["side"])


def shown(screen):
    return {part for part, words in PARTS.items() if words in words_of(side(screen))}


def test_each_card_has_a_chance_and_the_nearest_clock_with_the_others_on_hover(screen_on):
    screen = screen_on(scene("city", culture_level=18, rival={"culture_level": 18}), "greedy")
    forecast, line = cw.forecast(screen.game), side(screen).select_one(".cw-forecast")
    turns = forecast.turns[0]
    clock = f"~{min(turns.values())} turns if you aim for it"
    assert words_of(line) == f"{clock} wins {percent(forecast.wins[0])}"
    assert f"Tech about {turns['tech']} turns" in words_of(line.span["data-tip"])


def test_threats_are_a_short_list_that_lights_its_spaces_and_marks_the_grave_ones(screen_on):
    at = {"scout": "c4 a4", "city": "b6"}
    screen = screen_on(invaded("b4 b4 b4", at=at), "greedy")
    lines = side(screen).select(".cw-threats [data-spaces]")
    assert [it["data-spaces"] for it in lines] == ["b4 b2", "b4 b6", "b4 a4", "b4 c4"]
    assert words_of(lines[-1]) == "and 1 more"
    assert screen.frame()["marks"]["threatened"] == ["b2", "b6"]


@pytest.mark.parametrize("part", PARTS)
def test_each_part_has_a_name_in_panels_and_a_switch_in_the_menu(part):
    screen = Screen(invaded("b4 b4 b4"), wanted=[name for name in PANELS if name != part])
    screen.side.do_trust()
    assert shown(screen) == PARTS.keys() - {part}
    assert bool(screen.frame()["marks"]["threatened"]) == (part != "threats")
    for before, after in (("off", PARTS.keys()), ("on", PARTS.keys() - {part})):
        switch = soup(screen.frame()["panels"]["menu"]).select_one(f"[data-do*={part}]")
        assert words_of(switch).endswith(before)
        screen.send(json.loads(switch["data-do"]))
        assert shown(screen) == after
    screen.close()


def test_threats_are_found_once_and_only_while_a_person_chooses(screen_on, monkeypatch):
    asked = []
    monkeypatch.setattr(module, "threats", lambda view: asked.append(view.seat) or ())
    screen = screen_on(invaded("b4 b4 b4"), "greedy")
    screen.frame()
    screen.send(intent("inspect", word="b4"))
    screen.frame()
    assert asked == [0]
    screen.host.halted = lambda: True
    screen.game.play("done")
    screen.frame()
    assert asked == [0]


def test_at_a_shared_screen_it_is_an_onlookers(screen_on):
    def sides(look):
        found = set()
        for grade in ("weak", "strong"):
            screen = screen_on(invaded("b4 b4 b4", units=f"{grade}-mounted {grade}-infantry"))
            if look:
                screen.send(intent("sit", seat=0))
            assert shown(screen) == PARTS.keys()
            found.add(str(side(screen).select(".cw-forecast, .cw-threats")))
        return len(found)

    assert (sides(look=False), sides(look=True)) == (1, 2)


def test_lessons_made_up_fights_and_finished_games_have_none(screen_on):
    assert not PARTS.keys() & {it for lesson in cw.lessons().values() for it in lesson.panels}
    assert shown(screen_on(cw.battle("classic", "2 infantry", "2 artillery", seed=1))) == set()
    assert shown(screen_on(scene("city", options={"learning": True}), "greedy")) == set()
    with (screen := screen_on(scene("city"), "greedy")).game.edit() as position:
        position.players[0].culture_level = 21
    assert shown(screen) == set()
