"""A seat's frames, as JSON, are the same whenever only what it cannot see differs.

Twins are two games that differ in one seat's secrets. A screen on each is sent the same intents,
which take it through every mode and open every part.
"""

import json
from collections import Counter
from contextlib import contextmanager
from functools import partial
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import Chance
from civwidgets.table import screen as screens
from civwidgets.table.controls import intent
from civwidgets.table.frame import Frame
from civwidgets.table.hosting import status, variations
from civwidgets.table.hosting.host import Host
from civwidgets.table.modes.lesson import LessonMode
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose
from tests.harness.secrecy import MOVES, _alike, opened

SECRETS, PICK = EXPANSIONS.secrets, partial(choose, weights=EXPANSIONS.weights)
SEEDS = [n for n, setup in enumerate(EXPANSIONS.setups) if setup["players"] != 5]
DECISIONS = 110  # of each game
BRIEF = {"a draw to report", "a sealed move", *(f"secret {kind}" for kind in SECRETS.brief)}
SHARE = 0.01  # of the decisions at which nothing brief is new to this game


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr("civwidgets.bots.classic.search.POSITIONS", 10)


def twins(seed, path):
    """Pairs of games, each with the seats that cannot tell them apart and the kinds of secret."""
    rng, met = Random(seed), set()
    game = cw.Game("classic", seed=seed, **EXPANSIONS.setups[seed])
    for _ in range(DECISIONS):
        EXPANSIONS.hasten(game, rng)
        if game.result:
            return
        data, changed = game.to_dict(), game.to_dict()
        seat = rng.randrange(len(game.players))
        kinds = {f"secret {kind}" for kind in SECRETS.held(data, seat)} | _asked(game, seat)
        if (kinds & BRIEF) - met or rng.random() < SHARE:
            SECRETS.change(changed, seat, rng)
        if changed != data:
            met |= kinds
            pair = [opened(game, it, path, game.options["chance"]) for it in (data, changed)]
            yield *pair, _play_on(*pair, seat, rng, kinds), kinds
        game.play(PICK(game, rng))


def _asked(game, seat):
    if isinstance(game.engine.node.decision, Chance):
        return {"a draw to report"}
    sealed = game.to_move == seat and all(map(SECRETS.sealed, game.legal_actions()))
    return {"a sealed move"} if sealed else set()


def _play_on(one, other, seat, rng, kinds):
    """A few moves on both, for a log and a tree. Gives the seats that still see no difference."""
    viewers = [ONLOOKER, *(viewer for viewer in range(len(one.players)) if viewer != seat)]
    fewest, most = int("a sealed move" in kinds), 0 if "a draw to report" in kinds else MOVES
    for _ in range(rng.randint(fewest, most)):
        if one.to_move is None or not (moves := _alike(SECRETS, one, other, seat, rng, PICK)):
            break
        before = one.to_dict()
        one.play(moves[0])
        other.play(moves[1])
        after = one.to_dict(), other.to_dict()
        if any(SECRETS.revealed(before, *after, seat, viewer) for viewer in viewers):
            for game in (one, other):
                game.delete_line()
            break
    return viewers


@contextmanager
def screen_for(game, viewer):
    """The host is halted while it opens, or it would play on for a rival who has no choice."""
    game = game.copy()
    host = Host.join(game, print)
    host.halted = lambda: True
    screen = screens.Screen(game)
    host.leave(print)
    host.halted = lambda: False
    if viewer == ONLOOKER:
        screen.side.do_sit(0)
        screen.side.do_trust(False)
    else:
        screen.side.do_sit(viewer)
    try:
        yield screen
    finally:
        screen.close()


def tour(screen, rng):
    """Each frame of a look at everything. What it clicks depends on the frames alone."""

    def send(do, **details):
        return press({"intent": intent(do, **details)})

    def press(button):
        side = vars(screen.side).copy()
        screen.carry_out(button["intent"])
        vars(screen.side).update(side)  # a change to the game would turn the table to the mover
        frames.append(screen.frame())
        return frames[-1]

    frames = [first := screen.frame()]
    cells, seats = sorted(first["map"]["centres"]), range(len(first["players"]))
    for button in [*first["tabs"]["buttons"][:-1], *first["drawer"]["handles"][1::-1]]:
        press(button)
    for seat in seats:
        send("inspect_player", seat=seat)
    send("choose_overlay", name=rng.choice(first["overlay"]["names"][1:]))
    send("inspect", word=rng.choice(cells))
    send("choose_overlay", name=first["overlay"]["chosen"])
    # Wrong clicks, and a wrong move, for their reasons.
    send("click", word=rng.choice([c for c in cells if c not in first["map"]["marks"]["targets"]]))
    send("play", move="play a1 a1")
    send("toggle_hint")
    study = send("toggle_study")["study"]

    send("toggle_arrows")
    send("click", word=rng.choice(cells))
    send("toggle_arrows")
    if study["has_luck"] and screen.game.options["chance"] != "ask":
        send("choose_dice")
        send("cancel_dice")

    screen.playing = LessonMode(screen, lambda: False, lambda rule: None)
    send("toggle_study")

    if screen.game.state.round:
        editor = send("edit")["editor"]
        for button in [rng.choice(editor["pages"]), *editor["sheets"]]:
            press(button)
    return frames


def compare(one, other, viewer):
    """Gives the frames, having checked that they are equal."""
    with screen_for(one, viewer) as screen, screen_for(other, viewer) as twin:
        frames, twins_frames = tour(screen, Random(viewer)), tour(twin, Random(viewer))
    for frame, twins_frame in zip(frames, twins_frames, strict=True):
        if json.dumps(frame) != json.dumps(twins_frame):
            parts = [name for name in frame if frame[name] != twins_frame.get(name)]
            pytest.fail(f"seat {viewer}'s {parts} differ after {one.moves} and {other.moves}")
    return frames


def walk(seeds, path):
    """Compare the twins of these games. Gives a tally of what was compared."""
    tally = Counter()
    for seed in seeds:
        for number, (one, other, viewers, kinds) in enumerate(twins(seed, path)):
            # Whoever is to move is shown most. The others, and the curtain, take turns.
            for viewer in {one.to_move, viewers[number % len(viewers)]}.intersection(viewers):
                frames = compare(one, other, viewer)
                tally.update(kinds)
                tally.update({f"{frame['mode']} mode" for frame in frames})
                tally.update({name for frame in frames for name in frame if frame[name]})
                tally["curtain"] += bool(frames[0]["prompt"]["curtain"])
    return tally


def test_a_seats_frames_are_the_same_whenever_only_what_it_cannot_see_differs(tmp_path):
    tally = walk(SEEDS, tmp_path / "twin.civ.json")
    modes = [f"{mode} mode" for mode in ("play", "arrows", "dice", "lesson", "edit")]
    parts = Frame.__annotations__.keys() - {"status"}  # which only A New Dawn has
    lasting = [f"secret {kind}" for kind in ("forces", "events", "markers", "great people")]
    wanted = [*modes, *parts, *BRIEF, *lasting, "curtain"]
    assert [name for name in wanted if not tally[name]] == []


def whole_position(host, node, seat):
    view = status.view_at(host, node, seat)
    object.__setattr__(view, "engine", view.engine._replace(node=node))
    return view


def whole_moves(history, place, viewer):
    return place.node.move


def rivals_hands(host, seat):
    hands = str([player.hand for player in host.game.players])
    return status.status_for(host, seat)._replace(comment=hands)


@pytest.mark.parametrize(
    ("module", "name", "leak", "part"),
    [
        (screens, "view_at", whole_position, "inspector|tabs|players|cards|drawer"),
        (screens, "status_for", rivals_hands, "notice"),
        (variations, "_describe", whole_moves, "study"),
    ],
)
def test_a_planted_leak_is_noticed(module, name, leak, part, monkeypatch, tmp_path):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(pytest.fail.Exception, match=f"'({part})'.* differ"):
        walk(SEEDS, tmp_path / "twin.civ.json")
