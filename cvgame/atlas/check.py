"""What `cvgame check` does with a map's source."""

from pathlib import Path


def check(path: Path) -> None:
    """Raises `ContentError` if the map does not compile."""
    from cvgame.atlas.compiler import compile_map  # shapely is slow to import

    compile_map(path)
