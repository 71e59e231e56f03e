"""The lines of dawn-packs.md: the effects, the numbers and the cards' values of A New Dawn."""

import runpy
from pathlib import Path

from civwidgets.core.house.allowed import ListOf
from civwidgets.dawn.house.effects import EFFECTS
from civwidgets.dawn.house.numbers import NUMBERS, numbers_of
from civwidgets.dawn.house.values import BY_KIND
from civwidgets.dawn.ruleset import DAWN

VALUES = runpy.run_path(str(Path(__file__).with_name("classic_values_page.py")))
BOX = DAWN.boxes["standard"]


def allowed(it) -> str:
    if isinstance(it, ListOf):
        size = it.most if it.least == it.most else f"{it.least} to {it.most}"
        return f"a list of {size}, each {allowed(it.item)}"
    return VALUES["allowed"](it)


def as_toml(value) -> str:
    return str(value).lower() if isinstance(value, bool) else VALUES["as_toml"](value)


def table(head: list[str], rows) -> list[str]:
    return ["", *(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))]


def effects() -> list[str]:
    def parts(takes) -> str:
        return "; ".join(f"`{name}` ({allowed(it)})" for name, it in takes.items())

    rows = ([f"`{name}`", it.about, parts(it.needs), parts(it.may)] for name, it in EFFECTS.items())
    return table(["Effect", "What it does", "It needs", "It may be limited by"], rows)


def numbers() -> list[str]:
    printed = numbers_of(BOX.components)
    rows = (
        [f"`{it.name}`", it.label, f"`{as_toml(it.of(printed))}`", allowed(it.allowed)]
        for it in NUMBERS
    )
    return table(["Number", "What it is", "As printed", "It can be"], rows)


def values(kind: str) -> list[str]:
    cards = [card for card in BOX.cards.values() if card.kind == kind]
    meanings = {}
    for it in (value for card in cards for value in card.correctable()):
        label = it.label.rpartition(": ")[2].capitalize()
        meanings.setdefault(it.name, [f"`{it.name}`", label, allowed(it.allowed)])
    # The page of cards has those that all of a kind share, apart from a leader's row.
    listed = {it.name for it in BY_KIND.get(kind, ())} - {"row"}
    rows = []
    for card in cards:
        own = [
            f"`{name} = {as_toml(it)}`" for name, it in card.values.items() if name not in listed
        ]
        rows += [[f"`{card.id}`", ", ".join(own)]] if own else []
    printed = table(["Card", "Its own values, as printed"], rows) if rows else []
    return table(["Value", "What it is", "It can be"], meanings.values()) + printed


def page(headings: dict[str, str]) -> list[str]:
    lines = ["", "## Effects", *effects(), "", "## Numbers", *numbers(), "", "## Cards' values"]
    for kind, heading in headings.items():
        lines += ["", f"### {heading}", *values(kind)]
    return lines
