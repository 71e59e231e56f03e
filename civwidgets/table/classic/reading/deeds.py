"""What each event comes to, in the viewer's terms: a verb, its object and its cause."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.classic.content.words import noun, one
from civwidgets.classic.model import events
from civwidgets.classic.model.state import State
from civwidgets.classic.model.units import Ranked
from civwidgets.classic.rules.abilities.pending import Pending
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.city_actions import CityAction, Produce
from civwidgets.classic.rules.city.culture import HAND
from civwidgets.classic.rules.city.founding import FOUNDING
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.map.exploring import HUTS, VILLAGES
from civwidgets.classic.rules.turn.trade import COLLECTING
from civwidgets.core.engine.events import Event, Noted
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.draw.classic import look
from civwidgets.table.classic.faces import icon_name

HURT, _BATTLE = "triangle-exclamation", "burst"
ROUTINE, _SMALL, _NOTABLE, _LARGE, _DECISIVE = range(5)  # weights
BEFALLING = ("collected", "could not research", "fell into", "lost", "started with")  # verbs


class Deed(NamedTuple):
    """Deeds that differ only in their `thing` make one line."""

    verb: str
    thing: str
    icon: str
    weight: int = _SMALL
    tail: str = ""
    hurts: bool = False
    by: str = ""  # if it was not the event's seat


def is_no_loss(event: Event) -> bool:
    """Wounds heal, and a death has its own event. A discard was its seat's own choice."""
    if isinstance(event, events.UnitPlayed | events.UnitWounded):
        return True
    return isinstance(event, events.Forfeited) and event.rule is HAND


def _cause(event: Event) -> str:
    """The card that brought it about, if one did."""
    paid = getattr(event, "paid", None)
    free = paid.free if isinstance(paid, events.Payment) else ""
    return getattr(event, "cause", "") or free


def _gains(event: Event) -> str:
    """What it adds to. Of culture and trade together, that is the trade."""
    if isinstance(event, events.Earned) and event.trade:
        return "trade"
    return event.what if isinstance(event, events.Received | events.Earned) else ""


def _advances(like: events.Advanced, among: Sequence[Event]) -> list[events.Advanced]:
    """Those of the same seat that were paid for, or given, in the same way."""
    steps = (it for it in among if isinstance(it, events.Advanced))
    return [it for it in steps if (it.seat, it.cause) == (like.seat, like.cause)]


class Reader:
    """Reads the events that were `told`, in their order, for one viewer."""

    def __init__(self, state: State, viewer: Seat, told: Sequence[Event]) -> None:
        self._state, self._box, self._viewer, self._told = state, state.box, viewer, told

    def _place(self, event: Event) -> int:
        return next(n for n, it in enumerate(self._told) if it is event)

    def is_told_again(self, event: Event) -> bool:
        """Whether a later event says the same, and more."""
        if not isinstance(event, events.Used | events.Attacked | events.Advanced):
            return False
        later = self._told[self._place(event) + 1 :]
        if isinstance(event, events.Used):
            effects = (it for it in later if event.card in (_cause(it), getattr(it, "card", "")))
            if self._viewer in event.hurts:
                return any(self._viewer in it.hurts and not is_no_loss(it) for it in effects)
            return any(it.seat == event.seat and self.deed(it) for it in effects)
        if isinstance(event, events.Attacked):
            return any(isinstance(it, events.BattleEnded) and it.spaces == event.at for it in later)
        return bool(_advances(event, later))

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

    def _card(self, word: str, actor: Seat | None) -> str:
        if actor is not None and word == self._state.word(actor):
            return f"{self._whose(actor, actor)} own ability"
        return self._state.title(word)

    def _a(self, word: str) -> str:
        return one(self._box, word)

    def deed(self, event: Event) -> Deed | None:
        """What the event's seat did, if it is worth a line."""
        deed = self._on_map(event) or self._in_war(event) or self._at_home(event)
        if deed is None:
            return None
        tail, comma, afterthought = deed.tail.partition(",")
        if (cause := _cause(event)) and not isinstance(event, events.Forfeited):
            card = self._card(cause, event.seat)
            if (giver := self._giver(event)) is not None:
                tail = f"{tail} from {self._whose(giver)} {card}".lstrip()
            else:
                tail = f"{tail} with {card}".lstrip()
        if isinstance(event, events.Built | events.Ordered) and event.paid.rushed:
            tail += f", rushing with {event.paid.rushed} trade"
        if isinstance(event, events.Built | events.Taken) and event.allowed_by:
            tail += f", as {self._card(event.allowed_by, event.seat)} allows"
        return deed._replace(tail=tail + comma + afterthought)

    def _total(self, event: events.Received | events.Earned) -> str:
        """What the seat has, unless that has changed since. It must agree with the seat's card."""
        seat, later = event.seat, self._told[self._place(event) + 1 :]
        if seat is None or any(it.seat == seat and _gains(it) == _gains(event) for it in later):
            return ""
        if _gains(event) == "coin":
            now, full = int(coins(self._state, seat)), False
        elif _gains(event) == "trade":
            now = self._state.players[seat].trade
            full = now == self._box.numbers.most_trade
        else:
            return ""
        said = f", and now {'have' if seat == self._viewer else 'has'} {now}"
        if full:
            return f"{said} trade, the most allowed"
        return said if isinstance(event, events.Received) and event.total == now > 0 else ""

    def _giver(self, event: Event) -> Seat | None:
        """The rival whose card brought the event's seat this trade, if it was a rival's."""
        if not (isinstance(event, events.Earned) and event.what == "trade"):
            return None
        for earlier in reversed(self._told[: self._place(event)]):
            if isinstance(earlier, events.Used) and earlier.card == event.cause:
                return None if earlier.seat == event.seat else earlier.seat
        return None

    def _on_map(self, event: Event) -> Deed | None:
        match event:
            case events.Built():
                return self._built(event)
            case events.Destroyed():
                return self._destroyed(event)
            case events.Discovered():
                return Deed("discovered", f"a tile at {event.space}", look.UNEXPLORED)
            case events.Taken(owner=None):
                name = self._state.title(event.piece)
                thing = name if event.piece in self._box.landmarks else f"the {name}"
                return Deed("took", f"{thing} on {event.space}", icon_name(self._box, event.piece))
            case events.Taken() if event.piece in self._box.figures:
                thing = f"{self._a(event.piece)} on {event.space}"
                return Deed("disbanded", thing, icon_name(self._box, event.piece), _NOTABLE)
            case events.Directed(at=(square, city)) if event.seat == self._viewer:
                return Deed("now gather", f"{square} for your city on {city}", look.CITY, ROUTINE)
            case events.Marched():
                return self._marched(event)
            case events.Held():
                thing = f"the figures on {join(event.at)}"
                return Deed("held fast", thing, "hand")
        return None

    def _built(self, event: events.Built) -> Deed | None:
        box, piece, where = self._box, event.piece, f"on {event.space}"
        picture = icon_name(box, piece)
        if piece == "city" and event.replaced and event.replaced in box.figures:
            return Deed("turned", f"{self._a(event.replaced)} into a city {where}", picture, _LARGE)
        if piece in ("city", "capital"):
            return Deed("founded", f"a {piece} {where}", picture, _LARGE)
        if piece == box.annex:
            return Deed("grew", f"a {piece} {where}", look.CAPITAL, _NOTABLE)
        if piece in box.figures and event.rule is FOUNDING:
            thing = f"{self._a(piece)} to {event.space}"
            return Deed("moved", thing, picture, ROUTINE, "to make room for the city")
        if piece in box.figures:
            return Deed("raised", f"{self._a(piece)} {where}", picture)
        if piece in box.great_people:
            return Deed("placed", f"{self._a(piece)} {where}", picture)
        if piece in box.wonders:
            return Deed("built", f"{self._a(piece)} {where}", picture, _LARGE)
        if piece in box.buildings:
            instead = f"in place of {self._a(event.replaced)}" if event.replaced else ""
            return Deed("built", f"{self._a(piece)} {where}", picture, _SMALL, instead)
        if piece in look.TERRAIN:
            square = (
                event.space
                if event.victim is None
                else f"{self._whose(event.victim, event.seat)} {event.space}"
            )
            return Deed("turned", f"{square} into {piece}", "mountain")
        if piece in box.city_markers:
            return Deed("put", f"{self._a(piece)} {where}", picture, ROUTINE)
        return None

    def _destroyed(self, event: events.Destroyed) -> Deed:
        box, whose = self._box, self._whose(event.owner, event.seat)
        thing = f"{whose} {noun(box, event.piece)} on {event.space}"
        if event.owner == event.seat and not event.cause:
            thing = f"{self._a(event.piece)} on {event.space}"
            return Deed("lost", thing, _BATTLE, _NOTABLE, "for the units that died there")
        if event.piece in box.figures and event.with_it:
            thing = f"{whose} {len(event.with_it) + 1} {event.piece}s on {event.space}"
        if self._viewer in event.bystanders:
            thing += " and your figures beside it"
        verb = "killed" if event.piece in (*box.figures, *box.great_people) else "destroyed"
        weight = _LARGE if event.piece == "city" else _NOTABLE
        return Deed(verb, thing, _BATTLE, weight)

    def _marched(self, event: events.Marched) -> Deed | None:
        state, cell = self._state, self._state.map.index.get(event.end)
        picture = icon_name(self._box, "army" if event.armies else "scout")
        if event.owner not in (None, event.seat):
            thing = f"{self._whose(event.owner)} {event.piece} to {event.end}"
            return Deed("moved", thing, picture, _NOTABLE)
        if cell is None or event.seat is None or not state.players[event.seat].occupied >> cell & 1:
            return None  # they have gone on, or fallen
        if event.seat != self._viewer and state.owner(cell) == self._viewer:
            return Deed("blockades your", event.end, picture, _LARGE, hurts=True)
        if (owner := state.owner(cell)) not in (None, event.seat):
            verb = "blockade" if event.seat == self._viewer else "blockades"
            return Deed(f"{verb} {self._whose(owner)}", event.end, picture, _NOTABLE)
        group = self._a(event.piece) if event.armies + event.scouts == 1 else event.party
        return Deed("moved", f"{group} to {event.end}", picture, ROUTINE)

    def _in_war(self, event: Event) -> Deed | None:
        match event:
            case events.Attacked():
                thing = f"{self._whose(event.defender)} {event.target} on {event.at[0]}"
                return Deed(
                    "sent barbarians against" if event.barbarians else "attacked",
                    thing,
                    _BATTLE,
                    _NOTABLE,
                )
            case events.BattleEnded():
                return self._battle(event)
            case events.Ordered():
                return Deed("trained", self._a(event.type), look.PIECES[event.type])
            case events.UnitKilled() if self._viewer in event.hurts:
                unit = event.unit
                name = Ranked(unit.unit, event.rank, unit.strength, unit.health).name(self._box)
                return Deed("lost", name, _BATTLE, _SMALL, "in battle", by="you")
            case events.UnitLost():
                thing = event.unit.name(self._box)
                return Deed("lost", thing, _BATTLE, _SMALL, f"to {self._state.title(event.cause)}")
            case events.Received(victim=int(victim)):
                source = f"from {self.who(victim)}"
                return Deed("took", self._taken(event), "sack-dollar", _NOTABLE, source)
        return None

    def _taken(self, event: events.Received) -> str:
        if event.what == "coin" or self._box.is_back(event.what):
            return self._a(event.what)
        plain = event.what in look.YIELDS or event.what in look.RESOURCES
        return f"{event.amount} {event.what}" if plain else self._state.title(event.what)

    def _battle(self, event: events.BattleEnded) -> Deed:
        sides = [(event.attacker, event.attack), (event.defender, event.defence)]
        (winner, more), (loser, fewer) = sides if event.attacker_won else sides[::-1]
        verb, whom = "beat" if event.attacker_won else "held off", self.who(loser)
        if loser == self._viewer and not event.attacker_won:
            verb, whom = "held", "you off"
        thing = f"{whom} on {event.space} ({int(more)} to {int(fewer)})"
        if loser == self._viewer and event.fallen:
            armies = event.fallen.count("army")
            thing += f", killing {events.party(armies, len(event.fallen) - armies)}"
        involved = self._viewer in (winner, loser) or None not in (winner, loser)
        return Deed(verb, thing, _BATTLE, _LARGE if involved else _NOTABLE, by=self.who(winner))

    def _at_home(self, event: Event) -> Deed | None:
        box, title = self._box, self._state.title
        match event:
            case events.Won(winners=winners) if winners:
                verb = "won" if event.final else "reached"
                return Deed(
                    verb, event.victory, "trophy", _DECISIVE, by=join(map(self.who, winners))
                )
            case events.Learned():
                return self._learned(event)
            case events.FellShort() if event.seat == self._viewer:
                why = f", with {event.trade} of the {event.needed} trade needed"
                return Deed("could not research", "", look.KINDS["tech"], _NOTABLE, why)
            case events.Earned() if event.seat == self._viewer or event.culture:
                picture = icon_name(box, event.what)
                return Deed("gained", event.amounts, picture, _NOTABLE, self._total(event))
            case events.Found():
                thing = title(event.face) if event.face in box.finds else "a great person"
                return Deed("found", thing, "gift", _SMALL, f"in the {event.back}")
            case events.Gave():
                thing = f"{self.who(event.taker)} {self._a(event.what)}"
                return Deed("gave", thing, icon_name(box, event.what), _NOTABLE)
            case Noted():
                return Deed("promised:", f"“{event.text}”", "handshake", _LARGE)
            case events.Advanced():
                return self._advanced(event)
            case events.Received():
                return self._received(event)
            case events.Adopted(new=new) if new:
                verb = "fell into" if event.victims else "adopted"
                return Deed(verb, title(new), icon_name(box, new), _NOTABLE)
            case events.Adopted():
                return Deed("gave up", title(event.old), icon_name(box, event.old))
            case events.WonderChanged(obsolete=True):
                whose = f"{self._whose(event.victims[0], event.seat)} " if event.victims else ""
                thing = whose + title(event.wonder).removeprefix("The " if whose else "")
                return Deed("made", thing, look.KINDS["wonder"], _NOTABLE, "obsolete")
            case events.Cancelled():
                thing = f"{self._whose(event.stopped.seat)} {self._stopped(event.stopped)}"
                means = f"with {self._card(event.card, event.seat)}"
                return Deed("cancelled", thing, "ban", _NOTABLE, means)
            case events.Used():
                return self._used(event)
            case events.Forfeited(what="coin"):
                return Deed("lost", "a coin", "coins", _NOTABLE, f"to {title(event.cause)}")
            case events.Bargained(accepted=bool(accepted)):
                verb = "accepted" if accepted else "declined"
                weight = _LARGE if event.rival == self._viewer else _SMALL
                refused = event.rival == self._viewer and not accepted
                rule = ", and the rules allow no second offer this turn" if refused else ""
                return Deed(verb, f"{self._whose(event.rival)} deal", "handshake", weight, rule)
        return None

    def _advanced(self, event: events.Advanced) -> Deed:
        steps = _advances(event, self._told)
        paid = {"culture": sum(it.culture for it in steps), "trade": sum(it.trade for it in steps)}
        amounts = [f"{amount} {what}" for what, amount in paid.items() if amount]
        price = f"for {join(amounts)}" if amounts else "free"
        weight = _LARGE if event.space > self._box.last_space * 2 // 3 else _NOTABLE
        picture = look.YIELDS["culture"].icon
        return Deed("reached", f"culture space {event.space}", picture, weight, price)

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

    def _learned(self, event: events.Learned) -> Deed:
        sources = event.teachers if event.victim is None else (event.victim,)
        source = f"from {join(map(self.who, sources))}" if sources else ""
        name, picture = self._state.title(event.what), icon_name(self._box, event.what)
        return Deed("learned", name, picture, _LARGE, source, hurts=self._viewer in sources)

    def _used(self, event: events.Used) -> Deed | None:
        from_hand = event.card in self._box.hand_cards
        on_viewer = self._state.word(self._viewer) in event.targets and event.seat != self._viewer
        if not (from_hand or event.victims or on_viewer or event.seat == self._viewer):
            return None
        against = f"against {join(map(self.who, event.victims))}" if event.victims else ""
        return Deed(
            "played" if from_hand else "used",
            self._card(event.card, event.seat),
            icon_name(self._box, event.card),
            _NOTABLE if from_hand else _SMALL,
            against or ("on you" if on_viewer else ""),
            hurts=on_viewer,
        )

    def _great_person(self, event: events.Received) -> Deed:
        """Its event names no cause, but follows the one that brought it."""
        earlier = reversed(self._told[: self._place(event)])
        own = (it for it in earlier if it.seat == event.seat and it.rule is not event.rule)
        drawing = events.Saw | events.Received | events.Spent  # where it comes from a deck
        match next((it for it in own if not isinstance(it, drawing)), None):
            case events.Advanced(space=space):
                source = f"on culture space {space}"
            case events.Found(back=back):
                source = f"from the {back}"
            case events.Used(card=card) | events.Taken(piece=card):
                source = f"from {self._card(card, event.seat)}"
            case _:
                source = ""
        thing = f"a great {noun(self._box, event.what)}"
        return Deed("gained", thing, icon_name(self._box, event.what), _NOTABLE, source)

    def _find(self, event: events.Received) -> Deed | None:
        back, _, face = event.what.partition("-")
        picture = icon_name(self._box, event.what)
        if not face:
            taken = (it for it in self._told if isinstance(it, events.Taken))
            if any((it.seat, it.piece) == (event.seat, back) for it in taken):
                return None  # that line says as much
            return Deed("took", f"the {back}'s secret prize", picture, ROUTINE)
        thing = self._state.title(event.what) if event.what in self._box.every_card else face
        return Deed(
            "found", "a spy" if face == "spy" else thing, picture, _NOTABLE, f"in the {back}"
        )

    def _received(self, event: events.Received) -> Deed | None:
        box, what = self._box, event.what
        own, picture = event.seat == self._viewer, icon_name(box, what)
        total = self._total(event)
        if what == "coin":
            near = event.total > box.numbers.coins_to_win * 2 // 3
            thing = "a coin" if event.amount == 1 else count(event.amount, "coin")
            return Deed("gained", thing, "coins", _LARGE if near else _NOTABLE, total)
        if event.source and what in box.every_card:
            return Deed("invested", f"a coin in {self._state.title(what)}", "coins", _NOTABLE)
        if what in box.great_people:
            return self._great_person(event)
        if event.rule in (HUTS, VILLAGES):
            return self._find(event)
        if what in look.RESOURCES:
            return Deed("harvested" if event.at else "took", what, picture, ROUTINE)
        if what == "culture" and event.at:
            gain = f"to the arts, for {event.amount} culture"
            return Deed("devoted", event.at[0], picture, ROUTINE, gain)
        if not own:
            return None
        if isinstance(event, events.UnitDrawn):
            return Deed("drew", event.unit.name(box), picture, _SMALL, "for your forces")
        if what in ("trade", "production"):
            otherwise = "gained" if event.cause else "started with"
            verb = "collected" if event.rule is COLLECTING else otherwise
            return Deed(verb, f"{event.amount} {what}", picture, ROUTINE, total)
        if what in box.hand_cards or what in box.every_marker:
            verb = "got" if what in box.every_marker else "drew"
            return Deed(verb, self._state.title(what), picture, _NOTABLE)
        return None
