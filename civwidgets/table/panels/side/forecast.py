"""The forecast on the table: each player's chance and clock, and the threats to the viewer."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.analysis.forecast.forecast import Forecast, about, can_be_won, win_percent
from civwidgets.analysis.forecast.threats import GRAVE, Threat
from civwidgets.analysis.odds.sides import is_staged
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.seen import Past
from civwidgets.core.history.tree import EDIT
from civwidgets.core.text.names import capitalized, count, one_of
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import attributes, concat, html, icon, rows, section, tip
from civwidgets.table.panels.menu import Item
from civwidgets.table.panels.source import Source

_SWITCHES = {
    "chances": ("Win chances", "How likely each player is to win"),
    "clocks": ("Victory clocks", "About how many turns each player needs"),
    "threats": ("Threats", "What could happen to you before you move again"),
}
_LISTED = 3  # threats, but all those to the game are


class ForecastPanel:
    """With the curtain down, and in public, it knows only what an onlooker does."""

    def __init__(self) -> None:
        self._switched: set[str] = set()  # those that the menu has changed
        self._made: tuple[Choices, Forecast] | None = None
        self._held: tuple[object, Past, Forecast] | None = None  # from the start of a turn

    def do_toggle_forecast(self, part: str) -> None:
        """Show the "chances", the "clocks" or the "threats", or hide them again."""
        self._switched ^= {one_of(part, _SWITCHES, "part of the forecast")}

    def _is_on(self, source: Source, part: str) -> bool:
        return (part in source.wanted) != (part in self._switched)

    def switches(self, source: Source) -> list[Item]:
        """For the menu. The chances and the clocks lie on the players' cards."""
        items = []
        for part in _SWITCHES if "players" in source.wanted else ["threats"]:
            (label, tooltip), state = _SWITCHES[part], "on" if self._is_on(source, part) else "off"
            switch = Button(f"{label}: {state}", intent("toggle_forecast", part=part), tooltip)
            items.append((switch, f"toggle-{state}"))
        return items

    def _forecast(self, source: Source, part: str) -> Forecast | None:
        """None unless that part is on, and there is a race to tell of."""
        choices, view = source.choices, source.choices.known
        racing = choices.state.round and not view.result and not is_staged(view.engine.options)
        if not (racing and self._is_on(source, part)):
            return None
        if self._made is None or self._made[0] is not choices:
            self._made = choices, Forecast(view)
        return self._made[1]

    def _steady(self, source: Source, part: str) -> Forecast | None:
        """As the turn began, if the game asks for that: half a turn is judged poorly."""
        now, turn = self._forecast(source, part), source.table.turn()
        if now is None or turn is None:
            return now
        past = source.choices.known.engine.past
        if not (self._held and self._held[0] == turn and _played_on(self._held[1], past)):
            self._held = turn, past, now
        return self._held[2]

    def nearest(self, source: Source, seat: Seat) -> str:
        """The victory whose clock is on a player's card, or nothing if none is."""
        forecast = self._forecast(source, "clocks")
        return next(iter(forecast.turns[seat]), "") if forecast else ""

    def line(self, source: Source, seat: Seat, way: str) -> Markup:
        """The foot of a player's card. `way` is the victory that the card shows, if any."""
        clock = chance = Markup()
        if (forecast := self._steady(source, "clocks")) and forecast.turns[seat]:
            clock = _clock(forecast, seat, way, "you" if seat == source.choices.viewer else "they")
        # The forecast does not read a battle's fronts, so it would contradict the battle's odds.
        blind = source.table.fighting() and source.table.turn() is None
        if not blind and (forecast := self._steady(source, "chances")) and can_be_won(source.view):
            figure = win_percent(forecast.wins[seat], source.view)
            explained = "How often such positions were won in games between bots"
            if source.table.turn() is not None:
                explained += ". It is worked out as each turn begins."
            chance = html('<b class="cw-wins"{}>wins {}</b>', tip(explained), figure)
        if not (clock or chance):
            return Markup()
        return html('<div class="cw-forecast">{} {}</div>', clock, chance)

    def _threats(self, source: Source) -> Sequence[Threat]:
        choices = source.choices
        if not choices.choosing or choices.chance or choices.table.fighting():
            return ()
        forecast = self._forecast(source, "threats") if source.mode != "watch" else None
        return forecast.threats if forecast else ()

    def mark(self, source: Source, marks: Marks) -> Marks:
        """With the spaces on which the game or a city could be lost."""
        grave = [it.spaces[-1] for it in self._threats(source) if it.kind in GRAVE and it.spaces]
        return marks._replace(threatened=sorted(set(grave)))

    def part(self, source: Source) -> Markup:
        """The worst threats. The rest are in the tooltip of the last line."""
        threats = self._threats(source)
        listed = max(_LISTED, [it.kind for it in threats].count("game"))
        lines = concat(map(threat_line, threats[:listed]))
        if rest := threats[listed:]:
            lines += html(
                '<div class="cw-more" tabindex="0"{}{}>and {} more</div>',
                tip(concat(html("<div>{}</div>", it.text) for it in rest)),
                attributes(data_spaces=" ".join(space for it in rest for space in it.spaces)),
                len(rest),
            )
        return (
            html('<div class="cw-threats">{}</div>', section("Threats", lines)) if lines else lines
        )


def _played_on(start: Past, now: Past) -> bool:
    """Whether moves alone lead from the one to the other, within a round."""
    at: Past | None = now
    while at and at is not start and at.move != EDIT and at.round == start.round:
        at = at.parent
    return at is start


def _clock(forecast: Forecast, seat: Seat, way: str, who: str) -> Markup:
    """Where there are several victories, a clock runs down only for one who aims for its own."""
    clocks = forecast.turns[seat]
    way = way if way in clocks else next(iter(clocks))
    every = rows((capitalized(way), about(turns)) for way, turns in clocks.items())
    explained = html("<b>Turns to each victory</b>{}", every)
    if not clocks[way]:
        text = f"{way}: {about(0)}"
    elif len(clocks) == 1:
        text = f"{about(clocks[way])} to go"
    else:
        text = f"~{count(clocks[way], 'turn')} if {who} aim for it"
        explained += html("Each supposes that {} play for that victory from now on.", who)
    return html("<span{}>{}</span>", tip(explained), text)


def threat_line(threat: Threat) -> Markup:
    """It lights its spaces while the pointer is on it."""
    grave = threat.kind in GRAVE
    return html(
        "<div{}>{}<span>{}</span></div>",
        attributes(
            class_=f"cw-threat cw-at-stake-{threat.kind}" if grave else "cw-threat",
            data_spaces=" ".join(threat.spaces),
        ),
        icon("triangle-exclamation" if grave else "eye"),
        threat.text,
    )
