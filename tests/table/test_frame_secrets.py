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
from civwidgets.bots.search.strategy import Budget, Limit
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.engine.steps import Chance
from civwidgets.table import screen as screens
from civwidgets.table.controls import intent
from civwidgets.table.hosting import status, variations
from civwidgets.table.hosting.host import Host
from civwidgets.table.modes.lesson import LessonMode
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose
from tests.harness.secrecy import MOVES, _alike, opened
from tests.widgets.page import soup

SECRETS, PICK = EXPANSIONS.secrets, partial(choose, weights=EXPANSIONS.weights)
SEEDS = range(len(EXPANSIONS.setups))
DECISIONS = 110  # of each game
BRIEF = {"a draw to report", "a sealed move", *(f"secret {kind}" for kind in SECRETS.brief)}
SAME_FOR_ALL = ("legend", "summary", "search")  # pages that are long, and read no position
STAGES = ("cw-curtain", "cw-question", "Look at", "cw-battle")
FORECAST = ("cw-wins", "Turns to each victory", "cw-threats")
SHARE = 0.01  # of the decisions at which nothing brief is new to this game


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(Limit, "budget", lambda limit, game: Budget(10))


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
            pair = [opened(game, it, path, game.options["chance"]) for it in (data, changed)]
            viewers = _play_on(*pair, seat, rng, kinds)
            if pair[0].moves == pair[1].moves:
                kinds.discard("a sealed move")
            met |= kinds
            yield *pair, viewers, kinds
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
    if viewer != ONLOOKER:  # who sees the table as it opens for people who share it
        screen.side.do_sit(viewer)
    try:
        yield screen
    finally:
        screen.close()


def intents_in(frame, place, do):
    asked = (json.loads(it["data-do"]) for it in soup(frame["panels"][place]).select("[data-do]"))
    return [it for it in asked if it["do"] == do]


def tour(screen, rng):
    """Each frame of a look at everything. What it clicks depends on the frames alone."""

    def send(do, **details):
        side = vars(screen.side).copy()
        screen.carry_out(intent(do, **details))
        vars(screen.side).update(side)  # a change to the game would turn the table to the mover
        frames.append(screen.frame())
        return frames[-1]

    frames = [first := screen.frame()]
    cells, targets = sorted(first["geometry"]["centres"]), first["marks"]["targets"]
    sheets = intents_in(first, "side", "toggle_sheet")
    for asked in [*intents_in(first, "menu", "toggle_page"), *sheets, sheets[-1]]:
        if asked.get("page") not in SAME_FOR_ALL:
            send(**asked)
    send("choose_overlay", name=rng.choice(screen.choices.table.overlays))
    send("inspect", word=rng.choice(cells))
    screen.panels.overlay.chosen = None
    # A first click, for the previews that follow it.
    if picks := first["marks"]["movable"]:
        screen.choices.picker.picked = (rng.choice(picks),)
        frames.append(screen.frame())
        send("unpick")
    # Wrong clicks, and a wrong move, for their reasons.
    send("click", word=rng.choice([cell for cell in cells if cell not in targets]))
    send("play", move="play a1 a1")
    send("toggle_hint")
    screen.carry_out(intent("toggle_hint"))  # or it would keep the study's place
    send("toggle_study")

    send("toggle_arrows")
    send("click", word=rng.choice(cells))
    study = send("toggle_arrows")
    lucky = status.variations_for(screen.host, screen.side.seat).has_luck
    if (
        lucky
        and intents_in(study, "side", "choose_dice")
        and screen.game.options["chance"] != "ask"
    ):
        send("choose_dice")
        send("cancel_dice")

    screen.playing = LessonMode(screen, lambda: False, lambda rule: None)
    send("toggle_study")

    if screen.game.ply:  # for the effects of the last move
        send("go_back", ply=screen.game.ply - 1)
        send("go_back", ply=screen.game.ply + 1)
    if screen.game.state.round:
        editor = send("edit")
        for asked in intents_in(editor, "side", "open_sheet"):
            send(**asked)
    return frames


def glance(screen, rng):
    """The first frame, and then the log, which has all that the viewer was told."""
    first = screen.frame()
    screen.carry_out(intent("toggle_page", page="log"))
    return [first, screen.frame()]


def made_unasked(game):
    """The move that the table would make for people who share it and play by hand, if any."""
    with screen_for(game, ONLOOKER) as screen:
        screen.host.halted = lambda: screen.game.ply > game.ply
        screen.send(intent("start_bots"))
        return screen.game.moves[game.ply :]


def parts_of(frame):
    """Each panel counts as a part."""
    return {**frame, "panels": None, "effects": frame["effects"]["effects"], **frame["panels"]}


def compare(one, other, viewer, look):
    """Gives the frames, having checked that they are equal."""
    with screen_for(one, viewer) as screen, screen_for(other, viewer) as twin:
        frames, twins_frames = look(screen, Random(viewer)), look(twin, Random(viewer))
    for frame, twins_frame in zip(frames, twins_frames, strict=True):
        if frame != twins_frame:
            ours, theirs = parts_of(frame), parts_of(twins_frame)
            parts = sorted(name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name))
            pytest.fail(f"seat {viewer}'s {parts} differ after {one.moves} and {other.moves}")
    return frames


def walk(seeds, path):
    """Compare the twins of these games. Gives a tally of what was compared."""
    tally, toured = Counter(), set()
    for seed in seeds:
        for number, (one, other, viewers, kinds) in enumerate(twins(seed, path)):
            # Whoever is to move is shown most: in public, if the secret is their own.
            mover = one.to_move if one.to_move in viewers else ONLOOKER
            looks = {ONLOOKER: glance, viewers[number % len(viewers)]: glance}
            looks[mover] = tour if (kinds - toured) or number == 0 else glance
            toured |= kinds
            for viewer, look in looks.items():
                frames = compare(one, other, viewer, look)
                tally.update(kinds)
                tally.update({f"{frame['layout']['mode']} mode" for frame in frames})
                tally.update({name for it in frames for name, part in parts_of(it).items() if part})
                tally.update(it for it in STAGES if it in frames[0]["panels"].get("stage", ""))
                tally.update(it for it in FORECAST if it in frames[0]["panels"].get("side", ""))
                tally[f"{len(one.players)} players"] += 1
            assert made_unasked(one) == made_unasked(other)
            with screen_for(one, ONLOOKER) as screen:
                if screen.choices.in_public:
                    assert {*screen.choices.paths} <= {*one.legal_actions()} & {
                        *other.legal_actions()
                    }
    return tally


def test_a_seats_frames_are_the_same_whenever_only_what_it_cannot_see_differs(tmp_path):
    tally = walk(SEEDS, tmp_path / "twin.civ.json")
    modes = [f"{mode} mode" for mode in ("play", "arrows", "dice", "lesson", "edit")]
    parts = ("previews", "tips", "effects", "notice", "bar", "strip", "stage", "page", "side")
    lasting = [f"secret {kind}" for kind in ("forces", "events", "markers", "great people")]
    wanted = [*modes, *parts, *BRIEF, *lasting, *STAGES, *FORECAST, "5 players"]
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
        (screens, "view_at", whole_position, "page|side|strip|tips"),
        (screens, "status_for", rivals_hands, "side"),
        (variations, "_describe", whole_moves, "side"),
    ],
)
def test_a_planted_leak_is_noticed(module, name, leak, part, monkeypatch, tmp_path):
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(pytest.fail.Exception, match=f"'({part})'.* differ"):
        walk(SEEDS, tmp_path / "twin.civ.json")
