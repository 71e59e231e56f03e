"""The one way to set up a position of the 2010 game, and the words that let a test read like play.

    game = scene("city", techs="currency", holds="incense", at={"army": "c3 c3"})
    play(game, "use currency")
    assert refusal(game, "use currency").rule == "cards.resources"

Steps with nothing to choose play themselves, so a phase may be over as soon as it begins. After
changing a scene with `give`, `begin` the phase that you want.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import civwidgets as cw

# Each capital has 3 production and 2 trade. A second city fits on b6 or k6.
#   a  b  c  d  e  f  g  h  i  j  k  l
MAP = """
    F  M  D  G  G  G  G  G  G  F  M  D
    Gs G@ W  G  G  G  G  G  G  G  G@ W
    G  G  G  G  G  G  G  G  G  G  G  G
    G  G  G  G  W  G  G  G  G  G  G  G
    G  G  G  G  G  G  G  G  G  G  G  G
    G  G  G  G  Gh G  G  Gv G  G  G  G
    Gw G  G  G  G  G  G  G  G  G  G  G
    G  G  G  G  G  G{} G  G  G  G  G  G
"""
ME, RIVAL, THIRD = 0, 1, 2
CAPITALS = ("b2", "i2", "b7", "i7")  # on the grassland of `table`

# What a scene's `box` can be.
FAME, WISDOM = {"expansions": ["fame"]}, {"expansions": ["wisdom"]}
BOTH = {"expansions": ["fame", "wisdom"]}
INVESTING = {**FAME, "investments": True}
PEOPLE = {**INVESTING, "great_person_deck": True}

_MARKERS = {"spy": "hut-spy", "uranium": "village-uranium"}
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
_HOMES = ("a3", "j3", "e7")  # a bare grassland of each seat's capital, for a great person
# A side of each card, those that least disturb a test first.
_POLICIES = (
    ("patronage", "rationalism"),
    ("military-tradition", "pacifism"),
    ("natural-religion", "organized-religion"),
    ("expansionism", "urban-development"),
)


def scene(
    phase,
    *,
    box=None,
    options=None,
    civs="America Germany",
    who=ME,
    squares=None,
    offer=None,
    rival=None,
    third=None,
    bare=True,
    **mine,
):
    """A game at `who`'s part of a phase. If it is `bare`, nobody has anything that is not given.

    `squares` changes the map: `{"d4": "Mr"}` rewrites one, and `{"d4": {"relic": ...}}` sets its
    fields. `offer` names the wonders on offer. The other keywords are seat 0's, for `furnish`, and
    `rival` and `third` are dicts of the same.
    """
    names, squares = civs.split(), squares or {}
    options = {"seed": 1, **(box or {}), **(options or {})}
    if third is not None:
        names.append("Russia" if box is PEOPLE else "Rome" if box else "Egypt")
    options.setdefault("map", _rewritten(MAP.format("@" * (len(names) - 2)), squares))
    game = cw.Game("classic", names, **options)
    with game.edit() as position:
        position.begin(phase, who)
        if not bare:
            return game
        for player in position.players:
            player.units = player.reserve = player.great_people_face_down = ()
        # The rival always has a choice, so the game never runs on into the next phase.
        position.place(RIVAL, "army", "l8")
        position.players[RIVAL].reserve = ["scientist"] if phase == "start" else []
        if offer:
            position.wonders_on_offer = offer.split()
        for player, fields in zip(position.players, [mine, rival, third], strict=False):
            furnish(position, player.seat, **fields or {})
            if "wisdom" in game.options["expansions"]:
                _fill_policies(player)
        for name, fields in squares.items():
            for field, value in () if isinstance(fields, str) else fields.items():
                setattr(position[name], field, value)
        position.begin(phase, who)
    return game


def _rewritten(map, squares):
    rows = [row.split() for row in map.strip().splitlines()]
    for name, word in squares.items():
        if isinstance(word, str):
            rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = word
    return "/".join(" ".join(row) for row in rows)


def furnish(
    position, seat, at=None, holds="", coin_tokens=None, down="", up="", marker=True, **fields
):
    """Set a player's fields, with lists written as words.

    `at` goes from pieces to squares, and `holds` are resources. `down` and `up` are great person
    cards: the first one's `marker` goes on the map. A `metropolis` brings Agriculture with it.
    """
    player, at = position.players[seat], dict(at or {})
    if people := f"{down} {up}".split():
        fields |= {"great_people_face_down": down, "great_people_face_up": up}
        if marker:
            at[TYPES[people[0]]] = f"{_HOMES[seat]} {at.get(TYPES[people[0]], '')}"
    if square := fields.pop("metropolis", None):
        player.metropolis = square
        fields["techs"] = f"agriculture {fields.get('techs', '')}"
    for name, value in fields.items():
        listed = type(value) is str and name != "government"
        setattr(player, name, value.split() if listed else value)
    held = holds.split()
    player.markers = [*player.markers, *(_MARKERS[word] for word in held if word in _MARKERS)]
    player.resources = {word: held.count(word) for word in held if word not in _MARKERS}
    for piece, squares in at.items():
        position.place(seat, piece, *squares.split())
    player.coin_tokens = coin_tokens or {}


def _fill_policies(player):
    room = len(player.cities) + (player.name == "France") - len(player.policies)
    spare = [sides[0] for sides in _POLICIES if not set(sides) & set(player.policies)]
    player.policies = [*player.policies, *spare[: max(0, room)]]


def table(*players, map=None, squares=None, **options):
    """A scene as setup leaves it, but with no figures: on a grassland, or on a `map` of its own."""
    players = players or ("Rome", "China")
    words = {**dict.fromkeys(CAPITALS[: len(players)], "G@"), **(squares or {})}
    map = map or _rewritten("G G G G G G G G G G\n" * 8, words)
    text = "\n".join(line.strip() for line in map.replace("/", "\n").splitlines())
    options = {"seed": 0, "map": text, **options}
    return scene("start", civs=" ".join(players), who=None, options=options, bare=False)


def duel(**options):
    """Germany and America, whose own abilities stay out of most battles and city actions."""
    game = table("Germany", "America", **options)
    give(game, "America", reserve=[])
    return game


def face_off(mine, theirs, *, at=None, rival=None, **more):
    """Seat 0's army on d3 is about to attack the rival's on d4, with these units."""
    rival = rival or {}
    rival = {**rival, "units": theirs, "at": {"army": "d4", **rival.get("at", {})}}
    return scene("move", units=mine, at={"army": "d3", **(at or {})}, rival=rival, **more)


def battle(mine, theirs, **more):
    """The same, once the attack is made."""
    return march(face_off(mine, theirs, **more), "move d3 d4", "send all")


def set_up_wisdom(*players):
    """A real setup: each capital goes on its usual square, and the rest is the first on offer."""
    game = cw.Game("classic", players=list(players), expansions=["wisdom"], seed=3)
    while game.state.phase == "setup":
        usual = f"found {game.players[game.to_move].capital}"
        game.play(usual if usual in game.legal_actions() else game.legal_actions()[0])
    return game


# Changing a scene


def give(game, who, **holdings):
    """Set a player's fields, and place pieces by name: `army="c3 c3", iron_mine="a1"`."""
    with game.edit() as position:
        player = position.players[who]
        for name, value in holdings.items():
            if hasattr(type(player), name) and name != "capital":
                setattr(player, name, value)
            else:
                position.place(who, name.replace("_", " "), *value.split())


def begin(game, phase, who=None):
    """Begin `start`, `trade`, `city`, `move` or `research`, perhaps at one player's part."""
    with game.edit() as position:
        position.begin(phase, who)


def attack(game, attackers, defenders, armies=(1, 1), square="e4"):
    """The first seat's armies walk from d4 onto the second's, with these standing forces."""
    give(game, 0, units=attackers, army="d4 " * armies[0])
    give(game, 1, units=defenders, **({"army": f"{square} " * armies[1]} if armies[1] else {}))
    begin(game, "move", 0)
    game.play(f"move d4 {square}")
    if armies[0] > 1:
        game.play("send all")


def mark(game, square, marker, there=True):
    with game.edit() as position:
        setattr(position[square], marker, there)
    return game


def reloaded(game):
    """The game as it comes back from a file, which must be where it left off."""
    with TemporaryDirectory() as folder:
        game.save(path := Path(folder) / "game.civ.json")
        again = cw.load(path)
    assert (again.to_dict(), again.legal_actions()) == (game.to_dict(), game.legal_actions())
    return again


# Playing


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def until(game, phase, seat=ME):
    """Everyone does nothing until that seat's part of the phase in the next turn."""
    turn = game.state.round
    while (game.state.round, game.state.phase, game.to_move) != (turn + 1, phase, seat):
        assert game.state.round <= turn + 1
        game.play("done")
    return game


def march(game, move, group=None):
    """Nobody responds to the figures' steps. `group` says who goes, if that is asked."""
    game.play(move)
    if group and game.why_not(group) is None:
        game.play(group)
    while "'s step to" in game.prompt:
        game.play("pass")
    return game


def stand_off(game):
    """Every unit starts a front of its own, and nobody uses a card."""
    while game.state.battle:
        units = sorted(choices(game, "deploy"))
        game.play(f"deploy {units[0]}" if units else "done")
    return game


def skip_to(game, phase, who=None):
    """Everybody says `done` until this phase, and this player's part of it, comes up."""
    turn, seat = game.state.round, None if who is None else game.players[who].seat
    while (
        game.state.phase != phase
        or seat not in (None, game.to_move)
        or "phase begins" in game.prompt
    ):
        assert game.state.round <= turn + 1
        game.play("done")
    return game


def next_turn(game):
    """Everybody says `done` until the turn is over."""
    turn = game.state.round
    while game.state.round == turn and not game.result:
        game.play("done")


# Asking


def refusal(game, move):
    """Why the move is illegal: its `.rule` and its `.reason`."""
    why = game.why_not(move)
    assert why is not None, f"{move} is legal"
    return why


def choices(game, start):
    """The endings of the legal moves that begin with these words."""
    words = start.split()
    moves = [list(move.words) for move in game.legal_actions()]
    return {" ".join(move[len(words) :]) for move in moves if move[: len(words)] == words}


def held(counts):
    return {name: number for name, number in counts.items() if number}


def about(*cards):
    """Tells the sweep which cards a test is for. A parameter called `card` does so too."""

    def mark(test):
        test.cards = cards
        return test

    return mark


def figures(game, square):
    return [kind for _, kind in game[square].figures]


def fronts(force):
    """The strength and wounds of each unit that a side has in play."""
    return [(front.strength, front.wounds) for front in force.fronts]


def types(player):
    """The type of each unit in the standing forces."""
    return sorted(unit.partition("-")[2] for unit in player.units)


def standing(force):
    """The strength, health and wounds of each unit that a side has in play."""
    return [(front.strength, front.health, front.wounds) for front in force.fronts]


def logged(game, words):
    return any(words in str(entry) for entry in game.log)


def seen_by(game, seat):
    """All that a seat's view says, as one text, with cards both by id and by name."""
    view = game.view(seat)
    parts = [view.to_dict(), view.moves, view.prompt, *view.log, *view.players]
    return " ".join(map(repr, parts)).lower()


def dials(game, seat=ME):
    return game.players[seat].trade, game.players[seat].culture
