"""How fast things happen that nobody is asked about."""

from cvgame.storage.settings import Settings

PAUSE_MS = 550
"""Between two things that happen by themselves, so that the eye can follow."""
SLOWNESS = {"slow": 2.2, "normal": 1.0, "fast": 0.35}


class Pace:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.skipped_turn: int | None = None
        """While moves are being skipped, the turn in which that began."""
        self.told = True
        """The last change showed the viewer something, which takes time to read."""

    @property
    def animated(self) -> bool:
        return self._settings.animate and self.skipped_turn is None

    @property
    def slowness(self) -> float:
        return SLOWNESS[self._settings.speed]

    @property
    def pause_ms(self) -> int:
        return round(PAUSE_MS * self.slowness)

    def wait_ms(self, marching_ms: int) -> int:
        """Before the next automatic action."""
        return max(marching_ms, self.pause_ms if self.told else 0) if self.animated else 0
