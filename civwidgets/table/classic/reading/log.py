"""The log's lines as its page shows them: with no tile's code, and the barbarians as nobody."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from civwidgets.classic.model import events
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.core.text.log import Entry


def retold(state: State, entries: Sequence[Entry]) -> Iterator[Entry]:
    """As for `Table.retold`."""
    barbarians = None  # their side in the latest battle
    for entry in entries:
        match entry.event:
            case events.Attacked() as attack:
                defending = DEFENDER if attack.defender is None else None
                barbarians = ATTACKER if attack.barbarians else defending
                yield entry
            case events.UnitEvent(unit=unit) if unit.side == barbarians:
                yield entry._replace(seat=None)
            case events.BattleEnded() as battle:
                winner = battle.attacker if battle.attacker_won else battle.defender
                who = "The barbarians win" if winner is None else f"{state.name(winner)} wins"
                fewer, more = sorted(map(int, (battle.attack, battle.defence)))
                text = f"{who} the battle on {battle.space}, {more} to {fewer}."
                yield entry._replace(text=text, seat=winner)
            case events.Discovered(seat=int(seat), space=space, origin=origin):
                text = f"{state.name(seat)} discovers the tile at {space}, from {origin}."
                yield entry._replace(text=text)
            case _:
                yield entry
