"""The card tests' map and short ways, with Fame and Fortune in play."""

import civwidgets as cw
from tests.classic.cards.scene import MAP, ME, RIVAL, _furnish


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
    with game.edit() as position:
        position.begin(phase, who)
        for player in position.players:
            player.units = player.reserve = ()
        # The rival always has a choice, so the game never runs on into the next phase.
        position.place(RIVAL, "army", "l8")
        position.players[RIVAL].reserve = ["scientist"] * (phase == "start")
        if offer:
            position.wonders_on_offer = offer.split()
        for seat, fields in enumerate([holdings, *others][: len(names)]):
            fields = dict(fields)
            if "metropolis" in fields:
                position.players[seat].metropolis = fields.pop("metropolis")
                fields["techs"] = f"agriculture {fields.get('techs', '')}"
            _furnish(position, seat, **fields)
        position.begin(phase, who)
    return game


def investing(phase, **more):
    return scene(phase, options={"investments": True}, **more)


def battle(mine, theirs, *, at=None, rival=None, **more):
    """Seat 0 has attacked the rival's army on d4 with these units."""
    rival = rival or {}
    rival = {**rival, "units": theirs, "at": {"army": "d4", **rival.get("at", {})}}
    game = scene("move", units=mine, at={"army": "d3", **(at or {})}, rival=rival, **more)
    return march(game, "move d3 d4")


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
