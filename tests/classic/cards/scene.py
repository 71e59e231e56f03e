"""One map for all the card tests, and short ways to set it, play on it and ask about it."""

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
_MARKERS = {"spy": "hut-spy", "uranium": "village-uranium"}


def about(*cards):
    """Tells the sweep which cards a test is for. A parameter called `card` does so too."""

    def mark(test):
        test.cards = cards
        return test

    return mark


def _furnish(position, seat, at=None, holds="", coin_tokens=None, **fields):
    player = position.players[seat]
    for name, value in fields.items():
        setattr(
            player, name, value.split() if type(value) is str and name != "government" else value
        )
    held = holds.split()
    player.markers = [*player.markers, *(_MARKERS[word] for word in held if word in _MARKERS)]
    player.resources = {word: held.count(word) for word in held if word not in _MARKERS}
    for piece, squares in (at or {}).items():
        position.place(seat, piece, *squares.split())
    player.coin_tokens = coin_tokens or {}


def scene(phase, *, civs="America Germany", who=ME, rival=None, third=None, offer=None, **mine):
    """A game at `who`'s part of a phase. Nobody has a unit or anything else that is not given.

    The other keywords are seat 0's fields, with lists written as words; `at`, from pieces to
    squares; and `holds`, its resources. `rival` and `third` are dicts of the same.
    """
    names = civs.split() + ["Egypt"] * (third is not None)
    game = cw.Game("classic", players=names, seed=1, map=MAP.format("@" * (len(names) - 2)))
    return lay_out(game, phase, who, offer, [mine, rival or {}, third or {}], _furnish)


def lay_out(game, phase, who, offer, holdings, furnish):
    """`furnish(position, seat, **fields)` gives each seat its `holdings`."""
    with game.edit() as position:
        position.begin(phase, who)
        for player in position.players:
            player.units = player.reserve = ()
        # The rival always has a choice, so the game never runs on into the next phase.
        position.place(RIVAL, "army", "l8")
        position.players[RIVAL].reserve = ["scientist"] * (phase == "start")
        if offer:
            position.wonders_on_offer = offer.split()
        for seat, fields in enumerate(holdings[: len(position.players)]):
            furnish(position, seat, **fields)
        position.begin(phase, who)
    return game


def face_off(scene, mine, theirs, *, at=None, rival=None, **more):
    """Seat 0's army on d3 is about to attack the rival's on d4, with these units."""
    rival = rival or {}
    rival = {**rival, "units": theirs, "at": {"army": "d4", **rival.get("at", {})}}
    return scene("move", units=mine, at={"army": "d3", **(at or {})}, rival=rival, **more)


def battle(mine, theirs, **more):
    return play(face_off(scene, mine, theirs, **more), "move d3 d4")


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


def choices(game, verb):
    """What may follow this verb now."""
    return {" ".join(move.words[1:]) for move in game.legal_actions() if move.verb == verb}


def refusal(game, move):
    """The reason why the move is illegal."""
    why = game.why_not(move)
    assert why is not None, f"{move} is legal"
    return why.reason


def figures(game, square):
    return [kind for _, kind in game[square].figures]


def fronts(force):
    """The strength and wounds of each unit that a side has in play."""
    return [(front.strength, front.wounds) for front in force.fronts]
