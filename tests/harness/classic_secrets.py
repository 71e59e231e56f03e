"""The 2010 game's secrets, changed without the help of the engine's own `hide` and `deal`."""

from collections import Counter

from tests.harness.classic_box import BACKS, BOX, CARDS, in_play
from tests.harness.entry import Secrets

FACE_DOWN = ("units", "hand", "markers", "handing")
GREAT_PERSON = "village-great-person"
HAND_OVER, RESPOND, RESEARCH = "classic.hand-over", "classic.respond", "classic.research"


def _sides(data, seat):
    return [side for side in (data["battle"] or {}).get("sides", ()) if side["seat"] == seat]


def change(data, seat, rng):
    player, spare = data["players"][seat], BOX - in_play(data)
    del spare[GREAT_PERSON]  # nobody keeps that one

    def swap(faces):
        swapped = []
        for face in faces:
            if face in BACKS:
                spare[face] += 1
                face = rng.choice([f for f in spare if spare[f] and BACKS[f] == BACKS[face]])
                spare[face] -= 1
            swapped.append(face)
        return sorted(swapped)

    sides = _sides(data, seat)
    shown = [u for side in sides if side["face_up"] and not side["barbarian"] for u in side["hand"]]
    player["units"] = list((Counter(player["units"]) - Counter(shown)).elements())
    for name in FACE_DOWN:
        player[name] = swap(player[name])
    player["units"] = sorted(player["units"] + shown)
    for side in sides:
        if side["face_up"]:
            continue
        if side["barbarian"]:
            side["hand"] = swap(side["hand"])
        else:
            side["hand"] = sorted(rng.sample(player["units"], len(side["hand"])))
    if player["research"]:
        player["research"] = rng.choice(["nothing", *CARDS["tech"]])


def sealed(action):
    return action.verb == "research" or (action.verb == "give" and action.words[1] in BACKS)


def revealed(before, one, other, seat, viewer):
    def differs(read):
        return read(one) != read(other)

    def own(data):  # a draw, loot or a deal
        barbarians = [side["hand"] for side in _sides(data, viewer) if side["barbarian"]]
        return [data["players"][viewer][name] for name in FACE_DOWN], barbarians

    def face_up(data):  # the Oracle
        sides = (data["battle"] or {}).get("sides", ())
        return [side["hand"] for side in sides if side["face_up"]]

    def most_in_hand(data):
        return max((len(side["hand"]) for side in _sides(data, seat)), default=0)

    # The last unit of a battle hand plays itself, as does a side's only unit.
    if before["battle"]:
        last = 0 < most_in_hand(before) <= 2
    else:
        last = before["phase"] == "move" and _units(before, seat) == 1
    # Monarchy kills a unit at random, and it is discarded face up.
    killed = before["phase"] == "city" and _units(before, seat) > _units(one, seat)
    choosing = any(step["step"] == RESEARCH for step in one["steps"] + other["steps"])
    return (
        (viewer >= 0 and differs(own))
        or differs(face_up)
        or differs(lambda data: data["discards"].count(GREAT_PERSON))
        or (last and not most_in_hand(one) and not most_in_hand(other))
        or (killed and differs(lambda data: data["discards"]))
        or (not choosing and differs(lambda data: [p["techs"] for p in data["players"]]))
    )


def _units(data, seat):
    return len(data["players"][seat]["units"])


def held(data, seat):
    player = data["players"][seat]
    step = data["steps"][0]
    kinds = {
        "forces": player["units"],
        "events": player["hand"],
        "markers": player["markers"],
        "research": player["research"],
        "battle hand": any(side["hand"] for side in _sides(data, seat)),
        "hand-over": player["handing"] or (step["step"], step["seat"]) == (HAND_OVER, seat),
        "response": (step["step"], step["seat"]) == (RESPOND, seat),
    }
    return [kind for kind, has in kinds.items() if has]


SECRETS = Secrets(
    change, sealed, revealed, held, {"research", "battle hand", "hand-over", "response"}
)
