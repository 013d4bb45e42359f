"""Editing a scenario on the map."""

from collections.abc import Sequence
from itertools import groupby

from cvgame.content.drafting import drafted, given, refused
from cvgame.engine.forms import Form
from cvgame.engine.scribe import Scribe, Snapshot, Spare, Tie
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.glory import editor_forms
from cvgame.games.glory.position import Position
from cvgame.games.glory.rules import GloryRules
from cvgame.games.glory.scenario import COMPASS
from cvgame.games.glory.setup import choices
from cvgame.games.glory.snapshot import ONE_ENDING, snapshot


class GloryScribe(Scribe):
    ties = (Tie("endings", ("date", "time", "turns"), ONE_ENDING),)
    turns_pieces = True

    def __init__(self, rules: GloryRules) -> None:
        self._rules, self._battle = rules, rules.battle
        self._game = rules.referee(rules.begin()[0])

    def draft(self) -> Json:
        return drafted(self._battle.scenario)

    def snapshot(self, position: Position) -> Snapshot:
        return snapshot(self._rules.referee(position), self.draft())

    def forms(self) -> tuple[Form, ...]:
        place = next(unit.place for unit in self._game.position.units.values() if unit.place)
        return editor_forms.forms(self._battle, tuple(each.id for each in self.spares()), place)

    def form_of(self, piece: str) -> Form:
        placement = self._battle.placements[piece]
        index = self._battle.scenario.setup.index(placement)
        units = self._battle.roster.select(placement.units)
        note = t("Set up together: {names}.", names=placement.units) if len(units) > 1 else ""
        return Form(piece, editor_forms.PLACEMENT, ("setup", index), note)

    def spares(self) -> tuple[Spare, ...]:
        scenario, roster = self._battle.scenario, self._battle.roster
        names = [name for each in scenario.setup for name in each.units]
        names += [name for each in scenario.reinforcements for name in each.units]
        used = set(roster.select(names))
        return tuple(
            Spare(each.id, each.side, t("{unit} ({command})", unit=each.id, command=each.command))
            for each in roster.listed
            if each.id not in used
        )

    def _parted(self, pieces: Sequence[str]) -> tuple[Json, list[Json]]:
        """The draft with each of them in an entry of its own, and those entries.

        Those with whom they were listed are written hex by hex, so that they stay where they are.
        """
        draft, battle, game = self.draft(), self._battle, self._game
        setup, own = [], []
        for placement, entry in zip(battle.scenario.setup, draft["setup"], strict=True):
            units = game.find(battle.roster.select(placement.units))
            if not battle.holds(placement.when) or not any(unit.id in pieces for unit in units):
                setup.append(entry)
                continue
            if placement.area is None and choices(game, units[0]):
                entry["area"] = {"hexes": entry["at"]}
            apart = groupby(units, lambda unit: (unit.place, unit.id in pieces and unit.id))
            for (place, piece), stack in apart:
                setup.append(entry | {"units": [unit.id for unit in stack], "at": [place]})
                own += setup[-1:] if piece else []
        return draft | {"setup": setup}, own

    def _facing(self, place: str) -> dict[str, Json]:
        """That of the troops who are there, since a stack faces one way."""
        there = (u for u in self._game.position.units.values() if u.place == place and u.fights)
        return given(facing=[COMPASS[unit.facing] for unit in there][:1])

    def add(self, spare: Spare, place: str) -> Json:
        draft = self.draft()
        draft["setup"].append({"units": [spare.id], "at": [place]} | self._facing(place))
        return draft

    def move(self, pieces: Sequence[str], place: str) -> Json:
        draft, entries = self._parted(pieces)
        for entry in entries:
            entry.pop("area", None)
            entry |= {"at": [place]} | self._facing(place)
        return draft

    def turn(self, piece: str, steps: int) -> Json:
        unit = self._game.unit(piece)
        if not (stack := self._game.line(unit.side).get(unit.place)):
            raise refused(t("Only troops have a facing."))
        draft, entries = self._parted([each.id for each in stack])
        for entry in entries:
            entry["facing"] = [COMPASS[(stack[0].facing + steps) % len(COMPASS)]]
        return draft

    def _without(self, piece: str) -> tuple[Json, Json]:
        draft, (entry,) = self._parted([piece])
        draft["setup"] = [each for each in draft["setup"] if each is not entry]
        return draft, entry

    def remove(self, piece: str) -> Json:
        draft, select = self._without(piece)[0], self._battle.roster.select
        for each in draft.get("assignments", ()):
            if piece in (units := select(each["units"])):
                each["units"] = [unit for unit in units if unit != piece]
        draft["assignments"] = [each for each in draft.get("assignments", ()) if each["units"]]
        return {key: value for key, value in draft.items() if value != []}

    def postpone(self, piece: str) -> Json:
        draft, entry = self._without(piece)
        turn, when = min(2, self._battle.turns), given(when=entry.get("when"))
        arrival = when | {"turn": turn, "units": [piece], "at": entry["at"]}
        draft.setdefault("reinforcements", []).append(arrival)
        return draft
