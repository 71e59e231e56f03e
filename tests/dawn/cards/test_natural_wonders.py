"""The 8 natural wonders."""

import pytest

from tests.dawn.table import (
    covers,
    focus,
    offer,
    refused,
    table,
    turn,
)

RESOURCES = {
    "torres-del-paine": "diamond",
    "cliffs-of-dover": "marble",
    "mt-everest": "oil",
    "crater-lake": "mercury",
    "grand-mesa": "diamond",
    "galapagos-islands": "mercury",
    "mt-kilimanjaro": "oil",
    "pantanal": "marble",
}


@covers(*RESOURCES)
@pytest.mark.parametrize("name", RESOURCES)
@pytest.mark.parametrize(
    ("wonder", "takes"),
    [("stonehenge", "marble mercury"), ("petra", "oil diamond"), ("pyramids", "mercury oil")],
)
def test_it_is_claimed_from_slot_five_and_spent_as_its_resource(name, wonder, takes):
    game = table(f"G@ N={name} G G", trade={"industry": 2 * (wonder == "pyramids")})
    offer(game, wonder)
    focus(game, "culture", 5)
    game.play("place b1")
    turn(game, "Rome")
    focus(game, "industry", 5)
    if RESOURCES[name] in takes:
        game.play(f"build {wonder} a1")
        assert game.players["Rome"].wonders == (wonder,)
    else:
        assert refused(game, f"build {wonder} a1") == "wonders.pay"
    assert game.players["Rome"].natural_wonders == (name,)
