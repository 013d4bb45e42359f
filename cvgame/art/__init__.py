"""QPainter drawing of maps and counters, for screen and paper alike."""
