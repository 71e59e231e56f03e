"""Tiny positions, and the words that let a test read like play.

Unless a test draws its own map, the capitals stand on b2, i2, b7 and i7 of a grassland:

    game = table("Rome", "China", squares={"a1": "Mi"})
    give(game, "Rome", techs=["currency"], resources={"incense": 1}, army="c3 c3")
    begin(game, "city", "Rome")
    play(game, "use currency")

Steps with nothing to choose play themselves, so a phase may be over as soon as it begins: `begin`
the one that you want after setting the position up.
"""

import civwidgets as cw

CAPITALS = ("b2", "i2", "b7", "i7")


def table(*players, map=None, squares=None, **options):
    """A game in its first turn, with no figures. `map` has rows parted by "/"."""
    players = players or ("Rome", "China")
    if map is None:
        words = {**dict.fromkeys(CAPITALS[: len(players)], "G@"), **(squares or {})}
        map = "/".join(
            " ".join(words.get(f"{column}{row}", "G") for column in "abcdefghij")
            for row in range(1, 9)
        )
    text = "\n".join(line.strip() for line in map.replace("/", "\n").splitlines())
    game = cw.Game("classic", players=list(players), map=text, **{"seed": 0, **options})
    begin(game, "start")
    return game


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


def play(game, *moves):
    for move in moves:
        game.play(move)


def choices(game, start):
    """The endings of the legal moves that begin with `start`."""
    moves = game.legal_actions()
    return {move.removeprefix(f"{start} ") for move in moves if move.startswith(f"{start} ")}


def refused(game, move):
    """The id of the rule that forbids a move."""
    refusal = game.why_not(move)
    assert refusal is not None, f"{move} is legal"
    return refusal.rule


def held(counts):
    return {name: number for name, number in counts.items() if number}


def skip_to(game, phase, who=None):
    """Everybody says `done` until this phase, and this player's part of it, comes up."""
    while game.state.phase != phase or (who and game.players[game.to_move].name != who):
        game.play("done")


def duel(**options):
    """Germany and America, whose own abilities stay out of most battles and city actions."""
    game = table("Germany", "America", **options)
    give(game, "America", reserve=[])
    return game


def attack(game, attackers, defenders, armies=(1, 1), square="e4"):
    """The first seat's armies walk from d4 onto the second's, with these standing forces."""
    give(game, 0, units=attackers, army="d4 " * armies[0])
    give(game, 1, units=defenders, **({"army": f"{square} " * armies[1]} if armies[1] else {}))
    begin(game, "move", 0)
    game.play(f"move d4 {square}")
    if armies[0] > 1:
        game.play("send all")


def stand_off(game):
    """Every unit starts a front of its own, and nobody uses an ability."""
    while game.state.battle:
        units = sorted(choices(game, "deploy"))
        game.play(f"deploy {units[0]}" if units else "done")


def next_turn(game):
    """Everybody says `done` until the turn is over."""
    turn = game.state.round
    while game.state.round == turn and not game.result:
        game.play("done")
