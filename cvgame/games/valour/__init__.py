"""Valour & Fortitude: miniatures on an open table. Begin at `turn.py`."""

TITLE = "Valour & Fortitude"
