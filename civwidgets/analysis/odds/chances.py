"""`Odds`: the chance of an attack, with how it was found."""

from __future__ import annotations

from dataclasses import dataclass

from civwidgets.core.text import html


def percent(chance: float) -> str:
    """Only a certainty shows as 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


@dataclass(frozen=True, repr=False, kw_only=True)
class Odds:
    """Made by `cw.odds`. `win` is always the attacker's chance, whoever asks."""

    win: float
    interval: tuple[float, float]  # where the chance with careful play is likely to lie
    samples: int  # 0 if nothing was sampled
    how: str
    attacker: str
    defender: str
    target: str
    attacker_trade: tuple[float, ...] = ()  # what each token in turn adds to `win`
    defender_trade: tuple[float, ...] = ()  # what each takes from it
    _details: tuple[tuple[str, str], ...] = ()

    def _heading(self) -> str:
        low, high = map(percent, self.interval)
        spread = f" ({low} to {high})" if self.samples or low != high else ""
        beats = "beat" if self.attacker.endswith("barbarians") else "beats"
        fight = f"{self.attacker} {beats} {self.defender} on {self.target}"
        return f"{fight}: {percent(self.win)}{spread}"

    def _facts(self) -> list[tuple[str, str]]:
        facts = [*self._details]
        for whose, values, sign in (
            ("attacker's", self.attacker_trade, 1),
            ("defender's", self.defender_trade, -1),
        ):
            if values:
                points = ", ".join(f"{sign * 100 * value:+z.1f}" for value in values)
                facts.append((f"{whose} trade", f"{points} points, token by token"))
        return [*facts, ("how", self.how)]

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(f"  {k}: {v}" for k, v in self._facts())])

    def _repr_html_(self) -> str:
        return html.table(self._facts(), title=self._heading())
