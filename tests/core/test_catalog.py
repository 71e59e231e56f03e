import pytest

import civwidgets as cw


def test_rules_and_cards_are_mappings_by_id_that_also_take_names():
    rules, cards = cw.rules("dawn"), cw.cards("dawn")
    assert all(rule.id == key and rule.title and rule.text for key, rule in rules.items())
    assert all(card.id == key and card.text and card.source for key, card in cards.items())
    assert cards["HANGING gardens"] is cards["hanging-gardens"]
    assert rules["Writing a move"] is rules["game.notation"]
    assert "nonesuch" not in rules
    assert cards.get(3) is None


def test_a_search_needs_every_word_and_puts_names_first():
    rules = cw.rules("dawn")
    barbarians = rules.search("Barbarian")
    named = ["barbarian" in f"{key} {rule.title}".lower() for key, rule in barbarians.items()]
    assert named == sorted(named, reverse=True)
    assert set(named) == {True, False}
    assert set(rules.search("water barbarian")) == set(barbarians) & set(rules.search("water"))
    assert set(barbarians.search("water")) < set(barbarians)
    assert repr(rules.search("zeppelin")) == "0 rules"
    with pytest.raises(cw.CivError, match="Search for a text"):
        rules.search(3)


def test_a_search_knows_accents_and_the_priority_editions_words():
    assert next(iter(cw.cards("dawn").search("maracanã"))) == "estadio-do-maracana"
    assert "culture.place" in cw.rules("dawn").search("pawn")


def test_a_card_shows_its_name_and_text():
    card = cw.cards("dawn")["oracle"]
    assert repr(card).startswith("Oracle (")
    assert repr(card).endswith(card.text)
    assert "<b>Oracle</b>" in card._repr_html_()
    assert "oracle: Oracle" in repr(cw.cards("dawn"))


def test_text_stays_text_in_html(duel_rules):
    for shown in (cw.rules("duel"), cw.rules("duel")["duel.play"]):
        html = shown._repr_html_()
        assert "&lt;script&gt;strike" in html
        assert "Duels &lt;b&gt;&amp; dice" in html
        assert "<script>" not in html


def test_a_tile_is_listed_and_told_as_a_pack_corrects_it():
    pack = {"name": "My box", "tiles": {"16a": {"a1": "D"}}}
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, packs=[pack])
    assert (cw.cards(game)["16a"].rows[0], cw.cards("dawn")["16a"].rows[0]) == ("D", "W")
    assert game["f4"].tile == "16a"


def test_the_tiles_are_listed_with_pictures():
    # The base box has 6 home and 14 neutral tiles, and the expansions add 11 and 12.
    cards = cw.cards("classic")
    assert sum(card.kind == "tile" for card in cards.values()) == 43
    assert cards["Rome's home tile"].facts == "home tile"
    assert cards["n15"].facts == "neutral tile, Fame and Fortune"
    assert "Shows hut, natural wonder, village and wheat." in cards["Tile n01"].text
    assert cards["n01"].picture.startswith("<svg")
    assert "<img" not in cards.search("pottery")._repr_html_()
    found = cw.cards("dawn").search("tile carthage")
    assert list(found) == ["6a"]
    assert found._repr_html_().startswith('<img alt="Tile 6A"')
