"""The novice and the computer."""
