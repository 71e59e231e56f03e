import base64
import re

import pytest

import civwidgets as cw
from civwidgets.draw import guide
from civwidgets.draw.classic.scene import scene
from civwidgets.draw.marks import Marks
from civwidgets.draw.shapes import Circle, Polygon
from civwidgets.draw.theme import INK, SEATS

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


def test_a_battles_odds_cover_neither_figure():
    state = cw.battle("classic", "infantry 2", "artillery 3").engine.node.state
    pieces = scene(state, Marks(odds={state.map.names[state.battle.square]: "50%"})).pieces
    (tag,) = [s for s in pieces if isinstance(s, Polygon) and s.style.fill == INK]
    figures = [s for s in pieces if isinstance(s, Circle) and s.style.fill in SEATS]
    assert len(figures) == 2
    assert max(y for _, y in tag.points) < min(f.y - f.radius for f in figures)
