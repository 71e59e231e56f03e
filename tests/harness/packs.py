"""What the soak does for a game with a random pack: it finds one, and looks through every tool."""

from random import Random

import civwidgets as cw
from civwidgets.core.house.allowed import ListOf, OneOf, Whole, YesNo
from civwidgets.draw import guide
from civwidgets.table.controls import intent
from civwidgets.table.screen import Screen

TRIES = 200
POSITIONS = 40  # for a search


def random_value(allowed, rng, cards):
    """Any that a pack may write. Half of the numbers are at one of their bounds."""
    match allowed:
        case Whole(low, high):
            return rng.choice([low, high, rng.randint(low, high), rng.randint(low, high)])
        case YesNo():
            return rng.random() < 0.5
        case OneOf():
            return rng.choice([*allowed.choices(cards), *["none"] * allowed.optional])
        case ListOf(item, least, most, distinct):
            size, found = random_value(Whole(least, most), rng, cards), []
            while len(found) < size:
                if (new := random_value(item, rng, cards)) not in found or not distinct:
                    found.append(new)
            return found


def game_with_a_pack(entry, seed, options, counted):
    """With the first of this seed's packs that the game takes. A refusal must name the pack."""
    rng = Random(f"pack/{seed}")
    for _ in range(TRIES):
        pack = entry.random_pack(rng)
        try:
            return cw.Game(entry.name, seed=seed, packs=[pack], **options)
        except cw.CivError as error:
            refusal = str(error)
        counted["packs refused"] += 1
        # A text map and named seats are read against the box, and have their own messages.
        own = "\n" in options["map"] or not isinstance(options["players"], int)
        assert own or repr(pack["name"]) in refusal, refusal
    raise AssertionError(f"no pack was taken: {refusal}")


def tools_work(game):
    """The search, the coach, the forecast, the arrays and the odds."""
    cw.arrays(game)
    if game.result or not game.state.round or game.options["chance"] == "ask":
        return
    assert cw.bot("search", 0, positions=POSITIONS).choose(game) in game.legal_actions()
    assert repr(cw.hint(game, positions=POSITIONS))
    assert repr(cw.forecast(game))
    if getattr(game.state, "battle", None):
        assert 0 <= cw.odds(game).win <= 1
        return
    for move in [move for move in game.legal_actions() if move.verb == "attack"][:2]:
        assert 0 <= cw.odds(game, move).win <= 1


def table_works(game):
    """The first frame, a player's sheet, and each of the game's own pages."""
    screen = Screen(game.copy())
    try:
        assert screen.frame()["panels"]
        pages = (intent("toggle_page", page=page) for page in ("log", *screen.choices.table.pages))
        for asked in (intent("toggle_sheet", seat=0), *pages):
            screen.carry_out(asked)
            assert screen.frame()["panels"]
    finally:
        screen.close()


def texts_are_whole(game):
    """Those of the cards, the rules and the guide."""
    for entry in (*cw.cards(game).values(), *cw.rules(game).values()):
        assert entry.text, entry
    options = {name: it for name, it in game.options.items() if name != "chance"}
    assert guide.summary_page(game.name, **options)
    assert guide.legend(game.name, **options)
