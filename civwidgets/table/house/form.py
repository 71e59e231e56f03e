"""One card's values as inputs, with the card as it would then read."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from civwidgets.core.content.cards import Card
from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import ListOf, OneOf, Whole, YesNo
from civwidgets.core.house.values import Value, corrected
from civwidgets.core.text.names import capitalized
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import attributes, buttons, concat, html, sends

from .differences import shown

Corrections = dict[str, Any]  # by the name of a value


class CardForm:
    """It begins from the `printed` card and the user's own corrections, whatever else is in play.

    `correct` gives the card with some corrections, or raises if they do not go together.
    """

    def __init__(
        self,
        printed: Card,
        cards: Mapping[str, Card],
        own: Card,
        correct: Callable[[Corrections], Card],
    ) -> None:
        self.printed, self._cards, self._correct = printed, cards, correct
        self._values = {value.name: value for value in printed.correctable()}
        self._entered: dict[str, Any] = dict(own.values)  # as typed, so perhaps wrong
        self._resets = 0
        self._check()

    def enter(self, name: str, text: str) -> None:
        """Take what was typed for a number, or for several."""
        several = isinstance(self._values[name].allowed, ListOf)
        self._entered[name] = text.replace(",", " ").split() if several else text
        self._check()

    def pick(self, name: str, item: int, choice: int) -> None:
        """Take a choice from a list. `item` is which of a value's lists it was."""
        value = self._values[name]
        picked = self._choices(value)[choice]
        if isinstance(value.allowed, ListOf):
            items = [*self._entered[name]]
            items[item : item + 1] = [] if picked is None else [picked]
            picked = items
        self._entered[name] = picked
        self._check()

    def reset(self) -> None:
        """Put back the values that the card came with."""
        self._entered = dict(self.printed.values)
        self._resets += 1
        self._check()

    def _check(self) -> None:
        self.corrections: Corrections = {}
        self._faults: dict[str, str] = {}  # by value, or under "" for the card as a whole
        card = self.printed
        for name, value in self._values.items():
            ours = value.of(self.printed)
            if self._entered[name] == ours:
                continue
            try:
                read = value.allowed.read(self._entered[name], self._cards)
                if read != ours:
                    card = corrected(card, [value], {name: read}, self._cards)
                    self.corrections[name] = read
            except CivError as error:
                blank = not str(self._entered[name]).strip()
                self._faults[name] = "Enter a number." if blank else str(error)
        try:
            self._card = self._correct(self.corrections)
        except CivError as error:
            self._card, self._faults[""] = card, str(error)

    @property
    def is_valid(self) -> bool:
        """Whether its `corrections` are all that was entered."""
        return not self._faults

    def part(self, remark: str) -> Markup:
        """The inputs, the card, and the buttons. `remark` goes under the card."""
        keep = Button("Keep it", intent("keep_card"), primary=True, enabled=self.is_valid)
        changed = bool(self.corrections or self._faults)
        reset = Button("Put back our values", intent("reset_card"), enabled=changed)
        return html(
            '<p class="cw-muted">Enter what your card shows. {}</p>'
            '<div class="cw-card-form"><div>{}</div><div><div class="cw-reads" role="status">'
            '<div class="cw-section">It would read</div><b>{}</b> <span class="cw-muted">{}</span>'
            '<p>{}</p></div><p class="cw-muted">{}</p><p class="cw-bad" role="alert">{}</p>{}'
            "</div></div>",
            f"Our facts are from: {self.printed.source}. {self.printed.note}",
            concat(map(self._field, self._values.values())),
            *(self._card.name, self._card.facts, self._card.text),
            *(remark, self._faults.get("", ""), buttons([keep, reset])),
        )

    def _field(self, value: Value) -> Markup:
        label, fault = capitalized(value.label), self._faults.get(value.name, "")
        ours = f"We have {shown(value.of(self.printed))}." if value.name in self.corrections else ""
        return html(
            '<div class="cw-value" data-key="{}"><span>{}</span><div>{}</div>'
            '<span class="{}" role="status">{}</span></div>',
            *(value.name, label, self._inputs(value, label)),
            *("cw-bad" if fault else "cw-muted", fault or ours),
        )

    def _inputs(self, value: Value, label: str) -> Markup:
        allowed, entered = value.allowed, self._entered[value.name]
        if not self._choices(value):
            several = isinstance(entered, tuple | list)
            return html(
                '<input name="text" autocomplete="off"{}{}{}>',
                attributes(
                    value=", ".join(map(str, entered)) if several else str(entered),
                    inputmode=isinstance(allowed, Whole) and allowed.low >= 0 and "numeric",
                    aria_label=label,
                    aria_invalid=value.name in self._faults and "true",
                    data_version=self._resets,  # or else the page keeps what is typed
                ),
                sends("on-input", intent("enter_value", name=value.name)),
                sends("on-enter", intent("enter_value", name=value.name, keep=True)),
            )
        if not isinstance(allowed, ListOf):
            return self._select(value, 0, entered, label)
        items = [*entered, None][: allowed.most]
        return concat(
            self._select(value, n, item, f"{label} {n + 1}") for n, item in enumerate(items)
        )

    def _choices(self, value: Value) -> list[Any]:
        """What each of its lists offers. A value that is typed has none."""
        match value.allowed:
            case YesNo():
                return [True, False]
            case OneOf() as one:
                return [*one.choices(self._cards), *[None] * one.optional]
            case ListOf(item=OneOf() as one) as several:
                return [*one.choices(self._cards), *[None] * (several.least < several.most)]
        return []

    def _select(self, value: Value, item: int, chosen: object, label: str) -> Markup:
        options = (
            html("<option{}>{}</option>", attributes(value=n, selected=it == chosen), shown(it))
            for n, it in enumerate(self._choices(value))
        )
        return html(
            '<select name="choice"{}{}>{}</select>',
            attributes(aria_label=label),
            sends("on-change", intent("pick_value", name=value.name, item=item)),
            concat(options),
        )
