"""What all 42 cards have in common: a moment, a marker, and what becomes of the card."""

import pytest

import civwidgets as cw
from tests.classic.table import ME, PEOPLE, RIVAL, TYPES, battle, choices, play, refusal, scene

PHASES = ("start", "trade", "city", "move", "research")
_KEPT = """akira-kurosawa valmiki william-shakespeare archimedes henry-ford georgy-zhukov leonidas
    sun-tzu martin-luther-king jim-henson mother-teresa susan-b-anthony a-p-giannini adam-smith
    lorenzo-de-medici alan-turing charles-darwin louis-pasteur"""
KEPT = _KEPT.split()
_PLAYED_IN = {
    "start": "orville-wright thomas-edison jacques-cousteau",
    "city": "jerry-garcia michelangelo ada-lovelace frank-lloyd-wright hannibal francis-of-assisi "
    "andrew-carnegie albert-einstein galileo-galilei",
    "move": "james-cook",
    "city move": "marie-curie",  # when uranium can be spent
    "research": "nikola-tesla isaac-newton",
    " ".join(PHASES): " ".join([*KEPT, "frida-kahlo marco-polo zheng-he"]),
}
WHEN = {card: when.split() for when, cards in _PLAYED_IN.items() for card in cards.split()}


def _fields(card, marker):
    """The holder's fields and the other seat's. A marker in reserve is never enough."""
    holder = {"down": card, "marker": marker != "in reserve", "reserve": TYPES[card], "trade": 10}
    return holder, {"at": {"scout": "a3"}} if marker == "blockaded" else {}


def in_phase(card, phase, marker="working"):
    mine, theirs = _fields(card, marker)
    game = scene(phase, box=PEOPLE, at={"army": "a5 c5"}, rival=theirs, **mine)
    assert (game.state.phase, game.to_move) == (phase, ME)
    return game


def at_its_moment(card, marker):
    if card in WHEN:
        return in_phase(card, WHEN[card][0], marker)
    mine, theirs = _fields(card, marker)
    if card == "mark-twain":
        return play(scene("city", box=PEOPLE, who=RIVAL, rival=theirs, **mine), "devote k2")
    if card == "khalid-ibn-al-walid":
        game = scene("city", box=PEOPLE, rival=theirs, **mine)
        with game.edit() as position:
            position.first_player = RIVAL
        return game
    theirs = {"units": "strong-infantry", "at": {"army": "d3", **theirs.get("at", {})}}
    game = scene(
        "move",
        box=PEOPLE,
        who=RIVAL,
        units="weak-infantry",
        at={"army": "d4"},
        rival=theirs,
        **mine,
    )
    game.play("move d3 d4")
    if card == "florence-nightingale":
        game.play("attack strong-infantry 1")
    return game


@pytest.mark.parametrize("card", TYPES)
def test_a_card_is_played_in_its_own_phases_and_no_others(card):
    able = [phase for phase in PHASES if card in choices(in_phase(card, phase), "play")]
    assert able == WHEN.get(card, [])


@pytest.mark.parametrize("card", TYPES)
def test_a_card_needs_an_unblockaded_marker_of_its_type_on_the_map(card):
    for marker in ("in reserve", "blockaded"):
        game = at_its_moment(card, marker)
        assert card not in choices(game, "play")
        if card in WHEN:
            words = f"needs an unblockaded {TYPES[card]} of yours on the map."
            assert refusal(game, f"play {card}").reason.endswith(words)


@pytest.mark.parametrize("card", TYPES)
def test_a_played_card_stays_face_up_or_is_discarded_for_all_to_see(card):
    game = play(at_its_moment(card, "working"), f"play {card}")
    view, stays = game.view(RIVAL), card in KEPT or card == "isaac-newton"
    assert view.players[ME].great_people_face_down == ()
    assert view.players[ME].great_people_face_up == (card,) * stays
    assert (card in view.state.discards) == (not stays)
    assert game["a3"].great_person == TYPES[card]


def test_the_deck_has_these_cards_and_no_others():
    cards = cw.cards("classic").values()
    assert {card.id for card in cards if card.kind == "great person card"} == set(TYPES)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play marco-polo", "You do not have Marco Polo."),
        ("play akira-kurosawa", "You do not have Akira Kurosawa face down."),
        ("play valmiki", "You do not have Valmiki face down."),
        ("use valmiki", "Valmiki is face up, and works with no move of yours."),
        ("use michelangelo", "Write `play` for a card held face down, and `use` for any other."),
        ("use sun-tzu", "You do not have Sun Tzu face up."),
        ("play michelangelo", "Michelangelo works in your part of the City Management phase."),
    ],
)
def test_a_wrong_move_is_told_why(move, reason):
    game = scene(
        "move", box=PEOPLE, down="michelangelo", up="valmiki", at={"artist": "b3", "army": "d4"}
    )
    assert refusal(game, move).reason == reason


def test_a_marker_of_another_type_does_not_help():
    game = scene(
        "city",
        box=PEOPLE,
        down="marco-polo",
        marker=False,
        reserve="industrialist",
        at={"artist": "a3"},
    )
    assert "unblockaded industrialist" in refusal(game, "play marco-polo").reason


def test_any_one_unblockaded_marker_serves_every_card_of_its_type():
    rival = {"at": {"scout": "a3"}}
    game = scene(
        "city",
        box=PEOPLE,
        down="marco-polo",
        up="adam-smith",
        at={"industrialist": "b3"},
        rival=rival,
    )
    assert play(game, "play marco-polo").players[ME].trade == 27
    assert game.players[ME].coins == 2  # the free marker's, and Adam Smith's


def test_nothing_cancels_a_card():
    rival = {"down": "mark-twain", "hand": "primetime-tv", "techs": "mass-media", "holds": "spy"}
    game = play(scene("city", box=PEOPLE, down="marco-polo", rival=rival), "play marco-polo")
    assert (game.to_move, game.players[ME].trade) == (ME, 27)


def test_a_seat_is_asked_for_what_its_card_might_be_and_not_for_what_it_is():
    prompts = {
        battle("weak-infantry", "", box=PEOPLE, down=card).prompt
        for card in ("hannibal", "leonidas")
    }
    assert len(prompts) == 1
    assert "before a battle's first unit" in prompts.pop()
