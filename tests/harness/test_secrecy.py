"""The check on secrets meets every kind of them, and notices a leak in each."""

from collections import Counter
from functools import partial
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model.events import Received
from civwidgets.classic.model.hidden import draws, piles, secrets
from civwidgets.classic.rules.abilities import using as abilities
from civwidgets.classic.rules.military import fronts
from civwidgets.classic.rules.turn import research, trade
from civwidgets.classic.ruleset import Classic
from civwidgets.core.engine.steps import Chance
from tests.classic.table import attack, begin, duel, give, play
from tests.harness.classic import CLASSIC, SMALL_MAP
from tests.harness.play import choose
from tests.harness.secrecy import secrets_are_kept

KINDS = ("forces", "events", "markers", "research", "battle hand", "hand-over", "response")
ENOUGH = 10  # checks of each kind


def walk(folder, chance="auto", phase=None):
    """Random play with this check alone, until it has met each kind often enough.

    Given a `phase`, it checks each decision of that phase, and no other.
    """
    tally, pick = Counter(), partial(choose, weights=CLASSIC.weights)
    check = partial(secrets_are_kept, CLASSIC, path=folder / "twin.civ.json", choose=pick)
    for seed in range(60):
        game, rng = cw.Game("classic", map=SMALL_MAP, seed=seed, chance=chance), Random(seed)
        for _ in range(150):
            CLASSIC.hasten(game, rng)
            if game.result:
                break
            if phase is None:
                tally += check(game, rng)
            elif game.state.phase == phase:
                check(game, rng, share=1)
            game.play(pick(game, rng))
        if all(tally[f"secret {kind}"] >= ENOUGH for kind in KINDS):
            break
    return tally


@pytest.mark.parametrize("chance", ["auto", "ask"])
def test_random_play_meets_every_kind_of_secret(chance, tmp_path):
    tally = walk(tmp_path, chance)
    assert [kind for kind in KINDS if tally[f"secret {kind}"] < ENOUGH] == []


def showing(field):
    def hide(state, seat):
        known = secrets.hide(state, seat)
        if field == "battle":
            known.battle = state.battle
        for player, whole in zip(known.players, state.players, strict=True):
            if field != "battle":
                setattr(player, field, getattr(whole, field))
        return known

    return staticmethod(hide)


def tell_openly(state, seat, cited, says, face, victim=None):
    state.log(seat, f"{face}.", cited)


def cover_with_a_face(state, seat, cited, says, face, victim=None):
    """The sentence is discreet, but not the data."""
    cover = Received(seat, cited, "{who} gets something.", face)
    state.tell(Received(seat, cited, "{who} gets {what}.", face, cover=cover))


def public_with_a_face(state, seat, cited, says, face, victim=None):
    state.tell(Received(seat, cited, "{who} gets something.", face))


def never(self, state):
    return False


LEAKS = {
    **{
        f"{field} in the view": (Classic, "hide", showing(field), "position")
        for field in ("units", "hand", "markers", "handing", "research", "battle")
    },
    "research in the moves": (research.Research, "sealed", False, "moves"),
    "a hand-over in the moves": (trade.HandOver, "sealed", False, "moves"),
    "a face in the log": (piles, "tell_secret", tell_openly, "log"),
    "a face in an event's cover": (piles, "tell_secret", cover_with_a_face, "log"),
    "a face in a public event": (piles, "tell_secret", public_with_a_face, "log"),
    "no question without a card": (abilities.Acting, "guards_secret", never, "position"),
}
# These can show in one phase only, which a walk would take long to sample.
PHASES = {
    "research in the moves": "research",
    "handing in the view": "trade",
    "a hand-over in the moves": "trade",
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_noticed(leak, tmp_path, monkeypatch):
    *patch, part = LEAKS[leak]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=f"secrets reach seat -?\\d's {part}"):
        walk(tmp_path, phase=PHASES.get(leak))


def test_a_draw_that_offers_the_true_pile_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(draws.SecretDraw, "options", Chance.options)
    with pytest.raises(AssertionError, match=r"secrets reach seat -?\d's (legal|draws)"):
        walk(tmp_path, "ask")


def before_a_battle_turn(game):
    attack(game, ["weak-infantry"], ["weak-mounted", "weak-mounted"])
    game.undo()


def before_a_hand_over(game):
    give(game, 0, markers=["hut-spy", "hut-spy"])
    begin(game, "trade", 0)
    play(game, "deal america", "give hut", "offer")


@pytest.mark.parametrize(
    ("step", "prepare"),
    [(fronts.BattleTurn, before_a_battle_turn), (trade.HandOver, before_a_hand_over)],
)
def test_a_question_skipped_for_twin_cards_is_noticed(step, prepare, tmp_path, monkeypatch):
    """Random play takes long to hold two of a kind at the right moment."""
    game = duel()
    prepare(game)

    def check():
        rng = Random(0)
        for _ in range(200):
            secrets_are_kept(CLASSIC, game, rng, tmp_path / "twin.civ.json", onward)

    check()
    monkeypatch.setattr(step, "guards_secret", never)
    with pytest.raises(AssertionError, match="secrets reach"):
        check()


def onward(game, rng):
    legal = game.legal_actions()
    return next((move for move in legal if move in ("move d4 e4", "accept")), legal[0])
