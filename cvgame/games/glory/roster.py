"""A battle's counters and commands, and the names by which a scenario calls them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cvgame.boards.hexboard import plain
from cvgame.engine.sides import Side
from cvgame.games.glory.components import Arm, CommandKind, Corps, Guns, UnitEntry

_SUFFIXES = {"artillery": " guns", "horse-artillery": " guns", "cavalry": " cavalry"}


class Troops(NamedTuple):
    """What is printed on a counter."""

    id: str
    title: str
    brigade: str
    side: Side
    arm: Arm
    command: str
    good: tuple[int, int] = (0, 0)
    disordered: tuple[int, int] = (0, 0)
    guns: Guns | None = None
    long_range: bool = False
    serves: tuple[str, ...] = ()
    led_by: str = ""


class Command(NamedTuple):
    id: str
    title: str
    kind: CommandKind
    corps: Corps
    leader: str
    """His counter's id; empty if it has none."""
    range: int


def _troops(entry: UnitEntry, side: Side, command: str) -> Troops:
    brigade = entry.name + _SUFFIXES.get(entry.arm, "")
    return Troops(
        f"{brigade} {entry.part}".strip(),
        f"{entry.name} {entry.part}".strip(),
        brigade,
        side,
        entry.arm,
        command,
        entry.good,
        entry.disordered,
        entry.guns,
        entry.long_range,
        entry.serves,
        entry.led_by,
    )


class Roster:
    def __init__(self, corps: Sequence[Corps]) -> None:
        self.corps = {each.id: each for each in corps}
        self.commands: dict[str, Command] = {}
        self.listed: list[Troops] = []
        for each in corps:
            for entry in each.commands:
                leader = f"Gen. {entry.id}" if entry.range else ""
                title = f"{entry.id} ({entry.number})" if entry.number else entry.id
                self.commands[entry.id] = Command(
                    entry.id, title, entry.kind, each, leader, entry.range or 0
                )
                if leader:
                    self.listed.append(
                        Troops(leader, entry.id, leader, each.side, "leader", entry.id)
                    )
                self.listed += [_troops(unit, each.side, entry.id) for unit in entry.units]
        self.troops = {troops.id: troops for troops in self.listed}
        self.numbers = {command: index for index, command in enumerate(self.commands)}
        self.names: dict[str, list[str]] = {}
        for troops in self.listed:
            arm = "artillery" if troops.guns else troops.arm
            names = (f"{troops.command} command", f"{troops.command} {arm}")
            own = dict.fromkeys((troops.id, troops.brigade))
            for name in (*own, *(names[:1] if arm == "cavalry" else names)):
                self.names.setdefault(name, []).append(troops.id)
        self._plain = {plain(name): ids for name, ids in self.names.items()}

    def find(self, name: str) -> list[str]:
        """A counter, a brigade, or "Newton command", "Newton infantry" or "Newton artillery"."""
        return self._plain.get(plain(name), [])

    def select(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(unit for name in names for unit in self.find(name))

    def corps_of(self, group: str) -> Corps:
        """The corps of a marker's group, which is a corps or one of its divisions."""
        return self.corps.get(group) or self.commands[group].corps
