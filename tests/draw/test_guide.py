import base64
import re
from dataclasses import replace

import pytest

import civwidgets as cw
from civwidgets.core import registry
from civwidgets.dawn.model.box import Pack
from civwidgets.dawn.ruleset import DAWN, Dawn
from civwidgets.draw import guide
from civwidgets.draw.theme import WRONG

ALL = {"expansions": ["fame", "wisdom"], "great_person_deck": True, "investments": True}


def icons(svg):
    return set(re.findall('href="#cw-([^"]+)', svg))


@pytest.mark.parametrize(("name", "options"), [("dawn", {}), ("classic", {}), ("classic", ALL)])
def test_the_legend_has_every_icon_that_a_game_puts_on_the_map(name, options):
    pictures = re.findall('base64,([^"]+)', guide.legend(name, **options))
    explained = icons("".join(base64.b64decode(picture).decode() for picture in pictures))
    game, bot = cw.Game(name, 4, seed=1, **options), cw.bot("random", seed=1)
    for _ in range(8):
        for _ in range(60):
            game.play(bot.choose(game))
        assert icons(game._repr_svg_()) <= explained


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("dawn", {"epic": True}, "four victory cards"),
        ("dawn", {"edition": "priority"}, "only loses its reinforcement"),
        ("classic", {"learning": True}, "third city"),
        ("classic", {"tie_breaker": True}, "Tie-breaker"),
        ("classic", {"errata": True}, "discards a coin token"),
        ("classic", {"expansions": ["fame"]}, "Metropolis"),
        ("classic", {"expansions": ["wisdom"]}, "less their wounds"),
        ("classic", ALL, "Investments"),
    ],
)
def test_a_summary_speaks_of_an_option_only_when_it_is_on(name, options, words):
    assert words in guide.turn_summary(name, **options)
    assert words not in guide.turn_summary(name)


def test_a_bad_game_or_option_is_named():
    with pytest.raises(cw.CivError, match="dwan"):
        guide.legend("dwan")
    with pytest.raises(cw.CivError, match="epik"):
        guide.turn_summary("dawn", epik=True)


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_the_legend_shows_the_marks_as_the_page_draws_them(name):
    keys = re.findall('base64,([^"]+)"><span><b>([^<]+)', guide.legend(name))
    pictures = {title: base64.b64decode(picture).decode() for picture, title in keys}
    assert 'stroke="#ffd23f"' in pictures["Gold ring"]
    assert 'fill="#ffd23f"' not in pictures["Gold ring"]
    assert 'stroke="#ffffff" stroke-width="4"' in pictures["White ring"]
    assert f'stroke="{WRONG}"' in pictures["Red ring"]
    assert icons(pictures["Bulb"]) == {"lightbulb"}
    assert ">58%<" in pictures["Odds"]


def test_dawns_guide_is_that_of_the_box_in_play(monkeypatch):
    ur = replace(DAWN.boxes["standard"].city_states["geneva"], name="Ur")
    house = Pack(id="house", name="House rules", cards=[ur], summary=["Tea: the loser makes it."])
    monkeypatch.setattr(registry, "ruleset", lambda name, packs=(): Dawn([*DAWN.packs, house]))
    assert "the loser makes it" in guide.turn_summary("dawn")
    pictures = re.findall('base64,([^"]+)', guide.legend("dawn"))
    assert any(b">Ur<" in base64.b64decode(picture) for picture in pictures)
