"""Editing a scenario on the map."""

from collections.abc import Iterator, Sequence

from cvgame.boards.hexboard import plain
from cvgame.content.drafting import drafted
from cvgame.engine.forms import Field, Flag, Form, Number, Where
from cvgame.engine.scribe import Scribe, Snapshot, Spare, Tie
from cvgame.engine.sides import SIDES
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t
from cvgame.games.valley import editor_forms
from cvgame.games.valley.position import Position, Unit
from cvgame.games.valley.rules import ValleyRules
from cvgame.games.valley.snapshot import enlist, forget_the_absent, snapshot

_COUNTERS: dict[str, Words] = {
    "infantry": t("Infantry detachment"),
    "cavalry": t("Cavalry detachment"),
    "wagon": t("Wagon"),
    "depot": t("Depot"),
}
_HELD = ("commanders", "detachments", "wagons", "depots")
_NEW_STRENGTH = 3


class ValleyScribe(Scribe):
    ties = (Tie("end", ("start", "turns"), t("The last turn is no longer a day short.")),)

    def __init__(self, rules: ValleyRules) -> None:
        self._rules = rules
        self._campaign = campaign = rules.campaign
        name = plain(campaign.scenario.campaign)
        self._roster = next(r for r in campaign.counters.campaigns if plain(r.name) == name)
        starting = [n for n, entry in enumerate(campaign.scenario.forces) if not entry.turn]
        self._units: dict[str, tuple[int, Unit]] = {
            unit.id: (index, unit)
            for index, contingent in zip(starting, campaign.contingents, strict=False)
            for unit in contingent.units
        }
        """Those that are set up, each with the index of its entry."""

    def draft(self) -> Json:
        return drafted(self._campaign.scenario)

    def snapshot(self, position: Position) -> Snapshot:
        return snapshot(self._rules.referee(position), self.draft())

    def _serving(self) -> tuple[str, ...]:
        return tuple(name for entry in self._campaign.scenario.forces for name in entry.commanders)

    def forms(self) -> tuple[Form, ...]:
        names = tuple(each.name for each in self._roster.commanders)
        return editor_forms.forms(self._campaign.scenario, names)

    def _key(self, index: int, unit: Unit) -> str | int:
        """Under which its entry lists a commander or a detachment."""
        if unit.commander:
            names = self._campaign.scenario.forces[index].commanders
            return next(name for name in names if plain(name) == unit.id)
        return [u for n, u in self._units.values() if n == index and u.is_detachment].index(unit)

    def form_of(self, piece: str) -> Form:
        index, unit = self._units[piece]
        own: list[Field] = []
        if unit.commander:
            own = [Number(("commanders", self._key(index, unit)), t("Strength points"))]
        elif unit.is_detachment:
            keys = ("detachments", self._key(index, unit), "strength")
            own = [Number(keys, t("Strength points"), 1)]
        stack = (
            Where("place", t("The force stands at")),
            Flag("entrenched", t("It is entrenched")),
            Flag("demoralised", t("It is demoralised")),
        )
        return Form(unit.name, (*own, *stack), ("forces", index))

    def spares(self) -> tuple[Spare, ...]:
        return tuple(self._spares())

    def _spares(self) -> Iterator[Spare]:
        successors = (each.successor for each in self._campaign.scenario.successions)
        taken = set(map(plain, (*self._serving(), *successors)))
        for each in self._roster.commanders:
            if plain(each.name) not in taken:
                yield Spare(each.name, each.side, each.name)
        for side in SIDES:
            yield from (Spare(kind, side, label) for kind, label in _COUNTERS.items())

    def _entry(self, draft: Json, side: str, place: str, turn: int = 0) -> Json:
        """The force that stands or arrives there, which is added if there is none."""
        for entry in draft["forces"]:
            here = self._campaign.hex(entry["place"]) == place and entry["side"] == side
            if here and entry.get("turn", 0) == turn:
                return entry
        site = self._campaign.board.sites.get(place)
        named = site and self._campaign.board.find(site.name) == place
        entry = {"side": side, "place": site.name if site and named else place}
        draft["forces"].append(entry | ({"turn": turn} if turn else {}))
        return draft["forces"][-1]

    def add(self, spare: Spare, place: str) -> Json:
        draft = self.draft()
        entry = self._entry(draft, spare.side, place)
        if spare.id in _COUNTERS:
            enlist(entry, spare.id, "", _NEW_STRENGTH)
        else:
            enlist(entry, "", spare.id, _NEW_STRENGTH)
        return draft

    def _without(self, pieces: Sequence[str]) -> Json:
        draft = self.draft()
        # Later detachments first, so that the earlier ones keep their indexes.
        for index, unit in sorted(map(self._units.__getitem__, pieces), key=lambda e: -e[1].number):
            entry = draft["forces"][index]
            if unit.is_commander:
                del entry["commanders" if unit.commander else "detachments"][self._key(index, unit)]
            else:
                entry[f"{unit.kind}s"] -= 1
        return draft

    def _sent(self, pieces: Sequence[str], place: str, turn: int = 0) -> Json:
        draft = self._without(pieces)
        for _, unit in map(self._units.__getitem__, pieces):
            entry = self._entry(draft, unit.side, place, turn)
            enlist(entry, unit.kind, unit.commander, unit.strength)
            if unit.demoralised:
                entry["demoralised"] = True
            if unit.prize and not turn:
                draft["evacuation"]["depot"] = entry["place"]
        return self._tidied(draft)

    def _tidied(self, draft: Json) -> Json:
        draft["forces"] = [
            {key: value for key, value in entry.items() if value}
            for entry in draft["forces"]
            if any(map(entry.get, _HELD))
        ]
        return forget_the_absent(draft, self._campaign.board)

    def move(self, pieces: Sequence[str], place: str) -> Json:
        return self._sent(pieces, place)

    def remove(self, piece: str) -> Json:
        return self._tidied(self._without([piece]))

    def postpone(self, piece: str) -> Json:
        return self._sent([piece], self._units[piece][1].place, min(2, self._campaign.turns))
