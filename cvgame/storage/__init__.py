"""Saves, autosave, settings and the library of scenarios."""
