"""Editing a scenario on the map, and writing down a position in play."""

from collections.abc import Iterator, Sequence

from cvgame.content.drafting import drafted, given, refused
from cvgame.content.schema import words
from cvgame.engine.forms import Form
from cvgame.engine.scribe import Scribe, Snapshot, Spare
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.people import editor_forms
from cvgame.games.people.display.faces import force_pieces
from cvgame.games.people.position import Force, Position
from cvgame.games.people.referee import People
from cvgame.games.people.rules import PeopleRules
from cvgame.games.people.troops import join

_INFANTRY, _FORT = "1 SP", "a fort"


class PeopleScribe(Scribe):
    def __init__(self, rules: PeopleRules) -> None:
        self._war = rules.war
        game = rules.referee(rules.begin()[0])
        self._pieces = {p.id: p for force in game.all_forces() for p in force_pieces(game, force)}

    def draft(self) -> Json:
        return drafted(self._war.scenario)

    def fresh(self) -> Json:
        """With its own last turn and conditions, which can then be changed."""
        victory = self._war.ending.model_dump(mode="json", exclude_defaults=True)
        return given(**self.draft() | {"ending": "", "victory": victory})

    def forms(self) -> tuple[Form, ...]:
        return editor_forms.forms(self._war)

    def _index(self, draft: Json, side: Side, place: str | None) -> int | None:
        places = [self._war.board.find(entry["place"]) for entry in draft[side]["forces"]]
        return places.index(place) if place in places else None

    def _entry(self, draft: Json, side: Side, place: str | None) -> Json:
        """What the side has in a space, which is added if it has nothing."""
        if self._index(draft, enemy_of(side), place) is not None:
            raise refused(t("The enemy is in {place}.", place=place or ""))
        if (index := self._index(draft, side, place)) is None:
            draft[side]["forces"].append({"place": place})
        entry = draft[side]["forces"][-1 if index is None else index]
        entry |= {"sp": entry.get("sp", 0), "generals": entry.get("generals", [])}
        return entry

    def form_of(self, piece: str) -> Form:
        _, _, side, _, place, *_ = self._pieces[piece]
        at = (side, "forces", self._index(self.draft(), side, place) or 0)
        return Form(place or "", editor_forms.force_fields(self._war, side), at)

    def spares(self) -> tuple[Spare, ...]:
        counters = self._war.counters
        armies = (Spare(key, a.side, words(a.name)) for key, a in counters.armies.items())
        generals = (Spare(name, g.side, name) for name, g in counters.generals.items())
        return (
            *(Spare(_INFANTRY, side, t("1 SP of infantry")) for side in SIDES),
            *(Spare(_FORT, side, t("Fort")) for side in SIDES),
            *(each for each in (*armies, *generals) if each.id not in self._pieces),
        )

    def add(self, spare: Spare, place: str) -> Json:
        draft, counters = self.draft(), self._war.counters
        entry = self._entry(draft, spare.side, place)
        if spare.id in counters.generals:
            entry["generals"].append(spare.id)
            entry["sp"] += counters.generals[spare.id].cavalry
            for names in (
                draft.get("removed_generals", []),
                *(each.get("generals", []) for each in draft.get("reinforcements", ())),
            ):
                names[:] = [name for name in names if name != spare.id]
        elif spare.id in counters.armies:
            entry |= {"army": spare.id, "sp": max(1, entry["sp"])}
        else:
            entry |= {"fort": True} if spare.id == _FORT else {"sp": entry["sp"] + 1}
        return _tidied(draft)

    def _take(self, draft: Json, pieces: Sequence[str]) -> Json:
        """Take them out of the draft, and return them as an entry without a place."""
        chosen = [self._pieces[piece] for piece in pieces]
        entry = self._entry(draft, chosen[0].side, chosen[0].place)
        taken: Json = {
            "sp": sum(piece.strength for piece in chosen),
            "generals": [name for name in entry["generals"] if name in pieces],
        }
        entry["sp"] -= taken["sp"]
        entry["generals"] = [name for name in entry["generals"] if name not in pieces]
        if entry.get("army") in pieces or not entry["sp"]:
            taken["army"] = entry.pop("army", "")
        if not entry["sp"]:
            taken["elite"] = entry.pop("elite", 0)
        return taken

    def move(self, pieces: Sequence[str], place: str) -> Json:
        draft = self.draft()
        taken = self._take(draft, pieces)
        entry = self._entry(draft, self._pieces[pieces[0]].side, place)
        if taken.get("army") and entry.get("army"):
            raise refused(t("A space holds only one army."))
        led, joining = (taken, entry) if taken.get("army") else (entry, taken)
        entry |= {
            "sp": entry["sp"] + taken["sp"],
            "generals": led["generals"] + joining["generals"],
            "army": led.get("army"),
            "elite": entry.get("elite", 0) + taken.get("elite", 0),
        }
        return _tidied(draft)

    def remove(self, piece: str) -> Json:
        draft = self.draft()
        draft.setdefault("removed_generals", []).extend(self._take(draft, [piece])["generals"])
        return _tidied(draft)

    def postpone(self, piece: str) -> Json:
        draft, war, (_, _, side, kind, place, *_) = self.draft(), self._war, self._pieces[piece]
        if kind == "army":
            raise refused(t("An army is formed in play: send its SP and its generals instead."))
        taken = self._take(draft, [piece])
        what = given(generals=taken["generals"]) or {"sp": taken["sp"], "place": place}
        turn = min(war.first_turn + 1, war.last_turn)
        draft.setdefault("reinforcements", []).append({"turn": turn, "side": side} | what)
        return _tidied(draft)

    def snapshot(self, position: Position) -> Snapshot:
        game, draft = People(self._war, position), self.fresh()
        if march := position.march:
            game.set(march=None)
            if game.sp_at(march.force.place, enemy_of(march.force.side)):
                raise refused(t("Finish the battle first."))
            join(game, march.force)
        position = game.position
        for side in SIDES:
            draft[side] = _deployment(game, side)
        present = {name for force in game.all_forces() for name in force.generals}
        coming = position.turn + (position.phase != "setup")
        troops = [
            given(**each | {"generals": ()})
            for each in draft.get("reinforcements", ())
            if each.get("sp") and each["turn"] >= coming
        ]
        generals = [
            {"turn": max(turn, position.turn), "side": game.generals[name].side, "generals": [name]}
            for name, turn in position.due.items()
            if max(turn, position.turn) != max(game.generals[name].turn, position.turn)
            if turn <= self._war.last_turn
        ]
        due = {name for name, turn in position.due.items() if turn <= self._war.last_turn}
        late = {n for n, general in game.generals.items() if general.turn > self._war.last_turn}
        for key in ("blockade", "amphibious", "emancipation", "mississippi", "intervention"):
            draft[key] = getattr(position, key)
        draft |= {
            "turn": position.turn,
            "reinforcements": troops + generals,
            "late_rails": position.late_rails,
            "destroyed": list(position.destroyed),
            "ironclads": list(position.ironclads),
            "torpedoes": list(position.torpedoes),
            "hunley": position.hunley,
            "mcclellan": position.mcclellan,
            "union_wins": list(position.union_wins),
            "played_cards": list(position.played),
            "removed_cards": sorted(position.removed),
            "removed_generals": [n for n in game.generals if n not in present | due | late],
        }
        return Snapshot(_tidied(draft), tuple(_left_out(game)))


def _tidied(draft: Json) -> Json:
    for side in SIDES:
        entries = (given(**entry) for entry in draft[side]["forces"])
        draft[side]["forces"] = [entry for entry in entries if len(entry) > 1]
    return given(**draft)


def _force(game: People, force: Force) -> Json:
    """Only the cavalry whose counters say so stay cavalry, each with 1 SP."""
    position, riders = game.position, [n for n in force.generals if game.generals[n].cavalry]
    others = [name for name in force.generals if name not in riders]
    sp = max(game.sp(force), len(riders))
    army = force.army if sp and (others or not riders) else ""
    return given(
        place=force.place,
        sp=sp,
        generals=sorted(others, key=lambda name: name != force.commander) + riders,
        army=army,
        fort=position.forts.get(force.place) == force.side,
        elite=force.elite if sp else 0,
    )


def _deployment(game: People, side: Side) -> Json:
    position, war = game.position, game.war
    forts = [p for p, owner in position.forts.items() if owner == side and p not in position.forces]
    states = [state for state, owner in position.states.items() if owner == side]

    def first_owner(place: str) -> Side | None:
        return war.homes[place] or position.states.get(game.board.spaces[place].state)

    return {
        "will": max(1, position.will[side].points),
        "rising": position.will[side].rising,
        "capital": position.capitals.get(side) or war.scenario.deployment(side).capital,
        "forces": [_force(game, f) for f in (*game.forces(side), *(Force(side, p) for p in forts))],
    } | given(
        control=[p for p in game.board.spaces if game.control(p) == side != first_owner(p)],
        states=[state for state in states if war.charts.states[state].side != side],
    )


def _left_out(game: People) -> Iterator[Words]:
    position = game.position
    if position.phase != "setup":
        yield t("The cards are shuffled and dealt anew; only those removed from the game stay out.")
    if position.queues or position.forced or position.routed or position.disbanded:
        yield t("Queues and forced moves are cancelled, and beaten armies start afresh.")
    if any(position.remounts.values()):
        yield t("The SP of disbanded cavalry do not come back.")
    if position.face_down:
        yield t("Generals who lie face down come in again.")
    if position.mounted or any(points > 1 for points in position.brigades.values()):
        yield t("Each cavalry general has 1 SP; his other SP are infantry.")
