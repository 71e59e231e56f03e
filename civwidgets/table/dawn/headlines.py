"""The log's events as a few short lines, in the viewer's terms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.core.engine.events import Event, Gained, Lost, Moved, Removed
from civwidgets.core.engine.grid import area_of
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.dawn.events import contest, holdings, pieces, tiles
from civwidgets.dawn.model.components import TRADE
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.map.spaces import mature_cities, rival_spaces
from civwidgets.dawn.rules.measures import as_a_goal
from civwidgets.dawn.rules.rounds import TRADE_EVENT
from civwidgets.draw.dawn import look
from civwidgets.table.controls import Headline

from .marches import march
from .paying import discount, payment
from .voice import Voice

_MOST_NAMED = 3  # spaces in one line
_NEAR = 2  # steps from a city at which a barbarian is news


class _Line(NamedTuple):
    """Lines with the same `text` merge. `{}` stands for the `item` of each, such as its space."""

    text: str
    icon: str
    weight: int
    item: str = ""
    several: str = ""  # the text for more than one, in which {n} is their number


def headlines(voice: Voice, entries: Sequence[Entry]) -> list[Headline]:
    """In the order of the log. Whatever hurts the viewer has a line."""
    events = [entry.event for entry in entries if entry.event]
    merged: dict[tuple[str, bool, Seat | None], list[tuple[_Line, Sequence[str]]]] = {}
    cards = _cards(voice, events)
    for number, entry in enumerate(entries):
        event = entry.event
        if event and _told_by_another(event, events):
            continue
        hurts = event is not None and voice.viewer in event.hurts
        line = _line(voice, event) if event else None
        if isinstance(event, contest.RoundBegan) and event.dial == TRADE:
            line = _trade_event(voice, entries)
        elif isinstance(event, contest.DirectionRolled):
            line = _Line(march(event, _later(event, events)), look.BARBARIAN, 3)
        elif isinstance(event, holdings.Resolved) and event.slot:
            line = _idle_card(voice, event, entries[number + 1 :])
        elif entry.rule == TRADE_EVENT.id:
            continue
        if line is None and (hurts or (event is None and entry.seat == voice.viewer)):
            line = _Line(entry.text.removesuffix("."), "circle-info", 1)
        if line:
            space = getattr(event, "space", None)  # not all of these light it in the log
            spaces = [space] if space else entry.spaces
            merged.setdefault((line.text, hurts, entry.seat), []).append((line, spaces))
    told = (_merge(voice, alike, hurts, seat) for (_, hurts, seat), alike in merged.items())
    return [
        it._replace(cards={name: text for name, text in cards.items() if name in it.text})
        for it in told
    ]


def _cards(voice: Voice, events: Sequence[Event]) -> dict[str, str]:
    """What each card of these events does, by its name."""
    box = voice.state.box
    texts: dict[str, str] = {}
    words = {getattr(it, field, "") for it in events for field in ("card", "what", "new")}
    for deck in (box.focus, box.wonders, box.natural_wonders, box.diplomacy):
        texts |= {deck[word].name: deck[word].text for word in words if word in deck}
    for word in words & box.city_states.keys():
        texts[box.city_states[word].name] = f"Its diplomacy card: {box.city_states[word].text}"
    return texts


def _later(event: Event, events: Sequence[Event]) -> Sequence[Event]:
    return events[next(n for n, it in enumerate(events) if it is event) + 1 :]


def _idle_card(voice: Voice, played: holdings.Resolved, later: Sequence[Entry]) -> _Line | None:
    """A card that went back with nothing done. The viewer's own may have a remark that says why."""
    for entry in later:
        if isinstance(entry.event, holdings.CardReset):
            text = f"{voice.who(played.seat)} played {voice.state.title(played.card)} to no effect"
            return _Line(text, "rotate-left", 0)
        if entry.event or entry.seat == voice.viewer:
            break
    return None


def _merge(
    voice: Voice, alike: list[tuple[_Line, Sequence[str]]], hurts: bool, seat: Seat | None
) -> Headline:
    first, items = alike[0][0], list(dict.fromkeys(line.item for line, _ in alike))
    several = len(items) > 1 if first.item else len(alike) > 1
    text = first.several if several and first.several else first.text
    if len(items) > _MOST_NAMED and not hurts:
        items[_MOST_NAMED - 1 :] = [f"{len(items) - _MOST_NAMED + 1} more"]
    text = text.replace("{n}", str(len(alike))).replace("{}", join(items))
    spaces = list(dict.fromkeys(space for _, where in alike for space in where))
    who = f"{capitalized(voice.who(seat))} "
    text = capitalized(text)
    deed = text.removeprefix(who) if seat is not None and text.startswith(who) else ""
    return Headline(text, first.icon, first.weight, hurts, spaces, seat, deed)


def _space(event: Event) -> str:
    return event.path[-1] if isinstance(event, Moved) else getattr(event, "space", "")


def _told_by_another(event: Event, events: Sequence[Event]) -> bool:
    """Whether a later event says all that this one would, as a conquest tells of its fight."""

    def among(*kinds: type[Event]) -> list[Event]:
        later = _later(event, events)
        return [it for it in later if isinstance(it, kinds) and _space(it) == _space(event)]

    match event:
        case contest.Attacked():
            return bool(among(contest.AttackDecided))
        case contest.AttackDecided(attacker_won=True):
            spoils = among(pieces.TookOver, pieces.Liberated, pieces.BarbarianDefeated)
            return any(it.seat == event.seat for it in spoils)
        case pieces.CaravanMoved():
            return any(it.seat == event.seat for it in among(pieces.CaravanArrived))
        case Gained(victim=None):
            built = (it for it in events if isinstance(it, pieces.WonderBuilt))
            return any((it.card, it.seat) == (event.what, event.seat) for it in built)
    return False


def _line(voice: Voice, event: Event) -> _Line | None:
    own = _own_deed(voice, event) if event.seat == voice.viewer else None
    return own or _conflict(voice, event) or _on_the_map(voice, event) or _off_the_map(voice, event)


def _trade_event(voice: Voice, entries: Sequence[Entry]) -> _Line | None:
    if any(isinstance(it.event, contest.Won) for it in entries):
        return None
    earned = any((it.rule, it.seat) == (TRADE_EVENT.id, voice.viewer) for it in entries)
    if earned or mature_cities(voice.state, voice.viewer):
        return _Line("Trade: each mature city earned a token", "coins", 6)
    return _Line("Trade: no token for you, as no city of yours is mature", "coins", 6)


def _own_deed(voice: Voice, event: Event) -> _Line | None:
    """What the viewer paid and gained, which is told more fully than a rival's."""
    title = voice.state.title
    match event:
        case pieces.WonderBuilt():
            built = f"You built {title(event.card)} on {event.space}{discount(voice.state, event)}"
            return _Line(f"{built}, paying {payment(voice.state, event.paid)}", look.WONDER, 7)
        case holdings.DiplomacyTaken():
            box = voice.state.box
            held = (box.city_states if event.giver is None else box.diplomacy)[event.what]
            effect = held.text.partition(". ")[0].removesuffix(".")  # the rest is small print
            card = f"{_diplomacy(voice, event.what, event.giver)} (“{effect}”)"
            return _Line("You received {}", look.DIPLOMACY, 4, card)
        case contest.AttackDecided(attacker_won=False):
            text = f"Your attack on {event.space} failed, {event.attack} to {event.defence}"
            several = f"Your {{n}} attacks on {event.space} failed"
            return _Line(text, look.TYPES["military"].icon, 5, "", several)
        case holdings.TradeGained():
            one, several = (
                f"You {'moved' if event.source else 'gained'} {it} "
                f"{'to' if event.source else 'on'} {title(event.card)}"
                for it in ("a trade token", "{n} trade tokens")
            )
            return _Line(one, "coins", 3, "", several)
        case holdings.ResourceGained():
            picture = look.RESOURCES[event.what].icon
            if event.space:
                return _Line("You took {}", picture, 3, f"{event.what} on {event.space}")
            return _Line(f"You gained {{}} thanks to {title(event.card)}", picture, 3, event.what)
        case holdings.DialTurned():
            return _Line(
                f"You turned the tech dial from {event.start} to {event.end}", look.TECH, 3
            )
        case holdings.NaturalWonderPut():
            text = f"You put {title(event.natural_wonder)} on {title(event.card)}"
            return _Line(text, look.NATURAL_WONDER, 1)
        case holdings.DiplomacyReturned():
            return _Line(
                "You gave back {}", look.DIPLOMACY, 3, _diplomacy(voice, event.what, event.giver)
            )
    return None


def _diplomacy(voice: Voice, card: str, giver: Seat | None) -> str:
    title = voice.state.title(card)
    if giver is None:
        return f"the diplomacy card of {title}"
    return f"{voice.whose(giver)} diplomacy card {title}"


def _conflict(voice: Voice, event: Event) -> _Line | None:
    who, whose, title = voice.who(event.seat), voice.whose, voice.state.title
    sword = look.TYPES["military"].icon
    match event:
        case contest.Attacked(defender=int()):
            text = f"{who} attacked {whose(event.defender)} {event.target} on {{}}"
            return _Line(text, sword, 4, event.space)
        case contest.AttackDecided(attacker_won=True):
            beaten = f"beat {whose(event.defender)} defence" if event.hurts else "won"
            return _Line(f"{who} {beaten} on {{}}", sword, 5, event.space)
        case contest.AttackDecided() if event.defender == voice.viewer:
            return _Line(f"You held out on {{}} against {who}", sword, 8, event.space)
        case contest.AttackDecided():
            one, several = (
                f"{whose(event.seat)} {it} on {{}} failed" for it in ("attack", "attacks")
            )
            return _Line(one, sword, 2, event.space, several)
        case pieces.TookOver(replaced="city-state"):
            lost = ", so you lost its diplomacy card" if voice.viewer in event.hurts else ""
            return _Line(f"{who} conquered {title(event.card)}{lost}", sword, 7)
        case pieces.TookOver() | pieces.TokenReused() if event.owner not in (None, event.seat):
            space, weight = _space(event), 7 if event.replaced == "city" else 4
            return _pieces(f"{who} took {whose(event.owner)}", event.replaced, space, sword, weight)
        case pieces.Liberated():
            return _Line(
                f"{who} freed {title(event.card)} from {whose(event.owner)} rule", sword, 7
            )
        case pieces.BarbarianDefeated():
            return _pieces(f"{who} beat a", "barbarian", event.space, look.BARBARIAN, 3)
        case pieces.Withdrawn():
            return None
        case Removed():
            picture = look.BARBARIAN if event.seat is None else "burst"
            start, weight = (
                f"{who} destroyed {whose(event.owner)}",
                6 if event.piece == "city" else 3,
            )
            return _pieces(start, event.piece, event.space, picture, weight)
        case pieces.Weakened():
            start = f"{who} weakened {whose(event.owner)}"
            return _pieces(start, "token", event.space, look.REINFORCED, 2)
        case pieces.DrivenBack():
            start = f"A barbarian weakened {whose(event.owner)}"
            return _pieces(start, "token", event.path[0], look.BARBARIAN, 2)
        case contest.Raided():
            text = f"A barbarian raided {whose(event.owner)} capital on {event.space}"
            return _Line(text, look.BARBARIAN, 3)
        case holdings.Plundered():
            start = f"{who} took"
            end = f"from {whose(event.victim)} cards"
            return _Line(
                f"{start} a trade token {end}", "coins", 3, "", f"{start} {{n}} trade {end}"
            )
    return None


def _pieces(start: str, piece: str, space: str, picture: str, weight: int) -> _Line:
    """Such as "Egypt built a" and "city", which for several becomes "Egypt built cities"."""
    plural = "cities" if piece == "city" else f"{piece}s"
    several = f"{start.removesuffix(' a')} {plural} on {{}}"
    return _Line(f"{start} {piece} on {{}}", picture, weight, space, several)


def _on_the_map(voice: Voice, event: Event) -> _Line | None:
    who, whose, title = voice.who(event.seat), voice.whose, voice.state.title
    match event:
        case pieces.Occupied(piece="city"):
            site = event.space + _how_in_range(voice, event)
            return _pieces(f"{who} built a", "city", site, look.CITY, 6)
        case pieces.Occupied():
            return _pieces(f"{who} placed a", "token", event.space, "location-dot", 2)
        case pieces.WonderBuilt():
            text = f"{who} built {title(event.card)} on {event.space}{discount(voice.state, event)}"
            return _Line(text, look.WONDER, 7)
        case pieces.WonderCarried():
            start, end = event.path[0], event.path[-1]
            text = f"{who} carried off {title(event.card)} from {start} to {end}"
            return _Line(text, look.WONDER, 5)
        case pieces.Reinforced():
            return _pieces(f"{who} reinforced a", "token", event.space, look.REINFORCED, 1)
        case pieces.Matured():
            one, several = (
                f"{whose(event.seat)} {it} on {{}} matured" for it in ("city", "cities")
            )
            return _Line(one, look.CITY, 3, event.space, several)
        case pieces.CaravanArrived():
            place = title(event.card) if event.host is None else f"{whose(event.host)} city"
            weight = 4 if event.host == voice.viewer else 2
            return _Line(f"{who} traded with {{}}", look.CARAVAN, weight, place)
        case pieces.CaravanMoved():
            one, several = (f"{who} moved {it} to {{}}" for it in ("a caravan", "caravans"))
            return _Line(one, look.CARAVAN, 1, event.path[-1], several)
        case pieces.BarbarianReturned():
            return _barbarian_returned(voice, event.space)
        case Moved() if event.seat is not None:
            return _Line(f"{who} moved a {event.piece} to {{}}", "arrow-right", 1, event.path[-1])
        case tiles.TileLaid() if event.seat is not None:
            return _Line(f"{who} laid tile {{}}", "map", 2, event.printed, f"{who} laid tiles {{}}")
    return None


def _how_in_range(voice: Voice, built: pieces.Occupied) -> str:
    """For a city that is far from its owner's other spaces, the card that allows it there."""
    state, board = voice.state, voice.state.map
    if built.seat is None or built.space not in board.index:
        return ""
    player, site = state.players[built.seat], 1 << board.index[built.space]
    powers = [card.name for card, _ in state.effects(player)[hooks.CITY_SITES]]
    if not (powers and site & board.edge):
        return ""
    for place in places_of(state, player, "industry"):
        card = state.box.focus[player.row[place].card]
        start = player.spaces | (area_of(player.caravans) if card.counts_from_caravans else 0)
        ground = board.spaces if card.crosses_water else board.land
        through = ground & ~rival_spaces(state, built.seat)
        if site & board.reach(start & ~site, through, card.distance):
            return ""
    return f" ({join(powers)} puts the map's edge in range)"


def _barbarian_returned(voice: Voice, space: str) -> _Line:
    board, cities = voice.state.map, voice.state.players[voice.viewer].cities
    for steps in range(1, _NEAR + 1):
        if space in board.named(board.within(cities, steps)):
            text = f"A barbarian returned on {space}, {count(steps, 'space')} from your city"
            return _Line(text, look.BARBARIAN, 8)
    several = "Barbarians returned on {}"
    return _Line("A barbarian returned on {}", look.BARBARIAN, 2, space, several)


def _off_the_map(voice: Voice, event: Event) -> _Line | None:
    who, title = voice.who(event.seat), voice.state.title
    match event:
        case contest.Won():
            return _Line(voice.state.who_won(), "trophy", 10)
        case contest.AgendaCompleted():
            goal = as_a_goal(voice.state, event.agenda)
            text = f"{who} completed the {goal} ({event.marked} of {event.needed} done)"
            return _Line(text, look.VICTORY, 9)
        case holdings.CardReplaced():
            return _Line(f"{who} learned {{}}", look.TECH, 4, title(event.new))
        case holdings.DialTurned():
            return _Line(f"{who} reached tech {event.end}", look.TECH, 1)
        case holdings.Resolved(slot=None):
            return _Line(f"{who} reset {title(event.card)} for no effect", "rotate-left", 0)
        case holdings.Spent(what="trade"):
            several = f"{who} spent {{n}} trade tokens"
            return _Line(f"{who} spent a trade token", "coins", 1, "", several)
        case holdings.Spent():
            return _Line(f"{who} used {{}} as trade", "coins", 1, title(event.what))
        case holdings.Exchanged():
            picture = look.RESOURCES[event.taken].icon
            return _Line(f"{who} exchanged {event.given} for {event.taken}", picture, 1)
        case holdings.CardsSwapped():
            return _Line(f"{who} swapped {join(map(title, event.cards))}", "right-left", 1)
        case holdings.TradeLost():
            several = f"{who} lost {{n}} trade tokens"
            return _Line(f"{who} lost a trade token", "coins", 1, "", several)
        case holdings.DiplomacyTaken():
            card = _diplomacy(voice, event.what, event.giver)
            weight = 4 if event.giver == voice.viewer else 1
            free = ", at no cost to you" if event.giver == voice.viewer else ""
            return _Line(f"{who} received {{}}{free}", look.DIPLOMACY, weight, card)
        case holdings.TradeGained() | holdings.ResourceGained():
            return None
        case holdings.NaturalWonderReturned(owner=int()):
            return _Line(f"{voice.who(event.owner)} lost {{}}", look.WONDER, 4, title(event.card))
        case Lost():
            return _Line(f"{who} lost {{}}", look.WONDER, 5, title(event.what))
        case Gained():
            natural = event.what in voice.state.box.natural_wonders
            source = " from you" if event.victim == voice.viewer else ""
            picture = look.NATURAL_WONDER if natural else look.WONDER
            return _Line(f"{who} gained {{}}{source}", picture, 5, title(event.what))
    return None
