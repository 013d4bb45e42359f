"""Compiles geography into a board."""
