"""The log's events as a few short lines, in the viewer's terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.classic.model import events
from civwidgets.classic.model.components import WALLS, with_article
from civwidgets.classic.model.state import State
from civwidgets.classic.model.units import Ranked
from civwidgets.classic.rules.abilities.pending import Pending
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.city_actions import CityAction, Produce
from civwidgets.classic.rules.city.culture import HAND
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import count, join
from civwidgets.draw.classic import look
from civwidgets.table.classic.faces import capital, icon_name, noun
from civwidgets.table.controls import Headline

_HURT, _BATTLE = "triangle-exclamation", "burst"
_ROUTINE, _SMALL, _NOTABLE, _LARGE, _DECISIVE = range(5)  # weights
_MOST_NAMED = 3  # things in one line, unless they hurt


class _Deed(NamedTuple):
    """Deeds that differ only in their `thing` make one line."""

    verb: str
    thing: str
    icon: str
    weight: int = _SMALL
    tail: str = ""
    hurts: bool = False
    by: str = ""  # if it was not the event's seat


def headlines(state: State, viewer: Seat, entries: Sequence[Entry]) -> list[Headline]:
    """Whatever hurts the viewer is among them, in the log's own words if there are no better."""
    reader = _Reader(state, viewer)
    told = [entry.event for entry in entries if entry.event]
    lines: dict[tuple[str, str, str, bool], list[tuple[_Deed, Event]]] = {}
    for entry in entries:
        event = entry.event
        if event is None or _told_again(event, told, viewer):
            continue
        deed = reader.deed(event)
        hurts = viewer in event.hurts and not _is_no_loss(event)
        if deed:
            who = deed.by or reader.who(event.seat)
            key = capital(who), deed.verb, deed.tail, hurts or deed.hurts
        elif hurts:
            deed, key = _Deed("", "", _HURT), (entry.text.removesuffix("."), "", "", True)
        else:
            continue
        lines.setdefault(key, []).append((deed, event))
    return [_line(*key, deeds) for key, deeds in lines.items()]


def _line(
    who: str, verb: str, tail: str, hurts: bool, deeds: Sequence[tuple[_Deed, Event]]
) -> Headline:
    heaviest = max((deed for deed, _ in deeds), key=lambda deed: deed.weight)
    named = Counter(deed.thing for deed, _ in deeds if deed.thing)
    counted = heaviest.weight != _ROUTINE
    things = [f"{it} ×{n}" if counted and n > 1 else it for it, n in named.items()]
    if len(things) > _MOST_NAMED and not hurts:
        things[_MOST_NAMED - 1 :] = [f"{len(things) - _MOST_NAMED + 1} more"]
    text = " ".join(filter(None, [who, verb, join(things) if things else "", tail]))
    spaces = tuple(dict.fromkeys(space for _, event in deeds for space in event.spaces))
    return Headline(text, _HURT if hurts else heaviest.icon, heaviest.weight, hurts, spaces)


def _is_no_loss(event: Event) -> bool:
    """Wounds heal, and a death has its own event. A discard was its seat's own choice."""
    if isinstance(event, events.UnitPlayed | events.UnitWounded):
        return True
    return isinstance(event, events.Forfeited) and event.rule is HAND


def _told_again(event: Event, told: Sequence[Event], viewer: Seat) -> bool:
    """Whether a later event says the same, and more."""
    if not isinstance(event, events.Used | events.Attacked | events.Advanced | events.Received):
        return False
    later = told[next(n for n, it in enumerate(told) if it is event) + 1 :]
    if isinstance(event, events.Used):
        effects = (
            it for it in later if event.card in (getattr(it, "cause", ""), getattr(it, "card", ""))
        )
        if viewer in event.hurts:
            return any(viewer in it.hurts for it in effects)
        return any(it.seat == event.seat and not isinstance(it, events.Used) for it in effects)
    if isinstance(event, events.Attacked):
        return any(isinstance(it, events.BattleEnded) and it.spaces == event.at for it in later)
    own = (it for it in later if it.seat == event.seat and type(it) is type(event))
    if isinstance(event, events.Advanced):
        return any(own)
    minted = (it for it in own if isinstance(it, events.Received) and it.what == "coin")
    return event.what == "coin" and event.victim is None and any(minted)


class _Reader:
    def __init__(self, state: State, viewer: Seat) -> None:
        self._state, self._box, self._viewer = state, state.box, viewer

    def who(self, seat: Seat | None) -> str:
        """As the viewer would call a seat."""
        if seat is None:
            return "the barbarians"
        return "you" if seat == self._viewer else self._state.name(seat)

    def _whose(self, seat: Seat | None, actor: Seat | None = None) -> str:
        if seat is None:
            return "the"
        if seat == self._viewer:
            return "your"
        return "its" if seat == actor else f"{self._state.name(seat)}'s"

    def _with(self, cause: str) -> str:
        return f"with {self._state.title(cause)}" if cause else ""

    def _a(self, word: str) -> str:
        if self._box.is_back(word):
            return with_article(word)
        name = noun(self._box, word)
        if word in (*self._box.wonders, WALLS):
            return name
        return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"

    def deed(self, event: Event) -> _Deed | None:
        """What the event's seat did, if it is worth a line."""
        return self._on_map(event) or self._in_war(event) or self._at_home(event)

    def _on_map(self, event: Event) -> _Deed | None:
        match event:
            case events.Built():
                return self._built(event)
            case events.Destroyed():
                return self._destroyed(event)
            case events.Discovered():
                return _Deed("discovered", f"a tile at {event.space}", look.UNEXPLORED)
            case events.Taken(owner=None):
                name = self._state.title(event.piece)
                thing = name if event.piece in self._box.landmarks else f"the {name}"
                return _Deed("took", f"{thing} on {event.space}", icon_name(self._box, event.piece))
            case events.Marched():
                return self._marched(event)
            case events.Held():
                thing = f"the figures on {join(event.at)}"
                return _Deed("held fast", thing, "hand", _SMALL, self._with(event.cause))
        return None

    def _built(self, event: events.Built) -> _Deed | None:
        box, piece, where = self._box, event.piece, f"on {event.space}"
        picture = icon_name(box, piece)
        if piece in ("city", "capital"):
            return _Deed("founded", f"a {piece} {where}", picture, _LARGE)
        if piece == box.annex:
            return _Deed("grew", f"a {piece} {where}", look.CAPITAL, _NOTABLE)
        if piece in box.figures:
            return _Deed("raised", f"{self._a(piece)} {where}", picture)
        if piece in box.great_people:
            return _Deed("placed", f"{self._a(piece)} {where}", picture, _NOTABLE)
        if piece in box.wonders:
            return _Deed("built", f"{self._a(piece)} {where}", picture, _LARGE)
        if piece in box.buildings:
            return _Deed("built", f"{self._a(piece)} {where}", picture)
        if piece in look.TERRAIN:
            square = (
                event.space
                if event.victim is None
                else f"{self._whose(event.victim, event.seat)} {event.space}"
            )
            return _Deed(
                "turned", f"{square} into {piece}", "mountain", _SMALL, self._with(event.cause)
            )
        if piece in box.city_markers:
            return _Deed("put", f"{self._a(piece)} {where}", picture, _ROUTINE)
        return None

    def _destroyed(self, event: events.Destroyed) -> _Deed:
        box, whose = self._box, self._whose(event.owner, event.seat)
        thing = f"{whose} {noun(box, event.piece)} on {event.space}"
        if event.owner == event.seat and not event.cause:
            return _Deed("lost", f"{self._a(event.piece)} on {event.space}", _BATTLE, _NOTABLE)
        if event.piece in box.figures and event.with_it:
            thing = f"{whose} {len(event.with_it) + 1} {event.piece}s on {event.space}"
        if self._viewer in event.bystanders:
            thing += " and your figures beside it"
        verb = "killed" if event.piece in (*box.figures, *box.great_people) else "destroyed"
        weight = _LARGE if event.piece == "city" else _NOTABLE
        return _Deed(verb, thing, _BATTLE, weight, self._with(event.cause))

    def _marched(self, event: events.Marched) -> _Deed | None:
        state, cell = self._state, self._state.map.index.get(event.end)
        picture = icon_name(self._box, "army" if event.armies else "scout")
        if event.owner not in (None, event.seat):
            thing = f"{self._whose(event.owner)} {event.piece} to {event.end}"
            return _Deed("moved", thing, picture, _NOTABLE, self._with(event.cause))
        if cell is None or event.seat is None or not state.players[event.seat].occupied >> cell & 1:
            return None  # they have gone on, or fallen
        if event.seat != self._viewer and state.owner(cell) == self._viewer:
            return _Deed("blockades your", event.end, picture, _LARGE, hurts=True)
        return _Deed("moved to", event.end, picture, _ROUTINE)

    def _in_war(self, event: Event) -> _Deed | None:
        match event:
            case events.Attacked():
                thing = f"{self._whose(event.defender)} {event.target} on {event.at[0]}"
                return _Deed(
                    "sent barbarians against" if event.barbarians else "attacked",
                    thing,
                    _BATTLE,
                    _NOTABLE,
                )
            case events.BattleEnded():
                return self._battle(event)
            case events.Ordered():
                return _Deed("trained", self._a(event.type), look.PIECES[event.type])
            case events.UnitKilled() if self._viewer in event.hurts:
                unit = event.unit
                name = Ranked(unit.unit, event.rank, unit.strength, unit.health).name(self._box)
                return _Deed("lost", name, _BATTLE, _SMALL, "in battle", by="you")
            case events.UnitLost():
                thing = event.unit.name(self._box)
                return _Deed("lost", thing, _BATTLE, _SMALL, f"to {self._state.title(event.cause)}")
            case events.Received(victim=int(victim)):
                source = f"from {self.who(victim)}"
                return _Deed("took", self._taken(event), "sack-dollar", _NOTABLE, source)
        return None

    def _taken(self, event: events.Received) -> str:
        if event.what == "coin" or self._box.is_back(event.what):
            return self._a(event.what)
        plain = event.what in look.YIELDS or event.what in look.RESOURCES
        return f"{event.amount} {event.what}" if plain else self._state.title(event.what)

    def _battle(self, event: events.BattleEnded) -> _Deed:
        sides = [(event.attacker, event.attack), (event.defender, event.defence)]
        (winner, more), (loser, fewer) = sides if event.attacker_won else sides[::-1]
        thing = f"{self.who(loser)} on {event.space} ({int(more)} to {int(fewer)})"
        if loser == self._viewer and event.fallen:
            armies = event.fallen.count("army")
            thing += f", killing {events.party(armies, len(event.fallen) - armies)}"
        verb = "beat" if event.attacker_won else "held off"
        involved = self._viewer in (winner, loser) or None not in (winner, loser)
        return _Deed(verb, thing, _BATTLE, _LARGE if involved else _NOTABLE, by=self.who(winner))

    def _at_home(self, event: Event) -> _Deed | None:
        box, title = self._box, self._state.title
        match event:
            case events.Won(winners=winners) if winners:
                verb = "won" if event.final else "reached"
                return _Deed(
                    verb, event.victory, "trophy", _DECISIVE, by=join(map(self.who, winners))
                )
            case events.Learned():
                source = "" if event.victim is None else f"from {self.who(event.victim)}"
                return _Deed(
                    "learned", title(event.what), icon_name(box, event.what), _NOTABLE, source
                )
            case events.Advanced():
                near = event.space > box.last_space * 2 // 3
                picture = look.YIELDS["culture"].icon
                return _Deed(
                    "reached", f"culture space {event.space}", picture, _LARGE if near else _NOTABLE
                )
            case events.Received():
                return self._received(event)
            case events.Adopted(new=new) if new:
                verb = "fell into" if event.victims else "adopted"
                return _Deed(verb, title(new), icon_name(box, new), _NOTABLE)
            case events.Adopted():
                return _Deed("gave up", title(event.old), icon_name(box, event.old))
            case events.WonderChanged(obsolete=True):
                whose = f"{self._whose(event.victims[0], event.seat)} " if event.victims else ""
                thing = whose + title(event.wonder).removeprefix("The " if whose else "")
                return _Deed("made", thing, look.KINDS["wonder"], _NOTABLE, "obsolete")
            case events.Cancelled():
                thing = f"{self._whose(event.stopped.seat)} {self._stopped(event.stopped)}"
                return _Deed("cancelled", thing, "ban", _NOTABLE, self._with(event.card))
            case events.Used() if event.card in box.hand_cards or event.victims:
                against = f"against {join(map(self.who, event.victims))}" if event.victims else ""
                verb = "played" if event.card in box.hand_cards else "used"
                return _Deed(verb, title(event.card), icon_name(box, event.card), _SMALL, against)
            case events.Forfeited(what="coin"):
                return _Deed("lost", "a coin", "coins", _NOTABLE, f"to {title(event.cause)}")
            case events.Bargained(accepted=bool(accepted)):
                verb = "accepted" if accepted else "declined"
                weight = _LARGE if event.rival == self._viewer else _SMALL
                return _Deed(verb, f"{self._whose(event.rival)} deal", "handshake", weight)
        return None

    def _stopped(self, step: Pending) -> str:
        if isinstance(step, Resolve):
            return self._state.title(step.play.card)
        if isinstance(step, Produce):
            return f"{noun(self._box, step.item)} on {self._state.map.names[step.square]}"
        return (
            f"action in {self._state.map.names[step.city]}"
            if isinstance(step, CityAction)
            else "step"
        )

    def _received(self, event: events.Received) -> _Deed | None:
        box, what = self._box, event.what
        own, picture = event.seat == self._viewer, icon_name(box, what)
        if what == "coin" and event.total:
            near = event.total > box.numbers.coins_to_win * 2 // 3
            return _Deed(
                "rose to", count(event.total, "coin"), "coins", _LARGE if near else _NOTABLE
            )
        if what in look.RESOURCES:
            return _Deed("harvested" if event.at else "took", what, picture, _ROUTINE)
        if what == "culture" and event.at:
            return _Deed("devoted", event.at[0], picture, _ROUTINE, "to the arts")
        if not own:
            return None
        if isinstance(event, events.UnitDrawn):
            return _Deed("drew", event.unit.name(box), picture)
        if what == "trade" and event.total:
            return _Deed("collected", f"{event.amount} trade", picture, _ROUTINE)
        if what in box.great_people:
            return _Deed("gained", self._a(what), picture, _NOTABLE)
        if what in box.hand_cards or what in box.every_marker:
            verb = "found" if what in box.every_marker else "drew"
            return _Deed(verb, self._state.title(what), picture, _NOTABLE)
        return None
