"""7.2 and 7.3: what each side brings to a combat."""

from collections.abc import Sequence
from fractions import Fraction

from cvgame.games.gcacw.components import band
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw


def in_redoubt(game: Gcacw, unit: Unit) -> bool:
    return game.position.redoubts.get(unit.place) in ("", unit.side)


def works_multiplier(game: Gcacw, level: int) -> Fraction:
    return Fraction(game.charts.works.levels[level - 1].multiplier) if level else Fraction(1)


def _redoubt_multiplier(game: Gcacw, unit: Unit) -> Fraction:
    """AGA 2.2: the heavy artillery's own values already allow for its redoubt."""
    sheltered = in_redoubt(game, unit) and unit.kind != "artillery"
    return Fraction(game.charts.works.redoubt) if sheltered else Fraction(1)


def defence_strength(game: Gcacw, defenders: Sequence[Unit]) -> Fraction:
    shares = (
        game.value(unit) * works_multiplier(game, unit.works) * _redoubt_multiplier(game, unit)
        for unit in defenders
    )
    return sum(shares, Fraction()) / CV


def guns(units: Sequence[Unit]) -> int:
    """11.0: the demoralized bring none."""
    return sum(unit.artillery for unit in units if not unit.demoralized)


def defending_guns(game: Gcacw, defenders: Sequence[Unit]) -> int:
    """Rounded down for each level of works, and again after a redoubt."""
    troops = [unit for unit in defenders if unit.kind != "artillery"]
    total = sum(
        int(guns([unit for unit in troops if unit.works == level]) * works_multiplier(game, level))
        for level in {unit.works for unit in troops}
    )
    if troops:
        total = int(total * _redoubt_multiplier(game, troops[0]))
    return total + guns([unit for unit in defenders if unit.kind == "artillery"])


def artillery_cell(
    game: Gcacw, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> tuple[int, int]:
    table, ground = game.charts.artillery, game.board.terrain[defenders[0].place]
    row = next(index for index, each in enumerate(table.rows) if ground in each.terrain)
    return row, band(table.columns, guns(attackers) - defending_guns(game, defenders))


def artillery_modifiers(
    game: Gcacw, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> tuple[int, int]:
    """On an even die, and on an odd one."""
    index, column = artillery_cell(game, attackers, defenders)
    row = game.charts.artillery.rows[index]
    even, odd = row.even[column], row.odd[column]
    return (even, odd) if guns(defenders) else (max(0, even), max(0, odd))
