"""Taking cards out, and what becomes of those that name them."""

import pytest

import civwidgets as cw
from tests.classic.table import FAME, PEOPLE, WISDOM, refusal, scene


def without(*names):
    return {"packs": {"name": "Less", "remove": list(names)}}


def test_a_removed_card_is_refused_with_its_pack():
    game = scene("research", options=without("Pottery"), trade=6)
    why = "Pottery is not in this game: the pack 'Less' takes Pottery out."
    assert refusal(game, "research pottery").reason == why
    assert "pottery" not in cw.cards(game)


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("Currency", {"america"}),
        ("Republic", {"rome", "republic-wisdom"}),
        ("Library", {"university"}),
        ("Harbor", {"jacques-cousteau"}),
        ("Rationalism", {"patronage"}),
        ("Oracle", set()),
    ],
)
def test_what_cannot_do_without_it_goes_too(name, gone):
    left = cw.cards("classic", **without(name))
    lost = {id for id, card in cw.cards("classic").items() if card.kind != "tile"} - {*left}
    assert lost == {name.lower(), *gone}


def test_other_cards_no_longer_name_it():
    cards = cw.cards("classic", **without("Market", "Monarchy"))
    assert cards["currency"].text == "City Management, incense: gain 3 culture."
    assert cards["Himeji Samurai Castle"].facts == "medieval wonder, cost 20, 2 culture"


def test_a_civilization_that_went_with_its_tech_cannot_be_named():
    with pytest.raises(cw.CivError, match="it starts with Currency, and the pack 'Less' takes"):
        cw.Game("classic", ["America", "Rome"], **without("Currency"))


def test_egypt_starts_with_no_wonder_if_none_is_ancient():
    options = without("Stonehenge", "Colossus", "Hanging Gardens", "Oracle")
    game = cw.Game("classic", ["Egypt", "Rome"], **options)
    assert game.players[0].reserve == ()
    assert {cw.cards(game)[it].era for it in game.state.wonders_on_offer} == {"medieval"}


@pytest.mark.parametrize(
    ("names", "box", "message"),
    [
        (["Potery"], {}, r"at remove\[0\]: .*Did you mean 'pottery'"),
        (["Space Flight"], {}, "takes 1 tech of level V, and this game would have 0"),
        (["City Walls"], {}, "the rules themselves use it"),
        (["Scout"], {}, "the rules need every figure"),
        (["Wealth"], FAME, "under numbers"),
        (["America", "China", "Egypt", "Germany", "Rome"], {}, "1 civilization cannot fill 2"),
        ([f"{it}-mounted" for it in ("weak", "average", "strong")], {}, "mounted deck would have"),
        (["Patronage", "Pacifism", "Expansionism", "Natural Religion"], WISDOM, "no social policy"),
        (["Machu Picchu", "Anarchy"], PEOPLE, r"at remove\[1\]: Anarchy cannot"),
    ],
)
def test_what_the_rules_need_stays(names, box, message):
    with pytest.raises(cw.CivError, match=f"The pack 'Less'.*{message}"):
        cw.Game("classic", **box, **without(*names))
