"""What the rivals and the barbarians could do to a seat in their next move."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from civwidgets.analysis.asking import acting_seat
from civwidgets.analysis.odds.chances import percent
from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.text import html
from civwidgets.core.text.names import join

# What is at stake, the worst first. A siege is an attack on the capital that is two moves away.
KINDS = ("game", "city", "siege", "wonder", "army", "scout", "coin", "trade", "token")
GRAVE = ("game", "city")
_MANY = 2  # more like the first


@dataclass(frozen=True, repr=False, kw_only=True)
class Threat:
    """`chance` is that it succeeds, if it is tried and nobody prevents it."""

    kind: str  # one of `KINDS`
    text: str  # a sentence to the seat that is threatened
    what: str  # the same as a noun, such as "Egypt's attack on your capital"
    chance: float
    rule: str  # an id
    rival: Seat | None  # None for the barbarians
    target: str  # the space that is at stake or, if there is no one space, a word
    spaces: tuple[str, ...] = ()  # where it comes from, and then where it strikes
    next_turn: bool = False  # whether the rival's chance in this game turn has gone by
    faint: bool = False  # too unlikely to be told, though a move cannot be said to have stopped it

    @property
    def key(self) -> tuple[str, Seat | None, str]:
        """The same for one threat in two positions, though its chance or its route changes."""
        return self.kind, self.rival, self.target

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return html.table([(self.kind, self.text)])


ThreatFinder = Callable[[Ruleset[Any], Any, Seat], Iterable[Threat]]


def threats(view: View) -> tuple[Threat, ...]:
    """Those to the view's seat, the worst first. An onlooker gets those to the seat to move."""
    state = view.engine.node.state
    if state.result or not state.round:
        return ()
    found = registry.parts(view.name).threats(view.engine.rules, state, acting_seat(view))
    told = [threat for threat in found if not threat.faint]
    return tuple(sorted(told, key=_urgency))


def _urgency(threat: Threat) -> tuple[int, bool, float]:
    """Within a kind, what is likely to succeed in this turn comes before all else."""
    return KINDS.index(threat.kind), threat.next_turn or threat.chance < 0.5, -threat.chance


def in_brief(found: Sequence[Threat]) -> list[tuple[str, str]]:
    """The kind and the text of each, but one line stands for many of a kind from one rival."""
    groups: dict[tuple[str, Seat | None], list[Threat]] = {}
    for threat in found:
        groups.setdefault((threat.kind, threat.rival), []).append(threat)
    lines = []
    for (kind, _), (first, *rest) in groups.items():
        if len(rest) < _MANY or not all(it.target in it.spaces for it in rest):
            lines += [(kind, it.text) for it in (first, *rest)]
        else:
            others = join(f"{it.target} ({percent(it.chance)})" for it in rest)
            lines.append((kind, f"{first.text} The same goes for {others}."))
    return lines
