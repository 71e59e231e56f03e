"""The 5 victory cards."""

from __future__ import annotations

from civwidgets.dawn.model.kinds import Agenda, Victory
from civwidgets.dawn.rules import measures


def _wonders(name: str, type: str) -> Agenda:
    return Agenda(name, "{needed:{type} wonder}", 2, measures.Wonders(type))


def _card(first: Agenda, second: Agenda) -> Victory:
    return Victory(
        f"{first.name} / {second.name}",
        f"{first.name}: {{first}}. Or {second.name}: {{second}}.",
        phrases=lambda card: {"first": card.agendas[0].text, "second": card.agendas[1].text},
        note="The conditions are the rulebook's; the names and pairs are from two other sources.",
        agendas=(first, second),
    )


CARDS = (
    _card(
        Agenda("Civilized", "{needed:city/cities} on the map", 8, measures.Cities()),
        _wonders("Money Grubber", "economy"),
    ),
    _card(
        Agenda(
            "Warmonger",
            "{needed:conquered city-state}, or beat a capital",
            2,
            measures.Conquests(for_a_capital=2),
        ),
        _wonders("Paranoid", "military"),
    ),
    _card(
        Agenda("Explorer", "{needed:space} by water or the edge", 15, measures.Coast()),
        _wonders("Aesthetic", "culture"),
    ),
    _card(
        Agenda("Technophile", "tech dial to {needed}", 24, measures.Tech()),
        _wonders("Scholarly", "science"),
    ),
    _card(
        Agenda("Populous", "{needed:mature city/mature cities}", 5, measures.MatureCities()),
        Agenda("Preservationist", "{needed:natural wonder}", 2, measures.NaturalWonders()),
    ),
)
