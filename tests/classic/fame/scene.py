"""The card tests' map and short ways, with Fame and Fortune in play."""

import civwidgets as cw
from tests.classic.cards.scene import MAP, ME, _furnish, face_off, lay_out


def scene(phase, *, civs="America Germany", who=ME, squares=None, options=None, **holdings):
    """As the card tests' `scene`. `squares` rewrites squares of the map, as in {"d4": "Mr"}.

    `metropolis="b3"` brings Agriculture with it.
    """
    others = [holdings.pop("rival", {}), holdings.pop("third", None)]
    offer = holdings.pop("offer", None)
    names = civs.split() + ["Rome"] * (others[1] is not None)
    rows = [row.split() for row in MAP.format("@" * (len(names) - 2)).strip().splitlines()]
    for name, word in (squares or {}).items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("a")] = word
    text = "/".join(map(" ".join, rows))
    game = cw.Game("classic", names, seed=1, map=text, expansions=["fame"], **options or {})
    return lay_out(game, phase, who, offer, [holdings, *others], _furnish_grown)


def _furnish_grown(position, seat, metropolis=None, **fields):
    if metropolis:
        position.players[seat].metropolis = metropolis
        fields["techs"] = f"agriculture {fields.get('techs', '')}"
    _furnish(position, seat, **fields)


def investing(phase, **more):
    return scene(phase, options={"investments": True}, **more)


def battle(mine, theirs, **more):
    return march(face_off(scene, mine, theirs, **more), "move d3 d4")


def march(game, move):
    """Nobody responds to the figures' steps."""
    game.play(move)
    while "'s step to" in game.prompt:
        game.play("pass")
    return game


def fight(game):
    """Every unit starts a front of its own, and nobody uses a card."""
    while game.state.battle:
        game.play(min(game.legal_actions(), key=lambda m: (m.verb != "deploy", m.verb == "play")))
    return game


def refused(game, move):
    """The id of the rule that forbids a move, and the reason."""
    why = game.why_not(move)
    assert why is not None, f"{move} is legal"
    return why.rule, why.reason


def held(player):
    """The market's tokens that a player has."""
    return {name: number for name, number in player.resources.items() if number}


def mark(game, square, marker, there=True):
    with game.edit() as position:
        setattr(position[square], marker, there)
    return game
