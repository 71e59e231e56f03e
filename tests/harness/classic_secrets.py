"""The 2010 game's secrets, changed without the help of the engine's own `hide` and `deal`."""

from collections import Counter, defaultdict
from functools import reduce
from operator import or_

from tests.harness.classic_box import CARDS, FACE_DOWN, FINDS, backs_of, in_play, piles_of
from tests.harness.entry import Secrets

HAND_OVER, RESPOND, RESEARCH = "classic.hand-over", "classic.respond", "classic.research"
DISCARDING = ("fame.keep-omen", "fame.keep-card")  # what is not kept is shown


def _sides(data, seat):
    return [side for side in (data["battle"] or {}).get("sides", ()) if side["seat"] == seat]


def _is_find(face):
    return face.partition("-")[2] in FINDS


def _seen_by_others(data, holder):
    """What some seat remembers of this one's, which is therefore no secret to change."""
    by_knower = defaultdict(Counter)
    for it in data.get("memory", ()):
        if it["holder"] == holder:
            by_knower[it["knower"]][it["face"]] += 1
    return reduce(or_, by_knower.values(), Counter())


def change(data, seat, rng, box=None):
    """A game with a pack gives its `box`, as that does not hold what the rulebook lists."""
    player, backs = data["players"][seat], backs_of(data["modules"])
    piles = box.piles if box else piles_of(tuple(data["modules"]))
    backs = box.backs if box else backs
    spare = sum(piles.values(), Counter()) - in_play(data)

    seen = _seen_by_others(data, seat)

    def swap(faces, on_the_map=False, held=False):
        swapped = []
        for face in faces:
            if held and seen[face]:
                seen[face] -= 1
            elif face in backs:
                spare[face] += 1
                alike = [f for f in spare if spare[f] and backs[f] == backs[face]]
                face = rng.choice([f for f in alike if on_the_map or not _is_find(f)])
                spare[face] -= 1
            swapped.append(face)
        return sorted(swapped)

    sides = _sides(data, seat)
    shown = [u for side in sides if side["face_up"] and not side["barbarian"] for u in side["hand"]]
    player["units"] = list((Counter(player["units"]) - Counter(shown)).elements())
    seen -= Counter(shown)
    for name in FACE_DOWN:
        player[name] = swap(player[name], held=name != "drawn")
    player["units"] = sorted(player["units"] + shown)
    for side in sides:
        if side["face_up"]:
            continue
        if side["barbarian"]:
            side["hand"] = swap(side["hand"])
        else:
            side["hand"] = sorted(rng.sample(player["units"], len(side["hand"])))
    for known in data["known"]:
        if known["seats"] == [seat]:
            (known["face"],) = swap([known["face"]], on_the_map=True)
    if player["research"]:
        player["research"] = rng.choice(["nothing", *(box.techs if box else CARDS["tech"])])


def sealed(action):
    handed = action.verb == "give" and action.words[1] in backs_of(("fame", "wisdom"))
    return handed or action.verb in ("research", "keep")


def revealed(before, one, other, seat, viewer):
    def differs(read):
        return read(one) != read(other)

    def own(data):  # a draw, loot or a deal
        barbarians = [side["hand"] for side in _sides(data, viewer) if side["barbarian"]]
        seen = [known for known in data["known"] if viewer in known["seats"]]
        return [data["players"][viewer][name] for name in FACE_DOWN], barbarians, seen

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
    looked = "zheng-he" in one["discards"] and "zheng-he" not in before["discards"]
    choosing = any(step["step"] == RESEARCH for step in one["steps"] + other["steps"])
    return (
        (viewer >= 0 and differs(own))
        or differs(face_up)
        or differs(lambda data: list(filter(_is_find, data["discards"])))
        or differs(lambda data: [p["reserve"] for p in data["players"]])  # the great person kept
        or (before["steps"][0]["step"] in DISCARDING and differs(lambda data: data["discards"]))
        or (viewer >= 0 and looked)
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
        "great people": player["face_down"],
        "drawn": player["drawn"],
        "research": player["research"],
        "battle hand": any(side["hand"] for side in _sides(data, seat)),
        "hand-over": player["handing"] or (step["step"], step["seat"]) == (HAND_OVER, seat),
        "response": (step["step"], step["seat"]) == (RESPOND, seat),
    }
    return [kind for kind, has in kinds.items() if has]


SECRETS = Secrets(
    change, sealed, revealed, held, {"research", "drawn", "battle hand", "hand-over", "response"}
)
