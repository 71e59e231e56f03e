"""What a code holds, and that those of each release still open."""

import json
import re
from hashlib import sha256
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.core.sharing import envelope, finding
from tests.core.helpers import at_war, dice, play_on
from tests.saves.games import GAMES, PROMISE, everything, mid_battle, study

KEPT = Path(__file__).parents[1] / "saves/codes-v1"


@pytest.mark.parametrize("name", GAMES)
def test_a_position_and_a_whole_game_open_as_they_were(name):
    game = GAMES[name]()
    assert everything(cw.load(game.share(whole=True))) == everything(game)
    code = game.share()
    assert re.fullmatch("civ1position[0-9A-Za-z]+", code)
    opened = cw.load(code)
    assert (opened.to_dict(), opened.options) == (game.to_dict(), game.options)
    assert (opened.legal_actions(), opened.moves) == (game.legal_actions(), ())
    assert play_on(opened, 12).to_dict() == play_on(game, 12).to_dict()  # with the same dice


def test_a_position_has_its_own_notes_and_no_others():
    game = study()
    assert b"Attaque" not in finding.read_text(game.share()).data
    game.goto(1)
    opened = cw.load(game.share())
    assert (opened.comment, opened.arrows) == (game.comment, (("a1", "c1"),))
    assert opened.comment.startswith("Attaque! «π» 🎲")


def test_a_side_has_no_seed_no_notes_and_no_past():
    games = [at_war(), at_war()]
    games[1].comment, games[1].arrows = "SECRET", [("a1", "c1")]
    engine = games[1].engine
    engine.record = engine.record._replace(seed=987654321, loaded={("combat", 0): "6"})
    assert games[0].share(seat="Rome") == games[1].share(seat=0) == games[1].view(0).share()
    opened = cw.load(games[1].share(seat=0))
    assert opened.seed not in (1, 987654321)
    assert opened.comment == opened.log[0].text
    assert opened.comment.startswith("This is the position as Rome knew it. The dice")
    opened.play("attack c1")
    assert len(dice(opened)) == 2

    inside = json.loads(finding.read_text(mid_battle().share(seat="China")).data)
    assert [(node["move"], node["draws"]) for node in inside["nodes"]] == [("edit", {})]
    assert PROMISE[:4] not in str(inside)


def test_bad_arguments():
    for both in ({"whole": True, "seat": 0}, {"public": True, "seat": 0}):
        with pytest.raises(cw.CivError, match="only one of whole, seat and public"):
            at_war().share(**both)
    with pytest.raises(cw.CivError, match="Rome"):
        at_war().share(seat="Rom")
    with pytest.raises(cw.CivError, match="whole"):
        at_war().share(whole="Rome")


@pytest.mark.parametrize(
    ("name", "card"), [("classic", "temple"), ("dawn", "terracotta-army")], ids=["classic", "dawn"]
)
def test_a_house_rule_travels(name, card):
    game = cw.Game(name, seed=1, packs=[{"name": "Cheap", "cards": {card: {"cost": 5}}}])
    for code in (game.share(), game.share(whole=True), game.share(seat=0)):
        assert cw.cards(cw.load(code))[card].cost == 5
    assert cw.cards(name)[card].cost != 5


@pytest.mark.parametrize("name", ["dawn", "classic"])
def test_a_finished_game_is_under_two_thousand_characters(name):
    game = cw.load(KEPT.parent / f"v1/{name}-finished.civ.json")
    assert len(game.share()) < 2000
    assert cw.load(game.share()).result == cw.load(game.share(seat=0)).result == game.result


def test_the_dictionary_of_version_1_never_changes():
    digest = "a94a962fdb8eb273421392b1dd44a9c889631f1d0b36de66ec9d659016ad43e6"
    assert sha256(envelope.dictionary()).hexdigest() == digest


def kept(name):
    return (KEPT / f"{name}.txt").read_text()


def test_the_codes_of_version_1_still_open():
    """They were made from the games of `tests/saves/games.py`, and from `oil`."""
    game = cw.load(kept("dawn-study.game"))
    game.goto(1)
    assert game.variations == ("attack c1", "attack c1", "edit")
    assert game.arrows == (("a1", "c1"),)

    game = cw.load(kept("dawn-asked.position"))
    assert game.legal_actions() == tuple(f"roll {face}" for face in range(1, 7))

    for kind in ("position", "side"):
        game = cw.load(kept(f"classic-battle.{kind}"))
        assert game.players["Rome"].markers == ("hut-spy",)
        assert ("as Rome knew it" in game.comment) == (kind == "side")
        play_on(game, 10)
    assert cw.load(kept("classic-battle.position")).players["China"].markers == ("hut-iron",)
    assert set(cw.load(kept("classic-expansions.position")).legal_actions()) == {
        "keep valmiki",
        "keep adam-smith",
    }

    for name, hints in (("oil", ("Use culture.", "Click b1.")), ("oil-hidden", ())):
        lessons = cw.lessons(kept(f"{name}.lessons"))
        assert lessons["dawn/oil"].hints == hints
