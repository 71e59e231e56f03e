"""The card tests' map, with the great person deck in play."""

from pathlib import Path
from tempfile import TemporaryDirectory

import civwidgets as cw
from tests.classic.cards.scene import MAP, ME, _furnish, face_off, lay_out

DECK = {
    "artist": "akira-kurosawa frida-kahlo jerry-garcia mark-twain michelangelo valmiki "
    "william-shakespeare",
    "builder": "ada-lovelace archimedes frank-lloyd-wright henry-ford nikola-tesla orville-wright "
    "thomas-edison",
    "general": "georgy-zhukov gustavus-adolphus hannibal joan-of-arc khalid-ibn-al-walid leonidas "
    "sun-tzu",
    "humanitarian": "florence-nightingale francis-of-assisi jacques-cousteau jim-henson "
    "martin-luther-king mother-teresa susan-b-anthony",
    "industrialist": "a-p-giannini adam-smith andrew-carnegie james-cook lorenzo-de-medici "
    "marco-polo zheng-he",
    "scientist": "alan-turing albert-einstein charles-darwin galileo-galilei isaac-newton "
    "louis-pasteur marie-curie",
}
TYPES = {card: type for type, cards in DECK.items() for card in cards.split()}
HOMES = ("a3", "j3", "e7")  # a bare grassland of each seat's capital, for the marker


def furnish(position, seat, down="", up="", at=None, marker=True, **fields):
    """`down` and `up` are cards. The first one's marker goes on the map, unless told not to."""
    at, cards = dict(at or {}), f"{down} {up}".split()
    if cards and marker:
        at[TYPES[cards[0]]] = f"{HOMES[seat]} {at.get(TYPES[cards[0]], '')}"
    _furnish(position, seat, at, great_people_face_down=down, great_people_face_up=up, **fields)


def scene(phase, *, civs="America Germany", who=ME, options=None, offer=None, **mine):
    """As the card tests' `scene`, with the keywords of `furnish` as well."""
    others = [mine.pop("rival", {}), mine.pop("third", None)]
    names = civs.split() + ["Russia"] * (others[1] is not None)
    usual = {"expansions": ["fame"], "great_person_deck": True, "investments": True}
    text = MAP.format("@" * (len(names) - 2))
    game = cw.Game("classic", names, **{"seed": 1, "map": text, **usual, **(options or {})})
    return lay_out(game, phase, who, offer, [mine, *others], furnish)


def battle(mine, theirs, **more):
    game = face_off(scene, mine, theirs, **more)
    game.play("move d3 d4")
    if game.why_not("send all") is None:
        game.play("send all")
    return game


def skip(game, phase, seat=ME):
    """Everyone does nothing until that seat's part of this phase."""
    turn = game.state.round
    while (game.state.phase, game.to_move) != (phase, seat) or "phase begins" in game.prompt:
        assert game.state.round <= turn + 1
        game.play("done")
    return game


def reloaded(game):
    """The game as it comes back from a file, which must be where it left off."""
    with TemporaryDirectory() as folder:
        game.save(path := Path(folder) / "game.civ.json")
        again = cw.load(path)
    assert (again.to_dict(), again.legal_actions()) == (game.to_dict(), game.legal_actions())
    return again


def seen_by(game, seat):
    """All that a seat's view says, as one text, with cards both by id and by name."""
    view = game.view(seat)
    parts = [view.to_dict(), view.moves, view.prompt, *view.log, *view.players]
    return " ".join(map(repr, parts)).lower()


def dials(game, seat=ME):
    return game.players[seat].trade, game.players[seat].culture
