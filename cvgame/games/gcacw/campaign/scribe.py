"""Editing a scenario on the map."""

from collections.abc import Iterator, Sequence

from cvgame.content.drafting import drafted
from cvgame.engine.forms import Form
from cvgame.engine.scribe import Scribe, Snapshot, Spare
from cvgame.engine.sides import SIDES
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign import editor_forms
from cvgame.games.gcacw.campaign.campaign import Piece, campaign_of, entries, make_piece
from cvgame.games.gcacw.campaign.scenario import Scenario, applies
from cvgame.games.gcacw.campaign.snapshot import forget_the_absent, snapshot
from cvgame.games.gcacw.position import Leader, Position, Unit
from cvgame.games.gcacw.referee import obeys
from cvgame.games.gcacw.rules import GcacwRules

_NEW_MANPOWER = {"regiment": 1, "brigade": 4, "division": 10}


class GcacwScribe(Scribe):
    def __init__(self, rules: GcacwRules) -> None:
        self._rules = rules
        self._campaign = campaign = campaign_of(rules.referee(rules.begin()[0]))
        self._written = Scenario.model_validate(rules.data["scenario"]["file"])
        self._index: dict[str, int] = {}
        """Of each piece's entry in its side's list."""
        for side in SIDES:
            for index, entry in enumerate(entries(self._written, side)):
                piece = make_piece(entry, side, campaign.rosters[side], "")
                if piece and applies(entry, campaign.options):
                    self._index[piece.id] = index

    def draft(self) -> Json:
        return drafted(self._written)

    def snapshot(self, position: Position) -> Snapshot:
        return snapshot(self._rules.referee(position))

    def forms(self) -> tuple[Form, ...]:
        places = (piece.place for piece in self._campaign.printed.values() if piece.place)
        return editor_forms.forms(self._campaign, next(places, ""))

    def form_of(self, piece: str) -> Form:
        found = self._campaign.printed[piece]
        fields = editor_forms.UNIT if isinstance(found, Unit) else editor_forms.LEADER
        return Form(found.name, fields, (found.side, self._index[piece]))

    def _spares(self) -> Iterator[Piece]:
        for side, roster in self._campaign.rosters.items():
            pieces: list[Piece] = [each.leader(side, "") for each in roster.leaders]
            pieces += [each.unit(side, "", _NEW_MANPOWER[each.size]) for each in roster.units]
            yield from (p for p in pieces if p.id not in self._index and p.name != "Substitute")

    def spares(self) -> tuple[Spare, ...]:
        def spare(piece: Piece) -> Spare:
            if isinstance(piece, Leader):
                return Spare(piece.id, piece.side, t("{name}, leader", name=piece.name))
            if piece.kind == "cavalry":
                return Spare(piece.id, piece.side, t("{name}, cavalry", name=piece.name))
            return Spare(piece.id, piece.side, piece.name)

        return tuple(map(spare, self._spares()))

    def add(self, spare: Spare, place: str) -> Json:
        draft, piece = self.draft(), next(each for each in self._spares() if each.id == spare.id)
        entry: Json = {"name": piece.name}
        if isinstance(piece, Unit):
            entry |= {"arm": piece.kind, "manpower": piece.manpower}
        draft[spare.side].append(entry | {"hex": place})
        return draft

    def _party(self, pieces: Sequence[str]) -> list[Piece]:
        """With the leaders who would be left without a unit of their own (2.2)."""
        printed = self._campaign.printed
        here = [each for each in printed.values() if each.place == printed[pieces[0]].place]
        staying = [each for each in here if isinstance(each, Unit) and each.id not in pieces]
        return [
            each
            for each in here
            if each.id in pieces
            or (isinstance(each, Leader) and not any(obeys(unit, each) for unit in staying))
        ]

    def move(self, pieces: Sequence[str], place: str) -> Json:
        draft = self.draft()
        for each in self._party(pieces):
            draft[each.side][self._index[each.id]]["hex"] = place
        return draft

    def remove(self, piece: str) -> Json:
        """A leader whom that leaves alone goes to his nearest unit, if he has one."""
        draft, printed, grid = self.draft(), self._campaign.printed, self._campaign.board.grid
        units = [u for u in printed.values() if isinstance(u, Unit) and u.place and u.id != piece]
        side, start, gone = printed[piece].side, printed[piece].place, set()
        for each in self._party([piece]):
            posts = [u.place for u in units if isinstance(each, Leader) and obeys(u, each)]
            if posts and each.id != piece:
                nearest = min(posts, key=lambda post: grid.distance(post, start))
                draft[side][self._index[each.id]]["hex"] = nearest
            else:
                gone.add(self._index[each.id])
        draft[side] = [entry for index, entry in enumerate(draft[side]) if index not in gone]
        return forget_the_absent(draft)

    def postpone(self, piece: str) -> Json:
        """A leader takes the units of his own that stand with him."""
        draft, chief = self.draft(), self._campaign.printed[piece]
        here = (each for each in self._campaign.printed.values() if each.place == chief.place)
        led = (
            u for u in here if isinstance(u, Unit) and isinstance(chief, Leader) and obeys(u, chief)
        )
        party = self._party([piece, *(unit.id for unit in led)])
        ways = draft.setdefault("arrivals", [])
        name = f"{party[0].side}-{party[0].place}"
        if all(way["id"] != name for way in ways):
            turn = min(2, self._written.turns)
            ways.append({"id": name, "turn": turn, "in": [party[0].place], "together": True})
        for each in party:
            entry = draft[each.side][self._index[each.id]]
            del entry["hex"]
            entry["arrives"] = name
        return draft
