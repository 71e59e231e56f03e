"""The lines of classic-values.md: what a pack can correct on each card of the 2010 game."""

from civwidgets.classic.content.library import library
from civwidgets.classic.content.values import of_its_kind
from civwidgets.core.house.allowed import ListOf, OneOf, Whole
from civwidgets.core.text.names import join


def allowed(it) -> str:
    if isinstance(it, Whole):
        return f"{it.low} to {it.high}"
    if isinstance(it, ListOf):
        return f"a list, each {allowed(it.item)}"
    if isinstance(it, OneOf):
        words = list(it.words) or [f"a {it.what}"]
        return join([*words, *["none"] * it.optional], "or")
    return "true or false"


def as_toml(value) -> str:
    return repr(list(value) if isinstance(value, tuple) else value).replace("'", '"')


def names_table(values) -> list[str]:
    """A row for each name and meaning, with its first card's bounds, or the words of any."""
    found = {}
    for it in values:
        first = found.setdefault((it.name, it.label), it.allowed)
        if isinstance(first, OneOf):
            words = tuple(dict.fromkeys([*first.words, *it.allowed.words]))
            found[it.name, it.label] = first._replace(words=words)
    rows = (f"| `{name}` | {label} | {allowed(it)} |" for (name, label), it in found.items())
    return ["| Value | What it is | It can be |", "| --- | --- | --- |", *rows]


def page(headings: dict[str, str]) -> list[str]:
    lines, in_abilities = [], []
    for kind, heading in headings.items():
        cards = [card for card in library().cards.values() if card.kind == kind]
        lines += ["", f"## {heading}"]
        if shared := [value for card in cards for value in of_its_kind(card)]:
            lines += ["", *names_table(shared)]
        rows = []
        for card in cards:
            own = card.correctable()[len([*of_its_kind(card)]) :]
            in_abilities += own
            if printed := ", ".join(f"`{it.name} = {as_toml(it.of(card))}`" for it in own):
                rows.append(f"| `{card.id}` | {printed} |")
        if rows:
            lines += ["", "| Card | Its own values, as printed |", "| --- | --- |", *rows]
    plain = sorted(
        (it for it in in_abilities if not it.name.endswith("_2")), key=lambda it: it.name
    )
    return [*lines, "", "## What the cards' own values mean", "", *names_table(plain)]
