"""A payment for a wonder, in words that tell what is used up from what is kept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from civwidgets.core.text.names import join
from civwidgets.dawn.events.pieces import WonderBuilt
from civwidgets.dawn.model.components import RESOURCES
from civwidgets.dawn.model.state import State

_USED_UP = (*RESOURCES, "trade")


def used_up(paid: Sequence[str]) -> list[str]:
    """Such as "2 oil", for each kind of token among the words of a payment."""
    return [f"{number} {word}" for word, number in Counter(paid).items() if word in _USED_UP]


def _kept(state: State, paid: Sequence[str]) -> list[str]:
    return [state.title(word) for word in paid if word not in _USED_UP]


def button_label(state: State, paid: Sequence[str]) -> str:
    """Such as "Pay 1 oil, use Mt. Everest (you keep it)"."""
    spent, kept = " + ".join(used_up(paid)), _kept(state, paid)
    if not kept:
        return f"Pay {spent}"
    lasting = f"{join(kept)} (you keep {'it' if len(kept) == 1 else 'them'})"
    return f"Pay {spent}, use {lasting}" if spent else f"Use {lasting}"


def payment(state: State, paid: Sequence[str]) -> str:
    """To follow "You spend" or "paying"."""
    spent, kept = join(used_up(paid) or ["nothing"]), _kept(state, paid)
    return f"{spent} (you use {join(kept)}, which you keep)" if kept else spent


def discount(state: State, built: WonderBuilt) -> str:
    """Such as ", 1 cheaper thanks to Cleopatra", or else nothing."""
    leaders = {it.name: it.leader for it in state.box.leaders.values()}
    cuts = built.cost.terms[1:]  # after the printed cost
    if not cuts:
        return ""
    causes = join(leaders.get(name, name) for name, _ in cuts)
    return f", {-sum(less for _, less in cuts)} cheaper thanks to {causes}"
